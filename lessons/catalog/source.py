"""The cards that this site knows, kept in memory by each process."""

import threading
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from datetime import datetime
from functools import cache, lru_cache

from django.db import OperationalError, ProgrammingError, connection
from django.http import HttpRequest, HttpResponseBase
from msgspec import json

from lessons.catalog.models import CardImport, ImportedCard
from lessons.core.database import first_row
from rulings.cards import Card, CardIndex, starter_cards

_loading = threading.Lock()


class SiteCards(CardIndex):
    """Imported cards over the starter cards."""

    def __init__(self, imported: Iterable[Card], latest: CardImport | None) -> None:
        starters = {card.name: card for card in starter_cards()}
        # Official wording takes over, except where the file has none for a card that we have written out.
        usable = (card for card in imported if card.name not in starters or not _lacks_text(card))
        description = f"Oracle text from {latest}" if latest else starter_cards().description
        super().__init__([*starters.values(), *usable], description, featured=starters)
        self.starter_only = latest is None


_for_this_request: ContextVar[Callable[[], SiteCards]] = ContextVar("site cards")


class SiteCardsMiddleware:
    """Gives each request one set of cards from start to end, however many boards it runs."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        token = _for_this_request.set(cache(_current))
        try:
            return self.get_response(request)
        finally:
            _for_this_request.reset(token)


def site_cards() -> SiteCards:
    """The current cards. One small query a request (or a call, outside one) notices an import by any process."""
    return _for_this_request.get(_current)()


def _current() -> SiteCards:
    latest = _latest_import()
    with _loading:
        return _load(latest)


@lru_cache(maxsize=1)
def _load(latest: tuple[int, datetime] | None) -> SiteCards:
    """The time is part of the cache's key because a restored database can reuse an import's number."""
    if latest is None:
        return SiteCards((), None)
    records = ImportedCard.objects.order_by("pk").values_list("record", flat=True).iterator()
    return SiteCards(map(json.Decoder(Card).decode, records), CardImport.objects.get(pk=latest[0]))


def _latest_import() -> tuple[int, datetime] | None:
    table = CardImport._meta.db_table
    try:
        return first_row(f"SELECT id, imported_at FROM {table} ORDER BY id DESC LIMIT 1") or None
    except (OperationalError, ProgrammingError):
        if table in connection.introspection.table_names():
            raise
        return None  # Nothing has been set up yet, and `rule` should work on a fresh checkout.


def _lacks_text(card: Card) -> bool:
    return any(face.text_missing for face in card.faces)
