- term: Activated ability
  meaning: >-
    An ability written as a cost, a colon and an effect. Once it has resolved, its effect no longer needs the
    ability.
  rules: ["602.1", "611.2a"]
- term: Anthem
  meaning: >-
    Players' word for a static ability that gives a group of creatures a bonus, after Glorious Anthem. It applies in
    layer 7c.
  rules: ["613.4c", "611.3a"]
- term: Base power and toughness
  meaning: >-
    A creature's size after it has been defined and set (7a and 7b), before bonuses, counters and switches. It need
    not be the printed size.
  rules: ["613.4b", "208.4b"]
- term: Basic land type
  meaning: >-
    Plains, Island, Swamp, Mountain or Forest. Each gives a land a mana ability. Having one doesn't make a land
    basic.
  rules: ["305.6", "305.7"]
- term: Blink
  meaning: >-
    Players' word for exiling a permanent and returning it. What comes back is a new object.
  rules: ["400.7"]
- term: Card type
  meaning: >-
    The main kind of an object, such as artifact, creature, enchantment or land. Effects change it in layer 4.
  rules: ["205.1a", "613.1d"]
- term: Changeling
  meaning: >-
    A keyword that gives an object every creature type. It applies at the start of layer 4.
  rules: ["702.73a", "613.3"]
- term: Characteristic
  meaning: >-
    One of the things that describe an object, such as its name, mana cost, color, types, abilities, power and
    toughness. Its controller, its counters and being tapped aren't characteristics.
  rules: ["109.3"]
- term: Characteristic-defining ability
  meaning: >-
    An ability that stands in for an object's printed color, subtypes, power or toughness. It works in every zone
    and goes first in its layer. Often shortened to CDA.
  rules: ["604.3", "604.3a", "613.3"]
- term: Cloak
  meaning: >-
    Like manifest, but the face-down 2/2 has ward {2}. A cloaked creature card can be turned face up for its mana
    cost.
  rules: ["701.58a", "701.58b"]
- term: Continuous effect
  meaning: >-
    An effect that stays in force for a time. The layers put continuous effects in order.
  rules: ["611.1"]
- term: Controller
  meaning: >-
    The player an object currently answers to, and the "you" in its text. Effects change it in layer 2.
  rules: ["613.1b", "109.5"]
- term: Copiable values
  meaning: >-
    What a copy of an object gets: the printed card as changed by layer 1, and nothing from later layers.
  rules: ["707.2", "613.2c"]
- term: Copy effect
  meaning: >-
    An effect that gives one object the copiable values of another. It applies in layer 1a.
  rules: ["707.2", "613.2a"]
- term: Counter
  meaning: >-
    A marker on an object or player. Counters that change size apply in layer 7c, and keyword counters in layer 6.
    They aren't copied.
  rules: ["122.1a", "122.1b"]
- term: Dependency
  meaning: >-
    The reason an effect sometimes waits for another in its layer: applying the other would change its text, its
    existence, what it applies to or what it does.
  rules: ["613.8a", "613.8b"]
- term: Dependency loop
  meaning: >-
    Effects that each wait for another in a circle. They are applied in timestamp order instead.
  rules: ["613.8b"]
- term: Devoid
  meaning: >-
    A keyword that makes an object colorless. It applies at the start of layer 5.
  rules: ["702.114a", "613.3"]
- term: Devotion
  meaning: >-
    The number of mana symbols of a color in the mana costs of your permanents.
  rules: ["700.5"]
- term: Disguise
  meaning: >-
    Like morph, but the face-down 2/2 has ward {2}. It is cast for {3} and turned face up for its disguise cost.
  rules: ["702.168a", "702.168d"]
- term: Double-faced card
  meaning: >-
    A card with a face on each side. Having its back face up isn't the same as being face down.
  rules: ["712.1", "712.16"]
- term: Duration
  meaning: >-
    How long a resolved effect lasts, such as "until end of turn". An effect that gives none doesn't wear off.
  rules: ["611.2a", "611.2b"]
- term: Face down
  meaning: >-
    A status that hides a card and replaces its characteristics, usually with those of a nameless, colorless 2/2
    creature. It applies in layer 1b.
  rules: ["708.2", "613.2b"]
- term: Flip card
  meaning: >-
    A card with two halves on one face. Which half counts depends on whether the permanent is flipped, which is a
    status.
  rules: ["710.1", "710.2"]
- term: Keyword counter
  meaning: >-
    A counter that gives a keyword such as flying. It has a timestamp, so a newer effect can remove the ability.
  rules: ["122.1b", "613.7c"]
- term: Layer
  meaning: >-
    One of the seven stages in which continuous effects apply: copy, control, text, type, color, abilities, and
    power and toughness.
  rules: ["613.1"]
- term: Legend rule
  meaning: >-
    A player who controls several legendary permanents with the same name keeps one, and the rest go to the
    graveyard.
  rules: ["704.5j"]
