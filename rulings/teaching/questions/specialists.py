"""The roles of cards that copy, trigger, turn over or merge."""

from collections.abc import Iterator, Sequence

from rulings.cards import Card
from rulings.layers.kinds import KINDS
from rulings.oracle.ast import abilities as a
from rulings.oracle.ast import instructions as i
from rulings.oracle.ast import selectors as s
from rulings.oracle.ast.amounts import ManaSpent
from rulings.oracle.ast.changes import CopyException
from rulings.oracle.trees import walk
from rulings.state.characteristics import Characteristics

_CREATURE = s.HasType("Creature")
_HARMLESS = (i.PlayerAction, i.NoVisibleEffect, i.CreateTokens, i.PutCounters)


def special_roles(card: Card, sides: Sequence[Characteristics]) -> Iterator[str]:
    front = sides[0]
    if any(side.has(keyword) for side in sides for keyword in ("hexproof", "shroud", "ward", "protection", "daybound")):
        return
    if len(sides) > 1:
        replaces = any(any(side.parts(a.AsItEnters)) for side in sides)
        if not replaces and all(side.is_a("Creature") and side.toughness for side in sides):
            yield "flip card" if card.layout == "flip" else "double-faced"
        return
    yield from _copying_roles(front)
    if front.is_a("Creature") and front.toughness and not any(front.parts(a.AsItEnters)):
        yield from _creature_roles(front)
    entering = walk(tuple(part for _, part in front.parts(a.AsItEnters)))
    if front.toughness and any(isinstance(node, ManaSpent) and node.measure == "colors" for node in entering):
        yield "counts colors spent"


def _creature_roles(values: Characteristics) -> Iterator[str]:
    if any(values.parts(a.Static)):
        return
    triggered = [part for _, part in values.parts(a.Triggered)]
    triggers = [trigger for part in triggered for trigger in part.triggers if isinstance(trigger, i.Trigger)]
    morphs = [held.ability for held in values.abilities if held.ability.keyword == "morph"]
    ways = {part.way for _, part in values.parts(a.CastingWay)}
    if morphs and morphs[0].argument.startswith("{") and "X" not in morphs[0].argument:
        yield from ("morph", *["quiet"] * (not triggers))
    elif "prototype" in ways and not triggers:
        yield "prototype"
    elif "mutate" in ways and all(_resolves_alone(part.script) for part in triggered):
        yield from ("mutate", *["notices mutating"] * any(trigger.event == "mutates" for trigger in triggers))
    elif len(triggered) == len(triggers) == 1 and not (triggered[0].intervening_if or triggers[0].only_if):
        trigger = triggers[0]
        if trigger.event == "enters" and trigger.subject == s.This():
            yield "arrival"
        elif trigger.event == "cast" and isinstance(trigger.subject, s.Each):
            words = [node.word for node in walk(trigger.subject) if isinstance(node, s.HasType)]
            if "Instant" in words or s.Non(_CREATURE) in walk(trigger.subject):
                yield "watches spells"


def _resolves_alone(script: i.Script) -> bool:
    return not script.targets and all(isinstance(it, _HARMLESS) for it in script.instructions)


def _copying_roles(values: Characteristics) -> Iterator[str]:
    for held in values.abilities:
        for part in held.ability.parts:
            targets = part.script.targets if isinstance(part, a.SpellText | a.Triggered) else ()
            for node in walk(part):
                role, reach = _copying_role(values, part, node, targets)
                if role and isinstance(node, i.BecomeCopy | i.CreateCopies | i.CopySpell | a.StaticCopy):
                    yield from (role, *_exception_roles(node.exceptions))
                    yield from ["yours"] * (s.ControlledBy(s.You()) in walk(reach))


def _copying_role(
    values: Characteristics, part: object, node: object, targets: tuple[i.TargetSpec, ...]
) -> tuple[str, object]:
    """The role, or "", and what it can copy."""
    target = targets[0].objects if len(targets) == 1 and targets[0].count == 1 else None
    is_spell = isinstance(part, a.SpellText)
    match node:
        case i.BecomeCopy(original=s.Pick(among=s.Each(zones=("battlefield",)) as among)) if _CREATURE in walk(among):
            if isinstance(part, a.AsItEnters) and values.is_a("Creature") and node.duration.until == "forever":
                return "copier", among
            return ("overwriter" if is_spell and node.objects == s.Target(0) else ""), among
        case a.StaticCopy(objects=s.Host()):
            return "overwriter", None
        case i.CreateCopies(originals=s.Target(), count=1) if is_spell and _CREATURE in walk(target):
            return "token copier", target
        case i.CopySpell(originals=s.Target(), count=1) if is_spell and target:
            return ("creature spell copier" if _CREATURE in walk(target) else "spell copier"), target
    return "", None


def _exception_roles(exceptions: Sequence[CopyException]) -> Iterator[str]:
    yield "excepting" if exceptions else "exact"
    for exception in exceptions:
        yield from (f"excepts:{KINDS.get(type(change))}" for change in exception.changes)
        yield from ["excepts:color"] * ("colors" in exception.keeps)
        yield from ["excepts:counters"] * bool(exception.counters)
