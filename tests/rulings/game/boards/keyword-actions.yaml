title: 701.19a A regeneration shield replaces one destruction
steps:
  - {put: Watchwolf, as: wolf}
  - {effect: Regenerate target creature., targets: [wolf]}
  - {damage: wolf, amount: 3, expect: {objects: {wolf: {zone: battlefield, tapped: true, damage: 0}}}}
  - {damage: wolf, amount: 3, expect: {objects: {wolf: {zone: graveyard}}}}
---
title: 701.19c Some destruction can't be regenerated from
steps:
  - {put: Watchwolf, as: wolf}
  - {effect: Regenerate target creature., targets: [wolf]}
  - {cast: Terror, targets: [wolf], expect: {objects: {wolf: {zone: graveyard}}}}
---
title: 701.44a Exploring takes a land, or else gives a counter
steps:
  - {put: Watchwolf, as: wolf}
  - {put: Shock, as: shock, zone: library}
  - {put: Forest, as: forest, zone: library}
  - {effect: Target creature explores., targets: [wolf], expect: {objects: {wolf: {pt: 3/3}, forest: {zone: hand}}}}
  - effect: Target creature explores.
    targets: [wolf]
    choose: [graveyard]
    expect: {objects: {wolf: {pt: 4/4}, shock: {zone: graveyard}}}
---
title: 701.50a Conniving counts nonland discards
steps:
  - {put: Watchwolf, as: wolf}
  - {put: Shock, as: shock, zone: hand}
  - effect: Target creature connives.
    targets: [wolf]
    choose: [shock]
    expect: {players: {A: {hand: 1}}, objects: {wolf: {pt: 4/4}}}
---
title: 701.34a Proliferating adds one of each kind to what is chosen
steps:
  - {put: Watchwolf, as: wolf, counters: {+1/+1: 1, flying: 1}}
  - {put: Jace Beleren, as: jace}
  - effect: Proliferate.
    choose: [wolf]
    expect: {objects: {wolf: {counters: {+1/+1: 2, flying: 2}}, jace: {counters: {loyalty: 3}}}}
---
title: 601.2d Divided counters go where the step says
steps:
  - {put: Watchwolf, as: wolf}
  - {put: Memnite, as: memnite}
  - effect: Distribute three +1/+1 counters among one, two, or three target creatures.
    targets: [wolf, memnite]
    choose: ["1"]
    expect: {objects: {wolf: {pt: 4/4}, memnite: {pt: 3/3}}}
---
title: 615.7 A prevention shield is used up bit by bit
steps:
  - {effect: Prevent the next 3 damage that would be dealt to any target this turn., targets: [B]}
  - {damage: B, amount: 2, expect: {players: {B: {life: 20}}}}
  - {damage: B, amount: 2, expect: {players: {B: {life: 19}}}}
---
title: 702.33g A kicker's target is needed only if it is kicked
cards:
  - name: Mixed Blessing
    mana_cost: "{G}"
    type_line: Instant
    oracle_text: |-
      Kicker {B}
      Target creature gets +2/+2 until end of turn. If this spell was kicked, target player loses 2 life.
steps:
  - {put: Memnite, as: memnite}
  - {cast: Mixed Blessing, as: plain, targets: [memnite], expect: {objects: {memnite: {pt: 3/3}}}}
  - {cast: Mixed Blessing, as: kicked, with: [kicker], targets: [memnite, B], expect: {players: {B: {life: 18}}}}
---
title: 603.2 Combat damage that is taken for granted comes from the attacker
cards:
  - name: Blood Tutor
    type_line: Enchantment
    oracle_text: Whenever a creature you control deals combat damage to a player, put that many +1/+1 counters on it.
steps:
  - {put: Blood Tutor, as: tutor}
  - {put: Watchwolf, as: wolf}
  - {put: Memnite, as: memnite}
  - {attack: [wolf]}
  - {trigger: tutor, x: 3, expect: {objects: {wolf: {pt: 6/6}, memnite: {pt: 1/1}}}}
