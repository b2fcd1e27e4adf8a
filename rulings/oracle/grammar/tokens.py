"""Creating tokens (111), token copies and emblems."""

from msgspec.structs import replace

from rulings.cards.records import Face
from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.base import Amount, Condition, Objects
from rulings.oracle.ast.changes import AddAbilities, CopyException, SetColors, SetSize, SetTypes
from rulings.oracle.ast.instructions import Arrival, CreateCopies, CreateTokens, Instructions
from rulings.oracle.grammar.rules import ACTION, RIDER, Changes, series, times
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Rider
from rulings.oracle.trees import amend_last, rewrite
from rulings.oracle.words import CARD_TYPES, COLORS, SUPERTYPES

_TOKEN: Rule[CreateTokens] = Rule("token")
_MADE: Rule[Instructions] = Rule("made")
_ALL_MADE: Rule[Instructions] = Rule("all made")
_SACRIFICE = "Sacrifice this token"
_ARTIFACTS = {  # 111.10
    "Treasure": f"{{T}}, {_SACRIFICE}: Add one mana of any color.",
    "Food": f"{{2}}, {{T}}, {_SACRIFICE}: You gain 3 life.",
    "Gold": f"{_SACRIFICE}: Add one mana of any color.",
    "Clue": f"{{2}}, {_SACRIFICE}: Draw a card.",
    "Blood": f"{{1}}, {{T}}, Discard a card, {_SACRIFICE}: Draw a card.",
    "Map": f"{{1}}, {{T}}, {_SACRIFICE}: Target creature you control explores. Activate only as a sorcery.",
}
for _name, _text in _ARTIFACTS.items():
    _TOKEN.means(f"{_name.lower()} tokens?", CreateTokens((Face(f"{_name} Token", "", f"Artifact — {_name}", _text),)))


@_TOKEN.reads("<body> tokens?")
def _described(body: Changes) -> CreateTokens | None:
    words = [word for change in body if isinstance(change, SetTypes) for word in change.words]
    colors = [color for change in body if isinstance(change, SetColors) for color in change.colors]
    if not all(isinstance(word, str) for word in words + colors) or not set(words) & set(CARD_TYPES):
        return None
    types = " ".join(str(word) for word in words if word in CARD_TYPES or word in SUPERTYPES)
    subtypes = " ".join(str(word) for word in words if word not in CARD_TYPES and word not in SUPERTYPES)
    face = Face(
        f"{subtypes} Token".strip(), type_line=f"{types} — {subtypes}" if subtypes else types,
        color_indicator="".join(letter for letter in COLORS if letter in colors),
    )  # fmt: skip
    size = next(((change.power, change.toughness) for change in body if isinstance(change, SetSize)), None)
    if size and not all(isinstance(half, int) for half in size):
        return CreateTokens((replace(face, power="0", toughness="0"),), size=size)  # type: ignore[arg-type]
    return CreateTokens((replace(face, power=str(size[0]), toughness=str(size[1])) if size else face,))


def _with_abilities(tokens: CreateTokens, changes: Changes) -> CreateTokens | None:
    granted = [
        each for change in changes for each in (change.abilities if isinstance(change, AddAbilities) else (None,))
    ]
    if not all(isinstance(each, Ability) for each in granted):
        return None
    face = tokens.faces[0]
    text = "\n".join(filter(None, [face.oracle_text, *(each.text for each in granted if isinstance(each, Ability))]))
    return replace(tokens, faces=(replace(face, oracle_text=text),))


def _named(tokens: CreateTokens, name: str) -> CreateTokens:
    return replace(tokens, faces=(replace(tokens.faces[0], name=name),))


_TOKEN.add("<token> with <features>", _with_abilities)
_TOKEN.add("<token> named <name>", _named)
_TOKEN.add(
    "<token> attached to <selection>",
    lambda tokens, host: replace(tokens, arrival=replace(tokens.arrival, attached_to=host)),
)
_TOKEN.add(
    "<token> that (is | are) tapped and attacking",
    lambda tokens: replace(tokens, arrival=Arrival(tapped=True, attacking=True)),
)
_MADE.add(
    "<count> [<=tapped>] <token> [for each <per>]",
    lambda count, tapped, tokens, per: (
        replace(
            tokens,
            count=count if per is None else times(count, per),
            arrival=replace(tokens.arrival, tapped=tokens.arrival.tapped or bool(tapped)),
        ),
    ),
)
_MADE.add("<name> , (a | an) <token>", lambda name, tokens: (_named(tokens, name),))


@_MADE.reads(
    "<count> [<=tapped|tapped and attacking>] tokens? that (is | are) (a copy | copies) of <selection> [<except>]"
)
def _copies(
    count: Amount, state: str | None, originals: Objects, exceptions: tuple[CopyException, ...] | None
) -> Instructions:
    return (
        CreateCopies(
            originals, count, exceptions or (), Arrival(tapped=bool(state), attacking="attacking" in (state or ""))
        ),
    )


series(_ALL_MADE, "<made>")
ACTION.add(
    "creates? <all made>", lambda made: rewrite(made, Arrival, lambda arrival: replace(arrival, controller=Actor()))
)
ACTION.add(
    "gets? an emblem with <features>",
    lambda changes: (
        (do.CreateEmblem(changes[0].abilities, Actor()),)
        if len(changes) == 1 and isinstance(changes[0], AddAbilities)
        else None
    ),
)


def _more_instead(earlier: Instructions, condition: Condition, count: Amount) -> Instructions | None:
    for kind in (CreateTokens, CreateCopies):
        if amended := amend_last(earlier, kind, lambda made: do.If(condition, (replace(made, count=count),), (made,))):
            return amended
    return None


def _token_size(earlier: Instructions, size: SetSize) -> Instructions | None:
    return amend_last(earlier, CreateTokens, lambda tokens: replace(tokens, size=(size.power, size.toughness)))


RIDER.add(
    "if <condition> , create <count> of those tokens instead",
    lambda condition, count: Rider(_more_instead, (condition, count)),
)
RIDER.add(
    "<sized>",
    lambda span, sized: Rider(_token_size, sized[1]) if span.words[0] == "its" and "is" in span.words else None,
    span=True,
)


def _token_text(earlier: Instructions, changes: Changes) -> Instructions | None:
    return amend_last(earlier, CreateTokens, lambda tokens: _with_abilities(tokens, changes))


RIDER.add(
    "(it | they | the token | the tokens) (has | have) <features>", lambda changes: Rider(_token_text, (changes,))
)
