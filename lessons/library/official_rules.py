"""Reading the text file of the Comprehensive Rules."""

import re

from django.db import transaction

from lessons.library.models import OfficialRule

_NUMBERED = re.compile(r"([1-9]\d\d(?:\.\d+[a-z]{0,2})?)\.?\s+(\S.*)")
_DATED = re.compile(r"These rules are (?:effective|current) as of \w+ \d+, (\d{4})")
_OLD_EDITION = "2008"


class RulesFileError(ValueError):
    """The file isn't the Comprehensive Rules, or isn't all of them."""


def read_rules(content: bytes) -> dict[str, str]:
    """Each rule's number to its wording, examples included. The 2008 edition's numbers start with "2008:"."""
    text = _decoded(content)
    dated = _DATED.search(text)
    if dated is None:
        raise RulesFileError("It doesn't look like the Comprehensive Rules: no line says “These rules are effective…”.")
    prefix = f"{_OLD_EDITION}:" if dated[1] == _OLD_EDITION else ""
    rules: dict[str, list[str]] = {}
    paragraphs: list[str] = []
    for line in map(str.strip, text.splitlines()):
        if line == "Glossary" and any("." in number for number in rules):
            return {number: "\n".join(lines) for number, lines in rules.items()}
        if numbered := _NUMBERED.fullmatch(line):
            paragraphs = rules[prefix + numbered[1]] = [numbered[2]]
        elif line and not re.match(r"\d\. ", line):  # Not the heading of one of the nine parts.
            paragraphs.append(line)
    raise RulesFileError("It ends before its glossary, so it has been cut short. Download it again.")


@transaction.atomic
def store_rules(rules: dict[str, str]) -> None:
    """Replace the wording of the edition that these rules are from."""
    old = OfficialRule.objects.filter(number__startswith=_OLD_EDITION + ":")
    is_old = next(iter(rules)).startswith(_OLD_EDITION + ":")
    (old if is_old else OfficialRule.objects.exclude(pk__in=old)).delete()
    OfficialRule.objects.bulk_create(OfficialRule(number=number, text=text) for number, text in rules.items())


def _decoded(content: bytes) -> str:
    """Wizards has published the file in UTF-8, UTF-16 and Windows-1252."""
    try:
        return content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")
