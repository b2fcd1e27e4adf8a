format: 1
slug: it-lost-its-abilities
title: It lost its abilities, so why does it still work?
summary: Abilities are removed in layer 6. Whether that stops an effect depends on where the effect starts.
order: 50
lessons:

  - slug: silencing-a-lord
    title: Silencing the Marshal
    summary: "Begin with the everyday case: a creature that boosts its friends loses its abilities."
    level: beginner
    layers: ["6", 7b, 7c]
    mechanics: [lose abilities, lord]
    chapters:
      - title: Ovinize
        situation: |
          You control [[Benalish Marshal]] and [[Grizzly Bears]], which it makes 3/3. Your opponent casts
          [[Ovinize]] on the Marshal.
        board:
          steps:
            - {put: Benalish Marshal, as: marshal}
            - {put: Grizzly Bears, as: bears, expect: {objects: {bears: {pt: 3/3}}}}
            - cast: Ovinize
              as: ovinize
              player: B
              targets: [marshal]
              expect: {objects: {bears: {pt: 2/2}, marshal: {pt: 0/1, abilities: 0}}}
        question:
          prompt: How big are the Bears?
          object: bears
          ask: pt
          answer: 2/2
          wrong:
            - answer: 3/3
              feedback: The Marshal is older, but its bonus belongs to layer 7, and the ability is gone by then.
        why: |
          The Marshal loses its ability in layer 6. Its bonus would have applied in 7c, so there is nothing left
          to apply.

          This is the result everyone expects. Keep hold of the reason, because it answers this whole course:
          **did the effect start before the ability was removed?** Here it didn't.
        mistake: Letting the bonus stay because it was there before the spell was cast.
        rules: ["613.1f", "613.4c", "604.2"]

  - slug: magus-of-the-moon
    title: Three ways to deal with a Magus
    summary: Your lands are Mountains, and you have three answers in hand. Which of them help?
    level: intermediate
    layers: ["4", "6"]
    mechanics: [lose abilities, land types, dependency]
    chapters:
      - title: Humility
        situation: |
          Your opponent's [[Magus of the Moon]] has made your [[Tundra]] a Mountain. You cast [[Humility]].
        board:
          steps:
            - {put: Tundra, as: tundra}
            - {put: Magus of the Moon, as: magus, player: B, expect: {objects: {tundra: {subtypes: [Mountain]}}}}
            - cast: Humility
              as: humility
              expect: {objects: {tundra: {subtypes: [Mountain], produces: R}, magus: {abilities: 0, pt: 1/1}}}
        question:
          prompt: What is the Tundra's type line?
          object: tundra
          ask: types
          answer: Land — Mountain
          wrong:
            - answer: Land — Plains Island
              feedback: The Magus does lose its ability, but two layers after that ability did its work.
        why: |
          Every time the game works through the layers, it starts from the printed Magus. The ability is there
          in layer 4 and makes Mountains. Humility removes it in layer 6, and the game never goes back to an
          earlier layer.

          The result is a Magus with no abilities, surrounded by Mountains.
        mistake: Saying that the Magus depends on Humility. Effects in different layers never depend on each other.
        rules: ["613.1d", "613.1f", "613.8a"]
      - title: Song of the Dryads
        situation: |
          Your opponent's [[Magus of the Moon]] has made your [[Tundra]] a Mountain. You enchant the Magus with
          [[Song of the Dryads]].
        board:
          steps:
            - {put: Tundra, as: tundra}
            - {put: Magus of the Moon, as: magus, player: B, expect: {objects: {tundra: {subtypes: [Mountain]}}}}
            - cast: Song of the Dryads
              as: song
              targets: [magus]
              expect:
                objects:
                  tundra: {subtypes: [Plains, Island]}
                  magus: {types: [Land], subtypes: [Forest], produces: G}
        question:
          prompt: What is the Tundra's type line?
          object: tundra
          ask: types
          answer: Land — Plains Island
          wrong:
            - answer: Land — Mountain
              feedback: This time the ability is lost in layer 4, as part of becoming a Forest.
        why: |
          The Song never says "loses all abilities". It sets a basic land type, and that strips the Magus's text
          in layer 4, the same layer as its effect. So the Magus's effect depends on the Song, waits for it, and
          is gone.
        mistake: Putting every loss of abilities in layer 6.
        rules: ["305.7", "613.8a", "613.8b"]
      - title: Imprisoned in the Moon
        situation: |
          Your opponent's [[Magus of the Moon]] has made your [[Tundra]] a Mountain. You enchant the Magus with
          [[Imprisoned in the Moon]].
        board:
          steps:
            - {put: Tundra, as: tundra}
            - {put: Magus of the Moon, as: magus, player: B, expect: {objects: {tundra: {subtypes: [Mountain]}}}}
            - cast: Imprisoned in the Moon
              as: prison
              targets: [magus]
              expect:
                objects:
                  tundra: {subtypes: [Mountain]}
                  magus: {types: [Land], subtypes: [Mountain], produces: C}
        question:
          prompt: What is the Tundra's type line?
          object: tundra
          ask: types
          answer: Land — Mountain
          wrong:
            - answer: Land — Plains Island
              feedback: This Aura gives no basic land type, so its removal of abilities waits until layer 6.
        why: |
          The Aura makes the Magus a land in layer 4, but doesn't touch its ability there. That gives the
          Magus's effect one more nonbasic land, so it waits for the Aura, and then makes Mountains of both
          your Tundra and the Magus itself.

          In layer 6 the Magus loses everything, a Mountain's mana ability included, and is left tapping for
          {C}.
        mistake: Treating all the Auras that turn something into a land alike.
        rules: ["613.1d", "613.1f", "613.8a", "305.7"]

  - slug: painter-turned-to-frog
    title: The Painter and the Frog
    summary: Painter's Servant is turned into something with no abilities and a color of its own.
    level: intermediate
    layers: ["4", "5", "6", 7b]
    mechanics: [lose abilities, color change]
    chapters:
      - title: Everyone else
        situation: |
          You control [[Grizzly Bears]] and [[Painter's Servant]], naming red. Your opponent casts
          [[Turn to Frog]] on the Servant.
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {put: Painter's Servant, as: servant, choose: [red], expect: {objects: {bears: {colors: RG}}}}
            - cast: Turn to Frog
              as: frog
              player: B
              targets: [servant]
              expect: {objects: {bears: {colors: RG}, servant: {colors: U, abilities: 0}}}
        question:
          prompt: What colors are the Bears?
          object: bears
          ask: colors
          answer: red, green
          wrong:
            - answer: green
              feedback: Colors are finished in layer 5, before the Servant loses anything.
            - answer: red
              feedback: The Servant adds a color and takes none away.
        why: |
          The Servant paints in layer 5 and loses its ability in layer 6. "Loses all abilities" always comes too
          late to stop an effect in layers 1 to 5.
        mistake: Reading the finished Frog, seeing no abilities, and concluding that it has no effect.
        rules: ["613.1e", "613.1f"]
      - title: The Servant itself
        situation: |
          It is the same table: your [[Painter's Servant]] named red, and your opponent has since cast
          [[Turn to Frog]] on it.
        board:
          steps:
            - {put: Grizzly Bears, as: bears}
            - {put: Painter's Servant, as: servant, choose: [red], expect: {objects: {bears: {colors: RG}}}}
            - cast: Turn to Frog
              as: frog
              player: B
              targets: [servant]
              expect: {objects: {bears: {colors: RG}, servant: {colors: U, abilities: 0}}}
        question:
          prompt: What colors is the Servant?
          object: servant
          ask: colors
          answer: blue
          wrong:
            - answer: blue, red
              feedback: It does paint itself red, but the newer effect then replaces all its colors.
            - answer: red
              feedback: Turn to Frog's color change is in layer 5 too, and it comes later.
        why: |
          Both color effects are in layer 5 and neither depends on the other. The Servant adds red, and then
          Turn to Frog makes it just blue. An effect that still applies can still be overwritten.
        mistake: Thinking that an effect which survives the loss of its ability must also win.
        rules: ["613.7", "105.3"]

  - slug: godhead-and-kudo
    title: Two rulers, one Sheep spell
    summary: Two creatures set everyone else's size, in nearly the same words.
    level: intermediate
    layers: ["4", "6", 7b]
    mechanics: [lose abilities, base power and toughness]
    chapters:
      - title: The Godhead
        situation: |
          Your opponent's [[Godhead of Awe]] has made your [[Hill Giant]] 1/1. You cast [[Ovinize]] on the
          Godhead.
        board:
          steps:
            - {put: Hill Giant, as: giant}
            - {put: Godhead of Awe, as: godhead, player: B, expect: {objects: {giant: {pt: 1/1}}}}
            - {cast: Ovinize, as: ovinize, targets: [godhead], expect: {objects: {giant: {pt: 3/3}}}}
        question:
          prompt: How big is your Giant?
          object: giant
          ask: pt
          answer: 3/3
          wrong:
            - answer: 1/1
              feedback: The Godhead's effect has no part before layer 7, so it never gets started.
        why: |
          The Godhead's effect lives entirely in 7b. Its ability is removed in layer 6, so the Giant is back to
          its printed size.
        mistake: Overlearning the Magus and deciding that removing abilities never stops a static effect.
        rules: ["613.1f", "613.4b"]
      - title: Kudo
        situation: |
          Your opponent's [[Kudo, King Among Bears]] has made your [[Hill Giant]] a 2/2 Giant Bear. You cast
          [[Ovinize]] on Kudo.
        board:
          steps:
            - {put: Hill Giant, as: giant}
            - {put: "Kudo, King Among Bears", as: kudo, player: B, expect: {objects: {giant: {pt: 2/2}}}}
            - cast: Ovinize
              as: ovinize
              targets: [kudo]
              expect: {objects: {giant: {pt: 2/2, subtypes: [Giant, Bear]}, kudo: {abilities: 0, pt: 0/1}}}
        question:
          prompt: What is your Giant now?
          answer: A 2/2 Giant Bear
          wrong:
            - answer: A 3/3 Giant Bear
              feedback: The size is part of the same effect as the type, and an effect that has started finishes.
            - answer: A 3/3 plain Giant
              feedback: Bear was added in layer 4, before Kudo lost anything.
        why: |
          Kudo's one effect has a part in layer 4 and a part in 7b. **Once an effect has started to apply, the
          rest of it applies too**, to the same permanents, even if its ability is removed along the way. Making
          Bears in layer 4 is what carries the 2/2 past layer 6.
        mistake: Keeping the parts before layer 6 and dropping the parts after it.
        rules: ["613.6", "613.1d", "613.4b"]

  - slug: bello-and-the-mutation
    title: Bello, mutated
    summary: A Commander favorite meets the Aura that is meant to shut commanders down.
    level: judge
    layers: ["4", "6", 7b]
    mechanics: [lose abilities, animate, timestamp]
    chapters:
      - title: Darksteel Mutation
        situation: |
          It is your turn. You control [[Bello, Bard of the Brambles]] and [[Gilded Lotus]]. Bello is enchanted
          with your opponent's [[Darksteel Mutation]].
        board:
          steps:
            - {put: "Bello, Bard of the Brambles", as: bello}
            - {put: Gilded Lotus, as: lotus, expect: {objects: {lotus: {pt: 4/4}}}}
            - put: Darksteel Mutation
              as: mutation
              player: B
              attach: bello
              expect:
                objects:
                  lotus: {is: [Creature, Elemental], pt: 4/4, has: [haste, indestructible]}
                  bello: {pt: 0/1, abilities: 1}
        question:
          prompt: What is the Lotus?
          answer: A 4/4 creature with haste
          wrong:
            - answer: An artifact, not a creature
              feedback: Bello still has his ability in layer 4, where the Lotus is animated.
            - answer: A 4/4 creature without haste
              feedback: The abilities are part of the same effect, so they are granted too.
            - answer: A 0/0 creature, so it dies
              feedback: The effect carries on into 7b and sets the size.
        why: |
          Bello's effect starts in layer 4, so all of it happens: the type, the abilities in layer 6, and 4/4
          in 7b. The Mutation takes abilities from Bello only, and does nothing to the Lotus.
        mistake: Stopping Bello's effect at the point where he loses the ability.
        rules: ["613.6", "613.1d", "613.1f"]
      - title: Dress Down
        situation: |
          It is your turn, and you control [[Bello, Bard of the Brambles]] and [[Gilded Lotus]]. Your opponent
          casts [[Dress Down]].
        board:
          steps:
            - {put: "Bello, Bard of the Brambles", as: bello}
            - {put: Gilded Lotus, as: lotus, expect: {objects: {lotus: {pt: 4/4}}}}
            - cast: Dress Down
              as: dress
              player: B
              expect: {objects: {lotus: {is: [Creature], pt: 4/4, abilities: 0}, bello: {abilities: 0}}}
        question:
          prompt: What is the Lotus?
          answer: A 4/4 creature without haste
          wrong:
            - answer: A 4/4 creature with haste
              feedback: Haste is granted, but the Lotus is a creature and Dress Down is newer.
            - answer: An artifact, not a creature
              feedback: Layer 4 is over before Dress Down does anything.
        why: |
          Bello's effect again applies in full. But Dress Down reaches the Lotus as well, because it is a
          creature by layer 6. Bello grants the abilities, and the newer Dress Down removes them, together with
          the Lotus's own mana ability. Nothing contests the 4/4.
        mistake: Thinking that an effect which keeps applying is also protected from newer effects.
        rules: ["613.6", "613.7", "613.1f"]

  - slug: already-resolved
    title: Already resolved
    summary: An ability has been used, and only then does its source lose it.
    level: intermediate
    layers: ["2", "4", "6", 7b, 7d]
    mechanics: [lose abilities, control, switch, animate]
    chapters:
      - title: Sower of Temptation
        situation: |
          Player A's [[Sower of Temptation]] enters and takes player B's [[Hill Giant]]. B then casts
          [[Turn to Frog]] on the Sower.
        board:
          steps:
            - {put: Hill Giant, as: giant, player: B}
            - {cast: Sower of Temptation, as: sower}
            - {trigger: sower, targets: [giant], expect: {objects: {giant: {controller: A}}}}
            - cast: Turn to Frog
              as: frog
              player: B
              targets: [sower]
              expect: {objects: {giant: {controller: A}, sower: {abilities: 0}}}
        question:
          prompt: Who controls the Giant?
          object: giant
          ask: controller
          answer: A
          wrong:
            - answer: B
              feedback: >-
                The effect lasts while the Sower is on the battlefield, and the Frog is still that same
                permanent.
        why: |
          A triggered or activated ability that has resolved leaves behind an effect that stands on its own. It
          lasts as long as it said it would, and needs no ability to keep it going.
        mistake: Treating a resolved ability like a static one.
        rules: ["611.2a", "611.2b"]
      - title: Crag Puca
        situation: |
          You activate your [[Crag Puca]], switching it from 2/4 to 4/2. In the same turn, your opponent casts
          [[Ovinize]] on it.
        board:
          steps:
            - {put: Crag Puca, as: puca}
            - {activate: puca, expect: {objects: {puca: {pt: 4/2}}}}
            - {cast: Ovinize, as: ovinize, player: B, targets: [puca], expect: {objects: {puca: {zone: graveyard}}}}
        question:
          prompt: What happens to the Puca?
          answer: It becomes 1/0 and dies
          wrong:
            - answer: It becomes 0/1 and lives
              feedback: It can't use the ability again, but the switch it already made lasts all turn.
            - answer: It stays 4/2 and lives
              feedback: A switch doesn't set numbers. It swaps whatever it finds.
        why: |
          The switch comes from a resolved ability, so losing that ability doesn't end it. Ovinize sets 0/1
          in 7b, the switch makes that 1/0 in 7d, and the Puca dies.
        mistake: Removing a creature's old activations along with its abilities.
        rules: ["611.2a", "613.4d", "704.5f"]
      - title: Mutavault
        situation: |
          Your opponent controls [[Humility]]. You activate your [[Mutavault]].
        board:
          steps:
            - {put: Humility, as: humility, player: B}
            - {put: Mutavault, as: vault}
            - activate: vault
              ability: becomes
              expect: {objects: {vault: {pt: 2/2, abilities: 0, is: [Creature, Land, Goblin]}}}
        question:
          prompt: What is Mutavault now?
          answer: A 2/2 with no abilities
          wrong:
            - answer: A 1/1 with no abilities
              feedback: Both effects set a size in 7b, and the activation is newer.
            - answer: A 2/2 that taps for mana
              feedback: It is a creature by layer 6, so Humility takes its printed abilities.
        why: |
          Mutavault becomes a creature with every creature type in layer 4, and loses its abilities in layer 6.
          The resolved effect doesn't mind. In 7b, Humility says 1/1 and the newer activation says 2/2.
        mistake: Assuming that Humility makes every creature 1/1, whatever comes later.
        rules: ["611.2a", "613.7b", "613.4b"]

  - slug: humility-and-a-god
    title: Humility and a God
    summary: Heliod's own ability decides whether he is a creature. Humility takes abilities from creatures.
    level: judge
    layers: ["4", "6", 7b]
    mechanics: [lose abilities, devotion, type change]
    chapters:
      - title: Little devotion
        situation: |
          Your only permanent is [[Heliod, Sun-Crowned]], so your devotion to white is one. Your opponent casts
          [[Humility]].
        board:
          steps:
            - {put: "Heliod, Sun-Crowned", as: heliod}
            - cast: Humility
              as: humility
              player: B
              expect: {objects: {heliod: {types: [Enchantment], has: [indestructible], pt: null}}}
        question:
          prompt: What is Heliod?
          answer: A noncreature with all his abilities
          wrong:
            - answer: A 1/1 creature with no abilities
              feedback: He would have to be a creature in layer 6, and he stopped being one in layer 4.
            - answer: A noncreature with no abilities
              feedback: Humility affects only creatures.
        why: |
          Heliod's ability stops him being a creature in layer 4. When Humility looks for creatures in layer 6,
          he isn't one, so it leaves him alone entirely.
        mistake: Applying Humility first, to take away the ability that stops him being a creature.
        rules: ["613.1d", "613.1f", "700.5"]
      - title: More devotion
        situation: |
          You control [[Heliod, Sun-Crowned]], and your opponent controls [[Humility]]. You cast
          [[Benalish Marshal]] and [[Savannah Lions]], bringing your devotion to white to five.
        board:
          steps:
            - {put: "Heliod, Sun-Crowned", as: heliod}
            - cast: Humility
              as: humility
              player: B
              expect: {objects: {heliod: {types: [Enchantment], has: [indestructible], pt: null}}}
            - {cast: Benalish Marshal, as: marshal}
            - cast: Savannah Lions
              as: lions
              expect: {objects: {heliod: {is: [Creature, God], abilities: 0, pt: 1/1}}}
        question:
          prompt: How big is Heliod?
          object: heliod
          ask: pt
          answer: 1/1
          wrong:
            - answer: 5/5
              feedback: He is a creature now, so Humility applies to him.
            - answer: 2/2
              feedback: The Marshal's bonus is lost in layer 6, before it can apply.
        why: |
          Devotion counts mana symbols, which Humility doesn't touch. Heliod stays a creature in layer 4, and so
          becomes a 1/1 with no abilities. If your devotion drops, layer 4 takes him out of Humility's reach
          again.
        mistake: Thinking that once he has lost the ability, he stays a creature whatever your devotion.
        rules: ["613.1d", "613.1f", "700.5"]

  - slug: humility-and-opalescence
    title: Humility and Opalescence
    summary: A famous puzzle. You now have everything you need to solve it.
    level: judge
    layers: ["4", "6", 7b]
    mechanics: [lose abilities, animate, timestamp]
    chapters:
      - title: Opalescence first
        situation: |
          You control [[Serra Angel]] and [[Opalescence]]. Then you cast [[Humility]], whose mana value is 4.
        board:
          steps:
            - {put: Serra Angel, as: angel}
            - {put: Opalescence, as: opalescence}
            - cast: Humility
              as: humility
              expect: {objects: {humility: {is: [Creature], pt: 1/1, abilities: 0}, angel: {pt: 1/1, abilities: 0}}}
        question:
          prompt: How big is Humility?
          object: humility
          ask: pt
          answer: 1/1
          wrong:
            - answer: 4/4
              feedback: Humility does remove its own ability, but its effect has started by then and carries on into 7b.
          hint: "Take it one layer at a time: 4, then 6, then 7b."
        why: |
          **Layer 4:** Opalescence makes Humility a creature.

          **Layer 6:** Humility removes every creature's abilities, including its own.

          **Layer 7b:** both effects have started, so both finish, oldest first. Opalescence makes Humility 4/4,
          and Humility makes every creature 1/1.
        mistake: Looking for a paradox. The layers run once, from top to bottom.
        rules: ["613.6", "613.7", "613.4b"]
      - title: Humility first
        situation: |
          You control [[Serra Angel]] and [[Humility]]. Then you cast [[Opalescence]].
        board:
          steps:
            - {put: Serra Angel, as: angel}
            - {put: Humility, as: humility}
            - cast: Opalescence
              as: opalescence
              expect:
                objects:
                  humility: {pt: 4/4, abilities: 0}
                  angel: {pt: 1/1, abilities: 0}
                  opalescence: {pt: null}
        question:
          prompt: How big are Humility and the Angel?
          answer: Humility 4/4, Angel 1/1
          wrong:
            - answer: Humility 1/1, Angel 1/1
              feedback: Opalescence is newer, so its size is applied last.
            - answer: Humility 4/4, Angel 4/4
              feedback: Humility has lost its ability, but its effect still finishes.
        why: |
          Layers 4 and 6 go just as before. In 7b, Humility makes every creature 1/1, and then Opalescence makes
          Humility 4/4. The Angel is no enchantment, so she stays 1/1.
        mistake: Calling it a dependency. In 7b neither effect changes the other, so timestamps decide.
        rules: ["613.6", "613.7", "613.8a"]
      - title: One on each side
        situation: |
          You cast [[Opalescence]], then [[Humility]], then a second Opalescence.
        board:
          steps:
            - {cast: Opalescence, as: first}
            - {cast: Humility, as: humility}
            - cast: Opalescence
              as: second
              expect: {objects: {first: {pt: 4/4, abilities: 0}, humility: {pt: 4/4}, second: {pt: 1/1, abilities: 0}}}
        question:
          prompt: How big is the second Opalescence?
          object: second
          ask: pt
          answer: 1/1
          wrong:
            - answer: 4/4
              feedback: Its own effect comes last, but says "each other", so only the first Opalescence sizes it.
        why: |
          Each Opalescence animates the other, and both animate Humility. All three lose their abilities, and
          all three effects carry on.

          In 7b the first Opalescence makes the other two 4/4. Humility makes all three 1/1. The second
          Opalescence makes the other two 4/4 again, and is itself left at 1/1.
        mistake: Giving every enchantment the newest effect's size without checking what that effect applies to.
        rules: ["613.6", "613.7", "613.4b"]
