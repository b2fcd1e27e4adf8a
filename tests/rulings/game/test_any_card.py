"""Whatever the builder offers can be taken."""

from random import Random

import pytest

from rulings.cards import starter_cards
from rulings.game.offers import offers
from rulings.game.steps import Step
from rulings.layers.evaluate import evaluate
from tests.rulings.game.wandering import attempt, scenery, try_card


@pytest.mark.parametrize("seed", range(8))
def test_any_sequence_of_offered_steps_keeps_the_state_whole(seed):
    random, cards = Random(seed), starter_cards()
    names = sorted(card.name for card in cards)
    view = scenery(cards)
    for _ in range(40):
        offered = offers(view, random.choice([None, *view.state.labels]))
        new = Step(random.choice(["put", "cast"]), random.choice(names))
        view = attempt(view, random.choice(offered).step if offered and random.random() < 0.6 else new, cards, random)
        state = view.state
        assert view.values == evaluate(state).values
        assert all(id_ in state.objects or id_ in state.last_known for id_ in state.labels.values())
        assert all(state.labels[thing.label] == id_ for id_, thing in state.objects.items() if thing.label)


def test_a_sample_of_real_cards_can_be_put_cast_and_used(real_cards):
    random = Random(1)
    view = scenery(real_cards)
    before = evaluate(view.state).values
    for name in random.sample(sorted(card.name for card in real_cards), 60):
        try_card(view, name, real_cards, random)
    assert view.values == before
