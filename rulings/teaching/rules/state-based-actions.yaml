# State-based actions (704).
"704.3":
  title: When the game checks
  summary: >-
    State-based actions are checked just before a player would get priority, and never partway through a spell. All
    that apply happen together, and the check repeats until none does.
"704.5a":
  title: No life left
  summary: >-
    A player at 0 life or below loses.
"704.5b":
  title: Drawing from an empty library
  summary: >-
    A player who has tried to draw with no cards left loses.
"704.5c":
  title: Poison
  summary: >-
    A player with at least ten poison counters loses.
"704.5d":
  title: Tokens elsewhere
  summary: >-
    A token that is anywhere but the battlefield stops existing.
"704.5e":
  title: Copies elsewhere
  summary: >-
    A copy of a spell stops existing once it is off the stack. A copy of a card can exist only on the stack or the
    battlefield.
"704.5f":
  title: No toughness left
  summary: >-
    A creature whose toughness is 0 or below goes to the graveyard. It isn't destroyed, so neither indestructible
    nor regeneration helps.
"704.5g":
  title: Lethal damage
  summary: >-
    A creature is destroyed when the damage marked on it reaches its toughness.
"704.5h":
  title: Deathtouch damage
  summary: >-
    A creature that has just been dealt any damage by a source with deathtouch is destroyed.
"704.5i":
  title: No loyalty left
  summary: >-
    A planeswalker with no loyalty goes to the graveyard.
"704.5j":
  title: The legend rule
  summary: >-
    If you control several legendary permanents with one name, you keep one of your choice and the others go to the
    graveyard. This isn't a sacrifice.
"704.5k":
  title: The world rule
  summary: >-
    Only the permanent that most recently became a world permanent stays. If several tie for newest, they all go to
    the graveyard.
"704.5m":
  title: An Aura with no legal home
  summary: >-
    An Aura that is attached to nothing, or to something it can't enchant, goes to the graveyard.
"704.5n":
  title: Equipment falls off
  summary: >-
    An Equipment or Fortification on something it can't be attached to comes off, and stays on the battlefield.
"704.5p":
  title: Things that can't be attached
  summary: >-
    A creature or battle that is attached to something comes off and stays on the battlefield. So does any permanent
    that isn't an Aura, Equipment or Fortification.
"704.5q":
  title: Opposite counters cancel
  summary: >-
    On one permanent, +1/+1 and -1/-1 counters are removed in pairs until only one kind is left.
"704.5s":
  title: A finished Saga
  summary: >-
    A Saga that has reached its last chapter is sacrificed once none of its chapter abilities is waiting to resolve.
"704.5z":
  title: One Role each
  summary: >-
    If one player controls several Roles on the same permanent, only the newest stays.
