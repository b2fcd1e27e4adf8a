# Disguise (rule 702.168).

- name: Nightdrinker Moroii
  mana_cost: "{3}{B}"
  type_line: Creature — Vampire
  oracle_text: |-
    Flying
    When this creature enters, you lose 3 life.
    Disguise {B}{B}
  power: "4"
  toughness: "2"
