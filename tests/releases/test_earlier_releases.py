import gzip
import json
from pathlib import Path

import pytest

from lessons import __version__
from tests.site import PASSWORD, Learner, Site

RELEASES = {path.name: path for path in sorted(Path(__file__).resolve().parent.glob("v*"))}


def test_this_release_is_recorded():
    assert f"v{__version__}" in RELEASES, "run: python -m tests.releases.record"


@pytest.mark.parametrize("kept", RELEASES.values(), ids=RELEASES)
def test_what_a_release_wrote_still_opens(tmp_path, kept):
    site = Site(tmp_path)
    (tmp_path / "backup").write_bytes(gzip.decompress((kept / "backup.sqlite3.gz").read_bytes()))
    site.run("restore", "backup", "--yes")
    assert "kept-lesson" in site.run("import_lessons", "--dry-run", *kept.glob("lessons/*.yaml")).stdout
    with site.serving("serve", "--no-setup") as server:
        ada = Learner()
        ada.submit(f"{server.url}/accounts/sign-in/", username="Ada", password=PASSWORD)
        ada.submit(f"{server.url}/boards/open", text=(kept / "board.yaml").read_text(encoding="utf-8"))
        data = json.loads(ada.get(f"{server.url}/accounts/export/"))["data"]
        assert [answer["correct"] for answer in data["library.answer"]] == [True]
        stored, imported = (ada.get(f"{server.url}/boards/{board['key']}") for board in data["sandbox.savedboard"])
        assert "6/6" in stored
        assert "6/6" in imported
        assert "added to its printed size" in ada.get(f"{server.url}/lessons/kept-lesson/1/")
        assert "Imported Ogre" in ada.get(f"{server.url}/cards/?q=imported")
