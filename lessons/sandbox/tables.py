"""A game's objects laid out as drawn cards: by zone and player, or by their part in one effect."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from lessons.sandbox.drawing import Drawn, card_html, draw_values
from lessons.sandbox.markup import replaced
from rulings.layers.printed import characteristics_of
from rulings.layers.trace import Entry
from rulings.layers.view import View
from rulings.oracle.words import COLORS
from rulings.state.characteristics import Characteristics
from rulings.state.objects import Component, GameObject, Ref, player_name
from rulings.teaching.names import Names
from rulings.teaching.words import size_text

Values = Mapping[int, Characteristics]
Link = Callable[[GameObject], str]
_GROUP_ABOVE = 8  # On a table this small every object gets a card of its own.
_OTHER_ZONES = {
    "hand": "In hand", "graveyard": "In graveyards", "exile": "In exile", "command": "In the command zone",
    "library": "On top of libraries",
}  # fmt: skip


class Row(Struct, frozen=True):
    title: str
    cards: list[str]
    note: str = ""
    folded: bool = False


class Table:
    """Draws a view's objects with the values that they have at some point in the layers."""

    def __init__(
        self, view: View, link: Link | None = None, selected: int | None = None, only: Collection[str] | None = None
    ) -> None:
        self.state = view.state
        self.names = Names(view)
        self.link = link
        self.selected = selected
        self.objects = [
            found
            for found in self.state.objects.values()
            if found.zone != "gone" and (only is None or found.label in only)
        ]
        self.attachments: dict[Ref | None, list[int]] = defaultdict(list)
        for found in self.state.objects.values():
            self.attachments[found.attached_to].append(found.id)

    def by_zone(self, values: Values, before: Values | None = None, final: bool = False) -> list[Row]:
        def draw(objects: Iterable[GameObject], whose: bool = True) -> list[str]:
            return self._cards(
                (
                    found,
                    self.draw(
                        found, values[found.id], (before or {}).get(found.id), whose=whose, where=False, final=final
                    ),
                )
                for found in objects
            )

        zones: dict[str, list[GameObject]] = defaultdict(list)
        for found in self.objects:
            zones[found.zone].append(found)
        rows = [Row("On the stack", draw(reversed(zones["stack"])), "top first")]
        for player in self.state.players:
            theirs = (it for it in zones["battlefield"] if (values[it.id].controller or it.controller) == player.name)
            standing = "has lost" if player.lost else f"{player.life} life"
            standing += f", {player.poison} poison" * bool(player.poison)
            rows.append(Row(player_name(player.name), draw(theirs, whose=False), standing))
        rows += (Row(title, draw(zones[zone])) for zone, title in _OTHER_ZONES.items())
        return [row for row in rows if row.cards]

    def by_part(self, entry: Entry, values: Values) -> list[Row]:
        """The effect's source and what it applies to, then everything else."""
        before = {outcome.object: outcome.before for outcome in entry.outcomes}
        source = self._card_behind(entry.source.object)
        involved: list[tuple[GameObject, Drawn]] = []
        others: list[tuple[GameObject, Drawn]] = []
        for found in sorted(self.objects, key=lambda it: (it.id != source, before.get(it.id) in (None, values[it.id]))):
            drawn = self.draw(found, values[found.id], before.get(found.id), entry.phrases * (found.id == source))
            if found.id == source:
                involved.append((found, replace(drawn, classes=f"{drawn.classes} selected")))
            else:
                (involved if found.id in before else others).append((found, drawn))
        if len(self.objects) <= _GROUP_ABOVE:
            quiet = [(found, replace(drawn, classes=f"{drawn.classes} bystander")) for found, drawn in others]
            return [Row("After this step", self._cards([*involved, *quiet]))]
        rows = [Row("This effect", self._cards(involved)), Row("Everything else", self._cards(others), folded=True)]
        return [row for row in rows if row.cards]

    def draw(
        self,
        found: GameObject,
        now: Characteristics,
        before: Characteristics | None = None,
        phrases: tuple[str, ...] = (),
        *,
        whose: bool = True,
        where: bool = True,
        final: bool = False,
    ) -> Drawn:
        drawn = draw_values(now, before, phrases)
        if stars := _stars(found):
            was, size = (stars.get((it.name, size_text(it)), size_text(it)) for it in (before or now, now))
            drawn = replace(drawn, size=replaced(was, size_text(now) if final else size))
        if final and found.zone == "battlefield" and not now.is_a("Creature"):
            drawn = replace(drawn, size="")  # 208.3
        statuses = [word for word, holds in _statuses(found) if holds]
        classes = [word.lower().replace(" ", "-") for word in statuses] + ["selected"] * (found.id == self.selected)
        if whose and self._is_contested:
            statuses.append(player_name(now.controller or found.controller))
        if where and found.zone != "battlefield":
            statuses.append(found.zone.capitalize())
        counters = [f"{counter.kind} ×{counter.count}" for counter in found.counters if counter.count]
        return replace(
            drawn,
            classes=" ".join([drawn.classes, *classes]),
            badges=(*statuses, *sorted(word.capitalize() for word in found.designations)),
            counters=(*counters, *[f"{found.damage} damage"] * bool(found.damage)),
            under=tuple(self._under(found, now)),
        )

    def _card_behind(self, source: int | None) -> int | None:
        """A spell that has resolved is a new object in the graveyard (400.7), but it is still the card to look at."""
        gone = self.state.last_known.get(source or 0) if source not in self.state.objects else None
        return self.state.labels.get(gone.object.label) if gone else source

    @cached_property
    def _is_contested(self) -> bool:
        first = self.state.players[0].name
        return any(found.controller != first for found in self.objects)

    def _under(self, found: GameObject, now: Characteristics) -> Iterable[tuple[str, str]]:
        if len(found.components) > 1:
            for index, part in enumerate(found.components):
                yield "Under it:" if index else "Top card:", _card_name(part) + " (face down)" * part.face_down
        elif found.base.card and (name := _card_name(found.base)) != now.name and now.name not in _names(found.base):
            yield "Underneath:" if found.face_down else "The card:", name
        if found.attached_to is not None:
            yield "Attached to", self._name(found.attached_to)
        for attached in self.attachments.get(found.id, ()):
            yield "With", self._name(attached)
        for choice in found.choices:
            yield "Chosen:", COLORS.get(choice.value, choice.value) if choice.kind == "color" else choice.value
        if found.zone == "stack" and found.casting:
            if targets := [self._name(target) for group in found.casting.bindings.targets for target in group]:
                yield "Targets", ", ".join(targets)
            if found.casting.bindings.x:
                yield "X is", str(found.casting.bindings.x)
            if found.casting.modes:
                yield "Mode", ", ".join(map(str, found.casting.modes))

    def _name(self, ref: Ref) -> str:
        """By its own name, since what it copies may be the very thing that a question asks."""
        return player_name(ref) if isinstance(ref, str) else self.names.itself(ref)

    def _cards(self, drawings: Iterable[tuple[GameObject, Drawn]]) -> list[str]:
        alike: dict[object, list[tuple[GameObject, Drawn]]] = defaultdict(list)
        for found, drawn in drawings:
            alike[drawn if len(self.objects) > _GROUP_ABOVE else found.id].append((found, drawn))
        cards: list[str] = []
        for (found, drawn), *twins in alike.values():
            badges = (f"×{len(twins) + 1}",) * bool(twins) + drawn.badges
            href = self.link(found) if self.link else ""
            cards.append(
                card_html(replace(drawn, href=href, badges=badges, classes=drawn.classes + " many" * bool(twins)))
            )
        return cards


def _statuses(found: GameObject) -> list[tuple[str, bool]]:
    top = found.components[0]
    return [
        ("Token", found.token),
        ("Copy", top.kind == "copy"),
        ("Ability", top.kind == "ability"),
        ("Emblem", top.kind == "emblem"),
        ("Commander", top.commander),
        ("Face down", found.face_down is not None),
        ("Back face", top.back_up),
        ("Flipped", found.flipped),
        ("Tapped", found.tapped),
        ("Phased out", found.phased_out),
        ("Attacking", found.attacking),
        ("Blocking", bool(found.blocking)),
    ]


def _stars(found: GameObject) -> dict[tuple[str | None, str], str]:
    """The layers count a printed star as 0 until an ability defines it (208.2a). A reader expects to see the star."""
    faces = found.base.card.faces if found.base.card else ()
    printed = ((face, f"{face.power}/{face.toughness}") for face in faces)
    return {(face.name, size_text(characteristics_of(face))): size for face, size in printed if "*" in size}


def _card_name(part: Component) -> str:
    return part.faces[-part.back_up].normal.name or "an unknown card"


def _names(part: Component) -> list[str]:
    return [face.name for face in part.card.faces] if part.card else []
