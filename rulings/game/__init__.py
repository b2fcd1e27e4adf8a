"""A step, taken in a game state, gives the next game state."""
