"""Does order matter? Play the steps that make effects in other orders, and compare the results."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, permutations
from math import factorial

from msgspec.structs import replace

from rulings.allowance import TooSlowError, allowance
from rulings.boards.labels import mentioned
from rulings.boards.running import Run, run
from rulings.game.inspect import labelled
from rulings.layers.view import View
from rulings.state.objects import player_name
from rulings.teaching.abilities import acts_on_entering, all_parts, watches_events
from rulings.teaching.departures import last_moments
from rulings.teaching.english import counted, listed, sentence
from rulings.teaching.fates import Fingerprint, fingerprint
from rulings.teaching.misses import described_now
from rulings.teaching.names import Names
from rulings.teaching.results import Ordering, OrderReport
from rulings.teaching.traces import Traced
from rulings.teaching.words import ability_phrase, ability_texts, describe, zone_words

MOST_ORDERS = 120
_MOST_RESULTS = 8
_MOST_NAMED = 4
_WORK = 80_000  # Steps times objects, summed over the orders tried: well under a second.
_MOST_SECONDS = 5  # For the rare board that is small and yet slow.
_NO_SUCH_TRIGGER = "603.1"
_NO_CONTEST = "Timestamps don't come into it: no two effects compete."
_Order = tuple[int, ...]
_Result = dict[str, Fingerprint | str]  # by label or player; words for a card elsewhere and for totals


def order_report(played: Run, index: int | None = None) -> OrderReport:
    count = len(played.through(index))
    movable = _effect_steps(played, index)
    allowed = min(MOST_ORDERS, _WORK // max(1, count * len(played.view(index).state.objects)))
    found: list[tuple[_Result, _Order, Run, int]] = [(_result(played, index), tuple(range(count)), played, 1)]
    watchers = _watching_steps(played, count)
    needs = _prerequisites(played, count, [*movable, *watchers])
    shifts = [_with_prerequisites(it, range(count), needs) for it in islice(_shifts(watchers, count), allowed // 2)]
    arrangements = list(islice(_arrangements(movable), allowed - len(shifts)))
    candidates = [*(_with_prerequisites(it, movable, needs) for it in arrangements), *shifts]
    complete = len(movable) < 2 or (len(movable) < 8 and len(arrangements) == factorial(len(movable)))
    complete &= len(shifts) == len(watchers) * (count - 1)
    try:
        with allowance(_MOST_SECONDS):
            for order, replayed in _replays(played, candidates):
                result = _result(replayed)
                same = next((at for at, other in enumerate(found) if other[0] == result), None)
                if same is None:
                    found.append((result, order, replayed, 1))
                else:
                    found[same] = (*found[same][:3], found[same][3] + 1)
    except TooSlowError:
        complete = False
    return _report(played, index, found, sorted({*movable, *watchers}), bool(watchers), complete)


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


def _watching_steps(played: Run, count: int) -> list[int]:
    """The steps that brought something which alters later events or triggers on them, whatever its timestamp."""
    found = []
    for at, result in enumerate(played.results[:count]):
        view, before = result.view, played.before(at)
        arrivals = (view.copiable(it).normal for it in view.in_zone("battlefield") if not before.knows(it))
        parts = (part for values in arrivals for part in all_parts(values))
        if any(map(watches_events, parts)) or len(view.state.standing) > len(before.state.standing):
            found.append(at)
    return found


def _shifts(watchers: Sequence[int], count: int) -> Iterator[_Order]:
    """The timeline with one of these steps in another place, the last place and the first before the others."""
    for place in dict.fromkeys([count - 1, *range(count)]):
        for at in (it for it in watchers if it != place):
            rest = [it for it in range(count) if it != at]
            yield (*rest[:place], at, *rest[place:])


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
    state, result = played.view(index).state, _Result()
    for label, object_id in state.labels.items():
        if (thing := state.objects.get(object_id)) and thing.zone in ("battlefield", "stack"):
            result[label] = fingerprint(played, object_id, index)
        elif thing:
            result[label] = f"in {zone_words(thing.zone)}"
    for it in state.players:
        poison = f", with {counted(it.poison, 'poison counter')}" * bool(it.poison)
        result[player_name(it.name)] = f"at {it.life} life{poison}"
    return result


def _marks(own: Fingerprint, varying: set[str]) -> Iterator[str]:
    """What events have left on it, as far as the orders differ in that."""
    if "tapped" in varying and own.tapped:
        yield "tapped"
    if "counters" in varying and own.counters:
        yield f"with {listed(counted(count, f'{kind} counter') for kind, count in own.counters)}"
    if "damage" in varying and own.damage:
        yield f"with {own.damage} damage"
    if "triggers" in varying and own.triggers:
        yield "having triggered" + f" {counted(own.triggers, 'time')}" * (own.triggers > 1)


def _report(
    played: Run,
    index: int | None,
    found: list[tuple[_Result, _Order, Run, int]],
    moved: list[int],
    is_shifted: bool,
    complete: bool,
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
        steps = tuple(
            _step_name(played, at) for at in order if at in moved or (is_shifted and played.results[at].step.value)
        )
        board = other.board if place else replace(played.board, steps=played.board.steps[: len(order)], expects={})
        orderings.append(Ordering(board, steps, count, results))
    tried = sum(count for *_, count in found)
    who = names.group([view.state.labels[label] for label in differing if label in view.state.labels])
    what = list(dict.fromkeys(_step_name(played, at) for at in moved))
    which = listed(what) if len(what) <= _MOST_NAMED else "these effects"
    is_contest = len(moved) > 1 or (is_shifted and len(played.through(index)) > 1)
    summary = _summary(len(found), tried, complete, who, which) if is_contest else _NO_CONTEST
    return OrderReport(len(found) > 1, summary, tuple(orderings), tried, complete)


def _outcome(view: View, label: str, own: _Result, results: list[Fingerprint | str | None]) -> str:
    mine, thing = own.get(label), labelled(view.state, label)
    if isinstance(mine, str):
        return mine
    if mine is None or thing is None:
        return "not on the battlefield"
    values, present = view.of(thing.id), [it for it in results if isinstance(it, Fingerprint)]
    varying = {field for field in Fingerprint._fields if len({getattr(it, field) for it in present}) > 1}
    text = describe(values) + f" named {values.name}" * bool("name" in varying and values.name)
    text += f" with {ability_phrase(ability_texts(values)) or 'no abilities'}" * ("abilities" in varying)
    text += "".join(f", {it}" for it in _marks(mine, varying))
    return text + f", controlled by {player_name(values.controller)}" * ("controller" in varying)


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


def _summary(results: int, tried: int, complete: bool, who: str, which: str) -> str:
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
    orders = "both orders" if tried == 2 else f"all {tried} orders tried"
    return sentence(f"Order doesn't matter for {which}: {orders} give this result")
