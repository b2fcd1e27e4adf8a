"""Players with hexproof, shroud or protection (702.11c, 702.16, 702.18a)."""

from rulings.oracle.ast.abilities import PlayerProtection, Restriction
from rulings.oracle.ast.base import Chosen, Objects, Test
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions import Apply, Establish, Instructions
from rulings.oracle.ast.interventions import PlayerRestriction
from rulings.oracle.ast.selectors import ControlledBy, Everyone, HasColor, HasName, HasType
from rulings.oracle.grammar.descriptions import stamped
from rulings.oracle.grammar.keywords import Qualities
from rulings.oracle.grammar.rules import CLAUSE, FEATURES, STATIC, Changes, Parts
from rulings.oracle.grammar.statics import static
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import PlayerPronoun, YourChoice
from rulings.oracle.trees import contains

_SHIELD: Rule[tuple[Parts, Span]] = Rule("shield")  # the player's, and the words that give it
_QUALITY: Rule[Test] = Rule("chosen quality")

_QUALITY.add("<chosen color>", HasColor)
_QUALITY.add("<chosen type>", HasType)
_QUALITY.means("the chosen [card] name", HasName(Chosen("card name")))
_QUALITY.add("that player", lambda span: ControlledBy(PlayerPronoun(span.start)), span=True)
_SHIELD.add("hexproof", lambda span: ((Restriction("be targeted by opponents"),), span), span=True)
_SHIELD.add("shroud", lambda span: ((Restriction("be targeted"),), span), span=True)
_SHIELD.add("protection from <chosen quality>", lambda span, test: ((PlayerProtection(test),), span), span=True, weak=1)


@_SHIELD.reads("<=protection|hexproof> <all against>", span=True)
def _against(span: Span, name: str, qualities: Qualities) -> tuple[Parts, Span]:
    return tuple(PlayerProtection(test, name == "hexproof") for _, test in qualities), span


def _for_objects(words: Span) -> Changes | None:
    """None, if the player and the objects would each have a choice made for them."""
    changes = words.read(FEATURES)
    return stamped(words, *changes) if changes and not contains(changes, YourChoice) else None


STATIC.add("you have <shield>", lambda shield: shield[0])


@STATIC.reads("you (and | ,) <objects> have <shield>", weak=2)
def _you_and_objects(objects: Objects, shield: tuple[Parts, Span]) -> Parts | None:
    changes = _for_objects(shield[1])
    return (*shield[0], *static(objects, changes)) if changes else None


@CLAUSE.reads("you [and <objects>] [each] gain <shield> [<duration>]")
def _you_gain(objects: Objects | None, shield: tuple[Parts, Span], duration: Duration | None) -> Instructions | None:
    until = duration or Duration()
    yours = tuple(Establish(part, until) for part in shield[0])
    if objects is None:
        return yours
    changes = _for_objects(shield[1])
    return (*yours, Apply(objects, changes, until)) if changes else None


CLAUSE.add(
    "players gain hexproof <duration>",
    lambda until: (Establish(PlayerRestriction("be targeted by opponents", Everyone()), until),),
)
