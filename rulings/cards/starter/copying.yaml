# Permanents that enter as copies or become copies, and effects that make them.

- name: Mirror Image
  mana_cost: "{2}{U}"
  type_line: Creature — Shapeshifter
  oracle_text: |-
    You may have this creature enter as a copy of a creature you control.
  power: "0"
  toughness: "0"

- name: Altered Ego
  mana_cost: "{X}{2}{G}{U}"
  type_line: Creature — Shapeshifter
  oracle_text: |-
    This spell can't be countered.
    You may have this creature enter as a copy of any creature on the battlefield, except it enters with X additional +1/+1 counters on it.
  power: "0"
  toughness: "0"

- name: Spark Double
  mana_cost: "{3}{U}"
  type_line: Creature — Illusion
  oracle_text: |-
    You may have this creature enter as a copy of a creature or planeswalker you control, except it enters with an additional +1/+1 counter on it if it's a creature, it enters with an additional loyalty counter on it if it's a planeswalker, and it isn't legendary.
  power: "0"
  toughness: "0"

- name: Moritte of the Frost
  mana_cost: "{2}{G}{U}{U}"
  type_line: Legendary Snow Creature — Shapeshifter
  oracle_text: |-
    Changeling
    You may have Moritte enter as a copy of a permanent you control, except it's legendary and snow in addition to its other types and, if it's a creature, it enters with two additional +1/+1 counters on it and has changeling.
  power: "0"
  toughness: "0"

- name: Vesuvan Doppelganger
  mana_cost: "{3}{U}{U}"
  type_line: Creature — Shapeshifter
  oracle_text: |-
    You may have this creature enter as a copy of any creature on the battlefield, except it doesn't copy that creature's color and it has "At the beginning of your upkeep, you may have this creature become a copy of target creature, except it doesn't copy that creature's color and it has this ability."
  power: "0"
  toughness: "0"

- name: Phantasmal Image
  mana_cost: "{1}{U}"
  type_line: Creature — Illusion
  oracle_text: |-
    You may have this creature enter as a copy of any creature on the battlefield, except it's an Illusion in addition to its other types and it has "When this creature becomes the target of a spell or ability, sacrifice it."
  power: "0"
  toughness: "0"

- name: Phyrexian Metamorph
  mana_cost: "{3}{U/P}"
  type_line: Artifact Creature — Phyrexian Shapeshifter
  oracle_text: |-
    You may have this creature enter as a copy of any artifact or creature on the battlefield, except it's an artifact in addition to its other types.
  power: "0"
  toughness: "0"

- name: Clever Impersonator
  mana_cost: "{2}{U}{U}"
  type_line: Creature — Shapeshifter
  oracle_text: |-
    You may have this creature enter as a copy of any nonland permanent on the battlefield.
  power: "0"
  toughness: "0"

- name: Quicksilver Gargantuan
  mana_cost: "{5}{U}{U}"
  type_line: Creature — Shapeshifter
  oracle_text: |-
    You may have this creature enter as a copy of any creature on the battlefield, except it's 7/7.
  power: "7"
  toughness: "7"

- name: Stunt Double
  mana_cost: "{3}{U}"
  type_line: Creature — Shapeshifter
  oracle_text: |-
    Flash
    You may have this creature enter as a copy of any creature on the battlefield.
  power: "0"
  toughness: "0"

- name: Evil Twin
  mana_cost: "{2}{U}{B}"
  type_line: Creature — Shapeshifter
  oracle_text: |-
    You may have this creature enter as a copy of any creature on the battlefield, except it has "{U}{B}, {T}: Destroy target creature with the same name as this creature."
  power: "0"
  toughness: "0"

- name: Body Double
  mana_cost: "{4}{U}"
  type_line: Creature — Shapeshifter
  oracle_text: |-
    You may have this creature enter as a copy of any creature card in a graveyard.
  power: "0"
  toughness: "0"

- name: Sakashima the Impostor
  mana_cost: "{2}{U}{U}"
  type_line: Legendary Creature — Human Rogue
  oracle_text: |-
    You may have Sakashima the Impostor enter as a copy of any creature on the battlefield, except its name is Sakashima the Impostor, it's legendary in addition to its other types, and it has "{2}{U}{U}: Return Sakashima the Impostor to its owner's hand at the beginning of the next end step."
  power: "3"
  toughness: "1"

- name: Copy Enchantment
  mana_cost: "{2}{U}"
  type_line: Enchantment
  oracle_text: |-
    You may have this enchantment enter as a copy of any enchantment on the battlefield.

- name: Copy Artifact
  mana_cost: "{1}{U}"
  type_line: Enchantment
  oracle_text: |-
    You may have this enchantment enter as a copy of any artifact on the battlefield, except it's an enchantment in addition to its other types.

