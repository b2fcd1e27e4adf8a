"""Static abilities that make continuous effects (604, 611.3)."""

from msgspec.structs import replace

from rulings.oracle.ast.abilities import AsItEnters, Restriction, Static
from rulings.oracle.ast.amounts import And, Compare, Count, Not, TurnOf, Untracked
from rulings.oracle.ast.base import Condition, Objects, Part
from rulings.oracle.ast.changes import Continues, Duration
from rulings.oracle.ast.instructions import If, Instructions
from rulings.oracle.ast.instructions.effects import AsItAttaches
from rulings.oracle.ast.selectors import Each
from rulings.oracle.grammar.predicates import joined
from rulings.oracle.grammar.rules import STATIC, STATIC_RIDER, Changes, Parts, both, together
from rulings.oracle.letters import define
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Define, Inert, Mention, Pronoun, Rider, RuleChange, Subject
from rulings.oracle.trees import amend_last, contains, find, rewrite, substitute

_SAID: Rule[Parts] = Rule("said")  # predicates of `Subject`, with their condition
_WHILE: Rule[Condition] = Rule("while")
_ALL_SAID: Rule[Changes] = Rule("all predicates")


def static(objects: Objects, changes: Changes) -> Parts:
    """One effect for what changes characteristics, and a part of its own for each change to the rules."""
    rules = [change for change in changes if isinstance(change, RuleChange)]
    rest = tuple(change for change in changes if not isinstance(change, RuleChange))
    restrictions = [Restriction(cant, objects, other=rule.other) for rule in rules for cant in rule.cant]
    inert = [Inert(rule.reason) for rule in rules if not rule.cant]
    return (*([Static(objects, rest)] if rest else []), *restrictions, *inert)


def conditional(parts: Parts, condition: Condition) -> Parts | None:
    """None, if one of the parts has no way to be conditional."""
    changed: list[Part] = []
    for part in parts:
        if isinstance(part, AsItEnters):
            changed.append(replace(part, instructions=(If(condition, part.instructions),)))
        elif hasattr(part, "condition"):
            changed.append(replace(part, condition=both(part.condition, condition)))
        elif isinstance(part, Inert):
            changed.append(part)
        else:
            return None
    return tuple(changed)


def _of_those_counted(span: Span, condition: Condition, parts: Parts) -> Parts:
    """After "if there are two ...", "them" are the ones counted."""
    match condition:
        case Compare(left=Count(objects=Each() as counted)):
            those = Mention(counted, span.start + 0.5, plural=True)
            return rewrite(
                parts,
                Pronoun,
                lambda each: those if each.plural and not each.kind and not contains(parts, Mention) else each,
            )
    return parts


def defined(parts: Parts, definitions: Instructions) -> Parts | None:
    """None, if the letter isn't used."""
    for definition in find(definitions, Define):
        before, parts = parts, define(parts, definition)
        if parts == before:
            return None
    return parts


_WHILE.add("[for] as long as <condition> | (if | while) <condition>")
_WHILE.add("<during>")
_WHILE.means("during your end step", And((TurnOf(), Untracked("it is the end step"))))
_WHILE.add("unless <condition>", Not)

_ALL_SAID.add("<predicates>")
_ALL_SAID.add("<all predicates> (, | and | , and) (it | they | he | she) <predicates>", joined)
STATIC.add("<objects> <all predicates>", static)
STATIC.add(
    "<while> , <static>",
    lambda span, condition, parts: conditional(_of_those_counted(span, condition, parts), condition),
    span=True,
)


@STATIC.reads("<static> <while>", span=True, weak=1)
def _with_condition_after(span: Span, parts: Parts, condition: Condition) -> Parts | None:
    """In "gets +1/+1 and can't block unless ...", only the restriction has the exception."""
    is_exception = "unless" in span.words and isinstance(parts[-1], Restriction)
    spared = tuple(part for part in parts if is_exception and isinstance(part, Static))
    changed = conditional(parts[len(spared) :], condition)
    return spared + changed if changed else None


STATIC.add("<static> <definition>", defined, weak=1)
STATIC.add(
    "<objects> <predicates> <definition> [,] and <predicates>",
    lambda objects, first, definitions, second: defined(static(objects, first + second), definitions),
)


@STATIC.reads("<static> (and | , and | ,) <static>", span=True, weak=3)
def _both(span: Span, first: Parts, second: Parts) -> Parts | None:
    """A condition at the start covers the whole sentence."""
    return None if span.words[0] in ("as", "during", "if", "for") else first + second


def _said(earlier: Parts | None, changes: Changes, condition: Condition) -> Parts | None:
    more = conditional(static(Subject(), changes), condition)
    return (*(earlier or ()), *more) if more else None


# "Has trample as long as you control a Beast, haste as long as you control a Goblin, ..."
_SAID.add("<predicates> <while>", lambda changes, condition: _said(None, changes, condition))
_SAID.add("<said> (, | and | , and) (<predicates> | <features> | <from another quality>) <while>", _said)
STATIC.add(
    "<objects> <said>", lambda objects, parts: substitute(parts, Subject(), objects) if len(parts) > 1 else None, weak=2
)


STATIC.add("as <this> becomes attached to a creature , <sentence>", lambda _, then: (AsItAttaches(then),))


def _same_for(earlier: Parts, objects: Objects) -> Parts | None:
    return amend_last(earlier, Static, lambda part: replace(part, objects=together(part.objects, objects)))


def _otherwise(earlier: Parts, parts: Parts) -> Parts | None:
    condition = getattr(earlier[-1], "condition", None) if earlier else None
    other = conditional(parts, Not(condition)) if condition else None
    return earlier + other if other else None


def _instead(earlier: Parts, condition: Condition, parts: Parts) -> Parts | None:
    last, new = conditional(earlier[-1:], Not(condition)), conditional(parts, condition)
    return earlier[:-1] + last + new if last and new and type(earlier[-1]) is type(parts[0]) else None


def sparing(earlier: Parts, attachments: Objects) -> Parts:
    """702.16n, 702.16p."""
    return (*earlier, Restriction("lose Aura", attachments))


def _continues(earlier: Parts, duration: Duration) -> Parts | None:
    return (*earlier, Continues(duration)) if all(isinstance(part, Static) for part in earlier) else None


STATIC_RIDER.add(
    "(if | when) <this> leaves the battlefield , this effect (continues | lasts | persists) <duration>",
    lambda _, duration: Rider(_continues, (duration,)),
)
STATIC_RIDER.add(
    "this effect does not remove <noun> [that are] already attached to (it | them | that <kind> | those <kind>)",
    lambda noun, *_: Rider(sparing, (noun.objects,)) if noun.objects else None,
)
STATIC_RIDER.add("the same is true for <objects>", lambda objects: Rider(_same_for, (objects,)))
STATIC_RIDER.add("otherwise , <static>", lambda parts: Rider(_otherwise, (parts,)))
STATIC_RIDER.add(
    "<while> , (<static> instead | instead <static>)", lambda condition, parts: Rider(_instead, (condition, parts))
)
STATIC_RIDER.add("<static> instead <while>", lambda parts, condition: Rider(_instead, (condition, parts)))
