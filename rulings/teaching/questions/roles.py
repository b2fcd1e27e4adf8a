"""The parts that a card can play in a generated board, found from what its text means.

A role is a word, or a prefix and a word:

    via:      how its effect arrives: static, own, aura, equipment, spell, sweep, self or ability
    does:     a kind of change, or grant, remove, silence, animate, define, replace land types, replace colors
    only:     its one kind of change
    gives:    a type, a colour's letter or a keyword that it adds; takes: a keyword that it removes
    needs:    a word that what it affects must have; shuns: one that it mustn't; counts: one that a number looks for
    is:, has: its own types and colours, and its own keywords
    open      it affects any creature; yours: only its controller's
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulings.cards import Card
from rulings.layers.kinds import KINDS
from rulings.layers.printed import faces_of
from rulings.oracle.ast import abilities as a
from rulings.oracle.ast import amounts, changes
from rulings.oracle.ast import instructions as i
from rulings.oracle.ast import selectors as s
from rulings.oracle.ast.base import Change, Chosen, Every, Objects, Test
from rulings.oracle.trees import walk
from rulings.oracle.words import BASIC_LAND_TYPES
from rulings.state.characteristics import Characteristics
from rulings.teaching.questions.specialists import special_roles
from rulings.teaching.words import type_words

_LAYOUTS = ("normal", "flip", "transform", "mutate", "prototype")
_LONGEST_SPECIAL_TEXT, _LONGEST_TEXT, _LONGEST_TRIGGER = 340, 240, 100
_REMINDER = re.compile(r"\([^)]*\)")
_SPECIAL = re.compile(r"(?m)(?:as|is|becomes|that's) a copy of|^Copy target|^Morph \{|^Mutate|^(?:Prototype|Converge)")
_TRIGGER = re.compile(r"\bWhen|At the ")
_ASKED = re.compile(r"(?m)^When [\w ]+ enters, (?:draw|you gain|create)|^Whenever you cast an? (?:instant|noncr)")
_ONE_SHOT = re.compile(r"(?i)\b(?:deals|destroy|exile|return|search|sacrifice|create|discard|reveal|put|would)\b")
_LASTS = re.compile(r"\b(?:gets?|is|are|has|have|gains?|loses?|becomes?|control|Switch|Change|Add)\b")
_NOT_EXACT = (
    a.Unread, i.UnreadInstruction, amounts.Untracked, amounts.UntrackedNumber, amounts.X, a.AdditionalCost,
    a.Replacement, a.Multiplier,
)  # fmt: skip
_SIMPLE_PARTS = (a.Static, a.SpellText, a.Enchant, a.Activated, a.CastingWay, a.AsItEnters)
_SIDE_EFFECTS = (i.NoVisibleEffect, i.Choose, i.SetStatus, i.PlayerAction)
_PLAIN_KEYWORDS = (
    "flying", "reach", "trample", "vigilance", "haste", "first strike", "deathtouch", "lifelink", "menace", "defender",
)  # fmt: skip


class Lever(NamedTuple):
    """The one continuous effect that a card is played for."""

    via: str
    changes: tuple[Change, ...]
    reach: Objects | None  # what it can affect, target or enchant
    ability: str = ""  # the text of the ability to activate
    condition: object = None


def could_have_roles(card: Card) -> bool:
    """A glance at its words, which spares reading most of a catalog. A question shouldn't be a feat of reading."""
    texts = [_REMINDER.sub("", face.oracle_text).strip() for face in card.faces]
    text = "\n".join(texts)
    if card.novelty or card.layout not in _LAYOUTS or any(face.text_missing for face in card.faces):
        return False
    if " only " in text or "{X}" in card.faces[0].mana_cost:  # Timing isn't played out, and X would need choosing.
        return False
    if card.layout != "normal" or _SPECIAL.search(text):
        return max(map(len, texts)) <= _LONGEST_SPECIAL_TEXT
    if _TRIGGER.search(text):
        return "Creature" in card.faces[0].type_line and len(text) <= _LONGEST_TRIGGER and bool(_ASKED.search(text))
    return len(text) <= _LONGEST_TEXT and not _ONE_SHOT.search(text) and ("." not in text or bool(_LASTS.search(text)))


