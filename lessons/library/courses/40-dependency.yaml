format: 1
slug: dependency
title: Dependency
summary: >-
  Now and then an effect waits for a newer one in its layer. Learn the test that says when, and the look-alikes
  that fail it.
order: 40
lessons:

  - slug: urborg-and-blood-moon
    title: Urborg and Blood Moon
    summary: A classic table argument, in both orders.
    level: intermediate
    layers: ["4"]
    mechanics: [dependency, land types]
    chapters:
      - title: Urborg first
        situation: |
          You control a [[Forest]] and [[Urborg, Tomb of Yawgmoth]]. Your opponent casts [[Blood Moon]].
        board:
          steps:
            - {put: Forest, as: forest}
            - {put: "Urborg, Tomb of Yawgmoth", as: urborg, expect: {objects: {forest: {subtypes: [Forest, Swamp]}}}}
            - cast: Blood Moon
              as: moon
              player: B
              expect:
                objects:
                  forest: {subtypes: [Forest], produces: G}
                  urborg: {subtypes: [Mountain], produces: R}
        question:
          prompt: What is the Forest's type line?
          object: forest
          ask: types
          answer: Basic Land — Forest
          wrong:
            - answer: Basic Land — Forest Swamp
              feedback: That is what timestamps would give, but Urborg's effect has to wait.
            - answer: Basic Land — Mountain
              feedback: Blood Moon leaves basic lands alone.
          hint: What does Blood Moon do to Urborg itself?
        why: |
          Both effects are in layer 4. Try Blood Moon's first: Urborg becomes a Mountain and loses its ability.
          When applying one effect would change whether another exists, the second **depends on** the first and
          waits for it, whatever the timestamps say.

          So Blood Moon applies, and Urborg's effect is no longer there to take its turn.
        mistake: Going straight to timestamps without first asking whether one effect changes the other.
        rules: ["613.8a", "613.8b", "305.7"]
      - title: Blood Moon first
        situation: |
          Your opponent controls [[Blood Moon]]. You control a [[Forest]], and you play
          [[Urborg, Tomb of Yawgmoth]].
        board:
          steps:
            - {put: Blood Moon, as: moon, player: B}
            - {put: Forest, as: forest}
            - put: "Urborg, Tomb of Yawgmoth"
              as: urborg
              expect:
                objects:
                  forest: {subtypes: [Forest]}
                  urborg: {supertypes: [Legendary], subtypes: [Mountain], produces: R}
        question:
          prompt: What is Urborg's type line?
          object: urborg
          ask: types
          answer: Legendary Land — Mountain
          wrong:
            - answer: Legendary Land — Mountain Swamp
              feedback: Urborg is newer, but its ability is gone before it can apply.
            - answer: Land — Mountain
              feedback: Setting a land type doesn't touch supertypes.
        why: |
          Blood Moon goes first here too, and Urborg's effect never happens. Where one effect depends on the
          other, it doesn't matter who played what first.
        mistake: Expecting the newer card to win.
        rules: ["613.8a", "613.8b", "305.7"]

  - slug: waiting-for-new-members
    title: March of the Machines
    summary: An old effect animates artifacts. A new one makes more artifacts.
    level: intermediate
    layers: ["4", 7b]
    mechanics: [dependency, animate, type change]
    chapters:
      - title: A coat of metal
        situation: |
          You control [[March of the Machines]], [[Liquimetal Coating]] and [[Levitation]], an enchantment with
          mana value 4. You activate the Coating, targeting Levitation.
        board:
          steps:
            - {put: March of the Machines, as: march}
            - {put: Liquimetal Coating, as: coating}
            - {put: Levitation, as: levitation}
            - activate: coating
              targets: [levitation]
              expect: {objects: {levitation: {types: [Artifact, Enchantment, Creature], pt: 4/4, has: [flying]}}}
        question:
          prompt: What is Levitation now?
          answer: A 4/4 artifact enchantment creature
          wrong:
            - answer: An artifact enchantment, not a creature
              feedback: By timestamps March would miss it, but March waits for the Coating.
            - answer: A 4/4 artifact creature, not an enchantment
              feedback: Becoming an "artifact creature" keeps a permanent's other types.
        why: |
          Applying the Coating's effect changes **what March applies to**. That is the second way to depend on
          something, so March waits, and then finds one more artifact to animate.

          Check the other direction too: March changes nothing about the Coating's effect, which has its one
          target either way.
        mistake: Thinking that an older effect in the same layer can never see a newer one's work.
        rules: ["613.8a", "613.8b", "205.1b"]
      - title: Everything is metal
        situation: |
          You control [[March of the Machines]], and your opponent controls a [[Forest]]. You cast
          [[Mycosynth Lattice]].
        board:
          steps:
            - {put: March of the Machines, as: march}
            - {put: Forest, as: forest, player: B}
            - cast: Mycosynth Lattice
              as: lattice
              expect: {objects: {forest: {zone: graveyard}, march: {pt: 4/4}, lattice: {pt: 6/6}}}
        question:
          prompt: Where is the Forest now?
          object: forest
          ask: zone
          answer: graveyard
          wrong:
            - answer: battlefield
              feedback: March waits for the Lattice, and then animates lands too. What is a land's mana value?
        why: |
          The Lattice changes what March applies to, so it goes first and makes everything an artifact. March
          then makes them creatures. A land has mana value 0, so the Forest is a 0/0 and dies.
        mistake: Applying March first because it is older, and letting the lands off.
        rules: ["613.8a", "613.8b", "202.3a", "704.5f"]

  - slug: who-controls-the-aura
    title: Stealing the thief
    summary: Instead of taking the creature back, take the Aura.
    level: intermediate
    layers: ["2"]
    mechanics: [dependency, control, aura]
    chapters:
      - title: Steal Enchantment
        situation: |
          Player A owns [[Serra Angel]]. Player B enchants her with [[Control Magic]]. A then enchants the
          Control Magic with [[Steal Enchantment]].
        board:
          steps:
            - {put: Serra Angel, as: angel}
            - {cast: Control Magic, as: magic, player: B, targets: [angel], expect: {objects: {angel: {controller: B}}}}
            - cast: Steal Enchantment
              as: steal
              targets: [magic]
              expect: {objects: {angel: {controller: A}, magic: {controller: A}}}
        question:
          prompt: Who controls the Angel?
          object: angel
          ask: controller
          answer: A
          wrong:
            - answer: B
              feedback: By timestamps, Control Magic would hand her to B before changing sides itself. But it waits.
        why: |
          Control Magic gives the Angel to "you", its controller. Steal Enchantment changes who that is, so it
          changes **what Control Magic does**. That is the third way to depend on something.

          A gets the Aura first, and the Aura then gives A the Angel.
        mistake: Fixing the meaning of "you" at the moment the Aura was cast.
        rules: ["613.8a", "613.1b", "109.5"]

  - slug: running-the-dependency-test
    title: Running the test
    summary: Run the dependency test on pairs of effects that clearly get in each other's way.
    level: intermediate
    layers: ["4", "5", "6"]
    mechanics: [dependency, timestamp, land types]
    chapters:
      - title: Prismatic Omen, then Blood Moon
        situation: |
          You control [[Tundra]] and [[Prismatic Omen]]. Your opponent casts [[Blood Moon]].
        board:
          steps:
            - {put: Tundra, as: tundra}
            - {put: Prismatic Omen, as: omen}
            - {cast: Blood Moon, as: moon, player: B, expect: {objects: {tundra: {subtypes: [Mountain], produces: R}}}}
        question:
          prompt: What mana can the Tundra make?
          answer: Only red
          wrong:
            - answer: Any color
              feedback: The Omen doesn't wait. And having basic land types doesn't make a land basic.
            - answer: White or blue
              feedback: Both effects apply. They don't cancel out.
        why: |
          Ask whether either effect changes the other's text, its existence, what it applies to or what it does.
          The Omen adds five types to the same lands regardless. Blood Moon sets the same nonbasic lands to
          Mountain regardless.

          They are independent, so timestamps decide, and Blood Moon is last.
        mistake: Calling it a dependency because the order changes the result. Look at the effects, not at the outcome.
        rules: ["613.8a", "613.7", "305.7"]
      - title: Blood Moon, then Prismatic Omen
        situation: |
          Your opponent controls [[Blood Moon]]. You control [[Tundra]], and you cast [[Prismatic Omen]].
        board:
          steps:
            - {put: Blood Moon, as: moon, player: B}
            - {put: Tundra, as: tundra}
            - cast: Prismatic Omen
              as: omen
              expect: {objects: {tundra: {subtypes: [Plains, Island, Swamp, Mountain, Forest], produces: WUBRG}}}
        question:
          prompt: What mana can the Tundra make?
          answer: Any color
          wrong:
            - answer: Only red
              feedback: Blood Moon beats Urborg by removing its ability. The Omen isn't a land, so it keeps its own.
        why: |
          The two are still independent, and now the Omen is newer. The Tundra becomes a Mountain and then gains
          the other four basic land types.
        mistake: Remembering "Blood Moon always wins" from the Urborg case.
        rules: ["613.8a", "613.7", "305.6"]
      - title: Across two layers
        situation: |
          You control [[Roughshod Mentor]], which gives your green creatures trample, and a red [[Hill Giant]].
          Your opponent enchants the Giant with [[Witness Protection]], making it green and white.
        board:
          steps:
            - {put: Roughshod Mentor, as: mentor}
            - {put: Hill Giant, as: giant}
            - cast: Witness Protection
              as: protection
              player: B
              targets: [giant]
              expect: {objects: {giant: {colors: WG, lacks: [trample], pt: 1/1}}}
        question:
          prompt: Does the enchanted creature have trample?
          answer: "No"
          wrong:
            - answer: "Yes"
              feedback: >-
                The Aura does bring it within the Mentor's reach, but it does that in layer 5, so the Mentor has
                no reason to wait in layer 6.
        why: |
          Dependency exists only inside one layer or sublayer. The creature is already green when layer 6
          begins. There, the Aura's "loses all abilities" changes nothing about the Mentor's effect.

          By timestamps, the Mentor grants trample and the Aura removes it.
        mistake: Testing whole cards against each other. Test only the parts that share a layer.
        rules: ["613.8a", "613.7", "613.1e"]

  - slug: newer-than-humility
    title: Newer than Humility
    summary: Two cards offer haste after Humility has arrived.
    level: intermediate
    layers: ["6", 7b]
    mechanics: [dependency, lose abilities, gain abilities]
    chapters:
      - title: From an enchantment
        situation: |
          Your opponent controls [[Humility]]. You control [[Muscle Sliver]], and you cast [[Mass Hysteria]].
        board:
          steps:
            - {put: Humility, as: humility, player: B}
            - {put: Muscle Sliver, as: muscle}
            - {cast: Mass Hysteria, as: hysteria, expect: {objects: {muscle: {has: [haste], pt: 1/1}}}}
        question:
          prompt: Does Muscle Sliver have haste?
          answer: "Yes"
          wrong:
            - answer: "No"
              feedback: Humility removes abilities when its turn comes, and this one is added after that.
        why: |
          Mass Hysteria isn't a creature, so Humility does nothing to it. The two effects are independent, and
          the newer one adds haste last.
        mistake: Believing that no creature can have an ability under Humility.
        rules: ["613.7", "613.8a", "613.1f"]
      - title: From a creature
        situation: |
          You control [[Muscle Sliver]], and your opponent controls [[Humility]]. You cast [[Heart Sliver]],
          which says that all Sliver creatures have haste.
        board:
          steps:
            - {put: Humility, as: humility, player: B}
            - {put: Muscle Sliver, as: muscle}
            - cast: Heart Sliver
              as: heart
              expect: {objects: {muscle: {lacks: [haste], pt: 1/1}, heart: {abilities: 0}}}
        question:
          prompt: Does Muscle Sliver have haste?
          answer: "No"
          wrong:
            - answer: "Yes"
              feedback: Heart Sliver is newer, but it is a creature and loses the ability that would grant haste.
        why: |
          Humility removes Heart Sliver's ability, so the haste effect depends on Humility's and no longer
          exists once that has applied. The same would happen if Heart Sliver were the older card.
        mistake: Comparing timestamps without checking that the newer effect still exists.
        rules: ["613.8a", "613.8b", "604.2"]

  - slug: dependency-chains
    title: Three in a row
    summary: Add effects one at a time, each with something to say about the one before.
    level: judge
    layers: ["4", "5", 7b]
    mechanics: [dependency, animate, land types]
    chapters:
      - title: Bell and Urborg
        situation: |
          You control a [[Forest]], a [[Swamp]] and [[Kormus Bell]]. You play [[Urborg, Tomb of Yawgmoth]].
        board:
          steps:
            - {put: Forest, as: forest}
            - {put: Swamp, as: swamp}
            - {put: Kormus Bell, as: bell}
            - put: "Urborg, Tomb of Yawgmoth"
              as: urborg
              expect:
                objects:
                  forest: {is: [Creature, Swamp], pt: 1/1, colors: B}
                  swamp: {pt: 1/1}
                  urborg: {pt: 1/1}
        question:
          prompt: Which of your lands are creatures?
          answer: All three lands
          wrong:
            - answer: Only the Swamp
              feedback: The Bell is older, but Urborg changes which lands it applies to.
            - answer: The Swamp and Urborg
              feedback: Urborg makes every land a Swamp, not only itself.
        why: |
          The Bell depends on Urborg, so Urborg makes every land a Swamp first. The Bell then turns all three
          into 1/1 black creatures.
        mistake: Giving the Bell only the lands that are Swamps in print.
        rules: ["613.8a", "613.8b"]
      - title: Add Blood Moon
        situation: |
          You control a [[Forest]], a [[Swamp]], [[Kormus Bell]] and [[Urborg, Tomb of Yawgmoth]], which arrived
          in that order. Your opponent casts [[Blood Moon]].
        board:
          steps:
            - {put: Forest, as: forest}
            - {put: Swamp, as: swamp}
            - {put: Kormus Bell, as: bell}
            - put: "Urborg, Tomb of Yawgmoth"
              as: urborg
              expect:
                objects:
                  forest: {is: [Creature, Swamp], pt: 1/1, colors: B}
                  swamp: {pt: 1/1}
                  urborg: {pt: 1/1}
            - cast: Blood Moon
              as: moon
              player: B
              expect:
                objects:
                  forest: {types: [Land], subtypes: [Forest]}
                  swamp: {pt: 1/1}
                  urborg: {types: [Land], subtypes: [Mountain]}
        question:
          prompt: Which of your lands are creatures?
          answer: Only the Swamp
          wrong:
            - answer: All three lands
              feedback: Urborg's effect waits for Blood Moon's, and then isn't there.
            - answer: The Swamp and the Forest
              feedback: The Forest never becomes a Swamp, since Urborg has lost its ability.
            - answer: None of them
              feedback: The Bell is no land, so it still works, and Blood Moon ignores a basic Swamp.
        why: |
          The Bell waits for Urborg, and Urborg waits for Blood Moon. Blood Moon waits for nothing, so the
          newest effect goes first. It ends Urborg's effect, which leaves the Bell with one real Swamp.
        mistake: Settling one pair and forgetting that the effect being waited for may be waiting too.
        rules: ["613.8a", "613.8b", "613.8c", "305.7"]

  - slug: dependency-loops
    title: After you. No, after you
    summary: Life and Limb and Blood Moon, on three slightly different tables.
    level: judge
    layers: ["4", "5", 7b]
    mechanics: [dependency, dependency loop, timestamp, land types]
    chapters:
      - title: A Saproling alone
        situation: |
          You control a 1/1 Saproling token and no lands. Your opponent controls [[Blood Moon]]. You cast
          [[Life and Limb]].
        board:
          steps:
            - {token: "1/1 green Saproling creature token", as: saproling}
            - {put: Blood Moon, as: moon, player: B}
            - cast: Life and Limb
              as: limb
              expect: {objects: {saproling: {types: [Land, Creature], subtypes: [Saproling, Mountain], produces: R}}}
        question:
          prompt: What mana can the Saproling make?
          answer: Only red
          wrong:
            - answer: Only green
              feedback: Life and Limb is newer, but it gives Blood Moon a new nonbasic land, so Blood Moon waits.
            - answer: Red or green
              feedback: Mountain replaces Forest.
        why: |
          Life and Limb makes the token a land, which changes what Blood Moon applies to. With no nonbasic
          Forest around, Blood Moon changes nothing for Life and Limb.

          So only Blood Moon waits. The token becomes a Forest, and then a Mountain.
        mistake: Assuming that a Forest must be basic.
        rules: ["613.8a", "613.8b", "305.7"]
      - title: Add a Taiga
        situation: |
          You control a 1/1 Saproling token and [[Taiga]], a nonbasic Mountain Forest. Your opponent controls
          [[Blood Moon]]. You cast [[Life and Limb]].
        board:
          steps:
            - {token: "1/1 green Saproling creature token", as: saproling}
            - {put: Taiga, as: taiga}
            - {put: Blood Moon, as: moon, player: B}
            - cast: Life and Limb
              as: limb
              expect:
                objects:
                  saproling: {subtypes: [Saproling, Forest], produces: G}
                  taiga: {types: [Land], subtypes: [Mountain]}
        question:
          prompt: What mana can the Saproling make?
          answer: Only green
          wrong:
            - answer: Only red
              feedback: That needs Blood Moon to wait, and now each effect depends on the other.
            - answer: Red or green
              feedback: Blood Moon applies once, before the token is a land.
        why: |
          Now Blood Moon would take the Taiga out of Life and Limb's reach, so each effect depends on the other.
          That is a **dependency loop**, and a loop falls back on timestamps.

          Blood Moon makes the Taiga a Mountain. Then Life and Limb makes the token a Forest land, too late for
          Blood Moon to see.
        mistake: >-
          Deciding dependency from the two cards alone, or separately for each permanent. It is decided once,
          from the whole board.
        rules: ["613.8a", "613.8b", "613.7"]
      - title: The other order
        situation: |
          You control a 1/1 Saproling token, [[Taiga]] and [[Life and Limb]]. Then your opponent casts
          [[Blood Moon]].
        board:
          steps:
            - {token: "1/1 green Saproling creature token", as: saproling}
            - {put: Taiga, as: taiga}
            - {put: Life and Limb, as: limb}
            - cast: Blood Moon
              as: moon
              player: B
              expect:
                objects:
                  taiga: {types: [Land, Creature], subtypes: [Mountain, Saproling], pt: 1/1, colors: G}
                  saproling: {produces: R}
        question:
          prompt: What is the Taiga's type line?
          object: taiga
          ask: types
          answer: Land Creature — Mountain Saproling
          wrong:
            - answer: Land — Mountain
              feedback: Life and Limb has already applied. Losing Forest afterward doesn't undo it.
            - answer: Land Creature — Forest Saproling
              feedback: In a loop the older effect goes first, so Blood Moon is last.
        why: |
          It is the same loop, and this time Life and Limb is older. It makes the Taiga a Saproling creature.
          Blood Moon then replaces the land types only.

          Life and Limb carries on with the same permanents in later layers, so the Taiga is a green 1/1.
        mistake: Going round the loop again. Each effect applies once in a layer.
        rules: ["613.8b", "613.6", "305.7"]

  - slug: crusade-and-conspiracy
    title: A Crusade, a Conspiracy and a Forest
    summary: Three effects share layer 4 on a table that starts with no creatures at all.
    level: judge
    layers: ["4", "5", 7b, 7c]
    mechanics: [dependency, creature types, animate]
    chapters:
      - title: Three enchantments
        situation: |
          You control a [[Forest]] and no creatures. You cast [[Nature's Revolt]], then [[Dralnu's Crusade]],
          then [[Conspiracy]], naming Goblin.
        board:
          steps:
            - {put: Forest, as: forest}
            - {cast: Nature's Revolt, as: revolt}
            - {cast: Dralnu's Crusade, as: crusade}
            - cast: Conspiracy
              as: conspiracy
              choose: [Goblin]
              expect: {objects: {forest: {subtypes: [Forest, Goblin, Zombie], colors: B, pt: 3/3}}}
        question:
          prompt: Which creature types does the Forest have?
          answer: Goblin and Zombie
          wrong:
            - answer: Goblin and no other
              feedback: That is plain timestamp order. Once the Forest is a creature, the Crusade has a reason to wait.
            - answer: Zombie and no other
              feedback: The Crusade adds Zombie and leaves Goblin in place.
          hint: Apply one effect, then run the test again on those that remain.
        why: |
          As layer 4 begins there are no creatures, so Conspiracy would change nothing on the battlefield for
          the Crusade. The Revolt is oldest and waits for nothing, so it animates the Forest.

          **Now test again.** Conspiracy would make the Forest a Goblin, so the Crusade has come to depend on
          it. Conspiracy applies, then the Crusade. The Forest ends up a black 3/3 Goblin Zombie.
        mistake: Working out the whole order at the start of the layer and sticking to it.
        rules: ["613.8c", "613.8a", "613.8b"]
