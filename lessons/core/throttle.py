"""Limits on how often one person, or one address, may write."""

import ipaddress
import math
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from lessons.core.capacity import check_room
from lessons.core.models import Tally

HOUR = timedelta(hours=1)
PEOPLE_AN_ADDRESS = 50  # An address gets this many people's full allowance: a classroom shares one.
BLOCK_BYTES = 4096
ANONYMOUS_BLOCKS_A_DAY = 100 * 2**20 // BLOCK_BYTES  # From one address. Smaller writes are limited by their count.
ACCOUNT_BLOCKS_A_DAY = 10 * ANONYMOUS_BLOCKS_A_DAY  # Anyone can make an account, so that is no way round.


class ThrottledError(Exception):
    """Too much, too fast. Left uncaught in a view, it becomes a 429 page."""

    def __init__(self, wait: timedelta) -> None:
        self.seconds = max(1, math.ceil(wait.total_seconds()))
        minutes = math.ceil(self.seconds / 60)
        self.advice = f"Try again in {minutes} minute{'s' * (minutes > 1)}."
        super().__init__(f"That's too many in a short time. {self.advice}")


def throttle(request: HttpRequest, action: str, *, limit: int = 600, count: int = 1, size: int = 0) -> None:
    """Count `action` against its hourly limit, or raise ThrottledError. Call it before the write's transaction.

    The address is counted as well as the person, because dropping a cookie makes a new person. `size` is the bytes to
    be stored, where that may be more than the request holds, as for a copy.
    """
    if size:
        check_room(request)
    person = f"user {request.user.pk}" if request.user.is_authenticated else request.session.session_key
    if person:
        spend(action, person, limit=limit, cost=count)
    spend(action, client_address(request), limit=limit * PEOPLE_AN_ADDRESS, cost=count)
    if blocks := max(size, content_length(request)) // BLOCK_BYTES:
        is_member = request.user.is_authenticated
        sending, allowance = ("send signed in", ACCOUNT_BLOCKS_A_DAY) if is_member else ("send", ANONYMOUS_BLOCKS_A_DAY)
        spend(sending, client_address(request), limit=allowance, per=24 * HOUR, cost=blocks)


@transaction.atomic(durable=True)
def spend(action: str, who: str, *, limit: int, per: timedelta = HOUR, cost: int = 1) -> None:
    """Take from an allowance that renews `per` after its first use, or raise ThrottledError.

    It refuses to run inside a transaction, whose rollback would give back what was spent.
    """
    if cost > limit:
        raise ThrottledError(per)
    now = timezone.now()
    key = _key(action, who)
    unspent = Tally.objects.filter(key=key, expires_at__gt=now, count__lte=limit - cost)
    if unspent.update(count=F("count") + cost):
        return
    Tally.objects.filter(expires_at__lte=now).delete()
    tally, created = Tally.objects.get_or_create(key=key, defaults={"count": cost, "expires_at": now + per})
    if not created and not unspent.update(count=F("count") + cost):
        raise ThrottledError(tally.expires_at - now)


def refund(action: str, who: str) -> None:
    """Give back one use that turned out not to count."""
    Tally.objects.filter(key=_key(action, who), count__gt=0).update(count=F("count") - 1)


def client_address(request: HttpRequest) -> str:
    """The visitor's address as the outermost trusted proxy saw it; for IPv6, their whole /64."""
    hops = [*request.headers.get("X-Forwarded-For", "").replace(",", " ").split(), request.META.get("REMOTE_ADDR", "")]
    seen: str = hops[-1 - settings.TRUSTED_PROXIES :][0]
    try:
        address = ipaddress.IPv6Address(seen)
    except ValueError:
        return seen
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def content_length(request: HttpRequest) -> int:
    length = str(request.META.get("CONTENT_LENGTH", ""))
    return int(length) if length.isdecimal() else 0


def _key(action: str, who: str) -> str:
    """Keyed hashes, so that the table holds no addresses or names."""
    return salted_hmac(f"throttle {action}", who, algorithm="sha256").hexdigest()
