"""What kind each change is. The ruleset says which layer a kind is in."""

from rulings.layers.fixed import GainText
from rulings.oracle.ast import changes as c
from rulings.oracle.ast.base import Change
from rulings.state.effects import Merge, TakeValues
from rulings.state.flags import Unsupported
from rulings.state.ruleset import Kind


class TurnFaceDown(Change, frozen=True):
    """Stands for 708.2 in a trace."""


_CLASSES: dict[Kind, tuple[type[Change], ...]] = {
    "copy": (TakeValues, Merge, c.SetManaCost, c.SetLoyalty),
    "face down": (TurnFaceDown,),
    "control": (c.SetController,),
    "text": (c.ReplaceWord, c.ReplaceEveryWord, c.SetName, c.AddCreatureNames, c.TakeText, GainText),
    "type": (c.AddTypes, c.SetTypes, c.RemoveTypes),
    "color": (c.SetColors, c.AddColors),
    "ability": (c.AddAbilities, c.BorrowAbilities, c.RemoveAbilities, c.RemoveAllAbilities),
    "set size": (c.SetSize,),
    "modify size": (c.ModifySize,),
    "switch": (c.SwitchSize,),
}
KINDS = {cls: kind for kind, classes in _CLASSES.items() for cls in classes}


def kind_of(change: Change) -> Kind:
    if type(change) not in KINDS:
        raise Unsupported(type(change).__name__)
    return KINDS[type(change)]
