# Color changes (layer 5).

- name: Painter's Servant
  mana_cost: "{2}"
  type_line: Artifact Creature — Scarecrow
  oracle_text: |-
    As this creature enters, choose a color.
    All cards that aren't on the battlefield, spells, and permanents are the chosen color in addition to their other colors.
  power: "1"
  toughness: "3"

- name: Darkest Hour
  mana_cost: "{B}"
  type_line: Enchantment
  oracle_text: |-
    All creatures are black.

- name: Shifting Sky
  mana_cost: "{2}{U}"
  type_line: Enchantment
  oracle_text: |-
    As this enchantment enters, choose a color.
    All nonland permanents are the chosen color.

- name: Thran Lens
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: |-
    All permanents are colorless.

- name: Ghostflame Sliver
  mana_cost: "{B}{R}"
  type_line: Creature — Sliver
  oracle_text: |-
    All Slivers are colorless.
  power: "2"
  toughness: "2"

- name: Sinister Strength
  mana_cost: "{1}{B}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    Enchanted creature gets +3/+1 and is black.

- name: Purelace
  mana_cost: "{W}"
  type_line: Instant
  oracle_text: |-
    Target spell or permanent becomes white.

- name: Aphotic Wisps
  mana_cost: "{B}"
  type_line: Instant
  oracle_text: |-
    Target creature becomes black and gains fear until end of turn.
    Draw a card.

- name: Cerulean Wisps
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: |-
    Target creature becomes blue until end of turn. Untap that creature.
    Draw a card.

- name: Viridescent Wisps
  mana_cost: "{G}"
  type_line: Instant
  oracle_text: |-
    Target creature becomes green and gets +1/+0 until end of turn.
    Draw a card.

- name: Crimson Wisps
  mana_cost: "{R}"
  type_line: Instant
  oracle_text: |-
    Target creature becomes red and gains haste until end of turn.
    Draw a card.
