import json

import pytest

from rulings.boards.board import Board, BoardError
from rulings.boards.reading import board_from_data, read_boards
from rulings.boards.writing import board_to_data, board_to_yaml
from rulings.game.steps import Step

CLEAN = """\
title: "Lands, mostly"
steps:
  - put: "Urborg, Tomb of Yawgmoth"
    as: urborg
    tapped: true
  - cast: Juzám Djinn
    mana: "{B}{B}"
    counters: {"+1/+1": 2}
    expect:
      objects:
        urborg: {name: "Urborg, Tomb of Yawgmoth", pt: null, turn_up: ["{B}"]}
"""


def faults_of(text):
    with pytest.raises(BoardError) as caught:
        read_boards(text)
    return caught.value.faults


def test_options_arrive_in_their_types():
    (board,) = read_boards(CLEAN)
    assert board.steps == (
        Step("put", "Urborg, Tomb of Yawgmoth", label="urborg", tapped=True),
        Step("cast", "Juzám Djinn", mana="{B}{B}", counters={"+1/+1": 2}),
    )
    assert board.expects == {
        1: {"objects": {"urborg": {"name": "Urborg, Tomb of Yawgmoth", "pt": None, "turn_up": ["{B}"]}}}
    }


@pytest.mark.parametrize(
    ("written", "step"),
    [
        ("{attach: sword, to: null}", Step("attach", "sword")),
        ("{put: Flight, attach: bears}", Step("put", "Flight", attach="bears")),
        ("{counters: bears, add: {-1/-1: -1}}", Step("counters", "bears", add={"-1/-1": -1})),
        ("{attack: bears}", Step("attack", group=("bears",))),
        ("{cast: Clone, copy: bears, with: Kicker}", Step("cast", "Clone", copy=("bears",), ways=("kicker",))),
        ("{move: bears, to: Exile}", Step("move", "bears", to="exile")),
        ("{turn up: no, pay: mana cost}", Step("turn_up", "no", pay="mana_cost")),
        ("end_turn", Step("end_turn", "1")),
        ("{assume: you have the initiative}", Step("assume", "you have the initiative", amount=1)),
        ("{assume: it rains, amount: false}", Step("assume", "it rains", amount=0)),
        ("{assume: spells cast, amount: 3}", Step("assume", "spells cast", amount=3)),
    ],
)
def test_steps_are_read_and_written_back(written, step):
    (board,) = read_boards(f"steps:\n- {written}")
    assert board.steps == (step,)
    assert read_boards(board_to_yaml(board)) == [board]


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(CLEAN.encode("utf-8-sig"), id="byte-order mark"),
        pytest.param(CLEAN.encode("utf-16"), id="UTF-16"),
        pytest.param(CLEAN.encode("utf-16-be"), id="UTF-16 with no mark"),
        pytest.param(CLEAN.encode("cp1252"), id="Windows-1252"),
        pytest.param(CLEAN.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(CLEAN.replace("  ", "\t"), id="tabs"),
        pytest.param(CLEAN.replace("    ", "\t"), id="tabs of four"),
        pytest.param(CLEAN.replace("  ", "\xa0\xa0"), id="no-break spaces"),
        pytest.param(CLEAN.replace(' "', " “").replace('{"', "{“").replace('["', "[“").replace('"', "”"), id="curly"),
        pytest.param(CLEAN.replace('"', ""), id="no quotes"),
        pytest.param(CLEAN.replace("put:", "Put:").replace("steps:", "STEPS:").replace("true", "Yes"), id="case"),
        pytest.param(CLEAN.replace("á", "a\u0301"), id="decomposed accent"),
        pytest.param(f"```yaml\n{CLEAN}```\n", id="pasted from a chat"),
        pytest.param(json.dumps(board_to_data(read_boards(CLEAN)[0]), indent="\t"), id="JSON"),
    ],
)
def test_files_as_people_save_them_read_like_clean_ones(saved):
    assert read_boards(saved) == read_boards(CLEAN)


