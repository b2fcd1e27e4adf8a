"""Wordings of continuous effects, from their words to their effect on a board."""

import pytest

from tests.rulings.oracle.custom_boards import check_card

SONG = (
    "Each noncreature artifact loses all abilities and becomes an artifact creature with base power and toughness 3/3. "
    "If this enchantment leaves the battlefield, this effect continues until end of turn."
)
EQUIPMENT = "Artifact — Equipment"


def test_an_effect_continues_after_its_source_has_left():
    steps = """
    - {put: Subject, as: it}
    - {token: Treasure token, as: old}
    - {move: it, to: graveyard, expect: {objects: {old: {pt: 3/3, abilities: 0}}}}
    - {token: Treasure token, as: new, expect: {objects: {new: {pt: 3/3}}}}
    - {end_turn: 1, expect: {objects: {old: {pt: null, abilities: 1}, new: {pt: null}}}}
    """
    check_card(SONG, steps, "Enchantment")


def test_the_source_of_a_countered_ability_is_silenced_for_a_while():
    text = (
        "{T}: Counter target activated ability. If an ability of a creature is countered this way, "
        "that permanent loses all abilities for as long as this creature remains on the battlefield."
    )
    steps = """
    - {put: Subject, as: it}
    - {token: '1/1 red Goblin creature token with "{1}: You gain 1 life."', as: goblin, player: B}
    - {activate: goblin, hold: true, as: gain}
    - {activate: it, targets: [gain], expect: {objects: {goblin: {abilities: 0}}}}
    - {move: it, to: hand, expect: {objects: {goblin: {abilities: 1}}}}
    """
    check_card(text, steps)


def test_an_effect_lasts_into_your_next_upkeep():
    text = "{T}: This creature has base power and toughness 5/5 until the end of your next upkeep."
    steps = """
    - {put: Subject, as: it}
    - {activate: it}
    - {end_turn: 2, expect: {objects: {it: {pt: 5/5}}}}
    - {attack: [it], expect: {objects: {it: {pt: 2/2}}}}
    """
    check_card(text, steps, warned=True)  # whether the upkeep is over is an assumption until the attack


def test_devotion_can_be_increased():
    text = (
        "Your devotion to each color and each combination of colors is increased by two.\n"
        "This creature's power is equal to your devotion to green and white."
    )
    check_card(text, "- {put: Subject, as: it, expect: {objects: {it: {pt: 3/2}}}}")


def test_the_legend_rule_spares_exactly_the_two_counted():
    text = "If there are exactly two permanents named Subject on the battlefield, "
    text += 'the "legend rule" doesn\'t apply to them.'
    steps = """
    - {put: Subject, as: one}
    - {put: Subject, as: two, expect: {objects: {one: {zone: battlefield}}}}
    - {put: Subject, as: three, expect: {objects: {one: {zone: graveyard}, two: {zone: graveyard}}}}
    """
    check_card(text, steps, "Legendary Creature — Human")


def test_having_every_creature_name():
    text = (
        "This creature has all names of nonlegendary creature cards in addition to its name.\n"
        "Creatures named Grizzly Bears get +1/+1."
    )
    steps = """
    - {put: Grizzly Bears, zone: hand}
    - {put: Subject, as: it, expect: {objects: {it: {pt: 3/3, name: Subject}}}}
    """
    check_card(text, steps)


def test_keywords_of_the_cards_exiled_to_pay():
    text = (
        "Delve\nIf a creature card with flying was exiled with this creature's delve ability, "
        "this creature has flying. The same is true for haste and vigilance."
    )
    steps = """
    - {put: Serra Angel, as: angel, zone: graveyard}
    - {cast: Subject, as: it, paying: [angel], expect: {objects: {it: {has: [flying, vigilance], lacks: [haste]}}}}
    """
    check_card(text, steps)


def test_protection_from_all_mana_values_but_one():
    text = "As this creature enters, choose 1, 2, or 3.\n"
    text += "This creature has protection from each mana value other than the chosen number."
    steps = """
    - {put: Subject, as: it, choose: [1]}
    - {cast: Murder, targets: [it], expect: {refused: true}}
    - {cast: Shock, targets: [it], expect: {objects: {it: {zone: graveyard}}}}
    """
    check_card(text, steps)


