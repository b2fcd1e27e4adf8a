import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from lessons.sandbox.models import SavedBoard
from tests.lessons.sandbox.building import MOON, text_of


def queries(client, url):
    with CaptureQueriesContext(connection) as captured:
        assert client.get(url).status_code == 200
    return len(captured)


def test_a_quick_answers_board_can_go_straight_to_a_lesson(client, db):
    response = client.post("/boards/open", {"text": "steps: [{put: Forest}]", "lesson": 1})
    assert response.url == reverse("authoring:from_board", args=[SavedBoard.objects.get().key])


def test_the_list_holds_only_ones_own_boards(client, opened, stranger):
    opened(MOON)
    assert "Blood Moon" in text_of(client.get("/boards/"))
    assert "No boards yet" in text_of(stranger.get("/boards/"))


def test_queries_do_not_grow_with_boards_or_cards(client, opened):
    def counts(saved):
        return [queries(client, url) for url in ("/boards/", f"/boards/{saved.key}", f"/boards/{saved.key}/build")]

    few = counts(opened(MOON))
    assert counts(opened(MOON + "".join(f"\n- {{put: Island, as: i{n}}}" for n in range(20)))) == few


def test_anyone_with_the_link_reads_it_but_only_its_owner_deletes_it(client, opened, stranger):
    url = opened(MOON).get_absolute_url()
    assert 'og:description" content="The Forest is not a Swamp' in stranger.get(url).text
    assert stranger.post(f"{url}/delete").status_code == 404
    assert client.post(f"{url}/delete").status_code == 302
    assert stranger.get(url).status_code == 404


def test_a_download_opens_as_the_same_board(client, opened):
    saved = opened(
        f'title: "Moon \\"/\\r\\n ☾"\ncards: [{{name: Cub, type_line: Artifact}}]\nsteps:\n{MOON}\n- put: Cub'
    )
    download = client.get(f"/boards/{saved.key}.yaml")
    assert download["Content-Disposition"] == 'attachment; filename="moon.yaml"'
    client.post("/boards/open", {"file": SimpleUploadedFile("moon.yaml", download.text.encode("utf-16"))})
    assert [each.board for each in SavedBoard.objects.all()] == [saved.board] * 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Choose a file"),
        ("steps:\n- putt: Forest", "Line 2, step 1"),
        ("steps: [", "Line "),
        ("<p>", "isn't a board"),
    ],
)
def test_a_bad_file_is_explained_and_saves_nothing(client, db, text, message):
    response = client.post("/boards/open", {"text": text})
    assert response.status_code == 422
    assert message in text_of(response)
    assert not SavedBoard.objects.exists()


def test_what_people_type_stays_text(client, opened):
    tag = "<script>x</script>"
    saved = opened(f"""
title: {tag}
note: {tag}
players: [{tag}, B]
cards: [{{name: {tag}, mana_cost: {tag}, type_line: Creature — {tag}, oracle_text: {tag}, power: 1, toughness: 1}}]
steps: [{{put: {tag}, as: it}}, {{counters: it, add: {{{tag}: 1}}}}, {{put: Humility}}, {{tap: {tag}!}}]
""")
    places = ["", "?step=6", "?on=it", "?on=it&tool=clone", "?tool=ruling", "?tool=depends", "/build?on=it"]
    places += [f"/build?card={tag}", "/step?edit=1", "/step?edit=4", "/settings", f"/card?name={tag}"]
    for url in ["/boards/", *(saved.get_absolute_url() + place for place in places)]:
        page = client.get(url).text
        assert "&lt;script&gt;" in page
        assert tag not in page
