"""Effects that say that something can't happen (101.2), under the names that `Restriction.cant` gives them."""

from collections.abc import Iterator, Sequence

from rulings.game.nodes import within
from rulings.game.table import Table, is_among
from rulings.layers.scope import Scope
from rulings.oracle.ast.abilities import Restriction
from rulings.oracle.ast.interventions import ANY_SOURCE, MoreLife, PlayerRestriction
from rulings.oracle.ast.selectors import UNGOADED, Each, This
from rulings.state.effects import Origin
from rulings.state.flags import Unsupported
from rulings.state.objects import FaceDown, Ref

OF_PLAYERS = frozenset({
    "lose the game", "win the game", "gain life", "lose life", "pay life", "get poison", "be targeted",
    "be targeted by opponents", "be shielded by hexproof",
})  # fmt: skip
_OF_SPELLS = frozenset({"cast", "be cast at", "be countered", "be copied"})
_TARGETING = frozenset({"be targeted", "be targeted by spells"})
OBEYED = OF_PLAYERS | _OF_SPELLS | _TARGETING | {
    "attack", "attack you", "attack alone", "block", "block alone", "be blocked", "be blocked by several",
    "be stopped by defender", "be stopped by summoning sickness", "activate", "activate nonmana", "transform", "untap",
    "untap by choice", "become untapped", "phase in", "phase out", "legend rule", "be turned face up", "be sacrificed",
    "have counters", "be dealt damage", "be enchanted", "be equipped", "lose Aura", "be regenerated", "crew", "walk",
    "be sacrificed to pay", "stay tapped in others' untap steps", "trigger on entering", "trigger on dying",
    "be attached", "be stopped by shadow", "be stopped by landwalk", "attack its owner", "attack with others", "enter",
    "activate loyalty", "activate ordinary", "change control",
    "block another", "block any number", UNGOADED,
}  # fmt: skip


def forbids(table: Table, action: str, ref: Ref, other: int | None = None) -> Origin | None:
    """The ability, if any, that says that this object or player can't do something, with `other` as second party."""
    return next(forbidding(table, action, ref, other), None)


def forbidding(table: Table, action: str, ref: Ref, other: int | None = None) -> Iterator[Origin]:
    if isinstance(ref, str):
        for origin, of_players in table.in_force(PlayerRestriction):
            if of_players.cant == action and concerns(table.scope(origin), of_players, ref):
                yield origin
    spell = ref if action in _OF_SPELLS and isinstance(ref, int) else None  # 113.6e-g
    for origin, part in table.in_force(Restriction, spell):
        if part.cant == action and (origin.source != spell or part.objects == This()):
            try:
                if _applies(table.scope(origin), part, ref, other):
                    yield origin
            except Unsupported:
                table.flag(origin)


def _applies(scope: Scope, part: Restriction, ref: Ref, other: int | None) -> bool:
    if isinstance(ref, str) or not is_among(scope, ref, part.objects):
        return False
    if part.cant in _TARGETING and ref not in scope.refs(part.objects):  # the zone matters
        return False
    if part.cant in ("activate", "activate nonmana") and scope.view.object(ref).zone != "battlefield":
        return isinstance(part.objects, Each) and part.objects.zones == ANY_SOURCE.zones  # 109.2, 113.7
    scope = scope.about(ref)
    if part.other is not None and not (other and scope.passes(other, part.other)):
        return False
    return part.condition is None or scope.holds(part.condition)


def concerns(scope: Scope, part: PlayerRestriction | MoreLife, player: str) -> bool:
    return player in scope.players(part.players) and (part.condition is None or scope.holds(part.condition))


def kept_out(table: Table, cards: Sequence[int], face_down: FaceDown | None) -> bool:
    """Whether these cards can't enter from where they are. One that would be face down is judged so (708.3)."""
    for origin, part in table.in_force(Restriction) if cards else ():
        for each in within(part.objects, Each) if part.cant == "enter" else ():
            for id_ in cards:
                values = face_down.values if face_down else table.values(id_)
                if table[id_].zone in each.zones and table.scope(origin).would_pass(id_, values, each.test):
                    table.note(f"{table.name(origin.source)} keeps {table.name(id_)} from entering.", "101.2", id_)
                    return True
    return False
