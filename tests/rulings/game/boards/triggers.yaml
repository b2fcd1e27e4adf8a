title: 603.10a Creatures that die together see each other die
steps:
  - {put: Grim Haruspex, as: seer}
  - {put: Memnite}
  - {put: Watchwolf}
  - {effect: Destroy all creatures., expect: {triggers: {seer: 2}}}
  - {trigger: seer, expect: {players: {A: {hand: 1}}}}
---
title: 603.6b An entering creature is seen as the layers leave it
steps:
  - {put: Soul Warden, as: warden}
  - {put: Forest, as: first, expect: {triggers: {warden: 0}}}
  - {put: Living Plane}
  - {put: Forest, as: second, expect: {triggers: {warden: 1}}}
---
title: 400.7e A dies trigger finds the card, but not once it has moved on
cards:
  - name: Homing Bird
    type_line: Creature — Bird
    oracle_text: When this creature dies, return it to its owner's hand.
    power: "1"
    toughness: "1"
steps:
  - {put: Homing Bird, as: first}
  - {put: Homing Bird, as: second}
  - {effect: Destroy all creatures.}
  - {trigger: first, expect: {objects: {first: {zone: hand}}}}
  - {move: second, to: exile}
  - {trigger: second, expect: {objects: {second: {zone: exile}}}}
---
title: 603.7 A delayed trigger remembers its token, and resolves once
steps:
  - {put: "Kiki-Jiki, Mirror Breaker", as: kiki}
  - {put: Watchwolf, as: wolf}
  - {activate: kiki, targets: [wolf], creates: [twin]}
  - {trigger: kiki, expect: {objects: {twin: {zone: gone}, wolf: {zone: battlefield}}}}
  - {trigger: kiki, expect: {refused: true}}
---
title: 603.7b "When you next" triggers once, and only this turn
steps:
  - {cast: Galvanic Iteration, as: first}
  - {cast: Divination, as: one, expect: {triggers: {first: 1}}}
  - {cast: Divination, as: two, expect: {triggers: {first: 0}}}
  - {cast: Galvanic Iteration, as: second}
  - {end_turn: 1}
  - {cast: Divination, as: three, expect: {triggers: {second: 0}}}
---
title: 714.4 A Saga waits for its last chapter
cards:
  - name: Short Story
    type_line: Enchantment — Saga
    oracle_text: |-
      I — You gain 1 life.
      II — You gain 5 life.
steps:
  - {put: Short Story, as: saga, expect: {triggers: {saga: 1}}}
  - {counters: saga, add: {lore: 1}, expect: {triggers: {saga: 1}, objects: {saga: {zone: battlefield}}}}
  - {trigger: saga, ability: gain 5, expect: {players: {A: {life: 25}}, objects: {saga: {zone: graveyard}}}}
---
title: 310.12b A defeated Siege can be cast transformed
cards:
  - name: Storm the Keep // Keep Warden
    layout: transform
    card_faces:
      - {name: Storm the Keep, mana_cost: "{R}", type_line: Battle — Siege, defense: "2"}
      - {name: Keep Warden, type_line: Creature — Soldier, power: "3", toughness: "3"}
steps:
  - {cast: Storm the Keep, as: siege}
  - {damage: siege, amount: 2, expect: {triggers: {siege: 1}, objects: {siege: {zone: battlefield}}}}
  - {trigger: siege, expect: {objects: {siege: {zone: stack}}}}
  - {resolve: siege, expect: {objects: {siege: {zone: battlefield, pt: 3/3}}}}
---
title: 603.7c A delayed trigger keeps the event of the ability that made it
cards:
  - name: Siren
    type_line: Creature — Siren
    oracle_text: Whenever this creature becomes blocked by a creature, gain control of that creature at end of combat.
    power: "1"
    toughness: "1"
steps:
  - {put: Siren, as: siren}
  - {put: Watchwolf, as: wolf, player: B}
  - {attack: [siren]}
  - {block: [wolf], expect: {triggers: {siren: 1}}}
  - {trigger: siren, expect: {objects: {wolf: {controller: B}}}}
  - {trigger: siren, expect: {objects: {wolf: {controller: A}}}}
