import itertools
import json
import queue
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import pytest

from tests.site import Learner, Site, scratch_database

pytestmark = pytest.mark.database


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with scratch_database() as database:
        site = Site(tmp_path_factory.mktemp("site"), **database)
        site.run("migrate")
        yield site


@pytest.fixture(scope="module")
def url(site):
    with site.serving("serve") as server:
        yield server.url


def test_serving_sets_the_site_up_on_loopback(url):
    assert url.startswith("http://127.0.0.1:")
    assert json.loads(Learner().get(f"{url}/health"))["status"] == "ok"
    assert "Seven Layers" in Learner().get(url)
    assert ".page" in Learner().get(f"{url}/static/css/base.css")


def test_two_processes_share_a_learners_session(site, url):
    learner = Learner()
    learner.sign_up(url, "roaming")
    with site.serving("serve", "--no-setup") as second:
        assert learner.name(second.url) == "roaming"


def test_killing_the_server_in_mid_write_loses_nothing_acknowledged(site, url):
    acknowledged, numbers = queue.Queue(), itertools.count()

    def keep_signing_up(address):
        with suppress(OSError, HTTPException):
            while True:
                learner, name = Learner(), f"learner{next(numbers)}"
                learner.sign_up(address, name)
                acknowledged.put((learner, name))

    with ThreadPoolExecutor(3) as pool, site.serving("serve", "--no-setup") as doomed:
        for _ in range(3):
            pool.submit(keep_signing_up, doomed.url)
        learners = [acknowledged.get(timeout=120) for _ in range(4)]
        doomed.kill()
    learners += acknowledged.queue
    assert [learner.name(url) for learner, _ in learners] == [name for _, name in learners]


def test_a_backup_made_while_serving_restores_that_moment(site, url):
    before, after = Learner(), Learner()
    before.sign_up(url, "before")
    site.run("backup", "site.backup")
    after.sign_up(url, "after")
    assert "--yes" in site.run("restore", "site.backup", check=False).stderr
    assert "already exists" in site.run("backup", "site.backup", check=False).stderr

    whole = (site.folder / "site.backup").read_bytes()
    (site.folder / "cut.backup").write_bytes(whole[: len(whole) * 3 // 4])
    assert "as it was" in site.run("restore", "cut.backup", "--yes", check=False).stderr
    assert after.name(url) == "after"

    site.run("restore", "site.backup", "--yes")
    assert (before.name(url), after.name(url)) == ("before", None)


def test_a_running_server_notices_an_import(site, url):
    (site.folder / "preview.jsonl").write_text(json.dumps({"name": "Preview Ogre", "type_line": "Creature — Ogre"}))
    site.run("import_cards", "preview.jsonl")
    assert "Preview Ogre" in Learner().get(f"{url}/cards/?q=preview+ogr")


def test_a_port_in_use_is_explained(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = site.run("serve", "--no-setup", check=False, PORT=str(taken.getsockname()[1]))
    assert "Choose another port with PORT" in done.stderr
