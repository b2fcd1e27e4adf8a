# Creatures with no text, or with keywords only.

- name: Grizzly Bears
  mana_cost: "{1}{G}"
  type_line: Creature — Bear
  power: "2"
  toughness: "2"

- name: Hill Giant
  mana_cost: "{3}{R}"
  type_line: Creature — Giant
  power: "3"
  toughness: "3"

- name: Savannah Lions
  mana_cost: "{W}"
  type_line: Creature — Cat
  power: "2"
  toughness: "1"

- name: Scathe Zombies
  mana_cost: "{2}{B}"
  type_line: Creature — Zombie
  power: "2"
  toughness: "2"

- name: Goblin Piker
  mana_cost: "{1}{R}"
  type_line: Creature — Goblin Warrior
  power: "2"
  toughness: "1"

- name: Trained Armodon
  mana_cost: "{1}{G}{G}"
  type_line: Creature — Elephant
  power: "3"
  toughness: "3"

- name: Kalonian Tusker
  mana_cost: "{G}{G}"
  type_line: Creature — Beast
  power: "3"
  toughness: "3"

- name: Coral Merfolk
  mana_cost: "{1}{U}"
  type_line: Creature — Merfolk
  power: "2"
  toughness: "1"

- name: Horned Turtle
  mana_cost: "{2}{U}"
  type_line: Creature — Turtle
  power: "1"
  toughness: "4"

- name: Elite Vanguard
  mana_cost: "{W}"
  type_line: Creature — Human Soldier
  power: "2"
  toughness: "1"

- name: Elvish Warrior
  mana_cost: "{G}{G}"
  type_line: Creature — Elf Warrior
  power: "2"
  toughness: "3"

- name: Pillarfield Ox
  mana_cost: "{3}{W}"
  type_line: Creature — Ox
  power: "2"
  toughness: "4"

- name: Spined Wurm
  mana_cost: "{4}{G}"
  type_line: Creature — Wurm
  power: "5"
  toughness: "4"

- name: Watchwolf
  mana_cost: "{G}{W}"
  type_line: Creature — Wolf
  power: "3"
  toughness: "3"

- name: Isamaru, Hound of Konda
  mana_cost: "{W}"
  type_line: Legendary Creature — Dog
  power: "2"
  toughness: "2"

- name: Memnite
  mana_cost: "{0}"
  type_line: Artifact Creature — Construct
  power: "1"
  toughness: "1"

- name: Ornithopter
  mana_cost: "{0}"
  type_line: Artifact Creature — Thopter
  oracle_text: |-
    Flying
  power: "0"
  toughness: "2"

- name: Yotian Soldier
  mana_cost: "{3}"
  type_line: Artifact Creature — Soldier
  oracle_text: |-
    Vigilance
  power: "1"
  toughness: "4"

- name: Serra Angel
  mana_cost: "{3}{W}{W}"
  type_line: Creature — Angel
  oracle_text: |-
    Flying
    Vigilance
  power: "4"
  toughness: "4"

- name: Air Elemental
  mana_cost: "{3}{U}{U}"
  type_line: Creature — Elemental
  oracle_text: |-
    Flying
  power: "4"
  toughness: "4"

- name: Wind Drake
  mana_cost: "{2}{U}"
  type_line: Creature — Drake
  oracle_text: |-
    Flying
  power: "2"
  toughness: "2"

- name: Giant Spider
  mana_cost: "{3}{G}"
  type_line: Creature — Spider
  oracle_text: |-
    Reach
  power: "2"
  toughness: "4"

- name: Raging Goblin
  mana_cost: "{R}"
  type_line: Creature — Goblin Berserker
  oracle_text: |-
    Haste
  power: "1"
  toughness: "1"

- name: Colossal Dreadmaw
  mana_cost: "{4}{G}{G}"
  type_line: Creature — Dinosaur
  oracle_text: |-
    Trample
  power: "6"
  toughness: "6"

- name: Vampire Nighthawk
  mana_cost: "{1}{B}{B}"
  type_line: Creature — Vampire Shaman
  oracle_text: |-
    Flying
    Deathtouch
    Lifelink
  power: "2"
  toughness: "3"

- name: Typhoid Rats
  mana_cost: "{B}"
  type_line: Creature — Rat
  oracle_text: |-
    Deathtouch
  power: "1"
  toughness: "1"

- name: Bog Wraith
  mana_cost: "{3}{B}"
  type_line: Creature — Wraith
  oracle_text: |-
    Swampwalk
  power: "3"
  toughness: "3"

- name: White Knight
  mana_cost: "{W}{W}"
  type_line: Creature — Human Knight
  oracle_text: |-
    First strike
    Protection from black
  power: "2"
  toughness: "2"

- name: Black Knight
  mana_cost: "{B}{B}"
  type_line: Creature — Human Knight
  oracle_text: |-
    First strike
    Protection from white
  power: "2"
  toughness: "2"

- name: Wall of Stone
  mana_cost: "{1}{R}{R}"
  type_line: Creature — Wall
  oracle_text: |-
    Defender
  power: "0"
  toughness: "8"

- name: Gaea's Skyfolk
  mana_cost: "{G}{U}"
  type_line: Creature — Elf Merfolk
  oracle_text: |-
    Flying
  power: "2"
  toughness: "2"

- name: Cerodon Yearling
  mana_cost: "{R}{W}"
  type_line: Creature — Beast
  oracle_text: |-
    Vigilance, haste
  power: "2"
  toughness: "2"
