"""Reads a paragraph of static text into parts."""

from contextlib import suppress
from typing import cast

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import BATTLEFIELD, AsItEnters, Replacement, Sentence, Static, Unread
from rulings.oracle.ast.amounts import And, Did, Is, Or, ThatMuch
from rulings.oracle.ast.base import (
    ALL_ZONES,
    OFF_BATTLEFIELD,
    Change,
    Condition,
    Every,
    Instruction,
    Objects,
    Part,
    Zone,
)
from rulings.oracle.ast.changes import AddColors, AddTypes, Duration, SetColors, SetSize, SetTypes
from rulings.oracle.ast.interventions import AsItAttacks
from rulings.oracle.ast.selectors import AFFECTED, Among, AnyOf, Bound, Each, Non, Satisfies, This, Those
from rulings.oracle.grammar.rules import RIDER, SENTENCE, STATIC, STATIC_RIDER, Parts
from rulings.oracle.parser import Span
from rulings.oracle.pending import DoneThisWay, Inert, Mention, NewTarget, Pronoun, is_finished
from rulings.oracle.references import Discourse, UnresolvedError
from rulings.oracle.referents import holder_of
from rulings.oracle.scripts import Setting, read_script
from rulings.oracle.trees import contains, find, rewrite, substitute
from rulings.oracle.verdicts import judge
from rulings.oracle.words import subtype_kind

_ITSELF = (This(), Bound("event"))


def read_static(spans: list[Span], in_spell: bool) -> tuple[Parts, tuple[Sentence, ...]]:
    parts: list[Part] = []
    sentences: list[Sentence] = []
    discourse = Discourse(is_static=True)
    while len(sentences) < len(spans):
        new, verdicts = _read_next(spans[len(sentences) :], discourse, in_spell)
        parts += new
        sentences += verdicts
    return _merged([part for part in parts if not isinstance(part, Inert)]), tuple(sentences)


def _read_next(spans: list[Span], discourse: Discourse, in_spell: bool) -> tuple[Parts, list[Sentence]]:
    """The first sentence, and those after it that only add to it."""
    parts = spans[0].read(STATIC)
    if spans[0].words[0] == "if" and contains(parts, Did):  # whatever was done was in a sentence that stands apart
        parts = None
    if parts and len(parts) == 1 and isinstance(parts[0], (AsItEnters, AsItAttacks, Replacement)):
        return _with_script(parts[0], spans, discourse)
    used = 1
    while parts and used < len(spans) and (rider := spans[used].read(STATIC_RIDER)):
        amended = cast(Parts | None, rider.amend(parts, *rider.arguments))
        if amended is None:
            break
        parts, used = amended, used + 1
    try:
        discourse.note(Mention(This(), -1), salient=False)  # "it" needs no other mention to mean the source
        discourse.note(parts)
        finished = parts and tuple(_resolved(part, discourse, spans[0], in_spell) for part in parts)
    except UnresolvedError:
        finished = None
    if not finished or not is_finished(finished):
        discourse.hide(spans[0].end)
        text = spans[0].sentence_text
        return (Unread(text, _guess_zones(spans[0], in_spell)),), [Sentence(text, "unmodelled")]
    return finished, [judge(span.sentence_text, finished) for span in spans[:used]]


def _with_script(
    part: AsItEnters | AsItAttacks | Replacement, spans: list[Span], discourse: Discourse
) -> tuple[Parts, list[Sentence]]:
    """A replacement effect, whose instructions may run on through later sentences."""
    used = 1
    while used < len(spans) and _continues_script(spans[used]):
        used += 1
    shell = replace(part, instructions=())
    discourse.note(shell)
    own = tuple(Mention(This(), at, each.kinds) for at, each in discourse.referents.items() if each.source == This())
    setting = Setting(earlier=(own, _about_the_event(shell)), entering=isinstance(part, AsItEnters))
    reading = read_script(spans[:used], setting, first=part.instructions)
    skipped = isinstance(part, Replacement) and contains(reading.script, do.NotPlayedOut, do.UnreadInstruction)
    with suppress(UnresolvedError):
        finished = replace(discourse.resolve(shell), instructions=reading.script.instructions)
        if not (reading.script.targets or skipped):
            return (_entering(finished) if isinstance(finished, AsItEnters) else finished,), list(reading.sentences)
    return (Unread(reading.script.text),), [Sentence(span.sentence_text, "unmodelled") for span in spans[:used]]


def _about_the_event(part: Part) -> Part:
    """In "as a creature enters, it ...", "it" is the one that is entering, and not every creature."""
    if isinstance(part, AsItEnters) and isinstance(part.subject, Mention) and isinstance(part.subject.objects, Each):
        return replace(part, subject=replace(part.subject, objects=Bound("event")))
    return part


def _continues_script(span: Span) -> bool:
    parts, instructions, rider = span.read(STATIC), span.read(SENTENCE), span.read(RIDER)
    if parts:
        goes_on = span.words[0] in ("if", "it") or "becomes" in span.words
        looks_back = contains(parts, ThatMuch, DoneThisWay) or (goes_on and contains(parts, Pronoun, Did))
        return instructions is not None and looks_back
    return instructions is not None or rider is not None or span.words[0] in ("if", "then", "otherwise", "when")


