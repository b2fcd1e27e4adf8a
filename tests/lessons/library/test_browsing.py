import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lessons.library.models import OfficialRule
from tests.lessons.library.samples import COURSE, lesson_by, load_sample, person

RULES = """These rules are effective as of August 7, 2026.
Contents
613. Interaction of Continuous Effects
Glossary
6. Spells, Abilities, and Effects
613. Interaction of Continuous Effects
613.4c Wording that stands in for the real “rule”.
Example: An example of it.
Glossary
"""


@pytest.fixture(autouse=True)
def course(db):
    return load_sample()


def lessons_on(client, url):
    return re.findall(r'<a href="/lessons/([\w-]+)/">', client.get(url).text)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("", ["bear-basics", "frog-and-growth"]),
        ("q=FROG", ["frog-and-growth"]),
        ("q=grizz+anth", ["bear-basics"]),
        ("q=grizly+beers", ["bear-basics"]),
        ("q=613.4b", ["frog-and-growth"]),
        ("card=hill+giant", ["frog-and-growth"]),
        ("card=glorious", ["bear-basics"]),
        ("rule=613.4", ["bear-basics", "frog-and-growth"]),
        ("rule=613.10", ["bear-basics"]),
        ("rule=613.1", []),
        ("rule=613", ["bear-basics", "frog-and-growth"]),
        ("layer=7b", ["frog-and-growth"]),
        ("mechanic=anthem", ["bear-basics"]),
        ("level=judge&layer=7c&page=99", ["frog-and-growth"]),
        ("level=judge&mechanic=anthem", []),
        ("layer=7", ["bear-basics", "frog-and-growth"]),
        ("layer=1", []),
        ("q=unsettled", ["frog-and-growth"]),
        ("q=2008", ["frog-and-growth"]),
        ("q=zzzzqq", []),
    ],
)
def test_search_and_filters(client, query, found):
    assert lessons_on(client, f"/lessons/?{query}") == found


def test_a_filter_that_cannot_be_read_says_so_and_keeps_what_was_typed(client):
    page = client.get("/lessons/?rule=six&q=frog").text
    assert "such as 613.8" in page
    assert 'value="frog"' in page


@pytest.mark.parametrize("visibility", ["draft", "unlisted", "public"])
@pytest.mark.parametrize("url", ["/", "/courses/", "/lessons/", "/rules/613.4c", "/cards/Grizzly Bears"])
def test_only_approved_lessons_are_listed(client, course, visibility, url):
    lesson = lesson_by(person("ann"), visibility, course=course)
    assert lesson.slug not in client.get(url).text + client.get(course.get_absolute_url()).text


def test_the_home_page_has_the_quick_answer_and_a_start_for_each_kind_of_user(client):
    page = client.get("/").text
    assert all(part in page for part in ('action="/answer', "I play", "training to judge", "I teach", "First steps"))


def test_a_rules_page_has_our_summary_its_lessons_and_the_official_link(client):
    page = client.get("/rules/613.4c").text
    assert "In our words" in page
    assert "magic.wizards.com/en/rules" in page
    assert lessons_on(client, "/rules/613.4c") == ["bear-basics"]
    assert "no longer applies" in client.get("/rules/2008:418.5a").text
    assert client.get("/rules/999.9").status_code == client.get("/rules/(x").status_code == 404


def test_the_index_of_rules_is_in_the_rules_own_order(client):
    page = client.get("/rules/").text
    assert page.index("<b>613.2a<") < page.index("<b>613.8a<") < page.index("<b>707.2<") < page.index("<b>707.10<")


def test_the_glossary_links_terms_to_rules(client):
    assert re.search(r'id="dependency".*/rules/613\.8', client.get("/glossary/").text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_import_rules_adds_the_official_wording(client, tmp_path, encoding):
    (tmp_path / "rules.txt").write_bytes(RULES.replace("\n", "\r\n").encode(encoding))
    call_command("import_rules", tmp_path / "rules.txt", stdout=StringIO())
    assert "<p>Wording that stands in for the real “rule”.</p><p>Example: An" in client.get("/rules/613.4c").text


@pytest.mark.parametrize(("text", "message"), [(RULES[:-9], "cut short"), ("Hello", "doesn't look like")])
def test_a_wrong_rules_file_changes_nothing(tmp_path, text, message):
    OfficialRule.objects.create(number="100.1", text="Kept")
    (tmp_path / "rules.txt").write_text(text, "utf-8")
    with pytest.raises(CommandError, match=message):
        call_command("import_rules", tmp_path / "rules.txt")
    assert OfficialRule.objects.get().text == "Kept"


def test_a_cards_page_colors_its_text_by_layer_and_lists_its_lessons(client):
    assert re.search(r'data-layer="7c">get \+1/\+1', client.get("/cards/glorious anthem").text)
    assert lessons_on(client, "/cards/Glorious Anthem") == ["bear-basics"]


def test_card_search_forgives_typos_and_says_how_to_get_the_rest(client):
    page = client.get("/cards/?q=blod+moon").text
    assert 'href="/cards/Blood%20Moon"' in page
    assert "import_cards --download" in page
    missing = client.get("/cards/Blod Moon")
    assert missing.status_code == 404
    assert "Blood Moon" in missing.text


def test_a_pop_up_is_the_drawn_card_alone(client):
    assert "<html" not in (popup := client.get("/cards/Clone?popup").text)
    assert "Shapeshifter" in popup
    assert "no card called" in client.get("/cards/Nonesuch?popup").text


@pytest.mark.parametrize(
    "url",
    ["/", "/courses/", "/courses/first-steps/", "/lessons/", "/lessons/bear-basics/1/", "/rules/613.4c", "/cards/",
     "/cards/Grizzly Bears", "/teach/", "/teach/courses/first-steps/handout", "/teach/courses/first-steps/key"],
)  # fmt: skip
def test_no_pages_queries_grow_with_its_rows(course, url):
    reader = person("ann", editor=True)
    reader.post("/lessons/bear-basics/1/answer", {"answer": "3/3"})
    lesson_by(reader, "public")

    def count():
        with CaptureQueriesContext(connection) as queries:
            assert reader.get(url).status_code == 200
        return len(queries)

    few = count()
    for prefix in "abc":
        load_sample(COURSE.replace("- slug: ", f"- slug: {prefix}-"))
        load_sample(COURSE.replace("slug: ", f"slug: {prefix}{prefix}-"))
        reader.post(f"/lessons/{prefix}-bear-basics/1/answer", {"answer": "3/3"})
        lesson_by(reader, "public", course=course)
    assert count() == few
