"""The site's cards by role, for the generator."""

from functools import lru_cache

from django.db import OperationalError, ProgrammingError, transaction

from lessons import __version__
from lessons.catalog.source import SiteCards, site_cards
from lessons.quiz.models import CardRoles
from lessons.quiz.storing import digest
from rulings.teaching.questions.pool import Pool, sort_cards, starter_roles


def site_pool() -> Pool:
    """With the roles last stored, or else the starter cards': no request waits for a catalog to be read."""
    try:
        latest = CardRoles.objects.order_by("pk").values_list("fingerprint", flat=True).last()
    except (OperationalError, ProgrammingError):  # `questions` should work before anything has been set up.
        latest = None
    return _pool(site_cards(), latest)


def refresh_roles(*, force: bool = False) -> int | None:
    """Find and store the roles of the site's cards. Returns how many have any, or None if nothing has changed."""
    cards = site_cards()
    fingerprint = digest(__version__, list(cards))
    if not force and CardRoles.objects.filter(fingerprint=fingerprint).exists():
        return None
    roles = sort_cards(cards)
    with transaction.atomic():
        CardRoles.objects.all().delete()
        CardRoles.objects.create(fingerprint=fingerprint, roles=roles)
    _pool.cache_clear()
    return len(roles)


@lru_cache(maxsize=1)
def _pool(cards: SiteCards, fingerprint: str | None) -> Pool:
    stored = CardRoles.objects.filter(fingerprint=fingerprint).first() if fingerprint else None
    return Pool(cards, stored.roles if stored else starter_roles())
