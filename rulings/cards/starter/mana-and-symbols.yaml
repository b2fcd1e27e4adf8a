# Mana that could be produced, tapping for mana, X on entering, and the tap and untap symbols.

- name: Meteor Crater
  type_line: Land
  oracle_text: |-
    {T}: Choose a color of a permanent you control. Add one mana of that color.

- name: Thriving Isle
  type_line: Land
  oracle_text: |-
    This land enters tapped. As it enters, choose a color other than blue.
    {T}: Add {U} or one mana of the chosen color.

- name: Reflecting Pool
  type_line: Land
  oracle_text: |-
    {T}: Add one mana of any type that a land you control could produce.

- name: Exotic Orchard
  type_line: Land
  oracle_text: |-
    {T}: Add one mana of any color that a land an opponent controls could produce.

- name: Evolving Wilds
  type_line: Land
  oracle_text: |-
    {T}, Sacrifice this land: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.

- name: Tendo Ice Bridge
  type_line: Land
  oracle_text: |-
    This land enters with a charge counter on it.
    {T}: Add {C}.
    {T}, Remove a charge counter from this land: Add one mana of any color.

- name: Gaea's Cradle
  type_line: Legendary Land
  oracle_text: |-
    {T}: Add {G} for each creature you control.

- name: Gemstone Caverns
  type_line: Legendary Land
  oracle_text: |-
    If this card is in your opening hand and you're not the starting player, you may begin the game with Gemstone Caverns on the battlefield with a luck counter on it. If you do, exile a card from your hand.
    {T}: Add {C}. If Gemstone Caverns has a luck counter on it, instead add one mana of any color.

- name: Maze of Ith
  type_line: Land
  oracle_text: |-
    {T}: Untap target attacking creature. Prevent all combat damage that would be dealt to and dealt by that creature this turn.

- name: Fellwar Stone
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: |-
    {T}: Add one mana of any color that a land an opponent controls could produce.

- name: Damping Sphere
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: |-
    If a land is tapped for two or more mana, it produces {C} instead of any other type and amount.
    Each spell a player casts costs {1} more to cast for each other spell that player has cast this turn.

- name: Storm Cauldron
  mana_cost: "{5}"
  type_line: Artifact
  oracle_text: |-
    Each player may play an additional land during each of their turns.
    Whenever a land is tapped for mana, return it to its owner's hand.

- name: Forsaken Monument
  mana_cost: "{5}"
  type_line: Legendary Artifact
  oracle_text: |-
    Colorless creatures you control get +2/+2.
    Whenever you tap a permanent for {C}, add an additional {C}.
    Whenever you cast a colorless spell, you gain 2 life.

- name: Contamination
  mana_cost: "{2}{B}"
  type_line: Enchantment
  oracle_text: |-
    At the beginning of your upkeep, sacrifice this enchantment unless you sacrifice a creature.
    If a land is tapped for mana, it produces {B} instead of any other type and amount.

- name: Ritual of Subdual
  mana_cost: "{4}{G}{G}"
  type_line: Enchantment
  oracle_text: |-
    Cumulative upkeep {2}
    If a land is tapped for mana, it produces colorless mana instead of any other type.

- name: Manabarbs
  mana_cost: "{3}{R}"
  type_line: Enchantment
  oracle_text: |-
    Whenever a player taps a land for mana, this enchantment deals 1 damage to that player.

- name: Wild Growth
  mana_cost: "{G}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant land
    Whenever enchanted land is tapped for mana, its controller adds an additional {G}.

- name: Llanowar Elves
  mana_cost: "{G}"
  type_line: Creature — Elf Druid
  oracle_text: |-
    {T}: Add {G}.
  power: "1"
  toughness: "1"

- name: Heritage Druid
  mana_cost: "{G}"
  type_line: Creature — Elf Druid
  oracle_text: |-
    Tap three untapped Elves you control: Add {G}{G}{G}.
  power: "1"
  toughness: "1"

- name: Zhur-Taa Druid
  mana_cost: "{R}{G}"
  type_line: Creature — Human Druid
  oracle_text: |-
    {T}: Add {G}.
    Whenever you tap this creature for mana, it deals 1 damage to each opponent.
  power: "1"
  toughness: "1"

- name: Tinder Wall
  mana_cost: "{G}"
  type_line: Creature — Plant Wall
  oracle_text: |-
    Defender
    Sacrifice this creature: Add {R}{R}.
    {R}, Sacrifice this creature: It deals 2 damage to target creature it's blocking.
  power: "0"
  toughness: "3"

- name: Ashaya, Soul of the Wild
  mana_cost: "{3}{G}{G}"
  type_line: Legendary Creature — Elemental
  oracle_text: |-
    Ashaya's power and toughness are each equal to the number of lands you control.
    Nontoken creatures you control are Forest lands in addition to their other types.
  power: "*"
  toughness: "*"

- name: Ingenious Prodigy
  mana_cost: "{X}{U}"
  type_line: Creature — Human Wizard
  oracle_text: |-
    Skulk
    This creature enters with X +1/+1 counters on it.
    At the beginning of your upkeep, if this creature has one or more +1/+1 counters on it, you may remove a +1/+1 counter from it. If you do, draw a card.
  power: "0"
  toughness: "1"

- name: Gadwick, the Wizened
  mana_cost: "{X}{U}{U}{U}"
  type_line: Legendary Creature — Human Wizard
  oracle_text: |-
    When Gadwick enters, draw X cards.
    Whenever you cast a blue spell, tap target nonland permanent an opponent controls.
  power: "3"
  toughness: "3"

- name: The Meathook Massacre
  mana_cost: "{X}{B}{B}"
  type_line: Legendary Enchantment
  oracle_text: |-
    When The Meathook Massacre enters, each creature gets -X/-X until end of turn.
    Whenever a creature you control dies, each opponent loses 1 life.
    Whenever a creature an opponent controls dies, you gain 1 life.

- name: Smother
  mana_cost: "{1}{B}"
  type_line: Instant
  oracle_text: |-
    Destroy target creature with mana value 3 or less. It can't be regenerated.

- name: Prodigal Sorcerer
  mana_cost: "{2}{U}"
  type_line: Creature — Human Wizard Sorcerer
  oracle_text: |-
    {T}: This creature deals 1 damage to any target.
  power: "1"
  toughness: "1"

- name: Safehold Sentry
  mana_cost: "{1}{W}"
  type_line: Creature — Elf Warrior
  oracle_text: |-
    {2}{W}, {Q}: This creature gets +0/+2 until end of turn.
  power: "2"
  toughness: "2"

- name: Fervor
  mana_cost: "{2}{R}"
  type_line: Enchantment
  oracle_text: |-
    Creatures you control have haste.

- name: Mind Control
  mana_cost: "{3}{U}{U}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    You control enchanted creature.

- name: Ensoul Artifact
  mana_cost: "{1}{U}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant artifact
    Enchanted artifact is a creature with base power and toughness 5/5 in addition to its other types.
