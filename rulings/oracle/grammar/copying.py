"""Copy effects and their exceptions (707)."""

from msgspec.structs import replace

from rulings.oracle.ast.abilities import StaticCopy
from rulings.oracle.ast.base import Amount, Change, Objects, Test
from rulings.oracle.ast.changes import (
    CopyException,
    Duration,
    SetLoyalty,
    SetManaCost,
    SetName,
)
from rulings.oracle.ast.instructions import BecomeCopy, CopySpell, Instructions
from rulings.oracle.ast.selectors import ControlledBy, Granter, This, You
from rulings.oracle.grammar.descriptions import FEATURE, in_addition, stamped
from rulings.oracle.grammar.predicates import joined
from rulings.oracle.grammar.rules import ACTION, ENTERS, EXCEPT, RIDER, STATIC, VERB, Changes, Counters
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, LosesOthers, OtherAbilities, Rider, Subject
from rulings.oracle.trees import amend_last, contains, rewrite, rewrite_deeply

Exceptions = tuple[CopyException, ...]
_SAYS: Rule[Changes] = Rule("exception predicate")
_SAYINGS: Rule[Changes] = Rule("exception predicates")
_CLAUSE: Rule[Exceptions] = Rule("exception")
_CLAUSES: Rule[Exceptions] = Rule("exceptions")
_IT = "(it | they | he | she | the (token | tokens | copy | copies) | that token | those creatures)"


class Exceptional(Change, frozen=True):
    """Stands among a copy's changes for an exception that changes no characteristic."""

    exception: CopyException


FEATURE.means("this ability", (Exceptional(CopyException(this_ability=True)),))
_SAYS.add("<stamped predicate>")
_SAYS.add("(has | have) no mana cost", lambda span: stamped(span, SetManaCost("")), span=True)
_SAYS.add("has starting loyalty <amount>", lambda span, amount: stamped(span, SetLoyalty(amount)), span=True)
_SAYS.add("has <own name> 's other abilities", lambda span, _: stamped(span, OtherAbilities()), span=True)
_SAYS.add(
    "does not copy <its> color", lambda span, _: stamped(span, Exceptional(CopyException(keeps=("colors",)))), span=True
)
FEATURE.means("no mana cost", (SetManaCost(""),))


@_SAYS.reads("enters? [the battlefield] with <counters>", span=True)
def _with_counters(span: Span, counters: Counters) -> Changes:
    return stamped(span, Exceptional(CopyException(counters=counters)))


_SAYINGS.add("<exception predicate>")
_SAYINGS.add("<exception predicates> (, | and | , and) <exception predicate>", joined)


def exceptions(span: Span, changes: Changes, only_if: Test | None = None) -> Exceptions:
    """An ability given in copying is the copy's own, so the name in it means the copy (707.9a)."""
    plain = tuple(change for change in changes if not isinstance(change, Exceptional))
    own = rewrite_deeply(plain, Granter, lambda _: This())
    first = (CopyException(own, only_if=only_if, phrase=span.text),) if own else ()
    others = (change for change in changes if isinstance(change, Exceptional))
    return first + tuple(replace(each.exception, only_if=only_if, phrase=each.phrase) for each in others)


_CLAUSE.add(
    f"{_IT} <exception predicates> [if (it | the spell | that creature | the chosen creature) <state>]",
    exceptions,
    span=True,
)
_CLAUSE.add(
    f"[,] if it is <quality> , {_IT} <exception predicates>",
    lambda span, test, changes: exceptions(span, changes, test),
    span=True,
)
_CLAUSE.add(
    "(its | his | her) name is <name>", lambda span, name: exceptions(span, stamped(span, SetName(name))), span=True
)
_CLAUSE.add(
    "its [starting] loyalty is <amount>",
    lambda span, amount: exceptions(span, stamped(span, SetLoyalty(amount))),
    span=True,
)
_CLAUSE.add(
    "<sized>",
    lambda span, sized: exceptions(span, stamped(span, *sized[1])) if span.words[0] in ("its", "their") else None,
    span=True,
    weak=1,  # so that one clause about both numbers is preferred to two
)
_CLAUSES.add("<exception>")


@_CLAUSES.reads("<exceptions> (, | and | , and) <exception>")
def _more_exceptions(earlier: Exceptions, later: Exceptions) -> Exceptions | None:
    """ "And it loses all other card types" alters the exception before it."""
    if not contains(later, LosesOthers):
        return earlier + later
    changes = joined(earlier[-1].changes, later[0].changes)
    return (*earlier[:-1], replace(earlier[-1], changes=changes), *later[1:]) if changes else None


EXCEPT.add("[,] except [that] <exceptions>")
_SAYS.add(
    "is (a | an) <body> token in addition to its other <kept>",
    lambda body, kept: in_addition(body, "types" in kept, "colors" in kept),
)

_A_COPY = "(a copy | copies) of <selection>"


def become_copy(original: Objects, duration: Duration | None, excepted: Exceptions | None) -> Instructions:
    return (BecomeCopy(Subject(), original, excepted or (), duration or Duration()),)


VERB.add(f"becomes? {_A_COPY} [<duration>] [<except>]", become_copy)
VERB.add(
    f"becomes? {_A_COPY} <except> <duration>",
    lambda original, excepted, duration: become_copy(original, duration, excepted),
    weak=1,
)
ENTERS.add(f"as {_A_COPY} [<duration>] [<except>]", become_copy)
ENTERS.add(
    f"as {_A_COPY} [,] except <exception> if you control that <kind>",
    lambda original, excepted, _: become_copy(
        original, None, tuple(replace(each, if_original=ControlledBy(You())) for each in excepted)
    ),
)
STATIC.add(
    "<objects> (is | are) (a copy | copies) of <reference> [<except>]",
    lambda objects, original, excepted: (StaticCopy(objects, original, excepted or ()),),
)


@ACTION.reads("(copy | copies) <objects> [<repeats>] [<except>]")
def _copy_spell(originals: Objects, count: Amount | None, excepted: Exceptions | None) -> Instructions:
    return (CopySpell(originals, 1 if count is None else count, excepted or (), player=Actor()),)


def _retarget(earlier: Instructions) -> Instructions | None:
    retargeting = rewrite(earlier, CopySpell, lambda copy: replace(copy, may_retarget=True))
    return retargeting if contains(earlier, CopySpell) else None


def _aim(earlier: Instructions, objects: Objects) -> Instructions | None:
    return amend_last(earlier, CopySpell, lambda copy: replace(copy, targeting=objects))


_NEW_TARGETS = "may choose (new targets | a new target) for (the | that | those | each) (copy | copies)"
RIDER.means(f"(you | they | that player) {_NEW_TARGETS}", Rider(_retarget))
ACTION.add(f"<action> and [you] {_NEW_TARGETS}", _retarget)
RIDER.add("the copy targets <reference>", lambda objects: Rider(_aim, (objects,)))
