title: 500.7 Extra turns come first, the latest added foremost, and then the order goes on
steps:
  - {put: Forest, as: mine, tapped: true}
  - {put: Forest, as: theirs, player: B, tapped: true}
  - {effect: Take an extra turn after this one.}
  - {end_turn: 1, expect: {objects: {mine: {tapped: false}, theirs: {tapped: true}}}}
  - {tap: mine}
  - {effect: Take an extra turn after this one.}
  - {effect: Target player takes an extra turn after this one., targets: [B]}
  - {end_turn: 1, expect: {objects: {mine: {tapped: true}, theirs: {tapped: false}}}}
  - {tap: theirs}
  - {end_turn: 1, expect: {objects: {mine: {tapped: false}, theirs: {tapped: true}}}}
  - {end_turn: 1, expect: {objects: {theirs: {tapped: false}}}}
---
title: 614.10a Only the next turn or untap step is skipped
steps:
  - {put: Forest, as: theirs, player: B, tapped: true}
  - {effect: Target player skips their next turn., targets: [B]}
  - {effect: Target player skips their next untap step., targets: [B]}
  - {end_turn: 3, expect: {objects: {theirs: {tapped: true}}}}
  - {end_turn: 1, expect: {objects: {theirs: {tapped: false}}}}
---
title: 500.8 In an additional combat, attackers are declared afresh
cards:
  - {name: Sentry, type_line: Creature — Elf, power: "1", toughness: "1",
     oracle_text: "Vigilance\nWhenever this creature attacks, if it's the first combat phase of the turn, it gets +2/+0 until end of combat."}
steps:
  - {put: Sentry, as: sentry}
  - {put: Watchwolf, as: wolf}
  - {attack: [sentry, wolf], expect: {triggers: {sentry: 1}}}
  - {trigger: sentry, expect: {objects: {sentry: {pt: 3/1}}}}
  - {effect: "After this phase, there is an additional combat phase."}
  - {attack: [sentry], expect: {triggers: {sentry: 0}, objects: {sentry: {pt: 1/1}, wolf: {attacking: false}}}}
---
title: 508.1 What attacked this combat is remembered as it was declared
cards:
  - {name: Caller, type_line: Creature — Elf, power: "3", toughness: "3",
     oracle_text: "Whenever this creature attacks, if you attacked with creatures with total power 5 or greater this combat, draw a card."}
  - {name: Tutor, type_line: Creature — Elf, power: "1", toughness: "1",
     oracle_text: "Whenever this creature attacks, if you attacked with exactly one other creature this combat, that creature gains flying until end of turn."}
steps:
  - {put: Caller, as: caller}
  - {put: Watchwolf, as: wolf}
  - {put: Tutor, as: tutor}
  - {attack: [caller, wolf], expect: {triggers: {caller: 1}}}
  - {move: wolf, to: hand}
  - {trigger: caller, expect: {players: {A: {hand: 2}}}}
  - {end_turn: 2}
  - {attack: [caller, tutor], expect: {triggers: {caller: 0, tutor: 1}}}
  - {trigger: tutor, expect: {objects: {caller: {has: [flying]}, tutor: {lacks: [flying]}}}}
---
title: 509.3 A trigger tells the blocking creature from the attacking one
cards:
  - {name: Rampart, type_line: Enchantment,
     oracle_text: "Whenever a creature blocks a green creature, the blocking creature gets +0/+2 until end of turn."}
  - {name: Glare, type_line: Enchantment,
     oracle_text: "Whenever a creature becomes blocked by a creature, the blocking creature gets -1/-0 until end of turn."}
steps:
  - {put: Rampart, as: rampart}
  - {put: Glare, as: glare}
  - {put: Watchwolf, as: wolf}
  - {put: Memnite, as: wall, player: B}
  - {attack: [wolf]}
  - {block: [wall]}
  - {trigger: rampart}
  - {trigger: glare, expect: {objects: {wall: {pt: 0/3}, wolf: {pt: 3/3}}}}
---
title: 608.2 An ability counts its own resolutions and activations, each turn afresh
cards:
  - {name: Pupil, type_line: Creature — Elf, power: "1", toughness: "1",
     oracle_text: "{1}: If this is the second time this ability has resolved this turn, put a +1/+1 counter on this creature.\n{2}: If this ability has been activated two or more times this turn, you gain 1 life."}
steps:
  - {put: Pupil, as: it}
  - {activate: it, ability: "{1}", expect: {objects: {it: {pt: 1/1}}}}
  - {activate: it, ability: "{2}", expect: {players: {A: {life: 20}}}}
  - {activate: it, ability: "{1}", expect: {objects: {it: {pt: 2/2}}}}
  - {activate: it, ability: "{1}", expect: {objects: {it: {pt: 2/2}}}}
  - {activate: it, ability: "{2}", expect: {players: {A: {life: 21}}}}
  - {end_turn: 1}
  - {activate: it, ability: "{2}", expect: {players: {A: {life: 21}}}}
---
title: 701.25 Surveilling and committing a crime are remembered for the turn
cards:
  - {name: Spy, type_line: Creature — Elf, power: "1", toughness: "1",
     oracle_text: "This creature has flying as long as you've surveilled this turn.\nThis creature has haste as long as you've committed a crime this turn."}