def roles_of(card: Card) -> frozenset[str]:
    """Empty unless the engine applies all of the card's text."""
    if not could_have_roles(card):
        return frozenset()
    sides = [side for face in faces_of(card) for side in (face.normal, face.flipped) if side]
    parts = tuple(part for side in sides for held in side.abilities for part in held.ability.parts)
    if any(isinstance(node, _NOT_EXACT) for node in walk(parts)) or not (sides[0].mana_cost or sides[0].is_a("Land")):
        return frozenset()
    front = sides[0]
    roles = set(special_roles(card, sides))
    if len(sides) == 1:
        roles.update(_body_roles(front))
        if lever := lever_of(card):
            roles.update(_lever_roles(lever, front))
    if roles:
        roles.update(f"is:{word}" for word in (*type_words(front), *front.colors))
        roles.update(f"has:{held.ability.keyword}" for held in front.abilities if held.ability.keyword)
        roles.update(["uneven"] * (front.power != front.toughness), ["sturdy"] * ((front.toughness or 0) > 2))
    return frozenset(roles)


def lever_of(card: Card) -> Lever | None:
    values = faces_of(card)[0].normal
    held_parts = [(held.ability, part) for held in values.abilities for part in held.ability.parts]
    if not all(isinstance(part, _SIMPLE_PARTS) for _, part in held_parts):
        return None
    entering = tuple(part.instructions for _, part in held_parts if isinstance(part, a.AsItEnters))
    if not all(isinstance(it, i.Choose | i.SetStatus) for instructions in entering for it in instructions):
        return None
    if any(values.has(keyword) for keyword in ("hexproof", "shroud", "ward", "split second", "morph")):
        return None
    statics = [part for _, part in held_parts if isinstance(part, a.Static)]
    if statics:
        return _static_lever(values, statics)
    scripts = [(ability, part) for ability, part in held_parts if isinstance(part, a.SpellText | a.Activated)]
    if any(isinstance(part, a.SpellText) and not _is_simple(part.script) for _, part in scripts):
        return None
    if values.is_a("Creature"):  # With {T} in the cost, a reader would wonder about summoning sickness.
        scripts = [(ability, part) for ability, part in scripts if "{T}" not in ability.text]
    levers = [lever for ability, part in scripts if (lever := _script_lever(ability, part))]
    return levers[0] if len(levers) == 1 else None


def _static_lever(values: Characteristics, statics: list[a.Static]) -> Lever | None:
    first = statics[0]
    alike = [static for static in statics if static.objects == first.objects]
    made = tuple(change for static in alike for change in static.changes)
    if "battlefield" not in first.zones or values.is_a("Instant") or values.is_a("Sorcery"):
        return None
    if first.objects == s.This():
        return Lever("own", made, None, condition=first.condition)
    if first.objects != s.Host():
        return Lever("static", made, _on_battlefield(first.objects), condition=first.condition)
    if values.is_a("Equipment"):
        return Lever("equipment", made, s.Each(s.HasType("Creature")), condition=first.condition)
    enchant = next((part for _, part in values.parts(a.Enchant)), None)
    return Lever("aura", made, enchant.target.objects, condition=first.condition) if enchant else None


def _script_lever(ability: a.Ability, part: a.SpellText | a.Activated) -> Lever | None:
    script = part.script
    applied = [it for it in script.instructions if isinstance(it, i.Apply)]
    if not applied or not _is_simple(script) or any(it.duration.until == "while" for it in applied):
        return None
    made, objects = tuple(change for it in applied for change in it.changes), applied[0].objects
    target = script.targets[0].objects if script.targets and objects == s.Target(0) else None
    if isinstance(part, a.SpellText):
        if target:
            return Lever("spell", made, target)
        return Lever("sweep", made, objects) if isinstance(objects, s.Each) and not script.targets else None
    if part.loyalty or ability.keyword or not all(isinstance(it, i.PayMana | i.SetStatus) for it in part.cost):
        return None
    if target:
        return Lever("ability", made, target, ability.text)
    return Lever("self", made, None, ability.text) if objects == s.This() and not script.targets else None


def _is_simple(script: i.Script) -> bool:
    one_target = len(script.targets) <= 1 and all(spec.count == 1 for spec in script.targets)
    return one_target and all(isinstance(it, (i.Apply, *_SIDE_EFFECTS)) for it in script.instructions)


def _on_battlefield(objects: Objects | None) -> s.Each | None:
    groups = objects.groups if isinstance(objects, s.Together) else (objects,)
    return next((it for it in groups if isinstance(it, s.Each) and "battlefield" in it.zones), None)


