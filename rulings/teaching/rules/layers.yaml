# The layer system, timestamps and dependency (613).
"613.1":
  title: The layers
  summary: >-
    To find out what an object is, start from the printed card, or from what the token or copy was created as. Then
    apply continuous effects in seven layers: copy, control, text, type, color, abilities, and power and toughness.
"613.1a":
  title: "Layer 1: copiable values"
  summary: >-
    First come the things that decide what a copy would get: copy effects, merging and being face down.
"613.1b":
  title: "Layer 2: control"
  summary: >-
    Second come effects that change who controls an object.
"613.1c":
  title: "Layer 3: text"
  summary: >-
    Third come effects that edit an object's words. Later layers read the edited text.
"613.1d":
  title: "Layer 4: types"
  summary: >-
    Fourth come changes to the type line, whether to supertypes, card types or subtypes.
"613.1e":
  title: "Layer 5: color"
  summary: >-
    Fifth come effects that set, add or remove colors.
"613.1f":
  title: "Layer 6: abilities"
  summary: >-
    Sixth come effects that give, remove or forbid abilities, along with keyword counters.
"613.1g":
  title: "Layer 7: power and toughness"
  summary: >-
    Last come all changes to power and toughness, in four sublayers.
"613.2":
  title: Inside layer 1
  summary: >-
    Layer 1 has two sublayers, 1a and then 1b. Within each, effects go oldest first unless one depends on another.
"613.2a":
  title: "Layer 1a: copies and merges"
  summary: >-
    Copy effects and merged cards apply here. So does an ability that sets power and toughness as its permanent
    enters or is turned face up.
"613.2b":
  title: "Layer 1b: face down"
  summary: >-
    Being face down applies after copy effects, and covers them up.
"613.2c":
  title: Copiable values
  summary: >-
    What an object looks like when layer 1 is finished is what a copy of it gets.
"613.3":
  title: Order inside layers 2 to 6
  summary: >-
    Characteristic-defining abilities open the layer. The other effects follow oldest first, unless one depends on
    another.
"613.4":
  title: Inside layer 7
  summary: >-
    Power and toughness are defined (7a), set (7b), adjusted (7c) and switched (7d), in that order. Timestamps and
    dependency matter only within one sublayer.
"613.4a":
  title: "Layer 7a: defined size"
  summary: >-
    Characteristic-defining abilities fill in the stars in a power and toughness box.
"613.4b":
  title: "Layer 7b: setting"
  summary: >-
    Effects that give a creature a particular power or toughness apply here, including any that speak of its base
    power and toughness.
"613.4c":
  title: "Layer 7c: bonuses and penalties"
  summary: >-
    Everything that adds to or subtracts from power and toughness applies here, whether it comes from a spell, a
    static ability or a counter.
"613.4d":
  title: "Layer 7d: switching"
  summary: >-
    Swapping power and toughness is the very last step, so it also swaps any bonus that arrived later.
"613.5":
  title: Always up to date
  summary: >-
    The layers are in force at every moment. When something changes, the new result is there at once, without using
    the stack.
"613.6":
  title: An effect that starts, finishes
  summary: >-
    An effect with several parts applies each in its own layer. Once one part has applied, the later parts apply to
    the same objects, even if the ability behind them has been removed meanwhile.
"613.7":
  title: Timestamps
  summary: >-
    Effects that share a layer or sublayer normally apply oldest first, so the newest has the last word.
"613.7a":
  title: A static ability's timestamp
  summary: >-
    It uses the timestamp of the object it is on or, if that is later, of the effect that granted it. When the
    object gets a new timestamp, all its static abilities do too, and keep their order.
"613.7b":
  title: A resolved effect's timestamp
  summary: >-
    An effect from a spell or ability is dated from when it was created, as that spell or ability resolved.
"613.7c":
  title: A counter's timestamp
  summary: >-
    A counter is dated from when it was put on. Adding another of the same kind gives all of them the new timestamp.
"613.7d":
  title: An object's timestamp
  summary: >-
    An object is dated from when it arrived in its current zone.
"613.7e":
  title: Attaching renews a timestamp
  summary: >-
    An Aura, Equipment or Fortification counts as new whenever it becomes attached.
"613.7f":
  title: Turning over renews a timestamp
  summary: >-
    A permanent counts as new, for ordering effects, whenever it is turned face up or face down.
"613.7g":
  title: Transforming renews a timestamp
  summary: >-
    A double-faced permanent counts as new, for ordering effects, whenever it transforms or converts.
"613.7h":
  title: Planes, phenomena and schemes
  summary: >-
    These cards are dated from when they are turned face up.
"613.7i":
  title: Vanguards
  summary: >-
    A face-up vanguard card is dated from the start of the game.
"613.7j":
  title: Conspiracy cards
  summary: >-
    A conspiracy card is dated from the start of the game, or from when it is turned face up if it began face down.
"613.7k":
  title: Stickers
  summary: >-
    A sticker is dated from when it is applied. It is renewed just after its object is, and when that object merges,
    with several stickers keeping their order.
"613.7m":
  title: Ties
  summary: >-
    When objects get timestamps at the same moment, the active player's are oldest, then each other player's in turn
    order. Each player chooses the order of their own.
"613.7n":
  title: Entering with an effect
  summary: >-
    If a permanent's own static ability and the effect that put it onto the battlefield would tie, the permanent's
    ability counts as older.
"613.8":
  title: Dependency
  summary: >-
    Inside a layer or sublayer, an effect sometimes has to wait for another. That takes priority over timestamps.
"613.8a":
  title: The dependency test
  summary: >-
    One effect depends on another in its layer or sublayer if applying that other would reword it, end it or bring
    it about, change which things it reaches, or change how it affects them. Either both must come from
    characteristic-defining abilities, or neither.
"613.8b":
  title: Waiting, and loops
  summary: >-
    A dependent effect applies right after everything it was waiting for. Effects released together go oldest first.
    Effects that wait for each other in a circle ignore the waiting and use timestamps.
"613.8c":
  title: Test again after each effect
  summary: >-
    Applying one effect can create or remove a dependency among the rest, so their order is worked out afresh each
    time.
"613.9":
  title: Effects build on each other
  summary: >-
    A later effect may overwrite an earlier one, and an earlier one may decide whether a later one applies or what
    it does.
"613.10":
  title: Effects on players
  summary: >-
    These apply once every object's characteristics are known, in timestamp order and subject to dependency.
"613.11":
  title: Effects on the rules
  summary: >-
    Effects that change how the game is played apply after all the others. Cost changes have an order of their own,
    and the rest go by timestamp.
