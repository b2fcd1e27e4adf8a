from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from lessons.authoring import drafts
from lessons.library.files import FileError
from lessons.library.loading import load_bundled
from lessons.library.models import Answer, Chapter, Course, Lesson
from tests.lessons.library.samples import COURSE, load_sample, person

pytestmark = pytest.mark.django_db


@pytest.fixture
def load(tmp_path):
    def load(text=COURSE):
        path = tmp_path / "course.yaml"
        path.write_text(text, "utf-8")
        return load_bundled([path])

    return load


def output(*arguments):
    out = StringIO()
    call_command(*arguments, stdout=out)
    return out.getvalue()


def test_the_command_loads_the_bundled_courses_once():
    assert " added, 0 updated" in output("load_lessons")
    assert Lesson.objects.listed().count() > 100
    assert output("load_lessons") == "The lessons are up to date.\n"


def test_an_unchanged_file_costs_one_look_at_the_database(load, django_assert_max_num_queries):
    assert load() == {"added": 2}
    with django_assert_max_num_queries(3):  # With the transaction's beginning and end.
        assert load() == {}


def test_a_changed_file_updates_its_lessons_and_keeps_learners_answers(load):
    load()
    Answer.objects.create(visitor=person("ann").visitor, chapter=Chapter.objects.first(), given="3/3", correct=True)
    assert load(COURSE.replace("Bonuses go", "Bonuses land").replace("The anthem", "A song")) == {
        "updated": 1,
        "unchanged": 1,
    }
    assert Answer.objects.get().chapter.text.why.startswith("Bonuses land")


def test_an_instructors_edits_are_never_overwritten(load):
    load()
    lesson = Lesson.objects.get(slug="bear-basics")
    with drafts.locked(lesson) as text:
        drafts.save(lesson, drafts.with_chapter(text, 2), person("ed").visitor)
    Course.objects.update(title="Our first steps", edited=True)
    assert load(COURSE.replace("Bear basics", "Bears").replace("First steps", "Steps"))["kept"] == 1
    lesson.refresh_from_db()
    assert (lesson.title, len(lesson.draft_text().chapters), lesson.course.title) == (
        "Bear basics",
        1,
        "Our first steps",
    )


def test_a_lesson_dropped_from_its_file_leaves_the_library_but_keeps_its_link(load, client):
    load()
    load(COURSE[: COURSE.index("  - slug: frog")])
    assert [lesson.slug for lesson in Lesson.objects.listed()] == ["bear-basics"]
    assert client.get("/lessons/frog-and-growth/").status_code == 200


def test_a_faulty_file_loads_nothing(load):
    with pytest.raises(FileError, match=r"course\.yaml: Line \d+"):
        load(COURSE.replace("level: judge", "level: wizard"))
    assert not Course.objects.exists()


def test_check_lessons_is_quiet_when_the_engine_agrees():
    load_sample()
    assert output("check_lessons").startswith("The engine agrees with all 2 lessons")


def test_check_lessons_lists_the_answers_that_a_card_update_changed(tmp_path):
    load_sample()
    cards = tmp_path / "cards.json"
    cards.write_text(
        '[{"name": "Grizzly Bears", "layout": "normal", "mana_cost": "{1}{G}", "type_line": "Creature — Bear",'
        ' "oracle_text": "", "power": "5", "toughness": "5"}]',
        "utf-8",
    )
    output("import_cards", str(cards))
    out = StringIO()
    with pytest.raises(CommandError, match="1 of 2 lessons"):
        call_command("check_lessons", stdout=out)
    assert "bear-basics, chapter 1: The author's answer is 3/3, but the engine gets 6/6." in out.getvalue()
