"""The terms of glossary.yaml."""

from functools import cache
from pathlib import Path

import msgspec

from rulings.boards.yaml_text import load_documents
from rulings.cards import fold


class Term(msgspec.Struct, frozen=True):
    term: str
    meaning: str
    rules: tuple[str, ...] = ()

    @property
    def initial(self) -> str:
        return fold(self.term)[:1].upper()


@cache
def terms() -> list[Term]:
    [entries] = load_documents((Path(__file__).parent / "glossary.yaml").read_bytes())
    return sorted(msgspec.convert(entries, list[Term]), key=lambda entry: fold(entry.term))
