"""What some learners have done for a class's assignments, and nothing else of theirs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import cached_property

from django.utils import timezone
from msgspec import Struct

from lessons.classroom.models import Assignment, Classroom, Member, Submission
from lessons.library.markdown import without_markup
from lessons.library.mistakes import misconception_behind
from lessons.library.models import Answer, Chapter, Lesson
from lessons.quiz.mastery import MisconceptionCount, commonest
from lessons.quiz.models import PASS_PERCENT, Attempt
from lessons.quiz.plans import EXAM_LENGTH
from rulings.teaching.misconceptions import MISCONCEPTIONS, Misconception
from rulings.teaching.questions.skills import SKILLS, Skill, skill_of_rules

_FAIR_PERCENT = 50


class Result(Struct, frozen=True):
    """One marked answer, to a practice question or to a lesson's."""

    member: Member
    assignment: Assignment
    skill: Skill | None
    prompt: str
    given: str
    answer: str
    correct: bool
    misconception: Misconception | None
    when: datetime
    attempt: int | None = None
    chapter: Chapter | None = None


class Score(Struct, frozen=True):
    right: int = 0
    total: int = 0

    @property
    def percent(self) -> int:
        return 100 * self.right // self.total if self.total else 0

    @property
    def band(self) -> str:
        if not self.total:
            return "none"
        return "good" if self.percent >= PASS_PERCENT else "fair" if self.percent >= _FAIR_PERCENT else "poor"


class Standing(Struct, frozen=True):
    """How far one learner is with one assignment."""

    member: Member
    assignment: Assignment
    answered: int
    length: int
    score: Score
    finished_at: datetime | None
    is_begun: bool
    earlier: int = 0  # Of those answered, the chapters from before joining, which are in no score.

    @property
    def is_late(self) -> bool:
        due, done = self.assignment.due, self.finished_at
        return self.assignment.is_overdue if done is None else due is not None and timezone.localdate(done) > due

    @property
    def status(self) -> str:
        if self.finished_at:
            return "Done late" if self.is_late else "Done"
        return "Overdue" if self.is_late else "Started" if self.is_begun else "Not started"


class Row(Struct, frozen=True):
    member: Member | None  # None for the whole class
    cells: list[tuple[Skill, Score]]
    overall: Score


def score_of(results: Iterable[Result | Answer]) -> Score:
    marks = [result.correct for result in results]
    return Score(sum(marks), len(marks))


