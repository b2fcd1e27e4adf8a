"""What follows a noun and narrows it: "you control", "with flying", "in your graveyard", "that's a Goblin"."""

from msgspec.structs import replace

from rulings.oracle.ast.amounts import Compare, CountPlayers, Is, WasCast
from rulings.oracle.ast.base import OFF_BATTLEFIELD, Chosen, Condition, Objects, Players, Test, Zone
from rulings.oracle.ast.selectors import (
    CANDIDATE,
    AllOf,
    Among,
    AnyOnePlayer,
    AsAnnounced,
    AttachedTo,
    ControlledBy,
    ControllerOf,
    Each,
    HasColor,
    HasKeyword,
    HasName,
    HasStatus,
    HasType,
    Host,
    Linked,
    Non,
    Opponents,
    OwnedBy,
    OwnerOf,
    Satisfies,
    Seats,
    Shares,
    StatIs,
    Targeting,
    Those,
    You,
)
from rulings.oracle.grammar.rules import (
    NOUN,
    PLACE,
    QUALITY,
    STAT,
    TYPE,
    Noun,
    all_of,
    any_of,
    both,
    together,
)
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, PlayerPronoun, Pronoun
from rulings.oracle.trees import contains, find, rewrite, substitute
from rulings.oracle.words import CARD_TYPES

CLOSED: Rule[Test] = Rule("qualifier")
OPEN: Rule[Test] = Rule("open qualifier")  # ends in a noun or an amount of its own
_ZONE: Rule[Zone] = Rule("owned zone")


def narrowed(noun: Noun, test: Test, open_ended: bool = False) -> Noun:
    options = [Each(all_of(option.test, test), option.zones) for option in noun.options]
    last_only = HasType("Creature") in find(noun.options[-1], HasType) and noun.kinds[0] in ("artifact", "enchantment")
    sizes = [each for each in find(test, StatIs) if each.stat in ("power", "toughness")]
    if last_only and (sizes or contains(test, HasKeyword)):  # "artifact, enchantment, or creature with flying"
        options[:-1] = noun.options[:-1]
    return replace(noun, options=tuple(options), open_ended=open_ended)


def placed(noun: Noun, place: Each) -> Noun | None:
    """Cards are put in a zone. "On the battlefield" adds nothing to a permanent."""
    if all(option.zones == place.zones == ("battlefield",) for option in noun.options):
        return replace(noun, open_ended=False)
    if noun.kinds == ("commander",):  # 903.3: it is one in every zone
        noun = replace(noun, options=tuple(Each(each.test, ()) for each in noun.options))
    if noun.options[-1].zones:
        return None
    options = (each if each.zones else Each(all_of(each.test, place.test), place.zones) for each in noun.options)
    return replace(noun, options=tuple(options), open_ended=False)


def as_a_set(noun: Noun, fit: Condition | None = None) -> Condition | None:
    """What must hold of all that are chosen: `fit`, and that cards from "a single graveyard" have one owner."""
    return both(fit, Compare(CountPlayers(OwnerOf(CANDIDATE)), "<=", 1)) if contains(noun, AnyOnePlayer) else fit


def _cast_from(noun: Noun, place: Each) -> Noun | None:
    return None if "spell" in noun.kinds else placed(noun, place)


NOUN.add("<noun> <qualifier>", lambda noun, test: None if noun.open_ended else narrowed(noun, test))
NOUN.add("<noun> <open qualifier>", lambda noun, test: None if noun.open_ended else narrowed(noun, test, True))
NOUN.add("<noun> <qualifier>", lambda noun, test: narrowed(noun, test) if noun.open_ended else None, weak=1)
NOUN.add("<noun> <open qualifier>", lambda noun, test: narrowed(noun, test, True) if noun.open_ended else None, weak=1)
NOUN.add("<noun> (in | from) <place>", _cast_from)
NOUN.add(
    "exiled <noun> used to craft <reference>", lambda noun, _: placed(noun, Each(Among(Linked("exiled")), ("exile",)))
)
NOUN.add("exiled <noun>", lambda noun: placed(noun, Each(zones=("exile",))))
NOUN.add("<noun> on the battlefield", lambda noun: None if noun.open_ended else placed(noun, Each()))
NOUN.add("<noun> on the battlefield", lambda noun: placed(noun, Each()) if noun.open_ended else None, weak=1)
NOUN.add("<noun> that (is | are) not on the battlefield", lambda noun: placed(noun, Each(zones=OFF_BATTLEFIELD)))
NOUN.add("<noun> exiled with <this>", lambda noun, _: placed(noun, Each(Among(Linked("exiled")), ("exile",))))
NOUN.add("<noun> exiled with (it | him | her)", lambda noun: placed(noun, Each(Among(Linked("exiled")), ("exile",))))

