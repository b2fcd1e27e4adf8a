# Face-down spells and permanents (708), morph and manifest.
"701.40a":
  title: Manifest
  summary: >-
    The card is put onto the battlefield face down as a blank 2/2 creature. It counts as manifested until it turns
    face up.
"701.40b":
  title: Turning up a manifested card
  summary: >-
    If the physical card is a creature card with a mana cost, you may show it and pay that cost to turn it face up,
    as a special action.
"701.40c":
  title: Manifested with morph
  summary: >-
    A manifested card with morph may use its morph cost, as well as manifest's own way of turning up.
"701.40d":
  title: Manifested with disguise
  summary: >-
    A manifested card with disguise may use its disguise cost, as well as manifest's own way of turning up.
"701.40g":
  title: Manifested instants and sorceries
  summary: >-
    If one would turn face up, it is shown and stays face down. Nothing triggers as though it had turned.
"702.37c":
  title: Casting with morph
  summary: >-
    You turn the card face down and cast it as a blank 2/2 creature spell for {3}, an alternative cost. Whether you
    may cast it is judged on that face-down spell.
"702.37d":
  title: No morph, no casting face down
  summary: >-
    A card can be cast face down only when something, such as morph, allows it.
"702.168d":
  title: Turning up with disguise
  summary: >-
    As a special action, you may show the disguise cost that the permanent would have face up, and pay it to turn
    the permanent over.
"708.1":
  title: Face-down objects
  summary: >-
    A spell or permanent can be face down when a card allows it.
"708.2":
  title: Only what is listed
  summary: >-
    A face-down spell or permanent has just the characteristics given by whatever put it face down. Those are also
    what a copy of it gets.
"708.2a":
  title: The blank 2/2
  summary: >-
    Unless the effect says otherwise, a face-down permanent is a 2/2 creature without a name, text, subtypes or mana
    cost.
"708.2b":
  title: Already face down
  summary: >-
    Trying to turn a face-down permanent face down changes nothing about it.
"708.3":
  title: Entering face down
  summary: >-
    The card is turned over before it arrives, so its own abilities about entering neither trigger nor apply.
"708.4":
  title: Casting face down
  summary: >-
    The card is turned over before it goes on the stack, so permissions, restrictions and other effects see only the
    face-down spell. It resolves into a face-down permanent.
"708.5":
  title: Who may look
  summary: >-
    You may always look at face-down spells and permanents that you control. That doesn't extend to other players'
    or to face-down cards elsewhere.
"708.6":
  title: Telling them apart
  summary: >-
    Your face-down spells and permanents must stay easy to tell apart, including the order they arrived in and why
    each is face down.
"708.7":
  title: Ways to turn face up
  summary: >-
    Whatever let a permanent be face down may also give a way to turn it up. A spell normally has none.
"708.8":
  title: Turning face up
  summary: >-
    The permanent gets its normal copiable values back and keeps every effect that was on it. It isn't entering the
    battlefield, so abilities about entering do nothing.
"708.9":
  title: Revealing
  summary: >-
    A face-down permanent is shown to everyone as it leaves the battlefield, and a face-down spell as it leaves the
    stack for any other place. They are also shown when their owner leaves the game, or the game ends.
"708.10":
  title: A face-down copy
  summary: >-
    A face-down permanent that becomes a copy looks no different for now. If it turns face up, it shows what it
    copied.
"708.11":
  title: "\"As it is turned face up\""
  summary: >-
    Such an ability is carried out during the turning, so the permanent is never face up without it having happened.
"708.12":
  title: Revealing for information
  summary: >-
    An effect that has a face-down permanent revealed, and then asks about it, reads the card without any continuous
    effects.
"701.58a":
  title: Cloak
  summary: >-
    A cloaked card arrives face down as a nameless 2/2 creature whose one ability is ward {2}.
"701.58b":
  title: Turning up a cloaked card
  summary: >-
    As with manifest, a creature card can be shown and turned face up for its mana cost, as a special action.
"702.168a":
  title: Disguise
  summary: >-
    For {3}, a card with disguise can be cast face down as a nameless 2/2 creature whose one ability is ward {2}.
