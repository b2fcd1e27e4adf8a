"""One-shot effects on permanents: damage, status, attaching and choices."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.actions import Distribute, PhaseOutUntil, RemoveFromCombat
from rulings.oracle.ast.base import Amount, Condition, Objects, Players, WordKind
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import Among, ControlledBy, Each, Host, Latest, Non, Pick, Those, TopCards
from rulings.oracle.grammar.clauses import inert
from rulings.oracle.grammar.qualifiers import narrowed, placed
from rulings.oracle.grammar.rules import (
    ACTION,
    CLAUSE,
    NOUN,
    RIDER,
    SELECTION,
    VERB,
    Noun,
    all_of,
    scaled,
    series,
    together,
)
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Mention, PlayerPronoun, Rider, Subject, bare
from rulings.oracle.trees import amend_last
from rulings.oracle.words import PLANESWALKER_TYPES, words_of

Recipient = tuple[Objects | None, Players | None]
RECIPIENT: Rule[Recipient] = Rule("recipient")
_DAMAGE: Rule[Instructions] = Rule("damage")
_DAMAGES: Rule[Instructions] = Rule("damages")


# Damage
def _them_the_player(span: Span) -> bool:
    return span.words == ["them"] and span.parser.span.words[2:3] in (["opponent"], ["player"])


RECIPIENT.add("<objects>", lambda span, objects: None if _them_the_player(span) else (objects, None), span=True)
RECIPIENT.add("them", lambda span: (None, PlayerPronoun(span.start)) if _them_the_player(span) else None, span=True)
RECIPIENT.add("<players>", lambda players: (None, players))
RECIPIENT.add("<objects> and <players>", lambda objects, players: (objects, players))
RECIPIENT.add("<players> and <objects>", lambda players, objects: (objects, players))


@RECIPIENT.reads("<players> and each <noun> (they control | that player controls)", weak=-1)
def _with_what_they_control(players: Players, noun: Noun) -> Recipient:
    return Each(all_of(noun.test, ControlledBy(players))), players


def _damage(amount: Amount, recipient: Recipient) -> Instructions:
    return (do.DealDamage(amount, *recipient, source=Subject()),)


def _divided(amount: Amount, objects: Objects) -> Instructions:
    return (Distribute(objects, amount, source=Subject()),)


_DAMAGE.add("<amount> damage to <recipient> [for each <per>]", lambda n, to, per: _damage(scaled(n, per), to))
_DAMAGE.add("damage equal to <amount> to <recipient>", _damage)
_DAMAGE.add("damage to <recipient> equal to <amount>", lambda recipient, amount: _damage(amount, recipient))
_DAMAGE.add("damage to itself equal to <amount>", lambda amount: _damage(amount, (Subject(), None)), weak=-1)
_DAMAGE.add("(<amount> damage | damage equal to <amount>) divided as you choose among <target>", _divided)
series(_DAMAGES, "<damage>")
VERB.add("deals? <damages>")
VERB.add("fights? <selection>", lambda other: (do.Fight(Subject(), other),))


@CLAUSE.reads("<objects> fight each other")
def _fight_each_other(pair: Objects) -> Instructions:
    return (do.Fight(Those(pair, Non(Among(Latest(pair)))), Latest(pair)),)


def _other_amount(earlier: Instructions, condition: Condition, amount: Amount) -> Instructions | None:
    return amend_last(earlier, do.DealDamage, lambda old: do.If(condition, (replace(old, amount=amount),), (old,)))


_MORE = "(it | <this>) deals <amount> damage"
RIDER.add(
    f"[<label>] if <condition> , ({_MORE} instead | instead {_MORE})",
    lambda _, condition, *values: Rider(_other_amount, (condition, values[-1])),
)
RIDER.add(f"[<label>] {_MORE} instead if <condition>", lambda *values: Rider(_other_amount, (values[-1], values[-2])))

# Status
ACTION.add("taps? <selection>", lambda objects: (do.SetStatus(objects, "tap"),))
ACTION.add("untaps? <selection>", lambda objects: (do.SetStatus(objects, "untap"),))
ACTION.add("flip <selection>", lambda objects: (do.SetStatus(objects, "flip"),))
ACTION.add("(transform | convert) <selection>", lambda objects: (do.SetStatus(objects, "transform"),))
ACTION.add("turns? <selection> face up", lambda objects: (do.SetStatus(objects, "turn face up"),))
ACTION.add("turns? <selection> face down", lambda objects: (do.SetStatus(objects, "turn face down"),))
ACTION.add("removes? <selection> from combat", lambda objects: (RemoveFromCombat(objects),))
VERB.table({
    "phases? out": (do.SetStatus(Subject(), "phase out"),),
    "phases? in": (do.SetStatus(Subject(), "phase in"),),
    "becomes? saddled [until end of turn]": (do.Designate(Subject(), "saddled", this_turn=True),),
    "(is | are | becomes?) no longer suspected": (do.Designate(Subject(), "suspected", remove=True),),
    "becomes? unprepared": (do.Designate(Subject(), "prepared", remove=True),),
})  # fmt: skip
VERB.add("phases? out <duration>", lambda until: (PhaseOutUntil(Subject(), until),) if until.condition else None)
VERB.add("becomes? <=solved|renowned|monstrous|prepared>", lambda word: (do.Designate(Subject(), word),))
VERB.means(
    "(does | do) not untap during ((its | their) (controller | controllers) 's | your) next untap steps?",
    (do.Designate(Subject(), "skips next untap"),),
)
CLAUSE.add("it becomes <=day|night>", lambda time: (do.SetTime(time),))


@ACTION.reads("tap or untap <selection>")
def _tap_or_untap(objects: Objects) -> Instructions:
    return (do.OneOf((("tap", (do.SetStatus(objects, "tap"),)), ("untap", (do.SetStatus(objects, "untap"),)))),)


ACTION.add("(attach | attaches) <selection> to <selection>", lambda objects, to: (do.Attach(objects, to),))
ACTION.add(
    "attach <reference> to another permanent it can enchant",
    lambda aura: (do.Attach(aura, Pick(Each(Non(Among(Host(aura)))))),),
)
ACTION.add("unattach <selection>", lambda objects: (do.Attach(objects, None),))

# Choices
_CHOICE: Rule[Instructions] = Rule("choice")
_CHOICES: Rule[Instructions] = Rule("choices")
_OPTION: Rule[tuple[str, ...]] = Rule("option")
_OPTIONS: Rule[tuple[str, ...]] = Rule("options")
_OPTION.add("<color> | <type>", lambda word: (word,))
_OPTION.add("<number>", lambda number: (str(number),) if isinstance(number, int) else None)
_OPTION.add("<name> | <=odd|even|left|right>", lambda word: (word,), weak=1)
series(_OPTIONS, "<option>", ", | or | , or")
_CHOICE.table({
    "a player": (do.Choose("player"),),
    "an opponent | another player | one of your opponents": (do.Choose("player", excluding=("you",)),),
    "a number": (do.Choose("number"),),
    "a planeswalker type": (do.Choose("option", PLANESWALKER_TYPES),),
})  # fmt: skip
_CHOICE.add("(a | an) <noun> name", lambda _: (do.Choose("card name"),), weak=1)


@_CHOICE.reads("(a | an) <word kind> [other than <option>]")
def _word(kind: WordKind, barred: tuple[str, ...] | None) -> Instructions:
    return (do.Choose(kind, excluding=barred or ()),)


@_CHOICE.reads("a number between <number> and <number>")
def _number_between(least: Amount, most: Amount) -> Instructions | None:
    if not (isinstance(least, int) and isinstance(most, int)) or not 0 < most - least <= 100:
        return None
    return (do.Choose("number", tuple(map(str, range(least, most + 1)))),)


@_CHOICE.reads("<options>", span=True)
def _among_words(span: Span, options: tuple[str, ...]) -> Instructions | None:
    kinds: tuple[WordKind, ...] = ("color", "creature type", "basic land type", "card type")
    fitting = [kind for kind in kinds if set(options) <= set(words_of(kind))]
    kind: WordKind = "number" if options[0].isdecimal() else next(iter(fitting), "option")
    if kind == "option":  # a word that happens to be a type stays as it is printed
        options = tuple(word + "s" if word + "s" in span.text.split() else word for word in options)
    return (do.Choose(kind, options),) if "or" in span.words else None


series(_CHOICES, "<choice>", "and")
ACTION.add("[secretly] chooses? <choices> [at random]")  # the board says what chance chose


@ACTION.reads("(chooses? | reveals?) <selection>", "chooses? <target>", span=True)
def _choose_objects(span: Span, objects: Objects) -> Instructions | None:
    chosen = do.ChooseObjects(objects, "revealed" if span.words[0].startswith("reveal") else "chosen")
    return None if isinstance(bare(objects), TopCards) else (chosen,)


ACTION.add("reveal <this> from your hand", lambda this: (do.ChooseObjects(this),))


_PICKS: Rule[Objects] = Rule("picks")
_PICKS.add("(<pick> | <picks>) , <pick>", together)


@SELECTION.reads("(<reference> | <pick>) and <pick>", "<picks> , and <pick>", span=True, weak=2)
def _and_a_pick(span: Span, first: Objects, second: Mention) -> Objects:
    return Mention(together(first, second), span.end - 0.5, (), True)


_MUST = "(this turn | this combat | each combat | during its controller 's next (turn | combat phase)) if able"
_DECLARED = "attackers and blockers are taken as declared, so nothing has to attack or block"
CLAUSE.add(
    f"<objects> (attacks? [<players> | <reference>] | blocks? <reference>) {_MUST}"
    "| all <noun> able to block <reference> this turn do so",
    lambda span, *_: inert(span, _DECLARED),
    span=True,
    weak=2,
)
ACTION.add("choose <pick> and <choices>", lambda pick, choices: (do.ChooseObjects(pick, "chosen"), *choices), weak=1)
NOUN.add("<noun> at random <qualifier>", lambda noun, test: None if noun.open_ended else narrowed(noun, test), weak=1)
NOUN.add("<noun> at random from <place>", placed, weak=1)
RIDER.means(
    "tap that creature as it phases in this way",
    Rider(lambda earlier: amend_last(earlier, PhaseOutUntil, lambda each: replace(each, tapped=True))),
)
