title: 120.4 Damage from several sources is one event
cards:
  - {name: Martyr, type_line: Creature — Elf, power: "1", toughness: "9",
     oracle_text: "Whenever this creature is dealt damage, you gain that much life."}
steps:
  - {put: Martyr, as: martyr, player: B}
  - {put: Memnite, as: one}
  - {put: Watchwolf, as: two}
  - effect: Target creature and another target creature each deal 2 damage to another target creature.
    targets: [one, two, martyr]
    expect: {triggers: {martyr: 1}, objects: {martyr: {damage: 4}}}
  - {trigger: martyr, expect: {players: {B: {life: 24}}}}
---
title: 701.14a Fighters deal their damage at once, each with the abilities that it had
cards:
  - {name: Blighter, type_line: Creature — Elf, power: "1", toughness: "4", oracle_text: Wither}
  - {name: Purist, type_line: Creature — Elf, power: "2", toughness: "4",
     oracle_text: This creature has lifelink as long as it has no counters on it.}
steps:
  - {put: Blighter, as: blighter}
  - {put: Purist, as: purist, player: B}
  - effect: Target creature fights another target creature.
    targets: [blighter, purist]
    expect: {players: {B: {life: 22}}, objects: {purist: {pt: 1/3}, blighter: {damage: 2}}}
---
title: 603.2 A source that deals damage to several things triggers once, unless the ability names what is damaged
cards:
  - {name: Sparker, type_line: Creature — Elf, power: "1", toughness: "4",
     oracle_text: "{1}: This creature deals 1 damage to each creature and each player.\nWhenever this creature deals damage, you gain that much life."}
  - {name: Tally, type_line: Enchantment,
     oracle_text: "Whenever a creature you control deals damage to a player, draw a card."}
  - {name: Griever, type_line: Creature — Elf, power: "1", toughness: "4",
     oracle_text: "Whenever a source deals damage to this creature, you gain 1 life."}
steps:
  - {put: Sparker, as: sparker}
  - {put: Tally, as: tally}
  - {put: Griever, as: griever}
  - {activate: sparker, expect: {triggers: {sparker: 1, tally: 2, griever: 1}}}
  - {trigger: sparker, expect: {players: {A: {life: 23}}}}
  - {damage: griever, amount: 1, expect: {triggers: {griever: 1, sparker: 0}}}
---
title: 120.10 Excess damage is what goes beyond lethal
cards:
  - {name: Gloat, type_line: Enchantment,
     oracle_text: "Whenever a creature is dealt excess damage, you gain that much life."}
steps:
  - {put: Gloat, as: gloat}
  - {put: Watchwolf, as: wolf}
  - {damage: wolf, amount: 2, expect: {triggers: {gloat: 0}}}
  - {damage: wolf, amount: 4, expect: {triggers: {gloat: 1}}}
  - {trigger: gloat, expect: {players: {A: {life: 23}}}}
---
title: 614.9 Damage is redirected only while there is something to take it
steps:
  - {put: Watchwolf, as: wolf}
  - {effect: All damage that would be dealt to you this turn is dealt to target creature instead., targets: [wolf]}
  - {damage: A, amount: 4, expect: {players: {A: {life: 20}}, objects: {wolf: {zone: graveyard}}}}
  - {damage: A, amount: 4, expect: {players: {A: {life: 16}}}}
---
title: 615.7 Each shield redirects its own share, and is used up
cards:
  - {name: Dodger, type_line: Creature — Elf, power: "1", toughness: "5",
     oracle_text: "{1}: The next 1 damage that would be dealt to this creature this turn is dealt to you instead."}
steps:
  - {put: Dodger, as: dodger}
  - {activate: dodger}
  - {activate: dodger}
  - {damage: dodger, amount: 3, expect: {players: {A: {life: 18}}, objects: {dodger: {damage: 1}}}}
  - {damage: dodger, amount: 1, expect: {players: {A: {life: 18}}, objects: {dodger: {damage: 2}}}}
