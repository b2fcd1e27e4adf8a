"""Triggered abilities (603): an event, perhaps an intervening "if", and an effect."""

from typing import cast

from msgspec.structs import replace

from rulings.oracle.activated import working_zones
from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import BATTLEFIELD, Sentence, Triggered
from rulings.oracle.ast.amounts import Compare, Is, ThatMuch, ThisTurn, Untracked
from rulings.oracle.ast.base import ALL_ZONES, MEASURED_EVENTS, Condition, Event, Objects, Zone
from rulings.oracle.ast.selectors import Bound, Each, HasStatus, Status, This
from rulings.oracle.bodies import Reading, read_body, with_opening
from rulings.oracle.grammar.rules import CONDITION, SENTENCE, TRIGGERS, all_of
from rulings.oracle.grammar.triggers import LIMIT, Triggers
from rulings.oracle.grammar.unplayed_events import taken_for_granted
from rulings.oracle.parser import Span
from rulings.oracle.pending import Heard, Mention
from rulings.oracle.references import UnresolvedError
from rulings.oracle.scripts import Setting
from rulings.oracle.statics import read_static, stated_zones
from rulings.oracle.trees import contains, find, substitute

_Read = do.Trigger | do.OpaqueTrigger | Heard
_PARTS_IN_COMBAT: dict[Event, tuple[Status, Status]] = {
    "attacks": ("attacking", "blocking"), "blocks": ("blocking", "attacking"),
    "becomes blocked": ("attacking", "blocking"),
}  # fmt: skip
_STATIVE = frozenset({"has", "have", "control", "controls", "there"})


def read_triggered(span: Span, first: Span) -> Reading:
    commas = first.find(",")
    if not commas:
        return read_static(span.sentences(), in_spell=False)
    comma, triggers = _event(first, commas)
    start, condition = comma + 1, None
    if first.cut(start).words[:1] == ["if"]:
        read = [(at, first.cut(start + 1, at).read(CONDITION)) for at in commas if at > start]
        at, condition = next(((at, each) for at, each in reversed(read) if each), (comma, None))
        start = at + 1
        if condition is None:  # whether it triggers at all can't be told
            triggers = (taken_for_granted(first.cut(first.start, comma)),)
    setting = Setting(triggers=tuple(map(_in_their_parts, triggers)), earlier=condition)
    try:
        events = cast(Triggers, Setting(earlier=triggers).discourse().resolve(triggers))
        events = tuple(map(_about_its_subject, events))
        checked = setting.discourse().resolve(condition)
    except UnresolvedError:
        heard = taken_for_granted(first.cut(first.start, comma))
        setting, start, events, checked = Setting(triggers=(heard,)), comma + 1, (heard.trigger,), None
    last, limiting = span.sentences()[-1], list[Sentence]()
    if contains(events, do.Trigger) and (limit := last.read(LIMIT)):
        events = tuple(replace(each, limit=limit) if isinstance(each, do.Trigger) else each for each in events)
        span, limiting = span.cut(span.start, last.start), [Sentence(last.sentence_text, "applied")]
    reading = read_body(span.cut(start), setting)
    stated = [each.only_if for each in events if isinstance(each, do.Trigger)]
    zones = (
        stated_zones(checked)
        or stated_zones(stated[0] if stated else None)
        or _trigger_zones(events, span, first.cut(first.start, comma))
    )
    script = _counting_the_condition(reading.script, checked, events)
    return (Triggered(events, script, checked, zones),), (*with_opening(span, reading), *limiting)


def _about_its_subject(trigger: do.Trigger | do.OpaqueTrigger) -> do.Trigger | do.OpaqueTrigger:
    """In "an Aura becomes attached to a creature with less mana value than that Aura", only the one is meant."""
    if isinstance(trigger, do.Trigger) and isinstance(trigger.subject, Each) and isinstance(trigger.other, Each):
        test = substitute(trigger.other.test, trigger.subject, Bound("event"))
        return replace(trigger, other=replace(trigger.other, test=test))
    return trigger


def _in_their_parts(trigger: _Read) -> _Read:
    """Lets the effect call an event's parties "the attacking creature" and "the blocking creature"."""
    if not isinstance(trigger, do.Trigger) or trigger.event not in _PARTS_IN_COMBAT:
        return trigger

    def described(party: Objects | None, status: Status) -> Objects | None:
        if isinstance(party, Mention) and isinstance(party.objects, Each):
            return replace(party, objects=replace(party.objects, test=all_of(party.objects.test, HasStatus(status))))
        return party

    own, others = _PARTS_IN_COMBAT[trigger.event]
    return replace(trigger, subject=described(trigger.subject, own), other=described(trigger.other, others))


def _counting_the_condition(script: do.Script, condition: Condition | None, events: Triggers) -> do.Script:
    """In "if you control five or more Deserts, create that many", the condition's number is meant."""
    counts = [each.left for each in find(condition, Compare)]
    measured = any(
        (each.once or each.event in MEASURED_EVENTS) if isinstance(each, do.Trigger) else each.amount for each in events
    )
    if len(counts) != 1 or measured or not contains(script.instructions[:1], ThatMuch):
        return script
    count = substitute(counts[0], Bound("candidate"), condition.objects) if isinstance(condition, Is) else counts[0]
    return substitute(script, ThatMuch(), count)


def _event(first: Span, commas: list[int]) -> tuple[int, tuple[_Read, ...]]:
    """The comma that ends the trigger event, and the event."""
    for comma in reversed(commas):
        if triggers := first.cut(first.start, comma).read(TRIGGERS):
            return comma, triggers
    if state := _state(first.cut(first.start + 1, commas[0])):
        return commas[0], (do.Trigger("state", only_if=state),)
    ends = [at for at in commas if not _in_list(first, at)] or commas
    return ends[0], (taken_for_granted(first.cut(first.start, ends[0])),)


def _state(span: Span) -> Condition | None:
    """603.8: "when you control no Islands"."""
    condition = span.read(CONDITION) if span.parser.tokens[span.start - 1].word != "at" else None
    stative = not _STATIVE.isdisjoint(span.words[:8]) or contains(condition, Compare)
    return condition if stative and not contains(condition, ThisTurn, Untracked) else None


def _in_list(span: Span, comma: int) -> bool:
    after = span.cut(comma + 1).words
    return after[:1] in (["or"], ["and"], ["and/or"]) or (
        after[1:3] in ([",", "or"], [",", "and"], [",", "and/or"]) and not span.cut(comma + 1).read(SENTENCE)
    )


def _trigger_zones(triggers: tuple[object, ...], span: Span, event: Span) -> tuple[Zone, ...]:
    """113.6k."""
    own = {each.event for each in triggers if isinstance(each, do.Trigger) and each.subject == This()}
    if "haunts" in event.words and contains(triggers, do.Trigger):
        return (*BATTLEFIELD, "exile") if own else ("exile",)  # 702.55c
    if own == {"plotted"}:
        return ("exile",)
    if own & {"cast", "cycled", "discarded", "made to discard", "put into graveyard"}:
        return ("stack",) if own == {"cast"} else ALL_ZONES
    return BATTLEFIELD if own or "enchanted" in event.words else working_zones(span, event)
