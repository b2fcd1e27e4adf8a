format: 1
slug: timestamps
title: Timestamps
summary: >-
  When two effects share a layer, the older one goes first. Learn what counts as older, and what resets the
  clock.
order: 30
lessons:

  - slug: two-effects-one-layer
    title: Two effects, one sublayer
    summary: An Aura says 8/8 and an instant says 1/1.
    level: beginner
    layers: ["6", 7b]
    mechanics: [timestamp, base power and toughness]
    chapters:
      - title: The Aura, then the instant
        situation: |
          Your [[Grizzly Bears]] are enchanted with [[Gigantiform]]. Your opponent casts [[Diminish]] on them.
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {cast: Gigantiform, as: gigantiform, targets: [bears], expect: {objects: {bears: {pt: 8/8}}}}
            - cast: Diminish
              as: diminish
              player: B
              targets: [bears]
              expect: {objects: {bears: {pt: 1/1, has: [trample]}}}
        question:
          prompt: How big are the Bears?
          object: bears
          ask: pt
          answer: 1/1
          wrong:
            - answer: 8/8
              feedback: A permanent's effect has no special rank over a spell's. Only their order counts.
            - answer: 7/7
              feedback: Gigantiform isn't a +6/+6 bonus. It sets a size, as Diminish does.
        why: |
          Both effects are in 7b, so the layers can't separate them. Each has a **timestamp**, the moment it
          began, and they apply oldest first: 8/8, then 1/1.

          The Bears keep trample, since nothing competes with that part.
        mistake: Thinking that an Aura keeps reapplying itself and so is always the newest effect.
        rules: ["613.7", "613.7a", "613.7b", "613.4b"]
      - title: The turn ends
        situation: |
          Your [[Grizzly Bears]] are enchanted with [[Gigantiform]], and your opponent's [[Diminish]] has made
          them 1/1. The turn ends.
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {cast: Gigantiform, as: gigantiform, targets: [bears], expect: {objects: {bears: {pt: 8/8}}}}
            - cast: Diminish
              as: diminish
              player: B
              targets: [bears]
              expect: {objects: {bears: {pt: 1/1, has: [trample]}}}
            - {end_turn: 1, expect: {objects: {bears: {pt: 8/8}}}}
        question:
          prompt: How big are the Bears now?
          object: bears
          ask: pt
          answer: 8/8
          wrong:
            - answer: 2/2
              feedback: Diminish covered the Aura's effect up. It didn't end it.
            - answer: 1/1
              feedback: Diminish lasts only until end of turn.
        why: |
          An effect that loses on timestamps is still being applied, just underneath the newer one. When the
          newer one ends, it shows again.
        mistake: Crossing an effect off for good once something has overwritten it.
        rules: ["613.7", "611.2a", "611.3b"]

  - slug: whose-timestamp
    title: Whose clock is it?
    summary: A creature walks into an argument between two enchantments.
    level: beginner
    layers: ["6"]
    mechanics: [timestamp, gain abilities, lose abilities]
    chapters:
      - title: The Angel comes last
        situation: |
          Your opponent controls [[Gravity Sphere]]. Then you cast [[Serra Angel]], which has flying printed on
          it.
        board:
          steps:
            - {put: Gravity Sphere, as: sphere, player: B}
            - {cast: Serra Angel, as: angel, expect: {objects: {angel: {lacks: [flying], has: [vigilance]}}}}
        question:
          prompt: Does the Angel have flying?
          answer: "No"
          wrong:
            - answer: "Yes"
              feedback: She is newer, but printed flying isn't an effect and doesn't join the timestamp order.
        why: |
          Printed abilities are the starting point, before any layer. Gravity Sphere is the only effect in
          layer 6, and it removes flying from every creature, old or new.
        mistake: Giving a printed keyword the creature's timestamp and letting it beat an older effect.
        rules: ["613.1", "613.1f", "611.3a"]
      - title: A second enchantment
        situation: |
          Your opponent's [[Gravity Sphere]] has grounded your [[Serra Angel]]. You cast [[Levitation]], and
          after that [[Grizzly Bears]].
        board:
          steps:
            - {put: Gravity Sphere, as: sphere, player: B}
            - {cast: Serra Angel, as: angel, expect: {objects: {angel: {lacks: [flying], has: [vigilance]}}}}
            - {cast: Levitation, as: levitation}
            - {cast: Grizzly Bears, as: bears, expect: {objects: {angel: {has: [flying]}, bears: {has: [flying]}}}}
        question:
          prompt: Which of your creatures have flying?
          answer: Both of them
          wrong:
            - answer: Only the Angel
              feedback: Both enchantments reach the Bears at once, but their order was set when they entered.
            - answer: Only the Bears
              feedback: Levitation applies to all your creatures, whenever they arrived.
            - answer: Neither of them
              feedback: Losing an ability doesn't outrank gaining one. The newer effect wins.
        why: |
          The effect of a static ability uses the timestamp of the permanent that has the ability, which is when
          that permanent entered. The creatures' own ages don't come into it. For each of them, the Sphere
          removes flying and Levitation then adds it.
        mistake: Timing an effect from when it first touched the creature.
        rules: ["613.7a", "613.7d", "613.9"]

  - slug: moving-equipment
    title: Picking up the Hammer
    summary: An Equipment that takes flying away, an Aura that gives it, and three ways to order them.
    level: intermediate
    layers: ["6", 7c]
    mechanics: [timestamp, equipment]
    chapters:
      - title: An old Hammer
        situation: |
          [[Colossus Hammer]] has been lying on your side of the table, unattached. You enchant your
          [[Grizzly Bears]] with [[Flight]], and then equip them with the Hammer.
        board:
          steps:
            - {put: Colossus Hammer, as: hammer}
            - {put: Grizzly Bears, as: bears}
            - {cast: Flight, as: flight, targets: [bears]}
            - {activate: hammer, targets: [bears], expect: {objects: {bears: {lacks: [flying], pt: 12/12}}}}
        question:
          prompt: Do the Bears have flying?
          answer: "No"
          wrong:
            - answer: "Yes"
              feedback: The Hammer entered first, but that isn't the timestamp it has now.
        why: |
          An Aura or Equipment gets a new timestamp whenever it becomes attached. Equipping made the Hammer
          newer than Flight, so flying is added and then removed.
        mistake: Using the moment the Equipment entered the battlefield.
        rules: ["613.7e", "613.1f"]
      - title: Equip it again
        situation: |
          You equip your [[Grizzly Bears]] with [[Colossus Hammer]] and then enchant them with [[Flight]], so
          they fly. You activate equip once more, targeting the same Bears.
        board:
          steps:
            - {put: Colossus Hammer, as: hammer}
            - {put: Grizzly Bears, as: bears}
            - {activate: hammer, targets: [bears]}
            - {cast: Flight, as: flight, targets: [bears], expect: {objects: {bears: {has: [flying]}}}}
            - {activate: hammer, targets: [bears], expect: {objects: {bears: {has: [flying], pt: 12/12}}}}
        question:
          prompt: Do the Bears have flying now?
          answer: "Yes"
          wrong:
            - answer: "No"
              feedback: The Hammer was already there, so it never became attached a second time.
        why: |
          Attaching something to the creature it is already on does nothing at all. The Hammer keeps its
          timestamp, and Flight is still the newer effect.
        mistake: Thinking that paying the equip cost is what renews the timestamp.
        rules: ["701.3b", "613.7e"]
      - title: There and back
        situation: |
          Your [[Grizzly Bears]] carry [[Colossus Hammer]] and fly thanks to a newer [[Flight]]. You move the
          Hammer to your [[Hill Giant]], and then back to the Bears.
        board:
          steps:
            - {put: Colossus Hammer, as: hammer}
            - {put: Grizzly Bears, as: bears}
            - {activate: hammer, targets: [bears]}
            - {cast: Flight, as: flight, targets: [bears], expect: {objects: {bears: {has: [flying]}}}}
            - {put: Hill Giant, as: giant}
            - {activate: hammer, targets: [giant]}
            - {activate: hammer, targets: [bears], expect: {objects: {bears: {lacks: [flying], pt: 12/12}}}}
        question:
          prompt: Do the Bears have flying now?
          answer: "No"
          wrong:
            - answer: "Yes"
              feedback: The table looks as it did before, but the Hammer has been attached afresh.
        why: |
          Each real move gives the Hammer a new timestamp, so it now applies after Flight. Two tables that look
          identical can have different answers, which is why a judge will ask what happened in what order.
        mistake: Assuming that the Hammer returns to its old place in the order.
        rules: ["613.7e", "701.3c"]

  - slug: keyword-counter-timestamps
    title: Flying on a counter
    summary: A keyword counter meets an Aura that takes the keyword away.
    level: intermediate
    layers: ["6"]
    mechanics: [timestamp, keyword counters, counters]
    chapters:
      - title: Grounded
        situation: |
          Your [[Grizzly Bears]] have a flying counter. Your opponent enchants them with [[Grounded]].
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {counters: bears, add: {flying: 1}, expect: {objects: {bears: {has: [flying]}}}}
            - cast: Grounded
              as: grounded
              player: B
              targets: [bears]
              expect: {objects: {bears: {lacks: [flying], counters: {flying: 1}}}}
        question:
          prompt: What do the Bears have now?
          answer: The counter, but not flying
          wrong:
            - answer: The counter, and flying too
              feedback: Keyword counters don't come after other effects. They take their turn by timestamp.
            - answer: Neither flying nor the counter
              feedback: Losing an ability doesn't remove a counter.
        why: |
          A keyword counter grants its ability in layer 6 and has a timestamp like any other effect there.
          Grounded is newer, so it wins. The counter stays on, doing nothing you can see.
        mistake: Expecting a keyword counter to always count, the way a +1/+1 counter does.
        rules: ["122.1b", "613.1f", "613.7c"]
      - title: One on, one off
        situation: |
          Your [[Grizzly Bears]] have a flying counter and a newer [[Grounded]]. You put a second flying counter
          on them. Later, one of the two counters is removed.
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {counters: bears, add: {flying: 1}, expect: {objects: {bears: {has: [flying]}}}}
            - cast: Grounded
              as: grounded
              player: B
              targets: [bears]
              expect: {objects: {bears: {lacks: [flying], counters: {flying: 1}}}}
            - {counters: bears, add: {flying: 1}, expect: {objects: {bears: {has: [flying]}}}}
            - {counters: bears, add: {flying: -1}, expect: {objects: {bears: {has: [flying], counters: {flying: 1}}}}}
        question:
          prompt: Do the Bears have flying?
          answer: Yes, whichever counter was removed
          wrong:
            - answer: Only if the older one was removed
              feedback: There is no older one any more. Both took the new timestamp.
            - answer: No, whichever counter was removed
              feedback: The remaining counter is newer than Grounded.
        why: |
          When a counter is added, all counters of that kind on the permanent take its timestamp. Both flying
          counters became newer than Grounded, so the one that is left applies after it.
        mistake: Tracking a separate timestamp for each counter of one kind.
        rules: ["613.7c", "122.1b"]

  - slug: tug-of-war
    title: Tug of war
    summary: Three players want the same Angel.
    level: intermediate
    layers: ["2"]
    mechanics: [timestamp, control, duration]
    chapters:
      - title: Stolen twice
        situation: |
          Player B owns [[Serra Angel]]. Player A enchants her with [[Control Magic]]. Then player C casts
          [[Act of Treason]] on her, and that turn ends.
        board:
          players: [A, B, C]
          steps:
            - {put: Serra Angel, as: angel, player: B}
            - {cast: Control Magic, as: magic, targets: [angel], expect: {objects: {angel: {controller: A}}}}
            - {end_turn: 2}
            - cast: Act of Treason
              as: treason
              player: C
              targets: [angel]
              expect: {objects: {angel: {controller: C}}}
            - {end_turn: 1, expect: {objects: {angel: {controller: A}}}}
        question:
          prompt: Who controls the Angel now?
          object: angel
          ask: controller
          answer: A
          wrong:
            - answer: B
              feedback: Nothing sends her home. Control Magic has been there all along.
            - answer: C
              feedback: Act of Treason ended with the turn.
        why: |
          While both effects existed, layer 2 gave her to A and then to C. With Act of Treason over, Control
          Magic is the only one left.
        mistake: Returning a creature to its owner whenever a control effect ends.
        rules: ["613.1b", "613.7", "611.2a"]
      - title: The first Aura goes
        situation: |
          Player B owns [[Serra Angel]], and player A enchants her with [[Control Magic]]. Player C enchants her
          with [[Confiscate]]. Then A's Control Magic is destroyed.
        board:
          players: [A, B, C]
          steps:
            - {put: Serra Angel, as: angel, player: B}
            - {cast: Control Magic, as: magic, targets: [angel], expect: {objects: {angel: {controller: A}}}}
            - cast: Confiscate
              as: confiscate
              player: C
              targets: [angel]
              expect: {objects: {angel: {controller: C}}}
            - cast: Disenchant
              as: disenchant
              player: B
              targets: [magic]
              expect: {objects: {angel: {controller: C}}}
        question:
          prompt: Who controls the Angel now?
          object: angel
          ask: controller
          answer: C
          wrong:
            - answer: B
              feedback: Confiscate doesn't rely on the Aura before it.
            - answer: A
              feedback: A's effect left with its Aura.
        why: |
          Start again from the beginning: the Angel entered under B's control, and one effect remains, which
          gives her to C. Removing an effect that was already overruled changes nothing.
        mistake: Treating control effects as a chain that breaks when an early link goes.
        rules: ["613.1b", "613.7", "611.3b"]

  - slug: what-resets-a-timestamp
    title: Mountains or Islands?
    summary: Two Wizards disagree about nonbasic lands. Try three ways to change who wins.
    level: intermediate
    layers: ["2", "4"]
    mechanics: [timestamp, land types, blink, phasing]
    chapters:
      - title: A blink
        situation: |
          You control [[Taiga]] and [[Magus of the Moon]]. Your opponent's [[Harbinger of the Seas]] arrives and
          makes the Taiga an Island. You cast [[Cloudshift]] on your Magus.
        board:
          steps:
            - {put: Taiga, as: taiga}
            - {put: Magus of the Moon, as: magus}
            - {put: Harbinger of the Seas, as: harbinger, player: B, expect: {objects: {taiga: {subtypes: [Island]}}}}
            - cast: Cloudshift
              as: cloudshift
              targets: [magus]
              expect: {objects: {taiga: {subtypes: [Mountain], produces: R}}}
        question:
          prompt: What is the Taiga's type line?
          object: taiga
          ask: types
          answer: Land — Mountain
          wrong:
            - answer: Land — Island
              feedback: The Magus that came back is a new object, with a new timestamp.
            - answer: Land — Island Mountain
              feedback: Each effect replaces the land types that came before it.
        why: |
          A permanent gets its timestamp as it enters. The Magus has just entered, so its effect now follows the
          Harbinger's in layer 4.
        mistake: Remembering when a card first arrived, after it has left and returned.
        rules: ["613.7d", "400.7", "305.7"]
      - title: A change of sides
        situation: |
          You control [[Taiga]] and [[Magus of the Moon]]. Your opponent's newer [[Harbinger of the Seas]] has
          made the Taiga an Island. Your opponent then takes the Magus with [[Control Magic]].
        board:
          steps:
            - {put: Taiga, as: taiga}
            - {put: Magus of the Moon, as: magus}
            - {put: Harbinger of the Seas, as: harbinger, player: B, expect: {objects: {taiga: {subtypes: [Island]}}}}
            - cast: Control Magic
              as: magic
              player: B
              targets: [magus]
              expect: {objects: {taiga: {subtypes: [Island]}, magus: {controller: B}}}
        question:
          prompt: What is the Taiga's type line?
          object: taiga
          ask: types
          answer: Land — Island
          wrong:
            - answer: Land — Mountain
              feedback: Crossing the table isn't entering the battlefield.
            - answer: Land — Mountain Forest
              feedback: Both effects still apply to every nonbasic land.
        why: |
          There is one battlefield, shared by everyone. The Magus never left it, so it keeps its timestamp and
          the Harbinger still has the last word.
        mistake: Giving a permanent a new timestamp when its controller changes.
        rules: ["613.7d", "613.7a"]
      - title: Phasing
        situation: |
          You control [[Taiga]] and [[Magus of the Moon]]. Your opponent's newer [[Harbinger of the Seas]] has
          made the Taiga an Island. The Magus phases out, and later phases in.
        board:
          steps:
            - {put: Taiga, as: taiga}
            - {put: Magus of the Moon, as: magus}
            - {put: Harbinger of the Seas, as: harbinger, player: B, expect: {objects: {taiga: {subtypes: [Island]}}}}
            - {phase_out: magus}
            - {phase_in: magus, expect: {objects: {taiga: {subtypes: [Island]}}}}
        question:
          prompt: What is the Taiga's type line?
          object: taiga
          ask: types
          answer: Land — Island
          wrong:
            - answer: Land — Mountain
              feedback: Phasing feels like a blink, but the Magus never changes zones.
        why: |
          A phased-out permanent is ignored, but it stays on the battlefield. Phasing in is not one of the
          events that give a timestamp, so the order is as it was.
        mistake: Treating phasing as exiling and returning.
        rules: ["702.26d", "613.7d"]

  - slug: turning-over-timestamps
    title: The card that was there all along
    summary: A face-down card is older than its rival, and then shows its face.
    level: judge
    layers: [1b, "4", 7b]
    mechanics: [timestamp, manifest, base power and toughness]
    chapters:
      - title: Godhead and Kudo
        situation: |
          You control [[Hill Giant]] and a manifested [[Godhead of Awe]]. Your opponent casts
          [[Kudo, King Among Bears]]. Then you pay to turn the Godhead face up.
        board:
          steps:
            - {put: Hill Giant, as: giant}
            - {put: Godhead of Awe, as: godhead, face_down: manifest}
            - {cast: "Kudo, King Among Bears", as: kudo, player: B, expect: {objects: {giant: {pt: 2/2}}}}
            - turn_up: godhead
              pay: mana_cost
              expect: {objects: {giant: {pt: 1/1, subtypes: [Giant, Bear]}, godhead: {pt: 2/2}, kudo: {pt: 1/1}}}
        question:
          prompt: How big is the Giant?
          object: giant
          ask: pt
          answer: 1/1
          wrong:
            - answer: 2/2
              feedback: The Godhead entered before Kudo, but turning face up gave it a new timestamp.
            - answer: 3/3
              feedback: The two effects don't cancel. Both apply, in order.
        why: |
          Turning face up or face down renews a permanent's timestamp, and so does transforming. In 7b,
          Kudo's 2/2 now comes first and the Godhead's 1/1 second.

          Each of them says "other", so the Godhead is 2/2 and Kudo is 1/1.
        mistake: Reasoning that the same permanent must have the same timestamp.
        rules: ["613.7f", "613.7g", "613.4b"]

  - slug: cant-have
    title: Can't have
    summary: The Archetypes use stronger words than "lose". Test them against something newer.
    level: intermediate
    layers: ["6"]
    mechanics: [timestamp, gain abilities, lose abilities]
    chapters:
      - title: A later Jump
        situation: |
          Your opponent controls [[Archetype of Imagination]]. You cast [[Jump]] on your [[Grizzly Bears]].
        board:
          steps:
            - {put: Archetype of Imagination, as: archetype, player: B}
            - {put: Grizzly Bears, as: bears}
            - {cast: Jump, as: jump, targets: [bears], expect: {objects: {bears: {lacks: [flying]}}}}
        question:
          prompt: Do the Bears have flying?
          answer: "No"
          wrong:
            - answer: "Yes"
              feedback: Being newer beats "loses flying". It doesn't beat "can't have or gain flying".
        why: |
          An effect that says a creature can't have an ability removes it and also stops anything from adding
          it. Timestamps never get a say, and a flying counter would do no better.
        mistake: Settling every layer 6 conflict by timestamp.
        rules: ["113.11", "613.1f"]
      - title: One each
        situation: |
          Your opponent controls [[Archetype of Imagination]]. You cast an Archetype of Imagination of your own.
        board:
          steps:
            - {put: Archetype of Imagination, as: theirs, player: B}
            - cast: Archetype of Imagination
              as: yours
              expect: {objects: {yours: {lacks: [flying]}, theirs: {lacks: [flying]}}}
        question:
          prompt: Whose creatures have flying?
          answer: Nobody's
          wrong:
            - answer: Only yours
              feedback: Yours is newer, but the older one still forbids your creatures to fly.
            - answer: Only theirs
              feedback: Your Archetype forbids their creatures to fly, even those that already did.
            - answer: Everybody's
              feedback: "\"Can't\" wins over \"have\"."
        why: |
          Each Archetype tries to give its own side flying, and each forbids the other side to have it. Both
          prohibitions hold, so no creature flies.
        mistake: Letting the newer Archetype cancel the older one.
        rules: ["113.11", "101.2"]

  - slug: timestamp-of-a-granted-ability
    title: An ability that was a gift
    summary: A Rune gives an Equipment a second ability that contradicts its first.
    level: judge
    layers: ["6", 7c]
    mechanics: [timestamp, equipment, gain abilities]
    chapters:
      - title: The Rune goes on
        situation: |
          Your [[Grizzly Bears]] carry [[Colossus Hammer]]. You enchant the Hammer with [[Rune of Flight]].
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {put: Colossus Hammer, as: hammer}
            - {activate: hammer, targets: [bears]}
            - cast: Rune of Flight
              as: rune
              targets: [hammer]
              expect: {objects: {bears: {has: [flying], pt: 12/12}}}
        question:
          prompt: Do the Bears have flying?
          answer: "Yes"
          wrong:
            - answer: "No"
              feedback: Both abilities are on the Hammer, but they don't have the same timestamp.
        why: |
          A granted static ability uses the later of two timestamps: that of the permanent it is on, and that of
          the effect that granted it. The Rune is newer than the Hammer, so "has flying" comes after "loses
          flying".
        mistake: Giving every ability on a permanent that permanent's timestamp.
        rules: ["613.7a", "613.1f"]
      - title: The Hammer moves
        situation: |
          Your [[Colossus Hammer]] is on [[Grizzly Bears]] and is enchanted with a newer [[Rune of Flight]]. You
          move the Hammer to your [[Hill Giant]].
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {put: Colossus Hammer, as: hammer}
            - {activate: hammer, targets: [bears]}
            - cast: Rune of Flight
              as: rune
              targets: [hammer]
              expect: {objects: {bears: {has: [flying], pt: 12/12}}}
            - {put: Hill Giant, as: giant}
            - activate: hammer
              targets: [giant]
              expect: {objects: {giant: {has: [flying], pt: 13/13}, bears: {lacks: [flying]}}}
        question:
          prompt: Does the Giant have flying?
          answer: "Yes"
          wrong:
            - answer: "No"
              feedback: The Hammer's new timestamp goes to both of its abilities, not just the printed one.
        why: |
          Moving the Hammer renews the timestamps of all its static abilities, and they keep the order they had
          among themselves. The Rune's gift still comes last.
        mistake: Leaving the granted ability behind at the Rune's timestamp.
        rules: ["613.7a", "613.7e"]