def _body_roles(values: Characteristics) -> Iterator[str]:
    """Something for effects to act on, which does nothing itself."""
    abilities = [held.ability for held in values.abilities if held.origin == "text"]
    if values.is_a("Creature"):
        if values.toughness and not values.is_a("Land") and all(it.keyword in _PLAIN_KEYWORDS for it in abilities):
            yield from ("body", "talented" if abilities else "vanilla")
    elif values.is_a("Land") or (values.types == ("Artifact",) and not values.subtypes and values.mana_value):
        tapping = all(any(isinstance(node, i.AddMana) for node in walk(it.parts)) for it in abilities)
        parts = [part for it in abilities for part in it.parts]
        if tapping and len(parts) < 2 and all(isinstance(part, a.Activated) for part in parts):
            yield "land" if values.is_a("Land") else "trinket"


def _lever_roles(lever: Lever, values: Characteristics) -> Iterator[str]:
    kinds = {KINDS.get(type(change)) for change in lever.changes}
    if None in kinds or any(isinstance(it, changes.TakeText | changes.BorrowAbilities) for it in lever.changes):
        return
    yield from ("effect", f"via:{lever.via}", *(f"does:{kind}" for kind in kinds))
    yield f"only:{kinds.pop()}" if len(kinds) == 1 else "many layers"
    for change in lever.changes:
        yield from _change_roles(change)
    if any(static.defining for _, static in values.parts(a.Static)):
        yield "does:define"
    numbers = (lever.condition, *(it for it in lever.changes if isinstance(it, changes.SetSize | changes.ModifySize)))
    for node in walk(numbers):
        if isinstance(node, s.HasType) and isinstance(node.word, str):
            yield f"counts:{node.word}"
        elif isinstance(node, s.Each) and node.zones != ("battlefield",):
            yield "counts:elsewhere"
    is_constant = not lever.condition and not any(isinstance(node, Objects) for node in walk(numbers))
    yield "constant" if is_constant else "variable"
    if any(isinstance(node, s.Each) and "stack" in node.zones for node in walk(lever.reach)):
        yield "reaches spells"
    if each := _on_battlefield(lever.reach):
        reach = set(_reach_roles(each.test))
        yield from reach
        if is_constant and reach <= {"needs:Creature", "yours"}:
            yield "open"
    elif lever.via not in ("own", "self"):
        yield "fussy"


def _change_roles(change: Change) -> Iterator[str]:
    match change:
        case changes.AddTypes(words=words) | changes.SetTypes(words=words):
            yield from (f"gives:{word}" for word in words if isinstance(word, str))
            yield from (f"chooses:{word.kind}" for word in words if isinstance(word, Chosen))
            yield from ("gives:everything" for word in words if isinstance(word, Every))
            yield from ["does:animate"] * ("Creature" in words)
            if isinstance(change, changes.SetTypes):
                yield "does:replace land types" if set(words) & set(BASIC_LAND_TYPES) else "does:replace types"
        case changes.SetColors(colors=colors) | changes.AddColors(colors=colors):
            yield from (f"gives:{word}" if isinstance(word, str) else "chooses:color" for word in colors)
            yield from ["does:replace colors"] * isinstance(change, changes.SetColors)
        case changes.AddAbilities(abilities=abilities):
            yield "does:grant"
            yield from (f"gives:{it.keyword}" for it in abilities if isinstance(it, a.Ability) and it.keyword)
        case changes.RemoveAbilities(keywords=keywords):
            yield from ("does:remove", *(f"takes:{keyword}" for keyword in keywords))
        case changes.RemoveAllAbilities():
            yield from ("does:remove", "does:silence")
        case changes.ReplaceWord(kinds=kinds):
            yield from (f"rewords:{kind}" for kind in kinds)
        case changes.ModifySize(power=int(power), toughness=int(toughness)):
            yield from ["lopsided"] * (power != toughness)
            yield from ["shrinks"] * (toughness < 0)


def _reach_roles(test: Test) -> Iterator[str]:
    match test:
        case s.AllOf(tests=tests):
            for each in tests:
                yield from _reach_roles(each)
        case s.AnyOf(tests=tests):
            yield from _reach_roles(s.HasType("Creature") if s.HasType("Creature") in tests else tests[0])
        case s.HasType(word=str(word)) | s.HasColor(color=str(word)) | s.HasKeyword(keyword=word):
            yield f"needs:{word}"
        case s.Non(test=s.HasType(word=str(word))):
            yield from [f"shuns:{word}"] * (word != "Land")
        case s.ControlledBy(players=s.You()):
            yield "yours"
        case s.Non(test=s.Among() | s.HasStatus(status="token")) | s.HasStatus(status="permanent"):
            pass
        case _:
            yield "fussy"
