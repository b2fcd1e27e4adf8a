"""The grammar against real cards. A seeded sample by default; set WHOLE_POOL=1 for all of them."""

import importlib
import logging
import os
import pkgutil
import random
import re

import pytest

import rulings.game.play  # noqa: F401 (registers every instruction)
from rulings.cards import load_cards, starter_cards
from rulings.game.resolution import perform, perform_jointly
from rulings.layers.conditions import holds
from rulings.layers.counting import count
from rulings.layers.matching import prepare
from rulings.layers.selecting import select
from rulings.oracle import ast
from rulings.oracle.ast import selectors
from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.base import Change, Condition, Instruction, Objects, Quantity, Test
from rulings.oracle.coverage import card_coverage, summarize
from rulings.oracle.lexer import own_names, tidy
from rulings.oracle.reader import read_face
from rulings.oracle.trees import find, walk
from tests.rulings.oracle.comparing import verdicts, whole_meaning
from tests.rulings.oracle.mutations import survivors

# Edits that rightly change nothing, each with its reason.
SAME_MEANING = {
    "nothing has to attack or block, and no combat damage is dealt": (
        r"«[^»]*(goaded|if able|do so|must be blocked|can block a|assigns? (no )?combat damage)"
        r"|(goaded|must be blocked|attacks?|blocks?|able to block it|combat damage|can block an[^«]*)«"
    ),
    "one duration covers the whole sentence": r"«,? (until end of turn|this turn)».* (until end of turn|this turn)",
    "what happens instead lasts as long as what it replaces": r"instead [^«]*« until end of turn»",
    "a board hides nothing from anyone": r"«, then those votes are revealed»|look at it« for as long as",
    "it only reorders unknown cards": r"([Ss]cry |[Ss]urveil |fateseal )«",
    "all attackers attack the next player": r"attack[^«]*« (that (player|opponent)|or (a planeswalker|planeswalkers?))",
    "mana and timing are taken as satisfied": (
        r"«[^»]*(less to activate|only once|only as a sorcery|spend mana as though|mana of any type can be spent)"
        r"|cost \{«\d+»\} (less|more) to activate|pay \{«\d+»\} for each|^(Cumulative upkeep|Equip) \S+« or \{.\}»"
        r"|^(Suspend|Plot) [^.]*\{«\d+»\}"
    ),
    "rad counters act only in a step that isn't played out": r"» rad counters",
    "an ability word means nothing": r"^\w+ «\d+» —",
    "what is left says the same": (
        r"spell« or ability»|[Ss]acrifice all [^«]*« you control»|saddled« until end of turn»|«,? (and|if|then)»"
        r"|don't« or can't|«, \{T\}» or|[A-Z]\w+«(,| and) [A-Z][\w' -]*»|damage« that would be dealt»"
        r"|« you control» and [\w ]+ you control|that \w+« or \w+»"
        r"|own« that» you|greatest [\w ]+« or tied for|those permanents« and players»"
    ),
    "rule 205.1 already says whether other types are kept": (
        r"(legendary|snow|artifact creature|(every|all) [\w ]+ types?)[^«]*« in addition to (its|their) other types»"
        r"|(artifact|enchantment|land)(?! creature)[^«]*«,? and (it )?loses all other card types»"
        r"|artifact creature« that's still a land»"
    ),
}


def sample(cards, size):
    return cards if os.environ.get("WHOLE_POOL") else random.Random(613).sample(cards, size)


@pytest.fixture(scope="module")
def layer_cards(shared, real_cards):
    names = (shared / "data" / "layer-cards.txt").read_text(encoding="utf-8").splitlines()
    return [real_cards.find(name) for name in names]


def test_deleting_a_clause_or_changing_a_number_or_color_changes_the_meaning(layer_cards):
    results = [survivors(face) for card in sample(layer_cards, 120) for face in card.faces]
    harmless = re.compile("|".join(SAME_MEANING.values()))
    print(
        f"{sum(tried for _, tried in results)} edits, {sum(len(found) for found, _ in results)} with the same meaning"
    )
    assert [each for found, _ in results for each in found if not harmless.search(each)] == []


