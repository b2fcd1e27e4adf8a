"""What follows a noun and narrows it: "you control", "with flying", "in your graveyard", "that's a Goblin"."""

from msgspec.structs import replace

from rulings.oracle.ast.amounts import Compare, CountersOn, Is, StatOf
from rulings.oracle.ast.base import OFF_BATTLEFIELD, Chosen, Comparison, Objects, Test, Zone
from rulings.oracle.ast.selectors import (
    CANDIDATE,
    AllOf,
    Among,
    AnyOf,
    AttachedTo,
    ControlledBy,
    ControllerOf,
    Each,
    HasColor,
    HasCounter,
    HasKeyword,
    HasName,
    HasStatus,
    HasType,
    Host,
    Linked,
    Non,
    Opponents,
    OwnedBy,
    Satisfies,
    Seats,
    Shares,
    Stat,
    StatIs,
    Targeting,
    You,
)
from rulings.oracle.grammar.rules import (
    NOUN,
    PLACE,
    POSSESSION,
    QUALITY,
    STAT,
    Bounds,
    Noun,
    all_of,
    any_of,
    parity,
    together,
)
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Pronoun
from rulings.oracle.trees import contains, find

CLOSED: Rule[Test] = Rule("qualifier")
OPEN: Rule[Test] = Rule("open qualifier")  # ends in a noun or an amount of its own
_ZONE: Rule[Zone] = Rule("owned zone")
_ON_IT = "on (it | them | him | her)"
_RELATIONS: dict[str, Comparison] = {"lesser": "<", "greater": ">", "equal or lesser": "<=", "equal or greater": ">="}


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
    if noun.options[-1].zones:
        return None
    options = (each if each.zones else Each(all_of(each.test, place.test), place.zones) for each in noun.options)
    return replace(noun, options=tuple(options), open_ended=False)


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

_ZONE.table({"graveyards?": "graveyard", "hands?": "hand", "library | libraries": "library"})
PLACE.add("<whose> <owned zone>", lambda whose, zone: Each(OwnedBy(whose), (zone,)))
PLACE.add("[a | all | any | a single | each] <owned zone>", lambda zone: Each(zones=(zone,)))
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
CLOSED.add("<players> (controls? | casts?)", ControlledBy)
CLOSED.add("<players> owns?", OwnedBy)
CLOSED.add("<players> (do | does) not control", lambda players: Non(ControlledBy(players)))
CLOSED.add("<players> (do | does) not own", lambda players: Non(OwnedBy(players)))
CLOSED.table({
    "you control but do not own": AllOf((ControlledBy(You()), Non(OwnedBy(You())))),
    "you own but do not control": AllOf((OwnedBy(You()), Non(ControlledBy(You())))),
    "you [both] own and control": AllOf((OwnedBy(You()), ControlledBy(You()))),
    "you neither own nor control": AllOf((Non(OwnedBy(You())), Non(ControlledBy(You())))),
    "under your control": ControlledBy(You()),
    "under an opponent 's control": ControlledBy(Opponents()),
    "with the chosen name | with that name": HasName(Chosen("card name")),
})  # fmt: skip
CLOSED.add("controlled by <players>", ControlledBy)
CLOSED.add("owned by <players>", OwnedBy)
CLOSED.add("of <chosen color>", HasColor)
CLOSED.add("of <chosen type>", HasType)
CLOSED.add("named <name>", lambda name: None if " and " in name else HasName(name))
CLOSED.add("named <name>", lambda name: HasName(name) if " and " in name else None, weak=1)
CLOSED.add("not named <name>", lambda name: Non(HasName(name)))
CLOSED.add("(other than | except [for]) <reference>", lambda objects: Non(Among(objects)))
OPEN.add("(other than | except [for]) (a | an) <noun>", lambda noun: Non(noun.test))
OPEN.add("(other than | except [for]) <noun>", lambda noun: None if noun.plural is False else Non(noun.test))
OPEN.add("attached to <some>", AttachedTo)
OPEN.add("with <possession>")
OPEN.add("that (has | have) <possession>")
OPEN.add("(without | that (do | does) not have) <possession>", Non)
OPEN.add("that (is | are) <quality>")
OPEN.add("that (is | are) not <quality>", Non)
OPEN.add("that shares? (a | an | at least one) <word kind> with <some>", Shares)
OPEN.add("that (do | does) not share (a | an) <word kind> with <some>", lambda kind, other: Non(Shares(kind, other)))
_AIMED: Rule[Objects] = Rule("aimed at")
_AIMED.add("<some>")
_AIMED.add(
    "<players> [or <some>]", lambda players, objects: together(Seats(players), *([objects] if objects else [])), weak=1
)
OPEN.add("that targets? [<=only>] <aimed at>", lambda only, objects: Targeting(objects, bool(only)))
OPEN.add("attached to <players>", lambda players: AttachedTo(Seats(players)), weak=1)
OPEN.add(
    "whose controller controls (a | an) <noun>",
    lambda noun: noun.objects and Satisfies(Is(noun.objects, ControlledBy(ControllerOf(CANDIDATE)))),
)


