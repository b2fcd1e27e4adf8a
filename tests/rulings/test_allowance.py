"""Bounds on processor time, with a clock that moves only when a step is taken."""

import pytest
from msgspec.structs import replace

from rulings.allowance import TooSlowError, allowance
from rulings.boards import running
from rulings.boards.limits import MOST_SECONDS, MOST_SECONDS_A_STEP
from rulings.cards import starter_cards
from rulings.game.steps import Step
from rulings.teaching.orders import order_report
from tests.helpers import play

FORESTS = "\n".join(f"- {{put: Forest, as: forest{number}}}" for number in range(MOST_SECONDS + 5))


def test_a_board_that_takes_too_long_loses_its_remaining_steps(slow_steps):
    slow_steps(1)
    played = play(FORESTS)
    assert len(played.view().state.objects) == MOST_SECONDS + 1
    assert ["takes too long" in fault.message for fault in played.errors()] == [True] * 4


def test_nothing_is_played_after_a_step_that_was_left_out_for_time(slow_steps):
    slow_steps(1)
    played = play(FORESTS)
    longer = replace(played.board, steps=(*played.board.steps, Step("put", "Island")))
    assert "takes too long" in running.run(longer, starter_cards(), earlier=played).results[-1].error


def test_one_slow_step_is_stopped_within_the_layers(slow_steps):
    slow_steps(MOST_SECONDS_A_STEP + 1)
    played = play("- put: Bad Moon\n- put: Glorious Anthem\n- put: Forest")
    assert [fault.step for fault in played.errors()] == [2, 3]
    assert not any(result.crashed for result in played.results)


def test_a_callers_own_allowance_gives_no_half_played_board(slow_steps):
    slow_steps(1)
    with pytest.raises(TooSlowError), allowance(3):
        play(FORESTS)


def test_orders_that_there_was_no_time_for_are_owned_up_to(slow_steps):
    played = play("- put: Grizzly Bears\n- put: Glorious Anthem\n- put: Humility\n- put: Bad Moon")
    assert order_report(played).complete
    slow_steps(1)
    assert not order_report(played).complete


def test_an_order_with_a_step_that_takes_too_long_is_not_called_impossible(slow_steps, monkeypatch):
    played = play("- put: Bad Moon\n- put: Glorious Anthem")
    monkeypatch.setattr("rulings.teaching.orders._MOST_SECONDS", 100)
    slow_steps(MOST_SECONDS_A_STEP + 1)
    assert not order_report(played).complete
