title: 614.12 What wasn't cast is exiled instead, if it would be a creature on the battlefield
cards:
  - {name: Doorkeeper, type_line: Creature — Elf, power: "2", toughness: "2",
     oracle_text: "If a creature would enter and it wasn't cast, exile it instead."}
steps:
  - {put: Soul Warden, as: warden}
  - {put: Doorkeeper, as: keeper, expect: {objects: {keeper: {zone: battlefield}}}}
  - {cast: Memnite, as: cast, expect: {objects: {cast: {zone: battlefield}}}}
  - {put: Memnite, as: put, expect: {objects: {put: {zone: exile}}, triggers: {warden: 0}}}
  - {put: Watchwolf, as: wolf, zone: graveyard}
  - effect: Return target creature card from your graveyard to the battlefield. It gains haste.
    targets: [wolf]
    expect: {objects: {wolf: {zone: exile, lacks: [haste]}}}
  - {put: Forest, as: first, expect: {objects: {first: {zone: battlefield}}}}
  - {put: Living Plane}
  - {put: Forest, as: second, expect: {objects: {second: {zone: exile}}}}
---
title: 616.1b Control is settled before what is copied
steps:
  - {put: Watchwolf, as: wolf}
  - effect: If a creature would enter under an opponent's control this turn, it enters under your control instead.
  - cast: Mirror Image
    as: image
    player: B
    copy: wolf
    expect: {objects: {image: {controller: A, owner: B, name: Watchwolf}}}
  - {put: Forest, as: land, player: B, expect: {objects: {land: {controller: B}}}}
  - {end_turn: 1}
  - {put: Memnite, as: late, player: B, expect: {objects: {late: {controller: B}, image: {controller: A}}}}
