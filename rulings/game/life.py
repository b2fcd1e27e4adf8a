"""Damage (120), life (119), and what players do with their hands and libraries."""

from collections.abc import Sequence

from rulings.game import unknown_cards
from rulings.game.counters import add_counters, remove_counters
from rulings.game.face_down import used
from rulings.game.resolution import Resolution, perform
from rulings.game.restrictions import forbids
from rulings.game.steps import RefusedError
from rulings.game.table import Table
from rulings.game.targeting import protects
from rulings.game.triggers import announce
from rulings.game.zones import move
from rulings.oracle.ast.abilities import Replacement
from rulings.oracle.ast.changes import SetController
from rulings.oracle.ast.instructions import DealDamage, Fight, Move, PlayerAction
from rulings.oracle.ast.selectors import Each, OwnedBy, Pick, ThatPlayer, TopCards
from rulings.state.effects import Effect
from rulings.state.game import Happening
from rulings.state.objects import Ref


def gain_life(table: Table, player: str, amount: int) -> None:
    if amount > 0 and not forbids(table, "gain life", player):
        table.change_player(player, life=table.state.player(player).life + amount)
        announce(table, [Happening("gains life", player, player, amount=amount)])


def lose_life(table: Table, player: str, amount: int, replaceable: bool = True) -> None:
    if amount <= 0:
        return
    life = table.state.player(player).life - amount
    for origin, part in table.in_force(Replacement) if life <= 0 and replaceable else ():
        if part.event == "life to zero" and origin.controller == player:
            run = Resolution(table, origin)
            if part.condition is None or run.scope.holds(part.condition):
                table.note(f"{run.name} replaces {table.name(player)}’s life total falling to {life}.", "614.1a")
                run.follow(part.instructions)
                return
    table.change_player(player, life=life)
    announce(table, [Happening("loses life", player, player, amount=amount)])


def lose_game(table: Table, player: str, why: str, rule: str) -> bool:
    if table.state.player(player).lost or forbids(table, "lose the game", player):
        return False
    table.change_player(player, lost=True)
    table.note(f"{table.name(player)} {why}loses the game.", rule)
    if sum(not other.lost for other in table.state.players) > 1:
        _leave_game(table, player)
    return True


def _leave_game(table: Table, player: str) -> None:
    """800.4a: the others play on without that player's objects."""
    if owned := [id_ for id_, thing in table.state.objects.items() if thing.owner == player and thing.zone != "gone"]:
        table.note(f"What {table.name(player)} owns leaves the game.", "800.4a")
        move(table, owned, "gone")
    table.update(effects=tuple(e for e in table.state.effects if not (e.controller == player and _gives_control(e))))
    move(table, [thing.id for thing in table.permanents() if table.controller(thing.id) == player], "exile")


def _gives_control(effect: Effect) -> bool:
    return any(isinstance(change, SetController) for changes in effect.changes.values() for change in changes)


def deal_damage(table: Table, source: int, amounts: Sequence[tuple[Ref, int]]) -> int:
    """A source of 0 is nothing in particular. Gives the total that was dealt."""
    if any(amount > 0 for _, amount in amounts):
        used(table, source)
    dealt = [(ref, amount) for ref, amount in amounts if amount > 0 and _gets_through(table, source, ref)]
    values = table.values(source) if source else None
    keywords = {word for word in ("deathtouch", "infect", "lifelink", "wither") if values and values.has(word)}
    happenings = [
        Happening("dealt damage", ref if isinstance(ref, str) else table.controller(ref), ref, source or None, amount)
        for ref, amount in dealt
    ]
    for ref, amount in dealt:
        if isinstance(ref, int):
            _damage_permanent(table, ref, amount, keywords)
        elif "infect" in keywords:
            table.change_player(ref, poison=table.state.player(ref).poison + amount)
        else:
            lose_life(table, ref, amount)
    announce(table, happenings)
    total = sum(amount for _, amount in dealt)
    if "lifelink" in keywords:
        gain_life(table, table.controller(source), total)
    return total


def _gets_through(table: Table, source: int, ref: Ref) -> bool:
    if isinstance(ref, str):
        return True
    used(table, ref)
    if not table.is_permanent(ref) or not {"Creature", "Planeswalker", "Battle"} & set(table.values(ref).types):
        return False  # 120.1a
    if origin := forbids(table, "be dealt damage", ref, source):
        table.note(f"{table.name(origin.source)} prevents the damage to {table.name(ref)}.", "615.1", ref)
        return False
    if text := protects(table, ref, source):
        table.note(f"{table.name(ref)} has {text.lower()}, so the damage is prevented.", "702.16e", ref)
        return False
    if remove_counters(table, ref, "shield", 1):
        table.note(f"{table.name(ref)} loses a shield counter instead of being dealt damage.", "122.1c", ref)
        return False
    return True


