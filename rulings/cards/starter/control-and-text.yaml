# Copy (layer 1), control (layer 2) and text changes (layer 3).

- name: Clone
  mana_cost: "{3}{U}"
  type_line: Creature — Shapeshifter
  oracle_text: |-
    You may have this creature enter as a copy of any creature on the battlefield.
  power: "0"
  toughness: "0"

- name: Mirrorweave
  mana_cost: "{2}{W/U}{W/U}"
  type_line: Instant
  oracle_text: |-
    Each other creature becomes a copy of target nonlegendary creature until end of turn.

- name: Control Magic
  mana_cost: "{2}{U}{U}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    You control enchanted creature.

- name: Confiscate
  mana_cost: "{4}{U}{U}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant permanent
    You control enchanted permanent.

- name: Steal Enchantment
  mana_cost: "{U}{U}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant enchantment
    You control enchanted enchantment.

- name: Corrupted Conscience
  mana_cost: "{3}{U}{U}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    You control enchanted creature.
    Enchanted creature has infect.

- name: Threaten
  mana_cost: "{2}{R}"
  type_line: Sorcery
  oracle_text: |-
    Untap target creature and gain control of it until end of turn. That creature gains haste until end of turn.

- name: Act of Treason
  mana_cost: "{2}{R}"
  type_line: Sorcery
  oracle_text: |-
    Gain control of target creature until end of turn. Untap that creature. It gains haste until end of turn.

- name: Sower of Temptation
  mana_cost: "{2}{U}{U}"
  type_line: Creature — Faerie Wizard
  oracle_text: |-
    Flying
    When this creature enters, gain control of target creature for as long as this creature remains on the battlefield.
  power: "2"
  toughness: "2"

- name: Mind Bend
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: |-
    Change the text of target permanent by replacing all instances of one color word with another or one basic land type with another.

- name: Sleight of Mind
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: |-
    Change the text of target spell or permanent by replacing all instances of one color word with another.

- name: Glamerdye
  mana_cost: "{1}{U}"
  type_line: Instant
  oracle_text: |-
    Change the text of target spell or permanent by replacing all instances of one color word with another.
    Retrace

- name: Artificial Evolution
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: |-
    Change the text of target spell or permanent by replacing all instances of one creature type with another. The new creature type can't be Wall.
