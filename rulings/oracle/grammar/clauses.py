"""How verbs get their subjects, and clauses make sentences: and, then, may, or."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.base import Objects, Players
from rulings.oracle.ast.chance import Voters
from rulings.oracle.ast.changes import Duration, SetController
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import (
    ChosenPlayer,
    ControllerOf,
    Everyone,
    Opponents,
    OthersThan,
    OwnerOf,
    PlayersIn,
    Remembered,
    ThatPlayer,
    You,
)
from rulings.oracle.grammar.effects import lasting
from rulings.oracle.grammar.rules import ACTION, CLAUSE, SENTENCE
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import (
    Actor,
    Mention,
    NewTarget,
    PlayerMention,
    PlayerPronoun,
    Pronoun,
    Subject,
)
from rulings.oracle.trees import contains, find, rewrite, substitute
from rulings.oracle.verdicts import unperformed

_VERBS: Rule[Instructions] = Rule("verbs")
_ACTIONS: Rule[Instructions] = Rule("actions")
_CLAUSES: Rule[Instructions] = Rule("clauses")
_JOINT = "<=,|and|, and|, then|then|and then>"
_THEN = "(, | and | , and | , then | then | and then)"


def inert(span: Span, reason: str) -> Instructions:
    return (unperformed(span, do.NoVisibleEffect(span.text, reason), hides=False),)


def reflexive(span: Span, then: Instructions) -> Instructions:
    """603.12."""
    return (do.Later(None, do.Script((), then), text=span.text),)


def for_each_player(players: Players, then: Instructions) -> Instructions:
    """ "That player" is each in turn."""
    return (do.ForEachPlayer(players, rewrite(then, PlayerPronoun, lambda _: ThatPlayer())),)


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


def _then_action(first: Instructions, joint: str, second: Instructions) -> Instructions:
    """In "exile it at end of combat, then return it", both wait."""
    last = first[-1]
    if "then" in joint and isinstance(last, do.Later) and not contains(second, do.Later, NewTarget):
        return (*first[:-1], replace(last, script=do.Script((), last.script.instructions + second)))
    return first + second


_VERBS.add("[each | also] <verb>")
_VERBS.add(f"<verbs> {_THEN} <verb>", _then_verb, weak=1)
_ACTIONS.add("[also] <action>")
_ACTIONS.add(f"<actions> {_JOINT} <action>", _then_action)
_CHOICES: Rule[Instructions] = Rule("actions or may")
_CHOICES.add("<actions>")
_CHOICES.add(f"[<actions> {_THEN}] may <actions>", lambda first, optional: (*(first or ()), do.May(optional)))


def said_of(objects: Objects, instructions: Instructions) -> Instructions:
    return substitute(instructions, Subject(), objects)


def _are_several(span: Span, players: Players) -> bool:
    match players:
        case PlayersIn(of=Mention(plural=True)) | PlayersIn(of=Voters()) | Opponents() | Everyone():
            return True
    return span.words[0] == "each"


def done_by(span: Span, players: Players, instructions: Instructions) -> Instructions:
    """ "They" and "their" are whoever acts, and after "that creature's controller", "it" is that creature."""
    tokens, actor = span.parser.tokens, players.players if isinstance(players, PlayerMention) else players
    if players != You():
        instructions = rewrite(
            instructions, PlayerPronoun, lambda each: Actor() if tokens[each.at].word in ("they", "their") else each
        )
    if players != You() and "another player" in span.cut(span.start + 2).text:
        instructions = substitute(instructions, Opponents(), OthersThan(Actor()))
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
    if (at_once and not contains(players, Remembered)) or not _are_several(span, players):
        return substitute(instructions, Actor(), players)
    each = substitute(instructions, Actor(), PlayerMention(ThatPlayer(), span.start))
    return (do.ForEachPlayer(players, each, jointly=True),)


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
_CLAUSES.add(f"<clauses> {_JOINT} <clause>", _then, weak=2)
SENTENCE.add("<clauses>")
SENTENCE.add("then <sentence>")
SENTENCE.add("<sentence> <definition>", lambda instructions, definitions: instructions + definitions)
SENTENCE.add(
    "<sentence> <definition> (, then | , and) <clauses>",
    lambda first, definitions, rest: first + definitions + rest,
    weak=1,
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


@CLAUSE.reads("an opponent <actions or may>", span=True)
def _chosen_opponent(span: Span, instructions: Instructions) -> Instructions:
    opponent = PlayerMention(ChosenPlayer(), span.start)
    return do.Choose("player", excluding=("you",)), *done_by(span, opponent, instructions)


@CLAUSE.reads("any opponent may <actions>", span=True)
def _any_opponent(span: Span, instructions: Instructions) -> Instructions:
    """Each is offered the choice."""
    return done_by(span, Opponents(), (do.May(instructions),))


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
    return (do.ForEachPlayer(OthersThan(but), substitute(instructions, Actor(), ThatPlayer()), jointly=True),)
