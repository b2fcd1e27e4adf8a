"""Keyword actions (701) that are short for other instructions."""

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Restriction
from rulings.oracle.ast.actions import (
    RESULT,
    RING_BEARER,
    SEEN,
    Connive,
    Exert,
    Explore,
    Proliferate,
    Regenerate,
    Require,
)
from rulings.oracle.ast.amounts import Compare, Did, Is, Not, StatOf
from rulings.oracle.ast.base import Amount, Objects, Test
from rulings.oracle.ast.changes import AddAbilities, AddTypes, Duration, SetSize
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.interventions import AsItAttacks
from rulings.oracle.ast.selectors import (
    AllOf,
    Among,
    Bound,
    ControlledBy,
    Each,
    HasCounter,
    HasDesignation,
    HasStatus,
    HasType,
    Non,
    OwnedBy,
    Pick,
    StatIs,
    This,
    Together,
    TopCards,
    You,
)  # fmt: skip
from rulings.oracle.grammar.descriptions import stamped
from rulings.oracle.grammar.predefined_tokens import PREDEFINED, creature_token
from rulings.oracle.grammar.rules import ACTION, CLAUSE, STATIC, VERB, all_of
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention, NewTarget, Subject

_CREATURE = HasType("Creature")
_THEIRS = ControlledBy(Actor())
_CREATURES = Each(AllOf((_CREATURE, _THEIRS)))
_GRAVEYARD = Each(OwnedBy(Actor()), ("graveyard",))
_BY_ACTOR = do.Arrival(Actor())
_REPEATABLE: Rule[Instructions] = Rule("repeatable")
_TIMES: Rule[Amount] = Rule("repeats")

_TIMES.means("twice", 2)
_TIMES.add("<count> times")
_TIMES.add("[once] for each <per>")
ACTION.add("<repeatable>")
ACTION.add("<repeatable> <repeats>", lambda once, count: (do.Repeat(count, once),))


def _investigate(count: Amount | None) -> Instructions:
    return (do.CreateTokens(PREDEFINED["Clue"], 1 if count is None else count, arrival=_BY_ACTOR),)


ACTION.add("investigates? [<repeats>]", _investigate)
_REPEATABLE.means("proliferates?", (Proliferate(),))
_REPEATABLE.means(
    "populates?", (do.CreateCopies(Pick(Each(all_of(_CREATURES.test, HasStatus("token")))), arrival=_BY_ACTOR),)
)


@_REPEATABLE.reads("incubates? <number>")
def _incubate(count: Amount) -> Instructions:
    return (do.CreateTokens(PREDEFINED["Incubator"], arrival=do.Arrival(Actor(), counters=(("+1/+1", count),))),)


@_REPEATABLE.reads("manifests? dread", span=True)
def _manifest_dread(span: Span) -> Instructions:
    """701.62a."""
    top = TopCards("library", Actor(), 2)
    card = Mention(Pick(SEEN), span.start, ("card", "creature"))
    return (
        do.Remember(top, SEEN.slot),
        do.Move(card, "battlefield", arrival=do.Arrival(Actor(), face_down="manifest")),
        do.Move(SEEN, "graveyard", "rest"),
        do.Happen("manifests dread", Actor()),
    )


@ACTION.reads("(amass | amasses) <type> <number>", span=True)
def _amass(span: Span, subtype: str, count: Amount) -> Instructions:
    """701.47a."""
    armies = Each(all_of(HasType("Army"), _CREATURES.test))
    token = do.CreateTokens(creature_token(f"{subtype} Army", "B", 0), arrival=_BY_ACTOR)
    return (
        do.If(Not(Is(armies)), (token,)),
        do.ChooseObjects(Mention(Pick(armies), span.start, ("Army", "creature"))),
        do.If(Is(RESULT, Non(HasType(subtype))), (do.Apply(RESULT, stamped(span, AddTypes((subtype,)))),)),
        do.PutCounters(RESULT, "+1/+1", count),
    )


@ACTION.reads("monstrosity <number>")
def _monstrosity(count: Amount) -> Instructions:
    grow = (do.PutCounters(This(), "+1/+1", count), do.Designate(This(), "monstrous"))
    return (do.If(Not(Is(This(), HasDesignation("monstrous"))), grow),)


@ACTION.reads("adapt <number>")
def _adapt(count: Amount) -> Instructions:
    return (do.If(Not(Is(This(), HasCounter("+1/+1"))), (do.PutCounters(This(), "+1/+1", count),)),)


@ACTION.reads("bolster <number>", span=True)
def _bolster(span: Span, count: Amount) -> Instructions:
    weakest = Each(all_of(_CREATURES.test, StatIs("toughness", "==", StatOf("toughness", _CREATURES, "least"))))
    chosen = Mention(Pick(weakest), span.start, ("creature",))
    return do.ChooseObjects(chosen), do.PutCounters(RESULT, "+1/+1", count)


@ACTION.reads("support <number>", span=True)
def _support(span: Span, count: Amount) -> Instructions:
    others = Each(AllOf((_CREATURE, Non(Among(This())))))
    spec = do.TargetSpec("other target creatures", others, count=count, least=0)
    return (do.PutCounters(Mention(NewTarget(spec), span.start, ("creature",), True), "+1/+1"),)


