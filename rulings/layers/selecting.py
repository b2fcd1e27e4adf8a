"""Which objects and players a phrase stands for on a board."""

from collections.abc import Iterable, Sequence
from functools import singledispatch
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rulings.layers.links import remembered
from rulings.oracle.ast import selectors as s
from rulings.oracle.ast.base import Objects, Players, Test, Zone
from rulings.state.flags import Unsupported
from rulings.state.objects import ON_THE_BOTTOM, Casting, Ref

if TYPE_CHECKING:
    from rulings.layers.scope import Scope


@singledispatch
def select(objects: Objects, scope: "Scope") -> Sequence[Ref]:
    raise Unsupported(type(objects).__name__)


@select.register(s.This)
def _this(_: s.This, scope: "Scope") -> Sequence[Ref]:
    return _known([scope.source], scope)


@select.register(s.Granter)
def _granter(_: s.Granter, scope: "Scope") -> Sequence[Ref]:
    held = scope.held
    if held is None or held.granter is None:
        return _known([scope.source], scope)
    is_lost = held.origin == "text" and held.granter not in scope.view.values  # a token's maker, which has left
    return [] if is_lost else _known([held.granter], scope)


@select.register(s.Host)
def _host(host: s.Host, scope: "Scope") -> Sequence[Ref]:
    return _known((scope.view.object(attachment).attached_to for attachment in scope.objects(host.of)), scope)


@select.register(s.SourceOf)
def _source_of(source: s.SourceOf, scope: "Scope") -> Sequence[Ref]:
    castings = (scope.view.object(ability).casting for ability in scope.objects(source.abilities))
    return _known((casting.source for casting in castings if casting), scope)


@select.register(s.Each)
def _each(each: s.Each, scope: "Scope") -> Sequence[Ref]:
    passes, view = scope.predicate(each.test), scope.view
    values = view.values
    return [found for zone in each.zones for found in view.in_zone(zone) if passes(found, values[found])]


@select.register(s.Those)
def _those(those: s.Those, scope: "Scope") -> Sequence[Ref]:
    passes = scope.predicate(those.test)
    return [found for found in scope.objects(those.objects) if passes(found, scope.view.of(found))]


@select.register(s.Together)
def _together(together: s.Together, scope: "Scope") -> Sequence[Ref]:
    return list(dict.fromkeys(ref for group in together.groups for ref in select(group, scope)))


@select.register(s.Latest)
def _latest(latest: s.Latest, scope: "Scope") -> Sequence[Ref]:
    among = latest.objects
    if isinstance(among, s.Each) and _unknown_in(among, ("graveyard",), scope) and _unknown_on_top(scope):
        raise Unsupported("an unknown card")
    return sorted(scope.objects(among))[-1:]  # ids are given out in order


def announced_role(words: s.AsAnnounced) -> str:
    return f"announced {words.objects!r}"


@select.register(s.AsAnnounced)
def _as_announced(words: s.AsAnnounced, scope: "Scope") -> Sequence[Ref]:
    """What resolves in the step that announces it has had no time to see a change."""
    fixed = scope.bindings.roles.get(announced_role(words))
    return select(words.objects, scope) if fixed is None else _known(fixed, scope)


@select.register(s.Seats)
def _seats(seats: s.Seats, scope: "Scope") -> Sequence[Ref]:
    return scope.players(seats.players)


@select.register(s.Target)
def _target(target: s.Target, scope: "Scope") -> Sequence[Ref]:
    targets = scope.bindings.targets
    return _known(targets[target.index], scope) if target.index < len(targets) else []


@select.register(s.Bound)
def _bound(bound: s.Bound, scope: "Scope") -> Sequence[Ref]:
    return _known([scope.affected] if bound.role == "affected" else scope.bindings.roles.get(bound.role, ()), scope)


@select.register(s.Remembered)
def _remembered(remembered: s.Remembered, scope: "Scope") -> Sequence[Ref]:
    return _known(scope.bindings.roles.get(f"kept {remembered.slot}", ()), scope)


@select.register(s.Linked)
def _linked(linked: s.Linked, scope: "Scope") -> Sequence[Ref]:
    view, sources = scope.view, scope.objects(linked.of)
    found = [other for source in sources for other in remembered(view.object(source), linked.link, scope.held)]
    return (
        _known(found, scope)
        if linked.link in ("chosen", "sacrificed")
        else [other for other in found if other in view.values]
    )


@select.register(s.TopCards)
def _top_cards(top: s.TopCards, scope: "Scope") -> Sequence[Ref]:
    """Only cards that the board names: those put there last are on top."""
    view, count = scope.view, scope.amount(top.count)
    found: list[Ref] = []
    for player in scope.players(top.players):
        has_unknown = top.zone == "graveyard" and view.state.player(player).graveyard
        if has_unknown and _unknown_on_top(scope):
            continue
        cards = (view.object(card) for card in reversed(view.in_zone(top.zone)))
        found += [card.id for card in cards if card.owner == player and ON_THE_BOTTOM not in card.designations][:count]
    return found


