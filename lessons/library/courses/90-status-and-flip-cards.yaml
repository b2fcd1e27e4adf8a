format: 1
slug: status-and-flip-cards
title: Status and flip cards
summary: >-
  Tapped, flipped, face down and phased out describe a permanent's physical state. See how that state and a copy
  effect fit together.
order: 90
lessons:
  - slug: status-and-copies
    title: Tapped and untapped
    summary: Start with the status that everyone knows, and put a copy effect next to it.
    level: beginner
    layers: [1a]
    mechanics: [copy, status]
    source:
      article: copiable-values
      part: The "Status" of a Permanent
    chapters:
      - title: Copying a tapped creature
        situation: >-
          Your [[Hill Giant]] is tapped. You cast [[Mirror Image]] and copy it.
        board:
          steps:
            - {put: Hill Giant, as: giant}
            - {tap: giant}
            - cast: Mirror Image
              as: image
              copy: giant
              expect: {objects: {image: {name: Hill Giant, pt: 3/3, tapped: false}, giant: {tapped: true}}}
        question:
          prompt: How does Mirror Image enter?
          answer: Untapped, as permanents normally do
          wrong:
            - answer: Tapped, to match the creature it copies
              feedback: Being tapped isn't printed on the Giant. It is that permanent's status.
        why: >-
          Every permanent has four switches, together called its **status**: tapped or untapped, flipped or unflipped,
          face up or face down, and phased in or out. Only permanents have them.


          They aren't characteristics, and they are never copied. Unless something says otherwise, a new permanent
          arrives untapped, unflipped, face up and phased in. Easy here, but the same idea solves the hardest
          flip and morph puzzles.
        mistake: Counting status among the things that a copy takes.
        rules: ["110.5", "110.5a", "110.5b", "110.5d", "707.2"]
      - title: A tapped creature copies
        situation: >-
          Your [[Deepfathom Echo]] is tapped. Its ability makes it a copy of your untapped [[Hill Giant]].
        board:
          steps:
            - {put: Hill Giant, as: giant}
            - {put: Deepfathom Echo, as: echo, tapped: true}
            - {put: Forest, as: forest, zone: library}
            - trigger: echo
              choose: [giant]
              expect: {objects: {echo: {name: Hill Giant, pt: 3/3, tapped: true}, giant: {tapped: false}}}
        question:
          prompt: What is the Echo now?
          answer: A tapped Hill Giant
          wrong:
            - answer: An untapped Hill Giant
              feedback: It takes the Giant's characteristics, and keeps its own status.
            - answer: A tapped Deepfathom Echo
              feedback: Being tapped doesn't stop the ability or the copy effect.
        why: >-
          A status stays as it is until something changes that status. A copy effect changes only characteristics,
          so the Echo is a Giant lying sideways.
        mistake: Resetting a permanent's status when it becomes a copy.
        rules: ["110.5c", "707.3"]

  - slug: how-flip-cards-work
    title: How flip cards work
    summary: One face with two halves, and a status that chooses between them.
    level: beginner
    layers: [1a]
    mechanics: [flip, status]
    source:
      article: copiable-values
      part: Copying Flip Cards
    chapters:
      - title: Jushi Apprentice flips
        situation: >-
          [[Jushi Apprentice]] is a flip card that costs {1}{U}. Upside down on the same face is a second creature,
          Tomoya the Revealer, with no cost printed beside its name. The Apprentice flips.
        board:
          steps:
            - {put: Jushi Apprentice, as: jushi}
            - flip: jushi
              expect:
                objects:
                  jushi:
                    flipped: true
                    name: Tomoya the Revealer
                    supertypes: [Legendary]
                    pt: 2/3
                    mana_cost: "{1}{U}"
                    colors: U
        question:
          prompt: What is Tomoya's mana value?
          object: jushi
          ask: mana_value
          answer: "2"
          wrong:
            - answer: "0"
              feedback: Flipping doesn't touch the mana cost. The two halves share it.
        why: >-
          While a flip card is flipped, the lower half supplies its name, type line, text, power and toughness.
          The mana cost and color belong to the whole card and don't change. Tomoya is a blue 2/3 legend that
          costs {1}{U}.
        mistake: Treating the lower half like the back of a double-faced card.
        rules: ["710.1", "710.1c", "710.2"]
      - title: Flipping something else
        situation: >-
          An effect flips your [[Grizzly Bears]], which is not a flip card.
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {flip: bears, expect: {objects: {bears: {flipped: true, name: Grizzly Bears, pt: 2/2}}}}
        question:
          prompt: What happens to the Bears?
          answer: They become flipped, and look just the same
          wrong:
            - answer: They stay unflipped, having no second half
              feedback: Every permanent has this status, whether or not it has any use for it.
            - answer: They become a face-down 2/2 with no name
              feedback: Face down is a different status. Flipping doesn't turn a card over.
        why: >-
          Any permanent can be flipped. On an ordinary card there is no other half to show, so nothing looks different.
          The status is remembered, though, and would matter if the Bears ever copied a flip card.
        mistake: Thinking that only flip cards can be flipped.
        rules: ["110.5", "110.5c"]
      - title: Leaving the battlefield
        situation: >-
          Your [[Jushi Apprentice]] has flipped into Tomoya the Revealer. Then it dies.
        board:
          steps:
            - {put: Jushi Apprentice, as: jushi}
            - flip: jushi
              expect:
                objects:
                  jushi:
                    flipped: true
                    name: Tomoya the Revealer
                    supertypes: [Legendary]
                    pt: 2/3
                    mana_cost: "{1}{U}"
                    colors: U
            - move: jushi
              to: graveyard
              expect: {objects: {jushi: {name: Jushi Apprentice, supertypes: [], pt: 1/2}}}
        question:
          prompt: What is the card's name in your graveyard?
          object: jushi
          ask: name
          answer: Jushi Apprentice
          wrong:
            - answer: Tomoya the Revealer
              feedback: A permanent can't unflip, but a card in a graveyard has no status at all.
        why: >-
          The lower half is used only by a flipped permanent. Anywhere else the card is its upper half, and if
          it comes back it starts unflipped.
        mistake: Letting the flipped status follow the card to another zone.
        rules: ["710.2", "710.4", "110.5d"]

  - slug: copy-enchantment-and-erayo
    title: Copy Enchantment and Erayo
    summary: >-
      Erayo has flipped into an enchantment, which makes her something that Copy Enchantment can choose.
    level: judge
    layers: [1a]
    mechanics: [copy, flip, status, legend rule]
    source:
      article: copiable-values
      part: Flip Cards, Example 1
    chapters:
      - title: Copying the Essence
        situation: >-
          Your [[Erayo, Soratami Ascendant]], a legendary creature, has flipped into Erayo's Essence, a legendary
          enchantment. [[Copy Enchantment]] enters as a copy of the Essence.
        board:
          steps:
            - put: Erayo, Soratami Ascendant
              as: erayo
              flipped: true
              expect: {objects: {erayo: {name: Erayo's Essence, types: [Enchantment], pt: null}}}
            - cast: Copy Enchantment
              as: enchantment
              copy: erayo
              expect:
                objects:
                  enchantment:
                    zone: battlefield
                    flipped: false
                    name: Erayo, Soratami Ascendant
                    supertypes: [Legendary]
                    types: [Creature]
                    subtypes: [Moonfolk, Monk]
                    pt: 1/1
                    has: [flying]
                  erayo: {zone: battlefield, name: Erayo's Essence}
        question:
          prompt: What is Copy Enchantment's name?
          object: enchantment
          ask: name
          answer: Erayo, Soratami Ascendant
          wrong:
            - answer: Erayo's Essence
              feedback: That half is for flipped permanents, and Copy Enchantment enters unflipped.
            - answer: Copy Enchantment
              feedback: The choice was legal, so the copy works, even if the result is no enchantment.
          hint: Which half shows depends on a status. Whose?
        why: >-
          Both halves of a flip card are on one face, and a copy takes them both. Its own status then picks which
          to show. Copy Enchantment is new and unflipped, so it is Erayo, a 1/1 flying creature.


          Your two legends have different names, so both stay.
        mistake: Copying only the half that is showing, as you would with a double-faced card.
        rules: ["707.3", "710.2", "110.5b", "704.5j"]
      - title: The copy flips
        situation: >-
          You control Erayo's Essence, and a [[Copy Enchantment]] that entered as [[Erayo, Soratami Ascendant]]
          by copying it. Now the copy's own ability flips it.
        board:
          steps:
            - put: Erayo, Soratami Ascendant
              as: erayo
              flipped: true
              expect: {objects: {erayo: {name: Erayo's Essence, types: [Enchantment], pt: null}}}
            - cast: Copy Enchantment
              as: enchantment
              copy: erayo
              expect:
                objects:
                  enchantment:
                    zone: battlefield
                    flipped: false
                    name: Erayo, Soratami Ascendant
                    supertypes: [Legendary]
                    types: [Creature]
                    subtypes: [Moonfolk, Monk]
                    pt: 1/1
                    has: [flying]
                  erayo: {zone: battlefield, name: Erayo's Essence}
            - flip: enchantment
              keep: [enchantment]
              expect:
                objects:
                  enchantment:
                    zone: battlefield
                    name: Erayo's Essence
                    types: [Enchantment]
                    pt: null
                    lacks: [flying]
                  erayo: {zone: graveyard}
        question:
          prompt: What do you control afterwards?
          answer: One Erayo's Essence
          wrong:
            - answer: Two Erayo's Essences
              feedback: The legend rule is checked all the time, and the names now match.
            - answer: An Essence and an Erayo
              feedback: The copy has both halves. Flipping needs no special cardboard, unlike transforming.
        why: >-
          Copy Enchantment took the lower half too, and being flipped brings it out. Now you have two legends
          with one name. Here you keep the copy, and the original goes to the graveyard.
        mistake: Supposing that a copy can't flip because a copy can't transform.
        rules: ["707.3", "710.2", "704.5j"]
        changed: >-
          The article speaks of sacrificing to the legend rule. The extra legend is put into the graveyard without
          being sacrificed.

  - slug: the-echo-flips
    title: The Echo and two flip cards
    summary: Follow one Deepfathom Echo through two turns of copying flip cards.
    level: judge
    layers: [1a]
    mechanics: [copy, flip, status, legend rule]
    source:
      article: copiable-values
      part: Flip Cards, Example 2
    chapters:
      - title: Copying Tomoya
        situation: >-
          Your [[Jushi Apprentice]] has flipped into Tomoya the Revealer. Your [[Deepfathom Echo]] becomes a copy
          of Tomoya until end of turn. [[Erayo, Soratami Ascendant]] looks on, for now.
        board:
          steps:
            - {put: Jushi Apprentice, as: jushi, flipped: true}
            - {put: "Erayo, Soratami Ascendant", as: erayo}
            - {put: Deepfathom Echo, as: echo}
            - {set: A, hand: 8}
            - {put: Forest, as: forest, zone: library}
            - trigger: echo
              choose: [jushi]
              expect:
                objects:
                  echo: {flipped: false, name: Jushi Apprentice, supertypes: [], pt: 1/2}
                  jushi: {zone: battlefield, name: Tomoya the Revealer}
        question:
          prompt: What is the Echo's name?
          object: echo
          ask: name
          answer: Jushi Apprentice
          wrong:
            - answer: Tomoya the Revealer
              feedback: The original is flipped, but the Echo isn't, and status isn't copied.
        why: >-
          The Echo gets both halves and, being unflipped, shows the upper one. That includes the Apprentice's
          ability to flip itself.
        mistake: Taking the original's status along with its text.
        rules: ["707.3", "710.2"]
      - title: The turn ends
        situation: >-
          As a copy of [[Jushi Apprentice]], your [[Deepfathom Echo]] draws you a card and, since you hold at
          least nine, flips into Tomoya the Revealer. You keep it over the original Tomoya. Then the turn ends,
          and so does the copy effect.
        board:
          steps:
            - {put: Jushi Apprentice, as: jushi, flipped: true}
            - {put: "Erayo, Soratami Ascendant", as: erayo}
            - {put: Deepfathom Echo, as: echo}
            - {set: A, hand: 8}
            - {put: Forest, as: forest, zone: library}
            - trigger: echo
              choose: [jushi]
              expect:
                objects:
                  echo: {flipped: false, name: Jushi Apprentice, supertypes: [], pt: 1/2}
                  jushi: {zone: battlefield, name: Tomoya the Revealer}
            - activate: echo
              keep: [echo]
              expect:
                objects:
                  echo:
                    zone: battlefield
                    flipped: true
                    name: Tomoya the Revealer
                    supertypes: [Legendary]
                    pt: 2/3
                  jushi: {zone: graveyard}
            - {set: A, hand: 0}
            - end_turn: 1
              expect: {objects: {echo: {flipped: true, name: Deepfathom Echo, supertypes: [], pt: 4/4}}}
        question:
          prompt: What is the Echo now?
          answer: Deepfathom Echo, flipped
          wrong:
            - answer: Deepfathom Echo, unflipped
              feedback: The copy effect ended, but the flip was no part of it. Nothing unflips a permanent.
            - answer: Tomoya the Revealer, flipped
              feedback: Both halves came from the copy effect, and both leave with it.
        why: >-
          Flipping changed the Echo's own status, and that outlasts the copy. It is a normal-looking 4/4 Echo,
          flipped, with no lower half to show for it.
        mistake: Undoing the flip when the copy effect ends.
        rules: ["110.5c", "710.4", "704.5j"]
        changed: >-
          The article has you sacrifice the original Tomoya. The legend rule puts it into the graveyard, which
          isn't a sacrifice.
      - title: Copying Erayo
        situation: >-
          Last turn your [[Deepfathom Echo]] flipped while it was copying [[Jushi Apprentice]], and it has since
          gone back to being an Echo. Now it becomes a copy of your unflipped [[Erayo, Soratami Ascendant]].
        board:
          steps:
            - {put: Jushi Apprentice, as: jushi, flipped: true}
            - {put: "Erayo, Soratami Ascendant", as: erayo}
            - {put: Deepfathom Echo, as: echo}
            - {set: A, hand: 8}
            - {put: Forest, as: forest, zone: library}
            - trigger: echo
              choose: [jushi]
              expect:
                objects:
                  echo: {flipped: false, name: Jushi Apprentice, supertypes: [], pt: 1/2}
                  jushi: {zone: battlefield, name: Tomoya the Revealer}
            - activate: echo
              keep: [echo]
              expect:
                objects:
                  echo:
                    zone: battlefield
                    flipped: true
                    name: Tomoya the Revealer
                    supertypes: [Legendary]
                    pt: 2/3
                  jushi: {zone: graveyard}
            - {set: A, hand: 0}
            - end_turn: 1
              expect: {objects: {echo: {flipped: true, name: Deepfathom Echo, supertypes: [], pt: 4/4}}}
            - {end_turn: 1}
            - {put: Island, as: island, zone: library}
            - trigger: echo
              choose: [erayo]
              expect:
                objects:
                  echo:
                    zone: battlefield
                    flipped: true
                    name: Erayo's Essence
                    supertypes: [Legendary]
                    types: [Enchantment]
                    pt: null
                    lacks: [flying]
                  erayo:
                    zone: battlefield
                    flipped: false
                    name: Erayo, Soratami Ascendant
                    pt: 1/1
        question:
          prompt: What is the Echo's name?
          object: echo
          ask: name
          answer: Erayo's Essence
          wrong:
            - answer: Erayo, Soratami Ascendant
              feedback: That is what the original shows. The Echo's own status picks the Echo's half.
            - answer: Tomoya the Revealer
              feedback: That copy effect ended last turn. Only the flipped status was left behind.
        why: >-
          The Echo is still flipped, so of Erayo's two halves it shows the lower one. For this turn it is a legendary
          enchantment and no creature, without anyone having cast four spells.
        mistake: Forgetting a status that had nothing to show for a while.
        rules: ["707.3", "110.5c", "710.2"]