def test_nine_layer_cards_in_ten_have_no_unmodelled_sentence(layer_cards):
    coverage = summarize(map(card_coverage, sample(layer_cards, 400)))
    assert coverage.read / coverage.cards >= 0.9


def abilities_within(abilities):
    for ability in abilities:
        yield ability
        yield from abilities_within(find(ability.parts, Ability))


def test_every_reading_is_finished_and_explains_itself(real_cards, caplog):
    faces = [face for card in sample(list(real_cards), 800) for face in card.faces]
    with caplog.at_level(logging.ERROR):
        abilities = [ability for face in faces for ability in abilities_within(read_face(face))]
    assert not caplog.records
    unfinished = [
        each.text for each in abilities if any(".ast." not in type(node).__module__ for node in walk(each.parts))
    ]
    assert unfinished == []
    printed = [each for each in abilities if each.keyword not in ("overload", "cleave", "awaken")]  # they reword text
    phrases = [(change.phrase, each.text) for each in printed for change in find(each.parts, Change)]
    assert [(phrase, text) for phrase, text in phrases if not phrase or phrase not in text] == []
    set_aside = [one for each in abilities for one in each.sentences if one.verdict in ("inert", "not played out")]
    assert [sentence.text for sentence in set_aside if not sentence.reason] == []


@pytest.mark.parametrize(
    ("family", "interpreters"),
    [
        (Objects, [select]),
        (Test, [prepare]),
        (Quantity, [count]),
        (Condition, [holds]),
        (Instruction, [perform, perform_jointly]),
    ],
)
def test_every_kind_of_node_has_an_interpreter(family, interpreters):
    modules = [importlib.import_module(each.name) for each in pkgutil.walk_packages(ast.__path__, f"{ast.__name__}.")]
    nodes = [each for module in modules for each in vars(module).values()]
    kinds = {each for each in nodes if isinstance(each, type) and issubclass(each, family) and each is not family}
    assert kinds - {kind for each in interpreters for kind in each.registry} <= {
        selectors.Pick
    }  # a pick is the game's to ask for


def in_new_words(face):
    """The text with the differences of the 2024 and 2025 templates taken out."""
    text = tidy(face.oracle_text)
    for name in own_names(face.name, "Legendary" in face.type_line):
        text = text.replace(name, "~")
    text = re.sub(r"[Tt]his (creature|artifact|enchantment|land|token|card|spell|permanent|[A-Z]\w+)", "~", text)
    text = re.sub(r"\b(enter(?:s|ed)?) the battlefield", r"\1", text)
    return re.sub(r"(Whenever (?:a|an|another) \w+) enters under your control,", r"\1 you control enters,", text)


def test_old_wording_means_the_same_as_new(shared, real_cards, layer_cards):
    old_cards = {card.name: card for card in load_cards(shared / "data" / "oracle-cards-old-wording.jsonl.gz")}
    pairs = [
        (old, new)
        for card in layer_cards
        if card.name in old_cards
        for old, new in zip(old_cards[card.name].faces, card.faces, strict=False)
        if old.oracle_text != new.oracle_text
        and not re.search('loses (this ability|")', new.oracle_text)  # named by its words
    ]
    reworded = [(old, new) for old, new in sample(pairs, 500) if in_new_words(old) == in_new_words(new)]
    read = [(old, new) for old, new in reworded if verdicts(new) <= {"applied", "inert"}]
    both_read = [(old, new) for old, new in read if verdicts(old) <= {"applied", "inert"}]
    assert len(both_read) >= 0.99 * len(read) > 200
    different = [new.name for old, new in both_read if whole_meaning(old) != whole_meaning(new)]
    assert len(different) <= len(both_read) // 1000, different  # a name doesn't say what kind of thing it names


def test_each_starter_card_means_the_same_as_the_real_one(real_cards):
    pairs = [
        pair for card in starter_cards() for pair in zip(card.faces, real_cards.find(card.name).faces, strict=True)
    ]
    assert [ours.name for ours, real in pairs if whole_meaning(ours) != whole_meaning(real)] == []
