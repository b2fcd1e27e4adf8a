# Effects that set power and toughness (layer 7b), most with parts in other layers.

- name: Lignify
  mana_cost: "{1}{G}"
  type_line: Kindred Enchantment — Treefolk Aura
  oracle_text: |-
    Enchant creature
    Enchanted creature is a Treefolk with base power and toughness 0/4 and loses all abilities.

- name: Darksteel Mutation
  mana_cost: "{1}{W}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    Enchanted creature is an Insect artifact creature with base power and toughness 0/1 and has indestructible, and it loses all other abilities, card types, and creature types.

- name: Frogify
  mana_cost: "{1}{U}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    Enchanted creature loses all abilities and is a blue Frog creature with base power and toughness 1/1.

- name: Witness Protection
  mana_cost: "{U}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    Enchanted creature loses all abilities and is a green and white Citizen creature with base power and toughness 1/1 named Legitimate Businessperson.

- name: Gigantiform
  mana_cost: "{3}{G}{G}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Kicker {4}
    Enchant creature
    Enchanted creature has base power and toughness 8/8 and has trample.
    When this Aura enters, if it was kicked, you may search your library for a card named Gigantiform, put it onto the battlefield, then shuffle.

- name: Snakeform
  mana_cost: "{2}{G/U}"
  type_line: Instant
  oracle_text: |-
    Until end of turn, target creature loses all abilities and becomes a green Snake with base power and toughness 1/1.
    Draw a card.

- name: Turn to Frog
  mana_cost: "{1}{U}"
  type_line: Instant
  oracle_text: |-
    Until end of turn, target creature loses all abilities and becomes a blue Frog with base power and toughness 1/1.

- name: Ovinize
  mana_cost: "{1}{U}"
  type_line: Instant
  oracle_text: |-
    Until end of turn, target creature loses all abilities and has base power and toughness 0/1.

- name: Diminish
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: |-
    Target creature has base power and toughness 1/1 until end of turn.

- name: Sudden Spoiling
  mana_cost: "{1}{B}{B}"
  type_line: Instant
  oracle_text: |-
    Split second
    Until end of turn, creatures target player controls lose all abilities and have base power and toughness 0/2.

- name: Wings of Velis Vel
  mana_cost: "{1}{U}"
  type_line: Kindred Instant — Shapeshifter
  oracle_text: |-
    Changeling
    Until end of turn, target creature has base power and toughness 4/4, gains all creature types, and gains flying.

- name: Godhead of Awe
  mana_cost: "{W/U}{W/U}{W/U}{W/U}{W/U}"
  type_line: Creature — Spirit Avatar
  oracle_text: |-
    Flying
    Other creatures have base power and toughness 1/1.
  power: "4"
  toughness: "4"

- name: Kudo, King Among Bears
  mana_cost: "{G}{W}"
  type_line: Legendary Creature — Bear
  oracle_text: |-
    Other creatures have base power and toughness 2/2 and are Bears in addition to their other types.
  power: "2"
  toughness: "2"

- name: Shorecrasher Mimic
  mana_cost: "{1}{G/U}"
  type_line: Creature — Shapeshifter
  oracle_text: |-
    Whenever you cast a spell that's both green and blue, this creature has base power and toughness 5/3 until end of turn and gains trample until end of turn.
  power: "2"
  toughness: "1"

- name: Battlegate Mimic
  mana_cost: "{1}{R/W}"
  type_line: Creature — Shapeshifter
  oracle_text: |-
    Whenever you cast a spell that's both red and white, this creature has base power and toughness 4/2 until end of turn and gains first strike until end of turn.
  power: "2"
  toughness: "1"

- name: Marsh Flitter
  mana_cost: "{3}{B}"
  type_line: Creature — Faerie Rogue
  oracle_text: |-
    Flying
    When this creature enters, create two 1/1 black Goblin Rogue creature tokens.
    Sacrifice a Goblin: This creature has base power and toughness 3/3 until end of turn.
  power: "1"
  toughness: "1"

- name: Figure of Destiny
  mana_cost: "{R/W}"
  type_line: Creature — Kithkin
  oracle_text: |-
    {R/W}: This creature becomes a Kithkin Spirit with base power and toughness 2/2.
    {R/W}{R/W}{R/W}: If this creature is a Spirit, it becomes a Kithkin Spirit Warrior with base power and toughness 4/4.
    {R/W}{R/W}{R/W}{R/W}{R/W}{R/W}: If this creature is a Warrior, it becomes a Kithkin Spirit Warrior Avatar with base power and toughness 8/8, flying, and first strike.
  power: "1"
  toughness: "1"
