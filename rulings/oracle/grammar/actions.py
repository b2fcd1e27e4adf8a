"""One-shot effects on permanents and players: counters, damage, life, cards, status, choices."""

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.amounts import CountersOn, Is, Life, Not
from rulings.oracle.ast.base import Amount, Objects, Players
from rulings.oracle.ast.changes import AddAbilities, AddTypes, SetSize
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import (
    AllOf,
    Bound,
    ControlledBy,
    Each,
    HasDesignation,
    HasType,
    OwnedBy,
    Pick,
    This,
    TopCards,
    You,
)
from rulings.oracle.grammar.clauses import inert
from rulings.oracle.grammar.descriptions import stamped
from rulings.oracle.grammar.rules import ACTION, CLAUSE, SENTENCE, VERB, times
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention, NewTarget, Subject, bare
from rulings.oracle.verdicts import unperformed

Recipient = tuple[Objects | None, Players | None]
Counters = tuple[tuple[str, Amount], ...]


def _scaled(count: Amount, per: Amount | None) -> Amount:
    return count if per is None else times(count, per)


# Counters
@ACTION.reads("puts? <kinds of counters> on <selection> [for each <per>]")
def _put_counters(counters: Counters, objects: Objects, per: Amount | None) -> Instructions:
    return tuple(do.PutCounters(objects, kind, _scaled(count, per)) for kind, count in counters)


ACTION.add(
    "puts? a number of <counter> on <selection> equal to <amount>",
    lambda kind, objects, amount: (do.PutCounters(objects, kind, amount),),
)
ACTION.add(
    "removes? <count> <counter> from <selection>",
    lambda count, kind, objects: (do.PutCounters(objects, kind, times(-1, count)),),
)
ACTION.add(
    "removes? all (<counter> | counters) from <selection>",
    lambda *values: (do.PutCounters(values[-1], values[0] if len(values) > 1 else None, None),),
)
ACTION.add(
    "double the number of <counter> on <reference>",
    lambda kind, objects: (do.PutCounters(objects, kind, CountersOn(kind, objects)),),
)

# Damage
_RECIPIENT: Rule[Recipient] = Rule("recipient")
_RECIPIENT.add("<objects>", lambda objects: (objects, None))
_RECIPIENT.add("<players>", lambda players: (None, players))
_RECIPIENT.add("<objects> and <players>", lambda objects, players: (objects, players))
_RECIPIENT.add("<players> and <objects>", lambda players, objects: (objects, players))


def _damage(amount: Amount, recipient: Recipient) -> Instructions:
    return (do.DealDamage(amount, *recipient, source=Subject()),)


VERB.add("deals? <amount> damage to <recipient>", _damage)
VERB.add("deals? damage equal to <amount> to <recipient>", _damage)
VERB.add("deals? damage to <recipient> equal to <amount>", lambda recipient, amount: _damage(amount, recipient))
VERB.add(
    "deals? <amount> damage to <recipient> and <amount> damage to <recipient>",
    lambda a, one, b, two: _damage(a, one) + _damage(b, two),
)
VERB.add("fights? <selection>", lambda other: (do.Fight(Subject(), other),))

# Life and cards
for _verb in ("gain", "lose"):
    _life = "gain life" if _verb == "gain" else "lose life"
    ACTION.add(
        f"{_verb}s? <amount> life [for each <per>]",
        lambda amount, per, action=_life: (do.PlayerAction(action, _scaled(amount, per), Actor()),),
    )
    ACTION.add(
        f"{_verb}s? life equal to <amount>", lambda amount, action=_life: (do.PlayerAction(action, amount, Actor()),)
    )
for _verb in ("draw", "discard", "mill"):
    ACTION.add(
        f"{_verb}s? <count> [additional] cards? [at random] [for each <per>]",
        lambda count, per, action=_verb: (do.PlayerAction(action, _scaled(count, per), Actor()),),
    )
    ACTION.add(
        f"{_verb}s? cards equal to <amount>", lambda amount, action=_verb: (do.PlayerAction(action, amount, Actor()),)
    )
ACTION.means("loses? the game", (do.PlayerAction("lose the game", players=Actor()),))
ACTION.add("pays? <mana>", lambda cost: (do.PayMana(cost),))
ACTION.add("pays? <amount> life", lambda amount: (do.PlayerAction("lose life", amount, Actor()),))
CLAUSE.add("<whose> life total becomes <amount>", lambda whose, amount: (do.PlayerAction("set life", amount, whose),))
ACTION.add("double <whose> life total", lambda whose: (do.PlayerAction("gain life", Life(whose), whose),))

