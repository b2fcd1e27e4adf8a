"""What an instruction leaves behind for later words to speak of: "the exiled card", "that token", "that much"."""

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.actions import FOUND, RESULT, SEEN, Dig, Distribute
from rulings.oracle.ast.amounts import Count
from rulings.oracle.ast.base import Instruction
from rulings.oracle.ast.instructions.zones import Participle
from rulings.oracle.ast.selectors import Each, HasType, Non
from rulings.oracle.pending import just_after
from rulings.oracle.referents import Referent
from rulings.oracle.trees import find
from rulings.oracle.words import CARD_TYPES, split_type_line

MAKERS = (do.CreateTokens, do.CreateCopies, do.CopySpell)
MOVERS = (do.Move, do.Meld, do.CastCard)
_CARD_ACTIONS = {"draw": "drawn", "discard": "discarded", "mill": "milled"}
_LIFE_ACTIONS = {"gain life": "gained", "lose life": "lost"}


def note_action(referent: Referent, instruction: Instruction) -> None:
    referent.earlier_hows += (referent.how,) if referent.how == "chosen" else ()
    referent.how = participle(instruction)
    if isinstance(instruction, do.Move):
        referent.left = instruction.to != "battlefield"
        if not referent.left:
            referent.kinds = (*(kind for kind in referent.kinds if kind != "card"), "permanent")


def participle(instruction: Instruction) -> str:
    """The word for the objects that an instruction acted on: "the sacrificed creature"."""
    if isinstance(instruction, do.Move):
        return "returned" if instruction.how == "rest" else instruction.participles(instruction.to, instruction.to)[0]
    return "tapped" if isinstance(instruction, do.SetStatus) else "chosen"


def deeds_of(instruction: Instruction) -> list[Participle]:
    """What later words may say was done "this way"."""
    match instruction:
        case do.Move():
            return instruction.participles("battlefield", instruction.to)
        case do.PlayerAction(action="discard" | "mill" as action):
            return ["discarded" if action == "discard" else "milled", "put into graveyard"]
        case Dig():
            return ["exiled" if instruction.exile else "revealed"]
        case do.ChooseObjects(how="chosen" | "revealed" as how):
            return [how]
        case do.CreateTokens() | do.CreateCopies():
            return ["created"]
        case do.SetStatus(action="tap"):
            return ["tapped"]
        case do.DealDamage() | do.Fight() | Distribute(kind=None):
            return ["dealt damage", "dealt excess damage"]
    return []


def dug_up(dig: Dig, at: float) -> tuple[Referent, Referent]:
    """All the cards that were turned over, and those that were being looked for."""
    how = deeds_of(dig)[0]
    types = [each.word for each in find(dig.test, HasType) if Non(each) not in find(dig.test, Non)]
    kinds = ("card", *(str(word).lower() if word in CARD_TYPES else str(word) for word in types))
    return Referent(at, SEEN, ("card",), True, how=how), Referent(just_after(at), FOUND, kinds, dig.count != 1, how=how)


def counted_by(instruction: Instruction, at: float) -> Referent | None:
    """The creatures in "draw a card for each creature you control", for want of any others to be "those creatures"."""
    match instruction:
        case do.PlayerAction(amount=Count(objects=Each(zones=("battlefield",)) as group)):
            kinds = tuple(str(each.word).lower() for each in find(group, HasType) if each.word in CARD_TYPES)
            return Referent(at, group, kinds, True, salient=False, is_party=True) if kinds else None
    return None


def measure_words(instruction: Instruction) -> tuple[str, ...]:
    """The words for the amount that an instruction leaves as "that much"."""
    match instruction:
        case do.PlayerAction(action=action) if word := (_CARD_ACTIONS | _LIFE_ACTIONS).get(action):
            return (word,)
        case do.PutCounters(kind=kind):
            return ("removed", f"{kind} removed")
        case do.DealDamage():
            return ("dealt",)
    return ()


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
