"""A bound on processor time, for boards whose size says nothing of how long they take.

Dependency is found by trying effects in pairs, so a few hundred that all bear on each other could take hours.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from time import thread_time

_deadline = ContextVar("deadline", default=inf)


class TooSlowError(Exception):
    """The allowance is used up."""


@contextmanager
def allowance(seconds: float) -> Iterator[None]:
    """Only this thread's own work counts, so a busy server allows as much as an idle one."""
    token = _deadline.set(min(_deadline.get(), thread_time() + seconds))
    try:
        yield
    finally:
        _deadline.reset(token)


def check_allowance() -> None:
    """For loops that may go on for long. Outside any allowance it does nothing."""
    if thread_time() > _deadline.get():
        raise TooSlowError
