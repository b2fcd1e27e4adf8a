import re
from itertools import product
from pathlib import Path

import pytest
from msgspec import json
from msgspec.structs import replace

from rulings.boards.reading import board_from_data
from rulings.boards.running import run
from rulings.cards import CardIndex, card_from_scryfall, starter_cards
from rulings.teaching import questions
from rulings.teaching.misconceptions import MISCONCEPTIONS
from rulings.teaching.misconceptions.beliefs import Belief
from rulings.teaching.questions import generator
from rulings.teaching.questions import pool as pool_module
from rulings.teaching.questions.generator import KINDS, MOST_STEPS, NoQuestionError, generate, is_sound
from rulings.teaching.questions.pool import Pool, sort_cards, starter_pool, starter_roles
from rulings.teaching.questions.procedures import AskOrder
from rulings.teaching.questions.question import LEVELS, Option, Question
from rulings.teaching.questions.recipes import RECIPES
from rulings.teaching.questions.roles import roles_of
from rulings.teaching.questions.sheets import question_sheet
from rulings.teaching.questions.skills import SKILLS, skill_of_rules
from tests.helpers import play


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("skill", SKILLS)
def test_a_board_is_legal_small_fully_modelled_and_turns_on_its_skill(skill, level):
    for seed in range(3):
        question = generate(starter_pool(), seed, skill, level)
        played = run(board_from_data(question.board), starter_cards())
        assert (question.skill, question.level) == (skill, level)
        assert len(played.results) <= MOST_STEPS
        assert not any(result.error or result.refused or result.flags for result in played.results)
        assert MISCONCEPTIONS[question.traps[0].misconception] in SKILLS[skill].misconceptions
        assert not any(question.is_right(trap.answer) for trap in question.traps)
        assert question.reasons
        if question.form != "words":
            for answer in (question.answer, *(trap.answer for trap in question.traps)):
                assert question.read(answer) == answer, "every answer can be given"
        if question.kind == "size":
            power, toughness = played.view().size(played.view().state.labels[question.subject])
            assert question.answer == (f"{power}/{toughness}",)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_can_be_asked_and_survives_json(kind):
    question = generate(starter_pool(), 1, kinds=[kind], level="judge")
    assert question.kind == kind
    assert json.decode(json.encode(question), type=Question) == question


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.name)
def test_a_recipe_makes_every_question_that_it_promises_from_the_starter_cards(recipe, monkeypatch):
    monkeypatch.setattr(generator, "RECIPES", [recipe])
    for level, kind in product(recipe.levels, set(recipe.kinds)):
        assert generate(starter_pool(), 0, recipe.skill, level, [kind]).kind == kind


def test_a_seed_always_gives_the_same_question_and_other_seeds_give_others():
    boards = [json.encode(generate(starter_pool(), seed).board) for seed in range(40)]
    assert boards[:5] == [json.encode(generate(starter_pool(), seed).board) for seed in range(5)]
    assert len(set(boards)) > 36


def test_a_dependency_question_has_each_of_its_answers_in_one_layer_and_across_two():
    asked = [generate(starter_pool(), seed, "dependency", "judge", ["depends"]) for seed in range(40)]
    assert {(*question.answer, question.traps[0].misconception) for question in asked} == {
        ("first", "no-dependency"),
        ("second", "no-dependency"),
        ("both", "no-loops"),
        ("neither", "overwriting-is-dependency"),
        ("neither", "dependency-across-layers"),
    }


def test_types_are_told_as_a_type_line():
    words = ("Creature", "Elf", "Forest", "Land", "Legendary")
    question = Question("", "judge", "types", "several", {}, "", words, options=tuple(Option(it, it) for it in words))
    assert question.wording(words) == "Legendary Land Creature — Elf Forest"
    assert [question.wording((word,)) for word in ("Elf", "Land")] == ["Elf", "Land"]


def test_higher_levels_have_more_going_on():
    def steps(level):
        return sum(len(generate(starter_pool(), seed, "sizes", level).board["steps"]) for seed in range(10))

    assert steps("beginner") < steps("intermediate") < steps("judge")


def test_the_wording_does_not_say_what_a_copy_has_become():
    for seed in range(20):
        assert "(as " not in question_sheet(generate(starter_pool(), seed, "double-faced", "judge"), starter_cards())


@pytest.mark.parametrize("kind", ["types", "abilities"])
def test_selecting_everything_is_never_right(kind):
    for seed in range(15):
        question = generate(starter_pool(), seed, kinds=[kind])
        assert {option.value for option in question.options} - {"none", *question.answer}