- name: Sculpting Steel
  mana_cost: "{3}"
  type_line: Artifact
  oracle_text: |-
    You may have this artifact enter as a copy of any artifact on the battlefield.

- name: Vesuva
  type_line: Land
  oracle_text: |-
    You may have this land enter tapped as a copy of any land on the battlefield.

- name: Thespian's Stage
  type_line: Land
  oracle_text: |-
    {T}: Add {C}.
    {2}, {T}: This land becomes a copy of target land, except it has this ability.

- name: Deepfathom Echo
  mana_cost: "{2}{G}{U}"
  type_line: Creature — Merfolk Spirit
  oracle_text: |-
    At the beginning of combat on your turn, this creature explores. Then you may have it become a copy of another creature you control until end of turn.
  power: "4"
  toughness: "4"

- name: Likeness Looter
  mana_cost: "{U}{B}"
  type_line: Creature — Faerie Shapeshifter
  oracle_text: |-
    Flying
    {T}: Draw a card, then discard a card.
    {X}: This creature becomes a copy of target creature card in your graveyard with mana value X, except it has flying and this ability. Activate only as a sorcery.
  power: "1"
  toughness: "1"

- name: Cryptoplasm
  mana_cost: "{1}{U}{U}"
  type_line: Creature — Shapeshifter
  oracle_text: |-
    At the beginning of your upkeep, you may have this creature become a copy of another target creature, except it has this ability.
  power: "2"
  toughness: "2"

- name: Mirage Mirror
  mana_cost: "{3}"
  type_line: Artifact
  oracle_text: |-
    {2}: This artifact becomes a copy of target artifact, creature, enchantment, or land until end of turn.

- name: Blade of Shared Souls
  mana_cost: "{2}{U}"
  type_line: Artifact — Equipment
  oracle_text: |-
    For Mirrodin!
    Whenever this Equipment becomes attached to a creature, for as long as this Equipment remains attached to it, you may have that creature become a copy of another target creature you control.
    Equip {2}

- name: Metamorphic Alteration
  mana_cost: "{1}{U}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    As this Aura enters, choose a creature.
    Enchanted creature is a copy of the chosen creature.

- name: Cytoshape
  mana_cost: "{1}{G}{U}"
  type_line: Instant
  oracle_text: |-
    Choose a nonlegendary creature on the battlefield. Target creature becomes a copy of that creature until end of turn.

- name: Primal Clay
  mana_cost: "{4}"
  type_line: Artifact Creature — Shapeshifter
  oracle_text: |-
    As this creature enters, it becomes your choice of a 3/3 artifact creature, a 2/2 artifact creature with flying, or a 1/6 Wall artifact creature with defender in addition to its other types.
  power: "*"
  toughness: "*"

- name: Quasiduplicate
  mana_cost: "{1}{U}{U}"
  type_line: Sorcery
  oracle_text: |-
    Create a token that's a copy of target creature you control.
    Jump-start

- name: Cackling Counterpart
  mana_cost: "{1}{U}{U}"
  type_line: Instant
  oracle_text: |-
    Create a token that's a copy of target creature you control.
    Flashback {5}{U}{U}

- name: Rite of Replication
  mana_cost: "{2}{U}{U}"
  type_line: Sorcery
  oracle_text: |-
    Kicker {5}
    Create a token that's a copy of target creature. If this spell was kicked, create five of those tokens instead.

- name: Croaking Counterpart
  mana_cost: "{1}{G}{U}"
  type_line: Sorcery
  oracle_text: |-
    Create a token that's a copy of target non-Frog creature, except it's a 1/1 green Frog.
    Flashback {3}{G}{U}

- name: Kiki-Jiki, Mirror Breaker
  mana_cost: "{2}{R}{R}{R}"
  type_line: Legendary Creature — Goblin Shaman
  oracle_text: |-
    Haste
    {T}: Create a token that's a copy of target nonlegendary creature you control, except it has haste. Sacrifice it at the beginning of the next end step.
  power: "2"
  toughness: "2"

- name: Dollhouse of Horrors
  mana_cost: "{5}"
  type_line: Artifact
  oracle_text: |-
    {1}, {T}, Exile a creature card from your graveyard: Create a token that's a copy of the exiled card, except it's a 0/0 Construct artifact in addition to its other types and it has "This token gets +1/+1 for each Construct you control." It gains haste until end of turn. Activate only as a sorcery.

- name: Esika's Chariot
  mana_cost: "{3}{G}"
  type_line: Legendary Artifact — Vehicle
  oracle_text: |-
    When Esika's Chariot enters, create two 2/2 green Cat creature tokens.
    Whenever Esika's Chariot attacks, create a token that's a copy of target token you control.
    Crew 4
  power: "4"
  toughness: "4"
