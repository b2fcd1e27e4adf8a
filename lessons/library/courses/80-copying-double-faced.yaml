format: 1
slug: copying-double-faced
title: Copying double-faced permanents
summary: >-
  A card with two faces raises two questions: which faces does a copy get, and can the copy turn over?
order: 80
lessons:
  - slug: one-card-two-faces
    title: One card, two faces
    summary: >-
      Meet the transforming werewolf used throughout this course, on the battlefield and off it.
    level: beginner
    layers: [1a]
    mechanics: [copy, double-faced, transform]
    source:
      article: copiable-values
      part: Copying Double-Faced Permanents
    chapters:
      - title: Night falls
        situation: >-
          [[Graveyard Trespasser]] is a 3/3 by day. At night it transforms into Graveyard Glutton, a 4/4. You
          give the Trespasser +4/+4 with [[Titanic Growth]], and then, in the same turn, an effect makes it night.
        board:
          steps:
            - {put: Graveyard Trespasser, as: werewolf}
            - {cast: Titanic Growth, as: growth, targets: [werewolf], expect: {objects: {werewolf: {pt: 7/7}}}}
            - time: night
              expect:
                triggers: {werewolf: 0}
                objects: {werewolf: {name: Graveyard Glutton, face: back, pt: 8/8}}
        question:
          prompt: How big is the werewolf?
          object: werewolf
          ask: pt
          answer: 8/8
          wrong:
            - answer: 4/4
              feedback: It shows a new face, but it is the same permanent, and the +4/+4 is still on it.
            - answer: 7/7
              feedback: The front face's 3/3 no longer counts. Only the face that is up does.
        why: >-
          The face that is up supplies the starting values, and the other face supplies nothing. Transforming
          swaps those values without making a new permanent, so every effect on it carries on: 4/4 plus 4/4.
        mistake: Treating the back face as a new creature that has just arrived.
        rules: ["712.8e", "712.18"]
      - title: In the graveyard
        situation: >-
          It is night, so your [[Graveyard Trespasser]] is showing its back face, Graveyard Glutton. It dies.
        board:
          steps:
            - {put: Graveyard Trespasser, as: werewolf}
            - {time: night}
            - move: werewolf
              to: graveyard
              expect: {objects: {werewolf: {name: Graveyard Trespasser, pt: 3/3}}}
        question:
          prompt: What is the card's name in your graveyard?
          object: werewolf
          ask: name
          answer: Graveyard Trespasser
          wrong:
            - answer: Graveyard Glutton
              feedback: Neither the time of day nor the face it died with matters in the graveyard.
        why: >-
          Away from the battlefield and the stack, the game sees just the front of a double-faced card. That will
          matter when something copies a card in a graveyard or in exile.
        mistake: Leaving the card on the face it had when it died.
        rules: ["712.8a", "400.7"]

  - slug: mirror-image-and-the-werewolf
    title: Mirror Image and the werewolf
    summary: An ordinary card copies a werewolf, and then the time of day changes.
    level: intermediate
    layers: [1a]
    mechanics: [copy, double-faced, transform, day and night, mana value]
    source:
      article: copiable-values
      part: Copying Double-Faced Permanents, Example 1
    chapters:
      - title: Copied at night
        situation: >-
          At night, [[Mirror Image]] enters as a copy of Graveyard Glutton, the back face of your [[Graveyard
          Trespasser]]. Then day comes, and the real werewolf turns back into the Trespasser.
        board:
          steps:
            - {put: Graveyard Trespasser, as: werewolf}
            - {time: night, expect: {objects: {werewolf: {name: Graveyard Glutton, face: back, mana_value: 3}}}}
            - cast: Mirror Image
              as: image
              copy: werewolf
              expect:
                objects:
                  image:
                    name: Graveyard Glutton
                    colors: B
                    subtypes: [Werewolf]
                    pt: 4/4
                    mana_value: 0
                    has: [nightbound]
            - time: day
              expect:
                objects:
                  werewolf: {name: Graveyard Trespasser, face: front, pt: 3/3}
                  image: {name: Graveyard Glutton, pt: 4/4, has: [nightbound], lacks: [daybound]}
        question:
          prompt: What is Mirror Image's name now?
          object: image
          ask: name
          answer: Graveyard Glutton
          wrong:
            - answer: Graveyard Trespasser
              feedback: Mirror Image never saw that face, and doesn't follow the original.
            - answer: Mirror Image
              feedback: It can't transform, and even transforming wouldn't end a copy effect.
          hint: Turn the Mirror Image card over in your mind. What is on the back?
        why: >-
          A copy reads only the face that is up, so Mirror Image knows about the Glutton and nothing else.


          It has nightbound, which tells it to transform at daybreak. But transforming takes a card or token with
          two faces, and Mirror Image has one. Nothing happens.
        mistake: Thinking that copying a double-faced card makes the copy double-faced.
        rules: ["707.8", "712.9", "707.2b"]
        changed: >-
          The article's version of rule 707.8 mentions merged permanents. The rule is about melded ones. A pile
          made by mutating isn't double-faced (730.2i).
      - title: Copied by day
        situation: >-
          By day, [[Mirror Image]] enters as a copy of your 3/3 [[Graveyard Trespasser]]. Night falls, and the
          real werewolf becomes the 4/4 Graveyard Glutton.
        board:
          steps:
            - {put: Graveyard Trespasser, as: werewolf}
            - {cast: Mirror Image, as: image, copy: werewolf}
            - time: night
              expect:
                objects:
                  werewolf: {name: Graveyard Glutton, pt: 4/4}
                  image:
                    name: Graveyard Trespasser
                    pt: 3/3
                    mana_value: 3
                    has: [daybound]
                    lacks: [nightbound]
        question:
          prompt: How big is Mirror Image?
          object: image
          ask: pt
          answer: 3/3
          wrong:
            - answer: 4/4
              feedback: It has daybound, but no second face to turn to.
        why: >-
          It works the same way in both directions. Mirror Image copied the front face and can't transform, so
          it spends the night as a Trespasser.
        mistake: Expecting daybound alone to be enough to transform.
        rules: ["707.8", "712.9", "702.145b"]
      - title: The mana value
        situation: >-
          [[Graveyard Trespasser]] costs {2}{B}, and still has mana value 3 when it is the Glutton. At night,
          [[Mirror Image]], which costs {2}{U}, enters as a copy of the Glutton.
        board:
          steps:
            - {put: Graveyard Trespasser, as: werewolf}
            - {time: night, expect: {objects: {werewolf: {name: Graveyard Glutton, face: back, mana_value: 3}}}}
            - cast: Mirror Image
              as: image
              copy: werewolf
              expect:
                objects:
                  image:
                    name: Graveyard Glutton
                    colors: B
                    subtypes: [Werewolf]
                    pt: 4/4
                    mana_value: 0
                    has: [nightbound]
        question:
          prompt: What is Mirror Image's mana value?
          object: image
          ask: mana_value
          answer: "0"
          wrong:
            - answer: "3"
              feedback: >-
                The real Glutton borrows that from its own front face. The copy has no such face, and has lost
                its own cost.
        why: >-
          This back face has no mana cost, so there is none to copy. A special rule lets the real card use its
          front face for mana value, and the same rule says that a copy of the back face gets 0.
        mistake: Copying the mana value as though it were printed on the card.
        rules: ["202.3b", "712.8e"]

  - slug: a-token-werewolf
    title: A token werewolf
    summary: Quasiduplicate copies the werewolf, and then the time of day changes.
    level: intermediate
    layers: [1a]
    mechanics: [copy, double-faced, transform, day and night, token]
    source:
      article: copiable-values
      part: Copying Double-Faced Permanents, Example 2
    chapters:
      - title: Made by day
        situation: >-
          By day, [[Quasiduplicate]] creates a token copy of your [[Graveyard Trespasser]]. Night falls, and the
          original becomes Graveyard Glutton.
        board:
          steps:
            - {put: Graveyard Trespasser, as: werewolf}
            - cast: Quasiduplicate
              as: quasiduplicate
              targets: [werewolf]
              creates: [token]
              expect: {objects: {token: {token: true, name: Graveyard Trespasser, face: front, pt: 3/3}}}
            - time: night
              expect:
                objects:
                  token:
                    name: Graveyard Glutton
                    face: back
                    colors: B
                    subtypes: [Werewolf]
                    pt: 4/4
                    has: [nightbound]
                  werewolf: {name: Graveyard Glutton}
        question:
          prompt: What is the token's name?
          object: token
          ask: name
          answer: Graveyard Glutton
          wrong:
            - answer: Graveyard Trespasser
              feedback: >-
                That was the answer for Mirror Image, a card with one face. This token was made with two.
        why: >-
          Mirror Image is stuck with the piece of cardboard it was printed on. A token has no such limit: when
          it is created as a copy of a double-faced permanent, it is made with a front and a back to match.


          So its daybound works, and it transforms at nightfall by itself.
        mistake: Applying "only the face that is up" to token copies too.
        rules: ["707.8a", "712.9", "702.145b"]
        changed: >-
          When the article was written, only transforming cards gave tokens with two faces. Now every double-faced
          card does, modal ones included. The rules also call transforming cards "nonmodal" today (712.1).
      - title: Made at night
        situation: >-
          At night, [[Quasiduplicate]] creates a token copy of Graveyard Glutton, the 4/4 back face of your 3/3
          [[Graveyard Trespasser]]. Then day comes.
        board:
          steps:
            - {put: Graveyard Trespasser, as: werewolf}
            - {time: night}
            - cast: Quasiduplicate
              as: quasiduplicate
              targets: [werewolf]
              creates: [token]
              expect: {objects: {token: {token: true, name: Graveyard Glutton, face: back, pt: 4/4}}}
            - time: day
              expect:
                objects:
                  token:
                    name: Graveyard Trespasser
                    face: front
                    subtypes: [Human, Werewolf]
                    pt: 3/3
                    has: [daybound]
        question:
          prompt: How big is the token?
          object: token
          ask: pt
          answer: 3/3
          wrong:
            - answer: 4/4
              feedback: The token got both faces, whichever one was showing when it was made.
        why: >-
          The token's front matches the original's front, and its back matches the back. It entered with its back
          face up, as the original was, and at daybreak it turns to the Trespasser.
        mistake: Making the face that was copied the token's front.
        rules: ["707.8a", "702.145e"]

  - slug: the-werewolf-in-the-dollhouse
    title: The werewolf in the Dollhouse
    summary: A token copy of a double-faced card comes with a list of changes.
    level: judge
    layers: [1a, "6", 7c]
    mechanics: [copy, double-faced, transform, token, exceptions, haste]
    source:
      article: copiable-values
      part: Copying Double-Faced Permanents, Example 3
    chapters:
      - title: The other face
        situation: >-
          [[Dollhouse of Horrors]] exiles [[Graveyard Trespasser]] from your graveyard and makes a token copy.
          The token is also a 0/0 Construct artifact, and gets +1/+1 for each Construct you control. You have
          no other Constructs.


          Night falls. The printed Graveyard Glutton is 4/4.
        board:
          steps:
            - {put: Dollhouse of Horrors, as: dollhouse}
            - {put: Graveyard Trespasser, as: werewolf, zone: graveyard}
            - activate: dollhouse
              paying: [werewolf]
              creates: [doll]
              expect:
                objects:
                  werewolf: {zone: exile}
                  doll:
                    token: true
                    name: Graveyard Trespasser
                    face: front
                    types: [Artifact, Creature]
                    subtypes: [Human, Werewolf, Construct]
                    pt: 1/1
                    has: [haste, daybound]
                    copiable:
                      types: [Artifact, Creature]
                      subtypes: [Human, Werewolf, Construct]
                      pt: 0/0
                      text: [for each Construct you control]
                      lacks: [haste]
            - time: night
              expect:
                objects:
                  doll:
                    name: Graveyard Glutton
                    face: back
                    types: [Artifact, Creature]
                    subtypes: [Werewolf, Construct]
                    pt: 1/1
                    has: [haste, nightbound]
                    copiable:
                      types: [Artifact, Creature]
                      subtypes: [Werewolf, Construct]
                      pt: 0/0
                      text: [for each Construct you control]
                      lacks: [haste]
        question:
          prompt: How big is the token?
          object: doll
          ask: pt
          answer: 1/1
          wrong:
            - answer: 4/4
              feedback: >-
                The Dollhouse's changes are made to both faces, so transforming doesn't shake them off.
            - answer: 5/5
              feedback: The 0/0 applies to the back face as well as the counting ability does.
            - answer: 2/2
              feedback: The Dollhouse is an artifact but no Construct. The token counts only itself.
        why: >-
          The token is made with both faces, and the exceptions are part of the copy effect that makes each one.
          It does transform, into a Graveyard Glutton that is a 0/0 Construct artifact creature. It counts itself,
          for 1/1.
        mistake: Applying the exceptions only to the face that the token entered with.
        rules: ["707.8a", "707.9a", "707.9b"]
        changed: >-
          The article's Dollhouse counts artifacts, which would make the token 2/2. The card counts Constructs.
      - title: Copying the doll
        situation: >-
          [[Dollhouse of Horrors]] has just made its 0/0 Construct copy of [[Graveyard Trespasser]], which counts
          your Constructs and gains haste for the turn. [[Mirror Image]] enters as a copy of that token.
        board:
          steps:
            - {put: Dollhouse of Horrors, as: dollhouse}
            - {put: Graveyard Trespasser, as: werewolf, zone: graveyard}
            - {activate: dollhouse, paying: [werewolf], creates: [doll]}
            - cast: Mirror Image
              as: image
              copy: doll
              expect:
                objects:
                  image:
                    name: Graveyard Trespasser
                    types: [Artifact, Creature]
                    subtypes: [Human, Werewolf, Construct]
                    pt: 2/2
                    text: [for each Construct you control]
                    lacks: [haste]
                    copiable: {pt: 0/0}
                  doll: {pt: 2/2, has: [haste]}
        question:
          prompt: What is Mirror Image?
          answer: A 2/2 Construct without haste
          wrong:
            - answer: A 2/2 Construct with haste
              feedback: The haste comes from a separate sentence, outside the copy effect.
            - answer: A 3/3 Werewolf without haste
              feedback: The size, types and counting ability follow "except", so they are copiable.
          hint: Find where the "except" clause ends on the Dollhouse.
        why: >-
          Everything in the "except" clause is in layer 1, so Mirror Image is a 0/0 Construct that counts Constructs.
          There are two now, and each is 2/2.


          "It gains haste" is an ordinary effect in layer 6, and stays with the token. Compare [[Reflection of
          Kiki-Jiki]], whose haste is inside the "except" and does get copied.
        mistake: Treating everything that one ability does as part of its copy effect.
        rules: ["707.9a", "707.9b", "707.2"]

  - slug: olag-and-the-angel
    title: Olag and the Enduring Angel
    summary: >-
      One double-faced card copies another, and your life depends on what happens when it transforms.
    level: judge
    layers: [1a, 7c]
    mechanics: [copy, double-faced, transform, exceptions]
    source:
      article: copiable-values
      part: Copying Double-Faced Permanents, Example 4
    chapters:
      - title: Down to zero
        situation: >-
          You exile [[Enduring Angel]] from your graveyard to transform [[Ludevic, Necrogenius]]. As he turns
          into Olag, he becomes a copy of the Angel, with a few exceptions.


          The Angel says that if your life would drop to 0 or less, it transforms and you go to 3 instead, but
          you lose if it didn't transform. You are dealt 20 damage.
        board:
          steps:
            - {put: "Ludevic, Necrogenius", as: ludevic}
            - {put: Enduring Angel, as: angel, zone: graveyard}
            - activate: ludevic
              x: 1
              paying: [angel]
              choose: [angel]
              expect:
                objects:
                  angel: {zone: exile}
                  ludevic:
                    face: back
                    name: Olag, Ludevic's Hubris
                    mana_cost: "{2}{W}{W}{W}"
                    colors: WUB
                    supertypes: [Legendary]
                    subtypes: [Angel, Zombie]
                    pt: 5/5
                    counters: {+1/+1: 1}
                    has: [flying, double strike]
                    text: [your life total becomes 3]
                    copiable: {pt: 4/4}
            - damage: A
              amount: 20
              expect:
                players: {A: {life: 3, lost: false}}
                objects:
                  ludevic:
                    face: front
                    name: Olag, Ludevic's Hubris
                    colors: WUB
                    subtypes: [Angel, Zombie]
                    pt: 5/5
                    has: [flying, double strike]
                    text: [your life total becomes 3]
                    no_text: [mill a card, double your life total]
        question:
          prompt: What happens?
          answer: You go to 3, and it keeps the Angel's text
          wrong:
            - answer: You go to 3, and it becomes Angelic Enforcer
              feedback: The exiled card showed only its front, so the Enforcer was never copied.
            - answer: You go to 3, and it is plain Ludevic once again
              feedback: The card does turn to Ludevic's side, but the copy effect still covers it.
            - answer: You lose, because a copy can't transform
              feedback: What matters is the card underneath, and Ludevic's has two faces.
        why: >-
          The card really is double-faced, so it can turn over, and you survive.


          Turning over doesn't make it a new permanent or end any effect. The copy effect still paints the Angel's
          front face over whichever side is up. So it looks exactly as it did, and is ready to save you again.
        mistake: Expecting a transform to reveal the back of the copied card.
        rules: ["712.9", "712.18", "712.8a"]
        changed: >-
          The article has the Angel stop any loss of the game. It steps in only when your life total would fall
          to 0 or less. Olag also copies *as* it transforms, with no trigger to respond to (712.20).
      - title: Later in the game
        situation: >-
          [[Ludevic, Necrogenius]] became Olag, copying [[Enduring Angel]], the one card exiled with him. Olag's
          text makes the copy 4/4 and gives it one +1/+1 counter per exiled creature card.


          It has now saved you twice, turning to its front face and then to its back face again.
        board:
          steps:
            - {put: "Ludevic, Necrogenius", as: ludevic}
            - {put: Enduring Angel, as: angel, zone: graveyard}
            - activate: ludevic
              x: 1
              paying: [angel]
              choose: [angel]
              expect:
                objects:
                  angel: {zone: exile}
                  ludevic:
                    face: back
                    name: Olag, Ludevic's Hubris
                    mana_cost: "{2}{W}{W}{W}"
                    colors: WUB
                    supertypes: [Legendary]
                    subtypes: [Angel, Zombie]
                    pt: 5/5
                    counters: {+1/+1: 1}
                    has: [flying, double strike]
                    text: [your life total becomes 3]
                    copiable: {pt: 4/4}
            - damage: A
              amount: 20
              expect:
                players: {A: {life: 3, lost: false}}
                objects:
                  ludevic:
                    face: front
                    name: Olag, Ludevic's Hubris
                    colors: WUB
                    subtypes: [Angel, Zombie]
                    pt: 5/5
                    has: [flying, double strike]
                    text: [your life total becomes 3]
                    no_text: [mill a card, double your life total]
            - damage: A
              amount: 5
              expect:
                players: {A: {life: 3, lost: false}}
                objects:
                  ludevic:
                    face: back
                    name: Olag, Ludevic's Hubris
                    pt: 5/5
                    counters: {+1/+1: 1}
                    has: [flying, double strike]
        question:
          prompt: How big is it?
          object: ludevic
          ask: pt
          answer: 5/5
          wrong:
            - answer: 6/6
              feedback: >-
                Olag's own ability is covered by the copy effect, so it isn't there to add another counter.
            - answer: 3/3
              feedback: >-
                That is the printed Angel. The 4/4 is part of the copy effect, and lasts as long as it does.
            - answer: 4/4
              feedback: >-
                Don't forget the counter from the first transformation. Counters stay through a transform.
        why: >-
          The exceptions last along with the copy. On either face this is a legendary 4/4 Angel Zombie, white,
          blue and black, named Olag, Ludevic's Hubris. It got one counter the first time.


          When the back face comes up again, its printed text is hidden under the Angel's. No new copy is made
          and no counter is added.
        mistake: Running Olag's ability each time that side of the card comes up.
        rules: ["712.18", "712.20", "707.9b"]
        changed: >-
          The article leaves out the counters, and describes the result simply as an Enduring Angel. It keeps
          Olag's name, size, colors and types as well.
      - title: With Mirror Image instead
        situation: >-
          You try the same trick with [[Mirror Image]] as a copy of [[Enduring Angel]]. The real Angel has since
          died. You are at 20 life and are dealt 20 damage.
        board:
          steps:
            - {put: Enduring Angel, as: angel}
            - {cast: Mirror Image, as: image, copy: angel}
            - {move: angel, to: graveyard, expect: {objects: {image: {name: Enduring Angel, pt: 3/3}}}}
            - {damage: A, amount: 20, expect: {players: {A: {lost: true}, B: {lost: false}}}}
        question:
          prompt: What happens?
          answer: You lose the game
          wrong:
            - answer: You go to 3 and play on
              feedback: >-
                Your life does become 3, but the ability then checks whether the creature transformed.
            - answer: It becomes Angelic Enforcer
              feedback: Mirror Image has no back face, and never copied the Angel's.
        why: >-
          Mirror Image has the same ability that Olag had, on a card with a single face. It can't transform, so
          the last part of the ability applies and you lose.
        mistake: >-
          Looking at the copied text to decide whether a permanent can transform. Look at the physical card.
        rules: ["712.9", "707.8"]
