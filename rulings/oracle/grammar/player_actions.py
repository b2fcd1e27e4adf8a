"""What happens to players: life, cards, poison, and the things that a board doesn't show."""

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.actions import EXPERIENCE, SetFact
from rulings.oracle.ast.amounts import Arithmetic, ChosenNumber, Life, Poison
from rulings.oracle.ast.base import Amount
from rulings.oracle.ast.chance import ASSUMED_ENERGY
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.instructions.spells import ENERGY, PayEnergy
from rulings.oracle.ast.interventions import MONARCH
from rulings.oracle.ast.selectors import Each, OwnedBy, Pick
from rulings.oracle.grammar.amounts import COUNTED, SIMPLE
from rulings.oracle.grammar.clauses import inert
from rulings.oracle.grammar.objects import another
from rulings.oracle.grammar.reasons import MANA_PAID
from rulings.oracle.grammar.rules import ACTION, CLAUSE, SENTENCE, Extent, Noun, all_of, scaled, times
from rulings.oracle.mana import symbols
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention

_HAND = Each(OwnedBy(Actor()), ("hand",))
_LIFE: Rule[Amount] = Rule("life")
_CARDS: Rule[Amount] = Rule("cards")
_NO_DUNGEONS = "dungeons and their rooms' abilities aren't tracked"
_UNDERCITY = do.NotPlayedOut("Venture into Undercity.", _NO_DUNGEONS)  # it comes with the initiative
_UNSHOWN = {
    "gets? <count> rad counters? | loses? all rad counters": "rad counters act only in a later main phase",
    "loses? all unspent mana": MANA_PAID,
    "play <count> additional lands? this turn": "land drops aren't counted",
    "skips? (your | their) next (draw step | combat phase)": "that step isn't played out",
}


SIMPLE.means("the life paid as <this> entered [the battlefield]", ChosenNumber())
SIMPLE.means("the amount of {e} paid this way", ASSUMED_ENERGY)
COUNTED.means("{e} paid this way", ASSUMED_ENERGY)
_LIFE.add("<amount> life [for each <per>]", scaled)
_LIFE.add("life equal to <amount>")
_LIFE.add(
    "half (your | their) life [,] rounded <=up|down>",
    lambda way: Arithmetic("/ up" if way == "up" else "/ down", Life(Actor()), 2),
)
_LIFE.add("all but <number> life", lambda kept: Arithmetic("-", Life(Actor()), kept))
_CARDS.add("<count> [additional | more] cards? [at random] [for each <per>]", scaled)
_CARDS.add("[a number of] cards equal to <amount>")
_CARDS.means("another card", 1)
ACTION.add("gains? <life>", lambda amount: (do.PlayerAction("gain life", amount, Actor()),))
ACTION.add(
    "gains? <life> if <condition> and <life> if <condition>",
    lambda *values: tuple(do.If(values[at + 1], (do.PlayerAction("gain life", values[at], Actor()),)) for at in (0, 2)),
)
ACTION.add("(loses? | pays?) <life>", lambda amount: (do.PlayerAction("lose life", amount, Actor()),))
ACTION.add("draws? <cards>", lambda amount: (do.PlayerAction("draw", amount, Actor()),))
ACTION.add("discards? <cards>", lambda amount: (do.PlayerAction("discard", amount, Actor()),))
ACTION.add("mills? <cards>", lambda amount: (do.PlayerAction("mill", amount, Actor()),))
ACTION.add("gets? <count> [additional] poison counters?", lambda n: (do.PlayerAction("get poison", n, Actor()),))
ACTION.add("pays? <mana>", lambda cost: (do.PayMana(cost),))
ACTION.add(
    "pays? <number> <mana>",
    lambda count, cost: (do.PayMana(cost * min(count, 99)),) if isinstance(count, int) else None,
)
ACTION.add(
    "pays? its mana cost | pays? <mana> for each <per>",
    lambda span, *_: inert(span, MANA_PAID),
    span=True,
)
ACTION.add("double <whose> life total", lambda whose: (do.PlayerAction("gain life", Life(whose), whose),))
CLAUSE.add("<whose> life total becomes <amount>", lambda whose, amount: (do.PlayerAction("set life", amount, whose),))
ACTION.table({
    "loses? the game": (do.PlayerAction("lose the game", players=Actor()),),
    "loses? all poison counters": (do.PlayerAction("lose poison", Poison(Actor()), Actor()),),
    "wins? the game": (do.PlayerAction("win the game", players=Actor()),),
    "discards? [all the cards in] (your | their) hand": (do.Move(_HAND, "graveyard", "discard"),),
    "becomes? the monarch": (SetFact(MONARCH, players=Actor(), sole=True),),
    "takes? the initiative": (SetFact("you have the initiative", players=Actor(), sole=True), _UNDERCITY),
    "pay any amount of life": (do.Choose("number"), do.PlayerAction("lose life", ChosenNumber(), Actor())),
})  # fmt: skip
ACTION.add("gets? <count> experience counters?", lambda count: (SetFact(EXPERIENCE, count, Actor(), adds=True),))
ACTION.add("ventures? into the dungeon", lambda span: (do.NotPlayedOut(span.text, _NO_DUNGEONS),), span=True)
ACTION.means(
    "pay (any amount of | one or more) {e}", (do.Choose("number", usual=ASSUMED_ENERGY), PayEnergy(ChosenNumber()))
)
ACTION.add("pay an amount of {e} equal to <amount>", lambda amount: (PayEnergy(amount),))
ACTION.add("discard <this>", lambda objects: (do.Move(objects, "graveyard", "discard"),))


@ACTION.reads("discards? <some cards> [at random]", span=True, weak=1)
def _discard(span: Span, cards: tuple[Extent, Noun]) -> Instructions | None:
    (count, least), noun = cards
    pick = Pick(Each(all_of(noun.test, _HAND.test), _HAND.zones), count, least is not None, least=least or 0)
    discarded = Mention(pick, span.start, noun.kinds, count != 1)
    return (do.Move(discarded, "graveyard", "discard"),) if "card" in noun.kinds and not noun.objects else None


@ACTION.reads("discards? another <noun>", span=True)
def _discard_another(span: Span, noun: Noun) -> Instructions | None:
    return _discard(span, ((1, None), another(span, noun)))


ACTION.add("discards? <reference>", lambda cards: (do.Move(cards, "graveyard", "discard"),), weak=1)


@ACTION.reads(
    "gets? [<count>] <mana> [for each <per>]", "gets? [<count>] an amount of <mana> equal to <amount>", span=True
)
def _energy(span: Span, count: Amount | None, mana: str, per: Amount | None) -> Instructions | None:
    if not set(symbols(mana)) <= {"E", "TK"}:
        return None
    amount = scaled(times(1 if count is None else count, len(symbols(mana))), per)
    if "TK" in symbols(mana):
        return inert(span, "tickets are taken as paid, like mana")
    return SetFact(ENERGY, amount, Actor(), adds=True), do.Happen("gets energy", Actor(), amount)


def _unshown(rule: Rule[Instructions], wording: str, reason: str) -> None:
    rule.add(wording, lambda span, *_: inert(span, reason), span=True)


for _wording, _reason in _UNSHOWN.items():
    _unshown(ACTION, _wording, _reason)
_unshown(SENTENCE, "[until end of (turn | combat) ,] you do not lose this mana as steps [and phases] end", MANA_PAID)
