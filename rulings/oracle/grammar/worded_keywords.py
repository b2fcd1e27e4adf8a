"""Keywords that are short for abilities that the grammar can read. `$n` is the number and `$cost` the cost."""

from string import Template

from msgspec.structs import replace

from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.base import Amount
from rulings.oracle.ast.instructions import Arrival, Attach
from rulings.oracle.ast.selectors import HasStatus
from rulings.oracle.grammar.conditions import STATE
from rulings.oracle.grammar.keywords import Price, define, keyword, meaning_of
from rulings.oracle.grammar.rules import KEYWORD, Parts
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.trees import rewrite

_ENTERS = "When this permanent enters,"
_DIES = "When this permanent dies,"
_ATTACKS = "Whenever this creature attacks,"
_HITS = "Whenever this creature deals combat damage to a player,"
_UPKEEP = "At the beginning of your upkeep,"
_COUNTERS = "This permanent enters with $n +1/+1 counters on it."
_GROW = "put a +1/+1 counter on this creature."
_RETURN = "return it to the battlefield under its owner's control"
_WIELDED = "creature token, then attach this Equipment to it."
_FROM_GRAVEYARD = "$cost, Exile this card from your graveyard:"
_MUMMY = "it has no mana cost, and it's a Zombie in addition to its other types."
_TAP_POWER = "Tap any number of other untapped creatures you control with total power $n or greater:"
_SEARCH = "Search your library for a"
_NEWLY_YOURS = "came under your control since the beginning of your last upkeep"
_TO_HAND = "reveal it, put it into your hand, then shuffle."

