"""manage.py card_coverage."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

CARDS = [
    {"name": "Anthem", "type_line": "Enchantment", "oracle_text": "Creatures you control get +1/+1."},
    {"name": "Wobble", "type_line": "Enchantment", "oracle_text": "Creatures wobble 3 times."},
    {"name": "Juggle", "type_line": "Sorcery", "oracle_text": "Juggle three apples."},
]


@pytest.fixture
def run(tmp_path):
    cards = tmp_path / "cards.json"
    cards.write_text(json.dumps([{"layout": "normal", **card} for card in CARDS]))

    def run(*arguments, names=None):
        if names is not None:
            (tmp_path / "names.txt").write_text(names)
            arguments += ("--names", str(tmp_path / "names.txt"))
        output = StringIO()
        call_command("card_coverage", "--cards", str(cards), *arguments, stdout=output)
        return output.getvalue()

    return run


def test_the_report_counts_unplayed_one_shots_apart_and_lists_the_gaps(run):
    report = run()
    assert "2 of 3 cards (66.7%)" in report
    assert "1 of those" in report
    assert "Creatures wobble N times." in report


def test_json_has_a_line_for_each_named_card(run):
    lines = [json.loads(line) for line in run("--json", names="wobble\n\nAnthem\n").splitlines()]
    assert [(line["name"], line["unmodelled"]) for line in lines] == [
        ("Wobble", ["Creatures wobble 3 times."]),
        ("Anthem", []),
    ]


def test_an_unknown_name_is_named(run):
    with pytest.raises(CommandError, match="Nonesuch"):
        run(names="Anthem\nNonesuch\n")


def test_a_missing_names_file_is_named(run):
    with pytest.raises(CommandError, match=r"absent\.txt"):
        run("--names", "absent.txt")
