"""Every event that a trigger can wait for is announced when a board plays it out."""

import json
from typing import get_args

import pytest

from rulings.oracle.ast.base import Event
from rulings.oracle.ast.instructions import Trigger
from rulings.oracle.reader import read_abilities
from rulings.oracle.trees import find
from tests.rulings.game.playing import play

PROPS = {
    "Newt": ("Creature — Salamander", "Evolve\nTraining"),
    "Boss": ("Creature — Devil", "Exploit\nMentor\nEnlist"),
    "Cart": ("Artifact — Vehicle", "Crew 1"),
    "Tool": ("Artifact — Equipment", "{1}: You gain 1 life.\n{T}: Add {C}.\nEquip {1}\nCycling {1}"),
    "Course": ("Enchantment — Class", "{1}: Level 2\nCreatures you control get +1/+0."),
    "Mutant": ("Creature — Beast", "Mutate {1}"),
}
POWERS = {"Newt": "1", "Boss": "4"}
WOLF, NEWT, BOSS, TOOL = "put: Watchwolf, as: wolf", "put: Newt, as: newt", "put: Boss, as: boss", "put: Tool, as: tool"
CREW = ("put: Cart, as: cart", "activate: cart, paying: [wolf]")
FIGHT = ("put: Memnite, as: wall, player: B", "attack: [wolf]", "block: [wall]")


def effect(text, more=""):
    return f"effect: {json.dumps(text)}, {more}"


def on_wolf(text, more=""):
    return effect(text, f"targets: [wolf], {more}")


