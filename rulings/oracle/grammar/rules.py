"""The rules that topic modules share, each with an example of what it reads."""

from operator import add
from typing import Any, TypeVar

from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.amounts import And, Arithmetic, Compare
from rulings.oracle.ast.base import (
    Amount,
    Change,
    Comparison,
    Condition,
    Node,
    Objects,
    Part,
    Players,
    Test,
    Word,
    WordKind,
)
from rulings.oracle.ast.changes import CopyException, Duration
from rulings.oracle.ast.instructions import Instructions, Modal, OpaqueTrigger, Trigger
from rulings.oracle.ast.selectors import AllOf, AnyOf, Each, Stat, Together
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Mention, Rider

T = TypeVar("T")
Changes = tuple[Change, ...]
Parts = tuple[Part, ...]
Bounds = tuple[Comparison, Amount]
Counters = tuple[tuple[str, Amount], ...]  # how many of each kind
Extent = tuple[Amount | None, Amount | None]  # how many are chosen: the most, and the least if that differs


class Noun(Node, frozen=True):
    """A noun phrase without its determiner: any of its `options`. Cards have no zones until words place them."""

    options: tuple[Each, ...]
    kinds: tuple[str, ...]
    plural: bool | None
    open_ended: bool = False  # it ends in a phrase that a further qualifier would more likely belong to

    @property
    def test(self) -> Test:
        return any_of(*(option.test for option in self.options))

    @property
    def objects(self) -> Objects | None:
        """None for cards that are nowhere in particular."""
        places = dict.fromkeys(option.zones for option in self.options)
        groups = [Each(any_of(*(each.test for each in self.options if each.zones == zones)), zones) for zones in places]
        return None if () in places else together(*groups)


# Words
WORDS: Rule[Span] = Rule("words")  # any words up to the next comma, colon, quotation or full stop
ANYTHING: Rule[Span] = Rule("anything")  # any words up to the full stop
NUMBER: Rule[Amount] = Rule("number")  # 3, three, X
COUNT: Rule[Amount] = Rule("count")  # a, two, X, that many
ORDINAL: Rule[int] = Rule("ordinal")  # second
SIZE: Rule[tuple[Amount, Amount]] = Rule("size")  # 3/3
BONUS: Rule[tuple[Amount, Amount]] = Rule("bonus")  # +1/-X
MANA: Rule[str] = Rule("mana")  # {2}{W}
COLOR: Rule[str] = Rule("color")  # white
TYPE: Rule[str] = Rule("type")  # creature, Elves, legendary
WORD_KIND: Rule[WordKind] = Rule("word kind")  # creature type, colors
COUNTER: Rule[str] = Rule("counter")  # +1/+1 counters, charge counter
OWN_NAME: Rule[str] = Rule("own name")
NAME: Rule[str] = Rule("name")  # any card's name
QUOTE: Rule[str] = Rule("quote")
CHOSEN_COLOR: Rule[Word] = Rule("chosen color")  # the chosen color, the color of your choice
CHOSEN_TYPE: Rule[Word] = Rule("chosen type")

# Objects and players
NOUN: Rule[Noun] = Rule("noun")  # other red creatures you control with flying
PLACE: Rule[Each] = Rule("place")  # your graveyard
QUALITY: Rule[Test] = Rule("quality")  # what follows "is": tapped, a Goblin, white or blue
POSSESSION: Rule[Test] = Rule("possession")  # what follows "has" or "with": flying, power 3 or less
THIS: Rule[Mention] = Rule("this")  # this creature, or its name
TARGET: Rule[Mention] = Rule("target")  # up to two target creatures, any target, target player
REFERENCE: Rule[Objects] = Rule("reference")  # this creature, enchanted land, target creature, it, that card
GROUP: Rule[Mention] = Rule("group")  # creatures you control, each land
OBJECTS: Rule[Objects] = Rule("objects")  # references and groups, joined by "and"
PICK: Rule[Mention] = Rule("pick")  # a creature you control, up to two lands: chosen, not targeted
SELECTION: Rule[Objects] = Rule("selection")  # objects or a pick
SOME: Rule[Objects] = Rule("some")  # a reference, or "a creature" meaning any that there is; joined by "or"
ITS: Rule[Objects] = Rule("its")  # its, target creature's
PLAYERS: Rule[Players] = Rule("players")  # you, an opponent, each player, target player, its controller
WHOSE: Rule[Players] = Rule("whose")  # your, their, an opponent's