steps:
  - {put: Spy, as: spy, expect: {objects: {spy: {lacks: [flying, haste]}}}}
  - {effect: Surveil 1., player: B, expect: {objects: {spy: {lacks: [flying]}}}}
  - {effect: Surveil 1., expect: {objects: {spy: {has: [flying], lacks: [haste]}}}}
  - {effect: Target player loses 1 life., targets: [B], expect: {objects: {spy: {has: [flying, haste]}}}}
  - {end_turn: 1, expect: {objects: {spy: {lacks: [flying, haste]}}}}
  - {assume: you have surveilled this turn, expect: {objects: {spy: {has: [flying]}}}}
---
title: 508.1c Some creatures can't attack their owner, or with others
steps:
  - {put: Watchwolf, as: wolf, player: B}
  - {put: Memnite, as: loner}
  - {put: Memnite, as: other}
  - {effect: Gain control of target creature. It gains haste., targets: [wolf]}
  - {effect: Target creature can't attack its owner this turn., targets: [wolf]}
  - {effect: Target creature can only attack alone this turn., targets: [loner]}
  - {attack: [wolf], expect: {refused: true}}
  - {attack: [other, loner], expect: {refused: true}}
  - {attack: [loner]}
  - {attack: [other], expect: {refused: true}}
---
title: 609.4 A creature may block as though the attacker lacked its evasion
cards:
  - {name: Net, type_line: Creature — Wall, power: "0", toughness: "4",
     oracle_text: "This creature can block creatures with shadow as though they didn't have shadow.\nThis creature can block creatures with landwalk abilities as though they didn't have those abilities."}
steps:
  - {token: 1/1 black Rat creature token with shadow and forestwalk, as: rat}
  - {put: Forest, player: B}
  - {put: Net, as: net, player: B}
  - {put: Memnite, as: other, player: B}
  - {attack: [rat]}
  - {block: [other], expect: {refused: true}}
  - {block: [net]}
---
title: 608.2i What happened is remembered with its zone and its controller
cards:
  - {name: Annalist, type_line: Creature — Elf, power: "1", toughness: "1",
     oracle_text: "This creature has flying as long as you haven't cast a spell from your hand this turn.\nThis creature has haste as long as a permanent you controlled left the battlefield this turn.\nThis creature has reach as long as you had another creature enter the battlefield under your control last turn."}
steps:
  - {put: Annalist, as: it}
  - {put: Memnite, as: theirs, player: B}
  - {move: theirs, to: hand, expect: {objects: {it: {has: [flying], lacks: [haste, reach]}}}}
  - {cast: Watchwolf, as: wolf, expect: {objects: {it: {lacks: [flying]}}}}
  - {move: wolf, to: exile, expect: {objects: {it: {has: [haste]}}}}
  - {end_turn: 1, expect: {objects: {it: {has: [flying, reach], lacks: [haste]}}}}
---
title: 603.8 A state trigger watches a comparison
cards:
  - {name: Balloon, type_line: Creature — Elf, power: "1", toughness: "1",
     oracle_text: "When this creature's power is 3 or greater, sacrifice it."}
steps:
  - {put: Balloon, as: it, expect: {triggers: {it: 0}}}
  - {counters: it, add: {"+1/+1": 2}, expect: {triggers: {it: 1}}}
---
title: 700.11 A permanent card that reaches a graveyard is a descent, and excess damage is remembered
cards:
  - {name: Digger, type_line: Enchantment,
     oracle_text: "{1}: If you descended this turn, you gain 1 life. If a creature you controlled was dealt excess damage this turn, you gain 2 life."}
steps:
  - {put: Digger, as: it}
  - {put: Memnite, as: small}
  - {damage: small, amount: 2}
  - {activate: it, expect: {players: {A: {life: 23}}}}
---
title: 800.4m What waits for a departed player's turn ends when that turn would have begun
players: [A, B, C]
steps:
  - {put: Watchwolf, as: wolf}
  - {put: Memnite, as: mite}
  - {effect: "Until your next turn, target creature gets -2/-0.", targets: [wolf], player: C}
  - {effect: Gain control of target creature., targets: [mite], player: C}
  - {phase_out: mite}
  - {damage: C, amount: 20}
  - {end_turn: 1, expect: {objects: {wolf: {pt: 1/3}, mite: {phased_out: true}}}}
  - {end_turn: 1, expect: {objects: {wolf: {pt: 3/3}, mite: {phased_out: false, controller: A}}}}
---
title: 800.4c What would go back to a departed player is exiled, and the crown passes on
players: [A, B, C]
cards:
  - {name: Throne, type_line: Artifact, oracle_text: "Whenever you become the monarch, you gain 1 life."}
steps:
  - {put: Throne, as: throne}
  - {put: Watchwolf, as: wolf, player: B, zone: graveyard}
  - {move: wolf, to: battlefield, player: C}
  - {effect: You become the monarch., player: C}
  - {effect: Gain control of target creature until end of turn., targets: [wolf]}
  - {damage: C, amount: 20, expect: {triggers: {throne: 1}, objects: {wolf: {zone: battlefield}}}}
  - {end_turn: 1, expect: {objects: {wolf: {zone: exile}}}}
