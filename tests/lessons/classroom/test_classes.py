import csv
from datetime import timedelta
from io import StringIO
from types import SimpleNamespace

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape

from lessons.classroom import urls
from lessons.classroom.models import Assignment, Classroom, Member
from lessons.library.loading import bundled_files, load_bundled
from lessons.library.models import Answer, Lesson
from lessons.quiz.models import Attempt
from tests.lessons.library.samples import COURSE, load_sample
from tests.lessons.quiz.practising import answer, attempts_at, start

pytestmark = pytest.mark.django_db
SCRIPT = '<script>alert("x")</script>'
DRILL = {"skill": "switching", "level": "beginner", "length": 2}


def signed_in(name):
    client = Client()
    client.force_login(User.objects.create(username=name))
    return client


def url(name, classroom, *rest):
    return reverse(f"classroom:{name}", args=[classroom.key, *rest])


def joined(classroom, name):
    client = Client()
    client.post("/classes/join/", {"code": classroom.spaced_code.lower(), "name": name})
    return client


def assign(course, kind, **fields):
    assert course.teacher.post(url("assign", course.room, kind), fields).status_code == 302
    return Assignment.objects.latest("pk")


def work(client, assignment, *rights):
    attempts = attempts_at(client.post(url("start", assignment.classroom, assignment.pk)).url)
    for attempt, right in zip(attempts, rights, strict=False):
        answer(client, attempt, right=right)
    return attempts


def sheet(course, name):
    return list(csv.reader(StringIO(course.teacher.get(url("export", course.room, name)).content.decode("utf-8-sig"))))


@pytest.fixture
def course():
    """A class with a drill, in which Ada has got one wrong and one right."""
    made = SimpleNamespace(teacher=signed_in("morgan"))
    made.teacher.post("/classes/new/", {"class_name": "Judges"})
    made.room = Classroom.objects.get()
    made.drill = assign(made, "drill", **DRILL)
    made.ada = joined(made.room, "Ada")
    made.attempts = work(made.ada, made.drill, False, True)
    return made


def test_the_grid_has_the_classs_work_and_none_of_a_learners_own(course):
    answer(course.ada, private := start(course.ada, skill="mutate")[0], right=False)
    work(joined(course.room, "Bo"), course.drill, False)
    book = course.teacher.get(url("class", course.room)).context["book"]
    grid = {row.member.name: [(skill.key, it.right, it.total) for skill, it in row.cells] for row in book.rows}
    assert grid == {"Ada": [("switching", 1, 2)], "Bo": [("switching", 0, 1)]}
    assert [(it.misconception.key, it.count) for it in book.tallies] == [("switch-when-played", 2)]
    assert course.teacher.get(url("answer", course.room, private.pk)).status_code == 404


def test_wrong_answers_can_be_narrowed_down(course):
    work(joined(course.room, "Bo"), course.drill, False, False)

    def count(**wanted):
        return course.teacher.get(url("wrong_answers", course.room), wanted).context["page"].paginator.count

    assert (count(), count(learner=Member.objects.get(name="Bo").pk), count(skill="mutate")) == (3, 2, 0)
    assert count(misconception="switch-when-played", page="x") == 3


def test_a_learner_sees_only_their_own_results(course):
    page = joined(course.room, "Bo").get(url("class", course.room)).text
    assert "Ada" not in page
    assert "Not started" in page
    assert "1 of 2 right" in course.ada.get(url("class", course.room)).text


def test_work_for_another_instructors_class_stays_there(course):
    other = SimpleNamespace(teacher=signed_in("other"))
    other.teacher.post("/classes/new/", {"class_name": "Rivals"})
    other.room = Classroom.objects.get(name="Rivals")
    course.ada.post("/classes/join/", {"code": other.room.code, "name": "Ada"})
    assert not other.teacher.get(url("class", other.room)).context["book"].results
    assert other.teacher.get(url("answer", other.room, course.attempts[0].pk)).status_code == 404
    assert other.teacher.post(url("unassign", other.room, course.drill.pk)).status_code == 404
    assert course.ada.post(url("start", other.room, course.drill.pk)).status_code == 404


def test_every_route_as_a_visitor_another_user_a_learner_and_the_instructor(course):
    member, pk = Member.objects.get(), course.drill.pk
    instructors = [
        ("get", "assignment", pk), ("get", "wrong_answers"), ("get", "answer", course.attempts[0].pk),
        ("get", "export", "answers"), ("get", "assign", "exam"), ("post", "assign", "exam"), ("get", "settings"),
        ("post", "settings"), ("post", "renew_code"), ("post", "unassign", pk), ("post", "remove", member.pk),
        ("post", "delete"),
    ]  # fmt: skip
    learners = [("post", "start", pk), ("post", "leave")]
    tried = {route[1] for route in (*instructors, *learners)} | {"class", "home", "join", "create"}
    assert tried == {pattern.name for pattern in urls.urlpatterns}

    def status(client, method, name, *rest):
        send, path = getattr(client, method), url(name, course.room, *rest)
        return send(path, {"exam": "sizes", "name": "Judges"}, headers=headers).status_code

    visitor, stranger = Client(), signed_in("stranger")
    for headers in ({}, {"HX-Request": "true", "HX-Target": "stepper"}):  # noqa: B007
        for outsider in (visitor, stranger):
            assert {status(outsider, *route) for route in (("get", "class"), *instructors, *learners)} == {404}
            assert {outsider.get(path).status_code for path in ("/classes/", "/classes/join/")} == {200}
        assert {status(course.ada, *route) for route in instructors} == {404}
        assert {status(course.teacher, *route) for route in learners} == {404}
    assert "sign-in" in visitor.post("/classes/new/", {"class_name": "Mine"}).url
    assert status(course.ada, "post", "start", pk) == 302
    assert [status(course.teacher, *it) for it in instructors] == [200 if it[0] == "get" else 302 for it in instructors]
    assert not Classroom.objects.exists()
    assert Attempt.objects.marked().count() == 2, "learners keep their own results"


