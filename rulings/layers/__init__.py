"""Game state -> characteristics, and a trace of how they came about (613)."""
