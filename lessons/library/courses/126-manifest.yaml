format: 1
slug: manifest
title: Manifest
summary: >-
  Any card can be manifested, even a land or an instant. Learn which ones can turn face up, and what happens
  when they try.
order: 126
lessons:

  - slug: manifesting-a-creature
    title: Manifesting a creature card
    summary: The top card of your library becomes a 2/2. This time you got lucky.
    level: beginner
    layers: [1b]
    mechanics: [manifest, face-down, triggers]
    source: {article: face-down-creatures, part: "Manifest: creature cards"}
    chapters:
      - title: Siege Rhino
        situation: |
          Your [[Soul Summons]] manifests [[Siege Rhino]]. Later you pay the Rhino's mana cost to turn it face
          up.
        board:
          steps:
            - {put: Siege Rhino, as: rhino, zone: library}
            - cast: Soul Summons
              as: summons
              expect: {objects: {rhino: {zone: battlefield, face_down: true, pt: 2/2, turn_up: ["{1}{W}{B}{G}"]}}}
            - turn_up: rhino
              pay: mana_cost
              expect: {triggers: {rhino: 0}, players: {B: {life: 20}}, objects: {rhino: {face_down: false, pt: 4/5}}}
        question:
          prompt: How much life does your opponent lose to its ability?
          answer: None
          wrong:
            - answer: Three
              feedback: You paid its mana cost, but you didn't cast it and it didn't enter again.
        why: |
          A manifested card is the same blank 2/2 as a morph. If it is a creature card, you may turn it face up
          for its mana cost, as a special action.

          The Rhino had no abilities when it entered, and turning over isn't entering, so nothing triggers.
        mistake: Treating paying the mana cost as casting the card.
        rules: ["701.40a", "701.40b", "708.3", "708.8"]
      - title: An X in the cost
        situation: |
          Your [[Soul Summons]] manifests [[Endless One]], a 0/0 that costs {X} and enters with X +1/+1
          counters. With five lands untapped, you turn it face up.
        board:
          steps:
            - {put: Endless One, as: endless, zone: library}
            - {cast: Soul Summons, as: summons, expect: {objects: {endless: {pt: 2/2}}}}
            - {turn_up: endless, pay: mana_cost, expect: {objects: {endless: {zone: graveyard}}}}
        question:
          prompt: What do you get?
          answer: A 0/0, which dies
          wrong:
            - answer: A 5/5, if you pay five
              feedback: X is 0 here, and the counters come only as it enters.
            - answer: A 2/2, as it was before
              feedback: The 2/2 ends when it turns face up.
        why: |
          When you pay the mana cost of something that isn't a spell on the stack, X is 0. It isn't entering
          either, so it gets no counters.
        mistake: Choosing a value for X as if you were casting it.
        rules: ["107.3h", "708.8", "704.5f"]

  - slug: manifesting-a-morph
    title: Manifesting a card with morph
    summary: Two sets of rules apply to one face-down card.
    level: intermediate
    layers: [1b, "6"]
    mechanics: [manifest, morph, face-down]
    source: {article: face-down-creatures, part: "Manifest: cards with morph"}
    chapters:
      - title: Exalted Angel
        situation: |
          Your [[Soul Summons]] manifests [[Exalted Angel]]. Its mana cost is {4}{W}{W} and its morph cost is
          {2}{W}{W}.
        board:
          steps:
            - {put: Exalted Angel, as: angel, zone: library}
            - {cast: Soul Summons, as: summons, expect: {objects: {angel: {turn_up: ["{4}{W}{W}", "{2}{W}{W}"]}}}}
        question:
          prompt: Which cost can turn it face up?
          answer: Either of the two
          wrong:
            - answer: Only the mana cost
              feedback: Morph works on a face-down permanent however it got that way.
            - answer: Only the morph cost
              feedback: It is a manifested creature card, so the mana cost works too.
        why: |
          Manifest offers the mana cost and morph offers the morph cost, so take your pick. A card that was cast
          with morph has only the morph cost, which is why you must keep clear which of your face-down cards are
          which.
        mistake: Thinking that one way of turning up shuts out the other.
        rules: ["701.40b", "701.40c", "708.6"]
      - title: After Turn to Frog
        situation: |
          Your manifested [[Exalted Angel]] is hit by your opponent's [[Turn to Frog]].
        board:
          steps:
            - {put: Exalted Angel, as: angel, zone: library}
            - {cast: Soul Summons, as: summons, expect: {objects: {angel: {turn_up: ["{4}{W}{W}", "{2}{W}{W}"]}}}}
            - cast: Turn to Frog
              as: frog
              player: B
              targets: [angel]
              expect: {objects: {angel: {turn_up: ["{4}{W}{W}"]}}}
        question:
          prompt: Which cost can turn it face up this turn?
          answer: Only the mana cost
          wrong:
            - answer: Neither of the two
              feedback: Manifest's way isn't an ability of the card, so it can't be lost.
            - answer: Either of the two
              feedback: Face up it would have no abilities, and so no morph cost.
        why: |
          Morph asks what the permanent would be face up, and it would be a Frog without morph. Manifest asks
          only about the physical card. If you do pay, it is still a 1/1 Frog until the turn ends.
        mistake: Applying the morph test to manifest.
        rules: ["701.40b", "702.37e", "708.8"]
      - title: Lumithread Field
        situation: |
          Your [[Soul Summons]] manifests [[Lumithread Field]], an enchantment with morph.
        board:
          steps:
            - {put: Lumithread Field, as: field, zone: library}
            - {cast: Soul Summons, as: summons}
            - {turn_up: field, pay: mana_cost, expect: {refused: true}}
            - {turn_up: field, pay: morph, expect: {objects: {field: {face_down: false, types: [Enchantment]}}}}
        question:
          prompt: Which cost can turn it face up?
          answer: Only the morph cost
          wrong:
            - answer: Neither of the two
              feedback: Morph doesn't require a creature card.
            - answer: Either of the two
              feedback: The mana cost is open to creature cards only.
        why: |
          Each way has its own requirement. The Field isn't a creature card, so manifest's way is closed. It has
          morph, so that way is open.
        mistake: Assuming that a manifested noncreature card is always stuck.
        rules: ["701.40b", "701.40c", "701.40d"]
        changed: >-
          The article mentions only creatures with morph. Any manifested card with morph or disguise may use
          that cost.

  - slug: what-stays-on-a-manifest
    title: A Knight in borrowed armor
    summary: A manifested card has been given two Auras and a counter.
    level: intermediate
    layers: [1b, 7c]
    mechanics: [manifest, face-down, aura, protection]
    source: {article: face-down-creatures, part: "Manifest: counters, Auras and Equipment"}
    chapters:
      - title: White Knight
        situation: |
          Your manifested [[White Knight]] has a +1/+1 counter, [[Holy Strength]] (+1/+2) and
          [[Unholy Strength]] (+2/+1), making it 6/6. You turn it face up. The Knight is printed as a 2/2.
        board:
          steps:
            - {put: White Knight, as: knight, face_down: manifest, counters: {"+1/+1": 1}}
            - {cast: Holy Strength, as: holy, targets: [knight]}
            - {cast: Unholy Strength, as: unholy, targets: [knight], expect: {objects: {knight: {pt: 6/6}}}}
            - turn_up: knight
              pay: mana_cost
              expect: {objects: {knight: {pt: 4/5}, holy: {attached_to: knight}, unholy: {zone: graveyard}}}
        question:
          prompt: How big does it end up?
          object: knight
          ask: pt
          answer: 4/5
          wrong:
            - answer: 6/6
              feedback: Look at the Knight's abilities, and at the color of each Aura.
            - answer: 2/2
              feedback: It is the same permanent, and keeps whatever may legally stay.
        why: |
          Counters and attachments stay through turning face up. But the Knight now has protection from black,
          so the black Aura can't enchant it and goes to the graveyard.
        mistake: Thinking that protection stops only new Auras.
        rules: ["708.8", "702.16c", "704.5m"]

  - slug: manifesting-a-noncreature
    title: Manifesting other permanents
    summary: Your 2/2 is really an enchantment, a planeswalker or an Aura.
    level: intermediate
    layers: [1b]
    mechanics: [manifest, face-down, planeswalker, aura]
    source: {article: face-down-creatures, part: "Manifest: noncreature permanent cards"}
    chapters:
      - title: Glorious Anthem
        situation: |
          You control a manifested [[Glorious Anthem]] and [[Ixidor, Reality Sculptor]].
        board:
          steps:
            - {put: Glorious Anthem, as: anthem, face_down: manifest}
            - {put: "Ixidor, Reality Sculptor", as: ixidor}
            - {turn_up: anthem, pay: mana_cost, expect: {refused: true}}
            - activate: ixidor
              targets: [anthem]
              expect: {objects: {anthem: {face_down: false, types: [Enchantment], pt: null}, ixidor: {pt: 4/5}}}
        question:
          prompt: What can turn the Anthem face up?
          answer: Only Ixidor's ability
          wrong:
            - answer: Ixidor, or its mana cost
              feedback: Only a creature card can be turned up for its mana cost.
            - answer: Nothing can turn it up
              feedback: An effect can turn up any permanent card.
        why: |
          Manifest's own way up is for creature cards. Ixidor has no such limit, and the Anthem stops being a
          creature and starts working. An artifact or a land would do the same.
        mistake: Reading manifest's limit as a ban on ever turning face up.
        rules: ["701.40b", "708.8"]
      - title: Jace and Pacifism
        situation: |
          You control a manifested [[Jace Beleren]] and a manifested [[Pacifism]]. You turn each of them face up
          with [[Ixidor, Reality Sculptor]].
        board:
          steps:
            - {put: Jace Beleren, as: jace, face_down: manifest}
            - {put: Pacifism, as: pacifism, face_down: manifest}
            - {put: "Ixidor, Reality Sculptor", as: ixidor}
            - {activate: ixidor, targets: [jace]}
            - activate: ixidor
              targets: [pacifism]
              expect: {objects: {jace: {zone: graveyard}, pacifism: {zone: graveyard}}}
        question:
          prompt: Which of them stay on the battlefield?
          answer: Neither of them
          wrong:
            - answer: Only Jace
              feedback: A planeswalker gets its loyalty counters as it enters, and Jace isn't entering.
            - answer: Only Pacifism
              feedback: You choose what an Aura enchants as it is cast or enters, and this is neither.
            - answer: Both of them
              feedback: Each is missing something that it would have got by entering.
        why: |
          Both turn face up. Then the game finds a planeswalker with no loyalty and an Aura attached to nothing,
          and puts them into the graveyard.
        mistake: Giving a permanent its arrival gifts when it turns over.
        rules: ["708.8", "704.5i", "704.5m"]

  - slug: manifesting-an-instant
    title: Manifesting an instant
    summary: There is a Lightning Bolt on the battlefield, pretending to be a creature.
    level: judge
    layers: [1a, 1b]
    mechanics: [manifest, face-down, copy]
    source: {article: face-down-creatures, part: "Manifest: instants and sorceries"}
    chapters:
      - title: Ixidor tries
        situation: |
          You control a manifested [[Lightning Bolt]] and [[Secret Plans]], which draws a card when one of your
          permanents is turned face up. You target the Bolt with [[Ixidor, Reality Sculptor]].
        board:
          steps:
            - {put: Lightning Bolt, as: bolt, zone: library}
            - {cast: Soul Summons, as: summons}
            - {put: Secret Plans, as: plans}
            - {put: "Ixidor, Reality Sculptor", as: ixidor}
            - activate: ixidor
              targets: [bolt]
              expect: {triggers: {plans: 0}, objects: {bolt: {zone: battlefield, face_down: true, name: null}}}
        question:
          prompt: What happens to the Bolt?
          answer: It is shown and stays face down
          wrong:
            - answer: It turns up and goes to the graveyard
              feedback: It never gets as far as being face up.
            - answer: It turns up and deals its 3 damage
              feedback: An instant does that only by resolving as a spell.
        why: |
          An instant or sorcery can't be face up on the battlefield. You reveal it and it carries on as a
          face-down creature. It wasn't turned face up, so Secret Plans doesn't trigger.
        mistake: Sending the card to the graveyard.
        rules: ["701.40g"]
      - title: With Mirrorweave's help
        situation: |
          You control a manifested [[Lightning Bolt]] and [[Hill Giant]]. You cast [[Mirrorweave]] on the Giant,
          and then try to turn the Bolt face up for the Giant's mana cost.
        board:
          steps:
            - {put: Lightning Bolt, as: bolt, zone: library}
            - {cast: Soul Summons, as: summons}
            - {put: Hill Giant, as: giant}
            - cast: Mirrorweave
              as: weave
              targets: [giant]
              expect: {objects: {bolt: {face_down: true, pt: 2/2, turn_up: []}}}
            - {turn_up: bolt, pay: mana_cost, expect: {refused: true, objects: {bolt: {face_down: true}}}}
        question:
          prompt: Does it work?
          answer: "No"
          wrong:
            - answer: "Yes"
              feedback: Face up it would be a Giant, but manifest looks at the card itself.
        why: |
          Manifest asks whether the physical card is a creature card, and no copy effect changes that. The rule
          that keeps instants face down looks at the card too, so even [[Ixidor, Reality Sculptor]] would fail.
        mistake: Carrying over morph's "if it were face up" test.
        rules: ["701.40b", "701.40g"]

  - slug: blinking-a-manifest
    title: Cloudshift
    summary: Exile a manifested card and try to bring it back.
    level: intermediate
    layers: [1b]
    mechanics: [manifest, face-down, blink]
    source: {article: face-down-creatures, part: "Manifest: Cloudshift"}
    chapters:
      - title: A planeswalker
        situation: |
          You cast [[Cloudshift]] on your manifested [[Jace Beleren]].
        board:
          steps:
            - {put: Jace Beleren, as: jace, face_down: manifest}
            - cast: Cloudshift
              as: cloudshift
              targets: [jace]
              expect: {objects: {jace: {zone: battlefield, face_down: false, counters: {loyalty: 3}}}}
        question:
          prompt: What happens to Jace?
          answer: He returns with 3 loyalty
          wrong:
            - answer: He returns with 0 loyalty
              feedback: This time he really enters, so he gets his counters.
            - answer: He stays behind in exile
              feedback: Cloudshift returns "that card", creature or not.
        why: |
          Any permanent card comes back face up as a new object, with everything that entering brings.
        mistake: Requiring the card to be a creature on the way back.
        rules: ["400.7", "306.5b"]
      - title: An instant
        situation: |
          You cast [[Cloudshift]] on your manifested [[Lightning Bolt]].
        board:
          steps:
            - {put: Lightning Bolt, as: bolt, zone: library}
            - {cast: Soul Summons, as: summons}
            - cast: Cloudshift
              as: cloudshift
              targets: [bolt]
              expect: {objects: {bolt: {zone: exile, face_down: false, name: Lightning Bolt}}}
        question:
          prompt: Where does the Bolt end up?
          object: bolt
          ask: zone
          answer: exile
          wrong:
            - answer: battlefield
              feedback: Nothing manifests it again, and face up it can't enter.
            - answer: graveyard
              feedback: A card that can't enter stays where it is.
        why: |
          In exile it is a face-up instant card. An instant or sorcery can't enter the battlefield, so that part
          of Cloudshift does nothing.
        mistake: Returning it face down because that is how it left.
        rules: ["400.4a", "400.7"]

  - slug: revealing-a-manifest
    title: Nothing to prove?
    summary: Any card may be manifested, so nobody needs to check it. Can you keep it secret?
    level: beginner
    layers: [1b]
    mechanics: [manifest, face-down, revealing]
    source: {article: face-down-creatures, part: "Manifest: revealing"}
    chapters:
      - title: Unsummon
        situation: |
          Your opponent casts [[Unsummon]] on your manifested [[Forest]].
        board:
          steps:
            - {put: Forest, as: forest, face_down: manifest}
            - cast: Unsummon
              as: unsummon
              player: B
              targets: [forest]
              expect: {objects: {forest: {zone: hand, face_down: false, name: Forest}}}
        question:
          prompt: Must you show the card?
          answer: "Yes"
          wrong:
            - answer: "No"
              feedback: The rule is about all face-down permanents, not only morphs.
        why: |
          Every face-down permanent is revealed as it leaves the battlefield, and at the end of the game,
          however it came to be face down.
        mistake: Revealing only the cards that were cast with morph.
        rules: ["708.9"]

  - slug: manifesting-delver
    title: Manifesting Delver of Secrets
    summary: A card with two faces and no back is put onto the battlefield face down.
    level: judge
    layers: [1b]
    mechanics: [manifest, face-down, double-faced]
    source: {article: face-down-creatures, part: "Manifest: double-faced cards"}
    chapters:
      - title: Told to transform
        situation: |
          Your [[Soul Summons]] manifests [[Delver of Secrets]]. An effect tells you to transform it. After
          that, you pay {U} to turn it face up.
        board:
          steps:
            - {put: Delver of Secrets, as: delver, zone: library}
            - cast: Soul Summons
              as: summons
              expect: {objects: {delver: {face_down: true, pt: 2/2, turn_up: ["{U}"]}}}
            - {transform: delver, expect: {objects: {delver: {face_down: true, pt: 2/2}}}}
            - turn_up: delver
              pay: mana_cost
              expect: {objects: {delver: {face_down: false, face: front, name: Delver of Secrets, pt: 1/1}}}
        question:
          prompt: What is its name now?
          object: delver
          ask: name
          answer: Delver of Secrets
          wrong:
            - answer: Insectile Aberration
              feedback: A face-down permanent can't transform, so that instruction did nothing.
        why: |
          A double-faced card can enter face down like any other. While it is face down it can't transform, and
          it always turns up on its front face.
        mistake: Transforming the hidden card underneath.
        rules: ["712.15", "712.15a", "701.40b"]
      - title: Then Ixidron
        situation: |
          Your [[Delver of Secrets]] was manifested, and you have turned it face up. You also control
          [[Grizzly Bears]]. Your opponent casts [[Ixidron]].
        board:
          steps:
            - {put: Delver of Secrets, as: delver, zone: library}
            - cast: Soul Summons
              as: summons
              expect: {objects: {delver: {face_down: true, pt: 2/2, turn_up: ["{U}"]}}}
            - {transform: delver, expect: {objects: {delver: {face_down: true, pt: 2/2}}}}
            - turn_up: delver
              pay: mana_cost
              expect: {objects: {delver: {face_down: false, face: front, name: Delver of Secrets, pt: 1/1}}}
            - {put: Grizzly Bears, as: bears}
            - cast: Ixidron
              as: ixidron
              player: B
              expect: {objects: {delver: {face_down: false, pt: 1/1}, bears: {face_down: true}}}
        question:
          prompt: How big is the Delver?
          object: delver
          ask: pt
          answer: 1/1
          wrong:
            - answer: 2/2
              feedback: It could enter face down, but it can't be turned face down.
            - answer: 3/2
              feedback: Being told to turn face down doesn't transform it.
        why: |
          Once it is face up, it is an ordinary double-faced permanent, and those can't be turned face down. Its
          past makes no difference.
        mistake: Reasoning that it has been face down once, so it can be again.
        rules: ["712.16"]
