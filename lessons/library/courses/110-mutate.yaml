format: 1
slug: mutate
title: Mutate, and a final puzzle
summary: >-
  Mutate stacks several cards into one creature, in the same layer as copy effects. The course ends with a puzzle
  that uses everything so far.
order: 110
lessons:
  - slug: how-mutate-works
    title: How mutate works
    summary: What a mutating spell can land on, and what a pile of cards adds up to.
    level: beginner
    layers: [1a]
    mechanics: [mutate]
    source:
      article: copiable-values
      part: Copying Mutate
    chapters:
      - title: Finding a host
        situation: >-
          You want to cast [[Dreamtail Heron]] for its mutate cost. You have a face-up [[Grim Haruspex]], a Human
          Wizard, and [[Grizzly Bears]]. Your opponent has a [[Hill Giant]].
        board:
          steps:
            - {put: Grim Haruspex, as: haruspex}
            - {put: Hill Giant, as: giant, player: B}
            - {put: Grizzly Bears, as: bears}
            - {put: Dreamtail Heron, as: heron, zone: hand}
            - {cast: heron, with: [mutate], targets: [haruspex], choose: [over], expect: {refused: true}}
            - {cast: heron, with: [mutate], targets: [giant], choose: [over], expect: {refused: true}}
            - cast: heron
              with: [mutate]
              targets: [bears]
              choose: [over]
              expect: {objects: {bears: {name: Dreamtail Heron, pt: 3/4}}}
        question:
          prompt: Which creatures can the Heron target?
          answer: The Bears and nothing else
          wrong:
            - answer: The Bears or the Haruspex
              feedback: Humans can't be mutated onto.
            - answer: The Bears or the Giant
              feedback: The host must have the same owner as the spell.
        why: >-
          Mutate is another way to cast a creature, aimed at a non-Human creature that you own. The spell doesn't
          enter as a creature of its own. It joins the target, over or under as you choose, and the two are one
          permanent.
        mistake: Missing one of the two conditions on the target.
        rules: ["702.140a", "702.140c", "730.2"]
      - title: A pile of three
        situation: >-
          [[Dreamtail Heron]], a 3/4 flier, has mutated over your [[Gifted Aetherborn]], which has deathtouch
          and lifelink. Now [[Majestic Auricorn]], a 4/4 with vigilance, mutates onto the pile, and you put it
          under.
        board:
          steps:
            - {put: Gifted Aetherborn, as: aetherborn}
            - {cast: Dreamtail Heron, as: heron, with: [mutate], targets: [aetherborn], choose: [over]}
            - cast: Majestic Auricorn
              as: auricorn
              with: [mutate]
              targets: [aetherborn]
              choose: [under]
              expect:
                objects:
                  aetherborn:
                    name: Dreamtail Heron
                    colors: U
                    pt: 3/4
                    has: [flying, deathtouch, lifelink, vigilance]
        question:
          prompt: What is the creature?
          answer: A 3/4 Heron with all four keywords
          wrong:
            - answer: A 4/4 Auricorn with all four keywords
              feedback: The top card supplies name and size, whichever card came last.
            - answer: A 3/4 Heron with flying and no more
              feedback: Cards lower in the pile still give all their abilities.
        why: >-
          The top card decides the name, cost, color, types and size. Every card adds its abilities.


          A new card joins at one end of the pile, and can't be slipped into the middle. Here the order is Heron,
          Aetherborn, Auricorn.
        mistake: Letting the newest or the biggest card decide what the creature is.
        rules: ["730.2", "730.2a", "702.140e"]

  - slug: copying-a-mutated-creature
    title: Copying a mutated creature
    summary: Two cards make one creature, and Mirror Image copies it.
    level: intermediate
    layers: [1a]
    mechanics: [copy, mutate]
    source:
      article: copiable-values
      part: Mutate, Example 1
    chapters:
      - title: Heron on top
        situation: >-
          [[Dreamtail Heron]], a flier, mutates over your [[Gifted Aetherborn]], which has deathtouch and lifelink.
          Then [[Mirror Image]] enters as a copy of the mutated creature.
        board:
          steps:
            - {put: Gifted Aetherborn, as: aetherborn}
            - cast: Dreamtail Heron
              as: heron
              with: [mutate]
              targets: [aetherborn]
              choose: [over]
              expect:
                triggers: {aetherborn: 1}
                objects:
                  aetherborn:
                    name: Dreamtail Heron
                    mana_cost: "{4}{U}"
                    colors: U
                    subtypes: [Elemental, Bird]
                    pt: 3/4
                    has: [flying, deathtouch, lifelink]
                    copiable:
                      name: Dreamtail Heron
                      pt: 3/4
                      has: [flying, deathtouch, lifelink]
            - cast: Mirror Image
              as: image
              copy: aetherborn
              expect:
                triggers: {image: 0}
                objects:
                  image:
                    name: Dreamtail Heron
                    mana_cost: "{4}{U}"
                    colors: U
                    subtypes: [Elemental, Bird]
                    pt: 3/4
                    has: [flying, deathtouch, lifelink]
                    text: [draw a card]
        question:
          prompt: What is Mirror Image?
          answer: A Heron with flying, deathtouch and lifelink
          wrong:
            - answer: A Heron with flying, just as on the top card
              feedback: The lower card's abilities aren't granted in layer 6. They are there in layer 1.
            - answer: An Aetherborn with deathtouch and lifelink
              feedback: You can't look past a merge to the creature that was there first.
        why: >-
          Mutate never says "copy", but merging happens in layer 1a, so its result is copiable. Mirror Image is
          a single card with everything the pile has: a blue 3/4 Dreamtail Heron with the abilities of both cards.


          It hasn't mutated, so it doesn't draw you a card.
        mistake: Treating the cards underneath like Auras.
        rules: ["730.2a", "702.140e", "613.2a"]
      - title: Heron underneath
        situation: >-
          This time the 3/4 [[Dreamtail Heron]] mutates under your 2/3 [[Gifted Aetherborn]]. [[Mirror Image]]
          enters as a copy of the mutated creature.
        board:
          steps:
            - {put: Gifted Aetherborn, as: aetherborn}
            - cast: Dreamtail Heron
              as: heron
              with: [mutate]
              targets: [aetherborn]
              choose: [under]
              expect:
                triggers: {aetherborn: 1}
                objects:
                  aetherborn:
                    name: Gifted Aetherborn
                    mana_cost: "{B}{B}"
                    colors: B
                    subtypes: [Aetherborn, Vampire]
                    pt: 2/3
                    has: [flying, deathtouch, lifelink]
                    copiable:
                      name: Gifted Aetherborn
                      pt: 2/3
                      has: [flying, deathtouch, lifelink]
            - cast: Mirror Image
              as: image
              copy: aetherborn
              expect:
                triggers: {image: 0}
                objects:
                  image:
                    name: Gifted Aetherborn
                    mana_cost: "{B}{B}"
                    colors: B
                    subtypes: [Aetherborn, Vampire]
                    pt: 2/3
                    has: [flying, deathtouch, lifelink]
                    text: [draw a card]
        question:
          prompt: What is Mirror Image?
          answer: A 2/3 Aetherborn with flying
          wrong:
            - answer: A 2/3 Aetherborn that can't fly
              feedback: The Heron's abilities are part of the pile's copiable values, wherever it lies.
            - answer: A 3/4 Heron with deathtouch
              feedback: The Aetherborn is on top, so it supplies the name and size.
        why: >-
          The order changes the body and leaves the abilities the same. The pile is a black 2/3 Gifted Aetherborn
          with flying, deathtouch, lifelink and the Heron's other text, and so is the copy.
        mistake: Copying the top card alone.
        rules: ["730.2a", "702.140e"]

  - slug: copying-a-mutating-spell
    title: Copying a mutating spell
    summary: Gemrazer is on the stack, aimed at your Bears, and two different cards copy it.
    level: judge
    layers: [1a]
    mechanics: [copy, mutate, spell copy, token, targets]
    source:
      article: copiable-values
      part: Mutate, Example 2
    chapters:
      - title: Double Major
        situation: >-
          You cast [[Gemrazer]] for its mutate cost, targeting your [[Grizzly Bears]]. You also have a [[Hill
          Giant]], and your opponent has a [[Sol Ring]]. In response you copy Gemrazer with [[Double Major]],
          and the copy resolves.
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {put: Hill Giant, as: giant}
            - {put: Sol Ring, as: ring, player: B}
            - {put: Double Major, as: major, zone: hand}
            - {cast: Gemrazer, as: gemrazer, with: [mutate], targets: [bears], hold: true}
            - cast: major
              targets: [gemrazer]
              creates: [copy]
              expect: {objects: {copy: {zone: stack, name: Gemrazer, types: [Creature], targets: [bears]}}}
            - resolve: copy
              choose: [over]
              expect:
                triggers: {bears: 1}
                objects:
                  bears: {name: Gemrazer, token: true, pt: 4/4, has: [reach, trample]}
                  gemrazer: {zone: stack}
        question:
          prompt: What does the copy do?
          answer: It merges with the Bears
          wrong:
            - answer: It merges with either creature
              feedback: You can change a copy's target only if the effect says so, and Double Major doesn't.
            - answer: It enters as a separate token
              feedback: Casting it with mutate was a decision, and a copy keeps those.
        why: >-
          The copy is a mutating creature spell too, with the same target. It merges with the Bears, and you choose
          over or under for it as it resolves. Then the real Gemrazer will do the same, so the creature mutates
          twice.


          The pile counts as a token only while the copy is its top piece.
        mistake: Assuming that every spell copy comes with new targets.
        rules: ["707.10", "702.140c", "730.2d"]
      - title: Ivy
        situation: >-
          You control [[Ivy, Gleeful Spellthief]], who can copy a spell that targets just one other creature.
          You cast [[Gemrazer]] for its mutate cost, targeting your [[Grizzly Bears]].
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {put: "Ivy, Gleeful Spellthief", as: ivy}
            - cast: Gemrazer
              as: gemrazer
              with: [mutate]
              targets: [bears]
              hold: true
              expect: {triggers: {ivy: 1}}
            - trigger: ivy
              creates: [copy]
              expect:
                triggers: {ivy: 0}
                objects:
                  copy: {zone: stack, name: Gemrazer, targets: [ivy]}
                  gemrazer: {zone: stack, targets: [bears]}
            - resolve: copy
              choose: [under]
              expect:
                objects:
                  ivy:
                    name: Ivy, Gleeful Spellthief
                    token: false
                    pt: 2/1
                    has: [flying, reach, trample]
                  bears: {name: Grizzly Bears, abilities: 0}
        question:
          prompt: What can Ivy do with it?
          answer: Copy it, and the copy merges with her
          wrong:
            - answer: Copy it, and it merges with the Bears
              feedback: Ivy's ability gives the copy a new target, herself. You have no say in that.
            - answer: Nothing, as creature spells don't target
              feedback: Most don't, but a mutating creature spell does.
        why: >-
          A mutating spell has one target, a creature, so Ivy triggers. Her copy is aimed at her, and as a non-Human
          that you own she is a legal host. Put it underneath, and she is a 2/1 with flying, reach and trample.
          The real Gemrazer carries on toward the Bears.
        mistake: Overlooking that mutate gives a creature spell a target.
        rules: ["702.140a", "707.10e"]

  - slug: porcuparrot-copied
    title: Porcuparrot's tally
    summary: A creature that counts its mutations is copied, and the copy takes aim.
    level: intermediate
    layers: [1a]
    mechanics: [copy, mutate]
    source:
      article: copiable-values
      part: Mutate, Example 3
    chapters:
      - title: Both of them fire
        situation: >-
          [[Porcuparrot]] taps to deal damage equal to the number of times it has mutated. Yours has mutated twice,
          with [[Dreamtail Heron]] and [[Majestic Auricorn]] going underneath. [[Mirror Image]] copies it. Once
          both can tap, each fires at your opponent.
        board:
          steps:
            - {put: Porcuparrot, as: porcuparrot}
            - {cast: Dreamtail Heron, as: heron, with: [mutate], targets: [porcuparrot], choose: [under]}
            - {cast: Majestic Auricorn, as: auricorn, with: [mutate], targets: [porcuparrot], choose: [under]}
            - put: Mirror Image
              as: image
              copy: porcuparrot
              expect: {objects: {image: {name: Porcuparrot, pt: 3/4, has: [flying, vigilance]}}}
            - {activate: porcuparrot, ability: deals X damage, targets: [B], expect: {players: {B: {life: 18}}}}
            - activate: image
              ability: deals X damage
              targets: [B]
              expect: {players: {B: {life: 18}}, objects: {image: {tapped: true}}}
        question:
          prompt: How much damage does Mirror Image deal?
          answer: "0"
          wrong:
            - answer: "2"
              feedback: That is the original's history. A copy gets characteristics and no history.
            - answer: "1"
              feedback: Becoming a copy of a mutated creature isn't mutating.
        why: >-
          Mirror Image gets the abilities of all three cards, as though they had been printed on one. What happened
          to the original isn't a characteristic. Mirror Image has never mutated, so its count is 0. The original
          deals 2.
        mistake: Counting the cards in the original's pile for the copy.
        rules: ["707.2", "730.2a", "702.140d"]

  - slug: mutating-onto-a-morph
    title: Mutating onto a morph
    summary: A pile holds face-up and face-down cards at once. Try it in three orders.
    level: judge
    layers: [1a, 1b]
    mechanics: [mutate, morph, face-down, status]
    source:
      article: copiable-values
      part: Mutate, Example 4
    chapters:
      - title: Heron on top
        situation: >-
          Your [[Grim Haruspex]] is face down, so it isn't a Human just now. [[Dreamtail Heron]] mutates over
          it. The Heron draws a card whenever the creature mutates, and the Haruspex has morph {B}.
        board:
          steps:
            - {put: Grim Haruspex, as: haruspex, face_down: morph}
            - cast: Dreamtail Heron
              as: heron
              with: [mutate]
              targets: [haruspex]
              choose: [over]
              expect:
                triggers: {haruspex: 1}
                objects:
                  haruspex:
                    face_down: false
                    name: Dreamtail Heron
                    colors: U
                    pt: 3/4
                    has: [flying]
                    lacks: [morph]
                    no_text: [dies]
                    turn_up: []
            - {trigger: haruspex, expect: {players: {A: {hand: 1}}}}
            - turn_up: haruspex
              expect: {refused: true, objects: {haruspex: {name: Dreamtail Heron, no_text: [dies]}}}
        question:
          prompt: Do you draw, and can you pay {B} to turn the Haruspex up?
          answer: You draw, but you can't turn it up
          wrong:
            - answer: You draw, and you can turn it up
              feedback: Morph is for face-down permanents, and this permanent is face up.
            - answer: No draw, but you can turn it up
              feedback: >-
                The pile takes its status from the top card, so it is a face-up Heron with its abilities.
        why: >-
          A pile is one permanent with one status, and the top card sets it. This is a face-up Dreamtail Heron,
          so the ability triggers.


          The card below stays face down and adds no abilities. Morph can't reach it, because the permanent is
          face up already.
        mistake: Treating the lower card as a face-down permanent of its own.
        rules: ["730.2e", "702.37e", "708.2"]
        changed: >-
          The article finds the merging rules in section 725. They have since moved, and these two are now 730.2e
          and 730.2f.
      - title: Heron underneath
        situation: >-
          [[Dreamtail Heron]], a flier that draws a card whenever it mutates, mutates under your face-down [[Grim
          Haruspex]].
        board:
          steps:
            - {put: Grim Haruspex, as: haruspex, face_down: morph}
            - cast: Dreamtail Heron
              as: heron
              with: [mutate]
              targets: [haruspex]
              choose: [under]
              expect:
                triggers: {haruspex: 0, heron: 0}
                objects:
                  haruspex:
                    face_down: true
                    name: null
                    colors: ""
                    subtypes: []
                    pt: 2/2
                    abilities: 0
                    turn_up: ["{B}"]
                  heron: {zone: battlefield, name: null, pt: 2/2}
        question:
          prompt: What do you have?
          answer: A blank 2/2, and you draw nothing
          wrong:
            - answer: A flying 2/2, and you draw a card
              feedback: The merge adds those abilities in layer 1a, and then layer 1b covers them.
            - answer: A blank 2/2, but you draw a card
              feedback: The creature did mutate, but it had no ability to trigger when it did.
        why: >-
          The top card is face down, so the whole permanent is. Merging happens in layer 1a, and the face-down
          blank goes over the result in 1b. There is no flying and no trigger.
        mistake: Adding the lower card's abilities after the face-down blank.
        rules: ["730.2e", "613.2a", "613.2b"]
      - title: Turning the pile up
        situation: >-
          [[Dreamtail Heron]] mutated under your face-down [[Grim Haruspex]], and you drew nothing. Now you pay
          {B} to turn the creature face up.
        board:
          steps:
            - {put: Grim Haruspex, as: haruspex, face_down: morph}
            - cast: Dreamtail Heron
              as: heron
              with: [mutate]
              targets: [haruspex]
              choose: [under]
              expect:
                triggers: {haruspex: 0, heron: 0}
                objects:
                  haruspex:
                    face_down: true
                    name: null
                    colors: ""
                    subtypes: []
                    pt: 2/2
                    abilities: 0
                    turn_up: ["{B}"]
                  heron: {zone: battlefield, name: null, pt: 2/2}
            - turn_up: haruspex
              expect:
                triggers: {haruspex: 0, heron: 0}
                players: {A: {hand: 0}}
                objects:
                  haruspex:
                    face_down: false
                    name: Grim Haruspex
                    colors: B
                    subtypes: [Human, Wizard]
                    pt: 3/2
                    has: [flying, morph]
                    text: [mutates, dies]
        question:
          prompt: What do you have?
          answer: A flying Haruspex, and still no card
          wrong:
            - answer: A flying Haruspex, and a card at last
              feedback: The ability is back, but the mutation it would have seen is over.
            - answer: A plain Haruspex, as the Heron falls off
              feedback: Being non-Human mattered only for the spell's target. The pile stays together.
        why: >-
          This permanent is face down, and would have morph if it were face up, so you may pay. It becomes a 3/2
          Grim Haruspex with all of the Heron's abilities. Turning face up isn't mutating, and a missed trigger
          doesn't wait around.
        mistake: Giving the trigger late, when the ability reappears.
        rules: ["730.2f", "702.37e", "702.140d"]
      - title: Auricorn on top of both
        situation: >-
          Your face-down [[Grim Haruspex]] has [[Dreamtail Heron]] under it. Now [[Majestic Auricorn]] mutates
          on top. When the creature mutates, the Auricorn's ability gains you 4 life and the Heron's draws a card.
        board:
          steps:
            - {put: Grim Haruspex, as: haruspex, face_down: morph}
            - cast: Dreamtail Heron
              as: heron
              with: [mutate]
              targets: [haruspex]
              choose: [under]
              expect: {objects: {haruspex: {abilities: 0}}}
            - cast: Majestic Auricorn
              as: auricorn
              with: [mutate]
              targets: [haruspex]
              choose: [over]
              expect:
                triggers: {haruspex: 2}
                objects:
                  haruspex:
                    face_down: false
                    name: Majestic Auricorn
                    colors: W
                    pt: 4/4
                    has: [vigilance, flying]
                    lacks: [morph]
                    no_text: [dies]
                    turn_up: []
            - {trigger: haruspex, ability: gain 4 life, expect: {players: {A: {life: 24, hand: 0}}}}
            - {trigger: haruspex, ability: draw a card, expect: {players: {A: {life: 24, hand: 1}}}}
        question:
          prompt: What do you get?
          answer: Both the life and the card
          wrong:
            - answer: The life, but not the card
              feedback: The Heron was hidden by the pile's status. The card above it hides nothing by itself.
            - answer: Neither the life nor the card
              feedback: Only the top card decides whether the pile is face down, and it is face up now.
        why: >-
          With the Auricorn on top the permanent is face up, so layer 1b no longer covers it. Both face-up cards
          give their abilities, and both trigger.


          The Haruspex in the middle is still face down. It contributes nothing, and morph can't turn it up.
        mistake: Thinking that a face-down card blanks everything beneath it.
        rules: ["730.2e", "702.140e", "613.2b"]

  - slug: gemrazer-and-the-blade
    title: Gemrazer and the Blade
    summary: A copy effect and a merge share one creature and one sublayer.
    level: judge
    layers: [1a]
    mechanics: [copy, mutate, timestamp, equipment]
    source:
      article: copiable-values
      part: Mutate, Example 5
    chapters:
      - title: Copy, then mutate
        situation: >-
          [[Blade of Shared Souls]] makes your [[Gifted Aetherborn]] (deathtouch, lifelink) a copy of your [[Serra
          Angel]] (flying, vigilance). Then [[Gemrazer]] (reach, trample) mutates on top of it.
        board:
          steps:
            - {put: Serra Angel, as: angel}
            - {put: Gifted Aetherborn, as: aetherborn}
            - {put: Blade of Shared Souls, as: blade}
            - {activate: blade, ability: "Equip {2}", targets: [aetherborn]}
            - trigger: blade
              ability: becomes attached
              targets: [angel]
              expect: {objects: {aetherborn: {name: Serra Angel, pt: 4/4}}}
            - cast: Gemrazer
              as: gemrazer
              with: [mutate]
              targets: [aetherborn]
              choose: [over]
              expect:
                objects:
                  aetherborn:
                    name: Gemrazer
                    colors: G
                    subtypes: [Beast]
                    pt: 4/4
                    has: [reach, trample, flying, vigilance]
                    lacks: [deathtouch, lifelink]
        question:
          prompt: What is the creature?
          answer: Gemrazer, with flying and vigilance too
          wrong:
            - answer: Gemrazer, with deathtouch and lifelink too
              feedback: The merge builds on the creature as it is, and by then it is an Angel.
            - answer: Serra Angel, with no trace of Gemrazer
              feedback: The copy effect is the older of the two, so it applies first.
        why: >-
          Copy effects and merges both belong to layer 1a, and go in timestamp order. First the Aetherborn becomes
          an Angel. Then Gemrazer goes on top, bringing its own body and keeping the abilities it finds below:
          the Angel's.
        mistake: Reading the printed card at the bottom of the pile.
        rules: ["613.2a", "730.2a", "702.140e"]
        changed: >-
          The article finds the merging rules in section 725. They have since moved, and this one is now 730.2a.
      - title: The Blade comes off
        situation: >-
          [[Gemrazer]] mutated on top of your [[Gifted Aetherborn]] while [[Blade of Shared Souls]] had it copying
          [[Serra Angel]]. Now the Blade becomes unattached.
        board:
          steps:
            - {put: Serra Angel, as: angel}
            - {put: Gifted Aetherborn, as: aetherborn}
            - {put: Blade of Shared Souls, as: blade}
            - {activate: blade, ability: "Equip {2}", targets: [aetherborn]}
            - trigger: blade
              ability: becomes attached
              targets: [angel]
              expect: {objects: {aetherborn: {name: Serra Angel, pt: 4/4}}}
            - cast: Gemrazer
              as: gemrazer
              with: [mutate]
              targets: [aetherborn]
              choose: [over]
              expect:
                objects:
                  aetherborn:
                    name: Gemrazer
                    colors: G
                    subtypes: [Beast]
                    pt: 4/4
                    has: [reach, trample, flying, vigilance]
                    lacks: [deathtouch, lifelink]
            - attach: blade
              to: null
              expect:
                objects:
                  aetherborn:
                    name: Gemrazer
                    colors: G
                    subtypes: [Beast]
                    pt: 4/4
                    has: [reach, trample, deathtouch, lifelink]
                    lacks: [flying, vigilance]
        question:
          prompt: Besides Gemrazer's own abilities, what does it have?
          answer: Deathtouch and lifelink
          wrong:
            - answer: Flying and vigilance still
              feedback: A merge takes no snapshot. It uses whatever is under it at the moment.
            - answer: Nothing else any longer
              feedback: The Aetherborn card is still in the pile, and is itself again.
        why: >-
          Run layer 1a again without the copy effect. You start from a printed Aetherborn and put Gemrazer on
          top, which gives reach, trample, deathtouch and lifelink.
        mistake: Locking in the abilities at the time of the merge, as a copy effect would.
        rules: ["613.2a", "730.2a", "702.140e"]
      - title: Mutate, then copy
        situation: >-
          Reverse the order. [[Gemrazer]] mutates on top of your [[Gifted Aetherborn]] first. Then [[Blade of
          Shared Souls]] makes the creature a copy of your [[Serra Angel]].
        board:
          steps:
            - {put: Serra Angel, as: angel}
            - {put: Gifted Aetherborn, as: aetherborn}
            - {put: Blade of Shared Souls, as: blade}
            - {cast: Gemrazer, as: gemrazer, with: [mutate], targets: [aetherborn], choose: [over]}
            - {activate: blade, ability: "Equip {2}", targets: [aetherborn]}
            - trigger: blade
              ability: becomes attached
              targets: [angel]
              expect:
                objects:
                  aetherborn:
                    name: Serra Angel
                    colors: W
                    subtypes: [Angel]
                    has: [flying, vigilance]
                    abilities: 2
        question:
          prompt: What is the creature?
          answer: Serra Angel, with only her own abilities
          wrong:
            - answer: Gemrazer, with flying and vigilance too
              feedback: That was the result when the merge was newer. Now the copy effect is.
            - answer: Serra Angel, with reach and trample too
              feedback: A copy effect replaces all that came before it in layer 1a, abilities included.
        why: >-
          The merge applies first, and then the copy effect overwrites the whole result. Until the Blade comes
          off, the two cards are simply a Serra Angel.
        mistake: Applying the copy effect to just one card of the pile.
        rules: ["613.2a", "730.2a", "707.2"]

  - slug: try-it-yourself
    title: Try it yourself
    summary: A flipped Rat turned Elk, a morph, a Blade and a Phoenix. Take it one step at a time.
    level: judge
    layers: [1a, 1b, "4", "5", "6", 7b]
    mechanics: [copy, mutate, morph, face-down, flip, status, elk]
    source:
      article: copiable-values
      part: Try It Yourself
    chapters:
      - title: Under the mask
        situation: >-
          Your [[Nezumi Shortfang]] has flipped into Stabwhisker the Odious, and [[Kenrith's Transformation]]
          has made it a 3/3 Elk. You equip [[Blade of Shared Souls]] to your face-down [[Sagu Mauler]] and have
          it copy the Elk.


          To see what you have made, suppose that an effect now turns the Mauler face up.
        board:
          steps:
            - {put: Nezumi Shortfang, as: rat, flipped: true}
            - put: Kenrith's Transformation
              as: aura
              attach: rat
              expect:
                objects:
                  rat:
                    name: Stabwhisker the Odious
                    supertypes: [Legendary]
                    colors: G
                    subtypes: [Elk]
                    pt: 3/3
                    abilities: 0
                    copiable: {colors: B, subtypes: [Rat, Shaman]}
            - put: Sagu Mauler
              as: mauler
              face_down: morph
              expect: {objects: {mauler: {turn_up: ["{3}{G}{U}"]}}}
            - {put: Blade of Shared Souls, as: blade}
            - {activate: blade, ability: "Equip {2}", targets: [mauler]}
            - trigger: blade
              ability: becomes attached
              targets: [rat]
              expect:
                objects:
                  mauler:
                    face_down: true
                    flipped: false
                    name: null
                    colors: ""
                    subtypes: []
                    pt: 2/2
                    abilities: 0
                    turn_up: []
            - turn_up: mauler
              pay: nothing
              expect:
                objects:
                  mauler:
                    name: Nezumi Shortfang
                    supertypes: []
                    colors: B
                    subtypes: [Rat, Rogue]
                    pt: 1/1
                    text: [Target opponent discards a card]
                  rat: {zone: battlefield, subtypes: [Elk]}
        question:
          prompt: What does it turn out to be?
          answer: A 1/1 Nezumi Shortfang
          wrong:
            - answer: A 3/3 Stabwhisker the Odious
              feedback: The original is flipped, but the Mauler isn't, so it shows the upper half.
            - answer: A 3/3 Elk with no abilities
              feedback: The Aura works in layers 4 to 7. None of that is copied.
            - answer: A 6/6 Sagu Mauler
              feedback: The copy effect applied even while it was hidden, and it is still there.
          hint: Deal with the Aura, then the flip, then the face-down status.
        why: >-
          The Aura is a distraction, because it isn't in layer 1. What the Mauler copies is a flip card, both
          halves. The Mauler is unflipped, so it uses the upper half, Nezumi Shortfang.


          While face down it still looked like a blank 2/2. It took an effect to turn it up, since a Shortfang
          has no morph cost.
        mistake: Stopping at Stabwhisker after seeing through the Elk.
        rules: ["707.2", "707.3", "708.10", "702.37e"]
      - title: Phoenix underneath
        situation: >-
          Go back a step: your [[Sagu Mauler]] is face down, and [[Blade of Shared Souls]] has it copying your
          flipped, Elk-shaped [[Nezumi Shortfang]]. [[Everquill Phoenix]], which makes a Feather token when it
          mutates, mutates under the Mauler.
        board:
          steps:
            - {put: Nezumi Shortfang, as: rat, flipped: true}
            - {put: Kenrith's Transformation, as: aura, attach: rat}
            - {put: Sagu Mauler, as: mauler, face_down: morph}
            - {put: Blade of Shared Souls, as: blade}
            - {activate: blade, ability: "Equip {2}", targets: [mauler]}
            - {trigger: blade, ability: becomes attached, targets: [rat]}
            - cast: Everquill Phoenix
              as: phoenix
              with: [mutate]
              targets: [mauler]
              choose: [under]
              expect:
                triggers: {mauler: 0, phoenix: 0}
                objects:
                  mauler:
                    face_down: true
                    name: null
                    colors: ""
                    subtypes: []
                    pt: 2/2
                    abilities: 0
                    turn_up: []
                  phoenix: {zone: battlefield, name: null, pt: 2/2}
            - {turn_up: mauler, expect: {refused: true}}
        question:
          prompt: Do you get a Feather, and can you turn the pile up with morph?
          answer: No Feather, and no morph
          wrong:
            - answer: No Feather, but morph works
              feedback: Face up, it would be a Shortfang with the Phoenix's abilities. Neither has morph.
            - answer: A Feather, but no morph
              feedback: The pile is face down, so it has no abilities when it mutates.
        why: >-
          The top card is face down, so the permanent is a blank 2/2 and nothing triggers.


          The copy effect has replaced the Mauler's text, morph included, so there is no cost to pay. Move the
          Blade, and the Mauler's morph comes back.
        mistake: Remembering the face-down status and forgetting the copy effect beneath it.
        rules: ["730.2e", "613.2b", "702.37e"]
      - title: Phoenix on top
        situation: >-
          Once more your face-down [[Sagu Mauler]] wears [[Blade of Shared Souls]] and copies the flipped, Elk-shaped
          [[Nezumi Shortfang]]. This time [[Everquill Phoenix]] mutates on top of it.
        board:
          steps:
            - {put: Nezumi Shortfang, as: rat, flipped: true}
            - {put: Kenrith's Transformation, as: aura, attach: rat}
            - {put: Sagu Mauler, as: mauler, face_down: morph}
            - {put: Blade of Shared Souls, as: blade}
            - {activate: blade, ability: "Equip {2}", targets: [mauler]}
            - {trigger: blade, ability: becomes attached, targets: [rat]}
            - cast: Everquill Phoenix
              as: phoenix
              with: [mutate]
              targets: [mauler]
              choose: [over]
              expect:
                triggers: {mauler: 1}
                objects:
                  mauler:
                    face_down: false
                    name: Everquill Phoenix
                    colors: R
                    supertypes: []
                    subtypes: [Phoenix]
                    pt: 4/4
                    has: [flying]
                    lacks: [trample, hexproof, morph]
                    no_text: [upkeep, discards a card]
                    turn_up: []
            - trigger: mauler
              creates: [feather]
              expect:
                objects:
                  feather: {zone: battlefield, token: true, name: Feather, colors: R, types: [Artifact]}
        question:
          prompt: What do you have?
          answer: A 4/4 Phoenix, and a Feather
          wrong:
            - answer: A blank 2/2, and no Feather
              feedback: The top card sets the status, and the Phoenix is face up.
            - answer: A 4/4 Phoenix, but no Feather
              feedback: The Phoenix's ability is there as soon as the cards merge, in time to trigger.
        why: >-
          The pile is face up, and the merge is newer than the copy effect. So it is a red 4/4 Everquill Phoenix
          with flying, and its ability makes a Feather. It has nothing of the Mauler's, Stabwhisker's or the Elk's.
        mistake: Leaving the pile face down because it was face down before.
        rules: ["730.2e", "730.2a", "702.140d"]
        unsettled: >-
          Can this Phoenix make an opponent discard, as a Shortfang does? The article says no, and this site follows
          it. The Mauler was never turned over, which is what would release the values it copied (708.10), and
          a merge is no substitute (730.2e).


          There is a fair case for yes. It was the permanent that became a Shortfang, and the Phoenix landed on
          that, just as Gemrazer landed on an Angel. With the pile face up, layer 1b has nothing left to hide
          (613.2b). The rules don't decide. At an event, ask the head judge.
