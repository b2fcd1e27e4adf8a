"""Static abilities about players, decks and timing."""

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Restriction
from rulings.oracle.ast.amounts import Compare, Or, ThisTurn, WasCast
from rulings.oracle.ast.base import Event, Objects, Players, Zone
from rulings.oracle.ast.changes import AddAbilities, Duration
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.interventions import ExtraTrigger, PlayerRestriction
from rulings.oracle.ast.selectors import Among, Bound, ControlledBy, ControllerOf, Each, Everyone, Non, Satisfies, You
from rulings.oracle.grammar.clauses import inert
from rulings.oracle.grammar.descriptions import stamped
from rulings.oracle.grammar.rules import CLAUSE, PREDICATE, SENTENCE, STATIC, STATIC_RIDER, Noun, Parts, all_of
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Inert, Rider, RuleChange

_TIMING = "timing is taken as satisfied"
_STARTED = "a board starts after opening hands"
_AS_FLASH = "as though (it | they) had flash"
_MOMENT = "(during | before | after) <words>"
_IDLE = {
    f"you may cast (<objects> | <noun>) {_AS_FLASH} [if <words>] | cast this spell only {_MOMENT}": _TIMING,
    f"you may cast this spell {_AS_FLASH} if you pay <mana> more to cast it": _TIMING,
    "you may activate <words> any time you could cast an instant": _TIMING,
    "if you cast it any time a sorcery (couldn't | could not) have been cast , <words>": _TIMING,
    "<players> can cast spells only any time (they | you) could cast a sorcery": _TIMING,
    "<players> may play <count> additional lands? (on | during) each of (your | their) turns": (
        "land drops aren't counted"
    ),
    "<players> (has | have) no maximum hand size | <whose> maximum hand size is <words>": "no one discards down",
    "skip your (draw | upkeep) step": "that step isn't played out",
    "[<players>] plays? with (the top card of (your library | their libraries) | (your | their) hands?) revealed"
    "| you may look at (the top card of your library | <objects>) any time": "nothing is hidden here",
    "<players> may spend [<color>] mana as though it were mana of any (color | type) [to <words>]"
    "| if you would lose unspent mana , that mana becomes (colorless | <color>) instead"
    "| <players> (do | does) not lose unspent [<color>] mana as steps and phases end"
    "| spend only <words> mana (on x | to cast this spell)": "mana is taken as paid",
    "you may activate the loyalty abilities of <objects> twice each turn rather than only once": _TIMING,
    "you may reveal this card from your opening hand": _STARTED,
    "x can't be 0": "X is taken as given",
    "if this card is in your opening hand <anything>": _STARTED,
    "<this> can be your commander | a deck can have (any number of | up to <number>) cards named <name>"
    "| draft this card face up | as you draft <anything> | this ability does not affect its color identity": (
        "it only bears on building a deck"
    ),
}
for _wording, _reason in _IDLE.items():
    STATIC.means(_wording, (Inert(_reason),))
SENTENCE.add(f"you may cast <noun> this turn {_AS_FLASH}", lambda span, _: inert(span, _TIMING), span=True)
STATIC.table({
    "you have hexproof": (Restriction("be targeted by opponents"),),
    "you have shroud": (Restriction("be targeted"),),
})  # fmt: skip

# What players can't do
_BAN: Rule[Parts] = Rule("ban")
_BAN.add(
    "<players> can't <=gain life|lose life|lose the game|win the game>",
    lambda players, cant: (PlayerRestriction(cant, players),),
)
_BAN.add("<players> can't get [poison] counters", lambda players: (PlayerRestriction("get poison", players),))


@_BAN.reads("<players> can't cast <noun>")
def _no_casting(players: Players, noun: Noun) -> Parts:
    return (Restriction("cast", Each(all_of(noun.test, ControlledBy(players)), ("stack",))),)


@_BAN.reads("<players> can't cast more than <number> <noun> each turn")
def _casting_limit(players: Players, most: int, noun: Noun) -> Parts:
    reached = Compare(ThisTurn("cast", ControllerOf(Bound("affected")), noun.test), ">=", most)
    return (Restriction("cast", Each(all_of(noun.test, ControlledBy(players)), ("stack",)), reached),)


