import html
import re

import pytest
from django.test import Client
from django.urls import reverse

from lessons.authoring.forms import ChapterForm, DetailsForm
from lessons.library.files import read_path
from lessons.library.loading import bundled_files
from lessons.library.models import Answer, Course, Lesson
from lessons.sandbox.models import SavedBoard
from rulings.boards.writing import board_to_data
from tests.lessons.authoring.editing import Page, publish
from tests.lessons.library.samples import lesson_by, load_sample, person, sample_course

pytestmark = pytest.mark.django_db


@pytest.fixture
def ann():
    return person("ann")


@pytest.fixture
def lesson(ann):
    return lesson_by(ann)


def draft(lesson):
    lesson.refresh_from_db()
    return lesson.draft_text()


def titles(lesson):
    return [chapter.title for chapter in draft(lesson).chapters]


def frog_board(owner):
    return SavedBoard.objects.create(owner=owner.visitor, title="", data=sample_course().lessons[1].chapters[0].board)


def test_a_board_becomes_a_draft_with_its_layers_and_the_engines_reason(ann):
    saved = frog_board(person("bob"))
    response = ann.post(reverse("authoring:from_board", args=[saved.key]), {"title": "Frogs"}, follow=True)
    text = Lesson.objects.get(owner=ann.visitor, visibility="draft").draft_text()
    assert (text.title, text.layers[-2:]) == ("Frogs", ("7b", "7c"))
    assert text.chapters[0].board == board_to_data(saved.board)
    assert text.chapters[0].why
    assert 'value="pt:giant"' in response.text


def test_opening_a_page_and_saving_it_changes_nothing(ann, lesson):
    Page(ann, lesson).type()
    Page(ann, lesson, 0).type()
    assert (draft(lesson), lesson.version) == (sample_course().lessons[0], 1)


def test_the_forms_lose_nothing_of_any_bundled_lesson():
    for lesson in (lesson for path in bundled_files() for lesson in read_path(path).all_lessons):
        for kind, text in [(DetailsForm, lesson), *((ChapterForm, chapter) for chapter in lesson.chapters)]:
            form = kind(kind.values_of(text))
            assert form.is_valid(), (lesson.slug, form.errors)
            assert form.applied_to(text) == text


def test_typing_saves_and_previews(ann, lesson):
    response = Page(ann, lesson).type(why="See [[Clone]]\r\nand 707.2.", **{"note-result": "Done."})
    assert 'data-card="Clone"' in response.text
    assert draft(lesson).chapters[0].why == "See [[Clone]]\nand 707.2."
    assert [note.step for note in draft(lesson).chapters[0].notes] == ["7c", "result"]


def test_the_editor_says_at_once_whether_the_engine_agrees(ann, lesson):
    page = Page(ann, lesson)
    assert "but the engine gets 3/3" in page.type(answer="5/5").text
    assert "The engine agrees" in page.type(answer="3 / 3").text


def test_misconceptions_supply_wrong_options_with_feedback(ann):
    page = Page(ann, lesson_by(ann, text=sample_course().lessons[1]))
    offered = dict(re.findall(r'data-wrong="(.+?)" data-feedback="(.*?)"', page.type(wrong1="", feedback1="").text))
    assert html.unescape(offered["1/1"]).startswith("You'd get 1/1 by ")
    assert "3/3" in offered
    assert "4/4" not in offered


def test_a_field_at_fault_is_named_and_the_others_are_saved(ann, lesson):
    response = Page(ann, lesson).type(rules="613.8, six", mistake="Kept")
    assert response.status_code == 422
    assert "“six”, which is not a rule" in response.text
    assert (draft(lesson).chapters[0].mistake, draft(lesson).chapters[0].rules) == ("Kept", ("613.4c", "613.10"))


def test_a_custom_card_shows_how_each_sentence_was_read(ann, lesson):
    card = {"name": "Odd Song", "type_line": "Enchantment", "oracle_text": "Elves get +1/+1.\nElks get wobbly."}
    saved = SavedBoard.objects.create(owner=ann.visitor, data={"cards": [card], "steps": [{"put": "Odd Song"}]})
    page = ann.post(reverse("authoring:board", args=[lesson.slug, 0]), {"key": saved.key}, follow=True).text
    assert 'data-layer="7c">get +1/+1' in page
    assert "Unread" in page


