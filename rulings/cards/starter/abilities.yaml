# Abilities gained and lost (layer 6).

- name: Humility
  mana_cost: "{2}{W}{W}"
  type_line: Enchantment
  oracle_text: |-
    All creatures lose all abilities and have base power and toughness 1/1.

- name: Dress Down
  mana_cost: "{1}{U}"
  type_line: Enchantment
  oracle_text: |-
    Flash
    When this enchantment enters, draw a card.
    Creatures lose all abilities.
    At the beginning of the end step, sacrifice this enchantment.

- name: Levitation
  mana_cost: "{2}{U}{U}"
  type_line: Enchantment
  oracle_text: |-
    Creatures you control have flying.

- name: Gravity Sphere
  mana_cost: "{2}{R}"
  type_line: World Enchantment
  oracle_text: |-
    All creatures lose flying.

- name: Mass Hysteria
  mana_cost: "{R}"
  type_line: Enchantment
  oracle_text: |-
    All creatures have haste.

- name: Flight
  mana_cost: "{U}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    Enchanted creature has flying.

- name: Grounded
  mana_cost: "{1}{G}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    Enchanted creature loses flying.

- name: Jump
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: |-
    Target creature gains flying until end of turn.

- name: Canopy Claws
  mana_cost: "{G}"
  type_line: Instant
  oracle_text: |-
    Target creature loses flying until end of turn.
    Flashback {G}

- name: Colossus Hammer
  mana_cost: "{1}"
  type_line: Artifact — Equipment
  oracle_text: |-
    Equipped creature gets +10/+10 and loses flying.
    Equip {8}

- name: Cobbled Wings
  mana_cost: "{2}"
  type_line: Artifact — Equipment
  oracle_text: |-
    Equipped creature has flying.
    Equip {1}

- name: Archetype of Imagination
  mana_cost: "{4}{U}{U}"
  type_line: Enchantment Creature — Human Wizard
  oracle_text: |-
    Creatures you control have flying.
    Creatures your opponents control lose flying and can't have or gain flying.
  power: "3"
  toughness: "2"

- name: Archetype of Courage
  mana_cost: "{1}{W}{W}"
  type_line: Enchantment Creature — Human Soldier
  oracle_text: |-
    Creatures you control have first strike.
    Creatures your opponents control lose first strike and can't have or gain first strike.
  power: "2"
  toughness: "2"

- name: Roughshod Mentor
  mana_cost: "{5}{G}"
  type_line: Creature — Giant Warrior
  oracle_text: |-
    Green creatures you control have trample.
  power: "5"
  toughness: "4"

- name: Heart Sliver
  mana_cost: "{1}{R}"
  type_line: Creature — Sliver
  oracle_text: |-
    All Sliver creatures have haste.
  power: "1"
  toughness: "1"

- name: Chromatic Lantern
  mana_cost: "{3}"
  type_line: Artifact
  oracle_text: |-
    Lands you control have "{T}: Add one mana of any color."
    {T}: Add one mana of any color.

- name: Wonder
  mana_cost: "{3}{U}"
  type_line: Creature — Incarnation
  oracle_text: |-
    Flying
    As long as this card is in your graveyard and you control an Island, creatures you control have flying.
  power: "2"
  toughness: "2"

- name: Rune of Flight
  mana_cost: "{1}{U}"
  type_line: Enchantment — Aura Rune
  oracle_text: |-
    Enchant permanent
    When this Aura enters, draw a card.
    As long as enchanted permanent is a creature, it has flying.
    As long as enchanted permanent is an Equipment, it has "Equipped creature has flying."
