"""Cipher's encoding of a card on a creature (702.99)."""

from rulings.game.presuming import named_or_first
from rulings.game.resolution import Resolution, perform
from rulings.game.zones import move
from rulings.oracle.ast.instructions.spells import Encode


@perform.register
def _encode(instruction: Encode, run: Resolution) -> bool:
    table, spell = run.table, run.source
    options = {id_: table.option(id_) for id_ in run.permanents(instruction.among)}
    if not (options and table.exists(spell) and table[spell].base.kind == "card"):
        return False
    if not table.ask.accepts(f"Is {run.name} encoded on a creature?"):
        return False
    prompt = f"Which creature is {run.name} encoded on?"
    creature = named_or_first(
        table, spell, prompt, options, lambda first: f"It is taken to be encoded on {table.name(first)}."
    )
    for card in move(table, [spell], "exile"):
        table.link(card, "chosen", (creature,))
    return True
