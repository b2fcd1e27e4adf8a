# Rules that the engine cites about turns, combat, triggers and replacement effects.
"500.7":
  title: Extra turns
  summary: >-
    An extra turn comes straight after the turn named. Of several, the one added last is taken first.
"500.8":
  title: Extra phases
  summary: >-
    An extra phase comes straight after the phase named. Of several, the one added last comes first.
"511.2":
  title: End of combat
  summary: >-
    Effects that last "until end of combat" end with the combat phase.
"614.10":
  title: Skipping
  summary: >-
    To skip a turn, phase or step is to replace it with nothing. One that has already begun can't be skipped.
"614.9":
  title: Redirection
  summary: >-
    An effect can have damage dealt to something else instead. If that thing is gone, or can't be dealt damage, the
    effect does nothing.
"704.5r":
  title: Too many counters
  summary: >-
    If an ability limits how many counters of a kind its permanent can have, those beyond the limit are removed.
"800.4m":
  title: The next turn of a player who has left
  summary: >-
    An effect that lasts until a player's next turn outlives that player. It ends when that turn would have begun.
"800.4d":
  title: Nothing more for a player who has left
  summary: >-
    Once a player has left the game, no object is created for them, and their triggered abilities don't go on the stack.
"800.4c":
  title: No controller to go back to
  summary: >-
    When a change of control ends and the player who would have the object has left the game, the object is exiled.
"725.4":
  title: The monarch leaves the game
  summary: >-
    The player whose turn it is becomes the monarch. If that is who left, the next player does.
