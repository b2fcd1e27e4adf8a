"""Copies of a card that is known only by its name (707.13-14)."""

from rulings.game.resolution import Resolution, perform
from rulings.game.steps import Option, RefusedError
from rulings.game.uses import earlier_uses, record_use
from rulings.game.zones import arrive, new_object
from rulings.layers.printed import faces_of
from rulings.oracle.ast.instructions.spells import NOTED, ChooseNewName, CopyNamedCard
from rulings.state.characteristics import Copiable
from rulings.state.objects import Choice, Component


@perform.register
def _choose_new_name(instruction: ChooseNewName, run: Resolution) -> bool:
    table = run.table
    used = {at for use in earlier_uses(table, run.origin) for at in use.modes}
    if again := [instruction.names[at] for at in used if instruction.names[at] in table.step.choose]:
        raise RefusedError("608.2d", f"{again[0]} has been chosen for {run.name} already.")
    options = {at: Option(name, name) for at, name in enumerate(instruction.names) if at not in used}
    chosen = table.ask.word_or_none(f"{run.name}: choose a card name.", options) if options else None
    if chosen is None:
        if options:
            table.presume(run.source, "The step chooses no card name, so nothing is copied.")
        return False
    record_use(table, run.origin, (chosen,))
    run.set(choices=(*run.bindings.choices, Choice("card name", instruction.names[chosen])))
    return True


@perform.register
def _copy_named_card(instruction: CopyNamedCard, run: Resolution) -> bool:
    """A board has no place outside the game, so the copy is in the command zone until it is cast."""
    table, keepers = run.table, run.scope.objects(instruction.originals)
    noted = [last for last in table.state.last_known.values() if NOTED in last.object.designations]
    originals: list[tuple[Copiable, ...]] = [
        (last.copiable,) for last in noted if not set(last.became).isdisjoint(keepers)
    ]
    copies = []
    for faces in originals or _chosen_cards(run):
        table.make_room(1)
        label = table.created_label(f"Copy of {faces[0].normal.name}")
        copies.append(new_object(table, Component(label, run.controller, faces, kind="copy"), "command"))
    arrive(table, copies)
    run.bind("result", (copy.id for copy in copies))
    return bool(copies)


def _chosen_cards(run: Resolution) -> list[tuple[Copiable, ...]]:
    cards = [run.table.cards.find(name) for name in run.scope.chosen("card name")]
    if None in cards:
        run.flag_unplayed("There is no card of the chosen name to copy.")
    return [faces_of(card) for card in cards if card]
