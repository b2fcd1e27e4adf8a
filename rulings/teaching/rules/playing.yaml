# Costs, targets, combat, zones and keywords.
"101.2":
  title: "\"Can't\" wins"
  summary: >-
    If one thing allows or requires something and another says it can't happen, it doesn't happen.
"107.3h":
  title: X in a mana cost you are told to pay
  summary: >-
    When you pay the mana cost of anything but a spell on the stack, X is 0.
"108.1":
  title: Oracle wording
  summary: >-
    A card's text is whatever the official Oracle reference says it is now.
"108.3":
  title: A card's owner
  summary: >-
    A card belongs to the player who began the game with it in their deck, or who brought it into the game.
"109.3":
  title: Characteristics
  summary: >-
    These are an object's name, mana cost, color, color indicator, types of every kind, rules text, abilities, and
    its printed numbers such as power and toughness. Its status, controller and attachments aren't among them.
"111.1":
  title: Tokens
  summary: >-
    A token stands for a permanent that has no card behind it. Effects create them on the battlefield.
"111.2":
  title: A token's owner
  summary: >-
    Whoever creates a token owns it, and it enters under their control.
"115.7a":
  title: Changing a target
  summary: >-
    The new target must be a legal one. If there is none, the old target stays.
"116.2b":
  title: Turning face up is a special action
  summary: >-
    You may do it whenever you have priority. It doesn't use the stack, so nobody can respond.
"118.9a":
  title: One alternative cost
  summary: >-
    A spell can be cast with only one alternative cost at a time.
"118.9d":
  title: Alternative costs can be adjusted
  summary: >-
    Extra costs, increases and reductions apply to an alternative cost just as they would to the mana cost.
"208.4b":
  title: Checking base size
  summary: >-
    A creature's base power and toughness are what it has after defining and setting effects, before any bonus,
    penalty or counter.
"400.4a":
  title: Instants and sorceries stay out
  summary: >-
    An instant or sorcery card that would be put onto the battlefield stays where it is.
"506.4":
  title: Leaving combat
  summary: >-
    An attacker or blocker is out of combat if it leaves the battlefield, changes controller, phases out,
    regenerates or stops being a creature, or if an effect removes it.
"506.4a":
  title: Too late to stop an attack
  summary: >-
    Something that would have prevented an attack or block doesn't undo one that has been declared.
"510.2":
  title: Combat damage is dealt at once
  summary: >-
    All assigned combat damage is dealt together, off the stack. Nobody gets to act between assigning and dealing.
"601.3":
  title: Permission to cast
  summary: >-
    You can start casting a spell only when something allows it and nothing forbids it.
"601.3e":
  title: Casting it as something else
  summary: >-
    When a card is cast with a different set of characteristics, those are the ones that decide whether it may be
    cast.
"602.1":
  title: Activated abilities
  summary: >-
    These are written with a cost, then a colon, then what they do.
"603.1":
  title: Triggered abilities
  summary: >-
    These start with "when", "whenever" or "at", and name an event and what to do about it.
"603.2":
  title: Triggering
  summary: >-
    An ability triggers by itself whenever its event happens. Its effect comes later, when it resolves.
"605.1b":
  title: Triggered mana abilities
  summary: >-
    A trigger is a mana ability only if it could add mana, has no target, and was set off by an activated mana
    ability or by mana being added.
"608.2b":
  title: Targets are checked again
  summary: >-
    As a spell or ability would resolve, it does nothing to targets that have become illegal. If all of them have,
    it doesn't resolve at all.
"610.1":
  title: One-shot effects
  summary: >-
    A one-shot effect, such as dealing damage or destroying something, happens once and is over.
"614.1a":
  title: "\"Instead\""
  summary: >-
    An effect that says "instead" is a replacement effect: it swaps one event for another.
"701.3b":
  title: Attaching that does nothing
  summary: >-
    An attachment stays put if it is told to move to something it can't be attached to. Attaching it where it
    already is has no effect.
"701.3c":
  title: Moving an attachment
  summary: >-
    An Aura, Equipment or Fortification that moves to something else gets a new timestamp.
"702.3b":
  title: Defender
  summary: >-
    Defender stops a creature from being declared as an attacker.
"702.16c":
  title: Protection and Auras
  summary: >-
    Something with protection can't be enchanted by an Aura of that kind, and one that is already there goes to the
    graveyard.
"702.26d":
  title: Phasing isn't leaving
  summary: >-
    A permanent that phases out or in doesn't change zones or controller. It keeps its counters, and nothing
    triggers on it leaving or entering.
"702.61a":
  title: Split second
  summary: >-
    Until the split second spell has left the stack, casting is off limits to everyone, and so is every activated
    ability except a mana ability.
"702.61b":
  title: What split second allows
  summary: >-
    Mana abilities and special actions are still allowed, and triggered abilities work as usual.
