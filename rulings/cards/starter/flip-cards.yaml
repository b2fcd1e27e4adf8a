# Flip cards (rule 710): the upper half, then the lower.

- name: Akki Lavarunner // Tok-Tok, Volcano Born
  layout: flip
  card_faces:
    - name: Akki Lavarunner
      mana_cost: "{3}{R}"
      type_line: Creature — Goblin Warrior
      oracle_text: |-
        Haste
        Whenever this creature deals damage to an opponent, flip it.
      power: "1"
      toughness: "1"
    - name: Tok-Tok, Volcano Born
      type_line: Legendary Creature — Goblin Shaman
      oracle_text: |-
        Protection from red
        If a red source would deal damage to a player, it deals that much damage plus 1 to that player instead.
      power: "2"
      toughness: "2"

- name: Bushi Tenderfoot // Kenzo the Hardhearted
  layout: flip
  card_faces:
    - name: Bushi Tenderfoot
      mana_cost: "{W}"
      type_line: Creature — Human Soldier
      oracle_text: |-
        When a creature dealt damage by this creature this turn dies, flip this creature.
      power: "1"
      toughness: "1"
    - name: Kenzo the Hardhearted
      type_line: Legendary Creature — Human Samurai
      oracle_text: |-
        Double strike; bushido 2
      power: "3"
      toughness: "4"

- name: Erayo, Soratami Ascendant // Erayo's Essence
  layout: flip
  card_faces:
    - name: Erayo, Soratami Ascendant
      mana_cost: "{1}{U}"
      type_line: Legendary Creature — Moonfolk Monk
      oracle_text: |-
        Flying
        Whenever the fourth spell of a turn is cast, flip Erayo.
      power: "1"
      toughness: "1"
    - name: Erayo's Essence
      type_line: Legendary Enchantment
      oracle_text: |-
        Whenever an opponent casts their first spell each turn, counter that spell.

- name: Jushi Apprentice // Tomoya the Revealer
  layout: flip
  card_faces:
    - name: Jushi Apprentice
      mana_cost: "{1}{U}"
      type_line: Creature — Human Wizard
      oracle_text: |-
        {2}{U}, {T}: Draw a card. If you have nine or more cards in hand, flip this creature.
      power: "1"
      toughness: "2"
    - name: Tomoya the Revealer
      type_line: Legendary Creature — Human Wizard
      oracle_text: |-
        {3}{U}{U}, {T}: Target player draws X cards, where X is the number of cards in your hand.
      power: "2"
      toughness: "3"

- name: Nezumi Shortfang // Stabwhisker the Odious
  layout: flip
  card_faces:
    - name: Nezumi Shortfang
      mana_cost: "{1}{B}"
      type_line: Creature — Rat Rogue
      oracle_text: |-
        {1}{B}, {T}: Target opponent discards a card. Then if that player has no cards in hand, flip this creature.
      power: "1"
      toughness: "1"
    - name: Stabwhisker the Odious
      type_line: Legendary Creature — Rat Shaman
      oracle_text: |-
        At the beginning of each opponent's upkeep, that player loses 1 life for each card fewer than three in their hand.
      power: "3"
      toughness: "3"

- name: Nezumi Graverobber // Nighteyes the Desecrator
  layout: flip
  card_faces:
    - name: Nezumi Graverobber
      mana_cost: "{1}{B}"
      type_line: Creature — Rat Rogue
      oracle_text: |-
        {1}{B}: Exile target card from an opponent's graveyard. If no cards are in that graveyard, flip this creature.
      power: "2"
      toughness: "1"
    - name: Nighteyes the Desecrator
      type_line: Legendary Creature — Rat Wizard
      oracle_text: |-
        {4}{B}: Put target creature card from a graveyard onto the battlefield under your control.
      power: "4"
      toughness: "2"

- name: Student of Elements // Tobita, Master of Winds
  layout: flip
  card_faces:
    - name: Student of Elements
      mana_cost: "{1}{U}"
      type_line: Creature — Human Wizard
      oracle_text: |-
        When this creature has flying, flip it.
      power: "1"
      toughness: "1"
    - name: Tobita, Master of Winds
      type_line: Legendary Creature — Human Wizard
      oracle_text: |-
        Creatures you control have flying.
      power: "3"
      toughness: "3"

- name: Orochi Eggwatcher // Shidako, Broodmistress
  layout: flip
  card_faces:
    - name: Orochi Eggwatcher
      mana_cost: "{2}{G}"
      type_line: Creature — Snake Shaman
      oracle_text: |-
        {2}{G}, {T}: Create a 1/1 green Snake creature token. If you control ten or more creatures, flip this creature.
      power: "1"
      toughness: "1"
    - name: Shidako, Broodmistress
      type_line: Legendary Creature — Snake Shaman
      oracle_text: |-
        {G}, Sacrifice a creature: Target creature gets +3/+3 until end of turn.
      power: "3"
      toughness: "3"
