"""Players."""

from rulings.oracle.ast.base import Players
from rulings.oracle.ast.selectors import (
    ActivePlayer,
    ChosenPlayer,
    ControllerOf,
    DefendingPlayer,
    Everyone,
    Host,
    Opponents,
    OwnerOf,
    PlayersIn,
    You,
)  # fmt: skip
from rulings.oracle.grammar.rules import PLAYERS, WHOSE
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import PlayerMention, PlayerPronoun

_NAMED: Rule[Players] = Rule("named player")
_NAMED.table({
    "[the] defending player": DefendingPlayer(),
    "the (active | attacking) player": ActivePlayer(),
    "the chosen (player | opponent)": ChosenPlayer(),
    "enchanted (player | opponent)": PlayersIn(Host()),
})  # fmt: skip
_NAMED.add("<its> controllers?", ControllerOf)
_NAMED.add("<its> owners?", OwnerOf)
_NAMED.add("the controller of <reference>", ControllerOf)
_NAMED.add("the owner of <reference>", OwnerOf)

PLAYERS.table({
    "you": You(),
    "(an | each | any | each of your | one of your | your) opponents? | (each other | another) player": Opponents(),
    "(a | each | any) player | [all] players": Everyone(),
})  # fmt: skip
PLAYERS.add("<named player>", lambda span, players: PlayerMention(players, span.start), span=True)
PLAYERS.add("<target>", lambda target: PlayersIn(target) if target.kinds == ("player",) else None)
PLAYERS.add(
    "that (player | opponent) | the player | they | he or she", lambda span: PlayerPronoun(span.start), span=True
)

WHOSE.means("your", You())
WHOSE.add("<players> 's")
WHOSE.add("their | his or her", lambda span: PlayerPronoun(span.start), span=True)
