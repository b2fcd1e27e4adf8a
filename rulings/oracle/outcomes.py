"""What an instruction leaves behind for later words to speak of: "the exiled card", "that token", "that much"."""

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.actions import RESULT
from rulings.oracle.ast.base import Instruction
from rulings.oracle.referents import Referent
from rulings.oracle.words import split_type_line

MAKERS = (do.CreateTokens, do.CreateCopies, do.CopySpell)
MOVERS = (do.Move, do.Meld, do.CastCard)
_CARD_ACTIONS = {"draw": "drawn", "discard": "discarded", "mill": "milled"}
_LIFE_ACTIONS = {"gain life": "gained", "lose life": "lost"}
_MEASURES: dict[type[Instruction], str] = {do.PutCounters: "removed", do.DealDamage: "dealt"}
_MOVES = {
    "sacrifice": "sacrificed",
    "discard": "discarded",
    "destroy": "destroyed",
    "mill": "milled",
    "counter": "countered",
}


def note_action(referent: Referent, instruction: Instruction) -> None:
    referent.how = participle(instruction)
    if isinstance(instruction, do.Move):
        referent.left = instruction.to != "battlefield"
        if not referent.left:
            referent.kinds = (*(kind for kind in referent.kinds if kind != "card"), "permanent")


def participle(instruction: Instruction) -> str:
    """The word for the objects that an instruction acted on: "the sacrificed creature"."""
    if isinstance(instruction, do.Move):
        return _MOVES.get(instruction.how) or ("exiled" if instruction.to == "exile" else "returned")
    return "tapped" if isinstance(instruction, do.SetStatus) else "chosen"


def measure_word(instruction: Instruction) -> str:
    """The word for the amount that an instruction leaves as "that much"."""
    if isinstance(instruction, do.PlayerAction):
        return (_CARD_ACTIONS | _LIFE_ACTIONS).get(instruction.action, "")
    return _MEASURES.get(type(instruction), "")


def product_of(instruction: Instruction, at: float) -> Referent | None:
    """What an instruction makes or finds without naming it."""
    match instruction:
        case do.CreateTokens(faces=faces, count=count):
            _, types, subtypes = split_type_line(faces[0].type_line)
            kinds = ("token", *map(str.lower, types), *subtypes)
            return Referent(at, RESULT, kinds, None if count == 1 else True, how="created")
        case do.CreateCopies():
            return Referent(at, RESULT, ("token", "copy", "permanent"), None, how="created")
        case do.CopySpell():
            return Referent(at, RESULT, ("copy",), None)
        case do.PlayerAction(action="draw" | "discard" | "mill" as action):
            return Referent(at, None if action == "draw" else RESULT, ("card",), None, how=_CARD_ACTIONS[action])
    if isinstance(instruction, (*MOVERS, do.ChooseObjects)):
        return Referent(at, RESULT, (), None, how=participle(instruction))
    return None
