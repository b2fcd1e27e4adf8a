"""Adding mana (106)."""

from msgspec.structs import replace

from rulings.oracle.ast.base import Amount, Chosen, ColorIdentity, Objects, Word, WordsOf
from rulings.oracle.ast.instructions import AddMana, Instructions
from rulings.oracle.grammar.clauses import inert
from rulings.oracle.grammar.reasons import MANA_PAID
from rulings.oracle.grammar.rules import ACTION, RIDER, SENTENCE, scaled, series
from rulings.oracle.mana import symbols
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Rider
from rulings.oracle.trees import contains
from rulings.oracle.words import COLORS

Options = tuple[Word, ...]
_OPTION: Rule[Options] = Rule("mana option")
_OPTIONS: Rule[Options] = Rule("mana options")
_KIND: Rule[AddMana] = Rule("kind of mana")  # what follows "one mana"
_ADDED: Rule[Instructions] = Rule("mana added")
_ALL_ADDED: Rule[Instructions] = Rule("all mana added")
_THAT_COLOR = "add one mana of that color"

_OPTION.add("<mana>", lambda mana: ("".join(symbols(mana)),) if set(symbols(mana)) <= set("WUBRGC") else None)
_OPTION.means("one mana of (the chosen | that) color", (Chosen("color"),))
series(_OPTIONS, "<mana option>", ", | or | , or | and/or | , and/or")

_KIND.means("of any [one] color | in any combination of colors | of different colors", AddMana(tuple(COLORS)))
_KIND.means("of (the chosen | that) color", AddMana((Chosen("color"),)))
_KIND.means("of any color in your commander 's color identity", AddMana((ColorIdentity(),)))
_KIND.means("of any type that (land | permanent) produced", AddMana(like_produced=True))
_KIND.add("in any combination of <mana options>", AddMana)
_KIND.add("(of any | in any combination) of <its> colors", lambda objects: AddMana((WordsOf("color", objects),)))
_KIND.add("of any color among <objects>", lambda objects: AddMana((WordsOf("color", objects),)))
_KIND.add(
    "of any <=color|type> [that] <some> could produce",
    lambda kind, like: AddMana(like=like, colors_only=kind == "color"),
)


def _so_much(count: Amount, mana: AddMana, per: Amount | None = None) -> Instructions:
    return (replace(mana, times=scaled(count, per)),)


_ADDED.add("<mana options> [for each <per>]", lambda options, per: _so_much(1, AddMana(options), per))
_ADDED.add("<amount> <mana options>", lambda count, options: _so_much(count, AddMana(options)))
_ADDED.add("an amount of <mana options> equal to <amount>", lambda options, count: _so_much(count, AddMana(options)))
_ADDED.add("<amount> mana <kind of mana> [for each <per>]", _so_much)
_ADDED.add("an amount of mana <kind of mana> equal to <amount>", lambda mana, count: _so_much(count, mana))
series(_ALL_ADDED, "<mana added>", "and")
ACTION.add("adds? <mana options> , and <mana option>", lambda *each: tuple(AddMana((one,)) for one in sum(each, ())))
ACTION.add("adds? [an additional] <all mana added>")


@SENTENCE.reads("choose a color of <some>", span=True)
def _color_to_add(span: Span, objects: Objects) -> Instructions | None:
    """With the sentence after it, this is a choice among kinds of mana."""
    following = span.cut(span.end + 1, len(span.parser.tokens)).text.lower()
    return (AddMana((WordsOf("color", objects),)),) if following.startswith(_THAT_COLOR) else None


RIDER.means(_THAT_COLOR, Rider(lambda earlier: earlier if contains(earlier[-1], WordsOf) else None))
SENTENCE.add(
    "spend this mana only <anything> | this mana can't be spent <anything>",
    lambda span, _: inert(span, MANA_PAID),
    span=True,
)
