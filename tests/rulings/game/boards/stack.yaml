title: 608.2b A spell does what it can for its remaining targets
steps:
  - {put: Watchwolf, as: wolf}
  - {cast: Crackle with Power, as: spell, x: 2, targets: [wolf, B], hold: true}
  - {effect: Target creature gains shroud until end of turn., targets: [wolf]}
  - {resolve: spell, expect: {players: {B: {life: 10}}, objects: {wolf: {damage: 0}}}}
---
title: 608.3b An Aura spell without its target doesn't resolve
steps:
  - {put: Watchwolf, as: wolf}
  - {cast: Flight, as: aura, targets: [wolf], hold: true}
  - {cast: Cloudshift, targets: [wolf]}
  - {resolve: aura, expect: {objects: {aura: {zone: graveyard}}}}
---
title: 700.2 Each mode has its own targets
cards:
  - name: Double Charm
    mana_cost: "{G}"
    type_line: Instant
    oracle_text: |-
      Choose two —
      • Target creature gets +1/+1 until end of turn.
      • Target player gains 3 life.
      • Tap target creature.
steps:
  - {put: Watchwolf, as: wolf}
  - {put: Memnite, as: memnite}
  - cast: Double Charm
    modes: [1, 3]
    targets: [wolf, memnite]
    expect: {objects: {wolf: {pt: 4/4, tapped: false}, memnite: {pt: 1/1, tapped: true}}}
---
title: 707.10 A copy of a spell takes X, and is gone once it has resolved
steps:
  - {cast: Crackle with Power, as: spell, x: 1, targets: [B], hold: true}
  - {cast: Twincast, player: B, targets: [spell], creates: [copy], retarget: [A]}
  - {resolve: copy, expect: {players: {A: {life: 15}, B: {life: 20}}, objects: {copy: {zone: gone}}}}
---
title: 702.34a A spell cast with flashback is exiled even if it is countered
steps:
  - {put: Memnite, as: memnite}
  - {put: Cackling Counterpart, as: spell, zone: graveyard}
  - {cast: spell, targets: [memnite], expect: {refused: true}}
  - {cast: spell, with: [flashback], targets: [memnite], hold: true}
  - {cast: Counterspell, targets: [spell], expect: {objects: {spell: {zone: exile}}}}
---
title: 113.7a An ability on the stack outlives its source
steps:
  - {put: Prodigal Sorcerer, as: wizard}
  - {activate: wizard, targets: [B], hold: true, as: ping}
  - {move: wizard, to: graveyard}
  - {resolve: ping, expect: {players: {B: {life: 19}}, objects: {ping: {zone: gone}}}}
---
title: 709.3 and 715.3 One half is cast at a time
cards:
  - name: Page // Errand
    layout: adventure
    card_faces:
      - {name: Page, mana_cost: "{W}", type_line: Creature — Human, power: "1", toughness: "1"}
      - {name: Errand, mana_cost: "{1}{U}", type_line: Sorcery — Adventure, oracle_text: Draw a card.}
steps:
  - {cast: Errand, as: card, hold: true, expect: {objects: {card: {name: Errand, colors: U}}}}
  - {resolve: card, expect: {players: {A: {hand: 1}}, objects: {card: {name: Page, zone: exile}}}}
  - {cast: card, expect: {objects: {card: {zone: battlefield, pt: 1/1}}}}
---
title: 611.2b A duration that lapses before the ability resolves doesn't start afresh
cards:
  - name: Leash
    type_line: Artifact
    oracle_text: "{T}: Gain control of target creature for as long as this artifact remains tapped."
steps:
  - {put: Leash, as: leash}
  - {put: Watchwolf, as: wolf, player: B}
  - {activate: leash, targets: [wolf], hold: true, as: pull}
  - {untap: leash}
  - {activate: leash, targets: [wolf], hold: true, as: second}
  - {resolve: pull, expect: {objects: {wolf: {controller: B}}}}
  - {resolve: second, expect: {objects: {wolf: {controller: A}}}}
---
title: 701.27f Two waiting abilities transform a permanent only once
steps:
  - {put: Thraben Gargoyle, as: gargoyle}
  - {activate: gargoyle, hold: true, as: first}
  - {activate: gargoyle, hold: true, as: second}
  - {resolve: second}
  - {resolve: first, expect: {objects: {gargoyle: {face: back}}}}
---
title: 113.11 A spell never gives what a creature couldn't have at the time
steps:
  - {put: Archetype of Imagination, as: archetype, player: B}
  - {put: Watchwolf, as: wolf}
  - {cast: Jump, targets: [wolf]}
  - {move: archetype, to: hand, expect: {objects: {wolf: {lacks: [flying]}}}}
---
title: 702.66a Cards that pay for delve are exiled
cards:
  - {name: Deep Dig, mana_cost: "{3}{U}", type_line: Sorcery, oracle_text: "Delve\nDraw a card."}
steps:
  - {put: Shock, as: shock, zone: graveyard}
  - {cast: Deep Dig, paying: [shock], expect: {players: {A: {hand: 1}}, objects: {shock: {zone: exile}}}}
---
title: 707.10c A copy may keep a target that has become illegal
steps:
  - {put: Watchwolf, as: wolf}
  - {cast: Shock, as: shock, targets: [wolf], hold: true}
  - {move: wolf, to: hand}
  - {cast: Twincast, targets: [shock], creates: [copy], retarget: [wolf], expect: {objects: {copy: {zone: stack}}}}