def test_an_exam_is_sat_once_and_shows_only_when_it_is_handed_in(course):
    exam = assign(course, "exam", exam="sizes")
    attempts = work(course.ada, exam, False, True)
    assert course.teacher.get(url("answer", course.room, attempts[0].pk)).status_code == 404
    assert sheet(course, "assignments")[2][3:7] == ["Started", "25", "2", "0"]
    course.ada.post(attempts[0].sitting.get_absolute_url() + "finish/")
    assert sheet(course, "assignments")[2][3:7] == ["Done", "25", "2", "1"]
    assert work(course.ada, exam) == attempts


def test_an_assigned_drill_cannot_be_ended_early(course):
    bo = joined(course.room, "Bo")
    bo.post(work(bo, course.drill, True)[0].sitting.get_absolute_url() + "finish/")
    assert sheet(course, "assignments")[2][3] == "Started"


def test_an_assigned_lessons_answers_join_the_grid_with_their_misconception(course):
    load_bundled(bundled_files()[:1])
    lesson = Lesson.objects.get(slug="layer-seven-sizes")
    set_by_link = assign(course, "lesson", link=f"https://site.example{lesson.get_absolute_url()}")
    assert course.ada.post(url("start", course.room, set_by_link.pk)).url == lesson.get_absolute_url()
    visitor = Member.objects.get().visitor
    for chapter in (*lesson.chapters.all(), Lesson.objects.first().chapters.first()):
        Answer.objects.create(
            visitor=visitor, chapter=chapter, given=chapter.text.question.wrong[0].answer, correct=False
        )
    results = [it for it in course.teacher.get(url("class", course.room)).context["book"].results if it.chapter]
    assert len(results) == lesson.chapter_count
    assert any(it.misconception and it.skill for it in results)
    assert sheet(course, "assignments")[2][3] == "Done"
    lesson.delete()
    assert "has been deleted" in course.ada.get(url("class", course.room)).text


def test_a_lesson_taken_before_joining_counts_as_done_and_keeps_its_answers_private(course):
    lesson = load_sample().lessons.get(slug="bear-basics")
    bo = Client()
    bo.post("/lessons/bear-basics/1/answer", {"answer": "17/17"})
    bo.post("/classes/join/", {"code": course.room.code, "name": "Bo"})
    bo.post("/lessons/bear-basics/2/answer", {"answer": "18/18"})
    assignment = assign(course, "lesson", link=lesson.get_absolute_url())
    for page in (url("wrong_answers", course.room), url("export", course.room, "answers")):
        assert ["17/17" in (text := course.teacher.get(page).text), "18/18" in text] == [False, True]
    standing = course.teacher.get(url("class", course.room)).context["book"].standings[assignment][1]
    assert (standing.status, standing.earlier, standing.score.total) == ("Done", 1, 1)
    assert "You answered 1 before joining" in bo.get(url("class", course.room)).text


def test_an_assigned_lesson_leads_back_to_the_class(course):
    lesson = load_sample().lessons.get(slug="bear-basics")
    last_chapter = "/lessons/bear-basics/2/"
    assert "Back to the class" not in course.ada.get(last_chapter).text
    course.ada.post(url("start", course.room, assign(course, "lesson", lesson=lesson.slug).pk))
    assert "Back to the class" in course.ada.get(last_chapter).text
    course.ada.post(url("leave", course.room))
    assert "Back to the class" not in course.ada.get(last_chapter).text


def test_a_typed_answer_is_diagnosed_for_the_learner_and_the_instructor(course):
    load_sample(COURSE.replace("wrong: [{answer: 1/1, feedback: That was so in 2008.}]", ""))
    assign(course, "lesson", lesson="frog-and-growth")
    verdict = course.ada.post("/lessons/frog-and-growth/1/answer", {"answer": "1 / 1"}, follow=True)
    found = course.teacher.get(url("class", course.room)).context["book"].results[0].misconception
    assert found.key == "set-erases-bonus"
    assert escape(found.truth) in verdict.text