def _stat_is(stat: Stat, bound: Bounds) -> Test:
    """In "with toughness greater than its power", "its" is the object described."""
    comparison, amount = bound
    if isinstance(amount, StatOf) and amount.stat != stat and isinstance(amount.of, Pronoun) and not amount.of.kind:
        return Satisfies(Compare(StatOf(stat, CANDIDATE), comparison, StatOf(amount.stat, CANDIDATE)))
    return StatIs(stat, *bound)


def _relative(way: str, stat: Stat, other: Objects) -> Test:
    return StatIs(stat, _RELATIONS[way], StatOf(stat, other))


def _extreme(which: str, stat: Stat, among: Objects) -> Test:
    return StatIs(stat, "==", StatOf(stat, among, "greatest" if which in ("greatest", "highest") else "least"))


@NOUN.reads("<noun> with the <=greatest|highest|least|lowest> <stat>")
def _most(noun: Noun, which: str, stat: Stat) -> Noun | None:
    return narrowed(noun, _extreme(which, stat, noun.objects)) if noun.objects else None


_HAD: Rule[Test] = Rule("one possession")
POSSESSION.add("<one possession>")
POSSESSION.add("<possession> (, | or | , or | and/or | , and/or) <one possession>", any_of)
POSSESSION.add("<one possession> and <one possession>", all_of)
_HAD.add("<keyword name>", HasKeyword)
_HAD.add("(a | an) <keyword name> ability | <keyword name> abilities", HasKeyword)
_HAD.means("no abilities", HasStatus("no abilities"))
_HAD.add("[a] <stat> [of] <bound>", _stat_is)
_HAD.add(
    "<stat> <number> or <number>", lambda stat, one, two: AnyOf((StatIs(stat, "==", one), StatIs(stat, "==", two)))
)
_HAD.add("<stat> or <stat> <bound>", lambda one, two, bound: AnyOf((_stat_is(one, bound), _stat_is(two, bound))))
_HAD.add("<stat> and <stat> each <bound>", lambda one, two, bound: AllOf((_stat_is(one, bound), _stat_is(two, bound))))
_HAD.add(
    "base power and toughness <size>",
    lambda size: AllOf((StatIs("base power", "==", size[0]), StatIs("base toughness", "==", size[1]))),
)
_HAD.add("the <=greatest|highest|least|lowest> <stat> among <group>", _extreme)
_HAD.add("the same <stat> as <reference>", lambda stat, other: StatIs(stat, "==", StatOf(stat, other)))
_HAD.add(
    "<its> <stat>",
    lambda other, stat: (
        StatIs(stat, "==", StatOf(stat, other)) if not isinstance(other, Pronoun) or other.kind else None
    ),
)
_HAD.add("<=lesser|greater|equal or lesser|equal or greater> <stat> than <reference>", _relative)
_HAD.add(
    "<=lesser|greater|equal or lesser|equal or greater> <stat>",
    lambda span, way, stat: _relative(way, stat, Pronoun(span.start)),
    span=True,
)
_HAD.add("an <=odd|even> mana value", lambda which: Satisfies(parity(StatOf("mana value", CANDIDATE), which)))
_HAD.means("{x} in (its | their) mana costs?", HasStatus("X in cost"))
_HAD.means("a single target", HasStatus("single target"))
_HAD.means("a mana ability", HasStatus("mana ability"))
_HAD.add("the same name as <some>", lambda other: Shares("card name", other))
_HAD.add(f"[a | an] <counter> {_ON_IT}", HasCounter)
_HAD.means(f"[a] counters? {_ON_IT}", HasCounter())
_HAD.means(f"no counters {_ON_IT}", Non(HasCounter()))
_HAD.add(f"no <counter> {_ON_IT}", lambda kind: Non(HasCounter(kind)))
_HAD.add(f"<how many> <counter> {_ON_IT}", lambda bound, kind: Satisfies(Compare(CountersOn(kind, CANDIDATE), *bound)))
_HAD.add(f"<how many> counters {_ON_IT}", lambda bound: Satisfies(Compare(CountersOn(None, CANDIDATE), *bound)))
_HAD.add("(a | an) <noun> attached to (it | them)", lambda noun: noun.objects and Among(Host(noun.objects)))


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
ONE_QUALITY.add("paired with (a | another) <noun>", lambda noun: Satisfies(Is(Linked("paired"), noun.test)), weak=1)
ONE_QUALITY.table({
    "all colors": StatIs("colors", "==", 5),
    "on the battlefield": Among(Each()),
    "on the stack": Among(Each(zones=("stack",))),
    "exiled": Among(Each(zones=("exile",))),
    "your commander": AllOf((HasStatus("commander"), OwnedBy(You()))),
})  # fmt: skip
