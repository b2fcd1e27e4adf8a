"""What sentences are read to mean."""

import pytest

from rulings.cards import Face
from rulings.oracle.ast import amounts as a
from rulings.oracle.ast import changes as c
from rulings.oracle.ast import instructions as do
from rulings.oracle.ast import selectors as s
from rulings.oracle.ast.abilities import AsItEnters, Static
from rulings.oracle.ast.base import ALL_ZONES, Change, Chosen
from rulings.oracle.meaning import meaning
from rulings.oracle.reader import read_abilities, read_effect, read_face, read_token
from rulings.oracle.trees import find

CREATURE, LAND, YOURS = s.HasType("Creature"), s.HasType("Land"), s.ControlledBy(s.You())
OTHER = s.Non(s.Among(s.This()))


def static(text, name=""):
    (ability,) = read_abilities(text, name)
    (part,) = ability.parts
    assert isinstance(part, Static), ability
    return part


def script(text):
    ability = read_effect(text)
    assert {sentence.verdict for sentence in ability.sentences} == {"applied"}
    return ability.parts[0].script


def all_of(*tests):
    return s.AllOf(tests)


def any_of(*tests):
    return s.AnyOf(tests)


@pytest.mark.parametrize(
    ("words", "test"),
    [
        ("Other Elves you control", all_of(OTHER, s.HasType("Elf"), YOURS)),
        ("Nonblack, nonland creatures", all_of(s.Non(s.HasColor("B")), s.Non(LAND), CREATURE)),
        ("Red or green creatures", any_of(all_of(s.HasColor("R"), CREATURE), all_of(s.HasColor("G"), CREATURE))),
        ("Elf and Orc creatures", any_of(all_of(s.HasType("Elf"), CREATURE), all_of(s.HasType("Orc"), CREATURE))),
        ("Creatures and lands you control", any_of(all_of(CREATURE, YOURS), all_of(LAND, YOURS))),
        ("Creatures without flying", all_of(CREATURE, s.Non(s.HasKeyword("flying")))),
        ("Each creature with power 2 or less", all_of(CREATURE, s.StatIs("power", "<=", 2))),
        (
            "Each artifact or creature with flying",
            any_of(s.HasType("Artifact"), all_of(CREATURE, s.HasKeyword("flying"))),
        ),
    ],
)
def test_adjectives_and_qualifiers_reach_the_right_nouns(words, test):
    assert meaning(static(f"{words} have haste.").objects) == meaning(s.Each(test))


@pytest.mark.parametrize(
    ("words", "changes"),
    [
        ("a Frog creature", [c.SetTypes(("Frog", "Creature"))]),
        ("a Frog creature in addition to its other types", [c.AddTypes(("Frog", "Creature"))]),
        ("a Frog creature that's still a land", [c.AddTypes(("Frog", "Creature"))]),
        ("a Frog creature. It's still a land", [c.AddTypes(("Frog", "Creature"))]),
        ("an artifact creature", [c.AddTypes(("Artifact", "Creature"))]),
        ("a Golem artifact creature", [c.AddTypes(("Artifact", "Creature")), c.SetTypes(("Golem",))]),
        ("an artifact creature and loses all other card types", [c.SetTypes(("Artifact", "Creature"))]),
        ("legendary", [c.AddTypes(("Legendary",))]),
        ("a black Zombie in addition to its other types", [c.SetColors(("B",)), c.AddTypes(("Zombie",))]),
        ("a black Zombie in addition to its other colors and types", [c.AddColors(("B",)), c.AddTypes(("Zombie",))]),
    ],
)
def test_rule_205_1_says_which_types_are_kept(words, changes):
    assert meaning(static(f"Enchanted land is {words}.").changes) == meaning(tuple(changes))


@pytest.mark.parametrize(
    ("text", "defining"),
    [
        ("This creature's power is equal to the number of Forests you control.", True),
        ("This creature is all colors.", True),
        ("This creature is also a Cleric, Rogue, and Wizard.", True),
        ("During your turn, this creature's power and toughness are each 2.", False),
        ("Enchanted creature is all colors.", False),
        ("This creature is an artifact in addition to its other types.", False),
    ],
)
def test_rule_604_3a_says_which_abilities_define_and_so_work_everywhere(text, defining):
    part = static(text)
    assert part.defining == defining
    assert part.zones == (ALL_ZONES if defining else ("battlefield",))


