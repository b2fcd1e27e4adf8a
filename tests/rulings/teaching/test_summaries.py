import ast
import re
from pathlib import Path

import rulings
from rulings.teaching.summaries import rule_summaries

RULE = re.compile(r"(2008:)?\d{3}\.\d+[a-z]{0,2}")


def cited():
    """Every rule number that the engine can show to a reader."""
    trees = (ast.parse(path.read_bytes()) for path in Path(rulings.__file__).parent.rglob("*.py"))
    constants = (node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return {value for value in constants if isinstance(value, str) and RULE.fullmatch(value)}


def test_every_rule_that_the_engine_cites_has_a_summary():
    assert sorted(cited() - rule_summaries().keys()) == []


def test_every_summary_is_of_a_rule_that_exists(shared):
    numbers = set()
    for prefix, name in (("", "comprehensive-rules.txt"), ("2008:", "comprehensive-rules-2008-10-01.txt")):
        text = (shared / "data" / name).read_text(encoding="utf-8", errors="replace")
        numbers |= {prefix + number for number in re.findall(r"^\s*(\d{3}(?:\.\d+[a-z]*)?)", text, re.MULTILINE)}
    assert sorted(rule_summaries().keys() - numbers) == []
