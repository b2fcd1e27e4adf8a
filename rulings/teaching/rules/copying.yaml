# Mana, symbols, status, copying, flip cards, double-faced cards, prototype and merging.

"106.1a":
  title: Colors of mana
  summary: >-
    Mana has five colors. Colorless isn't among them, so "any color" never gives {C}.
"106.1b":
  title: Types of mana
  summary: >-
    The types of mana are the five colors plus colorless, so "any type" can give {C}.
"106.5":
  title: Mana of an undefined type
  summary: >-
    When nothing says which type the mana would be, none is made. It doesn't fall back to colorless.
"106.7":
  title: Mana that a permanent could produce
  summary: >-
    Imagine each of the permanent's abilities resolving now, whatever it costs, with replacement effects in every
    order. Any type that comes out counts. If none does, there is nothing it could produce.
"106.12":
  title: Tapping for mana
  summary: >-
    You tap a permanent for mana when you use one of its mana abilities that costs {T}. No other way of tapping it,
    or of getting mana from it, counts.
"106.12a":
  title: Triggers on tapping for mana
  summary: >-
    Such a trigger needs the {T} mana ability to resolve and really make mana, of the named type if it names one.
"106.12b":
  title: Replacing mana as it is made
  summary: >-
    An effect that changes what a permanent gives when tapped for mana steps in while that ability resolves. Any
    type or amount it asks for is checked then.
"107.3a":
  title: Announcing X
  summary: >-
    Unless the text defines it, you pick X while casting the spell or activating the ability. It keeps that value on
    the stack.
"107.3c":
  title: An X that the text defines
  summary: >-
    When the text says what X is, you don't pick it. It is worked out from the text, and may change before the spell
    or ability resolves.
"107.3m":
  title: X as a permanent enters
  summary: >-
    A permanent's own enters triggers and entering replacements use the X of the spell it came from. For the
    permanent itself, X is 0.
"107.5":
  title: The tap symbol
  summary: >-
    Paying {T} means tapping the permanent, so it must start untapped. A creature also has to be free of summoning
    sickness.
"107.6":
  title: The untap symbol
  summary: >-
    Paying {Q} means untapping the permanent, so it must start tapped. Summoning sickness stops a creature from
    paying it, just as with {T}.
"110.5":
  title: Status
  summary: >-
    Every permanent has four two-way switches, which say whether it is tapped, flipped, face down and phased out.
    Together they are its status.
"110.5a":
  title: Status and characteristics
  summary: >-
    A status can change what a permanent's characteristics are, as being face down does, but it isn't one of them.
"110.5b":
  title: The status of a new permanent
  summary: >-
    A permanent doesn't arrive tapped, flipped, face down or phased out unless an effect makes it so.
"110.5c":
  title: Status lasts
  summary: >-
    A status stays until something changes it, even while it makes no difference. A flipped creature that stops
    copying a flip card is still flipped.
"110.5d":
  title: Status is for permanents
  summary: >-
    Nothing outside the battlefield has a status. A card lying face down in exile is a different matter from a
    face-down permanent.
"707.1":
  title: Copies
  summary: >-
    Spells, permanents and cards can all be copied, either by an existing object or by a new token. Section 707 says
    how.
"707.2":
  title: Copiable values
  summary: >-
    A copy gets what is printed, as changed by other copy effects, by being face down, and by abilities that fix
    power and toughness on entering or turning face up. A spell's copy gets its casting choices too. Counters,
    stickers, status and all other effects stay behind.
"707.2a":
  title: Color and abilities of a copy
  summary: >-
    A copy's color comes with the mana cost or color indicator, and its abilities come with the text. It gets each
    ability once.
"707.2b":
  title: A copy is a snapshot
  summary: >-
    What happens to the original afterwards has no effect on the copy.
"707.2c":
  title: Static copy effects don't update
  summary: >-
    A copy effect from a static ability reads the original once, when the effect begins, and keeps those values.
"707.3":
  title: Copying a copy
  summary: >-
    What a permanent copies becomes its own copiable values, seen through its own status, such as flipped or face
    down. The next copy starts from those.
"707.4":
  title: Changing form
  summary: >-
    A permanent that switches to copying something else neither leaves nor enters. Effects on it that aren't copy
    effects carry on.
"707.5":
  title: Entering as a copy
  summary: >-
    The permanent is the copy from its first moment on the battlefield. Copied abilities that change how it enters
    apply, and copied enters abilities trigger.
"707.6":
  title: Choices aren't copied
  summary: >-
    A color, type or name chosen for the original stays with it. A permanent that enters as a copy makes such
    choices afresh.
"707.7":
  title: Copying linked abilities
  summary: >-
    Two abilities that refer to each other are paired on the copy too. They never pair up with abilities that it
    has, or once had, from elsewhere.
