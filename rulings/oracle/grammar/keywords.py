"""Keyword abilities (702)."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Ability, CastingWay, Enchant, Protection, Triggered
from rulings.oracle.ast.amounts import And, Is, WasCast
from rulings.oracle.ast.base import Amount, Change, Test
from rulings.oracle.ast.changes import SetManaCost, SetSize
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import (
    AllOf,
    Among,
    Bound,
    ControlledBy,
    Each,
    HasStatus,
    HasType,
    Non,
    Pick,
    StatIs,
    This,
    You,
)
from rulings.oracle.grammar.copying import exceptions
from rulings.oracle.grammar.rules import KEYWORD, KEYWORD_LINE, KEYWORD_NAME, Changes, Parts, series
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Mention, Other, PlayerPronoun, Pronoun
from rulings.oracle.references import Discourse
from rulings.oracle.scripts import Setting, read_script
from rulings.oracle.trees import contains, rewrite
from rulings.oracle.verdicts import judge

Abilities = tuple[Ability, ...]
_PRICE: Rule[Instructions] = Rule("price")
_AGAINST: Rule[tuple[tuple[str, Test], ...]] = Rule("against")
_ALL_AGAINST: Rule[tuple[tuple[str, Test], ...]] = Rule("all against")

_PLAIN = (
    "flying, first strike, double strike, deathtouch, defender, flash, haste, hexproof, indestructible, intimidate, "
    "lifelink, reach, shroud, trample, vigilance, menace, fear, shadow, horsemanship, skulk, wither, infect, banding, "
    "split second, daybound, nightbound, convoke, delve, improvise, partner, phasing"
)
_DEFINED = {
    "changeling": "This permanent is every creature type.",
    "devoid": "This permanent is colorless.",
    "prowess": "Whenever you cast a noncreature spell, this creature gets +1/+1 until end of turn.",
    "exalted": "Whenever a creature you control attacks, if it's attacking alone, it gets +1/+1 until end of turn.",
    "undying": "When this permanent dies, if it had no +1/+1 counters on it, return it to the battlefield under its owner's control with a +1/+1 counter on it.",
    "training": "Whenever this creature and at least one other creature with power greater than this creature's power attack, put a +1/+1 counter on this creature.",
    "job select": "When this Equipment enters, create a 1/1 colorless Hero creature token, then attach this Equipment to it.",
    "station": "Tap another untapped creature you control: Put a number of charge counters on this permanent equal to the tapped creature's power.",
    "living weapon": "When this Equipment enters, create a 0/0 black Phyrexian Germ creature token, then attach this Equipment to it.",
    "for mirrodin !": "When this Equipment enters, create a 2/2 red Rebel creature token, then attach this Equipment to it.",
}
_PRICED = {
    "equip": "%s: Attach this permanent to target creature you control.",
    "cycling": "%s, Discard this card: Draw a card.",
    "reconfigure": "%s: Attach this permanent to another target creature you control.\n%s: Unattach this permanent.\nAs long as this permanent is attached to a creature, it isn't a creature.",
    "level up": "%s: Put a level counter on this permanent.",
}
_NUMBERED = {
    "crew": "Tap any number of other untapped creatures you control with total power %s or greater: This permanent becomes an artifact creature until end of turn.",
    "saddle": "Tap any number of other untapped creatures you control with total power %s or greater: This permanent becomes saddled.",
    "bushido": "Whenever this creature blocks or becomes blocked, it gets +%s/+%s until end of turn.",
    "fading": "This permanent enters with %s fade counters on it.",
}
_WAYS = {
    "kicker": (False, None),
    "flashback": (True, "graveyard"),
    "bestow": (True, None),
    "mutate": (True, None),
    "overload": (True, None),
    "disturb": (True, "graveyard"),
}


def keyword(span: Span, name: str, parts: Parts = (), text: str = "") -> Ability:
    text = text or span.text
    text = text[0].upper() + text[1:]
    argument = text[len(name) :].strip(" —") if text.lower().startswith(name) else ""
    parts = rewrite(parts, Change, lambda change: replace(change, phrase=text))
    return Ability(text, parts, name, argument, (judge(text, parts),))


def _defined(span: Span, name: str, definition: str) -> Abilities:
    return (
        keyword(
            span,
            name,
            tuple(
                part for line in definition.split("\n") for each in span.parser.read_inner(line) for part in each.parts
            ),
        ),
    )


def _argument(span: Span, name: str) -> str:
    return span.text[len(name) :].strip(" —")


_PRICE.add("<mana>", lambda mana: (do.PayMana(mana),))
_PRICE.add("— <cost>", lambda span, cost: read_script([span], Setting(), first=cost).script.instructions, span=True)
for _name in _PLAIN.split(", "):
    KEYWORD.add(_name, lambda span, name=_name: (keyword(span, name),), span=True)
for _name, _text in _DEFINED.items():
    KEYWORD.add(_name, lambda span, name=_name, text=_text: _defined(span, name.replace(" !", "!"), text), span=True)
for _name, _text in _PRICED.items():
    KEYWORD.add(
        f"{_name} <price>",
        lambda span, _, name=_name, text=_text: _defined(span, name, text.replace("%s", _argument(span, name))),
        span=True,
    )
for _name, _text in _NUMBERED.items():
    KEYWORD.add(
        f"{_name} <number>",
        lambda span, _, name=_name, text=_text: _defined(span, name, text.replace("%s", _argument(span, name))),
        span=True,
    )
for _name, _way in _WAYS.items():
    KEYWORD.add(
        f"{_name} <price>",
        lambda span, cost, name=_name, way=_way: (keyword(span, name, (CastingWay(name, cost, *way),)),),
        span=True,
    )
for _name in ("morph", "megamorph", "disguise"):
    KEYWORD.add(
        f"{_name} <price>",
        lambda span, cost, name=_name: (keyword(span, name, (CastingWay(name, cost, True),)),),
        span=True,
    )
KEYWORD.add("ward <price>", lambda span, _: (keyword(span, "ward"),), span=True)
_WALKS = "<=plainswalk|islandwalk|swampwalk|mountainwalk|forestwalk|desertwalk|landwalk>"
KEYWORD.add(f"[snow | nonbasic | legendary] {_WALKS}", lambda span, _: (keyword(span, "landwalk"),), span=True)
KEYWORD.add(
    "prototype <mana> — <size>",
    lambda span, mana, size: (
        keyword(
            span,
            "prototype",
            (CastingWay("prototype", (do.PayMana(mana),), True, changes=(SetManaCost(mana), SetSize(*size))),),
        ),
    ),
    span=True,
)
KEYWORD.add(
    "enchant <targeted>",
    lambda span, target: (
        (
            keyword(
                span, "enchant", (Enchant(Discourse().resolve(replace(target[0], text=_argument(span, "enchant")))),)
            ),
        )
        if not contains(target, Pronoun, PlayerPronoun)
        else None
    ),
    span=True,
)

_AGAINST.add("from <adjective>", lambda span, test: ((span.text, test),), span=True)
_AGAINST.add(
    "from <noun>",
    lambda span, noun: (
        ((span.text, noun.test),) if not contains(noun, Mention, Pronoun, Other, PlayerPronoun) else None
    ),
    span=True,
)
_AGAINST.add("from everything", lambda span: ((span.text, AllOf()),), span=True)
series(_ALL_AGAINST, "<against>")
KEYWORD.add(
    "<=protection|hexproof> <all against>",
    lambda span, name, qualities: tuple(
        keyword(span, name, (Protection(test, name == "hexproof"),), f"{name} {text}") for text, test in qualities
    ),
    span=True,
)


@KEYWORD.reads("soulbond", span=True)
def _soulbond(span: Span) -> Abilities:
    """702.95a."""
    free = AllOf((HasType("Creature"), ControlledBy(You()), Non(HasStatus("paired"))))
    others = Each(AllOf((Non(Among(This())), *free.tests)))
    own = Triggered(
        (do.Trigger("enters", This()),),
        do.Script((), (do.May((do.Pair(Pick(others)),)),)),
        And((Is(This(), free), Is(others))),
    )
    another = Triggered(
        (do.Trigger("enters", others),), do.Script((), (do.May((do.Pair(Bound("event")),)),)),
        And((Is(This(), free), Is(Bound("event"), free))),
    )  # fmt: skip
    return (keyword(span, "soulbond", (own, another)),)


@KEYWORD.reads("casualty <number> [. the copy <exception predicates>]", span=True)
def _casualty(span: Span, power: Amount, changes: Changes | None) -> Abilities:
    """702.153a."""
    victims = Each(AllOf((HasType("Creature"), ControlledBy(You()), StatIs("power", ">=", power))))
    copy = do.CopySpell(This(), exceptions=exceptions(span, changes) if changes else (), may_retarget=True)
    way = CastingWay("casualty", (do.Move(Pick(victims), "graveyard", "sacrifice"),))
    trigger = Triggered((do.Trigger("cast", This()),), do.Script((), (copy,)), WasCast("casualty"), ("stack",))
    return (keyword(span, "casualty", (way, trigger)),)


KEYWORD.add(
    "jump-start",
    lambda span: (
        keyword(span, "jump-start", (CastingWay("jump-start", (do.PlayerAction("discard"),), zone="graveyard"),)),
    ),
    span=True,
)
KEYWORD_NAME.add("<keyword>", lambda span, abilities: span.text.lower() if len(abilities) == 1 else None, span=True)
KEYWORD_NAME.add(
    "<=" + "|".join([*_PRICED, *_NUMBERED, *_WAYS, "morph", "disguise", "ward", "protection", "enchant"]) + ">"
)
KEYWORD_LINE.add("<keyword> [.]")
KEYWORD_LINE.add("<keyword line> (, | ;) <keyword>", lambda first, second: first + second)
