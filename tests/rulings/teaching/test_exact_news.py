"""Answers that must say exactly what happened: where a card went, what it cost, and what order changes."""

import pytest

from rulings.teaching import interference
from rulings.teaching.answer import answer
from rulings.teaching.orders import order_report
from rulings.teaching.timeline import step_sentences
from tests.helpers import play
from tests.rulings.teaching.test_happenings import BEARS, board
from tests.rulings.teaching.test_quick_arguments import ask, card, other

DOUBLER = (
    "If an effect would put one or more counters on a creature you control, "
    "it puts twice that many of those counters on that creature instead."
)


def test_a_creature_that_is_exiled_instead_does_not_die():
    text = "If a card or token would be put into a graveyard from anywhere, exile it instead."
    played = board(text, f"- put: Relic\n{BEARS}- effect: All creatures get -2/-2 until end of turn.")
    assert answer(played).headline.startswith("Grizzly Bears is exiled instead of dying as a 0/0.")


def test_a_shield_that_is_partly_used_is_not_new():
    shield = "Prevent the next 3 damage that would be dealt to target creature this turn."
    steps = f"{BEARS}- {{effect: {shield}, targets: [bears]}}\n"
    assert answer(play(steps)).headline.startswith("This is now in effect")
    hit = "- {effect: This spell deals 1 damage to target creature., targets: [bears]}"
    assert not answer(play(steps + hit)).headline.startswith("This is now in effect")


def test_a_spell_that_an_effect_casts_for_nothing_has_an_alternative_cost():
    text = "You may cast target creature card from your graveyard without paying its mana cost."
    steps = "- {put: Grizzly Bears, as: bears, zone: graveyard}\n- {cast: Relic, targets: [bears]}"
    said = answer(board(text, steps, "Sorcery"))
    assert said.headline.startswith("Grizzly Bears is cast without paying its mana cost.")
    assert said.why.rules == ("118.9",)


def test_a_fault_in_the_step_taken_again_costs_only_its_own_news(monkeypatch):
    played = board("Creatures enter tapped.", f"- put: Relic\n{BEARS}")
    assert list(interference.interference(played, 1))
    monkeypatch.setattr("rulings.boards.running.take", lambda *_: 1 / 0)
    assert not list(interference.interference(played, 1))


def test_a_note_that_is_the_headline_is_not_also_the_reason():
    said = answer(play("- {put: Flight, as: aura}"))
    assert said.why.rules
    assert said.why.text != said.headline


def test_an_effect_that_outlives_its_ability_names_every_layer_it_goes_on_in():
    text = "Each land is a 4/4 creature in addition to its other types and has haste."
    said = answer(
        board(text, "- put: Forest\n- put: Humility\n- put: Relic", "Creature", ", power: '2', toughness: '2'")
    )
    assert "begun in layer 4" in said.why.text
    assert said.why.text.endswith("still applies in layers 6 and 7b.")


@pytest.mark.parametrize(("target", "is_refused"), [("A", True), ("B", False)])
def test_changing_seats_keeps_the_target_that_was_chosen(target, is_refused):
    cards = card("You have hexproof."), other("Target player loses 2 life.", "Sorcery")
    found, said = ask(*cards, **{ask(*cards)[0].ask.key: target})
    assert found.board.steps[-1].targets == (target,)
    assert ("can't cast" in said.headline) == is_refused


@pytest.mark.parametrize(
    ("text", "later", "ending"),
    [
        ("Creatures enter tapped.", "", ", tapped"),
        ("Whenever a creature enters, you gain 1 life.", "", ", having triggered"),
        (DOUBLER, "- {effect: Put a +1/+1 counter on target creature., targets: [bears]}", "two +1/+1 counters"),
        ("If you would gain life, you gain twice that much life instead.", "- effect: You gain 2 life.", "at 24 life"),
        ("If a creature would die, exile it instead.", "- effect: Destroy all creatures.", "in exile"),
    ],
)
def test_order_matters_to_what_watches_events(text, later, ending):
    report = order_report(board(text, f"- put: Relic\n{BEARS}{later}"))
    assert report.matters
    assert report.orderings[0].results[0][1].endswith(ending)


def test_a_foretold_card_has_no_characteristics():
    played = board("Foretell {1}", "- {put: Relic, as: it, zone: hand}\n- {activate: it, ability: foretell}")
    assert answer(played).headline == "Relic is face down: a card with no characteristics."


def test_plotting_is_a_special_action():
    played = board("Plot {1}", "- {put: Relic, as: it, zone: hand}\n- {activate: it, ability: plot}")
    assert step_sentences(played)[-1] == "Player A takes the special action “Plot {1}” for Relic."


def test_order_is_said_not_to_matter_only_for_what_was_moved():
    report = order_report(play(f"{BEARS}- put: Glorious Anthem\n- put: Humility"))
    assert report.summary == "Order doesn't matter for Glorious Anthem and Humility: both orders give this result."
