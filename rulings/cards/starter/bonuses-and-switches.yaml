# Bonuses and penalties (layer 7c) and switches (layer 7d).

- name: Glorious Anthem
  mana_cost: "{1}{W}{W}"
  type_line: Enchantment
  oracle_text: |-
    Creatures you control get +1/+1.

- name: Honor of the Pure
  mana_cost: "{1}{W}"
  type_line: Enchantment
  oracle_text: |-
    White creatures you control get +1/+1.

- name: Bad Moon
  mana_cost: "{1}{B}"
  type_line: Enchantment
  oracle_text: |-
    Black creatures get +1/+1.

- name: Favorable Winds
  mana_cost: "{1}{U}"
  type_line: Enchantment
  oracle_text: |-
    Creatures you control with flying get +1/+1.

- name: Tempered Steel
  mana_cost: "{1}{W}{W}"
  type_line: Enchantment
  oracle_text: |-
    Artifact creatures you control get +2/+2.

- name: Muraganda Petroglyphs
  mana_cost: "{3}{G}"
  type_line: Enchantment
  oracle_text: |-
    Creatures with no abilities get +2/+2.

- name: Night of Souls' Betrayal
  mana_cost: "{2}{B}{B}"
  type_line: Legendary Enchantment
  oracle_text: |-
    All creatures get -1/-1.

- name: Elesh Norn, Grand Cenobite
  mana_cost: "{5}{W}{W}"
  type_line: Legendary Creature — Phyrexian Praetor
  oracle_text: |-
    Vigilance
    Other creatures you control get +2/+2.
    Creatures your opponents control get -2/-2.
  power: "4"
  toughness: "7"

- name: Goblin King
  mana_cost: "{1}{R}{R}"
  type_line: Creature — Goblin
  oracle_text: |-
    Other Goblins get +1/+1 and have mountainwalk.
  power: "2"
  toughness: "2"

- name: Lord of Atlantis
  mana_cost: "{U}{U}"
  type_line: Creature — Merfolk
  oracle_text: |-
    Other Merfolk get +1/+1 and have islandwalk.
  power: "2"
  toughness: "2"

- name: Benalish Marshal
  mana_cost: "{W}{W}{W}"
  type_line: Creature — Human Knight
  oracle_text: |-
    Other creatures you control get +1/+1.
  power: "3"
  toughness: "3"

- name: Muscle Sliver
  mana_cost: "{1}{G}"
  type_line: Creature — Sliver
  oracle_text: |-
    All Sliver creatures get +1/+1.
  power: "1"
  toughness: "1"

- name: Holy Strength
  mana_cost: "{W}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    Enchanted creature gets +1/+2.

- name: Unholy Strength
  mana_cost: "{B}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    Enchanted creature gets +2/+1.

- name: Dead Weight
  mana_cost: "{B}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    Enchanted creature gets -2/-2.

- name: Moldervine Cloak
  mana_cost: "{2}{G}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    Enchanted creature gets +3/+3.
    Dredge 2

- name: Blanchwood Armor
  mana_cost: "{2}{G}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    Enchanted creature gets +1/+1 for each Forest you control.

- name: Torpor Dust
  mana_cost: "{2}{U/B}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Flash
    Enchant creature
    Enchanted creature gets -3/-0.

- name: Bonesplitter
  mana_cost: "{1}"
  type_line: Artifact — Equipment
  oracle_text: |-
    Equipped creature gets +2/+0.
    Equip {1}

- name: Vulshok Battlegear
  mana_cost: "{3}"
  type_line: Artifact — Equipment
  oracle_text: |-
    Equipped creature gets +3/+3.
    Equip {3}

- name: Giant Growth
  mana_cost: "{G}"
  type_line: Instant
  oracle_text: |-
    Target creature gets +3/+3 until end of turn.

- name: Afflict
  mana_cost: "{2}{B}"
  type_line: Instant
  oracle_text: |-
    Target creature gets -1/-1 until end of turn.
    Draw a card.

- name: Disfigure
  mana_cost: "{B}"
  type_line: Instant
  oracle_text: |-
    Target creature gets -2/-2 until end of turn.

- name: Overrun
  mana_cost: "{2}{G}{G}{G}"
  type_line: Sorcery
  oracle_text: |-
    Creatures you control get +3/+3 and gain trample until end of turn.

- name: Inspired Charge
  mana_cost: "{2}{W}{W}"
  type_line: Instant
  oracle_text: |-
    Creatures you control get +2/+1 until end of turn.

- name: Battlegrowth
  mana_cost: "{G}"
  type_line: Instant
  oracle_text: |-
    Put a +1/+1 counter on target creature.

- name: Bile Blight
  mana_cost: "{B}{B}"
  type_line: Instant
  oracle_text: |-
    Target creature and all other creatures with the same name as that creature get -3/-3 until end of turn.

- name: Inside Out
  mana_cost: "{1}{U/R}"
  type_line: Instant
  oracle_text: |-
    Switch target creature's power and toughness until end of turn.
    Draw a card.

- name: Twisted Image
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: |-
    Switch target creature's power and toughness until end of turn.
    Draw a card.

- name: About Face
  mana_cost: "{R}"
  type_line: Instant
  oracle_text: |-
    Switch target creature's power and toughness until end of turn.

- name: Crag Puca
  mana_cost: "{U/R}{U/R}{U/R}"
  type_line: Creature — Shapeshifter
  oracle_text: |-
    {U/R}: Switch this creature's power and toughness until end of turn.
  power: "2"
  toughness: "4"

- name: Mannichi, the Fevered Dream
  mana_cost: "{2}{R}"
  type_line: Legendary Creature — Spirit
  oracle_text: |-
    {1}{R}: Switch each creature's power and toughness until end of turn.
  power: "1"
  toughness: "2"