class Gradebook:
    def __init__(self, classroom: Classroom, members: Sequence[Member] | None = None) -> None:
        self.classroom = classroom
        self.members = list(classroom.members.all() if members is None else members)
        self.assignments = list(classroom.assignments.select_related("lesson").defer("lesson__draft"))
        self._members = {member.visitor_id: member for member in self.members}
        self._submissions = Submission.objects.filter(assignment__classroom=classroom, visitor__in=self._members)

    @cached_property
    def results(self) -> list[Result]:
        """The latest first."""
        return sorted((*self._practice_results(), *self._lesson_results()), key=lambda it: it.when, reverse=True)

    @cached_property
    def skills(self) -> list[Skill]:
        met = {result.skill.key for result in self.results if result.skill}
        return [skill for skill in SKILLS.values() if skill.key in met]

    @cached_property
    def rows(self) -> list[Row]:
        own: dict[Member, list[Result]] = defaultdict(list)
        for result in self.results:
            own[result.member].append(result)
        return [self._row(member, own[member]) for member in self.members]

    @property
    def whole_class(self) -> Row:
        return self._row(None, self.results)

    @property
    def tallies(self) -> list[MisconceptionCount]:
        return commonest(result.misconception.key for result in self.results if result.misconception)

    @cached_property
    def standings(self) -> dict[Assignment, list[Standing]]:
        """For each assignment, every learner's."""
        rows = self._submissions.values_list("assignment", "visitor", "sitting", "sitting__finished_at")
        sittings = {(assignment, visitor): (sitting, finished) for assignment, visitor, sitting, finished in rows}
        counts = Attempt.objects.filter(sitting__submission__in=self._submissions).counts()
        lessons: dict[tuple[int | None, Member], list[Answer]] = defaultdict(list)
        for given in self._lesson_answers:
            lessons[given.chapter.lesson_id, self._members[given.visitor_id]].append(given)

        def standing(assignment: Assignment, member: Member) -> Standing:
            if assignment.kind == Assignment.Kind.LESSON:
                return _lesson_standing(assignment, member, lessons[assignment.lesson_id, member])
            sitting, finished = sittings.get((assignment.pk, member.visitor_id), (0, None))
            answered, marked, right = counts.get(sitting, (0, 0, 0))
            length = EXAM_LENGTH if assignment.kind == Assignment.Kind.EXAM else assignment.length
            return Standing(member, assignment, answered, length, Score(right, marked), finished, bool(sitting))

        return {it: [standing(it, member) for member in self.members] for it in self.assignments}

    def _row(self, member: Member | None, results: list[Result]) -> Row:
        by_skill: dict[str, list[Result]] = defaultdict(list)
        for result in results:
            by_skill[result.skill.key if result.skill else ""].append(result)
        return Row(member, [(skill, score_of(by_skill[skill.key])) for skill in self.skills], score_of(results))

    def _practice_results(self) -> Iterator[Result]:
        assignments = {assignment.pk: assignment for assignment in self.assignments}
        marked = Attempt.objects.marked().filter(sitting__submission__in=self._submissions)
        columns = ("skill", "question__prompt", "given_text", "question__answer_text", "correct", "misconception")
        for row in marked.values("pk", "answered_at", "sitting__visitor", "sitting__submission__assignment", *columns):
            yield Result(
                self._members[row["sitting__visitor"]],
                assignments[row["sitting__submission__assignment"]],
                SKILLS.get(row["skill"]),
                row["question__prompt"],
                row["given_text"],
                row["question__answer_text"],
                bool(row["correct"]),
                MISCONCEPTIONS.get(row["misconception"]),
                row["answered_at"],
                attempt=row["pk"],
            )

    @cached_property
    def _lesson_answers(self) -> list[Answer]:
        published = Lesson.objects.published().filter(pk__in=[it.lesson_id for it in self.assignments])
        chapters = (
            Chapter.objects.filter(lesson__in=published).select_related("lesson").defer("lesson__draft").in_bulk()
        )
        answers = list(Answer.objects.filter(chapter__in=chapters, visitor__in=self._members))
        for given in answers:
            given.chapter = chapters[given.chapter_id]
        return answers

    def _lesson_results(self) -> Iterator[Result]:
        """A lesson that was set twice counts once."""
        setting = {it.lesson_id: it for it in reversed(self.assignments)}
        for given in self._lesson_answers:
            member, chapter = self._members[given.visitor_id], given.chapter
            if not _is_shared(given, member):
                continue
            asked = chapter.text.question
            words = (asked.prompt, given.given, asked.answer) if asked else (str(chapter), "", "")
            prompt, said, answer = map(without_markup, words)
            yield Result(
                member,
                setting[chapter.lesson_id],
                skill_of_rules(chapter.text.rules) if asked else None,
                prompt,
                said,
                answer,
                given.correct,
                None if given.correct else misconception_behind(chapter.text, given.given),
                given.answered_at,
                chapter=chapter,
            )


def _is_shared(given: Answer, member: Member) -> bool:
    """What someone answered before joining a class is their own affair."""
    return given.answered_at >= member.joined_at


def _lesson_standing(assignment: Assignment, member: Member, answers: list[Answer]) -> Standing:
    """A chapter takes one answer, so one from before joining has to count as done."""
    length = assignment.lesson.chapter_count if assignment.lesson else 0
    is_done = 0 < length <= len(answers)
    finished = max(member.joined_at, *(given.answered_at for given in answers)) if is_done else None
    score = score_of(given for given in answers if _is_shared(given, member))
    earlier = len(answers) - score.total
    return Standing(member, assignment, len(answers), length, score, finished, bool(answers), earlier)
