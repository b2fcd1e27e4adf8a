"""Activating abilities (602)."""

from rulings.game.abilities import choose_ability, declare, put_on_stack
from rulings.game.costs import check_payable, mana_in, needs_x, pay_phyrexian_life, pay_to_use
from rulings.game.mana import tapped_for_mana, taps_for_mana
from rulings.game.nodes import mentions
from rulings.game.permissions import check_split_second
from rulings.game.resolution import Resolution
from rulings.game.restrictions import forbids
from rulings.game.special_actions import special_actions
from rulings.game.steps import RefusedError
from rulings.game.table import Table, is_among
from rulings.game.total_cost import TotalCost
from rulings.game.triggers import announce
from rulings.game.uses import earlier_uses, record_use
from rulings.layers.nodes import is_mana_ability
from rulings.oracle.ast.abilities import UNCOUNTED_COST, Activated, ActivationCost
from rulings.oracle.ast.amounts import Compare, X
from rulings.oracle.ast.changes import AddAbilities
from rulings.oracle.ast.instructions import Instructions, NotPlayedOut, UnreadInstruction
from rulings.oracle.ast.instructions.spells import ChooseAffordable
from rulings.state.characteristics import Held
from rulings.state.effects import Origin
from rulings.state.game import Happening


def take_activate(table: Table) -> None:
    step = table.step
    id_ = table.find_object(step.value)
    if not table.exists(id_):
        raise RefusedError("602.2", f"{table.name(id_)} is phased out or no longer exists.")
    player = table.find_player(step.player, table.controller(id_))
    every = list(table.values(id_).parts(Activated))
    here = [(held, part) for held, part in every if table[id_].zone in part.zones or table[id_].base.kind == "emblem"]
    candidates = every if step.ability or not here else here
    special = special_actions(table, id_) if step.ability or table.ask.dry_run or not candidates else {}
    text = choose_ability(table, id_, [*(held.ability.text for held, _ in candidates), *special], "activated")
    if text is None:
        return
    if text in special:
        special[text]()
        return
    held, part = _which_part(table, id_, [(held, part) for held, part in candidates if held.ability.text == text])
    run = Resolution(table, Origin(id_, player, held))
    if (held, part) not in here:
        raise RefusedError("113.6", f"That ability of {run.name} works only in the {' or '.join(part.zones)}.")
    _check_allowed(run, part)
    if part.once:
        record_use(table, run.origin)
    if needs_x(part.cost):
        _choose_x(run, part)
    if part.only_if and not run.scope.holds(part.only_if):
        raise RefusedError("602.5", f"The condition for activating that ability of {run.name} isn’t met.")
    if mentions(part.script, ChooseAffordable):
        run.bind("mana spent", step.mana or "")
        table.ask.offer_entry("mana", "Which mana is spent on X?", "text")
    modes, chosen = declare(run, part)
    cost = (*part.cost, *_additional_costs(run))
    check_payable(run, cost)
    pay_to_use(run, cost, part.script)
    pay_phyrexian_life(run, mana_in(cost))
    _announce_keyword(run)
    if not is_mana_ability(run.origin.held.ability):
        table.ask.offer_entry("hold", "Leave it on the stack?", "switch")
    resolved = put_on_stack(run, part, modes, chosen, _shown_cost(run, cost) if step.hold else "")
    if taps_for_mana(run.origin.held.ability):
        tapped_for_mana(resolved)


def _which_part(table: Table, id_: int, parts: list[tuple[Held, Activated]]) -> tuple[Held, Activated]:
    """A keyword may stand for two abilities (702.151a): whether the step has targets tells them apart."""

    def suits(held: Held, part: Activated) -> bool:
        usable = part.only_if is None or table.scope(table.origin(id_, held)).holds(part.only_if)
        return usable and bool(part.script.targets) == bool(table.step.targets)

    return next((each for each in parts if len(parts) > 1 and suits(*each)), parts[0])


def _check_allowed(run: Resolution, part: Activated) -> None:
    table, id_ = run.table, run.source
    if run.controller != table.controller(id_) and not part.any_player:
        raise RefusedError("602.2", f"Only the controller of {run.name} can activate its abilities.")
    for_mana = is_mana_ability(run.origin.held.ability)
    if for_mana:
        if table.step.hold:
            raise RefusedError("605.3b", "A mana ability doesn’t use the stack, so it can’t be held there.")
    else:
        check_split_second(table, "activate")
    nonmana = ("activate nonmana", "activate loyalty" if part.loyalty else "activate ordinary")
    for action in ("activate",) if for_mana else ("activate", *nonmana):
        if origin := forbids(table, action, id_):
            raise RefusedError("602.5", f"{table.name(origin.source)} keeps that ability from being activated.")
    if part.once and earlier_uses(table, run.origin):
        raise RefusedError("602.5b", f"That ability of {run.name} can be activated only once.")


def _choose_x(run: Resolution, part: Activated) -> None:
    """Only an X in mana symbols that open the cost must be given. Any other is by default the least allowed."""
    table, matters = run.table, _x_matters(part)
    required = matters and "{X}" in run.origin.held.ability.text.partition(" ")[0]
    least = int(part.only_if is not None and mentions(part.only_if, Compare(X(), ">", 0)))
    run.set(x=table.ask.x(None if required else least))
    if table.step.x is None and (matters or table.step.hold):
        table.presume(run.source, f"The step doesn’t give X, so it is taken to be {least}.")


def _shown_cost(run: Resolution, cost: Instructions) -> str:
    """The mana in an ability's cost. Whatever might change that is flagged."""
    table = run.table
    others = [table.origin(thing.id, held) for thing in table.permanents() for held in table.values(thing.id).abilities]
    for origin in (run.origin, *(each for each in others if not mentions(each.held.ability.parts, Activated))):
        for sentence in origin.held.ability.sentences:
            if sentence.reason == UNCOUNTED_COST:
                table.flag(origin, sentence.text)
    return str(TotalCost([mana_in(cost).replace("{E}", "")], run.bindings.x))


def _x_matters(part: Activated) -> bool:
    """Mana is taken as paid, so an X that is only there needn't be given."""
    return mentions(part, (X, ChooseAffordable, AddAbilities, NotPlayedOut, UnreadInstruction))


def _additional_costs(run: Resolution) -> Instructions:
    table, for_mana = run.table, is_mana_ability(run.origin.held.ability)
    return tuple(
        step
        for origin, part in (table.in_force(ActivationCost) if table.is_permanent(run.source) else ())
        if (for_mana or not part.mana_only) and is_among(table.scope(origin), run.source, part.objects)
        for step in part.cost
    )


def _announce_keyword(run: Resolution) -> None:
    table, keyword = run.table, run.origin.held.ability.keyword or ""
    if keyword.endswith("cycling"):  # 702.29c
        announce(table, [Happening("cycled", run.controller, card) for card in run.present([run.source])])
    elif keyword in ("crew", "saddle") and table.exists(run.source):  # 702.122c
        crew = run.present(run.role("paid"))
        run.link("crewed", crew)
        announce(table, [Happening("crews", run.controller, member, run.source) for member in crew])
