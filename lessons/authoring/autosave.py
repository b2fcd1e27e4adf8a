"""Saving one page of the editor without writing over anyone else.

A page sends the fingerprint of the values that it was drawn from. If the draft still has a part with those values,
nobody has touched that part, whatever they did to the others, even if they moved it.
"""

import hashlib

import msgspec
from django.http import QueryDict

from lessons.authoring import drafts
from lessons.authoring.forms import ChapterForm, DetailsForm, Values
from lessons.core.models import Visitor
from lessons.library.documents import MOST_CHAPTERS, ChapterText
from lessons.library.models import Lesson


class ConflictError(Exception):
    """Someone else has changed the part. `theirs` is how it stands now; None, if they deleted it."""

    def __init__(self, theirs: Values | None) -> None:
        super().__init__("Someone else has changed this.")
        self.theirs = theirs


def fingerprint(values: Values) -> str:
    return hashlib.sha256(msgspec.json.encode(values, order="sorted")).hexdigest()[:24]


def save_details(lesson: Lesson, form: DetailsForm, post: QueryDict, author: Visitor) -> None:
    with drafts.locked(lesson) as text:
        changed = form.applied_to(text)
        _locate(lesson, [form.values_of(text)], 1, post, form.values_of(changed))
        drafts.save(lesson, changed, author, sitting=_sitting(post))


def save_chapter(lesson: Lesson, number: int, form: ChapterForm, post: QueryDict, author: Visitor) -> int:
    """The chapter's number, which is another if someone has moved it."""
    with drafts.locked(lesson) as text:
        here = text.chapters[min(max(number, 1), len(text.chapters)) - 1]
        if "keep_both" in post and len(text.chapters) < MOST_CHAPTERS:
            mine = form.applied_to(ChapterText(board=here.board))
            drafts.save(lesson, msgspec.structs.replace(text, chapters=(*text.chapters, mine)), author)
            return len(text.chapters) + 1
        parts = [form.values_of(chapter) for chapter in text.chapters]
        number = _locate(lesson, parts, number, post, form.values_of(form.applied_to(here)))
        changed = drafts.with_chapter(text, number, form.applied_to(text.chapters[number - 1]))
        drafts.save(lesson, changed, author, sitting=_sitting(post))
        return number


def _locate(lesson: Lesson, parts: list[Values], number: int, post: QueryDict, mine: Values) -> int:
    prints = [fingerprint(part) for part in parts]
    seen = post.get("overwrite") or post.get("seen")
    theirs = parts[number - 1] if 1 <= number <= len(parts) else None
    if theirs and prints[number - 1] == seen:
        return number
    if seen in prints:
        return prints.index(seen) + 1
    # An earlier save from the same page may have arrived without its answer getting back.
    if theirs and (theirs == mine or drafts.last_saved_by(lesson, _sitting(post))):
        return number
    raise ConflictError(theirs)


def _sitting(post: QueryDict) -> str:
    """The token of the open page."""
    sitting = post.get("sitting", "")
    return sitting[:32] if sitting.isascii() and sitting.isalnum() else ""
