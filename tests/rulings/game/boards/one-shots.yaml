title: 119.8 Life that can't be lost isn't lost this way
cards:
  - {name: Still Heart, type_line: Artifact, oracle_text: Your life total can't change.}
steps:
  - effect: Each opponent loses 3 life. You gain life equal to the life lost this way.
    expect: {players: {A: {life: 23}, B: {life: 17}}}
  - {put: Still Heart, player: B}
  - effect: Each opponent loses 3 life. You gain life equal to the life lost this way.
    expect: {players: {A: {life: 23}, B: {life: 17}}}
---
title: 701.44a The controller of an exploring creature puts the counter on it
cards:
  - name: Tally Stone
    type_line: Artifact
    oracle_text: Whenever you put one or more +1/+1 counters on a creature, you gain 1 life.
steps:
  - {put: Tally Stone, as: stone}
  - {put: Watchwolf, as: wolf}
  - {put: Memnite, zone: library}
  - {effect: Target creature explores., targets: [wolf], expect: {triggers: {stone: 1}, objects: {wolf: {pt: 4/4}}}}
---
title: 701.34a Proliferating gives a player another of each kind of counter
steps:
  - {put: Watchwolf, as: wolf, counters: {"+1/+1": 1, charge: 2}}
  - {effect: "You get {E}{E}. You get an experience counter."}
  - {effect: Proliferate., choose: [wolf, A], expect: {objects: {wolf: {counters: {"+1/+1": 2, charge: 3}}}}}
  - {effect: "You gain life equal to the amount of {E} you have.", expect: {players: {A: {life: 23}}}}
  - {effect: You gain 1 life for each experience counter you have., expect: {players: {A: {life: 25}}}}
---
title: 701.10e Each kind of counter is doubled
steps:
  - {put: Watchwolf, as: wolf, counters: {"+1/+1": 2, charge: 3}}
  - effect: Double the number of each kind of counter on target creature.
    targets: [wolf]
    expect: {objects: {wolf: {counters: {"+1/+1": 4, charge: 6}}}}
---
title: 400.7 "That card's mana value" is the card's, whatever it enters as
steps:
  - {put: Memnite, as: model}
  - {put: Clone, as: first, zone: graveyard}
  - effect: Return target creature card from your graveyard to the battlefield. You lose life equal to that card's mana value.
    targets: [first]
    choose: [model]
    expect: {objects: {first: {name: Memnite}}, players: {A: {life: 16}}}
  - {put: Clone, as: second, zone: hand}
  - effect: Put a creature card from your hand onto the battlefield. You lose life equal to that card's mana value.
    choose: [second, model]
    expect: {objects: {second: {name: Memnite}}, players: {A: {life: 12}}}
---
title: 614.1a A card goes to the bottom of the library instead
cards:
  - name: Deep Shelf
    type_line: Artifact
    oracle_text: >-
      {T}: Choose target card in your graveyard. You may cast that card this turn. If that spell would be put into a
      graveyard, put it on the bottom of its owner's library instead.
  - {name: Sip, type_line: Instant, mana_cost: "{W}", oracle_text: You gain 1 life.}
steps:
  - {put: Deep Shelf, as: shelf}
  - {put: Sip, as: sip, zone: graveyard}
  - {activate: shelf, targets: [sip]}
  - {cast: sip, expect: {objects: {sip: {zone: library}}}}
  - {effect: Draw a card., expect: {objects: {sip: {zone: library}}}}
---
title: 122.5 Counters aren't moved onto a creature that can't have them
cards:
  - name: Smooth Golem
    type_line: Creature — Golem
    oracle_text: This creature can't have counters put on it.
    power: "2"
    toughness: "2"
steps:
  - {put: Watchwolf, as: wolf, counters: {"+1/+1": 2}}
  - {put: Smooth Golem, as: golem}
  - {put: Memnite, as: other}
  - effect: Move a +1/+1 counter from target creature onto another target creature.
    targets: [wolf, golem]
    expect: {objects: {wolf: {pt: 5/5}, golem: {pt: 2/2}}}
  - effect: Move a +1/+1 counter from target creature onto another target creature.
    targets: [wolf, other]
    expect: {objects: {wolf: {pt: 4/4}, other: {pt: 2/2}}}
---
title: 701.21a What grants an ability is sacrificed only by its own controller
cards:
  - name: Glass Charm
    type_line: Artifact — Equipment
    oracle_text: 'Equipped creature has "{T}: Sacrifice Glass Charm. You gain 2 life."'
steps:
  - {put: Watchwolf, as: theirs, player: B}
  - {put: Memnite, as: mine}
  - {put: Glass Charm, as: charm}
  - {attach: charm, to: theirs}
  - {activate: theirs, expect: {objects: {charm: {zone: battlefield}}, players: {B: {life: 22}}}}
  - {attach: charm, to: mine}
  - {activate: mine, expect: {objects: {charm: {zone: graveyard}, mine: {zone: battlefield}}}}
---
title: 611.2e A returned creature has its added type as it enters
cards:
  - {name: Crypt Bell, type_line: Artifact, oracle_text: "Whenever a Vampire you control enters, you gain 1 life."}
steps:
  - {put: Crypt Bell, as: bell}
  - {put: Watchwolf, as: wolf, zone: graveyard}
  - effect: >-
      An opponent chooses a creature card in your graveyard. You return that card to the battlefield with an additional
      +1/+1 counter on it. The creature is a Vampire in addition to its other types.
    expect: {objects: {wolf: {pt: 4/4, subtypes: [Wolf, Vampire]}}, triggers: {bell: 1}}
---
title: An object labelled "b" isn't taken for player B
steps:
  - {put: Watchwolf, as: a}
  - {put: Memnite, as: b}
  - effect: An opponent may gain control of a creature you control of their choice.
    choose: [b]
    expect: {objects: {a: {controller: A}, b: {controller: B}}}
---
title: 701.40a Cards exiled in a pile are manifested
steps:
  - {put: Watchwolf, as: wolf, zone: graveyard}
  - effect: Exile all cards from your graveyard in a face-down pile, shuffle that pile, then manifest them.
    expect: {objects: {wolf: {zone: battlefield, face_down: true, pt: 2/2}}}
  - {turn_up: wolf, pay: mana_cost, expect: {objects: {wolf: {pt: 3/3}}}}
---
title: 107.14 The energy paid is the amount chosen
steps:
  - {effect: "You get {E}{E}{E}."}
  - effect: "You may pay any amount of {E}. You gain 2 life for each {E} paid this way."
    choose: [2]
    expect: {players: {A: {life: 24}}}
---
title: 702.37b A megamorph's controller puts the counter on it
cards:
  - name: Tally Stone
    type_line: Artifact
    oracle_text: Whenever you put one or more +1/+1 counters on a creature, you gain 1 life.
  - {name: Shy Ox, type_line: Creature — Ox, oracle_text: "Megamorph {1}", power: "1", toughness: "1"}
steps:
  - {put: Tally Stone, as: stone}
  - {put: Shy Ox, as: ox, face_down: morph}
  - {turn_up: ox, expect: {triggers: {stone: 1}, objects: {ox: {pt: 2/2}}}}
