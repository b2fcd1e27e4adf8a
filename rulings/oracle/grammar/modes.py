"""The line that introduces modes (700.2). A `most` of 0 stands for all of them."""

from msgspec.structs import replace

from rulings.oracle.ast.instructions import Modal
from rulings.oracle.grammar.rules import ACTION, MODES
from rulings.oracle.patterns import Rule

_HOW_MANY: Rule[Modal] = Rule("how many modes")
_HOW_MANY.add("<number>", lambda count: Modal((), count, count) if isinstance(count, int) and count else None)
_HOW_MANY.add("up to <number>", lambda count: Modal((), 0, count) if isinstance(count, int) and count else None)
_HOW_MANY.table({"one or (both | more)": Modal((), 1, 0), "any number": Modal((), 0, 0)})
_HOW_MANY.add("<how many modes> {p} worth of modes")
_HOW_MANY.add(
    "<how many modes> that has not been chosen [<=this turn>]",
    lambda modal, period: replace(modal, fresh="this turn" if period else "ever"),
)
_MORE: Rule[int] = Rule("more modes")
_MORE.table({"both | any number | one or more": 0, "two": 2, "three": 3})
_CHOOSE = "choose <how many modes>"

MODES.add(f"{_CHOOSE} [at random] —")
MODES.add(f"{_CHOOSE} . activate only (once each turn | as a sorcery) .")
MODES.add(f"{_CHOOSE} . you may choose the same mode more than once .", lambda modal: replace(modal, repeats=True))
MODES.add(
    f"{_CHOOSE} . if <condition> [as you cast this spell] , [you may] choose <more modes> instead (. | —)",
    lambda modal, condition, more: replace(modal, more_if=condition, more=more or None),
)
MODES.table({"spree": Modal((), 1, 0), "tiered": Modal(())})  # 702.172a, 702.183a
ACTION.add("choose <how many modes> —", lambda modal: (modal,))
