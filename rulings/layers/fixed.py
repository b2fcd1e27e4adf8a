"""Changes whose variable words and amounts have been worked out, as `Scope.fix` leaves them."""

from collections.abc import Iterable

from rulings.oracle.ast.base import Amount, Change, Word
from rulings.state.characteristics import Characteristics


class GainText(Change, frozen=True):
    """`TakeText` with the other object's text looked up."""

    values: Characteristics
    full: bool


def fixed_words(words: Iterable[Word]) -> list[str]:
    return [word for word in words if isinstance(word, str)]


def fixed_number(amount: Amount | None) -> int | None:
    return amount if isinstance(amount, int) else None
