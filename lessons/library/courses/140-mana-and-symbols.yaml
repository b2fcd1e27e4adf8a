format: 1
slug: mana-and-symbols
title: Mana and symbols
summary: >-
  Copies and type changes often end in a question about mana, X or the tap symbol. These short rules settle them.
order: 140
lessons:
  - slug: undefined-mana
    title: Mana of no particular color
    summary: A land is told to make mana of a color that nobody can name.
    level: intermediate
    layers: [1a]
    mechanics: [mana, copy, choices, land]
    source:
      article: vesuvan-doppelganger-and-mana
      part: Rule 106.5
    chapters:
      - title: Meteor Crater
        situation: >-
          [[Meteor Crater]] makes one mana in the color of a permanent you control. It is your only permanent,
          and it is colorless. Your opponent has a red [[Hill Giant]]. You tap the Crater.
        board:
          steps:
            - {put: Hill Giant, as: giant, player: B}
            - {put: Meteor Crater, as: crater, expect: {objects: {crater: {produces: ""}}}}
            - {activate: crater, expect: {objects: {crater: {tapped: true}}}}
        question:
          prompt: What do you get?
          answer: No mana at all
          wrong:
            - answer: One colorless mana
              feedback: Colorless isn't a color, and it isn't a fallback either.
            - answer: One red mana
              feedback: The Giant isn't yours, so its color doesn't count.
        why: >-
          You may activate the ability, and the Crater taps. But there is no color to choose, so the mana has
          no defined type, and such mana is never made.
        mistake: Handing out {C} when no color fits.
        rules: ["106.5", "106.1b"]
      - title: A copied Thriving Isle
        situation: >-
          [[Thriving Isle]] taps for {U} or for a color chosen as it entered. You chose red. Your [[Thespian's
          Stage]] becomes a copy of it.
        board:
          steps:
            - {put: Thriving Isle, as: isle, choose: [red]}
            - {put: Thespian's Stage, as: stage}
            - activate: stage
              ability: becomes a copy
              targets: [isle]
              expect: {objects: {isle: {produces: UR}, stage: {name: Thriving Isle, produces: U}}}
        question:
          prompt: Once it untaps, what can the Stage make?
          answer: Blue mana only
          wrong:
            - answer: Blue or red mana
              feedback: The choice of red belongs to the original, and isn't copied.
            - answer: Blue or colorless
              feedback: The Stage lost its own {C} ability, and an undefined color gives nothing.
        why: >-
          The Stage didn't enter as an Isle, so no color was ever chosen for it. That half of the ability would
          make mana of an undefined type, so it makes none. The printed {U} works as usual.
        mistake: Copying the chosen color, or choosing a new one.
        rules: ["106.5", "707.6", "607.5a"]

  - slug: could-produce
    title: What a land could produce
    summary: >-
      Reflecting Pool, Exotic Orchard and Fellwar Stone all ask the same question about other lands.
    level: intermediate
    layers: []
    mechanics: [mana, land]
    source:
      article: vesuvan-doppelganger-and-mana
      part: Rule 106.7
    chapters:
      - title: Two Pools
        situation: >-
          Your lands are two copies of [[Reflecting Pool]] and an [[Evolving Wilds]]. Each Pool makes any type
          of mana that one of your lands could produce. Your opponent has an [[Island]].
        board:
          steps:
            - {put: Island, as: island, player: B}
            - {put: Evolving Wilds, as: wilds}
            - {put: Reflecting Pool, as: pool1}
            - put: Reflecting Pool
              as: pool2
              expect: {objects: {pool1: {produces: ""}, pool2: {produces: ""}, wilds: {produces: ""}}}
        question:
          prompt: What can a Pool make?
          answer: No mana at all
          wrong:
            - answer: Any type of mana
              feedback: Each Pool only points to the other. Neither supplies a type to start from.
            - answer: Colorless mana only
              feedback: Colorless is a type like the rest, and none of your lands could make it.
        why: >-
          To learn what a land could produce, imagine its ability resolving right now. The Wilds makes no mana,
          and each Pool merely asks the other, so no type ever turns up. Add one Forest and both Pools make {G}.
        mistake: Reading "any type" and skipping the rest of the sentence.
        rules: ["106.7", "106.5"]
      - title: Two Orchards and a Forest
        situation: >-
          You and your opponent each control an [[Exotic Orchard]], which makes any color that an opponent's land
          could produce. The only other land is your [[Forest]].
        board:
          steps:
            - {put: Exotic Orchard, as: your_orchard, expect: {objects: {your_orchard: {produces: ""}}}}
            - put: Exotic Orchard
              as: their_orchard
              player: B
              expect: {objects: {your_orchard: {produces: ""}, their_orchard: {produces: ""}}}
            - put: Forest
              as: forest
              expect: {objects: {your_orchard: {produces: G}, their_orchard: {produces: G}}}
        question:
          prompt: Which Orchards can make {G}?
          answer: Both of them
          wrong:
            - answer: Only theirs
              feedback: Their Orchard could produce {G}, and it is a land that your opponent controls.
            - answer: Neither one
              feedback: The Orchards do point at each other, but the Forest gives them somewhere to start.
        why: >-
          Your Forest could produce {G}, so their Orchard could. That makes their Orchard an opposing land that
          could produce {G}, so yours can too.
        mistake: Following the chain for only one step.
        rules: ["106.7"]
      - title: Tendo Ice Bridge
        situation: >-
          Your opponent's only land is [[Tendo Ice Bridge]]. It taps for {C}, or for any color if they also remove
          a charge counter. It is tapped and has no counters. Your [[Fellwar Stone]] makes any color that their
          lands could produce.
        board:
          steps:
            - {put: Fellwar Stone, as: stone}
            - {put: Tendo Ice Bridge, as: bridge, player: B, tapped: true}
            - counters: bridge
              add: {charge: -1}
              expect:
                objects: {bridge: {counters: {}, tapped: true, produces: WUBRGC}, stone: {produces: WUBRG}}
        question:
          prompt: What can the Stone make?
          answer: Any of the five colors
          wrong:
            - answer: Colorless mana only
              feedback: >-
                The Stone asks for a color, so it never makes {C}. The Bridge's other ability counts, though.
            - answer: No mana of any kind
              feedback: >-
                Being tapped and out of counters only stops the costs being paid, and costs are ignored.
        why: >-
          The test skips straight to the ability resolving, and doesn't ask whether anyone could pay for it. If
          the Bridge's second mana ability resolved, it would make any color.
        mistake: Asking what the land can really be tapped for at the moment.
        rules: ["106.7", "106.1a"]
      - title: Gaea's Cradle
        situation: >-
          [[Gaea's Cradle]] makes {G} for each creature you control, and you have none. Your only other land is
          [[Reflecting Pool]].
        board:
          steps:
            - {put: Gaea's Cradle, as: cradle}
            - put: Reflecting Pool
              as: pool
              expect: {objects: {cradle: {produces: ""}, pool: {produces: ""}}}
        question:
          prompt: What can the Pool make?
          answer: No mana at all
          wrong:
            - answer: One green mana
              feedback: The Cradle's text shows {G}, but resolving it now would make none.
        why: >-
          Costs are ignored, but the effect is taken just as it would happen. With no creatures the Cradle would
          make nothing, so there is no type that it could produce. One creature would switch both lands on.
        mistake: Going by the mana symbols printed on the land.
        rules: ["106.7"]
      - title: Gemstone Caverns
        situation: >-
          Your opponent's only land is [[Gemstone Caverns]]. It taps for {C}, or for any color instead if it has
          a luck counter. It has no counter. You control [[Exotic Orchard]].
        board:
          steps:
            - {put: Exotic Orchard, as: orchard}
            - put: Gemstone Caverns
              as: caverns
              player: B
              expect: {objects: {caverns: {produces: C}, orchard: {produces: ""}}}
        question:
          prompt: What can the Orchard make?
          answer: No mana of any kind
          wrong:
            - answer: Any of the five colors
              feedback: >-
                The Ice Bridge's counter was a cost. This one is a condition in the effect, and it isn't met.
            - answer: Colorless mana only
              feedback: The Caverns could produce {C}, but the Orchard makes only colors.
        why: >-
          If the Caverns' ability resolved now, it would make {C} and nothing else. The Orchard needs a color,
          finds none, and makes nothing.
        mistake: Ignoring conditions as well as costs.
        rules: ["106.7", "106.1a"]
      - title: Two replacement effects
        situation: >-
          [[Contamination]] makes lands tapped for mana produce {B} instead. [[Ritual of Subdual]], which arrived
          later, makes them produce colorless instead. Your opponent has a [[Forest]], and you have a [[Fellwar
          Stone]].
        board:
          steps:
            - {put: Fellwar Stone, as: stone}
            - {put: Forest, as: forest, player: B, expect: {objects: {stone: {produces: G}}}}
            - put: Contamination
              as: contamination
              expect: {objects: {forest: {produces: B, subtypes: [Forest]}, stone: {produces: B}}}
            - put: Ritual of Subdual
              as: ritual
              expect: {objects: {forest: {produces: BC}, stone: {produces: B}}}
        question:
          prompt: What could the Forest produce?
          answer: Black or colorless
          wrong:
            - answer: Colorless only
              feedback: Replacement effects don't go by timestamp. Either may be applied last.
            - answer: Green, as always
              feedback: Replacement effects are counted, and no order of these two leaves the mana green.
        why: >-
          The test includes replacement effects, in every order they could be applied. With Contamination last
          the mana is black, and with the Ritual last it is colorless. Your Stone wants a color, so it can make
          {B}.
        mistake: Ignoring replacement effects, or trying only one order.
        rules: ["106.7", "616.1", "106.12b"]
      - title: Wild Growth
        situation: >-
          Your [[Island]] is enchanted with [[Wild Growth]], which gives an extra {G} when the land is tapped
          for mana. Your other land is [[Reflecting Pool]].
        board:
          steps:
            - {put: Island, as: island}
            - {put: Reflecting Pool, as: pool}
            - cast: Wild Growth
              as: growth
              targets: [island]
              expect: {objects: {growth: {attached_to: island}, island: {produces: U}, pool: {produces: U}}}
        question:
          prompt: What can the Pool make?
          answer: Blue mana only
          wrong:
            - answer: Blue or green
              feedback: The {G} comes from the Aura's own triggered ability. The Island doesn't produce it.
        why: >-
          Only the land's own abilities count, along with anything that replaces what they do. Wild Growth is
          neither. It is a separate ability on a separate permanent.
        mistake: Crediting a land with all the mana that arrives when it is tapped.
        rules: ["106.7", "106.12a"]

  - slug: tapping-for-mana
    title: Tapping for mana
    summary: The phrase has an exact meaning. Sort out which ways of tapping fit it.
    level: intermediate
    layers: ["4"]
    mechanics: [mana, land, triggers]
    source:
      article: vesuvan-doppelganger-and-mana
      part: Rule 106.12
    chapters:
      - title: Manabarbs
        situation: >-
          [[Manabarbs]] deals 1 damage to a player who taps a land for mana. An effect taps your [[Forest]]. You
          tap [[Thespian's Stage]] for its copying ability. Later the Forest untaps, and you tap it for {G}. Leave
          aside how you paid the Stage's {2}.
        board:
          steps:
            - {put: Manabarbs, as: manabarbs, player: B}
            - {put: Forest, as: forest}
            - {put: Thespian's Stage, as: stage}
            - {tap: forest, expect: {triggers: {manabarbs: 0}}}
            - activate: stage
              ability: becomes a copy
              targets: [forest]
              expect: {triggers: {manabarbs: 0}, objects: {stage: {tapped: true}}}
            - {untap: forest}
            - {activate: forest, expect: {triggers: {manabarbs: 1}, players: {A: {life: 20}}}}
        question:
          prompt: How many times does Manabarbs trigger?
          answer: Once
          wrong:
            - answer: Twice
              feedback: The Stage's ability has {T} in its cost, but it isn't a mana ability.
            - answer: Three times
              feedback: Merely becoming tapped isn't enough. You have to activate a mana ability.
        why: >-
          Two things must both be true: you activate one of the permanent's mana abilities, and that ability's
          cost includes {T}. Only the last of the three fits.
        mistake: Counting every time a land turns sideways.
        rules: ["106.12", "605.1a"]
      - title: Tinder Wall
        situation: >-
          [[Ashaya, Soul of the Wild]] makes your [[Tinder Wall]] a Forest land, so it can tap for {G}. It can
          also be sacrificed for {R}{R}. [[Contamination]] makes a land that is tapped for mana produce {B} instead.
        board:
          steps:
            - {put: Tinder Wall, as: wall, expect: {objects: {wall: {produces: R}}}}
            - put: Ashaya, Soul of the Wild
              as: ashaya
              expect: {objects: {wall: {is: [Land, Forest], produces: RG}}}
            - put: Contamination
              as: contamination
              expect: {objects: {wall: {produces: BR}, ashaya: {produces: B}}}
        question:
          prompt: What would sacrificing the Wall give you?
          answer: Two red mana
          wrong:
            - answer: One black mana
              feedback: That is what tapping it gives. The sacrifice ability has no {T} in its cost.
            - answer: Two black mana
              feedback: Contamination doesn't apply here, and when it does apply it gives a single {B}.
        why: >-
          The Wall is a land and the sacrifice is a mana ability, but without {T} in the cost it isn't being tapped
          for mana. Contamination changes the Forest ability and leaves this one alone.
        mistake: Treating every mana ability of a land as tapping it for mana.
        rules: ["106.12", "106.12b"]
      - title: Maze of Ith
        situation: >-
          You control [[Maze of Ith]], a land whose one ability costs {T} and untaps an attacking creature. You
          also have a [[Forest]] and [[Llanowar Elves]]. [[Contamination]] is on the battlefield.
        board:
          steps:
            - {put: Maze of Ith, as: maze}
            - {put: Llanowar Elves, as: elves}
            - {put: Forest, as: forest}
            - put: Contamination
              as: contamination
              expect: {objects: {maze: {produces: ""}, elves: {produces: G}, forest: {produces: B}}}
        question:
          prompt: Which of the three can make {B}?
          answer: Only the Forest
          wrong:
            - answer: The Forest and the Maze
              feedback: Contamination changes mana that is being made. It gives no land a mana ability.
            - answer: The Forest and the Elves
              feedback: The Elves are tapped for mana, but they aren't a land.
        why: >-
          The Maze has no mana ability, so it can never be tapped for mana and Contamination has nothing to replace.
          The Elves still make {G}.
        mistake: Reading Contamination as though it turned lands into Swamps.
        rules: ["106.12", "106.12b"]

  - slug: tapped-for-mana-triggers
    title: Abilities that watch for mana
    summary: Three cards trigger when something is tapped for mana. Find out exactly when.
    level: intermediate
    layers: []
    mechanics: [mana, triggers, land]
    source:
      article: vesuvan-doppelganger-and-mana
      part: Rule 106.12a
    chapters:
      - title: Zhur-Taa Druid
        situation: >-
          [[Zhur-Taa Druid]] deals 1 damage to each opponent whenever you tap it for mana. First an effect taps
          it. After it untaps, you tap it for {G}. Your opponent began at 20 life.
        board:
          steps:
            - {put: Zhur-Taa Druid, as: druid}
            - {tap: druid, expect: {triggers: {druid: 0}, players: {B: {life: 20}}}}
            - {untap: druid}
            - activate: druid
              expect: {triggers: {druid: 1}, players: {B: {life: 20}}, objects: {druid: {tapped: true}}}
            - {trigger: druid, expect: {players: {A: {life: 20}, B: {life: 19}}}}
        question:
          prompt: What is their life total when everything has resolved?
          answer: "19"
          wrong:
            - answer: "18"
              feedback: The first time, the Druid was only tapped. Its mana ability wasn't used.
            - answer: "20"
              feedback: The mana ability skips the stack, but it still sets off the trigger.
        why: >-
          The trigger waits for the {T} mana ability to resolve and make mana, which happened once. The damage
          ability makes no mana itself, so it goes on the stack like any other trigger.
        mistake: Reading "tap for mana" as "becomes tapped".
        rules: ["106.12a", "605.5a"]
      - title: Storm Cauldron
        situation: >-
          [[Storm Cauldron]] returns a land to its owner's hand whenever it is tapped for mana. You control no
          creatures, and you activate [[Gaea's Cradle]], which makes {G} for each creature you control.
        board:
          steps:
            - {put: Storm Cauldron, as: cauldron}
            - {put: Gaea's Cradle, as: cradle}
            - {activate: cradle, expect: {triggers: {cauldron: 0}, objects: {cradle: {tapped: true}}}}
        question:
          prompt: Does the Cauldron trigger?
          answer: No, because no mana was produced
          wrong:
            - answer: Yes, because a mana ability was used
              feedback: It was, but this kind of trigger also needs some mana to come out.
        why: >-
          The Cradle's ability is a mana ability even when it comes up empty. But the trigger fires only when
          that ability really produces mana. The Cradle stays where it is, tapped.
        mistake: Triggering on the activation instead of on the mana.
        rules: ["106.12a"]
      - title: Forsaken Monument
        situation: >-
          [[Forsaken Monument]] adds an extra {C} whenever you tap a permanent for {C}. You tap a [[Forest]] for
          {G} and [[Sol Ring]] for {C}{C}.
        board:
          steps:
            - {put: Forsaken Monument, as: monument}
            - {put: Forest, as: forest}
            - {put: Sol Ring, as: ring}
            - {activate: forest, expect: {triggers: {monument: 0}}}
            - {activate: ring, expect: {triggers: {monument: 1}}}
        question:
          prompt: How many times does the Monument trigger?
          answer: Once
          wrong:
            - answer: Twice
              feedback: >-
                It triggers once for each tapping that makes {C}, however much, and the Forest made none.
            - answer: Three times
              feedback: It counts tappings, not mana, and only those that produce {C}.
        why: >-
          A trigger that names a type of mana fires when the ability produces that type. Sol Ring was tapped once,
          so you get one extra {C}, making three {C} beside the Forest's {G}.
        mistake: Triggering once for each mana.
        rules: ["106.12a"]

  - slug: tapped-for-mana-replacements
    title: Changing the mana that comes out
    summary: Damping Sphere and Contamination step in while a mana ability resolves.
    level: judge
    layers: []
    mechanics: [mana, land, replacement effect]
    source:
      article: vesuvan-doppelganger-and-mana
      part: Rule 106.12b
    chapters:
      - title: One creature
        situation: >-
          [[Damping Sphere]] makes a land that is tapped for two or more mana produce {C} instead. You have [[Gaea's
          Cradle]] and exactly one creature.
        board:
          steps:
            - {put: Damping Sphere, as: sphere}
            - {put: Gaea's Cradle, as: cradle}
            - {put: Grizzly Bears, as: bears, expect: {objects: {cradle: {produces: G}}}}
        question:
          prompt: What would the Cradle give you?
          answer: One green mana
          wrong:
            - answer: One colorless mana
              feedback: The Sphere looks at the amount being made this time, and that is just one.
        why: >-
          The Sphere doesn't rewrite the land. It waits until the ability is making mana, and steps in only if
          the amount is two or more. A single {G} gets through.
        mistake: Applying the Sphere to any land that is capable of making more.
        rules: ["106.12b"]
      - title: Two creatures
        situation: >-
          With [[Damping Sphere]] still out, you now have [[Gaea's Cradle]] and two creatures.
        board:
          steps:
            - {put: Damping Sphere, as: sphere}
            - {put: Gaea's Cradle, as: cradle}
            - {put: Grizzly Bears, as: bears, expect: {objects: {cradle: {produces: G}}}}
            - {put: Hill Giant, as: giant, expect: {objects: {cradle: {produces: C}}}}
        question:
          prompt: What would the Cradle give you?
          answer: One colorless mana
          wrong:
            - answer: Two colorless mana
              feedback: The Sphere replaces the amount as well as the type.
            - answer: One green mana
              feedback: The whole production is replaced. None of the green survives.
        why: >-
          The ability is about to make {G}{G}, which meets the Sphere's condition. That event is swapped for one
          that makes a single {C}.
        mistake: Changing the type and keeping the amount.
        rules: ["106.12b"]
      - title: A replacement and a trigger
        situation: >-
          Your [[Forsaken Monument]] adds an extra {C} whenever you tap a permanent for {C}. [[Contamination]]
          makes lands produce {B} instead of their usual mana. You tap [[Wastes]].
        board:
          steps:
            - {put: Forsaken Monument, as: monument}
            - {put: Wastes, as: wastes}
            - {put: Contamination, as: contamination}
            - activate: wastes
              expect: {triggers: {monument: 0}, objects: {wastes: {tapped: true, produces: B}}}
        question:
          prompt: What do you get?
          answer: Just {B}
          wrong:
            - answer: "{B} and {C}"
              feedback: The Monument sees the mana that was really made, and that was black.
            - answer: "{B} and {B}"
              feedback: The Monument never triggers, so there is no second mana.
        why: >-
          The replacement happens as the mana is being made, so the {C} never exists. The trigger looks at the
          result, finds no {C}, and stays quiet.
        mistake: Checking the trigger against the land's printed ability.
        rules: ["106.12b", "106.12a"]

  - slug: x-on-entering
    title: X on the way in
    summary: A spell with X in its cost becomes a permanent. See who still remembers the number.
    level: intermediate
    layers: [1a, 7c]
    mechanics: [x, enters, mana value, copy, counters]
    source:
      article: vesuvan-doppelganger-and-mana
      part: Rule 107.3m
    chapters:
      - title: Endless One
        situation: >-
          You cast [[Endless One]], which costs {X}, with X = 5. It is a 0/0 that enters with X +1/+1 counters.
        board:
          steps:
            - cast: Endless One
              as: endless
              x: 5
              hold: true
              expect: {objects: {endless: {zone: stack, x: 5, mana_value: 5}}}
            - resolve: endless
              expect: {objects: {endless: {pt: 5/5, counters: {+1/+1: 5}, mana_cost: "{X}", mana_value: 0}}}
        question:
          prompt: What is on the battlefield?
          answer: A 5/5 with mana value 0
          wrong:
            - answer: A 5/5 with mana value 5
              feedback: It had mana value 5 as a spell. Off the stack, the X in a cost is 0.
            - answer: A 0/0 with mana value 0
              feedback: The ability that applies as it enters is allowed to use the spell's X.
        why: >-
          For a permanent, X is 0. The exception is its own abilities about entering, which use the X of the spell
          it just was. So it gets five counters, and yet [[Smother]] could destroy it.
        mistake: Giving X one value for both the counters and the mana value.
        rules: ["107.3m", "202.3e"]
      - title: The Meathook Massacre
        situation: >-
          You cast [[The Meathook Massacre]] with X = 2. When it enters, it triggers to give every creature -X/-X
          for the turn. Your opponent has a 3/3 [[Hill Giant]].
        board:
          steps:
            - {put: Hill Giant, as: giant, player: B}
            - cast: The Meathook Massacre
              as: massacre
              x: 2
              expect: {triggers: {massacre: 1}, objects: {massacre: {mana_value: 2}, giant: {pt: 3/3}}}
            - {trigger: massacre, ability: each creature gets, expect: {objects: {giant: {pt: 1/1}}}}
        question:
          prompt: How big is the Giant after the trigger resolves?
          object: giant
          ask: pt
          answer: 1/1
          wrong:
            - answer: 3/3
              feedback: The spell is over by then, but an enters trigger still uses its X.
        why: >-
          The exception covers triggered abilities as well as "enters with". The trigger takes X = 2 from the
          spell, although the enchantment on the battlefield counts X as 0 and has mana value 2.
        mistake: Setting X to 0 because the trigger resolves after the spell.
        rules: ["107.3m"]
      - title: Gadwick, blinked
        situation: >-
          You cast [[Gadwick, the Wizened]] with X = 3, and his enters ability draws you three cards. Then [[Cloudshift]]
          exiles him and returns him.
        board:
          steps:
            - cast: Gadwick, the Wizened
              as: gadwick
              x: 3
              expect: {triggers: {gadwick: 1}, objects: {gadwick: {mana_value: 3}}}
            - {trigger: gadwick, ability: draw X, expect: {players: {A: {hand: 3}}}}
            - {cast: Cloudshift, as: cloudshift, targets: [gadwick], expect: {triggers: {gadwick: 1}}}
            - {trigger: gadwick, ability: draw X, expect: {players: {A: {hand: 3}}}}
        question:
          prompt: How many cards do you draw this time?
          answer: None
          wrong:
            - answer: Three
              feedback: The Gadwick that returns is a new object, and he didn't come from a spell.
        why: >-
          The ability triggers again, but it can only take X from the spell that became this permanent. This Gadwick
          came from exile, so X is 0.
        mistake: Letting a card remember its X through a change of zones.
        rules: ["107.3m", "400.7"]
      - title: A Clone
        situation: >-
          You cast [[Ingenious Prodigy]], a 0/1 that enters with X +1/+1 counters, with X = 4. Then you cast [[Clone]]
          and copy it.
        board:
          steps:
            - cast: Ingenious Prodigy
              as: prodigy
              x: 4
              expect: {objects: {prodigy: {pt: 4/5, mana_value: 1}}}
            - cast: Clone
              as: clone
              copy: prodigy
              expect: {objects: {clone: {name: Ingenious Prodigy, pt: 0/1, counters: {}, mana_value: 1}}}
        question:
          prompt: How big is Clone?
          object: clone
          ask: pt
          answer: 0/1
          wrong:
            - answer: 4/5
              feedback: X is copied from a spell on the stack, but not from a permanent. Nor are counters.
        why: >-
          Clone does get the "enters with" ability, and it does apply. It looks for the X of Clone's own spell,
          and there wasn't one. Clone gets no counters.
        mistake: Treating a copy of a permanent like a copy of a spell.
        rules: ["107.3m", "707.5", "707.2"]

  - slug: the-tap-symbol
    title: The tap symbol
    summary: When {T} can be paid, and whom summoning sickness really affects.
    level: beginner
    layers: ["2", "4", "6", 7b]
    mechanics: [tap symbol, summoning sickness, haste, control]
    source:
      article: vesuvan-doppelganger-and-mana
      part: Rule 107.5
    chapters:
      - title: Twice in a row
        situation: >-
          Your [[Prodigal Sorcerer]] has been with you for several turns. You tap it to deal 1 damage to your
          opponent, and right away try to use it again.
        board:
          steps:
            - {put: Prodigal Sorcerer, as: sorcerer}
            - activate: sorcerer
              targets: [B]
              expect: {players: {B: {life: 19}}, objects: {sorcerer: {tapped: true}}}
            - {activate: sorcerer, targets: [B], expect: {refused: true, players: {B: {life: 19}}}}
        question:
          prompt: Can you?
          answer: No, it has to be untapped first
          wrong:
            - answer: Yes, since it stays tapped anyway
              feedback: The cost is the act of tapping it, and a tapped permanent can't do that.
            - answer: No, it works only once each turn
              feedback: There is no such limit. Untap it and you can use it again this turn.
        why: >-
          To pay {T} you turn the permanent from untapped to tapped. If it is tapped already, you can't pay, so
          you can't activate the ability.
        mistake: Taking {T} to mean "once per turn".
        rules: ["107.5"]
      - title: On their turn
        situation: >-
          You cast [[Prodigal Sorcerer]] and pass the turn. During your opponent's turn you try to use its {T}
          ability.
        board:
          steps:
            - {cast: Prodigal Sorcerer, as: sorcerer}
            - {end_turn: 1}
            - {activate: sorcerer, targets: [B], expect: {refused: true}}
        question:
          prompt: Can you?
          answer: No, not until your next turn begins
          wrong:
            - answer: Yes, a new turn has begun since then
              feedback: It has to be a turn of yours.
        why: >-
          A creature can pay {T} only if you have controlled it ever since your latest turn started. On your opponent's
          turn, your latest turn is still the one in which you cast it.
        mistake: Thinking that summoning sickness wears off at end of turn.
        rules: ["107.5", "302.6"]
      - title: A stolen Sorcerer
        situation: >-
          Your opponent has had [[Prodigal Sorcerer]] for several turns. You take it with [[Mind Control]], untapped,
          and try to use it at once.
        board:
          steps:
            - {put: Prodigal Sorcerer, as: sorcerer, player: B}
            - cast: Mind Control
              as: aura
              player: A
              targets: [sorcerer]
              expect: {objects: {sorcerer: {controller: A}}}
            - {activate: sorcerer, targets: [B], expect: {refused: true}}
        question:
          prompt: Can you?
          answer: No, unless you can give it haste
          wrong:
            - answer: Yes, it has been around for turns
              feedback: The clock measures time under your control, and that has only just begun.
        why: >-
          A change of controller starts the wait again, although the creature never left the battlefield. Haste,
          from [[Fervor]] for instance, would lift the restriction.
        mistake: Counting from when the creature entered.
        rules: ["107.5", "302.6", "702.10c"]
      - title: An ensouled Sol Ring
        situation: >-
          You cast [[Sol Ring]] and tap it for mana. It gets untapped, and in the same turn you make it a 5/5
          creature with [[Ensoul Artifact]]. You try to tap it for mana again.
        board:
          steps:
            - {cast: Sol Ring, as: ring}
            - {activate: ring, expect: {objects: {ring: {tapped: true}}}}
            - {untap: ring}
            - {cast: Ensoul Artifact, as: ensoul, targets: [ring], expect: {objects: {ring: {pt: 5/5}}}}
            - {activate: ring, expect: {refused: true, objects: {ring: {tapped: false}}}}
        question:
          prompt: Can you?
          answer: No, it is now a summoning-sick creature
          wrong:
            - answer: Yes, it has already tapped once this turn
              feedback: It wasn't a creature then. The rule looks at what it is now.
            - answer: Yes, mana abilities are always allowed
              feedback: Mana abilities with {T} are restricted like any other.
        why: >-
          The restriction is on creatures only, which is why a new Sol Ring normally works. Once layer 4 makes
          it a creature, it matters that you haven't had it since the turn began.
        mistake: Thinking that only cards cast as creatures can be summoning sick.
        rules: ["107.5", "302.6", "613.1d"]
      - title: Heritage Druid
        situation: >-
          This turn you cast [[Heritage Druid]] and two [[Llanowar Elves]]. The Druid's ability makes {G}{G}{G},
          and its cost, written out in words, is tapping three of your untapped Elves.
        board:
          steps:
            - {cast: Heritage Druid, as: druid}
            - {cast: Llanowar Elves, as: elves1}
            - {cast: Llanowar Elves, as: elves2}
            - activate: druid
              paying: [druid, elves1, elves2]
              expect: {objects: {druid: {tapped: true}, elves1: {tapped: true}, elves2: {tapped: true}}}
        question:
          prompt: Can you use it this turn?
          answer: Yes, tapping all three of them
          wrong:
            - answer: No, all three are summoning sick
              feedback: They are, but that only stops attacking and their own {T} and {Q} abilities.
        why: >-
          The rule is about the symbol. The Druid's cost doesn't contain it, so brand-new Elves can be tapped
          to pay. The Llanowar Elves couldn't use their own {T} abilities yet.
        mistake: Extending summoning sickness to every cost that taps a creature.
        rules: ["107.5", "302.6"]

  - slug: the-untap-symbol
    title: The untap symbol
    summary: The tap symbol has a mirror image, {Q}. See how much of the rule carries over.
    level: beginner
    layers: ["6", 7c]
    mechanics: [untap symbol, summoning sickness, haste]
    source:
      article: vesuvan-doppelganger-and-mana
      part: Rule 107.6
    chapters:
      - title: An untapped Sentry
        situation: >-
          [[Safehold Sentry]] gets +0/+2 for a cost of {2}{W} and {Q}, the untap symbol. Yours has been with you
          for several turns and is untapped. You try to activate it.
        board:
          steps:
            - {put: Safehold Sentry, as: sentry}
            - {activate: sentry, expect: {refused: true, objects: {sentry: {pt: 2/2}}}}
        question:
          prompt: Can you?
          answer: No, it has to be tapped first
          wrong:
            - answer: Yes, it is untapped as required
              feedback: The symbol is an action to perform. It doesn't describe a state to be in.
        why: >-
          To pay {Q} you turn the permanent from tapped to untapped. Tap the Sentry some other way first, by attacking
          for example, and then you can pay.
        mistake: Reading {Q} as "only while untapped".
        rules: ["107.6"]
      - title: A new Sentry
        situation: >-
          You cast [[Safehold Sentry]], and an effect taps it in the same turn. You try to activate its {Q} ability.
        board:
          steps:
            - {cast: Safehold Sentry, as: sentry}
            - {tap: sentry}
            - {activate: sentry, expect: {refused: true, objects: {sentry: {tapped: true, pt: 2/2}}}}
        question:
          prompt: Can you?
          answer: No, it is summoning sick
          wrong:
            - answer: Yes, only {T} is restricted
              feedback: The same restriction covers both symbols.
        why: >-
          A creature can't pay {Q} until you have controlled it since the start of your latest turn, exactly as
          with {T}.
        mistake: Thinking that summoning sickness is only about tapping.
        rules: ["107.6", "302.6"]
      - title: With Fervor
        situation: >-
          Your 2/2 [[Safehold Sentry]] was cast this turn and is tapped. [[Fervor]] gives your creatures haste.
          You try the Sentry's {Q} ability for +0/+2.
        board:
          steps:
            - {cast: Safehold Sentry, as: sentry}
            - {tap: sentry}
            - {put: Fervor, as: fervor}
            - {activate: sentry, expect: {objects: {sentry: {tapped: false, pt: 2/4}}}}
        question:
          prompt: How big is the Sentry afterwards?
          object: sentry
          ask: pt
          answer: 2/4
          wrong:
            - answer: 2/2
              feedback: Haste lifts the restriction on {Q} as well as on {T} and attacking.
        why: >-
          With haste it doesn't matter how long you have had the creature. The Sentry untaps to pay the cost,
          and gets its bonus.
        mistake: Limiting haste to attacking.
        rules: ["107.6", "702.10c"]
