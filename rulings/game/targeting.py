"""Choosing targets and checking them (115, 601.2c, 608.2b)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulings.game.nodes import mentions, within
from rulings.game.player_protection import covers, protects_player
from rulings.game.restrictions import forbidding, forbids
from rulings.game.steps import Refusal, RefusedError
from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.layers.counting import count
from rulings.layers.scope import Scope
from rulings.layers.selecting import select
from rulings.layers.statuses import target_count
from rulings.oracle.ast.abilities import Activated, OnTheStack, Protection, SpellText, TargetCount, Triggered
from rulings.oracle.ast.base import Objects
from rulings.oracle.ast.instructions import Choose, TargetSpec
from rulings.oracle.ast.selectors import CANDIDATE, Among, ChosenPlayer, Everyone, Non, Opponents, Target
from rulings.oracle.trees import substitute
from rulings.state.effects import Origin
from rulings.state.game import Happening
from rulings.state.objects import Ref

_AN_OPPONENT = Choose("player", excluding=("you",))
Groups = tuple[tuple[Ref, ...], ...]


class NoTargetsError(RefusedError):
    """There are too few legal targets. For a triggered ability that is no fault of the step's (603.3d)."""


def is_unread(spec: TargetSpec) -> bool:
    return not (spec.objects or spec.players or spec.abilities)


@select.register
def _on_the_stack(abilities: OnTheStack, scope: Scope) -> Sequence[Ref]:
    players = scope.players(abilities.controller or Everyone())
    return [
        thing.id
        for thing in scope.view.state.objects.values()
        if thing.zone == "stack" and thing.controller in players and (casting := thing.casting) and casting.part
        if ("activated" if isinstance(casting.part, Activated) else "triggered") in abilities.kinds
        if casting.bindings.held_since != scope.bindings.held_since
    ]


@count.register
def _target_count(amount: TargetCount, scope: Scope) -> int:
    return sum(target_count(scope.view.object(id_)) for id_ in scope.objects(amount.spells))


def described(table: Table, origin: Origin, spec: TargetSpec) -> list[Ref]:
    """Everything that fits the words, whether or not it can be targeted."""
    if is_unread(spec):
        return [*(thing.id for thing in table.state.objects.values() if table.exists(thing.id)), *table.players]
    scope = table.scope(origin)
    if mentions(spec, ChosenPlayer) and _chooses_an_opponent(table, origin) and not scope.chosen("player"):
        spec = substitute(spec, ChosenPlayer(), Opponents())  # whoever has the target is the one who chose it
    objects = scope.objects(spec.objects) if spec.objects else []
    refs: list[Ref] = [i for i in objects if table.exists(i) and table[i].label and table[i].base.kind != "ability"]
    refs += scope.objects(OnTheStack(spec.abilities, spec.controller)) if spec.abilities else []
    players = scope.players(spec.players) if spec.players else []
    others = [ref for each in _earlier_targets(spec) for ref in scope.refs(each)] if players else []
    return [*refs, *(name for name in players if name not in others and not table.state.player(name).lost)]


def _earlier_targets(spec: TargetSpec) -> list[Objects]:
    """Those that "another target" rules out, which may be players."""
    excluded = (each.test for each in within(spec.objects, Non))
    return [test.objects for test in excluded if isinstance(test, Among) and mentions(test, Target)]


def _chooses_an_opponent(table: Table, origin: Origin) -> bool:
    """A spell's origin names none of its paragraphs."""
    abilities = (origin.held,) if origin.held.ability.parts else table.values(origin.source).abilities
    return any(mentions(held.ability.parts, _AN_OPPONENT) for held in abilities)


def protects(table: Table, id_: int, against: int, hexproof: bool = False) -> str | None:
    """The text of the permanent's protection (or hexproof) from the other object, if it has one."""
    if not table.is_permanent(id_):
        return None
    for held, part in table.values(id_).parts(Protection):
        if part.hexproof == hexproof and covers(table, table.origin(id_, held), part.against, against):
            return held.ability.text
    return None


def shielded(table: Table, origin: Origin, ref: Ref) -> Refusal | None:
    """What keeps this spell or ability from targeting something that fits its words."""
    if isinstance(ref, str):
        return _player_shielded(table, origin, ref)
    values = table.values(ref)
    opposed = values.controller != origin.controller
    for action in ("be targeted",) if _is_ability(origin) else ("be targeted", "be targeted by spells"):
        if by := forbids(table, action, ref, origin.source):
            return Refusal("101.2", f"{table.name(by.source)} keeps {table.name(ref)} from being targeted by this.")
    if not table.is_permanent(ref):
        return None
    if values.has("shroud"):
        return Refusal("702.18a", f"{table.name(ref)} has shroud, so it can’t be targeted.")
    if text := protects(table, ref, origin.source):
        return Refusal(
            "702.16b", f"{table.name(ref)} has {text.lower()}, so {table.name(origin.source)} can’t target it."
        )
    if opposed and not forbids(table, "be shielded by hexproof", ref, origin.source):
        plain = any(held.ability.text.lower().rstrip(".") == "hexproof" for held in values.abilities)
        if text := "hexproof" if plain else protects(table, ref, origin.source, hexproof=True):
            return Refusal("702.11b", f"{table.name(ref)} has {text.lower()}, so an opponent can’t target it.")
    return None


