"""Adding mana (106)."""

from rulings.oracle.ast.base import Chosen, Word
from rulings.oracle.ast.instructions import AddMana
from rulings.oracle.grammar.rules import ACTION, series
from rulings.oracle.mana import symbols
from rulings.oracle.patterns import Rule
from rulings.oracle.words import COLORS

_OPTION: Rule[tuple[Word, ...]] = Rule("mana option")
_OPTIONS: Rule[tuple[Word, ...]] = Rule("mana options")
_ADD = "adds? [an additional]"

_OPTION.add("<mana>", lambda mana: ("".join(symbols(mana)),) if set(symbols(mana)) <= set("WUBRGC") else None)
_OPTION.means("one mana of (the chosen | that) color", (Chosen("color"),))
series(_OPTIONS, "<mana option>", ", | or | , or")
ACTION.add(
    f"{_ADD} <mana options> [for each <per>]", lambda options, per: (AddMana(options, 1 if per is None else per),)
)
ACTION.add("adds? an amount of <mana options> equal to <amount>", lambda options, amount: (AddMana(options, amount),))
ACTION.add(
    f"{_ADD} <number> mana (of any [one] color | in any combination of colors)",
    lambda number: (AddMana(tuple(COLORS), number),),
)
ACTION.add(
    "adds? one mana of any <=color|type> [that] <some> could produce",
    lambda kind, like: (AddMana(like=like, colors_only=kind == "color"),),
)
