"""Bringing named cards onto a board, and the entering options that a step may give them."""

from msgspec.structs import replace

from rulings.cards import Card, fold
from rulings.game.entries import Entry, back_up, turned_down
from rulings.game.rooms import doors, unlocked
from rulings.game.steps import Option, RefusedError, StepError
from rulings.game.table import Table
from rulings.layers.printed import face_down_values, faces_of
from rulings.state.objects import Component, FaceDown, GameObject

FACE_DOWN_WAYS = ("morph", "disguise", "manifest", "cloak")


def named_card(table: Table, player: str) -> Component:
    """The card that the step names, under the label that it gives."""
    step = table.step
    card = table.cards.find(step.value)
    if card is None:
        near = " or ".join(f"“{name}”" for name in table.cards.suggest(step.value, 3))
        raise StepError(f"There is no card named “{step.value}”." + (f" Did you mean {near}?" if near else ""))
    table.make_room(1)
    return Component(table.new_label(step.label, step.value), player, faces_of(card), card, commander=step.commander)


def wants_back(table: Table, card: Card | None) -> bool:
    """Whether the step asks for a card's second face or half, by `face` or by that face's name."""
    step = table.step
    if step.face not in (None, "front", "back"):
        raise StepError(f"“face” is front or back, not “{step.face}”.")
    if card is None or len(card.faces) < 2:
        return step.face == "back"
    by_name = step.value not in table.state.labels or table.state.labels[step.value] == -1
    named = by_name and fold(step.value) == fold(card.faces[1].name) != fold(card.faces[0].name)
    return step.face == "back" or (step.face is None and named)


def offer_faces(table: Table, card: Card | None, prompt: str) -> None:
    if card and len(card.faces) > 1:
        table.ask.offer("face", prompt, [Option("front", card.faces[0].name), Option("back", card.faces[1].name)])


def face_down_as(how: str) -> FaceDown:
    if how not in FACE_DOWN_WAYS:
        raise StepError(f"“face_down” is one of {', '.join(FACE_DOWN_WAYS)}, not “{how}”.")
    return FaceDown(how, face_down_values(how))


def as_given(table: Table, entry: Entry) -> Entry:
    """The entry with the step's options, which `put` and `move` take as given."""
    step, thing = table.step, entry.thing
    if step.verb in ("cast", "resolve"):
        if step.tapped or step.flipped or step.counters:
            reason = "A spell enters untapped, unflipped and without counters, unless an effect says otherwise."
            raise RefusedError("110.5b", reason)
        return entry
    if any(count < 0 for count in step.counters.values()):
        raise StepError("A permanent can’t enter with a negative number of counters.")
    card, flips = thing.base.card, thing.base.faces[0].flipped is not None
    if step.verb in ("put", "move"):
        if len(thing.base.faces) > 1:
            offer_faces(table, card, "Which face is up?")
        if flips:
            table.ask.offer_entry("flipped", "Is it flipped?", "switch")
        if doors(thing):
            thing = unlocked(thing, _open_doors(table, thing))
    back = thing.base.back_up or wants_back(table, card)
    thing = replace(back_up(thing, back), tapped=step.tapped, flipped=step.flipped or (back and flips))
    if step.face_down:
        thing = turned_down(back_up(thing, back=False), face_down_as(step.face_down))
    entry.thing, entry.counters = thing, step.counters
    if step.attach:
        entry.host, entry.host_given = table.ask.take("attach", table.find, 1)[0], True
    return entry


def _open_doors(table: Table, room: GameObject) -> list[int]:
    """709.5d: none, unless the step names some."""
    options = {at: Option(str(door.name), str(door.name)) for at, door in enumerate(doors(room))}
    by_name = {fold(option.value): at for at, option in options.items()}
    named = [by_name[fold(table.step.value)]] if table.step.verb == "put" and fold(table.step.value) in by_name else []
    named += [int(table.step.face == "back")] if table.step.face else []
    taken = table.ask.take("choose", lambda entry: by_name.get(fold(entry)), None)
    opened = named + table.ask.settle("choose", "Which doors are unlocked?", options, taken, 0, 2)
    if not opened:
        table.note("A Room that wasn’t cast enters with both doors locked.", "709.5d", room.id)
    return opened
