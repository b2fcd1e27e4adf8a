# Cards that are, make or care about face-down permanents.

- name: Exalted Angel
  mana_cost: "{4}{W}{W}"
  type_line: Creature — Angel
  oracle_text: |-
    Flying
    Whenever this creature deals damage, you gain that much life.
    Morph {2}{W}{W}
  power: "4"
  toughness: "5"

- name: Akroma, Angel of Fury
  mana_cost: "{5}{R}{R}{R}"
  type_line: Legendary Creature — Angel
  oracle_text: |-
    This spell can't be countered.
    Flying, trample, protection from white and from blue
    {R}: Akroma gets +1/+0 until end of turn.
    Morph {3}{R}{R}{R}
  power: "6"
  toughness: "6"

- name: Brine Elemental
  mana_cost: "{4}{U}{U}"
  type_line: Creature — Elemental
  oracle_text: |-
    Morph {5}{U}{U}
    When this creature is turned face up, each opponent skips their next untap step.
  power: "5"
  toughness: "4"

- name: Fathom Seer
  mana_cost: "{1}{U}"
  type_line: Creature — Illusion
  oracle_text: |-
    Morph—Return two Islands you control to their owner's hand.
    When this creature is turned face up, draw two cards.
  power: "1"
  toughness: "3"

- name: Gathan Raiders
  mana_cost: "{3}{R}{R}"
  type_line: Creature — Human Warrior
  oracle_text: |-
    Hellbent — This creature gets +2/+2 as long as you have no cards in hand.
    Morph—Discard a card.
  power: "3"
  toughness: "3"

- name: Grinning Demon
  mana_cost: "{2}{B}{B}"
  type_line: Creature — Demon
  oracle_text: |-
    At the beginning of your upkeep, you lose 2 life.
    Morph {2}{B}{B}
  power: "6"
  toughness: "6"

- name: Lumithread Field
  mana_cost: "{1}{W}"
  type_line: Enchantment
  oracle_text: |-
    Creatures you control get +0/+1.
    Morph {1}{W}

- name: Rattleclaw Mystic
  mana_cost: "{1}{G}"
  type_line: Creature — Human Shaman
  oracle_text: |-
    {T}: Add {G}, {U}, or {R}.
    Morph {2}
    When this creature is turned face up, add {G}{U}{R}.
  power: "2"
  toughness: "1"

- name: Ruthless Ripper
  mana_cost: "{B}"
  type_line: Creature — Human Assassin
  oracle_text: |-
    Deathtouch
    Morph—Reveal a black card in your hand.
    When this creature is turned face up, target player loses 2 life.
  power: "1"
  toughness: "1"

- name: Vesuvan Shapeshifter
  mana_cost: "{3}{U}{U}"
  type_line: Creature — Shapeshifter
  oracle_text: |-
    As this creature enters or is turned face up, you may choose another creature on the battlefield. If you do, until this creature is turned face down, it becomes a copy of that creature, except it has "At the beginning of your upkeep, you may turn this creature face down."
    Morph {1}{U}
  power: "0"
  toughness: "0"

- name: Voidmage Apprentice
  mana_cost: "{1}{U}"
  type_line: Creature — Human Wizard
  oracle_text: |-
    Morph {2}{U}{U}
    When this creature is turned face up, counter target spell.
  power: "1"
  toughness: "1"

- name: Wall of Deceit
  mana_cost: "{1}{U}"
  type_line: Creature — Wall
  oracle_text: |-
    Defender
    {3}: Turn this creature face down.
    Morph {U}
  power: "0"
  toughness: "5"

- name: Watcher of the Roost
  mana_cost: "{2}{W}"
  type_line: Creature — Bird Soldier
  oracle_text: |-
    Flying
    Morph—Reveal a white card in your hand.
    When this creature is turned face up, you gain 2 life.
  power: "2"
  toughness: "1"

- name: Willbender
  mana_cost: "{1}{U}"
  type_line: Creature — Human Wizard
  oracle_text: |-
    Morph {1}{U}
    When this creature is turned face up, change the target of target spell or ability with a single target.
  power: "1"
  toughness: "2"

- name: Zoetic Cavern
  type_line: Land
  oracle_text: |-
    {T}: Add {C}.
    Morph {2}

- name: Ixidron
  mana_cost: "{3}{U}{U}"
  type_line: Creature — Illusion
  oracle_text: |-
    As this creature enters, turn all other nontoken creatures face down.
    Ixidron's power and toughness are each equal to the number of face-down creatures on the battlefield.
  power: "*"
  toughness: "*"

- name: Ixidor, Reality Sculptor
  mana_cost: "{3}{U}{U}"
  type_line: Legendary Creature — Human Wizard
  oracle_text: |-
    Face-down creatures get +1/+1.
    {2}{U}: Turn target face-down creature face up.
  power: "3"
  toughness: "4"

- name: Illusionary Mask
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: |-
    {X}: You may choose a creature card in your hand whose mana cost could be paid by some amount of, or all of, the mana you spent on {X}. If you do, you may cast that card face down as a 2/2 creature spell without paying its mana cost. If the creature that spell becomes as it resolves has not been turned face up and would assign or deal damage, be dealt damage, or become tapped, instead it's turned face up and assigns or deals damage, is dealt damage, or becomes tapped. Activate only as a sorcery.

- name: Dream Chisel
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: |-
    Face-down creature spells you cast cost {1} less to cast.

- name: Secret Plans
  mana_cost: "{G}{U}"
  type_line: Enchantment
  oracle_text: |-
    Face-down creatures you control get +0/+1.
    Whenever a permanent you control is turned face up, draw a card.

- name: Scroll of Fate
  mana_cost: "{3}"
  type_line: Artifact
  oracle_text: |-
    {T}: Manifest a card from your hand.

- name: Soul Summons
  mana_cost: "{1}{W}"
  type_line: Sorcery
  oracle_text: |-
    Manifest the top card of your library.