def test_something_for_each_color():
    text = (
        "This creature gets +1/+1 for each color among permanents you control.\n"
        "{T}: For each color among permanents you control, add one mana of that color."
    )
    steps = """
    - {put: Hill Giant, player: B}
    - {put: Subject, as: it, expect: {objects: {it: {pt: 3/3, produces: G}}}}
    - {put: Watchwolf, expect: {objects: {it: {pt: 4/4, produces: WG}}}}
    - {activate: it, expect: {objects: {it: {tapped: true}}}}
    """
    check_card(text, steps)


def test_a_bonus_for_each_of_some_keywords():
    text = "Each creature gets +1/+1 if it has flying, +1/+1 if it has haste, and so on for reach and vigilance."
    steps = """
    - {put: Serra Angel, as: angel}
    - {put: Grizzly Bears, as: bears}
    - {cast: Subject, expect: {objects: {angel: {pt: 6/6}, bears: {pt: 2/2}}}}
    """
    check_card(text, steps, "Sorcery")


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("gets +1/+0, gains haste if it's red, and gains reach if it's green", "pt: 3/2, has: [reach], lacks: [haste]"),
        ("gains haste if it's green and reach if it's red", "has: [haste], lacks: [reach]"),
        (
            "gains protection from red if it's white, from blue if it's green, and from black if it's red",
            "has: [protection from blue], abilities: 1",
        ),
    ],
)
def test_each_case_has_its_own_condition(said, expected):
    steps = f"""
    - {{put: Grizzly Bears, as: bears}}
    - {{cast: Subject, targets: [bears], expect: {{objects: {{bears: {{{expected}}}}}}}}}
    """
    check_card(f"Choose target creature. Until end of turn, that creature {said}.", steps, "Instant")


def test_what_you_controlled_as_you_cast_it_is_remembered():
    text = "Target creature gets -1/-0 until end of turn for each Bear you controlled as you cast this spell."
    steps = """
    - {put: Hill Giant, as: giant, player: B}
    - {put: Grizzly Bears, as: one}
    - {put: Grizzly Bears, as: two}
    - {cast: Subject, as: it, targets: [giant], hold: true}
    - {move: one, to: hand}
    - {resolve: it, expect: {objects: {giant: {pt: 1/3}}}}
    - {cast: Subject, as: again, targets: [giant], expect: {objects: {giant: {pt: 0/3}}}}
    """
    check_card(text, steps, "Instant")


def test_a_pick_of_creatures_that_all_differ():
    text = "{1}: Choose any number of creatures with different powers. Each of them gains flying until end of turn."
    steps = """
    - {put: Subject, as: it}
    - {put: Grizzly Bears, as: bears}
    - {put: Hill Giant, as: giant}
    - {activate: it, choose: [it, bears], expect: {refused: true}}
    - {activate: it, choose: [giant, bears], expect: {objects: {bears: {has: [flying]}, it: {lacks: [flying]}}}}
    """
    check_card(text, steps)


@pytest.mark.parametrize(
    "effect",
    [
        "Tap target creature. If that creature has greater power than this creature, "
        "put a number of +1/+1 counters on this creature equal to the difference.",
        "Tap target creature. Choose exactly two creatures. "
        "This creature gets +X/+X, where X is the difference between the chosen creatures' powers.",
    ],
)
def test_a_difference(effect):
    steps = """
    - {put: Subject, as: it}
    - {put: Serra Angel, as: angel, player: B}
    - {activate: it, targets: [angel], expect: {objects: {it: {pt: 4/4}}}}
    """
    check_card(f"{{1}}: {effect}", steps)


def test_the_difference_for_each_creature():
    text = (
        "For each creature with power greater than that creature's base power, "
        "put a number of +1/+1 counters on that creature equal to the difference."
    )
    steps = """
    - {put: Grizzly Bears, as: bears, counters: {+1/+1: 2}}
    - {put: Hill Giant, as: giant, counters: {-1/-1: 1}}
    - {cast: Subject, expect: {objects: {bears: {pt: 6/6}, giant: {pt: 2/2}}}}
    """
    check_card(text, steps, "Sorcery")


