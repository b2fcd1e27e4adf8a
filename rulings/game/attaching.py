"""Auras, Equipment and Fortifications, and what they may be attached to (301.5, 303.4, 701.3)."""

from rulings.game.player_protection import protects_player
from rulings.game.resolution import Resolution, perform
from rulings.game.restrictions import forbidding, forbids
from rulings.game.steps import Refusal, StepError
from rulings.game.table import Table
from rulings.game.targeting import described, is_unread, protects
from rulings.game.triggers import announce
from rulings.oracle.ast.abilities import Enchant, Protection
from rulings.oracle.ast.instructions import Attach, TargetSpec
from rulings.oracle.ast.instructions.effects import AsItAttaches
from rulings.oracle.ast.selectors import Each
from rulings.state.characteristics import Held
from rulings.state.game import Happening
from rulings.state.objects import Ref

ATTACHMENTS = ("Aura", "Equipment", "Fortification")
BESTOWED = "bestowed"


def cannot_attach(table: Table, id_: int, host: Ref, as_creature: bool = False) -> Refusal | None:
    values, name = table.values(id_), table.name(id_)
    if not any(kind in values.subtypes for kind in ATTACHMENTS):
        return Refusal("701.3a", f"{name} isn’t an Aura, an Equipment or a Fortification.")
    if host == id_ or (isinstance(host, int) and not table.exists(host)):
        return Refusal("701.3a", f"{name} has nothing there to be attached to.")
    if "Battle" in values.types or ("Creature" in values.types and not values.has("reconfigure")):
        rule = "303.4d" if "Aura" in values.subtypes else "301.5c"
        return Refusal(rule, f"{name} can’t be attached to anything while it is a creature or a battle.")
    if "Aura" in values.subtypes and not _enchants(table, id_, host):
        return Refusal("303.4c", f"{name} can’t enchant {table.name(host)}.")
    for kind, needs, rule in (("Equipment", "Creature", "301.5"), ("Fortification", "Land", "301.6")):
        fits = isinstance(host, int) and table.is_permanent(host) and (as_creature or needs in table.values(host).types)
        if kind in values.subtypes and not fits:
            return Refusal(rule, f"{name} can be attached only to a {needs.lower()}, and {table.name(host)} isn’t one.")
    if isinstance(host, int):
        return _repels(table, host, id_)
    text = protects_player(table, host, id_)
    return Refusal("702.16c", f"{table.name(host)} has {text}, so {name} can’t enchant them.") if text else None


def _repels(table: Table, host: int, id_: int) -> Refusal | None:
    is_aura = "Aura" in table.values(id_).subtypes
    so = f"so {table.name(id_)} can’t be attached to it"
    barring = {by.source for by in forbidding(table, "be enchanted" if is_aura else "be equipped", host, id_)}
    if barring and barring - _sparing(table, host, id_):
        return Refusal("101.2", f"{table.name(host)} can’t be {'enchanted' if is_aura else 'equipped'}, {so}.")
    if origin := forbids(table, "be attached", id_, host):
        return Refusal("101.2", f"{table.name(origin.source)} rules out {table.name(host)}, {so}.")
    text = protects(table, host, id_)
    if text and not _spared(table, host, id_):
        return Refusal("702.16c" if is_aura else "702.16d", f"{table.name(host)} has {text.lower()}, {so}.")
    return None


def _sparing(table: Table, host: int, id_: int) -> set[int]:
    """The sources whose effects don't remove what is attached already."""
    return {by.source for by in forbidding(table, "lose Aura", id_)} if table[id_].attached_to == host else set()


def _spared(table: Table, host: int, id_: int) -> bool:
    """702.16n, 702.16p: it is attached already, and each protection from it comes from an effect that lets it stay."""
    sparing = _sparing(table, host, id_)
    return all(
        held.granter in sparing
        for held, part in table.values(host).parts(Protection)
        if not part.hexproof and table.scope(table.origin(host, held)).passes(id_, part.against)
    )


def _enchants(table: Table, id_: int, host: Ref) -> bool:
    """702.5c: the host must satisfy every enchant ability."""
    values = table.values(id_)
    parts = list(values.parts(Enchant))
    if not parts:
        return any(held.ability.text.lower().startswith("enchant ") for held in values.abilities)
    return all(_fits(table, id_, held, part.target, host) for held, part in parts)


def _fits(table: Table, id_: int, held: Held, spec: TargetSpec, host: Ref) -> bool:
    origin = table.origin(id_, held)
    if isinstance(spec.objects, Each) and isinstance(host, int):
        return table[host].zone in spec.objects.zones and table.scope(origin).passes(host, spec.objects.test)
    return is_unread(spec) or host in described(table, origin, spec)


def hosts(table: Table, id_: int) -> list[Ref]:
    candidates: list[Ref] = [*(other for other, thing in table.state.objects.items() if thing.label), *table.players]
    return [ref for ref in candidates if ref not in table.entering and not cannot_attach(table, id_, ref)]


def attach(table: Table, id_: int, host: Ref | None, as_creature: bool = False) -> bool:
    """701.3b: an attachment that can't be made, or is made already, changes nothing."""
    if table[id_].attached_to == host or (host is not None and cannot_attach(table, id_, host, as_creature)):
        return False
    if (old := table[id_].attached_to) is not None:  # 701.3d
        announce(table, [Happening("becomes unattached", table.controller(id_), id_, old)])
    if host is None:
        table.change(id_, attached_to=None)
        table.designate(id_, BESTOWED, given=False)  # 702.103f
        return True
    table.change(id_, attached_to=host, timestamp=table.tick())  # 613.7e
    choose_as_attached(table, id_)
    if id_ not in table.entering:
        announce(table, [Happening("becomes attached", table.controller(id_), id_, host)])
    return True


def choose_as_attached(table: Table, id_: int) -> None:
    """A step that doesn't make such a choice leaves the last one standing, and that is flagged."""
    for held, part in table.values(id_).parts(AsItAttaches):
        run = Resolution(table, table.origin(id_, held))
        try:
            run.follow(part.instructions)
        except StepError as error:
            if error.question is None:
                raise
            run.flag_unplayed(f"“choose” doesn’t say what is chosen as {run.name} becomes attached.")


@perform.register
def _attach(instruction: Attach, run: Resolution) -> bool:
    ids = run.permanents(instruction.objects, "to attach")
    if instruction.to is None:
        return sum(attach(run.table, id_, None) for id_ in ids) > 0
    found = run.recipients(instruction.to, "to attach it to") if ids else []
    return bool(found) and sum(attach(run.table, id_, found[0], instruction.as_creature) for id_ in ids) > 0