THEIRS, EDICT = NEWT + ", player: B", effect("Each player sacrifices a creature.")
HELD = ("cast: Memnite, hold: true", effect("Counter target spell.", "targets: [Memnite]"))
BURIED, RECAST = "put: Memnite, as: old, zone: graveyard", "cast: Memnite, player: B"
RECALL = effect("Exile target card in a graveyard.", "targets: [Watcher]")
# The wording, how often the last step triggers it, and the steps. Each board starts with a Watchwolf.
CASES = [
    ("a creature enters", 1, NEWT),
    ("a creature leaves the battlefield", 1, "move: wolf, to: hand"),
    ("a creature is returned to your hand from the battlefield", 1, "move: wolf, to: hand"),
    ("a creature dies", 1, "move: wolf, to: graveyard"),
    ("a creature card is put into a graveyard from anywhere", 1, "move: wolf, to: graveyard"),
    ("a card leaves your graveyard", 1, "move: wolf, to: graveyard", "move: wolf, to: hand"),
    ("a card is put into exile from your graveyard", 1, "move: wolf, to: graveyard", "move: wolf, to: exile"),
    ("one or more cards are put into exile from your graveyard", 0, "move: wolf, to: exile"),
    ("you cast a spell", 1, "cast: Memnite"),
    ("an opponent casts a spell with the same name as a card in their graveyard", 1, BURIED + ", player: B", RECAST),
    ("an opponent casts a spell with the same name as a card in their graveyard", 0, BURIED, RECAST),
    ("you copy a spell", 1, "cast: Memnite, hold: true", effect("Copy target spell.", "targets: [Memnite]")),
    ("you expend 2", 1, "cast: Watchwolf"),
    ("a creature mutates", 1, "cast: Mutant, with: [mutate], targets: [wolf], choose: [over]"),
    ("a permanent is turned face up", 1, "turn_down: wolf", "turn_up: wolf, pay: nothing"),
    ("a permanent transforms", 1, "put: Delver of Secrets, as: delver", "transform: delver"),
    ("an Equipment becomes attached to a creature", 1, TOOL, "attach: tool, to: wolf"),
    ("an Equipment becomes unattached from a creature", 1, TOOL, "attach: tool, to: wolf", "attach: tool, to: null"),
    ("a creature attacks", 1, "attack: [wolf]"),
    ("all creatures you control attack", 0, NEWT, "attack: [wolf]"),
    ("all creatures you control attack", 1, NEWT, "attack: [wolf, newt]"),
    ("a creature blocks", 1, *FIGHT),
    ("a creature becomes blocked", 0, *FIGHT, NEWT + ", player: B", "block: [newt]"),
    ("a creature becomes blocked by a creature", 1, *FIGHT, NEWT + ", player: B", "block: [newt]"),
    ("your commander attacks", 1, NEWT + ", commander: true", "attack: [wolf, newt]"),
    ("you or a permanent you control becomes the target of a spell or ability", 0, *HELD),
    ("this enchantment becomes the target of a spell or ability", 0, "move: Watcher, to: graveyard", RECALL),
    ("you lose control of this enchantment", 1, effect("Gain control of all enchantments.", "player: B")),
    ("you gain control of this enchantment", 1, effect("Gain control of all enchantments.", "player: B")),
    ("you tap a land for {G}", 1, "put: Forest", "activate: Forest"),
    ("you tap a land for {R}", 0, "put: Forest", "activate: Forest"),
    ("a creature dies under your control", 1, NEWT + ", player: B", effect("Destroy all creatures.")),
    ("a creature becomes blocked", 1, *FIGHT),
    ("you tap an artifact for mana", 1, TOOL, "activate: tool, ability: Add"),
    ("a creature becomes tapped", 1, "tap: wolf"),
    ("you tap an untapped creature", 1, on_wolf("Tap target creature.")),
    ("you tap an untapped creature", 0, on_wolf("Tap target creature.", "player: B")),
    ("a creature becomes untapped", 1, "tap: wolf", "untap: wolf"),
    ("a creature becomes the target of a spell or ability", 1, on_wolf("Tap target creature.")),
    ("you sacrifice a creature", 1, effect("Sacrifice a creature.")),
    ("you discard a card", 1, "set: A, hand: 1", effect("Discard a card.")),
    ("you cycle a card", 1, TOOL + ", zone: hand", "activate: tool, ability: Cycling"),
    ("a +1/+1 counter is put on a creature", 2, 'counters: wolf, add: {"+1/+1": 2}'),
    ("you put one or more counters on a creature", 1, 'counters: wolf, add: {"+1/+1": 2}'),
    ("you put one or more counters on a creature", 1, NEWT + ", counters: {time: 1}"),
    ("you put one or more counters on a creature", 0, on_wolf("Put a time counter on target creature.", "player: B")),
    ("an opponent puts a counter on a creature", 1, on_wolf("Put a time counter on target creature.", "player: B")),
    ("a counter is removed from a creature", 1, "counters: wolf, add: {time: 2}", "counters: wolf, add: {time: -1}"),
    ("a creature is dealt damage", 1, "damage: wolf, amount: 1"),
    ("a creature deals damage to an opponent", 1, on_wolf("Target creature deals 1 damage to each player.")),
    ("you gain life", 1, effect("You gain 3 life.")),
    ("you lose life", 1, "damage: A, amount: 2"),
    ("you draw a card", 2, effect("Draw two cards.")),
    ("you exert a creature", 1, on_wolf("Exert target creature.")),
    ("a creature explores", 1, "put: Forest, zone: library", on_wolf("Target creature explores.")),
    ("a creature connives", 1, on_wolf("Target creature connives.")),
    ("you play a land", 1, "put: Forest, zone: hand", "play: Forest"),
    ("you play a land from exile", 0, "put: Forest, zone: hand", "play: Forest"),
    ("a creature crews a Vehicle", 1, *CREW),
    ("a creature crews a Vehicle during your main phase", 1, *CREW),
    ("a creature crews a Vehicle during your main phase", 0, "end_turn: 1", *CREW),
    ("a Vehicle becomes crewed", 1, CREW[0], "activate: cart"),
    ("a Vehicle becomes crewed", 0, CREW[0], CREW[1] + ", hold: true"),
    ("a Vehicle becomes crewed for the first time each turn", 0, *CREW, "activate: cart"),
    ("a creature phases out", 1, "phase_out: wolf"),
    ("a creature phases in", 1, "phase_out: wolf", "phase_in: wolf"),
    ("you activate an ability of an artifact", 1, TOOL, "activate: tool, ability: Add"),
    ("you activate an ability that isn't a mana ability", 0, TOOL, "activate: tool, ability: Add"),
    ("you activate an ability of an artifact that isn't a mana ability", 1, TOOL, "activate: tool, ability: life"),
    ("you activate an ability of an artifact", 1, TOOL, "activate: tool, ability: life, hold: true"),
    ("you activate an ability of a creature", 0, TOOL, "activate: tool, ability: life"),
    ("you commit a crime", 1, effect("Target player loses 1 life.", "targets: [B]")),
    ("you scry", 1, effect("Scry 2.")),
    ("you surveil", 1, effect("Surveil 2.")),
    ("you proliferate", 1, effect("Proliferate.")),
    ("you search your library", 1, effect("Search your library for a land card, put it into your hand, then shuffle.")),
    ("you manifest dread", 1, effect("Manifest dread.")),
    ("you clash", 1, effect("Clash with an opponent.")),
    ("you forage", 1, "token: Food token", effect("Forage.", "choose: [sacrifice]")),
    ("the Ring tempts you", 1, effect("The Ring tempts you.")),
    ("you become the monarch", 1, effect("You become the monarch.")),
    ("you become the monarch", 0, effect("You become the monarch."), effect("You become the monarch.")),
    ("you get one or more {E}", 1, effect("You get {E}{E}.")),
    ("a creature becomes suspected", 1, on_wolf("Suspect target creature.")),
    ("a Class becomes level 2", 1, "put: Course", "activate: Course"),
    ("day becomes night or night becomes day", 1, "time: day", "time: night"),
    ("a player loses the game", 1, "damage: B, amount: 20"),
    ("an opponent gains control of a permanent from you", 1, on_wolf("Gain control of target creature.", "player: B")),
    ("one or more players sacrifice one or more creatures", 1, THEIRS, EDICT),
    ("you roll a die", 1, effect("Roll a d20.", "choose: [7]")),
    ("you roll a 3 or higher", 0, effect("Roll a six-sided die.", "choose: [2]")),
    ("you roll a 3 or higher", 1, effect("Roll a six-sided die.", "choose: [3]")),
    ("you win a coin flip", 1, effect("Flip a coin.", "choose: [win]")),
    ("you win a coin flip", 0, effect("Flip a coin.", "choose: [lose]")),
    ("a creature evolves", 1, NEWT, BOSS, "trigger: newt"),
    ("a creature trains", 1, NEWT, "attack: [newt, wolf]", "trigger: newt"),
    ("a creature exploits a creature", 1, BOSS, "trigger: boss, choose: [wolf]"),
    ("a creature exploits a Devil", 1, BOSS, "trigger: boss, choose: [boss]"),
    ("a creature exploits a creature", 0, BOSS, "trigger: boss, choose: [decline]"),
    ("a creature mentors a Wolf", 1, BOSS, "attack: [boss, wolf]", "trigger: boss, ability: Mentor, targets: [wolf]"),
    ("a creature enlists a creature", 1, BOSS, "attack: [boss], choose: [wolf]"),
    ("a creature enlists a creature", 0, BOSS, "attack: [boss]"),
]  # fmt: skip


