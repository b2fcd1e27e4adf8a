"""How well a person knows each skill, and what they get wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime

from django.db.models import F, Window
from django.db.models.functions import RowNumber
from msgspec import Struct

from lessons.core.models import Visitor
from lessons.quiz.models import Attempt
from lessons.quiz.schedule import due_dates
from rulings.teaching.misconceptions import MISCONCEPTIONS, Misconception
from rulings.teaching.questions.question import Level
from rulings.teaching.questions.skills import SKILLS, Skill

RECENT = 10  # Mastery is the number right among this many of the latest answers.
_MOST_MISCONCEPTIONS = 6


class Mastery(Struct, frozen=True):
    skill: Skill
    recent: list[bool]  # oldest first
    due_at: datetime | None

    @property
    def right(self) -> int:
        return sum(self.recent)

    @property
    def marks(self) -> list[bool | None]:
        return [*self.recent, *[None] * (RECENT - len(self.recent))]

    @property
    def level(self) -> Level:
        """The level to be asked at next."""
        return "judge" if self.right >= 7 else "intermediate" if self.right >= 3 else "beginner"

    @property
    def standing(self) -> str:
        if not self.recent:
            return "Not started"
        return "Mastered" if self.right >= 8 else "Shaky" if self.right * 2 < len(self.recent) else "Learning"


class MisconceptionCount(Struct, frozen=True):
    misconception: Misconception
    count: int


def masteries(visitor: Visitor | None) -> dict[str, Mastery]:
    recent: dict[str, list[bool]] = defaultdict(list)
    if visitor:
        age = Window(RowNumber(), partition_by=F("skill"), order_by=["-answered_at", "-pk"])
        latest = Attempt.objects.marked().filter(sitting__visitor=visitor).annotate(age=age).filter(age__lte=RECENT)
        for skill, correct in latest.order_by("answered_at", "pk").values_list("skill", "correct"):
            recent[skill].append(bool(correct))
    due = due_dates(visitor)
    return {key: Mastery(skill, recent[key], due.get(key)) for key, skill in SKILLS.items()}


def commonest(keys: Iterable[str]) -> list[MisconceptionCount]:
    counts = Counter(key for key in keys if key in MISCONCEPTIONS)
    return [MisconceptionCount(MISCONCEPTIONS[key], count) for key, count in counts.most_common(_MOST_MISCONCEPTIONS)]
