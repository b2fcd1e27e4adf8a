"""An unlisted lesson or course is as private as its link, so its slug ends in a secret."""

import re
import secrets

from django.utils.text import slugify

from lessons.library.documents import LONGEST_SLUG

_SECRET = re.compile(r"-[0-9a-f]{12}$")


def unguessable(name: str, fallback: str) -> str:
    secret = f"-{secrets.token_hex(6)}"
    return (slugify(without_secret(name))[: LONGEST_SLUG - len(secret)] or fallback) + secret


def without_secret(slug: str) -> str:
    return _SECRET.sub("", slug)
