"""Does order matter? Play the steps that make effects in other orders, and compare the results."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, permutations
from math import factorial
from typing import cast

from msgspec.structs import replace

from rulings.allowance import TooSlowError, allowance
from rulings.boards.labels import mentioned
from rulings.boards.running import Run, run
from rulings.layers.view import View
from rulings.state.objects import GameObject
from rulings.teaching.departures import last_moments
from rulings.teaching.english import counted, listed, sentence
from rulings.teaching.happenings import acts_on_entering
from rulings.teaching.misses import described_now
from rulings.teaching.names import Names, player_name
from rulings.teaching.results import Ordering, OrderReport
from rulings.teaching.traces import Traced
from rulings.teaching.words import ability_phrase, ability_texts, describe, type_words

MOST_ORDERS = 120
_MOST_RESULTS = 8
_WORK = 80_000  # Steps times objects, summed over the orders tried: well under a second.
_MOST_SECONDS = 5  # For the rare board that is small and yet slow.
_NO_SUCH_TRIGGER = "603.1"
_NO_CONTEST = "Timestamps don't come into it: no two effects compete."
_Order = tuple[int, ...]
_Result = dict[str, tuple[object, ...]]


def order_report(played: Run, index: int | None = None) -> OrderReport:
    count = len(played.through(index))
    movable = _effect_steps(played, index)
    allowed = min(MOST_ORDERS, _WORK // max(1, count * len(played.view(index).state.objects)))
    found: list[tuple[_Result, _Order, Run, int]] = [(_result(played, index), tuple(range(count)), played, 1)]
    candidates = list(islice(_arrangements(movable), allowed))
    complete = len(movable) < 2 or (len(movable) < 8 and len(candidates) == factorial(len(movable)))
    needs = _prerequisites(played, count, movable)
    try:
        with allowance(_MOST_SECONDS):
            for order, replayed in _replays(played, (_with_prerequisites(it, movable, needs) for it in candidates)):
                result = _result(replayed)
                same = next((at for at, other in enumerate(found) if other[0] == result), None)
                if same is None:
                    found.append((result, order, replayed, 1))
                else:
                    found[same] = (*found[same][:3], found[same][3] + 1)
    except TooSlowError:
        complete = False
    return _report(played, index, found, movable, complete)


def _replays(played: Run, orders: Iterable[_Order]) -> Iterator[tuple[_Order, Run]]:
    """Each order but the one played, once, if the same events can happen in it."""
    latest = played
    for order in dict.fromkeys(orders):
        if list(order) != sorted(order):
            board = replace(played.board, steps=tuple(played.board.steps[at] for at in order), expects={})
            latest = run(board, played.cards, played.rules, earlier=latest)
            if latest.cut_short:
                raise TooSlowError  # which is not the same as the order being impossible
            if all(_went_alike(played, at, latest, place) for place, at in enumerate(order)):
                yield order, latest


def _effect_steps(played: Run, index: int | None) -> list[int]:
    """The steps that gave a timestamp to an effect in the trace, or in that of something's last moment."""
    views = [played.traced(index), *last_moments(played, index).values()]
    timestamps = {timestamp for view in views for timestamp in _timestamps(Traced(view))}
    timestamps.update(_silenced_arrivals(played.view(index)))
    return [
        at
        for at, result in enumerate(played.through(index))
        if any(played.before(at).state.clock < timestamp <= result.state.clock for timestamp in timestamps)
    ]


def _silenced_arrivals(view: View) -> Iterator[int]:
    """The permanents that have lost abilities which act as they arrive. Their ids are timestamps too."""
    for each in view.in_zone("battlefield"):
        if acts_on_entering(view.copiable(each).normal) and not acts_on_entering(view.of(each)):
            yield each


def _timestamps(traced: Traced) -> Iterator[int]:
    for entry in traced.entries:
        if entry.layer.key != "1b" and entry.source.origin != "defining":
            yield entry.source.timestamp
        if entry.source.origin == "resolved":  # 611.2c: arriving before or after it matters too
            reached = {outcome.object for outcome in entry.outcomes}
            fitting = described_now(traced, entry) or []
            yield from ([each for each in fitting if each not in reached] or fitting)[:1]  # Ids are timestamps too.


def _prerequisites(played: Run, count: int, movable: Sequence[int]) -> list[list[int]]:
    """For each step, the earlier ones that it can't do without."""
    needs: list[list[int]] = []
    shaped_by: dict[str, list[int]] = {}  # the step that brought a label in, and the unmoved ones that used it since
    turn_ends: list[int] = []
    for at, result in enumerate(played.results[:count]):
        used = mentioned(result.step) & shaped_by.keys()
        needs.append(sorted({step for label in used for step in shaped_by[label]}))
        new_effects = set(map(id, result.state.effects)) - set(map(id, played.before(at).state.effects))
        if any(id(it) in new_effects and it.duration.until != "forever" for it in result.state.effects):
            needs[at] += turn_ends  # Moved to an earlier turn, it would have worn off.
        if result.step.verb == "end_turn":
            turn_ends = [at]
        for label in result.state.labels.keys() - shaped_by.keys():
            shaped_by[label] = [at]
        for label in used if at not in movable else ():
            shaped_by[label].append(at)
    return needs


def _arrangements(movable: Sequence[int]) -> Iterator[_Order]:
    """Every arrangement once, beginning with those most likely to differ in case there isn't time for all."""
    steps = tuple(movable)
    ends = [steps[:at] + steps[at + 1 :] + steps[at : at + 1] for at in range(len(steps))]
    early = dict.fromkeys([steps, steps[::-1], *ends])
    yield from early
    yield from (order for order in permutations(steps) if order not in early)