@_BAN.reads("<players> can't cast spells from graveyards [<=or libraries>]")
def _no_casting_from(players: Players, libraries: str | None) -> Parts:
    zones: tuple[Zone, ...] = ("graveyard", "library") if libraries else ("graveyard",)
    there = Satisfies(Or(tuple(WasCast(None, Bound("candidate"), zone) for zone in zones)))
    return (Restriction("cast", Each(all_of(there, ControlledBy(players)), ("stack",))),)


@CLAUSE.reads("you [and <objects>] gain hexproof <duration>", span=True)
def _you_gain_hexproof(span: Span, objects: Objects | None, turn: Duration) -> Instructions:
    hexproof = stamped(span, AddAbilities(span.parser.read_inner("Hexproof")))
    theirs = (do.Apply(objects, hexproof, turn),) if objects else ()
    return do.Establish(Restriction("be targeted by opponents"), turn), *theirs


STATIC.add("<noun> can't be cast", lambda noun: _no_casting(Everyone(), noun))
CLAUSE.add(
    "players gain hexproof <duration>",
    lambda until: (do.Establish(PlayerRestriction("be targeted by opponents", Everyone()), until),),
)
STATIC.add("<ban>")
SENTENCE.add("<ban> <duration>", lambda parts, duration: tuple(do.Establish(part, duration) for part in parts))
STATIC.add(
    "activated abilities of <objects> can't be activated [<=unless they are mana abilities>]",
    lambda objects, unless: (Restriction("activate nonmana" if unless else "activate", objects),),
)

# Abilities that trigger again (603.2d)
_CAUSE: Rule[Event] = Rule("cause")
_CAUSE.table({"entering [the battlefield]": "enters", "dying": "dies", "attacking": "attacks"})
_AGAIN = ", (that ability | it) triggers an additional time"
STATIC.add(f"if (a triggered ability | an ability) of <some> triggers {_AGAIN}", lambda of: (ExtraTrigger(of),))
STATIC.add(
    f"if (a | an) <noun> <cause> causes a triggered ability of <some> to trigger {_AGAIN}",
    lambda noun, event, of: (ExtraTrigger(of, (event,), noun.test),),
)
STATIC.add(
    f"if you casting or copying <some> causes a triggered ability of <some> to trigger {_AGAIN}",
    lambda spells, of: (ExtraTrigger(of, ("cast", "copied"), all_of(Among(spells), ControlledBy(You()))),),
)
STATIC.add(
    "<objects> entering [the battlefield] [<=or dying>] do not cause abilities to trigger",
    lambda objects, dying: tuple(
        Restriction(f"trigger on {each}", objects) for each in ("entering", "dying")[: 1 + bool(dying)]
    ),
)


def _opening_hand(earlier: Parts) -> Parts | None:
    return earlier if earlier == (Inert(_STARTED),) else None


STATIC_RIDER.means("if you do , <anything>", Rider(_opening_hand))

# Rules that are set aside
_TOLL = "unless (their | its) controller pays <mana> [for each <words>]"
PREDICATE.means(
    f"can't (attack [you [or planeswalkers you control]] | block | attack or block) {_TOLL}",
    (RuleChange(reason="mana is taken as paid"),),
)
STATIC.add(
    "[your opponents and] <objects> can be the targets of spells and abilities [you control] as though they did not "
    "have hexproof",
    lambda objects: (Restriction("be shielded by hexproof", objects),),
)
STATIC.add(
    "<noun> can be blocked as though they did not have <keyword name>",
    lambda noun, name: (Restriction("walk", Each(noun.test)),) if name.endswith("walk") else None,
)
STATIC.add(
    "untap <objects> during each other player 's untap step",
    lambda objects: (Restriction("stay tapped in others' untap steps", objects),),
)
STATIC.add(
    "<this> can be attached only to (a | an) <noun>",
    lambda this, noun: (Restriction("be attached", this, other=Non(noun.test)),),
)