def _unknown_on_top(scope: "Scope") -> bool:
    """A board counts a graveyard's unknown cards, but doesn't keep their places."""
    return bool(scope.fact("an unknown card is on top of the graveyard", numeric=False))


def _known(refs: Iterable[Ref | None], scope: "Scope") -> list[Ref]:
    return [ref for ref in refs if isinstance(ref, str) or (ref is not None and scope.view.knows(ref))]


def select_players(players: Players, scope: "Scope") -> list[str]:
    view = scope.view
    match players:
        case s.You():
            return [scope.controller]
        case s.Opponents():
            return [name for name in _in_turn_order(scope) if name != scope.controller]
        case s.Everyone() | s.AnyOnePlayer():
            return _in_turn_order(scope)
        case s.OthersThan(players=but):
            return [name for name in _in_turn_order(scope) if name not in scope.players(but)]
        case s.ActivePlayer():
            return [view.state.active]
        case s.DefendingPlayer():
            return _defending(scope)
        case s.Neighbor(seats=seats, of=others):
            order = _in_turn_order(scope)
            return [order[(at + seats) % len(order)] for at, name in enumerate(order) if name in scope.players(others)]
        case s.ChosenPlayer():
            return list(scope.chosen("player"))
        case s.Side(word=word):
            pairs = zip(scope.chosen("player"), scope.chosen("option"), strict=False)
            return [name for name, chosen in pairs if chosen == word]
        case s.ThatPlayer():
            return [ref for ref in scope.bindings.roles.get("player", ()) if isinstance(ref, str)]
        case s.PlayersWhere(players=among, condition=condition):
            return [name for name in scope.players(among) if with_role(scope, "player", name).holds(condition)]
        case s.ControllerOf(of=objects):
            refs = scope.refs(objects)
            return list(dict.fromkeys(ref if isinstance(ref, str) else view.of(ref).controller for ref in refs))
        case s.OwnerOf(of=objects):
            return list(dict.fromkeys(view.object(found).owner for found in scope.objects(objects)))
        case s.PlayersIn(of=objects):
            return [ref for ref in scope.refs(objects) if isinstance(ref, str)]
    raise Unsupported(type(players).__name__)


def _defending(scope: "Scope") -> list[str]:
    """Whoever was last attacked this turn, or else the next player."""
    attacked = [past.other for past in scope.view.state.this_turn if past.event == "attacks"]
    return [ref for ref in attacked[-1:] if isinstance(ref, str)] or _in_turn_order(scope)[1:2]


def with_role(scope: "Scope", role: str, ref: Ref) -> "Scope":
    return scope.bound(replace(scope.bindings, roles={**scope.bindings.roles, role: (ref,)}))


def _in_turn_order(scope: "Scope") -> list[str]:
    """The players still in the game, from the active one (101.4). A finished game is shown as it ended."""
    state = scope.view.state
    start = next((index for index, player in enumerate(state.players) if player.name == state.active), 0)
    players = state.players[start:] + state.players[:start]
    playing = [player.name for player in players if not player.lost]
    return playing if len(playing) > 1 else [player.name for player in players]


def casting_of(objects: Objects, scope: "Scope") -> Casting | None:
    return next((scope.view.object(source).casting for source in scope.objects(objects)), None)


def unknown_cards(objects: Objects, scope: "Scope") -> int:
    """How many cards the board doesn't name, where all that is asked is whose they are."""
    if not isinstance(objects, s.Each) or not asks_only_whose(objects.test):
        return 0
    return _unknown_in(objects, ("hand", "library", "graveyard"), scope)


def unknown_share(objects: Objects, scope: "Scope") -> int:
    """What unknown cards add to a number that hangs on what they are: 0, as an assumption that is shown.

    Libraries are left out, since nearly all their cards are unknown on every board.
    """
    if not isinstance(objects, s.Each) or not _unknown_in(objects, ("hand", "graveyard"), scope):
        return 0
    if any(isinstance(test, s.Among | s.Involved) for test in s.conjuncts(objects.test)):
        return 0  # it asks for particular cards
    source = scope.source
    name = scope.view.of(source).name if source is not None and scope.view.knows(source) else None
    return scope.fact(f"what the unknown cards add for {name or 'this effect'}", numeric=True)


def _unknown_in(each: s.Each, zones: tuple[Zone, ...], scope: "Scope") -> int:
    zones = tuple(zone for zone in zones if zone in each.zones)
    if not zones:
        return 0
    owners = [scope.players(test.players) for test in s.conjuncts(each.test) if isinstance(test, s.OwnedBy)]
    players = [player for player in scope.view.state.players if all(player.name in names for names in owners)]
    return sum(getattr(player, zone) for player in players for zone in zones)


def asks_only_whose(test: Test) -> bool:
    """Whether it can be told of an unknown card."""
    of_any_card = (s.Non(s.HasStatus("token")), s.Non(s.Among(s.This())))
    return all(isinstance(each, s.OwnedBy) or each in of_any_card for each in s.conjuncts(test))
