# Continuous effects and text changes (611, 612).
"611.1":
  title: Continuous effects
  summary: >-
    An effect that stays in force for a time is continuous. It may alter what an object is, who controls it,
    something about a player, or how the game is played.
"611.2":
  title: Effects from spells and abilities
  summary: >-
    A spell or ability can leave a continuous effect behind when it resolves.
"611.2a":
  title: How long it lasts
  summary: >-
    A resolved spell or ability's effect ends when its text says it does. With no end given, it never wears off.
"611.2b":
  title: "\"For as long as\""
  summary: >-
    Such an effect needs its condition to hold when it would begin. If the condition has already failed by then, the
    effect never happens.
"611.2c":
  title: The affected set is locked in
  summary: >-
    A resolved effect that changes characteristics or control picks its objects once, as it begins. Newcomers aren't
    added, and objects that stop fitting the description aren't dropped. Effects that only change the game's rules
    aren't limited in this way.
"611.2d":
  title: X is fixed on resolution
  summary: >-
    A variable amount in a resolved effect is worked out as it resolves, and keeps that value.
"611.2e":
  title: Entering already changed
  summary: >-
    When an effect puts a card onto the battlefield and says that it "is" or "has" something, it arrives that way.
    With "becomes" or "gains", it arrives first and changes afterward.
"611.2f":
  title: Effects on your next spell
  summary: >-
    An effect that changes the next spell someone casts lies in wait, and starts when that spell is put on the
    stack.
"611.3":
  title: Effects from static abilities
  summary: >-
    A static ability makes a continuous effect just by being there.
"611.3a":
  title: Static effects keep checking
  summary: >-
    A static ability has no fixed list of objects. It affects whatever matches its words right now.
"611.3b":
  title: While the source is there
  summary: >-
    A static ability's effect runs for as long as its source is on the battlefield, or in whichever zone the ability
    works from.
"611.3c":
  title: No moment unaffected
  summary: >-
    A permanent is already changed by static effects as it arrives. Abilities that trigger on its entering see the
    changed version.
"611.3d":
  title: Abilities granted while casting
  summary: >-
    A static ability that lets you play or cast a card may also give it an ability for use on the battlefield. That
    gift lasts for its stated time, or indefinitely, even if the source leaves.
"612.1":
  title: Text-changing effects
  summary: >-
    Some effects edit the words on an object. They normally reach its rules text and its type line.
"612.2":
  title: Only words used that way
  summary: >-
    A text change finds a color word, land type or creature type only where it is serving as one. It doesn't alter a
    card's name.
"612.2a":
  title: Token names follow their types
  summary: >-
    Where a creature type also supplies the name of a token to be created, changing the type changes that name too.
"612.3":
  title: Granted abilities aren't text
  summary: >-
    An ability that an effect gives to an object isn't part of that object's text, so editing the object leaves it
    as it is.
"612.4":
  title: A token's text
  summary: >-
    The subtypes and abilities a token was created with are its text, and can be edited like a card's.
"612.5":
  title: Exchanging text boxes
  summary: >-
    When two objects swap text boxes, each gives up all its own rules text and takes the other's.
"612.6":
  title: Full text
  summary: >-
    Having another object's full text goes beyond the type line and text box. The name, cost, size and any
    color indicator come too.
"612.7":
  title: Having many names
  summary: >-
    An effect that gives an object the names of all nonlegendary creature cards is a text change, and draws on every
    such card that exists.
"612.8":
  title: Setting a name
  summary: >-
    Giving an object a new name is a text change. The new name replaces any it had.
"612.9":
  title: Name stickers
  summary: >-
    A name sticker is a text change that adds its word to the name.
"612.10":
  title: Splice
  summary: >-
    Splicing is a text change that adds the spliced card's rules text after the spell's own, which is left intact.
