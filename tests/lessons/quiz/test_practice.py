import json
from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from lessons.catalog.importing import store_cards
from lessons.catalog.source import site_cards
from lessons.core.models import Visitor
from lessons.library.loading import load_bundled
from lessons.library.models import Chapter, Lesson
from lessons.quiz import schedule
from lessons.quiz.chapters import store_chapter
from lessons.quiz.models import Attempt, Report, SkillReview
from lessons.quiz.pools import refresh_roles, site_pool
from lessons.sandbox.models import SavedBoard
from rulings.boards.reading import board_from_data
from rulings.cards import card_from_scryfall
from rulings.teaching.misconceptions import MISCONCEPTIONS
from rulings.teaching.questions.skills import SKILLS
from tests.lessons.quiz.practising import answer, start, stored_question

pytestmark = pytest.mark.django_db


def finish(client, attempts):
    return client.post(attempts[0].sitting.get_absolute_url() + "finish/", follow=True)


@pytest.mark.parametrize(("right", "verdict"), [(20, "Passed: 20 of 25"), (19, "Not yet: 19 of 25")])
def test_an_exam_is_passed_at_eighty_percent(client, right, verdict):
    attempts = start(client, mode="exam", exam="sizes")
    for attempt in attempts[:right]:
        answer(client, attempt)
    answer(client, attempts[right], right=False)
    assert {it.question.question.kind for it in attempts[:right]} == {"size"}
    assert verdict in finish(client, attempts).text
    assert "Here’s the answer" in client.get(attempts[-1].get_absolute_url()).text


def test_an_exam_gives_nothing_away_resumes_and_can_be_changed_until_it_is_handed_in(client):
    attempts = start(client, mode="exam", exam="everything")
    first = attempts[0]
    assert answer(client, first, right=False).url == attempts[1].get_absolute_url()
    page = client.get(first.get_absolute_url(), headers={"HX-Target": "stepper"}).text
    assert not any(secret in page for secret in ("Not quite", 'id="stepper"', 'class="wrong"', first.question_id))
    assert "Nothing to chart yet" in client.get("/practice/progress/").text
    assert client.get(first.sitting.get_absolute_url()).url == attempts[1].get_absolute_url()
    assert start(client, mode="exam", exam="everything")[0] == first
    answer(client, first)
    finish(client, attempts)
    schedule_then = SkillReview.objects.get().card
    answer(client, first, right=False)
    assert "1 of 25" in finish(client, attempts).text
    assert SkillReview.objects.get().card == schedule_then


def test_a_skill_comes_back_sooner_when_it_is_missed():
    visitor, now = Visitor.objects.create(), timezone.now()
    for day in (0, 3):
        schedule.record(visitor.pk, "sizes", correct=True, when=now + timedelta(day))
        schedule.record(visitor.pk, "copying", correct=day == 0, when=now + timedelta(day))
    due = schedule.due_dates(visitor)
    assert due["copying"] <= now + timedelta(5) < now + timedelta(8) < due["sizes"]


def test_the_daily_review_has_due_skills_first_then_new_ones_and_comes_once_a_day(client):
    old = start(client, skill="mutate")[0]
    answer(client, old)
    answer(client, start(client, skill="flip")[0])
    SkillReview.objects.filter(skill="mutate").update(due_at=timezone.now() - timedelta(2))
    review = start(client, mode="review")
    assert [it.skill for it in review] == ["mutate", *list(SKILLS)[: schedule.NEW_SKILLS_A_DAY]]
    for attempt in review:
        answer(client, attempt)
    assert review[0].question != old.question
    assert start(client, mode="review") == review
    assert "That’s today done" in client.get("/practice/").text


def test_a_mistake_is_asked_again_until_it_is_put_right(client):
    missed, known, *_ = start(client, skill="colors")
    answer(client, missed, right=False)
    answer(client, known)
    for right in (False, True):
        (again,) = start(client, mode="redo")
        assert again.question == missed.question
        answer(client, again, right=right)
    assert "nothing to ask" in client.post("/practice/start/", {"mode": "redo"}, follow=True).text


def test_progress_shows_mastery_and_misconceptions_and_the_level_rises(client):
    attempts = start(client, skill="text")
    for number, attempt in enumerate(attempts):
        answer(client, attempt, right=number > 1)
    page = client.get("/practice/progress/")
    assert page.context["mastered"] == 1
    assert [(it.misconception.key, it.count) for it in page.context["tallies"]] == [("text-unseen", 2)]
    assert "8 right of the last 10" in page.text
    assert (attempts[0].level, start(client, skill="text")[0].level) == ("beginner", "judge")


