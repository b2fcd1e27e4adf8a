"""Dice (706), coins (705), votes (701.38) and other choices that players make side by side."""

import re

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.actions import RESULT
from rulings.oracle.ast.amounts import Arithmetic, Compare, Count, IsPlayer, Not, Presumed, UntrackedNumber
from rulings.oracle.ast.base import Chosen, Comparison, Condition, Players
from rulings.oracle.ast.chance import ASSUMED_WIN, Clash, FlipCoin, FlipsWon, Results, RollDie, Vote, Voters
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import Everyone, Opponents, PlayersIn
from rulings.oracle.grammar.amounts import COUNTED
from rulings.oracle.grammar.clauses import for_each_player, reflexive
from rulings.oracle.grammar.conditions import FACT, HOLDS
from rulings.oracle.grammar.rules import ACTION, CHOSEN_COLOR, CLAUSE, NOUN, OBJECTS, PLAYERS, SENTENCE, series, times
from rulings.oracle.lexer import Token
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention, NewTarget, PlayerPronoun
from rulings.oracle.trees import contains
from rulings.oracle.words import COLOR_LETTERS

_MOST_SIDES = 100
_DIE: Rule[int] = Rule("die")
_BALLOT: Rule[str] = Rule("ballot")
_BALLOTS: Rule[tuple[str, ...]] = Rule("ballots")
_ONE_BALLOT: Rule[tuple[str, ...]] = Rule("one ballot")


@_DIE.token
def _sides(token: Token) -> int | None:
    named = re.fullmatch(r"d(\d{1,3})", token.word)
    return int(named[1]) if named and 1 < int(named[1]) <= _MOST_SIDES else None


_DIE.table({"six-sided (die | dice)": 6, "four-sided (die | dice)": 4})
ACTION.add("rolls? <count> <die>", lambda count, sides: (RollDie(sides, count),))
ACTION.add(
    "roll a <die> and <=add|subtract> <amount>",
    lambda sides, sign, amount: (RollDie(sides, 1, amount if sign == "add" else times(-1, amount)),),
)
COUNTED.add("<=odd|even> results?", lambda which: Results(which == "odd"))

ACTION.add("flips? <count> coins?", lambda count: (FlipCoin(count),))
ACTION.means("flip a coin until you lose a flip", (FlipCoin(None),))
COUNTED.add("[coin] flips? you (won | win) [this way]", lambda span: FlipsWon(UntrackedNumber(span.text)), span=True)
ACTION.means("clash with an opponent", (Clash(),))


@SENTENCE.reads("when you <=win|lose> the flip , <sentence>", span=True, weak=-1)
def _on_the_outcome(span: Span, outcome: str, then: Instructions) -> Instructions | None:
    """603.12."""
    if "coin" not in span.cut(0, span.start).words:
        return None
    return (do.If(ASSUMED_WIN if outcome == "win" else Not(ASSUMED_WIN), reflexive(span, then)),)


# Votes
def _offered(span: Span) -> bool:
    """Whether the word is one of two or more that the paragraph has put to the players."""
    word = re.escape(span.text)
    return bool(
        re.search(
            rf"(?:votes for|chooses?) (?:\w+,? )*?(?:{word}(?:,| or)|or {word}\b)", span.parser.text, re.IGNORECASE
        )
    )


_WORD: Rule[str] = Rule("plain word")
_WORD.token(lambda token: token.word if token.kind == "word" and token.word not in ("a", "an", "or") else None)
_BALLOT.add("<plain word>", lambda span, word: COLOR_LETTERS.get(word, word) if _offered(span) else None, span=True)
_ONE_BALLOT.add("<ballot>", lambda word: (word,))
series(_BALLOTS, "<one ballot>", ", | or | , or")
_VOTES = "each player [secretly] votes for"
_SHOWN = "[, then those votes are revealed]"
CLAUSE.add(f"{_VOTES} <ballots> {_SHOWN}", lambda words: (Vote(words),) if len(words) > 1 else None)
CLAUSE.add(f"{_VOTES} (a | an) <noun> {_SHOWN}", lambda noun: (Vote(among=noun.objects),) if noun.objects else None)


@CLAUSE.reads("each <=player|opponent> chooses <ballots>", "for each <=player|opponent> , choose <ballots>", span=True)
def _take_sides(span: Span, who: str, words: tuple[str, ...]) -> Instructions | None:
    """Only where the same ability goes on to treat the sides differently."""
    later = span.cut(span.end, len(span.parser.tokens)).text
    if len(words) < 2 or not re.search(rf"(?:who chose|[Ee]ach) {words[0]}\b", later):
        return None
    return (Vote(words, players=Everyone() if who == "player" else Opponents()),)


def _lead(word: str, comparison: Comparison) -> Condition:
    votes = Count(Voters(word))
    return Compare(votes, comparison, Arithmetic("-", Count(Voters()), votes))


@FACT.reads("<ballot> gets more votes [<=or the vote is tied>]", span=True)
def _wins(span: Span, word: str, or_ties: str | None) -> Condition:
    return Presumed(span.text, _lead(word, ">=" if or_ties else ">"))


COUNTED.add("<ballot> votes?", lambda word: Count(Voters(word)))
HOLDS.add("(chose | voted for) <ballot>", lambda word: IsPlayer(Actor(), PlayersIn(Voters(word))))
PLAYERS.add("each <ballot>", lambda span, word: PlayersIn(Voters(word)) if _stands_alone(span) else None, span=True)
PLAYERS.add("the voter", lambda span: PlayerPronoun(span.start), span=True)
_LEADING = "with the most votes or tied for most votes"
CHOSEN_COLOR.means(f"each color {_LEADING}", Chosen("color"))
OBJECTS.add(f"each <kind> {_LEADING}", lambda span, kind: Mention(RESULT, span.start, (kind,), None), span=True)


def _stands_alone(span: Span) -> bool:
    """ "Each foe", but not "each artifact" after a choice of artifact or creature."""
    return "for each player, choose" in span.parser.text.lower() and span.cut(span.start + 1).read(NOUN) is None


@SENTENCE.reads("for each <ballot> vote , <sentence>", span=True, weak=-1)
def _for_each_voter(span: Span, word: str, then: Instructions) -> Instructions | None:
    if "voter" not in span.words or contains(then, NewTarget):
        return None
    return for_each_player(PlayersIn(Voters(word)), then)


@SENTENCE.reads("starting with you , <sentence>")
def _in_turn(instructions: Instructions) -> Instructions | None:
    first, *rest = instructions
    if isinstance(first, do.ForEachPlayer):
        return (replace(first, jointly=False, from_you=True), *rest)
    return instructions if isinstance(first, Vote) else None


@CLAUSE.reads("<players> faces a villainous choice — <clauses> , or <clauses>", span=True)
def _villainous(span: Span, players: Players, first: Instructions, second: Instructions) -> Instructions | None:
    """701.55a."""
    if contains((players, first, second), NewTarget):
        return None
    choice = do.OneOf((("first", first), ("second", second)), guessed=True)
    return for_each_player(players, (choice,))
