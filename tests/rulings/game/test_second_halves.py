"""Prepare spells (722) and the doors of Rooms (709.5), which are copiable."""

from tests.helpers import check

CARDS = """
cards:
- name: Scholar // Lesson
  layout: prepare
  card_faces:
  - {name: Scholar, mana_cost: "{U}", type_line: Creature — Wizard, power: "1", toughness: "1",
     oracle_text: "This creature enters prepared.\\n{1}: Target creature becomes prepared."}
  - {name: Lesson, mana_cost: "{W}", type_line: Sorcery, oracle_text: You gain 3 life.}
- name: Porch // Attic
  layout: split
  card_faces:
  - {name: Porch, mana_cost: "{W}", type_line: Enchantment — Room, oracle_text: Creatures you control get +1/+1.}
  - {name: Attic, mana_cost: "{2}{U}", type_line: Enchantment — Room,
     oracle_text: "When you unlock this door, you gain 2 life."}
steps:
"""


def unflagged(steps):
    assert not any(result.flags for result in check(CARDS + steps).results)


def test_a_prepared_copy_waits_in_exile_until_it_is_cast():
    unflagged("""
- {cast: Scholar, as: s, creates: [copy], expect: {objects: {copy: {zone: exile, name: Lesson, colors: W}}}}
- {cast: copy, player: B, expect: {refused: true}}
- {cast: copy, expect: {players: {A: {life: 23}}, objects: {copy: {zone: gone}, s: {zone: battlefield}}}}
- {cast: s, expect: {refused: true}}
- {activate: s, targets: [s], creates: [again]}
- {move: s, to: hand, expect: {objects: {again: {zone: gone}}}}
""")


def test_a_copy_of_the_permanent_has_the_prepare_spell_and_another_creature_has_none():
    unflagged("""
- {put: Scholar, as: s}
- {put: Grizzly Bears, as: bear}
- {cast: Clone, as: clone, copy: s, player: B}
- {cast: clone, expect: {players: {B: {life: 23}}}}
- {activate: s, targets: [bear]}
- {cast: bear, expect: {refused: true}}
""")


def test_the_prepared_copy_goes_by_its_name():
    unflagged("""
- {put: Scholar}
- {cast: Lesson, expect: {players: {A: {life: 23}}}}
""")


def test_a_copy_of_a_room_is_locked_and_can_be_unlocked():
    unflagged("""
- {put: Grizzly Bears, as: bear}
- {cast: Porch, as: room}
- effect: Create a token that's a copy of target enchantment.
  creates: [token]
  expect: {objects: {token: {name: null, is: [Room]}, bear: {pt: 3/3}}}
- {activate: token, ability: Unlock Porch, expect: {objects: {token: {name: Porch}, bear: {pt: 4/4}}}}
- {put: Forest, as: land}
- effect: Target land becomes a copy of target enchantment.
  targets: [land, room]
  expect: {objects: {land: {name: null}}}
- {activate: land, ability: Unlock Attic, expect: {triggers: {land: 1}, objects: {land: {name: Attic, mana_value: 3}}}}
""")


def test_a_granted_cost_is_that_of_the_half_that_is_cast():
    unflagged("""
- {put: Porch // Attic, as: room, zone: graveyard}
- effect: >-
    Target card in your graveyard gains escape until end of turn. The escape cost is equal to its mana cost.
- {cast: room, with: [escape], face: back, hold: true, expect: {objects: {room: {cost: "{2}{U}"}}}}
""")
