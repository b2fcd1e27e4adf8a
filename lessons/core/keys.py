"""The part of a link that can't be guessed."""

import secrets

_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # None that can be misread for another.


def new_key() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(12))
