"""Static abilities about what a board doesn't play out: timing, mana, hidden cards and decks."""

from rulings.oracle.grammar.clauses import inert
from rulings.oracle.grammar.reasons import DECK_BUILDING, MANA_PAID, NOTHING_HIDDEN, TIMING
from rulings.oracle.grammar.rules import CLAUSE, SENTENCE, STATIC, STATIC_RIDER, Parts
from rulings.oracle.pending import Inert, Rider

_STARTED = "a board starts after opening hands"
_AS_FLASH = "as though (it | they) had flash"
_MOMENT = "(during | before | after) <words>"
_IDLE = {
    f"you may cast (<objects> | <noun>) {_AS_FLASH} [if <words>] | cast this spell only {_MOMENT}": TIMING,
    f"you may cast this spell {_AS_FLASH} if you pay <mana> more to cast it": TIMING,
    "you may activate <words> any time you could cast an instant": TIMING,
    "if you cast it any time a sorcery (couldn't | could not) have been cast , <words>": TIMING,
    "<players> can cast spells only any time (they | you) could cast a sorcery": TIMING,
    "<players> may play <count> additional lands? (on | during) each of (your | their) turns": (
        "land drops aren't counted"
    ),
    "<players> (has | have) no maximum hand size | <whose> maximum hand size is <words>": "no one discards down",
    "skip your (draw | upkeep) step": "that step isn't played out",
    "[<players>] plays? with (the top card of (your library | their libraries) | (your | their) hands?) revealed"
    "| you may look at (the top card of your library | <objects>) any time": NOTHING_HIDDEN,
    "<players> may spend [<color>] mana as though it were mana of any (color | type) [to <words>]"
    "| if you would lose unspent mana , that mana becomes (colorless | <color>) instead"
    "| <players> (do | does) not lose unspent [<color>] mana as steps and phases end"
    "| you may spend other mana only as though it were colorless mana"
    "| spend only <words> mana (on x | to cast this spell)": MANA_PAID,
    "you may activate the loyalty abilities of <objects> twice each turn rather than only once": TIMING,
    "you may reveal this card from your opening hand": _STARTED,
    "if this card is in your opening hand <anything>": _STARTED,
    "<this> can be your commander | a deck can have (any number of | up to <number>) cards named <name>"
    "| draft this card face up | as you draft <anything> | this ability does not affect its color identity": (
        DECK_BUILDING
    ),
}
for _wording, _reason in _IDLE.items():
    STATIC.means(_wording, (Inert(_reason),))
CLAUSE.add(f"you may cast <noun> [this turn] {_AS_FLASH}", lambda span, _: inert(span, TIMING), span=True)
SENTENCE.add(
    "<duration> , you may look at <objects> any time", lambda span, *_: inert(span, NOTHING_HIDDEN), span=True, weak=1
)


def _opening_hand(earlier: Parts) -> Parts | None:
    return earlier if earlier == (Inert(_STARTED),) else None


STATIC_RIDER.add(
    "if you do , <anything>", lambda span, _: Rider(_opening_hand) if "opening" in span.parser.text else None, span=True
)