---
title: 510.1c Combat damage to a creature is taken to have gone to the one in the block
cards:
  - {name: Stinger, type_line: Creature — Insect, power: "1", toughness: "1",
     oracle_text: "Whenever this creature deals combat damage to a creature, exile that creature."}
steps:
  - {put: Stinger, as: stinger}
  - {put: Watchwolf, as: ally}
  - {put: Memnite, as: wall, player: B}
  - {attack: [stinger, ally]}
  - {block: [wall], attacker: stinger}
  - {trigger: stinger, expect: {objects: {wall: {zone: exile}, ally: {zone: battlefield}}}}
---
title: 701.22a A trigger on scrying knows how many cards were looked at, and a main phase is its player's
cards:
  - {name: Seer, type_line: Creature — Elf, power: "1", toughness: "1",
     oracle_text: "Whenever you scry, if it's your main phase, you gain 1 life for each card looked at while scrying this way."}
steps:
  - {put: Seer, as: seer}
  - {effect: Scry 3.}
  - {trigger: seer, expect: {players: {A: {life: 23}}}}
  - {end_turn: 1}
  - {effect: Scry 3., expect: {triggers: {seer: 0}}}
---
title: 603.12a A cost that is paid several times triggers once
cards:
  - {name: Bidder, type_line: Creature — Elf, power: "1", toughness: "1",
     oracle_text: "{1}: You may pay {2} any number of times. When you pay this cost one or more times, put that many +1/+1 counters on this creature, then tap up to that many target lands."}
steps:
  - {put: Bidder, as: it}
  - {put: Forest, as: one}
  - {put: Forest, as: two}
  - {activate: it, choose: [0], expect: {triggers: {it: 0}}}
  - {activate: it, choose: [2], expect: {triggers: {it: 1}}}
  - {trigger: it, targets: [one, two], expect: {objects: {it: {pt: 3/3}, two: {tapped: true}}}}
---
title: 702.122b What a creature crews or saddles is what its trigger is about
cards:
  - {name: Driver, type_line: Creature — Elf, power: "1", toughness: "1",
     oracle_text: "Whenever this creature saddles a Mount or crews a Vehicle, that Mount or Vehicle gains menace until end of turn."}
  - {name: Cart, type_line: Artifact — Vehicle, power: "3", toughness: "3", oracle_text: Crew 1}
steps:
  - {put: Driver, as: driver}
  - {put: Cart, as: idle}
  - {put: Cart, as: cart}
  - {activate: cart, paying: [driver]}
  - {trigger: driver, expect: {objects: {cart: {has: [menace]}, idle: {lacks: [menace]}}}}
---
title: 605.1b A land's ability may add mana without tapping it
cards:
  - name: Lens
    type_line: Artifact
    oracle_text: |-
      As this artifact enters, choose a color.
      Whenever a land's ability causes you to add one or more mana of the chosen color, you gain 1 life.
  - {name: Spring, type_line: Land, oracle_text: "Sacrifice this land: Add {G}."}
steps:
  - {put: Lens, as: lens, choose: [green]}
  - {put: Spring}
  - {put: Forest}
  - {put: Island}
  - {activate: Spring, expect: {triggers: {lens: 1}}}
  - {activate: Forest, expect: {triggers: {lens: 1}}}
  - {activate: Island, expect: {triggers: {lens: 0}}}
---
title: 603.12 A replacement effect sets off its own reflexive trigger
cards:
  - name: Urn
    type_line: Artifact
    oracle_text: If a creature would die, exile it instead. When you do, you gain 2 life.
steps:
  - {put: Urn, as: urn}
  - {put: Watchwolf, as: wolf}
  - {effect: Destroy all creatures., expect: {triggers: {urn: 1}, objects: {wolf: {zone: exile}}}}
  - {trigger: urn, expect: {players: {A: {life: 22}}}}
---
title: 702.122c A Vehicle knows what crewed it, even after that has gone
cards:
  - name: Sled
    type_line: Artifact — Vehicle
    oracle_text: "Whenever this Vehicle attacks, if a Wolf crewed it this turn, you gain 1 life.\nCrew 1"
    power: "2"
    toughness: "2"
