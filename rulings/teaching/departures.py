"""Permanents that state-based actions removed. The table no longer shows why, so their last moment has to."""

from collections.abc import Iterator

from msgspec import Struct

from rulings.boards.running import Run
from rulings.game.inspect import labelled
from rulings.layers.evaluate import evaluate
from rulings.layers.view import View
from rulings.state.game import GameState
from rulings.teaching.english import capital, sentence
from rulings.teaching.reasons import reasons
from rulings.teaching.results import Remark, Verdict
from rulings.teaching.traces import Traced
from rulings.teaching.words import zone_words

_MOST_DEPARTURES = 12
_LEGEND_RULE = "704.5j"


class Departure(Struct, frozen=True):
    label: str
    verdict: Verdict
    why: Remark
    leads: bool  # it is the news: a creature that has just died, or the object asked about


class _Removal(Struct, frozen=True):
    step: int
    object: int
    before: GameState
    cause: Remark


def last_moments(run: Run, index: int | None = None) -> dict[int, View]:
    """The traced table just before a state-based action removed a permanent, by the id that the permanent then had."""
    views: dict[int, View] = {}
    moments = {}
    for removal in _removals(run, index):
        if id(removal.before) not in views:
            views[id(removal.before)] = evaluate(removal.before, trace=True)
        moments[removal.object] = views[id(removal.before)]
    return moments


def departures(run: Run, index: int | None, about: str | None, busy: bool) -> Iterator[Departure]:
    """Those that haven't come back. Unless the table is `busy` with effects, an earlier death is still the news."""
    state, moments, last = run.view(index).state, last_moments(run, index), len(run.through(index)) - 1
    for removal in _removals(run, index):
        then = Traced(moments[removal.object])
        label = then.view.object(removal.object).label
        if (now := labelled(state, label)) and now.zone == "battlefield":
            continue
        is_news = (removal.step == last or not busy) and then.view.of(removal.object).is_a("Creature")
        leads = label == about if about else is_news
        verdict = _verdict(then, removal.object, _destination(run.view(removal.step), removal.object))
        yield Departure(label, verdict, _why(then, removal) if leads else removal.cause, leads)


def _removals(run: Run, index: int | None) -> list[_Removal]:
    return [
        _Removal(at, note.object, note.before, Remark(sentence(note.text), (note.rule,)))
        for at, result in enumerate(run.through(index))
        for note in (result.outcome.notes if result.outcome else ())
        if note.before and note.object is not None
    ][-_MOST_DEPARTURES:]


def _destination(view: View, object_id: int) -> str:
    """The graveyard, unless a replacement effect sent it elsewhere."""
    known = view.state.last_known.get(object_id)
    return next((view.object(it).zone for it in (known.became if known else ()) if view.knows(it)), "graveyard")


def _verdict(then: Traced, object_id: int, zone: str) -> Verdict:
    values, who = then.shown(object_id), capital(then.names.phrase(object_id))
    is_creature, size = values.is_a("Creature"), f"as a {values.power}/{values.toughness}"
    if zone == "graveyard":
        fate = f"dies {size}" if is_creature else "is put into the graveyard"
    else:  # 700.4
        went = "is exiled" if zone == "exile" else f"goes to {zone_words(zone)}"
        fate = f"{went} instead of {f'dying {size}' if is_creature else 'going to the graveyard'}"
    return Verdict((object_id,), who, f"{who} {fate}.", then.differences(object_id), "left")


def _why(then: Traced, removal: _Removal) -> Remark:
    """What the layers made of it, and then the state-based action."""
    cause = removal.cause
    points = [] if _LEGEND_RULE in cause.rules else reasons(then, [removal.object])
    if not points:
        return cause
    return Remark(f"{points[0].remark.text} {cause.text}", (*points[0].remark.rules, *cause.rules))
