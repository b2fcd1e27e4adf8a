"""Text changes (612.2)."""

import pytest

from rulings.oracle.meaning import meaning
from rulings.oracle.reader import read_abilities
from rulings.oracle.rewording import replace_word


@pytest.mark.parametrize(
    ("text", "old", "new", "changed"),
    [
        ("White creatures get +1/+1.", "W", "U", "Blue creatures get +1/+1."),
        ("Nonblack creatures get -1/-1.", "B", "G", "Nongreen creatures get -1/-1."),
        ("Protection from red", "R", "W", "Protection from white"),
        ("Islandwalk", "Island", "Swamp", "Swampwalk"),
        ("Enchanted land is a Swamp.", "Swamp", "Island", "Enchanted land is an Island."),
        ("All Mountains are Plains.", "Plains", "Forest", "All Mountains are Forests."),
        ("Other Merfolk get +1/+1.", "Merfolk", "Elf", "Other Elves get +1/+1."),
        ("Other Merfolk creatures get +1/+1.", "Merfolk", "Elf", "Other Elf creatures get +1/+1."),
        ("Goblins have mountainwalk.", "Mountain", "Forest", "Goblins have forestwalk."),
        ('Lands have "{T}: Tap target red creature."', "R", "B", 'Lands have "{T}: Tap target black creature."'),
        ("{T}: Create a 1/1 green Elf creature token.", "Elf", "Orc", "{T}: Create a 1/1 green Orc creature token."),
        ("{T}: Create a 1/1 green Elf creature token.", "G", "R", "{T}: Create a 1/1 red Elf creature token."),
    ],
)
def test_a_changed_ability_reads_and_means_as_if_it_were_printed_so(text, old, new, changed):
    (ability,) = read_abilities(text)
    result = replace_word(ability, old, new)
    assert result.text == changed
    assert meaning(result) == meaning(read_abilities(changed)[0])


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        ("{T}: Add {G}.", "G", "R"),
        ("Living weapon", "B", "W"),
        ("Sample Goblin gets +1/+1.", "Goblin", "Elf"),
        ("Creatures named Goblin King get +1/+1.", "Goblin", "Elf"),
    ],
)
def test_mana_symbols_names_and_what_a_keyword_implies_are_left_alone(text, old, new):
    (ability,) = read_abilities(text, "Sample Goblin")
    assert replace_word(ability, old, new) == ability
