# Rules from other sections that the copying lessons rely on.

"111.13":
  title: Tokens from spell copies
  summary: >-
    A copied permanent spell resolves into a token, which keeps the spell's characteristics. It doesn't count as a
    token being created.
"113.2c":
  title: Several abilities
  summary: >-
    An object can have many abilities, even the same one more than once. Each instance works by itself.
"115.10a":
  title: What counts as a target
  summary: >-
    Something is a target only if the text, or the rule for a keyword, uses the word "target" for it. Being chosen
    or affected isn't enough.
"120.6":
  title: Damage stays marked
  summary: >-
    Damage stays on a permanent until the turn's cleanup, whatever it turns into. It is lethal whenever it reaches
    the creature's toughness.
"202.3":
  title: Mana value
  summary: >-
    Add up the mana in the mana cost, whatever its colors. What was really paid doesn't matter.
"202.3a":
  title: No mana cost
  summary: >-
    Something with no mana cost has mana value 0. The exceptions are melded permanents and the backs of nonmodal
    double-faced cards.
"202.3b":
  title: Mana value of a back face
  summary: >-
    The back of a nonmodal double-faced card borrows its mana value from the front. A copy of that back face gets 0.
"202.3e":
  title: X and mana value
  summary: >-
    On the stack, X counts as the number chosen. Everywhere else it counts as 0.
"208.3":
  title: Only creatures have a size
  summary: >-
    A permanent that isn't a creature has no power or toughness, even with numbers printed on it.
"302.6":
  title: Summoning sickness
  summary: >-
    A creature can attack, or pay {T} or {Q}, only if you have controlled it without a break since your latest
    turn started. Haste lifts the restriction.
"306.5b":
  title: Starting loyalty
  summary: >-
    A planeswalker enters with as many loyalty counters as its loyalty number.
"400.7":
  title: A new zone makes a new object
  summary: >-
    With a few listed exceptions, a card that changes zones forgets everything about what it was before.
"601.2c":
  title: Choosing targets
  summary: >-
    You name a spell's targets as you cast it, and each must fit what the spell asks for.
"601.2f":
  title: The total cost
  summary: >-
    Start from the mana cost or an alternative cost, add extra costs and increases, and take off reductions. That
    total is what you pay.
"603.3d":
  title: Targets of a trigger
  summary: >-
    They are chosen as the ability goes on the stack. With no legal choice, the ability is removed.
"603.5":
  title: Optional triggers
  summary: >-
    A trigger with "may" goes on the stack whether or not you want it. You decide when it resolves.
"605.1a":
  title: Activated mana abilities
  summary: >-
    To qualify, the ability must be able to add mana. A target, a loyalty cost, or moving a card into or out of a
    library rules it out.
"605.5a":
  title: What isn't a mana ability
  summary: >-
    An ability that targets never is. Nor is a trigger that makes no mana, or that fires on something other than
    mana. These use the stack.
"607.5a":
  title: An undefined choice
  summary: >-
    A permanent can gain an ability that refers to a choice nobody made for it. That part of the ability does
    nothing.
"610.3":
  title: "Exiled \"until\""
  summary: >-
    When the stated event happens, the card goes straight back to where it came from. No trigger is needed.
"603.10":
  title: What a trigger sees
  summary: >-
    Whether an ability triggers is normally judged from the table just after the event, with all continuous
    effects applied. A few kinds, such as those about leaving the battlefield, look at the moment before instead.
"614.12":
  title: Looking ahead as a permanent enters
  summary: >-
    To see what changes how a permanent enters, picture it on the battlefield. Count its own static abilities,
    effects that are already in force, and changes already made to how it enters.
"616.1":
  title: Several replacement effects
  summary: >-
    When more than one could apply to an event, the affected player, or the affected object's controller, picks
    which goes first.
"700.2g":
  title: Copying modes
  summary: >-
    A copy keeps the modes chosen for the original. Its controller can't pick others.
"701.6a":
  title: Countering
  summary: >-
    A countered spell or ability leaves the stack and does nothing.
"702.10b":
  title: Haste and attacking
  summary: >-
    A creature with haste can attack however recently you got it.
"702.10c":
  title: Haste and abilities
  summary: >-
    A creature with haste can pay {T} and {Q} however recently you got it.
"702.11b":
  title: Hexproof
  summary: >-
    Your opponents can't target your hexproof permanent. You still can.
"702.37a":
  title: Morph
  summary: >-
    For {3}, a card with morph can be cast face down as a blank 2/2 creature.
"702.37e":
  title: Turning a morph face up
  summary: >-
    With priority, pay the morph cost that the permanent would have face up, and turn it over. The stack isn't used.
    If it would have no such cost, you can't.
"702.122a":
  title: Crew
  summary: >-
    Tap other creatures of yours with enough total power, and the Vehicle is an artifact creature for the turn. Crew
    doesn't set its size.
"702.140a":
  title: Mutate
  summary: >-
    Casting a creature for its mutate cost gives the spell a target: a non-Human creature that the spell's owner
    owns.
"702.140c":
  title: A mutating spell resolves
  summary: >-
    If the target is still legal, the spell merges with it instead of entering. Its controller chooses over or
    under.
"702.140d":
  title: "\"Whenever this creature mutates\""
  summary: >-
    This triggers each time a mutating spell resolves and merges with the creature.
"702.140e":
  title: A mutated permanent
  summary: >-
    It has the abilities of every piece. Everything else comes from the top one.
"702.145b":
  title: Daybound
  summary: >-
    The permanent transforms at nightfall, and in no other way. A double-faced card with daybound that enters at
    night enters back face up.
"702.145e":
  title: Nightbound
  summary: >-
    The permanent turns to its front face at daybreak, and can't transform in any other way.
"702.153a":
  title: Casualty
  summary: >-
    As you cast the spell you may sacrifice a creature with enough power. If you do, a trigger copies the spell.
