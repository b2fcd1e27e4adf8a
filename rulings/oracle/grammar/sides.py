"""Sides that the players take as a permanent enters, and that its other abilities ask about (607.2d)."""

from rulings.oracle.ast.chance import Vote
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.instructions.effects import KeepSides
from rulings.oracle.ast.selectors import ControlledBy, Side
from rulings.oracle.grammar.qualifiers import CLOSED
from rulings.oracle.grammar.rules import CLAUSE
from rulings.oracle.parser import Span


@CLAUSE.reads("each player chooses <ballots>", span=True, weak=3)
def _take_sides(span: Span, words: tuple[str, ...]) -> Instructions | None:
    paragraph = span.parser.span
    is_all_that_happens = paragraph.words[0] == "as" and len(paragraph.sentences()) == 1
    return (Vote(words), KeepSides(words)) if len(words) > 1 and is_all_that_happens else None


CLOSED.add(
    "controlled by (players | a player) who chose <plain word>",
    lambda span, word: None if "chooses" in span.parser.span.words else ControlledBy(Side(word)),
    span=True,
)
