"""The Quick answer on the kinds of argument that players have: whose card it is, and what two cards do to a third."""

import pytest

from rulings.boards.running import run
from rulings.cards import Card, Face, Overlay, starter_cards
from rulings.teaching.answer import answer
from rulings.teaching.quick import quick_board

TYRANT = "Creatures you control get +1/+1.\nCreatures your opponents control get -2/-2."
ALL_ARTIFACTS = "All permanents are artifacts in addition to their other types."


def card(text, type_line="Enchantment", size=None, name="Trial", cost="{1}"):
    return Card(name, (Face(name, cost, type_line, text, size, size),))


def other(*details, **more):
    return card(*details, name="Other", **more)


def ask(*cards, **answers):
    cards = [starter_cards().find(it) if isinstance(it, str) else it for it in cards]
    source = Overlay(cards, starter_cards())
    found = quick_board(cards, source, {key: [value] for key, value in answers.items()})
    return found, answer(run(found.board, source))


def test_it_asks_whose_a_card_is_when_both_sides_have_an_answer():
    cards = card(TYRANT), "Grizzly Bears"
    assert ask(*cards)[0].ask.question.prompt == "One player has Trial. Who has Grizzly Bears?"
    assert ask(*cards, whose2="same")[1].headline.startswith("Grizzly Bears is a 3/3")
    assert ask(*cards, whose2="other")[1].headline == "Grizzly Bears dies as a 0/0."


def test_only_the_card_whose_side_matters_is_asked_about():
    assert ask(card(TYRANT), "Forest", "Grizzly Bears")[0].ask.card == "Grizzly Bears"


def test_cards_that_meet_on_one_side_only_are_seated_so_and_can_be_moved():
    cards = card("Activated abilities of creatures your opponents control can't be activated."), "Llanowar Elves"
    found, said = ask(*cards)
    assert said.headline == "Llanowar Elves can't be used for mana."
    assert "Player B, the opponent, has Llanowar Elves." in found.assumed
    (switch,) = found.switches
    assert switch.answers == {"whose2": ["same"]}
    assert ask(*cards, whose2="same")[1].headline == "No effect changes anything here."


def test_sides_that_change_nothing_are_neither_asked_about_nor_offered():
    found, _ = ask(card(TYRANT, "Creature", "4"), "Humility")
    assert (found.ask, found.switches) == (None, ())


@pytest.mark.parametrize(
    ("cards", "headline"),
    [
        (
            [card("Activated abilities of artifacts your opponents control can't be activated."), other(ALL_ARTIFACTS)],
            "Player B's Forest can't be used for mana.",
        ),
        ([card("All creatures get -1/-1."), "Humility"], "dies as a 0/0."),
        ([card("All creatures are blue."), other("Your opponents can't cast creature spells.")], "is a 2/2 blue"),
        ([card(ALL_ARTIFACTS), other("Destroy all artifacts.", "Sorcery")], "from the battlefield to the graveyard."),
        ([card("Creatures with power 3 or greater can't attack."), "Hill Giant"], "Hill Giant can't attack."),
        (
            [
                card("When this creature enters, draw a card.", "Creature", "2"),
                other("Creatures entering don't cause abilities to trigger."),
            ],
            "Trial's ability doesn't trigger.",
        ),
        (["Hill Giant", card("Creatures your opponents control enter tapped.")], "Hill Giant enters tapped."),
        (
            [card("Indestructible", "Creature", "2"), other("Destroy all creatures.", "Sorcery")],
            "Trial is not destroyed.",
        ),
        (
            [card("Shroud", "Creature", "2"), other("Destroy target creature.", "Instant")],
            "Player A can't cast Other targeting Trial.",
        ),
        (
            [
                "Living Plane",
                card(
                    "When this creature enters, it deals 1 damage to each creature your opponents control.",
                    "Creature",
                    "3",
                ),
            ],
            "Player B's Forest dies",
        ),
        (
            [
                card("This spell can't be countered.\nDraw a card.", "Instant"),
                other("Counter target spell.", "Instant"),
            ],
            "Trial isn't countered.",
        ),
        (
            [card("You have hexproof."), other("Target opponent loses 2 life.", "Sorcery")],
            "Player B can't cast Other targeting Player A.",
        ),
        (
            [
                card("Creature cards in graveyards and libraries can't enter the battlefield."),
                other("Return target creature card from your graveyard to the battlefield.", "Sorcery"),
            ],
            "Trial keeps Runeclaw Bear from entering.",
        ),
        ([card("Whenever a player casts a spell, counter that spell."), "Giant Growth"], "Giant Growth is countered."),
    ],
)
def test_the_headline_is_what_the_argument_is_about(cards, headline):
    found, said = ask(*cards)
    assert found.ask is None
    assert headline in said.headline
    assert said.why.rules
    assert not said.cautions


def test_a_refusal_that_is_the_answer_is_still_among_the_warnings():
    said = ask(card("Shroud", "Creature", "2"), other("Destroy target creature.", "Instant"))[1]
    assert said.warnings[0].startswith("Event 2 isn't allowed (702.18a).")


def test_it_says_whose_turn_it_is_when_a_card_minds():
    assert "It is Player A's turn." in ask("Bello, Bard of the Brambles")[0].assumed


def test_text_that_boards_leave_out_is_named_when_the_cards_do_nothing_to_each_other():
    text = "Each opponent can cast spells only any time they could cast a sorcery"
    found, _ = ask(card(f"{text}."), other("Counter target spell.", "Instant"))
    assert f"Boards don't play out “{text}”." in found.assumed