---
title: 101.2 A card that can't enter stays where it is
cards:
  - {name: Lid, type_line: Artifact, oracle_text: Creature cards in graveyards can't enter the battlefield.}
steps:
  - {put: Lid}
  - {put: Watchwolf, as: wolf, zone: graveyard}
  - {put: Memnite, as: held, zone: hand}
  - effect: Return target creature card from your graveyard to the battlefield.
    targets: [wolf]
    expect: {objects: {wolf: {zone: graveyard}}}
  - {move: wolf, to: battlefield, expect: {objects: {wolf: {zone: graveyard}}}}
  - {move: held, to: battlefield, expect: {objects: {held: {zone: battlefield}}}}
---
title: 614.1a Other tokens are created instead, and the rest of the effect applies to them
cards:
  - {name: Rookery, type_line: Enchantment,
     oracle_text: "If one or more creature tokens would be created under your control, that many 3/3 blue Bird creature tokens with flying are created instead."}
steps:
  - {put: Rookery}
  - effect: Create two tapped 1/1 red Goblin creature tokens with menace. They gain haste.
    creates: [one, two]
    expect: {objects: {two: {pt: 3/3, colors: U, tapped: true, has: [flying, haste], lacks: [menace]}}}
  - {token: Treasure token, as: gold, expect: {objects: {gold: {is_not: [Bird]}}}}
  - {token: 1/1 red Goblin creature token, as: own, expect: {objects: {own: {subtypes: [Bird]}}}}
  - {token: 1/1 red Goblin creature token, as: theirs, player: B, expect: {objects: {theirs: {pt: 1/1}}}}
---
title: 614.1a The first tokens of a turn may be copies instead
cards:
  - {name: Mould, type_line: Creature — Ooze, power: "4", toughness: "4",
     oracle_text: "The first time you would create one or more tokens each turn, you may instead choose a creature and create that many tokens that are copies of that creature."}
steps:
  - {put: Mould}
  - {put: Watchwolf, as: wolf}
  - {effect: Create two Treasure tokens., choose: [wolf], creates: [a, b], expect: {objects: {b: {name: Watchwolf}}}}
  - {effect: Create a Treasure token., creates: [c], expect: {objects: {c: {is: [Treasure]}}}}
  - {end_turn: 1}
  - {effect: Create a Treasure token., choose: [decline], creates: [d], expect: {objects: {d: {is: [Treasure]}}}}
---
title: 616.1 The step may say which effect on counters applies first
cards:
  - {name: Twice, type_line: Enchantment,
     oracle_text: "If one or more counters would be put on a creature, twice that many of those counters are put on it instead."}
  - {name: Extra, type_line: Enchantment,
     oracle_text: "If one or more counters would be put on a creature, that many plus one of those counters are put on it instead."}
steps:
  - {put: Twice, as: twice}
  - {put: Extra}
  - {put: Memnite, as: most, counters: {"+1/+1": 1}, expect: {objects: {most: {pt: 5/5}}}}
  - {put: Memnite, as: less, counters: {"+1/+1": 1}, choose: [twice], expect: {objects: {less: {pt: 4/4}}}}
---
title: 616.1 The step may say which effect on a zone change applies
cards:
  - {name: Void, type_line: Enchantment, oracle_text: "If a creature would die, exile it instead."}
  - {name: Homing, type_line: Enchantment, oracle_text: "If a creature would die, return it to its owner's hand instead."}
steps:
  - {put: Void}
  - {put: Homing, as: homing}
  - {put: Memnite, as: one}
  - {put: Memnite, as: two}
  - {move: one, to: graveyard, expect: {objects: {one: {zone: exile}}}}
  - {move: two, to: graveyard, choose: [homing], expect: {objects: {two: {zone: hand}}}}
---
title: 122.2 Counters that remain aren't put on again, and need the ability
cards:
  - {name: Hoarder, mana_cost: "{1}", type_line: Creature — Elf, power: "1", toughness: "1",
     oracle_text: Counters remain on this creature as it moves to any zone other than a player's library or hand.}
  - {name: Twice, type_line: Enchantment,
     oracle_text: "If one or more counters would be put on a creature, twice that many of those counters are put on it instead."}
steps:
  - {put: Hoarder, as: it, counters: {"+1/+1": 2}}
  - {put: Twice}
  - {move: it, to: graveyard, expect: {objects: {it: {pt: 3/3}}}}
  - {move: it, to: battlefield, expect: {objects: {it: {pt: 3/3}}}}
  - {move: it, to: exile}
  - {effect: You may cast target card in exile this turn., targets: [it]}
  - {cast: it, expect: {objects: {it: {pt: 3/3, zone: battlefield}}}}
  - {effect: Target creature loses all abilities., targets: [it]}
  - {move: it, to: graveyard, expect: {objects: {it: {counters: {}}}}}
  - {move: it, to: battlefield, counters: {"+1/+1": 1}}
  - {move: it, to: hand, expect: {objects: {it: {counters: {}}}}}
---
title: 502.3 Something else may happen instead of untapping
cards:
  - {name: Sleeper, type_line: Creature — Elf, power: "1", toughness: "1",
     oracle_text: "If this creature would untap during your untap step, remove a time counter from it instead. If you do, untap it."}
steps:
  - {put: Sleeper, as: it, tapped: true, counters: {time: 1}}
  - {end_turn: 2, expect: {objects: {it: {tapped: false, counters: {}}}}}
  - {tap: it}
  - {end_turn: 2, expect: {objects: {it: {tapped: true}}}}
  - {untap: it, expect: {objects: {it: {tapped: false}}}}
---
title: 614.1a Something else may happen instead of destruction
cards:
  - {name: Cocoon, type_line: Enchantment — Aura,
     oracle_text: "Enchant creature\nIf enchanted creature would be destroyed, instead sacrifice this Aura and that creature gains indestructible until end of turn."}
steps:
  - {put: Watchwolf, as: wolf}
  - {put: Cocoon, as: aura, attach: wolf}
  - {damage: wolf, amount: 3, expect: {objects: {wolf: {zone: battlefield, has: [indestructible]}, aura: {zone: graveyard}}}}
---
title: 707.9g A copy effect's own trigger knows what was copied
cards:
  - {name: Usurper, mana_cost: "{1}", type_line: Creature — Shapeshifter, power: "0", toughness: "0",
     oracle_text: "You may have this creature enter as a copy of any creature on the battlefield. When you do, tap the copied creature."}
steps:
  - {put: Watchwolf, as: wolf}
  - {put: Memnite}
  - {cast: Usurper, as: it, copy: wolf, expect: {triggers: {it: 1}}}
  - {trigger: it, expect: {objects: {wolf: {tapped: true}, it: {tapped: false}}}}
---
title: 614.1a A replacement that a player may use can be declined
cards:
  - {name: Gull, type_line: Creature — Bird, power: "1", toughness: "1",
     oracle_text: "If this creature would die, you may return it to its owner's hand instead."}
steps:
  - {put: Gull, as: one}
  - {put: Gull, as: two}
  - {damage: one, amount: 1, expect: {objects: {one: {zone: hand}}}}
  - {damage: two, amount: 1, choose: [decline], expect: {objects: {two: {zone: graveyard}}}}
---
title: 614.1a A replacement effect may do more than send it elsewhere
cards:
  - {name: Pyre, type_line: Artifact, oracle_text: "If a creature would die, instead exile that card and create a Food token."}
steps:
  - {put: Pyre}
  - {put: Watchwolf, as: wolf, player: B}
  - {effect: Destroy all creatures., creates: [food], expect: {objects: {wolf: {zone: exile}, food: {controller: A}}}}
