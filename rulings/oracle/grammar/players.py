"""Players."""

import re

from rulings.oracle.ast.amounts import Compare, Count, Life, OverPlayers
from rulings.oracle.ast.base import Amount, Players
from rulings.oracle.ast.selectors import (
    ActivePlayer,
    ChosenPlayer,
    ControlledBy,
    ControllerOf,
    DefendingPlayer,
    Each,
    Everyone,
    Host,
    Neighbor,
    Opponents,
    OthersThan,
    OwnedBy,
    OwnerOf,
    PlayersIn,
    PlayersWhere,
    ThatPlayer,
    You,
)
from rulings.oracle.grammar.rules import PLAYERS, WHOSE, all_of
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import PlayerMention, PlayerPronoun, Pronoun

_NAMED: Rule[Players] = Rule("named player")
_NAMED.table({
    "[the] defending player": DefendingPlayer(),
    "the (active | attacking) player": ActivePlayer(),
    "the [last] chosen (player | opponent)": ChosenPlayer(),
    "enchanted (player | opponent)": PlayersIn(Host()),
})  # fmt: skip
_NAMED.add("<its> controllers?", ControllerOf)
_NAMED.add("<its> owners?", OwnerOf)
_NAMED.add("the controller of <reference>", ControllerOf)
_NAMED.add("the owner of <reference>", OwnerOf)

PLAYERS.table({
    "you | your team": You(),  # boards have no teams
    "the player to your left": Neighbor(1),
    "the player to your right": Neighbor(-1),
    "(an | each | any | each of your | one of your | your | all) opponents?": Opponents(),
    "(a | each | any) player | [all] players": Everyone(),
})  # fmt: skip
PLAYERS.add("<named player>", lambda span, players: PlayerMention(players, span.start), span=True)
PLAYERS.add("<target>", lambda target: PlayersIn(target) if target.kinds == ("player",) else None)
PLAYERS.add(
    "that (player | opponent) | the player | they | he or she", lambda span: PlayerPronoun(span.start), span=True
)

_SOMEONE = re.compile(r"\b(you|an? (?:player|opponent)|enchanted player|its owner|its controller) (?!'s|control|own)")


@PLAYERS.reads("(each other | another) player", span=True)
def _other_players(span: Span) -> Players:
    """Other than the last player whom the sentence had do something; than you, if there is none."""
    before = span.parser.span.cut(0, span.start + 1).sentences()[-1]
    doers = [] if before.words[-2:-1] == ["than"] else _SOMEONE.findall(" ".join(before.words))
    if doers[-1:] == ["its controller"]:
        return OthersThan(ControllerOf(Pronoun(before.find("controller")[-1] - 1)))
    return Opponents() if doers[-1:] in ([], ["you"]) else OthersThan(PlayerPronoun(span.start))


_MOST: Rule[Amount] = Rule("most of")  # about `ThatPlayer`
_MOST.means("life [total]", Life(ThatPlayer()))
_MOST.add("cards in [their] <owned zone>", lambda zone: Count(Each(OwnedBy(ThatPlayer()), (zone,))))
_MOST.add(
    "<noun>",
    lambda noun: Count(Each(all_of(noun.test, ControlledBy(ThatPlayer())))) if "card" not in noun.kinds else None,
)


_LEADER: Rule[OverPlayers] = Rule("leader")  # the number that they have


@_LEADER.reads(
    "(the | a | an) <=player|opponent> (with | who has | who controls) "
    "the <=most|highest|lowest|least|fewest> <most of>"
)
def _best(who: str, which: str, amount: Amount) -> OverPlayers:
    among = Everyone() if who == "player" else Opponents()
    return OverPlayers(among, amount, "greatest" if which in ("most", "highest") else "least")


@PLAYERS.reads("<leader>", span=True)
def _leading(span: Span, best: OverPlayers) -> Players | None:
    """ "An opponent with the most life" would be a choice among them."""
    return PlayersWhere(best.players, Compare(best.amount, "==", best)) if span.words[0] == "the" else None


WHOSE.means("your", You())
WHOSE.add("<players> 's")
WHOSE.add("their | his or her", lambda span: PlayerPronoun(span.start), span=True)
