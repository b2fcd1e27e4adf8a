"""The mana that abilities add, or could (106.7), and what replaces it (106.12b)."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rulings.game.choices import word_options
from rulings.game.nodes import mentions, within
from rulings.game.resolution import Resolution, perform
from rulings.game.steps import Option
from rulings.game.table import Table, is_among
from rulings.game.triggers import announce
from rulings.layers.nodes import is_mana_ability
from rulings.oracle.ast.abilities import Ability, Activated, Replacement, Triggered
from rulings.oracle.ast.amounts import ChosenNumber, Did, ThatMuch, X
from rulings.oracle.ast.base import Chosen, Node
from rulings.oracle.ast.instructions import (
    AddMana,
    Choose,
    If,
    Instructions,
    May,
    Modal,
    OneOf,
    SetStatus,
)
from rulings.oracle.ast.selectors import Bound, This
from rulings.oracle.words import COLORS
from rulings.state.effects import Origin
from rulings.state.flags import Unsupported
from rulings.state.game import Happening

MANA_TYPES = "WUBRGC"
_ENOUGH = 20  # no rule tells larger amounts of mana apart
_MOST_REPLACEMENTS = 5
Replacer = tuple[Origin, Replacement]


def taps(part: Activated | Triggered) -> bool:
    return isinstance(part, Activated) and SetStatus(This(), "tap") in part.cost


def taps_for_mana(ability: Ability) -> bool:
    """106.12."""
    return is_mana_ability(ability) and any(taps(part) for part in ability.parts if isinstance(part, Activated))


def could_produce(table: Table, id_: int, visiting: frozenset[int] = frozenset()) -> str:
    """106.7: costs are ignored, and permanents that only refer to each other define nothing."""
    if id_ in visiting or not table.is_permanent(id_):
        return ""
    found: set[str] = set()
    for held in table.values(id_).abilities:
        for part in held.ability.parts:
            if isinstance(part, Activated | Triggered) and mentions(part.script, AddMana):
                origin = table.origin(id_, held)
                replacers = _replacers(table, id_) if taps(part) else []
                try:
                    for mana in set(_possible(table, origin, part.script.instructions, visiting | {id_})):
                        found.update(*_replaced(table, mana, replacers))
                except Unsupported:
                    table.flag(origin)
    return "".join(kind for kind in MANA_TYPES if kind in found)


def _possible(table: Table, origin: Origin, instructions: Instructions, visiting: frozenset[int]) -> Iterator[str]:
    """Each lot of mana that following the instructions might add."""
    colors: list[str] = []
    for instruction in instructions:
        branches: Sequence[Instructions] = ()
        if isinstance(instruction, Choose) and instruction.kind == "color":
            colors = [c for c in word_options("color", instruction.options) if c not in instruction.excluding]
        elif isinstance(instruction, AddMana):
            if colors and Chosen("color") in instruction.options:
                instruction = replace(instruction, options=tuple(colors))  # noqa: PLW2901
            undecided = isinstance(instruction.times, Node) and mentions(
                instruction.times, (X, ThatMuch, ChosenNumber, Bound)
            )
            yield from _options(table, origin, replace(instruction, times=1) if undecided else instruction, visiting)
        elif isinstance(instruction, If):
            either = mentions(instruction.condition, (Did, Bound))
            holds = either or table.scope(origin).holds(instruction.condition)
            branches = [instruction.then if holds else instruction.otherwise, instruction.otherwise if either else ()]
        elif isinstance(instruction, May):
            branches = [instruction.instructions]
        elif isinstance(instruction, OneOf):
            branches = [branch for _, branch in instruction.branches]
        elif isinstance(instruction, Modal):
            branches = [mode.instructions for mode in instruction.modes]
        for branch in branches:
            yield from _possible(table, origin, branch, visiting)


def _options(table: Table, origin: Origin, add: AddMana, visiting: frozenset[int] = frozenset()) -> list[str]:
    scope = table.scope(origin)
    options = [word for option in add.options for word in scope.words(option)]
    if add.like_produced:
        options += [str(kind) for kind in origin.bindings.roles.get("produced", ())]
    elif add.like:
        options += [kind for other in scope.objects(add.like) for kind in could_produce(table, other, visiting)]
    times = min(scope.amount(add.times), _ENOUGH)
    return [mana * times for mana in dict.fromkeys(options) if times > 0 and not (add.colors_only and mana == "C")]


def _replacers(table: Table, id_: int) -> list[Replacer]:
    found = {
        part: origin
        for origin, part in table.in_force(Replacement)
        if part.event == "tapped for mana" and is_among(table.scope(origin), id_, part.subject or This())
    }
    return [(origin, part) for part, origin in found.items()][:_MOST_REPLACEMENTS]


def _replaced(table: Table, mana: str, replacers: Sequence[Replacer]) -> list[str]:
    """What the mana may become, with the replacement effects applied in any order."""
    results: list[str] = []
    for replacer in replacers:
        origin, part = replacer
        bindings = replace(origin.bindings, that_much=len(mana), roles={"produced": tuple(dict.fromkeys(mana))})
        origin = replace(origin, bindings=bindings)
        if part.condition is None or table.scope(origin).holds(part.condition):
            rest = [other for other in replacers if other is not replacer]
            instead = [new for add in within(part.instructions, AddMana) for new in _options(table, origin, add)]
            results += [result for new in instead for result in _replaced(table, new, rest)]
    return list(dict.fromkeys(results)) or [mana]


@perform.register
def _add_mana(instruction: AddMana, run: Resolution) -> bool:
    options = _options(run.table, run.origin, instruction)
    if options:
        words = {mana: Option(COLORS.get(mana[0], "colorless"), "".join(f"{{{m}}}" for m in mana)) for mana in options}
        run.mana += run.table.ask.word(f"Which mana does {run.name} add?", words, default=options[0])
    return bool(options)


def tapped_for_mana(run: Resolution) -> None:
    """106.12a: it counts only if mana was produced."""
    table = run.table
    if run.mana:
        mana = _replaced(table, run.mana, _replacers(table, run.source))[0]
        announce(table, [Happening("tapped for mana", run.controller, run.source, amount=len(mana), detail=mana)])