def _with_prerequisites(arrangement: _Order, movable: Sequence[int], needs: list[list[int]]) -> _Order:
    """The whole timeline, with the arrangement in the movable steps' places and nothing ahead of what it needs."""
    moved = dict(zip(movable, arrangement, strict=True))
    placed: dict[int, None] = {}
    for place in range(len(needs)):
        waiting = [moved.get(place, place)]
        while waiting:
            if missing := [at for at in needs[waiting[-1]] if at not in placed]:
                waiting.append(missing[0])
            else:
                placed.setdefault(waiting.pop())
    return tuple(placed)


def _went_alike(played: Run, at: int, other: Run, place: int) -> bool:
    """An order in which a step becomes impossible is not an order of the same events.

    A trigger is no event of anyone's choosing, and may be lost.
    """
    one, two = played.results[at], other.results[place]
    if one.step.verb == "trigger" and two.refused and two.refused.rule == _NO_SUCH_TRIGGER:
        return True
    return (bool(one.error), bool(one.refused)) == (bool(two.error), bool(two.refused))


def _result(played: Run, index: int | None = None) -> _Result:
    view, result = played.view(index), _Result()
    triggered = {label for each in played.through(index) for label in each.triggered}
    silenced = set(_silenced_arrivals(view))
    for label, object_id in view.state.labels.items():
        thing = view.state.objects.get(object_id)
        if thing and thing.zone in ("battlefield", "stack"):
            values = view.of(object_id)
            words = frozenset(type_words(values))
            abilities = frozenset(ability_texts(values))
            arrival = _arrival(thing, label in triggered) if object_id in silenced else ()
            size = view.size(object_id)
            result[label] = (values.name, values.controller, values.colors, words, size, abilities, arrival)
    return result


def _arrival(thing: GameObject, has_triggered: bool) -> tuple[str, ...]:
    """What its own abilities have left to show for its entering."""
    counters = listed(counted(it.count, f"{it.kind} counter") for it in thing.counters if it.count)
    return (*["tapped"] * thing.tapped, *[f"with {counters}"] * bool(counters), *["having triggered"] * has_triggered)


def _report(
    played: Run, index: int | None, found: list[tuple[_Result, _Order, Run, int]], movable: list[int], complete: bool
) -> OrderReport:
    view = played.view(index)
    names = Names(view)
    labels = dict.fromkeys(label for result, *_ in found for label in result)
    differing = [label for label in labels if len({result.get(label) for result, *_ in found}) > 1]
    called = {label: names.of(view.state.labels[label]) if label in view.state.labels else label for label in differing}
    orderings = []
    for place, (result, order, other, count) in enumerate(found[:_MOST_RESULTS]):
        end = other.view() if place else view
        results = tuple(
            (called[label], _outcome(end, label, result, [it[0].get(label) for it in found])) for label in differing
        )
        steps = tuple(_step_name(played, at) for at in order if at in movable)
        board = other.board if place else replace(played.board, steps=played.board.steps[: len(order)], expects={})
        orderings.append(Ordering(board, steps, count, results))
    tried = sum(count for *_, count in found)
    who = names.group([view.state.labels[label] for label in differing if label in view.state.labels])
    summary = _summary(len(found), tried, complete, who) if len(movable) > 1 else _NO_CONTEST
    return OrderReport(len(found) > 1, summary, tuple(orderings), tried, complete)


def _outcome(view: View, label: str, own: _Result, results: list[tuple[object, ...] | None]) -> str:
    thing = view.state.objects.get(view.state.labels.get(label, 0))
    if thing is None or thing.zone not in ("battlefield", "stack"):
        return "in the graveyard" if thing and thing.zone == "graveyard" else "not on the battlefield"
    values = view.of(thing.id)
    name, controller, *_, abilities, arrival = (
        len(set(column)) > 1 for column in zip(*filter(None, results), strict=True)
    )
    text = describe(values) + f" named {values.name}" * bool(name and values.name)
    text += f" with {ability_phrase(ability_texts(values)) or 'no abilities'}" * abilities
    text += "".join(f", {it}" for it in cast("tuple[str, ...]", own[label][-1])) * arrival
    return text + f", controlled by {player_name(values.controller)}" * controller


def _step_name(played: Run, at: int) -> str:
    result = played.results[at]
    step, labels = result.step, result.state.labels
    if step.verb in ("put", "cast", "token", "effect") and step.value not in played.before(at).state.labels:
        card = played.cards.find(step.value) if step.verb in ("put", "cast") else None
        return card.faces[0].name if card else step.value
    name = Names(result.view).of(labels[step.value]) if step.value in labels else step.value
    if step.verb == "counters":
        return f"{listed(step.add)} counters on {name}"
    suffix = {"activate": "ability", "trigger": "trigger", "attach": "attached"}.get(step.verb)
    return f"{name} ({suffix})" if suffix else name


def _summary(results: int, tried: int, complete: bool, who: str) -> str:
    if results > 1:
        least = "" if complete else "at least "
        return sentence(
            f"Order matters: there are {least}{counted(results, 'different result')} for {who or 'this board'}"
        )
    if not complete and tried == 1:
        return "This board is too large to try its effects in other orders."
    if not complete:
        return f"The {tried} orders tried all give this result, but there are too many to try them all."
    if tried == 1:
        return "These effects can only be made in this order."
    return sentence(f"Order doesn't matter: {'both' if tried == 2 else f'all {tried}'} orders give this result")
