"""Objects that are chosen without being targeted: "a creature you control", "up to two lands"."""

from msgspec.structs import replace

from rulings.oracle.ast.amounts import Compare, Count, Distinct, StatOf
from rulings.oracle.ast.base import Amount, Objects
from rulings.oracle.ast.selectors import (
    CANDIDATE,
    Each,
    Host,
    Pick,
    This,
)
from rulings.oracle.grammar.objects import another
from rulings.oracle.grammar.qualifiers import as_a_set, either, placed
from rulings.oracle.grammar.rules import (
    PICK,
    Extent,
    Noun,
    together,
)
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Mention, Pronoun, bare


@PICK.reads("(a | an | any) <noun> [of (your | their) choice]", span=True)
def _pick(span: Span, noun: Noun, quantity: Extent = (1, None)) -> Mention | None:
    count, least = quantity
    if not noun.objects or noun.plural == (count == 1):
        return None
    return Mention(
        Pick(noun.objects, count, least is not None, as_a_set=as_a_set(noun), least=least or 0),
        span.start,
        noun.kinds,
        count != 1,
    )


PICK.add("another <noun> [of (your | their) choice]", lambda span, noun: _pick(span, another(span, noun)), span=True)
PICK.add(
    "<quantity> <noun> [of (your | their) choice]", lambda span, quantity, noun: _pick(span, noun, quantity), span=True
)
PICK.add(
    "one of <reference>",
    lambda span, among: Mention(Pick(among), span.start) if isinstance(among, Pronoun) and among.plural else None,
    span=True,
)
PICK.add(
    "any number of <noun> with total power <number> or greater",
    lambda span, noun, power: (
        Mention(Pick(noun.objects, None, total_power=power), span.start, noun.kinds, True) if noun.objects else None
    ),
    span=True,
)
PICK.add("exactly <number> <noun>", lambda span, count, noun: _pick(span, noun, (count, None)), span=True)
_VARIETY: Rule[Amount] = Rule("variety")  # how many there are among those picked
_VARIETY.add("<stat>", lambda stat: StatOf(stat, CANDIDATE, "distinct"))
_VARIETY.means("names", Distinct("card name", CANDIDATE))


@PICK.reads("<pick> with different <variety>")
def _all_different(picked: Mention, variety: Amount) -> Mention | None:
    pick = picked.objects
    if not isinstance(pick, Pick) or pick.as_a_set or not picked.plural:
        return None
    return replace(picked, objects=replace(pick, as_a_set=Compare(variety, "==", Count(CANDIDATE))))


@PICK.reads("<reference> or (a | an) <noun>", span=True, weak=2)
def _that_or_another(span: Span, one: Objects, noun: Noun) -> Mention | None:
    if not noun.objects or noun.plural or bare(one) not in (This(), Host()):
        return None
    return Mention(Pick(together(bare(one), noun.objects)), span.start + 0.5, noun.kinds)


PICK.add("<pick> (at random | chosen at random)")  # the board says which it was


@PICK.reads("<pick> or <pick>", span=True, weak=1)
def _one_or_other(span: Span, first: Mention, second: Mention) -> Mention | None:
    one, two = first.objects, second.objects
    if not (isinstance(one, Pick) and isinstance(two, Pick) and one.count == two.count == 1):
        return None
    return Mention(Pick(together(one.among, two.among)), span.start, first.kinds + second.kinds)


@PICK.reads("(a | an) <noun> or (a | an) <noun> (in | from) <place>", span=True, weak=2)
def _one_or_other_from(span: Span, one: Noun, two: Noun, place: Each) -> Mention | None:
    cards = None if one.objects or "card" not in one.kinds else placed(either(one, two), place)
    return _pick(span, cards) if cards else None
