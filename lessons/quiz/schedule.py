"""Spaced repetition of skills. What is scheduled is the skill; the board is new each time."""

from datetime import datetime, time, timedelta

from django.utils import timezone
from fsrs import Card, Rating, Scheduler

from lessons.core.models import Visitor
from lessons.quiz.models import SkillReview
from rulings.teaching.questions.skills import SKILLS, Skill

NEW_SKILLS_A_DAY = 5
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=180, enable_fuzzing=False)


def record(visitor_id: int, skill: str, *, correct: bool, when: datetime) -> None:
    """Call it in a transaction that holds the visitor's row."""
    review = SkillReview.objects.filter(visitor=visitor_id, skill=skill).first()
    card = Card.from_dict(review.card) if review else Card(card_id=0)
    card, _ = _SCHEDULER.review_card(card, Rating.Good if correct else Rating.Again, when)
    review = review or SkillReview(visitor_id=visitor_id, skill=skill)
    review.card, review.reviewed_at, review.due_at = card.to_dict(), when, card.due
    review.save()


def due_dates(visitor: Visitor | None) -> dict[str, datetime]:
    return dict(visitor.skill_reviews.values_list("skill", "due_at")) if visitor else {}


def todays_skills(due: dict[str, datetime]) -> tuple[list[Skill], list[Skill]]:
    """Those that fall due by the end of today, the longest overdue first, and a few that are new."""
    midnight = timezone.make_aware(datetime.combine(timezone.localdate() + timedelta(days=1), time()))
    waiting = [SKILLS[key] for key in sorted(due, key=due.__getitem__) if key in SKILLS and due[key] < midnight]
    return waiting, [skill for skill in SKILLS.values() if skill.key not in due][:NEW_SKILLS_A_DAY]
