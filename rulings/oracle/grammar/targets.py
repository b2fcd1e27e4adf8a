"""Targets (115): objects, players and abilities on the stack."""

from msgspec.structs import replace

from rulings.oracle.ast.abilities import OnTheStack
from rulings.oracle.ast.amounts import Compare, Count, CountPlayers, Is, OverWords, StatOf
from rulings.oracle.ast.base import Condition, Players, Test
from rulings.oracle.ast.instructions import TargetSpec
from rulings.oracle.ast.selectors import (
    Among,
    AnyOf,
    Bound,
    ControlledBy,
    ControllerOf,
    Each,
    Everyone,
    HasStatus,
    HasType,
    Non,
    Opponents,
    Pick,
    PlayersWhere,
    Seats,
    SourceOf,
    Targeting,
    ThatPlayer,
    This,
    You,
)
from rulings.oracle.grammar.qualifiers import OPEN, as_a_set, placed
from rulings.oracle.grammar.rules import GROUP, PICK, REFERENCE, TARGET, Extent, Noun, all_of, any_of, both, together
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention, NewTarget, Other
from rulings.oracle.trees import contains, substitute

Targeted = tuple[TargetSpec, tuple[str, ...]]  # with the nouns that could refer back to it
_QUANTITY: Rule[Extent] = Rule("quantity")
_TARGETED: Rule[Targeted] = Rule("targeted")
_PLAYER_KIND: Rule[Players] = Rule("player kind")
_AS_A_SET: Rule[Condition] = Rule("as a set")
_ON_STACK: Rule[TargetSpec] = Rule("ability on the stack")
_CHOSEN = Bound("candidate")
_DAMAGEABLE = Each(AnyOf((HasType("Creature"), HasType("Planeswalker"), HasType("Battle"))))  # 115.4
_ANY: Targeted = (TargetSpec("", _DAMAGEABLE, Everyone()), ("creature", "planeswalker", "player"))
_EITHER = TargetSpec("", abilities=("activated", "triggered"))

_QUANTITY.add("<number>", lambda count: (count, None))
_QUANTITY.add("up to <count>", lambda count: (count, 0))
_QUANTITY.table({
    "any number of": (None, 0), "one or more": (None, 1), "one or two": (2, 1), "one , two , or three": (3, 1),
})  # fmt: skip
_PLAYER_KIND.table({"players?": Everyone(), "opponents?": Opponents()})
_AS_A_SET.table({
    "controlled by different players": Compare(CountPlayers(ControllerOf(_CHOSEN)), "==", Count(_CHOSEN)),
    "controlled by the same player": Compare(CountPlayers(ControllerOf(_CHOSEN)), "<=", 1),
    "that share a (card | permanent) type": Compare(OverWords("card type", _CHOSEN), "==", Count(_CHOSEN)),
})  # fmt: skip
_AS_A_SET.add("with total <stat> <bound>", lambda stat, bounds: Compare(StatOf(stat, _CHOSEN), *bounds))


@_TARGETED.reads("<noun> [<as a set>]")
def _objects(noun: Noun, fit: Condition | None) -> Targeted | None:
    return (TargetSpec("", noun.objects, as_a_set=as_a_set(noun, fit)), noun.kinds) if noun.objects else None


@_TARGETED.reads("<noun> <as a set> (in | from) <place>")
def _cards(noun: Noun, fit: Condition, place: Each) -> Targeted | None:
    cards = None if noun.objects else placed(noun, place)
    return _objects(cards, fit) if cards else None


def _with_players(players: Players, *nouns: Noun) -> Targeted | None:
    groups = [noun.objects for noun in nouns if noun.objects]
    kinds = tuple(kind for noun in nouns for kind in noun.kinds)
    return (TargetSpec("", together(*groups), players), (*kinds, "player")) if len(groups) == len(nouns) else None


