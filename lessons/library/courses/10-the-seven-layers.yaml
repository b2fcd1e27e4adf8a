format: 1
slug: the-seven-layers
title: The seven layers
summary: >-
  Start here. Learn how the game works out what a permanent is, one layer at a time, with no rules knowledge
  beyond how to play.
order: 10
lessons:

  - slug: start-from-the-printed-card
    title: Start from the printed card
    summary: Two bonuses land on one Bear, and then time passes.
    level: beginner
    layers: [7c]
    mechanics: [anthem, duration]
    chapters:
      - title: The turn ends
        situation: |
          You control [[Grizzly Bears]], a 2/2, and [[Glorious Anthem]]. You cast [[Giant Growth]] on the Bears.
          Then the turn ends.
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {put: Glorious Anthem, as: anthem, expect: {objects: {bears: {pt: 3/3}}}}
            - {cast: Giant Growth, as: growth, targets: [bears], expect: {objects: {bears: {pt: 6/6}}}}
            - {end_turn: 1, expect: {objects: {bears: {pt: 3/3}}}}
        question:
          prompt: How big are the Bears on the next turn?
          object: bears
          ask: pt
          answer: 3/3
          wrong:
            - answer: 6/6
              feedback: That was their size last turn. Giant Growth says when it stops.
            - answer: 2/2
              feedback: Only Giant Growth ended. The Anthem works for as long as it is on the battlefield.
          hint: Each effect has its own way of ending.
        why: |
          An effect that goes on for a while is a **continuous effect**. It never rewrites the card. The game
          starts from what is printed, applies whichever effects exist right now, and reads off the result.

          Last turn that was 2/2, +1/+1 and +3/+3. Now Giant Growth is over, so the sum is done again without
          it: 3/3.
        mistake: Keeping a running total. Go back to the printed card each time, and apply only what is still in force.
        rules: ["611.1", "611.2a", "611.3b", "613.1"]
      - title: The Anthem goes
        situation: |
          You control [[Grizzly Bears]] and [[Glorious Anthem]]. Your opponent hits the Bears with [[Shock]],
          and they survive. Later that turn, your opponent destroys the Anthem with [[Disenchant]].
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {put: Glorious Anthem, as: anthem}
            - {cast: Shock, as: shock, player: B, targets: [bears], expect: {objects: {bears: {pt: 3/3, damage: 2}}}}
            - cast: Disenchant
              as: disenchant
              player: B
              targets: [anthem]
              expect: {objects: {bears: {zone: graveyard}}}
        question:
          prompt: Where are the Bears now?
          object: bears
          ask: zone
          answer: graveyard
          wrong:
            - answer: battlefield
              feedback: >-
                Surviving once doesn't settle it. The damage stays until the turn ends, and their toughness has
                dropped.
        why: |
          The game never stops recalculating. The instant the Anthem leaves, the Bears are 2/2. They still
          have 2 damage marked on them, which is now lethal, so they are destroyed.

          Damage is no part of the layers: it doesn't lower toughness, it is compared with it.
        mistake: Thinking that the Anthem's extra point of toughness soaked up the damage and took it along.
        rules: ["613.5", "611.3b", "704.5g"]

  - slug: the-order-of-the-layers
    title: Meet the layers
    summary: One spell makes a creature bigger, and another turns it into a Frog.
    level: beginner
    layers: ["4", "5", "6", 7b, 7c]
    mechanics: [base power and toughness, pump]
    chapters:
      - title: Growth, then Frog
        situation: |
          You cast [[Giant Growth]] on your [[Grizzly Bears]]. After it resolves, your opponent casts
          [[Turn to Frog]] on them.
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {cast: Giant Growth, as: growth, targets: [bears], expect: {objects: {bears: {pt: 5/5}}}}
            - cast: Turn to Frog
              as: frog
              player: B
              targets: [bears]
              expect: {objects: {bears: {pt: 4/4, colors: U, subtypes: [Frog]}}}
        question:
          prompt: How big are the Bears?
          object: bears
          ask: pt
          answer: 4/4
          wrong:
            - answer: 1/1
              feedback: That takes the spells in the order they were cast. The game sorts them by what they do.
            - answer: 5/5
              feedback: "Turn to Frog does work: it replaces the printed 2/2."
        why: |
          Effects are sorted by the kind of change they make, and the kinds always go in this order:

          1. Copies
          2. Control
          3. Text
          4. Types
          5. Colors
          6. Abilities
          7. Power and toughness

          These are the **layers**. Inside layer 7, setting a size (7b) comes before adding to it (7c). So the
          Bears become 1/1 and then get +3/+3.
        mistake: >-
          Applying effects in the order they were played. That order only matters between effects that share a
          layer or sublayer.
        rules: ["613.1", "613.4b", "613.4c"]
      - title: Frog, then Growth
        situation: |
          Now swap the spells. Your opponent casts [[Turn to Frog]] on your [[Grizzly Bears]], and once it has
          resolved you cast [[Giant Growth]] on them.
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {cast: Turn to Frog, as: frog, player: B, targets: [bears], expect: {objects: {bears: {pt: 1/1}}}}
            - {cast: Giant Growth, as: growth, targets: [bears], expect: {objects: {bears: {pt: 4/4}}}}
        question:
          prompt: How big are the Bears this time?
          object: bears
          ask: pt
          answer: 4/4
          wrong:
            - answer: 1/1
              feedback: Turn to Frog sets a starting size. It doesn't stop anything from adding to it.
            - answer: 5/5
              feedback: Giant Growth adds to the Frog's 1/1, not to the printed 2/2.
        why: |
          The same two effects go into the same two sublayers, so the answer is the same. That is what the
          layers are for: most of the time, nobody has to remember what was played first.
        mistake: >-
          Treating +3/+3 as an ability that the Frog can't keep. A bonus is an effect on the creature, not an
          ability of it.
        rules: ["613.4b", "613.4c"]

  - slug: layer-one-copies
    title: "Layer 1: copies"
    summary: A Clone arrives on a table where the best creature has had some help.
    level: beginner
    layers: [1a, 7c]
    mechanics: [copy, counters, aura]
    chapters:
      - title: A well-dressed Bear
        situation: |
          Your opponent's [[Grizzly Bears]] have a +1/+1 counter and [[Holy Strength]] on them, making them 4/5.
          You cast [[Clone]] and copy them.
        board:
          steps:
            - {put: Grizzly Bears, as: bears, player: B, counters: {"+1/+1": 1}}
            - {cast: Holy Strength, as: strength, player: B, targets: [bears], expect: {objects: {bears: {pt: 4/5}}}}
            - {cast: Clone, as: clone, copy: bears, expect: {objects: {clone: {name: Grizzly Bears, pt: 2/2}}}}
        question:
          prompt: How big is your Clone?
          object: clone
          ask: pt
          answer: 2/2
          wrong:
            - answer: 4/5
              feedback: That is the Bears after every layer. A copy looks no further than layer 1.
            - answer: 3/3
              feedback: Counters sit on a permanent. They aren't part of what gets copied.
        why: |
          A copy takes the original as it stands at the end of layer 1. Those are its **copiable values**, and
          for most permanents they are simply what is printed on the card.

          The counter and the Aura both apply in layer 7, far too late to be seen.
        mistake: Copying the creature as it looks on the table, with everything that has happened to it.
        rules: ["613.1a", "613.2c", "707.2"]
      - title: A Frog that used to be an Angel
        situation: |
          Your opponent's [[Serra Angel]] is enchanted with your [[Frogify]]. You also control
          [[Glorious Anthem]]. You cast [[Clone]] and copy the Frog.
        board:
          steps:
            - {put: Serra Angel, as: angel, player: B}
            - {cast: Frogify, as: frogify, targets: [angel], expect: {objects: {angel: {pt: 1/1}}}}
            - {put: Glorious Anthem, as: anthem}
            - cast: Clone
              as: clone
              copy: angel
              expect: {objects: {clone: {pt: 5/5, has: [flying], subtypes: [Angel]}}}
        question:
          prompt: How big is your Clone?
          object: clone
          ask: pt
          answer: 5/5
          wrong:
            - answer: 2/2
              feedback: Frogify works in layers 4 to 7, so none of it is copied.
            - answer: 4/4
              feedback: That is the Clone after layer 1. It still has the other layers to go through.
        why: |
          Bad effects stay behind just as good ones do, so the Clone is a 4/4 Serra Angel. Then it goes through
          layers 2 to 7 like any other permanent, and your Anthem makes it 5/5.
        mistake: Stopping after layer 1. Copying only decides where a permanent starts.
        rules: ["613.1a", "613.4c", "707.2"]

  - slug: layer-two-control
    title: "Layer 2: control"
    summary: When a permanent changes sides, what happens to the words "you control"?
    level: beginner
    layers: ["2", 7c]
    mechanics: [control, anthem]
    chapters:
      - title: Changing teams
        situation: |
          Your opponent controls [[Hill Giant]], a 3/3, and [[Glorious Anthem]]. You enchant the Giant with
          [[Control Magic]].
        board:
          steps:
            - {put: Hill Giant, as: giant, player: B}
            - {put: Glorious Anthem, as: anthem, player: B, expect: {objects: {giant: {pt: 4/4}}}}
            - {cast: Control Magic, as: magic, targets: [giant], expect: {objects: {giant: {controller: A, pt: 3/3}}}}
        question:
          prompt: How big is the Giant?
          object: giant
          ask: pt
          answer: 3/3
          wrong:
            - answer: 4/4
              feedback: The bonus doesn't travel with the Giant. The Anthem keeps checking who controls it.
        why: |
          Control is settled in layer 2. By the time the Anthem looks for its controller's creatures in layer 7,
          the Giant is yours, so it gets nothing. Your opponent still owns the card, but the Anthem doesn't ask
          about that.
        mistake: Assuming that a creature keeps a bonus because it had it first.
        rules: ["613.1b", "611.3a"]
      - title: Stealing the source
        situation: |
          You control [[Hill Giant]]. Your opponent's [[Elesh Norn, Grand Cenobite]] has shrunk it to 1/1. You
          enchant Elesh Norn with [[Control Magic]].
        board:
          steps:
            - {put: Hill Giant, as: giant}
            - {put: "Elesh Norn, Grand Cenobite", as: elesh, player: B, expect: {objects: {giant: {pt: 1/1}}}}
            - cast: Control Magic
              as: magic
              targets: [elesh]
              expect: {objects: {giant: {pt: 5/5}, elesh: {controller: A}}}
        question:
          prompt: How big is your Giant?
          object: giant
          ask: pt
          answer: 5/5
          wrong:
            - answer: 3/3
              feedback: The old -2/-2 isn't there to cancel out. It stopped applying when control changed.
            - answer: 1/1
              feedback: "\"You\" on a permanent means whoever controls it now, not who cast it."
        why: |
          After layer 2 you control Elesh Norn, so "you" in both of her abilities means you. In layer 7 your
          Giant gets +2/+2 and only your opponent's creatures get -2/-2.
        mistake: Reading "you" as the card's owner.
        rules: ["613.1b", "613.4c", "109.5"]

  - slug: layer-three-text
    title: "Layer 3: text"
    summary: A few blue spells edit the words on a card. Find out how far the pen reaches.
    level: beginner
    layers: ["3", "6", 7c]
    mechanics: [text change, anthem]
    chapters:
      - title: One word changed
        situation: |
          You control [[Honor of the Pure]], [[Savannah Lions]] (a white 2/1) and [[Grizzly Bears]] (a
          green 2/2). You cast [[Sleight of Mind]] on the enchantment, changing "white" to "green".
        board:
          steps:
            - {put: Honor of the Pure, as: honor}
            - {put: Savannah Lions, as: lions}
            - {put: Grizzly Bears, as: bears}
            - cast: Sleight of Mind
              as: sleight
              targets: [honor]
              choose: [white, green]
              expect: {objects: {bears: {pt: 3/3}, lions: {pt: 2/1}, honor: {colors: W}}}
        question:
          prompt: Which of your creatures get +1/+1?
          answer: Only the Bears
          wrong:
            - answer: Only the Lions
              feedback: The enchantment is older, but its bonus applies in layer 7, after its text has changed.
            - answer: Both of them
              feedback: The old word is replaced, and the Lions keep nothing from before.
        why: |
          Text changes happen in layer 3, so every later layer reads the edited card. In layer 7, Honor of the
          Pure says "Green creatures you control". Sleight of Mind names no duration, so the edit lasts as long
          as that permanent stays.
        mistake: Expecting the edit to affect only creatures that arrive later.
        rules: ["613.1c", "612.1", "611.2a"]
      - title: The Black Knight
        situation: |
          You cast [[Sleight of Mind]] on [[Black Knight]], changing "black" to "red".
        board:
          steps:
            - {put: Black Knight, as: knight}
            - cast: Sleight of Mind
              as: sleight
              targets: [knight]
              choose: [black, red]
              expect: {objects: {knight: {name: Black Knight, colors: B, has: [protection from white]}}}
        question:
          prompt: What changes about the Knight?
          answer: Nothing changes
          wrong:
            - answer: Only its name
              feedback: A word in a name isn't being used as a color, so it is left alone.
            - answer: Only its color
              feedback: Its color comes from the symbols in its mana cost, and symbols aren't color words.
            - answer: Its name and color
              feedback: Neither one is a color word in its text.
        why: |
          A text change only finds words that are doing the named job. The Knight's one color word is "white",
          in its protection ability. "Black" appears only in its name, and the Knight is black because of its
          {B}{B} cost.
        mistake: Confusing a change of text (layer 3) with a change of color (layer 5).
        rules: ["612.2", "202.2"]
      - title: A borrowed ability
        situation: |
          Your [[Goblin King]] gives your [[Goblin Piker]] mountainwalk. You cast [[Mind Bend]] on the Piker,
          changing "Mountain" to "Island".
        board:
          steps:
            - {put: Goblin King, as: king}
            - {put: Goblin Piker, as: piker}
            - cast: Mind Bend
              as: bend
              targets: [piker]
              choose: [Mountain, Island]
              expect: {objects: {piker: {has: [mountainwalk], lacks: [islandwalk]}}}
        question:
          prompt: Which ability does the Piker have?
          answer: Mountainwalk
          wrong:
            - answer: Islandwalk
              feedback: That would take a Mind Bend on the King, where the word is printed.
        why: |
          In layer 3 the Piker's text box is empty, so there is nothing to edit. Mountainwalk arrives in
          layer 6, spelled the way the King spells it.
        mistake: Treating a granted ability as if it were printed on the creature.
        rules: ["612.3", "613.1c", "613.1f"]

  - slug: layer-four-types
    title: "Layer 4: types"
    summary: Two enchantments hand out a creature type, in nearly the same words.
    level: beginner
    layers: ["4", "6", 7c]
    mechanics: [type change, creature types, lord]
    chapters:
      - title: Xenograft
        situation: |
          You control [[Lord of Atlantis]] and [[Grizzly Bears]]. You cast [[Xenograft]] and choose Merfolk.
        board:
          steps:
            - {put: Lord of Atlantis, as: lord}
            - {put: Grizzly Bears, as: bears}
            - cast: Xenograft
              as: xenograft
              choose: [Merfolk]
              expect: {objects: {bears: {subtypes: [Bear, Merfolk], pt: 3/3, has: [islandwalk]}}}
        question:
          prompt: What is the Bears' type line?
          object: bears
          ask: types
          answer: Creature — Bear Merfolk
          wrong:
            - answer: Creature — Merfolk
              feedback: Xenograft says "in addition to", so the old type stays.
            - answer: Enchantment Creature — Bear Merfolk
              feedback: Xenograft hands out the chosen creature type, and none of its own types.
        why: |
          Layer 4 covers the whole type line: supertypes, card types and subtypes. "In addition to" adds a type
          and removes none.

          The Lord does its work in layers 6 and 7, where it finds a Merfolk. The Bears are 3/3 with islandwalk.
        mistake: Skimming past "in addition to". Those words decide whether the old types survive.
        rules: ["613.1d", "205.1b"]
      - title: Conspiracy
        situation: |
          You control [[Goblin King]] and [[Goblin Piker]], a 2/1 Goblin Warrior. You cast [[Conspiracy]] and
          choose Merfolk.
        board:
          steps:
            - {put: Goblin King, as: king}
            - {put: Goblin Piker, as: piker, expect: {objects: {piker: {pt: 3/2}}}}
            - cast: Conspiracy
              as: conspiracy
              choose: [Merfolk]
              expect: {objects: {piker: {subtypes: [Merfolk], pt: 2/1, lacks: [mountainwalk]}}}
        question:
          prompt: How big is the Piker?
          object: piker
          ask: pt
          answer: 2/1
          wrong:
            - answer: 3/2
              feedback: It still has Goblin in its name, but the King looks at its creature types.
        why: |
          Conspiracy doesn't say "in addition to", so Merfolk replaces every creature type the Piker had. When
          the King looks for Goblins in layers 6 and 7, there aren't any.
        mistake: Assuming that a new creature type is always added to the old ones.
        rules: ["613.1d", "205.1a"]

  - slug: layer-four-land-types
    title: "Layer 4: land types"
    summary: Basic land types come with a rule of their own. Blood Moon shows how it works.
    level: beginner
    layers: ["4", "6"]
    mechanics: [type change, land types, mana]
    chapters:
      - title: An artifact land
        situation: |
          You control [[Darksteel Citadel]], an indestructible artifact land. Your opponent casts
          [[Blood Moon]].
        board:
          steps:
            - {put: Darksteel Citadel, as: citadel}
            - cast: Blood Moon
              as: moon
              player: B
              expect:
                objects:
                  citadel: {types: [Artifact, Land], supertypes: [], subtypes: [Mountain], lacks: [indestructible], produces: R, name: Darksteel Citadel}
        question:
          prompt: What is the Citadel's type line?
          object: citadel
          ask: types
          answer: Artifact Land — Mountain
          wrong:
            - answer: Land — Mountain
              feedback: Blood Moon sets land types only. Artifact is a card type, and it stays.
            - answer: Basic Land — Mountain
              feedback: Mountain is a land type. Basic is a supertype, and nothing added it.
        why: |
          Setting a land to a basic land type does three things, all in layer 4. The land loses its old land
          types, loses its own abilities, and gains the mana ability of its new type.

          So the Citadel taps for {R} and is no longer indestructible. Its name, card types and supertypes are
          untouched.
        mistake: Picturing the land turning into the card named Mountain.
        rules: ["305.7", "305.6", "613.1d"]
      - title: A gift from the Lantern
        situation: |
          You control [[Reliquary Tower]] and [[Chromatic Lantern]]. Then your opponent casts [[Blood Moon]].
        board:
          steps:
            - {put: Reliquary Tower, as: tower}
            - {put: Chromatic Lantern, as: lantern}
            - cast: Blood Moon
              as: moon
              player: B
              expect: {objects: {tower: {subtypes: [Mountain], produces: WUBRG}}}
        question:
          prompt: What mana can the Tower make?
          answer: Any color
          wrong:
            - answer: Only red
              feedback: Blood Moon takes the land's own abilities. The Lantern's gift arrives two layers later.
            - answer: Red or colorless
              feedback: The colorless ability was printed on the Tower, so that one is gone.
        why: |
          The Tower loses its printed abilities in layer 4. The Lantern grants its ability in layer 6, and
          nothing takes that away. It makes no difference which of the two came first.
        mistake: Reading Blood Moon as "loses all abilities".
        rules: ["305.7", "613.1d", "613.1f"]
      - title: Urborg
        situation: |
          You control a [[Forest]] and play [[Urborg, Tomb of Yawgmoth]].
        board:
          steps:
            - {put: Forest, as: forest}
            - put: "Urborg, Tomb of Yawgmoth"
              as: urborg
              expect: {objects: {forest: {subtypes: [Forest, Swamp], produces: BG}, urborg: {produces: B}}}
        question:
          prompt: What mana can the Forest make?
          answer: Black or green
          wrong:
            - answer: Black only
              feedback: Urborg adds a land type. Only setting one removes anything.
            - answer: Green only
              feedback: Being a Swamp is enough to tap for {B}. No card has to say so.
        why: |
          Each basic land type carries its own mana ability. Urborg says "in addition to", so the Forest keeps
          what it had and gains a Swamp's ability too. Urborg is a land, so it makes itself a Swamp as well.
        mistake: Looking for text that grants the mana ability. The rules supply it.
        rules: ["305.6", "305.7"]

  - slug: layer-five-colors
    title: "Layer 5: colors"
    summary: Change a creature's color and see who notices.
    level: beginner
    layers: ["5", 7c]
    mechanics: [color change, anthem]
    chapters:
      - title: Lights out
        situation: |
          You control [[Savannah Lions]], a white 2/1, and [[Honor of the Pure]]. Your opponent casts
          [[Darkest Hour]].
        board:
          steps:
            - {put: Savannah Lions, as: lions}
            - {put: Honor of the Pure, as: honor, expect: {objects: {lions: {pt: 3/2}}}}
            - {cast: Darkest Hour, as: hour, player: B, expect: {objects: {lions: {colors: B, pt: 2/1}}}}
        question:
          prompt: How big are the Lions?
          object: lions
          ask: pt
          answer: 2/1
          wrong:
            - answer: 3/2
              feedback: They would have to be white as well as black, and Darkest Hour doesn't say "in addition".
        why: |
          A new color replaces the old ones unless the effect says otherwise. After layer 5 the Lions are only
          black, whatever their mana cost shows, so Honor of the Pure passes them by in layer 7.
        mistake: Reading a creature's color off its mana cost after an effect has changed it.
        rules: ["613.1e", "105.3"]
      - title: A second coat
        situation: |
          You control [[Scathe Zombies]] (a black 2/2), [[Bad Moon]] and [[Honor of the Pure]]. You cast
          [[Painter's Servant]] and choose white.
        board:
          steps:
            - {put: Scathe Zombies, as: zombies}
            - {put: Bad Moon, as: moon}
            - {put: Honor of the Pure, as: honor, expect: {objects: {zombies: {pt: 3/3}}}}
            - cast: Painter's Servant
              as: servant
              choose: [white]
              expect: {objects: {zombies: {colors: WB, pt: 4/4}}}
        question:
          prompt: How big are the Zombies?
          object: zombies
          ask: pt
          answer: 4/4
          wrong:
            - answer: 3/3
              feedback: The Servant adds white without removing black, so both enchantments apply.
            - answer: 2/2
              feedback: A white and black creature counts as white, and counts as black.
        why: |
          The Servant says "in addition to", so the Zombies leave layer 5 both white and black. Each enchantment
          finds the color it wants and gives +1/+1.
        mistake: Thinking that a creature must be only white to be a white creature.
        rules: ["613.1e", "105.3", "613.4c"]

  - slug: layer-six-abilities
    title: "Layer 6: abilities"
    summary: Abilities come and go in one layer, just before sizes are worked out.
    level: beginner
    layers: ["6", 7b, 7c]
    mechanics: [gain abilities, lose abilities]
    chapters:
      - title: Catching the wind
        situation: |
          You control [[Favorable Winds]] and [[Grizzly Bears]]. You cast [[Jump]] on the Bears.
        board:
          steps:
            - {put: Favorable Winds, as: winds}
            - {put: Grizzly Bears, as: bears, expect: {objects: {bears: {pt: 2/2}}}}
            - {cast: Jump, as: jump, targets: [bears], expect: {objects: {bears: {has: [flying], pt: 3/3}}}}
        question:
          prompt: How big are the Bears?
          object: bears
          ask: pt
          answer: 3/3
          wrong:
            - answer: 2/2
              feedback: The Winds don't care where flying came from, or when.
        why: |
          Jump adds flying in layer 6. Favorable Winds looks for fliers in layer 7 and finds the Bears. Each
          layer sees everything that the earlier layers did.
        mistake: Counting only printed abilities.
        rules: ["613.1f", "613.4c"]
      - title: A Sheep takes off
        situation: |
          Your opponent casts [[Ovinize]] on your [[Serra Angel]], which has flying and vigilance. After it
          resolves, you cast [[Jump]] on her.
        board:
          steps:
            - {put: Serra Angel, as: angel}
            - cast: Ovinize
              as: ovinize
              player: B
              targets: [angel]
              expect: {objects: {angel: {abilities: 0, pt: 0/1}}}
            - cast: Jump
              as: jump
              targets: [angel]
              expect: {objects: {angel: {has: [flying], lacks: [vigilance], pt: 0/1}}}
        question:
          prompt: Which abilities does the Angel have?
          answer: Only flying
          wrong:
            - answer: None at all
              feedback: "\"Loses all abilities\" clears what is there at that point. It doesn't forbid later ones."
            - answer: Flying and vigilance
              feedback: Jump gives flying. Nothing gives vigilance back.
        why: |
          Gaining and losing abilities share layer 6. Within a layer, the older effect normally goes first.
          Ovinize wipes the Angel clean, and then Jump adds flying. Cast the other way round, they would leave
          her with nothing.
        mistake: Treating "loses all abilities" as "can't have abilities".
        rules: ["613.1f", "613.3", "613.7"]

  - slug: layer-seven-sizes
    title: "Layer 7: power and toughness"
    summary: The last layer has four steps of its own. Here are the two you will use most.
    level: beginner
    layers: [7b, 7c]
    mechanics: [base power and toughness, counters, equipment]
    chapters:
      - title: Cut down to size
        situation: |
          Your [[Hill Giant]], a 3/3, has a +1/+1 counter and carries [[Bonesplitter]], so it is 6/4. Your
          opponent casts [[Diminish]] on it.
        board:
          steps:
            - {put: Hill Giant, as: giant, counters: {"+1/+1": 1}}
            - {put: Bonesplitter, as: axe}
            - {activate: axe, targets: [giant], expect: {objects: {giant: {pt: 6/4}}}}
            - {cast: Diminish, as: diminish, player: B, targets: [giant], expect: {objects: {giant: {pt: 4/2}}}}
        question:
          prompt: How big is the Giant?
          object: giant
          ask: pt
          answer: 4/2
          wrong:
            - answer: 1/1
              feedback: Diminish sets the base size. Bonuses go on top, however old they are.
            - answer: 2/2
              feedback: The counter counts, and so does the Equipment. They share a sublayer.
        why: |
          Layer 7 has four **sublayers**:

          - **7a**: a creature's own ability fills in a printed star
          - **7b**: effects set the size
          - **7c**: effects and counters add or subtract
          - **7d**: switches

          Diminish makes the Giant 1/1 in 7b. The counter and Bonesplitter add +3/+1 in 7c.
        mistake: Letting a new base size erase the bonuses that were already there.
        rules: ["613.4", "613.4b", "613.4c", "122.1a"]
      - title: Penalties too
        situation: |
          Your [[Colossal Dreadmaw]], a 6/6, is enchanted with [[Dead Weight]] and is 4/4. Your opponent casts
          [[Diminish]] on it.
        board:
          steps:
            - {put: Colossal Dreadmaw, as: dreadmaw}
            - {cast: Dead Weight, as: weight, player: B, targets: [dreadmaw], expect: {objects: {dreadmaw: {pt: 4/4}}}}
            - cast: Diminish
              as: diminish
              player: B
              targets: [dreadmaw]
              expect: {objects: {dreadmaw: {zone: graveyard}}}
        question:
          prompt: Where is the Dreadmaw now?
          object: dreadmaw
          ask: zone
          answer: graveyard
          wrong:
            - answer: battlefield
              feedback: It doesn't stop at 1/1. Dead Weight still has its say.
        why: |
          It is 1/1 after 7b and -1/-1 after 7c. A creature whose toughness is 0 or less goes to the graveyard.
        mistake: Thinking that the -2/-2 was used up on the old size.
        rules: ["613.4b", "613.4c", "704.5f"]

  - slug: layer-seven-switches
    title: "Layer 7: switches"
    summary: A Turtle is turned around, and then picks up an axe.
    level: beginner
    layers: [7c, 7d]
    mechanics: [switch, equipment]
    chapters:
      - title: Switch, then equip
        situation: |
          You cast [[Twisted Image]] on your [[Horned Turtle]], turning it from 1/4 to 4/1. Then you equip it
          with [[Bonesplitter]], which gives +2/+0.
        board:
          steps:
            - {put: Horned Turtle, as: turtle}
            - {put: Bonesplitter, as: axe}
            - {cast: Twisted Image, as: image, targets: [turtle], expect: {objects: {turtle: {pt: 4/1}}}}
            - {activate: axe, targets: [turtle], expect: {objects: {turtle: {pt: 4/3}}}}
        question:
          prompt: How big is the Turtle?
          object: turtle
          ask: pt
          answer: 4/3
          wrong:
            - answer: 6/1
              feedback: That adds the bonus after the switch. Switches always come last.
            - answer: 3/4
              feedback: That is its size just before the switch, which lasts all turn.
        why: |
          Switching is sublayer 7d, the very end. Work out everything else first: 1/4 with +2/+0 is 3/4. Then
          swap the numbers. For this turn, the axe is adding toughness.
        mistake: Switching once, when the spell resolves, and building on the result.
        rules: ["613.4c", "613.4d"]
      - title: And again
        situation: |
          Your [[Horned Turtle]] has been switched by [[Twisted Image]] and carries [[Bonesplitter]], so it
          is 4/3. In the same turn you cast [[About Face]] on it.
        board:
          steps:
            - {put: Horned Turtle, as: turtle}
            - {put: Bonesplitter, as: axe}
            - {cast: Twisted Image, as: image, targets: [turtle], expect: {objects: {turtle: {pt: 4/1}}}}
            - {activate: axe, targets: [turtle], expect: {objects: {turtle: {pt: 4/3}}}}
            - {cast: About Face, as: about, targets: [turtle], expect: {objects: {turtle: {pt: 3/4}}}}
        question:
          prompt: How big is the Turtle now?
          object: turtle
          ask: pt
          answer: 3/4
          wrong:
            - answer: 4/3
              feedback: A second switch isn't redundant. Each one swaps the numbers.
            - answer: 1/6
              feedback: The bonus never sits between the switches. It comes before both.
        why: |
          The Turtle is 3/4 after 7c. Both switches apply in 7d, one after the other, and the second undoes the
          first.
        mistake: Treating "switched" as something a creature either is or isn't. Count the switches.
        rules: ["613.4d"]

  - slug: one-effect-many-layers
    title: One sentence, four layers
    summary: A land wakes up on a table full of enchantments that were there before it.
    level: beginner
    layers: ["4", "5", "6", 7b, 7c]
    mechanics: [animate, anthem]
    chapters:
      - title: The Conclave wakes
        situation: |
          You control [[Favorable Winds]], [[Glorious Anthem]] and [[Faerie Conclave]]. You activate the
          Conclave to make it a 2/1 blue Faerie with flying.
        board:
          steps:
            - {put: Favorable Winds, as: winds}
            - {put: Glorious Anthem, as: anthem}
            - {put: Faerie Conclave, as: conclave}
            - activate: conclave
              ability: Faerie
              expect: {objects: {conclave: {types: [Land, Creature], colors: U, has: [flying], pt: 4/3}}}
        question:
          prompt: How big is the Conclave?
          object: conclave
          ask: pt
          answer: 4/3
          wrong:
            - answer: 2/1
              feedback: "\"Becomes a 2/1\" sets a base size in 7b. Both enchantments apply after that."
            - answer: 3/2
              feedback: It has flying by the end of layer 6, so the Winds count as well as the Anthem.
        why: |
          Cut the sentence into pieces and file each in its own layer: Faerie creature in 4, blue in 5, flying
          in 6, and 2/1 in 7b.

          When the two enchantments apply in 7c, they see a creature with flying, and each adds +1/+1.
        mistake: Applying a whole ability in one go, as though it belonged to one layer.
        rules: ["613.6", "613.4b", "613.4c"]
      - title: One piece is overwritten
        situation: |
          Your [[Faerie Conclave]] is a 4/3 blue Faerie with flying, thanks to [[Favorable Winds]] and
          [[Glorious Anthem]]. Your opponent casts [[Canopy Claws]] on it.
        board:
          steps:
            - {put: Favorable Winds, as: winds}
            - {put: Glorious Anthem, as: anthem}
            - {put: Faerie Conclave, as: conclave}
            - activate: conclave
              ability: Faerie
              expect: {objects: {conclave: {types: [Land, Creature], colors: U, has: [flying], pt: 4/3}}}
            - cast: Canopy Claws
              as: claws
              player: B
              targets: [conclave]
              expect: {objects: {conclave: {lacks: [flying], colors: U, is: [Creature], pt: 3/2}}}
        question:
          prompt: How big is the Conclave now?
          object: conclave
          ask: pt
          answer: 3/2
          wrong:
            - answer: 4/3
              feedback: The Winds check again all the time, and it no longer flies.
            - answer: 2/1
              feedback: It is still a creature you control, so the Anthem still applies.
        why: |
          Canopy Claws competes only with the piece in layer 6, and wins because it is newer. The Conclave is
          still a blue Faerie with base size 2/1. The Anthem applies, and the Winds don't.
        mistake: Forgetting that a change in one layer can alter what a later layer finds.
        rules: ["613.6", "613.7", "613.9"]

  - slug: who-gets-the-bonus
    title: Late to the party
    summary: A spell and an enchantment both say "creatures you control". Do they mean the same thing?
    level: beginner
    layers: ["6", 7c]
    mechanics: [locked-in set, anthem, pump]
    chapters:
      - title: After the spell
        situation: |
          You control [[Grizzly Bears]] and [[Glorious Anthem]], and you cast [[Overrun]]. Later that turn you
          cast [[Raging Goblin]], a 1/1.
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {put: Glorious Anthem, as: anthem}
            - {cast: Overrun, as: overrun, expect: {objects: {bears: {pt: 6/6}}}}
            - {cast: Raging Goblin, as: goblin, expect: {objects: {goblin: {pt: 2/2, lacks: [trample]}}}}
        question:
          prompt: How big is the Goblin?
          object: goblin
          ask: pt
          answer: 2/2
          wrong:
            - answer: 5/5
              feedback: Overrun lasts all turn, but only for the creatures you had when it resolved.
            - answer: 1/1
              feedback: The Anthem is a static ability, and it does pick up newcomers.
        why: |
          When a spell or ability resolves and changes some permanents, it makes its list once. The Goblin
          wasn't on Overrun's list.

          A static ability keeps no list. The Anthem applies to whatever fits its words at each moment.
        mistake: Reading "until end of turn" as covering creatures that arrive later in the turn.
        rules: ["611.2c", "611.3a"]
      - title: Leaving the team
        situation: |
          You control [[Grizzly Bears]] and [[Glorious Anthem]], and you cast [[Overrun]]. Later that turn, an
          effect gives your opponent control of the Bears.
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {put: Glorious Anthem, as: anthem}
            - {cast: Overrun, as: overrun, expect: {objects: {bears: {pt: 6/6}}}}
            - effect: "Gain control of target creature until end of turn."
              player: B
              targets: [bears]
              expect: {objects: {bears: {controller: B, pt: 5/5, has: [trample]}}}
        question:
          prompt: How big are the Bears?
          object: bears
          ask: pt
          answer: 5/5
          wrong:
            - answer: 2/2
              feedback: Overrun doesn't check again who controls them.
            - answer: 6/6
              feedback: The Anthem does check again, and they are no longer yours.
        why: |
          The list works both ways. The Bears were on it, so they keep +3/+3 and trample wherever they go. The
          Anthem lets go of them as soon as control changes.
        mistake: Rechecking a resolved spell's description. It was only used to make the list.
        rules: ["611.2c", "611.3a", "613.1b"]