def test_an_ability_works_in_the_zone_that_it_names():
    assert static("As long as this card is in your graveyard, creatures have haste.").zones == ("graveyard",)
    assert "battlefield" not in static("As long as ~ isn't on the battlefield, it's a 1/1 Insect creature.").zones


def test_the_same_is_true_widens_one_effect():
    part = static("Creatures you control are Elves. The same is true for creature spells you control.")
    assert [group.zones for group in part.objects.groups] == [("battlefield",), ("stack",)]


def test_a_condition_on_each_object_picks_objects():
    part = static("Each creature has flying as long as it's untapped.")
    assert part.condition is None
    assert isinstance(part.objects, s.Those)


def test_other_in_a_bonus_is_other_than_the_creature_that_gets_it():
    (bonus,) = static("Enchanted creature gets +1/+0 for each other creature.").changes
    assert find(bonus, s.Among) == [s.Among(s.Bound("affected"))]
    (bonus,) = static("Enchanted creature gets +1/+0 for each other enchantment.").changes
    assert find(bonus, s.Among) == [s.Among(s.This())]


def test_other_creatures_that_enter_are_other_than_the_source():
    (ability,) = read_abilities("Each other creature you control enters with an additional +1/+1 counter on it.")
    assert find(ability.parts[0].subject, s.Among) == [s.Among(s.This())]


def test_those_creatures_are_the_whole_group():
    (effect,) = script(
        "Creatures get +X/+0 until end of turn, where X is the number of colors among those creatures."
    ).instructions
    assert effect.changes[0].power == a.Distinct("color", s.Each(CREATURE))


def test_targets_are_numbered_in_the_order_of_the_text():
    read = script("Target land becomes a copy of target creature until end of turn. Untap that land.")
    assert [spec.objects for spec in read.targets] == [s.Each(LAND), s.Each(CREATURE)]
    assert read.instructions[1].objects == s.Target(0)


def test_a_group_is_fixed_before_an_effect_changes_who_belongs_to_it():
    remember, *rest = script("Untap all tapped creatures. They gain haste until end of turn.").instructions
    assert isinstance(remember, do.Remember)
    assert {each.objects for each in rest} == {s.Remembered(remember.slot)}


def test_it_is_never_the_thing_that_is_attached_to_it():
    (ability,) = read_abilities(
        "Whenever this Equipment becomes attached to a creature, "
        "that creature gains haste for as long as this Equipment remains attached to it."
    )
    assert find(ability.parts, s.AttachedTo)[0].hosts != s.This()


def test_if_you_do_depends_on_an_earlier_condition():
    (outer,) = script(
        "If you control a Swamp, you may pay {1}. If you do, creatures get -1/-1 until end of turn."
    ).instructions
    assert isinstance(outer.then[-1], do.If)


def test_a_name_in_a_granted_ability_means_the_card_that_grants_it():
    (granted,) = (
        static('Equipped creature has "Sacrifice Sample Blade: Draw a card."', "Sample Blade").changes[0].abilities
    )
    assert find(granted.parts, do.Move)[0].objects == s.Granter()


def test_a_size_taken_as_it_enters_is_copiable():
    (ability,) = read_abilities("As this creature enters, it becomes your choice of a 3/3 creature or a 1/5 creature.")
    assert isinstance(ability.parts[0], AsItEnters)
    assert [effect.copiable for effect in find(ability.parts, do.Apply)] == [True, True]


def test_the_chosen_type_is_of_the_kind_that_was_asked_for():
    _, ability = read_abilities("As this Aura enters, choose a basic land type.\nEnchanted land is the chosen type.")
    assert find(ability.parts, Chosen) == [Chosen("basic land type")]


def test_each_change_points_at_its_own_words():
    part = static("Enchanted land is a 2/2 blue Elemental creature with flying. It's still a land.")
    assert [change.phrase for change in find(part, Change)] == ["2/2", "blue", "Elemental creature", "flying"]