def test_two_people_on_one_chapter_never_overwrite_each_other_silently(ann, lesson):
    mine, theirs = Page(ann, lesson), Page(ann, lesson, sitting="two")
    theirs.type(why="Theirs")
    conflict = mine.type(why="Mine")
    assert conflict.status_code == mine.type(why="Mine, longer").status_code == 409
    assert "<b>Why:</b> Theirs" in conflict.text
    assert draft(lesson).chapters[0].why == "Theirs"

    mine.press(overwrite=re.search(r'name="overwrite" value="(\w+)"', conflict.text)[1])
    assert draft(lesson).chapters[0].why == "Mine, longer"
    assert "Theirs" in [revision.text.chapters[0].why for revision in lesson.revisions.all()]
    assert theirs.type(why="Theirs again").status_code == 409


def test_a_conflict_without_scripts_keeps_what_was_typed(ann, lesson):
    mine = Page(ann, lesson, 0)
    Page(ann, lesson, 0, "two").type(title="Theirs")
    response = mine.press(title="Mine")
    assert response.status_code == 409
    assert 'value="Mine"' in response.text


def test_two_people_on_different_parts_both_save_even_if_one_moves_the_others(ann, lesson):
    first, second, details = Page(ann, lesson), Page(ann, lesson, 2, "two"), Page(ann, lesson, 0, "three")
    second.type(why="Second")
    second.press(then="up")
    assert first.type(why="First").status_code == details.type(title="Both").status_code == 200
    assert [(chapter.title, chapter.why) for chapter in draft(lesson).chapters] == [
        ("Typed", "Second"),
        ("The anthem", "First"),
    ]


def test_work_on_a_chapter_that_someone_deleted_can_be_kept(ann, lesson):
    mine = Page(ann, lesson, 2)
    Page(ann, lesson, 2, "two").press(then="delete")
    assert "you deleted this in another tab" in mine.type(title="Mine").text
    mine.press(keep_both="1")
    assert titles(lesson) == ["The anthem", "Mine"]


def test_a_save_whose_answer_was_lost_is_no_conflict_with_itself(ann, lesson):
    page = Page(ann, lesson)
    seen = page.values["seen"]
    page.type(why="One")
    assert page.type(why="One, two", seen=seen).status_code == 200


def test_chapters_are_added_moved_and_deleted_but_one_always_stays(ann, lesson):
    Page(ann, lesson).press(then="vary")
    assert titles(lesson) == ["The anthem", "", "Typed"]
    Page(ann, lesson).press(then="down")
    assert titles(lesson) == ["", "The anthem", "Typed"]
    for _ in range(3):
        response = Page(ann, lesson).press(then="delete")
    assert titles(lesson) == ["Typed"]
    assert "from 1 to 30 chapters" in response.text


def test_a_board_goes_to_the_builder_and_back(ann, lesson):
    Page(ann, lesson, 2).press(then="build")
    saved = SavedBoard.objects.get()
    SavedBoard.objects.update(data={"steps": [{"put": "Hill Giant", "as": "bear"}]})
    back = reverse("authoring:board", args=[lesson.slug, 2])
    assert f'action="{back}"' in ann.get(reverse("authoring:from_board", args=[saved.key])).text
    assert "but the engine gets 3/3" in ann.post(back, {"key": saved.key}, follow=True).text


def test_a_sitting_is_one_revision_and_any_revision_can_be_restored(ann, lesson):
    page = Page(ann, lesson)
    for words in ("O", "On", "One"):
        page.type(why=words)
    newest, first = lesson.revisions.all()
    assert "<ins>One</ins>" in ann.get(reverse("authoring:history", args=[lesson.slug])).text
    ann.post(reverse("authoring:restore", args=[lesson.slug, first.pk]))
    assert draft(lesson) == first.text
    ann.post(reverse("authoring:restore", args=[lesson.slug, newest.pk]))
    assert draft(lesson).chapters[0].why == "One"


