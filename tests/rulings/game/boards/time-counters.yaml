title: 702.63a Vanishing triggers however the last time counter is removed
cards:
  - {name: Mirage, type_line: Artifact, oracle_text: Vanishing 2}
steps:
  - {put: Mirage, as: mirage}
  - {counters: mirage, add: {time: -1}, expect: {triggers: {mirage: 0}}}
  - {counters: mirage, add: {time: -1}, expect: {triggers: {mirage: 1}}}
  - {trigger: mirage, expect: {objects: {mirage: {zone: graveyard}}}}
