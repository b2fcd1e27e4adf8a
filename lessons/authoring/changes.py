"""What differs between two versions of a lesson."""

from collections.abc import Iterator
from itertools import zip_longest

from msgspec import Struct

from lessons.authoring.forms import ChapterForm, DetailsForm, Values
from lessons.library.documents import LessonText


class Change(Struct, frozen=True):
    label: str
    old: str = ""
    new: str = ""


def changes_between(old: LessonText, new: LessonText) -> list[Change]:
    found = list(field_changes(DetailsForm(), DetailsForm.values_of(old), DetailsForm.values_of(new)))
    gone = [(n, chapter) for n, chapter in enumerate(old.chapters, 1) if chapter not in new.chapters]
    come = [(n, chapter) for n, chapter in enumerate(new.chapters, 1) if chapter not in old.chapters]
    for before, after in zip_longest(gone, come):
        if before is None or after is None:
            found.append(Change(f"Chapter {(before or after)[0]} {'deleted' if before else 'added'}"))
            continue
        where = f"Chapter {after[0]}"
        if before[1].board != after[1].board:
            found.append(Change(f"{where}: a different board"))
        values = [ChapterForm.values_of(chapter) for _, chapter in (before, after)]
        found += field_changes(ChapterForm(initial=values[0] | values[1]), *values, where=f"{where}: ")
    return found


def field_changes(form: ChapterForm | DetailsForm, old: Values, new: Values, *, where: str = "") -> Iterator[Change]:
    for field in form:
        before, after = (_shown(values.get(field.name, "")) for values in (old, new))
        if before != after:
            yield Change(f"{where}{field.label}", before, after)


def _shown(value: str | bool | tuple[str, ...] | list[str]) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str) else ", ".join(value)
