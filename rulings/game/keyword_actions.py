"""Keyword actions (701) that aren't a plain move, a change of status or a token."""

from msgspec.structs import replace

from rulings.game import unknown_cards
from rulings.game.counters import add_at_once, add_counters
from rulings.game.loops import fork
from rulings.game.resolution import Resolution, perform
from rulings.game.status import SKIPS_UNTAP, tap
from rulings.game.steps import Option
from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.game.zones import move
from rulings.oracle.ast.abilities import Replacement
from rulings.oracle.ast.actions import (
    EXPERIENCE,
    Connive,
    Exert,
    Explore,
    Proliferate,
    Regenerate,
    RemoveFromCombat,
    SetFact,
)
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions import Establish, Happen, Instructions, PlayerAction
from rulings.oracle.ast.instructions.spells import ENERGY
from rulings.oracle.ast.selectors import Bound, ThatPlayer
from rulings.state.game import Happening
from rulings.state.objects import Ref

_SHIELD = Establish(
    Replacement("destroyed", (Regenerate(Bound("event"), now=True),), Bound("each")), Duration("end of turn"), once=True
)


@perform.register
def _regenerate(instruction: Regenerate, run: Resolution) -> bool:
    """701.19a."""
    table = run.table
    ids = run.permanents(instruction.objects, "to regenerate")
    for id_ in ids:
        if instruction.now:
            table.change(id_, damage=0, attacking=False, blocking=())
            tap(table, [id_])
        else:
            shield = Resolution(table, run.origin)
            shield.bind("each", (id_,))
            shield.follow((_SHIELD,))
    return bool(ids)


@perform.register
def _remove_from_combat(instruction: RemoveFromCombat, run: Resolution) -> bool:
    ids = run.permanents(instruction.objects, "to remove from combat")
    run.table.store(*(replace(run.table[id_], attacking=False, blocking=()) for id_ in ids))
    return bool(ids)


@perform.register
def _exert(instruction: Exert, run: Resolution) -> bool:
    ids = run.permanents(instruction.objects, "to exert")
    for id_ in ids:
        run.table.designate(id_, SKIPS_UNTAP)
    announce(run.table, [Happening("exerted", run.controller, id_) for id_ in ids])
    return bool(ids)


def _grow(table: Table, id_: int, amount: int) -> None:
    if table.is_permanent(id_):
        add_counters(table, id_, "+1/+1", amount, table.controller(id_))


def _actors(run: Resolution, refs: list[Ref]) -> list[int]:
    """A creature explores or connives even if it has left the battlefield (701.44c, 701.50b)."""
    return run.present(refs) or [ref for ref in refs if isinstance(ref, int)]


@perform.register
def _explore(instruction: Explore, run: Resolution) -> bool:
    """701.44a."""
    table = run.table
    for id_ in _actors(run, run.refs(instruction.objects, "to explore")):
        player = table.controller(id_)
        top = unknown_cards.cards_in(table.state, player, "library")[:1]
        if not top or not table[top[0]].label:
            run.flag_unplayed(f"{table.name(id_)} explores, and the top card of the library is unknown.")
        elif "Land" in table.values(top[0]).types:
            move(table, top, "hand")
        else:
            _grow(table, id_, 1)
            places = {False: Option("library", "It stays on top"), True: Option("graveyard", "Into the graveyard")}
            if table.ask.word(f"Where does {table.name(top[0])} go?", places, default=False):
                move(table, top, "graveyard")
        announce(table, [Happening("explores", player, id_)])
    return True


@perform.register
def _connive(instruction: Connive, run: Resolution) -> bool:
    """701.50a."""
    table, amount = run.table, run.amount(instruction.amount)
    for id_ in _actors(run, run.refs(instruction.objects, "to connive")):
        own = Resolution(table, replace(run.origin, controller=table.controller(id_)))
        own.follow((PlayerAction("draw", amount), PlayerAction("discard", amount)))
        discarded = own.present(own.role("result"))
        if not all(table[card].label for card in discarded):
            run.flag_unplayed(f"{table.name(id_)} connives, and what is discarded is unknown.")
        _grow(table, id_, sum(bool(table[card].label) and "Land" not in table.values(card).types for card in discarded))
        announce(table, [Happening("connives", own.controller, id_)] if amount else [])
    return True


def _one_more_of_each(table: Table, name: str) -> Instructions:
    """What gives a player another of each kind of counter that they have."""
    player = table.state.player(name)
    facts = {**table.state.facts, **player.facts}
    more: Instructions = (PlayerAction("get poison", 1, ThatPlayer()),) if player.poison else ()
    more += tuple(SetFact(kind, 1, ThatPlayer(), adds=True) for kind in (ENERGY, EXPERIENCE) if facts.get(kind))
    return (*more, Happen("gets energy", ThatPlayer(), 1)) if facts.get(ENERGY) else more


@perform.register
def _proliferate(instruction: Proliferate, run: Resolution) -> bool:
    """701.34a."""
    table = run.table
    refs: list[Ref] = [thing.id for thing in table.permanents() if thing.counters]
    refs += [name for name in table.players if _one_more_of_each(table, name)]
    chosen = table.choose_among(f"{run.name}: choose any number to get more counters.", refs, least=0, most=None)
    additions = [(ref, counter.kind, 1) for ref in chosen if isinstance(ref, int) for counter in table[ref].counters]
    add_at_once(table, additions, by=run.controller)
    for name in (ref for ref in chosen if isinstance(ref, str)):
        fork(run, "player", name).follow(_one_more_of_each(table, name))
    announce(table, [Happening("proliferates", run.controller, run.controller)])
    return True
