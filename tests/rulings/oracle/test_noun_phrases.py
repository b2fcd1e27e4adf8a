"""Which objects a phrase takes in, where its words could be grouped in another way."""

import pytest

from tests.rulings.oracle.custom_boards import check_card

BEARS = "- {put: Grizzly Bears, as: bears}\n- {put: Hill Giant, as: giant}\n"


def test_other_than_two_objects():
    text = "{1}: Choose a Bear. Creatures other than this creature and the chosen creature get -1/-0 until end of turn."
    steps = (
        "- {put: Subject, as: it}\n- {activate: it, expect: {objects: {it: {pt: 2/2}, bears: {pt: "
        "2/2}, giant: {pt: 2/3}}}}"
    )
    check_card(text, BEARS + steps)


def test_a_list_of_names():
    text = "Creatures named Grizzly Bears, Serra Angel, and Watchwolf get +1/+1."
    check_card(text, BEARS + "- {put: Subject, expect: {objects: {bears: {pt: 3/3}, giant: {pt: 3/3}}}}")


def test_controlling_a_list_of_names_takes_them_all():
    text = "This creature has flying as long as you control creatures named Grizzly Bears, Hill Giant, and Watchwolf."
    steps = "- {put: Subject, as: it, expect: {objects: {it: {lacks: [flying]}}}}\n"
    check_card(text, BEARS + steps + "- {put: Watchwolf, expect: {objects: {it: {has: [flying]}}}}")


def test_enchanted_goes_with_its_own_noun_only():
    text = "Each enchanted creature or enchantment creature gets +1/+1."
    check_card(
        text,
        BEARS + "- {put: Subject, as: it, expect: {objects: {it: {pt: 3/3}, bears: {pt: 2/2}}}}",
        "Enchantment Creature",
    )


def test_a_single_graveyard_is_one_player_s():
    steps = """
    - {put: Subject, as: it}
    - {put: Forest, zone: graveyard}
    - {put: Island, zone: graveyard, player: B, expect: {objects: {it: {pt: 2/2}}}}
    - {put: Swamp, zone: graveyard, player: B, expect: {objects: {it: {pt: 3/3}}}}
    """
    check_card("This creature gets +1/+1 as long as there are two or more cards in a single graveyard.", steps)


def test_a_namesake_is_other_than_the_one_described():
    text = "Creatures that have the same name as another creature get +1/+0."
    steps = "- {put: Grizzly Bears}\n- {put: Subject, expect: {objects: {bears: {pt: 3/2}, giant: {pt: 3/3}}}}"
    check_card(text, BEARS + steps)


def test_the_partner_of_a_paired_creature():
    text = (
        "Soulbond\n{1}: Tap target creature. If it's paired with a creature, that creature gets "
        "+1/+1 until end of turn."
    )
    steps = """- {put: Subject, as: it}
- {trigger: it, choose: [bears]}
- {activate: it, targets: [giant], expect: {objects: {it: {pt: 2/2}, bears: {pt: 2/2}, giant: {pt: 3/3}}}}
- {activate: it, targets: [bears], expect: {objects: {it: {pt: 3/3}, bears: {pt: 2/2}}}}"""
    check_card(text, BEARS + steps)


def test_it_is_only_the_one_that_is_entering():
    text = "As a creature you control enters, it becomes a 7/7 Dinosaur creature in addition to its other types."
    steps = "- {put: Subject}\n- {put: Watchwolf, as: wolf, expect: {objects: {wolf: {pt: 7/7}, bears: {pt: 2/2}}}}"
    check_card(text, BEARS + steps, "Enchantment")


def test_an_exception_to_a_restriction_leaves_the_bonus_alone():
    text = "This creature gets +1/+1 and can't attack unless you control a Bear."
    check_card(text, BEARS + "- {put: Subject, as: it}\n- {attack: [it], expect: {objects: {it: {pt: 3/3}}}}")


@pytest.mark.parametrize(
    "ending", [". This permanent loses all other abilities.", ", and it loses all other abilities."]
)
def test_other_abilities_are_those_not_just_given(ending):
    text = f"Reach\nWhen this creature dies, return it to the battlefield. It's an enchantment with hexproof{ending}"
    steps = """
    - {put: Subject, as: it}
    - {move: it, to: graveyard}
    - {trigger: it, expect: {objects: {it: {zone: battlefield, has: [hexproof], abilities: 1}}}}
    """
    check_card(text, steps)


def test_cases_about_a_group_do_not_hang_on_the_first():
    text = "Until end of turn, creatures gain haste if you control a Wall and reach if you control a Bear."
    check_card(text, BEARS + "- {cast: Subject, expect: {objects: {giant: {has: [reach], lacks: [haste]}}}}", "Instant")


def test_a_variant_counts_as_its_keyword():
    text = "Trample over planeswalkers\nCreatures with trample get +1/+0."
    check_card(text, "- {put: Subject, as: it, expect: {objects: {it: {pt: 3/2}}}}")


def test_a_token_in_a_graveyard_is_no_card():
    text = "Sacrifice a Goblin: This creature gets +1/+1 until end of turn for each creature card in your graveyard."
    steps = """
    - {put: Subject, as: it}
    - {put: Hill Giant, zone: graveyard}
    - {token: 1/1 red Goblin creature token, as: goblin}
    - {activate: it, paying: [goblin], expect: {objects: {it: {pt: 3/3}}}}
    - {token: 1/1 red Goblin creature token, as: second}
    - effect: Destroy target creature. Target Elf gets +X/+0, where X is the number of cards in your graveyard.
      targets: [second, it]
      expect: {objects: {it: {pt: 4/3}}}
    """
    check_card(text, steps)


def test_only_a_part_of_the_group_instead():
    text = (
        "All creatures get -1/-0 until end of turn. If you control a Bear, instead only Giants get "
        "-1/-0 until end of turn."
    )
    check_card(text, BEARS + "- {cast: Subject, expect: {objects: {giant: {pt: 2/3}, bears: {pt: 2/2}}}}", "Instant")


def test_a_copy_of_a_spell_is_no_spell_that_you_cast():
    steps = """
    - {put: Subject}
    - {cast: Shock, as: shock, targets: [B], hold: true}
    - effect: Copy target spell.
      targets: [shock]
      creates: [twin]
      expect: {objects: {shock: {has: [lifelink]}, twin: {lacks: [lifelink]}}}
    """
    check_card("Instant spells you cast have lifelink.", steps)


@pytest.mark.parametrize(("doer", "hands"), [("a player casts", (1, 0)), ("you cast", (0, 1))])
def test_each_other_player_is_other_than_the_one_who_acted(doer, hands):
    steps = f"""
    - {{put: Subject, as: it}}
    - {{cast: Grizzly Bears, player: {"B" if hands[0] else "A"}}}
    - {{trigger: it, expect: {{players: {{A: {{hand: {hands[0]}}}, B: {{hand: {hands[1]}}}}}}}}}
    """
    check_card(f"Whenever {doer} a spell, each other player draws a card.", steps)


def test_another_card_is_not_the_one_that_died():
    steps = """
    - {put: Subject, as: it}
    - {put: Hill Giant, as: giant, zone: graveyard}
    - {move: it, to: graveyard}
    - {trigger: it, targets: [it], expect: {refused: true}}
    - {trigger: it, targets: [giant], expect: {objects: {giant: {zone: hand}}}}
    """
    check_card("When this creature dies, return another target creature card from your graveyard to your hand.", steps)
