format: 1
slug: vesuvan-doppelganger
title: Vesuvan Doppelganger
summary: >-
  One of the game's first copy cards can change its shape every upkeep. Its twelve official rulings make a tour
  of the copy rules.
order: 130
lessons:
  - slug: doppelganger-color-and-cost
    title: The Doppelganger's color and cost
    summary: It copies everything but color. What does that mean for the mana cost?
    level: intermediate
    layers: [1a, 7c]
    mechanics: [copy, exceptions, color]
    source:
      article: vesuvan-doppelganger-and-mana
      part: "Ruling: mana cost and color"
    chapters:
      - title: Under a Bad Moon
        situation: >-
          [[Bad Moon]] gives black creatures +1/+1. Your blue [[Vesuvan Doppelganger]] enters as a copy of [[Scathe
          Zombies]], a black 2/2 that costs {2}{B}. The Doppelganger doesn't copy color.
        board:
          steps:
            - {put: Bad Moon, as: moon}
            - {put: Scathe Zombies, as: zombies}
            - cast: Vesuvan Doppelganger
              as: doppelganger
              copy: zombies
              expect:
                objects:
                  doppelganger:
                    mana_cost: "{2}{B}"
                    mana_value: 3
                    colors: U
                    pt: 2/2
                    copiable: {mana_cost: "{2}{B}", colors: U}
                  zombies: {pt: 3/3}
        question:
          prompt: What is the Doppelganger?
          answer: A blue 2/2 that costs {2}{B}
          wrong:
            - answer: A black 3/3 that costs {2}{B}
              feedback: Color normally follows the mana cost, but this copy effect says to leave it alone.
            - answer: A blue 2/2 that costs {3}{U}{U}
              feedback: Only the color is held back. The mana cost is copied as usual.
        why: >-
          A copy effect can skip a characteristic, and the permanent then keeps the one it had. The Doppelganger
          takes the Zombies' mana cost and stays blue in spite of it, so Bad Moon passes it by.
        mistake: Working the color out again from the copied mana cost.
        rules: ["707.9c", "707.2a"]
      - title: All colors
        situation: >-
          [[Transguild Courier]] has an ability that makes it all five colors. Your [[Vesuvan Doppelganger]] enters
          as a copy of it.
        board:
          steps:
            - {put: Transguild Courier, as: courier}
            - cast: Vesuvan Doppelganger
              as: doppelganger
              copy: courier
              expect:
                objects:
                  doppelganger: {name: Transguild Courier, colors: U, no_text: [all colors]}
                  courier: {colors: WUBRG}
        question:
          prompt: What colors is the Doppelganger?
          object: doppelganger
          ask: colors
          answer: blue
          wrong:
            - answer: white, blue, black, red, green
              feedback: >-
                That would let color in by the back door. The ability that defines it isn't copied either.
            - answer: colorless
              feedback: The Courier's cost has no color, but the Doppelganger keeps its own.
        why: >-
          When a copy effect skips a characteristic, it also skips any characteristic-defining ability for it.
          The Doppelganger doesn't get the Courier's ability at all. A color indicator would be left behind in
          the same way.
        mistake: Copying the ability and letting it apply in layer 5.
        rules: ["707.9d", "707.9c", "604.3"]

  - slug: doppelganger-creature-types
    title: The Doppelganger's creature types
    summary: A Shapeshifter copies a Bear. Read its type line.
    level: beginner
    layers: [1a]
    mechanics: [copy, exceptions]
    source:
      article: vesuvan-doppelganger-and-mana
      part: "Ruling: creature type"
    chapters:
      - title: As a Bear
        situation: >-
          [[Vesuvan Doppelganger]] is printed as a Shapeshifter. It enters as a copy of [[Grizzly Bears]].
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - cast: Vesuvan Doppelganger
              as: doppelganger
              copy: bears
              expect: {objects: {doppelganger: {name: Grizzly Bears, subtypes: [Bear]}}}
        question:
          prompt: What is its type line?
          object: doppelganger
          ask: types
          answer: Creature — Bear
          wrong:
            - answer: Creature — Bear Shapeshifter
              feedback: Some copy cards keep their types, but only by saying so. This one doesn't.
            - answer: Creature — Shapeshifter
              feedback: Creature types are copied. Color is the only thing it holds on to.
        why: >-
          A copy replaces everything that its exceptions don't mention. The Doppelganger's mention its color and
          its upkeep ability, so Shapeshifter goes. It will be a Shapeshifter again when it leaves the battlefield.
        mistake: Adding the copied types to the printed ones.
        rules: ["707.2", "707.9"]

  - slug: doppelganger-and-hexproof
    title: The Doppelganger meets hexproof
    summary: It has two ways to copy, and your opponent's creature has hexproof.
    level: intermediate
    layers: [1a]
    mechanics: [copy, targets, hexproof]
    source:
      article: vesuvan-doppelganger-and-mana
      part: "Ruling: which ability targets"
    chapters:
      - title: As it enters
        situation: >-
          Your opponent's [[Gladecover Scout]] has hexproof. You cast [[Vesuvan Doppelganger]] and would like
          it to enter as the Scout.
        board:
          steps:
            - {put: Gladecover Scout, as: scout, player: B}
            - cast: Vesuvan Doppelganger
              as: doppelganger
              copy: scout
              expect: {objects: {doppelganger: {name: Gladecover Scout, has: [hexproof]}}}
        question:
          prompt: Can it?
          answer: Yes, this choice doesn't target
          wrong:
            - answer: No, hexproof rules the Scout out
              feedback: Hexproof stops targeting only, and "a copy of any creature" has no target.
        why: >-
          Something targets only when the word "target" is used. The Doppelganger's entering ability has you pick
          a creature without it, so hexproof, shroud and protection don't interfere.
        mistake: Treating every choice of a creature as targeting.
        rules: ["115.10a", "702.11b"]
      - title: In your upkeep
        situation: >-
          Your [[Vesuvan Doppelganger]] entered as your opponent's hexproof [[Gladecover Scout]], and later changed
          into their [[Hill Giant]]. In another upkeep you would like it to be the Scout again.
        board:
          steps:
            - {put: Gladecover Scout, as: scout, player: B}
            - {put: Hill Giant, as: giant, player: B}
            - cast: Vesuvan Doppelganger
              as: doppelganger
              copy: scout
              expect: {objects: {doppelganger: {name: Gladecover Scout, has: [hexproof]}}}
            - trigger: doppelganger
              targets: [giant]
              expect: {objects: {doppelganger: {name: Hill Giant, lacks: [hexproof]}}}
            - trigger: doppelganger
              targets: [scout]
              expect: {refused: true, objects: {doppelganger: {name: Hill Giant}}}
        question:
          prompt: Can it?
          answer: No, the Scout can't be targeted
          wrong:
            - answer: Yes, just as it did on entering
              feedback: The upkeep ability is worded differently. It says "target creature".
        why: >-
          The upkeep ability does target, and you control it, so an opponent's hexproof creature is off limits.
          Having copied the Scout before earns the Doppelganger nothing.
        mistake: Assuming that the card's two copy abilities choose in the same way.
        rules: ["702.11b", "603.3d"]

  - slug: doppelganger-when-to-decide
    title: When the Doppelganger decides
    summary: The upkeep ability has a target and a "may". Put the two in order.
    level: intermediate
    layers: [1a]
    mechanics: [copy, targets, triggers]
    source:
      article: vesuvan-doppelganger-and-mana
      part: "Ruling: choosing the target and choosing to copy"
    chapters:
      - title: Second thoughts
        situation: >-
          Your [[Vesuvan Doppelganger]] is a copy of [[Grizzly Bears]]. In your upkeep its ability goes on the
          stack, targeting [[Hill Giant]]. Before it resolves, you decide that you would rather keep the Bears.
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {put: Hill Giant, as: giant}
            - {cast: Vesuvan Doppelganger, as: doppelganger, copy: bears}
            - {end_turn: 2}
            - trigger: doppelganger
              targets: [giant]
              hold: true
              as: upkeep
              expect: {objects: {upkeep: {zone: stack}}}
            - resolve: upkeep
              choose: [decline]
              expect: {objects: {doppelganger: {name: Grizzly Bears, pt: 2/2}}}
        question:
          prompt: What are your options as it resolves?
          answer: Copy the Giant, or stay as it is
          wrong:
            - answer: Copy the Giant, with no way out
              feedback: Naming the target wasn't a promise. The "may" is decided on resolution.
            - answer: Copy any creature, or stay as it is
              feedback: The target was fixed when the ability went on the stack.
        why: >-
          There are two decisions, at two times. You must name a legal target as the ability goes on the stack,
          even if you have no wish to change. You say yes or no only when it resolves, after everyone has had
          the chance to respond.
        mistake: Making both decisions at once.
        rules: ["603.3d", "603.5"]

  - slug: doppelganger-changing-form
    title: Changing form
    summary: >-
      The Doppelganger drops one shape for another, with abilities watching for comings and goings.
    level: intermediate
    layers: [1a]
    mechanics: [copy, enters, triggers]
    source:
      article: vesuvan-doppelganger-and-mana
      part: "Ruling: changing form and the battlefield"
    chapters:
      - title: From Thragtusk to Visionary
        situation: >-
          Your [[Vesuvan Doppelganger]] is a copy of [[Thragtusk]], which makes a Beast when it leaves the battlefield.
          In your upkeep it becomes a copy of [[Elvish Visionary]], which draws a card when it enters. You also
          have [[Soul Warden]], watching for creatures to enter.
        board:
          steps:
            - {put: Thragtusk, as: thragtusk, player: B}
            - {put: Elvish Visionary, as: visionary, player: B}
            - {put: Soul Warden, as: warden}
            - cast: Vesuvan Doppelganger
              as: doppelganger
              copy: thragtusk
              expect: {triggers: {doppelganger: 1, warden: 1}}
            - trigger: doppelganger
              ability: your upkeep
              targets: [visionary]
              expect:
                triggers: {doppelganger: 0, warden: 0}
                objects: {doppelganger: {name: Elvish Visionary, pt: 1/1}}
        question:
          prompt: What does the change trigger?
          answer: None of those abilities
          wrong:
            - answer: Only Thragtusk's Beast
              feedback: No Thragtusk left the battlefield. The same permanent is still there.
            - answer: The Beast, card and Warden
              feedback: That would take leaving and coming back. The Doppelganger did neither.
        why: >-
          One permanent sat on the battlefield the whole time, and only its description changed. Nothing left
          and nothing entered. When the Doppelganger really does leave, the abilities it has at that moment are
          the ones that count.
        mistake: Playing a change of form like a blink.
        rules: ["707.4"]
      - title: Banisher Priest's prisoner
        situation: >-
          Your [[Vesuvan Doppelganger]] entered as [[Banisher Priest]] and exiled your opponent's [[Hill Giant]]
          until it leaves the battlefield. In your next upkeep it becomes a copy of [[Grizzly Bears]].
        board:
          steps:
            - {put: Banisher Priest, as: priest}
            - {put: Grizzly Bears, as: bears}
            - {put: Hill Giant, as: giant, player: B}
            - cast: Vesuvan Doppelganger
              as: doppelganger
              copy: priest
              expect: {triggers: {doppelganger: 1}}
            - trigger: doppelganger
              ability: exile target creature
              targets: [giant]
              expect: {objects: {giant: {zone: exile}}}
            - {end_turn: 2}
            - trigger: doppelganger
              ability: your upkeep
              targets: [bears]
              expect: {objects: {doppelganger: {name: Grizzly Bears}, giant: {zone: exile}}}
        question:
          prompt: Where is the Giant?
          object: giant
          ask: zone
          answer: exile
          wrong:
            - answer: battlefield
              feedback: The Doppelganger has stopped being a Priest, but it hasn't left the battlefield.
        why: >-
          The exile is waiting for one event: that particular permanent leaving. Losing the Priest's name and
          text isn't that event.
        mistake: Freeing the card when the ability that exiled it disappears.
        rules: ["707.4", "610.3"]
      - title: The Bears die
        situation: >-
          Your [[Vesuvan Doppelganger]] exiled a [[Hill Giant]] while it was [[Banisher Priest]], and then changed
          into [[Grizzly Bears]]. Now it dies, as Bears with none of the Priest's text.
        board:
          steps:
            - {put: Banisher Priest, as: priest}
            - {put: Grizzly Bears, as: bears}
            - {put: Hill Giant, as: giant, player: B}
            - cast: Vesuvan Doppelganger
              as: doppelganger
              copy: priest
              expect: {triggers: {doppelganger: 1}}
            - trigger: doppelganger
              ability: exile target creature
              targets: [giant]
              expect: {objects: {giant: {zone: exile}}}
            - {end_turn: 2}
            - trigger: doppelganger
              ability: your upkeep
              targets: [bears]
              expect: {objects: {doppelganger: {name: Grizzly Bears}, giant: {zone: exile}}}
            - move: doppelganger
              to: graveyard
              expect: {objects: {giant: {zone: battlefield, controller: B}}}
        question:
          prompt: Where is the Giant?
          object: giant
          ask: zone
          answer: battlefield
          wrong:
            - answer: exile
              feedback: The return was arranged when the Giant was exiled. It needs no ability now.
        why: >-
          The effect follows the permanent, whatever that has come to look like. The Doppelganger has left at
          last, so the Giant returns to its owner.
        mistake: Thinking that a change of form makes the exile permanent.
        rules: ["610.3", "707.4"]

  - slug: doppelganger-and-damage
    title: A wounded Doppelganger
    summary: It takes damage in one shape and then changes to another.
    level: beginner
    layers: [1a]
    mechanics: [copy, damage]
    source:
      article: vesuvan-doppelganger-and-mana
      part: "Ruling: damage"
    chapters:
      - title: From Wurm to Bears
        situation: >-
          Your [[Vesuvan Doppelganger]] is a copy of the 6/4 [[Craw Wurm]]. In your upkeep it is dealt 2 damage.
          Then its ability resolves, and you have it copy the undamaged 2/2 [[Grizzly Bears]].
        board:
          steps:
            - {put: Craw Wurm, as: wurm}
            - {put: Grizzly Bears, as: bears}
            - {cast: Vesuvan Doppelganger, as: doppelganger, copy: wurm}
            - {damage: doppelganger, amount: 2}
            - trigger: doppelganger
              targets: [bears]
              expect: {objects: {doppelganger: {zone: graveyard}, bears: {zone: battlefield}}}
        question:
          prompt: Where is the Doppelganger afterwards?
          object: doppelganger
          ask: zone
          answer: graveyard
          wrong:
            - answer: battlefield
              feedback: A new shape doesn't heal it. It is a 2/2 with 2 damage.
        why: >-
          Damage is marked on the permanent and stays until the turn's cleanup. A copy effect neither brings the
          original's damage nor clears your own. Two damage was nothing to a Wurm, but it is lethal to Bears.
        mistake: Starting the new form with a clean bill of health.
        rules: ["120.6", "704.5g", "707.4"]

  - slug: doppelganger-and-text-changes
    title: A hacked Doppelganger
    summary: Magical Hack edits one form, and then the Doppelganger takes another.
    level: judge
    layers: [1a, "3", 7a]
    mechanics: [copy, text change, characteristic-defining]
    source:
      article: vesuvan-doppelganger-and-mana
      part: "Ruling: text changes"
    chapters:
      - title: From Wraith to Nightmare
        situation: >-
          Your [[Vesuvan Doppelganger]] is a copy of [[Bog Wraith]]. [[Magical Hack]] changes "Swamp" to "Island"
          on it, giving it islandwalk. Later it becomes a copy of [[Nightmare]], whose size is the number of Swamps
          you control. You have one Swamp and two Islands.
        board:
          steps:
            - {put: Swamp, as: swamp}
            - {put: Island, as: island1}
            - {put: Island, as: island2}
            - {put: Bog Wraith, as: wraith}
            - {put: Nightmare, as: nightmare}
            - {cast: Vesuvan Doppelganger, as: doppelganger, copy: wraith}
            - cast: Magical Hack
              as: hack
              targets: [doppelganger]
              choose: [Swamp, Island]
              expect: {objects: {doppelganger: {has: [islandwalk], lacks: [swampwalk]}}}
            - {end_turn: 2}
            - trigger: doppelganger
              targets: [nightmare]
              expect:
                objects:
                  doppelganger:
                    name: Nightmare
                    pt: 2/2
                    text: [Islands you control]
                    no_text: [Swamps]
                    lacks: [islandwalk]
                    copiable: {text: [Swamps you control]}
                  nightmare: {pt: 1/1}
        question:
          prompt: How big is the Doppelganger?
          object: doppelganger
          ask: pt
          answer: 2/2
          wrong:
            - answer: 1/1
              feedback: The Hack is still on this permanent, and edits whatever text layer 1 gives it.
            - answer: 3/3
              feedback: The Hack replaces the word. Islands count instead of Swamps, not as well.
          hint: Layer 1, then layer 3, then layer 7a.
        why: >-
          Magical Hack has no end date, and a new copy effect doesn't remove other effects. Layer 1 gives the
          Doppelganger Nightmare's text. Layer 3 turns "Swamps" into "Islands". Layer 7a counts two of them.
        mistake: Tying a text change to the words that were there when it resolved.
        rules: ["707.4", "613.1c", "612.1"]

  - slug: doppelganger-and-a-morph
    title: The Doppelganger and a morph
    summary: A copy effect with two exceptions meets a creature with almost nothing to copy.
    level: intermediate
    layers: [1a, 1b]
    mechanics: [copy, exceptions, morph, face-down, color]
    source:
      article: vesuvan-doppelganger-and-mana
      part: "Ruling: copying a face-down creature"
    chapters:
      - title: Copying the unknown
        situation: >-
          Your opponent has a face-down creature, which is secretly [[Exalted Angel]]. Your [[Vesuvan Doppelganger]]
          enters as a copy of it.
        board:
          steps:
            - {put: Exalted Angel, as: angel, player: B, face_down: morph}
            - cast: Vesuvan Doppelganger
              as: doppelganger
              copy: angel
              expect:
                objects:
                  doppelganger:
                    face_down: false
                    name: null
                    pt: 2/2
                    colors: U
                    mana_cost: ""
                    subtypes: []
                    text: [your upkeep]
                    no_text: [flying, morph, that much life, enter as a copy]
                    turn_up: []
        question:
          prompt: What kind of 2/2 is the Doppelganger?
          answer: Face up and blue, with its upkeep ability
          wrong:
            - answer: Face up and colorless, with no abilities
              feedback: That is what a Clone would be. The Doppelganger's two exceptions still apply.
            - answer: Face down, with the Angel hidden under it
              feedback: Status isn't copied, and neither is the hidden card.
        why: >-
          It copies the blank: a 2/2 creature with no name, cost or creature type. Then come its exceptions, so
          it stays blue and has the upkeep ability. Its own status is face up, so nothing covers those.
        mistake: Letting the blank wipe out the exceptions too.
        rules: ["708.2", "707.9a", "707.9c", "110.5b"]

  - slug: doppelganger-same-creature
    title: The same creature again
    summary: The Doppelganger aims at the very creature that it is copying already.
    level: intermediate
    layers: [1a, 1b]
    mechanics: [copy, morph, face-down]
    source:
      article: vesuvan-doppelganger-and-mana
      part: "Ruling: copying the same creature again"
    chapters:
      - title: A second look
        situation: >-
          Your [[Vesuvan Doppelganger]] entered as a copy of your face-down creature. You have since turned that
          creature up, and it is a 4/5 [[Exalted Angel]]. In your upkeep you target the Angel and choose to copy
          it.
        board:
          steps:
            - {put: Exalted Angel, as: angel, face_down: morph}
            - {cast: Vesuvan Doppelganger, as: doppelganger, copy: angel}
            - {turn_up: angel, expect: {objects: {doppelganger: {name: null, pt: 2/2}}}}
            - trigger: doppelganger
              targets: [angel]
              expect: {objects: {doppelganger: {name: Exalted Angel, pt: 4/5, colors: U, text: [your upkeep]}}}
        question:
          prompt: What is the Doppelganger afterwards?
          answer: A 4/5 Angel, thanks to the new copy
          wrong:
            - answer: A 2/2, as it can't pick the same creature
              feedback: The ability asks for a target creature, and doesn't say "another".
            - answer: A 4/5 Angel, as it has been since the reveal
              feedback: It stayed a blank 2/2 when the Angel turned up. Copies don't update.
        why: >-
          Nothing stops the Doppelganger from choosing the same creature again. Usually that changes nothing.
          Here it does, because the first snapshot was of a blank and the new one is of an Angel.
        mistake: Assuming that it has to switch to something different.
        rules: ["707.2b", "707.4"]

  - slug: doppelganger-and-flip-cards
    title: The Doppelganger and flip cards
    summary: The original may be flipped or not, and so may the Doppelganger.
    level: judge
    layers: [1a]
    mechanics: [copy, flip, status]
    source:
      article: vesuvan-doppelganger-and-mana
      part: "Ruling: flip cards"
    chapters:
      - title: An unflipped Doppelganger
        situation: >-
          Your opponent's [[Akki Lavarunner]] has flipped into Tok-Tok, Volcano Born. Your [[Vesuvan Doppelganger]]
          enters as a copy of it.
        board:
          steps:
            - {put: Akki Lavarunner, as: akki, player: B, flipped: true}
            - cast: Vesuvan Doppelganger
              as: doppelganger
              copy: akki
              expect:
                objects:
                  akki: {name: "Tok-Tok, Volcano Born"}
                  doppelganger:
                    flipped: false
                    name: Akki Lavarunner
                    pt: 1/1
                    colors: U
                    supertypes: []
                    has: [haste]
        question:
          prompt: What is the Doppelganger's name?
          object: doppelganger
          ask: name
          answer: Akki Lavarunner
          wrong:
            - answer: Tok-Tok, Volcano Born
              feedback: That half is for a flipped permanent, and the Doppelganger enters unflipped.
        why: >-
          It copies the whole card, both halves, whichever way the original is turned. Its own status chooses
          the half, so it is a blue 1/1 Lavarunner with haste.
        mistake: Copying the half that is showing.
        rules: ["707.3", "710.2", "110.5b"]
      - title: It connects
        situation: >-
          Your [[Vesuvan Doppelganger]] is a copy of [[Akki Lavarunner]], which flips when it deals damage to
          an opponent. It attacks and does just that.
        board:
          steps:
            - {put: Akki Lavarunner, as: akki, player: B, flipped: true}
            - cast: Vesuvan Doppelganger
              as: doppelganger
              copy: akki
              expect:
                objects:
                  akki: {name: "Tok-Tok, Volcano Born"}
                  doppelganger:
                    flipped: false
                    name: Akki Lavarunner
                    pt: 1/1
                    colors: U
                    supertypes: []
                    has: [haste]
            - trigger: doppelganger
              ability: deals damage to an opponent
              expect:
                objects:
                  doppelganger:
                    flipped: true
                    name: Tok-Tok, Volcano Born
                    pt: 2/2
                    colors: U
                    supertypes: [Legendary]
                    has: [protection from red]
                    lacks: [haste]
                    text: [your upkeep]
        question:
          prompt: What is it afterwards?
          answer: A blue Tok-Tok, with the upkeep ability
          wrong:
            - answer: A red Tok-Tok, with no upkeep ability
              feedback: The exceptions belong to the copy effect, and apply to both halves.
            - answer: Still a Lavarunner, as it isn't a flip card
              feedback: Any permanent can flip, and this one has copied a lower half to show.
        why: >-
          The copied ability flips the Doppelganger, and the copied lower half takes over. It is the same copy
          effect as before, so Tok-Tok is blue and can change form next upkeep.
        mistake: Thinking that flipping needs a real flip card.
        rules: ["707.3", "710.2", "707.9a", "707.9c"]
      - title: A flipped Doppelganger
        situation: >-
          Your [[Vesuvan Doppelganger]] flipped while it was copying [[Akki Lavarunner]]. In your upkeep it becomes
          a copy of an unflipped [[Bushi Tenderfoot]], whose lower half is Kenzo the Hardhearted.
        board:
          steps:
            - {put: Akki Lavarunner, as: akki, player: B}
            - {put: Bushi Tenderfoot, as: bushi, player: B}
            - cast: Vesuvan Doppelganger
              as: doppelganger
              copy: akki
              expect: {objects: {doppelganger: {name: Akki Lavarunner}}}
            - {flip: doppelganger}
            - trigger: doppelganger
              ability: your upkeep
              targets: [bushi]
              expect:
                objects:
                  doppelganger: {name: Kenzo the Hardhearted, pt: 3/4, colors: U, has: [double strike]}
                  bushi: {name: Bushi Tenderfoot}
        question:
          prompt: What is the Doppelganger's name?
          object: doppelganger
          ask: name
          answer: Kenzo the Hardhearted
          wrong:
            - answer: Bushi Tenderfoot
              feedback: A new form doesn't reset the Doppelganger's status. It is still flipped.
            - answer: Tok-Tok, Volcano Born
              feedback: That half came from the old copy effect, which the new one overwrites.
        why: >-
          Once flipped, the Doppelganger stays flipped for as long as it is on the battlefield. Every flip card
          that it copies from now on shows its lower half straight away.
        mistake: Unflipping it for each new form.
        rules: ["707.3", "710.4", "110.5c"]

  - slug: copying-the-doppelganger
    title: Copying the Doppelganger
    summary: The Doppelganger is the original for once, while it is copying something else.
    level: judge
    layers: [1a, "5"]
    mechanics: [copy, exceptions, color]
    source:
      article: vesuvan-doppelganger-and-mana
      part: "Ruling: another creature copies it"
    chapters:
      - title: A Clone of it
        situation: >-
          Your [[Vesuvan Doppelganger]] is a copy of the green [[Runeclaw Bear]], and [[Deathlace]] has turned
          it black. [[Clone]] enters as a copy of the Doppelganger.
        board:
          steps:
            - {put: Runeclaw Bear, as: bear}
            - {cast: Vesuvan Doppelganger, as: doppelganger, copy: bear}
            - cast: Deathlace
              as: deathlace
              targets: [doppelganger]
              expect: {objects: {doppelganger: {colors: B}}}
            - cast: Clone
              as: clone
              copy: doppelganger
              expect:
                objects:
                  clone:
                    name: Runeclaw Bear
                    pt: 2/2
                    mana_cost: "{1}{G}"
                    colors: U
                    subtypes: [Bear]
                    text: [your upkeep]
        question:
          prompt: What is Clone?
          answer: A blue Bear with the upkeep ability
          wrong:
            - answer: A green Bear with no abilities at all
              feedback: >-
                Clone copies the Doppelganger's values, exceptions and all. It never looks at the real Bear.
            - answer: A black Bear with the upkeep ability
              feedback: Deathlace works in layer 5, so it isn't copied.
        why: >-
          After layer 1 the Doppelganger is a blue Runeclaw Bear with the upkeep ability. The kept color and the
          added ability are both copiable, so Clone gets them, and can change form in your upkeep just as the
          Doppelganger does.
        mistake: Dropping the exceptions when a copy is copied.
        rules: ["707.3", "707.9a", "707.9c"]
      - title: A red creature copies it
        situation: >-
          Your [[Vesuvan Doppelganger]] is a copy of the green [[Runeclaw Bear]]. [[Mirrorweave]] makes every
          other creature a copy of the Doppelganger, including your red [[Hill Giant]].
        board:
          steps:
            - {put: Runeclaw Bear, as: bear}
            - {put: Hill Giant, as: giant}
            - {cast: Vesuvan Doppelganger, as: doppelganger, copy: bear}
            - cast: Mirrorweave
              as: mirrorweave
              targets: [doppelganger]
              expect:
                objects:
                  giant:
                    name: Runeclaw Bear
                    pt: 2/2
                    mana_cost: "{1}{G}"
                    colors: U
                    text: [your upkeep]
                  bear: {colors: U, text: [your upkeep]}
        question:
          prompt: What color is the Giant?
          object: giant
          ask: colors
          answer: blue
          wrong:
            - answer: red
              feedback: Only the Doppelganger's own copy effects skip color. Mirrorweave copies it as usual.
            - answer: green
              feedback: The Giant gets the Bear's mana cost, but the color in those copiable values is blue.
        why: >-
          Clone is blue anyway, so this is the real test. The Doppelganger's copiable color is blue, and Mirrorweave
          has no exceptions. The Giant becomes a blue Bear with the upkeep ability.
        mistake: Passing on "doesn't copy color" as a rule, when what is passed on is its result.
        rules: ["707.3", "707.9c"]

  - slug: doppelganger-copies-itself
    title: The Doppelganger looks in the mirror
    summary: It targets itself with its own upkeep ability. Follow the consequences.
    level: judge
    layers: [1a]
    mechanics: [copy, exceptions, triggers, timestamp]
    source:
      article: vesuvan-doppelganger-and-mana
      part: "Ruling: copying itself"
    chapters:
      - title: Targeting itself
        situation: >-
          Your [[Vesuvan Doppelganger]] is a copy of [[Grizzly Bears]]. In your upkeep you target the Doppelganger
          with its own ability, and have it become a copy of itself.
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {put: Serra Angel, as: angel}
            - {put: Hill Giant, as: giant}
            - cast: Vesuvan Doppelganger
              as: doppelganger
              copy: bears
              expect: {objects: {doppelganger: {count: {your upkeep: 1}}}}
            - trigger: doppelganger
              targets: [doppelganger]
              expect:
                objects:
                  doppelganger:
                    name: Grizzly Bears
                    pt: 2/2
                    colors: U
                    count: {your upkeep: 2}
                    copiable: {count: {your upkeep: 2}}
        question:
          prompt: How many times does it have the upkeep ability now?
          answer: Twice
          wrong:
            - answer: Once
              feedback: It copies the instance that it has, and then the exception adds one more.
            - answer: Not at all
              feedback: Both the copied values and the exception supply it. Nothing takes it away.
        why: >-
          Its copiable values are Bears with the upkeep ability. It copies those, and the new copy effect adds
          the ability again. The two instances are separate, and each will trigger next upkeep.
        mistake: Merging identical abilities into one.
        rules: ["707.9a", "707.3", "113.2c"]
      - title: The next upkeep
        situation: >-
          After copying itself, your [[Vesuvan Doppelganger]] triggers twice in your upkeep. You put one trigger
          on the stack targeting [[Hill Giant]], then the other above it targeting [[Serra Angel]]. You say yes
          to both, and later the turn ends.
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {put: Serra Angel, as: angel}
            - {put: Hill Giant, as: giant}
            - cast: Vesuvan Doppelganger
              as: doppelganger
              copy: bears
              expect: {objects: {doppelganger: {count: {your upkeep: 1}}}}
            - trigger: doppelganger
              targets: [doppelganger]
              expect:
                objects:
                  doppelganger:
                    name: Grizzly Bears
                    pt: 2/2
                    colors: U
                    count: {your upkeep: 2}
                    copiable: {count: {your upkeep: 2}}
            - {end_turn: 2}
            - {trigger: doppelganger, ability: your upkeep, targets: [giant], hold: true, as: giant_trigger}
            - trigger: doppelganger
              ability: your upkeep
              targets: [angel]
              hold: true
              as: angel_trigger
              expect: {objects: {doppelganger: {name: Grizzly Bears}}}
            - resolve: angel_trigger
              expect:
                objects: {doppelganger: {name: Serra Angel, pt: 4/4, has: [flying], count: {your upkeep: 1}}}
            - resolve: giant_trigger
              expect:
                objects:
                  doppelganger: {name: Hill Giant, pt: 3/3, lacks: [flying], count: {your upkeep: 1}}
            - end_turn: 1
              expect: {objects: {doppelganger: {name: Hill Giant, colors: U, count: {your upkeep: 1}}}}
        question:
          prompt: What is its name now?
          object: doppelganger
          ask: name
          answer: Hill Giant
          wrong:
            - answer: Serra Angel
              feedback: That trigger went on the stack last, so it resolved first and was overwritten.
            - answer: Grizzly Bears
              feedback: These copy effects have no time limit. The end of the turn changes nothing.
        why: >-
          The top trigger makes it an Angel, and then the lower one makes it a Giant. The newest copy effect wins,
          and lasts until another replaces it. As a Giant it is back to one instance of the ability.
        mistake: Confusing the last trigger put on the stack with the last to resolve.
        rules: ["613.7b", "611.2a", "707.9a"]
        changed: >-
          The ruling says that the last trigger settles what it is for the rest of the turn. The effect doesn't
          end with the turn.
      - title: Another Doppelganger
        situation: >-
          You have two [[Vesuvan Doppelganger]] cards on the battlefield. The first is a copy of [[Serra Angel]],
          and the second of [[Grizzly Bears]]. In your upkeep, the second becomes a copy of the first.
        board:
          steps:
            - {put: Serra Angel, as: angel}
            - {put: Grizzly Bears, as: bears}
            - {cast: Vesuvan Doppelganger, as: first, copy: angel}
            - {cast: Vesuvan Doppelganger, as: second, copy: bears}
            - trigger: second
              targets: [first]
              expect:
                objects:
                  second: {name: Serra Angel, pt: 4/4, colors: U, count: {your upkeep: 2}}
                  first: {count: {your upkeep: 1}}
        question:
          prompt: What is the second one now?
          answer: An Angel with the upkeep ability twice
          wrong:
            - answer: An Angel with the upkeep ability once
              feedback: It copies the first one's instance, and its own exception adds another.
            - answer: A 0/0 Doppelganger, which then dies
              feedback: It copies the first one's copiable values, and those describe an Angel.
        why: >-
          This is just like copying itself. It takes a blue Serra Angel with the upkeep ability, and adds an instance
          of its own. From here the two change independently.
        mistake: Looking through the other Doppelganger to the printed card, or to the real Angel.
        rules: ["707.3", "707.9a", "707.2b"]
