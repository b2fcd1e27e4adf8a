"""Trigger events of keyword abilities, of chance, and of the game's side mechanics."""

from rulings.oracle.ast.amounts import Compare, ThatMuch
from rulings.oracle.ast.base import Event
from rulings.oracle.ast.instructions import Trigger
from rulings.oracle.ast.instructions.triggers import HAUNTED
from rulings.oracle.ast.selectors import You
from rulings.oracle.grammar.deeds import DEED
from rulings.oracle.grammar.triggers import EVENT, HAPPENING

EVENT.table({
    "evolves": (Trigger("evolves"),), "trains": (Trigger("trains"),), "becomes crewed": (Trigger("becomes crewed"),),
    "becomes plotted": (Trigger("plotted"),),
})  # fmt: skip
_WITH_ANOTHER: tuple[Event, ...] = ("exploits", "mentors", "enlists")
for _event in _WITH_ANOTHER:
    EVENT.add(f"{_event} <some>", lambda other, event=_event: (Trigger(event, other=other),))

DEED.table({
    "rolls? a die": (Trigger("rolls"),),
    "rolls? one or more dice": (Trigger("rolls", once=True),),
    "flips? a coin": (Trigger("flips coin"),),
    "wins? a coin flip": (Trigger("flips coin", detail="won"),),
    "loses? a coin flip": (Trigger("flips coin", detail="lost"),),
    "manifests? dread": (Trigger("manifests dread"),),
    "clash | clashes": (Trigger("clashes"),),
    "foretells? a card": (Trigger("foretells"),),
    "forages?": (Trigger("forages"),),
    "becomes? the monarch": (Trigger("becomes monarch"),),
    "gets? one or more {e}": (Trigger("gets energy", once=True),),
})  # fmt: skip
DEED.add("rolls? a natural <number>", lambda face: (Trigger("rolls", detail=str(face)),))
DEED.add(
    "rolls? a <number> [<=or higher>]",
    lambda result, higher: (Trigger("rolls", only_if=Compare(ThatMuch(), ">=" if higher else "==", result)),),
)
HAPPENING.means("the ring tempts you", (Trigger("is tempted", players=You()),))
HAPPENING.means("the creature (it | <this>) haunts dies", (Trigger("dies", HAUNTED),))
