"""What the editor does for an author unasked."""

import re

import pytest
from django.urls import reverse

from lessons.library.models import Lesson
from lessons.sandbox.models import SavedBoard
from tests.lessons.authoring.editing import Page, publish
from tests.lessons.library.samples import lesson_by, person

pytestmark = pytest.mark.django_db

GIANT = {"put": "Hill Giant", "as": "giant"}
GROWN = [GIANT, {"cast": "Giant Growth", "as": "growth", "targets": ["giant"]}]
HUMBLED = [GIANT, {"put": "Humility"}]


@pytest.fixture
def ann():
    return person("ann")


def board_key(author, steps):
    return SavedBoard.objects.create(owner=author.visitor, title="", data={"steps": steps}).key


@pytest.fixture
def grown(ann):
    ann.post(reverse("authoring:from_board", args=[board_key(ann, GROWN)]), {"title": "Grown"})
    return Lesson.objects.get(title="Grown")


def humble(author, lesson):
    author.post(reverse("authoring:board", args=[lesson.slug, 1]), {"key": board_key(author, HUMBLED)})
    lesson.refresh_from_db()
    return lesson.draft_text()


def test_the_engines_explanation_follows_a_change_of_board(ann, grown):
    assert "Giant Growth" in grown.draft_text().chapters[0].why
    text = humble(ann, grown)
    assert "Humility" in text.chapters[0].why
    assert "613.4c" not in text.chapters[0].rules
    assert text.layers == ("6", "7b", "7c")


def test_the_authors_own_explanation_outlasts_a_change_of_board(ann, grown):
    Page(ann, grown).type(why="My own words.", rules="613.1")
    chapter = humble(ann, grown).chapters[0]
    assert (chapter.why, chapter.rules) == ("My own words.", ("613.1",))


def test_a_variation_starts_with_the_engines_explanation(ann, grown):
    Page(ann, grown).press(then="vary")
    grown.refresh_from_db()
    assert "Giant Growth" in grown.draft_text().chapters[1].why


def test_a_resolved_spell_is_folded_away_unless_the_question_is_about_it(ann, grown):
    page = Page(ann, grown)
    shown, folded = ann.get(page.url).text.split("Spells that have resolved")
    assert 'value="pt:giant"' in shown
    assert 'value="zone:growth"' in folded
    page.type(about="zone:growth", prompt="Where?")
    assert "Spells that have resolved" not in ann.get(page.url).text


def test_a_misspelt_card_is_pointed_out_but_does_not_stop_publishing(ann, grown):
    page = Page(ann, grown)
    assert "no card named" not in page.type(situation="[[giant growth|It]] resolves.").text
    assert "Did you mean “Giant Growth”?" in page.type(situation="[[Giant Grwth]] resolves.").text
    assert "no card named “Giant Grwth”" in ann.get(reverse("authoring:publish", args=[grown.slug])).text
    publish(ann, grown)
    assert grown.visibility == "unlisted"


def test_a_board_built_for_a_new_chapter_finds_its_way_back(ann, grown):
    new_chapter = reverse("authoring:board", args=[grown.slug, 0])
    ann.post(new_chapter, {"build": "1"})
    key = SavedBoard.objects.latest("pk").key
    response = ann.get(reverse("authoring:from_board", args=[key]))
    assert "This board is for a new chapter of “Grown”" in response.text
    SavedBoard.objects.filter(key=key).update(data={"steps": HUMBLED})
    assert "Back to the lesson</a>" in ann.get(reverse("sandbox:build", args=[key])).text
    assert "Make a lesson</a>" in ann.get(reverse("sandbox:build", args=[board_key(ann, HUMBLED)])).text


def test_a_clash_with_your_own_other_tab_says_so(ann, grown):
    one, two = Page(ann, grown), Page(ann, grown, sitting="two")
    one.type(why="First")
    assert "you changed this in another tab" in two.type(why="Second").text


def test_undoing_a_change_leaves_nothing_to_publish(ann):
    lesson = lesson_by(ann)
    publish(ann, lesson)
    page = Page(ann, lesson)
    why = page.values["why"]
    assert "Unpublished changes" in page.type(why="Something else").text
    assert "Unpublished changes" not in page.type(why=why).text


def test_a_course_offers_its_link_to_copy(ann):
    response = ann.post(reverse("authoring:new_course"), {"title": "Fridays"}, follow=True)
    assert f'value="http://testserver/courses/{ann.visitor.courses.get().slug}/"' in response.text


def test_an_assumption_set_in_the_stepper_goes_into_the_lesson(ann, grown):
    text = "This creature gets +1/+1 as long as you're the monarch."
    cub = {"name": "Cub", "type_line": "Creature — Bear", "oracle_text": text, "power": "2", "toughness": "2"}
    key = SavedBoard.objects.create(owner=ann.visitor, data={"cards": [cub], "steps": [{"put": "Cub"}]}).key
    url = reverse("authoring:from_board", args=[key]) + "?assume1=1"
    ann.post(re.search(f'action="([^"]*{grown.slug}[^"]*)"', ann.get(url).text)[1], {"key": key})
    ann.post(url, {"title": "Assumed"})
    for lesson in Lesson.objects.all():
        assert lesson.draft_text().chapters[-1].board["steps"][0]["amount"] == 1


def test_abilities_can_be_asked_about_and_a_size_only_of_a_creature(ann, grown):
    humble(ann, grown)
    offered = ann.get(reverse("authoring:chapter", args=[grown.slug, 1])).text
    assert ['value="pt:giant"' in offered, 'value="pt:Humility"' in offered] == [True, False]
    editor = Page(ann, grown)
    assert "engine agrees" in editor.type(about="abilities:giant", prompt="What has it?", answer="None").text
    assert "engine gets no abilities" in editor.type(answer="Flying").text


def test_a_published_lesson_is_one_tap_from_being_assigned(ann, grown):
    ann.post("/classes/new/", {"class_name": "Tuesdays"})
    page = ann.get(publish(ann, grown).url).text
    link = re.search(r'href="(/classes/\w+/assign/[^"]+)"', page)[1]
    assert f'value="{grown.slug}" selected' in ann.get(link).text
