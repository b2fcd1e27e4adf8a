"""Keyword abilities (702): how one is put together, and those that the game knows by name."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Ability, CastingWay, CostChange, Enchant, Protection, TurnUpCostChange
from rulings.oracle.ast.amounts import WasCast
from rulings.oracle.ast.base import Change, Test, WordsOf
from rulings.oracle.ast.changes import AddAbilities, Template
from rulings.oracle.ast.instructions import Instructions, TargetSpec
from rulings.oracle.ast.selectors import (
    AllOf,
    Among,
    Bound,
    ChosenPlayer,
    ControlledBy,
    Each,
    HasColor,
    Non,
    Opponents,
    StatIs,
    This,
)
from rulings.oracle.grammar.descriptions import FEATURE
from rulings.oracle.grammar.reasons import DECK_BUILDING, MANA_PAID, NO_COMBAT_DAMAGE, TIMING
from rulings.oracle.grammar.rules import (
    KEYWORD,
    KEYWORD_LINE,
    KEYWORD_NAME,
    RIDER,
    STATIC_RIDER,
    Changes,
    Noun,
    Parts,
    T,
    series,
    times,
)
from rulings.oracle.letters import define as define_letter
from rulings.oracle.mana import colors_of, mana_value
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Inert, Mention, Other, PlayerPronoun, Pronoun, Rider, Unperformed
from rulings.oracle.references import Discourse, UnresolvedError
from rulings.oracle.scripts import Setting, read_script
from rulings.oracle.trees import contains, find, rewrite
from rulings.oracle.verdicts import judge
from rulings.oracle.words import COLORS

Abilities = tuple[Ability, ...]
Qualities = tuple[tuple[str, Test], ...]


class Price(NamedTuple):
    text: str
    cost: Instructions


_PRICE: Rule[Price] = Rule("price")
_DESCRIBED: Rule[Test] = Rule("described")  # a noun that refers to nothing else
_AGAINST: Rule[Qualities] = Rule("against")
_ALL_AGAINST: Rule[Qualities] = Rule("all against")

_BY_NAME = (
    "flying, first strike, double strike, deathtouch, defender, haste, hexproof, indestructible, intimidate, lifelink, "
    "reach, shroud, trample, vigilance, menace, fear, shadow, horsemanship, skulk, wither, infect, split second, "
    "daybound, nightbound, phasing, umbra armor, read ahead, fuse, aftermath, ascend, compleated"
)
MORPH_KEYWORDS = ("morph", "megamorph", "disguise")
_UNTRACKED = "what it brings about is a switch, shown wherever it matters"
_INERT = {  # name: what follows it, and why it changes nothing
    "flash": ("", TIMING),
    "convoke": ("", MANA_PAID),
    "delve": ("", MANA_PAID),
    "improvise": ("", MANA_PAID),
    "assist": ("", MANA_PAID),
    "banding": ("", NO_COMBAT_DAMAGE),
    "bands with other": ("<words>", NO_COMBAT_DAMAGE),
    "toxic": ("<number>", NO_COMBAT_DAMAGE),
    "trample over planeswalkers": ("", NO_COMBAT_DAMAGE),
    "partner": ("[— <words>]", DECK_BUILDING),
    "friends forever": ("", DECK_BUILDING),
    "choose a background": ("", DECK_BUILDING),
    "doctor's companion": ("", DECK_BUILDING),
    "companion": ("— <anything>", DECK_BUILDING),
    "start your engines!": ("", _UNTRACKED),
    "storied": ("", _UNTRACKED),
    "dredge": ("<number>", "it is optional, and a step that draws is taken to draw"),
}


def keyword(span: Span, name: str, parts: Parts = (), text: str = "") -> Ability:
    text = text or span.text
    text = text[0].upper() + text[1:]
    argument = text[len(name) :].strip(" —") if text.lower().startswith(name) else ""
    parts = rewrite(parts, Change, lambda change: replace(change, phrase=text))
    kept = tuple(part for part in parts if not isinstance(part, Inert))
    return Ability(text, kept, name, argument, (judge(text, parts),))


def define(name: str, arguments: str = "", wording: str = "") -> Callable[[Callable[..., Parts]], None]:
    """Adds a keyword. The function gets its `Span` and the values of `arguments`, and gives what it stands for."""
    wording = wording or name.replace("!", " !").replace("'s", " 's")

    def register(parts: Callable[..., Parts]) -> None:
        KEYWORD.add(
            f"{wording} {arguments}", lambda span, *values: (keyword(span, name, parts(span, *values)),), span=True
        )
        if arguments:
            KEYWORD_NAME.means(name, name)

    return register


def meaning_of(span: Span, *lines: str) -> Parts:
    """The parts of the abilities that a keyword is short for."""
    return tuple(part for line in lines for ability in span.parser.read_inner(line) for part in ability.parts)


def _idle(reason: str) -> Callable[..., Parts]:
    return lambda *_: (Inert(reason),)


@_PRICE.reads("— <cost>", span=True)
def _other_cost(span: Span, cost: Instructions) -> Price:
    return Price(span.cut(span.start + 1).text, read_script([span], Setting(), first=cost).script.instructions)


def _test_of(noun: Noun) -> Test | None:
    return None if contains(noun, Mention, Pronoun, Other, PlayerPronoun) else noun.test


_PRICE.add("<mana> [or <mana>]", lambda mana, _: Price(mana, (do.PayMana(mana),)))
_DESCRIBED.add("<noun>", _test_of)

for _name in _BY_NAME.split(", "):
    define(_name)(lambda _: ())
for _name, (_arguments, _reason) in _INERT.items():
    define(_name, _arguments)(_idle(_reason))
define("umbra armor", wording="totem armor")(lambda _: ())
define(
    "landwalk",
    "<=plainswalk|islandwalk|swampwalk|mountainwalk|forestwalk|desertwalk|landwalk>",
    wording="[snow | nonbasic | legendary | artifact]",
)(lambda *_: ())


def _on_its_own(tree: T) -> T | None:
    """With its references resolved, if they need nothing from outside it."""
    discourse = Discourse(is_static=True)
    discourse.note(tree)
    try:
        return discourse.resolve(tree)
    except UnresolvedError:
        return None


@KEYWORD.reads("enchant <targeted>", span=True)
def _enchant(span: Span, target: tuple[TargetSpec, tuple[str, ...]]) -> Abilities | None:
    spec = _on_its_own(replace(target[0], text=span.cut(span.start + 1).text))
    return (keyword(span, "enchant", (Enchant(spec),)),) if spec else None


@KEYWORD.reads("<=protection|hexproof> <all against>", span=True)
def _protection(span: Span, name: str, qualities: Qualities) -> Abilities:
    """702.16g: each quality is an ability of its own."""
    return tuple(
        keyword(span, name, (Protection(test, name == "hexproof"),), f"{name} {text}") for text, test in qualities
    )


_AGAINST.add("from (<adjective> | <described>)", lambda span, test: ((span.text, test),), span=True)
_AGAINST.add("from everything", lambda span: ((span.text, AllOf()),), span=True)
_AGAINST.add(
    "from mana value <bound>",
    lambda span, bound: ((span.text, StatIs("mana value", *bound)),) if isinstance(bound[1], int) else None,
    span=True,
)
_AGAINST.add(
    "from activated and triggered abilities", lambda span: ((span.text, Non(Among(Each(zones=("stack",))))),), span=True
)
_AGAINST.add("from the chosen player", lambda span: ((span.text, ControlledBy(ChosenPlayer())),), span=True)
_AGAINST.add("from each of your opponents", lambda span: ((span.text, ControlledBy(Opponents())),), span=True)
_AGAINST.add(
    "from each color",
    lambda span: tuple((f"from {word}", HasColor(letter)) for letter, word in COLORS.items()),
    span=True,
    weak=2,
)
series(_ALL_AGAINST, "<against>")

KEYWORD_NAME.add("<keyword>", lambda span, abilities: span.text.lower() if len(abilities) == 1 else None, span=True)
KEYWORD_NAME.add("<=protection|enchant>")
KEYWORD_LINE.add("<keyword> [.]")
KEYWORD_LINE.add("<keyword line> (, | ;) <keyword> [.]", lambda first, second: first + second)


@KEYWORD_LINE.reads("<keyword> . <sentence> .", span=True, weak=1)
def _with_remark(span: Span, abilities: Abilities, remark: Instructions) -> Abilities | None:
    """ "Crew 1. Activate only once each turn." """
    idle = all(isinstance(each, Unperformed) and isinstance(each.instruction, do.NoVisibleEffect) for each in remark)
    if not idle or len(abilities) != 1:
        return None
    said = judge(span.sentences()[-1].sentence_text, read_script([span], Setting(), remark).script.instructions)
    return (replace(abilities[0], text=span.text, sentences=(*abilities[0].sentences, said)),)


_REMARK: Rule[CostChange] = Rule("remark on a cost")
_REMARK.add(
    "this spell <cost change> this way [<definition>]", lambda change, x: define_letter(change, x[0]) if x else change
)
_REMARK.add(
    "this cost is reduced by <mana> for each <per>",
    lambda mana, per: CostChange(This(), times(-mana_value(mana), per)) if not colors_of(mana) else None,
)


@KEYWORD_LINE.reads("<keyword> . <remark on a cost> .", span=True)
def _with_cost_change(span: Span, abilities: Abilities, change: CostChange) -> Abilities | None:
    """It bears on the keyword's own cost: for turning face up, or else for casting the spell in that way."""
    ways = find(abilities[0].parts, CastingWay)
    if len(abilities) != 1 or len(ways) != 1 or (resolved := _on_its_own(change)) is None:
        return None
    turns_up = ways[0].way in MORPH_KEYWORDS
    part = TurnUpCostChange(resolved.generic) if turns_up else replace(resolved, condition=WasCast(ways[0].way))
    sentences = (*abilities[0].sentences, judge(span.sentences()[-1].sentence_text, (part,)))
    return (replace(abilities[0], text=span.text, parts=(*abilities[0].parts, part), sentences=sentences),)


