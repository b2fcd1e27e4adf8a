"""Merging and exporting a person's rows in every app, found through their foreign keys.

A model can take part in two ways, both optional. `merge_from(self, other)` is called on the row that stays when two
rows clash on a unique constraint, and saves whatever should survive from `other`. `export_exclude` names fields to
leave out of a person's export.
"""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from django.db import IntegrityError, models, transaction
from django.db.models import ForeignObjectRel, Model, QuerySet

from lessons.core.models import Visitor


def absorb(keeper: Model, other: Model) -> None:
    """Point everything that refers to `other` at `keeper`, then delete `other`."""
    for relation in _referrers(type(other)):
        field = relation.field.name
        rows = _rows(relation).filter(**{field: other})
        if _moved(rows, field, keeper):
            continue
        for row in rows.all():
            if not _moved(rows.filter(pk=row.pk), field, keeper):
                _settle_clash(row, field, keeper)
    other.delete()


def export(visitor: Visitor) -> dict[str, list[dict[str, Any]]]:
    """Every row that is this person's, by model."""
    tables: dict[str, list[dict[str, Any]]] = {}
    for rows in chain.from_iterable(_with_parts(owned, frozenset()) for owned in belongings(visitor)):
        options = rows.model._meta
        hidden = getattr(rows.model, "export_exclude", ())
        fields = [field.attname for field in options.concrete_fields if field.name not in hidden]
        tables.setdefault(options.label_lower, []).extend(rows.order_by("pk").values(*fields))
    return {label: rows for label, rows in tables.items() if rows}


def belongings(visitor: Visitor) -> list[QuerySet[Any]]:
    """The rows that point at this person, for each foreign key to Visitor."""
    return [_rows(relation).filter(**{relation.field.name: visitor}) for relation in _referrers(Visitor)]


def _with_parts(rows: QuerySet[Any], above: frozenset[type[Model]]) -> Iterator[QuerySet[Any]]:
    """These rows and the rows that are part of them. A row with a visitor of its own is that person's."""
    yield rows
    above |= {rows.model}
    personal = {relation.field.model for relation in _referrers(Visitor)}
    for relation in _referrers(rows.model):
        if relation.on_delete is models.CASCADE and relation.field.model not in above | personal:
            yield from _with_parts(_rows(relation).filter(**{f"{relation.field.name}__in": rows}), above)


def _referrers(model: type[Model]) -> list[ForeignObjectRel]:
    """The foreign keys to a model. Hidden ones include those of many-to-many tables."""
    fields = model._meta.get_fields(include_hidden=True)
    return [field for field in fields if isinstance(field, ForeignObjectRel) and not field.many_to_many]


def _rows(relation: ForeignObjectRel) -> QuerySet[Any]:
    return QuerySet(relation.field.model)


def _moved(rows: QuerySet[Any], field: str, keeper: Model) -> bool:
    try:
        with transaction.atomic():
            rows.update(**{field: keeper})
    except IntegrityError:
        return False
    return True


def _settle_clash(row: Model, field: str, keeper: Model) -> None:
    twin = _twin(row, field, keeper)
    if twin is None:
        row.delete()
        return
    if hasattr(twin, "merge_from"):
        twin.merge_from(row)
    absorb(twin, row)


def _twin(row: Model, field: str, keeper: Model) -> Model | None:
    """The keeper's row that a unique constraint holds to be the same as this one."""
    options = row._meta
    theirs: QuerySet[Any] = QuerySet(type(row)).filter(**{field: keeper})
    uniques = [
        (rule.fields, rule.condition) for rule in options.constraints if isinstance(rule, models.UniqueConstraint)
    ]
    uniques += [(tuple(names), None) for names in options.unique_together]
    uniques += [((column.name,), None) for column in options.concrete_fields if column.unique]
    for names, condition in uniques:
        if field in names:
            same = {name: getattr(row, name) for name in names if name != field}
            twin: Model | None = theirs.filter(condition or models.Q(), **same).first()
            if twin is not None:
                return twin
    return None