def _is_ability(origin: Origin) -> bool:
    """Its source may be a spell, as that of a "when you cast" ability is."""
    parts = origin.held.ability.parts
    return any(isinstance(part, Activated | Triggered) for part in parts) and not any(
        isinstance(part, SpellText) for part in parts
    )


def _player_shielded(table: Table, origin: Origin, player: str) -> Refusal | None:
    name = table.name(player)
    if forbids(table, "be targeted", player):
        return Refusal("702.18a", f"{name} has shroud.")
    if text := protects_player(table, player, origin.source):
        return Refusal("702.16b", f"{name} has {text}.")
    ignored = any(by.controller == origin.controller for by in forbidding(table, "be shielded by hexproof", player))
    if player == origin.controller or ignored:
        return None
    if forbids(table, "be targeted by opponents", player):
        return Refusal("702.11c", f"{name} has hexproof.")
    text = protects_player(table, player, origin.source, hexproof=True)
    return Refusal("702.11d", f"{name} has {text}.") if text else None


def legal_targets(table: Table, origin: Origin, spec: TargetSpec, itself: int | None = None) -> list[Ref]:
    """115.5: a spell or ability on the stack can't target itself."""
    return [ref for ref in described(table, origin, spec) if ref != itself and not shielded(table, origin, ref)]


def why_illegal(table: Table, origin: Origin, spec: TargetSpec, ref: Ref) -> RefusedError:
    fits = ref in described(table, origin, spec)
    if refusal := fits and shielded(table, origin, ref):
        return refusal.error()
    return RefusedError("601.2c", f"{table.name(ref)} isn’t a legal choice for “{spec.text}”.")


def with_targets(origin: Origin, groups: Sequence[tuple[Ref, ...]]) -> Origin:
    return replace(origin, bindings=replace(origin.bindings, targets=tuple(groups)))


def choose_targets(
    table: Table, origin: Origin, specs: Sequence[TargetSpec], itself: int | None = None, later: int = 0
) -> Groups:
    """One group for each spec, from the step's targets in order. `later` of those are needed by other modes."""
    groups: list[tuple[Ref, ...]] = []
    for number, spec in enumerate(specs):
        so_far = with_targets(origin, (*origin.bindings.targets, *groups))
        needed = later + sum(bounds(table, origin, other)[0] for other in specs[number + 1 :])
        groups.append(_choose_group(table, so_far, spec, itself, needed))
    return tuple(groups)


def bounds(table: Table, origin: Origin, spec: TargetSpec) -> tuple[int, int | None]:
    scope = table.scope(origin)
    most = None if spec.count is None else max(0, scope.amount(spec.count))
    least = (most or 0) if spec.least is None else scope.amount(spec.least)
    return (0 if is_unread(spec) else least), most


def _choose_group(table: Table, origin: Origin, spec: TargetSpec, itself: int | None, reserved: int) -> tuple[Ref, ...]:
    least, most = bounds(table, origin, spec)
    if most == 0:
        return ()
    legal = legal_targets(table, origin, spec, itself)
    entries = table.ask.unused("targets")
    taken: list[Ref] = []
    while entries and (most is None or len(taken) < most) and (len(taken) < least or len(entries) > reserved):
        ref = table.find(entries[0])
        if ref not in legal or ref in taken:
            break
        taken.append(ref)
        entries.pop(0)
    options = {ref: table.option(ref) for ref in legal}
    words = spec.text[:1].lower() + spec.text[1:]
    prompt = f"Choose {words}." if "target" in words else f"Choose a target: {words}."
    illegal = bool(entries) and len(taken) < least
    if illegal or 0 < len(legal) == least:  # shown even when there is no choice
        answer = tuple(options[ref].value for ref in (taken if illegal else legal))
        table.ask.offer("targets", prompt, list(options.values()), least, most, answer)
    if illegal:
        if (ref := table.find(entries[0])) in taken:
            raise RefusedError("115.3", f"{table.name(ref)} can’t be chosen twice for “{spec.text}”.")
        raise why_illegal(table, origin, spec, ref)
    if len(legal) < least:
        raise NoTargetsError("601.2c", f"There are too few legal choices for “{spec.text}”.")
    group = tuple(table.ask.settle("targets", prompt, options, taken, least, most))
    if taken and not fits_as_a_set(table, origin, spec, group):
        raise RefusedError("601.2c", f"Together, those aren’t a legal choice for “{spec.text}”.")
    return group


def fits_as_a_set(table: Table, origin: Origin, spec: TargetSpec, group: tuple[Ref, ...]) -> bool:
    """Those that have left count as they last were (608.2b)."""
    if not (group and spec.as_a_set):
        return True
    bindings = replace(origin.bindings, roles={**origin.bindings.roles, CANDIDATE.role: group})
    return table.scope(origin).bound(bindings).holds(spec.as_a_set)


def refuse_extra_targets(table: Table, origin: Origin, specs: Sequence[TargetSpec]) -> None:
    if not (entries := table.ask.unused("targets")):
        return
    ref = table.find(entries[0])
    if specs and ref not in legal_targets(table, origin, specs[-1]):
        raise why_illegal(table, origin, specs[-1], ref)
    reason = f"{table.name(ref)} is one target too many." if specs else "It doesn’t target anything."
    raise RefusedError("601.2c", reason)


def announce_targets(table: Table, controller: str, by: int, groups: Groups) -> None:
    targets = dict.fromkeys(ref for group in groups for ref in group)
    announce(table, [Happening("becomes target", controller, ref, by or None) for ref in targets])
