"""Which of an object's abilities a step means, and putting that one on the stack (602.2, 603.3)."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from rulings.game.deeds import announce_ability, remember_ability
from rulings.game.resolution import Resolution
from rulings.game.scripts import Section, choose_all_targets, choose_modes, sections
from rulings.game.stack import resolve_ability
from rulings.game.state_based import settle
from rulings.game.steps import Option, RefusedError
from rulings.game.table import Table
from rulings.game.targeting import announce_targets
from rulings.game.zones import arrive, new_object
from rulings.layers.nodes import is_mana_ability
from rulings.oracle.ast.abilities import Ability, Activated, Triggered
from rulings.state.characteristics import Characteristics, Copiable
from rulings.state.objects import Casting, Component

_SPELLINGS = str.maketrans({"−": "-", "–": "-", "—": "-", "’": "'", "“": '"', "”": '"'})


def _plain(text: str) -> str:
    return " ".join(text.translate(_SPELLINGS).casefold().split()).rstrip(".")


def matching(texts: Sequence[str], fragment: str | None) -> list[str]:
    """The texts that a fragment picks out: the whole of one beats its start, and whole words beat parts of words."""
    distinct = list(dict.fromkeys(texts))
    if not fragment:
        return distinct
    wanted = _plain(fragment)
    words = re.escape(wanted)
    for pattern in (f"^{words}$", rf"^{words}(?!\w)", rf"(?<!\w){words}(?!\w)", words):
        if found := [text for text in distinct if re.search(pattern, _plain(text))]:
            return found
    return []


def choose_ability(table: Table, id_: int, texts: Sequence[str], kind: str) -> str | None:
    """The text of the ability that is meant. None means one that wasn't understood, and is now flagged."""
    fragment = table.step.ability
    found = matching(texts, fragment)
    if found:
        options = {text: Option(text, text) for text in found}
        return table.ask.settle("ability", f"Which ability of {table.name(id_)}?", options, [])[0]
    unread = {held.ability.text: held for held in table.values(id_).abilities if _may_be(held.ability, bool(fragment))}
    for text in (candidates := matching(list(unread), fragment)):
        table.flag(table.origin(id_, unread[text]))
    if candidates:
        return None
    which = f"{kind} ability" + (f" that says “{fragment}”" if fragment else "")
    raise RefusedError("602.1" if kind == "activated" else "603.1", f"{table.name(id_)} has no {which} now.")


def _may_be(ability: Ability, named: bool) -> bool:
    """Whether this may be an activated or triggered ability that wasn't read as one."""
    if any(sentence.verdict == "unmodelled" for sentence in ability.sentences):
        return True
    return named and ability.keyword is not None and not ability.parts


def declare(run: Resolution, part: Activated | Triggered) -> tuple[tuple[int, ...], list[Section]]:
    """Chooses the ability's modes and targets."""
    paragraphs = [Section(run.origin.held, part.script)]
    modes = choose_modes(run.table, run.origin, paragraphs)
    chosen = sections(paragraphs, modes)
    run.set(targets=choose_all_targets(run.table, run.origin, chosen))
    return modes, chosen


def put_on_stack(
    run: Resolution, part: Activated | Triggered, modes: tuple[int, ...], chosen: list[Section], cost: str = ""
) -> Resolution:
    """The ability resolves at once, unless the step holds it. `cost` is the mana in its total cost."""
    table, step = run.table, run.table.step
    own = run.bindings.targets[len(run.bindings.targets) - sum(len(section.script.targets) for section in chosen) :]
    casting = Casting(
        run.bindings, modes, mana_spent=step.mana or "", ability=run.origin.held, source=run.source, part=part
    )
    if not step.hold:
        from_spell = run.source and table[run.source].zone == "stack"  # or it would pass for that spell
        targeter = remember_ability(table, run.controller, casting) if from_spell else run.source
        announce_targets(table, run.controller, targeter, own)
        announce_ability(table, run.controller, casting, own)
        if isinstance(part, Activated) and not is_mana_ability(run.origin.held.ability):
            settle(table)  # 117.5
        return resolve_ability(table, run.origin, part, chosen)
    table.make_room(1)
    run.set(held_since=table.state.clock)
    label = table.new_label(step.label, f"{run.name}’s ability")
    component = Component(label, run.controller, (Copiable(Characteristics()),), kind="ability")
    ability = replace(
        new_object(table, component, "stack"), casting=replace(casting, bindings=run.bindings, total_cost=cost)
    )
    arrive(table, [ability])
    announce_targets(table, run.controller, ability.id, own)
    announce_ability(table, run.controller, casting, own, ability.id)
    return run
