"""Continuous effects that a spell or ability starts as it resolves (611.2)."""

from msgspec.structs import replace

from rulings.oracle.ast.abilities import Static
from rulings.oracle.ast.amounts import And, Did, Is
from rulings.oracle.ast.base import Amount, Condition, Instruction, Node, Objects
from rulings.oracle.ast.changes import AddAbilities, Duration, ModifySize, RemoveAllAbilities
from rulings.oracle.ast.instructions import (
    Apply,
    Arrival,
    BecomeCopy,
    Establish,
    ExchangeControl,
    Instructions,
    OneOf,
)
from rulings.oracle.ast.selectors import Among, SourceOf, Those
from rulings.oracle.grammar.descriptions import in_addition, stamped
from rulings.oracle.grammar.predicates import joined
from rulings.oracle.grammar.rules import (
    CLAUSE,
    CONDITION,
    PREDICATE,
    RIDER,
    SENTENCE,
    STATIC_RIDER,
    VERB,
    Changes,
    Noun,
    times,
)
from rulings.oracle.parser import Parser, Span
from rulings.oracle.pending import LosesOthers, Mention, Options, Other, PlayerPronoun, Pronoun, Rider, Subject
from rulings.oracle.trees import amend_last, contains, rewrite, walk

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

    def dated(each: Instruction) -> Instruction:
        if isinstance(each, (Apply, BecomeCopy, ExchangeControl, Establish)) and each.duration == _FOREVER:
            return replace(each, duration=duration)
        return each

    changed = rewrite(instructions, Instruction, dated)
    return changed if changed != instructions else None


VERB.add("<predicates> [<duration>]", lambda changes, duration: applying(Subject(), changes, duration))
CLAUSE.add("<pick> <predicates> <duration>", applying, weak=3)
CLAUSE.add("only <group> <predicates> <duration>", applying)  # after "instead"
SENTENCE.add("<duration> , <sentence>", lambda duration, instructions: lasting(instructions, duration))


@SENTENCE.reads("<clauses> , and <duration> , <sentence>", weak=2)
def _then_for_a_time(first: Instructions, duration: Duration, then: Instructions) -> Instructions | None:
    dated = lasting(then, duration)
    return first + dated if dated else None


def _scaled(changes: Changes, per: Amount) -> Changes | None:
    """A lone bonus, so many times over."""
    bonus = changes[0]
    if len(changes) > 1 or not isinstance(bonus, ModifySize):
        return None
    return (replace(bonus, power=times(bonus.power, per), toughness=times(bonus.toughness, per)),)


@VERB.reads("<predicates> <duration> for (each | every) <per>")
def _each_after_duration(changes: Changes, duration: Duration, per: Amount) -> Instructions | None:
    scaled = _scaled(changes, per)
    return applying(Subject(), scaled, duration) if scaled else None


@VERB.reads("<predicates> <duration> in addition to (its | their) other <kept>")
def _addition_after_duration(changes: Changes, duration: Duration, kept: tuple[str, ...]) -> Instructions | None:
    added = in_addition(changes, "types" in kept, "colors" in kept)
    return applying(Subject(), added, duration) if added else None


@VERB.reads("<=can't be blocked|can attack|can't block|can't attack> <duration> <anything>", span=True)
def _duration_inside(span: Span, verb: str, duration: Duration, rest: Span) -> Instructions | None:
    """ "Can't be blocked this turn except by Walls" is read with the duration moved out."""
    parser = span.parser
    changes = Parser(f"{verb} {rest.text}", (), parser.read_inner).span.read(PREDICATE)
    if not changes or contains(changes, Mention, Pronoun, PlayerPronoun, Other):
        return None
    return applying(Subject(), stamped(span, *changes), duration)


@SENTENCE.reads("for each <per> , <clause>", weak=1)
def _bonus_for_each(per: Amount, instructions: Instructions) -> Instructions | None:
    effect = instructions[0]
    if len(instructions) > 1 or not isinstance(effect, Apply) or contains(effect.objects, Pronoun):
        return None
    changes = _scaled(effect.changes, per)
    return (replace(effect, changes=changes),) if changes else None


def _still(earlier: tuple[Node, ...]) -> tuple[Node, ...] | None:
    """ "It's still a land" (205.1b), of the latest effect that sets types, and of its alternatives."""
    setting = [each for each in walk(earlier) if isinstance(each, (Apply, Static)) and in_addition(each.changes)]

    def kept(each: Node) -> Node:
        if isinstance(each, (Apply, Static)) and each in setting and each.objects == setting[-1].objects:
            return replace(each, changes=in_addition(each.changes))
        return each

    return rewrite(earlier, Node, kept) if setting else None


def _loses_others(earlier: tuple[Node, ...], changes: Changes) -> tuple[Node, ...] | None:
    """ "It loses all other card types", as a sentence of its own."""

    def amended(effect: Apply | Static) -> Node | None:
        whole = joined(effect.changes, changes)
        return replace(effect, changes=whole) if whole else None

    return amend_last(earlier, Apply, amended) or amend_last(earlier, Static, amended)


def _only_those_abilities(earlier: Instructions, loss: Changes) -> Instructions | None:
    """The loss is part of the effect that gave the abilities, which it therefore spares."""

    def amended(effect: Apply | Arrival) -> Node | None:
        return replace(effect, changes=effect.changes + loss) if contains(effect.changes, AddAbilities) else None

    return amend_last(earlier, Apply, amended) or amend_last(earlier, Arrival, amended)


RIDER.add(
    "(it | he | she | <this>) loses all other abilities",
    lambda span, *_: Rider(_only_those_abilities, (stamped(span.cut(span.end - 4), RemoveAllAbilities()),)),
    span=True,
)
for _rule in (RIDER, STATIC_RIDER):
    _rule.add(
        "(it | they) <stamped predicate>",
        lambda changes: Rider(_loses_others, (changes,)) if contains(changes, LosesOthers) else None,
    )
    _rule.add(
        "(it | they | he | she | this land | that land) (is | are) still [a | an] <types>", lambda _: Rider(_still)
    )


@CONDITION.reads("(an ability of (a | an) <noun> | (a | an) <noun> 's ability) is countered this way", span=True)
def _its_ability_countered(span: Span, noun: Noun) -> Condition | None:
    """Later words go on about the ability's source, if it is still there."""
    if noun.objects is None:
        return None
    source = Those(SourceOf(Pronoun(span.start, "ability")), Among(noun.objects))
    return And((Did(), Is(Mention(source, span.start + 0.5, noun.kinds))))