- term: Locked-in set
  meaning: >-
    The objects that a resolved spell or ability's effect changes. They are picked once, when the effect begins.
  rules: ["611.2c"]
- term: Lord
  meaning: >-
    Players' word for a creature that boosts other creatures of some type, such as Goblin King.
  rules: ["613.4c", "611.3a"]
- term: Mana value
  meaning: >-
    An object's mana cost added up into one number, whatever was really paid. Older cards call it converted mana
    cost.
  rules: ["202.3", "202.3a"]
- term: Manifest
  meaning: >-
    To make any card a face-down 2/2 on the battlefield, without casting it. If it is a creature card, it can be
    turned face up for its mana cost.
  rules: ["701.40a", "701.40b"]
- term: Meld
  meaning: >-
    To join two partner cards into one permanent that shows their combined back faces. It isn't the same as merging.
  rules: ["712.4a", "712.8g"]
- term: Merged permanent
  meaning: >-
    One permanent made of several cards or tokens, as with mutate. It takes its characteristics from the top one,
    and mutate adds the abilities of the rest.
  rules: ["730.2", "730.2a", "702.140e"]
- term: Morph
  meaning: >-
    A keyword that lets you cast a card face down for {3} and turn it face up later for its morph cost.
  rules: ["702.37a", "702.37e"]
- term: Mutate
  meaning: >-
    A way to cast a creature spell so that it merges with a non-Human creature you own, on top or underneath.
  rules: ["702.140a", "702.140c"]
- term: New object
  meaning: >-
    What a card becomes when it changes zones. Effects, counters and status from before don't follow it.
  rules: ["400.7"]
- term: One-shot effect
  meaning: >-
    An effect that happens once and is over, such as drawing a card or dealing damage. It takes no part in the
    layers.
  rules: ["610.1"]
- term: Oracle text
  meaning: >-
    A card's current official wording, which counts instead of whatever is printed on your copy.
  rules: ["108.1"]
- term: Owner
  meaning: >-
    The player who started the game with a card, or who created a token. A change of control doesn't change the
    owner.
  rules: ["108.3", "111.2"]
- term: Prototype
  meaning: >-
    A way to cast a card with a smaller cost and size, and the color of that cost. Copies get the smaller version.
  rules: ["718.3b", "718.3d"]
- term: Replacement effect
  meaning: >-
    An effect that changes an event as it happens, often with "instead" or "as this enters". It doesn't use the
    stack.
  rules: ["614.1a", "614.12"]
- term: Special action
  meaning: >-
    Something you can do with priority that doesn't use the stack, such as playing a land or turning a morph face
    up.
  rules: ["116.2b"]
- term: State-based action
  meaning: >-
    Tidying that the game does before anyone gets priority, such as putting a creature with 0 toughness into the
    graveyard.
  rules: ["704.3", "704.5f"]
- term: Static ability
  meaning: >-
    An ability that is simply true while its source is in place. Its effect applies to whatever matches at each
    moment.
  rules: ["604.2", "611.3a"]
- term: Status
  meaning: >-
    Whether a permanent is tapped, flipped, face down or phased out. Status isn't a characteristic and isn't copied.
  rules: ["110.5", "707.2"]
- term: Sublayer
  meaning: >-
    A step inside a layer. Layer 1 has two (1a and 1b), and layer 7 has four (7a to 7d).
  rules: ["613.2", "613.4"]
- term: Subtype
  meaning: >-
    A word after the dash in a type line, such as Goblin, Forest or Aura. Each belongs to particular card types.
  rules: ["205.1a", "205.3d"]
- term: Summoning sickness
  meaning: >-
    Players' name for the rule that a creature can't attack or pay {T} or {Q} unless you have controlled it
    since your most recent turn began. Haste lifts it.
  rules: ["302.6"]
- term: Supertype
  meaning: >-
    A word such as legendary, basic or snow, before the card types. Changing an object's other types leaves it
    alone.
  rules: ["205.4b"]
- term: Switch
  meaning: >-
    To swap a creature's power and toughness. It is always done last, in layer 7d.
  rules: ["613.4d"]
- term: Text-changing effect
  meaning: >-
    An effect that edits words on an object, such as one color word for another. It applies in layer 3.
  rules: ["612.1", "612.2"]
- term: Timestamp
  meaning: >-
    When an effect or object is considered to have begun. Within a layer, older effects normally apply first.
  rules: ["613.7"]
- term: Token
  meaning: >-
    A permanent that isn't a card. What it was created as takes the place of printed text.
  rules: ["111.1", "613.1", "704.5d"]
- term: Transform
  meaning: >-
    To turn a double-faced permanent to its other face. It stays the same permanent, and effects on it carry on.
  rules: ["712.9", "712.18"]
- term: Triggered ability
  meaning: >-
    An ability that starts with "when", "whenever" or "at", and goes on the stack after its event happens.
  rules: ["603.1"]