def test_a_pile_is_not_called_by_a_buried_cards_name_and_its_options_are_spelled_out():
    for seed in range(8):
        question = generate(starter_pool(), seed, "mutate", "judge", ["copy"])
        assert "the merged creature" in question.prompt
        assert not any(re.search(r"…|\b(?!no)\w+ abilities", option.text) for option in question.options)


def test_a_request_that_no_board_can_meet_says_so():
    with pytest.raises(NoQuestionError, match="Switching"):
        generate(starter_pool(), 1, "switching", kinds=["turn-up"])
    with pytest.raises(NoQuestionError):
        generate(Pool(starter_cards(), {}), 1)


@pytest.mark.parametrize(
    "steps",
    [
        "- {put: Grizzly Bears}\n- {cast: Disfigure, targets: [Grizzly Bears]}",
        "- {put: Elvish Visionary}\n- {put: Forest}",
        "- {put: Gladecover Scout}\n- {cast: Giant Growth, player: B, targets: [Gladecover Scout]}",
        "- {effect: Every creature wears a funny hat and is twice as tall.}",
    ],
    ids=["a death", "a waiting trigger", "an illegal step", "unread text"],
)
def test_a_board_with_a_loose_end_is_not_used(steps):
    assert not is_sound(play(steps))


def test_orders_are_equivalent_only_within_a_layer_and_with_the_same_result():
    played = play("""
        - {put: Grizzly Bears, as: it}
        - {cast: Giant Growth, targets: [it]}
        - {cast: Diminish, targets: [it]}
        - {cast: Square Up, targets: [it]}
        - {put: Glorious Anthem}
    """)
    ask = AskOrder(Belief(played), "it", "judge", None)
    sources = {option.value: option.text.rpartition(" from ")[2] for option in ask.options([])}
    assert [[sources[value] for value in order] for order in (ask.answer(ask.truth), *ask.also_right())] == [
        ["Diminish", "Square Up", "Giant Growth", "Glorious Anthem"],
        ["Diminish", "Square Up", "Glorious Anthem", "Giant Growth"],
    ]


def test_a_new_card_gets_its_roles_from_its_text_and_turns_up_in_questions():
    data = {"name": "Topsy-Turvy Hour", "mana_cost": "{U}", "type_line": "Instant"}
    card = card_from_scryfall(data | {"oracle_text": "Switch target creature's power and toughness until end of turn."})
    assert {"only:switch", "via:spell", "open"} <= roles_of(card)
    pool = Pool(CardIndex([*starter_cards(), card], "more"), {**starter_roles(), **sort_cards([card])})
    assert any(card.name in str(generate(pool, seed, "switching").board) for seed in range(30))


def test_novelties_and_cards_with_unread_text_have_no_roles():
    anthem = {"name": "Song", "mana_cost": "{W}", "type_line": "Enchantment"}
    anthem["oracle_text"] = "Creatures you control get +1/+1."
    assert roles_of(card_from_scryfall(anthem))
    assert not roles_of(replace(card_from_scryfall(anthem), novelty=True))
    anthem["oracle_text"] = "Creatures you control get +1/+1 and are twice as tall."
    assert not roles_of(card_from_scryfall(anthem))


def test_a_card_that_the_reader_fails_on_costs_only_itself(monkeypatch):
    monkeypatch.setattr(pool_module, "roles_of", lambda card: {"body"} if card.name == "Memnite" else 1 / 0)
    assert sort_cards(map(starter_cards().find, ["Humility", "Memnite"])) == {"Memnite": ["body"]}


def test_the_generator_names_no_card():
    source = "\n".join(path.read_text() for path in Path(questions.__file__).parent.rglob("*.py"))
    code = re.sub(r'""".*?"""', "", source, flags=re.DOTALL)
    named = [card.name for card in starter_cards() if f'"{card.name}"' in code]
    assert not named


@pytest.mark.parametrize(
    ("rules", "skill"),
    [
        (["613.4d"], "switching"),
        (["613.4b"], "sizes"),
        (["100.1", "707.9b"], "copy-exceptions"),
        (["707.10"], "spell-copies"),
    ],
)
def test_a_rule_belongs_to_the_most_specific_skill(rules, skill):
    assert skill_of_rules(rules).key == skill


def test_every_wrong_option_about_a_copy_is_accounted_for():
    for seed in range(8):
        question = generate(starter_pool(), seed, kinds=["copy"], level="intermediate")
        wrong = [(it.value,) for it in question.options if not question.is_right((it.value,))]
        assert wrong
        assert all(question.traps_for(answer) for answer in wrong)