"707.8":
  title: Copying a double-faced permanent
  summary: >-
    A copy reads only the face that is showing. The same goes for a melded permanent.
"707.8a":
  title: Double-faced token copies
  summary: >-
    When the original is double-faced, a token created as its copy gets both faces, and starts on the side that the
    original shows. A token that is made as something else and merely enters as a copy doesn't.
"707.9":
  title: Copying with exceptions
  summary: >-
    A copy effect can add to, change or skip parts of what it copies, usually after the word "except".
"707.9a":
  title: Exceptions that add abilities
  summary: >-
    An ability added by the copy effect itself is copiable, so a copy of the copy has it too.
"707.9b":
  title: Exceptions that change characteristics
  summary: >-
    When the copy effect itself changes something, such as size or types, the changed result is what later copies
    get.
"707.9c":
  title: Exceptions that skip a characteristic
  summary: >-
    A copy effect can leave a characteristic out. The permanent then keeps its own, as Vesuvan Doppelganger keeps
    its color.
"707.9d":
  title: Exceptions and defining abilities
  summary: >-
    If a copy effect skips, keeps or sets a characteristic, the original's ability that defines it is left out too,
    and for color so is a color indicator. Adding types "in addition" leaves nothing out.
"707.9e":
  title: Exceptions that do something extra
  summary: >-
    An extra such as entering with counters isn't a characteristic. It is lost if a further copy effect applies as
    the permanent enters.
"707.9f":
  title: Exceptions with a condition
  summary: >-
    For "if it's a creature" and the like, test the copy and not the original. Picture it with its other exceptions
    but without this one.
"707.9g":
  title: Triggers tied to a copy effect
  summary: >-
    A trigger in the same paragraph as an "enter as a copy" effect is lost if a further copy effect applies
    afterwards.
"707.10":
  title: Copying spells and abilities
  summary: >-
    The copy goes straight onto the stack, without being cast or activated, under the control of whoever made it. It
    shares the original's modes, targets, X, optional costs and the objects that paid them. Choices made on
    resolution are its own.
"707.10a":
  title: Where copies can exist
  summary: >-
    A copy of a spell vanishes once it is off the stack. A copy of a card vanishes anywhere but the stack and the
    battlefield.
"707.10b":
  title: The source of a copied ability
  summary: >-
    A copied ability comes from the same object as the original, and counts as that same ability when resolutions
    are being counted.
"707.10c":
  title: New targets for a copy
  summary: >-
    If the effect allows new targets, you can change all, some or none. Each one that you change must be legal. One
    that you leave needn't be.
"707.10d":
  title: A copy for each possible target
  summary: >-
    One copy is made for each player or object that could legally be all of the targets. Their controller orders
    them on the stack.
"707.10e":
  title: A copy with a set target
  summary: >-
    When the effect names the copy's target, that becomes every one of its targets. If that wouldn't be legal, no
    copy is made.
"707.10f":
  title: Copying a permanent spell
  summary: >-
    A copy of a creature spell, or any other permanent spell, turns into a token when it resolves.
"707.10g":
  title: Copying a double-faced spell
  summary: >-
    The copy of a double-faced permanent spell has both faces, with the same one up, and becomes a double-faced
    token.
"707.11":
  title: Names in effects
  summary: >-
    An effect that calls a permanent by name goes on meaning that permanent, whatever it is later named or copies.
"707.12":
  title: Casting a copy
  summary: >-
    Some effects make a copy of a card and let you cast it. That copy really is cast, by the usual steps, in the
    middle of the effect.
"707.12a":
  title: Casting several copies
  summary: >-
    If you may cast several copies, you decide for each one separately.
"707.13":
  title: Copying a card by name
  summary: >-
    Garth One-Eye makes a copy from a name alone. The copy uses that card's Oracle text and starts outside the game.
"707.14":
  title: Copying a noted card
  summary: >-
    Magar of the Magic Strings makes a copy from a noted name. The copy is of that card as it last was in the
    graveyard.
"710.1":
  title: Flip cards
  summary: >-
    A flip card has two halves on a single face, one of them upside down, and an ordinary card back.
"710.1b":
  title: The lower half
  summary: >-
    The upside-down name, type line, text and size are used only by a flipped permanent.
"710.1c":
  title: What flipping leaves alone
  summary: >-
    Flipping changes neither mana cost nor color, and effects on the permanent carry on.
"710.2":
  title: Which half applies
  summary: >-
    A flipped permanent uses the lower half in place of the upper. At all other times, and in all other zones, the
    upper half applies.
"710.4":
  title: No flipping back
  summary: >-
    A flipped permanent stays flipped until it leaves the battlefield. If the card returns, it starts over.