---
title: 616.1 The step may say which effect on damage applies first
cards:
  - {name: Kiln, type_line: Enchantment,
     oracle_text: "If a source would deal damage to a player, it deals double that damage instead."}
  - {name: Parasol, type_line: Artifact, oracle_text: "If a source would deal damage to you, prevent 1 of that damage."}
steps:
  - {put: Kiln, as: kiln}
  - {put: Parasol, as: parasol}
  - {damage: A, amount: 3, expect: {players: {A: {life: 16}}}}
  - {damage: A, amount: 3, choose: [kiln], expect: {players: {A: {life: 11}}}}
---
title: 615.12 Damage that can't be prevented still costs a shield counter
cards:
  - {name: Helm, type_line: Artifact,
     oracle_text: "If a source would deal damage to you, prevent all but 2 of that damage."}
steps:
  - {put: Helm}
  - {put: Watchwolf, as: wolf, counters: {shield: 2}}
  - {damage: A, amount: 5, expect: {players: {A: {life: 18}}}}
  - {damage: wolf, amount: 2, expect: {objects: {wolf: {damage: 0, counters: {shield: 1}}}}}
  - {effect: Damage can't be prevented this turn.}
  - {damage: A, amount: 5, expect: {players: {A: {life: 13}}}}
  - {damage: wolf, amount: 2, expect: {objects: {wolf: {damage: 2, counters: {}}}}}
---
title: 120.4c A floor on a life total holds against damage only
cards:
  - {name: Ledge, type_line: Enchantment,
     oracle_text: Damage that would reduce your life total to less than 5 reduces it to 5 instead.}
steps:
  - {put: Ledge}
  - {damage: A, amount: 30, expect: {players: {A: {life: 5}}}}
  - {effect: You lose 1 life., expect: {players: {A: {life: 4}}}}
  - {damage: A, amount: 1, expect: {players: {A: {life: 3}}}}
---
title: 609.7 A shield against a chosen source waits for that source, or for any if none is named
steps:
  - {put: Watchwolf, as: wolf}
  - {put: Memnite, as: other}
  - effect: The next time a source of your choice would deal damage to you this turn, prevent that damage.
    choose: [wolf]
  - {effect: Target creature deals 1 damage to you., targets: [other], expect: {players: {A: {life: 19}}}}
  - {effect: Target creature deals 3 damage to you., targets: [wolf], expect: {players: {A: {life: 19}}}}
  - {effect: Target creature deals 3 damage to you., targets: [wolf], expect: {players: {A: {life: 16}}}}
  - effect: The next time a source of your choice would deal damage to you this turn, prevent that damage.
  - {damage: A, amount: 2, expect: {players: {A: {life: 16}}}}
  - {damage: A, amount: 2, expect: {players: {A: {life: 14}}}}
---
title: 608.2i What dealt damage is remembered
steps:
  - {put: Watchwolf, as: wolf}
  - {put: Memnite, as: idle}
  - {effect: Target creature deals 1 damage to you., targets: [wolf]}
  - effect: Destroy each creature that dealt damage to you this turn.
    expect: {objects: {wolf: {zone: graveyard}, idle: {zone: battlefield}}}
---
title: 120.10 The excess, and the damage that each player's sources dealt
cards:
  - name: Sponge
    type_line: Creature — Sponge
    oracle_text: >-
      When this creature dies, each player gains life equal to the amount of damage dealt to this creature this turn by
      sources they controlled.
    power: "0"
    toughness: "4"
  - name: Basin
    type_line: Artifact
    oracle_text: Whenever a creature is dealt excess damage, you draw cards equal to the excess.
steps:
  - {put: Sponge, as: sponge}
  - {put: Basin, as: basin}
  - {cast: Lightning Bolt, as: first, targets: [sponge], player: B}
  - {cast: Lightning Bolt, targets: [sponge], player: B}
  - {trigger: sponge, expect: {players: {A: {life: 20}, B: {life: 26}}}}
  - {trigger: basin, expect: {players: {A: {hand: 2}}}}
