"""What stands beside an answer so that it is never a silent guess."""

from typing import Literal

from msgspec import Struct

FlagKind = Literal["unmodelled", "not played out", "assumed", "unsettled"]


class Flag(Struct, frozen=True):
    card: str
    text: str
    kind: FlagKind = "unmodelled"
    fact: str = ""  # what an `assume` step would set
    numeric: bool = False


class Unsupported(Exception):  # noqa: N818
    """Text that was read, but that can't be worked out on this board. Whoever catches it flags the text."""
