"""How a permanent that stood by altered a step: found by taking the step again without it."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from rulings.allowance import TooSlowError, check_allowance
from rulings.boards.running import Run, take_guarded
from rulings.game.inspect import labelled
from rulings.game.play import Outcome
from rulings.layers.evaluate import evaluate
from rulings.oracle.ast.abilities import AsItEnters, Multiplier, Restriction
from rulings.oracle.ast.base import Part
from rulings.oracle.ast.interventions import ExtraTrigger
from rulings.oracle.ast.selectors import This
from rulings.state.characteristics import Characteristics
from rulings.state.objects import GameObject
from rulings.teaching.english import counted, listed, number_word, possessive, quote, sentence
from rulings.teaching.names import Names
from rulings.teaching.results import News, Remark, news

_MOST_SUSPECTS = 4
_FORBIDDEN = ("trigger on entering", "trigger on dying", "have counters")


def interfering(values: Characteristics) -> list[tuple[str, str]]:
    """The text of each ability that alters how others enter or trigger, with its rule."""
    found = ((held.ability.text, _rule(part)) for held in values.abilities for part in held.ability.parts)
    return [(text, rule) for text, rule in found if rule]


def interference(run: Run, at: int) -> Iterator[News]:
    before, result = run.before(at), run.results[at]
    if result.outcome is None or result.refused:
        return
    suspects = [it for it in before.in_zone("battlefield") if interfering(before.of(it))]
    for suspect in suspects[:_MOST_SUSPECTS]:
        thing, name = before.object(suspect), Names(before).phrase(suspect)
        absent = replace(before.state, objects={**before.state.objects, suspect: replace(thing, phased_out=True)})
        try:
            without = take_guarded(evaluate(absent), result.step, run.cards).outcome
        except TooSlowError:
            check_allowance()  # The caller's own time may be what ran out.
            return
        if without is None or without.refused:
            continue
        texts, rules = (dict.fromkeys(it) for it in zip(*interfering(before.of(suspect)), strict=True))
        why = Remark(sentence(f"{name} says {listed(map(quote, texts))}"), tuple(rules))
        for each, who, rest in _differences(result.outcome, without, run, at):
            if result.view.object(each).label != thing.label:
                yield news((each,), who, rest, why, leads=True)


def _rule(part: Part) -> str | None:
    match part:
        case ExtraTrigger():
            return "603.2d"
        case Multiplier(what="counters"):
            return "614.1a"
        case AsItEnters() if part.subject != This():
            return "614.12"
        case Restriction() if part.cant in _FORBIDDEN and part.objects != This():
            return "101.2"
    return None


def _differences(real: Outcome, without: Outcome, run: Run, at: int) -> Iterator[tuple[int, str, str]]:
    names, before = Names(real.view), run.before(at)
    for each in (it for it in real.view.in_zone("battlefield") if not before.knows(it)):
        thing = real.view.object(each)
        if (other := labelled(without.state, thing.label)) and (ways := list(_ways_of_entering(thing, other))):
            yield each, names.phrase(each), f"enters {listed(ways)}"
    now, otherwise = Counter(real.triggered), Counter(without.triggered)
    for label in now | otherwise:
        if now[label] != otherwise[label] and real.view.knows(source := real.state.labels.get(label, 0)):
            who = names.phrase(source)
            if now[label] > 1:
                usual = number_word(otherwise[label]) if otherwise[label] else "none"
                yield source, who, f"has {number_word(now[label])} triggers instead of {usual}"
            else:
                yield source, possessive(who, "ability"), "triggers" if now[label] else "doesn't trigger"


def _ways_of_entering(thing: GameObject, other: GameObject) -> Iterator[str]:
    if thing.tapped != other.tapped:
        yield "tapped" if thing.tapped else "untapped"
    has, would = (Counter({it.kind: it.count for it in each.counters}) for each in (thing, other))
    for kind in has | would:
        if has[kind] != would[kind]:
            instead = f" instead of {number_word(would[kind])}" * bool(would[kind])
            yield f"with {counted(has[kind], f'{kind} counter')}{instead}"
