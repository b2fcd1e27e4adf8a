# The six-layer system of the October 2008 rules.
"2008:418.5":
  title: The layers in 2008
  summary: >-
    The old home of the layer system, which has since become rule 613.
"2008:418.5a":
  title: Six layers (2008)
  summary: >-
    The order was copy, control, text, type, everything else (colors and abilities together), then power and
    toughness. The last had five sublayers: defining abilities, a catch-all for setting effects and resolved
    bonuses, counters, static bonuses, and switches.
"2008:418.5b":
  title: An effect that starts, finishes (2008)
  summary: >-
    Each part of an effect went in its own layer, and an effect that had begun carried on with the same objects even
    if its ability was removed.
"2008:418.5c":
  title: The dependency test (2008)
  summary: >-
    An effect depended on another in its layer that would change its text, existence, reach or action.
    Characteristic-defining abilities never took part.
"2008:418.5d":
  title: Waiting, and loops (2008)
  summary: >-
    A dependent effect applied right after those it waited for. A circle of dependencies fell back on timestamps.
"2008:418.5e":
  title: An object's timestamp (2008)
  summary: >-
    An object was dated from entering its zone, and an attachment from becoming attached. The active player broke
    all ties, and phasing changed nothing.
"2008:418.5f":
  title: A static ability's timestamp (2008)
  summary: >-
    It used the later of its object's timestamp and that of the effect that granted it.
"2008:418.5g":
  title: A resolved effect's timestamp (2008)
  summary: >-
    An effect from a spell or ability was dated from when it was created.
"2008:418.5h":
  title: Effects build on each other (2008)
  summary: >-
    One effect could overwrite another, or decide whether and how another applied.
"2008:418.5i":
  title: Switching (2008)
  summary: >-
    Swapping power and toughness came after every other change to them.
"2008:418.5j":
  title: Effects on players (2008)
  summary: >-
    These applied in timestamp order once objects' characteristics were known.
"2008:418.5k":
  title: Effects on the rules (2008)
  summary: >-
    Effects that changed how the game was played applied after all the others.