NOUN.add(
    "<noun> on the battlefield (or | and/or) in <place>",
    lambda noun, place: placed(noun, Each(zones=("battlefield", *place.zones))) if place.test == Each().test else None,
)


def either(one: Noun, two: Noun) -> Noun:
    return Noun(one.options + two.options, tuple(dict.fromkeys(one.kinds + two.kinds)), two.plural, open_ended=True)


@NOUN.reads(
    "<noun> from the battlefield (or | and/or) <noun>",
    "<noun> or <noun> on the battlefield",
    "<noun> on the battlefield or <noun>",
    weak=2,
)
def _in_two_places(one: Noun, two: Noun) -> Noun | None:
    """Permanents, or cards somewhere else."""
    if not (one.objects and two.objects) or ("card" in one.kinds) == ("card" in two.kinds):
        return None
    return either(one, two) if one.plural == two.plural else None


_ZONE.table({"graveyards?": "graveyard", "hands?": "hand", "library | libraries": "library"})
PLACE.add("<whose> <owned zone>", lambda whose, zone: Each(OwnedBy(whose), (zone,)))
PLACE.add("[a | all | any | each] <owned zone>", lambda zone: Each(zones=(zone,)))
PLACE.add("(a single | the same) <owned zone>", lambda zone: Each(OwnedBy(AnyOnePlayer()), (zone,)))
PLACE.table({"exile": Each(zones=("exile",)), "the command zone": Each(zones=("command",))})
PLACE.add(
    "<whose> <owned zone> (and | or | and/or) <owned zone>", lambda whose, one, two: Each(OwnedBy(whose), (one, two))
)
PLACE.add(
    "exile and in <whose> <owned zone>",
    lambda whose, zone: Each(OwnedBy(whose), ("exile", zone)) if whose == You() else None,
)

STAT.table({
    "powers?": "power", "toughness": "toughness", "mana values? | converted mana costs?": "mana value",
    "base power": "base power", "base toughness": "base toughness", "loyalty": "loyalty",
})  # fmt: skip

# Whose it is
CLOSED.add("<players> controls?", ControlledBy)
CLOSED.add("<players> casts?", lambda players: all_of(ControlledBy(players), Non(HasStatus("copy of a spell"))))
CLOSED.add("<players> owns?", OwnedBy)
CLOSED.add("<players> (do | does) not control", lambda players: Non(ControlledBy(players)))
CLOSED.add("<players> (do | does) not own", lambda players: Non(OwnedBy(players)))
CLOSED.table({
    "you control but do not own": AllOf((ControlledBy(You()), Non(OwnedBy(You())))),
    "you own but do not control": AllOf((OwnedBy(You()), Non(ControlledBy(You())))),
    "you [both] own and control": AllOf((OwnedBy(You()), ControlledBy(You()))),
    "you neither own nor control": AllOf((Non(OwnedBy(You())), Non(ControlledBy(You())))),
    "of an opponent 's choice they control": ControlledBy(Opponents()),  # the board says which it was
    "under your control": ControlledBy(You()),
    "under an opponent 's control": ControlledBy(Opponents()),
    "with the chosen name | with that name": HasName(Chosen("card name")),
})  # fmt: skip
CLOSED.add("that <players> controls?", ControlledBy, weak=1)
CLOSED.add("that <players> owns?", OwnedBy, weak=1)
CLOSED.add("controlled by <players>", ControlledBy)
CLOSED.add("owned by <players>", OwnedBy)
CLOSED.add("of <chosen color>", HasColor)
CLOSED.add("of <chosen type>", HasType)
CLOSED.add("named <name>", lambda name: None if " and " in name else HasName(name))
CLOSED.add("named <name>", lambda name: HasName(name) if " and " in name else None, weak=1)
CLOSED.add("not named <name>", lambda name: Non(HasName(name)))
CLOSED.add("(other than | except [for]) <reference>", lambda objects: Non(Among(objects)))
CLOSED.add("other than <this> and <reference>", lambda *both: Non(Among(together(*both))))
CLOSED.add("named <name> , <name> , and <name>", lambda *names: any_of(*map(HasName, names)))
OPEN.add("(other than | except [for]) (a | an) <noun>", lambda noun: Non(noun.test))
OPEN.add("(other than | except [for]) <noun>", lambda noun: None if noun.plural is False else Non(noun.test))
OPEN.add("attached to <some>", AttachedTo)
OPEN.add("[each] with <possession>")
OPEN.add("that <state> , <state> , (or | and/or) <state>", any_of)
OPEN.add("that (has | have) <possession>")
OPEN.add("(without | that (do | does) not have) <possession>", Non)
OPEN.add("that (is | are) <quality>")
OPEN.add("that (is | are) not <quality>", Non)
OPEN.add("that shares? (a | an | at least one) <word kind> with <some>", Shares)
OPEN.add("that (do | does) not share (a | an) <word kind> with <some>", lambda kind, other: Non(Shares(kind, other)))


