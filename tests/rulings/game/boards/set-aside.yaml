title: 116.2 Plotting and foretelling are events
cards:
  - name: Scheme
    type_line: Sorcery
    oracle_text: "Draw a card.\nWhen this card becomes plotted, you gain 2 life.\nPlot {1}"
  - {name: Omen, type_line: Sorcery, oracle_text: "Draw a card.\nForetell {1}"}
  - {name: Seer, type_line: Artifact, oracle_text: "Whenever you foretell a card, you gain 1 life."}
steps:
  - {put: Seer, as: seer}
  - {put: Scheme, as: scheme, zone: hand}
  - {put: Omen, as: omen, zone: hand}
  - {activate: scheme, expect: {triggers: {scheme: 1, seer: 0}}}
  - {trigger: scheme, expect: {players: {A: {life: 22}}}}
  - {activate: omen, expect: {triggers: {scheme: 0, seer: 1}}}