BLADE = (
    "As this Equipment becomes attached to a creature, choose a color.\n"
    "Equipped creature has protection from the last chosen color.\nEquip {1}"
)


def test_a_choice_made_on_becoming_attached_replaces_the_last():
    steps = """
    - {put: Subject, as: it}
    - {put: Grizzly Bears, as: bears}
    - {put: Hill Giant, as: giant}
    - {activate: it, targets: [bears], choose: [red], expect: {objects: {bears: {has: [protection from red]}}}}
    - {activate: it, targets: [giant], choose: [blue], expect: {objects: {giant: {text: [blue], no_text: [red]}}}}
    """
    check_card(BLADE, steps, EQUIPMENT)


@pytest.mark.parametrize(
    "attaching", ["{put: Subject, as: it}\n- {attach: it, to: bears}", "{put: Subject, attach: bears}"]
)
def test_attaching_without_the_choice_is_flagged(attaching):
    check_card(BLADE, f"- {{put: Grizzly Bears, as: bears}}\n- {attaching}", EQUIPMENT, warned=True)


def test_an_ability_is_gained_only_by_what_lacks_it():
    text = (
        '{1}: Tap target creature. If it doesn\'t have "When this creature dies, draw a card," it gains that ability.'
    )
    steps = """
    - {put: Subject, as: it}
    - {put: Grizzly Bears, as: bears}
    - {activate: it, targets: [bears], expect: {objects: {bears: {abilities: 1}}}}
    - {activate: it, targets: [bears], expect: {objects: {bears: {abilities: 1}}}}
    """
    check_card(text, steps)


def test_two_players_exchange_as_many_creatures():
    text = (
        "Choose any number of creatures target player controls. "
        "Choose the same number of creatures another target player controls. "
        "Those players exchange control of those creatures."
    )
    steps = """
    - {put: Grizzly Bears, as: bears}
    - {put: Watchwolf, as: wolf}
    - {put: Hill Giant, as: giant, player: B}
    - {cast: Subject, as: same, targets: [A, A], choose: [bears], expect: {refused: true}}
    - cast: Subject
      targets: [A, B]
      choose: [bears, giant]
      expect: {objects: {bears: {controller: B}, wolf: {controller: A}, giant: {controller: A}}}
    """
    check_card(text, steps, "Sorcery")


def test_an_ability_that_resolves_without_its_target():
    text = (
        "When this creature enters, exchange control of this creature and target creature an opponent controls. "
        "If you don't or can't make an exchange, sacrifice this creature. "
        "This ability still resolves if its target becomes illegal."
    )
    steps = """
    - {put: Hill Giant, as: giant, player: B}
    - {put: Subject, as: it}
    - {trigger: it, targets: [giant], hold: true, as: swap}
    - {move: giant, to: hand}
    - {resolve: swap, expect: {objects: {it: {zone: graveyard}}}}
    """
    check_card(text, steps)


def test_a_life_total_becomes_an_amount():
    text = "{1}: You may have your life total become the total toughness of creatures you control."
    check_card(
        text, "- {put: Hill Giant}\n- {put: Subject, as: it}\n- {activate: it, expect: {players: {A: {life: 5}}}}"
    )


def test_a_counter_for_each_keyword_that_another_has():
    text = (
        "Vigilance\n{1}: Choose target creature. If that creature has haste and this creature doesn't, "
        "put a haste counter on this creature. Do the same for flying and vigilance."
    )
    steps = """
    - {put: Serra Angel, as: angel}
    - {put: Subject, as: it}
    - {activate: it, targets: [angel], expect: {objects: {it: {counters: {flying: 1}}}}}
    """
    check_card(text, steps)


def test_each_keyword_counter_may_go_on_a_different_creature():
    text = "Put a flying counter on a creature if a creature card in your graveyard has flying. "
    steps = """
    - {put: Serra Angel, zone: graveyard}
    - {put: Grizzly Bears, as: bears}
    - {put: Hill Giant, as: giant}
    - cast: Subject
      choose: [bears, giant]
      expect: {objects: {bears: {counters: {flying: 1}}, giant: {counters: {vigilance: 1}}}}
    """
    check_card(text + "Repeat this process for haste and vigilance.", steps, "Sorcery")