def watching(wording):
    return f"Whenever {wording}, you gain 1 life."


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case[0]}: {case[1]}")
def test_the_event_is_counted(case):
    wording, times, *steps = case
    cards = [
        {"name": name, "type_line": kind, "oracle_text": text, "power": POWERS.get(name, "2"), "toughness": "2"}
        for name, (kind, text) in {**PROPS, "Watcher": ("Enchantment", watching(wording))}.items()
    ]
    played = play(WOLF, "put: Watcher", *steps, top=f"cards: {json.dumps(cards)}")
    assert not list(played.errors())
    assert [result.refused for result in played.results if result.refused] == []
    assert played.results[-1].triggered.count("Watcher") == times
    assert "Watcher" not in [flag.card for flag in played.results[-1].flags]


def test_no_event_is_left_out():
    waited_for = {each.event for case in CASES for each in find(read_abilities(watching(case[0]))[0].parts, Trigger)}
    tested_elsewhere = {"state", "unlocks", "adds mana", "plotted", "foretells", "made to discard"}
    only_remembered = {"resolves", "triggers", "combat begins"}
    assert set(get_args(Event)) - waited_for == tested_elsewhere | only_remembered


def test_a_creature_that_attacks_again_is_taken_to_be_in_another_combat():
    last = play(WOLF, on_wolf("Target creature gains vigilance."), "attack: [wolf]", "attack: [wolf]").results[-1]
    assert [(flag.kind, "additional combat" in flag.text) for flag in last.flags] == [("assumed", True)]


def test_a_trigger_stops_at_its_limit_for_the_turn():
    text = watching("a creature enters") + " This ability triggers only once each turn."
    cards = json.dumps([{"name": "Watcher", "type_line": "Enchantment", "oracle_text": text}])
    played = play("put: Watcher", WOLF, "put: Memnite", "end_turn: 1", "put: Memnite", top=f"cards: {cards}")
    assert [len(result.triggered) for result in played.results] == [0, 1, 0, 0, 1]


@pytest.mark.parametrize(
    "text",
    [
        "Whenever a creature you control attacks alone, you gain 1 life.",
        "Whenever one or more creatures you control attack, you gain that much life.",
    ],
)
def test_a_further_attacker_that_changes_an_earlier_trigger_is_flagged(text):
    cards = json.dumps([{"name": "Watcher", "type_line": "Enchantment", "oracle_text": text}])
    played = play("put: Watcher", WOLF, "put: Memnite", "attack: [wolf]", "attack: [Memnite]", top=f"cards: {cards}")
    last = played.results[-1]
    assert (last.triggered, [(flag.card, flag.kind) for flag in last.flags]) == ((), [("Watcher", "assumed")])
