"""What the site holds about one person."""

from base64 import b64encode
from typing import Any

from django.contrib.auth.models import User
from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone

from lessons.core import ownership
from lessons.core.models import Visitor

EXPORT_FORMAT = 1


class Encoder(DjangoJSONEncoder):
    def default(self, o: Any) -> Any:
        return b64encode(o).decode() if isinstance(o, bytes | memoryview) else super().default(o)


def document(user: User | None, visitor: Visitor | None) -> dict[str, Any]:
    return {
        "format": EXPORT_FORMAT,
        "exported_at": timezone.now(),
        "account": {"name": user.username, "joined_at": user.date_joined} if user else None,
        "data": ownership.export(visitor) if visitor else {},
    }


def holdings(visitor: Visitor | None) -> list[str]:
    """How much of each thing, such as "3 boards"."""
    counts = [(rows.count(), rows.model._meta) for rows in ownership.belongings(visitor)] if visitor else []
    return [f"{count:,} {it.verbose_name if count == 1 else it.verbose_name_plural}" for count, it in counts if count]
