"""A mutating spell merging with its target (702.140, 730)."""

from msgspec.structs import replace

from rulings.game.steps import Option
from rulings.game.table import Table
from rulings.game.triggers import announce
from rulings.game.zones import arrive, carry_effects
from rulings.oracle.ast.instructions.scripts import TargetSpec
from rulings.oracle.ast.selectors import AllOf, Each, HasType, Non, OwnedBy, OwnerOf, This
from rulings.state.effects import Effect, Merge
from rulings.state.game import Happening

MUTATE_TARGET = TargetSpec(
    "target non-Human creature with the same owner as this spell",
    Each(AllOf((HasType("Creature"), Non(HasType("Human")), OwnedBy(OwnerOf(This()))))),
)  # 702.140a


def merge(table: Table, spell: int, host: int) -> None:
    """730.2: the permanent stays the same object, and its top component decides whether it is face down."""
    name = table.name(spell)
    options = {True: Option("over", "On top"), False: Option("under", "Underneath")}
    over = table.ask.word(f"Does {name} go on top of {table.name(host)}, or under it?", options)
    card, thing = table[spell].base, table[host]
    card = replace(card, kind="token") if card.kind == "copy" else card
    text = next(
        (held.ability.text for held in table.values(spell).abilities if held.ability.keyword == "mutate"), "Mutate"
    )
    changes = {host: (Merge(card.label, over, phrase=text),)}
    effect = Effect(
        table.tick(), spell, name, text, table.controller(spell), changes, turn=table.state.turn, copiable=True
    )
    left = {spell: replace(table.last_known(spell), became=(host,))}
    carry_effects(table, spell, host)  # 702.140f
    arrive(table, [], left)
    table.update(effects=(*table.state.effects, effect), labels={**table.state.labels, card.label: host})
    table.change(
        host,
        components=(card, *thing.components) if over else (*thing.components, card),
        face_down=None if over else thing.face_down,
        times_mutated=thing.times_mutated + 1,
    )
    announce(table, [Happening("mutates", table.controller(host), host)])
