# Cards that the copying lessons copy, or use on the original or the copy.

- name: Sheoldred, the Apocalypse
  mana_cost: "{2}{B}{B}"
  type_line: Legendary Creature — Phyrexian Praetor
  oracle_text: |-
    Deathtouch
    Whenever you draw a card, you gain 2 life.
    Whenever an opponent draws a card, they lose 2 life.
  power: "4"
  toughness: "5"

- name: Dream Eater
  mana_cost: "{4}{U}{U}"
  type_line: Creature — Nightmare Sphinx
  oracle_text: |-
    Flash
    Flying
    When this creature enters, surveil 4. When you do, you may return target nonland permanent an opponent controls to its owner's hand.
  power: "4"
  toughness: "3"

- name: Gilded Goose
  mana_cost: "{G}"
  type_line: Creature — Bird
  oracle_text: |-
    Flying
    When this creature enters, create a Food token.
    {1}{G}, {T}: Create a Food token.
    {T}, Sacrifice a Food: Add one mana of any color.
  power: "0"
  toughness: "2"

- name: Sentinel of the Nameless City
  mana_cost: "{2}{G}"
  type_line: Creature — Merfolk Warrior Scout
  oracle_text: |-
    Vigilance
    Whenever this creature enters or attacks, create a Map token.
  power: "3"
  toughness: "4"

- name: Jewel Thief
  mana_cost: "{2}{G}"
  type_line: Creature — Cat Rogue
  oracle_text: |-
    Vigilance, trample
    When this creature enters, create a Treasure token.
  power: "3"
  toughness: "3"

- name: Spirited Companion
  mana_cost: "{1}{W}"
  type_line: Enchantment Creature — Dog
  oracle_text: |-
    When this creature enters, draw a card.
  power: "1"
  toughness: "1"

- name: Elvish Visionary
  mana_cost: "{1}{G}"
  type_line: Creature — Elf Shaman
  oracle_text: |-
    When this creature enters, draw a card.
  power: "1"
  toughness: "1"

- name: Thragtusk
  mana_cost: "{4}{G}"
  type_line: Creature — Beast
  oracle_text: |-
    When this creature enters, you gain 5 life.
    When this creature leaves the battlefield, create a 3/3 green Beast creature token.
  power: "5"
  toughness: "3"

- name: Soul Warden
  mana_cost: "{W}"
  type_line: Creature — Human Cleric
  oracle_text: |-
    Whenever another creature enters, you gain 1 life.
  power: "1"
  toughness: "1"

- name: Banisher Priest
  mana_cost: "{1}{W}{W}"
  type_line: Creature — Human Cleric
  oracle_text: |-
    When this creature enters, exile target creature an opponent controls until this creature leaves the battlefield.
  power: "2"
  toughness: "2"

- name: The Ancient One
  mana_cost: "{U}{B}"
  type_line: Legendary Creature — Spirit God
  oracle_text: |-
    Descend 8 — The Ancient One can't attack or block unless there are eight or more permanent cards in your graveyard.
    {2}{U}{B}: Draw a card, then discard a card. When you discard a card this way, target player mills cards equal to its mana value.
  power: "8"
  toughness: "8"

- name: Gifted Aetherborn
  mana_cost: "{B}{B}"
  type_line: Creature — Aetherborn Vampire
  oracle_text: |-
    Deathtouch, lifelink
  power: "2"
  toughness: "3"

- name: Gladecover Scout
  mana_cost: "{G}"
  type_line: Creature — Elf Scout
  oracle_text: |-
    Hexproof
  power: "1"
  toughness: "1"

- name: Craw Wurm
  mana_cost: "{4}{G}{G}"
  type_line: Creature — Wurm
  power: "6"
  toughness: "4"

- name: Runeclaw Bear
  mana_cost: "{1}{G}"
  type_line: Creature — Bear
  power: "2"
  toughness: "2"

- name: Nightmare
  mana_cost: "{5}{B}"
  type_line: Creature — Nightmare Horse
  oracle_text: |-
    Flying
    Nightmare's power and toughness are each equal to the number of Swamps you control.
  power: "*"
  toughness: "*"

- name: Transguild Courier
  mana_cost: "{4}"
  type_line: Artifact Creature — Golem
  oracle_text: |-
    Transguild Courier is all colors.
  power: "3"
  toughness: "3"

