"""What permanents can't, may or must do. These change the rules, not characteristics (613.11)."""

from msgspec.structs import replace

from rulings.oracle.ast.abilities import Restriction
from rulings.oracle.ast.base import Objects, Test
from rulings.oracle.ast.changes import AddAbilities, Duration
from rulings.oracle.ast.instructions import Establish, Instructions
from rulings.oracle.ast.interventions import PlayerRestriction
from rulings.oracle.ast.selectors import (
    UNGOADED,
    AllOf,
    Among,
    AttachedTo,
    ControlledBy,
    Each,
    HasType,
    Host,
    Non,
    Opponents,
    This,
    You,
)
from rulings.oracle.grammar.descriptions import stamped
from rulings.oracle.grammar.effects import applying
from rulings.oracle.grammar.reasons import MANA_PAID, NO_COMBAT_DAMAGE
from rulings.oracle.grammar.rules import CLAUSE, PREDICATE, SENTENCE, STATIC, STATIC_RIDER, Changes, Parts, all_of
from rulings.oracle.grammar.statics import sparing, static
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Pronoun, Rider, RuleChange

_CANT: Rule[Changes] = Rule("forbidden")
_OTHERS: Rule[Test] = Rule("other party")
_REQUIREMENT: Changes = (
    RuleChange(reason="attackers and blockers are taken as declared, so nothing has to attack or block"),
)
_COMBAT_DAMAGE: Changes = (RuleChange(reason=NO_COMBAT_DAMAGE),)
_NOW = "[this turn | this combat | each combat | each turn | each combat this turn]"
_IT = "(it | them | him | her)"
_THEY_DID_NOT = "(it | they | he | she) did not"


def _forbids(*actions: str, other: Test | None = None) -> Changes:
    return (RuleChange(actions, other),)


for _wording, _actions in {
    "attack": ("attack",),
    "block": ("block",),
    "attack or block": ("attack", "block"),
    "attack , block , or crew vehicles": ("attack", "block", "crew"),
    "attack , block , or transform": ("attack", "block", "transform"),
    "attack you [or planeswalkers you control | or a planeswalker you control]": ("attack you",),
    "attack alone": ("attack alone",),
    "block alone": ("block alone",),
    "attack or block alone": ("attack alone", "block alone"),
    "be blocked": ("be blocked",),
    "block or be blocked": ("block", "be blocked"),
    "be blocked by more than one creature [each combat]": ("be blocked by several",),
    "be countered": ("be countered",),
    "be copied": ("be copied",),
    "be sacrificed": ("be sacrificed",),
    "be turned face up": ("be turned face up",),
    "transform": ("transform",),
    "become untapped": ("become untapped",),
    "phase in": ("phase in",),
    "phase out": ("phase out",),
    "be equipped": ("be equipped",),
    "be enchanted": ("be enchanted",),
    f"have counters put on {_IT}": ("have counters",),
}.items():
    _CANT.means(_wording, _forbids(*_actions))

_OTHERS.add("<noun>", lambda noun: noun.test if noun.plural is not False else None)


@_OTHERS.reads("<reference>", span=True)
def _other_party(span: Span, objects: Objects) -> Test:
    """ "It" is never the clause's own subject, so it is looked for before the clause."""
    if not isinstance(objects, Pronoun) or objects.kind:
        return Among(objects)
    before = span.parser.span.cut(0, span.start)
    return Among(replace(objects, at=max((0, *before.find(","), *before.find("."), *before.find(":")))))


