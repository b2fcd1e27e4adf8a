"""How verbs get their subjects, and clauses make sentences: and, then, may, if, unless, for each, instead."""

from operator import add

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.amounts import Compare, Count, CountPlayers, Did, Is, IsPlayer, Not, ThatMuch
from rulings.oracle.ast.base import Condition, Instruction, Objects, Players
from rulings.oracle.ast.changes import Duration, SetController
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import (
    Bound,
    ChosenPlayer,
    ControllerOf,
    Everyone,
    Opponents,
    OwnerOf,
    PlayersWhere,
    ThatPlayer,
    Those,
    You,
)
from rulings.oracle.grammar.effects import lasting
from rulings.oracle.grammar.rules import ACTION, CLAUSE, CONDITION, RIDER, SENTENCE, Noun
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import (
    Actor,
    Mention,
    NewTarget,
    PlayerMention,
    PlayerPronoun,
    Pronoun,
    Rider,
    Statement,
    Subject,
    Unperformed,
)
from rulings.oracle.trees import amend_last, contains, find, rewrite, substitute
from rulings.oracle.verdicts import unperformed

_VERBS: Rule[Instructions] = Rule("verbs")
_ACTIONS: Rule[Instructions] = Rule("actions")
_CLAUSES: Rule[Instructions] = Rule("clauses")
_THEN = "(, | and | , and | , then | then | and then)"


def inert(span: Span, reason: str) -> Instructions:
    return (unperformed(span, do.NoVisibleEffect(span.text, reason), hides=False),)


def _then_verb(first: Instructions, second: Instructions) -> Instructions | None:
    """Predicates that share a duration are one effect, which `predicates` reads."""
    undated = isinstance(first[-1], do.Apply) and first[-1].duration == Duration()
    if undated and isinstance(second[0], (do.Apply, do.OneOf)):
        return None
    return _then(first, "and", second)


def _then(first: Instructions, joint: str, second: Instructions) -> Instructions:
    """A duration at the end of "A and B" covers A as well."""
    last, dated = first[-1], [each for each in second[:1] if isinstance(each, (do.Apply, do.BecomeCopy))]
    if (
        dated
        and "then" not in joint
        and isinstance(last, (do.Apply, do.BecomeCopy))
        and not contains(last, SetController)
    ):
        first = lasting(first, dated[0].duration) or first
    return first + second


_VERBS.add("[each | also] <verb>")
_VERBS.add(f"<verbs> {_THEN} <verb>", _then_verb, weak=1)
_ACTIONS.add("[also] <action>")
_ACTIONS.add(f"<actions> {_THEN} <action>", lambda first, second: first + second)
_CHOICES: Rule[Instructions] = Rule("actions or may")
_CHOICES.add("<actions>")
_CHOICES.add(f"[<actions> {_THEN}] may <actions>", lambda first, optional: (*(first or ()), do.May(optional)))


def said_of(objects: Objects, instructions: Instructions) -> Instructions:
    return substitute(instructions, Subject(), objects)


def done_by(span: Span, players: Players, instructions: Instructions) -> Instructions:
    """ "They" and "their" are whoever acts, and after "that creature's controller", "it" is that creature."""
    tokens, actor = span.parser.tokens, players.players if isinstance(players, PlayerMention) else players
    if players != You():
        instructions = rewrite(
            instructions, PlayerPronoun, lambda each: Actor() if tokens[each.at].word in ("they", "their") else each
        )
    first = instructions[0]
    match actor, first:
        case ControllerOf(of=Pronoun() as thing) | OwnerOf(of=Pronoun() as thing), do.Move(
            objects=Pronoun(kind="")
        ) as move:
            instructions = (replace(move, objects=thing), *instructions[1:])
    if not contains(instructions, Actor):  # a target is still chosen, whatever its player does
        instructions = (
            *(do.ChooseObjects(each) for each in find(players, Mention)[:1] if contains(each, NewTarget)),
            *instructions,
        )
    at_once = all(
        isinstance(each, do.PlayerAction) and not contains(each.amount, Actor, PlayerPronoun) for each in instructions
    )
    if at_once or players not in (Opponents(), Everyone()):
        return substitute(instructions, Actor(), players)
    return (do.ForEachPlayer(players, substitute(instructions, Actor(), PlayerMention(ThatPlayer(), span.start))),)


CLAUSE.add("<objects> <verbs>", said_of)
CLAUSE.add(
    "<actions>",
    lambda span, instructions: (
        None if span.words[0].endswith("s") and span.words[0] != "amass" else done_by(span, You(), instructions)
    ),
    span=True,
)
CLAUSE.add(
    "<players> [each] <actions or may>",
    lambda span, players, instructions: (
        None if span.words[0] in ("an", "a", "any", "another", "one") else done_by(span, players, instructions)
    ),
    span=True,
)
ACTION.add("have <objects> <verbs>", said_of)

