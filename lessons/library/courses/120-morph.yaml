format: 1
slug: morph
title: Morph
summary: >-
  How a card is cast face down, what it is while it is there, and what does and doesn't change when it turns
  over.
order: 120
lessons:

  - slug: a-face-down-creature
    title: A face-down creature
    summary: You pay three mana and put a card on the table with its back showing. What have you got?
    level: beginner
    layers: [1b, 7c]
    mechanics: [morph, face-down]
    source: {article: face-down-creatures, part: "Face-down Cards in General: what a morph is"}
    chapters:
      - title: Mana value
        situation: |
          You pay {3} to cast [[Exalted Angel]] face down. Its mana cost is {4}{W}{W} and its morph cost is
          {2}{W}{W}.
        board:
          steps:
            - cast: Exalted Angel
              as: angel
              face_down: morph
              expect:
                objects:
                  angel: {face_down: true, name: null, pt: 2/2, colors: "", mana_value: 0, subtypes: [], abilities: 0}
        question:
          prompt: What is the face-down creature's mana value?
          object: angel
          ask: mana_value
          answer: "0"
          wrong:
            - answer: "3"
              feedback: That is what you paid. Mana value comes from the mana cost, not from the payment.
            - answer: "6"
              feedback: That belongs to the face, which doesn't count while it is hidden.
        why: |
          On the stack and on the battlefield, a morph is a 2/2 creature and nothing more. It has no name,
          color, creature type, abilities or mana cost, and with no mana cost its mana value is 0.

          You may look at your own face-down spells and permanents whenever you like.
        mistake: Thinking of the face as secretly active. To the game, it isn't there.
        rules: ["702.37c", "708.2", "202.3a", "708.5"]
        changed: The article says "converted mana cost". The term is now mana value.
      - title: Two enchantments
        situation: |
          You control [[Glorious Anthem]] and [[Honor of the Pure]]. You cast [[Exalted Angel]], a white card,
          face down.
        board:
          steps:
            - {put: Glorious Anthem, as: anthem}
            - {put: Honor of the Pure, as: honor}
            - {cast: Exalted Angel, as: angel, face_down: morph, expect: {objects: {angel: {pt: 3/3}}}}
        question:
          prompt: How big is it?
          object: angel
          ask: pt
          answer: 3/3
          wrong:
            - answer: 2/2
              feedback: Being face down decides where it starts. Later layers still apply.
            - answer: 4/4
              feedback: It is colorless, so Honor of the Pure ignores it.
        why: |
          Being face down applies in layer 1b, and makes a colorless 2/2. Everything in layers 2 to 7 then
          treats that as the creature, so the Anthem helps it and the Honor doesn't.
        mistake: Believing that a face-down creature is always exactly 2/2.
        rules: ["613.2b", "708.2", "613.4c"]

  - slug: casting-face-down
    title: Casting it face down
    summary: Morph meets reanimation, a free spell, a discount and a tax.
    level: intermediate
    layers: [1b]
    mechanics: [morph, face-down, costs]
    source: {article: face-down-creatures, part: "Face-down Cards in General: casting and costs"}
    chapters:
      - title: Zombify
        situation: |
          Your face-down [[Exalted Angel]] is killed by [[Shock]]. You bring it back with [[Zombify]].
        board:
          steps:
            - {cast: Exalted Angel, as: angel, face_down: morph}
            - {cast: Shock, as: shock, player: B, targets: [angel], expect: {objects: {angel: {zone: graveyard}}}}
            - cast: Zombify
              as: zombify
              targets: [angel]
              expect: {objects: {angel: {zone: battlefield, face_down: false, pt: 4/5}}}
        question:
          prompt: Which way up does it return?
          answer: Always face up
          wrong:
            - answer: Always face down
              feedback: The card has no memory of how it died.
            - answer: Whichever you choose
              feedback: Morph offers that choice only when you cast the card.
        why: |
          Morph is a way of casting a card. Zombify puts the card onto the battlefield without casting it, so
          morph never comes up.
        mistake: Treating morph as an option whenever the card enters.
        rules: ["702.37a", "400.7"]
      - title: Omniscience
        situation: |
          You control [[Omniscience]], and try to cast [[Exalted Angel]] from your hand face down without paying
          anything.
        board:
          steps:
            - {put: Omniscience, as: omniscience}
            - {put: Exalted Angel, as: angel, zone: hand}
            - {cast: angel, face_down: morph, with: [free], expect: {refused: true, objects: {angel: {zone: hand}}}}
        question:
          prompt: Can you?
          answer: "No"
          wrong:
            - answer: "Yes"
              feedback: Paying {3} for morph and paying nothing are both alternative costs, and a spell gets only one.
        why: |
          You can cast it face up for free, or face down for {3}. Each of those replaces the mana cost, and you
          can't use two replacements on one spell.
        mistake: Treating the {3} as the spell's mana cost, which Omniscience could waive.
        rules: ["118.9a", "702.37c"]
      - title: A discount and a tax
        situation: |
          You control [[Dream Chisel]], and your opponent controls [[Thalia, Guardian of Thraben]]. You cast
          [[Lumithread Field]], an enchantment card, face down.
        board:
          steps:
            - {put: Dream Chisel, as: chisel}
            - {put: "Thalia, Guardian of Thraben", as: thalia, player: B}
            - cast: Lumithread Field
              as: field
              face_down: morph
              hold: true
              expect: {objects: {field: {zone: stack, types: [Creature], cost: "{2}"}}}
        question:
          prompt: How much mana does it cost?
          answer: Two
          wrong:
            - answer: Three
              feedback: "The Chisel does apply, and Thalia doesn't: she sees a creature spell."
            - answer: Four
              feedback: Face down it isn't a noncreature spell, and the Chisel's discount counts.
        why: |
          Increases and reductions apply to morph's {3} as they would to any cost. They look at the face-down
          spell, which is a creature. The Chisel takes off {1} and Thalia adds nothing.
        mistake: Applying cost changes according to the hidden face.
        rules: ["118.9d", "601.2f", "708.4"]

  - slug: turning-face-up
    title: Turning it face up
    summary: Your opponent is holding Shock and waiting for the right moment.
    level: beginner
    layers: [1b]
    mechanics: [morph, face-down, special action]
    source: {article: face-down-creatures, part: "Face-down Cards in General: turning face up"}
    chapters:
      - title: In response?
        situation: |
          You pay {2}{W}{W} to turn your face-down [[Exalted Angel]] face up. It is a 4/5. Your opponent wants
          to respond with [[Shock]], and casts it at the first chance they get.
        board:
          steps:
            - {cast: Exalted Angel, as: angel, face_down: morph}
            - {turn_up: angel, expect: {objects: {angel: {face_down: false, pt: 4/5}}}}
            - cast: Shock
              as: shock
              player: B
              targets: [angel]
              expect: {objects: {angel: {zone: battlefield, damage: 2}}}
        question:
          prompt: Where is the Angel after Shock resolves?
          object: angel
          ask: zone
          answer: battlefield
          wrong:
            - answer: graveyard
              feedback: There is no moment after you pay when it is still a 2/2.
        why: |
          Turning a morph face up is a **special action**, the same sort of move as a land drop. You may do it
          whenever you have priority: show the morph cost, pay it, and turn the card over. Nothing goes on the
          stack, so there is nothing to respond to.
        mistake: Treating it as an activated ability.
        rules: ["702.37e", "116.2b"]
      - title: A cost that isn't mana
        situation: |
          You control a face-down [[Gathan Raiders]], a 3/3 whose morph cost is discarding a card. Your only
          card in hand is [[Serra Angel]], and you discard it to turn the Raiders face up.
        board:
          steps:
            - {put: Serra Angel, as: serra, zone: hand}
            - {cast: Gathan Raiders, as: raiders, face_down: morph}
            - turn_up: raiders
              paying: [serra]
              expect: {objects: {raiders: {face_down: false, pt: 5/5}, serra: {zone: graveyard}}}
        question:
          prompt: How big are the Raiders?
          object: raiders
          ask: pt
          answer: 5/5
          wrong:
            - answer: 3/3
              feedback: Your hand is empty now, and their ability works the moment they are face up.
            - answer: 2/2
              feedback: No mana is needed. The discard is the whole cost.
        why: |
          A morph cost can be anything: mana, a discard, or just revealing a card of the right color. The cost
          is paid before the card turns over, so the Raiders see an empty hand and get +2/+2.
        mistake: Thinking that a player with no untapped lands can't turn a morph face up.
        rules: ["702.37e", "708.8"]

  - slug: rattleclaw-mystic
    title: Rattleclaw Mystic
    summary: A morph makes mana as it turns over, and your opponent has Stifle.
    level: intermediate
    layers: [1b]
    mechanics: [morph, face-down, triggers, mana]
    source: {article: face-down-creatures, part: "Face-down Cards in General: Rattleclaw Mystic"}
    chapters:
      - title: Stifle
        situation: |
          You turn your [[Rattleclaw Mystic]] face up, which triggers its ability to add {G}{U}{R}. Your
          opponent wants to use [[Stifle]].
        board:
          steps:
            - {cast: Rattleclaw Mystic, as: mystic, face_down: morph}
            - {turn_up: mystic, expect: {triggers: {mystic: 1}}}
            - {trigger: mystic, as: ability, hold: true, expect: {objects: {ability: {zone: stack}}}}
            - cast: Stifle
              as: stifle
              player: B
              targets: [ability]
              expect: {objects: {mystic: {zone: battlefield, face_down: false}}}
        question:
          prompt: What can Stifle stop?
          answer: The mana, but not the turning
          wrong:
            - answer: Neither the turning nor the mana
              feedback: Adding mana isn't enough to make a trigger a mana ability.
            - answer: Both the turning and the mana
              feedback: The turning is a special action, and is already done.
        why: |
          Turning face up skips the stack, but abilities that trigger from it don't. This one wasn't set off by
          a mana ability or by mana being added, so it is an ordinary trigger and can be countered. The Mystic
          stays face up.
        mistake: Assuming that anything which adds mana is a mana ability.
        rules: ["605.1b", "605.5a", "702.37e"]

  - slug: attacking-after-turning
    title: Ready to attack?
    summary: Does a creature that has just turned face up count as a new arrival?
    level: beginner
    layers: [1b]
    mechanics: [morph, face-down, summoning sickness]
    source: {article: face-down-creatures, part: "Face-down Cards in General: summoning sickness"}
    chapters:
      - title: Cast last turn
        situation: |
          You cast [[Exalted Angel]] face down on your last turn. This turn you turn it face up and try to
          attack.
        board:
          steps:
            - {cast: Exalted Angel, as: angel, face_down: morph}
            - {end_turn: 2}
            - {turn_up: angel}
            - {attack: [angel], expect: {objects: {angel: {attacking: true, pt: 4/5}}}}
        question:
          prompt: Can it attack?
          answer: "Yes"
          wrong:
            - answer: "No"
              feedback: The Angel has just been revealed, but the permanent has been yours since last turn.
        why: |
          Turning over changes what a permanent looks like, and not which permanent it is. You have controlled
          it since your turn began, so it can attack.
        mistake: Treating turning face up as entering the battlefield.
        rules: ["708.8", "302.6"]
      - title: Cast this turn
        situation: |
          You cast [[Exalted Angel]] face down, turn it face up in the same turn, and try to attack.
        board:
          steps:
            - {cast: Exalted Angel, as: angel, face_down: morph}
            - {turn_up: angel}
            - {attack: [angel], expect: {refused: true, objects: {angel: {attacking: false}}}}
        question:
          prompt: Can it attack?
          answer: "No"
          wrong:
            - answer: "Yes"
              feedback: Turning face up doesn't give haste.
        why: |
          The same rule cuts the other way. This permanent arrived this turn, whichever side is showing.
        mistake: Hoping that the new face gets a fresh start.
        rules: ["708.8", "302.6"]

  - slug: counters-and-auras-on-a-morph
    title: What it was wearing
    summary: A morph collects a counter, an Aura and an Equipment, and then turns over.
    level: beginner
    layers: [1b, 7c]
    mechanics: [morph, face-down, counters, aura, equipment]
    source: {article: face-down-creatures, part: "Face-down Cards in General: counters, Auras and Equipment"}
    chapters:
      - title: An Angel underneath
        situation: |
          Your face-down [[Exalted Angel]] has a +1/+1 counter, [[Holy Strength]] and [[Bonesplitter]], making
          it 6/5. You turn it face up. The Angel is printed as a 4/5.
        board:
          steps:
            - {put: Exalted Angel, as: angel, face_down: morph, counters: {"+1/+1": 1}}
            - {cast: Holy Strength, as: strength, targets: [angel]}
            - {put: Bonesplitter, as: axe}
            - {activate: axe, targets: [angel], expect: {objects: {angel: {pt: 6/5}}}}
            - turn_up: angel
              expect: {objects: {angel: {pt: 8/8}, strength: {attached_to: angel}, axe: {attached_to: angel}}}
        question:
          prompt: How big is it?
          object: angel
          ask: pt
          answer: 8/8
          wrong:
            - answer: 4/5
              feedback: It never left the battlefield, so nothing falls off.
            - answer: 5/6
              feedback: The Aura and the Equipment stay, just as the counter does.
        why: |
          Only layer 1 has changed, from a blank 2/2 to a 4/5 Angel. The same +4/+3 goes on top.
        mistake: Clearing the creature as though it had been blinked.
        rules: ["708.8", "613.4c"]
      - title: A land underneath
        situation: |
          Your face-down [[Zoetic Cavern]] has a +1/+1 counter, [[Holy Strength]] and [[Bonesplitter]]. You turn
          it face up, and it is a land.
        board:
          steps:
            - {put: Zoetic Cavern, as: cavern, face_down: morph, counters: {"+1/+1": 1}}
            - {cast: Holy Strength, as: strength, targets: [cavern]}
            - {put: Bonesplitter, as: axe}
            - {activate: axe, targets: [cavern]}
            - turn_up: cavern
              expect:
                objects:
                  cavern: {pt: null, counters: {"+1/+1": 1}}
                  strength: {zone: graveyard}
                  axe: {zone: battlefield, attached_to: null}
        question:
          prompt: What is still on it?
          answer: Only the counter
          wrong:
            - answer: All three things
              feedback: The Aura and the Equipment can only be attached to a creature.
            - answer: None of the three
              feedback: A land can hold a +1/+1 counter, even though it does nothing there.
        why: |
          Turning over removes nothing by itself, but attachments must stay legal. The Aura goes to the
          graveyard, and the Equipment comes off and stays on the battlefield.
        mistake: Forgetting to recheck what each attachment needs.
        rules: ["708.8", "704.5m", "704.5n"]
        changed: The article says that Auras and Equipment stay attached. That holds only while they legally can.

  - slug: morphs-in-combat
    title: Morphs in combat
    summary: An attacker turns out to be a Wall, or not a creature at all.
    level: intermediate
    layers: [1b]
    mechanics: [morph, face-down, combat]
    source: {article: face-down-creatures, part: "Face-down Cards in General: combat"}
    chapters:
      - title: A Wall on the attack
        situation: |
          You attack with a face-down [[Wall of Deceit]] and then turn it face up. It has defender.
        board:
          steps:
            - {put: Wall of Deceit, as: wall, face_down: morph}
            - {attack: [wall]}
            - {turn_up: wall, expect: {objects: {wall: {attacking: true, has: [defender], pt: 0/5}}}}
        question:
          prompt: Is it still attacking?
          answer: "Yes"
          wrong:
            - answer: "No"
              feedback: Defender is checked only when attackers are declared.
        why: |
          The Wall was a legal attacker when it was declared. Gaining defender afterward doesn't take it out of
          combat.
        mistake: Rechecking attack restrictions in the middle of combat.
        rules: ["702.3b", "506.4a"]
      - title: The best of both?
        situation: |
          Your face-down [[Wall of Deceit]], a 0/5 underneath, is blocked by [[Grizzly Bears]]. You leave it
          face down so that it will deal 2 damage, planning to turn it up just before the Bears' 2 damage lands.
        board:
          steps:
            - {put: Wall of Deceit, as: wall, face_down: morph}
            - {put: Grizzly Bears, as: bears, player: B}
            - {attack: [wall]}
            - {block: [bears], attacker: wall}
            - {damage: bears, amount: 2}
            - {damage: wall, amount: 2, expect: {objects: {wall: {zone: graveyard}, bears: {zone: graveyard}}}}
        question:
          prompt: Which creatures die?
          answer: Both of them
          wrong:
            - answer: Only the Bears
              feedback: You get no chance to act between damage being assigned and being dealt.
            - answer: Neither of them
              feedback: That would happen if you turned the Wall up before damage.
        why: |
          Combat damage is assigned and then dealt all at once, with no priority in between. The Wall fights as
          a 2/2 or as a 0/5, and you must choose beforehand.
        mistake: Putting combat damage on the stack, as the rules did long ago.
        rules: ["510.2", "704.5g"]
      - title: A land on the attack
        situation: |
          You attack with a face-down [[Zoetic Cavern]] and then turn it face up.
        board:
          steps:
            - {put: Zoetic Cavern, as: cavern, face_down: morph}
            - {attack: [cavern]}
            - {turn_up: cavern, expect: {objects: {cavern: {attacking: false, tapped: true, types: [Land]}}}}
        question:
          prompt: Is it still attacking?
          answer: "No"
          wrong:
            - answer: "Yes"
              feedback: Turning over is harmless, but ceasing to be a creature isn't.
        why: |
          A permanent that stops being a creature leaves combat. The Cavern stays tapped.
        mistake: Stretching the Wall's answer to cover every morph.
        rules: ["506.4"]
        changed: >-
          The article says that turning face up doesn't remove a creature from combat. A face that isn't a
          creature is the exception.

  - slug: targeting-a-morph
    title: Dodging a spell
    summary: A removal spell is on the stack, and you turn its target face up.
    level: intermediate
    layers: [1b]
    mechanics: [morph, face-down, targets]
    source: {article: face-down-creatures, part: "Face-down Cards in General: spells that target it"}
    chapters:
      - title: Devouring Light
        situation: |
          You attack with a face-down [[Grinning Demon]]. Your opponent targets it with [[Devouring Light]], and
          you respond by turning it face up.
        board:
          steps:
            - {put: Grinning Demon, as: demon, face_down: morph}
            - {attack: [demon]}
            - {cast: Devouring Light, as: light, player: B, targets: [demon], hold: true}
            - {turn_up: demon}
            - {resolve: light, expect: {objects: {demon: {zone: exile}}}}
        question:
          prompt: Where is the Demon after the spell resolves?
          object: demon
          ask: zone
          answer: exile
          wrong:
            - answer: battlefield
              feedback: It has a new name, but it is the same attacking creature that was targeted.
        why: |
          A spell follows the permanent it targeted, not that permanent's description. The Demon is still an
          attacking creature, so the target is legal.
        mistake: Expecting the spell to lose track of its target.
        rules: ["708.8", "608.2b"]
      - title: Doom Blade
        situation: |
          Your opponent targets your face-down [[Grinning Demon]], a black card, with [[Doom Blade]]. You
          respond by turning it face up.
        board:
          steps:
            - {put: Grinning Demon, as: demon, face_down: morph}
            - {cast: Doom Blade, as: blade, player: B, targets: [demon], hold: true}
            - {turn_up: demon}
            - {resolve: blade, expect: {objects: {demon: {zone: battlefield, colors: B}, blade: {zone: graveyard}}}}
        question:
          prompt: Where does the Demon end up?
          object: demon
          ask: zone
          answer: battlefield
          wrong:
            - answer: graveyard
              feedback: It was a legal target when the spell was cast, but targets are checked again.
        why: |
          Face down it was colorless and fair game. When Doom Blade would resolve, its only target is black and
          so illegal. The spell goes to the graveyard without resolving.
        mistake: Checking a target only once.
        rules: ["608.2b", "708.8"]
        changed: >-
          The article calls this being countered on resolution. Today the spell just doesn't resolve, and isn't
          countered.

  - slug: turning-back-down
    title: Can it go back?
    summary: You enjoyed the surprise and would like to spring it again.
    level: beginner
    layers: [1b]
    mechanics: [morph, face-down]
    source: {article: face-down-creatures, part: "Face-down Cards in General: turning face down again"}
    chapters:
      - title: Exalted Angel
        situation: |
          You turned your [[Exalted Angel]] face up last turn. You have plenty of mana, and your hand is full of
          the usual blue tricks.
        board:
          steps:
            - {cast: Exalted Angel, as: angel, face_down: morph}
            - {turn_up: angel}
            - {end_turn: 2, expect: {objects: {angel: {face_down: false}}}}
            - {cast: Unsummon, as: unsummon, targets: [angel]}
            - {cast: angel, face_down: morph, expect: {objects: {angel: {zone: battlefield, face_down: true, pt: 2/2}}}}
        question:
          prompt: How can you get it face down again?
          answer: Bounce it and cast it again
          wrong:
            - answer: Pay its morph cost again
              feedback: The morph cost only ever turns a permanent face up.
            - answer: Pay three mana at any time
              feedback: That is a cost for casting the card, not for turning a permanent over.
        why: |
          Morph does nothing for a permanent that is already face up. Once [[Unsummon]] has put it back in your
          hand, though, it is a card like any other, and can be cast face down.
        mistake: Treating morph as a switch that works both ways.
        rules: ["702.37a", "702.37e", "400.7"]
      - title: Wall of Deceit
        situation: |
          You cast [[Wall of Deceit]] face up, and then use its own ability to turn it face down.
        board:
          steps:
            - {cast: Wall of Deceit, as: wall}
            - {activate: wall, expect: {objects: {wall: {face_down: true, pt: 2/2, abilities: 0, turn_up: ["{U}"]}}}}
        question:
          prompt: Can you pay its morph cost to turn it face up?
          answer: "Yes"
          wrong:
            - answer: "No"
              feedback: It doesn't matter how it came to be face down, only that its face has morph.
        why: |
          A few cards, such as this one and [[Vesuvan Shapeshifter]], can turn themselves face down. The result
          is the usual blank 2/2, and any face-down permanent that would have a morph cost face up can pay it.
        mistake: Thinking that a morph cost works only for a card that was cast face down.
        rules: ["708.2a", "702.37e"]

  - slug: keeping-morphs-honest
    title: Keeping it honest
    summary: Your opponent can't see your cards. What are they entitled to know?
    level: beginner
    layers: [1b]
    mechanics: [morph, face-down, revealing]
    source: {article: face-down-creatures, part: "Face-down Cards in General: revealing and telling apart"}
    chapters:
      - title: Back to your hand
        situation: |
          Your opponent casts [[Unsummon]] on your face-down [[Brine Elemental]], which has an ability that
          triggers when it is turned face up.
        board:
          steps:
            - {cast: Brine Elemental, as: brine, face_down: morph}
            - cast: Unsummon
              as: unsummon
              player: B
              targets: [brine]
              expect: {triggers: {brine: 0}, objects: {brine: {zone: hand, face_down: false}}}
        question:
          prompt: What happens as it leaves?
          answer: You show it, and nothing triggers
          wrong:
            - answer: It stays secret, and nothing triggers
              feedback: It is revealed even when it is going somewhere hidden.
            - answer: You show it, and its ability triggers
              feedback: Revealing a card isn't turning a permanent face up.
        why: |
          You reveal a face-down permanent when it leaves the battlefield, and a face-down spell when it leaves
          the stack for anywhere but the battlefield. Any that remain are revealed when the game ends. That is
          how your opponent knows that it really had morph.
        mistake: Scooping up your morphs at the end of a game without showing them.
        rules: ["708.9"]
      - title: Which is which?
        situation: |
          You cast [[Exalted Angel]] face down, and then [[Wall of Deceit]] face down. Your opponent asks which
          one came first.
        board:
          steps:
            - {cast: Exalted Angel, as: first, face_down: morph}
            - cast: Wall of Deceit
              as: second
              face_down: morph
              expect: {objects: {first: {name: null, turn_up: ["{2}{W}{W}"]}, second: {name: null, turn_up: ["{U}"]}}}
        question:
          prompt: Must you make that clear?
          answer: Yes, at all times
          wrong:
            - answer: No, it is your secret
              feedback: The faces are secret. The history of each permanent is public.
            - answer: Only if one is targeted
              feedback: The duty doesn't wait for a reason.
        why: |
          They look alike, but they are different permanents. Everyone must be able to tell which came first,
          which attacked, and why each is face down. Keep them in order or mark them with dice.
        mistake: Shuffling your morphs around to make your opponent guess.
        rules: ["708.6"]
