import re

import pytest

from lessons.library.models import Course, Lesson, Visibility
from tests.lessons.library.samples import load_sample


@pytest.fixture(autouse=True)
def course(db):
    return load_sample()


def test_a_presentation_hides_the_answer_until_it_is_asked_for(client):
    url = "/teach/lessons/bear-basics/present/1/"
    for query in ("", "?step=printed"):
        assert not re.search("Bonuses go on top|option right|answer-headline", client.get(url + query).text)
    assert "Bonuses go on top" in client.get(url + "?answer").text


@pytest.mark.parametrize("subject", ["lessons/bear-basics", "courses/first-steps"])
def test_a_handout_has_the_questions_and_only_its_key_has_the_answers(client, subject):
    handout, key = (client.get(f"/teach/{subject}/{part}").text for part in ("handout", "key"))
    assert "How big are the Bears?" in handout
    assert not re.search(r"Bonuses go on top|forgets the Anthem|\(right\)", handout)
    assert re.search(r"<strong>3/3 .*\(right\)", key)
    assert "Bonuses go on top" in key
    assert re.findall(r"<li>(?:<\w+>)(\d/\d)", handout)[:3] == re.findall(r"<li>(?:<\w+>)(\d/\d)", key)[:3]


def test_the_offline_copy_is_one_file_that_refers_to_no_other(client):
    response = client.get("/teach/courses/first-steps/offline")
    assert response["Content-Disposition"] == 'attachment; filename="first-steps.html"'
    assert "/static/" not in response.text
    assert not re.search(r'<(?:script|link|img|use)[^>]* (?:src|href)="(?!data:|#)', response.text)


def test_a_presentation_from_the_library_leads_to_nothing_unapproved(client):
    first = Lesson.objects.get(slug="bear-basics")
    Course.objects.update(approved=False)
    Lesson.objects.exclude(pk=first.pk).update(visibility=Visibility.UNLISTED, approved=False)
    url = f"/teach/lessons/bear-basics/present/{first.chapter_count}/?answer"
    assert "Next lesson" not in client.get(url).text
    Lesson.objects.update(visibility=Visibility.UNLISTED, approved=False)
    assert "Next lesson" in client.get(url).text
