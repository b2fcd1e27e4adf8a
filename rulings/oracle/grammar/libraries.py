"""Searching, looking at, revealing and shuffling hidden cards (701.20, 701.22-25)."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.actions import FOUND, RESULT, SEEN, Dig, Scry, Shuffle
from rulings.oracle.ast.amounts import Did, Not
from rulings.oracle.ast.base import Amount, Objects, Players, Test, Zone
from rulings.oracle.ast.instructions import Instructions
from rulings.oracle.ast.selectors import (
    Each,
    HasType,
    Non,
    Opponents,
    OwnedBy,
    OwnerOf,
    Pick,
    StatIs,
    Those,
    Together,
    TopCards,
    You,
)  # fmt: skip
from rulings.oracle.grammar.clauses import inert
from rulings.oracle.grammar.qualifiers import narrowed
from rulings.oracle.grammar.reasons import NOTHING_HIDDEN
from rulings.oracle.grammar.rules import ACTION, GROUP, PICK, REFERENCE, SENTENCE, Extent, Noun, all_of
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Mention, PlayerPronoun, Pronoun, bare
from rulings.oracle.trees import find

_SEARCHED: Rule[tuple[Zone, ...]] = Rule("searched")
_SOME_CARDS: Rule[tuple[Extent, Noun]] = Rule("some cards")
_AMONG: Rule[Objects] = Rule("from among")
_REST = "(the rest [of the cards] | the other | the other cards | all other cards) [(revealed | exiled) this way]"
_TO_BOTTOM = do.Move(SEEN, "library", "rest", bottom=True)

_SEARCHED.add("<owned zone>", lambda zone: (zone,))
_SEARCHED.add("<searched> (, | [,] and/or | [,] and) <owned zone>", lambda zones, zone: (*zones, zone))
_SOME_CARDS.add("(a | an) <noun>", lambda noun: ((1, None), noun))
_SOME_CARDS.add("<quantity> <noun>", lambda quantity, noun: (quantity, noun))
_SOME_CARDS.add(
    "(a | an) <noun> or (a | an) <noun>",
    lambda one, two: ((1, None), replace(one, options=one.options + two.options)),
)


def _picked(span: Span, among: Objects, cards: tuple[Extent, Noun]) -> Mention | None:
    (count, least), noun = cards
    if any(option.zones for option in noun.options):
        return None
    return Mention(Pick(among, count, least is not None, least=least or 0), span.start + 0.5, noun.kinds, count != 1)


@ACTION.reads("(search | searches) <whose> <searched> for <some cards>", span=True)
def _search(span: Span, whose: Players, zones: tuple[Zone, ...], cards: tuple[Extent, Noun]) -> Instructions | None:
    owner = Actor() if span.words[1] == "their" else whose
    found = _picked(span, Each(all_of(cards[1].test, OwnedBy(owner)), zones), cards)
    searches = (do.Happen("searches", Actor()),) if "library" in zones and owner in (Actor(), You()) else ()
    return (*searches, do.ChooseObjects(found)) if found else None


@ACTION.reads("(search | searches) <whose> <searched> for (a | an) <noun> (and | and/or) (a | an) <noun>", span=True)
def _search_for_two(span: Span, whose: Players, zones: tuple[Zone, ...], *nouns: Noun) -> Instructions | None:
    one, two = (_search(span, whose, zones, ((1, 0 if "and/or" in span.words else None), noun)) for noun in nouns)
    if not (one and two):
        return None
    both = Together(tuple(find((one, two), Pick)))
    return *one[:-1], do.ChooseObjects(Mention(both, span.start + 0.5, ("card",), True))


ACTION.means("shuffles? [(your | their) library]", (Shuffle(Actor()),))
SENTENCE.means("if you (search | searched) your library this way , shuffle", (Shuffle(),))
ACTION.add(
    "shuffles? <moved> into (its owner 's | their owners 's | your | their) (library | libraries) "
    "[from your graveyard]",
    lambda objects: (do.Move(objects, "library", bottom=True), Shuffle(OwnerOf(RESULT))),
)
ACTION.add("(scry | scries) <number>", lambda count: (Scry(count, Actor()), do.Happen("scries", Actor(), count)))
ACTION.add("fateseals? <number>", lambda count: (Scry(count, Opponents()),))
ACTION.add(
    "surveils? <number>",
    lambda count: (Scry(count, Actor()), do.Happen("surveils", Actor(), count)),
)
ACTION.add(
    "reveals? (your | their) hand | looks? at <whose> hand",
    lambda span, *_: inert(span, NOTHING_HIDDEN),
    span=True,
)
ACTION.add(
    "puts? them back in any order | looks? at <objects> any time | look at (it | them) [<duration>]",
    lambda span, *_: inert(span, "the cards stay as they are"),
    span=True,
)


@REFERENCE.reads("<count> cards from the top of <whose> library", span=True)
def _from_the_top(span: Span, count: Amount, whose: Players) -> Objects:
    return Mention(TopCards("library", whose, count), span.start, ("card",), True)


@REFERENCE.reads("[a number of] cards from the top of <whose> library equal to <amount>", span=True)
def _as_many_from_the_top(span: Span, whose: Players, count: Amount) -> Objects:
    return Mention(TopCards("library", whose, count), span.start, ("card",), True)


@ACTION.reads("(looks? at | reveals?) <reference>", span=True)
def _look(span: Span, cards: Objects) -> Instructions | None:
    if not isinstance(bare(cards), TopCards):
        return None
    return do.ChooseObjects(cards, "revealed" if span.words[0].startswith("reveal") else None), do.Remember(
        RESULT, SEEN.slot
    )


def has_seen_cards(span: Span) -> bool:
    """Whether earlier words looked at the top of a library, so that "the rest" are the rest of those cards."""
    before = span.cut(0, span.start).words
    return "top" in before and not {"look", "looks", "reveal", "reveals", "until"}.isdisjoint(before)


@ACTION.reads(f"puts? {_REST} <destination>", span=True, weak=-1)
def _put_rest(span: Span, to: tuple[Zone, bool]) -> Instructions | None:
    return (do.Move(SEEN, to[0], "rest", bottom=to[1]),) if has_seen_cards(span) else None


@ACTION.reads(f"<action> and {_REST} <destination>", span=True, weak=-1)
def _and_the_rest(span: Span, first: Instructions, to: tuple[Zone, bool]) -> Instructions | None:
    rest = _put_rest(span, to)
    return rest and first + rest if span.words[0] in ("put", "puts") else None


_AMONG.add("from among (them | those cards)", lambda span: Pronoun(span.start, "card", True), span=True)
_AMONG.add(
    "from among the (milled cards | cards milled this way)",
    lambda span: Pronoun(span.start, "card", True, how="milled"),
    span=True,
)


def _before(span: Span, among: Objects) -> Objects:
    """What the cards are taken from was spoken of before they were."""
    return replace(among, at=span.start) if isinstance(among, Pronoun) else among


@PICK.reads("<some cards> <from among>", span=True, weak=1)
def _some_of_them(span: Span, cards: tuple[Extent, Noun], among: Objects) -> Mention | None:
    return _picked(span, Those(_before(span, among), cards[1].test), cards)


@GROUP.reads("(all | each) <noun> <from among>", span=True, weak=1)
def _all_of_them(span: Span, noun: Noun, among: Objects) -> Mention | None:
    cards = Those(_before(span, among), noun.test)
    return None if noun.objects else Mention(cards, span.start + 0.5, noun.kinds, True)


@PICK.reads("<quantity> [of] (them | those cards)", span=True, weak=1)
def _number_of_them(span: Span, quantity: Extent) -> Mention:
    count, least = quantity
    return Mention(
        Pick(Pronoun(span.start, plural=True), count, least is not None, least=least or 0),
        span.start + 0.5,
        (),
        count != 1,
    )


@PICK.reads("(a | an) <noun> from it [with <possession>]", span=True)
def _from_that_hand(span: Span, noun: Noun, test: Test | None) -> Mention | None:
    noun = narrowed(noun, test) if test else noun
    if "hand" not in span.cut(0, span.start).words:
        return None
    hand = Each(all_of(noun.test, OwnedBy(PlayerPronoun(span.start))), ("hand",))
    return _picked(span, hand, ((1, None), noun))


@ACTION.reads(
    "<=reveals?|exiles?> cards from the top of (your | their) library until (you | they) (reveal | exile) "
    "<count> <noun>"
)
def _dig(verb: str, count: Amount, noun: Noun) -> Instructions:
    return (Dig(noun.test, Actor(), verb.startswith("exile"), count),)


def cascade(small_enough: Test, or_keep: bool = False) -> Instructions:
    """702.85a, and with `or_keep` 701.57a."""
    keep = (do.If(Not(Did()), (do.Move(FOUND, "hand"),)),) if or_keep else ()
    dig = Dig(all_of(Non(HasType("Land")), small_enough), exile=True)
    return dig, do.May((do.CastCard(RESULT),)), *keep, _TO_BOTTOM


ACTION.add("discovers? <number>", lambda most: cascade(StatIs("mana value", "<=", most), or_keep=True))
ACTION.add(
    "puts? one <destination> and the other <destination>",
    lambda span, one, other: (
        (do.Move(Pick(SEEN), one[0], bottom=one[1]), *rest) if (rest := _put_rest(span, other)) else None
    ),
    span=True,
)
ACTION.add(
    "reveals? (a | an) <noun> you own from outside the game and put it into your hand",
    lambda span, _: inert(span, "a board has no cards outside the game"),
    span=True,
)
