"""What the explanations hand to a page or a terminal. All text is plain, and ready to show."""

from typing import Literal

from msgspec import Struct

from rulings.boards.board import Board
from rulings.layers.trace import Source
from rulings.state.characteristics import Characteristics
from rulings.state.flags import Flag
from rulings.state.ruleset import Layer
from rulings.teaching.english import capital, sentence

Field = Literal["name", "mana_cost", "controller", "colors", "types", "abilities", "size", "loyalty"]


class Remark(Struct, frozen=True):
    """A sentence or two, with the rules that say so in the edition's own numbers."""

    text: str
    rules: tuple[str, ...] = ()
    entry: int | None = None  # the index of the trace entry that shows it


class FieldChange(Struct, frozen=True):
    field: Field  # `types` is the whole type line
    label: str
    old: str
    new: str
    gained: tuple[str, ...] = ()  # words of the type line, colors, or abilities' texts
    lost: tuple[str, ...] = ()
    was_absent: bool = False  # it had no such characteristic
    is_absent: bool = False


class GroupChange(Struct, frozen=True):
    """What one effect did to objects that it changed alike. With no `fields`, it applied and changed nothing."""

    objects: tuple[int, ...]
    who: str
    fields: tuple[FieldChange, ...]
    sentence: str


class Explanation(Struct, frozen=True):
    """One entry of a trace, in words."""

    entry: int
    layer: Layer
    source: Source
    source_name: str
    phrases: tuple[str, ...]  # to light in `source.text`
    headline: str
    changes: tuple[GroupChange, ...]
    why_now: Remark | None
    why_not: Remark | None  # set exactly when the effect didn't apply
    remarks: tuple[Remark, ...]  # finer points: 305.7, 613.6, latecomers, what it missed
    rules: tuple[str, ...]  # the layer's and all of the above, the most telling first


class Verdict(Struct, frozen=True):
    """How some objects that came out alike stand at the end."""

    objects: tuple[int, ...]
    who: str
    sentence: str
    fields: tuple[FieldChange, ...] = ()  # against the printed card
    # unchanged: worth saying, since one might expect a change. happened: news from outside the layers.
    kind: Literal["changed", "unchanged", "left", "happened"] = "changed"


class News(Struct, frozen=True):
    """A verdict from outside the layers, with its reason."""

    verdict: Verdict
    why: Remark | None = None
    leads: bool = False  # it matters more than how the layers leave things


def news(objects: tuple[int, ...], who: str, rest: str, why: Remark | None = None, leads: bool = False) -> News:
    return News(Verdict(objects, capital(who), sentence(f"{who} {rest}"), kind="happened"), why, leads)


class Conclusion(Struct, frozen=True):
    headline: str
    why: Remark | None  # the one reason that matters most
    verdicts: tuple[Verdict, ...]
    remarks: tuple[Remark, ...]  # the other reasons, and what happened by itself
    flags: tuple[Flag, ...]  # of every step so far
    warnings: tuple[str, ...]  # a sentence for each flag, and for each step that was refused or left out
    cautions: tuple[str, ...]  # the warnings that the headline doesn't already give


class HistoryRow(Struct, frozen=True):
    """One object's values after something touched it. The first row is the printed card, with no entry or layer."""

    entry: int | None
    layer: Layer | None
    source_name: str
    sentence: str
    fields: tuple[FieldChange, ...]
    values: Characteristics


class CopyRow(Struct, frozen=True):
    field: Field
    label: str
    copiable: str
    current: str


class CloneReport(Struct, frozen=True):
    """ "What would a Clone get?" """

    summary: str
    values: Characteristics  # what the copy would be
    rows: tuple[CopyRow, ...]
    comes_along: tuple[Remark, ...]  # differences from the printed card that are copiable
    stays_behind: tuple[Remark, ...]


class TurnUpReport(Struct, frozen=True):
    """ "Can it be turned face up?" """

    possible: bool
    costs: tuple[str, ...]
    why: Remark
    underneath: Characteristics | None  # what it would be face up


class DependencyReport(Struct, frozen=True):
    depends: bool
    why: Remark


class Ordering(Struct, frozen=True):
    """One distinct result of playing the same steps in another order."""

    board: Board  # an order that gives it
    order: tuple[str, ...]  # the steps that were moved about, by name
    count: int  # how many of the orders tried give it
    results: tuple[tuple[str, str], ...]  # (object, what it is), for the same objects in every Ordering


class OrderReport(Struct, frozen=True):
    matters: bool
    summary: str
    orderings: tuple[Ordering, ...]  # the board's own comes first
    tried: int
    complete: bool  # every possible order was tried


class Guess(Struct, frozen=True):
    value: str
    text: str
    right: bool
    feedback: str


class Prediction(Struct, frozen=True):
    prompt: str
    guesses: tuple[Guess, ...]
