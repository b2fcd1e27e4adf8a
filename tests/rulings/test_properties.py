"""What must hold of any board that the builder could make."""

from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rulings.boards.board import Board
from rulings.boards.output import state_data
from rulings.boards.reading import board_from_data, read_boards
from rulings.boards.running import run
from rulings.boards.writing import board_to_data, board_to_yaml
from rulings.cards import starter_cards
from rulings.game.offers import offers
from rulings.game.questions import questions
from rulings.game.steps import Step
from rulings.layers.evaluate import evaluate
from rulings.teaching.answer import answer
from rulings.teaching.copies import clone_report, turn_up_report
from rulings.teaching.history import history
from rulings.teaching.predict import predict
from rulings.teaching.ruling import ruling_text

LISTS = ("targets", "choose", "copy", "paying", "ways", "retarget", "keep", "group")
ENTANGLED = (
    "Blood Moon", "Urborg, Tomb of Yawgmoth", "Humility", "Opalescence", "Kormus Bell", "March of the Machines",
    "Mycosynth Lattice", "Conspiracy", "Life and Limb", "Magus of the Moon", "Lord of Atlantis", "Glorious Anthem",
    "Grizzly Bears", "Forest", "Swamp", "Clone", "Turn to Frog", "Giant Growth",
)  # fmt: skip
quick = settings(max_examples=25)


@cache
def card_names():
    return sorted(card.name for card in starter_cards())


def answered(view, step, random):
    """The step with a random answer to each question that the game has about it."""
    for place in range(6):
        asked = questions(view.state, step, starter_cards(), view)
        if place >= len(asked):
            break
        question, value = asked[place], None
        if question.options:
            most = min(len(question.options), 2 if question.most is None else question.most)
            count = random.randint(min(question.least, most), most)
            picked = tuple(option.value for option in random.sample(question.options, count))
            if question.field in LISTS:
                value = tuple(dict.fromkeys(getattr(step, question.field) + picked))
            elif picked:
                value = tuple(map(int, picked)) if question.field == "modes" else picked[0]
        elif question.kind == "number":
            value = (*step.choose, "2") if question.field == "choose" else random.randint(0, 4)
        elif question.kind == "counters":
            value = {random.choice(["+1/+1", "-1/-1", "flying"]): random.randint(1, 2)}
        elif question.kind == "switch":
            value = random.random() < 0.2
        step = step if value is None else replace(step, **{question.field: value})
    return step


def random_run(random, length=12):
    played = run(Board(), starter_cards())
    for number in range(length):
        view = played.view()
        offered = offers(view, random.choice([None, *view.state.labels]))
        if offered and random.random() < 0.4:
            step = random.choice(offered).step
        else:
            card = starter_cards().find(random.choice(ENTANGLED if random.random() < 0.5 else card_names()))
            verb = "put" if "Land" in card.faces[0].type_line else "cast"
            step = Step(verb, card.name, label=f"label{number}", player=random.choice("AAB"))
        board = Board((*played.board.steps, answered(view, step, random)))
        played = run(board, starter_cards(), earlier=played)
    return played


runs = st.randoms(use_true_random=True).map(random_run)


@quick
@given(runs)
def test_offered_steps_run_and_can_be_explained(played):
    assert not [result.step for result in played.results if result.crashed]
    view = played.traced()
    assert answer(played).headline.endswith((".", "”"))
    assert "None" not in ruling_text(played, trace=True).replace("None of", "")
    for index in range(len(view.trace.entries)):
        if prediction := predict(view, index):
            assert sum(guess.right for guess in prediction.guesses) == 1
    for object_id in view.in_zone("battlefield"):
        assert history(view, object_id)[-1].values == view.of(object_id)
        assert clone_report(view, object_id).summary
        assert turn_up_report(view, object_id).why.rules


@quick
@given(runs)
def test_the_trace_adds_up_to_the_result(played):
    trace = played.traced().trace
    values = dict(trace.printed)
    for outcome in (outcome for entry in trace.entries for outcome in entry.outcomes):
        assert outcome.before == values[outcome.object]
        values[outcome.object] = outcome.after
    assert values == played.view().values


@quick
@given(runs)
def test_skipping_dependency_trials_changes_nothing(played):
    for result in played.results:
        assert evaluate(result.state, skip_trials=False).values == result.view.values


@quick
@given(runs)
def test_a_copy_has_the_copiable_values_of_the_original(played):
    view = played.view()
    for original in [view.object(each) for each in view.in_zone("battlefield") if not view.object(each).flipped][:3]:
        wording = "Create a token that's a copy of target permanent."
        step = Step(
            "effect", wording, player=view.of(original.id).controller, targets=(original.label,), creates=("twin",)
        )
        result = run(Board((*played.board.steps, step)), starter_cards(), earlier=played).results[-1]
        twin = result.state.objects.get(result.state.labels.get("twin"))
        if twin and not any(twin.id in effect.changes for effect in result.state.effects):  # It may copy again.
            before = state_data(played.results[-1])["objects"][original.label]
            assert state_data(result)["objects"]["twin"]["copiable"] == before["copiable"]


@quick
@given(runs)
def test_renaming_labels_changes_nothing(played):
    renamed = run(read_boards(board_to_yaml(played.board).replace("label", "thing"))[0], starter_cards())
    assert renamed.view().values == played.view().values


@quick
@given(runs, st.text(st.characters(categories=["L", "N", "P", "S", "Zs"]), max_size=30))
def test_boards_survive_a_round_trip(played, title):
    board = replace(played.board, title=board_from_data({"title": title, "steps": []}).title)
    assert board_from_data(board_to_data(board)) == board
    assert read_boards(board_to_yaml(board)) == [board]
