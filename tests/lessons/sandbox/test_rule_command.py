import json
import os
import subprocess
import sys
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from lessons.sandbox.management.commands import rule as command

pytestmark = pytest.mark.django_db
ANTHEM = "steps:\n- {put: Grizzly Bears, as: bears}\n- {put: Glorious Anthem, expect: {objects: {bears: {pt: 3/3}}}}\n"


@pytest.fixture
def rule(tmp_path):
    def call(*texts, options=()):
        files = [tmp_path / f"{number}.yaml" for number in range(len(texts))]
        for file, text in zip(files, texts, strict=True):
            if text is not None:
                file.write_text(text, encoding="utf-8")
        output = StringIO()
        try:
            call_command("rule", *options, *files, stdout=output, stderr=output)
        except CommandError:
            return False, output.getvalue()
        return True, output.getvalue()

    return call


def test_it_prints_the_answer_and_the_layers(rule):
    passed, output = rule(ANTHEM)
    assert passed
    assert "Grizzly Bears is a 3/3 green Bear creature." in output
    assert "Layer 7c" in output
    assert "Every expectation holds." in output


def test_an_unmet_expectation_fails_with_its_line(rule):
    passed, output = rule(ANTHEM.replace("3/3", "9/9"))
    assert not passed
    assert "Line 3, step 2: bears, pt: expected 9/9, found 3/3." in output


def test_json_has_a_line_for_each_file_and_bad_ones_dont_stop_the_rest(rule):
    passed, output = rule("steps: [", None, "steps: [put: Nothing At All]", ANTHEM, options=["--json"])
    lines = [json.loads(line) for line in output.splitlines()]
    assert not passed
    assert [bool(line["error"]) for line in lines] == [True, True, True, False]
    assert [state["objects"]["bears"]["power"] for state in lines[3]["steps"]] == [2, 3]


def test_a_crash_in_one_file_doesnt_stop_the_rest(rule, monkeypatch):
    run = command.run
    monkeypatch.setattr(command, "run", lambda board, cards: run(board, cards) if board.steps else 1 / 0)
    _, output = rule("steps: []", ANTHEM, options=["--json"])
    assert [bool(json.loads(line)["error"]) for line in output.splitlines()] == [True, False]


def test_last_prints_one_state_for_each_board(rule):
    passed, output = rule(f"{ANTHEM}---\n{ANTHEM}", options=["--json", "--last"])
    line = json.loads(output)
    assert passed
    assert [len(board["steps"]) for board in (line, *line["other_boards"])] == [1, 1]


def test_cards_can_come_from_a_file(rule, tmp_path):
    cards = tmp_path / "cards.jsonl"
    record = {"name": "Pebble", "layout": "normal", "type_line": "Creature — Elf", "power": "1", "toughness": "7"}
    cards.write_text(json.dumps(record))
    _, output = rule("steps: [put: Pebble]", options=["--json", "--cards", cards])
    assert json.loads(output)["steps"][0]["objects"]["Pebble"]["toughness"] == 7


def test_it_needs_no_database_and_no_particular_console(tmp_path):
    settings = {"SEVEN_LAYERS_DATA": str(tmp_path), "DATABASE_URL": "", "PYTHONIOENCODING": "ascii"}
    manage = Path(__file__).parents[3] / "manage.py"
    board = f"title: Æther\n{ANTHEM}".encode()
    done = subprocess.run(
        [sys.executable, manage, "rule", "-"], input=board, env=os.environ | settings, capture_output=True, check=True
    )
    assert "Æther" in done.stdout.decode()
    assert "Every expectation holds." in done.stdout.decode()
