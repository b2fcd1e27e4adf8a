"""Why a sentence can't change anything that a board shows: the reasons that several topics give."""

MANA_PAID = "mana is taken as paid"
TIMING = "timing and once-a-turn limits are taken as satisfied"
X_GIVEN = "X is taken as given"
NO_COMBAT_DAMAGE = "no combat damage is dealt"
NOTHING_HIDDEN = "nothing is hidden here"
DECK_BUILDING = "it only bears on building a deck"