steps:
  - {put: Sled, as: first}
  - {put: Sled, as: second}
  - {put: Watchwolf, as: wolf}
  - {put: Memnite, as: mite}
  - {activate: first, paying: [wolf]}
  - {activate: second, paying: [mite]}
  - {move: wolf, to: hand}
  - {attack: [first, second], expect: {triggers: {first: 1, second: 0}}}
---
title: 702.55c A card in exile sees the creature that it haunts die
cards:
  - name: Wisp
    type_line: Creature — Spirit
    oracle_text: "Haunt\nWhen this creature enters or the creature it haunts dies, you gain 1 life."
    power: "1"
    toughness: "1"
steps:
  - {put: Watchwolf, as: wolf, player: B}
  - {put: Memnite, as: mite}
  - {put: Wisp, as: wisp, expect: {triggers: {wisp: 1}}}
  - {trigger: wisp, ability: life}
  - {move: wisp, to: graveyard, expect: {triggers: {wisp: 1}}}
  - {trigger: wisp, targets: [wolf], expect: {objects: {wisp: {zone: exile}}}}
  - {move: mite, to: graveyard, expect: {triggers: {wisp: 0}}}
  - {move: wolf, to: graveyard, expect: {triggers: {wisp: 1}}}
  - {trigger: wisp, expect: {players: {A: {life: 22}}}}
---
title: 603.2 The first time in each of your turns
cards:
  - name: Gong
    type_line: Artifact
    oracle_text: Whenever this artifact becomes tapped for the first time during each of your turns, you gain 1 life.
steps:
  - {put: Gong, as: gong}
  - {tap: gong, expect: {triggers: {gong: 1}}}
  - {untap: gong}
  - {tap: gong, expect: {triggers: {gong: 0}}}
  - {untap: gong}
  - {end_turn: 1}
  - {tap: gong, expect: {triggers: {gong: 0}}}
---
title: 509.3g Going unblocked is taken for granted, of an attacker that has no blocker
cards:
  - name: Cloak
    type_line: Enchantment
    oracle_text: Whenever a creature you control attacks and isn't blocked, it gets +2/+0 until end of turn.
steps:
  - {put: Cloak, as: cloak}
  - {put: Watchwolf, as: wolf}
  - {put: Memnite, as: mite}
  - {put: Memnite, as: wall, player: B}
  - {attack: [wolf, mite], expect: {triggers: {cloak: 0}}}
  - {block: [wall], attacker: wolf}
  - {trigger: cloak, expect: {objects: {mite: {pt: 3/1}, wolf: {pt: 3/3}}}}
---
title: 508.3a An attack on a player who is described
cards:
  - name: Rival
    type_line: Enchantment
    oracle_text: Whenever a creature attacks a player who has more life than you, you gain 1 life.
steps:
  - {put: Rival, as: rival}
  - {put: Watchwolf, as: wolf}
  - {attack: [wolf], expect: {triggers: {rival: 0}}}
  - {end_turn: 2}
  - {set: B, life: 21}
  - {attack: [wolf], expect: {triggers: {rival: 1}}}
---
title: 603.10a What repeats a dies trigger does so even as it dies too
cards:
  - name: Echoer
    type_line: Creature — Spirit
    oracle_text: >-
      If a creature dying causes a triggered ability of a permanent you control to trigger, that ability triggers an
      additional time.
    power: "1"
    toughness: "1"
steps:
  - {put: Echoer}
  - {put: Grim Haruspex, as: seer}
  - {effect: Destroy all creatures., expect: {triggers: {seer: 2}}}
---
title: 603.10a What stops dies triggers does so even as it dies too
cards:
  - name: Muffler
    type_line: Creature — Spirit
    oracle_text: Creatures entering or dying don't cause abilities to trigger.
    power: "1"
    toughness: "1"
steps:
  - {put: Muffler}
  - {put: Grim Haruspex, as: seer}
  - {effect: Destroy all creatures., expect: {triggers: {seer: 0}}}
---
title: 800.4d A player who has left puts no ability on the stack
players: [A, B, C]
cards:
  - {name: Curse, type_line: Artifact, oracle_text: "When this artifact leaves the battlefield, each opponent loses 3 life."}
steps:
  - {put: Curse, as: curse, player: C}
  - {damage: C, amount: 20, expect: {triggers: {curse: 0}}}
  - {trigger: curse, expect: {players: {A: {life: 20}}}}
