"""Whatever the engine can do is told in English. A seeded sample of real cards; set WHOLE_POOL=1 for all of them."""

import inspect
import os
import random

from rulings.cards import starter_cards
from rulings.oracle.ast import changes
from rulings.oracle.ast.base import Change
from rulings.teaching import actions
from tests.rulings.teaching.sweeping import faults

# `Scope.fix` turns these into others before they apply, and a copy's loyalty is folded into its values.
NEVER_APPLIED_AS_READ = {"TakeText", "BorrowAbilities", "SetLoyalty"}


def test_what_is_said_about_the_starter_cards_is_english():
    cards = random.Random(613).sample(sorted(starter_cards(), key=lambda it: it.name), 60)
    assert [fault for card in cards for fault in faults(card, starter_cards())] == []


def test_what_is_said_about_real_cards_is_english(real_cards):
    cards = sorted(real_cards, key=lambda it: it.name)
    sample = cards if os.environ.get("WHOLE_POOL") else random.Random(613).sample(cards, 200)
    assert [fault for card in sample for fault in faults(card, real_cards)] == []


def test_every_kind_of_change_has_its_own_wording():
    kinds = {name for name, it in vars(changes).items() if inspect.isclass(it) and Change in it.__mro__[1:]}
    wording = inspect.getsource(actions)
    assert {name for name in kinds if f"c.{name}(" not in wording} == NEVER_APPLIED_AS_READ
