# Removal, counterspells and other supporting cards.

- name: Sol Ring
  mana_cost: "{1}"
  type_line: Artifact
  oracle_text: |-
    {T}: Add {C}{C}.

- name: Gilded Lotus
  mana_cost: "{5}"
  type_line: Artifact
  oracle_text: |-
    {T}: Add three mana of any one color.

- name: Pearl Medallion
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: |-
    White spells you cast cost {1} less to cast.

- name: Sphere of Resistance
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: |-
    Spells cost {1} more to cast.

- name: Omniscience
  mana_cost: "{7}{U}{U}{U}"
  type_line: Enchantment
  oracle_text: |-
    You may cast spells from your hand without paying their mana costs.

- name: Pacifism
  mana_cost: "{1}{W}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    Enchanted creature can't attack or block.

- name: Shock
  mana_cost: "{R}"
  type_line: Instant
  oracle_text: |-
    Shock deals 2 damage to any target.

- name: Lightning Bolt
  mana_cost: "{R}"
  type_line: Instant
  oracle_text: |-
    Lightning Bolt deals 3 damage to any target.

- name: Sudden Shock
  mana_cost: "{1}{R}"
  type_line: Instant
  oracle_text: |-
    Split second
    Sudden Shock deals 2 damage to any target.

- name: Murder
  mana_cost: "{1}{B}{B}"
  type_line: Instant
  oracle_text: |-
    Destroy target creature.

- name: Doom Blade
  mana_cost: "{1}{B}"
  type_line: Instant
  oracle_text: |-
    Destroy target nonblack creature.

- name: Terror
  mana_cost: "{1}{B}"
  type_line: Instant
  oracle_text: |-
    Destroy target nonartifact, nonblack creature. It can't be regenerated.

- name: Disenchant
  mana_cost: "{1}{W}"
  type_line: Instant
  oracle_text: |-
    Destroy target artifact or enchantment.

- name: Devouring Light
  mana_cost: "{1}{W}{W}"
  type_line: Instant
  oracle_text: |-
    Convoke
    Exile target attacking or blocking creature.

- name: Rabid Bite
  mana_cost: "{1}{G}"
  type_line: Sorcery
  oracle_text: |-
    Target creature you control deals damage equal to its power to target creature you don't control.

- name: Unsummon
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: |-
    Return target creature to its owner's hand.

- name: Cloudshift
  mana_cost: "{W}"
  type_line: Instant
  oracle_text: |-
    Exile target creature you control, then return that card to the battlefield under your control.

- name: Counterspell
  mana_cost: "{U}{U}"
  type_line: Instant
  oracle_text: |-
    Counter target spell.

- name: Essence Scatter
  mana_cost: "{1}{U}"
  type_line: Instant
  oracle_text: |-
    Counter target creature spell.

- name: Stifle
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: |-
    Counter target activated or triggered ability.

- name: Divination
  mana_cost: "{2}{U}"
  type_line: Sorcery
  oracle_text: |-
    Draw two cards.

- name: Harmonize
  mana_cost: "{2}{G}{G}"
  type_line: Sorcery
  oracle_text: |-
    Draw three cards.

- name: Zombify
  mana_cost: "{3}{B}"
  type_line: Sorcery
  oracle_text: |-
    Return target creature card from your graveyard to the battlefield.

- name: Moonmist
  mana_cost: "{1}{G}"
  type_line: Instant
  oracle_text: |-
    Transform all Humans. Prevent all combat damage that would be dealt this turn by creatures other than Werewolves and Wolves.

- name: Jace Beleren
  mana_cost: "{1}{U}{U}"
  type_line: Legendary Planeswalker — Jace
  oracle_text: |-
    +2: Each player draws a card.
    −1: Target player draws a card.
    −10: Target player mills twenty cards.
  loyalty: "3"

- name: Beast Whisperer
  mana_cost: "{2}{G}{G}"
  type_line: Creature — Elf Druid
  oracle_text: |-
    Whenever you cast a creature spell, draw a card.
  power: "2"
  toughness: "3"

- name: Courser of Kruphix
  mana_cost: "{1}{G}{G}"
  type_line: Enchantment Creature — Centaur
  oracle_text: |-
    Play with the top card of your library revealed.
    You may play lands from the top of your library.
    Landfall — Whenever a land you control enters, you gain 1 life.
  power: "2"
  toughness: "4"

- name: Garruk's Horde
  mana_cost: "{5}{G}{G}"
  type_line: Creature — Beast
  oracle_text: |-
    Trample
    Play with the top card of your library revealed.
    You may cast creature spells from the top of your library.
  power: "7"
  toughness: "7"

- name: Endless One
  mana_cost: "{X}"
  type_line: Creature — Eldrazi
  oracle_text: |-
    This creature enters with X +1/+1 counters on it.
  power: "0"
  toughness: "0"

- name: Voracious Hydra
  mana_cost: "{X}{G}{G}"
  type_line: Creature — Hydra
  oracle_text: |-
    Trample
    This creature enters with X +1/+1 counters on it.
    When this creature enters, choose one —
    • Double the number of +1/+1 counters on this creature.
    • This creature fights target creature you don't control.
  power: "0"
  toughness: "1"

- name: Phyrexian Dreadnought
  mana_cost: "{1}"
  type_line: Artifact Creature — Phyrexian Dreadnought
  oracle_text: |-
    Trample
    When this creature enters, sacrifice it unless you sacrifice any number of creatures with total power 12 or greater.
  power: "12"
  toughness: "12"

- name: Restoration Angel
  mana_cost: "{3}{W}"
  type_line: Creature — Angel
  oracle_text: |-
    Flash
    Flying
    When this creature enters, you may exile target non-Angel creature you control, then return that card to the battlefield under your control.
  power: "3"
  toughness: "4"

- name: Siege Rhino
  mana_cost: "{1}{W}{B}{G}"
  type_line: Creature — Rhino
  oracle_text: |-
    Trample
    When this creature enters, each opponent loses 3 life and you gain 3 life.
  power: "4"
  toughness: "5"

- name: Thalia, Guardian of Thraben
  mana_cost: "{1}{W}"
  type_line: Legendary Creature — Human Soldier
  oracle_text: |-
    First strike
    Noncreature spells cost {1} more to cast.
  power: "2"
  toughness: "1"

- name: Wood Elves
  mana_cost: "{2}{G}"
  type_line: Creature — Elf Scout
  oracle_text: |-
    When this creature enters, search your library for a Forest card, put that card onto the battlefield, then shuffle.
  power: "1"
  toughness: "1"

- name: Delver of Secrets // Insectile Aberration
  layout: transform
  card_faces:
    - name: Delver of Secrets
      mana_cost: "{U}"
      type_line: Creature — Human Wizard
      oracle_text: |-
        At the beginning of your upkeep, look at the top card of your library. You may reveal that card. If an instant or sorcery card is revealed this way, transform this creature.
      power: "1"
      toughness: "1"
    - name: Insectile Aberration
      type_line: Creature — Human Insect
      color_indicator: [U]
      oracle_text: |-
        Flying
      power: "3"
      toughness: "2"

- name: Tangled Florahedron // Tangled Vale
  layout: modal_dfc
  card_faces:
    - name: Tangled Florahedron
      mana_cost: "{1}{G}"
      type_line: Creature — Elemental
      oracle_text: |-
        {T}: Add {G}.
      power: "1"
      toughness: "1"
    - name: Tangled Vale
      type_line: Land
      oracle_text: |-
        This land enters tapped.
        {T}: Add {G}.