def _entering(part: AsItEnters) -> AsItEnters:
    """What is entering isn't on the battlefield yet. A size that it takes as it enters is copiable (707.2)."""
    if part.subject != This():
        return part

    def as_entering(each: Instruction) -> Instruction:
        if not isinstance(each, (do.Apply, do.BecomeCopy, do.PutCounters, do.SetStatus)) or each.objects not in _ITSELF:
            return each
        if isinstance(each, do.Apply) and each.duration == Duration() and "transforms" not in part.events:
            return replace(each, objects=Bound("event"), copiable=contains(each.changes, SetSize))
        return replace(each, objects=Bound("event"))

    return rewrite(part, Instruction, as_entering)


def _resolved(part: Part, discourse: Discourse, span: Span, in_spell: bool) -> Part:
    if contains(part, NewTarget):
        raise UnresolvedError
    for name in ("instructions", "cost"):
        if instructions := getattr(part, name, None):
            reading = read_script([span], Setting(earlier=part, entering=True), first=instructions)
            if reading.sentences[0].verdict == "unmodelled":
                raise UnresolvedError
            part = replace(part, **{name: reading.script.instructions})
    subject = getattr(part, "objects", None)
    if not isinstance(subject, (Mention, Pronoun)):
        return discourse.resolve(part)
    referent = (
        discourse.referents[subject.at]
        if isinstance(subject, Mention)
        else discourse.antecedent(subject, wanted="" if subject.kind else "named")
    )
    if referent.source is None:
        raise UnresolvedError
    objects = discourse.resolve(referent.source)
    if holder := holder_of(referent.source, AFFECTED):  # "lands each player controls ... as long as that player"
        discourse.players[subject.at] = holder
    with discourse.acting_on(referent, AFFECTED):
        part = discourse.resolve(replace(part, objects=objects))
    part = _condition_on_each(part, objects, referent.is_group)
    return _placed(part, in_spell or "spell" in referent.kinds) if isinstance(part, Static) else part


def _condition_on_each(part: Part, objects: Objects, is_group: bool) -> Part:
    """ "Each creature has flying as long as it's untapped" picks out creatures; it doesn't switch the effect."""
    condition = getattr(part, "condition", None)
    if AFFECTED not in find(condition, Bound):
        return part
    if not is_group:
        return replace(part, condition=substitute(condition, AFFECTED, objects))
    test = Satisfies(substitute(cast(Condition, condition), AFFECTED, Bound("candidate")))
    return replace(part, objects=Those(objects, test), condition=None)


def _placed(part: Static, is_spell: bool) -> Static:
    if part.objects == This() and part.condition is None and all(map(_defines, part.changes)):
        return replace(part, zones=ALL_ZONES, defining=True)
    if is_spell and part.objects == This():
        return replace(part, zones=OFF_BATTLEFIELD)  # 113.6e
    return replace(part, zones=stated_zones(part.condition) or BATTLEFIELD)


def _defines(change: Change) -> bool:
    """604.3a: colours, subtypes, power or toughness."""
    if isinstance(change, (AddTypes, SetTypes)):
        return all(isinstance(word, Every) or (isinstance(word, str) and subtype_kind(word)) for word in change.words)
    if isinstance(change, (SetColors, AddColors)):
        return all(isinstance(color, (str, Every)) for color in change.colors)
    return isinstance(change, SetSize)


def stated_zones(condition: Condition | None) -> tuple[Zone, ...]:
    """The zones in which a condition says that the source is (113.6b-c)."""
    match condition:
        case Is(objects=This(), test=Among(objects=Each(zones=zones))):
            return zones
        case Is(objects=This(), test=Non(test=Among(objects=Each(zones=zones)))):
            return tuple(zone for zone in ALL_ZONES if zone not in zones)
        case Is(objects=This(), test=AnyOf(tests=tests)):
            return tuple(zone for test in tests for zone in stated_zones(Is(This(), test)))
        case And(conditions=conditions) | Or(conditions=conditions):
            return tuple(zone for each in conditions for zone in stated_zones(each))
    return ()


def _guess_zones(span: Span, in_spell: bool) -> tuple[Zone, ...]:
    """Where unread text might work, and so must be flagged."""
    text = span.text.lower()
    if "this card" in text or "power and toughness are" in text or "'s power is" in text or "anywhere" in text:
        return ALL_ZONES
    return ("stack",) if in_spell or "this spell" in text else BATTLEFIELD


def _merged(parts: list[Part]) -> Parts:
    """Consecutive sentences about the same objects make one effect (613.6)."""
    merged: list[Part] = []
    for part in parts:
        last = merged[-1] if merged else None
        if (
            isinstance(last, Static)
            and isinstance(part, Static)
            and replace(last, changes=()) == replace(part, changes=())
        ):
            merged[-1] = replace(last, changes=last.changes + part.changes)
        else:
            merged.append(part)
    return tuple(merged)
