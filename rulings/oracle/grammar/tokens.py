"""Creating tokens (111), token copies and emblems."""

from collections.abc import Callable

from msgspec.structs import replace

from rulings.cards.records import Face
from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.base import Amount, Every, Instruction, Players, Word
from rulings.oracle.ast.changes import AddAbilities, CopyException, SetColors, SetSize, SetTypes
from rulings.oracle.ast.instructions import Arrival, CreateCopies, CreateTokens, Instructions
from rulings.oracle.ast.selectors import Among, Linked
from rulings.oracle.grammar.predefined_tokens import PREDEFINED
from rulings.oracle.grammar.qualifiers import CLOSED
from rulings.oracle.grammar.rules import ACTION, RIDER, Changes, scaled, series
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Actor, Rider, ThoseTokens
from rulings.oracle.trees import rewrite, walk
from rulings.oracle.words import BASIC_LAND_TYPES, CARD_TYPES, COLORS, SUPERTYPES

Tokens = CreateTokens | CreateCopies
_TOKEN: Rule[Tokens] = Rule("token")
_STATE: Rule[Arrival] = Rule("token state")
_MADE: Rule[Instructions] = Rule("made")
_ALL_MADE: Rule[Instructions] = Rule("all made")
_ANY_MADE: Rule[Instructions] = Rule("any made")
_THAT_IS = "[,] [and] that (is | are) [each]"
_THE_TOKEN = "(it | they | (the | that | those) tokens? | those creatures)"

for _name, _faces in PREDEFINED.items():
    _TOKEN.means(f"{_name.lower()} tokens?", CreateTokens(_faces))


def _refaced(tokens: Tokens, **fields: object) -> CreateTokens | None:
    if isinstance(tokens, CreateCopies):
        return None
    return replace(tokens, faces=(replace(tokens.faces[0], **fields), *tokens.faces[1:]))


def _sized(tokens: Tokens | None, power: Amount | None, toughness: Amount | None) -> CreateTokens | None:
    if tokens is None or power is None or toughness is None:
        return None
    if isinstance(power, int) and isinstance(toughness, int):
        return _refaced(tokens, power=str(power), toughness=str(toughness))
    blank = _refaced(tokens, power="0", toughness="0")
    return blank and replace(blank, size=(power, toughness))


def _colored(tokens: Tokens, colors: tuple[Word, ...]) -> CreateTokens | None:
    if not all(color in (*COLORS, Every("color")) for color in colors):
        return None
    return _refaced(tokens, color_indicator="".join(c for c in COLORS if c in colors or Every("color") in colors))


@_TOKEN.reads("<body> tokens?")
def _described(body: Changes) -> CreateTokens | None:
    words = [word for change in body if isinstance(change, SetTypes) for word in change.words]
    colors = tuple(color for change in body if isinstance(change, SetColors) for color in change.colors)
    if not all(isinstance(word, str) for word in words) or not set(words) & set(CARD_TYPES):
        return None
    types = " ".join(str(word) for word in words if word in CARD_TYPES or word in SUPERTYPES)
    subtypes = " ".join(str(word) for word in words if word not in CARD_TYPES and word not in SUPERTYPES)
    face = Face(f"{subtypes} Token".strip(), type_line=f"{types} — {subtypes}" if subtypes else types)
    tokens = _colored(CreateTokens((face,)), colors)
    size = next((change for change in body if isinstance(change, SetSize)), None)
    return _sized(tokens, size.power, size.toughness) if size else tokens


@_TOKEN.reads("<token> with <features>")
def _with_features(tokens: Tokens, changes: Changes) -> CreateTokens | None:
    """What a token is created with is its own text, and so is copiable (111.3)."""
    made = _refaced(tokens)
    for change in changes:
        if isinstance(change, SetSize):
            made = _sized(made, change.power, change.toughness)
        elif made and isinstance(change, AddAbilities):
            abilities = tuple(each for each in change.abilities if isinstance(each, Ability))
            text = "\n".join([made.faces[0].oracle_text, *(each.text for each in abilities)]).strip()
            made = replace(made, quoted=made.quoted + abilities)
            made = _refaced(made, oracle_text=text) if abilities == change.abilities else None
        else:
            return None
    return made


@_TOKEN.reads("<token> named <name>")
def _named(tokens: Tokens, name: str) -> CreateTokens | None:
    return _refaced(tokens, name=name)


def _in_state(tokens: Tokens, state: Arrival) -> Tokens:
    old = tokens.arrival
    tapped, attacking = old.tapped or state.tapped, old.attacking or state.attacking
    return replace(tokens, arrival=replace(old, tapped=tapped, attacking=attacking))


_TOKEN.add(f"<token> ({_THAT_IS} <token state> | <token state>)", _in_state)


@_TOKEN.reads(f"<token> {_THAT_IS} every basic land type")
def _every_land_type(tokens: Tokens) -> CreateTokens | None:
    plain = isinstance(tokens, CreateTokens) and tokens.faces[0].type_line == "Land"
    return _refaced(tokens, type_line=f"Land — {' '.join(BASIC_LAND_TYPES)}") if plain else None


