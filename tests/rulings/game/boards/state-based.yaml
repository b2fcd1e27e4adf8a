title: 704.3 One death can lead to another
steps:
  - {put: Benalish Marshal, as: marshal}
  - {put: Watchwolf, as: wolf}
  - {damage: wolf, amount: 3, expect: {objects: {wolf: {zone: battlefield}}}}
  - {damage: marshal, amount: 3, expect: {objects: {marshal: {zone: graveyard}, wolf: {zone: graveyard}}}}
---
title: 704.5h and 702.15b Deathtouch and lifelink
steps:
  - {put: Vampire Nighthawk, as: hawk}
  - {put: Colossal Dreadmaw, as: maw, player: B}
  - {cast: Rabid Bite, targets: [hawk, maw], expect: {players: {A: {life: 22}}, objects: {maw: {zone: graveyard}}}}
---
title: 704.5j The newest legend stays unless the step says otherwise
steps:
  - {put: "Isamaru, Hound of Konda", as: first}
  - {put: "Isamaru, Hound of Konda", as: second, expect: {objects: {first: {zone: graveyard}}}}
  - {put: "Isamaru, Hound of Konda", as: third, keep: [second], expect: {objects: {third: {zone: graveyard}}}}
---
title: 704.5q Opposite counters cancel
steps:
  - {put: Watchwolf, as: wolf, counters: {+1/+1: 3, -1/-1: 1}, expect: {objects: {wolf: {counters: {+1/+1: 2}}}}}
---
title: 800.4a A player who loses a multiplayer game takes their objects along
players: [A, B, C]
steps:
  - {put: Watchwolf, as: wolf}
  - {cast: Control Magic, as: aura, player: B, targets: [wolf]}
  - {damage: B, amount: 20, expect: {objects: {aura: {zone: gone}, wolf: {controller: A}}}}
---
title: 514.2 Damage and effects wear off together
steps:
  - {put: Memnite, as: memnite}
  - {cast: Giant Growth, targets: [memnite]}
  - {damage: memnite, amount: 3}
  - {end_turn: 1, expect: {objects: {memnite: {zone: battlefield, pt: 1/1, damage: 0}}}}
---
title: 122.1d A stun counter is removed instead of untapping
steps:
  - {put: Memnite, as: memnite, tapped: true, counters: {stun: 1}}
  - {end_turn: 2, expect: {objects: {memnite: {tapped: true, counters: {}}}}}
  - {end_turn: 2, expect: {objects: {memnite: {tapped: false}}}}
---
title: 506.4 A change of control removes a creature from combat
steps:
  - {put: Serra Angel, as: angel}
  - {attack: [angel], expect: {objects: {angel: {attacking: true, tapped: false}}}}
  - {effect: Gain control of target creature., player: B, targets: [angel], expect: {objects: {angel: {attacking: false}}}}
---
title: 707.2c A static ability's copy effect keeps its values, and ends with its source
steps:
  - {put: Serra Angel, as: angel}
  - {put: Memnite, as: memnite}
  - {cast: Metamorphic Alteration, as: aura, targets: [memnite], choose: [angel]}
  - {move: angel, to: exile, expect: {objects: {memnite: {name: Serra Angel}}}}
  - {move: aura, to: exile, expect: {objects: {memnite: {name: Memnite}}}}
---
title: 702.145b A daybound permanent transforms only with the time of day
steps:
  - {put: Tavern Ruffian, as: early}
  - {transform: early, expect: {objects: {early: {face: front}}}}
  - {time: night, expect: {objects: {early: {face: back}}}}
  - {cast: Tavern Ruffian, as: late, expect: {objects: {late: {face: back}}}}
---
title: 704.5p A reconfigured Equipment falls off if it is made a creature again
cards:
  - name: Tin Rabbit
    mana_cost: "{1}"
    type_line: Artifact Creature — Equipment Rabbit
    oracle_text: Reconfigure {1}
    power: "1"
    toughness: "1"
steps:
  - {put: Watchwolf, as: wolf}
  - {put: Tin Rabbit, as: rabbit}
  - {activate: rabbit, targets: [wolf], expect: {objects: {rabbit: {attached_to: wolf}}}}
  - {put: March of the Machines, expect: {objects: {rabbit: {attached_to: null}}}}
---
title: 704.5r Counters beyond a limit are removed
cards:
  - {name: Cup, type_line: Artifact, oracle_text: This artifact can't have more than three charge counters on it.}
steps:
  - {put: Cup, as: cup, counters: {charge: 5, time: 5}, expect: {objects: {cup: {counters: {charge: 3, time: 5}}}}}
---
title: 704.5g An effect may have lethal damage go by power
cards:
  - {name: Creed, type_line: Enchantment,
     oracle_text: Lethal damage dealt to creatures you control is determined by their power rather than their toughness.}
steps:
  - {put: Creed, as: creed}
  - {token: 4/1 red Cat creature token, as: cat}
  - {token: 0/4 white Wall creature token, as: wall, expect: {objects: {wall: {zone: battlefield}}}}
  - {damage: wall, amount: 1, expect: {objects: {wall: {zone: gone}}}}
  - {damage: cat, amount: 3, expect: {objects: {cat: {zone: battlefield}}}}
  - {move: creed, to: hand, expect: {objects: {cat: {zone: gone}}}}