def test_a_level_band_is_one_conditional_effect():
    _, band = read_abilities("Level up {1}\nLEVEL 2-4\n3/3\nFlying")
    (part,) = band.parts
    assert [each.right for each in find(part.condition, a.Compare)] == [2, 4]
    assert [type(change) for change in part.changes] == [c.SetSize, c.AddAbilities]


def test_a_station_card_is_a_creature_only_in_its_last_band():
    face = Face(
        "Sample",
        type_line="Artifact — Spacecraft",
        oracle_text="Station\n3+ | Haste\n8+ | Flying",
        power="5",
        toughness="6",
    )
    _, early, last = read_face(face)
    assert not find(early.parts, c.SetSize)
    assert meaning(tuple(find(last.parts, c.SetSize))) == meaning((c.SetSize(5, 6),))


def test_a_spell_paragraph_can_replace_the_one_before_it():
    text = "Target creature gets +2/+2.\nSample — That creature gets +4/+4 instead if it's night."
    (ability,) = read_face(Face("Growth", type_line="Instant", oracle_text=text))
    (choice,) = ability.parts[0].script.instructions
    assert [branch[0].changes[0].power for branch in (choice.then, choice.otherwise)] == [4, 2]


def test_a_token_is_read_from_its_description():
    (face,) = read_token("1/1 white Soldier creature token with lifelink").faces
    assert (face.type_line, face.color_indicator, face.power, face.oracle_text) == (
        "Creature — Soldier",
        "W",
        "1",
        "Lifelink",
    )
    assert read_token("something nice") is None


@pytest.mark.parametrize(
    "old",
    [
        "When Sample, the Wise enters the battlefield, Sample, the Wise gets +1/+1 until end of turn.",
        "When Sample comes into play, Sample gets +1/+1 until end of turn.",
        "When Sample enters, he gets +1/+1 until end of turn.",
        "Sample word — When this creature enters, it gets +1/+1 until end of turn. (Really.)",
    ],
)
def test_ways_of_naming_itself_mean_the_same(old):
    new = "When this creature enters, this creature gets +1/+1 until end of turn."
    assert meaning(read_abilities(old, "Sample, the Wise")) == meaning(read_abilities(new))


RESULT = s.Bound("result")


@pytest.mark.parametrize(
    ("effect", "objects"),
    [
        ("create a 0/0 blue Fish creature token. It gets +1/+1", RESULT),
        ("create two 1/1 blue Fish creature tokens, then it gets +1/+1", s.This()),
        ("create a Treasure token. It gets +1/+1", s.This()),
        ("you may sacrifice a creature. If you do, it gets +1/+1", s.This()),
        (
            "tap target creature. For as long as this creature is tapped, goad that creature and it gets +1/+1",
            s.Target(0),
        ),
        ("it becomes a copy of target creature. It gets +1/+1", s.This()),
        ("it becomes a copy of target creature. That creature gets +1/+1", s.Target(0)),
        ("exile target creature, then return it to the battlefield. It gets +1/+1", RESULT),
    ],
)
def test_a_pronoun_takes_the_nearest_thing_that_makes_sense(effect, objects):
    (ability,) = read_abilities(f"Whenever this creature attacks, {effect}.")
    assert find(ability.parts, do.Apply)[-1].objects == objects


def test_it_in_a_static_ability_is_not_something_that_merely_exists():
    assert static("As long as another Aura is attached to enchanted creature, it has haste.").objects == s.Host()


@pytest.mark.parametrize(
    ("text", "than"),
    [
        ("Sacrifice a creature: Other creatures get +1/+0 until end of turn.", s.This()),
        (
            "{T}: Target creature gets +1/+0 until end of turn. Other creatures gain haste until end of turn.",
            s.Target(0),
        ),
        ("{T}: Tap target creature if you control another Lizard.", s.This()),
        ("{T}: Tap target creature. This creature deals 1 damage to any other target.", s.Target(0)),
    ],
)
def test_other_is_other_than_what_it_is_set_against(text, than):
    assert [each.objects for each in find(read_abilities(text)[0].parts, s.Among)] == [than]
