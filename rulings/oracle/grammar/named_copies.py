"""Copies of a card that is known only by its name (707.13-14)."""

from rulings.oracle.ast.instructions import Designate, Instructions
from rulings.oracle.ast.instructions.spells import NOTED, ChooseNewName, CopyNamedCard
from rulings.oracle.ast.selectors import This
from rulings.oracle.grammar.rules import ACTION, SENTENCE
from rulings.oracle.parser import Span

ACTION.means("creates? a copy of the card with the (chosen | noted) name", (CopyNamedCard(This()),))


@SENTENCE.reads("choose a card name that has not been chosen from among <anything>")
def _listed_names(names: Span) -> Instructions | None:
    """A name may have "and" in it, so only a list with a comma before its last "and" can be told apart."""
    first, _, last = names.text.rpartition(", and ")
    listed = (*first.split(", "), last)
    return (ChooseNewName(listed),) if first and ", " not in last and all(n[:1].isupper() for n in listed) else None


ACTION.add("note the name of <target>", lambda card: (Designate(card, NOTED),))
