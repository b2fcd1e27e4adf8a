"""Words about the moment at which a spell was cast or an ability activated: "if you controlled a Faerie as ..."."""

from contextlib import suppress

from msgspec.structs import replace

from rulings.game.nodes import within
from rulings.game.table import Table
from rulings.layers.selecting import announced_role
from rulings.oracle.ast.base import Part
from rulings.oracle.ast.selectors import AsAnnounced
from rulings.state.effects import Origin
from rulings.state.flags import Unsupported
from rulings.state.objects import Bindings


def with_announced(table: Table, origin: Origin, part: Part) -> Bindings:
    """The bindings of something that waits on the stack, with such objects fixed if they aren't yet."""
    bindings = origin.bindings
    for words in within(part, AsAnnounced):
        if (role := announced_role(words)) not in bindings.roles:
            with suppress(Unsupported):  # it is flagged on resolution
                bindings = replace(bindings, roles={**bindings.roles, role: tuple(table.scope(origin).refs(words))})
    return bindings
