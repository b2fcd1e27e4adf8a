"""The courses that come with the site: the engine is held to every key, and every citation is real."""

import re
from functools import cache
from pathlib import Path

import pytest

from lessons.library.articles import ARTICLES
from lessons.library.checking import check_chapter
from lessons.library.files import read_path
from lessons.library.glossary import terms
from lessons.library.loading import bundled_files
from lessons.library.mentions import cards_in, rules_in
from lessons.library.official_rules import read_rules
from lessons.library.questions import options_of
from rulings.boards.running import run
from rulings.cards import starter_cards
from rulings.teaching.summaries import rule_summaries

COURSES = [read_path(path).courses[0] for path in bundled_files()]
LESSONS = [lesson for course in sorted(COURSES, key=lambda course: course.order) for lesson in course.lessons]
CHAPTERS = [chapter for lesson in LESSONS for chapter in lesson.chapters]
ARTICLES_PAGE = Path(__file__).resolve().parents[3] / "docs" / "articles.md"


@cache
def cited():
    in_lessons = {number for chapter in CHAPTERS for number in rules_in(chapter)}
    return in_lessons | {number for term in terms() for number in term.rules}


def checks(lesson, cards):
    return [check_chapter(chapter, lambda board, rules: run(board, cards, rules)) for chapter in lesson.chapters]


def missed_keys(lesson, cards):
    numbered = enumerate(checks(lesson, cards), 1)
    return [f"chapter {number}: {miss}" for number, check in numbered for miss in check.errors + check.disagreements]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_the_engine_reaches_every_key_on_the_starter_cards(lesson):
    assert missed_keys(lesson, starter_cards()) == []


def test_the_keys_hold_with_the_official_wording_too(real_cards):
    assert {lesson.slug: found for lesson in LESSONS if (found := missed_keys(lesson, real_cards))} == {}


def test_no_lesson_has_to_warn_of_text_that_the_engine_does_not_apply():
    found = (check for lesson in LESSONS for check in checks(lesson, starter_cards()))
    assert {warning for check in found for warning in check.unmodelled} == set()


def test_every_chapter_has_a_key_a_question_and_an_explanation():
    for lesson in LESSONS:
        for chapter in lesson.chapters:
            assert chapter.situation and chapter.question and chapter.why and chapter.rules, lesson.slug  # noqa: PT018
            assert chapter.question.ask or any("expect" in step for step in chapter.board["steps"]), lesson.slug


def test_slugs_and_course_positions_are_unique():
    assert len({lesson.slug for lesson in LESSONS}) == len(LESSONS)
    assert len({course.slug for course in COURSES}) == len({course.order for course in COURSES}) == len(COURSES)


def test_every_card_named_is_a_starter_card():
    names = {name for chapter in CHAPTERS if "cards" not in chapter.board for name in cards_in(chapter)}
    assert {name for name in names if starter_cards().find(name) is None} == set()


def test_the_right_option_is_not_usually_in_one_place():
    places = [[option.right for option in options_of(chapter.question)].index(True) for chapter in CHAPTERS]
    assert max(map(places.count, set(places))) < len(places) / 2


def test_every_cited_rule_has_a_summary():
    assert cited() - rule_summaries().keys() == set()


def test_every_cited_or_summarized_rule_exists(shared):
    files = ("comprehensive-rules.txt", "comprehensive-rules-2008-10-01.txt")
    official = {number for name in files for number in read_rules((shared / "data" / name).read_bytes())}
    assert (cited() | rule_summaries().keys()) - official == set()


def test_the_table_of_articles_lists_exactly_the_lessons_that_retell_them():
    sections = dict(re.findall(r"^## (.+)\n((?:(?!## ).*\n)*)", ARTICLES_PAGE.read_text("utf-8"), re.MULTILINE))
    assert {lesson.source.article for lesson in LESSONS if lesson.source} == ARTICLES.keys()
    for key, article in ARTICLES.items():
        rows = re.findall(r"^\| (.+) \| (.+) \| `(.+)` \|$", sections[article.title], re.MULTILINE)
        retold = [lesson for lesson in LESSONS if lesson.source and lesson.source.article == key]
        assert rows == [(lesson.source.part, lesson.title, lesson.slug) for lesson in retold]


@pytest.mark.parametrize("article", ["copiable-values", "power-toughness-2008"])
def test_no_numbered_example_of_an_article_is_without_a_lesson(shared, article):
    text = (shared / "articles" / f"{article}.txt").read_text("utf-8")
    examples = set(re.findall(r"^((?:[A-Z][\w -]+, )?Example \d+)\b", text, re.MULTILINE))
    parts = {lesson.source.part for lesson in LESSONS if lesson.source and lesson.source.article == article}
    assert examples
    assert examples - parts == set()
