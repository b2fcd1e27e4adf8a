"""Requests take turns, unless one is slow.

Python runs one thread at a time, and changes thread at every query. Requests that run side by side therefore all
finish late, and hold their locks for longer. Yet a slow board mustn't keep everyone waiting.
"""

from collections.abc import Iterable
from threading import Event, Lock
from time import monotonic
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

TURN_SECONDS = 0.05


class _Turn:
    def __init__(self) -> None:
        self.begun, self.done, self.ends_at = Event(), Event(), 0.0


class TakingTurns:
    """A request begins when the one `abreast` places before it is done, or has had its `seconds`."""

    def __init__(self, application: WSGIApplication, seconds: float = TURN_SECONDS, *, abreast: int = 1) -> None:
        self.application, self.seconds = application, seconds
        self._lock = Lock()
        self._latest: list[_Turn | None] = [None] * abreast

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        turn = _Turn()
        with self._lock:
            ahead, *self._latest = *self._latest, turn
        if ahead:
            ahead.begun.wait()
            ahead.done.wait(ahead.ends_at - monotonic())
        turn.ends_at = monotonic() + self.seconds
        turn.begun.set()
        try:
            return self.application(environ, start_response)
        finally:
            turn.done.set()

    def wait_for_a_lull(self) -> None:
        """Return when no request is waiting, so that background work can give way to them."""
        while (last := self._latest[-1]) and not last.done.is_set():
            last.done.wait()
