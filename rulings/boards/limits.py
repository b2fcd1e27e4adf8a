"""How large a board may be. Each is far above what a real game brings (docs/limits.md)."""

from rulings.cards import scryfall
from rulings.game import schedule, table

MOST_BYTES = 1_000_000
MOST_NESTING = 30
MOST_STEPS = 2_000
MOST_OBJECTS = table.MOST_OBJECTS
MOST_PLAYERS = 6
MOST_CUSTOM_CARDS = 100
MOST_TURNS_IN_A_STEP = schedule.MOST_TURNS
MOST_FAULTS = 50
LONGEST_NAME = scryfall.LONGEST_NAME
LONGEST_TEXT = scryfall.LONGEST_TEXT
LARGEST_NUMBER = 1_000_000
MOST_DIGITS = 100  # in a life total, power or toughness, which can be doubled without end
MOST_SECONDS = 20  # of processor time
MOST_SECONDS_A_STEP = 4
