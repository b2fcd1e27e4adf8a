"""What each way of practising asks."""

from itertools import cycle, islice
from random import Random

from django.utils import timezone
from msgspec import Struct

from lessons.catalog.source import site_cards
from lessons.core.models import Visitor
from lessons.library.models import Chapter, Lesson
from lessons.quiz.chapters import store_chapter
from lessons.quiz.mastery import masteries
from lessons.quiz.models import Attempt, Mode, StoredQuestion
from lessons.quiz.schedule import due_dates, todays_skills
from rulings.teaching.questions.generator import MARKED_KINDS, skills_with
from rulings.teaching.questions.question import Level
from rulings.teaching.questions.skills import SKILLS, Skill

ROUND_LENGTH = 10
EXAM_LENGTH = 25


class Place(Struct, frozen=True):
    skill: str
    level: str
    question: StoredQuestion | None = None


class Plan(Struct, frozen=True):
    mode: Mode
    title: str
    slot: str
    places: list[Place]
    kinds: tuple[str, ...] = ()
    once: bool = False  # a finished sitting in its slot is shown again, not begun afresh
    return_to: str = ""


class Exam(Struct, frozen=True):
    title: str
    summary: str
    kinds: tuple[str, ...]
    levels: tuple[Level, ...]


EXAMS = {
    "sizes": Exam(
        "Power and toughness", "Every answer is a size.", ("size",), ("beginner", "intermediate"),
    ),
    "everything": Exam(
        "Everything", "All the skills and kinds of question.", tuple(sorted(MARKED_KINDS)), ("intermediate", "judge"),
    ),
}  # fmt: skip


def review_slot() -> str:
    return f"review {timezone.localdate()}"


def review(visitor: Visitor) -> Plan:
    waiting, new = todays_skills(due_dates(visitor))
    known = masteries(visitor)
    places = [Place(skill.key, known[skill.key].level) for skill in (*waiting, *new)]
    return Plan(Mode.REVIEW, "Daily review", review_slot(), places, once=True)


def drill(visitor: Visitor, skill: str = "", level: str = "", length: int = ROUND_LENGTH) -> Plan:
    """Without a skill it mixes them; without a level, each skill is asked at the learner's own."""
    known = masteries(visitor)
    skills = _dealt([SKILLS[skill]] if skill else list(SKILLS.values()), length)
    if level == "beginner":
        skills.sort(key=list(SKILLS.values()).index)  # The order in which they are taught.
    places = [Place(it.key, level or known[it.key].level) for it in skills]
    return Plan(Mode.DRILL, drill_title(skill, level), f"drill {skill} {level}", places)


def drill_of(slot: str) -> list[str]:
    """The skill and level of the drill in this slot, for asking the same again."""
    return slot.split(" ")[1:] if slot.startswith("drill ") else []


def drill_title(skill: str, level: str) -> str:
    return (SKILLS[skill].title if skill in SKILLS else "Mixed drill") + f" ({level})" * bool(level)


def exam(key: str) -> Plan:
    chosen = EXAMS[key]
    skills = _dealt(skills_with(chosen.kinds, chosen.levels[0]), EXAM_LENGTH)
    levels = sorted(islice(cycle(chosen.levels), EXAM_LENGTH), key=chosen.levels.index)
    places = [Place(skill.key, level) for skill, level in zip(skills, levels, strict=True)]
    return Plan(Mode.EXAM, exam_title(key), f"exam {key}", places, chosen.kinds)


def exam_title(key: str) -> str:
    return f"Mock exam: {EXAMS[key].title.lower()}"


def redo(visitor: Visitor) -> Plan:
    keys = Attempt.objects.mistakes_of(visitor).order_by("answered_at").values_list("question", flat=True)
    oldest = list(dict.fromkeys(keys))[:ROUND_LENGTH]
    stored = StoredQuestion.objects.in_bulk(oldest)
    return Plan(Mode.REDO, "Your mistakes", "redo", [_place_of(stored[key]) for key in oldest if key])


def from_lessons(lesson: Lesson | None = None) -> Plan:
    """One lesson's questions in order, or some from anywhere in the library."""
    chapters = Chapter.objects.filter(content__has_key="question").select_related("lesson")
    chosen = chapters.filter(lesson=lesson) if lesson else chapters.filter(lesson__in=Lesson.objects.listed())
    cards = site_cards()
    places = [_place_of(store_chapter(it, cards)) for it in (chosen if lesson else chosen.order_by("?")[:ROUND_LENGTH])]
    title = lesson.title if lesson else "Questions from the lessons"
    return Plan(Mode.LESSONS, title, f"lessons {lesson.pk if lesson else ''}", places)


def linked(stored: StoredQuestion) -> Plan:
    return Plan(Mode.LINK, "A shared question", f"link {stored.key}", [_place_of(stored)], once=True)


def _place_of(stored: StoredQuestion) -> Place:
    return Place(stored.question.skill, stored.question.level, stored)


def _dealt(skills: list[Skill], length: int) -> list[Skill]:
    """In a random order, and none again before all have had a turn."""
    return list(islice(cycle(Random().sample(skills, len(skills))), length))
