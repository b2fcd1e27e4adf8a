"""Fixtures for every test: the reference data, a quick database, and a browser that fails on console errors."""

import os
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

SHARED = Path(__file__).resolve().parents[2] / "shared"
BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome")
DATABASE_FIXTURES = {"db", "transactional_db", "live_server", "django_db_setup"}

# Playwright's synchronous API runs an event loop, which Django would take for asynchronous code.
os.environ.setdefault("DJANGO_ALLOW_ASYNC_UNSAFE", "1")

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        if DATABASE_FIXTURES & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("database")


@pytest.fixture(scope="session")
def shared():
    """The folder of reference data and cases beside the repository."""
    if not (SHARED / "data").is_dir():
        pytest.skip("needs the reference data in ../shared, which is not part of the repository")
    return SHARED


@pytest.fixture(scope="session")
def real_cards(shared):
    """Every real card, as a CardSource."""
    from rulings.cards import load_cards

    return load_cards(shared / "data" / "oracle-cards.jsonl.gz")


@pytest.fixture(scope="session")
def django_db_modify_db_settings(tmp_path_factory):
    """Put SQLite in a file: in memory, the live server's threads would have to share one connection."""
    from django.conf import settings

    database = settings.DATABASES["default"]
    database["CONN_MAX_AGE"] = 0
    if database["ENGINE"].endswith("sqlite3"):
        database.setdefault("TEST", {})["NAME"] = str(tmp_path_factory.mktemp("database") / "test.sqlite3")
        database["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"


@pytest.fixture(scope="session", autouse=True)
def _quick_passwords():
    from django.conf import settings

    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    path = next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
    if path is None:
        pytest.skip("needs a browser: there is no chromium on PATH")
    return {**browser_type_launch_args, "executable_path": path}


@pytest.fixture
def page(live_server, new_context):
    """A browser tab on the live server. A script error, a CSP violation or a missing asset fails the test."""
    tab = new_context(base_url=live_server.url).new_page()
    tab.set_default_timeout(15_000)
    problems = []
    tab.on("pageerror", lambda error: problems.append(str(error)))
    tab.on("console", lambda message: _is_fault(message) and problems.append(f"{message.text} {message.location}"))
    yield tab
    assert not problems, "\n".join(problems)


def _is_fault(message):
    """A 4xx answer to a page or a form is the site working, though the browser logs it as an error."""
    refusal = re.search(r"(status of|Status Error Code) 4\d\d", message.text)
    missing_asset = message.text.startswith("Failed to load") and "/static/" in message.location.get("url", "")
    return message.type == "error" and (missing_asset or not refusal)


@pytest.fixture
def check_accessibility():
    """`check_accessibility(page)` fails on anything that axe finds, in the light or the dark scheme."""
    from axe_playwright_python.sync_playwright import Axe

    def check(page):
        page.wait_for_load_state()  # After a click, the next page may be only half there.
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
            assert not results.violations_count, f"{page.url} ({scheme}):\n{results.generate_report()}"

    return check


@pytest.fixture
def slow_steps(monkeypatch):
    """After `slow_steps(seconds)`, each step of a board seems to take that long, and nothing else takes any time."""
    from rulings import allowance
    from rulings.boards import running

    def slow_down(seconds):
        taken, take = [], running.take
        monkeypatch.setattr(allowance, "thread_time", lambda: len(taken) * seconds)
        monkeypatch.setattr(running, "take", lambda *arguments: taken.append(arguments) or take(*arguments))

    return slow_down