# Numbers and conditions
STAT: Rule[Stat] = Rule("stat")  # power, mana value
AMOUNT: Rule[Amount] = Rule("amount")  # the number of Swamps you control, twice its power, 3
PER: Rule[Amount] = Rule("per")  # what follows "for each"
BOUND: Rule[Bounds] = Rule("bound")  # 3 or less, greater than its power, no
CONDITION: Rule[Condition] = Rule("condition")  # you control an Island
DURING: Rule[Condition] = Rule("during")  # during your turn
DEFINITION: Rule[Instructions] = Rule("definition")  # , where X is ...

# Continuous effects
KEYWORD: Rule[tuple[Ability, ...]] = Rule("keyword")  # flying, equip {2}, protection from red and from blue
KEYWORD_LINE: Rule[tuple[Ability, ...]] = Rule("keyword line")  # a paragraph of keywords
KEYWORD_NAME: Rule[str] = Rule("keyword name")  # flying, equip, protection from red: to test for or to remove
BODY: Rule[Changes] = Rule("body")  # legendary 3/3 green Elk creature
FEATURES: Rule[Changes] = Rule("features")  # flying, "{T}: Add {G}," and base power and toughness 3/3
DESCRIPTION: Rule[Changes] = Rule("description")  # a body with features, in addition to its other types
PREDICATE: Rule[Changes] = Rule("predicate")  # gets +1/+1, is a Forest, can't block
PREDICATES: Rule[Changes] = Rule("predicates")
DURATION: Rule[Duration] = Rule("duration")  # until end of turn
EXCEPT: Rule[tuple[CopyException, ...]] = Rule("except")  # , except it has haste
STATIC: Rule[Parts] = Rule("static")  # a whole sentence of a static ability
STATIC_RIDER: Rule[Rider] = Rule("static rider")  # It's still a land
ENTERS: Rule[Instructions] = Rule("enters")  # what follows "enters", about `Subject`: tapped, as a copy of ...

# One-shot effects
VERB: Rule[Instructions] = Rule("verb")  # what an object does, about `Subject`: deals 2 damage to any target
ACTION: Rule[Instructions] = Rule("action")  # what a player does, about `Actor`: draw(s) a card
CLAUSE: Rule[Instructions] = Rule("clause")  # a verb or action with its subject
SENTENCE: Rule[Instructions] = Rule("sentence")  # a whole sentence of a spell or ability
RIDER: Rule[Rider] = Rule("rider")  # a sentence that alters earlier ones: You may choose new targets for the copy
COST: Rule[Instructions] = Rule("cost")  # {2}, {T}, Sacrifice a creature
TRIGGERS: Rule[tuple[Trigger | OpaqueTrigger, ...]] = Rule("triggers")  # whenever this creature enters or attacks
MODES: Rule[Modal] = Rule("modes")  # choose one or both


def series(whole: Rule[tuple[Any, ...]], item: str, joints: str = ", | and | , and") -> None:
    """Makes a rule read one or more of an item whose meaning is a tuple, and join the tuples."""
    whole.add(item)
    whole.add(f"<{whole.name}> ({joints}) {item}", add)


def all_of(*tests: Test) -> Test:
    flat = tuple(dict.fromkeys(t for test in tests for t in (test.tests if isinstance(test, AllOf) else (test,))))
    return flat[0] if len(flat) == 1 else AllOf(flat)


def any_of(*tests: Test) -> Test:
    flat = tuple(dict.fromkeys(t for test in tests for t in (test.tests if isinstance(test, AnyOf) else (test,))))
    return flat[0] if len(flat) == 1 else AnyOf(flat)


def both(first: Condition | None, second: Condition) -> Condition:
    if first is None:
        return second
    return And(tuple(c for each in (first, second) for c in (each.conditions if isinstance(each, And) else (each,))))


def together(*groups: Objects) -> Objects:
    flat = tuple(each for group in groups for each in (group.groups if isinstance(group, Together) else (group,)))
    return flat[0] if len(flat) == 1 else Together(flat)


def times(factor: Amount, amount: Amount) -> Amount:
    if isinstance(factor, int) and isinstance(amount, int):
        return factor * amount
    if factor in (0, 1):
        return amount if factor else 0
    return Arithmetic("*", factor, amount)


def parity(amount: Amount, which: str) -> Condition:
    """That an amount is "even" or "odd"."""
    return Compare(times(2, Arithmetic("/ down", amount, 2)), "==" if which == "even" else "!=", amount)


def scaled(amount: Amount, per: Amount | None) -> Amount:
    """An amount "for each" of something, if the words say so."""
    return amount if per is None else times(amount, per)