_WORDED = {
    "absorb": "If a source would deal damage to this creature, prevent $n of that damage.",
    "afflict": "Whenever this creature becomes blocked, defending player loses $n life.",
    "afterlife": f"{_DIES} create $n 1/1 white and black Spirit creature tokens with flying.",
    "annihilator": f"{_ATTACKS} defending player sacrifices $n permanents.",
    "aura swap": "$cost: You may exchange this permanent with an Aura card in your hand.",
    "battle cry": f"{_ATTACKS} each other attacking creature gets +1/+0 until end of turn.",
    "bushido": "Whenever this creature blocks or becomes blocked, it gets +$n/+$n until end of turn.",
    "changeling": "This permanent is every creature type.",
    "crew": f"{_TAP_POWER} This permanent becomes an artifact creature until end of turn.",
    "cycling": "$cost, Discard this card: Draw a card.",
    "decayed": f"This creature can't block.\n{_ATTACKS} sacrifice it at end of combat.",
    "dethrone": f"Whenever this creature attacks the player with the most life or tied for most life, {_GROW}",
    "devoid": "This permanent is colorless.",
    "echo": f"{_UPKEEP} if this permanent {_NEWLY_YOURS}, sacrifice this permanent unless you $pay.",
    "embalm": f"{_FROM_GRAVEYARD} Create a token that's a copy of this card, except it's white, {_MUMMY}",
    "encore": f"{_FROM_GRAVEYARD} Create a token that's a copy of this card for each opponent. The tokens gain haste. "
    "Sacrifice them at the beginning of the next end step.",
    "equip": "$cost: Attach this permanent to target creature you control.",
    "eternalize": f"{_FROM_GRAVEYARD} Create a token that's a copy of this card, except it's black, it's 4/4, {_MUMMY}",
    "evolve": "Whenever a creature you control enters, if that creature's power is greater than this creature's power "
    f"or that creature's toughness is greater than this creature's toughness, {_GROW}",
    "exalted": "Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn.",
    "exploit": f"{_ENTERS} you may sacrifice a creature.",
    "extort": "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain that "
    "much life.",
    "fading": f"This permanent enters with $n fade counters on it.\n{_UPKEEP} remove a fade counter from this "
    "permanent. If you can't, sacrifice this permanent.",
    "firebending": f"{_ATTACKS} add $n {{R}}.",
    "flanking": "Whenever this creature becomes blocked by a creature without flanking, that creature gets -1/-1 until "
    "end of turn.",
    "for mirrodin!": f"{_ENTERS} create a 2/2 red Rebel {_WIELDED}",
    "fortify": "$cost: Attach this permanent to target land you control.",
    "frenzy": "Whenever this creature attacks and isn't blocked, it gets +$n/+0 until end of turn.",
    "graft": f"{_COUNTERS}\nWhenever another creature enters, if this permanent has a +1/+1 counter on it, you may "
    "move a +1/+1 counter from this permanent onto that creature.",
    "haunt": f"{_DIES} choose target creature. Exile this permanent.",
    "hideaway": f"{_ENTERS} look at the top $n cards of your library. Exile one of them face down and put the rest on "
    "the bottom of your library in a random order.",
    "ingest": f"{_HITS} that player exiles the top card of their library.",
    "job select": f"{_ENTERS} create a 1/1 colorless Hero {_WIELDED}",
    "level up": "$cost: Put a level counter on this permanent.",
    "living metal": "During your turn, this permanent is an artifact creature in addition to its other types.",
    "living weapon": f"{_ENTERS} create a 0/0 black Phyrexian Germ {_WIELDED}",
    "melee": f"{_ATTACKS} it gets +1/+1 until end of turn.",  # an attack is always against one player
    "mentor": f"{_ATTACKS} put a +1/+1 counter on target attacking creature with power less than this creature's "
    "power.",
    "mobilize": f"{_ATTACKS} create $n 1/1 red Warrior creature tokens that are tapped and attacking. Sacrifice them "
    "at the beginning of the next end step.",
    "modular": f"{_COUNTERS}\n{_DIES} you may put a +1/+1 counter on target artifact creature for each +1/+1 counter "
    "on this permanent.",
    "ninjutsu": "$cost, Return an unblocked creature you control to its owner's hand: Put this card from your hand "
    "onto the battlefield tapped and attacking.",
    "outlast": "$cost, {T}: Put a +1/+1 counter on this creature.",
    "persist": f"{_DIES} if it had no -1/-1 counters on it, {_RETURN} with a -1/-1 counter on it.",
    "poisonous": f"{_HITS} that player gets $n poison counters.",
    "provoke": f"{_ATTACKS} you may untap target creature defending player controls.",
    "prowess": "Whenever you cast a noncreature spell, this creature gets +1/+1 until end of turn.",
    "reconfigure": "$cost: Attach this permanent to another target creature you control.\n$cost: Unattach this "
    "permanent.\nAs long as this permanent is attached to a creature, it isn't a creature.",
    "recover": "When a creature is put into your graveyard from the battlefield, you may $pay. If you do, return this "
    "card from your graveyard to your hand. Otherwise, exile this card.",
    "renown": f"{_HITS} if it isn't renowned, put $n +1/+1 counters on it and it becomes renowned.",
    "ripple": "When you cast this spell, you may reveal the top $n cards of your library and cast those with its name.",
    "saddle": f"{_TAP_POWER} This permanent becomes saddled until end of turn.",
    "scavenge": f"{_FROM_GRAVEYARD} Put a number of +1/+1 counters equal to this card's power on target creature.",
    "soulshift": f"{_DIES} you may return target Spirit card with mana value $n or less from your graveyard to your "
    "hand.",
    "station": "Tap another untapped creature you control: Put a number of charge counters on this permanent equal to "
    "the tapped creature's power.",
    "training": "Whenever this creature and at least one other creature with power greater than this creature's power "
    f"attack, {_GROW}",
    "transfigure": f"$cost, Sacrifice this permanent: {_SEARCH} creature card with the same mana value as this "
    "permanent, put it onto the battlefield, then shuffle.",
    "transmute": f"$cost, Discard this card: {_SEARCH} card with the same mana value as this card, {_TO_HAND}",
    "undaunted": "This spell costs {1} less to cast for each opponent you have.",
    "undying": f"{_DIES} if it had no +1/+1 counters on it, {_RETURN} with a +1/+1 counter on it.",
    "unearth": "$cost: Return this card from your graveyard to the battlefield. That permanent gains haste. Exile it "
    "at the beginning of the next end step. If it would leave the battlefield, exile it instead of putting it "
    "anywhere else.",
    "unleash": "You may have this permanent enter with an additional +1/+1 counter on it.\nThis permanent can't block "
    "as long as it has a +1/+1 counter on it.",
}