# Status
for _verb, _action in (
    ("taps?", "tap"),
    ("untaps?", "untap"),
    ("flip", "flip"),
    ("(transform | convert)", "transform"),
):
    ACTION.add(f"{_verb} <selection>", lambda objects, action=_action: (do.SetStatus(objects, action),))
ACTION.add(
    "turn <selection> face <=up|down>",
    lambda objects, way: (do.SetStatus(objects, "turn face up" if way == "up" else "turn face down"),),
)
ACTION.add(
    "tap or untap <selection>",
    lambda objects: (
        do.OneOf((("tap", (do.SetStatus(objects, "tap"),)), ("untap", (do.SetStatus(objects, "untap"),)))),
    ),
)
VERB.means("phases? out", (do.SetStatus(Subject(), "phase out"),))
VERB.add("becomes? <=solved|saddled|renowned|monstrous>", lambda word: (do.Designate(Subject(), word),))
ACTION.add("attach <selection> to <selection>", lambda objects, to: (do.Attach(objects, to),))
ACTION.add("unattach <selection>", lambda objects: (do.Attach(objects, None),))
ACTION.add(
    "monstrosity <number>",
    lambda number: (
        do.If(
            Not(Is(This(), HasDesignation("monstrous"))),
            (do.PutCounters(This(), "+1/+1", number), do.Designate(This(), "monstrous")),
        ),
    ),
)

# Choices
ACTION.add(
    "chooses? (a | an) <word kind> [other than (<type> | <color>)]",
    lambda kind, barred: (do.Choose(kind, excluding=(barred,) if barred else ()),),
)
ACTION.add("chooses? a <words> card name", lambda _: (do.Choose("card name"),))
ACTION.add("chooses? <name> or <name>", lambda *options: (do.Choose("option", options),))
ACTION.table(
    {
        "chooses? a player": (do.Choose("player"),),
        "chooses? an opponent": (do.Choose("player", excluding=("you",)),),
        "chooses? a number": (do.Choose("number"),),
    }
)
ACTION.add("(chooses? | reveals?) <selection>", lambda objects: (do.ChooseObjects(objects),))

# What leaves no mark
ACTION.add(
    "(scry | scries) <number> | shuffles?", lambda span, *_: inert(span, "it only reorders unknown cards"), span=True
)
SENTENCE.add("(it | they) can't be regenerated", lambda span: inert(span, "nothing regenerates here"), span=True)
SENTENCE.add(
    "spend this mana only <anything> | this mana can't be spent <anything>",
    lambda span, _: inert(span, "mana is taken as paid"),
    span=True,
)
ACTION.add("surveil <number>", lambda span, _: inert(span, "it only sorts unknown cards"), span=True)
ACTION.add(
    "regenerate <objects>",
    lambda span, _: (unperformed(span, do.NotPlayedOut(span.text, "regeneration isn't played out"), False),),
    span=True,
)
ACTION.add("change the target of <objects>", lambda spells: (do.ChangeTargets(spells),))
ACTION.add(
    "discards? up to <number> cards",
    lambda count: (do.Move(Pick(Each(OwnedBy(Actor()), ("hand",)), count, True), "graveyard", "discard"),),
)
VERB.add(
    "(does | do) not untap during <whose> next untap steps?", lambda _: (do.Designate(Subject(), "skips next untap"),)
)


@ACTION.reads("earthbend <number>", span=True)
def _earthbend(span: Span, count: Amount) -> Instructions:
    """701.66a."""
    spec = do.TargetSpec("target land you control", Each(AllOf((HasType("Land"), ControlledBy(You())))))
    land = Mention(NewTarget(spec), span.start, ("land", "creature"))
    changes = stamped(
        span, AddTypes(("Land", "Creature")), SetSize(0, 0), AddAbilities(span.parser.read_inner("Haste"))
    )
    back = do.Move(Bound("event"), "battlefield", arrival=do.Arrival(You(), tapped=True))
    returns = do.Later(
        do.Trigger("dies", land),
        do.Script((), (back,)),
        text="When that land dies or is put into exile, return it to the battlefield tapped under your control.",
    )
    return (do.Apply(land, changes), do.PutCounters(land, "+1/+1", count), returns)


ACTION.add(
    "look at <reference>",
    lambda objects: (
        (do.ChooseObjects(objects),) if isinstance(bare(objects), TopCards) and not objects.plural else None
    ),
)
