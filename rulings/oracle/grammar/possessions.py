"""What an object has: what follows "with" and "has"."""

from rulings.oracle.ast.amounts import And, ChoiceWas, Compare, CountersOn, Is, Or, StatOf
from rulings.oracle.ast.base import Comparison, Every, Objects, Test
from rulings.oracle.ast.selectors import (
    CANDIDATE,
    AllOf,
    Among,
    AnyOf,
    HasCounter,
    HasKeyword,
    HasManaCost,
    HasStatus,
    HasType,
    Host,
    Non,
    Satisfies,
    Shares,
    Stat,
    StatIs,
)
from rulings.oracle.grammar.amounts import plus
from rulings.oracle.grammar.objects import another
from rulings.oracle.grammar.qualifiers import narrowed
from rulings.oracle.grammar.rules import (
    NOUN,
    POSSESSION,
    Bounds,
    Noun,
    all_of,
    any_of,
    parity,
)
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Pronoun

_ON_IT = "on (it | them | him | her)"
_RELATIONS: dict[str, Comparison] = {"lesser": "<", "greater": ">", "equal or lesser": "<=", "equal or greater": ">="}


def _stat_is(stat: Stat, bound: Bounds) -> Test:
    """In "with toughness greater than its power", "its" is the object described."""
    comparison, amount = bound
    match amount:
        case StatOf(stat=other, of=Pronoun(kind=kind)) if other == f"base {stat}" or (other != stat and not kind):
            return Satisfies(Compare(StatOf(stat, CANDIDATE), comparison, StatOf(other, CANDIDATE)))
    return StatIs(stat, *bound)


def _each_stat_is(one: Stat, two: Stat, bound: Bounds) -> tuple[Test, Test]:
    """In "base power or toughness", both are base values."""
    return _stat_is(one, bound), _stat_is("base toughness" if (one, two) == ("base power", "toughness") else two, bound)


def _relative(way: str, stat: Stat, other: Objects) -> Test:
    return StatIs(stat, _RELATIONS[way], StatOf(stat, other))


def _extreme(which: str, stat: Stat, among: Objects) -> Test:
    return StatIs(stat, "==", StatOf(stat, among, "greatest" if which in ("greatest", "highest") else "least"))


@NOUN.reads("<noun> with the <=greatest|highest|least|lowest> <stat> [or tied for the greatest <stat>]")
def _most(noun: Noun, which: str, stat: Stat, tied: Stat | None) -> Noun | None:
    return narrowed(noun, _extreme(which, stat, noun.objects)) if noun.objects and tied in (None, stat) else None


_HAD: Rule[Test] = Rule("one possession")
POSSESSION.add("<one possession>")
POSSESSION.add("<possession> (, | or | , or | and/or | , and/or) <one possession>", any_of)
POSSESSION.add("<one possession> and <one possession>", all_of)
_HAD.add("<keyword name>", HasKeyword)
_HAD.add("(a | an) <keyword name> ability | <keyword name> abilities", HasKeyword)
_HAD.add("<quote>", lambda text: HasKeyword(text.lower().rstrip(",.")))
_HAD.means("no abilities", HasStatus("no abilities"))
_HAD.add("[a] <stat> [of] <bound>", _stat_is)
_HAD.add(
    "<stat> <number> or <number>", lambda stat, one, two: AnyOf((StatIs(stat, "==", one), StatIs(stat, "==", two)))
)
_HAD.add(
    "<stat> <number> , <number> , or <number>",
    lambda stat, *numbers: AnyOf(tuple(StatIs(stat, "==", n) for n in numbers)),
)
_HAD.add("<stat> or <stat> <bound>", lambda one, two, bound: AnyOf(_each_stat_is(one, two, bound)))
_HAD.add(
    "total power and toughness <bound>",
    lambda bound: Satisfies(Compare(plus(StatOf("power", CANDIDATE), StatOf("toughness", CANDIDATE)), *bound)),
)
_HAD.add("<stat> and <stat> each <bound>", lambda one, two, bound: AllOf(_each_stat_is(one, two, bound)))
_HAD.add(
    "base power and toughness <size>",
    lambda size: AllOf((StatIs("base power", "==", size[0]), StatIs("base toughness", "==", size[1]))),
)
_HAD.add("the <=greatest|highest|least|lowest> <stat> among <group>", _extreme)
_HAD.add("the same <stat> as <reference>", lambda stat, other: StatIs(stat, "==", StatOf(stat, other)))
_HAD.add(
    "<its> <stat>",
    lambda other, stat: (
        StatIs(stat, "==", StatOf(stat, other)) if not isinstance(other, Pronoun) or other.kind else None
    ),
)
_HAD.add("<=lesser|greater|equal or lesser|equal or greater> <stat> than <reference>", _relative)
_HAD.add(
    "<=lesser|greater|equal or lesser|equal or greater> <stat>",
    lambda span, way, stat: _relative(way, stat, Pronoun(span.start)),
    span=True,
)
_HAD.add("an <=odd|even> mana value", lambda which: Satisfies(parity(StatOf("mana value", CANDIDATE), which)))
_HAD.means("{x} in (its | their) mana costs?", HasStatus("X in cost"))
_HAD.means(
    "mana value of the chosen quality",
    Satisfies(
        Or(tuple(And((ChoiceWas(which), parity(StatOf("mana value", CANDIDATE), which))) for which in ("odd", "even")))
    ),
)
_HAD.add("mana cost <mana> [or <mana>]", lambda *costs: any_of(*(HasManaCost(cost) for cost in costs if cost)))
_HAD.means("a basic land type", HasType(Every("basic land type")))
_HAD.means("a name", HasStatus("named"))
_HAD.means("an adventure", HasStatus("adventure"))
_HAD.means("a single target", HasStatus("single target"))
_HAD.means("a mana ability", HasStatus("mana ability"))
_HAD.add("the same name as <some>", lambda other: Shares("card name", other))
_HAD.add(f"[a | an] <counter> {_ON_IT}", HasCounter)
_HAD.means(f"[a] counters? {_ON_IT}", HasCounter())
_HAD.means(f"no counters {_ON_IT}", Non(HasCounter()))
_HAD.add(f"no <counter> {_ON_IT}", lambda kind: Non(HasCounter(kind)))
_HAD.add(f"<how many> <counter> {_ON_IT}", lambda bound, kind: Satisfies(Compare(CountersOn(kind, CANDIDATE), *bound)))
_HAD.add(f"<how many> counters {_ON_IT}", lambda bound: Satisfies(Compare(CountersOn(None, CANDIDATE), *bound)))
_HAD.add("(a | an) <noun> attached to (it | them)", lambda noun: noun.objects and Among(Host(noun.objects)))


@_HAD.reads("the same name as another <noun>", weak=-1)
def _namesake(noun: Noun) -> Test | None:
    others = narrowed(noun, Non(Among(CANDIDATE))).objects
    return Satisfies(Is(others, Shares("card name", CANDIDATE))) if others else None


@_HAD.reads("another <noun> attached to it", span=True)
def _another_attached(span: Span, noun: Noun) -> Test | None:
    others = another(span, noun).objects
    return Among(Host(others)) if others else None