@pytest.mark.parametrize("page", ["/practice/", "/practice/progress/"])
def test_queries_do_not_grow_with_what_has_been_done(client, page):
    def queries():
        with CaptureQueriesContext(connection) as seen:
            client.get(page)
        return len(seen)

    def practise(skill):
        attempts = start(client, skill=skill)
        answer(client, attempts[0], right=False)
        finish(client, attempts)
        answer(client, start(client, skill=skill)[0])

    practise("sizes")
    few = queries()
    for skill in ("types", "mutate", "flip"):
        practise(skill)
    assert queries() == few


def test_every_lesson_gives_questions_and_every_lesson_that_is_linked_to_exists(client):
    load_bundled()
    slugs = set(Lesson.objects.values_list("slug", flat=True))
    assert {it.lesson for it in (*SKILLS.values(), *MISCONCEPTIONS.values())} <= slugs
    chapters = Chapter.objects.filter(content__has_key="question").select_related("lesson")
    assert {chapter.lesson.slug for chapter in chapters} == slugs
    for chapter in chapters:
        question = store_chapter(chapter, site_cards()).question
        assert question.read(question.answer) == (chapter.text.question.answer,)

    attempts = start(client, mode="lessons", lesson="layer-seven-sizes")
    attempt, trap = next((it, trap) for it in attempts for trap in it.question.question.traps if trap.misconception)
    page = client.post(attempt.get_absolute_url(), {"answer": trap.answer}, follow=True).text
    assert "See where the two part ways" in page
    assert Attempt.objects.get(pk=attempt.pk).misconception == trap.misconception
    assert len(start(client, mode="lessons")) == 10


def test_a_draft_lesson_gives_no_questions(client):
    Lesson.objects.create(slug="secret", title="Secret")
    assert client.post("/practice/start/", {"mode": "lessons", "lesson": "secret"}).status_code == 404


def test_a_question_and_a_board_can_be_reported_once_each_to_staff_only(client, admin_client):
    saved = SavedBoard.objects.create(owner=Visitor.objects.create(), data={"steps": [{"put": "Grizzly Bears"}]})
    for url in (stored_question().get_absolute_url() + "report/", f"/practice/boards/{saved.key}/report/"):
        assert client.post(url, {"text": " "}).status_code == 422
        for _ in range(2):
            response = client.post(url + "?next=//elsewhere.example", {"text": "<script>x</script> See 613.4b."})
            assert "elsewhere" not in response.url
    assert Report.objects.count() == 2
    other = Client()
    other.force_login(User.objects.create(username="other"))
    for report in Report.objects.all():
        url = report.get_absolute_url()
        assert (client.get(url).status_code, other.get(url).status_code) == (302, 403)
        for page in (url, "/admin/quiz/report/", f"/admin/quiz/report/{report.pk}/change/"):
            assert "&lt;script&gt;x" in admin_client.get(page).text
    admin_client.post("/admin/quiz/report/", {"action": "dismiss", "_selected_action": [report.pk]})
    assert Report.objects.filter(status="open").count() == 1


def test_imported_cards_are_used_once_they_have_been_sorted():
    card = {"name": "Topsy-Turvy Hour", "mana_cost": "{U}", "type_line": "Instant"}
    card["oracle_text"] = "Switch target creature's power and toughness until end of turn."
    store_cards((card_from_scryfall(card),), "previews")
    assert card["name"] not in site_pool().having("only:switch")
    assert refresh_roles()
    assert card["name"] in site_pool().having("only:switch")
    assert refresh_roles() is None


def output(*arguments):
    call_command("questions", *arguments, stdout=(out := StringIO()))
    return out.getvalue()


def test_the_command_prints_a_line_of_json_a_question():
    lines = [json.loads(line) for line in output("--count", "5", "--json").splitlines()]
    assert [line["seed"] for line in lines] == [0, 1, 2, 3, 4]
    assert all(line["skill"] in SKILLS and board_from_data(line["board"]).steps for line in lines)
    assert json.loads(output("--count", "1", "--seed", "3", "--json")) == lines[3]


def test_the_command_prints_a_worksheet_with_answers_only_when_asked():
    assert "Answer:" not in output("--count", "2", "--skill", "mutate")
    assert output("--count", "2", "--answers").count("Answer:") == 2
    with pytest.raises(CommandError, match="no such"):
        output("--skill", "switching", "--kind", "turn-up")
