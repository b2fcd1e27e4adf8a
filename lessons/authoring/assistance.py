"""What the engine can offer an author: a head start, things to ask about, and tempting wrong answers."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from lessons.authoring.forms import ChapterForm
from lessons.library.checking import ASKS, chapter_board, engine_answer, object_labelled, same_answer, shown_value
from lessons.library.documents import LONGEST_TITLE, MOST_TAGS, ChapterText, LessonText, QuestionText, WrongOption
from lessons.library.mistakes import believed_answers
from lessons.sandbox.runs import run_of
from lessons.sandbox.saving import title_of
from lessons.sandbox.studies import Study
from rulings.boards.board import Board
from rulings.boards.output import object_data
from rulings.boards.writing import board_to_data
from rulings.layers.view import View
from rulings.state.ruleset import CURRENT, EDITIONS
from rulings.teaching.answer import answer
from rulings.teaching.history import history
from rulings.teaching.misconceptions import MISCONCEPTIONS
from rulings.teaching.names import Names

_MOST_SUBJECTS = 40
_MOST_SUGGESTIONS = 5
_PROMPTS = {
    "pt": "What are the power and toughness of {}?",
    "types": "What is the type line of {}?",
    "abilities": "What abilities does {} have?",
    "colors": "What color is {}?",
    "name": "What is {} named now?",
    "controller": "Who controls {}?",
    "mana_value": "What is the mana value of {}?",
    "zone": "Where does {} end up?",
}


class Subject(Struct, frozen=True):
    """An object, and the things about it that can be asked, each as (form value, words, a prompt)."""

    name: str
    asks: list[tuple[str, str, str]]
    is_spent: bool  # An instant or sorcery in a graveyard, which few questions are about.


def chapter_from(board: Board) -> ChapterText:
    """The engine's own reason and its rules stand in for the explanation until the author improves on them."""
    why = answer(run_of(board), None).why if board.steps else None
    rules = tuple(dict.fromkeys(why.rules))[:MOST_TAGS] if why else ()
    return ChapterText(board=board_to_data(board), why=why.text if why else "", rules=rules)


def on_board(chapter: ChapterText, board: Board) -> ChapterText:
    """The author's words stay. What the engine wrote about the old board would be wrong, so it is written again."""
    old, new = chapter_from(chapter_board(chapter)), chapter_from(board)
    why = new.why if chapter.why == old.why else chapter.why
    rules = new.rules if chapter.rules == old.rules else chapter.rules
    return replace(chapter, board=new.board, why=why, rules=rules, key_2008={})


def layers_of(board: Board) -> tuple[str, ...]:
    trace = run_of(board, CURRENT).traced().trace
    return tuple(dict.fromkeys(entry.layer.key for entry in trace.entries)) if trace else ()


def lesson_from(board: Board, title: str) -> LessonText:
    title = title or " ".join(title_of(board)[:LONGEST_TITLE].split())
    return LessonText(title=title, layers=layers_of(board), chapters=(chapter_from(board),))


def subjects(board: Board, asked: str) -> list[Subject]:
    """Every labelled object, once. On a crowded board: the latest, and the one with the label `asked`."""
    view = run_of(board).traced()
    names = Names(view)
    labels = {thing: label for label, thing in reversed(list(view.state.labels.items()))}
    shown = dict(list(labels.items())[:_MOST_SUBJECTS])
    if (thing := object_labelled(view, asked)) is not None:
        shown[thing] = asked
    return [
        Subject(
            names.of(thing),
            [
                (f"{ask}:{label}", words, _PROMPTS[ask].format(names.of(thing)))
                for ask, words in ASKS.items()
                if ask != "pt" or label == asked or _may_have_a_size(view, thing)
            ],
            label != asked and _is_spent(view, thing),
        )
        for thing, label in reversed(shown.items())
    ]


def _may_have_a_size(view: View, thing: int) -> bool:
    """Not if it was no creature at any point in the layers."""
    return thing not in view.values or any(row.values.is_a("Creature") for row in history(view, thing))


def _is_spent(view: View, thing: int) -> bool:
    data = object_data(view, thing)
    return data["zone"] == "graveyard" and not {"Instant", "Sorcery"}.isdisjoint(data["types"])


def note_rows(board: Board, form: ChapterForm) -> list[tuple[str, str, object]]:
    """Each note's field, with its step's title and sentence. A note may outlast its step when the board changes."""
    stops = {f"note-{stop.key}": stop for stop in Study(run_of(board)).telling_walk.stops}
    rows: list[tuple[str, str, object]] = []
    for field in form:
        if stop := stops.get(field.name):
            rows.append((stop.title, stop.explanation.headline if stop.explanation else "", field))
        elif field.name.startswith("note-"):
            rows.append(("A step that this board no longer has", "Learners won’t see it. Move it or clear it.", field))
    return rows


def step_keys(board: Board) -> list[str]:
    return [stop.key for stop in Study(run_of(board)).telling_walk.stops]


def wrong_options(board: Board, question: QuestionText | None) -> list[WrongOption]:
    """Answers that people really give, and that the question doesn't offer yet."""
    right = question and question.ask and engine_answer(run_of(board).view(), question.object, question.ask)
    if not (question and right):
        return []
    taken = [right, question.answer, *(option.answer for option in question.wrong)]
    found = []
    for option in _tempting(board, question):
        if option.answer and not any(same_answer(question.ask, option.answer, other) for other in taken):
            taken.append(option.answer)
            found.append(option)
    return found[:_MOST_SUGGESTIONS]


def _tempting(board: Board, question: QuestionText) -> Iterator[WrongOption]:
    for misconception, _, got in believed_answers(run_of(board), question, MISCONCEPTIONS.values()):
        yield WrongOption(
            got, f"You'd get {got} by {misconception.by}. But {misconception.truth} ({misconception.rule})."
        )
    if board.rules == CURRENT.key:
        old = engine_answer(run_of(board, EDITIONS["2008"]).view(), question.object, question.ask)
        yield WrongOption(old or "", "That was the answer under the layer order of 2008.")
    view = run_of(board).traced()
    thing = object_labelled(view, question.object)
    for row in history(view, thing) if thing is not None and thing in view.values else ():
        feedback = "That is what is printed, before any effect applies."
        if row.layer:
            feedback = f"That is how it stands after {row.source_name} in layer {row.layer.key}, with more to come."
        yield WrongOption(shown_value(row.values, question.ask), feedback)
    if question.ask == "zone":
        yield from (WrongOption(zone) for zone in ("battlefield", "graveyard"))
    if question.ask == "controller":
        yield from map(WrongOption, board.players)
