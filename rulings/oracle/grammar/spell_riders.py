"""Effects that wait for a spell: the next one cast (611.2f), or one that some mana is spent on (106.6)."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import AsCast, ManaRider
from rulings.oracle.ast.amounts import Compare, ThisTurn
from rulings.oracle.ast.base import Objects
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.instructions.spells import DoubleX, SpellEnters
from rulings.oracle.ast.selectors import Bound, ControlledBy, Each, Involved, This, You
from rulings.oracle.grammar.clauses import inert, reflexive
from rulings.oracle.grammar.effects import applying
from rulings.oracle.grammar.reasons import TIMING
from rulings.oracle.grammar.rules import ACTION, CLAUSE, SENTENCE, STATIC, VERB, Changes, Parts, all_of
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Mention, Pronoun, RuleChange, Subject
from rulings.oracle.trees import contains, find, rewrite

SPELL = Bound("event")
Awaited = tuple[tuple[Each, ...], Duration]  # the first spell of each kind, within that time
_NEXT: Rule[Awaited] = Rule("next spells")
_SPELLS: Rule[Each] = Rule("spells")
_MARKED: Rule[Each] = Rule("spent on")
_THIS_TURN = Duration("end of turn")

_SPELLS.add(
    "<noun>",
    lambda noun: Each(noun.test, ("stack",)) if "spell" in noun.kinds and not contains(noun, Involved) else None,
)


def about_the_spell(instructions: Instructions) -> Instructions | None:
    """With "it" as the spell. None, if the words bring in anything else that a pronoun could mean."""
    if any(each.objects != This() for each in find(instructions, Mention)):
        return None
    if any(each.plural or each.how or each.kind == "copy" for each in find(instructions, Pronoun)):
        return None
    return rewrite(instructions, Pronoun, lambda _: SPELL)


def triggering(span: Span, instructions: Instructions) -> Instructions:
    """The instructions as an ability that triggers now, if the sentence begins as one does."""
    return reflexive(span, instructions) if span.words[0] == "when" else instructions


@VERB.reads("enters? [the battlefield] <ways of entering>", span=True, weak=-1)
def _will_enter(span: Span, ways: Instructions) -> Instructions | None:
    """Said of a spell that the sentence has just spoken of."""
    before = span.parser.span.cut(0, span.start).sentences()[-1].words if span.start else []
    is_spell = "spell" in before[:-2] and (before[-2:] == [",", "it"] or before[-3:-1] == [",", "that"])
    puts = [each for each in ways if isinstance(each, do.PutCounters)]
    counters = tuple((each.kind, each.amount) for each in puts if isinstance(each.kind, str) and each.amount)
    tapped = do.SetStatus(Subject(), "tap") in ways
    return (SpellEnters(Subject(), counters, tapped),) if is_spell and len(counters) + tapped == len(ways) else None


# The next spell
@_NEXT.reads("the next <spells> [<=this turn>]")
def _next(spells: Each, this_turn: str | None) -> Awaited | None:
    return ((spells,), _THIS_TURN if this_turn else Duration()) if contains(spells, ControlledBy) else None


@_NEXT.reads("the next <spells> and <next spells>")
def _next_of_each(spells: Each, later: Awaited) -> Awaited | None:
    """The words "you cast" come only once."""
    caster = find(later[0], ControlledBy)[0]
    return (
        None
        if contains(spells, ControlledBy)
        else ((replace(spells, test=all_of(spells.test, caster)), *later[0]), later[1])
    )


@CLAUSE.reads("<next spells> [each] <predicates>")
def _next_spell_has(awaited: Awaited, changes: Changes) -> Instructions | None:
    if contains(changes, Pronoun, Mention):
        return None
    kinds, duration = awaited
    return tuple(do.Establish(AsCast(each, applying(SPELL, changes, None)), duration, once=True) for each in kinds)


@ACTION.reads("copy <next spells> when you cast it", span=True)
def _copy_next_spell(span: Span, awaited: Awaited) -> Instructions:
    kinds, duration = awaited
    script = do.Script((), (do.CopySpell(SPELL),))
    return tuple(do.Later(do.Trigger("cast", each), script, duration, span.text) for each in kinds)


CLAUSE.add("<next spells> can be cast as though it had flash", lambda span, _: inert(span, TIMING), span=True)


@STATIC.reads("<spells> <predicates> as you cast them")
def _as_you_cast_them(spells: Objects, changes: Changes) -> Parts | None:
    """610.5."""
    return None if contains(changes, RuleChange, Pronoun) else (AsCast(spells, applying(SPELL, changes, None)),)


@STATIC.reads("the <ordinal> <spells> each turn <predicates>")
def _nth_spell_has(place: int, spells: Each, changes: Changes) -> Parts | None:
    if contains(changes, RuleChange, Pronoun) or ControlledBy(You()) not in find(spells, ControlledBy):
        return None
    its_turn = Compare(ThisTurn("cast", You(), spells.test), "==", place - 1)
    return (AsCast(spells, (do.If(its_turn, applying(SPELL, changes, None)),)),)


# Mana
_MARKED.add("((that | this) mana is spent (on | to cast) | you spend this mana to cast) (a | an) <spells>")


@SENTENCE.reads(
    "(if | when) <spent on> , <clauses>",
    "spend this mana only to cast (a | an) <spells> , and <clauses>",
    span=True,
    weak=-1,
)
def _marked_mana(span: Span, spells: Each, then: Instructions) -> Instructions | None:
    said = about_the_spell(then)
    return said and (do.Establish(ManaRider(spells, triggering(span, said)), _THIS_TURN),)


@ACTION.reads("double the value of x", span=True)
def _double_x(span: Span) -> Instructions:
    return (DoubleX(Pronoun(span.start, "spell")),)
