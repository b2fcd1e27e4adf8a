import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.core.management import CommandError, call_command

from lessons.catalog import download
from lessons.catalog.models import CardImport, ImportedCard
from lessons.catalog.source import SiteCardsMiddleware, site_cards

pytestmark = pytest.mark.django_db
BEAR = {"name": "Test Bear", "type_line": "Creature — Bear", "power": "2", "toughness": "2"}
MOON = {"name": "Blood Moon", "type_line": "Enchantment", "oracle_text": "Newer wording."}


def bulk(*records):
    return gzip.compress("\n".join(map(json.dumps, records)).encode())


@pytest.fixture
def import_file(tmp_path):
    def run(content):
        (tmp_path / "cards.jsonl.gz").write_bytes(content)
        call_command("import_cards", tmp_path / "cards.jsonl.gz")

    return run


class Scryfall(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.seen.append(self.headers)
        status, body, missing = self.server.routes[self.path]
        if status is None:
            self.server.finished.wait()
            return
        self.send_response(status)
        self.send_header("Content-Length", str(len(body) + missing))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def scryfall(settings):
    with ThreadingHTTPServer(("127.0.0.1", 0), Scryfall) as server:
        server.url, server.seen, server.finished = f"http://127.0.0.1:{server.server_port}", [], threading.Event()
        server.routes = {"/bulk-data": listing(jsonl_download_uri=f"{server.url}/file"), "/file": (200, bulk(BEAR), 0)}
        settings.SCRYFALL_BULK_URL = f"{server.url}/bulk-data"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.finished.set()
        server.shutdown()


def listing(**fields):
    files = [{"type": "rulings"}, {"type": "oracle_cards", "updated_at": "2026-09-08T09:01:57+00:00", **fields}]
    return 200, json.dumps({"data": files}).encode(), 0


def test_the_site_starts_with_the_starter_cards():
    assert site_cards().starter_only
    assert site_cards().find("blood moon").faces[0].oracle_text == "Nonbasic lands are Mountains."


def test_imported_wording_takes_over_and_other_starter_cards_stay(import_file, capsys):
    site_cards()
    import_file(bulk(BEAR, MOON, BEAR | {"layout": "art_series"}))
    cards = site_cards()
    assert cards.find("Blood Moon").faces[0].oracle_text == "Newer wording."
    assert cards.find("Forest")
    assert not cards.starter_only
    assert "cards.jsonl.gz" in cards.description
    assert "Skipped 1 that aren't playable cards: 1 art_series" in capsys.readouterr().out


def test_a_card_without_text_does_not_replace_a_starter_card(import_file):
    import_file(bulk(MOON | {"oracle_text": None}))
    assert site_cards().find("Blood Moon").faces[0].oracle_text == "Nonbasic lands are Mountains."


def test_a_second_import_updates_and_keeps(import_file, capsys):
    import_file(bulk(BEAR, MOON, BEAR | {"name": "Kept"}))
    import_file(bulk(BEAR | {"power": "3"}, MOON, BEAR | {"name": "New"}))
    assert "1 new, 1 updated, 1 unchanged" in capsys.readouterr().out
    assert site_cards().find("Test Bear").faces[0].power == "3"
    assert site_cards().find("Kept")


def test_cards_are_loaded_once(import_file, django_assert_num_queries):
    import_file(bulk(BEAR))
    first = site_cards()
    with django_assert_num_queries(1):
        assert site_cards() is first


def test_a_request_asks_for_the_cards_once_and_the_next_asks_again(rf, django_assert_num_queries):
    handle = SiteCardsMiddleware(lambda request: [site_cards() for _ in range(5)])
    with django_assert_num_queries(2):
        handle(rf.get("/"))
        handle(rf.get("/"))


def test_a_cut_off_file_changes_nothing(import_file):
    with pytest.raises(CommandError, match=r"cut off.*catalog is as it was"):
        import_file(bulk(BEAR, MOON)[:-12])
    assert not ImportedCard.objects.exists()


def test_a_failure_while_storing_changes_nothing(import_file, monkeypatch):
    monkeypatch.setattr(CardImport, "save", lambda *args, **kwargs: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        import_file(bulk(BEAR))
    assert not ImportedCard.objects.exists()


@pytest.mark.parametrize("arguments", [[], ["cards.json", "--download"]])
def test_one_origin_must_be_given(scryfall, arguments):
    with pytest.raises(CommandError, match="one or the other"):
        call_command("import_cards", *arguments)


@pytest.mark.parametrize("field", ["jsonl_download_uri", "download_uri"])
def test_download_follows_the_descriptor_and_names_itself(scryfall, capsys, field):
    scryfall.routes["/bulk-data"] = listing(**{field: f"{scryfall.url}/file"})
    call_command("import_cards", "--download")
    assert site_cards().find("Test Bear")
    assert "Oracle Cards of 2026-09-08" in site_cards().description
    assert "100%" in capsys.readouterr().err
    assert [(it["User-Agent"].split("/")[0], it["Accept"]) for it in scryfall.seen] == [("SevenLayers", "*/*")] * 2


@pytest.mark.parametrize(
    ("path", "answer", "message"),
    [
        ("/bulk-data", (429, b"", 0), "Wait 30 seconds"),
        ("/bulk-data", (200, b"<html>", 0), "didn't answer with a list"),
        ("/bulk-data", listing(), "no secure web address"),
        ("/file", (503, b"", 0), "answered 503"),
        ("/file", (200, bulk(BEAR), 100), "cut off"),
        ("/file", (200, b"<html>", 0), "isn't JSON"),
    ],
)
def test_a_failed_download_changes_nothing(scryfall, path, answer, message):
    scryfall.routes[path] = answer
    with pytest.raises(CommandError, match=message):
        call_command("import_cards", "--download")
    assert site_cards().starter_only


def test_a_silent_server_times_out(scryfall, monkeypatch):
    monkeypatch.setattr(download, "TIMEOUT_SECONDS", 0.05)
    scryfall.routes["/bulk-data"] = (None, b"", 0)
    with pytest.raises(CommandError, match="timed out"):
        call_command("import_cards", "--download")
