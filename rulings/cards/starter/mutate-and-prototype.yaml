# Mutate (rule 702.140) and prototype (rule 718), which change copiable values without copying.

- name: Dreamtail Heron
  mana_cost: "{4}{U}"
  type_line: Creature — Elemental Bird
  oracle_text: |-
    Mutate {3}{U}
    Flying
    Whenever this creature mutates, draw a card.
  power: "3"
  toughness: "4"
  layout: mutate

- name: Everquill Phoenix
  mana_cost: "{2}{R}{R}"
  type_line: Creature — Phoenix
  oracle_text: |-
    Mutate {3}{R}
    Flying
    Whenever this creature mutates, create a red artifact token named Feather with "{1}, Sacrifice this token: Return target Phoenix card from your graveyard to the battlefield tapped."
  power: "4"
  toughness: "4"
  layout: mutate

- name: Gemrazer
  mana_cost: "{3}{G}"
  type_line: Creature — Beast
  oracle_text: |-
    Mutate {1}{G}{G}
    Reach, trample
    Whenever this creature mutates, destroy target artifact or enchantment an opponent controls.
  power: "4"
  toughness: "4"
  layout: mutate

- name: Majestic Auricorn
  mana_cost: "{4}{W}"
  type_line: Creature — Unicorn
  oracle_text: |-
    Mutate {3}{W}
    Vigilance
    Whenever this creature mutates, you gain 4 life.
  power: "4"
  toughness: "4"
  layout: mutate

- name: Porcuparrot
  mana_cost: "{3}{R}"
  type_line: Creature — Bird Beast
  oracle_text: |-
    Mutate {2}{R}
    {T}: This creature deals X damage to any target, where X is the number of times this creature has mutated.
  power: "3"
  toughness: "4"
  layout: mutate

- name: Vulpikeet
  mana_cost: "{3}{W}"
  type_line: Creature — Fox Bird
  oracle_text: |-
    Mutate {2}{W}
    Flying
    Whenever this creature mutates, put a +1/+1 counter on it.
  power: "2"
  toughness: "3"
  layout: mutate

- name: Glowstone Recluse
  mana_cost: "{2}{G}"
  type_line: Creature — Spider
  oracle_text: |-
    Mutate {3}{G}
    Reach
    Whenever this creature mutates, put two +1/+1 counters on it.
  power: "2"
  toughness: "3"
  layout: mutate

- name: Cubwarden
  mana_cost: "{3}{W}"
  type_line: Creature — Cat
  oracle_text: |-
    Mutate {2}{W}{W}
    Lifelink
    Whenever this creature mutates, create two 1/1 white Cat creature tokens with lifelink.
  power: "3"
  toughness: "5"
  layout: mutate

- name: Sea-Dasher Octopus
  mana_cost: "{1}{U}{U}"
  type_line: Creature — Octopus
  oracle_text: |-
    Mutate {1}{U}
    Flash
    Whenever this creature deals combat damage to a player, draw a card.
  power: "2"
  toughness: "2"
  layout: mutate

- name: Dirge Bat
  mana_cost: "{2}{B}{B}"
  type_line: Creature — Bat
  oracle_text: |-
    Mutate {4}{B}{B}
    Flash
    Flying
    Whenever this creature mutates, destroy target creature or planeswalker an opponent controls.
  power: "3"
  toughness: "3"
  layout: mutate

- name: Goring Warplow
  mana_cost: "{6}"
  type_line: Artifact Creature — Construct
  oracle_text: |-
    Prototype {1}{B} — 1/1
    Deathtouch
  power: "5"
  toughness: "4"
  layout: prototype

- name: Blitz Automaton
  mana_cost: "{7}"
  type_line: Artifact Creature — Construct
  oracle_text: |-
    Prototype {2}{R} — 3/2
    Haste
  power: "6"
  toughness: "4"
  layout: prototype

- name: Rust Goliath
  mana_cost: "{10}"
  type_line: Artifact Creature — Construct
  oracle_text: |-
    Prototype {3}{G}{G} — 3/5
    Reach, trample
  power: "10"
  toughness: "10"
  layout: prototype

- name: Combat Thresher
  mana_cost: "{7}"
  type_line: Artifact Creature — Construct
  oracle_text: |-
    Prototype {2}{W} — 1/1
    Double strike
    When this creature enters, draw a card.
  power: "3"
  toughness: "3"
  layout: prototype

- name: Phyrexian Fleshgorger
  mana_cost: "{7}"
  type_line: Artifact Creature — Phyrexian Wurm
  oracle_text: |-
    Prototype {1}{B}{B} — 3/3
    Menace, lifelink
    Ward—Pay life equal to this creature's power.
  power: "7"
  toughness: "5"
  layout: prototype
