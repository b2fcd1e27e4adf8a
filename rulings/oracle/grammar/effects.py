"""Continuous effects that a spell or ability starts as it resolves (611.2)."""

from msgspec.structs import replace

from rulings.oracle.ast.abilities import Static
from rulings.oracle.ast.amounts import StatOf, ThatMuch
from rulings.oracle.ast.base import Amount, Objects, WordKind
from rulings.oracle.ast.changes import Duration, ModifySize, ReplaceWord, SetController, SetSize, SwitchSize
from rulings.oracle.ast.instructions import (
    Apply,
    BecomeCopy,
    ExchangeControl,
    Instructions,
    OneOf,
)  # fmt: skip
from rulings.oracle.ast.selectors import Bound
from rulings.oracle.grammar.descriptions import in_addition, stamped
from rulings.oracle.grammar.rules import ACTION, CLAUSE, RIDER, SENTENCE, VERB, Changes, times
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Options, Rider, Subject
from rulings.oracle.trees import amend_last, find, rewrite, substitute

SIZED: Rule[tuple[Objects, Changes]] = Rule("sized")  # its power and toughness are each equal to ...
_AFFECTED = Bound("affected")
_FOREVER = Duration()


def applying(objects: Objects, changes: Changes, duration: Duration | None) -> Instructions:
    """The instructions that start an effect, with choices asked for and changes to the rules set apart."""
    options = next((change for change in changes if isinstance(change, Options)), None)
    if options:
        rest = tuple(change for change in changes if change is not options)
        return (OneOf(tuple((word, applying(objects, rest + own, duration)) for word, own in options.branches)),)
    return (Apply(objects, changes, duration or _FOREVER),)


def lasting(instructions: Instructions, duration: Duration) -> Instructions | None:
    """Gives a duration to the effects that have none. None, if there are no such effects."""
    changed = instructions
    for kind in (Apply, BecomeCopy, ExchangeControl):
        changed = rewrite(
            changed, kind, lambda each: replace(each, duration=duration) if each.duration == _FOREVER else each
        )  # type: ignore[attr-defined]
    return changed if changed != instructions else None


VERB.add("<predicates> [<duration>]", lambda changes, duration: applying(Subject(), changes, duration))
SENTENCE.add("<duration> , <sentence>", lambda duration, instructions: lasting(instructions, duration))


@VERB.reads("<predicates> <duration> for (each | every) <per>")
def _each_after_duration(changes: Changes, duration: Duration, per: Amount) -> Instructions | None:
    bonus = changes[0]
    if len(changes) > 1 or not isinstance(bonus, ModifySize):
        return None
    return applying(
        Subject(), (replace(bonus, power=times(bonus.power, per), toughness=times(bonus.toughness, per)),), duration
    )


@VERB.reads("<predicates> <duration> in addition to (its | their) other <kept>")
def _addition_after_duration(changes: Changes, duration: Duration, kept: tuple[str, ...]) -> Instructions | None:
    added = in_addition(changes, "types" in kept, "colors" in kept)
    return applying(Subject(), added, duration) if added else None


# Control
@ACTION.reads("gains? control of <selection> [<duration>]", span=True)
def _gain_control(span: Span, objects: Objects, duration: Duration | None) -> Instructions:
    return applying(objects, stamped(span, SetController(Actor())), duration)


ACTION.add(
    "exchange control of <objects> [<duration>]",
    lambda objects, duration: (ExchangeControl(objects, duration or _FOREVER),),
)