STATE.means(_NEWLY_YOURS, HasStatus("new since your last upkeep"))


def _filled(span: Span, template: str, *values: Amount | Price | None, **words: str) -> Parts:
    for value in values:
        if isinstance(value, Price):
            pay = f"pay {value.text}" if value.text.startswith("{") else value.text
            words |= {"cost": value.text, "pay": pay}
        elif value is not None:
            words["n"] = str(value) if isinstance(value, int) else "X"
    if words.get("n") == "1":  # the grammar wants a noun to agree with its number
        template = template.replace("$n permanents", "a permanent")
    return meaning_of(span, *Template(template).substitute(words).split("\n"))


def _add(name: str, template: str, arguments: str = "") -> None:
    priced = "$cost" in template or "$pay" in template
    arguments = arguments or ("<price>" if priced else "<number>" if "$n" in template else "")
    define(name, arguments)(lambda span, *values: _marked(name, _filled(span, template, *values)))


def _marked(name: str, parts: Parts) -> Parts:
    """702.128b."""
    return rewrite(parts, Arrival, lambda each: replace(each, designation="embalmed")) if name == "embalm" else parts


for _name, _template in _WORDED.items():
    _add(_name, _template)
_add("reinforce", "$cost, Discard this card: Put $n +1/+1 counters on target creature.", "<number> <price>")


@define("equip", "<described> <price>")
def _equip_quality(span: Span, _: object, price: Price) -> Parts:
    """702.6c."""
    quality = span.text[len("equip") : -len(price.text)].strip(" —")
    noun = quality if "creature" in quality or quality == "planeswalker" else f"{quality} creature"
    parts = _filled(span, "$cost: Attach this permanent to target $noun you control.", price, noun=noun)
    return rewrite(parts, Attach, lambda attach: replace(attach, as_creature=noun == "planeswalker"))


@define("affinity", "for <words>")
def _affinity(span: Span, things: Span) -> Parts:
    return meaning_of(span, f"This spell costs {{1}} less to cast for each {things.text} you control.")


@define("champion", "(a | an) <described>")
def _champion(span: Span, _: object) -> Parts:
    return meaning_of(
        span,
        f"{_ENTERS} sacrifice it unless you exile another {span.cut(span.start + 2).text} you control.",
        "When this permanent leaves the battlefield, return the exiled card to the battlefield under its owner's "
        "control.",
    )


@define("partner", "with <name>")
def _partner_with(span: Span, name: str) -> Parts:
    """702.124j."""
    return meaning_of(
        span,
        f"{_ENTERS} target player may search their library for a card named {name}, reveal it, put it into their "
        "hand, then shuffle.",
    )


@KEYWORD.reads("[basic | artifact | snow] <typecycling> <price>", span=True)
def _typecycling(span: Span, word: str, price: Price) -> tuple[Ability, ...]:
    """702.29e."""
    kind = " ".join([*span.words[: span.words.index(word)], word.removesuffix("cycling")])
    template = f"$cost, Discard this card: {_SEARCH} $kind card, {_TO_HAND}"
    return (keyword(span, "cycling", _filled(span, template, price, kind=kind)),)


_TYPECYCLING: Rule[str] = Rule("typecycling")
_TYPECYCLING.token(lambda token: token.word if token.word.endswith("cycling") and token.word != "cycling" else None)
