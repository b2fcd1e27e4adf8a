format: 1
slug: copying-permanents
title: Copiable values and copying permanents
summary: >-
  What a copy takes from the original and what it leaves behind, from a plain Clone to copies with strings attached.
order: 60
lessons:
  - slug: where-copying-fits
    title: Where copying fits in the layers
    summary: Two players, two copies of one creature, and an anthem on only one side.
    level: beginner
    layers: [1a, 7c]
    mechanics: [copy]
    source:
      article: copiable-values
      part: Before We Start
    chapters:
      - title: Across the table
        situation: >-
          Your opponent's [[Hill Giant]] is printed 3/3, and their [[Glorious Anthem]] makes it 4/4. You cast
          [[Clone]] and copy the Giant.
        board:
          steps:
            - {put: Glorious Anthem, as: anthem, player: B}
            - {put: Hill Giant, as: giant, player: B, expect: {objects: {giant: {pt: 4/4}}}}
            - cast: Clone
              as: clone
              copy: giant
              expect: {objects: {clone: {name: Hill Giant, pt: 3/3}, giant: {pt: 4/4, copiable: {pt: 3/3}}}}
        question:
          prompt: How big is your Clone?
          object: clone
          ask: pt
          answer: 3/3
          wrong:
            - answer: 4/4
              feedback: That is the Giant after all seven layers. A copy looks at it after only the first.
            - answer: 0/0
              feedback: >-
                Those are Clone's printed numbers. The copy effect replaces them before it ever arrives.
          hint: Which layer does the Anthem work in, and which does copying work in?
        why: >-
          The game builds each permanent in seven layers, and copying is the very first. Whatever a permanent
          looks like when layer 1 is finished is called its **copiable values**. That is all a copy ever receives.


          The Anthem waits until layer 7c, far too late to be included. Clone gets a 3/3, and your opponent's
          Anthem does nothing for a creature of yours.
        mistake: Copying the creature you see on the table, bonuses and all.
        rules: ["613.1a", "613.2c", "707.2"]
      - title: On your own side
        situation: >-
          This time the [[Hill Giant]] and the [[Glorious Anthem]] are both yours. You cast [[Clone]] and copy
          the 4/4 Giant.
        board:
          steps:
            - {put: Glorious Anthem, as: anthem}
            - {put: Hill Giant, as: giant}
            - cast: Clone
              as: clone
              copy: giant
              expect: {objects: {clone: {name: Hill Giant, pt: 4/4, copiable: {pt: 3/3}}}}
        question:
          prompt: How big is your Clone?
          object: clone
          ask: pt
          answer: 4/4
          wrong:
            - answer: 5/5
              feedback: >-
                That counts the Anthem twice: once inside the copy and once on top. It is never inside the copy.
            - answer: 3/3
              feedback: >-
                That is Clone after layer 1. It still goes through the other layers, like any creature of yours.
        why: >-
          Clone starts as a 3/3 Giant in layer 1, just as before. Then it takes its own trip through the remaining
          layers, and in 7c your Anthem adds +1/+1.


          Every copy question has these two halves. Work out the copiable values first. Then apply whatever affects
          the copy itself.
        mistake: Deciding that because a bonus isn't copied, the copy can't get it.
        rules: ["613.2c", "613.4c", "707.2"]

  - slug: what-a-copy-gets
    title: What a copy gets
    summary: A Clone meets Sheoldred, and we take stock of what comes across.
    level: beginner
    layers: [1a, 7c]
    mechanics: [copy, counters]
    source:
      article: copiable-values
      part: The Definition of Copiable Values
    chapters:
      - title: Sheoldred with a counter
        situation: >-
          Your opponent has [[Sheoldred, the Apocalypse]], printed 4/5, with a +1/+1 counter on her. You cast
          [[Clone]] and copy her.
        board:
          steps:
            - {put: "Sheoldred, the Apocalypse", as: sheoldred, player: B, counters: {+1/+1: 1}}
            - cast: Clone
              as: clone
              copy: sheoldred
              expect:
                objects:
                  sheoldred: {zone: battlefield, pt: 5/6, copiable: {pt: 4/5}}
                  clone:
                    zone: battlefield
                    controller: A
                    name: Sheoldred, the Apocalypse
                    mana_cost: "{2}{B}{B}"
                    colors: B
                    supertypes: [Legendary]
                    types: [Creature]
                    subtypes: [Phyrexian, Praetor]
                    pt: 4/5
                    counters: {}
                    has: [deathtouch]
                    text: [you gain 2 life, they lose 2 life]
        question:
          prompt: What do you end up with?
          answer: A legendary black 4/5 Sheoldred
          wrong:
            - answer: A legendary black 5/6 Sheoldred
              feedback: The counter sits on the original permanent. It is no part of what is printed there.
            - answer: A legendary blue 4/5 Sheoldred
              feedback: Clone takes her mana cost, {2}{B}{B}, and its color follows from that.
            - answer: A nonlegendary black 4/5 Sheoldred
              feedback: Legendary is on the type line, and the whole type line is copied.
          hint: Imagine a photocopy of the card, with nothing lying on top of it.
        why: >-
          Start from the printed card. A copy gets the name, mana cost, any color indicator, the whole type line,
          the rules text, and the power, toughness or loyalty. The artist, rarity and set mean nothing to the
          game.


          Very little can edit that list: another copy effect, merging, being face down, and an ability that fixes
          power and toughness as the permanent enters or turns face up. Counters, stickers, status and all other
          effects stay behind.


          Both Sheoldreds survive, since the legend rule looks at each player separately.
        mistake: Bringing the counters along with the card.
        rules: ["707.2", "707.2a", "613.2a", "704.5j"]
      - title: Text and abilities
        situation: >-
          Your opponent's [[Elvish Visionary]] has an ability that draws a card when it enters. Your [[Clone]]
          enters as a copy of it, taking on its rules text and its abilities.
        board:
          steps:
            - {put: Elvish Visionary, as: visionary, player: B}
            - cast: Clone
              as: clone
              copy: visionary
              expect:
                triggers: {clone: 1, visionary: 0}
                objects: {clone: {name: Elvish Visionary, colors: G, abilities: 1}}
            - {trigger: clone, expect: {players: {A: {hand: 1}, B: {hand: 0}}}}
        question:
          prompt: How many cards do you draw?
          answer: One
          wrong:
            - answer: Two
              feedback: The text and the ability are one thing described two ways. Clone gets it once.
            - answer: None
              feedback: Clone is already a Visionary as it enters, so the ability sees it arrive.
        why: >-
          Abilities come from rules text, in the same way that color comes from a mana cost. Clone copies the
          text, and that gives it the ability exactly once. It copies {1}{G} too, and that makes it green.
        mistake: Treating color and abilities as extras that are copied on top of the printed card.
        rules: ["707.2a", "707.5"]

  - slug: when-the-original-changes
    title: When the original changes
    summary: Something happens to the original after the copy is made.
    level: intermediate
    layers: [1a, 1b]
    mechanics: [copy, morph, aura]
    source:
      article: copiable-values
      part: The Definition of Copiable Values (rules 707.2b, 707.2c and 707.3)
    chapters:
      - title: A Clone and a Mirrorweave
        situation: >-
          [[Mirrorweave]] turns your [[Hill Giant]] into a copy of [[Serra Angel]] for the turn. Afterwards you
          cast [[Clone]] and copy the Giant. Then the turn ends.
        board:
          steps:
            - {put: Hill Giant, as: giant}
            - {put: Serra Angel, as: angel}
            - {cast: Mirrorweave, as: mirrorweave, targets: [angel]}
            - {cast: Clone, as: clone, copy: giant, expect: {objects: {clone: {name: Serra Angel}}}}
            - end_turn: 1
              expect: {objects: {giant: {name: Hill Giant, pt: 3/3}, clone: {name: Serra Angel, pt: 4/4}}}
        question:
          prompt: What is Clone's name now?
          object: clone
          ask: name
          answer: Serra Angel
          wrong:
            - answer: Hill Giant
              feedback: The Giant changes back, but nothing ties Clone to it any more.
            - answer: Clone
              feedback: Only Mirrorweave's effect ends. Clone's own copy effect has no time limit.
        why: >-
          Mirrorweave is a copy effect, so for that turn the Giant's copiable values really were the Angel's.
          Those are the values Clone took.


          A copy is a snapshot. Once it is taken, the original can change, die or be exiled, and the snapshot
          stays as it was.
        mistake: Thinking of a copy as a live link to the original.
        rules: ["707.2b", "707.3"]
      - title: An Aura that says "is a copy"
        situation: >-
          You put [[Metamorphic Alteration]] on your [[Hill Giant]] and choose your face-down 2/2 as the creature
          to copy. Later you turn that creature face up. It is a 4/5 [[Exalted Angel]].
        board:
          steps:
            - {put: Exalted Angel, as: angel, face_down: morph}
            - {put: Hill Giant, as: giant}
            - cast: Metamorphic Alteration
              as: alteration
              targets: [giant]
              choose: [angel]
              expect: {objects: {giant: {pt: 2/2, abilities: 0}}}
            - turn_up: angel
              expect: {objects: {angel: {pt: 4/5}, giant: {name: null, pt: 2/2, abilities: 0}}}
        question:
          prompt: How big is the enchanted Giant now?
          object: giant
          ask: pt
          answer: 2/2
          wrong:
            - answer: 4/5
              feedback: >-
                Most static abilities keep up with the game. One that copies reads the original only once.
            - answer: 3/3
              feedback: The Aura is still attached, so the Giant is still a copy of something.
        why: >-
          The Aura's static ability is always on, so it is natural to expect it to keep checking. Copy effects
          are the exception: the values are fixed when the effect begins.


          At that moment the chosen creature was a nameless 2/2. The Giant stays one for as long as it wears the
          Aura.
        mistake: Letting a static copy effect refresh itself.
        rules: ["707.2c", "708.2"]

  - slug: becomes-or-becomes-a-copy
    title: Two ways to become something else
    summary: >-
      Many effects reshape a creature. Learn a quick test for the ones that a copy will notice.
    level: beginner
    layers: [1a, "4", "6", 7b]
    mechanics: [copy, aura]
    source:
      article: copiable-values
      part: Copying Permanents
    chapters:
      - title: A Treefolk that was an Angel
        situation: >-
          Your opponent's [[Lignify]] has made your [[Serra Angel]] a 0/4 Treefolk with no abilities. You cast
          [[Mirror Image]] and copy it.
        board:
          steps:
            - {put: Serra Angel, as: angel}
            - cast: Lignify
              as: lignify
              player: B
              targets: [angel]
              expect: {objects: {angel: {pt: 0/4, abilities: 0}}}
            - cast: Mirror Image
              as: image
              copy: angel
              expect:
                objects: {image: {name: Serra Angel, subtypes: [Angel], pt: 4/4, has: [flying, vigilance]}}
        question:
          prompt: What is Mirror Image?
          answer: A 4/4 Angel with flying and vigilance
          wrong:
            - answer: A 0/4 Treefolk with no abilities at all
              feedback: Lignify works in layers 4, 6 and 7b. A copy stops reading after layer 1.
            - answer: A 0/4 Angel with flying and vigilance
              feedback: >-
                "Base" power and toughness sounds fundamental, but it is set in layer 7b and isn't copied.
        why: >-
          Here is the quick test: **does the effect say "copy"?** If it doesn't, it almost certainly leaves the
          copiable values alone, however drastic it looks. Lignify doesn't, so Mirror Image finds the Angel underneath.


          A note on names. Mirror Image is now really named Serra Angel. These lessons go on calling each permanent
          by its printed name so that you can tell them apart.
        mistake: Reading "base power and toughness" as a change to the card itself.
        rules: ["707.2", "613.2c"]
      - title: Primal Clay
        situation: >-
          As your [[Primal Clay]] enters, you choose the 1/6 Wall with defender from its three shapes. Then [[Mirrorweave]]
          turns your [[Grizzly Bears]] into a copy of the Clay.
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - cast: Primal Clay
              as: clay
              choose: [1/6]
              expect: {objects: {clay: {pt: 1/6, copiable: {pt: 1/6}}}}
            - cast: Mirrorweave
              as: mirrorweave
              targets: [clay]
              expect: {objects: {bears: {name: Primal Clay, pt: 1/6, has: [defender], is: [Wall]}}}
        question:
          prompt: How big are the Bears?
          object: bears
          ask: pt
          answer: 1/6
          wrong:
            - answer: 0/0
              feedback: >-
                The Bears make no choice of their own, but they don't need one. This shape is copiable.
            - answer: 2/2
              feedback: A copy effect replaces the Bears' printed numbers along with everything else.
        why: >-
          The quick test has a few exceptions, and this is one. An ability that sets power and toughness as a
          permanent enters, or as it turns face up, works in layer 1a. So does anything else the same ability
          sets, such as Wall and defender here.


          Being face down and mutating are two more, and each has its own course. Casting a card as a
          prototype is another (718.3d).
        mistake: Relying on the word "copy" and forgetting the short list of exceptions.
        rules: ["707.2", "613.2a"]

  - slug: token-copy-and-ritual-of-soot
    title: A token faces Ritual of Soot
    summary: A sweeper that reads mana values meets two different tokens.
    level: beginner
    layers: [1a]
    mechanics: [copy, token, mana value]
    source:
      article: copiable-values
      part: Copying Permanents, Example 1
    chapters:
      - title: Dream Eater and a Soldier
        situation: >-
          You control [[Dream Eater]], which costs {4}{U}{U}, and a 1/1 Soldier token. [[Quasiduplicate]] gives
          you a token copy of Dream Eater. Then [[Ritual of Soot]] destroys every creature whose mana value is
          3 or less.
        board:
          steps:
            - {put: Dream Eater, as: eater}
            - token: 1/1 white Soldier creature token
              as: soldier
              expect: {objects: {soldier: {mana_value: 0}}}
            - cast: Quasiduplicate
              as: quasiduplicate
              targets: [eater]
              creates: [duplicate]
              expect:
                objects:
                  duplicate:
                    token: true
                    name: Dream Eater
                    mana_cost: "{4}{U}{U}"
                    mana_value: 6
                    colors: U
                    pt: 4/3
            - cast: Ritual of Soot
              as: ritual
              expect:
                objects: {duplicate: {zone: battlefield}, eater: {zone: battlefield}, soldier: {zone: gone}}
        question:
          prompt: Which of your tokens are destroyed?
          answer: Only the Soldier
          wrong:
            - answer: Both of the tokens
              feedback: Most tokens have mana value 0 because they have no mana cost. This copy has one.
            - answer: Neither of them
              feedback: The Soldier has no mana cost, so its mana value is 0.
          hint: Is a mana cost one of the things printed on a card?
        why: >-
          Mana cost is copied like any other printed value. The new token costs {4}{U}{U}, though nobody paid
          that for it, so its mana value is 6 and the Ritual misses it. Quasiduplicate's own cost plays no part.


          The Soldier was never given a mana cost. It counts as 0 and is destroyed.
        mistake: Assuming that every token has mana value 0.
        rules: ["707.2", "202.3", "202.3a"]

  - slug: copying-a-crewed-vehicle
    title: Copying a crewed Vehicle
    summary: Reflection of Kiki-Jiki copies a Bankbuster that is a creature for the turn.
    level: intermediate
    layers: [1a, "4"]
    mechanics: [copy, token, vehicle, haste]
    source:
      article: copiable-values
      part: Copying Permanents, Example 2
    chapters:
      - title: The token arrives
        situation: >-
          Your [[Hill Giant]] crews [[Reckoner Bankbuster]]. While the Vehicle is a creature, you target it with
          [[Reflection of Kiki-Jiki]], which makes a token copy that also has haste.
        board:
          steps:
            - {put: Fable of the Mirror-Breaker, as: reflection, face: back}
            - {put: Reckoner Bankbuster, as: bankbuster}
            - {put: Hill Giant, as: giant}
            - activate: bankbuster
              ability: Crew 3
              paying: [giant]
              expect:
                objects: {bankbuster: {types: [Artifact, Creature], pt: 4/4, copiable: {types: [Artifact]}}}
            - activate: reflection
              targets: [bankbuster]
              creates: [token]
              expect:
                objects:
                  token:
                    token: true
                    name: Reckoner Bankbuster
                    types: [Artifact]
                    subtypes: [Vehicle]
                    pt: null
                    has: [haste, crew]
                    counters: {charge: 3}
                    copiable: {has: [haste]}
                  bankbuster: {lacks: [haste]}
        question:
          prompt: What is the token's type line?
          object: token
          ask: types
          answer: Artifact — Vehicle
          wrong:
            - answer: Artifact Creature — Vehicle
              feedback: That is the original, thanks to crew. Crew works in layer 4 and isn't copied.
            - answer: Creature — Vehicle
              feedback: Nothing removes the artifact type, and nobody has crewed the token.
        why: >-
          Being a creature made the Bankbuster a legal target, and that is all it did. Crew adds a type in layer
          4, after the copiable values are settled.


          The token is a fresh, uncrewed Vehicle with three charge counters of its own. It does have haste, because
          that is written into the copy effect.
        mistake: Expecting a copy of a creature always to be a creature.
        rules: ["707.2", "707.9a", "702.122a", "208.3"]
        changed: >-
          The article says that crew also supplies power and toughness. In fact those numbers are on the card,
          so the token has them too, lying idle until it is crewed. The Reflection's ability also costs {1} as
          well as {T}. The result is the same.
      - title: Into combat
        situation: >-
          As before, [[Reflection of Kiki-Jiki]] has just made a token copy of your crewed [[Reckoner Bankbuster]].
          You tap a second [[Hill Giant]] to crew the token, and try to attack with it.
        board:
          steps:
            - {put: Fable of the Mirror-Breaker, as: reflection, face: back}
            - {put: Reckoner Bankbuster, as: bankbuster}
            - {put: Hill Giant, as: giant1}
            - {put: Hill Giant, as: giant2}
            - activate: bankbuster
              ability: Crew 3
              paying: [giant1]
              expect:
                objects: {bankbuster: {types: [Artifact, Creature], pt: 4/4, copiable: {types: [Artifact]}}}
            - activate: reflection
              targets: [bankbuster]
              creates: [token]
              expect:
                objects:
                  token:
                    token: true
                    name: Reckoner Bankbuster
                    types: [Artifact]
                    subtypes: [Vehicle]
                    pt: null
                    has: [haste, crew]
                    counters: {charge: 3}
                    copiable: {has: [haste]}
                  bankbuster: {lacks: [haste]}
            - activate: token
              ability: Crew 3
              paying: [giant2]
              expect: {objects: {token: {types: [Artifact, Creature], pt: 4/4}}}
            - {attack: [token], expect: {objects: {token: {attacking: true}}}}
        question:
          prompt: Can the token attack this turn?
          answer: Yes, as a 4/4 creature
          wrong:
            - answer: No, it is summoning sick
              feedback: It is new this turn, but it has haste, and kept it while it wasn't a creature.
            - answer: Yes, but only as a 0/0
              feedback: The Vehicle's printed 4/4 was copied. It applies as soon as the token is a creature.
        why: >-
          Any permanent can have haste, even one with no use for it yet. The token has had it from the start as
          part of its copiable values. Crew makes it a creature, the printed 4/4 comes into use, and off it goes.
        mistake: Thinking that haste falls off a permanent that isn't a creature.
        rules: ["707.9a", "702.10b", "702.122a"]

  - slug: copying-an-elk
    title: Copying an Elk
    summary: Oko has been at your Gilded Goose, and Mirror Image copies the result.
    level: beginner
    layers: [1a, "4", "5", "6", 7b]
    mechanics: [copy, elk]
    source:
      article: copiable-values
      part: Copying Permanents, Example 3
    chapters:
      - title: The Goose
        situation: >-
          [[Oko, Thief of Crowns]] has turned your 0/2 [[Gilded Goose]] into a green 3/3 Elk with no abilities.
          The change has no end date. You cast [[Mirror Image]] and copy the Elk.
        board:
          steps:
            - {put: Gilded Goose, as: goose}
            - {put: "Oko, Thief of Crowns", as: oko}
            - {activate: oko, ability: "+1", targets: [goose]}
            - cast: Mirror Image
              as: image
              copy: goose
              expect:
                triggers: {image: 1}
                objects:
                  goose:
                    name: Gilded Goose
                    colors: G
                    subtypes: [Elk]
                    pt: 3/3
                    abilities: 0
                    copiable: {subtypes: [Bird], pt: 0/2, has: [flying]}
                  image:
                    name: Gilded Goose
                    mana_cost: "{G}"
                    colors: G
                    subtypes: [Bird]
                    pt: 0/2
                    has: [flying]
                    text: [create a Food token]
        question:
          prompt: What is Mirror Image?
          answer: A 0/2 Bird with flying
          wrong:
            - answer: A 3/3 Elk with no abilities
              feedback: That is the Goose after all the layers. Oko's changes come after layer 1.
            - answer: A 3/3 Elk with flying
              feedback: >-
                None of Oko's changes is copied, so the size and creature type are the printed ones too.
          hint: Does Oko's ability use the word "copy"?
        why: >-
          Oko changes a lot: types in layer 4, color in 5, abilities in 6, and size in 7b. But he changes nothing
          in layer 1, and it makes no difference that his effect lasts for good.


          So Mirror Image enters as an ordinary Gilded Goose. It even triggers to make a Food.
        mistake: Supposing that a change which never wears off must have become part of the card.
        rules: ["707.2", "613.2c", "707.5"]

  - slug: copying-the-one-ring
    title: The One Ring, with antlers
    summary: Mirror Image may copy only creatures, and Oko has just made a new one.
    level: intermediate
    layers: [1a, "4", "5", "6", 7b]
    mechanics: [copy, elk, legend rule]
    source:
      article: copiable-values
      part: Copying Permanents, Example 4
    chapters:
      - title: Choosing the Elk
        situation: >-
          You use [[Oko, Thief of Crowns]] to make your own [[The One Ring]] a 3/3 Elk. You cast [[Mirror Image]],
          which can copy a creature you control, and choose the Elk. If you are asked to keep just one, you keep
          Mirror Image.
        board:
          steps:
            - {put: The One Ring, as: ring}
            - {put: "Oko, Thief of Crowns", as: oko}
            - activate: oko
              ability: "+1"
              targets: [ring]
              expect:
                objects:
                  ring:
                    name: The One Ring
                    supertypes: [Legendary]
                    types: [Creature]
                    subtypes: [Elk]
                    colors: G
                    pt: 3/3
                    abilities: 0
            - cast: Mirror Image
              as: image
              copy: ring
              keep: [image]
              expect:
                objects:
                  image:
                    zone: battlefield
                    name: The One Ring
                    supertypes: [Legendary]
                    types: [Artifact]
                    subtypes: []
                    colors: ""
                    pt: null
                    has: [indestructible]
                  ring: {zone: graveyard}
        question:
          prompt: What is Mirror Image's type line?
          object: image
          ask: types
          answer: Legendary Artifact
          wrong:
            - answer: Legendary Creature — Elk
              feedback: Oko made the Ring a legal choice, but his changes aren't copied.
            - answer: Legendary Artifact Creature
              feedback: Nothing keeps Mirror Image a creature. Its printed type line is replaced entirely.
        why: >-
          Two different questions are being asked. *What may I choose?* looks at permanents as they are now, and
          the Ring is a creature. *What do I get?* looks at copiable values, and those describe a legendary artifact.


          Oko took away neither the Ring's name nor its being legendary. You now have two legends called The One
          Ring, so the one you don't keep goes to the graveyard.
        mistake: Using the same view of the Ring both for choosing it and for copying it.
        rules: ["707.2", "704.5j"]
        changed: >-
          The article has you sacrifice one Ring. The legend rule simply puts it into the graveyard, so abilities
          that watch for a sacrifice don't trigger.
      - title: Keeping the other one
        situation: >-
          Again [[Mirror Image]] copies [[The One Ring]] that [[Oko, Thief of Crowns]] made an Elk. The copy has
          indestructible and the Elk doesn't. This time you say that you want to keep the Elk.
        board:
          steps:
            - {put: The One Ring, as: ring}
            - {put: "Oko, Thief of Crowns", as: oko}
            - {activate: oko, ability: "+1", targets: [ring]}
            - cast: Mirror Image
              as: image
              copy: ring
              keep: [ring]
              expect:
                objects:
                  image: {zone: graveyard, name: Mirror Image}
                  ring: {zone: battlefield, name: The One Ring, subtypes: [Elk], pt: 3/3}
        question:
          prompt: What happens to Mirror Image?
          answer: It goes to the graveyard all the same
          wrong:
            - answer: It stays, because it is indestructible
              feedback: Indestructible stops destruction. The legend rule doesn't destroy.
            - answer: It stays, because the Elk isn't a legend
              feedback: Oko replaces card types and creature types. The supertype and the name remain.
        why: >-
          Both permanents are legendary, both are named The One Ring, and both are yours. You keep one, and the
          game moves the other to the graveyard. That is neither destroying nor sacrificing, so indestructible
          is no help.
        mistake: Treating the legend rule as a destroy effect.
        rules: ["704.5j", "205.1a", "205.4b"]

  - slug: copying-a-temporary-copy
    title: Copying a temporary copy
    summary: Deepfathom Echo borrows a shape for one turn, and Mirror Image copies the Echo.
    level: intermediate
    layers: [1a]
    mechanics: [copy, duration]
    source:
      article: copiable-values
      part: Copying Permanents, Example 5
    chapters:
      - title: During the turn
        situation: >-
          Your [[Deepfathom Echo]] explores, finds a Forest, and becomes a copy of your [[Sentinel of the Nameless
          City]] until end of turn. After combat you cast [[Mirror Image]] and copy the Echo.
        board:
          steps:
            - {put: Sentinel of the Nameless City, as: sentinel}
            - {put: Deepfathom Echo, as: echo}
            - {put: Forest, as: forest, zone: library}
            - trigger: echo
              choose: [sentinel]
              expect:
                objects:
                  echo:
                    name: Sentinel of the Nameless City
                    pt: 3/4
                    copiable: {name: Sentinel of the Nameless City, pt: 3/4}
            - cast: Mirror Image
              as: image
              copy: echo
              expect:
                triggers: {image: 1}
                objects:
                  image:
                    name: Sentinel of the Nameless City
                    colors: G
                    subtypes: [Merfolk, Warrior, Scout]
                    pt: 3/4
                    has: [vigilance]
        question:
          prompt: What is Mirror Image's name?
          object: image
          ask: name
          answer: Sentinel of the Nameless City
          wrong:
            - answer: Deepfathom Echo
              feedback: >-
                You can look past Oko's Elk to the card, but you can't look past a copy effect. It is in layer
                1.
            - answer: Mirror Image
              feedback: Names are copied along with everything else that is printed.
        why: >-
          The Echo's ability is a copy effect, so it rewrites the Echo's copiable values. Lasting only a turn
          doesn't make it any less real. Anything that copies the Echo just now finds a Sentinel.
        mistake: Going back to the printed card and skipping a copy effect that is already on it.
        rules: ["707.2", "707.3"]
      - title: When the turn ends
        situation: >-
          [[Mirror Image]] entered as a copy of your [[Deepfathom Echo]] while the Echo was copying [[Sentinel
          of the Nameless City]] until end of turn. Now the turn ends.
        board:
          steps:
            - {put: Sentinel of the Nameless City, as: sentinel}
            - {put: Deepfathom Echo, as: echo}
            - {put: Forest, as: forest, zone: library}
            - trigger: echo
              choose: [sentinel]
              expect:
                objects:
                  echo:
                    name: Sentinel of the Nameless City
                    pt: 3/4
                    copiable: {name: Sentinel of the Nameless City, pt: 3/4}
            - cast: Mirror Image
              as: image
              copy: echo
              expect:
                triggers: {image: 1}
                objects:
                  image:
                    name: Sentinel of the Nameless City
                    colors: G
                    subtypes: [Merfolk, Warrior, Scout]
                    pt: 3/4
                    has: [vigilance]
            - end_turn: 1
              expect:
                objects:
                  echo: {name: Deepfathom Echo, colors: GU, pt: 4/4, lacks: [vigilance]}
                  image: {name: Sentinel of the Nameless City, colors: G, pt: 3/4, has: [vigilance]}
        question:
          prompt: What are the two of them now?
          answer: The Echo is itself, and Mirror Image is a Sentinel
          wrong:
            - answer: Both of them have turned into Deepfathom Echo
              feedback: Mirror Image took the values the Echo had then. It doesn't follow later changes.
            - answer: The Echo is itself, and Mirror Image dies as a 0/0
              feedback: The time limit belongs to the Echo's effect. It isn't something that can be copied.
        why: >-
          There are two separate copy effects. The Echo's ends with the turn. Mirror Image's has no time limit,
          and it recorded a Sentinel, so Mirror Image goes on being a 3/4 with vigilance.
        mistake: Copying the duration along with the creature.
        rules: ["707.2b", "707.3"]

  - slug: growth-then-copy
    title: Titanic Growth, then a new shape
    summary: A creature gets +4/+4 and then becomes a copy of something smaller.
    level: intermediate
    layers: [1a, 7c]
    mechanics: [copy, pump]
    source:
      article: copiable-values
      part: Copying Permanents, Example 6
    chapters:
      - title: The Echo grows and changes
        situation: >-
          You cast [[Titanic Growth]] on your 4/4 [[Deepfathom Echo]], making it 8/8. Then its ability resolves.
          It explores and finds a Forest, so it gets no counter, and it becomes a copy of your 3/4 [[Sentinel
          of the Nameless City]].
        board:
          steps:
            - {put: Sentinel of the Nameless City, as: sentinel}
            - {put: Deepfathom Echo, as: echo}
            - {put: Forest, as: forest, zone: library}
            - {cast: Titanic Growth, as: growth, targets: [echo], expect: {objects: {echo: {pt: 8/8}}}}
            - trigger: echo
              choose: [sentinel]
              expect:
                triggers: {echo: 0}
                objects:
                  echo:
                    name: Sentinel of the Nameless City
                    pt: 7/8
                    counters: {}
                    copiable: {pt: 3/4}
                  forest: {zone: hand}
        question:
          prompt: How big is the Echo now?
          object: echo
          ask: pt
          answer: 7/8
          wrong:
            - answer: 3/4
              feedback: The copy effect is newer, but it is in an earlier layer. The +4/+4 still goes on top.
            - answer: 8/8
              feedback: The 4/4 underneath has been replaced by the Sentinel's 3/4.
          hint: Go by layer, and ignore which happened first.
        why: >-
          Becoming a copy swaps out the foundation and disturbs nothing built on it. The Echo is the same permanent,
          and Titanic Growth still applies to it.


          Layer 1a makes it 3/4. Layer 7c adds +4/+4, for 7/8.
        mistake: Wiping the slate clean when a permanent becomes a copy.
        rules: ["707.4", "613.1a", "613.4c"]

  - slug: jewel-thief-two-ways
    title: Jewel Thief, two ways
    summary: Two creatures end up as Jewel Thieves by different roads. Count the Treasures.
    level: beginner
    layers: [1a]
    mechanics: [copy, enters]
    source:
      article: copiable-values
      part: Copying Permanents, Example 7
    chapters:
      - title: Mirror Image
        situation: >-
          You control [[Jewel Thief]], which makes a Treasure when it enters. You cast [[Mirror Image]] and have
          it enter as a copy of the Thief.
        board:
          steps:
            - {put: Jewel Thief, as: thief}
            - cast: Mirror Image
              as: image
              copy: thief
              expect:
                triggers: {image: 1, thief: 0}
                objects: {image: {name: Jewel Thief, pt: 3/3, has: [vigilance, trample]}}
            - trigger: image
              creates: [treasure]
              expect:
                objects:
                  treasure:
                    zone: battlefield
                    token: true
                    controller: A
                    types: [Artifact]
                    subtypes: [Treasure]
        question:
          prompt: How many new Treasures do you get?
          answer: One
          wrong:
            - answer: None
              feedback: >-
                There is no moment when Mirror Image is on the battlefield and not yet a Thief. It enters as one.
            - answer: Two
              feedback: Each Thief's ability watches only for that Thief. The original isn't entering.
        why: >-
          "Enter as a copy" changes the way Mirror Image arrives. By the time it touches the battlefield it is
          already a Jewel Thief, so the game sees a Jewel Thief enter and the copied ability triggers.
        mistake: Picturing the creature entering first and changing a moment later.
        rules: ["707.5"]
      - title: Deepfathom Echo
        situation: >-
          You control [[Jewel Thief]] and [[Deepfathom Echo]]. At the start of combat the Echo explores, finds
          a Forest, and becomes a copy of the Thief.
        board:
          steps:
            - {put: Jewel Thief, as: thief, expect: {triggers: {thief: 1}}}
            - {put: Deepfathom Echo, as: echo}
            - {put: Forest, as: forest, zone: library}
            - trigger: echo
              choose: [thief]
              expect:
                triggers: {echo: 0, thief: 0}
                objects:
                  echo:
                    name: Jewel Thief
                    pt: 3/3
                    has: [vigilance, trample]
                    text: [create a Treasure token]
        question:
          prompt: How many new Treasures do you get?
          answer: None
          wrong:
            - answer: One
              feedback: >-
                The Echo has the ability now, but it triggers on entering, and the Echo was already here.
        why: >-
          The Echo gets all of the Thief's text, the Treasure ability included. But that ability is waiting for
          the Echo to enter, which happened long ago. Changing shape on the battlefield is not an arrival.
        mistake: Treating "becomes a copy" and "enters as a copy" as the same thing.
        rules: ["707.4", "707.5"]

  - slug: cavern-of-souls-two-ways
    title: Cavern of Souls, two ways
    summary: Vesuva and Thespian's Stage each copy a land for which a creature type was chosen.
    level: intermediate
    layers: [1a]
    mechanics: [copy, choices, land]
    source:
      article: copiable-values
      part: Copying Permanents, Example 8
    chapters:
      - title: Vesuva
        situation: >-
          Your [[Cavern of Souls]] entered with Elemental as its chosen type. You play [[Vesuva]] as a copy of
          it. Your hand is full of Goblins, and you would like Vesuva to help cast them.
        board:
          steps:
            - {put: Cavern of Souls, as: cavern, choose: [Elemental]}
            - put: Vesuva
              as: vesuva
              copy: cavern
              choose: [Goblin]
              expect:
                objects:
                  vesuva:
                    name: Cavern of Souls
                    chosen: [Goblin]
                    tapped: true
                    text: [Add one mana of any color]
                  cavern: {chosen: [Elemental], tapped: false}
        question:
          prompt: Which creature type does Vesuva have as its choice?
          answer: Whichever you pick, such as Goblin
          wrong:
            - answer: Elemental, just like the original
              feedback: >-
                The choice belongs to that one permanent. It isn't in the card's text, so it isn't copied.
            - answer: None, since choices aren't copied
              feedback: >-
                The old choice isn't copied, but the ability that asks for one is, and Vesuva is entering.
        why: >-
          Vesuva copies the Cavern's text, and that text asks for a creature type as the land enters. Vesuva is
          entering right now, so you answer afresh. The first Cavern keeps Elemental.
        mistake: Carrying the original's choice over to the copy.
        rules: ["707.5", "707.6"]
        changed: The article leaves out that Vesuva enters tapped when it copies a land.
      - title: Thespian's Stage
        situation: >-
          Your [[Cavern of Souls]] entered with Elemental as its chosen type. Your [[Thespian's Stage]], already
          on the battlefield, becomes a copy of it.
        board:
          steps:
            - {put: Cavern of Souls, as: cavern, choose: [Elemental]}
            - {put: Thespian's Stage, as: stage}
            - activate: stage
              ability: becomes a copy
              targets: [cavern]
              expect:
                objects:
                  stage:
                    name: Cavern of Souls
                    chosen: []
                    tapped: true
                    text: [Add one mana of any color, becomes a copy of target land]
                  cavern: {chosen: [Elemental], no_text: [becomes a copy]}
        question:
          prompt: Which creature type does the Stage have as its choice?
          answer: It has no chosen type at all
          wrong:
            - answer: Elemental, like the original
              feedback: Choices made for a permanent are never copied.
            - answer: Whichever you pick right now
              feedback: The Cavern asks only as it enters, and the Stage isn't entering.
        why: >-
          The Stage can't inherit the old choice, and it has missed the moment for making a new one. Its chosen
          type is undefined.


          It still has the Cavern's abilities and its own copying ability. It taps for {C} as usual, but its colored
          mana can be spent on nothing, because no spell is of the chosen type.
        mistake: Making an "as this enters" choice for a permanent that isn't entering.
        rules: ["707.6", "607.5a", "707.9a"]
        changed: >-
          The article says that the Stage gets little more than a new name. Strictly, it gets all the Cavern's
          abilities too. Only the choice is missing.

  - slug: likeness-looter-and-the-dreadnought
    title: Likeness Looter and the Dreadnought
    summary: A copy effect adds abilities of its own, and then the result is copied.
    level: intermediate
    layers: [1a]
    mechanics: [copy, exceptions, enters]
    source:
      article: copiable-values
      part: Copying Permanents, Example 9
    chapters:
      - title: Copying the Looter
        situation: >-
          [[Phyrexian Dreadnought]], a 12/12 with trample, is in your graveyard. For {1}, your [[Likeness Looter]]
          becomes a copy of it, except that it has flying and keeps its copying ability. Then [[Mirror Image]]
          enters as a copy of the Looter.
        board:
          steps:
            - {put: Phyrexian Dreadnought, as: dreadnought, zone: graveyard}
            - {put: Likeness Looter, as: looter}
            - activate: looter
              ability: becomes a copy
              x: 1
              targets: [dreadnought]
              expect:
                triggers: {looter: 0}
                objects:
                  looter:
                    name: Phyrexian Dreadnought
                    pt: 12/12
                    has: [flying, trample]
                    no_text: [discard a card]
                    copiable:
                      has: [flying, trample]
                      text: [becomes a copy of target creature card]
            - cast: Mirror Image
              as: image
              copy: looter
              expect:
                triggers: {image: 1, looter: 0}
                objects:
                  image:
                    name: Phyrexian Dreadnought
                    colors: ""
                    types: [Artifact, Creature]
                    pt: 12/12
                    has: [flying, trample]
                    text: [becomes a copy of target creature card, total power 12 or greater]
                    no_text: [discard a card]
                  dreadnought: {zone: graveyard, lacks: [flying]}
        question:
          prompt: Besides the Dreadnought's own abilities, what does Mirror Image have?
          answer: Flying and the copying ability
          wrong:
            - answer: Nothing beyond the Dreadnought's
              feedback: >-
                Abilities gained later aren't copied, but these two are part of the copy effect itself.
            - answer: Flying, copying and draw-and-discard
              feedback: The Looter lost its draw-and-discard ability when it became a Dreadnought.
          hint: Which layer does the "except" clause work in?
        why: >-
          Whatever a copy effect adds with "except" is added in layer 1, so it becomes copiable too. The Looter's
          copiable values are now a Dreadnought with flying and the copying ability. Mirror Image gets the lot.
        mistake: Treating the "except" abilities like ones that an Aura or spell grants.
        rules: ["707.9", "707.9a", "707.3"]
      - title: The Dreadnought's price
        situation: >-
          Your [[Likeness Looter]] became a copy of [[Phyrexian Dreadnought]], and [[Mirror Image]] entered as
          a copy of the Looter. A Dreadnought that enters must be sacrificed unless you give up 12 power of creatures.
          You are holding [[Stifle]], just in case.
        board:
          steps:
            - {put: Phyrexian Dreadnought, as: dreadnought, zone: graveyard}
            - {put: Likeness Looter, as: looter}
            - {activate: looter, ability: becomes a copy, x: 1, targets: [dreadnought]}
            - {cast: Mirror Image, as: image, copy: looter, expect: {triggers: {image: 1}}}
            - trigger: image
              hold: true
              as: sacrifice
              expect: {objects: {sacrifice: {zone: stack}, image: {zone: battlefield}}}
            - {cast: Stifle, as: stifle, targets: [sacrifice], expect: {objects: {stifle: {zone: graveyard}}}}
        question:
          prompt: How many sacrifice triggers are there to deal with?
          answer: One, from Mirror Image
          wrong:
            - answer: Two, one from each copy
              feedback: The Looter changed shape where it stood. It never entered as a Dreadnought.
            - answer: None, as both are copies
              feedback: Mirror Image entered as a Dreadnought, and a copy gets the drawbacks too.
        why: >-
          The Looter dodges the drawback, since it was on the battlefield before it had the ability. Mirror Image
          doesn't: it enters as a Dreadnought and triggers.


          One Stifle counters that trigger, and you are left with two flying 12/12s.
        mistake: Assuming that a copy of the Looter also inherits its way around the trigger.
        rules: ["707.4", "707.5", "701.6a"]

  - slug: glasspool-mimic-copied
    title: A Dog in disguise
    summary: Glasspool Mimic adds creature types as it copies. Then it is copied in turn.
    level: intermediate
    layers: [1a]
    mechanics: [copy, exceptions, enters]
    source:
      article: copiable-values
      part: Copying Permanents, Example 10
    chapters:
      - title: Copying the Mimic
        situation: >-
          [[Glasspool Mimic]] enters as a copy of your [[Spirited Companion]], a Dog, except that it is also a
          Shapeshifter Rogue. Then [[Mirror Image]] enters as a copy of the Mimic.
        board:
          steps:
            - {put: Spirited Companion, as: companion}
            - cast: Glasspool Mimic
              as: mimic
              copy: companion
              expect:
                triggers: {mimic: 1}
                objects:
                  mimic:
                    name: Spirited Companion
                    pt: 1/1
                    subtypes: [Dog, Shapeshifter, Rogue]
                    copiable: {subtypes: [Dog, Shapeshifter, Rogue]}
            - {trigger: mimic, expect: {players: {A: {hand: 1}}}}
            - cast: Mirror Image
              as: image
              copy: mimic
              expect:
                triggers: {image: 1}
                objects:
                  image:
                    name: Spirited Companion
                    pt: 1/1
                    types: [Enchantment, Creature]
                    subtypes: [Dog, Shapeshifter, Rogue]
                  companion: {subtypes: [Dog]}
            - {trigger: image, expect: {players: {A: {hand: 2}}}}
        question:
          prompt: What are Mirror Image's creature types?
          answer: Dog Shapeshifter Rogue
          wrong:
            - answer: Dog, and nothing else
              feedback: Type changes usually aren't copied. This one is part of a copy effect, so it is.
            - answer: Dog and Shapeshifter only
              feedback: >-
                Mirror Image keeps nothing of its printed type line. Both extra types come from the Mimic.
        why: >-
          When a copy effect adjusts a characteristic, the adjusted result is what counts as copiable. The Mimic
          is a Dog Shapeshifter Rogue in layer 1, and so is anything that copies it.


          Each of the two enters as a Spirited Companion, so each draws you a card.
        mistake: Putting the extra types in layer 4, where a copy would miss them.
        rules: ["707.9b", "707.3", "707.5"]

  - slug: spark-double-and-two-gideons
    title: Spark Double and two Gideons
    summary: >-
      Both Gideons are creatures right now. Work out which counters Spark Double gets from each.
    level: judge
    layers: [1a, "4", "6", 7b, 7c]
    mechanics: [copy, exceptions, planeswalker, counters]
    source:
      article: copiable-values
      part: Copying Permanents, Example 11
    chapters:
      - title: Gideon Jura
        situation: >-
          On your turn you use the 0 ability of [[Gideon Jura]], so he is a 6/6 creature as well as a planeswalker.
          [[Spark Double]] enters as a copy of him. It gets an extra +1/+1 counter if it is a creature, and an
          extra loyalty counter if it is a planeswalker.
        board:
          steps:
            - {put: Gideon Jura, as: gideon}
            - activate: gideon
              ability: becomes a 6/6
              expect: {objects: {gideon: {types: [Creature, Planeswalker], pt: 6/6}}}
            - cast: Spark Double
              as: double
              copy: gideon
              expect:
                objects:
                  double:
                    zone: battlefield
                    name: Gideon Jura
                    supertypes: []
                    types: [Planeswalker]
                    subtypes: [Gideon]
                    pt: null
                    counters: {loyalty: 7}
                    copiable: {supertypes: []}
                  gideon: {zone: battlefield, supertypes: [Legendary], counters: {loyalty: 6}}
        question:
          prompt: Which extra counters does Spark Double get?
          answer: Only the loyalty counter
          wrong:
            - answer: Both kinds of counter
              feedback: >-
                The test is what the copy will be, and Gideon's 0 ability hasn't been used on the copy.
            - answer: Only the +1/+1 counter
              feedback: The copy is a planeswalker, and it isn't a creature at all.
        why: >-
          Gideon's 0 ability made an effect that applies to him alone, in layers 4 and 7b. Spark Double copies
          none of it and arrives as a plain planeswalker, with the printed 6 loyalty plus one.


          The copy isn't legendary, so both Gideons stay.
        mistake: Checking the original's types instead of the copy's.
        rules: ["707.2", "707.9f", "306.5b"]
      - title: Gideon Blackblade
        situation: >-
          [[Gideon Blackblade]] has a static ability that makes him a 4/4 creature during your turn. It is your
          turn, and [[Spark Double]] enters as a copy of him.
        board:
          steps:
            - {put: Gideon Blackblade, as: gideon}
            - cast: Spark Double
              as: double
              copy: gideon
              expect:
                objects:
                  double:
                    zone: battlefield
                    name: Gideon Blackblade
                    supertypes: []
                    types: [Creature, Planeswalker]
                    subtypes: [Gideon, Human, Soldier]
                    pt: 5/5
                    has: [indestructible]
                    counters: {+1/+1: 1, loyalty: 5}
                    copiable: {supertypes: [], types: [Planeswalker], subtypes: [Gideon]}
                  gideon: {zone: battlefield, pt: 4/4, counters: {loyalty: 4}}
        question:
          prompt: Which extra counters does Spark Double get?
          answer: Both kinds of counter
          wrong:
            - answer: Only the loyalty counter
              feedback: >-
                Being a creature isn't copied, but the ability that causes it is, and that works at once.
            - answer: Only the +1/+1 counter
              feedback: Gideon is still a planeswalker while he is a creature.
          hint: What would the copy look like on the battlefield, with its own abilities working?
        why: >-
          The copiable values say only "planeswalker" here too. But they include the static ability. To decide
          how a permanent enters, the game looks ahead to what it will be on the battlefield, and counts its own
          static abilities.


          On your turn that is both a creature and a planeswalker. Spark Double is a 5/5 with 5 loyalty.
        mistake: >-
          Giving the same answer as for Gideon Jura. There the effect was the original's; here the copy brings
          its own.
        rules: ["707.9f", "614.12", "707.2"]
      - title: Copying the Double
        situation: >-
          [[Spark Double]] is a nonlegendary 5/5 copy of your [[Gideon Blackblade]], with one +1/+1 counter and
          5 loyalty. Still on your turn, [[Mirror Image]] enters as a copy of the Double.
        board:
          steps:
            - {put: Gideon Blackblade, as: gideon}
            - {cast: Spark Double, as: double, copy: gideon}
            - cast: Mirror Image
              as: image
              copy: double
              expect:
                objects:
                  image:
                    zone: battlefield
                    name: Gideon Blackblade
                    supertypes: []
                    pt: 4/4
                    counters: {loyalty: 4}
                  double: {zone: battlefield, pt: 5/5}
                  gideon: {zone: battlefield, supertypes: [Legendary]}
        question:
          prompt: What is Mirror Image?
          answer: A nonlegendary 4/4 with 4 loyalty
          wrong:
            - answer: A nonlegendary 5/5 with 5 loyalty
              feedback: The extra counters were a one-time bonus for Spark Double's own arrival.
            - answer: A legendary 4/4 with 4 loyalty
              feedback: Not being legendary is written into the Double's copiable values.
        why: >-
          Spark Double's exceptions are of two sorts. Dropping "legendary" changes a characteristic, so it is
          passed on. Adding counters is just something that happened as the Double entered, so it isn't.
        mistake: Passing on all of the exceptions, or none of them.
        rules: ["707.9b", "707.9e", "707.2"]

  - slug: ob-nixilis-and-the-chariot
    title: Ob Nixilis and the Chariot
    summary: Casualty makes an unusual planeswalker token, and Esika's Chariot copies it.
    level: judge
    layers: [1a]
    mechanics: [copy, exceptions, planeswalker, casualty, token]
    source:
      article: copiable-values
      part: Copying Permanents, Example 12
    chapters:
      - title: A token of a token
        situation: >-
          You cast [[Ob Nixilis, the Adversary]], printed loyalty 3, and sacrifice [[The Ancient One]], an
          8/8, to casualty. The copy becomes a nonlegendary token with 8 loyalty, which later drops to 6.


          [[Serra Angel]] crews [[Esika's Chariot]]. It attacks and makes a copy of that token.
        board:
          steps:
            - {put: The Ancient One, as: ancient}
            - {put: Esika's Chariot, as: chariot}
            - {put: Serra Angel, as: angel}
            - cast: Ob Nixilis, the Adversary
              as: nixilis
              with: [casualty]
              x: 8
              paying: [ancient]
              hold: true
              expect: {triggers: {nixilis: 1}, objects: {ancient: {zone: graveyard}}}
            - trigger: nixilis
              creates: [first]
              expect:
                objects:
                  first: {zone: stack, name: "Ob Nixilis, the Adversary", supertypes: [], loyalty: 8}
            - resolve: first
              expect:
                objects:
                  first:
                    zone: battlefield
                    token: true
                    supertypes: []
                    counters: {loyalty: 8}
                    copiable: {supertypes: [], loyalty: 8}
            - resolve: nixilis
              expect:
                objects:
                  nixilis:
                    zone: battlefield
                    token: false
                    supertypes: [Legendary]
                    counters: {loyalty: 3}
            - {counters: first, add: {loyalty: -2}}
            - {activate: chariot, ability: Crew 4, paying: [angel]}
            - {attack: [chariot], expect: {triggers: {chariot: 1}}}
            - trigger: chariot
              ability: attacks
              targets: [first]
              creates: [second]
              expect:
                objects:
                  second:
                    zone: battlefield
                    token: true
                    name: Ob Nixilis, the Adversary
                    supertypes: []
                    loyalty: 8
                    counters: {loyalty: 8}
                  first: {zone: battlefield, counters: {loyalty: 6}}
                  nixilis: {zone: battlefield}
        question:
          prompt: How much loyalty does the new token enter with?
          answer: "8"
          wrong:
            - answer: "3"
              feedback: >-
                That is on the card, but casualty's copy effect replaced it, and the replacement is copiable.
            - answer: "6"
              feedback: That is how many counters the first token has now. Counters are never copied.
          hint: Is "starting loyalty X" about counters, or about the number in the corner?
        why: >-
          Casualty copied the spell with two changes: it isn't legendary, and its loyalty number is 8. Both are
          changes to characteristics, so both are copiable. They carried over when the spell became a token.


          The Chariot copies that token and finds a nonlegendary Ob Nixilis with an 8 in the corner. It enters
          with 8 counters, and all three planeswalkers stay.
        mistake: Confusing the loyalty number, which is copied, with loyalty counters, which aren't.
        rules: ["707.9b", "707.10f", "111.13", "306.5b", "702.153a"]

  - slug: altered-ego-by-a-detour
    title: Altered Ego takes a detour
    summary: One creature applies two copy effects on its way onto the battlefield.
    level: judge
    layers: [1a, 7c]
    mechanics: [copy, exceptions, counters]
    source:
      article: copiable-values
      part: Copying Permanents, Example 13
    chapters:
      - title: The direct route
        situation: >-
          You cast [[Altered Ego]] with X = 3. It enters as a copy of your 1/1 [[Spirited Companion]].
        board:
          steps:
            - {put: Spirited Companion, as: companion}
            - cast: Altered Ego
              as: ego
              x: 3
              copy: companion
              expect:
                triggers: {ego: 1}
                objects: {ego: {name: Spirited Companion, counters: {+1/+1: 3}, pt: 4/4}}
        question:
          prompt: How big is Altered Ego?
          object: ego
          ask: pt
          answer: 4/4
          wrong:
            - answer: 1/1
              feedback: >-
                Its copy effect comes with X extra +1/+1 counters, and nothing has interfered with it.
            - answer: 3/3
              feedback: >-
                The three counters go on top of the Companion's 1/1, which has replaced the printed 0/0.
        why: >-
          This is the ordinary case. One copy effect applies, and its exception puts three +1/+1 counters on the
          1/1. Keep it in mind for the next chapter.
        mistake: Forgetting that the X of the spell is still known as the permanent enters.
        rules: ["707.9e", "107.3m"]
      - title: By way of Mirror Image
        situation: >-
          You control [[Glorious Anthem]], a 1/1 [[Spirited Companion]], and a [[Mirror Image]] that copied nothing
          and lives on the Anthem's +1/+1.


          You cast [[Altered Ego]] with X = 3 and copy Mirror Image. That gives it Mirror Image's own "enter as
          a copy" ability, which you use to copy the Companion.
        board:
          steps:
            - {put: Glorious Anthem, as: anthem}
            - {put: Spirited Companion, as: companion}
            - cast: Mirror Image
              as: image
              expect: {objects: {image: {zone: battlefield, name: Mirror Image, pt: 1/1}}}
            - cast: Altered Ego
              as: ego
              x: 3
              copy: [image, companion]
              expect: {triggers: {ego: 1}, objects: {ego: {name: Spirited Companion, counters: {}, pt: 2/2}}}
        question:
          prompt: How big is Altered Ego, counting the Anthem?
          object: ego
          ask: pt
          answer: 2/2
          wrong:
            - answer: 5/5
              feedback: The counters came with the first copy effect. Applying a second one cancels them.
            - answer: 4/4
              feedback: >-
                That would be a Mirror Image with three counters. The Ego went on to copy the Companion, and lost
                them.
        why: >-
          The counters aren't a characteristic. They are a bonus attached to Altered Ego's own copy effect, and
          such a bonus is lost if a further copy effect applies to the permanent afterwards.


          So the Ego enters as a plain 1/1 Companion, and the Anthem makes it 2/2. This corner is very rare. Don't
          worry if it takes a second reading.
        mistake: Collecting the extras from every copy effect along the way.
        rules: ["707.9e", "707.5", "704.5f"]
        changed: >-
          The article has an uncopied Mirror Image sitting on the battlefield, but as a 0/0 it would die at once.
          We add Glorious Anthem to keep it alive. The conclusion is the same.

  - slug: moritte-and-the-lair
    title: Moritte and the Lair
    summary: >-
      Some of Moritte's exceptions come with an "if", and the original is a land that has become a creature.
    level: judge
    layers: [1a, "4", 7b]
    mechanics: [copy, exceptions, land, counters]
    source:
      article: copiable-values
      part: Copying Permanents, Example 14
    chapters:
      - title: Copying the Hydra
        situation: >-
          You make your [[Lair of the Hydra]] a 1/1 Hydra creature for the turn. [[Moritte of the Frost]] enters
          as a copy of it. Moritte's copies are legendary and snow, and a creature also gets changeling and two
          +1/+1 counters.
        board:
          steps:
            - {put: Lair of the Hydra, as: lair}
            - activate: lair
              ability: becomes an X/X
              x: 1
              expect: {objects: {lair: {types: [Land, Creature], subtypes: [Hydra], pt: 1/1}}}
            - cast: Moritte of the Frost
              as: moritte
              copy: lair
              expect:
                objects:
                  moritte:
                    zone: battlefield
                    name: Lair of the Hydra
                    supertypes: [Legendary, Snow]
                    types: [Land]
                    subtypes: []
                    colors: ""
                    pt: null
                    counters: {}
                    lacks: [changeling]
                    copiable: {supertypes: [Legendary, Snow], types: [Land]}
                  lair: {zone: battlefield, supertypes: [], pt: 1/1}
        question:
          prompt: What is Moritte?
          answer: A legendary snow land with no counters
          wrong:
            - answer: A legendary snow 3/3 land creature
              feedback: The Lair's animation is in layers 4 to 7. None of it is copied.
            - answer: A legendary snow land with two counters
              feedback: The "if" asks about the copy, and the copy is no creature.
        why: >-
          Moritte copies the Lair's printed self, a land. Legendary and snow have no condition, so they are added
          and become copiable.


          For the rest, picture the copy without the conditional part and ask whether it is a creature. It isn't,
          so there are no counters and no changeling.
        mistake: Testing "if it's a creature" on the permanent being copied.
        rules: ["707.9f", "707.9b", "707.2"]
      - title: Using the Lair's ability
        situation: >-
          [[Moritte of the Frost]] has entered as a copy of your animated [[Lair of the Hydra]]. Now you use Moritte's
          own copy of the Lair's ability, with X = 2.
        board:
          steps:
            - {put: Lair of the Hydra, as: lair}
            - activate: lair
              ability: becomes an X/X
              x: 1
              expect: {objects: {lair: {types: [Land, Creature], subtypes: [Hydra], pt: 1/1}}}
            - cast: Moritte of the Frost
              as: moritte
              copy: lair
              expect:
                objects:
                  moritte:
                    zone: battlefield
                    name: Lair of the Hydra
                    supertypes: [Legendary, Snow]
                    types: [Land]
                    subtypes: []
                    colors: ""
                    pt: null
                    counters: {}
                    lacks: [changeling]
                    copiable: {supertypes: [Legendary, Snow], types: [Land]}
                  lair: {zone: battlefield, supertypes: [], pt: 1/1}
            - activate: moritte
              ability: becomes an X/X
              x: 2
              expect:
                objects:
                  moritte:
                    types: [Land, Creature]
                    subtypes: [Hydra]
                    pt: 2/2
                    counters: {}
                    lacks: [changeling]
        question:
          prompt: What does Moritte become?
          answer: A 2/2 Hydra without changeling
          wrong:
            - answer: A 2/2 Hydra with changeling
              feedback: The condition was checked once, as Moritte entered. It doesn't switch on later.
            - answer: A 4/4 Hydra with changeling
              feedback: >-
                Counters that a permanent enters with can't arrive afterwards, and the changeling was settled
                then too.
        why: >-
          The copy effect was worked out as Moritte entered, and it came to a legendary snow land. Becoming a
          creature later, in layer 4, doesn't reopen that decision.
        mistake: Reading the exception as an ability that keeps checking.
        rules: ["707.9f", "613.1d"]

  - slug: copying-a-star
    title: Copying a star
    summary: >-
      A first look at the next topic: a Clone of a creature whose size isn't a printed number.
    level: intermediate
    layers: [1a, 7a]
    mechanics: [copy, characteristic-defining]
    source:
      article: copiable-values
      part: "Next: Characteristic-Defining Abilities"
    chapters:
      - title: Nightmare
        situation: >-
          [[Nightmare]] is as big as the number of Swamps its controller has. Your opponent has one, with three
          Swamps. You have a single [[Swamp]], and your [[Clone]] copies the Nightmare.
        board:
          steps:
            - {put: Swamp, as: their_swamp1, player: B}
            - {put: Swamp, as: their_swamp2, player: B}
            - {put: Swamp, as: their_swamp3, player: B}
            - {put: Nightmare, as: nightmare, player: B}
            - {put: Swamp, as: your_swamp}
            - cast: Clone
              as: clone
              copy: nightmare
              expect: {objects: {nightmare: {pt: 3/3}, clone: {name: Nightmare, pt: 1/1}}}
        question:
          prompt: How big is your Clone?
          object: clone
          ask: pt
          answer: 1/1
          wrong:
            - answer: 3/3
              feedback: >-
                That number is worked out in layer 7a for your opponent's creature. Clone copies the formula.
            - answer: 0/0
              feedback: The ability that fills in the stars is rules text, so Clone has it too.
        why: >-
          An ability like Nightmare's is called characteristic-defining. Clone copies it as text in layer 1. It
          then does its work in layer 7a, where "you" means Clone's controller. One Swamp gives a 1/1.
        mistake: Copying the answer instead of the ability that produces it.
        rules: ["707.2a", "604.3", "613.4a"]
