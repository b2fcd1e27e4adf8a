title: 400.7 A permanent that comes back is a new object
steps:
  - {put: Watchwolf, as: wolf, tapped: true, counters: {+1/+1: 2}}
  - {cast: Jump, targets: [wolf]}
  - {cast: Cloudshift, targets: [wolf], expect: {objects: {wolf: {pt: 3/3, tapped: false, lacks: [flying]}}}}
---
title: 111.8 A token that has left doesn't come back
steps:
  - {token: 2/2 black Zombie creature token, as: zombie}
  - {cast: Cloudshift, targets: [zombie], expect: {objects: {zombie: {zone: gone}}}}
---
title: 610.3b Nothing is exiled if the duration has already ended
steps:
  - {put: Watchwolf, as: wolf, player: B}
  - {put: Banisher Priest, as: priest}
  - {move: priest, to: graveyard}
  - {trigger: priest, targets: [wolf], expect: {objects: {wolf: {zone: battlefield}}}}
---
title: 122.1c and 122.1h Shield and finality counters
steps:
  - {put: Watchwolf, as: wolf, counters: {shield: 1, finality: 1}}
  - {cast: Murder, as: first, targets: [wolf], expect: {objects: {wolf: {zone: battlefield, counters: {finality: 1}}}}}
  - {cast: Murder, as: second, targets: [wolf], expect: {objects: {wolf: {zone: exile}}}}
---
title: 121.1 Named cards are drawn before unknown ones
steps:
  - {put: Forest, as: forest, zone: library}
  - {cast: Harmonize, expect: {players: {A: {hand: 3}}, objects: {forest: {zone: hand}}}}
---
title: 701.40a An unknown card can be manifested
steps:
  - {cast: Soul Summons, creates: [card], expect: {objects: {card: {pt: 2/2, face_down: true, turn_up: []}}}}
---
title: 701.42b A copy can't be melded
steps:
  - {put: Graf Rats, as: rats}
  - {put: Midnight Scavengers, as: theirs, player: B}
  - {put: Clone, as: clone, copy: theirs}
  - {trigger: rats, expect: {objects: {rats: {zone: exile}, clone: {zone: exile}}}}
---
title: 730.3 Each card of a pile leaves by itself
steps:
  - {token: 2/2 black Zombie creature token, as: zombie}
  - {cast: Gemrazer, as: razer, with: [mutate], targets: [zombie], choose: [over]}
  - {cast: Unsummon, targets: [razer], expect: {objects: {razer: {zone: hand}, zombie: {zone: gone}}}}
---
title: 702.26g An Aura phases out and in with its host
steps:
  - {put: Watchwolf, as: wolf}
  - {put: Flight, as: aura, attach: wolf}
  - {phase_out: wolf, expect: {objects: {aura: {zone: battlefield, phased_out: true}}}}
  - {end_turn: 1, expect: {objects: {wolf: {phased_out: true}}}}
  - {end_turn: 1, expect: {objects: {wolf: {phased_out: false, has: [flying]}, aura: {phased_out: false}}}}
---
title: 903.8 A commander costs more each time
steps:
  - {put: "Isamaru, Hound of Konda", as: dog, zone: command, commander: true}
  - {cast: dog}
  - {move: dog, to: command}
  - {cast: dog, hold: true, expect: {objects: {dog: {cost: "{2}{W}"}}}}
---
title: 701.62a Manifest dread takes a named card unless the step picks the unknown one
steps:
  - {put: Watchwolf, as: wolf, zone: library}
  - {effect: Manifest dread., expect: {objects: {wolf: {zone: battlefield}}}}
  - {put: Memnite, as: memnite, zone: library}
  - effect: Manifest dread.
    choose: [unknown]
    creates: [card]
    expect: {objects: {memnite: {zone: graveyard}, card: {pt: 2/2}}}
---
title: 608.2d A "may" that can't be done in full isn't done
steps:
  - {put: Forest, as: forest}
  - effect: You may sacrifice two lands. If you do, you gain 5 life.
    expect: {players: {A: {life: 20}}, objects: {forest: {zone: battlefield}}}
---
title: 610.4a A permanent phased out until an event waits for that event
cards:
  - name: Deep Cell
    type_line: Enchantment
    oracle_text: When this enchantment enters, target creature phases out until this enchantment leaves the battlefield.
steps:
  - {put: Watchwolf, as: wolf, player: B}
  - {put: Deep Cell, as: cell}
  - {trigger: cell, targets: [wolf]}
  - {end_turn: 1, expect: {objects: {wolf: {phased_out: true}}}}
  - {move: cell, to: hand, expect: {objects: {wolf: {phased_out: false}}}}