- name: Grim Haruspex
  mana_cost: "{2}{B}"
  type_line: Creature — Human Wizard
  oracle_text: |-
    Morph {B}
    Whenever another nontoken creature you control dies, draw a card.
  power: "3"
  toughness: "2"

- name: Sagu Mauler
  mana_cost: "{4}{G}{U}"
  type_line: Creature — Beast
  oracle_text: |-
    Trample, hexproof
    Morph {3}{G}{U}
  power: "6"
  toughness: "6"

- name: Reckoner Bankbuster
  mana_cost: "{2}"
  type_line: Artifact — Vehicle
  oracle_text: |-
    This Vehicle enters with three charge counters on it.
    {2}, {T}, Remove a charge counter from this Vehicle: Draw a card. Then if there are no charge counters on this Vehicle, create a Treasure token and a 1/1 colorless Pilot creature token with "This token crews Vehicles as though its power were 2 greater."
    Crew 3
  power: "4"
  toughness: "4"

- name: The One Ring
  mana_cost: "{4}"
  type_line: Legendary Artifact
  oracle_text: |-
    Indestructible
    When The One Ring enters, if you cast it, you gain protection from everything until your next turn.
    At the beginning of your upkeep, you lose 1 life for each burden counter on The One Ring.
    {T}: Put a burden counter on The One Ring, then draw a card for each burden counter on The One Ring.

- name: Oko, Thief of Crowns
  mana_cost: "{1}{G}{U}"
  type_line: Legendary Planeswalker — Oko
  oracle_text: |-
    +2: Create a Food token.
    +1: Target artifact or creature loses all abilities and becomes a green Elk creature with base power and toughness 3/3.
    −5: Exchange control of target artifact or creature you control and target creature an opponent controls with power 3 or less.
  loyalty: "4"

- name: Gideon Jura
  mana_cost: "{3}{W}{W}"
  type_line: Legendary Planeswalker — Gideon
  oracle_text: |-
    +2: During target opponent's next turn, creatures that player controls attack Gideon Jura if able.
    −2: Destroy target tapped creature.
    0: Until end of turn, Gideon Jura becomes a 6/6 Human Soldier creature that's still a planeswalker. Prevent all damage that would be dealt to him this turn.
  loyalty: "6"

- name: Gideon Blackblade
  mana_cost: "{1}{W}{W}"
  type_line: Legendary Planeswalker — Gideon
  oracle_text: |-
    During your turn, Gideon Blackblade is a 4/4 Human Soldier creature with indestructible that's still a planeswalker.
    Prevent all damage that would be dealt to Gideon Blackblade during your turn.
    +1: Up to one other target creature you control gains your choice of vigilance, lifelink, or indestructible until end of turn.
    −6: Exile target nonland permanent.
  loyalty: "4"

- name: Cavern of Souls
  type_line: Land
  oracle_text: |-
    As this land enters, choose a creature type.
    {T}: Add {C}.
    {T}: Add one mana of any color. Spend this mana only to cast a creature spell of the chosen type, and that spell can't be countered.

- name: Lair of the Hydra
  type_line: Land
  oracle_text: |-
    If you control two or more other lands, this land enters tapped.
    {T}: Add {G}.
    {X}{G}: Until end of turn, this land becomes an X/X green Hydra creature. It's still a land. X can't be 0.

- name: Kenrith's Transformation
  mana_cost: "{1}{G}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    When this Aura enters, draw a card.
    Enchanted creature loses all abilities and is a green Elk creature with base power and toughness 3/3.

- name: Exploration
  mana_cost: "{G}"
  type_line: Enchantment
  oracle_text: |-
    You may play an additional land on each of your turns.

- name: Titanic Growth
  mana_cost: "{1}{G}"
  type_line: Instant
  oracle_text: |-
    Target creature gets +4/+4 until end of turn.

- name: Magical Hack
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: |-
    Change the text of target spell or permanent by replacing all instances of one basic land type with another.

- name: Deathlace
  mana_cost: "{B}"
  type_line: Instant
  oracle_text: |-
    Target spell or permanent becomes black.

- name: Ritual of Soot
  mana_cost: "{2}{B}{B}"
  type_line: Sorcery
  oracle_text: |-
    Destroy all creatures with mana value 3 or less.
