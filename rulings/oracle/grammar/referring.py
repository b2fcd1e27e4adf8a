"""Ways of referring back that narrow or widen what was spoken of: "those creatures you don't control"."""

from rulings.oracle.ast.amounts import Is, Not, StatOf, ThatMuch
from rulings.oracle.ast.base import Chosen, Condition, Objects, Players, Test
from rulings.oracle.ast.selectors import ControlledBy, ControllerOf, HasName, Non, Pick, Stat, StatIs, Those, You
from rulings.oracle.grammar.conditions import FACT, STATE
from rulings.oracle.grammar.rules import OBJECTS, PICK, PLAYERS, REFERENCE, Noun
from rulings.oracle.parser import Span
from rulings.oracle.pending import Mention, PlayerMention, Pronoun

REFERENCE.add("that target", lambda span: Pronoun(span.start), span=True)
REFERENCE.add("those permanent cards", lambda span: Pronoun(span.start, "card", True), span=True)
PLAYERS.add(
    "that (player | opponent) or that planeswalker 's controller",
    lambda span: PlayerMention(ControllerOf(Pronoun(span.start, "planeswalker")), span.start),
    span=True,
)


@OBJECTS.reads("each of those <kind> <qualifier>", span=True, weak=1)
def _some_of_those(span: Span, kind: str, test: Test) -> Objects:
    return Mention(Those(Pronoun(span.start, kind, True), test), span.start + 0.5, (kind,), None)


@PICK.reads("that many <noun> [of (your | their) choice]", span=True, weak=1)
def _that_many(span: Span, noun: Noun) -> Mention | None:
    return Mention(Pick(noun.objects, ThatMuch()), span.start, noun.kinds, True) if noun.objects else None


@FACT.reads("all <noun> are <quality>", weak=1)
def _all_are(noun: Noun, test: Test) -> Condition | None:
    return Not(Is(noun.objects, Non(test))) if noun.objects else None


@FACT.reads("you control neither <kind>", span=True)
def _neither(span: Span, kind: str) -> Condition:
    return Not(Is(Pronoun(span.start, kind, True), ControlledBy(You())))


FACT.add("<players> controlled (it | that <kind>)", lambda span, who, *_: _controlled(span, who), span=True, weak=1)


def _controlled(span: Span, players: Players) -> Condition:
    """608.2h: it has left, and is known as it last was."""
    return Is(Pronoun(span.end - 1), ControlledBy(players))


@STATE.reads("has the <=greatest|least> <stat> or is tied for (greatest | least) <stat> among <among>")
def _leads(which: str, stat: Stat, again: Stat, among: Objects) -> Test | None:
    best = StatOf(stat, among, "greatest" if which == "greatest" else "least")
    return StatIs(stat, "==", best) if stat == again else None


STATE.means("(has | have) the chosen name", HasName(Chosen("card name")))