@OPEN.reads("that shares one of those types with <reference>", span=True)
def _shares_one_of_those(span: Span, other: Objects) -> Test | None:
    """They are the card types that the sentence has named."""
    before = span.parser.span.cut(0, span.start).sentences()[-1:]
    types = [word for each in before for _, word in each.scan(TYPE) if word in CARD_TYPES]
    return any_of(*(AllOf((HasType(word), Satisfies(Is(other, HasType(word))))) for word in types)) if types else None


_ANNOUNCED: Rule[Objects] = Rule("as announced")
_ANNOUNCED.add(
    "<noun> as you (cast this spell | activate this ability)", lambda noun: noun.objects and AsAnnounced(noun.objects)
)


@_ANNOUNCED.reads("<noun> you controlled as you cast this spell")
def yours_as_cast(noun: Noun) -> Objects | None:
    """None of them, for a copy, which isn't cast (707.10)."""
    yours = narrowed(noun, ControlledBy(You())).objects
    return Those(AsAnnounced(yours), Satisfies(WasCast())) if yours else None


_AIMED: Rule[Objects] = Rule("aimed at")
_AIMED.add("<some>")
_AIMED.add(
    "<players> [or <some>]", lambda players, objects: together(Seats(players), *([objects] if objects else [])), weak=1
)
OPEN.add("that targets? [<=only>] <aimed at>", lambda only, objects: Targeting(objects, bool(only)))
OPEN.add("attached to <players>", lambda players: AttachedTo(Seats(players)), weak=1)
_PARTY: Rule[Players] = Rule("its player")
_PARTY.table({"controller": ControllerOf(CANDIDATE), "owner": OwnerOf(CANDIDATE)})


def _whose(player: Players, fact: Condition) -> Test:
    """ "They" and "their" are that player."""
    return Satisfies(rewrite(substitute(fact, Actor(), player), PlayerPronoun, lambda _: player))


OPEN.add(
    "controlled by (a | an) <player kind> who <holds>",
    lambda players, fact: all_of(ControlledBy(players), _whose(ControllerOf(CANDIDATE), fact)),
)
OPEN.add("whose <its player> <holds>", _whose)
OPEN.add("whose <stat> is <bound>", lambda stat, bound: None if contains(bound, Pronoun) else StatIs(stat, *bound))


def _being(noun: Noun) -> Test:
    """Here "permanent" and "spell" say what it is, and not where to look for it."""
    tests = [noun.test]
    if noun.kinds == ("permanent",):
        tests.append(HasStatus("permanent"))
    if noun.kinds == ("spell",):
        tests.append(Among(Each(zones=("stack",))))
    return all_of(*tests)


ONE_QUALITY: Rule[Test] = Rule("one quality")
QUALITY.add("<adjectives>")
QUALITY.add("<one quality>")
QUALITY.add("<quality> (, | or | , or | and/or | , and/or) <one quality>", any_of, weak=1)
QUALITY.add("<one quality> or <adjective>", any_of, weak=1)
ONE_QUALITY.add("(a | an) <noun>", lambda noun: None if noun.plural else _being(noun))
ONE_QUALITY.add("<noun>", lambda noun: _being(noun) if noun.plural is not False else None)
ONE_QUALITY.add("[of] <chosen color>", HasColor)
ONE_QUALITY.add("[of] <chosen type>", HasType)
ONE_QUALITY.add("named <name>", HasName)
ONE_QUALITY.add("<how many> colors", lambda bound: StatIs("colors", *bound))
ONE_QUALITY.add("attached to <some>", AttachedTo)
ONE_QUALITY.add("(enchanted | equipped) by <some>", lambda objects: Among(Host(objects)))
ONE_QUALITY.add("(enchanting | equipping) <some>", AttachedTo)
ONE_QUALITY.add("in <place>", Among)
ONE_QUALITY.add("exiled with (<this> | <=it>)", lambda _: Among(Linked("exiled")))
ONE_QUALITY.add(
    "paired with (a | another) <noun>", lambda noun: Satisfies(Is(Linked("paired", CANDIDATE), noun.test)), weak=1
)
ONE_QUALITY.table({
    "all colors": StatIs("colors", "==", 5),
    "on the battlefield": Among(Each()),
    "on the stack": Among(Each(zones=("stack",))),
    "exiled": Among(Each(zones=("exile",))),
    "your commander": AllOf((HasStatus("commander"), OwnedBy(You()))),
})  # fmt: skip
