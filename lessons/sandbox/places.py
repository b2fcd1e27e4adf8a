"""Where a reader is in a board. All of it is in the query string, so every place has a link."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from django.http import QueryDict


class Place:
    """Some named query parameters under a base URL, which may have parameters of its own."""

    def __init__(self, base_url: str, query: QueryDict | Mapping[str, str], names: tuple[str, ...]) -> None:
        self.path, _, own = base_url.partition("?")
        self.own = [(name, value) for name, value in parse_qsl(own) if name not in names]
        self.values = {name: str(query[name]) for name in names if query.get(name)}

    def get(self, name: str) -> str:
        return self.values.get(name, "")

    def number(self, name: str, least: int, most: int) -> int | None:
        """The parameter, if it is a whole number within these bounds."""
        text = self.get(name)
        return int(text) if text.isdecimal() and len(text) < 10 and least <= int(text) <= most else None

    def parameters(self, **changes: object) -> list[tuple[str, str]]:
        """A change to None or "" drops its parameter."""
        values = self.values | changes
        return self.own + [(name, str(value)) for name, value in values.items() if value not in (None, "")]

    def url(self, **changes: object) -> str:
        query = urlencode(self.parameters(**changes))
        return f"{self.path}?{query}" if query else self.path
