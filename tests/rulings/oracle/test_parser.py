"""The pattern notation and the parser, on small grammars of their own."""

import itertools

import pytest

import rulings.oracle.reader  # noqa: F401 (registers the real grammar)
from rulings.oracle.lexer import own_names, tidy, tokenize
from rulings.oracle.parser import Parser
from rulings.oracle.patterns import RULES, Rule, wordings

_numbers = itertools.count()


@pytest.fixture
def rule():
    made = Rule(f"test {next(_numbers)}")
    yield made
    del RULES[made.name]


def read(rule, text):
    return Parser(text, (), lambda _: ()).span.read(rule)


def test_every_word_must_be_used(rule):
    rule.add("draws? <number> cards?")
    assert read(rule, "Draw two cards") == 2
    assert read(rule, "Draw two cards twice") is None
    assert read(rule, "Then draw two cards") is None


def test_an_absent_option_gives_none_and_a_choice_gives_its_words(rule):
    rule.add("<=tap|untap all> [<number>] lands", lambda *values: values)
    assert read(rule, "untap all lands") == ("untap all", None)
    assert read(rule, "tap 3 lands") == ("tap", 3)


def test_two_meanings_are_no_meaning(rule):
    rule.add("<number>")
    rule.add(f"<{rule.name}> minus <{rule.name}>", lambda left, right: left - right)
    assert read(rule, "5 minus 2") == 3
    assert read(rule, "5 minus 2 minus 1") is None


def test_two_readings_with_one_meaning_are_accepted(rule):
    rule.add("<number>")
    rule.add(f"<{rule.name}> plus <{rule.name}>", lambda left, right: left + right)
    assert read(rule, "5 plus 2 plus 1") == 8


def test_a_weak_reading_gives_way(rule):
    rule.add("<words>", lambda _: "anything", weak=1)
    rule.means("scry 1", "scry")
    assert read(rule, "scry 1") == "scry"
    assert read(rule, "scry 2") == "anything"


def test_a_search_that_runs_away_finds_nothing(rule):
    rule.means("a", "a")
    rule.add(f"<{rule.name}> <{rule.name}>", lambda left, right: f"({left}{right})"[:60])
    assert read(rule, "a " * 11) is None


def test_no_rule_begins_with_itself_by_way_of_another():
    """The parser reads only direct left recursion; the indirect kind would lose readings without a word."""
    starts = {
        rule: {first for each in rule.productions for first, *_ in map(_without_constants, wordings(each.pattern))}
        for rule in RULES.values()
    }

    def reaches(rule, goal, seen):
        following = {each for each in starts[rule] if isinstance(each, Rule) and each is not rule} - seen
        seen |= following
        return goal in following or any(reaches(each, goal, seen) for each in following)

    assert [rule.name for rule in starts if reaches(rule, rule, set())] == []


def _without_constants(wording):
    return [item for item in wording if isinstance(item, (str, Rule))] or [""]


def test_contractions_and_possessives_are_spelled_out():
    words = [token.word for token in tokenize("It's not its owner's, and they're Urza's.")]
    assert words == ["it", "is", "not", "its", "owner", "'s", ",", "and", "they", "are", "urza's", "."]


def test_a_quotation_is_one_token_and_lends_its_full_stop():
    tokens = tokenize('It has "{T}: Add {G}." Draw a card.')
    assert [token.word for token in tokens][:4] == ["it", "has", '"', "."]
    assert tokens[2].text == "{T}: Add {G}."


def test_only_a_legend_has_short_names():
    assert {"Sample, the Wise", "Sample"} <= set(own_names("Sample, the Wise"))
    assert "Goblin" not in own_names("Goblin Sample", legendary=False)


def test_reminder_text_and_curly_quotes_are_tidied_away():
    assert tidy("Flying (It can’t be blocked (much).)\nIt’s “red”") == 'Flying\nIt\'s "red"'
