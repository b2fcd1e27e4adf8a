format: 1
slug: prototype-meld-and-disguise
title: Prototype, meld and disguise
summary: >-
  Three more ways for a permanent to start out as something other than its card's usual self, and what a copy makes
  of each.
order: 115
lessons:
  - slug: prototypes
    title: Prototype
    summary: One card, two sizes. Find out which one is copied, and what it takes to get the other.
    level: intermediate
    layers: [1a, "6"]
    mechanics: [prototype, copy, blink]
    chapters:
      - title: Copying the small version
        situation: >-
          You cast [[Blitz Automaton]] for its prototype cost of {2}{R}. Then you cast [[Clone]] and copy it.
        board:
          steps:
            - {cast: Blitz Automaton, as: automaton, with: [prototype]}
            - cast: Clone
              as: clone
              copy: automaton
              expect: {objects: {clone: {name: Blitz Automaton, pt: 3/2, colors: [R], mana_value: 3}}}
        question:
          prompt: How big is the Clone?
          object: clone
          ask: pt
          answer: 3/2
          wrong:
            - answer: 6/4
              feedback: The Clone wasn't cast as a prototype, but it copies a permanent that was.
          hint: Is the smaller size an effect on the Automaton, or what the Automaton starts from?
        why: >-
          Casting a card as a prototype swaps in its second mana cost, power and toughness, and the new cost gives it
          its color. Those are the values that the layers start from, so a copy gets them too. The Clone is a red 3/2
          with mana value 3.
        mistake: Treating the prototype's size like a shrinking effect, which a copy would ignore.
        rules: ["718.3b", "718.3d"]
      - title: Taking the keyword away
        situation: >-
          You cast [[Blitz Automaton]] for its prototype cost. Later [[Humility]] arrives and takes away all of its
          abilities, prototype included.
        board:
          steps:
            - {cast: Blitz Automaton, as: automaton, with: [prototype]}
            - put: Humility
              expect: {objects: {automaton: {pt: 1/1, colors: [R], mana_value: 3, lacks: [haste]}}}
        question:
          prompt: What color is the Automaton?
          object: automaton
          ask: colors
          answer: red
          wrong:
            - answer: colorless
              feedback: It is colorless only with its full cost of {7}, and losing an ability doesn't bring that back.
        why: >-
          The keyword did its work when the spell was cast. The cost of {2}{R}, and the color that goes with it, are in
          place before Humility removes anything in layer 6. The Automaton is a red 1/1 with mana value 3.
        mistake: Expecting the card to go back to its full cost once the keyword is gone.
        rules: ["718.2a", "718.3b", "613.1f"]
      - title: Out and back
        situation: You cast [[Blitz Automaton]] for its prototype cost, and then cast [[Cloudshift]] on it.
        board:
          steps:
            - {cast: Blitz Automaton, as: automaton, with: [prototype]}
            - cast: Cloudshift
              targets: [automaton]
              expect: {objects: {automaton: {zone: battlefield, pt: 6/4, colors: [], mana_value: 7}}}
        question:
          prompt: How big is the Automaton when it returns?
          object: automaton
          ask: pt
          answer: 6/4
          wrong:
            - answer: 3/2
              feedback: What returns is a new object, and nobody cast that one as a prototype.
        why: >-
          The smaller values last only while the card is the prototyped spell or the permanent that the spell became. In
          exile it is its ordinary self, and it comes back without being cast: a colorless 6/4.
        mistake: Thinking that the card remembers how it was paid for.
        rules: ["718.4", "400.7"]

  - slug: melded-permanents
    title: Meld
    summary: Two cards become one creature. Work out its mana value, then copy it, then bounce it.
    level: intermediate
    layers: [1a]
    mechanics: [meld, copy]
    chapters:
      - title: No mana cost of its own
        situation: >-
          You own and control [[Graf Rats]] and [[Midnight Scavengers]]. As combat begins, they meld into
          [[Chittering Host]].
        board:
          steps:
            - {put: Graf Rats, as: rats}
            - {put: Midnight Scavengers, as: scavengers}
            - trigger: rats
              expect: {objects: {rats: {name: Chittering Host, pt: 5/6, mana_value: 7}}}
        question:
          prompt: What is the mana value of Chittering Host?
          object: rats
          ask: mana_value
          answer: "7"
          wrong:
            - answer: "0"
              feedback: It has no mana cost, but a melded permanent takes its mana value from the fronts of its cards.
            - answer: "2"
              feedback: Both cards count, not only the one with the meld ability.
        why: >-
          The Host is one permanent, and the joined backs of the two cards say what it is. Mana value is the exception:
          add up the two fronts, 2 for the Rats and 5 for the Scavengers.
        mistake: Seeing no mana cost and answering 0.
        rules: ["712.4a", "712.8g"]
      - title: A Clone of the Host
        situation: >-
          Your [[Graf Rats]] and [[Midnight Scavengers]] have melded into [[Chittering Host]]. Your opponent's
          [[Clone]] enters as a copy of it.
        board:
          steps:
            - {put: Graf Rats, as: rats}
            - {put: Midnight Scavengers, as: scavengers}
            - {trigger: rats}
            - put: Clone
              as: clone
              player: B
              copy: rats
              expect: {objects: {clone: {name: Chittering Host, pt: 5/6, mana_value: 0}}}
        question:
          prompt: What is the mana value of the Clone?
          object: clone
          ask: mana_value
          answer: "0"
          wrong:
            - answer: "7"
              feedback: The 7 comes from the original's two front faces, and a copy doesn't get those.
            - answer: "4"
              feedback: Clone's own mana cost is overwritten, even by a missing one.
        why: >-
          The Clone copies the face that is up: a 5/6 Chittering Host with no mana cost. It has no pair of front faces
          to add up, so its mana value is 0.
        mistake: Copying the mana value. Only the mana cost is copied, and the Host has none.
        rules: ["707.2", "712.8g"]
      - title: One target, two cards
        situation: >-
          Your [[Graf Rats]] and [[Midnight Scavengers]] have melded into [[Chittering Host]]. Your opponent casts
          [[Unsummon]] on it.
        board:
          steps:
            - {put: Graf Rats, as: rats}
            - {put: Midnight Scavengers, as: scavengers}
            - {trigger: rats}
            - cast: Unsummon
              player: B
              targets: [rats]
              expect:
                objects:
                  rats: {zone: hand, name: Graf Rats}
                  scavengers: {zone: hand, name: Midnight Scavengers}
        question:
          prompt: What goes to your hand?
          answer: Graf Rats and Midnight Scavengers
          wrong:
            - answer: One of the two cards, while the other stays
              feedback: The cards are one permanent, so they leave together.
            - answer: Chittering Host, to be cast again
              feedback: The Host exists only on the battlefield. In your hand each card is its front face.
        why: >-
          One creature leaves the battlefield and two cards arrive in your hand, each as its front face. To get the Host
          back you must play both and meld them again.
        mistake: Counting two creatures leaving, or only one card arriving.
        rules: ["712.21", "712.8a"]

  - slug: disguise-and-cloak
    title: Disguise and cloak
    summary: They look like morph and manifest, with one addition. See how far that addition goes.
    level: intermediate
    layers: [1a, 1b, "6"]
    mechanics: [disguise, cloak, copy]
    chapters:
      - title: Copying a disguise
        situation: >-
          You cast [[Nightdrinker Moroii]] face down, using disguise. Your opponent's [[Clone]] enters as a copy of it.
        board:
          steps:
            - {cast: Nightdrinker Moroii, as: moroii, face_down: disguise}
            - put: Clone
              as: clone
              player: B
              copy: moroii
              expect: {objects: {clone: {name: null, pt: 2/2, face_down: false, has: [ward], lacks: [flying]}}}
        question:
          prompt: What is the Clone?
          answer: A face-up, nameless 2/2 with ward {2}
          wrong:
            - answer: A face-up, nameless 2/2 with no abilities
              feedback: That would be a copy of a morph. Ward is among the values that disguise lists.
            - answer: A face-down 2/2 with ward {2}
              feedback: Being face down is status, and status is never copied.
            - answer: A 4/2 Vampire with flying
              feedback: A copy can't see the card under the disguise.
        why: >-
          A copy of a face-down creature gets its face-down values, not the card underneath. With disguise those are a
          nameless 2/2 with ward {2}, so the ward is copied along with the size. The Clone itself is face up.
        mistake: Treating the ward as an ability granted in layer 6, which a copy would miss.
        rules: ["702.168a", "708.2", "707.2"]
      - title: Two ways up
        situation: >-
          An effect cloaks the top card of your library, which is [[Nightdrinker Moroii]]. Later you pay to turn it
          face up.
        board:
          steps:
            - put: Nightdrinker Moroii
              as: moroii
              face_down: cloak
              expect: {objects: {moroii: {pt: 2/2, has: [ward], turn_up: ["{B}{B}", "{3}{B}"]}}}
            - turn_up: moroii
              expect:
                triggers: {moroii: 0}
                objects: {moroii: {name: Nightdrinker Moroii, pt: 4/2, has: [flying], lacks: [ward]}}
        question:
          prompt: What could you have paid?
          answer: Either {B}{B} or {3}{B}
          wrong:
            - answer: Only {3}{B}
              feedback: A disguise cost can be paid however the card came to be face down.
            - answer: Only {B}{B}
              feedback: It is a cloaked creature card, so paying its mana cost works too.
        why: >-
          Cloak lets you turn a creature card face up for its mana cost, and the card's own disguise ability offers a
          second price. Either way the ward goes with the rest of the face-down values. The Moroii doesn't enter again,
          so you lose no life.
        mistake: Thinking that disguise works only on a card that was cast with it.
        rules: ["701.58a", "701.58b", "702.168d"]
      - title: Under Humility
        situation: >-
          You have a cloaked [[Nightdrinker Moroii]], and your opponent has [[Humility]].
        board:
          steps:
            - {put: Nightdrinker Moroii, as: moroii, face_down: cloak}
            - put: Humility
              player: B
              expect: {objects: {moroii: {pt: 1/1, lacks: [ward], turn_up: ["{3}{B}"]}}}
        question:
          prompt: What can you pay to turn it face up now?
          answer: Only {3}{B}
          wrong:
            - answer: Either {B}{B} or {3}{B}
              feedback: Face up it would have no abilities, so it would have no disguise cost to pay.
            - answer: Nothing will turn it face up
              feedback: Paying the mana cost is allowed by the rules for cloak, and isn't an ability of the creature.
          hint: Ask what it would have if it were face up.
        why: >-
          Picture the Moroii face up: Humility would strip its disguise ability, so there is no {B}{B} on offer. Cloak
          asks only that the card be a creature card with a mana cost. Face down or face up, it is a 1/1 with no
          abilities, not even ward.
        mistake: Giving the same answer for both ways of turning it face up.
        rules: ["702.168d", "701.58b", "613.1f"]
