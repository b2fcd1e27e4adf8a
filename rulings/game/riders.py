"""What other effects have to say about a spell as it is cast."""

from rulings.game.resolution import Resolution
from rulings.game.steps import Option
from rulings.game.table import Table, is_among
from rulings.oracle.ast.abilities import AsCast, ManaRider
from rulings.oracle.ast.instructions import Instructions
from rulings.state.effects import Origin


def follow_about(table: Table, origin: Origin, id_: int, instructions: Instructions) -> None:
    """Follows an effect's instructions about a spell that has been cast, or a land that has been played."""
    run = Resolution(table, origin)
    run.bind("event", (id_,))
    run.set(did=True)
    run.follow(instructions)


def as_it_is_cast(table: Table, spell: int) -> None:
    """610.5, 611.2f: what was waiting for such a spell begins to apply to it."""
    for origin, part in table.in_force(AsCast):
        if is_among(table.scope(origin), spell, part.subject):
            table.spend_once(origin, part)
            follow_about(table, origin, spell, part.instructions)


def spend_marked_mana(table: Table, spell: int) -> None:
    """106.6: no pool is kept, so such mana goes to its player's next spell that it affects, unless it is kept back."""
    for origin, part in table.in_force(ManaRider):
        if origin.controller == table.controller(spell) and is_among(table.scope(origin), spell, part.subject):
            mana, name = f"mana from {table.name(origin.source)}", table.name(spell)
            options = {True: Option("spend", "Yes"), False: Option("keep", "No, it is kept")}
            if table.ask.word(f"Is the {mana} spent on {name}?", options, default=True):
                table.spend(origin, part)
                table.note(f"The {mana} is spent on {name}.", "106.6", spell)
                follow_about(table, origin, spell, part.instructions)
