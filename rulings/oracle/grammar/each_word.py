"""Something said once for each colour or type that some objects have: "for each color among permanents you control"."""

from msgspec.structs import replace

from rulings.oracle.ast.amounts import Is
from rulings.oracle.ast.base import Chosen, Objects, WordKind, WordsOf
from rulings.oracle.ast.changes import Template
from rulings.oracle.ast.instructions import If, Instructions
from rulings.oracle.ast.selectors import HasColor
from rulings.oracle.grammar.rules import SENTENCE, STATIC, Parts
from rulings.oracle.pending import Mention
from rulings.oracle.trees import contains, find, rewrite, substitute
from rulings.oracle.words import COLORS


@STATIC.reads("for each <word kind> among <objects> , <static>")
def _in_the_blank(kind: WordKind, among: Objects, parts: Parts) -> Parts | None:
    """ "That type" is each of them, where it fills the blank of an ability."""
    filled = rewrite(
        parts,
        Template,
        lambda each: replace(each, blank=WordsOf(kind, among)) if isinstance(each.blank, Chosen) else each,
    )
    return filled if filled != parts and not contains(filled, Chosen) else None


@SENTENCE.reads("for each color among <objects> , <clause>", weak=-1)
def _color_by_color(among: Objects, then: Instructions) -> Instructions | None:
    """ "That color" is each of them in turn."""
    if Chosen("color") not in find(then, Chosen) or contains(then, Mention):
        return None
    return tuple(If(Is(among, HasColor(color)), substitute(then, Chosen("color"), color)) for color in COLORS)