def test_a_file_may_hold_several_boards():
    boards = read_boards("---\nsteps: []\n---\nrules: 2008\nsource: 613.10\nsteps: []\n---\n")
    assert boards == [Board(), Board(rules="2008", source="613.10")]


def test_a_custom_card_needs_no_quotes_around_its_symbols():
    text = "cards:\n- Name: Rock\n  mana_cost: {2}\n  type_line: Artifact\n  oracle_text: {T}: Add {C}.\nsteps: []"
    (face,) = read_boards(text)[0].cards[0].faces
    assert (face.mana_cost, face.oracle_text) == ("{2}", "{T}: Add {C}.")


def test_every_fault_is_reported_with_its_line_step_and_fix():
    faults = faults_of("steps:\n  - put: Forest\n    taped: true\n  - csat: Clone\n  - cast: Fireball\n    x: lots\n")
    assert [(fault.line, fault.step) for fault in faults] == [(3, 1), (4, 2), (6, 3)]
    assert [fault.suggestion for fault in faults[:2]] == ["Did you mean “tapped”?", "Did you mean “cast”?"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("just words", "isn't a board"),
        ("title: x", "no steps"),
        ("format: 2\nsteps: []", "reads format 1"),
        ("players: [A, a]\nsteps: []", "same name twice"),
        ("steps:\n- put: Forest\n  put: Island", "Line 3: “put” is given twice"),
        ("steps:\n- put: Forest\n  cast: Clone", "one verb"),
        ("steps:\n- put:Forest", "with the space"),
        ("steps:\n- attach: sword", "needs “to”"),
        ("steps:\n- put: 'Forest\n- put: Island", "Line 2"),
        ("steps:\n- {put: Forest, expect: {objects: {Forest: {colours: G}}}}", "Did you mean “colors”"),
        ("cards: [{name: Rock, oracle: Flying}]\nsteps: []", "Did you mean “oracle_text”"),
        (b"\x89PNG\r\n\x1a\n\x01\x02", "isn't text"),
    ],
)
def test_a_fault_names_its_cause(text, words):
    assert words in "\n".join(map(str, faults_of(text)))


LAUGHS = "a0: &a0 [ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        pytest.param("#" * 1_000_001, "larger than 1,000,000 bytes", id="size"),
        pytest.param("steps:\n" + "- end_turn\n" * 2001, "limit is 2,000", id="steps"),
        pytest.param("steps: " + "[" * 100_000, "nested more than 30 deep", id="nesting"),
        pytest.param(LAUGHS, "Aliases repeat too much", id="aliases"),
        pytest.param("steps: &loop [*loop]", "refers to nothing", id="an alias inside itself"),
        pytest.param(f"steps: [effect: {'a' * 4001}]", "longer than 4,000", id="text"),
        pytest.param(f"steps: [{{cast: Fireball, x: {'9' * 3000}}}]", "to 1,000,000", id="number"),
    ],
)
def test_limits_are_refused_clearly(text, words):
    assert words in str(faults_of(text)[0])


def test_typed_data_reads_like_text():
    data = {"rules": 2008, "steps": [{"activate": "oko", "ability": "+1", "choose": [3], "hold": True, "x": 2}]}
    step = Step("activate", "oko", ability="+1", choose=("3",), hold=True, x=2)
    assert board_from_data(data) == Board((step,), rules="2008")


def test_every_shared_board_survives_a_round_trip(shared):
    boards = [board for path in shared.glob("cases/*/*.yaml") for board in read_boards(path.read_bytes())]
    assert boards
    assert [read_boards(board_to_yaml(board))[0] for board in boards] == boards


def test_json_may_have_comments_and_escaped_emoji():
    (board,) = read_boards("// exported\n" + json.dumps({"title": "👩‍⚖️", "steps": []}))
    assert board.title == "👩‍⚖️"
