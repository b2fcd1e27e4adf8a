title: 508.3d Attackers named in two steps are one attack
cards:
  - {name: Drum, type_line: Artifact, oracle_text: "Whenever you attack, you gain 1 life."}
  - {name: Horn, type_line: Artifact, oracle_text: "Whenever a creature you control attacks, you gain 1 life."}
steps:
  - {put: Drum, as: drum}
  - {put: Horn, as: horn}
  - {put: Watchwolf, as: wolf}
  - {put: Memnite, as: mite}
  - {attack: [wolf], expect: {triggers: {drum: 1, horn: 1}}}
  - {attack: [mite], expect: {triggers: {drum: 0, horn: 1}}}
---
title: 508.1 A further attacker is the company that an earlier one needed
cards:
  - name: Captain
    type_line: Creature — Soldier
    oracle_text: Whenever this creature and at least one other creature attack, you gain 1 life.
    power: "1"
    toughness: "1"
steps:
  - {put: Captain, as: captain}
  - {put: Watchwolf, as: wolf}
  - {put: Memnite, as: mite}
  - {attack: [captain], expect: {triggers: {captain: 0}}}
  - {attack: [wolf], expect: {triggers: {captain: 1}}}
  - {attack: [mite], expect: {triggers: {captain: 0}}}
---
title: 509.1 Blockers named in two steps are one block
cards:
  - {name: Bell, type_line: Artifact, oracle_text: "Whenever one or more creatures block, you gain 1 life."}
steps:
  - {put: Bell, as: bell}
  - {put: Watchwolf, as: wolf}
  - {put: Memnite, as: mite}
  - {put: Watchwolf, as: first, player: B}
  - {put: Watchwolf, as: second, player: B}
  - {attack: [wolf, mite]}
  - {block: [first], attacker: wolf, expect: {triggers: {bell: 1}}}
  - {block: [second], attacker: mite, expect: {triggers: {bell: 0}}}
