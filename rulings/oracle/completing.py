"""What only a whole script can settle: "the result", "those tokens", "this process", and the rows of a table."""

import re

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.amounts import ChosenNumber
from rulings.oracle.ast.base import Instruction
from rulings.oracle.ast.chance import (
    ASSUMED_CLASH,
    ASSUMED_ENERGY,
    ASSUMED_RESULT,
    ASSUMED_WIN,
    WON_THE_FLIP,
    Clash,
    FlipCoin,
    ResultIn,
    RollDie,
)
from rulings.oracle.ast.changes import PlayerProtection
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.parser import Span
from rulings.oracle.pending import ThoseTokens
from rulings.oracle.trees import contains, find, map_children, rewrite, substitute, walk

TABLE_ROW = re.compile(r"(?P<least>\d{1,3})(?:[—-](?P<most>\d{1,3})|(?P<more>\+)|(?P<less> or less))? [|—] ")


def table_row(span: Span) -> tuple[ResultIn, Span] | None:
    """706.3a: the results that begin a line, and the words after them."""
    text, start = span.parser.text, span.tokens[0].start
    row = TABLE_ROW.match(text, start) if text[start - 1] == "\n" else None
    rest = [at for at, token in enumerate(span.tokens, span.start) if row and token.start >= row.end()]
    if not (row and rest):
        return None
    least, most = int(row["least"]), int(row["most"] or row["least"])
    return ResultIn(None if row["less"] else least, None if row["more"] else most), span.cut(rest[0])


def completed(statements: Instructions) -> Instructions:
    return _as_a_process(_with_outcomes(_with_the_same_tokens(_with_guesses(statements))))


def _with_guesses(statements: Instructions) -> Instructions:
    """A board needn't say what a player gains protection from."""
    if contains(statements, PlayerProtection):
        return rewrite(statements, do.Choose, lambda each: replace(each, guessed=True))
    return statements


def _with_outcomes(statements: Instructions) -> Instructions:
    """The script's own die or coin settles what would otherwise have to be assumed."""
    if [each.count for each in find(statements, RollDie)] == [1]:
        statements = substitute(statements, ASSUMED_RESULT, ChosenNumber())
    if {each.count for each in find(statements, FlipCoin)} == {1}:
        statements = substitute(statements, ASSUMED_WIN, WON_THE_FLIP)
    if contains(statements, Clash):
        statements = substitute(statements, ASSUMED_CLASH, WON_THE_FLIP)
    if any(each.usual == ASSUMED_ENERGY for each in find(statements, do.Choose)):
        statements = map_children(statements, _as_chosen)
    return statements


def _as_chosen(node: object) -> object:
    """The energy paid is the number that was chosen. The choice itself still falls back on what is assumed."""
    if isinstance(node, do.Choose):
        return node
    return ChosenNumber() if node == ASSUMED_ENERGY else map_children(node, _as_chosen)


def _with_the_same_tokens(statements: Instructions) -> Instructions:
    made = [each for each in walk(statements) if isinstance(each, (do.CreateTokens, do.CreateCopies))]

    def again(more: ThoseTokens) -> Instruction:
        was, now = made[0].arrival, more.arrival
        arrival = replace(was, tapped=was.tapped or now.tapped, attacking=was.attacking or now.attacking)
        return replace(made[0], count=more.count, arrival=replace(arrival, controller=now.controller))

    return rewrite(statements, ThoseTokens, again) if len(made) == 1 else statements


def _as_a_process(statements: Instructions) -> Instructions:
    """It is everything up to the last words that have it repeated."""
    ends = [at + 1 for at, each in enumerate(statements) if contains(each, do.Again)]
    return (do.Process(statements[: ends[-1]]), *statements[ends[-1] :]) if ends else statements
