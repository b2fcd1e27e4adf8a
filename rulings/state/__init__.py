"""The frozen game state, and the ruleset in force."""
