"""A site with something of everything on it, and the address of each kind of page."""

from django.contrib.auth.models import User
from django.test import Client

from lessons.authoring import drafts
from lessons.classroom.models import Classroom
from lessons.quiz.models import Report
from lessons.sandbox.models import SavedBoard
from tests.lessons.library.samples import lesson_by, load_sample, person, sample_course
from tests.lessons.quiz.practising import answer, attempts_at, start, stored_question


def every_page():
    """By who looks at them: their client, and the paths."""
    load_sample()
    ann = person("ann")
    User.objects.update(is_staff=True, is_superuser=True)
    board = SavedBoard.objects.create(
        owner=ann.visitor, title="A grown Frog", data=sample_course().lessons[1].chapters[0].board
    )
    ada, own_pages, class_pages = _class_of(ann)
    return {
        "a newcomer": (Client(), _for_a_newcomer()),
        "a player": (ann, _for_a_player(board)),
        "a learner": (ada, own_pages + _for_a_learner(ada, board)),
        "an author": (ann, _for_an_author(ann, board)),
        "an instructor": (ann, class_pages),
        "staff": (ann, _for_staff(ann)),
    }


def grow():
    """One more row for each list."""
    name, room = f"user{User.objects.count()}", Classroom.objects.earliest("pk")
    other, first = person(name), room.instructor
    lesson, course = first.lessons.earliest("pk"), first.courses.earliest("pk")
    other.post("/classes/join/", {"code": room.code, "name": name})
    answer(other, attempts_at(other.post(f"{_first_assignment(room)}start/").url)[0], right=False)
    other.post(f"{stored_question().get_absolute_url()}report/", {"text": "Me too."})
    lesson_by(other, "public")
    lesson.coauthors.add(other.visitor)
    lesson.revisions.create(version=lesson.version, document=lesson.draft, author=other.visitor)
    drafts.create(first, lesson.draft_text(), "Made", course)
    first.courses.create(slug=name, title=name)
    first.boards.create(title=name, data={"steps": []})
    first.classes_taught.create(name=name)
    room.assignments.create(kind="lesson", lesson=lesson_by(other, "unlisted"), title=name)


def _first_assignment(room):
    return f"{room.get_absolute_url()}assignments/{room.assignments.first().pk}/"


def _for_a_newcomer():
    return [
        "/", "/courses/", "/courses/first-steps/", "/lessons/", "/lessons/?rule=x", "/lessons/bear-basics/",
        "/lessons/bear-basics/2/", "/rules/", "/rules/613.4c", "/glossary/", "/cards/?q=moon", "/cards/Turn to Frog",
        "/practice/", "/practice/progress/", "/classes/", "/classes/join/", "/teach/", "/accounts/",
        "/accounts/sign-in/", "/accounts/sign-up/", "/accounts/delete/", "/no/such/page", "/admin/login/",
    ]  # fmt: skip


def _for_a_player(board):
    path = board.get_absolute_url()
    return [
        "/answer", "/answer?cards=Humility,+Opalescence", "/boards/", "/boards/new", "/boards/open", path,
        *(f"{path}/{part}" for part in ("build", "step?add=Clone", "settings", "card")),
    ]  # fmt: skip


def _class_of(instructor):
    instructor.post("/classes/new/", {"class_name": "Spring candidates"})
    room, ada = Classroom.objects.get(), Client()
    path = room.get_absolute_url()
    ada.post("/classes/join/", {"code": room.code, "name": "Ada"})
    instructor.post(f"{path}assign/drill/", {"level": "beginner", "length": 6})
    instructor.post(f"{path}assign/lesson/", {"lesson": "frog-and-growth"})
    drill = _first_assignment(room)
    attempts = attempts_at(ada.post(f"{drill}start/").url)
    for attempt in attempts:
        answer(ada, attempt, right=attempt.number % 2 == 0)
    ada.post("/lessons/frog-and-growth/1/answer", {"answer": "1/1"})
    own = [path, attempts[0].get_absolute_url(), attempts[0].sitting.get_absolute_url(), "/lessons/frog-and-growth/1/"]
    parts = ["", "assign/drill/", "assign/lesson/", "assign/exam/", "answers/", f"answers/{attempts[0].pk}/"]
    return ada, own, ["/classes/", drill, *(path + part for part in (*parts, "settings/"))]


def _for_a_learner(learner, board):
    first = start(learner, mode="exam", exam="everything")[0]
    questions = [stored_question(kind).get_absolute_url() for kind in ("size", "order", "types")]
    learner.post(f"{questions[0]}report/", {"text": "I make it 4/4."})
    return [
        "/practice/", "/practice/progress/", first.get_absolute_url(), f"{first.sitting.get_absolute_url()}finish/",
        *questions, f"{questions[0]}report/", f"/practice/boards/{board.key}/report/",
    ]  # fmt: skip


def _for_an_author(author, board):
    course = author.post("/teach/new-course", {"title": "Evening class"}).url
    path = f"/teach/lessons/{lesson_by(author, 'public').slug}/"
    parts = ["", "chapters/1/", "chapters/1/board", "preview/1/", "publish", "history/", "copy", "handout", "key"]
    return [
        "/teach/", f"/teach/from-board/{board.key}", "/teach/import", "/teach/new-course", course,
        *(path + part for part in parts), *(f"{path}present/1/{slide}" for slide in ("", "?step=7c", "?answer=1")),
        "/teach/courses/first-steps/handout", "/teach/courses/first-steps/key", "/accounts/", "/accounts/password/",
    ]  # fmt: skip


def _for_staff(staff):
    lesson, report = staff.visitor.lessons.get(), Report.objects.get()
    return [
        "/admin/", "/admin/library/lesson/", f"/admin/library/lesson/{lesson.pk}/change/", "/admin/quiz/report/",
        f"/practice/reports/{report.pk}/", lesson.get_absolute_url(),
    ]  # fmt: skip