@ACTION.reads("earthbends? <number>", span=True)
def _earthbend(span: Span, count: Amount) -> Instructions:
    """701.66a."""
    spec = do.TargetSpec("target land you control", Each(AllOf((HasType("Land"), ControlledBy(You())))))
    land = Mention(NewTarget(spec), span.start, ("land", "creature"))
    haste = AddAbilities(span.parser.read_inner("Haste"))
    back = do.Script((), (do.Move(Bound("event"), "battlefield", arrival=do.Arrival(You(), tapped=True)),))
    text = "When that land dies or is put into exile, return it to the battlefield tapped under your control."
    return (
        do.Apply(land, stamped(span, AddTypes(("Land", "Creature")), SetSize(0, 0), haste)),
        do.Later(do.Trigger("dies", land), back, text=text),
        do.Later(do.Trigger("leaves", land, detail="exile"), back, text=text),
        do.PutCounters(land, "+1/+1", count),
    )


@VERB.reads("endures? <number>")
def _endure(count: Amount) -> Instructions:
    """701.63a."""
    spirit = (do.CreateTokens(creature_token("Spirit", "W", 0), size=(count, count)),)
    choice = do.OneOf((("counters", (do.PutCounters(Subject(), "+1/+1", count),)), ("Spirit", spirit)), usual=True)
    return (do.If(Is(Subject(), Among(Each())), (choice,), spirit),)


@ACTION.reads("detain <objects>")
def _detain(objects: Objects) -> Instructions:
    """701.35a."""
    held = (Restriction(cant, RESULT) for cant in ("attack", "block", "activate"))
    return do.ChooseObjects(objects), *(do.Establish(each, Duration("your next turn")) for each in held)


@ACTION.reads("collect evidence <number>")
def _collect_evidence(total: Amount) -> Instructions:
    enough = Require(Compare(StatOf("mana value", RESULT), ">=", total))
    return do.Move(Pick(_GRAVEYARD, None), "exile"), do.If(Is(RESULT), (enough,))


@ACTION.reads("behold <count> <described>", span=True)
def _behold(span: Span, count: Amount, quality: Test) -> Instructions:
    among = Together((Each(all_of(quality, _THEIRS)), Each(all_of(quality, OwnedBy(Actor())), ("hand",))))
    return (do.ChooseObjects(Mention(Pick(among, count), span.start, (), count != 1)),)


@CLAUSE.reads("the ring tempts you", span=True)
def _tempted(span: Span) -> Instructions:
    """701.54a, c: of all that the Ring gives its bearer, only being legendary is a characteristic."""
    yours = AllOf((_CREATURE, ControlledBy(You())))
    bears = AllOf((HasDesignation(RING_BEARER), ControlledBy(You())))
    legendary = stamped(span, AddTypes(("Legendary",)))
    return (
        do.ChooseObjects(Mention(Pick(Each(yours)), span.start, ("creature",))),
        do.Designate(Each(bears), RING_BEARER, remove=True),
        do.Designate(RESULT, RING_BEARER),
        do.Apply(RESULT, legendary, Duration("while", Is(Bound("affected"), bears))),
        do.Happen("is tempted"),
    )


_FOOD = do.Move(Pick(Each(AllOf((HasType("Food"), _THEIRS)))), "graveyard", "sacrifice")
_FORAGING = {"exile": do.Move(Pick(_GRAVEYARD, 3), "exile"), "sacrifice": _FOOD}
_FORAGED = do.If(Did(), (do.Happen("forages", Actor()),))
ACTION.means("forage", (do.OneOf(tuple((word, (way, _FORAGED)) for word, way in _FORAGING.items())),))
_SOLDIER = do.CreateTokens(creature_token("Human Soldier", "W", 1), arrival=_BY_ACTOR)
_LOOT = (do.PlayerAction("draw", 1, Actor()), do.PlayerAction("discard", 1, Actor()))
ACTION.means("recruits?", (*_LOOT, do.If(Is(RESULT, Non(HasType("Land"))), (_SOLDIER,))))
ACTION.add("blights? <number>", lambda count: (do.PutCounters(Pick(_CREATURES), "-1/-1", count),))
ACTION.add("waterbend <mana>", lambda cost: (do.PayMana(cost),))
ACTION.add("suspects? <selection>", lambda objects: (do.Designate(objects, "suspected"),))
ACTION.add("goads? <selection>", lambda objects: (do.Designate(objects, "goaded"),))
ACTION.add("harness <reference>", lambda objects: (do.Designate(objects, "harnessed"),))
ACTION.add("regenerate <objects>", lambda objects: (Regenerate(objects),))
ACTION.add("exert <reference>", lambda objects: (Exert(objects),))
STATIC.add("you may exert <this> as (it | he | she) attacks", lambda this: (AsItAttacks((do.May((Exert(this),)),)),))
VERB.means("explores?", (Explore(Subject()),))
VERB.add("connives? [<number>]", lambda count: (Connive(Subject(), 1 if count is None else count),))
_RUMMAGE = (do.PlayerAction("discard", 1, Actor()), do.If(Did(), (do.PlayerAction("draw", 1, Actor()),)))
ACTION.means("learn", (do.May(_RUMMAGE),))  # 701.48a; a board has no cards outside the game