def test_learners_of_one_name_are_told_apart(course):
    for name in ("Sam", "sam", "Sam"):
        latest = joined(course.room, name)
    latest.post("/classes/join/", {"code": course.room.code, "name": "Sam"})
    assert [member.name for member in course.room.members.order_by("pk")][1:] == ["Sam", "sam (2)", "Sam (3)"]


def test_work_after_the_due_date_is_late(course):
    joined(course.room, "Bo")
    Assignment.objects.update(due=timezone.localdate() - timedelta(1))
    assert [row[3] for row in sheet(course, "assignments")[1:]] == ["Done late", "Overdue"]
    Assignment.objects.update(due=timezone.localdate())
    assert [row[3] for row in sheet(course, "assignments")[1:]] == ["Done", "Not started"]


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        ("drill", DRILL | {"due": "2001-01-01"}, "That day has passed"),
        ("drill", DRILL | {"length": 5000}, "less than or equal to 50"),
        ("lesson", {}, "Choose a lesson, or paste"),
        ("lesson", {"link": "http://[nonsense"}, "the link of a published lesson"),
    ],
)
def test_a_faulty_assignment_says_what_is_wrong(course, kind, fields, message):
    response = course.teacher.post(url("assign", course.room, kind), fields)
    assert response.status_code == 422
    assert message in response.text


def test_pressing_a_button_twice_makes_one_of_each(course):
    for _ in range(2):
        course.teacher.post("/classes/new/", {"class_name": "Second"})
        assign(course, "exam", exam="sizes")
        course.ada.post("/classes/join/", {"code": course.room.code, "name": "Ada L."})
    assert (Classroom.objects.count(), Assignment.objects.count(), Member.objects.get().name) == (2, 2, "Ada L.")


def test_joining_needs_the_current_code_of_an_open_class(course):
    def refusal(code):
        return Client().post("/classes/join/", {"code": code, "name": "Bo"}).context["form"].errors["code"][0]

    course.teacher.post(url("renew_code", course.room))
    assert "No class has that code" in refusal(course.room.code)
    course.teacher.post(url("settings", course.room), {"name": "Judges"})
    assert "isn't taking new learners" in refusal(Classroom.objects.get().code)


def test_leaving_hides_a_learners_work_from_the_instructor(course):
    course.ada.post(url("leave", course.room))
    assert len(sheet(course, "answers")) == 1
    assert course.teacher.get(url("answer", course.room, course.attempts[0].pk)).status_code == 404


def pages(course):
    routes = [("class",), ("wrong_answers",), ("settings",), ("assignment", course.drill.pk), ("assign", "lesson")]
    theirs = ["/classes/", *(url(name, course.room, *rest) for name, *rest in routes)]
    theirs.append(url("answer", course.room, course.attempts[0].pk))
    return [*((course.teacher, path) for path in theirs), *((course.ada, path) for path in theirs[:2])]


def test_script_in_any_field_shows_as_text(course):
    course.teacher.post(url("settings", course.room), {"name": SCRIPT, "is_open": "on"})
    course.ada.post("/classes/join/", {"code": course.room.code, "name": SCRIPT})
    Attempt.objects.update(given_text=SCRIPT)
    Assignment.objects.update(title=SCRIPT)
    for client, path in pages(course):
        page = client.get(path).text
        assert "<script>alert" not in page, path
        assert "&lt;script&gt;alert" in page, path
    disposition = course.teacher.get(url("export", course.room, "skills"))["Content-Disposition"]
    assert disposition == 'attachment; filename="scriptalertxscript-skills.csv"'


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", '"=1+1'])
def test_a_name_cannot_become_a_formula(course, name):
    course.ada.post("/classes/join/", {"code": course.room.code, "name": name})
    assert {sheet(course, each)[1][0] for each in ("skills", "assignments", "answers")} == {f"'{name}"}


def test_the_csv_has_the_grid_and_keeps_sizes_from_becoming_dates(course):
    assert sheet(course, "skills") == [
        ["Learner", "Switching: right", "Switching: answered", "All: right", "All: answered"],
        ["Ada", "1", "2", "1", "2"],
    ]
    Attempt.objects.update(given_text="3/4")
    assert sheet(course, "answers")[1][4] == "'3/4"


def test_queries_do_not_grow_with_the_class(course):
    load_bundled(bundled_files()[:1])
    lessons = iter(Lesson.objects.all())

    def grow(name):
        lesson, client = next(lessons), joined(course.room, name)
        assign(course, "lesson", lesson=lesson.slug)
        for member in Member.objects.all():
            Answer.objects.create(visitor=member.visitor, chapter=lesson.chapters.first(), given="9/9", correct=False)
        drill = assign(course, "drill", **DRILL | {"length": 2 + len(name)})
        for learner in (client, course.ada):
            work(learner, drill, False, True)

    def counts():
        found = []
        for client, path in (*pages(course), (course.teacher, url("export", course.room, "answers"))):
            client.get(path)
            with CaptureQueriesContext(connection) as seen:
                client.get(path)
            found.append(len(seen))
        return found

    grow("Bo")
    few = counts()
    for name in ("Cyd", "Dana", "Ethel"):
        grow(name)
    assert counts() == few
