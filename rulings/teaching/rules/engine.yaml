# Rules that the engine cites in refusals, notes and explanations, and that no lesson needs.
"104.3e":
  title: Losing to an effect
  summary: >-
    An effect can simply say that a player loses, and then they do.
"111.8":
  title: Tokens don't come back
  summary: >-
    Once a token is off the battlefield it stays where it went, and soon stops existing. Nothing can return it.
"115.3":
  title: One target, once
  summary: >-
    One use of the word "target" can't pick the same thing twice. Separate uses of the word may each pick it.
"118.3":
  title: Costs are paid in full
  summary: >-
    If you lack what a cost asks for, you can't pay any of it. Something already tapped can't be tapped to pay.
"118.9":
  title: Alternative costs
  summary: >-
    Some spells can be cast for another cost in place of their mana cost, or for nothing. Only one such replacement
    applies to a spell.
"119.4":
  title: Paying life
  summary: >-
    You can pay life only if you have at least that much. What you pay counts as life lost.
"120.1a":
  title: What can be damaged
  summary: >-
    Among objects, only creatures, planeswalkers and battles can be dealt damage.
"122.1":
  title: Counters
  summary: >-
    A counter is a marker on an object or a player. It is not an object itself, and all counters with one name are
    alike.
"122.1c":
  title: Shield counters
  summary: >-
    When a permanent with a shield counter would be dealt damage or destroyed by an effect, it loses a shield
    counter instead.
"122.1h":
  title: Finality counters
  summary: >-
    A permanent with a finality counter goes to exile when it would have gone from the battlefield to a graveyard.
"301.5":
  title: Equipment
  summary: >-
    Equipment is a kind of artifact, and the only thing it can be attached to is a creature.
"301.5c":
  title: When Equipment can't equip
  summary: >-
    Equipment can't equip itself, nor anything while it is a creature (unless it has reconfigure) or has lost the
    Equipment type. If its attachment is illegal it falls off and stays on the battlefield.
"301.6":
  title: Fortifications
  summary: >-
    A Fortification is to a land what Equipment is to a creature.
"303.4c":
  title: An Aura with nothing legal to enchant
  summary: >-
    An Aura goes to its owner's graveyard when what it enchants is gone, or is no longer something that it may
    enchant.
"303.4d":
  title: Auras that are creatures
  summary: >-
    An Aura can't enchant itself, and can't enchant anything while it is a creature. In either case it ends up in
    the graveyard.
"303.4g":
  title: An Aura with nowhere to go
  summary: >-
    An Aura with nothing legal to enchant doesn't enter. It stays where it was, or goes to the graveyard if it was a
    spell.
"305.1":
  title: Playing a land
  summary: >-
    A land is played from the hand straight onto the battlefield. It is never a spell, so nobody can respond.
"305.9":
  title: Lands aren't cast
  summary: >-
    A card that is a land can only be played as one, whatever other types it has.
"502.3":
  title: The untap step
  summary: >-
    The active player untaps all their permanents together, apart from any that an effect keeps tapped.
"506.3":
  title: Who fights
  summary: >-
    Attackers and blockers must be creatures. What they attack is a player, a planeswalker or a battle.
"508.1a":
  title: Who can attack
  summary: >-
    An attacker must be the active player's, be untapped, and either have haste or have been theirs since the turn
    began.
"508.1c":
  title: Restrictions on attacking
  summary: >-
    An attack is illegal if it breaks any effect that says a creature can't attack.
"509.1a":
  title: Who can block
  summary: >-
    The defending player blocks with their own untapped creatures, each against one attacker.
"509.1b":
  title: Restrictions on blocking
  summary: >-
    A block is illegal if it breaks any effect that says a creature can't block or can't be blocked, evasion
    included.
"514.2":
  title: Cleanup
  summary: >-
    At the very end of the turn, damage wears off at the same moment as effects that last until end of turn.
"601.2b":
  title: Announcing a spell's choices
  summary: >-
    Early in casting a spell you announce its modes, any optional or alternative costs, and the value of X.
"602.2":
  title: Activating an ability
  summary: >-
    You put the ability on the stack and pay its cost. Only the object's controller may do so, unless the object
    says otherwise.
"602.5":
  title: Forbidden activations
  summary: >-
    If something says that an ability can't be activated, you can't even start to.
"603.4":
  title: The intervening "if"
  summary: >-
    An "if" straight after a trigger's event is checked twice: when the event happens and when the ability resolves.
    It must be true both times.
"603.6b":
  title: Changed from the first instant
  summary: >-
    Continuous effects apply to a permanent as soon as it arrives. There is no moment when it is on the battlefield
    without them, so triggers see the changed permanent.
"605.3b":
  title: Mana abilities skip the stack
  summary: >-
    An activated mana ability resolves on the spot. It can't be responded to, targeted or countered.
"606.6":
  title: Enough loyalty
  summary: >-
    To use an ability that costs loyalty, the permanent must have at least that many loyalty counters.
"608.1":
  title: Resolving
  summary: >-
    When every player passes, whatever is on top of the stack resolves.
"608.3b":
  title: A permanent spell that loses its target
  summary: >-
    It doesn't resolve, and goes to the graveyard. A bestowed or mutating spell is the exception: it arrives as an
    ordinary creature.
"700.2":
  title: Modes
  summary: >-
    A modal spell or ability lists options and tells you how many to choose. Each option is a mode.
"700.2d":
  title: The same mode twice
  summary: >-
    When you choose several modes they must be different ones, unless the card allows repeats.