@KEYWORD_LINE.reads("<keyword> . (this | the) <=cost|spell|ability> <anything> .", span=True, weak=3)
def _with_unread_remark(span: Span, abilities: Abilities, *_: object) -> Abilities | None:
    """The keyword still works. What is said about its cost is flagged when that is paid."""
    if len(abilities) != 1 or not contains(abilities[0].parts, CastingWay):
        return None
    text = span.sentences()[-1].sentence_text
    remark = do.UnreadInstruction(text)
    parts = rewrite(abilities[0].parts, CastingWay, lambda way: replace(way, cost=(*way.cost, remark)))
    sentences = (*abilities[0].sentences, judge(text, (remark,)))
    return (replace(abilities[0], text=span.text, parts=parts, sentences=sentences),)


_AT_ITS_COST = (
    "<=flashback|embalm|encore|scavenge|unearth|replicate|harmonize|mayhem|blitz|emerge|miracle|madness|escape>"
)
_EQUAL_COST = f"(the | its) {_AT_ITS_COST} cost is equal to (its | that card 's | the card 's) mana cost"
_STATED: Rule[tuple[str, str]] = Rule("stated cost")  # the keyword, and its text with a blank for the mana
_STATED.add(_EQUAL_COST, lambda name: (name, f"{name} %s"))


@_STATED.reads(f"{_EQUAL_COST} plus <cost>", span=True)
def _and_more(span: Span, name: str, _: Instructions) -> tuple[str, str]:
    more = span.cut(span.find("plus")[0] + 1).text
    return name, f"{name}—%s, {more[0].upper()}{more[1:]}."


@FEATURE.reads(_AT_ITS_COST, span=True, weak=1)
def _at_its_mana_cost(span: Span, name: str) -> Changes | None:
    """A granted keyword whose cost the next sentence gives."""
    later = span.cut(span.end, len(span.parser.tokens)).sentences()
    texts = [stated[1] for sentence in later if (stated := sentence.read(_STATED)) and stated[0] == name]
    return (AddAbilities((Template(texts[0], WordsOf("mana cost", Bound("affected"))),)),) if texts else None


RIDER.add("<stated cost>", lambda _: Rider(lambda earlier: earlier if contains(earlier, Template) else None))
STATIC_RIDER.add("<stated cost>", lambda _: Rider(lambda earlier: earlier if contains(earlier, Template) else None))
