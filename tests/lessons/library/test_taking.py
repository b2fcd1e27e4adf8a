import re

import pytest
from django.test import Client
from django.urls import reverse

from lessons.library.models import Answer, Lesson
from lessons.sandbox.models import SavedBoard
from tests.lessons.library.samples import COURSE, load_sample, person

FIRST = "/lessons/bear-basics/1/"


@pytest.fixture(autouse=True)
def course(db):
    return load_sample()


def answer(client, given, url=FIRST):
    return client.post(f"{url}answer", {"answer": given}, follow=True).text


@pytest.mark.parametrize("query", ["", "?step=result", "?answer=3/3", "?tool=ruling"])
@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true", "HX-Target": "stepper"}])
def test_nothing_tells_the_answer_before_it_is_given(client, query, headers):
    page = client.get(FIRST + query, headers=headers).text
    assert "How big are the Bears?" in page
    assert page.count("3/3") == page.count("4/4") == 2  # A button's value and its words.
    assert not any(secret in page for secret in ("Bonuses go on top", "forgets the Anthem", 'id="stepper"', "Watch"))


def test_the_options_keep_their_order_for_everyone(client):
    orders = [re.findall(r'name="answer" value="(.+?)"', one.get(FIRST).text) for one in (client, Client())]
    assert orders[0] == orders[1]
    assert sorted(orders[0]) == ["2/2", "3/3", "4/4"]


def test_a_wrong_answer_gets_its_feedback_and_then_the_whole_explanation(client):
    page = answer(client, "2/2")
    for part in ("That forgets the Anthem.", 'id="stepper"', "Bonuses go on top", "Stopping at", "/rules/613.10"):
        assert part in page
    assert "Jru, 2023" in page
    assert "CC BY-NC-SA 4.0" in page
    assert not Answer.objects.get().correct


def test_only_the_first_answer_counts_but_a_second_try_is_marked(client):
    answer(client, "2/2")
    assert 'id="verdict"' not in client.get(FIRST + "?again=1").text
    assert "<strong>Right.</strong>" in answer(client, "3/3")
    assert (Answer.objects.get().given, Answer.objects.get().correct) == ("2/2", False)


def test_a_typed_answer_is_right_whatever_its_spacing(client):
    assert "<strong>Right.</strong>" in answer(client, " 2 / 2", "/lessons/bear-basics/2/")


def test_asking_to_be_shown_counts_as_done_but_not_as_right(client):
    assert "Bonuses go on top" in client.post(f"{FIRST}answer", {"show": "1"}, follow=True).text
    assert list(Answer.objects.progress().values()) == [(1, 0)]


def test_a_link_to_a_step_survives_the_question_and_shows_its_note(client):
    assert f'action="{FIRST}answer?step=7c"' in client.get(FIRST + "?step=7c").text
    assert "Watch the corner" in client.post(f"{FIRST}answer?step=7c", {"answer": "3/3"}, follow=True).text
    fragment = client.get(FIRST + "?step=result", headers={"HX-Request": "true", "HX-Target": "stepper"}).text
    assert "<html" not in fragment
    assert "Watch the corner" not in fragment


def test_both_editions_stand_side_by_side_with_what_changed_and_what_is_unsettled(client):
    page = answer(client, "4/4", "/lessons/frog-and-growth/1/")
    today, old = page[page.index("Today’s rules") :].split("In 2008 · no longer the rule")
    assert re.search(r"<h3>.*4/4", today)
    assert re.search(r"<h3>.*1/1", old)
    assert "It used to be rule 418.99z." in page
    assert "Not settled by the rules" in page


def test_progress_needs_no_account_and_follows_the_learner_into_one(client):
    answer(client, "3/3")
    assert "And alone?" in client.get("/lessons/bear-basics/").text
    answer(client, "1/1", "/lessons/bear-basics/2/")
    assert "1 of 2 right" in client.get("/courses/first-steps/").text
    assert re.search(r'resume" href="/lessons/frog-and-growth/"', client.get("/").text)
    assert "1 of 2 right" not in Client().get("/courses/first-steps/").text
    person("ann")
    client.post(reverse("accounts:sign_in"), {"username": "ann", "password": "a long password"})
    assert {row.visitor.user.username for row in Answer.objects.all()} == {"ann"}


def test_next_and_previous_lead_through_chapters_lessons_and_courses(client):
    load_sample(COURSE.replace("slug: ", "slug: more-").replace("order: 5", "order: 6"))

    def onward(url):
        return dict(re.findall(r'rel="(prev|next)" href="(.+?)"', client.get(url).text))

    assert onward(FIRST) == {"next": "/lessons/bear-basics/2/"}
    assert onward("/lessons/bear-basics/2/") == {"prev": FIRST, "next": "/lessons/frog-and-growth/"}
    assert onward("/lessons/frog-and-growth/") == {
        "prev": "/lessons/bear-basics/",
        "next": "/lessons/more-bear-basics/",
    }


def test_a_variation_opens_a_copy_in_the_builder(client):
    response = client.post(f"{FIRST}variation")
    saved = SavedBoard.objects.get()
    assert saved.key in response.url
    assert [step.value for step in saved.board.steps] == ["Grizzly Bears", "Glorious Anthem"]
    assert Lesson.objects.get(slug="bear-basics").chapters.first().board["steps"][1]["expect"]


def test_a_link_preview_has_the_situation_and_the_question(client):
    preview = re.search(r'og:description" content="(.*?)"', client.get(FIRST).text)[1]
    assert preview == "You have Grizzly Bears and Glorious Anthem. How big are the Bears?"


@pytest.mark.parametrize("url", ["/lessons/nothing/", "/lessons/bear-basics/0/", f"/lessons/bear-basics/{'9' * 30}/"])
def test_what_does_not_exist_is_not_found(client, url):
    assert client.get(url).status_code == client.post(f"{url}answer").status_code == 404


@pytest.mark.parametrize("given", ["\0", "x" * 5000, "<b>", "&?#"])
def test_an_odd_answer_is_just_wrong(client, given):
    assert 'id="verdict"' in answer(client, given)
    assert not Answer.objects.get().correct


def test_a_mistake_can_be_reported_with_the_board_and_where_it_is(client):
    assert client.post(f"{FIRST}variation", {"report": "1"}, follow=True).request["PATH_INFO"].endswith("/report/")
    assert SavedBoard.objects.get().board.source == FIRST


def test_a_step_is_drawn_once_for_everyone_who_has_answered(client):
    swap, other, stranger = {"HX-Request": "true", "HX-Target": "stepper"}, Client(), Client()
    answer(client, "2/2")
    answer(other, "3/3")
    first, second, third = (one.get(f"{FIRST}?step=7c", headers=swap) for one in (client, other, stranger))
    assert 'id="stepper"' in first.text
    assert (second.text, second.templates) == (first.text, [])
    assert 'id="stepper"' not in third.text
    assert client.get(f"{FIRST}?step=result", headers=swap).text != first.text
