"""The game while one step is being taken: the latest state, its characteristics, and what there is to report."""

import copy
from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any, TypeVar, cast

from msgspec.structs import replace

from rulings.cards import CardIndex, CardSource
from rulings.game.asking import Asker
from rulings.game.steps import Note, Option, Step, StepError, UnknownLabelError
from rulings.layers.evaluate import evaluate
from rulings.layers.scope import Scope
from rulings.layers.statuses import functions
from rulings.layers.view import View
from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.base import Objects, Part
from rulings.oracle.ast.selectors import Each, Together
from rulings.state.characteristics import Characteristics, Held
from rulings.state.effects import Origin
from rulings.state.flags import Flag, FlagKind
from rulings.state.game import GameState, LastKnown
from rulings.state.objects import GameObject, Ref, player_name

P = TypeVar("P", bound=Part)
MOST_OBJECTS = 1000
MOST_WORK = 6000  # in one step: an instruction or a trigger is 1, and an evaluation 1 more for every ten objects
_NO_CARDS = CardIndex((), "no cards")


class Table:
    def __init__(
        self, state: GameState, view: View | None = None, asker: Asker | None = None, cards: CardSource = _NO_CARDS
    ) -> None:
        self.state = state
        self.ask = asker or Asker(Step("assume"))
        self.cards = cards
        self.flags: list[Flag] = []
        self.notes: list[Note] = []
        self.triggered: list[str] = []
        self.entering: set[int] = set()  # on their way to the battlefield, and so in no zone (614.12)
        self.departing: set[int] = set()  # the cards that those were, which no choice can move (614.13a)
        self.replacing_draw: list[Origin] = []  # the effects that are doing so, and don't apply again (614.5)
        self.deathtouched: set[int] = set()
        self.earlier_triggerings = state.triggerings
        self._work = 0
        self._view = view and _for_state(view, state)
        self._flags_seen = len(view.flags) if view else 0
        self._parts: dict[type[Part], list[tuple[int, Held, Part]]] | None = None
        self._keywords: dict[str, list[int]] = {}

    @property
    def step(self) -> Step:
        return self.ask.step

    @property
    def view(self) -> View:
        if self._view is None:
            self.work(1 + len(self.state.objects) // 10)
            self._view = evaluate(self.state)
            self._flags_seen = len(self._view.flags)
        return self._view

    def work(self, amount: int = 1) -> None:
        self._work += amount
        if self._work > MOST_WORK:
            raise StepError("This step does too much to play out. Try a smaller number or a smaller board.")

    def all_flags(self) -> list[Flag]:
        """The step's own, and the assumptions that it has relied on."""
        return self.flags + self._view.flags[self._flags_seen :] if self._view else self.flags

    def restore(self, state: GameState) -> None:
        self.flags = self.all_flags()
        self.state, self._view, self._parts = state, None, None

    def update(self, **changes: Any) -> None:
        self.restore(replace(self.state, **changes))

    def record(self, **changes: Any) -> None:
        """Changes fields of the state that the layers never read."""
        self.state = replace(self.state, **changes)
        self._view = self._view and _for_state(self._view, self.state)

    def tick(self) -> int:
        self.record(clock=self.state.clock + 1)
        return self.state.clock

    def store(self, *objects: GameObject) -> None:
        if objects:
            self.update(objects={**self.state.objects, **{thing.id: thing for thing in objects}})

    def change(self, id_: int, **changes: Any) -> None:
        self.store(replace(self[id_], **changes))

    def designate(self, id_: int, designation: str, given: bool = True) -> None:
        held = self[id_].designations
        if (designation in held) != given:
            self.change(id_, designations=held ^ {designation})

    def link(self, id_: int, link: str, others: Iterable[int]) -> None:
        self.change(id_, links={**self[id_].links, link: tuple(others)})

    def change_player(self, name: str, **changes: Any) -> None:
        self.update(players=tuple(replace(p, **changes) if p.name == name else p for p in self.state.players))

    def make_room(self, count: int) -> None:
        if count + len(self.state.objects) > MOST_OBJECTS and count + self._population() > MOST_OBJECTS:
            raise StepError(f"A board can hold {MOST_OBJECTS:,} objects, and this step would make more.")

    def _population(self) -> int:
        return sum(thing.zone != "gone" for thing in self.state.objects.values())

    def __getitem__(self, id_: int) -> GameObject:
        """The object, or what was last known of it."""
        return self.state.objects.get(id_) or self.state.last_known[id_].object

    def values(self, id_: int) -> Characteristics:
        return self.view.of(id_)

    def last_known(self, id_: int) -> LastKnown:
        """What to remember of an object that is about to leave its zone (608.2h)."""
        return LastKnown(self[id_], self.values(id_), self.view.copiable(id_), base=self.view.base.get(id_))

    def exists(self, id_: int) -> bool:
        thing = self.state.objects.get(id_)
        return thing is not None and not thing.phased_out and (thing.zone != "gone" or id_ in self.entering)

    def is_permanent(self, id_: int) -> bool:
        return self.exists(id_) and (self[id_].zone == "battlefield" or id_ in self.entering)

    def permanents(self) -> list[GameObject]:
        return [thing for thing in self.state.objects.values() if thing.zone == "battlefield" and not thing.phased_out]

    def controller(self, id_: int) -> str:
        return self.values(id_).controller or self[id_].controller

    @property
    def players(self) -> list[str]:
        return [player.name for player in self.state.players]

    def next_player(self, name: str) -> str:
        at = self.players.index(name) + 1
        others = self.state.players[at:] + self.state.players[: at - 1]
        return next((player.name for player in others if not player.lost), others[0].name if others else name)

    def name(self, ref: Ref) -> str:
        """What a person would call it."""
        if isinstance(ref, str):
            return player_name(ref)
        if not ref:
            return "The effect"
        thing = self[ref]
        if thing.casting and thing.casting.source is not None:
            return f"{self.name(thing.casting.source)}’s ability"
        printed = thing.base.faces[0].normal.name
        if thing.face_down:
            return f"face-down {printed or 'card'}"
        return self.values(ref).name or printed or thing.label or "an unknown card"

    def label(self, ref: Ref) -> str:
        return ref if isinstance(ref, str) else self[ref].label

    def option(self, ref: Ref) -> Option:
        if isinstance(ref, str):
            return Option(ref, self.name(ref))
        thing, name = self[ref], self.name(ref)
        details = [thing.label] if thing.label != name else []
        details.append(f"{self.controller(ref)}’s" + ("" if thing.zone == "battlefield" else f", {thing.zone}"))
        return Option(thing.label, f"{name} ({', '.join(details)})")

    def choose_among(self, prompt: str, refs: Iterable[Ref], least: int = 1, most: int | None = 1) -> list[Ref]:
        options = {ref: self.option(ref) for ref in refs}
        taken = self.ask.take("choose", lambda entry: ref if (ref := self.look_up(entry)) in options else None, most)
        return self.ask.settle("choose", prompt, options, taken, least, most)

    def look_up(self, label: str) -> Ref | None:
        return self.state.labels.get(label) or (label if label in self.players else None)

    def find(self, label: str) -> Ref:
        if (ref := self.look_up(label)) is None:
            near = get_close_matches(label, [*self.state.labels, *self.players], 1, 0.5)
            raise UnknownLabelError(label, near[0] if near else None)
        return ref

    def find_object(self, label: str) -> int:
        if isinstance(ref := self.find(label), str):
            raise StepError(f"“{label}” is a player, and this step needs an object.")
        return ref

    def find_player(self, name: str | None, default: str | None = None) -> str:
        if name is not None and name not in self.players:
            raise StepError(f"There is no player “{name}”. The players are {', '.join(self.players)}.")
        return name or default or self.players[0]

    def new_label(self, wanted: str | None, default: str) -> str:
        """Claims the label that the step gives, or else makes one up."""
        if wanted is not None and self.look_up(wanted) is not None:
            raise StepError(f"The label “{wanted}” is taken. Give this one another.")
        label, number = wanted or default, 1
        while label in self.state.labels or label in self.players:
            number += 1
            label = f"{default} {number}"
        self.record(labels={**self.state.labels, label: -1})
        return label

    def created_label(self, default: str) -> str:
        wanted = self.ask.take("creates", str, 1)
        return self.new_label(wanted[0] if wanted else None, default)

    def note(self, text: str, rule: str, id_: int | None = None, before: GameState | None = None) -> None:
        self.notes.append(Note(text[:1].upper() + text[1:], rule, id_, before))

    def flag(self, origin: Origin, text: str = "") -> None:
        """Warns that the ability, or this text of it, isn't applied."""
        self._warn(origin, text, "unmodelled")

    def flag_unplayed(self, origin: Origin, text: str = "") -> None:
        """Warns of a one-shot effect, or a part of one, that isn't performed."""
        self._warn(origin, text, "not played out")

    def presume(self, id_: int, text: str) -> None:
        """Warns, in a sentence, of something that the step left open and that the game has settled for it."""
        self.flags.append(Flag(self.name(id_), text, "assumed"))

    def _warn(self, origin: Origin, text: str, kind: FlagKind) -> None:
        ability = origin.held.ability
        card = ability.card_name or (self.name(origin.source) if origin.source else "Effect")
        self.flags.append(Flag(card, text or ability.text, kind))

    def origin(self, id_: int, held: Held | None = None) -> Origin:
        return Origin(id_, self.controller(id_), held or Held(Ability("")))

    def scope(self, origin: Origin) -> Scope:
        return self.view.scope(origin.source, origin.controller, origin.bindings, origin.held)

    def parts(self, kind: type[P]) -> list[tuple[int, Held, P]]:
        """Every part of this kind on any object that exists, in any zone."""
        if self._parts is None:
            self._parts, self._keywords = defaultdict(list), defaultdict(list)
            for id_, values in self.view.values.items():
                for held in values.abilities:
                    if held.ability.keyword:
                        self._keywords[held.ability.keyword].append(id_)
                    for part in held.ability.parts:
                        self._parts[type(part)].append((id_, held, part))
        return cast("list[tuple[int, Held, P]]", self._parts[kind])

    def permanents_with(self, keyword: str) -> list[int]:
        self.parts(Part)
        return [id_ for id_ in self._keywords[keyword] if self.is_permanent(id_)]

    def in_force(self, kind: type[P], also: int | None = None) -> list[tuple[Origin, P]]:
        """The parts of this kind on permanents and emblems (113.6), on the object `also`, and left by resolutions."""
        found = [
            (self.origin(id_, held), part)
            for id_, held, part in self.parts(kind)
            if id_ == also or functions(self.state.objects[id_])
        ]
        return found + [(s.origin, s.part) for s in self.state.standing if isinstance(s.part, kind)]

    def spend(self, origin: Origin, part: Part, left: Part | None = None) -> None:
        """Uses up an effect that a resolution left, but for what is `left` of it."""
        standing = self.state.standing
        at = next((at for at, each in enumerate(standing) if each.origin is origin and each.part is part), None)
        if at is not None:
            rest = (replace(standing[at], part=left),) if left else ()
            self.record(standing=(*standing[:at], *rest, *standing[at + 1 :]))

    def spend_once(self, origin: Origin, part: Part) -> None:
        """Likewise, if it was only for "the next time"."""
        if any(each.once and each.origin is origin and each.part is part for each in self.state.standing):
            self.spend(origin, part)


def is_among(scope: Scope, ref: Ref, objects: Objects) -> bool:
    """Whether the words describe this object, which may be just arriving in its zone or have just left it."""
    if isinstance(objects, Each):
        return isinstance(ref, int) and scope.passes(ref, objects.test)
    if isinstance(objects, Together):
        return any(is_among(scope, ref, group) for group in objects.groups)
    return ref in scope.refs(objects)


def _for_state(view: View, state: GameState) -> View:
    twin = copy.copy(view)
    twin.state, twin.flags = state, list(view.flags)
    return twin
