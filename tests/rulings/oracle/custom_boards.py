"""Boards about one made-up card, "Subject"."""

import json
from textwrap import dedent

from tests.helpers import check

CREATURE = "Creature — Elf"


def check_card(text, steps, type_line=CREATURE, cost="{1}{G}", warned=False):
    """Runs the steps with a card of this text, a 2/2 if it is a creature. Nothing may be flagged unless `warned`."""
    size = {"power": "2", "toughness": "2"} if "Creature" in type_line else {}
    card = {"name": "Subject", "mana_cost": cost, "type_line": type_line, "oracle_text": text, **size}
    played = check(f"cards: [{json.dumps(card, ensure_ascii=False)}]\nsteps:\n{dedent(steps).strip()}")
    flags = [flag.text for result in played.results for flag in result.flags]
    assert bool(flags) == warned, flags
    return played
