"106.6":
  title: Mana with an effect of its own
  summary: >-
    Whatever makes mana can limit its use, or do something to the spell that it pays for. It is the same type of mana.
"602.5b":
  title: Limits on activating
  summary: >-
    A limit on how often an ability is activated stays with the object, even when another player gains control of it.
"700.2b":
  title: Modes of a triggered ability
  summary: >-
    Its mode is chosen as it goes on the stack, from those that would be legal. With none chosen, it is removed.
"702.33b":
  title: Two kicker costs
  summary: >-
    A kicker with "and/or" is two kicker abilities, so either cost can be paid, or both.
"722.3a":
  title: Becoming prepared
  summary: >-
    Only a permanent that has a prepare spell can become prepared, and only if it isn't prepared already.
"722.3c":
  title: The prepared copy
  summary: >-
    While a permanent is prepared, a copy of its prepare spell waits in exile. Its controller may cast that copy, and
    the permanent then stops being prepared.
"116.2c":
  title: Ending an effect
  summary: >-
    Where an effect lets a player end it later, doing so is a special action, which doesn't use the stack.
"702.47a":
  title: Splice
  summary: >-
    As you cast a spell of the right kind, you may reveal this card from your hand and pay to add its text to the spell.
"702.11d":
  title: Hexproof from a quality
  summary: >-
    It stops only the opponents' spells that have that quality, and their abilities whose sources have it.
"205.4e":
  title: Legendary instants and sorceries
  summary: >-
    Only a player who controls a legendary creature or a legendary planeswalker can cast one.
"702.187b":
  title: Mayhem
  summary: >-
    In the turn in which you discarded the card, you may cast it from your graveyard for its mayhem cost.
"118.6":
  title: No mana cost
  summary: >-
    Having no mana cost isn't costing {0}: that cost can't be paid. Such a card needs another cost, or to be cast free.
