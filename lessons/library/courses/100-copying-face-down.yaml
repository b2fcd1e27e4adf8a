format: 1
slug: copying-face-down
title: Copying face-down permanents
summary: >-
  Face down is a status that rewrites copiable values. Learn what happens when the original is face down, and
  when the copy is.
order: 100
lessons:
  - slug: under-the-face-down-status
    title: Face down, then face up
    summary: Before any copying, see what a morph is and what changes when it turns over.
    level: beginner
    layers: [1b, 7c]
    mechanics: [morph, face-down, status]
    source:
      article: copiable-values
      part: Copying Face-Down Permanents
    chapters:
      - title: Turning over
        situation: >-
          You cast [[Grim Haruspex]], a 3/2 with morph, face down as a 2/2. You give it +4/+4 with [[Titanic Growth]],
          then pay {B} to turn it face up.
        board:
          steps:
            - cast: Grim Haruspex
              as: haruspex
              face_down: morph
              expect: {objects: {haruspex: {name: null, pt: 2/2, abilities: 0, copiable: {name: null, pt: 2/2}}}}
            - {cast: Titanic Growth, as: growth, targets: [haruspex], expect: {objects: {haruspex: {pt: 6/6}}}}
            - {turn_up: haruspex, expect: {objects: {haruspex: {name: Grim Haruspex, pt: 7/6}}}}
        question:
          prompt: How big is it?
          object: haruspex
          ask: pt
          answer: 7/6
          wrong:
            - answer: 3/2
              feedback: It is the same permanent as before, so the +4/+4 still applies.
            - answer: 6/6
              feedback: The 2/2 was only a mask in layer 1b. Face up, it starts from its printed 3/2.
        why: >-
          Being face down works in layer 1b. It covers whatever the permanent would have been with a blank 2/2
          creature: no name, cost, color, creature type or text. That blank is its copiable values.


          Turning face up lifts the cover and disturbs nothing else, so 3/2 gets +4/+4.
        mistake: Treating the face-up creature as a new permanent.
        rules: ["708.2", "708.2a", "708.8", "613.2b", "702.37a"]
      - title: Does it enter?
        situation: >-
          You control [[Soul Warden]], which triggers when another creature enters. You cast [[Grim Haruspex]]
          face down, and later turn it face up.
        board:
          steps:
            - {put: Soul Warden, as: warden}
            - {cast: Grim Haruspex, as: haruspex, face_down: morph, expect: {triggers: {warden: 1}}}
            - {turn_up: haruspex, expect: {triggers: {warden: 0}}}
        question:
          prompt: When does the Warden trigger?
          answer: Only when it arrives face down
          wrong:
            - answer: Only when it is turned face up
              feedback: The face-down 2/2 is a creature already, and that is what entered.
            - answer: Both of those times, once each
              feedback: Turning face up changes a status. The permanent doesn't go anywhere.
        why: >-
          The creature entered once, face down. Paying a morph cost is a special action that turns it over where
          it stands, so nothing that watches for entering takes any notice.
        mistake: Counting the reveal as a second arrival.
        rules: ["708.8", "702.37e"]

  - slug: mirror-image-and-a-morph
    title: Mirror Image and a morph
    summary: You know what your face-down creature really is. Does your copy?
    level: intermediate
    layers: [1a, 1b]
    mechanics: [copy, morph, face-down, status]
    source:
      article: copiable-values
      part: Face-Down Permanents, Example 1
    chapters:
      - title: The copy enters
        situation: >-
          You control a face-down [[Grim Haruspex]], a 3/2 with morph {B}. [[Mirror Image]] enters as a copy of
          it.
        board:
          steps:
            - {cast: Grim Haruspex, as: haruspex, face_down: morph}
            - cast: Mirror Image
              as: image
              copy: haruspex
              expect:
                objects:
                  image:
                    face_down: false
                    name: null
                    mana_cost: ""
                    mana_value: 0
                    colors: ""
                    types: [Creature]
                    subtypes: []
                    pt: 2/2
                    abilities: 0
                    turn_up: []
                  haruspex: {face_down: true, turn_up: ["{B}"]}
        question:
          prompt: What is Mirror Image?
          answer: A face-up 2/2 with no name or text
          wrong:
            - answer: A face-down 2/2 that turns up for {B}
              feedback: Face down is a status, so it isn't copied. Nor is the hidden morph ability.
            - answer: A face-up 3/2 named Grim Haruspex
              feedback: Being face down is in layer 1, so a copy can't see past it.
        why: >-
          The face-down blank is the original's copiable values, so that is what Mirror Image gets: a colorless
          2/2 creature with no name, mana cost, creature type or abilities.


          It doesn't get the status. It lies face up, with nothing hidden and nothing to turn over.
        mistake: Making the copy face down too.
        rules: ["708.2", "708.2a", "707.2", "110.5b"]
      - title: The original turns up
        situation: >-
          [[Mirror Image]] entered as a copy of your face-down creature. Now you pay {B} and turn the original
          face up. It is a 3/2 [[Grim Haruspex]].
        board:
          steps:
            - {cast: Grim Haruspex, as: haruspex, face_down: morph}
            - cast: Mirror Image
              as: image
              copy: haruspex
              expect:
                objects:
                  image:
                    face_down: false
                    name: null
                    mana_cost: ""
                    mana_value: 0
                    colors: ""
                    types: [Creature]
                    subtypes: []
                    pt: 2/2
                    abilities: 0
                    turn_up: []
                  haruspex: {face_down: true, turn_up: ["{B}"]}
            - turn_up: haruspex
              expect:
                objects:
                  haruspex: {name: Grim Haruspex, pt: 3/2}
                  image: {name: null, pt: 2/2, abilities: 0}
        question:
          prompt: How big is Mirror Image?
          object: image
          ask: pt
          answer: 2/2
          wrong:
            - answer: 3/2
              feedback: The original's copiable values have changed, but the copy was made before that.
        why: >-
          Mirror Image recorded a blank 2/2 and knows nothing of the card that lay beneath. It stays blank for
          as long as it is on the battlefield.
        mistake: Letting the copy be unmasked along with the original.
        rules: ["707.2b", "708.8"]

  - slug: akroma-and-the-blade
    title: Akroma takes up the Blade
    summary: This time the face-down creature is the one that becomes a copy.
    level: judge
    layers: [1a, 1b]
    mechanics: [copy, morph, face-down, equipment]
    source:
      article: copiable-values
      part: Face-Down Permanents, Example 2
    chapters:
      - title: What shows
        situation: >-
          Your [[Akroma, Angel of Fury]], a 6/6, is face down. You equip her with [[Blade of Shared Souls]] and
          have her become a copy of your face-up [[Grim Haruspex]], a 3/2.
        board:
          steps:
            - put: Akroma, Angel of Fury
              as: akroma
              face_down: morph
              expect: {objects: {akroma: {turn_up: ["{3}{R}{R}{R}"]}}}
            - {put: Grim Haruspex, as: haruspex}
            - {put: Blade of Shared Souls, as: blade}
            - {activate: blade, ability: "Equip {2}", targets: [akroma], expect: {triggers: {blade: 1}}}
            - trigger: blade
              ability: becomes attached
              targets: [haruspex]
              expect:
                objects:
                  akroma:
                    face_down: true
                    name: null
                    colors: ""
                    subtypes: []
                    pt: 2/2
                    abilities: 0
                    turn_up: ["{B}"]
                    copiable: {name: null, pt: 2/2}
        question:
          prompt: How big is she?
          object: akroma
          ask: pt
          answer: 2/2
          wrong:
            - answer: 3/2
              feedback: >-
                The copy effect is newer, but it is in layer 1a, and being face down comes after it in 1b.
            - answer: 6/6
              feedback: >-
                Her printed size is two steps down: under the copy effect, and under the face-down blank.
        why: >-
          The copy effect works: in layer 1a she becomes a Haruspex. But she keeps her own status, and layer 1b
          covers the Haruspex with the usual blank 2/2. From outside, nothing seems to have happened.
        mistake: Letting the newer effect win when the two are in different sublayers.
        rules: ["708.10", "613.2a", "613.2b"]
      - title: The price
        situation: >-
          [[Blade of Shared Souls]] has made your face-down [[Akroma, Angel of Fury]] a copy of [[Grim Haruspex]].
          Akroma's morph cost is {3}{R}{R}{R}, and the Haruspex's is {B}. You turn her face up with morph.
        board:
          steps:
            - put: Akroma, Angel of Fury
              as: akroma
              face_down: morph
              expect: {objects: {akroma: {turn_up: ["{3}{R}{R}{R}"]}}}
            - {put: Grim Haruspex, as: haruspex}
            - {put: Blade of Shared Souls, as: blade}
            - {activate: blade, ability: "Equip {2}", targets: [akroma], expect: {triggers: {blade: 1}}}
            - trigger: blade
              ability: becomes attached
              targets: [haruspex]
              expect:
                objects:
                  akroma:
                    face_down: true
                    name: null
                    colors: ""
                    subtypes: []
                    pt: 2/2
                    abilities: 0
                    turn_up: ["{B}"]
                    copiable: {name: null, pt: 2/2}
            - turn_up: akroma
              expect:
                objects:
                  akroma:
                    face_down: false
                    name: Grim Haruspex
                    colors: B
                    supertypes: []
                    subtypes: [Human, Wizard]
                    pt: 3/2
                    lacks: [flying, protection]
                  blade: {attached_to: akroma}
        question:
          prompt: What do you pay, and what do you get?
          answer: "{B}, for a Grim Haruspex"
          wrong:
            - answer: "{3}{R}{R}{R}, for Akroma"
              feedback: Her own text, morph included, is replaced while the copy effect lasts.
            - answer: "{B}, for a 6/6 Akroma"
              feedback: Turning face up doesn't end the copy effect. The Blade is still on her.
          hint: What would she be right now if she were face up?
        why: >-
          To find the price, imagine the permanent face up and read its morph cost from that. Lift off layer 1b
          and you find a Haruspex, so the cost is {B}, and a Haruspex is what turns up.
        mistake: Reading the morph cost off the physical card.
        rules: ["702.37e", "708.10"]
      - title: The Blade comes off
        situation: >-
          Your [[Akroma, Angel of Fury]] turned face up for {B} as a copy of [[Grim Haruspex]]. Now [[Blade of
          Shared Souls]], which made her a copy, becomes unattached.
        board:
          steps:
            - put: Akroma, Angel of Fury
              as: akroma
              face_down: morph
              expect: {objects: {akroma: {turn_up: ["{3}{R}{R}{R}"]}}}
            - {put: Grim Haruspex, as: haruspex}
            - {put: Blade of Shared Souls, as: blade}
            - {activate: blade, ability: "Equip {2}", targets: [akroma], expect: {triggers: {blade: 1}}}
            - trigger: blade
              ability: becomes attached
              targets: [haruspex]
              expect:
                objects:
                  akroma:
                    face_down: true
                    name: null
                    colors: ""
                    subtypes: []
                    pt: 2/2
                    abilities: 0
                    turn_up: ["{B}"]
                    copiable: {name: null, pt: 2/2}
            - turn_up: akroma
              expect:
                objects:
                  akroma:
                    face_down: false
                    name: Grim Haruspex
                    colors: B
                    supertypes: []
                    subtypes: [Human, Wizard]
                    pt: 3/2
                    lacks: [flying, protection]
                  blade: {attached_to: akroma}
            - attach: blade
              to: null
              expect:
                objects:
                  akroma:
                    face_down: false
                    name: Akroma, Angel of Fury
                    pt: 6/6
                    has: [flying, trample]
        question:
          prompt: How big is she?
          object: akroma
          ask: pt
          answer: 6/6
          wrong:
            - answer: 3/2
              feedback: The Blade's copy effect lasts only while it stays attached.
            - answer: 2/2
              feedback: She is face up now, and the end of a copy effect doesn't change her status.
        why: >-
          With no copy effect in 1a and no cover in 1b, the printed card is all that is left. You have a face-up
          Akroma, and you paid just {B} to turn her over.
        mistake: Thinking that turning face up makes the copied values permanent.
        rules: ["611.2a", "611.2b", "110.5c"]

  - slug: akroma-and-the-werewolf
    title: Akroma and the werewolf
    summary: A face-down creature copies a double-faced one. Two ways of turning over meet.
    level: judge
    layers: [1a, 1b]
    mechanics: [copy, morph, face-down, double-faced, day and night, manifest]
    source:
      article: copiable-values
      part: Face-Down Permanents, Example 3
    chapters:
      - title: Paying for morph
        situation: >-
          [[Blade of Shared Souls]] makes your face-down [[Akroma, Angel of Fury]] a copy of [[Graveyard Trespasser]],
          which costs {2}{B} and has no morph. You have plenty of mana and would like to turn her face up.
        board:
          steps:
            - {put: "Akroma, Angel of Fury", as: akroma, face_down: morph}
            - {put: Graveyard Trespasser, as: werewolf}
            - {put: Blade of Shared Souls, as: blade}
            - {activate: blade, ability: "Equip {2}", targets: [akroma]}
            - trigger: blade
              ability: becomes attached
              targets: [werewolf]
              expect:
                objects:
                  akroma: {face_down: true, name: null, colors: "", pt: 2/2, abilities: 0, turn_up: []}
            - {turn_up: akroma, expect: {refused: true, objects: {akroma: {face_down: true}}}}
        question:
          prompt: What can you pay to do it?
          answer: "Nothing will do: she can't use morph"
          wrong:
            - answer: Her own morph cost of {3}{R}{R}{R}
              feedback: Face up she would be a Trespasser, without any of Akroma's text.
            - answer: The Trespasser's mana cost of {2}{B}
              feedback: Paying the mana cost is for manifested and cloaked creatures. She is neither.
        why: >-
          To use morph, the permanent must have a morph cost when you imagine it face up. This one would be a
          Graveyard Trespasser, which has none. An effect could still turn her over. Or move the Blade, and
          her own morph cost is available again.
        mistake: Assuming that a card with morph can always be turned face up.
        rules: ["702.37e", "708.10"]
      - title: Turned up at night
        situation: >-
          By day, your face-down [[Akroma, Angel of Fury]] became a copy of [[Graveyard Trespasser]] through [[Blade
          of Shared Souls]]. Night falls and the real werewolf becomes Graveyard Glutton. Then an effect turns
          Akroma face up.
        board:
          steps:
            - {put: "Akroma, Angel of Fury", as: akroma, face_down: morph}
            - {put: Graveyard Trespasser, as: werewolf}
            - {put: Blade of Shared Souls, as: blade}
            - {activate: blade, ability: "Equip {2}", targets: [akroma]}
            - trigger: blade
              ability: becomes attached
              targets: [werewolf]
              expect:
                objects:
                  akroma: {face_down: true, name: null, colors: "", pt: 2/2, abilities: 0, turn_up: []}
            - time: night
              expect: {objects: {werewolf: {name: Graveyard Glutton}, akroma: {face_down: true, pt: 2/2}}}
            - turn_up: akroma
              pay: nothing
              expect:
                triggers: {akroma: 0}
                objects:
                  akroma:
                    face_down: false
                    name: Graveyard Trespasser
                    colors: B
                    pt: 3/3
                    has: [daybound]
                    lacks: [nightbound, morph]
        question:
          prompt: What is her name?
          object: akroma
          ask: name
          answer: Graveyard Trespasser
          wrong:
            - answer: Graveyard Glutton
              feedback: She copied one face, and her card has no second face to transform to.
            - answer: Akroma, Angel of Fury
              feedback: The Blade is still attached, so the copy effect is still there.
        why: >-
          She copied the face that was up at the time, and that is what appears when the cover lifts. Turning
          face up isn't transforming, and Akroma's card can't transform at all. She is a Trespasser by night and
          by day.
        mistake: Confusing face down and face up with a double-faced card's back and front.
        rules: ["708.10", "707.8", "712.9"]
      - title: A face-down werewolf
        situation: >-
          You manifest the top card of your library, putting it onto the battlefield face down. It happens to
          be [[Graveyard Trespasser]], a 3/3 with the 4/4 Graveyard Glutton on its back.
        board:
          steps:
            - {time: day}
            - put: Graveyard Trespasser
              as: werewolf
              face_down: manifest
              expect:
                triggers: {werewolf: 0}
                objects:
                  werewolf:
                    face_down: true
                    name: null
                    colors: ""
                    subtypes: []
                    pt: 2/2
                    abilities: 0
        question:
          prompt: How big is it?
          object: werewolf
          ask: pt
          answer: 2/2
          wrong:
            - answer: 4/4
              feedback: Face down doesn't mean back face up. Both faces are hidden.
            - answer: 3/3
              feedback: A double-faced card can enter face down, like any other card.
        why: >-
          Front or back is one thing, and face up or face down is another. A double-faced card that enters face
          down is the usual blank 2/2. If it is later turned face up, it shows its front.
        mistake: Using the back face as the face-down side.
        rules: ["712.15", "712.15a"]
      - title: Turning it down again
        situation: >-
          You pay {2}{B} to turn your manifested [[Graveyard Trespasser]] face up. It is day. Then an effect tries
          to turn it face down.
        board:
          steps:
            - {time: day}
            - put: Graveyard Trespasser
              as: werewolf
              face_down: manifest
              expect:
                triggers: {werewolf: 0}
                objects:
                  werewolf:
                    face_down: true
                    name: null
                    colors: ""
                    subtypes: []
                    pt: 2/2
                    abilities: 0
            - turn_up: werewolf
              pay: mana_cost
              expect: {objects: {werewolf: {face_down: false, face: front, name: Graveyard Trespasser, pt: 3/3}}}
            - turn_down: werewolf
              expect: {objects: {werewolf: {face_down: false, face: front, name: Graveyard Trespasser, pt: 3/3}}}
        question:
          prompt: What is it afterwards?
          answer: Still a face-up Graveyard Trespasser
          wrong:
            - answer: A face-down 2/2, as it was before
              feedback: It could enter face down, but once it is face up it can't be turned down.
            - answer: A face-up 4/4 Graveyard Glutton
              feedback: Turning face down is never carried out as a transform.
        why: >-
          A double-faced permanent that is face up can't be turned face down. The effect simply does nothing to
          it.
        mistake: Assuming that what could enter face down can also be turned face down.
        rules: ["712.16"]
        changed: >-
          The article suggests that double-faced cards can be turned down like ordinary ones. They can only start
          out that way, by being cast or entering face down.
