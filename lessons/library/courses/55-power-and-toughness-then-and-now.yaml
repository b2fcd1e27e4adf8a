format: 1
slug: power-and-toughness-then-and-now
title: Power and toughness, then and now
summary: >-
  A well-known 2008 article explained the layers as they were then. Work through it under today's rules, with
  the old answer alongside, and learn which old advice to forget.
order: 55
lessons:

  - slug: effects-that-linger
    title: Effects that linger
    summary: Some effects are over at once and some stay around. Let a turn pass and see what is left.
    level: beginner
    layers: ["4", 7a, 7b, 7c]
    mechanics: [duration, one-shot]
    source: {article: power-toughness-2008, part: "Continuous and one-shot effects"}
    chapters:
      - title: Three clocks
        situation: |
          You control [[Figure of Destiny]], a 1/1, and [[Glorious Anthem]]. You use the Figure's first ability
          to make it a 2/2 Spirit, and then cast [[Giant Growth]] on it. The turn ends.
        board:
          steps:
            - {put: Figure of Destiny, as: figure}
            - {put: Glorious Anthem, as: anthem}
            - {activate: figure, ability: "2/2", expect: {objects: {figure: {pt: 3/3}}}}
            - {cast: Giant Growth, as: growth, targets: [figure], expect: {objects: {figure: {pt: 6/6}}}}
            - {end_turn: 1, expect: {objects: {figure: {pt: 3/3, subtypes: [Kithkin, Spirit]}}}}
        question:
          prompt: How big is the Figure?
          object: figure
          ask: pt
          answer: 3/3
          wrong:
            - answer: 2/2
              feedback: The Figure's ability doesn't say "until end of turn", so it hasn't ended.
            - answer: 6/6
              feedback: Giant Growth does say "until end of turn".
        why: |
          There are three continuous effects here, with three lifespans. Giant Growth names its own end. The
          Anthem's lasts while the Anthem is on the battlefield. The Figure's names no end, so it goes on for as
          long as this Figure is around.

          That leaves 2/2 with +1/+1, in 2008 as today.
        mistake: Assuming that every activated ability wears off at end of turn.
        rules: ["611.2a", "611.3b"]
        both_editions: true
        key_2008: {objects: {figure: {pt: 3/3}}}
      - title: Done and dusted
        situation: |
          You control [[Overbeing of Myth]], and hold one card besides the two spells you are about to cast.
          Your [[Harmonize]] draws three more, and your [[Terror]] destroys a [[Hill Giant]]. The turn ends
          with four cards in your hand.
        board:
          steps:
            - {set: A, hand: 1}
            - {put: Overbeing of Myth, as: overbeing}
            - {put: Hill Giant, as: giant, player: B}
            - {cast: Harmonize, as: harmonize, expect: {players: {A: {hand: 4}}}}
            - {cast: Terror, as: terror, targets: [giant]}
            - {end_turn: 1, expect: {objects: {overbeing: {pt: 4/4}, giant: {zone: graveyard}}}}
        question:
          prompt: Which of these is making a continuous effect?
          answer: The Overbeing
          wrong:
            - answer: Harmonize
              feedback: You keep the cards, but the drawing is over. Nothing has to keep them in your hand.
            - answer: Terror
              feedback: The Giant stays dead without any help. Destroying it was a single event.
        why: |
          Drawing and destroying are **one-shot effects**. They happen, leave the game changed, and never enter
          the layers. The Overbeing's ability is continuous: it keeps reading your hand, and makes it 4/4.
        mistake: Confusing a lasting result with a lasting effect.
        rules: ["610.1", "611.1", "613.4a"]
        both_editions: true
        key_2008: {objects: {overbeing: {pt: 4/4}, giant: {zone: graveyard}}}

  - slug: five-effects-one-creature
    title: Five effects, one creature
    summary: Pile five spells on one Giant, and then do it again backward.
    level: intermediate
    layers: [1a, "3", "4", "6", 7b, 7c]
    mechanics: [copy, text change, base power and toughness, pump]
    source: {article: power-toughness-2008, part: "Five effects on one creature"}
    chapters:
      - title: Forward
        situation: |
          You control [[Hill Giant]] and [[Bog Wraith]]. In one turn, these resolve in order:

          1. [[Mirrorweave]], targeting the Wraith
          2. [[Mind Bend]] on the Giant, Swamp to Island
          3. [[Lignify]] on the Giant
          4. [[Night of Souls' Betrayal]]
          5. [[Giant Growth]] on the Giant
        board:
          steps:
            - {put: Hill Giant, as: giant}
            - {put: Bog Wraith, as: wraith}
            - cast: Mirrorweave
              as: weave
              targets: [wraith]
              expect: {objects: {giant: {name: Bog Wraith, has: [swampwalk]}}}
            - cast: Mind Bend
              as: bend
              targets: [giant]
              choose: [Swamp, Island]
              expect: {objects: {giant: {has: [islandwalk]}}}
            - {cast: Lignify, as: lignify, targets: [giant]}
            - {cast: Night of Souls' Betrayal, as: night}
            - cast: Giant Growth
              as: growth
              targets: [giant]
              expect: {objects: {giant: {name: Bog Wraith, colors: B, subtypes: [Treefolk], abilities: 0, pt: 2/6}}}
        question:
          prompt: How big is the creature that was the Giant?
          object: giant
          ask: pt
          answer: 2/6
          wrong:
            - answer: 5/5
              feedback: That starts from the Wraith's 3/3. Lignify replaces it with 0/4.
            - answer: 3/7
              feedback: Night of Souls' Betrayal shrinks your creatures too.
        why: |
          Build it from the bottom. It is a Bog Wraith (layer 1) with islandwalk (3), then a Treefolk (4) with
          no abilities (6). Its size is set to 0/4 (7b), and gets -1/-1 and +3/+3 (7c).

          The 2008 rules also reach 2/6, because Giant Growth came after Lignify.
        mistake: Trying to hold all five in your head at once. Take one layer at a time.
        rules: ["613.1", "613.4b", "613.4c", "2008:418.5a"]
        both_editions: true
        key_2008: {objects: {giant: {name: Bog Wraith, pt: 2/6}}}
      - title: Backward
        situation: |
          You control [[Hill Giant]] and [[Bog Wraith]]. This time the order is:

          1. [[Giant Growth]] on the Giant
          2. [[Night of Souls' Betrayal]]
          3. [[Lignify]] on the Giant
          4. [[Mind Bend]] on the Giant, Swamp to Island
          5. [[Mirrorweave]], targeting the Wraith
        board:
          steps:
            - {put: Hill Giant, as: giant}
            - {put: Bog Wraith, as: wraith}
            - {cast: Giant Growth, as: growth, targets: [giant]}
            - {cast: Night of Souls' Betrayal, as: night}
            - {cast: Lignify, as: lignify, targets: [giant]}
            - {cast: Mind Bend, as: bend, targets: [giant], choose: [Swamp, Island]}
            - cast: Mirrorweave
              as: weave
              targets: [wraith]
              expect: {objects: {giant: {name: Bog Wraith, subtypes: [Treefolk], abilities: 0, pt: 2/6}}}
        question:
          prompt: Under today's rules, how big is it?
          object: giant
          ask: pt
          answer: 2/6
          wrong:
            - answer: 3/3
              feedback: Mirrorweave came last, but copies apply first, underneath everything else.
            - answer: -1/3
              feedback: That is the 2008 answer, when a later Lignify could erase Giant Growth.
        why: |
          Nothing here competes within a layer, so today the order of casting makes no difference. It is the
          same 2/6 Treefolk named Bog Wraith.
        mistake: Letting the most recent spell wipe the slate clean.
        rules: ["613.1", "613.4b", "613.4c", "2008:418.5a"]
        changed: >-
          In 2008, Giant Growth and Lignify shared sublayer 6b. The newer Lignify overwrote the bonus, and the
          creature ended up -1/3.
        both_editions: true
        key_2008: {objects: {giant: {name: Bog Wraith, pt: "-1/3"}}}

  - slug: the-card-underneath
    title: The card underneath
    summary: Two effects bury a Spider. What does a Clone find?
    level: beginner
    layers: [1a, "4", "6", 7b, 7c]
    mechanics: [copy, base power and toughness]
    source: {article: power-toughness-2008, part: "Layers 0 and 1"}
    chapters:
      - title: Clone
        situation: |
          Your [[Giant Spider]], a 2/4 with reach, has had [[Lignify]] and then [[Giant Growth]] cast on it. It
          is a 3/7 Treefolk. You cast [[Clone]] and copy it.
        board:
          steps:
            - {put: Giant Spider, as: spider}
            - {cast: Lignify, as: lignify, targets: [spider]}
            - {cast: Giant Growth, as: growth, targets: [spider], expect: {objects: {spider: {pt: 3/7}}}}
            - cast: Clone
              as: clone
              copy: spider
              expect: {objects: {clone: {name: Giant Spider, pt: 2/4, subtypes: [Spider], has: [reach]}}}
        question:
          prompt: How big is the Clone?
          object: clone
          ask: pt
          answer: 2/4
          wrong:
            - answer: 0/4
              feedback: A base size set by an Aura is still a layer 7 effect, and isn't copied.
            - answer: 3/7
              feedback: Neither Lignify nor Giant Growth is in layer 1.
        why: |
          The printed card is always there at the bottom. Players sometimes call it layer 0. Copy effects come
          next, and a copy sees only that far, so the Clone is an ordinary Giant Spider.
        mistake: Taking "base power and toughness" to mean the printed values.
        rules: ["613.1", "613.1a", "613.2c", "707.2"]
        changed: >-
          In 2008, layer 1 held copy effects only. It now also covers merged permanents (1a) and being face down
          (1b). This result is the same.
        both_editions: true
        key_2008: {objects: {clone: {name: Giant Spider, pt: 2/4}}}

  - slug: threaten-and-confiscate
    title: Threaten and Confiscate
    summary: First a creature changes sides, then an enchantment does.
    level: beginner
    layers: ["2", "6", 7c]
    mechanics: [control, anthem]
    source: {article: power-toughness-2008, part: "Layer 2"}
    chapters:
      - title: Threaten
        situation: |
          You control [[Glorious Anthem]]. You cast [[Threaten]] on your opponent's [[Hill Giant]], a 3/3.
        board:
          steps:
            - {put: Glorious Anthem, as: anthem}
            - {put: Hill Giant, as: giant, player: B}
            - cast: Threaten
              as: threaten
              player: A
              targets: [giant]
              expect: {objects: {giant: {controller: A, has: [haste], pt: 4/4}}}
        question:
          prompt: How big is the Giant?
          object: giant
          ask: pt
          answer: 4/4
          wrong:
            - answer: 3/3
              feedback: Borrowing it for a turn is enough. The Anthem asks only who controls it now.
        why: |
          Control is layer 2 in both editions, well ahead of power and toughness. The Anthem finds the Giant on
          your side.
        mistake: Thinking that an older Anthem applies before a newer change of control.
        rules: ["613.1b", "613.4c"]
        both_editions: true
        key_2008: {objects: {giant: {controller: A, pt: 4/4}}}
      - title: Confiscate
        situation: |
          You control [[Grizzly Bears]], a 2/2. Your opponent controls [[Hill Giant]], a 3/3, and
          [[Glorious Anthem]]. You enchant the Anthem with [[Confiscate]].
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {put: Hill Giant, as: giant, player: B}
            - {put: Glorious Anthem, as: anthem, player: B}
            - cast: Confiscate
              as: confiscate
              player: A
              targets: [anthem]
              expect: {objects: {bears: {pt: 3/3}, giant: {pt: 3/3}}}
        question:
          prompt: Which creatures get +1/+1?
          answer: Only the Bears
          wrong:
            - answer: Only the Giant
              feedback: The Anthem serves its controller, and that is now you.
            - answer: Both of them
              feedback: The Giant keeps nothing from a static ability that has stopped applying to it.
        why: |
          You control the Anthem from layer 2 onward, so "creatures you control" means yours.
        mistake: Tying an enchantment's "you" to the player who cast it.
        rules: ["613.1b", "109.5", "611.3a"]
        both_editions: true
        key_2008: {objects: {bears: {pt: 3/3}, giant: {pt: 3/3}}}

  - slug: glamerdye-and-artificial-evolution
    title: Rewriting a lord
    summary: Swap a color word on one card and a creature type on another.
    level: intermediate
    layers: ["3", "6", 7c]
    mechanics: [text change, lord]
    source: {article: power-toughness-2008, part: "Layer 3"}
    chapters:
      - title: Glamerdye
        situation: |
          You control [[Bad Moon]], [[Scathe Zombies]] and [[Grizzly Bears]]. You cast [[Glamerdye]] on Bad
          Moon, changing "black" to "green". The turn ends.
        board:
          steps:
            - {put: Bad Moon, as: moon}
            - {put: Scathe Zombies, as: zombies}
            - {put: Grizzly Bears, as: bears}
            - {cast: Glamerdye, as: dye, targets: [moon], choose: [black, green]}
            - {end_turn: 1, expect: {objects: {moon: {colors: B}, zombies: {pt: 2/2}, bears: {pt: 3/3}}}}
        question:
          prompt: What is Bad Moon now?
          answer: A black card that helps the Bears
          wrong:
            - answer: A green card that helps the Bears
              feedback: Its color comes from its mana cost, which has no words to change.
            - answer: A black card that helps the Zombies
              feedback: Glamerdye gives no duration, so the change outlasts the turn.
        why: |
          The word changes in layer 3 and stays changed. When the bonus applies, it reads "Green creatures". The
          enchantment's own color is as it was.
        mistake: Expecting an instant's effect to end with the turn when it doesn't say so.
        rules: ["612.2", "613.1c", "611.2a"]
        both_editions: true
        key_2008: {objects: {moon: {colors: B}, zombies: {pt: 2/2}, bears: {pt: 3/3}}}
      - title: Artificial Evolution
        situation: |
          You control [[Goblin King]], [[Goblin Piker]] and [[Grizzly Bears]]. You cast [[Artificial Evolution]]
          on the King, changing "Goblin" to "Bear".
        board:
          steps:
            - {put: Goblin King, as: king}
            - {put: Goblin Piker, as: piker}
            - {put: Grizzly Bears, as: bears}
            - cast: Artificial Evolution
              as: evolution
              targets: [king]
              choose: [Goblin, Bear]
              expect:
                objects:
                  king: {name: Goblin King, subtypes: [Bear]}
                  piker: {pt: 2/1}
                  bears: {pt: 3/3, has: [mountainwalk]}
        question:
          prompt: What is the King now?
          answer: A Bear named Goblin King
          wrong:
            - answer: A Bear named Bear King
              feedback: A word in a name is never treated as a creature type.
            - answer: A Goblin named Goblin King
              feedback: The type line is text too, so it changes along with the ability.
        why: |
          A text change reaches the type line and the rules text, but not the name. The King is a Bear who helps
          other Bears, and the Piker gets nothing.
        mistake: Changing only the text box.
        rules: ["612.1", "612.2"]
        both_editions: true
        key_2008: {objects: {king: {name: Goblin King, subtypes: [Bear]}, bears: {pt: 3/3}}}

  - slug: imagecrafter-and-the-leyline
    title: New types, new consequences
    summary: Layer 4 can change a subtype or a supertype. Try one of each.
    level: beginner
    layers: ["4", "6", 7c]
    mechanics: [type change, creature types, legend rule]
    source: {article: power-toughness-2008, part: "Layer 4"}
    chapters:
      - title: Imagecrafter
        situation: |
          You control [[Goblin King]], [[Imagecrafter]] and [[Grizzly Bears]]. You use Imagecrafter on the
          Bears, choosing Goblin.
        board:
          steps:
            - {put: Goblin King, as: king}
            - {put: Imagecrafter, as: crafter}
            - {put: Grizzly Bears, as: bears}
            - activate: crafter
              targets: [bears]
              choose: [Goblin]
              expect: {objects: {bears: {subtypes: [Goblin], pt: 3/3, has: [mountainwalk]}}}
        question:
          prompt: What are the Bears now?
          answer: A 3/3 Goblin
          wrong:
            - answer: A 2/2 Goblin
              feedback: The King is older, but types are settled before his bonus applies.
            - answer: A 3/3 Bear Goblin
              feedback: Imagecrafter doesn't say "in addition", so Goblin replaces Bear.
        why: |
          The Bears become a Goblin, and only a Goblin, in layer 4. The King's later layers give them
          mountainwalk and +1/+1.
        mistake: Keeping the old creature type.
        rules: ["613.1d", "205.1a"]
        both_editions: true
        key_2008: {objects: {bears: {subtypes: [Goblin], pt: 3/3}}}
      - title: Leyline of Singularity
        situation: |
          You control [[Leyline of Singularity]] and [[Grizzly Bears]]. You cast a second Grizzly Bears.
        board:
          steps:
            - {put: Leyline of Singularity, as: leyline}
            - {put: Grizzly Bears, as: first, expect: {objects: {first: {supertypes: [Legendary]}}}}
            - cast: Grizzly Bears
              as: second
              keep: [first]
              expect: {objects: {first: {zone: battlefield}, second: {zone: graveyard}}}
        question:
          prompt: Under today's rules, what happens?
          answer: You choose one of them to keep
          wrong:
            - answer: Both stay on the battlefield
              feedback: A supertype from an effect is as real as a printed one.
            - answer: Both go to the graveyard
              feedback: That was the legend rule in 2008. It has changed since.
        why: |
          Legendary is a supertype, added in layer 4. The legend rule looks at the finished permanents and sees
          that you control two legends with one name. Here you keep the first.
        mistake: Applying the legend rule only to cards that are printed as legendary.
        rules: ["613.1d", "704.5j"]
        changed: >-
          The layer is the same as in 2008, but the legend rule of that time put both creatures into the
          graveyard.

  - slug: the-old-layer-five
    title: Colors and abilities
    summary: Colors and abilities used to share a layer. Find out when that mattered.
    level: judge
    layers: ["5", "6", 7c]
    mechanics: [color change, lose abilities, dependency]
    source: {article: power-toughness-2008, part: "Layer 5"}
    chapters:
      - title: Aphotic Wisps
        situation: |
          You control [[Bad Moon]] and [[Hill Giant]], a red 3/3. You cast [[Aphotic Wisps]] on the Giant.
        board:
          steps:
            - {put: Bad Moon, as: moon}
            - {put: Hill Giant, as: giant}
            - cast: Aphotic Wisps
              as: wisps
              targets: [giant]
              expect: {objects: {giant: {colors: B, has: [fear], pt: 4/4}}}
        question:
          prompt: How big is the Giant?
          object: giant
          ask: pt
          answer: 4/4
          wrong:
            - answer: 3/3
              feedback: The Wisps give no bonus themselves, but Bad Moon now sees a black creature.
        why: |
          Today the Giant turns black in layer 5 and gains fear in layer 6. In 2008 both happened in layer 5.
          Either way, it is black before Bad Moon looks.
        mistake: Checking the printed color.
        rules: ["613.1e", "613.1f", "2008:418.5a"]
        changed: >-
          The 2008 rules had six layers. Their layer 5 has since been split into colors (5) and abilities (6),
          which moved power and toughness from 6 to 7.
        both_editions: true
        key_2008: {objects: {giant: {colors: B, has: [fear], pt: 4/4}}}
      - title: Painter's Servant and Humility
        situation: |
          You control [[Painter's Servant]], naming blue, and a red [[Hill Giant]]. Your opponent casts
          [[Humility]].
        board:
          steps:
            - {put: Painter's Servant, as: servant, choose: [blue]}
            - {put: Hill Giant, as: giant}
            - cast: Humility
              as: humility
              player: B
              expect: {objects: {giant: {colors: UR, pt: 1/1}, servant: {abilities: 0}}}
        question:
          prompt: Under today's rules, what colors is the Giant?
          object: giant
          ask: colors
          answer: blue, red
          wrong:
            - answer: red
              feedback: That was right in 2008. Today the color is added a layer before the ability is lost.
            - answer: blue
              feedback: The Servant adds a color without removing any.
        why: |
          The Servant paints in layer 5, and Humility removes its ability in layer 6, too late to stop it.
        mistake: Trusting an old forum answer. This one really did change.
        rules: ["613.1e", "613.1f", "2008:418.5a", "2008:418.5c"]
        changed: >-
          In 2008 both effects were in layer 5. The Servant's depended on Humility's, waited for it and
          vanished, so the Giant was only red.
        both_editions: true
        key_2008: {objects: {giant: {colors: R, pt: 1/1}}}
      - title: Roughshod Mentor and Snakeform
        situation: |
          You control [[Roughshod Mentor]] and a red [[Hill Giant]]. Your opponent casts [[Snakeform]] on the
          Giant, making it green.
        board:
          steps:
            - {put: Roughshod Mentor, as: mentor}
            - {put: Hill Giant, as: giant}
            - cast: Snakeform
              as: snakeform
              player: B
              targets: [giant]
              expect: {objects: {giant: {colors: G, pt: 1/1, lacks: [trample]}}}
        question:
          prompt: Under today's rules, does the Giant have trample?
          answer: "No"
          wrong:
            - answer: "Yes"
              feedback: The Mentor does grant it, but the newer Snakeform then takes it away.
        why: |
          The Giant is green before layer 6 begins, so the Mentor has nothing to wait for. It grants trample,
          and Snakeform removes all abilities.
        mistake: Finding a dependency between a color change and an ability. They are in different layers now.
        rules: ["613.7", "613.8a", "2008:418.5c", "2008:418.5d"]
        changed: >-
          In 2008 Snakeform changed, within layer 5, what the Mentor applied to. The Mentor waited, and the
          Giant kept trample.
        both_editions: true
        key_2008: {objects: {giant: {colors: G, has: [trample]}}}

  - slug: treetop-village
    title: Treetop Village
    summary: One activation does several things. Then another spell disagrees with one of them.
    level: beginner
    layers: ["4", "5", "6", 7b]
    mechanics: [animate, color change]
    source: {article: power-toughness-2008, part: "Treetop Village"}
    chapters:
      - title: A darker Ape
        situation: |
          You turn your [[Treetop Village]] into a 3/3 green Ape with trample. Then you cast [[Aphotic Wisps]]
          on it.
        board:
          steps:
            - {put: Treetop Village, as: village}
            - activate: village
              ability: Ape
              expect:
                objects:
                  village: {types: [Land, Creature], subtypes: [Ape], colors: G, has: [trample], pt: 3/3}
            - cast: Aphotic Wisps
              as: wisps
              targets: [village]
              expect: {objects: {village: {colors: B, has: [trample, fear], pt: 3/3}}}
        question:
          prompt: What is the Village now?
          answer: Black, with trample and fear
          wrong:
            - answer: Black, with fear but no trample
              feedback: The Wisps replace a color. Abilities just pile up.
            - answer: Black and green, with both abilities
              feedback: "\"Becomes black\" replaces green."
        why: |
          The activation is split up: Ape creature in layer 4, green in 5, trample in 6, 3/3 in 7b. The Wisps
          compete with just one piece, the color, and win it by being newer.
        mistake: Treating an effect as a package that stands or falls as a whole.
        rules: ["613.6", "613.7", "105.3", "2008:418.5b"]
        changed: In 2008, green and trample were both in layer 5 and the size was in 6b. The result is the same.
        both_editions: true
        key_2008: {objects: {village: {colors: B, has: [trample, fear], pt: 3/3}}}

  - slug: old-sublayer-a
    title: "Sublayer 6a: defined sizes"
    summary: Two creatures with stars in their size, under the old rules and the new.
    level: beginner
    layers: [7a, 7b, 7c]
    mechanics: [characteristic-defining, base power and toughness]
    source: {article: power-toughness-2008, part: "Sublayer 6a"}
    chapters:
      - title: Tarmogoyf
        situation: |
          Your opponent controls [[Godhead of Awe]]. The graveyards hold a [[Forest]] and a [[Terror]]. You cast
          [[Tarmogoyf]].
        board:
          steps:
            - {put: Godhead of Awe, as: godhead, player: B}
            - {put: Forest, as: forest, zone: graveyard}
            - {put: Terror, as: terror, player: B, zone: graveyard}
            - {cast: Tarmogoyf, as: goyf, expect: {objects: {goyf: {pt: 1/1}}}}
        question:
          prompt: How big is Tarmogoyf?
          object: goyf
          ask: pt
          answer: 1/1
          wrong:
            - answer: 2/3
              feedback: Being newer doesn't help. Its own ability always goes first.
            - answer: 3/4
              feedback: Its ability isn't a bonus on top of the Godhead's 1/1.
        why: |
          The ability does the job of a printed number, so it has the first sublayer: 7a today, 6a in 2008. The
          Godhead overwrites it in the next one.
        mistake: Ordering a star's ability by timestamp.
        rules: ["613.4a", "613.4b", "2008:418.5a"]
        both_editions: true
        key_2008: {objects: {goyf: {pt: 1/1}}}
      - title: Coiling Woodworm
        situation: |
          You control two [[Forest]]s and your opponent controls one. You enchant your [[Coiling Woodworm]],
          whose printed toughness is 1, with [[Blanchwood Armor]].
        board:
          steps:
            - {put: Forest, as: forest}
            - {put: Forest, as: second}
            - {put: Forest, as: theirs, player: B}
            - {put: Coiling Woodworm, as: worm, expect: {objects: {worm: {pt: 3/1}}}}
            - {cast: Blanchwood Armor, as: armor, targets: [worm], expect: {objects: {worm: {pt: 5/3}}}}
        question:
          prompt: How big is the Woodworm?
          object: worm
          ask: pt
          answer: 5/3
          wrong:
            - answer: 5/5
              feedback: Its ability defines only its power.
            - answer: 4/3
              feedback: The Woodworm counts every Forest, including your opponent's.
            - answer: 6/4
              feedback: The Armor counts only your Forests.
        why: |
          An ability can define just one of the two numbers. Three Forests make the Woodworm 3/1 in 7a, and your
          two give it +2/+2 in 7c.
        mistake: Assuming that two cards which count Forests count the same ones.
        rules: ["613.4a", "613.4c"]
        both_editions: true
        key_2008: {objects: {worm: {pt: 5/3}}}

  - slug: old-sublayer-b
    title: "Sublayer 6b: the mixed bag"
    summary: The old rules kept resolved bonuses and new base sizes in one sublayer.
    level: intermediate
    layers: ["4", "6", 7b, 7c]
    mechanics: [base power and toughness, pump, timestamp]
    source: {article: power-toughness-2008, part: "Sublayer 6b"}
    chapters:
      - title: Afflict, then Lignify
        situation: |
          Your opponent casts [[Afflict]] on your [[Hill Giant]], and later that turn enchants it with
          [[Lignify]].
        board:
          steps:
            - {put: Hill Giant, as: giant}
            - {cast: Afflict, as: afflict, player: B, targets: [giant], expect: {objects: {giant: {pt: 2/2}}}}
            - {cast: Lignify, as: lignify, player: B, targets: [giant], expect: {objects: {giant: {pt: "-1/3"}}}}
        question:
          prompt: Under today's rules, how big is the Giant?
          object: giant
          ask: pt
          answer: -1/3
          wrong:
            - answer: 0/4
              feedback: That is the 2008 answer. Today the -1/-1 always comes after the new base size.
            - answer: 0/3
              feedback: Power can go below zero.
        why: |
          Lignify sets 0/4 in 7b, and Afflict subtracts from that in 7c. A creature with negative power deals no
          combat damage, but the number is real and later bonuses start from it.
        mistake: Letting a new base size wipe out an earlier spell.
        rules: ["613.4b", "613.4c", "2008:418.5a"]
        changed: In 2008, Afflict and Lignify were both in 6b and went by timestamp, so the Giant was 0/4.
        both_editions: true
        key_2008: {objects: {giant: {pt: 0/4}}}
      - title: Three in one sublayer
        situation: |
          You cast [[Giant Growth]] on your [[Battlegate Mimic]]. Then your opponent's [[Godhead of Awe]]
          enters. Then you cast the red and white [[Cerodon Yearling]], and the Mimic's ability resolves.
        board:
          steps:
            - {put: Battlegate Mimic, as: mimic}
            - {cast: Giant Growth, as: growth, targets: [mimic]}
            - {put: Godhead of Awe, as: godhead, player: B, expect: {objects: {mimic: {pt: 4/4}}}}
            - {cast: Cerodon Yearling, as: yearling, hold: true, expect: {triggers: {mimic: 1}}}
            - {trigger: mimic, expect: {objects: {mimic: {pt: 7/5, has: [first strike]}}}}
        question:
          prompt: Under today's rules, how big is the Mimic?
          object: mimic
          ask: pt
          answer: 7/5
          wrong:
            - answer: 4/2
              feedback: That is the 2008 answer, with Giant Growth overwritten.
            - answer: 4/4
              feedback: The Mimic's effect is newer than the Godhead's, so it sets the base size.
        why: |
          Effects that set a size still go by timestamp among themselves: 1/1, then 4/2. Giant Growth has moved
          out to 7c and adds to the winner.
        mistake: Giving a static ability priority over a resolved one.
        rules: ["613.4b", "613.4c", "613.7", "2008:418.5a"]
        changed: In 2008 all three effects were in 6b, and the last one left the Mimic at 4/2.
        both_editions: true
        key_2008: {objects: {mimic: {pt: 4/2}}}

  - slug: old-sublayer-c
    title: "Sublayer 6c: counters"
    summary: Counters once had a sublayer to themselves.
    level: beginner
    layers: [7b, 7c]
    mechanics: [counters, base power and toughness]
    source: {article: power-toughness-2008, part: "Sublayer 6c"}
    chapters:
      - title: A Snake with counters
        situation: |
          Your [[Giant Spider]] has two +1/+1 counters, so it is 4/6. Your opponent casts [[Snakeform]] on it.
        board:
          steps:
            - {put: Giant Spider, as: spider, counters: {"+1/+1": 2}, expect: {objects: {spider: {pt: 4/6}}}}
            - cast: Snakeform
              as: snakeform
              player: B
              targets: [spider]
              expect: {objects: {spider: {pt: 3/3, counters: {"+1/+1": 2}}}}
        question:
          prompt: How big is the Spider?
          object: spider
          ask: pt
          answer: 3/3
          wrong:
            - answer: 1/1
              feedback: The counters are still on it, and they apply after the new base size.
        why: |
          In both editions, counters come after effects that set a size, so they still count: 1/1 and +2/+2.
        mistake: Thinking that counters are absorbed into the creature's size when they are put on.
        rules: ["613.4c", "122.1a", "2008:418.5a"]
        changed: Counters were alone in 6c. They now share 7c with every other bonus and penalty.
        both_editions: true
        key_2008: {objects: {spider: {pt: 3/3}}}

  - slug: old-sublayer-d
    title: "Sublayer 6d: standing bonuses"
    summary: Two enchantments and an Equipment are all in place when a creature is shrunk.
    level: beginner
    layers: [7b, 7c]
    mechanics: [anthem, equipment, base power and toughness]
    source: {article: power-toughness-2008, part: "Sublayer 6d"}
    chapters:
      - title: Everything at once
        situation: |
          Your [[Giant Spider]] carries [[Vulshok Battlegear]], and you control [[Glorious Anthem]]. Your
          opponent controls [[Night of Souls' Betrayal]] and casts [[Snakeform]] on the Spider.
        board:
          steps:
            - {put: Giant Spider, as: spider}
            - {put: Vulshok Battlegear, as: gear}
            - {activate: gear, targets: [spider]}
            - {put: Glorious Anthem, as: anthem}
            - {put: Night of Souls' Betrayal, as: night, player: B, expect: {objects: {spider: {pt: 5/7}}}}
            - cast: Snakeform
              as: snakeform
              player: B
              targets: [spider]
              expect: {objects: {spider: {pt: 4/4, abilities: 0}}}
        question:
          prompt: How big is the Spider?
          object: spider
          ask: pt
          answer: 4/4
          wrong:
            - answer: 1/1
              feedback: The three static effects all apply after Snakeform, though they are older.
            - answer: 5/5
              feedback: Don't forget the -1/-1 from Night of Souls' Betrayal.
        why: |
          Snakeform sets 1/1. Then add +3/+3, +1/+1 and -1/-1 in any order you like. These abilities belong to
          other permanents, so the Spider losing its own makes no difference.
        mistake: Thinking that "loses all abilities" shuts off the Equipment.
        rules: ["613.4b", "613.4c", "2008:418.5a"]
        changed: Bonuses from static abilities had their own sublayer, 6d. They are now in 7c.
        both_editions: true
        key_2008: {objects: {spider: {pt: 4/4}}}

  - slug: old-sublayer-e
    title: "Sublayer 6e: switches"
    summary: A Puca switches itself and then receives a lopsided bonus.
    level: intermediate
    layers: [7c, 7d]
    mechanics: [switch, aura]
    source: {article: power-toughness-2008, part: "Sublayer 6e"}
    chapters:
      - title: Crag Puca
        situation: |
          You activate your [[Crag Puca]], switching it from 2/4 to 4/2. Then you enchant it with
          [[Holy Strength]], which gives +1/+2.
        board:
          steps:
            - {put: Crag Puca, as: puca}
            - {activate: puca, expect: {objects: {puca: {pt: 4/2}}}}
            - {cast: Holy Strength, as: strength, targets: [puca], expect: {objects: {puca: {pt: 6/3}}}}
        question:
          prompt: How big is the Puca?
          object: puca
          ask: pt
          answer: 6/3
          wrong:
            - answer: 5/4
              feedback: That adds the Aura after the switch. The switch is always last.
            - answer: 3/6
              feedback: That is the size just before the switch.
        why: |
          Do all the arithmetic on the unswitched creature: 2/4 and +1/+2 is 3/6. Then swap. It worked the same
          way in 2008.
        mistake: Adding a later bonus to the switched numbers.
        rules: ["613.4d", "2008:418.5i"]
        changed: Switching was sublayer 6e and is now 7d. It is still the last step.
        both_editions: true
        key_2008: {objects: {puca: {pt: 6/3}}}

  - slug: green-then-blue
    title: Green, then blue
    summary: Two effects in one layer can't both have their way.
    level: beginner
    layers: ["5", "6", 7c]
    mechanics: [timestamp, color change]
    source: {article: power-toughness-2008, part: "Timestamp order"}
    chapters:
      - title: Two Wisps
        situation: |
          You cast [[Viridescent Wisps]] on your red [[Hill Giant]], a 3/3, and then [[Cerulean Wisps]].
        board:
          steps:
            - {put: Hill Giant, as: giant}
            - {cast: Viridescent Wisps, as: green, targets: [giant], expect: {objects: {giant: {colors: G, pt: 4/3}}}}
            - {cast: Cerulean Wisps, as: blue, targets: [giant], expect: {objects: {giant: {colors: U, pt: 4/3}}}}
        question:
          prompt: What is the Giant now?
          answer: A blue 4/3
          wrong:
            - answer: A blue 3/3
              feedback: Only the color is overwritten. The +1/+0 is in another layer.
            - answer: A green and blue 4/3
              feedback: Each spell replaces all the colors before it.
        why: |
          The two color changes apply oldest first, so blue is what remains. Nothing competes with the first
          spell's bonus.
        mistake: Letting a newer spell cancel the whole of an older one.
        rules: ["613.7", "613.7b", "105.3", "2008:418.5g"]
        both_editions: true
        key_2008: {objects: {giant: {colors: U, pt: 4/3}}}
      - title: Claws and Jump
        situation: |
          Your opponent casts [[Canopy Claws]] on your [[Serra Angel]]. After it resolves, you cast [[Jump]] on
          her.
        board:
          steps:
            - {put: Serra Angel, as: angel}
            - cast: Canopy Claws
              as: claws
              player: B
              targets: [angel]
              expect: {objects: {angel: {lacks: [flying]}}}
            - {cast: Jump, as: jump, targets: [angel], expect: {objects: {angel: {has: [flying]}}}}
        question:
          prompt: Does the Angel have flying?
          answer: "Yes"
          wrong:
            - answer: "No"
              feedback: "\"Loses flying until end of turn\" doesn't stop her from gaining it again."
        why: |
          Losing and gaining an ability share a layer, so the newer effect wins. Flashing back the Claws would
          ground her again.
        mistake: Believing that losing an ability outranks gaining it.
        rules: ["613.1f", "613.7b", "613.9"]
        both_editions: true
        key_2008: {objects: {angel: {has: [flying]}}}

  - slug: mimic-then-growth
    title: The Mimic, then Giant Growth
    summary: A creature gets a new size and then a bonus.
    level: beginner
    layers: [7b, 7c]
    mechanics: [base power and toughness, pump]
    source: {article: power-toughness-2008, part: "Example 1"}
    chapters:
      - title: Trigger first
        situation: |
          You control [[Shorecrasher Mimic]], a 2/1. You cast the green and blue [[Gaea's Skyfolk]], and the
          Mimic's ability makes it 5/3. Then you cast [[Giant Growth]] on the Mimic.
        board:
          steps:
            - {put: Shorecrasher Mimic, as: mimic}
            - {cast: Gaea's Skyfolk, as: skyfolk, hold: true, expect: {triggers: {mimic: 1}}}
            - {trigger: mimic, expect: {objects: {mimic: {pt: 5/3}}}}
            - {resolve: skyfolk}
            - {cast: Giant Growth, as: growth, targets: [mimic], expect: {objects: {mimic: {pt: 8/6, has: [trample]}}}}
        question:
          prompt: How big is the Mimic?
          object: mimic
          ask: pt
          answer: 8/6
          wrong:
            - answer: 5/3
              feedback: The ability sets a base size. It doesn't hold the Mimic there.
            - answer: 5/4
              feedback: Giant Growth adds to the new size, not to the printed 2/1.
        why: |
          The Mimic is set to 5/3 in 7b and gets +3/+3 in 7c.

          The 2008 rules agree for a different reason: both effects were in 6b, and Giant Growth happened to be
          newer.
        mistake: Concluding that it works because Giant Growth came second. The next lesson tests that.
        rules: ["613.4b", "613.4c", "2008:418.5a"]
        both_editions: true
        key_2008: {objects: {mimic: {pt: 8/6}}}

  - slug: growth-then-mimic
    title: Giant Growth, then the Mimic
    summary: The same two effects arrive the other way round.
    level: intermediate
    layers: [7b, 7c]
    mechanics: [base power and toughness, pump]
    source: {article: power-toughness-2008, part: "Example 2"}
    chapters:
      - title: Growth first
        situation: |
          You cast [[Giant Growth]] on your [[Shorecrasher Mimic]], making it 5/4. Then you cast the green and
          blue [[Gaea's Skyfolk]], and the Mimic's ability resolves.
        board:
          steps:
            - {put: Shorecrasher Mimic, as: mimic}
            - {cast: Giant Growth, as: growth, targets: [mimic], expect: {objects: {mimic: {pt: 5/4}}}}
            - {cast: Gaea's Skyfolk, as: skyfolk, hold: true, expect: {triggers: {mimic: 1}}}
            - {trigger: mimic}
            - {resolve: skyfolk, expect: {objects: {mimic: {pt: 8/6, has: [trample]}}}}
        question:
          prompt: Under today's rules, how big is the Mimic?
          object: mimic
          ask: pt
          answer: 8/6
          wrong:
            - answer: 5/3
              feedback: That was right in 2008. Today a new base size goes underneath every bonus.
            - answer: 5/4
              feedback: The ability does apply, and replaces the printed 2/1.
        why: |
          Setting is 7b and adding is 7c, whichever happened first. The Mimic is 5/3 with +3/+3, exactly as in
          the last lesson.
        mistake: Saying that the newest effect wins, when the two aren't in the same sublayer.
        rules: ["613.4b", "613.4c", "2008:418.5a"]
        changed: The article's answer is 5/3. Both effects were then in 6b, where the newer one overwrote Giant Growth.
        both_editions: true
        key_2008: {objects: {mimic: {pt: 5/3}}}

  - slug: snake-in-a-cloak
    title: A Snake in a Cloak
    summary: An enchanted Giant is turned into a Snake.
    level: beginner
    layers: ["4", "5", "6", 7b, 7c]
    mechanics: [base power and toughness, aura]
    source: {article: power-toughness-2008, part: "Example 3"}
    chapters:
      - title: Moldervine Cloak
        situation: |
          Your [[Hill Giant]] wears [[Moldervine Cloak]] and is 6/6. Your opponent casts [[Snakeform]] on it.
        board:
          steps:
            - {put: Hill Giant, as: giant}
            - {cast: Moldervine Cloak, as: cloak, targets: [giant], expect: {objects: {giant: {pt: 6/6}}}}
            - cast: Snakeform
              as: snakeform
              player: B
              targets: [giant]
              expect: {objects: {giant: {pt: 4/4, colors: G, subtypes: [Snake]}}}
        question:
          prompt: How big is the Giant?
          object: giant
          ask: pt
          answer: 4/4
          wrong:
            - answer: 1/1
              feedback: The Cloak is older, but its sublayer is later.
            - answer: 6/6
              feedback: Snakeform does replace the printed 3/3.
        why: |
          Snakeform sets 1/1 and the Cloak adds +3/+3. That is 7b then 7c today, and was 6b then 6d in 2008.
        mistake: Treating the Cloak's bonus as one of the abilities that the Giant loses.
        rules: ["613.4b", "613.4c", "2008:418.5a"]
        both_editions: true
        key_2008: {objects: {giant: {pt: 4/4}}}

  - slug: godhead-and-the-wounded-giant
    title: The Godhead and the wounded Giant
    summary: A creature that is already 1/1 is told to be 1/1.
    level: beginner
    layers: [7b, 7c]
    mechanics: [base power and toughness, counters]
    source: {article: power-toughness-2008, part: "Example 4"}
    chapters:
      - title: Two counters
        situation: |
          Your [[Hill Giant]] has two -1/-1 counters, so it is 1/1. Your opponent casts [[Godhead of Awe]].
        board:
          steps:
            - {put: Hill Giant, as: giant}
            - {counters: giant, add: {"-1/-1": 2}, expect: {objects: {giant: {pt: 1/1}}}}
            - cast: Godhead of Awe
              as: godhead
              player: B
              expect: {objects: {giant: {zone: graveyard}, godhead: {pt: 4/4}}}
        question:
          prompt: Where is the Giant now?
          object: giant
          ask: zone
          answer: graveyard
          wrong:
            - answer: battlefield
              feedback: The Godhead replaces the printed 3/3, and the counters still apply afterward.
        why: |
          The Giant is 1/1 before its counters and -1/-1 after them. With no toughness left, it goes to the
          graveyard under either set of rules.
        mistake: Setting the final size to 1/1 instead of the base size.
        rules: ["613.4b", "613.4c", "704.5f"]
        changed: >-
          The article has the Godhead shrinking all creatures. The card says "other creatures", so it stays 4/4
          itself.
        both_editions: true
        key_2008: {objects: {giant: {zone: graveyard}}}

  - slug: inside-out-spider
    title: The inside-out Spider
    summary: An Aura that only lowers power lands on a switched creature.
    level: intermediate
    layers: [7c, 7d]
    mechanics: [switch, aura]
    source: {article: power-toughness-2008, part: "Example 5"}
    chapters:
      - title: Torpor Dust
        situation: |
          Your opponent casts [[Inside Out]] on your [[Giant Spider]], turning it from 2/4 to 4/2. Then they
          enchant it with [[Torpor Dust]], which gives -3/-0.
        board:
          steps:
            - {put: Giant Spider, as: spider}
            - {cast: Inside Out, as: inside, player: B, targets: [spider], expect: {objects: {spider: {pt: 4/2}}}}
            - cast: Torpor Dust
              as: dust
              player: B
              targets: [spider]
              expect: {objects: {spider: {zone: graveyard}, dust: {zone: graveyard}}}
        question:
          prompt: What happens to the Spider?
          answer: It becomes 4/-1 and dies
          wrong:
            - answer: It becomes 1/2 and lives
              feedback: That subtracts after the switch. The switch comes last.
            - answer: It becomes -1/4 and lives
              feedback: That is its size before the switch, which still applies.
        why: |
          The Dust makes the Spider -1/4 in 7c, and the switch makes that 4/-1 in 7d. The lost power has become
          lost toughness. It died the same way in 2008.
        mistake: Assuming that -3/-0 can never kill anything.
        rules: ["613.4c", "613.4d", "704.5f", "2008:418.5i"]
        both_editions: true
        key_2008: {objects: {spider: {zone: graveyard}}}

  - slug: overbeing-in-snakeform
    title: Overbeing of Myth
    summary: A formula, two counters, a bonus and a new base size, all on one creature.
    level: intermediate
    layers: ["6", 7a, 7b, 7c]
    mechanics: [characteristic-defining, counters, pump, base power and toughness]
    source: {article: power-toughness-2008, part: "Example 6"}
    chapters:
      - title: From 10/10
        situation: |
          You have five cards in hand throughout. Your [[Overbeing of Myth]] gets two +1/+1 counters and then
          [[Giant Growth]], making it 10/10. Your opponent casts [[Snakeform]] on it.
        board:
          steps:
            - {set: A, hand: 5}
            - {put: Overbeing of Myth, as: overbeing, expect: {objects: {overbeing: {pt: 5/5}}}}
            - {counters: overbeing, add: {"+1/+1": 2}}
            - {cast: Giant Growth, as: growth, targets: [overbeing], expect: {objects: {overbeing: {pt: 10/10}}}}
            - cast: Snakeform
              as: snakeform
              player: B
              targets: [overbeing]
              expect: {objects: {overbeing: {pt: 6/6, abilities: 0}}}
        question:
          prompt: Under today's rules, how big is it?
          object: overbeing
          ask: pt
          answer: 6/6
          wrong:
            - answer: 3/3
              feedback: That is the 2008 answer, in which Snakeform erased Giant Growth.
            - answer: 1/1
              feedback: The counters and Giant Growth both apply after Snakeform.
            - answer: 4/4
              feedback: Giant Growth counts, and so do the two counters.
        why: |
          Snakeform removes the Overbeing's ability in layer 6, so nothing happens in 7a. It sets 1/1 in 7b. The
          counters and Giant Growth add +5/+5 in 7c.
        mistake: Keeping the counters but dropping Giant Growth. Today they are in the same sublayer.
        rules: ["613.1f", "613.4b", "613.4c", "2008:418.5a"]
        changed: >-
          The article's answer is 3/3, because Snakeform overwrote the older Giant Growth in 6b. It also has the
          Overbeing's own ability applying first, but even in 2008 Snakeform removed that ability a layer
          earlier.
        both_editions: true
        key_2008: {objects: {overbeing: {pt: 3/3, abilities: 0}}}

  - slug: spider-into-elves
    title: A Spider becomes Elves
    summary: A pumped creature is turned into a copy of something small.
    level: intermediate
    layers: [1a, 7c]
    mechanics: [copy, pump]
    source: {article: power-toughness-2008, part: "Example 7"}
    chapters:
      - title: Mirrorweave
        situation: |
          You cast [[Giant Growth]] on your [[Giant Spider]], making it 5/7. Then your opponent casts
          [[Mirrorweave]], targeting their [[Wood Elves]], a 1/1.
        board:
          steps:
            - {put: Giant Spider, as: spider}
            - {put: Wood Elves, as: elves, player: B}
            - {cast: Giant Growth, as: growth, targets: [spider], expect: {objects: {spider: {pt: 5/7}}}}
            - cast: Mirrorweave
              as: weave
              player: B
              targets: [elves]
              expect: {triggers: {spider: 0}, objects: {spider: {name: Wood Elves, pt: 4/4, lacks: [reach]}}}
        question:
          prompt: How big is your creature?
          object: spider
          ask: pt
          answer: 4/4
          wrong:
            - answer: 1/1
              feedback: Becoming a copy doesn't make it a new permanent, so Giant Growth is still on it.
            - answer: 5/7
              feedback: Giant Growth adds to whatever is underneath, and that is now a 1/1.
        why: |
          The copy effect is newer, but it slides in at layer 1. Your creature is a Wood Elves with +3/+3, in
          both editions. It didn't enter the battlefield, so you don't search for a Forest.
        mistake: Thinking that a copy effect washes off earlier effects.
        rules: ["613.1a", "613.4c", "707.4"]
        both_editions: true
        key_2008: {objects: {spider: {name: Wood Elves, pt: 4/4}}}

  - slug: marsh-flitter-puzzle
    title: The Marsh Flitter puzzle
    summary: The article ends on a question that it leaves to you.
    level: intermediate
    layers: ["4", "6", 7b, 7c]
    mechanics: [base power and toughness, counters, timestamp]
    source: {article: power-toughness-2008, part: "Closing puzzle"}
    chapters:
      - title: Wings of Velis Vel
        situation: |
          Your [[Marsh Flitter]] has two +1/+1 counters. You sacrifice one of its Goblins to make its base
          size 3/3. Then you cast [[Wings of Velis Vel]] on it.
        board:
          steps:
            - {cast: Marsh Flitter, as: flitter}
            - {trigger: flitter, creates: [goblin, spare]}
            - {counters: flitter, add: {"+1/+1": 2}}
            - {activate: flitter, paying: [goblin], expect: {objects: {flitter: {pt: 5/5}}}}
            - cast: Wings of Velis Vel
              as: wings
              targets: [flitter]
              expect: {objects: {flitter: {pt: 6/6, has: [flying]}}}
        question:
          prompt: How big is the Flitter?
          object: flitter
          ask: pt
          answer: 6/6
          wrong:
            - answer: 4/4
              feedback: The Wings set the base size, and the counters go on top.
            - answer: 5/5
              feedback: Its own ability has no priority. The Wings are newer.
        why: |
          Two effects set the size, so the newer one stands: 4/4. The counters add +2/+2. The 2008 rules agree.
        mistake: Adding the two base sizes together, or forgetting the counters.
        rules: ["613.4b", "613.4c", "613.7b"]
        both_editions: true
        key_2008: {objects: {flitter: {pt: 6/6}}}
      - title: One more Goblin
        situation: |
          Your [[Marsh Flitter]] is 6/6, with two +1/+1 counters and [[Wings of Velis Vel]]. You sacrifice the
          second Goblin to its ability.
        board:
          steps:
            - {cast: Marsh Flitter, as: flitter}
            - {trigger: flitter, creates: [goblin, spare]}
            - {counters: flitter, add: {"+1/+1": 2}}
            - {activate: flitter, paying: [goblin], expect: {objects: {flitter: {pt: 5/5}}}}
            - cast: Wings of Velis Vel
              as: wings
              targets: [flitter]
              expect: {objects: {flitter: {pt: 6/6, has: [flying]}}}
            - {activate: flitter, paying: [spare], expect: {objects: {flitter: {pt: 5/5}}}}
        question:
          prompt: How big is the Flitter now?
          object: flitter
          ask: pt
          answer: 5/5
          wrong:
            - answer: 6/6
              feedback: The newest size wins, even when it is smaller.
            - answer: 3/3
              feedback: The counters still apply.
        why: |
          Each activation makes a new effect with a new timestamp. This one sets 3/3 after the Wings, and the
          counters make it 5/5.
        mistake: Keeping the largest base size.
        rules: ["613.4b", "613.7b"]
        both_editions: true
        key_2008: {objects: {flitter: {pt: 5/5}}}