def test_a_quoted_list_of_keywords():
    steps = "- {put: Grizzly Bears, as: bears}\n- {put: Subject, expect: {objects: {bears: {count: {prowess: 2}}}}}"
    check_card('Bears have "Prowess, prowess."', steps)


def test_a_copy_takes_the_size_that_the_card_itself_has():
    text = (
        "You may have this creature enter as a copy of any creature on the battlefield, "
        "except its power and toughness are equal to this creature's power and toughness."
    )
    steps = """
    - {put: Serra Angel, as: angel}
    - {cast: Subject, as: it, copy: angel, expect: {objects: {it: {pt: 2/2, has: [flying]}}}}
    """
    check_card(text, steps)


def test_copies_of_half_the_size():
    text = (
        "Create a token that's a copy of target creature, except its power is half that creature's power "
        "and its toughness is half that creature's toughness. Round up each time."
    )
    steps = """
    - {put: Hill Giant, as: giant, counters: {+1/+1: 2}}
    - {cast: Subject, targets: [giant], creates: [half], expect: {objects: {half: {copiable: {pt: 3/3}}}}}
    """
    check_card(text, steps, "Sorcery")


def test_having_devoured():
    steps = """
    - {put: Subject, as: hungry, expect: {objects: {hungry: {lacks: [flying]}}}}
    - {put: Subject, as: fed, choose: [hungry], expect: {objects: {fed: {has: [flying], pt: 3/3}}}}
    """
    check_card("Devour 1\nThis creature has flying if it devoured a creature.", steps)


def test_a_player_chosen_by_one_ability_is_known_to_another():
    text = "When this creature enters, choose an opponent.\nCreatures attacking the last chosen player get +1/+0."
    check_card(text, "- {put: Subject, as: it}\n- {trigger: it}\n- {attack: [it], expect: {objects: {it: {pt: 3/2}}}}")


@pytest.mark.parametrize(
    ("duration", "size"),
    [("until this creature leaves the battlefield", "5/3"), ("for as long as this creature remains tapped", "3/3")],
)
def test_phasing_out_ends_for_as_long_as_but_is_not_leaving(duration, size):
    steps = f"""
    - {{put: Subject, as: it}}
    - {{put: Hill Giant, as: giant}}
    - {{activate: it, targets: [giant]}}
    - {{phase_out: it, expect: {{objects: {{giant: {{pt: {size}}}}}}}}}
    - {{phase_in: it}}
    - {{move: it, to: hand, expect: {{objects: {{giant: {{pt: 3/3}}}}}}}}
    """
    check_card(f"{{T}}: Target creature gets +2/+0 {duration}.", steps)


def test_a_duration_ends_when_the_subject_of_the_event_leaves():
    text = "Whenever a Bear enters tapped, this creature gets +2/+0 for as long as that Bear remains tapped."
    steps = """
    - {put: Subject, as: it}
    - {put: Grizzly Bears, as: bears, tapped: true}
    - {trigger: it, expect: {objects: {it: {pt: 4/2}}}}
    - {move: bears, to: hand, expect: {objects: {it: {pt: 2/2}}}}
    """
    check_card(text, steps)


def test_a_granted_ability_knows_the_card_that_its_effect_exiled():
    text = 'Exile target Giant. Target Bear gains "{1}: Return the exiled card to the battlefield."'
    steps = """
    - {put: Hill Giant, as: giant}
    - {put: Grizzly Bears, as: bears}
    - {cast: Subject, targets: [giant, bears]}
    - {activate: bears, expect: {objects: {giant: {zone: battlefield}}}}
    """
    check_card(text, steps, "Instant")


def test_entering_with_counters_for_the_keywords_of_discarded_cards():
    text = (
        "As this creature enters, discard any number of cards. "
        "It enters with a flying counter on it if a card discarded this way has flying. "
        "The same is true for haste and vigilance."
    )
    steps = """
    - {put: Serra Angel, as: angel, zone: hand}
    - {cast: Subject, as: it, choose: [angel], expect: {objects: {it: {counters: {flying: 1, vigilance: 1}}}}}
    """
    check_card(text, steps)
