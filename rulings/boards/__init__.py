"""The board format: reading, writing, running, and checking what a board expects."""
