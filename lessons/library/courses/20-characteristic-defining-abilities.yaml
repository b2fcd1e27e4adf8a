format: 1
slug: characteristic-defining-abilities
title: Characteristic-defining abilities
summary: >-
  Some abilities stand in for something that would normally be printed, such as a size, a color or a creature
  type. Learn to spot them and where they go.
order: 20
lessons:

  - slug: stars-in-the-corner
    title: Stars in the corner
    summary: Some creatures have a formula where their size should be.
    level: beginner
    layers: [7a, 7c]
    mechanics: [characteristic-defining, counters]
    chapters:
      - title: Maro
        situation: |
          You have three cards in hand and control [[Maro]], which has a +1/+1 counter on it. Then you draw two
          more cards.
        board:
          steps:
            - {set: A, hand: 3}
            - {put: Maro, as: maro, counters: {"+1/+1": 1}, expect: {objects: {maro: {pt: 4/4}}}}
            - {effect: "Draw two cards.", expect: {players: {A: {hand: 5}}, objects: {maro: {pt: 6/6}}}}
        question:
          prompt: How big is Maro?
          object: maro
          ask: pt
          answer: 6/6
          wrong:
            - answer: 5/5
              feedback: The ability gives a starting size. The counter is added afterward.
            - answer: 4/4
              feedback: Maro's size isn't fixed when it enters. It follows your hand.
        why: |
          Maro's ability takes the place of printed numbers, which makes it a **characteristic-defining
          ability**. It applies in 7a, ahead of everything else that changes size, and it is always up to
          date: 5/5, and then +1/+1 in 7c.
        mistake: Reading "is equal to" as the final size.
        rules: ["604.3", "613.4a", "613.4c"]
      - title: Tarmogoyf and the Bolt
        situation: |
          The only cards in any graveyard are a [[Forest]] and a [[Divination]], so your [[Tarmogoyf]] is 2/3.
          Your opponent casts [[Lightning Bolt]] at it.
        board:
          steps:
            - {put: Forest, as: forest, zone: graveyard}
            - {put: Divination, as: divination, zone: graveyard}
            - {put: Tarmogoyf, as: goyf, expect: {objects: {goyf: {pt: 2/3}}}}
            - cast: Lightning Bolt
              as: bolt
              player: B
              targets: [goyf]
              expect: {objects: {goyf: {zone: battlefield, pt: 3/4, damage: 3}}}
        question:
          prompt: Where is Tarmogoyf after the Bolt resolves?
          object: goyf
          ask: zone
          answer: battlefield
          wrong:
            - answer: graveyard
              feedback: >-
                Lethal damage is checked only once the Bolt has finished resolving. Look at where the Bolt is by
                then.
        why: |
          The Bolt deals 3 damage and then, as the last part of resolving, goes to the graveyard. That adds a
          third card type, and Tarmogoyf is 3/4 at once. Only now does the game check for lethal damage, and 3
          isn't enough.
        mistake: Checking for lethal damage in the middle of a spell.
        rules: ["613.4a", "613.5", "704.3", "704.5g"]

  - slug: defined-in-every-zone
    title: Away from the battlefield
    summary: Two creatures that count cards in graveyards end up in one themselves.
    level: intermediate
    layers: [7a, 7c]
    mechanics: [characteristic-defining, zones]
    chapters:
      - title: Tarmogoyf
        situation: |
          Your graveyard holds a [[Forest]] and a [[Tarmogoyf]]. There is nothing else in any graveyard.
        board:
          steps:
            - {put: Forest, as: forest, zone: graveyard}
            - {put: Tarmogoyf, as: goyf, zone: graveyard, expect: {objects: {goyf: {pt: 2/3}}}}
        question:
          prompt: What are the power and toughness of the Tarmogoyf card?
          object: goyf
          ask: pt
          answer: 2/3
          wrong:
            - answer: 0/1
              feedback: Most abilities of a creature card are switched off in the graveyard, but not this kind.
            - answer: 1/2
              feedback: It is a creature card in a graveyard, so it counts itself.
        why: |
          A card has a size wherever it is, so an ability that defines its size has to work everywhere too.
          Tarmogoyf sees two card types, land and creature.
        mistake: Treating a star as 0 whenever the card isn't on the battlefield.
        rules: ["604.3", "208.2a"]
      - title: Knight of the Reliquary
        situation: |
          Your graveyard holds a [[Forest]], a [[Plains]] and a [[Knight of the Reliquary]].
        board:
          steps:
            - {put: Forest, as: forest, zone: graveyard}
            - {put: Plains, as: plains, zone: graveyard}
            - {put: Knight of the Reliquary, as: knight, zone: graveyard, expect: {objects: {knight: {pt: 2/2}}}}
        question:
          prompt: What are the power and toughness of the Knight card?
          object: knight
          ask: pt
          answer: 2/2
          wrong:
            - answer: 4/4
              feedback: That is what it would be on the battlefield. "Gets +1/+1" adds to a size and doesn't define one.
        why: |
          The Knight has real numbers printed on it, and an ordinary static ability that adds to them in 7c.
          Like most abilities of a creature, that one works only on the battlefield.
        mistake: Calling every ability that counts something characteristic-defining.
        rules: ["604.3a", "113.6", "613.4c"]

  - slug: defined-or-modified
    title: Under the Godhead
    summary: Two creatures decide their own size, until something else has an opinion.
    level: intermediate
    layers: [7a, 7b, 7c]
    mechanics: [characteristic-defining, base power and toughness]
    chapters:
      - title: Maro arrives
        situation: |
          Your opponent controls [[Godhead of Awe]]. With four cards left in your hand, your [[Maro]] enters.
        board:
          steps:
            - {put: Godhead of Awe, as: godhead, player: B}
            - {set: A, hand: 4}
            - {put: Maro, as: maro, expect: {objects: {maro: {pt: 1/1}}}}
        question:
          prompt: How big is Maro?
          object: maro
          ask: pt
          answer: 1/1
          wrong:
            - answer: 4/4
              feedback: Maro is newer, but age only matters inside one sublayer.
            - answer: 5/5
              feedback: Neither effect adds anything. One replaces the other.
        why: |
          Maro's ability makes it 4/4 in 7a. The Godhead overwrites that in 7b, just as it would overwrite a
          printed 4/4.
        mistake: Comparing timestamps across two different sublayers.
        rules: ["613.4a", "613.4b"]
      - title: Kird Ape arrives
        situation: |
          Your opponent controls [[Godhead of Awe]]. You control a [[Forest]], and your [[Kird Ape]] enters.
        board:
          steps:
            - {put: Godhead of Awe, as: godhead, player: B}
            - {put: Forest, as: forest}
            - {put: Kird Ape, as: ape, expect: {objects: {ape: {pt: 2/3}}}}
        question:
          prompt: How big is the Ape?
          object: ape
          ask: pt
          answer: 2/3
          wrong:
            - answer: 1/1
              feedback: The Ape's ability is a bonus, so it comes after the Godhead.
        why: |
          To be characteristic-defining, an ability must define its own object's color, subtypes, power or
          toughness, with no condition attached. It must affect nothing else, and it must be part of the
          object's own text, not granted by an ordinary effect.

          The Ape's ability fails twice: it adds, and it has a condition. So it applies in 7c, on top of the
          Godhead's 1/1.
        mistake: Putting an ability in 7a just because it is printed on the creature it affects.
        rules: ["604.3a", "613.4b", "613.4c"]

  - slug: changeling-and-devoid
    title: Changeling and devoid
    summary: Two keywords meet enchantments that were on the battlefield before them.
    level: intermediate
    layers: ["4", "5"]
    mechanics: [characteristic-defining, changeling, devoid]
    chapters:
      - title: A changeling joins a Conspiracy
        situation: |
          You control [[Conspiracy]], naming Goblin. Then you cast [[Woodland Changeling]].
        board:
          steps:
            - {put: Conspiracy, as: conspiracy, choose: [Goblin]}
            - cast: Woodland Changeling
              as: changeling
              expect: {objects: {changeling: {subtypes: [Goblin], has: [changeling]}}}
        question:
          prompt: Which creature types does it have?
          answer: Goblin and no others
          wrong:
            - answer: Every creature type
              feedback: Changeling would win if timestamps decided, but it doesn't wait its turn.
            - answer: Shapeshifter and Goblin
              feedback: Conspiracy replaces all creature types, including the printed one.
        why: |
          In each of layers 2 to 6, characteristic-defining abilities go first, whatever their timestamps.
          Changeling is one. It gives every creature type, and Conspiracy then replaces them all with Goblin.
          The keyword is still there, but it has been overruled.
        mistake: Thinking that going first means winning. The effect applied last has the final word.
        rules: ["613.3", "702.73a", "205.1a"]
      - title: An Eldrazi in the dark
        situation: |
          Your opponent controls [[Darkest Hour]]. Then you cast [[Vestige of Emrakul]], which costs {3}{R} and
          has devoid.
        board:
          steps:
            - {put: Darkest Hour, as: hour, player: B}
            - {cast: Vestige of Emrakul, as: vestige, expect: {objects: {vestige: {colors: B}}}}
        question:
          prompt: What color is the Vestige?
          object: vestige
          ask: colors
          answer: black
          wrong:
            - answer: colorless
              feedback: Devoid applies first in layer 5, even on the newer permanent.
            - answer: red
              feedback: Its mana cost makes it red only until layer 5 begins.
        why: |
          Devoid is characteristic-defining, so it opens layer 5 by making the Vestige colorless. Darkest Hour
          follows and makes it black.
        mistake: Reading devoid as "can't have a color".
        rules: ["613.3", "702.114a", "613.1e"]

  - slug: what-a-definition-sees
    title: What does it count?
    summary: A formula is worked out partway through the layers. See what is in view from there.
    level: intermediate
    layers: [1a, "4", 7a]
    mechanics: [characteristic-defining, copy, land types]
    chapters:
      - title: New Forests
        situation: |
          You control a [[Forest]] and [[Coiling Woodworm]], and your opponent controls an [[Island]]. You play
          [[Yavimaya, Cradle of Growth]].
        board:
          steps:
            - {put: Forest, as: forest}
            - {put: Island, as: island, player: B}
            - {put: Coiling Woodworm, as: worm, expect: {objects: {worm: {pt: 1/1}}}}
            - {put: "Yavimaya, Cradle of Growth", as: yavimaya, expect: {objects: {worm: {pt: 3/1}}}}
        question:
          prompt: How big is the Woodworm?
          object: worm
          ask: pt
          answer: 3/1
          wrong:
            - answer: 1/1
              feedback: The ability goes first in layer 7, not first of all. Layer 4 is already done.
            - answer: 2/1
              feedback: All three lands are Forests, including Yavimaya itself and your opponent's Island.
        why: |
          Yavimaya makes every land a Forest in layer 4. The Woodworm does its counting in 7a, so it finds
          three.
        mistake: Applying characteristic-defining abilities before all of the layers.
        rules: ["613.4a", "613.1d"]
      - title: A second Maro
        situation: |
          Your opponent has five cards in hand and controls [[Maro]]. Your [[Clone]] enters as a copy of it,
          while you have two cards in hand.
        board:
          steps:
            - {set: B, hand: 5}
            - {set: A, hand: 2}
            - {put: Maro, as: maro, player: B, expect: {objects: {maro: {pt: 5/5}}}}
            - {put: Clone, as: clone, copy: maro, expect: {objects: {clone: {name: Maro, pt: 2/2}}}}
        question:
          prompt: How big is your Clone?
          object: clone
          ask: pt
          answer: 2/2
          wrong:
            - answer: 5/5
              feedback: That number is worked out in 7a, and a copy sees only layer 1.
            - answer: 0/0
              feedback: The ability is part of Maro's text, so the Clone has it too.
        why: |
          The Clone copies the formula, not its result. An ability gained by copying is still
          characteristic-defining, and on your creature "your hand" is your hand.
        mistake: Copying the current size of a creature whose size is a star.
        rules: ["707.2", "604.3a", "613.4a"]

  - slug: losing-a-definition
    title: Taking the definition away
    summary: Three creatures lose the ability that says what they are.
    level: judge
    layers: ["4", "5", "6", 7a, 7b, 7c]
    mechanics: [characteristic-defining, lose abilities, changeling, devoid]
    chapters:
      - title: Maro
        situation: |
          You have four cards in hand and control [[Maro]], which has a +1/+1 counter on it. Your opponent casts
          [[Dress Down]].
        board:
          steps:
            - {set: A, hand: 4}
            - {put: Maro, as: maro, counters: {"+1/+1": 1}, expect: {objects: {maro: {pt: 5/5}}}}
            - {cast: Dress Down, as: dress, player: B, expect: {objects: {maro: {pt: 1/1, abilities: 0}}}}
        question:
          prompt: How big is Maro?
          object: maro
          ask: pt
          answer: 1/1
          wrong:
            - answer: 5/5
              feedback: Its ability would apply in 7a, and it is removed in layer 6.
            - answer: 0/0
              feedback: That is its size before the counter is added.
        why: |
          The ability is gone before its turn comes. With nothing to define them, Maro's power and toughness
          count as 0. Only the counter keeps it alive.
        mistake: Believing that a characteristic-defining ability can't be removed.
        rules: ["613.1f", "613.4a", "208.5"]
      - title: A changeling
        situation: |
          You control [[Goblin King]] and [[Woodland Changeling]]. Your opponent casts [[Ovinize]] on the
          Changeling.
        board:
          steps:
            - {put: Goblin King, as: king}
            - {put: Woodland Changeling, as: changeling, expect: {objects: {changeling: {pt: 3/3}}}}
            - cast: Ovinize
              as: ovinize
              player: B
              targets: [changeling]
              expect: {objects: {changeling: {pt: 1/2, is: [Goblin, Elf], abilities: 0}}}
        question:
          prompt: How big is the Changeling?
          object: changeling
          ask: pt
          answer: 1/2
          wrong:
            - answer: 0/1
              feedback: It loses changeling in layer 6, but it got its creature types in layer 4.
            - answer: 3/3
              feedback: Ovinize does set its base size to 0/1.
        why: |
          Changeling has done its job in layer 4, and removing the keyword in layer 6 doesn't undo that. The
          creature is still every creature type, so the King adds +1/+1 to Ovinize's 0/1.
        mistake: Going back to redo layer 4 after an ability is lost.
        rules: ["702.73a", "613.1d", "613.1f"]
      - title: An Eldrazi
        situation: |
          You control [[Vestige of Emrakul]], which costs {3}{R} and has devoid. Your opponent casts
          [[Humility]].
        board:
          steps:
            - {put: Vestige of Emrakul, as: vestige}
            - cast: Humility
              as: humility
              player: B
              expect: {objects: {vestige: {colors: "", abilities: 0, pt: 1/1}}}
        question:
          prompt: What color is the Vestige?
          object: vestige
          ask: colors
          answer: colorless
          wrong:
            - answer: red
              feedback: Devoid applied in layer 5, one layer before Humility removed it.
        why: |
          It all comes down to which side of layer 6 the definition is on. Creature types (4) and colors (5) are
          defined before abilities are lost, so they stay. A size (7a) is defined after, so it goes.
        mistake: Expecting the mana cost's color to come back when devoid is lost.
        rules: ["702.114a", "613.1e", "613.1f"]