_TARGETED.add("<player kind>", lambda players: (TargetSpec("", players=players), ("player",)))
_TARGETED.add(
    "<player kind> who <holds>",
    lambda players, fact: (
        TargetSpec("", players=PlayersWhere(players, substitute(fact, Actor(), ThatPlayer()))),
        ("player",),
    ),
)
_TARGETED.add("<player kind> or <noun> | <player kind> , <noun> , or <noun>", _with_players)
_TARGETED.add(
    "<noun> (or | and/or) <player kind>",
    lambda noun, players: None if contains(noun, Targeting) else _with_players(players, noun),
)
OPEN.add(
    "that targets? [<=only>] <some> or <player kind>",
    lambda only, objects, players: Targeting(together(objects, Seats(players)), bool(only)),
)
_TARGETED.add("<noun> , <noun> , or <player kind>", lambda one, two, players: _with_players(players, one, two))

_AIMED: Rule[Test] = Rule("its targets")
_AIMED.means("with a single target", HasStatus("single target"))
_AIMED.add("<open qualifier>", lambda test: test if contains(test, Targeting) else None, weak=1)
_ON_STACK.table({
    "activated (ability | abilities)": TargetSpec("", abilities=("activated",)),
    "triggered (ability | abilities)": TargetSpec("", abilities=("triggered",)),
    "activated (or | and/or) triggered (ability | abilities)": _EITHER,
    "spell or ability": replace(_EITHER, objects=Each(zones=("stack",))),
})  # fmt: skip


@_ON_STACK.reads(
    "<noun> [, <noun>] , activated ability , or triggered ability", "activated ability , triggered ability , or <noun>"
)
def _spells_or_abilities(*nouns: Noun | None) -> TargetSpec | None:
    spells = [noun.test for noun in nouns if noun and "spell" in noun.kinds]
    return replace(_EITHER, objects=Each(any_of(*spells), ("stack",))) if len(spells) == sum(map(bool, nouns)) else None


@_TARGETED.reads(
    "<ability on the stack> [<=you control|you do not control|an opponent controls>] [<its targets>]"
    " [from (a | an) <described>]"
)
def _abilities(spec: TargetSpec, whose: str | None, aimed: Test | None, source: Test | None) -> Targeted:
    if whose:
        controller = You() if whose == "you control" else Opponents()
        spells = spec.objects
        if isinstance(spells, Each):
            spells = replace(spells, test=all_of(spells.test, ControlledBy(controller)))
        spec = replace(spec, controller=controller, objects=spells)
    fit = Is(_CHOSEN, aimed) if aimed else None
    return replace(spec, as_a_set=both(fit, Is(SourceOf(_CHOSEN), source)) if source else fit), ("ability", "spell")


@GROUP.reads("all [other] <=activated and triggered abilities|abilities> <players> controls?", span=True)
def _all_abilities(span: Span, _: str, players: Players) -> Mention:
    return Mention(OnTheStack(controller=players), span.start, ("ability",), True)


@PICK.reads("any number of [other] spells and/or abilities", span=True)
def _any_on_the_stack(span: Span) -> Mention:
    among = together(Each(Non(Among(This())), ("stack",)), OnTheStack())
    return Mention(Pick(among, None), span.start, ("spell", "ability"), True)


@TARGET.reads("[<quantity>] [<=another|other|a second|a third>] target <targeted>", span=True)
def _target(span: Span, quantity: Extent | None, other: str | None, targeted: Targeted) -> Mention | None:
    spec, kinds = targeted
    count, least = quantity or (1, None)
    if other:
        if not isinstance(spec.objects, Each):
            return None
        spec = replace(spec, objects=Each(all_of(Other(span.start, kinds), spec.objects.test), spec.objects.zones))
    return Mention(NewTarget(replace(spec, text=span.text, count=count, least=least)), span.start, kinds, count != 1)


TARGET.add(
    "any [<=other>] target | <=another|a third> target", lambda span, other: _target(span, None, other, _ANY), span=True
)
TARGET.add(
    "<quantity> [<=other>] targets?", lambda span, *said: _target(span, said[0], said[1], _ANY), span=True, weak=1
)
TARGET.add("<target> (chosen at random | of their choice | of an opponent 's choice)")  # the board says which it was


@TARGET.reads("target <noun> of an opponent 's choice they control", span=True)
def _theirs_to_choose(span: Span, noun: Noun) -> Mention | None:
    spec = TargetSpec("", Each(all_of(noun.test, ControlledBy(Opponents()))))
    return _target(span, None, None, (spec, noun.kinds)) if noun.objects == Each(noun.test) else None


REFERENCE.add("[each of] <target>", lambda target: target if target.kinds != ("player",) else None)
