"""What to call each object, as a player at the table would."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeVar

from rulings.layers.trace import Source
from rulings.layers.view import View
from rulings.oracle.inflection import plural
from rulings.state.objects import Counter, GameObject, Ref, player_name
from rulings.teaching.english import capital, counted, listed, number_word, ordinal, possessive, quote

T = TypeVar("T")
_MOST_LISTED = 4
_NO_CARD = "the effect"


class Names:
    """Names for the objects of one view. With `like`, namesakes are told apart as they are in that view."""

    def __init__(self, view: View, like: "Names | None" = None, spoilers: bool = True) -> None:
        self._spoilers = spoilers  # whether to say what a copy is a copy of
        self._view = view
        self._like = like

    def of(self, object_id: int) -> str:
        """For a heading or a label: "Urborg, Tomb of Yawgmoth", "Second Forest", "Clone (as Hill Giant)"."""
        return capital(self._name(object_id, in_full=True).removeprefix("the "))

    def phrase(self, ref: Ref) -> str:
        """For the middle of a sentence: "Urborg", "the second Forest", "Player B"."""
        return player_name(ref) if isinstance(ref, str) else self._name(ref, in_full=False)

    def itself(self, object_id: int) -> str:
        """As `phrase`, but without what it is copying or that it is face down."""
        return self._name(object_id, in_full=False, disguised=False)

    def group(self, ids: Sequence[int], plain: bool = False) -> str:
        """A few by name, namesakes and crowds by number. With `plain`, each as `itself`."""
        kinds = list(_grouped((self._kind(self._view.object(each), plain), each) for each in ids).values())
        if len(kinds) <= _MOST_LISTED:
            return listed(self._namesakes(kind, plain) for kind in kinds)
        shared = (word for word in ("Land", "Creature", "Enchantment", "Artifact") if self._all_printed_as(ids, word))
        noun = next(shared, "permanent" if all(self._view.object(it).zone == "battlefield" for it in ids) else "object")
        others = f"{number_word(sum(map(len, kinds[2:])))} other {noun.lower()}s"
        return listed([*(self._namesakes(kind, plain) for kind in kinds[:2]), others])

    def _kind(self, thing: GameObject, plain: bool = True) -> str:
        """Equal for objects that can be counted together."""
        disguised = not plain and (thing.face_down or self._view.copiable(thing.id).normal.name != _own_name(thing))
        return (
            str(thing.id)
            if disguised or thing.base.kind not in ("card", "token")
            else thing.base.kind + _own_name(thing)
        )

    def _namesakes(self, ids: Sequence[int], plain: bool) -> str:
        if len(ids) == 1:
            return self.itself(ids[0]) if plain else self.phrase(ids[0])
        first, owners = self._view.object(ids[0]), {self._view.object(each).owner for each in ids}
        noun, count = self._noun(first, in_full=False)[1], number_word(len(ids))
        nouns = (
            f"cards named {noun}" if " of " in noun or " the " in noun else noun if noun.endswith("s") else plural(noun)
        )
        peers = [thing for thing in self._things if self._kind(thing) == self._kind(first)]
        if len(peers) <= len(ids):
            return f"the {count} {nouns}"
        if len(owners) > 1:
            return f"{count} of the {nouns}"
        whose = f"{player_name(first.owner)}'s"
        all_theirs = sum(thing.owner == first.owner for thing in peers) == len(ids)
        return f"{whose} {count} {nouns}" if all_theirs else f"{count} of {whose} {nouns}"

    def _all_printed_as(self, ids: Sequence[int], card_type: str) -> bool:
        things = map(self._view.object, ids)
        return all(it.zone == "battlefield" and self._view.copiable(it.id).normal.is_a(card_type) for it in things)

    def printed_names(self, object_id: int) -> set[str | None]:
        """Those of every face and half of its own card."""
        faces = self._view.object(object_id).base.faces
        return {half.name for face in faces for half in (face.normal, face.flipped) if half}

    def source(self, source: Source) -> str:
        """What an effect comes from, for the middle of a sentence."""
        if source.origin == "rule":
            return source.name[:1].lower() + source.name[1:]
        if not source.object:
            return _NO_CARD
        if not self._view.knows(source.object):
            return source.name
        if counter := self._counter(source):
            kind = f"{counter.kind} counter"
            return f"the {counted(counter.count, kind) if counter.count > 1 else kind} on {self.phrase(source.object)}"
        if source.origin == "resolved" and self._view.object(source.object).base.kind == "ability":
            return source.name or self.itself(source.object)
        return self.phrase(source.object) if source.origin in ("static", "defining") else self.itself(source.object)

    def is_plural(self, source: Source) -> bool:
        """Whether its name takes a plural verb."""
        counter = self._counter(source)
        return counter is not None and counter.count > 1

    def _counter(self, source: Source) -> Counter | None:
        if source.origin != "counter" or source.object is None or not self._view.knows(source.object):
            return None
        return next(
            (it for it in self._view.object(source.object).counters if source.key == (source.object, it.kind)), None
        )

    def effect(self, source: Source) -> str:
        """ "Blood Moon's effect"."""
        name = self.source(source)
        if name == _NO_CARD:
            return f"the effect {quote(source.text)}"
        if source.origin == "counter" and not self.is_plural(source):
            return name
        return f"the effect of {name}" if source.origin in ("counter", "rule") else possessive(name, "effect")

    def ability(self, source: Source) -> str:
        return possessive(self.source(source), "ability")

    def other_effect(self, source: Source) -> str:
        """For the second effect in a sentence: "Blood Moon's"."""
        return self.effect(source).removesuffix(" effect")

    def _name(self, object_id: int, in_full: bool, disguised: bool = True) -> str:
        thing = self._view.object(object_id)
        takes_article, noun = self._noun(thing, in_full)
        if disguised and thing.face_down:
            takes_article, noun = True, f"face-down {noun}"
        owner, place = (self._like or self).marks.get(thing.label, ("", 0))
        if place:
            takes_article, noun = True, f"{ordinal(place)} {noun}"
        name = f"{player_name(owner)}'s {noun}" if owner else f"the {noun}" if takes_article else noun
        if not (disguised and self._spoilers) or thing.face_down or thing.base.kind == "ability":
            return name
        copied = self._view.copiable(object_id).shown(thing.flipped).name
        if copied == _own_name(thing) or not _own_name(thing):
            return name
        return f"{name} (as {(copied if in_full else _short(copied)) if copied else 'a nameless creature'})"

    def _noun(self, thing: GameObject, in_full: bool) -> tuple[bool, str]:
        """Whether it takes "the", and its own name."""
        kind, full = thing.base.kind, _own_name(thing)
        if kind == "ability":
            source = thing.casting.source if thing.casting else None
            return False, possessive(self.itself(source), "ability") if source is not None else "the ability"
        if not full:
            return True, {"token": "nameless token", "copy": "copy", "emblem": "emblem"}.get(kind, "unknown card")
        name = full if in_full or _short(full) in (self._like or self).shared_short_names else _short(full)
        if kind == "token":
            return True, f"{name.removesuffix(' Token')} token"
        if kind == "copy":
            return True, f"copy of {name}"
        return bool(thing.base.faces) and "Basic" in thing.base.faces[0].normal.supertypes, name

    @cached_property
    def _things(self) -> list[GameObject]:
        ids = dict.fromkeys(self._view.state.labels.values())
        return [self._view.object(each) for each in ids if self._view.knows(each)]

    @cached_property
    def shared_short_names(self) -> set[str]:
        names = {_own_name(thing) for thing in self._things}
        return {short for short, group in _grouped((_short(name), name) for name in names).items() if len(group) > 1}

    @cached_property
    def marks(self) -> dict[str, tuple[str, int]]:
        """For each label that has a namesake: its owner if that helps, and its place in line if that is needed."""
        marks: dict[str, tuple[str, int]] = {}
        for namesakes in _grouped((f"{it.base.kind} {_own_name(it)}", it) for it in self._things).values():
            by_owner = _grouped((thing.owner, thing) for thing in namesakes)
            for owner, things in by_owner.items():
                for place, thing in enumerate(things, 1):
                    marks[thing.label] = owner * (len(by_owner) > 1), place * (len(things) > 1)
        return marks


def _grouped(pairs: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
    groups: dict[str, list[T]] = defaultdict(list)
    for key, item in pairs:
        groups[key].append(item)
    return groups


def _own_name(thing: GameObject) -> str:
    base = thing.base
    values = thing.values or (base.up_face if base.faces else None)
    return (values.shown(thing.flipped).name if values else None) or ""


def _short(name: str) -> str:
    return name if " // " in name else name.partition(", ")[0]
