# Characteristic-defining abilities, and abilities that only look like them.

- name: Tarmogoyf
  mana_cost: "{1}{G}"
  type_line: Creature — Lhurgoyf
  oracle_text: |-
    Tarmogoyf's power is equal to the number of card types among cards in all graveyards and its toughness is equal to that number plus 1.
  power: "*"
  toughness: "1+*"

- name: Maro
  mana_cost: "{2}{G}{G}"
  type_line: Creature — Elemental
  oracle_text: |-
    Maro's power and toughness are each equal to the number of cards in your hand.
  power: "*"
  toughness: "*"

- name: Overbeing of Myth
  mana_cost: "{G/U}{G/U}{G/U}{G/U}{G/U}"
  type_line: Creature — Spirit Avatar
  oracle_text: |-
    Overbeing of Myth's power and toughness are each equal to the number of cards in your hand.
    At the beginning of your draw step, draw an additional card.
  power: "*"
  toughness: "*"

- name: Coiling Woodworm
  mana_cost: "{2}{G}"
  type_line: Creature — Insect Worm
  oracle_text: |-
    Coiling Woodworm's power is equal to the number of Forests on the battlefield.
  power: "*"
  toughness: "1"

- name: Master of Etherium
  mana_cost: "{2}{U}"
  type_line: Artifact Creature — Vedalken Wizard
  oracle_text: |-
    Master of Etherium's power and toughness are each equal to the number of artifacts you control.
    Other artifact creatures you control get +1/+1.
  power: "*"
  toughness: "*"

- name: Crusader of Odric
  mana_cost: "{2}{W}"
  type_line: Creature — Human Soldier
  oracle_text: |-
    Crusader of Odric's power and toughness are each equal to the number of creatures you control.
  power: "*"
  toughness: "*"

- name: Dakkon Blackblade
  mana_cost: "{2}{W}{U}{U}{B}"
  type_line: Legendary Creature — Human Warrior
  oracle_text: |-
    Dakkon Blackblade's power and toughness are each equal to the number of lands you control.
  power: "*"
  toughness: "*"

- name: Woodland Changeling
  mana_cost: "{1}{G}"
  type_line: Creature — Shapeshifter
  oracle_text: |-
    Changeling
  power: "2"
  toughness: "2"

- name: Avian Changeling
  mana_cost: "{2}{W}"
  type_line: Creature — Shapeshifter
  oracle_text: |-
    Changeling
    Flying
  power: "2"
  toughness: "2"

- name: Eldrazi Skyspawner
  mana_cost: "{2}{U}"
  type_line: Creature — Eldrazi Drone
  oracle_text: |-
    Devoid
    Flying
    When this creature enters, create a 1/1 colorless Eldrazi Scion creature token. It has "Sacrifice this token: Add {C}."
  power: "2"
  toughness: "1"

- name: Vestige of Emrakul
  mana_cost: "{3}{R}"
  type_line: Creature — Eldrazi Drone
  oracle_text: |-
    Devoid
    Trample
  power: "3"
  toughness: "4"

- name: Kird Ape
  mana_cost: "{R}"
  type_line: Creature — Ape
  oracle_text: |-
    This creature gets +1/+2 as long as you control a Forest.
  power: "1"
  toughness: "1"

- name: Knight of the Reliquary
  mana_cost: "{1}{G}{W}"
  type_line: Creature — Human Knight
  oracle_text: |-
    This creature gets +1/+1 for each land card in your graveyard.
    {T}, Sacrifice a Forest or Plains: Search your library for a land card, put it onto the battlefield, then shuffle.
  power: "2"
  toughness: "2"
