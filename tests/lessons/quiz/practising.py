"""Answering questions, through the test client or in a browser."""

from django.urls import resolve

from lessons.quiz.models import Attempt
from lessons.quiz.sittings import question_for
from lessons.quiz.storing import store
from rulings.teaching.questions.generator import generate
from rulings.teaching.questions.pool import starter_pool


def stored_question(kind="size", skill="", level="intermediate", seed=1):
    return store(generate(starter_pool(), seed, skill, level, [kind]), starter_pool().cards)


def start(client, **fields):
    """The attempts of the sitting that this starts."""
    response = client.post("/practice/start/", {"mode": "drill"} | fields)
    return attempts_at(response.url)


def attempts_at(path):
    return list(Attempt.objects.filter(sitting__key=resolve(path).kwargs["key"]))


def form_data(question, answer):
    if question.form == "order":
        return {f"place-{value}": place for place, value in enumerate(answer, 1)}
    return {"answer": list(answer)}


def answer(client, attempt, *, right=True):
    """Give the right answer or the likeliest wrong one, and mark a ruling accordingly."""
    question, url = question_for(attempt).question, attempt.get_absolute_url()
    response = client.post(url, form_data(question, question.answer if right else question.traps[0].answer))
    if question.form == "words":
        client.post(url, {"mark": "right" if right else "wrong"})
    attempt.refresh_from_db()
    return response


def fill_in(page, question, answer):
    if question.form in ("size", "words"):
        page.locator("#answer").fill(answer[0])
        return
    values = [option.value for option in question.options]
    for value in answer:
        control = ".order-pick" if question.form == "order" else ".answer-form .form-check"
        page.locator(control).nth(values.index(value)).click()
