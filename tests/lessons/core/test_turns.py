from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from lessons.core.turns import TakingTurns

NEVER = 600  # seconds
A_MOMENT = 0.05


class Request(dict):
    """One that lasts until it is let go."""

    def __init__(self):
        self.begun, self.let_go = Event(), Event()


def application(request, start_response):
    request.begun.set()
    assert request.let_go.wait(NEVER)
    return [b"done"]


@pytest.fixture
def pool():
    with ThreadPoolExecutor(3) as threads:
        yield threads


@pytest.fixture
def send(pool):
    sent = []

    def send(turns):
        sent.append(request := Request())
        pool.submit(turns, request, None)
        return request

    yield send
    for request in sent:
        request.let_go.set()


@pytest.mark.parametrize("abreast", [1, 2])
def test_a_request_waits_for_its_turn(send, abreast):
    turns = TakingTurns(application, NEVER, abreast=abreast)
    first = send(turns)
    assert first.begun.wait(NEVER)
    assert all(send(turns).begun.wait(NEVER) for _ in range(1, abreast))
    second = send(turns)
    assert not second.begun.wait(A_MOMENT)
    first.let_go.set()
    assert second.begun.wait(NEVER)


def test_slow_requests_do_not_keep_others_waiting(send):
    turns = TakingTurns(application, 0.001)
    assert all(request.begun.wait(NEVER) for request in [send(turns) for _ in range(3)])


def test_a_request_that_fails_gives_up_its_turn():
    turns = TakingTurns(lambda request, _: [request["body"]], NEVER)
    with pytest.raises(KeyError):
        turns({}, None)
    assert turns({"body": b"next"}, None) == [b"next"]


def test_background_work_waits_for_a_lull(send, pool):
    turns = TakingTurns(application, NEVER)
    request = send(turns)
    assert request.begun.wait(NEVER)
    lull = pool.submit(turns.wait_for_a_lull)
    with pytest.raises(TimeoutError):
        lull.result(A_MOMENT)
    request.let_go.set()
    lull.result(NEVER)
