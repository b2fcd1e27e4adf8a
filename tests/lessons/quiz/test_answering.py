import json
import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from itertools import pairwise

import pytest
from django.db import connection
from django.test import Client
from msgspec.structs import replace

from lessons.catalog.importing import store_cards
from lessons.core.models import Visitor
from lessons.quiz import plans, sittings
from lessons.quiz.models import Attempt, Sitting, SkillReview
from lessons.quiz.storing import store, stored_board
from lessons.sandbox.runs import run_of
from rulings.cards import card_from_scryfall, starter_cards
from rulings.teaching.misconceptions import MISCONCEPTIONS
from rulings.teaching.questions.generator import KINDS
from tests.lessons.quiz.practising import answer, attempts_at, form_data, start, stored_question

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("kind", KINDS)
def test_a_wrong_answer_of_any_kind_is_diagnosed_and_nothing_shows_before_it(client, kind):
    stored = stored_question(kind, level="judge")
    question, url = stored.question, stored.get_absolute_url()
    misconception = MISCONCEPTIONS[question.traps[0].misconception]
    before = unescape(client.get(url + "?step=result", headers={"HX-Target": "stepper"}).text)
    assert not any(secret in before for secret in (misconception.by, 'id="stepper"', "checked"))
    page = unescape(client.post(url, form_data(question, question.traps[0].answer), follow=True).text)
    assert f"by {misconception.by}. But {misconception.truth}." in page
    assert re.search(r'href="[^"]*[?&]step=[^"]+#stepper"', page)


def test_a_right_answer_is_right_however_it_is_spaced(client):
    stored = stored_question()
    response = client.post(stored.get_absolute_url(), {"answer": stored.answer_text.replace("/", " / ")}, follow=True)
    assert Attempt.objects.get().correct
    assert "Not quite" not in response.text


def test_an_unreadable_answer_is_sent_back_as_typed_and_does_not_count(client):
    response = client.post(stored_question().get_absolute_url(), {"answer": "<b>huge\0"})
    assert response.status_code == 422
    assert "Give two numbers" in response.text
    assert 'value="&lt;b&gt;huge"' in response.text
    assert not Attempt.objects.exists()


def test_an_equivalent_order_is_right(client):
    candidates = (stored_question("order", "sizes", "judge", seed) for seed in range(20))
    stored = next(it for it in candidates if it.question.also_right)
    client.post(stored.get_absolute_url(), form_data(stored.question, stored.question.also_right[0]))
    assert Attempt.objects.get().correct


def test_a_ruling_waits_for_the_learners_own_mark_and_shows_script_as_text(client):
    response = client.post(stored_question("ruling").get_absolute_url(), {"answer": "<script>x</script>"}, follow=True)
    assert "&lt;script&gt;x" in response.text
    assert "<script>x" not in response.text
    attempt = Attempt.objects.get()
    assert attempt.correct is None
    for mark in ("right", "wrong"):
        client.post(attempt.get_absolute_url(), {"mark": mark})
    assert Attempt.objects.get().correct is True


def test_marking_oneself_cannot_overturn_the_engine_or_come_before_an_answer(client):
    first, second, *_ = start(client, skill="sizes", level="beginner")
    answer(client, first, right=False)
    for attempt in (first, second):
        client.post(attempt.get_absolute_url(), {"mark": "right"})
    assert not Attempt.objects.filter(correct=True).exists()


def test_not_knowing_shows_the_answer_and_counts_as_a_miss(client):
    stored = stored_question()
    page = client.post(stored.get_absolute_url(), {"skip": "yes"}, follow=True).text
    assert stored.answer_text in page
    assert (Attempt.objects.get().correct, Attempt.objects.get().misconception) == (False, "")


def test_a_second_answer_from_another_tab_does_not_count(client):
    attempt = start(client, skill="sizes", level="beginner")[0]
    answer(client, attempt, right=False)
    schedule = SkillReview.objects.get().card
    answer(client, attempt, right=True)
    assert attempt.correct is False
    assert SkillReview.objects.get().card == schedule
    assert "already been answered" in client.get(attempt.get_absolute_url()).text


def test_starting_twice_resumes_and_reloading_keeps_the_question(client):
    attempt = start(client, skill="copying")[0]
    assert start(client, skill="copying")[0] == attempt
    boards = {client.get(attempt.get_absolute_url()).context["stored"].key for _ in range(2)}
    assert len(boards) == Sitting.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_requests_that_race_make_one_sitting_one_question_and_one_answer():
    visitor = Visitor.objects.create()

    def tab(_):
        try:
            attempt = sittings.begin(visitor, plans.drill(visitor, "sizes", "beginner")).attempts.first()
            return sittings.give(attempt, sittings.question_for(attempt).question.answer)
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as tabs:
        assert sorted(tabs.map(tab, range(4))) == [False, False, False, True]
    assert Sitting.objects.count() == Attempt.objects.marked().count() == 1


