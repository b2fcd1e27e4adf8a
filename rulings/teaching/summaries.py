"""Our own summaries of the rules that we cite, from the files in rules/."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import ascii_lowercase

import msgspec

from rulings.cards.plain_yaml import read_yaml


class RuleSummary(msgspec.Struct, frozen=True):
    title: str
    summary: str


@cache
def rule_summaries() -> Mapping[str, RuleSummary]:
    """By rule number; a rule of 2008 is "2008:418.5a"."""
    found: dict[str, RuleSummary] = {}
    for path in sorted((Path(__file__).parent / "rules").glob("*.yaml")):
        found |= msgspec.convert(read_yaml(path), dict[str, RuleSummary])
    return found


def rule_summary(number: str) -> RuleSummary | None:
    """The rule's own summary, or else that of the rule that it is a part of."""
    return rule_summaries().get(number) or rule_summaries().get(number.rstrip(ascii_lowercase))