# Size
_BASE = "[base] power and [base] toughness"
SIZED.add(
    f"<its> {_BASE} (are | becomes?) each equal to <amount>", lambda its, amount: (its, (SetSize(amount, amount),))
)
SIZED.add(
    f"<its> {_BASE} each (becomes? | are) equal to <amount>", lambda its, amount: (its, (SetSize(amount, amount),))
)
SIZED.add(f"<its> {_BASE} (are | becomes?) <size>", lambda its, size: (its, (SetSize(*size),)))
SIZED.add("<its> [base] power (is | becomes) [equal to] <amount>", lambda its, amount: (its, (SetSize(amount, None),)))
SIZED.add(
    "<its> [base] toughness (is | becomes) [equal to] <amount>", lambda its, amount: (its, (SetSize(None, amount),))
)
SIZED.add(
    f"<its> {_BASE} (are | become) equal to <its> power and toughness",
    lambda its, other: (its, (SetSize(StatOf("power", other), StatOf("toughness", other)),)),
)


@SIZED.reads(
    "<its> [base] power (is | becomes) equal to <amount> [,] and (its | his | her) [base] toughness (is | becomes) equal to <amount>"
)
def _power_and_toughness(its: Objects, power: Amount, toughness: Amount) -> tuple[Objects, Changes]:
    return its, (SetSize(power, substitute(toughness, ThatMuch(), power)),)


@CLAUSE.reads("<sized> [<duration>]", span=True)
def _sized(span: Span, sized: tuple[Objects, Changes], duration: Duration | None) -> Instructions | None:
    becomes = {"become", "becomes"} & set(span.words)
    return applying(sized[0], stamped(span, *sized[1]), duration) if becomes else None


@ACTION.reads(
    "switch <its> power and toughness [<duration>]",
    "switch the power and toughness of <objects> [<duration>]",
    span=True,
)
def _switch(span: Span, objects: Objects, duration: Duration | None) -> Instructions:
    return applying(objects, stamped(span, SwitchSize()), duration)


def _multiply(span: Span, how: str, objects: Objects, stats: str, duration: Duration | None) -> Instructions:
    """701.10b, 701.11b: it gets +X, where X is what it has now."""
    factor = 1 if how == "double" else 2
    power = times(factor, StatOf("power", _AFFECTED)) if "power" in stats else 0
    toughness = times(factor, StatOf("toughness", _AFFECTED)) if "toughness" in stats else 0
    return applying(objects, stamped(span, ModifySize(power, toughness)), duration)


_STATS = "<=power|toughness|power and toughness>"
ACTION.add(f"<=double|triple> <its> {_STATS} [<duration>]", _multiply, span=True)
ACTION.add(
    f"<=double|triple> the {_STATS} of <objects> [<duration>]",
    lambda span, how, stats, objects, duration: _multiply(span, how, objects, stats, duration),
    span=True,
)

# Text
_REPLACED: Rule[tuple[WordKind, ...]] = Rule("replaced")
_REPLACED.add("one <word kind> with another", lambda kind: (kind,))
_REPLACED.add("<replaced> or one <word kind> with another", lambda kinds, kind: (*kinds, kind))
ACTION.add(
    "change the text of <objects> by replacing all instances of <replaced> [<duration>]",
    lambda span, objects, kinds, duration: applying(objects, stamped(span, ReplaceWord(kinds)), duration),
    span=True,
)


def _forbid(earlier: Instructions, word: str) -> Instructions | None:
    return amend_last(earlier, ReplaceWord, lambda change: replace(change, forbidden=(word,)))


RIDER.add("the new <word kind> can't be <type>", lambda _, word: Rider(_forbid, (word,)))


def still(earlier: tuple[object, ...], kind: type[Apply] | type[Static]) -> object:
    """ "It's still a land" (205.1b), of every branch of the latest effect that sets types."""
    setting = [each for each in find(earlier, kind) if in_addition(each.changes)]  # type: ignore[attr-defined]
    if not setting:
        return None
    return rewrite(
        earlier,
        kind,
        lambda each: (
            replace(each, changes=in_addition(each.changes))
            if each.objects == setting[-1].objects and each in setting
            else each
        ),
    )  # type: ignore[attr-defined]


STILL = "(it | they | he | she | this land | that land) (is | are) still [a | an] <types>"
RIDER.add(STILL, lambda _: Rider(still, (Apply,)))
