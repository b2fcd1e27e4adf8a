format: 1
slug: face-down-interactions
title: Face-down creatures meet other cards
summary: Morphs against lost abilities, copies, split second, blinks and one very old artifact.
order: 123
lessons:

  - slug: morphs-and-bile-blight
    title: Bile Blight
    summary: A spell that hits everything with one name is aimed at a row of morphs.
    level: beginner
    layers: [1b, 7c]
    mechanics: [morph, face-down, names]
    source: {article: face-down-creatures, part: "Face-down Creatures and Bile Blight"}
    chapters:
      - title: Three Angels
        situation: |
          You control three [[Exalted Angel]] cards, two face down and one face up. Your opponent casts
          [[Bile Blight]] on one of the face-down ones.
        board:
          steps:
            - {put: Exalted Angel, as: target, face_down: morph}
            - {put: Exalted Angel, as: hidden, face_down: morph}
            - {put: Exalted Angel, as: shown}
            - cast: Bile Blight
              as: blight
              player: B
              targets: [target]
              expect: {objects: {target: {zone: graveyard}, hidden: {zone: battlefield, pt: 2/2}, shown: {pt: 4/5}}}
        question:
          prompt: Which of them get -3/-3?
          answer: Only the targeted one
          wrong:
            - answer: Both face-down ones
              feedback: Having no name isn't the same as having the same name.
            - answer: All three of them
              feedback: The name on the hidden face doesn't count.
        why: |
          Two objects share a name only if there is a name that both have. A face-down creature has none, so it
          matches nothing, not even another morph.
        mistake: Treating "no name" as a name.
        rules: ["201.2a", "708.2"]

  - slug: morphs-and-turn-to-frog
    title: Turn to Frog and Humility
    summary: A creature that already has no abilities loses all its abilities. Does that matter?
    level: intermediate
    layers: [1b, "4", "5", "6", 7b]
    mechanics: [morph, face-down, lose abilities]
    source: {article: face-down-creatures, part: "Face-down Creatures and Turn to Frog"}
    chapters:
      - title: Turn to Frog
        situation: |
          Your face-down [[Exalted Angel]] is a 1/1 blue Frog, thanks to your opponent's [[Turn to Frog]].
          You try to pay its morph cost.
        board:
          steps:
            - {cast: Exalted Angel, as: angel, face_down: morph}
            - cast: Turn to Frog
              as: frog
              player: B
              targets: [angel]
              expect: {objects: {angel: {pt: 1/1, colors: U, subtypes: [Frog], turn_up: []}}}
            - {turn_up: angel, expect: {refused: true, objects: {angel: {face_down: true}}}}
        question:
          prompt: What happens?
          answer: It can't be turned face up
          wrong:
            - answer: It turns up as a 1/1 Frog
              feedback: To get that far you need a morph cost to pay, and the Frog wouldn't have one.
            - answer: It turns up as a 4/5 Angel
              feedback: Turn to Frog is on this permanent, whichever way up it is.
        why: |
          The cost you pay is the morph cost that the permanent **would have if it were face up**. Imagine it
          face up and run the layers: Turn to Frog removes morph in layer 6. There is nothing to pay until the
          turn is over.
        mistake: Reading the morph cost straight off the card.
        rules: ["702.37e", "613.1f"]
      - title: Humility
        situation: |
          Your opponent controls [[Humility]]. You control a face-down [[Exalted Angel]] and a face-down
          [[Lumithread Field]], which is an enchantment card.
        board:
          steps:
            - {put: Exalted Angel, as: angel, face_down: morph}
            - {put: Lumithread Field, as: field, face_down: morph}
            - put: Humility
              as: humility
              player: B
              expect: {objects: {field: {pt: 1/1, turn_up: ["{1}{W}"]}, angel: {pt: 1/1, turn_up: []}}}
        question:
          prompt: Which can you turn face up?
          answer: Only the Field
          wrong:
            - answer: Neither of them
              feedback: Humility affects the Field now, but wouldn't if it were face up.
            - answer: Both of them
              feedback: Face up, the Angel would be a creature with no abilities.
        why: |
          Run the same test on each. The Angel would be a creature, so Humility would take its morph cost. The
          Field would be only an enchantment, out of Humility's reach, so its cost can be paid.
        mistake: Asking which effects apply now, instead of which would apply face up.
        rules: ["702.37e", "611.3a"]

  - slug: zoetic-cavern-on-top
    title: Zoetic Cavern on top of the library
    summary: A land with morph, and two creatures that let you use the top of your library.
    level: judge
    layers: [1b]
    mechanics: [morph, face-down, casting permission]
    source: {article: face-down-creatures, part: "Zoetic Cavern: Courser of Kruphix and Garruk's Horde"}
    chapters:
      - title: Courser of Kruphix
        situation: |
          You control [[Courser of Kruphix]], and [[Zoetic Cavern]] is on top of your library. You haven't
          played a land this turn.
        board:
          steps:
            - {put: Courser of Kruphix, as: courser}
            - {put: Zoetic Cavern, as: cavern, zone: library}
            - {cast: cavern, face_down: morph, expect: {refused: true, objects: {cavern: {zone: library}}}}
            - {play: cavern, expect: {objects: {cavern: {zone: battlefield, face_down: false, types: [Land]}}}}
        question:
          prompt: What can you do with the Cavern?
          answer: Only play it as a land
          wrong:
            - answer: Only cast it face down
              feedback: The Courser gives no permission to cast anything.
            - answer: Either one, as you like
              feedback: Face down it would be a creature spell, and the Courser allows only lands.
        why: |
          Morph changes how you cast a card, but doesn't let you cast it from a new place. The Courser lets you
          play lands, and a face-down Cavern isn't one.
        mistake: Checking permission against the face and then casting the card face down.
        rules: ["601.3", "702.37c", "708.4"]
        changed: >-
          The article puts the card on the stack and checks permission afterward. Today you need permission
          before you begin, judged on the face-down spell. The result is the same.
      - title: Garruk's Horde
        situation: |
          You control [[Garruk's Horde]], and [[Zoetic Cavern]] is on top of your library. You haven't played a
          land this turn.
        board:
          steps:
            - {put: Garruk's Horde, as: horde}
            - {put: Zoetic Cavern, as: cavern, zone: library}
            - {play: cavern, expect: {refused: true, objects: {cavern: {zone: library}}}}
            - cast: cavern
              face_down: morph
              expect: {objects: {cavern: {zone: battlefield, face_down: true, pt: 2/2}}}
        question:
          prompt: What can you do with the Cavern?
          answer: Only cast it face down
          wrong:
            - answer: Only play it as a land
              feedback: The Horde says nothing about lands.
            - answer: Nothing, as it is a land
              feedback: What counts is the spell it would be, and that is a creature.
        why: |
          The card is turned face down before it is cast, so the Horde's permission is tested against a 2/2
          creature spell, and it passes. Your opponent has seen the card, of course.
        mistake: Requiring the card to be a creature card while it sits in the library.
        rules: ["601.3e", "702.37c", "708.4"]

  - slug: zoetic-cavern-and-blood-moon
    title: Zoetic Cavern and Blood Moon
    summary: A face-down creature is a land underneath, and Blood Moon is on the table.
    level: judge
    layers: [1b, "4"]
    mechanics: [morph, face-down, land types]
    source: {article: face-down-creatures, part: "Zoetic Cavern: Blood Moon"}
    chapters:
      - title: Under the Moon
        situation: |
          You control a face-down [[Zoetic Cavern]], and your opponent controls [[Blood Moon]]. You try to pay
          the morph cost of {2}.
        board:
          steps:
            - {cast: Zoetic Cavern, as: cavern, face_down: morph}
            - put: Blood Moon
              as: moon
              player: B
              expect: {objects: {cavern: {types: [Creature], subtypes: [], pt: 2/2, turn_up: []}}}
            - {turn_up: cavern, expect: {refused: true, objects: {cavern: {face_down: true}}}}
        question:
          prompt: What happens?
          answer: It can't be turned face up
          wrong:
            - answer: It turns up as a Mountain
              feedback: As a Mountain it would have no morph cost, so there is nothing you can pay.
            - answer: It turns up as a normal Cavern
              feedback: Face up it is a nonbasic land, and Blood Moon would apply at once.
        why: |
          Face down it isn't a land, and Blood Moon leaves it alone. But the morph cost is read from the
          permanent as it would be face up, and that is a Mountain that has lost its printed abilities.
        mistake: Paying first and applying Blood Moon afterward.
        rules: ["702.37e", "305.7"]

  - slug: cloning-a-morph
    title: Clone
    summary: You know what is under that card, and you would like one too.
    level: intermediate
    layers: [1a, 1b]
    mechanics: [morph, face-down, copy]
    source: {article: face-down-creatures, part: "Face-down Creatures and Clone"}
    chapters:
      - title: The copy
        situation: |
          You control a face-down [[Exalted Angel]]. You cast [[Clone]] and copy it.
        board:
          steps:
            - {cast: Exalted Angel, as: angel, face_down: morph}
            - cast: Clone
              as: clone
              copy: angel
              expect: {objects: {clone: {face_down: false, name: null, pt: 2/2, abilities: 0, turn_up: []}}}
        question:
          prompt: What is the Clone?
          answer: A face-up, nameless 2/2
          wrong:
            - answer: A face-down, nameless 2/2
              feedback: Being face down is a status, like being tapped, and isn't copied.
            - answer: A face-up Exalted Angel
              feedback: The hidden face isn't part of the copiable values.
        why: |
          Being face down applies in layer 1, so the blank 2/2 is what a copy gets. The Clone itself is face up,
          and there is nothing to turn over.
        mistake: Expecting to turn the Clone face up later.
        rules: ["707.2", "708.2", "613.2b"]
      - title: The original turns over
        situation: |
          Your [[Clone]] copied your face-down [[Exalted Angel]]. Now you turn the Angel face up.
        board:
          steps:
            - {cast: Exalted Angel, as: angel, face_down: morph}
            - cast: Clone
              as: clone
              copy: angel
              expect: {objects: {clone: {face_down: false, name: null, pt: 2/2, abilities: 0, turn_up: []}}}
            - {turn_up: angel, expect: {objects: {angel: {pt: 4/5}, clone: {name: null, pt: 2/2}}}}
        question:
          prompt: How big is the Clone?
          object: clone
          ask: pt
          answer: 2/2
          wrong:
            - answer: 4/5
              feedback: A copy isn't a live link to the original.
            - answer: 0/0
              feedback: The copy effect doesn't end when the original changes.
        why: |
          The Clone took its values once, as it entered. It stays a blank 2/2 whatever becomes of the Angel.
        mistake: Updating a copy when the original changes.
        rules: ["707.2b"]

  - slug: morphs-and-split-second
    title: Split second
    summary: Sudden Shock is supposed to leave you no answers.
    level: intermediate
    layers: [1b]
    mechanics: [morph, face-down, split second, triggers]
    source: {article: face-down-creatures, part: "Face-down Creatures and Split Second"}
    chapters:
      - title: Turning over
        situation: |
          Your opponent casts [[Sudden Shock]], which has split second, at your face-down [[Exalted Angel]]. You
          have {2}{W}{W} available and want to save it.
        board:
          steps:
            - {cast: Exalted Angel, as: angel, face_down: morph}
            - {cast: Sudden Shock, as: shock, player: B, targets: [angel], hold: true}
            - {turn_up: angel}
            - {resolve: shock, expect: {objects: {angel: {zone: battlefield, pt: 4/5, damage: 2}}}}
        question:
          prompt: Can you turn it face up before the damage?
          answer: "Yes"
          wrong:
            - answer: "No"
              feedback: Split second stops spells and most activated abilities. This is neither.
        why: |
          You still get priority under split second, and can still tap lands for mana and take special actions.
          The Angel turns over and takes 2 damage as a 4/5.
        mistake: Reading split second as "players can't respond".
        rules: ["702.61a", "702.61b", "116.2b"]
      - title: Willbender
        situation: |
          Your opponent controls [[Grizzly Bears]] and casts [[Sudden Shock]] at your face-down [[Willbender]].
          You turn it face up, hoping to send the spell at the Bears.
        board:
          steps:
            - {cast: Willbender, as: bender, face_down: morph}
            - {put: Grizzly Bears, as: bears, player: B}
            - {cast: Sudden Shock, as: shock, player: B, targets: [bender], hold: true}
            - {turn_up: bender, expect: {triggers: {bender: 1}}}
            - {trigger: bender, targets: [shock], choose: [bears]}
            - {resolve: shock, expect: {objects: {bears: {zone: graveyard}, bender: {zone: battlefield, damage: 0}}}}
        question:
          prompt: Which creature dies?
          answer: The Bears
          wrong:
            - answer: Willbender
              feedback: Its ability is triggered, and split second doesn't stop triggers.
        why: |
          Willbender's ability triggers, goes on the stack above Sudden Shock and resolves first, changing the
          target.
        mistake: Thinking that nothing can go on the stack above a spell with split second.
        rules: ["702.61b", "115.7a"]
      - title: Voidmage Apprentice
        situation: |
          Your opponent casts [[Sudden Shock]] at your face-down [[Voidmage Apprentice]]. You also have
          [[Counterspell]], and mana for either.
        board:
          steps:
            - {cast: Voidmage Apprentice, as: mage, face_down: morph}
            - {cast: Sudden Shock, as: shock, player: B, targets: [mage], hold: true}
            - {cast: Counterspell, as: counterspell, player: A, targets: [shock], expect: {refused: true}}
            - {turn_up: mage, expect: {triggers: {mage: 1}}}
            - trigger: mage
              targets: [shock]
              expect: {objects: {shock: {zone: graveyard}, mage: {zone: battlefield, damage: 0}}}
        question:
          prompt: What can counter Sudden Shock?
          answer: Only the Apprentice
          wrong:
            - answer: Either one of them
              feedback: Counterspell can't be cast while Sudden Shock is on the stack.
            - answer: Neither one of them
              feedback: Split second doesn't say "can't be countered".
        why: |
          Casting a spell is forbidden. Turning the Apprentice face up isn't, and its triggered ability does the
          countering.
        mistake: Treating a spell with split second as uncounterable.
        rules: ["702.61a", "702.61b"]

  - slug: blinking-a-morph
    title: Restoration Angel
    summary: A morph leaves the battlefield and comes straight back.
    level: intermediate
    layers: [1b]
    mechanics: [morph, face-down, blink, triggers]
    source: {article: face-down-creatures, part: "Face-down Creatures and Restoration Angel"}
    chapters:
      - title: Akroma
        situation: |
          You control a face-down [[Akroma, Angel of Fury]]. Your [[Restoration Angel]] enters, and you want its
          ability, which needs a non-Angel creature, to blink her.
        board:
          steps:
            - {put: "Akroma, Angel of Fury", as: akroma, face_down: morph}
            - {cast: Restoration Angel, as: restoration}
            - trigger: restoration
              targets: [akroma]
              expect: {objects: {akroma: {zone: battlefield, face_down: false, pt: 6/6}}}
        question:
          prompt: What happens?
          answer: She comes back face up
          wrong:
            - answer: She comes back face down
              feedback: She returns as a new object, and nothing says to put her face down.
            - answer: She can't be targeted
              feedback: Face down she is no Angel and has no protection.
        why: |
          Face down, Akroma has no creature types or abilities, so she is a legal target. She is exiled face up
          and returns like any card put onto the battlefield: face up, with no morph cost paid.
        mistake: Expecting a blinked permanent to remember its status.
        rules: ["400.7", "708.2", "708.9"]
      - title: Brine Elemental
        situation: |
          You blink your face-down [[Brine Elemental]] with [[Restoration Angel]], and it comes back face up.
        board:
          steps:
            - {put: Brine Elemental, as: brine, face_down: morph}
            - {cast: Restoration Angel, as: restoration}
            - trigger: restoration
              targets: [brine]
              expect: {triggers: {brine: 0}, objects: {brine: {face_down: false, pt: 5/4}}}
        question:
          prompt: Does its "turned face up" ability trigger?
          answer: "No"
          wrong:
            - answer: "Yes"
              feedback: It was face down and is now face up, but no permanent ever turned over.
        why: |
          One permanent left while face down, and a new one entered face up. The ability needs a permanent to
          turn over while it is on the battlefield.
        mistake: Comparing before and after, instead of asking what event took place.
        rules: ["400.7", "708.9"]

  - slug: ixidron
    title: Ixidron
    summary: Creatures that never asked to be face down find themselves that way.
    level: intermediate
    layers: [1b, 7a]
    mechanics: [face-down, morph, double-faced]
    source: {article: face-down-creatures, part: "Face-down Creatures and Ixidron"}
    chapters:
      - title: Getting back up
        situation: |
          You control [[Serra Angel]] and [[Exalted Angel]], both face up. Your opponent's [[Ixidron]] turns
          them face down. You destroy Ixidron with [[Murder]].
        board:
          steps:
            - {put: Serra Angel, as: serra}
            - {put: Exalted Angel, as: exalted}
            - {cast: Ixidron, as: ixidron, player: B, expect: {objects: {ixidron: {pt: 2/2}}}}
            - cast: Murder
              as: murder
              targets: [ixidron]
              expect:
                objects:
                  serra: {face_down: true, turn_up: []}
                  exalted: {face_down: true, turn_up: ["{2}{W}{W}"]}
        question:
          prompt: Which of your Angels can get face up again?
          answer: Only the one that has morph
          wrong:
            - answer: Both, as soon as Ixidron has left
              feedback: Ixidron turned them over once. It isn't holding them down.
            - answer: Both, for their own mana costs
              feedback: Paying the mana cost is for manifested and cloaked cards.
        why: |
          Face down is a status, and it stays until something changes it. Exalted Angel has a morph cost to pay.
          Serra Angel has no way of her own, and needs another card's help.
        mistake: Treating Ixidron's ability as a continuous effect.
        rules: ["110.5c", "708.2a", "702.37e", "702.168d"]
        changed: Since the article was written, a disguise cost has become another way back up.
      - title: Two faces
        situation: |
          You control [[Delver of Secrets]], [[Tangled Florahedron]] and [[Hill Giant]]. The first two are
          double-faced cards. Your opponent casts [[Ixidron]].
        board:
          steps:
            - {put: Delver of Secrets, as: delver}
            - {put: Tangled Florahedron, as: florahedron}
            - {put: Hill Giant, as: giant}
            - cast: Ixidron
              as: ixidron
              player: B
              expect:
                objects:
                  delver: {face_down: false, face: front}
                  florahedron: {face_down: false}
                  giant: {face_down: true}
                  ixidron: {pt: 1/1}
        question:
          prompt: How big is Ixidron?
          object: ixidron
          ask: pt
          answer: 1/1
          wrong:
            - answer: 3/3
              feedback: A double-faced permanent can't be turned face down.
            - answer: 2/2
              feedback: That goes for modal double-faced cards as well as those that transform.
        why: |
          Only the Giant turns face down. The other two stay exactly as they were, and don't transform either.
        mistake: Confusing a card's back face with being face down.
        rules: ["712.16", "613.4a"]
        changed: >-
          The article speaks of Innistrad's double-faced cards. The rule covers every double-faced permanent,
          including modal and melded ones.

  - slug: morphs-and-mirrorweave
    title: Mirrorweave
    summary: Every creature becomes a copy of one, and one of them is face down.
    level: judge
    layers: [1a, 1b]
    mechanics: [morph, face-down, copy]
    source: {article: face-down-creatures, part: "Face-down Creatures and Mirrorweave"}
    chapters:
      - title: Copying the morph
        situation: |
          You control a face-down [[Exalted Angel]] and [[Trained Armodon]], a 3/3. You cast [[Mirrorweave]],
          targeting the face-down creature.
        board:
          steps:
            - {put: Exalted Angel, as: angel, face_down: morph}
            - {put: Trained Armodon, as: armodon}
            - cast: Mirrorweave
              as: weave
              targets: [angel]
              expect: {objects: {armodon: {face_down: false, name: null, pt: 2/2, abilities: 0, turn_up: []}}}
        question:
          prompt: What is the Armodon now?
          answer: A face-up, nameless 2/2
          wrong:
            - answer: A face-down, nameless 2/2
              feedback: A copy effect never turns anything over.
            - answer: A face-up Exalted Angel
              feedback: The copy gets what the morph is now, not its hidden face.
        why: |
          This is the Clone case again. The blank 2/2 is copied and the face-down status isn't.
        mistake: Copying the status along with the characteristics.
        rules: ["707.2", "708.2"]
      - title: Copying the Armodon
        situation: |
          You control a face-down [[Exalted Angel]] and [[Trained Armodon]], a 3/3. You cast [[Mirrorweave]],
          targeting the Armodon.
        board:
          steps:
            - {put: Exalted Angel, as: angel, face_down: morph}
            - {put: Trained Armodon, as: armodon}
            - cast: Mirrorweave
              as: weave
              targets: [armodon]
              expect: {objects: {angel: {face_down: true, name: null, pt: 2/2, turn_up: []}}}
        question:
          prompt: What is the face-down creature now?
          answer: A 2/2 that can't be turned up
          wrong:
            - answer: A 2/2 that can be turned up
              feedback: The copy effect is hidden, but it is there, and an Armodon has no morph.
            - answer: A 3/3 that can't be turned up
              feedback: Being face down applies after the copy effect and covers it.
        why: |
          In layer 1a it becomes an Armodon. In 1b, being face down makes it a blank 2/2 again. Nothing seems to
          have changed until you look for a morph cost: face up it would be an Armodon, which has none.
        mistake: Deciding that Mirrorweave did nothing because nothing visible changed.
        rules: ["613.2a", "613.2b", "708.10", "702.37e"]
        changed: >-
          The article applies face-down status after layer 1. Today both are in layer 1, as 1a and 1b, with the
          same result.
      - title: Copying another morph card
        situation: |
          You control a face-down [[Exalted Angel]] and a face-up [[Ruthless Ripper]], and hold a black
          [[Doom Blade]]. You cast [[Mirrorweave]] on the Ripper.
        board:
          steps:
            - {put: Exalted Angel, as: angel, face_down: morph}
            - {put: Ruthless Ripper, as: ripper}
            - {put: Doom Blade, as: blade, zone: hand}
            - {cast: Mirrorweave, as: weave, targets: [ripper]}
            - turn_up: angel
              paying: [blade]
              expect: {triggers: {angel: 1}, objects: {angel: {face_down: false, name: Ruthless Ripper, pt: 1/1}}}
        question:
          prompt: How can you turn the face-down creature up?
          answer: By revealing a black card
          wrong:
            - answer: By paying the Angel's morph cost
              feedback: Face up it would be a Ripper, without the Angel's text.
            - answer: You can't do it this turn
              feedback: The copied text includes a morph cost.
        why: |
          Face up it would be a Ruthless Ripper, so the Ripper's morph cost is the one to pay. It turns up as a
          Ripper, and the copied ability triggers.
        mistake: Using the cost that is printed on the physical card.
        rules: ["708.10", "702.37e", "707.3"]
      - title: The next turn
        situation: |
          Under [[Mirrorweave]], you turned your [[Exalted Angel]] face up as a [[Ruthless Ripper]] by revealing
          a black card. The turn ends.
        board:
          steps:
            - {put: Exalted Angel, as: angel, face_down: morph}
            - {put: Ruthless Ripper, as: ripper}
            - {put: Doom Blade, as: blade, zone: hand}
            - {cast: Mirrorweave, as: weave, targets: [ripper]}
            - turn_up: angel
              paying: [blade]
              expect: {triggers: {angel: 1}, objects: {angel: {face_down: false, name: Ruthless Ripper, pt: 1/1}}}
            - {trigger: angel, targets: [B]}
            - {end_turn: 1, expect: {objects: {angel: {face_down: false, name: Exalted Angel, pt: 4/5}}}}
        question:
          prompt: How big is that creature now?
          object: angel
          ask: pt
          answer: 4/5
          wrong:
            - answer: 2/2
              feedback: Mirrorweave ending doesn't turn it back down.
            - answer: 1/1
              feedback: The copy effect lasted only until end of turn.
        why: |
          The copy effect ends, and the status stays as it is. You have a face-up Exalted Angel without ever
          having paid its morph cost.
        mistake: Rewinding everything that happened while it was a copy.
        rules: ["611.2a", "110.5c"]

  - slug: illusionary-mask-casting
    title: "Illusionary Mask: putting it on"
    summary: An artifact from the very first set hides creatures that have no morph.
    level: judge
    layers: [1b]
    mechanics: [face-down, mana, costs]
    source: {article: face-down-creatures, part: "Illusionary Mask: activating it"}
    chapters:
      - title: Three mana
        situation: |
          You activate [[Illusionary Mask]] with X as 3, spending {W}{G}{G}. Your hand holds [[Savannah Lions]]
          ({W}), [[Kalonian Tusker]] ({G}{G}) and [[White Knight]] ({W}{W}).
        board:
          steps:
            - {put: Illusionary Mask, as: mask}
            - {put: Savannah Lions, as: lions, zone: hand}
            - {put: Kalonian Tusker, as: tusker, zone: hand}
            - {put: White Knight, as: knight, zone: hand}
            - activate: mask
              x: 3
              mana: "{W}{G}{G}"
              choose: [tusker]
              expect: {objects: {tusker: {zone: stack, face_down: true, name: null, pt: 2/2}, knight: {zone: hand}}}
        question:
          prompt: Which card may you cast face down?
          answer: The Lions or the Tusker
          wrong:
            - answer: Any one of the three
              feedback: Colors matter, and you spent only one white mana.
            - answer: None, as none costs three
              feedback: Part of the mana is enough. Overpaying is a fine bluff.
        why: |
          The mana you spent, or some of it, must be able to pay the card's mana cost. Write down what you
          spent, so that it can be checked when the card is revealed.

          Here you pick the Tusker, and cast it as a blank 2/2 spell.
        mistake: Comparing X with the mana value and ignoring the colors.
        rules: ["708.2", "708.4"]

  - slug: illusionary-mask-unmasking
    title: "Illusionary Mask: taking it off"
    summary: A masked creature has no morph cost, but it doesn't stay hidden for long.
    level: judge
    layers: [1b]
    mechanics: [face-down, replacement effect, triggers]
    source: {article: face-down-creatures, part: "Illusionary Mask: on the battlefield"}
    chapters:
      - title: Shock
        situation: |
          You used [[Illusionary Mask]] to cast [[Kalonian Tusker]], a 3/3, face down. Your opponent casts
          [[Shock]] at it.
        board:
          steps:
            - {put: Illusionary Mask, as: mask}
            - {put: Kalonian Tusker, as: tusker, zone: hand}
            - {activate: mask, x: 2, mana: "{G}{G}", choose: [tusker]}
            - {resolve: tusker, expect: {objects: {tusker: {face_down: true, pt: 2/2}}}}
            - cast: Shock
              as: shock
              player: B
              targets: [tusker]
              expect: {objects: {tusker: {zone: battlefield, face_down: false, pt: 3/3, damage: 2}}}
        question:
          prompt: What happens to it?
          answer: It turns up and survives with 2 damage
          wrong:
            - answer: It dies as a 2/2 and is then revealed
              feedback: The Mask turns it over before the damage is dealt.
            - answer: It turns up and takes no damage at all
              feedback: The damage still happens, just after it turns over.
        why: |
          When a masked creature is about to assign or deal damage, be dealt damage or become tapped, it turns face up
          first and then the event goes ahead. This is a replacement effect, so it doesn't use the stack and
          nobody can respond.
        mistake: Treating the unmasking as a trigger that comes after the damage.
        rules: ["614.1a", "708.8"]
      - title: Phyrexian Dreadnought
        situation: |
          You spend one mana on [[Illusionary Mask]] to cast [[Phyrexian Dreadnought]] face down. On your next
          turn you attack with it, and it turns face up as it taps.
        board:
          steps:
            - {put: Illusionary Mask, as: mask}
            - {put: Phyrexian Dreadnought, as: dreadnought, zone: hand}
            - {activate: mask, x: 1, mana: "{U}", choose: [dreadnought]}
            - {resolve: dreadnought, expect: {triggers: {dreadnought: 0}}}
            - {end_turn: 2}
            - attack: [dreadnought]
              expect:
                triggers: {dreadnought: 0}
                objects:
                  dreadnought: {face_down: false, attacking: true, pt: 12/12}
        question:
          prompt: When does its sacrifice ability trigger?
          answer: It never does
          wrong:
            - answer: When it enters
              feedback: It entered face down, with no abilities.
            - answer: When it turns up
              feedback: Turning face up isn't entering the battlefield.
        why: |
          The ability watches for one event, the Dreadnought entering. At that moment it was a blank 2/2. By the
          time it has the ability, the moment has passed, and you have a 12/12 for one mana.
        mistake: Saving up an enters ability until the card is revealed.
        rules: ["708.4", "708.8"]
