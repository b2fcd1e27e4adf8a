title: 122.6 Counters are put on by a player
cards:
  - name: Pupil
    type_line: Creature — Human
    oracle_text: This creature has flying as long as you've put one or more +1/+1 counters on a creature this turn.
    power: "1"
    toughness: "1"
steps:
  - {put: Pupil, as: pupil}
  - {effect: Put a +1/+1 counter on each creature., player: B, expect: {objects: {pupil: {lacks: [flying]}}}}
  - {effect: Put a +1/+1 counter on each creature., expect: {objects: {pupil: {has: [flying]}}}}
---
title: 706.1 The dice rolled this turn and a player's energy are counted
cards:
  - name: Gambler
    type_line: Creature — Human
    oracle_text: |-
      This creature has flying as long as you've rolled two or more dice this turn.
      This creature has reach as long as you have three or more {E}.
    power: "1"
    toughness: "1"
steps:
  - {effect: "You get {E}{E}."}
  - {put: Gambler, as: gambler}
  - {effect: Roll a six-sided die., choose: [5], expect: {objects: {gambler: {lacks: [flying, reach]}}}}
  - {effect: Roll a six-sided die., choose: [1], expect: {objects: {gambler: {has: [flying]}}}}
  - {effect: "You get {E}.", expect: {objects: {gambler: {has: [reach]}}}}
