"""`python -m tests.releases.record` keeps what this release writes, for every later release to open.

Run it once for each version, when it is released. Earlier versions' folders are never changed.
"""

import gzip
import json
import tempfile
from pathlib import Path

from lessons import __version__
from tests.site import Learner, Site

BOARD = """
title: Kept board
steps:
  - {put: Kept Ogre, as: ogre}
  - {cast: Giant Growth, targets: [ogre], expect: {objects: {ogre: {pt: 6/6}}}}
cards:
  - {name: Kept Ogre, type_line: Creature — Ogre, power: "3", toughness: "3"}
"""
COURSE = """
format: 1
slug: kept-course
title: Kept course
summary: A course from an earlier release.
lessons:
  - slug: kept-lesson
    title: Kept lesson
    summary: A lesson from an earlier release.
    level: beginner
    layers: [7c]
    chapters:
      - title: A bigger bear
        situation: You cast [[Giant Growth]] on [[Grizzly Bears]].
        board: {steps: [{put: Grizzly Bears, as: bear}, {cast: Giant Growth, targets: [bear]}]}
        question: {prompt: How big is it?, object: bear, ask: pt, answer: 5/5, wrong: [{answer: 3/3, feedback: Add.}]}
        why: The bonus is added to its printed size.
        mistake: Taking the bonus for a new base size.
        rules: ["613.4c"]
"""
CARD = {"name": "Imported Ogre", "type_line": "Creature — Ogre", "power": "2", "toughness": "2"}


def record(site, kept):
    (site.folder / "course.yaml").write_text(COURSE, encoding="utf-8")
    (site.folder / "cards.jsonl").write_text(json.dumps(CARD))
    site.run("import_cards", "cards.jsonl")
    site.run("import_lessons", "course.yaml")
    site.run("export_lessons", kept / "lessons")
    with site.serving("serve", "--no-setup") as server:
        ada = Learner()
        ada.sign_up(server.url, "Ada")
        ada.submit(f"{server.url}/boards/open", text=BOARD)
        ada.submit(f"{server.url}/lessons/kept-lesson/1/answer", answer="5/5")
        [board] = json.loads(ada.get(f"{server.url}/accounts/export/"))["data"]["sandbox.savedboard"]
        (kept / "board.yaml").write_text(ada.get(f"{server.url}/boards/{board['key']}.yaml"), encoding="utf-8")
    site.run("backup", "backup")
    (kept / "backup.sqlite3.gz").write_bytes(gzip.compress((site.folder / "backup").read_bytes()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        record(Site(Path(folder)), Path(__file__).resolve().with_name(f"v{__version__}"))
