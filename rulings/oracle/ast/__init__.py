"""Typed abilities: what `rulings.oracle` reads text into, and what the rest of the engine interprets."""
