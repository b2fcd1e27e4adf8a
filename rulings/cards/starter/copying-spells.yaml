# Cards that copy spells, and spells whose copies are instructive.

- name: Dualcaster Mage
  mana_cost: "{1}{R}{R}"
  type_line: Creature — Human Wizard
  oracle_text: |-
    Flash
    When this creature enters, copy target instant or sorcery spell. You may choose new targets for the copy.
  power: "2"
  toughness: "2"

- name: Twincast
  mana_cost: "{U}{U}"
  type_line: Instant
  oracle_text: |-
    Copy target instant or sorcery spell. You may choose new targets for the copy.

- name: Reverberate
  mana_cost: "{R}{R}"
  type_line: Instant
  oracle_text: |-
    Copy target instant or sorcery spell. You may choose new targets for the copy.

- name: Fork
  mana_cost: "{R}{R}"
  type_line: Instant
  oracle_text: |-
    Copy target instant or sorcery spell, except that the copy is red. You may choose new targets for the copy.

- name: Double Major
  mana_cost: "{G}{U}"
  type_line: Instant
  oracle_text: |-
    Copy target creature spell you control, except it isn't legendary if the spell is legendary.

- name: Galvanic Iteration
  mana_cost: "{U}{R}"
  type_line: Instant
  oracle_text: |-
    When you next cast an instant or sorcery spell this turn, copy that spell. You may choose new targets for the copy.
    Flashback {1}{U}{R}

- name: Ivy, Gleeful Spellthief
  mana_cost: "{G}{U}"
  type_line: Legendary Creature — Faerie Rogue
  oracle_text: |-
    Flying
    Whenever a player casts a spell that targets only a single creature other than Ivy, you may copy that spell. The copy targets Ivy.
  power: "2"
  toughness: "1"

- name: Ob Nixilis, the Adversary
  mana_cost: "{1}{B}{R}"
  type_line: Legendary Planeswalker — Nixilis
  oracle_text: |-
    Casualty X. The copy isn't legendary and has starting loyalty X.
    +1: Each opponent loses 2 life unless they discard a card. If you control a Demon or Devil, you gain 2 life.
    −2: Create a 1/1 red Devil creature token with "When this token dies, it deals 1 damage to any target."
    −7: Target player draws seven cards and loses 7 life.
  loyalty: "3"

- name: Young Pyromancer
  mana_cost: "{1}{R}"
  type_line: Creature — Human Shaman
  oracle_text: |-
    Whenever you cast an instant or sorcery spell, create a 1/1 red Elemental creature token.
  power: "2"
  toughness: "1"

- name: Opt
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: |-
    Scry 1.
    Draw a card.

- name: Crackle with Power
  mana_cost: "{X}{X}{X}{R}{R}"
  type_line: Sorcery
  oracle_text: |-
    Crackle with Power deals five times X damage to each of up to X targets.

- name: Fling
  mana_cost: "{1}{R}"
  type_line: Instant
  oracle_text: |-
    As an additional cost to cast this spell, sacrifice a creature.
    Fling deals damage equal to the sacrificed creature's power to any target.

- name: Pull from Tomorrow
  mana_cost: "{X}{U}{U}"
  type_line: Instant
  oracle_text: |-
    Draw X cards, then discard a card.

- name: Big Score
  mana_cost: "{3}{R}"
  type_line: Instant
  oracle_text: |-
    As an additional cost to cast this spell, discard a card.
    Draw two cards and create two Treasure tokens.

- name: Get Lost
  mana_cost: "{1}{W}"
  type_line: Instant
  oracle_text: |-
    Destroy target creature, enchantment, or planeswalker. Its controller creates two Map tokens.

- name: Destroy Evil
  mana_cost: "{1}{W}"
  type_line: Instant
  oracle_text: |-
    Choose one —
    • Destroy target creature with toughness 4 or greater.
    • Destroy target enchantment.

- name: Memory Deluge
  mana_cost: "{2}{U}{U}"
  type_line: Instant
  oracle_text: |-
    Look at the top X cards of your library, where X is the amount of mana spent to cast this spell. Put two of them into your hand and the rest on the bottom of your library in a random order.
    Flashback {5}{U}{U}

- name: Prismatic Ending
  mana_cost: "{X}{W}"
  type_line: Sorcery
  oracle_text: |-
    Converge — Exile target nonland permanent if its mana value is less than or equal to the number of colors of mana spent to cast this spell.