"701.27c":
  title: Only two faces can transform
  summary: >-
    Telling a permanent to transform does nothing unless it is a double-faced card or token.
"701.3a":
  title: Attaching
  summary: >-
    To attach an Aura, Equipment or Fortification is to move it onto something. That must be a thing it could
    legally be on.
"701.42b":
  title: Only a real pair melds
  summary: >-
    Melding needs the two actual cards of a meld pair. Tokens and copies with the right names won't do.
"701.60c":
  title: Suspected
  summary: >-
    While a permanent is suspected it has menace and can't block.
"702.103f":
  title: When bestow ends
  summary: >-
    A bestowed Aura that comes off what it enchanted stops being an Aura and stays on the battlefield as a creature.
"702.111b":
  title: Menace
  summary: >-
    It takes at least two creatures to block a creature with menace.
"702.118b":
  title: Skulk
  summary: >-
    A creature with skulk can be blocked only by creatures whose power is no greater than its own.
"702.11c":
  title: A player with hexproof
  summary: >-
    Opponents' spells and abilities can't target that player.
"702.12b":
  title: Indestructible
  summary: >-
    Neither lethal damage nor an effect that says "destroy" removes it. Having 0 toughness or being sacrificed still
    does.
"702.13b":
  title: Intimidate
  summary: >-
    Only artifact creatures, and creatures that have one of its colors, can block it.
"702.145c":
  title: Daybound at night
  summary: >-
    When it is night, a double-faced permanent showing its daybound front transforms at once.
"702.145d":
  title: Daybound starts the day
  summary: >-
    If it is not yet day or night when a daybound permanent is around, it becomes day.
"702.145f":
  title: Nightbound by day
  summary: >-
    When it is day, a double-faced permanent showing its nightbound back transforms at once.
"702.145g":
  title: Nightbound starts the night
  summary: >-
    If it is not yet day or night, and there is a nightbound permanent but no daybound one, it becomes night.
"702.14c":
  title: Landwalk
  summary: >-
    The creature is unblockable while the defending player has a land of the kind named.
"702.16b":
  title: Protection and targeting
  summary: >-
    Spells and abilities that come from something with the named quality can't target it.
"702.16d":
  title: Protection and Equipment
  summary: >-
    Equipment and Fortifications with the named quality can't be on it. Any that are fall off.
"702.16e":
  title: Protection and damage
  summary: >-
    Damage to it from a source with the named quality is prevented.
"702.16f":
  title: Protection and blocking
  summary: >-
    Creatures with the named quality can't block it.
"702.18a":
  title: Shroud
  summary: >-
    No spell or ability can target it, not even its controller's.
"702.26b":
  title: Phased out
  summary: >-
    The game acts as though a phased-out permanent weren't there. It affects nothing, and nothing affects it.
"702.28b":
  title: Shadow
  summary: >-
    Creatures with shadow block, and are blocked by, only each other.
"702.31b":
  title: Horsemanship
  summary: >-
    Only another creature with horsemanship can block it.
"702.36b":
  title: Fear
  summary: >-
    Only artifact creatures and black creatures can block it.
"702.89a":
  title: Umbra armor
  summary: >-
    When the enchanted permanent would be destroyed, the Aura is destroyed in its place and the permanent's damage
    is removed.
"702.9b":
  title: Flying
  summary: >-
    Only creatures with flying or reach can block it.
"704.5v":
  title: A Siege with no defense
  summary: >-
    A Siege whose defense is 0 goes to the graveyard, once none of its triggered abilities is waiting.
"712.11":
  title: Casting a double-faced card
  summary: >-
    Unless something says otherwise, it is cast front face up.
"800.4a":
  title: Leaving a multiplayer game
  summary: >-
    A player who leaves takes everything they own with them, and effects that gave them control of anything end.
"113.7a":
  title: Abilities outlive their source
  summary: >-
    Once it is activated or has triggered, an ability no longer depends on where it came from. Removing the source,
    or the ability from the source, doesn't undo it.
"603.7":
  title: Delayed triggers
  summary: >-
    A resolving effect can set up a triggered ability that waits for some later event.
"615.1":
  title: Prevention effects
  summary: >-
    A prevention effect waits for damage that is about to be dealt and stops some or all of it.
"709.5d":
  title: Entering with a door unlocked
  summary: >-
    A Room enters with the half that was cast unlocked. If it wasn't cast, both halves start locked.
"722.3":
  title: Preparation cards
  summary: >-
    The spell in the inset frame is never cast from the card itself. It only describes copies that may be cast.
"601.2d":
  title: Dividing an effect
  summary: >-
    When damage or counters are shared out among targets, the shares are fixed as the spell is cast, and no target
    may go without.
"702.131b":
  title: Ascend on a permanent
  summary: >-
    As soon as its controller has ten permanents, that player gets the city's blessing, and keeps it for good.
"608.2d":
  title: Choices on resolution
  summary: >-
    Whatever wasn't decided on casting is decided as the effect is carried out, and an impossible option can't be taken.
"603.2d":
  title: Triggering additional times
  summary: >-
    When an effect says that an ability triggers an additional time, work out how many times it triggers in all. Such
    effects add up, and don't apply to each other.
"714.4":
  title: Sacrificing a Saga
  summary: >-
    A Saga that has chapter abilities is sacrificed once its lore counters reach its final chapter and none of its
    chapter abilities is waiting to resolve. One with no chapter abilities stays.
