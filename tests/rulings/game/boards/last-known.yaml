title: 603.10a A creature that has died is known by the base power that it had
cards:
  - name: Gauge
    type_line: Artifact
    oracle_text: Whenever a creature dies, if its power was different from its base power, you gain 1 life.
steps:
  - {put: Gauge, as: gauge}
  - {put: Watchwolf, as: wolf, counters: {"+1/+1": 1}}
  - {put: Memnite, as: mite}
  - {move: wolf, to: graveyard, expect: {triggers: {gauge: 1}}}
  - {move: mite, to: graveyard, expect: {triggers: {gauge: 0}}}