def test_learners_see_a_change_only_once_it_is_published_and_keep_their_progress(ann, lesson, client):
    publish(ann, lesson)
    client.post(f"{lesson.get_absolute_url()}1/answer", {"answer": "3/3"})
    Page(ann, lesson).press(why="Better words", then="down")
    assert "Better words" not in client.get(f"{lesson.get_absolute_url()}1/").text
    assert "Better words" in ann.get(reverse("authoring:preview", args=[lesson.slug, 2]) + "?show=1").text
    publish(ann, lesson)
    assert "Better words" in client.get(f"{lesson.get_absolute_url()}2/").text
    assert Answer.objects.get().chapter.number == 2


def test_an_unfinished_lesson_cannot_be_published(ann, lesson):
    Page(ann, lesson).type(answer="")
    assert "The question has no answer" in publish(ann, lesson, anyway="on").text
    assert lesson.visibility == "draft"


def test_a_disagreement_is_shown_before_publishing_and_to_learners_after(ann, lesson, client):
    Page(ann, lesson).type(answer="5/5")
    assert "but the engine gets 3/3" in publish(ann, lesson).text
    assert lesson.visibility == "draft"
    publish(ann, lesson, anyway="on")
    before = client.get(lesson.get_absolute_url()).text
    assert "doesn’t confirm" in before
    assert "3/3" not in before
    after = client.post(f"{lesson.get_absolute_url()}1/answer", {"answer": "5/5"}, follow=True).text
    assert "but the engine gets 3/3" in after


def test_what_changed_since_the_review_is_not_published_unseen(ann, lesson):
    Page(ann, lesson).type(why="Late")
    publish(ann, lesson, version=1)
    assert lesson.visibility == "draft"


def test_an_editors_approval_lists_the_version_that_they_read(ann, lesson):
    editor, judge = person("ed", editor=True), reverse("authoring:judge", args=[lesson.slug])
    publish(ann, lesson, "public")
    assert not lesson.is_listed
    assert lesson.slug in editor.get("/teach/").text
    read = lesson.published_version
    Page(ann, lesson).type(why="Swapped")
    publish(ann, lesson, "public")
    editor.post(judge, {"approve": "1", "version": read})
    assert not Lesson.objects.listed().exists()
    editor.post(judge, {"approve": "1", "version": lesson.published_version})
    assert lesson.slug in Client().get("/lessons/").text
    Page(ann, lesson).type(why="Swapped again")
    assert Lesson.objects.listed().exists()
    publish(ann, lesson, "public")
    assert not lesson.is_listed


def test_any_lesson_can_be_copied_with_its_credit(ann):
    load_sample()
    for slug in ("bear-basics", "frog-and-growth"):
        ann.post(reverse("authoring:copy", args=[slug]))
    bear, frog = (lesson.draft_text() for lesson in ann.visitor.lessons.order_by("pk"))
    assert bear.chapters == sample_course().lessons[0].chapters
    assert (bear.source.article, frog.source.article) == ("copiable-values", "Frog and Growth")


def test_a_course_orders_lessons_and_shows_learners_the_published_ones(ann, client):
    ann.post(reverse("authoring:new_course"), {"title": "Club night"})
    course = Course.objects.get()
    one, two, three = lesson_by(ann, "unlisted"), lesson_by(ann, "unlisted"), lesson_by(ann)
    for action, lesson in (("add", one), ("add", two), ("add", three), ("up", two), ("up", two)):
        ann.post(reverse("authoring:arrange", args=[course.slug]), {action: lesson.slug})

    def shown():
        return re.findall(r'<a href="/lessons/([\w-]+)/">', client.get(course.get_absolute_url()).text)

    assert shown() == [two.slug, one.slug]
    ann.post(reverse("authoring:publish_course", args=[course.slug]))
    ann.post(reverse("authoring:arrange", args=[course.slug]), {"drop": one.slug})
    assert shown() == [two.slug, three.slug]
    assert course.slug not in client.get("/courses/").text