_STATE.means("tapped", Arrival(tapped=True))
_FOE = "[that (player | opponent) [or a planeswalker (they control | that player controls)]]"
_STATE.means(f"tapped and attacking {_FOE}", Arrival(tapped=True, attacking=True))
_STATE.means(f"attacking {_FOE}", Arrival(attacking=True))
_TOKEN.add(f"<token> {_THAT_IS} <colors>", _colored)
_TOKEN.add("<token> with power equal to <amount> and toughness equal to <amount>", _sized)
_TOKEN.add("<token> that attacks? that (player | opponent) this turn if able")
_TOKEN.add(
    "<token> attached to <selection>",
    lambda tokens, host: replace(tokens, arrival=replace(tokens.arrival, attached_to=host)),
    weak=-1,
)
_TOKEN.add(f"tokens? {_THAT_IS} (a copy | copies) of <selection>", CreateCopies)


@_TOKEN.reads("<token> <except>")
def _excepted(tokens: Tokens, exceptions: tuple[CopyException, ...]) -> Tokens | None:
    return (
        replace(tokens, exceptions=exceptions) if isinstance(tokens, CreateCopies) and not tokens.exceptions else None
    )


def _so_many(count: Amount, state: Arrival | None, tokens: Tokens, per: Amount | None = None) -> Instructions:
    return (replace(_in_state(tokens, state or Arrival()), count=scaled(count, per)),)


_MADE.add("<count> [<token state>] <token> [for each <per>]", _so_many)
_MADE.add("a number of [<token state>] <token> equal to <amount>", lambda state, tokens, n: _so_many(n, state, tokens))
_MADE.add("<name> , (a | an) <token>", lambda name, tokens: (named,) if (named := _named(tokens, name)) else None)
series(_ALL_MADE, "<made>")
series(_ANY_MADE, "<made>", ", | or | , or")


def made_by(players: Players, made: Instructions) -> Instructions:
    return rewrite(made, Arrival, lambda arrival: replace(arrival, controller=players))


@ACTION.reads("creates? [your choice of] <any made>", span=True, weak=1)
def _one_of_them(span: Span, made: Instructions) -> Instructions | None:
    tokens = [each for each in made_by(Actor(), made) if isinstance(each, CreateTokens)]
    if len(made) < 2 or len(tokens) < len(made) or "or" not in span.words:
        return None
    return (do.OneOf(tuple((each.faces[0].name.removesuffix(" Token"), (each,)) for each in tokens)),)


@ACTION.reads("gets? an emblem with <features>")
def _emblem(changes: Changes) -> Instructions | None:
    granted = [
        each for change in changes for each in (change.abilities if isinstance(change, AddAbilities) else [None])
    ]
    abilities = tuple(each for each in granted if isinstance(each, Ability))
    return (do.CreateEmblem(abilities, Actor()),) if len(abilities) == len(granted) else None


ACTION.add("creates? <all made>", lambda made: made_by(Actor(), made))
CLOSED.add("created with <this>", lambda _: Among(Linked("created")))
CLOSED.means("created with it", Among(Linked("created")))


def _amend_tokens(earlier: Instructions, change: Callable[[Tokens], Instruction | None]) -> Instructions | None:
    """Changes the tokens that the sentence before made, in whichever of its branches."""
    made = [each for each in walk(earlier[-1]) if isinstance(each, (CreateTokens, CreateCopies))]
    new = {each: change(each) for each in made if replace(each, count=1) == replace(made[-1], count=1)}
    if not new or None in new.values():
        return None
    return (*earlier[:-1], rewrite(earlier[-1], type(made[-1]), lambda each: new.get(each, each)))


def _token_features(earlier: Instructions, changes: Changes) -> Instructions | None:
    return _amend_tokens(earlier, lambda made: _with_features(made, changes))


def with_token_state(earlier: Instructions, state: Arrival) -> Instructions | None:
    return _amend_tokens(earlier, lambda made: _in_state(made, state))


def _token_counters(earlier: Instructions, counters: tuple[tuple[str, Amount], ...]) -> Instructions | None:
    return _amend_tokens(earlier, lambda made: replace(made, arrival=replace(made.arrival, counters=counters)))


ACTION.add(
    f"creates? <count> of those tokens [{_THAT_IS} <token state>]",
    lambda count, state: (ThoseTokens(count, replace(state or Arrival(), controller=Actor())),),
)
RIDER.add(
    "<sized>",
    lambda span, sized: Rider(_token_features, (sized[1],)) if span.words[0] == "its" and "is" in span.words else None,
    span=True,
)
RIDER.add(f"{_THE_TOKEN} (has | have) <features>", lambda changes: Rider(_token_features, (changes,)))
RIDER.add("(the | that | those) tokens? enters? with <counters>", lambda counters: Rider(_token_counters, (counters,)))
