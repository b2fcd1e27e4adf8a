"""The objects that one instruction acts on, and what pronouns mean inside it."""

from msgspec.structs import astuple, replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.actions import EACH, Distribute
from rulings.oracle.ast.base import Instruction
from rulings.oracle.ast.changes import ModifySize
from rulings.oracle.ast.selectors import Bound
from rulings.oracle.pending import Mention, Pronoun
from rulings.oracle.references import Discourse
from rulings.oracle.referents import Referent, Wanted
from rulings.oracle.trees import contains, find

_ON_OBJECTS = (do.Apply, do.PutCounters, do.SetStatus, do.Attach, do.Designate)


def parties_of(discourse: Discourse, instruction: Instruction) -> dict[str, Referent]:
    """What the instruction acts on directly, by field. A pronoun is never one of the other parties."""
    fields = dict(zip(instruction.__struct_fields__, astuple(instruction), strict=True))
    named = {name: discourse.referents[each.at] for name, each in fields.items() if isinstance(each, Mention)}
    parties: dict[str, Referent] = {}
    for name, each in fields.items():
        if isinstance(each, Pronoun) and not each.other:
            others = tuple((named | parties).values())
            parties[name] = discourse.antecedent(each, others, _wanted(instruction, name))
        elif name in named:
            parties[name] = named[name]
    return parties


def with_its_host(discourse: Discourse, instruction: Instruction, moved: Referent | None) -> Instruction:
    """In "put an Aura onto the battlefield attached to it", "it" is not the Aura."""
    if not (moved and isinstance(instruction, do.Move) and isinstance(instruction.arrival.attached_to, Pronoun)):
        return instruction
    host = discourse.antecedent(instruction.arrival.attached_to, (moved,), "object")
    return replace(instruction, arrival=replace(instruction.arrival, attached_to=discourse.name(host)))


def with_details(discourse: Discourse, instruction: Instruction, first: Referent | None, field: str) -> Instruction:
    """Inside an instruction about several objects, "its" means each of them in turn."""
    if first and first.plural and isinstance(instruction, do.Move) and instruction.until:  # "until it leaves"
        instruction = replace(instruction, until=discourse.describing(first.at, instruction.until))
    is_effect = isinstance(instruction, do.Apply)
    if not first or isinstance(instruction, Distribute) or not (is_effect or first.plural is not False):
        return discourse.resolve(instruction)
    with discourse.acting_on(first, Bound("affected") if is_effect else EACH):
        resolved = discourse.resolve(instruction)
    if EACH in find(instruction, Bound) or EACH not in find(resolved, Bound) or is_effect:
        return resolved
    return do.ForEach(getattr(resolved, field), (replace(resolved, **{field: EACH}),))


def several_dealers(instruction: Instruction, parties: dict[str, Referent]) -> Referent | None:
    """The sources of damage, if there are several."""
    source = parties.get("source") if isinstance(instruction, do.DealDamage) else None
    return source if source and source.plural is not False else None


def _wanted(instruction: Instruction, field: str) -> Wanted:
    if isinstance(instruction, do.Attach) and field == "objects":
        return "attachment"
    if isinstance(instruction, (do.CopySpell, do.ChangeTargets)):
        return "spell"
    if field in ("original", "originals"):
        return "original"
    if isinstance(instruction, do.Fight) or (isinstance(instruction, do.Apply) and contains(instruction, ModifySize)):
        return "creature"
    return "object" if isinstance(instruction, _ON_OBJECTS) else ""
