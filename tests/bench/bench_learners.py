"""200 learners on loopback, each stepping through a lesson or answering the next every 2 s for a minute.

Two workers with the default settings serve them, after a pause in which to prepare the library. It runs on SQLite,
or on PostgreSQL under `.ci/with-postgresql`. Every request is timed from when it was due.
"""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPException
from http.cookies import SimpleCookie

from django.conf import settings
from django.core.management import call_command
from django.db import connection

from lessons.environment import text
from lessons.library.models import Answer, Chapter
from tests.bench import Figure, p95
from tests.site import Site

LEARNERS, SECONDS, PAUSE = 200, 60, 2
WORKERS, SECONDS_TO_PREPARE = 2, 20
STOPS = ("printed", "4", "6", "7b", "result")
CSRF_SECRET = "b" * 32


class Learner:
    def __init__(self, address, chapters, seed):
        self.connection = HTTPConnection(address, timeout=30)
        self.cookies = SimpleCookie({"csrftoken": CSRF_SECRET})
        self.chance, self.chapters = random.Random(seed), chapters
        self.times, self.errors, self.answers = [], 0, 0

    def study(self, start):
        """Answer a question, which loads its page; step through its layers; go on to another."""
        due = start + self.chance.uniform(0, PAUSE * (len(STOPS) + 1))  # Not everyone answers in the same second.
        with closing(self.connection):
            for path in self.chance.sample(self.chapters, len(self.chapters)):
                for stop in (None, *STOPS):
                    if due > start + PAUSE * (len(STOPS) + 1) + SECONDS:
                        return
                    time.sleep(max(0, due - time.perf_counter()))
                    self.act(path, stop)
                    self.times.append((time.perf_counter() - due) * 1000)
                    due += PAUSE

    def act(self, path, stop):
        if stop:
            self.request("GET", f"{path}?step={stop}", {"HX-Request": "true", "HX-Target": "stepper"})
        elif self.request("POST", f"{path}answer", {"Content-Type": "application/x-www-form-urlencoded"}, "answer=2/2"):
            self.answers += 1
            self.request("GET", path, {})

    def request(self, method, path, headers, body=None):
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items())
        headers |= {"Cookie": cookies, "X-CSRFToken": CSRF_SECRET, "Accept-Encoding": "gzip"}
        try:
            self.connection.request(method, path, body, headers)
            response = self.connection.getresponse()
            response.read()
        except (OSError, HTTPException):
            self.connection.close()
            self.errors += 1
            return False
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        self.errors += response.status >= 400
        return response.status < 400


def measure():
    call_command("load_lessons", verbosity=0)
    chapters = [f"/lessons/{slug}/{number}/" for slug, number in Chapter.objects.values_list("lesson__slug", "number")]
    variables = {"SEVEN_LAYERS_DATA": str(settings.DATA_DIR), "DATABASE_URL": text("DATABASE_URL")}
    site = Site(settings.DATA_DIR, **variables)
    with ExitStack() as stack:
        servers = [stack.enter_context(site.serving("serve", "--no-setup")) for _ in range(WORKERS)]
        addresses = [server.url.removeprefix("http://") for server in servers]
        learners = [Learner(addresses[seed % WORKERS], chapters, seed) for seed in range(LEARNERS)]
        time.sleep(SECONDS_TO_PREPARE)
        start = time.perf_counter()
        with ThreadPoolExecutor(LEARNERS) as pool:
            list(pool.map(lambda learner: learner.study(start), learners))
    times = [each for learner in learners for each in learner.times]
    yield Figure(f"{connection.display_name}, {WORKERS} workers: p95 of {len(times):,} actions", p95(times), "ms", 250)
    yield Figure("errors", sum(learner.errors for learner in learners), "", 0)
    yield Figure("answers lost", sum(learner.answers for learner in learners) - Answer.objects.count(), "", 0)