_CLAUSES.add("<clause>")
_CLAUSES.add("<clauses> <=,|and|, and|, then|then|and then> <clause>", _then, weak=2)
SENTENCE.add("<clauses>")
SENTENCE.add("then <sentence>")
SENTENCE.add("<sentence> <definition>", lambda instructions, definitions: instructions + definitions)
SENTENCE.add(
    "<sentence> <definition> (, then | , and) <clauses>",
    lambda first, definitions, rest: first + definitions + rest,
    weak=1,
)
SENTENCE.add("if <condition> , <sentence>", lambda condition, then: (do.If(condition, then),))
_HEDGED: Rule[Instructions] = Rule("hedged")


def _reaches_back(span: Span) -> bool:
    """Whether a condition at the end can be about all that comes before it."""
    return "then" not in span.words and span.words.count("if") + span.words.count("unless") == 1


@_HEDGED.reads("<clauses> <=if|unless> <condition>", span=True, weak=1)
def _only_if(span: Span, then: Instructions, word: str, condition: Condition) -> Instructions | None:
    return (do.If(condition if word == "if" else Not(condition), then),) if _reaches_back(span) else None


@_HEDGED.reads("<clauses> unless <players> <payment>", span=True)
def _unless_paid(span: Span, then: Instructions, player: Players, cost: Instructions) -> Instructions | None:
    return (do.Unless(substitute(cost, Actor(), player), then, player),) if _reaches_back(span) else None


SENTENCE.add("<hedged>")
SENTENCE.add("<clauses> [,] then <hedged> | <hedged> , (and | then) (<hedged> | <clauses>)", add, weak=1)
SENTENCE.add(
    "unless <players> <payment> , <sentence>",
    lambda player, cost, then: (do.Unless(substitute(cost, Actor(), player), then, player),),
)
SENTENCE.add(
    "when (you | they) do , <sentence>",
    lambda span, then: (do.Later(None, do.Script((), then), text=span.text),),
    span=True,
)
CONDITION.table(
    {
        "(you | they | that player | the player | it) (do | does)": Did(),
        "(you | they | that player | the player) ((do | does) not | can't)": Not(Did()),
    }
)
PAYMENT: Rule[Instructions] = Rule("payment")
PAYMENT.add("<action>")


@PAYMENT.reads("<action> or <action>", span=True, weak=1)
def _either(span: Span, one: Instructions, two: Instructions) -> Instructions | None:
    """Each branch goes by its verb."""
    verbs = [span.cut(at + 1).words[0] for at in span.find("or") if span.cut(at + 1).read(ACTION) == two]
    if not verbs:
        return None
    return (do.OneOf(((span.words[0], one), ("other" if verbs[0] == span.words[0] else verbs[0], two))),)


_ACTIONS.add("<action> or <action>", _either, span=True, weak=2)
SENTENCE.add(
    "when (you | they) <action> this way , <sentence>",
    lambda span, _, then: (do.Later(None, do.Script((), then), text=span.text),),
    span=True,
)
CONDITION.add("<reference> (dies | is put into a graveyard | is destroyed | is countered) this way", lambda _: Did())
CONDITION.add("<reference> did not transform this way", lambda _: Not(Did()))
CONDITION.add(
    "(a | an | one or more) <noun> (is | was | are | were) (exiled | revealed | destroyed | sacrificed) this way",
    lambda span, noun: Is(Pronoun(span.start, how=span.words[-3]), noun.test),
    span=True,
)


@SENTENCE.reads("for each <noun> , <sentence>", span=True)
def _for_each(span: Span, noun: Noun, then: Instructions) -> Instructions | None:
    return (do.ForEach(Mention(noun.objects, span.start, noun.kinds), then),) if noun.objects else None


SENTENCE.add("for each of <reference> , <sentence>", lambda objects, then: (do.ForEach(objects, then),))
SENTENCE.add(
    "for each <noun> <=exiled|destroyed|sacrificed|returned> this way , <sentence>",
    lambda span, noun, how, then: (
        do.ForEach(Mention(Those(Pronoun(span.start, how=how), noun.test), span.start, noun.kinds), then),
    ),
    span=True,
)


def _otherwise(earlier: Instructions, then: Instructions) -> Instructions | None:
    return amend_last(earlier, do.If, lambda last: None if last.otherwise else replace(last, otherwise=then))


