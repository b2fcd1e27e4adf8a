"""Points that come with a kind of change: what setting a land type takes away, what a copy gets, and so on."""

from collections.abc import Iterator

from rulings.layers.fixed import fixed_words
from rulings.layers.kinds import TurnFaceDown
from rulings.layers.trace import Entry, Outcome
from rulings.oracle.ast import changes as c
from rulings.oracle.ast.base import Change
from rulings.oracle.words import BASIC_LAND_TYPES, subtype_kind
from rulings.state.effects import Merge, TakeValues
from rulings.teaching.english import listed
from rulings.teaching.points import MOST_OUTCOMES_SEARCHED, Point, Weight
from rulings.teaching.traces import Traced

_Found = Iterator[tuple[Weight, str, tuple[str, ...]]]


def of_changes(traced: Traced, index: int, entry: Entry) -> Iterator[Point]:
    seen: set[tuple[str, ...]] = set()
    for outcome in entry.outcomes[:MOST_OUTCOMES_SEARCHED]:
        for change in outcome.changes:
            found = (*_of_layer_one(traced, index, outcome, change), *_of_types(outcome, change))
            for weight, text, rules in (*found, *_of_the_rest(traced, outcome, change)):
                if rules not in seen:
                    seen.add(rules)
                    yield Point(weight, traced.remark(text, *rules, entry=index), general=weight < Weight.MISSED)


def _of_layer_one(traced: Traced, index: int, outcome: Outcome, change: Change) -> _Found:
    earlier = {type(it) for at, _, done in traced.touching(outcome.object) if at < index for it in done.changes}
    match change:
        case TurnFaceDown() if TakeValues in earlier:
            text = "That comes after layer 1a, so what it has copied stays hidden until it is turned face up"
            yield Weight.ORDER, text, ("708.10", "613.2b")
        case TurnFaceDown() if Merge in earlier:
            text = "A pile is face down if its top card is, and then no card in it gives it anything"
            yield Weight.ORDER, text, ("730.2e", "613.2b")
        case TurnFaceDown():
            text = "That hides everything printed on it, and its face-down values are its copiable values"
            yield Weight.NOTABLE, text, ("708.2", "613.2b")
        case TakeValues():
            if earlier & {TakeValues, Merge}:
                what = "the whole mutated pile" if Merge in earlier else "the earlier copy effect"
                yield Weight.EARLIER_LAYER, f"Being newer, this overwrites {what}", ("613.7", "707.4")
            if (
                change.values.flipped
                and traced.view.object(change.original).flipped != traced.view.object(outcome.object).flipped
            ):
                text = "A copy gets both halves of a flip card, and its own status decides which one counts"
                yield Weight.EARLIER_LAYER, text, ("707.3", "110.5")
            if change.exceptions:
                text = "The effect makes an exception, and whatever that changes becomes copiable along with the rest"
                yield Weight.LAYER_ONE, text, ("707.9", "707.3")
            if change.values.normal.name:
                text = "A copy takes only what the original was after layer 1: no counters, status or later effects"
                yield Weight.LAYER_ONE, text, ("707.2",)
            else:
                text = "A copy takes the values that being face down gave the original, but isn't face down itself"
                yield Weight.EARLIER_LAYER, text, ("708.2", "707.2")
        case Merge():
            text = "A mutated permanent is its top card with the abilities of every card in the pile"
            pile = traced.view.object(outcome.object)
            if not pile.face_down and any(card.face_down for card in pile.components):
                text += ", but a face-down card has none to give"
            yield Weight.LAYER_ONE, text, ("702.140e", "730.2a")


def _of_types(outcome: Outcome, change: Change) -> _Found:
    if not isinstance(change, c.SetTypes | c.AddTypes):
        return
    before, after, words = outcome.before, outcome.after, fixed_words(change.words)
    basic = after.is_a("Land") and any(word in BASIC_LAND_TYPES for word in words)
    if isinstance(change, c.AddTypes):
        if basic:
            text = "An added basic land type brings its mana ability, and takes nothing away"
            yield Weight.BASIC, text, ("305.6", "305.7")
        elif before != after and len(outcome.changes) == 1:
            yield Weight.ASIDE, "These types are added, so the old ones stay", ("205.1b",)
    elif basic:
        text = (
            "Setting a basic land type removes a land's old land types and the abilities in its text, and gives it "
            "the new type's mana ability. It keeps its name, supertypes and card types"
        )
        yield Weight.NOTABLE, text, ("305.7",)
    elif set(before.types) - set(after.types):
        yield Weight.SEQUENCE, "New card types replace the old ones, whose subtypes go with them", ("205.1a",)
    elif set(before.subtypes) - set(after.subtypes):
        yield Weight.BASIC, "A new subtype replaces the old subtypes of its own kind, and no others", ("205.1a",)
    if len(outcome.changes) == 1 and any(subtype_kind(word) and word not in after.subtypes for word in words[:3]):
        yield Weight.SEQUENCE, "An object can't gain a subtype that belongs to a card type it doesn't have", ("205.3d",)


def _of_the_rest(traced: Traced, outcome: Outcome, change: Change) -> _Found:
    before, after, who = outcome.before, outcome.after, traced.names.phrase(outcome.object)
    match change:
        case c.SetColors() if after.colors and set(before.colors) - set(after.colors):
            yield Weight.BASIC, "A new color replaces all the old ones", ("105.3",)
        case c.SetController() if before.controller != after.controller:
            yield Weight.BASIC, "From here on, “you” in its text means its new controller", ("613.1b", "109.5")
        case c.ReplaceWord():
            yield Weight.NOTABLE, "Every later layer reads the new word", ("612.1",)
        case c.AddAbilities() if after.forbidden and len(after.abilities) - len(before.abilities) < max(
            len(change.abilities), 1
        ):
            text = f"{who} can't have {listed(after.forbidden, 'or')}, so not even a newer effect can grant it"
            yield Weight.MISSED, text, ("113.11",)
        case c.SwitchSize():
            yield (
                Weight.SEQUENCE,
                "A switch comes after every other change to size, whenever it was played",
                ("613.4d",),
            )
        case c.SetSize() | c.ModifySize() if traced.shown(outcome.object).power is None:
            yield (
                Weight.NOTABLE,
                f"{who} isn't a creature, so it has no power or toughness to show for this",
                ("208.3",),
            )