_OTHERS.add(
    "<other party> (or | and | and/or) [by] <noun>", lambda test, noun: Non(all_of(Non(test), Non(noun.test))), weak=1
)
_CANT.add("be blocked by <other party>", lambda test: _forbids("be blocked", other=test))
_CANT.add("be blocked except by <other party>", lambda test: _forbids("be blocked", other=Non(test)))
_CANT.add("block <other party>", lambda test: _forbids("block", other=test))
_CANT.add("block or be blocked by <other party>", lambda test: _forbids("block", "be blocked", other=test))
_CANT.means("be enchanted by other auras", _forbids("be enchanted", other=AllOf((HasType("Aura"), Non(Among(This()))))))
_CANT.add(
    "be the targets? of spells or abilities [<players> controls?]",
    lambda players: _forbids("be targeted", other=ControlledBy(players) if players else AllOf()),
)
_CANT.add("be the targets? of <spells>", lambda spells: _forbids("be targeted by spells", other=Among(spells)))
_CANT.add(
    "be the targets? of <spells> or abilities from <described>",
    lambda spells, sources: _forbids("be targeted", other=sources) if spells.test == sources else None,
)
PREDICATE.add("can't <forbidden>")
PREDICATE.add("can block only <other party>", lambda test: _forbids("block", other=Non(test)))
PREDICATE.table({
    "(does | do) not untap during (its controller 's | their controllers 's | your) untap steps?": _forbids("untap"),
    f"can attack as though {_THEY_DID_NOT} have defender": _forbids("be stopped by defender"),
    "can attack as though (it | they) had haste": _forbids("be stopped by summoning sickness"),
    "(its | their) activated abilities can't be activated": _forbids("activate"),
    "(its | their) activated abilities can't be activated unless they are mana abilities": _forbids("activate nonmana"),
    f"(attacks? | blocks? | attacks? or blocks?) {_NOW} if able": _REQUIREMENT,
    f"must be blocked [by <words>] {_NOW} if able": _REQUIREMENT,
    f"all creatures able to block {_IT} {_NOW} do so": _REQUIREMENT,
    "(is | are) [also] goaded": _forbids(UNGOADED),
    "assigns? combat damage equal to (its | their) toughness rather than (its | their) power": _COMBAT_DAMAGE,
    "assigns? no combat damage": _COMBAT_DAMAGE,
})  # fmt: skip

STATIC.add(
    "<its> activated abilities can't be activated", lambda objects: static(objects, _forbids("activate")), weak=1
)


@STATIC.reads("you (and | ,) <objects> have hexproof", span=True, weak=2)
def _all_hexproof(span: Span, objects: Objects) -> Parts:
    grant = AddAbilities(span.parser.read_inner("Hexproof"), phrase=span.cut(span.end - 2).text)
    return (PlayerRestriction("be targeted by opponents", You()), *static(objects, (grant,)))


STATIC.add("all <noun> able to block <some> do so", lambda _, objects: static(objects, _REQUIREMENT))
STATIC.add(
    "you may have <objects> assign (its | their) combat damage as though (it | they) were not blocked",
    lambda objects: static(objects, _COMBAT_DAMAGE),
)
STATIC.add(
    "you may choose not to untap <reference> during your untap step",
    lambda objects: (Restriction("untap by choice", objects),),
)


@STATIC.reads("the <quote> does not apply [to <objects>]")
def _no_legend_rule(rule: str, objects: Objects | None) -> Parts | None:
    return (Restriction("legend rule", objects or Each()),) if rule == "legend rule" else None


STATIC_RIDER.add("this effect does not remove <this>", lambda aura: Rider(sparing, (aura,)))
STATIC_RIDER.means(
    "this effect does not remove auras", Rider(sparing, (Each(AllOf((HasType("Aura"), AttachedTo(Host())))),))
)


@CLAUSE.reads("<its> activated abilities can't be activated [<duration>]", span=True, weak=1)
def _locked(span: Span, objects: Objects, duration: Duration | None) -> Instructions:
    return applying(objects, stamped(span, *_forbids("activate")), duration)


# Rules that are set aside
_TOLL = "unless (their | its) controller pays <mana> [for each <words>]"
PREDICATE.means(
    f"can't (attack [you [or planeswalkers you control]] | block | attack or block) {_TOLL}",
    (RuleChange(reason=MANA_PAID),),
)
_UNSHIELDED: Rule[Parts] = Rule("hexproof ignored")


@_UNSHIELDED.reads(
    "[<=your opponents and>] <objects> can be the targets? of spells and abilities [<=you control>] as though "
    f"{_THEY_DID_NOT} have hexproof"
)
def _unshielded(players: str | None, objects: Objects, yours: str | None) -> Parts:
    cant = "be shielded by hexproof"
    permanents = Restriction(cant, objects, other=ControlledBy(You()) if yours else None)
    return (permanents, PlayerRestriction(cant, Opponents())) if players else (permanents,)


STATIC.add("<hexproof ignored>")
SENTENCE.add("<duration> , <hexproof ignored>", lambda until, parts: tuple(Establish(each, until) for each in parts))
STATIC.add(
    "<noun> can be blocked as though they did not have <keyword name>",
    lambda noun, name: (Restriction("walk", Each(noun.test)),) if name.endswith("walk") else None,
)
STATIC.add(
    "untap <objects> during each other player 's untap step",
    lambda objects: (Restriction("stay tapped in others' untap steps", objects),),
)
STATIC.add(
    "<this> can be attached only to (a | an) <noun>",
    lambda this, noun: (Restriction("be attached", this, other=Non(noun.test)),),
)