def _instead(earlier: Instructions, condition: Condition, new: Instructions) -> Instructions | None:
    """Replaces the previous sentence, if that did one thing or the same kinds of thing."""
    old, said = earlier[-1], new[0]
    if not (isinstance(old, Statement) and isinstance(said, Statement)) or contains(new, NewTarget, Unperformed):
        return None
    if contains(new, ThatMuch) and not contains(old, ThatMuch):  # it would measure what is being replaced
        return None
    alike = [type(each) for each in old.instructions] == [type(each) for each in said.instructions]
    single = len(old.instructions) == 1 and not contains(old, do.If, do.May, Unperformed)
    if not alike and (not single or contains(said, do.May)):
        return None
    then = (_with_the_rest(old.instructions[0], said.instructions[0]), *said.instructions[1:])
    return (*earlier[:-1], Statement((do.If(condition, then, (old,)),), said.index))


def _with_the_rest(old: Instruction, new: Instruction) -> Instruction:
    """An effect that restates only some of what it replaces keeps the rest: other sizes, but still a creature."""
    if not (isinstance(old, do.Apply) and isinstance(new, do.Apply)):
        return new
    restated = set(map(type, new.changes))
    if not restated < set(map(type, old.changes)):
        return new
    return replace(new, changes=(*(each for each in old.changes if type(each) not in restated), *new.changes))


_LABEL: Rule[bool] = Rule("label")  # an ability word (207.2c)
_LABEL.add("<words> —", lambda label: True if label.text[0].isupper() and len(label.words) < 4 else None)
RIDER.add("otherwise , <sentence>", lambda then: Rider(_otherwise, (then,)))
RIDER.add(
    "[<label>] if <condition> , (<sentence> instead | instead <sentence>)",
    lambda _, condition, then: Rider(_instead, (condition, then)),
)
RIDER.add("[<label>] <sentence> instead if <condition>", lambda _, then, condition: Rider(_instead, (condition, then)))
SENTENCE.add("<label> <sentence>", lambda _, then: then)


@CLAUSE.reads("an opponent <actions or may>", span=True)
def _chosen_opponent(span: Span, instructions: Instructions) -> Instructions:
    opponent = PlayerMention(ChosenPlayer(), span.start)
    return do.Choose("player", excluding=("you",)), *done_by(span, opponent, instructions)


@ACTION.reads("have <players> <actions>", span=True, weak=1)
def _have_them(span: Span, players: Players, instructions: Instructions) -> Instructions | None:
    if span.words[1:3] == ["an", "opponent"]:
        return _chosen_opponent(span, instructions)
    return None if span.words[1] in ("a", "any", "another") else done_by(span, players, instructions)


@CLAUSE.reads("<players> and <players> each <actions>", span=True)
def _two_players(span: Span, first: Players, second: Players, instructions: Instructions) -> Instructions | None:
    if contains(instructions, Mention):  # the same words would name the same objects for both
        return None
    return done_by(span, first, instructions) + done_by(span, second, instructions)


@CLAUSE.reads("each player other than <players> <actions or may>")
def _the_other_players(but: Players, instructions: Instructions) -> Instructions:
    others = PlayersWhere(Everyone(), Not(IsPlayer(ThatPlayer(), but)))
    return (do.ForEachPlayer(others, substitute(instructions, Actor(), ThatPlayer())),)


@SENTENCE.reads("for each <=opponent|other player|player> , <sentence>")
def _for_each_player(word: str, then: Instructions) -> Instructions | None:
    players = Everyone() if word == "player" else Opponents()
    if not contains(then, NewTarget):
        return (do.ForEachPlayer(players, rewrite(then, PlayerPronoun, lambda _: ThatPlayer())),)
    targets = set(find(then, NewTarget))
    if len(targets) > 1 or (spec := targets.pop().spec).count != 1 or not contains(spec, PlayerPronoun):
        return None
    chosen = Bound("candidate")
    one_each = Compare(CountPlayers(ControllerOf(chosen)), "==", Count(chosen))
    every = replace(rewrite(spec, PlayerPronoun, lambda _: players), count=CountPlayers(players), as_a_set=one_each)
    once = rewrite(then, NewTarget, lambda _: NewTarget(replace(every, least=0)))
    once = rewrite(once, Mention, lambda each: replace(each, plural=None) if contains(each, NewTarget) else each)
    return None if contains(once, PlayerPronoun) else once


CONDITION.means("you do not or can't make an exchange", Not(Did()))
CONDITION.means("it is not a mana ability", Compare(0, "==", 0))  # a mana ability is never on the stack (605.3b)
CONDITION.means("you did not create a token this way", Not(Did()))
CONDITION.means("you (exiled | sacrificed | discarded | created) a (card | token | permanent) this way", Did())
