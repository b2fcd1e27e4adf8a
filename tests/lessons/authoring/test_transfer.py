import html
import re
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse
from msgspec.structs import replace

from lessons.library.documents import QuestionText
from lessons.library.files import read_path, write_file
from lessons.library.loading import bundled_files, load_bundled
from lessons.library.models import Course, Lesson
from lessons.sandbox.models import SavedBoard
from tests.lessons.library.samples import COURSE, lesson_by, load_sample, person, sample_course

pytestmark = pytest.mark.django_db
CUSTOM = COURSE.replace(
    "        board:\n",
    "        board:\n          cards: [{name: Grizzly Bears, type_line: Creature — Æther, power: 2, toughness: 2}]\n",
    1,
)


def command(*arguments):
    out = StringIO()
    call_command(*arguments, stdout=out)
    return out.getvalue()


def exported(folder):
    command("export_lessons", folder)
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def wipe():
    Lesson.objects.all().delete()
    Course.objects.all().delete()


def upload(client, content):
    return client.post(reverse("authoring:import"), {"file": SimpleUploadedFile("mine.yaml", content)})


def confirm(client, preview):
    text = html.unescape(re.search(r'<textarea name="text" hidden>\n(.*?)</textarea>', preview.text, re.DOTALL)[1])
    return client.post(reverse("authoring:import"), {"text": text.replace("\n", "\r\n"), "confirm": "1"}, follow=True)


def test_every_bundled_course_survives_export_and_import_unchanged(tmp_path):
    load_bundled()
    first = exported(tmp_path / "first")
    files = list((tmp_path / "first").iterdir())
    by_slug = lambda paths: {course.slug: course for path in paths for course in read_path(path).courses}  # noqa: E731
    assert by_slug(files) == by_slug(bundled_files())
    wipe()
    command("import_lessons", *files)
    assert exported(tmp_path / "second") == first


def test_importing_a_sites_export_publishes_nothing_that_was_private(tmp_path):
    ann = person("ann")
    expected = {lesson_by(ann, visibility).slug: visibility for visibility in ("draft", "unlisted")}
    expected[lesson_by(ann, "public").slug] = "unlisted"  # It was never approved.
    first = exported(tmp_path / "first")
    wipe()
    command("import_lessons", *(tmp_path / "first").iterdir())
    assert dict(Lesson.objects.values_list("slug", "visibility")) == expected
    assert exported(tmp_path / "second") == first


def test_the_command_is_all_or_nothing_and_reports_every_file(tmp_path):
    (tmp_path / "good.yaml").write_text(COURSE, "utf-8")
    (tmp_path / "bad.yaml").write_text(COURSE.replace("put: Hill Giant", "put: Hil Gaint"), "utf-8")
    with pytest.raises(CommandError, match=r"(?s)bad\.yaml: Line \d+: .*Hill Giant.*absent\.yaml: No such file"):
        command("import_lessons", *(tmp_path / name for name in ("good.yaml", "bad.yaml", "absent.yaml")))
    assert "bear-basics" in command("import_lessons", "--dry-run", tmp_path / "good.yaml")
    assert not Lesson.objects.exists()


def test_the_command_replaces_a_lesson_and_keeps_the_old_one_in_its_history(tmp_path):
    load_sample()
    (tmp_path / "new.yaml").write_text(COURSE.replace("Bear basics", "Bears"), "utf-8")
    assert command("import_lessons", tmp_path / "new.yaml") == "Lessons: 0 added, 1 updated, 1 unchanged.\n"
    lesson = Lesson.objects.get(slug="bear-basics")
    assert (lesson.title, lesson.revisions.get().text.title, lesson.edited) == ("Bears", "Bear basics", True)


def test_a_course_goes_through_the_site_and_comes_back_identical_with_its_custom_cards(client):
    load_sample(CUSTOM)
    original = client.get(reverse("authoring:export_course", args=["first-steps"])).content
    assert "Æther" in original.decode()
    ann = person("ann")
    preview = upload(ann, original.decode().encode("utf-16"))
    assert "Frog and Growth" in preview.text
    assert not ann.visitor.lessons.exists()
    confirm(ann, preview)
    assert set(ann.visitor.lessons.values_list("visibility", flat=True)) == {"draft"}
    assert ann.get(reverse("authoring:export_course", args=[ann.visitor.courses.get().slug])).content == original


def test_an_unfinished_draft_comes_back_identical_without_its_secret_link():
    ann = person("ann")
    text = sample_course().lessons[0]
    unfinished = replace(text.chapters[0], question=QuestionText(prompt="So?"))
    lesson = lesson_by(ann, text=replace(text, chapters=(unfinished,)))
    original = ann.get(reverse("authoring:export", args=[lesson.slug])).content
    assert lesson.slug not in original.decode()
    confirm(ann, upload(ann, original))
    twin = ann.visitor.lessons.exclude(pk=lesson.pk).get()
    assert ann.get(reverse("authoring:export", args=[twin.slug])).content == original


def test_two_lessons_of_one_name_export_as_a_file_that_can_be_read():
    ann = person("ann")
    course = Course.objects.create(slug="club", title="Club", owner=ann.visitor)
    for _ in range(2):
        lesson_by(ann, course=course)
    assert len(sample_course(ann.get(reverse("authoring:export_course", args=["club"])).content).lessons) == 2


def test_a_board_file_becomes_a_board():
    ann = person("ann")
    confirm(ann, upload(ann, b"steps:\n  - put: Forest\n"))
    assert SavedBoard.objects.get(owner=ann.visitor).board.steps[0].value == "Forest"


def test_a_faulty_file_imports_nothing_and_shows_each_fault_with_its_line_and_the_text():
    ann = person("ann")
    text = COURSE.replace("mistake:", "mistak:").replace("level: judge", "level: juge")
    response = ann.post(reverse("authoring:import"), {"text": text, "confirm": "1"})
    assert response.status_code == 422
    assert len(re.findall(r"<li>Line \d+: .*?<code>", response.text)) == 2
    assert "Two small lessons." in response.text
    assert not Course.objects.exists()


@pytest.mark.parametrize("content", [b"", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"[" * 5000, b"#" * 2_100_000], ids=len)
def test_what_is_no_course_file_gets_a_message(content):
    assert "Nothing was imported" in upload(person("ann"), content).text


def test_a_lesson_whose_key_is_wrong_is_flagged_in_the_preview():
    text = write_file(sample_course(COURSE.replace("answer: 3/3", "answer: 9/9")).lessons[0])
    assert "but the engine gets 3/3" in upload(person("ann"), text.encode()).text
