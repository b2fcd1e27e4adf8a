format: 1
slug: copying-spells
title: Copying spells
summary: >-
  A spell on the stack is more than its card: someone cast it, made choices and paid for it. Find out which of
  those a copy shares.
order: 70
lessons:
  - slug: copying-crackle-with-power
    title: Crackle with Power, twice
    summary: A spell with three Xs in its cost is copied on the stack.
    level: beginner
    layers: [1a]
    mechanics: [copy, spell copy, x, mana value]
    source:
      article: copiable-values
      part: The Definition of Copiable Values (Crackle with Power)
    chapters:
      - title: On the stack
        situation: >-
          You cast [[Crackle with Power]], which costs {X}{X}{X}{R}{R}, with X = 3 and three targets. In response,
          your [[Dualcaster Mage]] copies it, and you give the copy some new targets.
        board:
          steps:
            - {put: Grizzly Bears, as: bears, player: B}
            - {put: Hill Giant, as: giant, player: B}
            - {put: Serra Angel, as: angel, player: B}
            - {put: Craw Wurm, as: wurm, player: B}
            - cast: Crackle with Power
              as: crackle
              x: 3
              targets: [B, bears, giant]
              hold: true
              expect: {objects: {crackle: {zone: stack, x: 3, mana_value: 11}}}
            - {cast: Dualcaster Mage, as: mage}
            - trigger: mage
              targets: [crackle]
              creates: [copy]
              retarget: [B, angel, wurm]
              expect:
                objects:
                  copy:
                    zone: stack
                    name: Crackle with Power
                    types: [Sorcery]
                    x: 3
                    mana_value: 11
                    targets: [B, angel, wurm]
        question:
          prompt: What is the copy's mana value?
          object: copy
          ask: mana_value
          answer: "11"
          wrong:
            - answer: "2"
              feedback: X counts as 0 everywhere but the stack. The copy is on the stack, with X = 3.
            - answer: "0"
              feedback: >-
                No mana was spent on the copy, but mana value comes from the mana cost, and that is copied.
            - answer: "5"
              feedback: There are three Xs in the cost, and each of them is 3.
        why: >-
          A copy of a spell gets the card's printed values and also the decisions made in casting it: modes, targets,
          X, kicker and the like. So the copy has X = 3, and 3 + 3 + 3 + 2 is 11.


          Just like the original, it will deal 15 damage to each of its three targets.
        mistake: Resetting X to 0 because nobody paid for the copy.
        rules: ["707.2", "707.10", "202.3e"]

  - slug: whose-copy-is-it
    title: Whose copy is it?
    summary: Copy an opponent's instant, and then a creature spell of your own.
    level: beginner
    layers: [1a]
    mechanics: [copy, spell copy, token]
    source:
      article: copiable-values
      part: Copying Spells
    chapters:
      - title: An opponent's Opt
        situation: >-
          Your opponent casts [[Opt]]. You respond with [[Dualcaster Mage]] and copy it. Everyone lets the top
          spell on the stack resolve.
        board:
          steps:
            - {cast: Opt, as: opt, player: B, hold: true}
            - {cast: Dualcaster Mage, as: mage}
            - trigger: mage
              targets: [opt]
              creates: [copy]
              expect: {objects: {copy: {zone: stack, controller: A, owner: A}}}
            - resolve: copy
              expect: {players: {A: {hand: 1}, B: {hand: 0}}, objects: {copy: {zone: gone}, opt: {zone: stack}}}
        question:
          prompt: Who draws a card first?
          answer: You, from the copy
          wrong:
            - answer: They do, from the copy
              feedback: The controller isn't copied. A copy belongs to whoever made it.
            - answer: They do, from the original
              feedback: The copy goes on the stack above the original, so it resolves first.
        why: >-
          The copy is a real spell with no card behind it. You put it on the stack, so you own and control it.
          It sits on top and resolves first, and then it vanishes. Their Opt is still waiting.
        mistake: Thinking that the copy works for whoever cast the original.
        rules: ["707.10", "707.10a"]
      - title: A creature spell
        situation: >-
          You cast [[Serra Angel]], and copy the spell with [[Double Major]] while it is on the stack. The copy
          resolves.
        board:
          steps:
            - {cast: Serra Angel, as: angel, hold: true}
            - {cast: Double Major, as: major, targets: [angel], creates: [copy]}
            - resolve: copy
              expect:
                objects: {copy: {zone: battlefield, token: true, name: Serra Angel, pt: 4/4, mana_value: 5}}
        question:
          prompt: What becomes of the copy?
          answer: It enters as a Serra Angel token
          wrong:
            - answer: It vanishes, since it has no card
              feedback: >-
                That is what happens to a copied instant or sorcery. A permanent spell has somewhere to go.
            - answer: It enters as a nontoken Serra Angel
              feedback: No card stands for it, so it has to be a token.
        why: >-
          A copy of a permanent spell turns into a token as it resolves, with the characteristics the spell had.
          One fine point: that token isn't "created", so effects that double created tokens ignore it.
        mistake: Expecting every spell copy to disappear when it resolves.
        rules: ["707.10f", "111.13"]

  - slug: opt-and-young-pyromancer
    title: Opt and Young Pyromancer
    summary: Two Opts resolve. Count the Elementals.
    level: beginner
    layers: [1a]
    mechanics: [copy, spell copy, triggers]
    source:
      article: copiable-values
      part: Copying Spells, Example 1
    chapters:
      - title: One card, two spells
        situation: >-
          You control [[Young Pyromancer]], which makes an Elemental whenever you cast an instant or sorcery.
          You cast [[Opt]], and copy it with [[Dualcaster Mage]].
        board:
          steps:
            - {put: Young Pyromancer, as: pyromancer}
            - {cast: Opt, as: opt, hold: true, expect: {triggers: {pyromancer: 1}}}
            - {cast: Dualcaster Mage, as: mage, expect: {triggers: {mage: 1, pyromancer: 0}}}
            - trigger: mage
              targets: [opt]
              creates: [copy]
              expect:
                triggers: {pyromancer: 0}
                objects: {copy: {zone: stack, name: Opt, types: [Instant], controller: A}}
            - resolve: copy
              expect:
                triggers: {pyromancer: 0}
                players: {A: {hand: 1}}
                objects: {copy: {zone: gone}, opt: {zone: stack}}
            - {resolve: opt, expect: {players: {A: {hand: 2}}, objects: {opt: {zone: graveyard}}}}
        question:
          prompt: How many times does the Pyromancer trigger in all?
          answer: Once
          wrong:
            - answer: Twice
              feedback: The copy is a spell, but it was placed on the stack without being cast.
            - answer: Three times
              feedback: The Mage was cast, but it is a creature. The copy is an instant, but it wasn't cast.
          hint: Look at the verb in the Pyromancer's ability.
        why: >-
          Casting is a procedure: announce the spell, make the choices, pay. A copy skips all of it and simply
          appears on the stack. The Pyromancer sees you cast one Opt, although you draw a card from each.


          Some effects do tell you to *cast* a copy of a card. Those count.
        mistake: Treating every spell on the stack as one that was cast.
        rules: ["707.10", "707.12"]

  - slug: copying-what-was-paid-for
    title: Fling, X and other costs
    summary: Three spells that ask something of you as you cast them, each copied once.
    level: intermediate
    layers: [1a]
    mechanics: [copy, spell copy, x, costs]
    source:
      article: copiable-values
      part: Copying Spells, Example 2
    chapters:
      - title: Fling
        situation: >-
          You sacrifice a 3/3 [[Hill Giant]] to cast [[Fling]] at your opponent, keeping your 2/2 [[Grizzly Bears]].
          [[Dualcaster Mage]] copies the Fling, and you aim the copy at their [[Serra Angel]].
        board:
          steps:
            - {put: Hill Giant, as: giant}
            - {put: Grizzly Bears, as: bears}
            - {put: Serra Angel, as: angel, player: B}
            - cast: Fling
              as: fling
              targets: [B]
              paying: [giant]
              hold: true
              expect: {objects: {giant: {zone: graveyard}}}
            - {cast: Dualcaster Mage, as: mage}
            - {trigger: mage, targets: [fling], creates: [copy], retarget: [angel]}
            - resolve: copy
              expect:
                players: {B: {life: 20}}
                objects:
                  angel: {zone: battlefield, damage: 3}
                  bears: {zone: battlefield}
                  mage: {zone: battlefield}
        question:
          prompt: What does the copy do?
          answer: It deals 3, with no further sacrifice
          wrong:
            - answer: It deals 2, if you sacrifice the Bears
              feedback: The sacrifice is a cost of casting. Nobody casts the copy, so nobody pays.
            - answer: It deals 0, as nothing was sacrificed
              feedback: The copy looks back at the creature that paid for the original.
        why: >-
          You never pay costs for a copy. When its effect asks about an object used to pay, it borrows the original's
          answer. Both Flings point to the same Hill Giant, and each deals 3.
        mistake: Asking for a second sacrifice, or giving the copy nothing to measure.
        rules: ["707.10", "707.10c"]
      - title: Pull from Tomorrow
        situation: >-
          With no other cards left in hand, you have [[Pull from Tomorrow]] on the stack with X = 4, and [[Dualcaster
          Mage]] copies it. Each Pull draws X cards and then has you discard one. Both resolve.
        board:
          steps:
            - {cast: Pull from Tomorrow, as: pull, x: 4, hold: true}
            - {cast: Dualcaster Mage, as: mage}
            - trigger: mage
              targets: [pull]
              creates: [copy]
              expect: {objects: {copy: {zone: stack, x: 4, mana_value: 6}}}
            - {resolve: copy, expect: {players: {A: {hand: 3}}}}
            - {resolve: pull, expect: {players: {A: {hand: 6}}}}
        question:
          prompt: How many cards are in your hand?
          answer: Six
          wrong:
            - answer: Seven
              feedback: This discard is part of the effect, so the copy makes you do it as well.
            - answer: Three
              feedback: That would be right if the copy's X were 0. It is 4, like the original's.
        why: >-
          X was announced as you cast the spell, so the copy has the same X. The discard is an instruction that
          you follow on resolution, so you follow it twice. Draw four, discard one, and again: six cards.
        mistake: Mixing up a discard in the effect with a discard in the cost.
        rules: ["707.10", "107.3a"]
      - title: Big Score
        situation: >-
          You resolve [[Galvanic Iteration]], which will copy your next instant or sorcery. Then you cast [[Big
          Score]], discarding a Forest as its additional cost. Big Score draws two cards and makes two Treasures.
        board:
          steps:
            - {set: A, hand: 1}
            - {put: Forest, as: forest, zone: hand}
            - {cast: Galvanic Iteration, as: iteration}
            - cast: Big Score
              as: score
              paying: [forest]
              hold: true
              expect: {triggers: {iteration: 1}, players: {A: {hand: 1}}, objects: {forest: {zone: graveyard}}}
            - trigger: iteration
              creates: [copy]
              expect: {players: {A: {hand: 1}}, objects: {copy: {zone: stack, name: Big Score}}}
            - resolve: copy
              creates: [treasure1, treasure2]
              expect:
                players: {A: {hand: 3}}
                objects:
                  treasure1: {zone: battlefield, token: true, subtypes: [Treasure]}
                  treasure2: {zone: battlefield, token: true, subtypes: [Treasure]}
            - resolve: score
              creates: [treasure3, treasure4]
              expect:
                players: {A: {hand: 5}}
                objects:
                  treasure3: {zone: battlefield, token: true, subtypes: [Treasure]}
                  treasure4: {zone: battlefield, token: true, subtypes: [Treasure]}
        question:
          prompt: What is the total, once everything has resolved?
          answer: One discard, four cards, four Treasures
          wrong:
            - answer: Two discards, four cards, four Treasures
              feedback: Here the discard is a cost, and only the original was paid for.
            - answer: One discard, two cards, two Treasures
              feedback: The copy doesn't need paying for. It resolves in full.
        why: >-
          Compare this with Pull from Tomorrow. Big Score's discard is a cost, so it happens once, while you cast
          the card. The copy gives you the whole effect again for nothing.
        mistake: Paying an additional cost again for the copy.
        rules: ["707.10", "601.2f"]

  - slug: new-targets-and-modes
    title: Get Lost and Destroy Evil
    summary: >-
      Two removal spells can each hit a creature or an enchantment. See how far their copies can be redirected.
    level: intermediate
    layers: [1a]
    mechanics: [copy, spell copy, modes, targets]
    source:
      article: copiable-values
      part: Copying Spells, Example 3
    chapters:
      - title: Get Lost
        situation: >-
          You cast [[Get Lost]] on your opponent's [[Glorious Anthem]] and copy it with [[Dualcaster Mage]], which
          allows new targets. You would like the copy to destroy their [[Serra Angel]].
        board:
          steps:
            - {put: Glorious Anthem, as: anthem, player: B}
            - {put: Serra Angel, as: angel, player: B}
            - {cast: Get Lost, as: lost, targets: [anthem], hold: true}
            - {cast: Dualcaster Mage, as: mage}
            - trigger: mage
              targets: [lost]
              creates: [copy]
              retarget: [angel]
              expect: {objects: {copy: {targets: [angel]}, lost: {targets: [anthem]}}}
            - resolve: copy
              creates: [map1, map2]
              expect:
                objects:
                  angel: {zone: graveyard}
                  anthem: {zone: battlefield}
                  map1: {zone: battlefield, controller: B, subtypes: [Map]}
                  map2: {zone: battlefield, controller: B, subtypes: [Map]}
        question:
          prompt: Can the copy target the Angel?
          answer: Yes, any legal target will do
          wrong:
            - answer: No, it must be an enchantment
              feedback: >-
                You never chose "enchantment". You only chose a target, and the Mage lets you change that.
        why: >-
          Get Lost has one instruction with one target, which may be a creature, an enchantment or a planeswalker.
          The copy's new target only has to fit that description. The kind of thing the original is aimed at doesn't
          matter.
        mistake: Reading a list of target types as a list of modes.
        rules: ["707.10c"]
      - title: Destroy Evil
        situation: >-
          [[Destroy Evil]] has two modes: destroy a creature with toughness 4 or more, or destroy an enchantment.
          You cast it on your opponent's [[Glorious Anthem]] and copy it with [[Dualcaster Mage]]. They also control
          [[Exploration]], an enchantment, and a 4/4 [[Serra Angel]].
        board:
          steps:
            - {put: Glorious Anthem, as: anthem, player: B}
            - {put: Exploration, as: exploration, player: B}
            - {put: Serra Angel, as: angel, player: B}
            - {cast: Destroy Evil, as: evil, modes: [2], targets: [anthem], hold: true}
            - {cast: Dualcaster Mage, as: mage}
            - {trigger: mage, targets: [evil], retarget: [angel], expect: {refused: true}}
        question:
          prompt: Can the copy target the Angel?
          answer: No, it must be an enchantment
          wrong:
            - answer: Yes, any target in either mode will do
              feedback: The Mage offers new targets. It doesn't offer a new mode.
            - answer: No, it must stay on the Anthem
              feedback: The target may change, as long as it suits the mode. Exploration would do.
        why: >-
          "Choose one" is decided while casting, and the copy inherits the decision. It is a spell that destroys
          an enchantment, so it can stay on the Anthem or move to Exploration. The Angel is out of reach.
        mistake: Choosing the mode again along with the targets.
        rules: ["707.10", "707.10c", "700.2g"]

  - slug: spells-that-count-mana
    title: Spells that count their mana
    summary: Memory Deluge and Prismatic Ending care how they were paid for. Thalia joins in.
    level: intermediate
    layers: [1a]
    mechanics: [copy, spell copy, x, costs, converge]
    source:
      article: copiable-values
      part: Copying Spells, Example 4
    chapters:
      - title: Memory Deluge
        situation: >-
          [[Memory Deluge]] looks at one card for each mana spent on it, and you keep two of them. You cast it
          for four mana and copy it with [[Dualcaster Mage]]. The copy resolves.
        board:
          steps:
            - {cast: Memory Deluge, as: deluge, mana: "{U}{U}{U}{U}", hold: true}
            - {cast: Dualcaster Mage, as: mage}
            - trigger: mage
              targets: [deluge]
              creates: [copy]
              expect: {objects: {copy: {zone: stack, name: Memory Deluge, mana_value: 4}}}
            - {resolve: copy, expect: {players: {A: {hand: 0}}, objects: {copy: {zone: gone}}}}
        question:
          prompt: How many cards does the copy look at?
          answer: None
          wrong:
            - answer: Four
              feedback: The copy has mana value 4, but the card asks what was spent, and nothing was.
            - answer: Three
              feedback: Those three mana paid for the Mage, and have nothing to do with the copy.
        why: >-
          Decisions are copied, but the payment isn't. No mana was spent to cast the copy, since it wasn't cast
          at all. It looks at zero cards and you get nothing. The original still works.


          Fling's copy can use the sacrificed creature because that is an object. Mana isn't one.
        mistake: Treating this X like an announced X. Here the text defines it by the mana spent.
        rules: ["707.10", "107.3c"]
      - title: Pull from Tomorrow, taxed
        situation: >-
          Your opponent's [[Thalia, Guardian of Thraben]] makes your noncreature spells cost {1} more. You cast
          [[Pull from Tomorrow]] with X = 4, paying seven mana in all, and copy it with [[Dualcaster Mage]].
        board:
          steps:
            - {put: "Thalia, Guardian of Thraben", as: thalia, player: B}
            - {cast: Pull from Tomorrow, as: pull, x: 4, mana: "{U}{U}{U}{U}{U}{U}{U}", hold: true}
            - {cast: Dualcaster Mage, as: mage}
            - trigger: mage
              targets: [pull]
              creates: [copy]
              expect: {objects: {pull: {x: 4, mana_value: 6}, copy: {x: 4, mana_value: 6}}}
            - {resolve: copy, expect: {players: {A: {hand: 3}}}}
        question:
          prompt: How many cards does the copy draw, before its discard?
          answer: Four
          wrong:
            - answer: Five
              feedback: Thalia's extra mana raises the price. It doesn't raise X.
            - answer: None
              feedback: >-
                No mana was spent on the copy, but this X is a number that you announced, and that is copied.
        why: >-
          You announce X first, and the price is worked out from it afterwards. The copy takes the announcement,
          4, and knows nothing of the bill.
        mistake: Working X out backwards from the mana that was paid.
        rules: ["707.10", "107.3a", "601.2f"]
      - title: Prismatic Ending
        situation: >-
          [[Prismatic Ending]] exiles its target if that permanent's mana value is no more than the number of
          colors spent. You cast it with X = 1, paying {W}{U}, at a one-mana [[Savannah Lions]]. [[Dualcaster
          Mage]] copies it with the same target, and the copy resolves first.
        board:
          steps:
            - {put: Savannah Lions, as: lions, player: B}
            - {cast: Prismatic Ending, as: ending, x: 1, mana: "{W}{U}", targets: [lions], hold: true}
            - {cast: Dualcaster Mage, as: mage}
            - trigger: mage
              targets: [ending]
              creates: [copy]
              expect: {objects: {copy: {x: 1, targets: [lions]}}}
            - {resolve: copy, expect: {objects: {lions: {zone: battlefield}, copy: {zone: gone}}}}
        question:
          prompt: Where are the Lions once the copy has resolved?
          object: lions
          ask: zone
          answer: battlefield
          wrong:
            - answer: exile
              feedback: >-
                The copy has X = 1, but the spell counts colors spent, and none were spent on the copy.
        why: >-
          Converge looks at the mana that paid for this very spell. For the copy that is zero colors, and the
          Lions' mana value of 1 is too high. The original, with its two colors, will get them next.
        mistake: Letting the copy share the original's colors of mana.
        rules: ["707.10"]
      - title: A smaller target
        situation: >-
          You cast [[Prismatic Ending]] on [[Grizzly Bears]], paying {W}{U}. [[Dualcaster Mage]] copies it, and
          you aim the copy at your opponent's ordinary 1/1 Soldier token.
        board:
          steps:
            - {put: Grizzly Bears, as: bears, player: B}
            - {token: 1/1 white Soldier creature token, as: soldier, player: B}
            - {cast: Prismatic Ending, as: ending, x: 1, mana: "{W}{U}", targets: [bears], hold: true}
            - {cast: Dualcaster Mage, as: mage}
            - {trigger: mage, targets: [ending], creates: [copy], retarget: [soldier]}
            - {resolve: copy, expect: {objects: {soldier: {zone: gone}, bears: {zone: battlefield}}}}
        question:
          prompt: Does the copy exile the token?
          answer: Yes, because its mana value is 0
          wrong:
            - answer: No, because no colors were spent
              feedback: Zero colors is still enough for a mana value of zero.
            - answer: Yes, because two colors were spent
              feedback: Those paid for the original. The copy's count is zero, which happens to be enough.
        why: >-
          The copy counts zero colors. A token with no mana cost has mana value 0, and 0 is no more than 0. So
          the copy has its uses after all.
        mistake: Writing the copy off as doing nothing.
        rules: ["707.10", "202.3a"]
      - title: A Hill Giant
        situation: >-
          No copies this time. You cast [[Prismatic Ending]] with X = 3, paying {W}{W}{U}{U}, and aim it at a
          four-mana [[Hill Giant]].
        board:
          steps:
            - {put: Hill Giant, as: giant, player: B}
            - cast: Prismatic Ending
              as: ending
              x: 3
              mana: "{W}{W}{U}{U}"
              targets: [giant]
              expect: {objects: {giant: {zone: battlefield}, ending: {zone: graveyard}}}
        question:
          prompt: What happens?
          answer: It resolves and does nothing
          wrong:
            - answer: The Giant isn't a legal target
              feedback: Any nonland permanent is. The mana value is looked at only on resolution.
            - answer: It resolves and exiles the Giant
              feedback: You spent four mana, but only two colors.
        why: >-
          The "if" is part of the effect, and doesn't limit what you can target. The spell is cast legally, resolves,
          compares 4 with two colors, and leaves the Giant where it is.
        mistake: Reading a condition in the effect as a restriction on the target.
        rules: ["601.2c"]
      - title: Thalia herself
        situation: >-
          You aim [[Prismatic Ending]] at [[Thalia, Guardian of Thraben]], whose mana value is 2, and announce
          X = 0. She makes it cost {1} more, so you pay {W}{U}.
        board:
          steps:
            - {put: "Thalia, Guardian of Thraben", as: thalia, player: B}
            - cast: Prismatic Ending
              as: ending
              x: 0
              mana: "{W}{U}"
              targets: [thalia]
              expect: {objects: {thalia: {zone: exile}}}
        question:
          prompt: Where is Thalia afterwards?
          object: thalia
          ask: zone
          answer: exile
          wrong:
            - answer: battlefield
              feedback: X is 0, but converge counts every color that paid the total cost, her tax included.
        why: >-
          Thalia's extra {1} is part of the spell's total cost, so the blue mana that paid it was spent to cast
          the spell. That makes two colors, enough for mana value 2. Had you paid {W}{W}, she would have stayed.
        mistake: Counting only the mana that paid the printed cost.
        rules: ["601.2f", "202.3"]
