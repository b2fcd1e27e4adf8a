title: 614.5 Each effect replaces a draw once
cards:
  - {name: Lens, type_line: Artifact, oracle_text: "If you would draw a card, draw two cards instead."}
steps:
  - {put: Lens}
  - {effect: Each player draws a card., expect: {players: {A: {hand: 2}, B: {hand: 1}}}}
  - {put: Lens}
  - {effect: Draw two cards., expect: {players: {A: {hand: 10}}}}
---
title: 121.2 Cards are drawn one at a time, and a draw from an empty library can be replaced
cards:
  - name: Stopper
    type_line: Artifact
    oracle_text: If you would draw a card while your library has no cards in it, skip that draw instead.
steps:
  - {put: Stopper}
  - {effect: Mill 59 cards.}
  - {effect: Draw three cards., expect: {players: {A: {hand: 1, lost: false}}}}
---
title: 614.1a A card answers only a discard that an opponent causes
cards:
  - name: Elk
    type_line: Creature — Elk
    oracle_text: >-
      If a spell or ability an opponent controls causes you to discard this card, put it onto the battlefield instead
      of putting it into your graveyard.
    power: "2"
    toughness: "2"
  - name: Grudge
    type_line: Enchantment
    oracle_text: When a spell or ability an opponent controls causes you to discard this card, you gain 3 life.
  - {name: Bin, type_line: Artifact, oracle_text: "Whenever you discard a card, you gain 1 life."}
steps:
  - {put: Bin, as: bin}
  - {put: Elk, as: elk, zone: hand}
  - {put: Grudge, as: grudge, zone: hand}
  - {effect: Discard two cards., expect: {triggers: {grudge: 0, bin: 2}, objects: {elk: {zone: graveyard}}}}
  - {move: elk, to: hand}
  - {move: grudge, to: hand}
  - effect: Each opponent discards two cards.
    player: B
    expect: {triggers: {grudge: 1, bin: 2}, objects: {elk: {zone: battlefield, controller: A}}}
  - {trigger: grudge, expect: {players: {A: {life: 23}}}}
---
title: 122.6a An effect may ask who puts the counters on
cards:
  - name: Trellis
    type_line: Artifact
    oracle_text: >-
      If you would put one or more counters on a permanent or player, put three times that many of those counters on
      that permanent or player instead.
steps:
  - {put: Trellis}
  - {put: Watchwolf, as: mine, counters: {"+1/+1": 1}, expect: {objects: {mine: {pt: 6/6}}}}
  - {put: Watchwolf, as: theirs, player: B, counters: {"+1/+1": 1}, expect: {objects: {theirs: {pt: 4/4}}}}
  - {effect: Put a +1/+1 counter on each creature., expect: {objects: {mine: {pt: 9/9}, theirs: {pt: 7/7}}}}
  - {effect: Put a +1/+1 counter on each creature., player: B, expect: {objects: {mine: {pt: 10/10}}}}
