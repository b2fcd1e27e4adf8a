# Types, colors, abilities, counters and size.
"105.3":
  title: Changing color
  summary: >-
    A new color replaces all the old ones, unless the effect says it is in addition to them.
"109.5":
  title: Who "you" is
  summary: >-
    On a static ability, "you" is whoever controls the object now. On an activated or triggered ability, it is the
    player who activated it or who controlled the source when it triggered.
"113.6":
  title: Where abilities work
  summary: >-
    As a rule, an instant or sorcery's abilities work on the stack, and other cards' abilities work on the
    battlefield. There are listed exceptions, such as characteristic-defining abilities.
"113.11":
  title: "\"Can't have\" an ability"
  summary: >-
    The object loses that ability, and no effect or keyword counter can give it back, however new.
"122.1a":
  title: Power and toughness counters
  summary: >-
    A counter such as +1/+1 or -1/-1 adjusts a creature's size by its numbers, in layer 7c.
"122.1b":
  title: Keyword counters
  summary: >-
    A counter named for a keyword, such as flying, gives that keyword in layer 6.
"201.2a":
  title: The same name
  summary: >-
    Objects have the same name only if they share one. A nameless object matches nothing, not even another nameless
    one.
"202.2":
  title: Color from mana cost
  summary: >-
    An object starts out with the colors of the symbols in its mana cost.
"205.1a":
  title: Setting a type
  summary: >-
    A new card type replaces the old card types, and a new subtype replaces the old subtypes of its kind. When a
    card type goes, the subtypes that belonged only to it go too.
"205.1b":
  title: Adding a type
  summary: >-
    With "in addition to" or "still a", an object keeps the types it had. Becoming an "artifact creature" keeps them
    too, except that creature types named with it replace the old creature types.
"205.3d":
  title: Subtypes need their card type
  summary: >-
    An object can gain a subtype only if it has a card type that the subtype belongs to.
"205.4b":
  title: Supertypes stand apart
  summary: >-
    Changing card types or subtypes leaves supertypes alone, and the reverse. Gaining or losing one supertype
    doesn't affect the others.
"208.2a":
  title: A star in the size
  summary: >-
    An ability that says what a creature's power or toughness is equal to works in every zone. Any number it can't
    determine counts as 0.
"208.5":
  title: No value means 0
  summary: >-
    A creature left without a value for its power or toughness has 0 there.
"305.6":
  title: Basic land types make mana
  summary: >-
    A land that is a Plains, Island, Swamp, Mountain or Forest taps for that type's color, whether or not its text
    says so.
"305.7":
  title: Setting a basic land type
  summary: >-
    The land loses its old land types and its own abilities, and taps for the new type's mana. It keeps its card
    types, its supertypes and abilities granted by other effects. A land type that is only added removes nothing.
"604.2":
  title: Static abilities need their source
  summary: >-
    A static ability's effect is active while its object is in the right zone and still has the ability.
"604.3":
  title: Characteristic-defining abilities
  summary: >-
    Such an ability supplies something that would normally be printed elsewhere on the card, such as a color, a
    subtype or a size. It works in every zone, and even outside the game.
"604.3a":
  title: Recognizing one
  summary: >-
    It defines its own object's colors, subtypes, power or toughness, with no condition and no effect on other
    objects. It is printed there, came with the token, or arrived by a copy or text change, and isn't one that the
    object grants itself.
"700.5":
  title: Devotion
  summary: >-
    Your devotion to a color is how many symbols of that color appear in the mana costs of your permanents.
"702.73a":
  title: Changeling
  summary: >-
    An object with changeling has every creature type, in every zone. It is a characteristic-defining ability.
"702.114a":
  title: Devoid
  summary: >-
    An object with devoid has no color, in every zone. It is a characteristic-defining ability.