def test_a_course_changed_meanwhile_is_not_overwritten(ann):
    course = Course.objects.create(slug="club", title="Theirs", owner=ann.visitor)
    response = ann.post(reverse("authoring:course", args=["club"]), {"title": "Mine", "seen": "stale"})
    assert "Someone has just changed this" in response.text
    assert Course.objects.get(pk=course.pk).title == "Theirs"


def test_staff_moderate_in_the_admin(ann, admin_client, client):
    offered, private = lesson_by(ann, "public"), lesson_by(ann)
    url = reverse("admin:library_lesson_changelist")
    admin_client.post(url, {"action": "approve", "_selected_action": [offered.pk, private.pk]})
    assert list(Lesson.objects.filter(approved=True)) == [offered]
    for page in (url, f"{url}{offered.pk}/change/", reverse("admin:library_course_changelist")):
        assert admin_client.get(page).status_code == 200
    admin_client.post(url, {"action": "take_down", "_selected_action": [offered.pk]})
    assert client.get(offered.get_absolute_url()).status_code == 404


def test_a_coauthor_edits_a_draft_but_cannot_delete_it_or_bring_in_others(ann, lesson):
    bob, url = person("bob"), reverse("authoring:coauthors", args=[lesson.slug])
    assert "Nobody else has an account called “bo”" in ann.post(url, {"name": "bo"}, follow=True).text
    ann.post(url, {"name": " Bob "})
    assert lesson.slug in bob.get("/teach/").text
    hers = Page(ann, lesson)
    Page(bob, lesson, sitting="two").type(why="By Bob")
    assert "bob changed this while you were editing" in hers.type(why="By Ann").text
    assert bob.post(reverse("authoring:delete", args=[lesson.slug])).status_code == 403
    assert bob.post(url, {"name": "cy"}).status_code == 403
    bob.post(url, {"drop": "bob"})
    assert bob.get(hers.url).status_code == 404


def test_a_lesson_too_large_to_export_is_refused_with_a_message(ann, lesson):
    response = Page(ann, lesson).type(**{f"note-7c.{n}": "x" * 9000 for n in range(60)})
    assert "at most 500,000 characters" in response.text
    assert draft(lesson) == sample_course().lessons[0]


@pytest.mark.parametrize("steps", [[], [{"put": "No Such Card", "as": "bear"}], [{"tap": "nothing"}]])
def test_a_board_that_cannot_be_played_blocks_publishing_and_breaks_no_page(ann, lesson, steps):
    saved = SavedBoard.objects.create(owner=ann.visitor, data={"steps": steps})
    assert ann.post(reverse("authoring:from_board", args=[saved.key]), follow=True).status_code == 200
    ann.post(reverse("authoring:board", args=[lesson.slug, 1]), {"key": saved.key})
    Page(ann, lesson).type(both_editions="on")
    for part in (
        "chapters/1/",
        "preview/1/",
        "preview/1/?show=1",
        "present/1/?step=result",
        "key",
        "handout",
        "export",
    ):
        assert ann.get(f"/teach/lessons/{lesson.slug}/{part}").status_code == 200
    assert "Unfinished" in publish(ann, lesson, anyway="on").text


def test_notes_and_slides_follow_the_last_moment_of_a_creature_that_died(ann, lesson):
    steps = [{"put": "Grizzly Bears", "as": "bear"}, {"effect": "Target creature gets -2/-2.", "targets": ["bear"]}]
    saved = SavedBoard.objects.create(owner=ann.visitor, data={"steps": steps})
    editor = ann.post(reverse("authoring:board", args=[lesson.slug, 1]), {"key": saved.key}, follow=True).text
    assert "<summary>Layer 7c" in editor
    slide = ann.get(reverse("authoring:present", args=[lesson.slug, 1])).text
    steps_url = html.unescape(re.search(r'href="([^"]+)"[^>]*>Step through', slide)[1])
    assert "Watch the corner" in ann.get(steps_url.replace("printed", "7c")).text
