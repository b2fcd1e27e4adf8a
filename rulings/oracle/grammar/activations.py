"""Activating an ability, as a trigger event (602.2)."""

from msgspec.structs import replace

from rulings.oracle.ast.amounts import AbilityIs, Is, Not
from rulings.oracle.ast.base import Condition, Objects
from rulings.oracle.ast.instructions import Trigger
from rulings.oracle.ast.selectors import Each, Everyone, Targeting
from rulings.oracle.grammar.conditions import FACT
from rulings.oracle.grammar.triggers import HAPPENING, SUBJECT, Triggers, only_if
from rulings.oracle.parser import Span
from rulings.oracle.patterns import Rule
from rulings.oracle.pending import Mention

_ABILITY: Rule[Triggers] = Rule("activated ability")
_SORT: Rule[str] = Rule("sort of ability")
_DETAIL: Rule[Condition] = Rule("detail of an ability")


def _in_cost(symbol: str) -> Condition | None:
    return AbilityIs(symbol) if symbol in ("{T}", "{X}") else None


_SORT.add("<=loyalty|exhaust|boast|ninjutsu|outlast|eternalize|embalm|power-up|equip|cycling>")
_DETAIL.means("that is not a mana ability", Not(AbilityIs("mana")))
_DETAIL.add("with <mana> in its activation cost", _in_cost)
_DETAIL.add("without <mana> in its activation cost", lambda symbol: (has := _in_cost(symbol)) and Not(has))
_DETAIL.add("that targets [<=only>] <aimed at>", lambda only, aims: Is(SUBJECT, Targeting(aims, bool(only))))
FACT.means("it is not a mana ability", Not(AbilityIs("mana")))


def _ability(span: Span, sort: str | None, other_sort: str | None, source: Objects | None) -> Triggers:
    ability = Mention(Each(zones=("stack",)), span.start + 0.5, ("ability", "spell"))
    triggers = (Trigger("activates", ability, source),)
    sorts = [each for each in (sort, other_sort) if each]
    return tuple(each for sort in sorts for each in only_if(triggers, AbilityIs(sort))) or triggers


_ABILITY.add("(a | an) [<sort of ability>] [or <sort of ability>] ability [of <some>]", _ability, span=True)
_ABILITY.add(
    "<some> 's [<sort of ability>] ability", lambda span, source, sort: _ability(span, sort, None, source), span=True
)
_ABILITY.add("<activated ability> <detail of an ability>", only_if)
HAPPENING.add(
    "<activated ability> is activated", lambda triggers: tuple(replace(each, players=Everyone()) for each in triggers)
)
