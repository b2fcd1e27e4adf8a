from pathlib import Path

import pytest

from lessons.library.checking import check_chapter
from lessons.library.files import FileError, read_file, write_file
from rulings.boards.running import run
from rulings.cards import starter_cards
from tests.lessons.library.samples import COURSE, sample_course


def faults(text, cards=None):
    with pytest.raises(FileError) as raised:
        read_file(text, "course.yaml", cards)
    return [str(fault) for fault in raised.value.faults]


def line_with(words, text=COURSE):
    return next(number for number, line in enumerate(text.splitlines(), 1) if words in line)


def test_a_course_is_read_whole():
    course = sample_course()
    chapter = course.lessons[0].chapters[0]
    assert (course.title, course.order, course.lessons[1].layers) == ("First steps", 5, ("7b", "7c"))
    assert chapter.rules == ("613.4c", "613.10")
    assert [option.answer for option in chapter.question.wrong] == ["2/2", "4/4"]
    assert chapter.board["steps"][0] == {"put": "Grizzly Bears", "as": "bear"}


def test_what_is_written_reads_back_the_same():
    course = sample_course()
    assert sample_course(write_file(course)) == course
    assert read_file(write_file(course.lessons[1]), "").lessons == (course.lessons[1],)


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + COURSE.encode(),
        COURSE.encode("utf-16"),
        COURSE.replace("\n", "\r\n"),
        COURSE.replace("  ", "\t"),
        COURSE.replace('"613.4c"', "“613.4c”").replace('"Example 0"', "“Example 0”"),
        COURSE.replace("title:", "Title:").replace("both_editions: true", "Both Editions: Yes"),
        COURSE.replace("level: judge", "LEVEL: Judge").replace("[7b, 7c]", "7B, 7C"),
        COURSE.replace('["613.4c", 613.10]', "CR 613.4c, 613.10."),
        COURSE.replace('"[[Giant Growth]], then [[Turn to Frog]]."', "[[Giant Growth]], then [[Turn to Frog]]."),
    ],
    ids=["BOM", "UTF-16", "CRLF", "tabs", "curly quotes", "key case", "value case", "rules in a line", "bare card"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(content):
    assert sample_course(content) == sample_course()


def test_every_fault_is_reported_with_its_line():
    text = (
        COURSE.replace("mistake:", "mistak:").replace("level: judge", "level: juge").replace("cast: Giant", "cats: G")
    )
    assert faults(text) == [
        f"Line {line_with('mistake:')}: “mistak” is not a key of a chapter. Did you mean “mistake”?",
        f"Line {line_with('level: judge')}: “level” can't be “juge”. Did you mean “judge”?",
        f"Line {line_with('cast: Giant')}: “cats” is not a verb. Did you mean “cast”?",
    ]


def test_an_unknown_card_is_a_fault_with_its_line_and_a_suggestion():
    [fault] = faults(COURSE.replace("put: Hill Giant", "put: Hil Gaint").replace("[giant]", "[A]"), starter_cards())[:1]
    assert fault.startswith(f"Line {line_with('put: Hill Giant')}: ")
    assert "Hill Giant" in fault


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("slug: frog-and-growth", "slug: bear-basics", "Two lessons have the slug “bear-basics”"),
        ("    title: Bear basics\n", "", "The lesson has no title"),
        ("          answer: 3/3\n", "", "The question has no answer"),
        ("answer: 4/4, feedback", "answer: 3 / 3, feedback", "The question offers “3 / 3” twice"),
        ("          object: bear\n", "", "needs both “object” and “ask”"),
        ("613.10", "six", "“six”, which is not a rule's number"),
        ("format: 1", "format: 2", "this version reads format 1"),
        ("{pt: 1/1}", "{size: 1/1}", "“size” is not a key"),
        ("title: The anthem", f"title: {'x' * 151}", "longer than 150 characters"),
        (COURSE, "", "The file is empty"),
        (COURSE, "- just\n- a list", "This isn't a course, a lesson or a board"),
        (COURSE, "title: A\nlessons: [3]", "A lesson must be written as keys and values"),
        (COURSE, "title: A\nchapters:", "The lesson has no chapters"),
        (COURSE, "title: A\nchapters: [{board: }]", "This isn't a board"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_gets_a_message_that_names_the_cause(old, new, message):
    assert message in "\n".join(faults(COURSE.replace(old, new)))


def test_a_draft_may_be_unfinished():
    text = COURSE.replace("          answer: 3/3\n", "").replace("level: beginner", "visibility: draft")
    assert sample_course(text).lessons[0].chapters[0].question.answer == ""


def test_the_example_in_the_docs_is_a_course_whose_keys_hold():
    page = (Path(__file__).resolve().parents[3] / "docs" / "authoring.md").read_text("utf-8")
    [chapter] = sample_course(page.split("```yaml")[1].split("```")[0]).lessons[0].chapters
    check = check_chapter(chapter, lambda board, rules: run(board, starter_cards(), rules))
    assert (check.checked_answer, check.problems) == (True, ())


def test_prose_is_exported_a_key_to_a_line_so_that_people_can_edit_it():
    feedback = "That's what you'd get by stopping at the printed card, before any bonus."
    course = sample_course(COURSE.replace("That forgets the Anthem.", f'"{feedback}"'))
    assert f"  feedback: {feedback}\n" in write_file(course)


def test_curly_quotes_that_cannot_be_mended_are_named_as_the_cause():
    assert "curly quotes" in faults(COURSE.replace('"And alone?"', "’And\n          [[alone]]?’"))[0]