"712.1":
  title: Kinds of double-faced card
  summary: >-
    There are three kinds: nonmodal (once called transforming), modal, and meld. None has an ordinary card back.
"712.4a":
  title: Melding
  summary: >-
    Both partners are exiled and come back as one permanent, which shows their joined back faces.
"712.4c":
  title: Meld cards don't transform
  summary: >-
    An instruction to transform or convert a meld card does nothing.
"712.8a":
  title: Double-faced cards in other zones
  summary: >-
    Anywhere but the battlefield and the stack, only the front face counts.
"712.8d":
  title: Front face up
  summary: >-
    A permanent that shows its front face gets nothing from its back.
"712.8e":
  title: Back face up
  summary: >-
    A nonmodal permanent that shows its back face uses that face alone, but takes its mana value from the front. A
    copy of that back face has mana value 0.
"712.8f":
  title: Modal faces
  summary: >-
    On the stack or the battlefield, a modal double-faced card is just the face that is up, mana value included.
"712.8g":
  title: A melded permanent
  summary: >-
    It is the joined back face, with the two front faces' mana values added together. A copy of it has mana value 0.
"712.9":
  title: What can transform
  summary: >-
    It takes a card or token that really has two faces, and isn't a meld card. What the permanent is copying makes
    no difference. Anything else ignores the instruction.
"712.15":
  title: Double-faced and face down
  summary: >-
    A double-faced card can be cast or enter face down. It is then a blank like any other, with both faces hidden.
"712.15a":
  title: Turning up a double-faced card
  summary: >-
    It can't transform while it is face down, and it shows its front when it is turned up.
"712.16":
  title: No turning down a double-faced permanent
  summary: >-
    An effect that would turn a double-faced or melded permanent face down leaves it just as it is.
"712.18":
  title: Transforming keeps the permanent
  summary: >-
    It is the same permanent on its other face, so effects on it, copy effects included, carry on.
"712.20":
  title: "\"As this transforms\""
  summary: >-
    Such an ability does its work during the transformation. It isn't a trigger, and there is no gap to respond in.
"712.21":
  title: A melded permanent leaves
  summary: >-
    It counts as one permanent leaving, and as two cards arriving in the new zone.
"718.2a":
  title: The prototype frame is copiable
  summary: >-
    A copy of a prototype card has its second cost and size available too.
"718.3b":
  title: Casting as a prototype
  summary: >-
    The spell, and then the permanent, uses the smaller frame's cost and size, and takes its color from that cost.
"718.3c":
  title: Copying a prototyped spell
  summary: >-
    The copy is prototyped as well, with the smaller frame's cost and size.
"718.3d":
  title: Copying a prototyped permanent
  summary: >-
    The copy gets the smaller frame's cost and size, and so its color too.
"718.4":
  title: Prototype cards elsewhere
  summary: >-
    Unless it is a spell or permanent that was cast as a prototype, the card has its full cost and size.
"730.2":
  title: Merging
  summary: >-
    The new piece goes above or below the whole permanent. From then on all the pieces are one permanent.
"730.2a":
  title: What a merged permanent is
  summary: >-
    The top piece supplies its characteristics, and mutate adds the others' abilities. This happens in layer 1a,
    timestamped at the merge, so copies see it.
"730.2b":
  title: Merging isn't entering
  summary: >-
    The new piece joins a permanent that is already there, so nothing enters the battlefield.
"730.2c":
  title: Merging keeps the permanent
  summary: >-
    It is the same permanent as before. Effects on it carry on, and it doesn't become summoning sick again.
"730.2d":
  title: Tokens in a pile
  summary: >-
    A merged permanent is a token exactly when its top piece is.
"730.2e":
  title: Face-up and face-down pieces
  summary: >-
    The top piece decides whether the pile is face up or face down. Becoming face up by a merge doesn't count as
    being turned face up.
"730.2f":
  title: Turning a pile over
  summary: >-
    Turning a merged permanent face up or face down turns all of its pieces that way.
"730.2g":
  title: Instants and sorceries in a pile
  summary: >-
    A face-down pile with an instant or sorcery card in it can't be turned face up. It is shown to everyone and
    stays down.
"730.2h":
  title: Flip cards in a pile
  summary: >-
    When the merged permanent is flipped, each flip card in it uses its lower half.
"730.2i":
  title: Double-faced cards in a pile
  summary: >-
    The pile itself isn't double-faced. Transforming it turns over each piece that is able to transform.
"730.2j":
  title: A pile that can't be turned down
  summary: >-
    A face-up pile with a double-faced piece in it ignores any effect that would turn it face down.
"730.3":
  title: A merged permanent leaves
  summary: >-
    It counts as one permanent leaving, and all of its pieces go to the new zone separately.