def test_a_link_keeps_its_board_when_a_card_is_reworded(client):
    stored = stored_question(skill="sizes")
    name = stored.question.subject
    reworded = {"name": name, "mana_cost": "{1}", "type_line": "Enchantment", "oracle_text": "Newly worded."}
    store_cards((card_from_scryfall(reworded),), "errata")
    view = run_of(stored_board(stored)).view()
    assert "{}/{}".format(*view.size(view.state.labels[name])) == stored.answer_text
    assert "Newly worded" not in client.get(stored.get_absolute_url()).text


def test_a_link_keeps_the_text_of_what_its_cards_meld_into():
    board = {"steps": [{"put": "Graf Rats"}, {"put": "Midnight Scavengers"}]}
    stored = store(replace(stored_question().question, board=board), starter_cards())
    store_cards((card_from_scryfall({"name": "Chittering Host", "type_line": "Land", "oracle_text": ""}),), "errata")
    assert [card.faces for card in stored_board(stored).cards] == [starter_cards().find("Chittering Host").faces]


def wrongly_answered(client, stored):
    question = stored.question
    return client.post(stored.get_absolute_url(), form_data(question, question.traps[0].answer), follow=True)


@pytest.mark.parametrize("kind", ["trigger", "size", "colors"])
def test_a_mistake_about_a_copy_leads_to_the_event_that_makes_it(client, kind):
    stored = stored_question(kind, "spell-copies")
    diagnosis = wrongly_answered(client, stored).context["feedback"].diagnoses[0]
    assert "the copy" in stored_board(stored).steps[diagnosis.event - 1].creates
    assert f"at={diagnosis.event}" in diagnosis.step_url
    assert "on=the+copy" in diagnosis.step_url


def test_the_parting_link_is_the_same_wherever_the_stepper_stands(client):
    response = wrongly_answered(client, stored_question(skill="sizes"))
    rewound = client.get(response.request["PATH_INFO"], {"at": 1})
    links = {it.context["feedback"].diagnoses[0].step_url for it in (response, rewound)}
    assert len(links) == 1
    assert "step=7" in links.pop()


def test_a_drill_never_asks_about_the_same_shape_of_board_twice_running(client):
    shapes = [sittings.question_for(it).question.shape for it in start(client, skill="spell-copies", level="judge")]
    assert all(one != following for one, following in pairwise(shapes))


def test_the_moral_is_drawn_once(client):
    stored = stored_question(skill="switching")
    truth = MISCONCEPTIONS[stored.question.traps[0].misconception].truth
    assert unescape(wrongly_answered(client, stored).text).count(truth) == 1


def test_a_sitting_is_its_owners_alone(client):
    attempt = start(client)[0]
    urls = (
        attempt.sitting.get_absolute_url(),
        attempt.get_absolute_url(),
        attempt.sitting.get_absolute_url() + "finish/",
    )
    stranger, other = Client(), Client()
    start(other)
    for someone in (stranger, other):
        assert {someone.get(url).status_code for url in urls} == {404}
        assert {someone.post(url, {"skip": "yes"}).status_code for url in urls[1:]} == {404}


@pytest.mark.parametrize(
    "fields", [{}, {"mode": "link"}, {"mode": "drill", "skill": "juggling"}, {"mode": "exam", "exam": "x"}]
)
def test_starting_something_that_does_not_exist_is_a_bad_request(client, fields):
    assert client.post("/practice/start/", fields).status_code == 400


def test_a_round_can_end_early_and_keeps_what_was_answered(client):
    attempt = start(client)[0]
    answer(client, attempt)
    response = client.post(attempt.sitting.get_absolute_url() + "finish/", follow=True)
    assert "1 of 1 right" in response.text


def test_anonymous_answers_carry_over_and_can_be_exported_and_deleted(client):
    attempt = start(client, skill="switching")[0]
    answer(client, attempt, right=False)
    password = "seven layers deep"
    client.post("/accounts/sign-up/", {"username": "ada", "password1": password, "password2": password})
    assert attempts_at(attempt.get_absolute_url())[0].sitting.visitor.user.username == "ada"
    exported = json.loads(client.get("/accounts/export/").content)["data"]["quiz.attempt"][0]
    assert (exported["given_text"], exported["question_id"]) == (attempt.given_text, attempt.question_id)
    Visitor.objects.get().delete()
    assert not Attempt.objects.exists()
    assert Client().get(attempt.question.get_absolute_url()).status_code == 200