def _damage_permanent(table: Table, id_: int, amount: int, keywords: set[str]) -> None:
    """120.3."""
    types = table.values(id_).types
    for card_type, kind in (("Planeswalker", "loyalty"), ("Battle", "defense")):
        if card_type in types:
            remove_counters(table, id_, kind, amount)
    if "Creature" in types:
        if keywords & {"wither", "infect"}:
            add_counters(table, id_, "-1/-1", amount)
        else:
            table.change(id_, damage=table[id_].damage + amount)
        if "deathtouch" in keywords:
            table.deathtouched.add(id_)


@perform.register
def _deal_damage(instruction: DealDamage, run: Resolution) -> bool:
    table = run.table
    sources = [ref for ref in run.refs(instruction.source, "to deal the damage") if isinstance(ref, int)]
    refs = run.refs(instruction.objects, "to be dealt damage") if instruction.objects else []
    players = run.scope.players(instruction.players) if instruction.players else []
    recipients: list[Ref] = [*run.present(refs), *(ref for ref in refs if isinstance(ref, str)), *players]
    total = 0
    for source in sources or ([] if run.source else [0]):
        used(table, source)
        amounts = [(ref, _damage_to(run, instruction, ref)) for ref in dict.fromkeys(recipients)]
        total += deal_damage(table, source, amounts)
    run.set(that_much=total)
    return total > 0


def _damage_to(run: Resolution, instruction: DealDamage, ref: Ref) -> int:
    if isinstance(ref, int):
        return run.scope.about(ref).amount(instruction.amount)
    each = Resolution(run.table, run.origin)
    each.bind("player", run.role("player") or (ref,))
    return each.amount(instruction.amount)


@perform.register
def _fight(instruction: Fight, run: Resolution) -> bool:
    """701.14b: both must still be creatures on the battlefield."""
    table = run.table
    fighters = [*run.permanents(instruction.first, "to fight")[:1], *run.permanents(instruction.second, "to fight")[:1]]
    if len(fighters) < 2 or any("Creature" not in table.values(id_).types for id_ in fighters):
        return False
    for id_ in fighters:
        used(table, id_)
    powers = [table.view.size(id_)[0] or 0 for id_ in fighters]
    for source, other, power in zip(fighters, reversed(fighters), powers, strict=True):
        deal_damage(table, source, [(other, power)])
    return True


@perform.register
def _player_action(instruction: PlayerAction, run: Resolution) -> bool | None:
    did, results, total = False, list[Ref](), 0
    outer = run.role("player")
    for player in run.scope.players(instruction.players):
        run.bind("player", outer or (player,))
        amount = run.amount(instruction.amount)
        run.bind("player", (player,))
        done = _act(run, instruction.action, player, amount)
        did, total = did or done > 0, total + done
        results += run.role("result")
    run.bind("player", outer)
    if instruction.action in ("discard", "mill"):
        run.bind("result", results)
    if instruction.action == "set life":
        return None
    run.set(that_much=total)
    return did


def _act(run: Resolution, action: str, player: str, amount: int) -> int:
    table = run.table
    life = table.state.player(player).life
    if action == "draw":
        return _draw(table, player, amount)
    if action in ("discard", "mill"):
        hand = Pick(Each(OwnedBy(ThatPlayer()), ("hand",)), amount)
        top = TopCards("library", ThatPlayer(), amount)
        run.follow((Move(hand, "graveyard", "discard") if action == "discard" else Move(top, "graveyard", "mill"),))
        return len(run.role("result"))
    if action == "lose the game":
        return lose_game(table, player, "", "104.3e")
    if action == "lose life" and run.paying and amount > life:
        raise RefusedError("119.4", f"{table.name(player)} has {life} life, and can’t pay {amount}.")
    change = {"gain life": amount, "lose life": -amount, "set life": amount - life}[action]  # 119.5
    gain_life(table, player, change)
    lose_life(table, player, -change, replaceable=action != "set life")
    return amount


def _draw(table: Table, player: str, amount: int) -> int:
    known = unknown_cards.cards_in(table.state, player, "library")[:amount]
    move(table, known, "hand")
    unknown = min(amount - len(known), table.state.player(player).library)
    unknown_cards.adjust(table, player, "library", -unknown)
    unknown_cards.adjust(table, player, "hand", unknown)
    drawn = len(known) + unknown
    announce(table, [Happening("draws", player, player)] * drawn)
    if drawn < amount:
        lose_game(table, player, "can’t draw from an empty library, and ", "704.5b")
    return drawn
