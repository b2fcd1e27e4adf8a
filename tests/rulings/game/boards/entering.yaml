title: 614.12 An ability that it wouldn't have on the battlefield doesn't change how it enters
steps:
  - {put: Blood Moon}
  - {put: Treetop Village, as: village, expect: {objects: {village: {tapped: false}}}}
  - {put: Humility}
  - {cast: Clone, as: clone, copy: village, expect: {objects: {clone: {name: Clone, pt: 1/1}}}}
---
title: 614.12 Another permanent's replacement sees what the newcomer will be
cards:
  - {name: Toll Gate, type_line: Artifact, oracle_text: Creatures your opponents control enter tapped.}
steps:
  - {put: Toll Gate, player: B}
  - {put: Forest, as: first, expect: {objects: {first: {tapped: false}}}}
  - {put: Living Plane}
  - {put: Forest, as: second, expect: {objects: {second: {tapped: true}}}}
---
title: 614.12 A permanent isn't yet there to be counted as it enters
cards:
  - name: Crowd Ooze
    type_line: Creature — Ooze
    oracle_text: This creature enters with a +1/+1 counter on it for each creature you control.
    power: "1"
    toughness: "1"
steps:
  - {put: Memnite}
  - {put: Crowd Ooze, as: ooze, expect: {objects: {ooze: {pt: 2/2}}}}
---
title: 707.5 A copy has the entering replacements of what it copies
steps:
  - {put: Reckoner Bankbuster, as: vehicle}
  - {counters: vehicle, add: {charge: -2}}
  - {cast: Sculpting Steel, as: steel, copy: vehicle, expect: {objects: {steel: {counters: {charge: 3}}}}}
---
title: 707.9e A second copy effect cancels the first one's counters
steps:
  - {put: Benalish Marshal, as: marshal}
  - {put: Stunt Double, as: blank}
  - {cast: Spark Double, as: chained, copy: [blank, marshal], expect: {objects: {chained: {counters: {}}}}}
  - {cast: Spark Double, as: direct, copy: marshal, expect: {objects: {direct: {counters: {+1/+1: 1}}}}}
---
title: 303.4f-g An Aura that isn't cast ignores hexproof, and stays put with nothing to enchant
steps:
  - {put: Pacifism, as: aura, zone: graveyard}
  - {move: aura, to: battlefield, expect: {objects: {aura: {zone: graveyard}}}}
  - {put: Gladecover Scout, as: scout, player: B}
  - {move: aura, to: battlefield, expect: {objects: {aura: {zone: battlefield, attached_to: scout}}}}
---
title: 616.1 More counters and more tokens
cards:
  - name: Twice Over
    type_line: Enchantment
    oracle_text: |-
      If an effect would create one or more tokens under your control, it creates twice that many of those tokens instead.
      If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead.
steps:
  - {put: Twice Over}
  - {cast: Jace Beleren, as: jace, expect: {objects: {jace: {counters: {loyalty: 6}}}}}
  - {activate: jace, ability: "+2", expect: {objects: {jace: {counters: {loyalty: 8}}}}}
  - {effect: Create a Treasure token., creates: [one, two], expect: {objects: {two: {token: true}}}}
---
title: 709.5 A Room has only its unlocked halves
cards:
  - name: Gym // Track
    layout: split
    card_faces:
      - {name: Gym, mana_cost: "{W}", type_line: Enchantment — Room, oracle_text: Creatures you control get +1/+1.}
      - {name: Track, mana_cost: "{1}{R}", type_line: Enchantment — Room, oracle_text: Creatures you control have haste.}
steps:
  - {put: Memnite, as: memnite}
  - {put: Gym // Track, as: shut, expect: {objects: {shut: {name: null, abilities: 0}}}}
  - {cast: Track, as: room, expect: {objects: {room: {colors: R}, memnite: {pt: 1/1, has: [haste]}}}}
  - {activate: room, ability: Unlock Gym, expect: {objects: {room: {mana_value: 3}, memnite: {pt: 2/2}}}}
---
title: 614.12 A God's own mana symbols don't count until it has entered
cards:
  - {name: Toll Gate, type_line: Artifact, oracle_text: Creatures your opponents control enter tapped.}
steps:
  - {put: Toll Gate, player: B}
  - {put: Serra Angel}
  - {put: White Knight}
  - {put: "Heliod, Sun-Crowned", as: god, expect: {objects: {god: {tapped: false, is: [Creature]}}}}
---
title: 707.5 A card that an effect returns chooses afresh what to copy
steps:
  - {put: Watchwolf, as: wolf}
  - {put: Serra Angel, as: angel}
  - {put: Clone, as: clone, copy: wolf}
  - {cast: Cloudshift, targets: [clone], choose: [angel], expect: {objects: {clone: {name: Serra Angel}}}}
---
title: 107.3m A printed loyalty of X is the X that was paid, which a copy doesn't get
cards:
  - {name: Ex the Unknown, mana_cost: "{X}{G}", type_line: Planeswalker, loyalty: X}
steps:
  - {cast: Ex the Unknown, as: walker, x: 4, expect: {objects: {walker: {counters: {loyalty: 4}}}}}
  - {cast: Spark Double, as: double, copy: walker, expect: {objects: {double: {counters: {loyalty: 1}}}}}
---
title: 616.1 The step orders effects that disagree about how a permanent enters
cards:
  - {name: Fog Bank Gate, type_line: Enchantment, oracle_text: Lands enter tapped.}
  - {name: Open Road, type_line: Enchantment, oracle_text: Lands you control enter untapped.}
steps:
  - {put: Fog Bank Gate, as: gate}
  - {put: Open Road, as: road}
  - {put: Forest, choose: [gate], expect: {objects: {Forest: {tapped: false}}}}
  - {put: Island, choose: [road], expect: {objects: {Island: {tapped: true}}}}
---
title: 616.1c The step orders copy effects, and the last one decides
cards:
  - {name: Oak, type_line: Creature — Treefolk, oracle_text: Creatures you control enter as a copy of this creature., power: "1", toughness: "4"}
  - {name: Ash, type_line: Creature — Treefolk, oracle_text: Creatures you control enter as a copy of this creature., power: "4", toughness: "1"}
steps:
  - {put: Oak, as: oak}
  - {put: Ash, as: ash, player: B}
  - {effect: Gain control of target creature., targets: [ash]}
  - {put: Memnite, as: mite, choose: [ash], expect: {objects: {mite: {name: Oak}}}}
  - {move: mite, to: hand}
  - {move: mite, to: battlefield, choose: [oak], expect: {objects: {mite: {name: Ash}}}}
