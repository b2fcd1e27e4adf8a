"""From a seed to a question: compose boards until one is sound and turns on the skill."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from random import Random

from rulings.boards.running import Run, run
from rulings.boards.writing import board_to_data
from rulings.teaching.misconceptions import MISCONCEPTIONS, Misconception
from rulings.teaching.misconceptions.beliefs import Belief
from rulings.teaching.questions import asking, procedures
from rulings.teaching.questions.asking import QuestionKind
from rulings.teaching.questions.pool import Pool
from rulings.teaching.questions.question import LEVELS, Level, Question, Reply, Trap
from rulings.teaching.questions.recipes import RECIPES
from rulings.teaching.questions.recipes.base import Recipe
from rulings.teaching.questions.skills import SKILLS, Skill
from rulings.teaching.questions.table import Table, UnsuitableError
from rulings.teaching.results import Remark

KINDS: dict[str, type[QuestionKind]] = {
    "size": asking.AskSize, "types": asking.AskTypes, "colors": asking.AskColors, "abilities": asking.AskAbilities,
    "controller": asking.AskController, "copy": asking.AskCopy, "ruling": asking.AskRuling,
    "layer": procedures.AskLayer, "order": procedures.AskOrder, "depends": procedures.AskDepends,
    "trigger": procedures.AskTrigger, "turn-up": procedures.AskTurnUp,
}  # fmt: skip
MARKED_KINDS = frozenset(KINDS) - {"ruling"}  # A ruling is marked by the learner.
MOST_STEPS = 10
_MOST_TRIES = 400
_TRIES_A_RECIPE = 8  # before another is drawn, so that those that seldom succeed still get their share
_RULINGS = 0.12  # the share of questions about size, above beginner level, that ask for a ruling instead
# Tried on every board, after the skill's own, since people bring them to any question.
WIDESPREAD = (
    "set-erases-bonus", "switch-when-played", "base-is-final", "no-dependency", "loss-undoes-effect",
    "loss-always-wins", "order-played",
)  # fmt: skip

# Most recipes can ask for a size, and few for an order, so the rarer kinds are drawn more readily.
_WEIGHTS = {kind: count**-0.5 for kind, count in Counter(kind for it in RECIPES for kind in it.kinds).items()}


class NoQuestionError(ValueError):
    """These cards make no question of the sort that was asked for."""


def skills_with(kinds: Collection[str], level: Level) -> list[Skill]:
    return [skill for skill in SKILLS.values() if _plans(skill, level, kinds)]


def generate(
    pool: Pool,
    seed: int | str,
    skill: str = "",
    level: Level | None = None,
    kinds: Collection[str] = KINDS,
    unlike: str = "",
) -> Question:
    """The same seed and cards always give the same question. The seed picks a skill or level that isn't given.

    The board isn't of the shape `unlike`, if the skill has another.
    """
    chance = Random(f"{seed} {skill} {level}")
    level = level or chance.choice(LEVELS)
    wanted = SKILLS[skill] if skill else chance.choice(skills_with(kinds, level) or list(SKILLS.values()))
    plans = _plans(wanted, level, kinds)
    plans = [(recipe, kind) for recipe, kind in plans if recipe.name != unlike] or plans
    for _ in range(_MOST_TRIES // _TRIES_A_RECIPE if plans else 0):
        recipe, kind = chance.choices(plans, [_WEIGHTS[kind] for _, kind in plans])[0]
        if kind == "size" and "ruling" in kinds:
            is_ruling = "size" not in kinds or (level != "beginner" and chance.random() < _RULINGS)
            kind = "ruling" if is_ruling else kind
        for _ in range(_TRIES_A_RECIPE):
            try:
                return _attempt(Table(pool, chance, level, kind), recipe, wanted, level)
            except UnsuitableError:
                continue
    raise NoQuestionError(f"These cards make no such {level} question about “{wanted.title}”.")


def _plans(skill: Skill, level: Level, kinds: Collection[str]) -> list[tuple[Recipe, str]]:
    recipes = (recipe for recipe in RECIPES if recipe.skill == skill.key and level in recipe.levels)
    asked = {*kinds, *["size"] * ("ruling" in kinds)}
    return [(recipe, kind) for recipe in recipes for kind in recipe.kinds if kind in asked]


def _attempt(table: Table, recipe: Recipe, skill: Skill, level: Level) -> Question:
    label = recipe.compose(table)
    if len(table.steps) > MOST_STEPS:
        raise UnsuitableError
    played = run(table.board, table.pool.cards)
    if not is_sound(played, may_end_on_trigger=table.kind == "trigger"):
        raise UnsuitableError
    ask = KINDS[table.kind](Belief(played), label, level, table.chance)
    answer = ask.answer(ask.truth)
    if answer is None:
        raise UnsuitableError
    also_right = ask.also_right()
    traps = list(find_traps(ask, skill.misconceptions, (answer, *also_right)))
    if not traps:
        raise UnsuitableError
    options = ask.options([answer, *(trap.answer for trap in traps)])
    others = (MISCONCEPTIONS[key] for key in WIDESPREAD if MISCONCEPTIONS[key] not in skill.misconceptions)
    offered = {option.value for option in options}
    traps += (it for it in find_traps(ask, others, (answer, *also_right)) if not offered or offered >= set(it.answer))
    for slip in ask.slips():
        if offered >= set(slip.answer) and slip.answer not in (answer, *also_right, *(it.answer for it in traps)):
            traps.append(slip)
    point = MISCONCEPTIONS[traps[0].misconception]
    reasons = dict.fromkeys([*ask.reasons(), Remark(f"The point: {point.truth}.", (point.rule,))])
    return Question(
        skill.key, level, table.kind, ask.form, board_to_data(played.board), ask.prompt, answer, label,
        options, also_right, tuple(traps), tuple(reasons), recipe.name,
    )  # fmt: skip


def find_traps(ask: QuestionKind, misconceptions: Iterable[Misconception], right: Sequence[Reply]) -> Iterator[Trap]:
    for misconception in misconceptions:
        if ask.topic in misconception.topics:
            belief = Belief(ask.truth.played, misconception)
            if (answer := ask.answer(belief)) is not None and answer not in right:
                yield Trap(answer, misconception.key, ask.parting(belief), copy=ask.miscopied(belief))


def is_sound(played: Run, *, may_end_on_trigger: bool = False) -> bool:
    """Every step is legal and fully modelled, nothing dies along the way, and no trigger is left waiting."""
    waiting = 0
    for result in played.results:
        if result.error or result.refused or result.flags or (waiting and result.step.verb != "trigger"):
            return False
        if result.outcome and any(note.rule.startswith("704") for note in result.outcome.notes):
            return False
        waiting += len(result.triggered) - (result.step.verb == "trigger")
    return waiting == 0 or may_end_on_trigger
