"""Rule numbers: their order, their families, and our summaries of them."""

import re
from functools import cache
from string import ascii_lowercase

from msgspec import Struct

from rulings.teaching.summaries import RuleSummary, rule_summaries

_PARTS = {
    "1": "Game concepts",
    "2": "Parts of a card",
    "3": "Card types",
    "4": "Zones",
    "5": "Turn structure",
    "6": "Spells, abilities and effects",
    "7": "Additional rules",
    "8": "Multiplayer rules",
    "9": "Casual variants",
}


class Rule(Struct, frozen=True):
    number: str

    @property
    def is_old(self) -> bool:
        return ":" in self.number

    @property
    def bare(self) -> str:
        return self.number.rpartition(":")[2]

    @property
    def part(self) -> str:
        return "The rules of 2008" if self.is_old else _PARTS[self.number[0]]

    @property
    def summary(self) -> RuleSummary | None:
        return rule_summaries().get(self.number)


@cache
def summarized() -> list[Rule]:
    """Every rule that we have a summary of, in the rules' own order: 613.9 before 613.10, and 2008 last."""

    def place(rule: Rule) -> tuple[bool, list[int], str]:
        return rule.is_old, [int(digits) for digits in re.findall(r"\d+", rule.bare)], rule.number

    return sorted(map(Rule, rule_summaries()), key=place)


def related(number: str) -> list[Rule]:
    """The rest of a rule's family (613.8, 613.8a, 613.8b…), or the rules of a section such as 613."""
    family = number.rstrip(ascii_lowercase)
    return [
        rule
        for rule in summarized()
        if rule.number != number and family in (rule.number.rstrip(ascii_lowercase), rule.number.partition(".")[0])
    ]
