"""Type lines and mana costs."""

import pytest

from rulings.oracle.mana import colors_of, mana_value
from rulings.oracle.words import CREATURE_TYPES, split_type_line


def test_a_type_line_has_three_parts_and_one_subtype_of_two_words():
    assert split_type_line("Legendary Creature — Time Lord Doctor") == (
        ("Legendary",),
        ("Creature",),
        ("Time Lord", "Doctor"),
    )
    assert split_type_line("tribal instant - Elf") == ((), ("Kindred", "Instant"), ("Elf",))


@pytest.mark.parametrize(
    ("cost", "value", "colors"),
    [("", 0, ""), ("{2}{G}{W}", 4, "WG"), ("{2/B}{2/B}", 4, "B"), ("{X}{U/P}", 1, "U"), ("{10}{C}", 11, "")],
)
def test_mana_value_and_colors_come_from_the_symbols(cost, value, colors):
    assert (mana_value(cost), colors_of(cost)) == (value, colors)


def test_x_counts_only_when_it_is_given():
    assert mana_value("{X}{X}{R}", x=3) == 7


def test_the_creature_types_are_those_of_rule_205_3m(shared):
    rules = (shared / "data" / "comprehensive-rules.txt").read_text(encoding="utf-8").replace("’", "'")
    line = next(line for line in rules.splitlines() if line.startswith("205.3m"))
    listed = line.partition("one word long: ")[2].rstrip(". ").replace(", and ", ", ").split(", ")
    assert set(CREATURE_TYPES) == {*listed, "Time Lord"}
