import html
import re

import pytest
from django.template import Context, Template

from lessons.sandbox.runs import run_of
from lessons.sandbox.stepper import Stepper, stepper_response
from tests.lessons.sandbox.building import MOON, Builder, text_of

SWAP = {"HX-Request": "true", "HX-Target": "stepper"}
DEATH = "- {put: Llanowar Elves, as: elf}\n- {effect: Target creature gets -1/-1 until end of turn., targets: [elf]}"
CUB = """
cards:
  - {name: Cub, type_line: Creature — Bear, power: 1, toughness: 1,
     oracle_text: "This creature gets +2/+2 as long as you're the monarch.\\nCreatures wobble on Tuesdays."}
steps: [put: Cub]
"""


@pytest.fixture
def look(client, opened):
    return lambda text, **query: client.get(opened(text).get_absolute_url(), query)


def link(response, element_id):
    return html.unescape(re.search(rf'id="{element_id}"[^>]* href="([^"]+)"', response.text)[1])


def test_next_walks_from_the_printed_cards_to_the_result_as_plain_pages(client, look):
    pages = [look(MOON)]
    for _ in range(3):
        pages.append(client.get(link(pages[-1], "next")))
    assert [page.context["stepper"].stop.key for page in pages] == ["printed", "4", "4.2", "result"]
    assert "<mark>are Mountains</mark>" in pages[1].text
    assert "<ins>Mountain</ins>" in pages[1].text
    assert "Urborg depends on Blood Moon for its existence" in text_of(pages[2])


def test_a_swap_is_only_the_stepper_and_takes_two_queries(client, opened, django_assert_num_queries):
    url = opened(MOON).get_absolute_url()
    with django_assert_num_queries(2):
        response = client.get(url, {"step": "4"}, headers=SWAP)
    assert response.text.strip().startswith('<div id="stepper"')


def test_a_step_that_an_edit_removed_falls_back_on_its_layer(look):
    assert look(MOON, step="4.9").context["stepper"].stop.key == "4"


def test_the_timeline_shows_an_earlier_answer(look):
    assert "Swamp" in look(MOON, at=1).context["stepper"].headline
    assert "Blood Moon" not in text_of(look(MOON, at=1, tool="ruling")).partition("as text for a chat")[2]


@pytest.mark.parametrize("name", ["at", "step", "rules", "last", "on", "why", "a", "b", "guess", "assume1", "tool"])
def test_nonsense_in_the_address_is_ignored(client, opened, name):
    url = opened(MOON).get_absolute_url()
    for others in ({"predict": 1, "step": "4"}, {"tool": "order"}, {"tool": "depends"}, {"on": "urborg"}):
        for value in ("-1", "9" * 5000, "²", '"><i>'):
            response = client.get(url, others | {name: value}, headers=SWAP)
            assert response.status_code == 200
            assert '"><i>"' not in response.text


@pytest.mark.parametrize("tool", ["", "order", "depends", "ruling"])
def test_an_empty_board_has_every_tool(look, tool):
    assert "The table is empty" in text_of(look("steps: []", tool=tool))


def test_the_2008_rules_are_marked_and_give_their_own_answer(look):
    board = "- {put: Grizzly Bears, as: b}\n- {cast: Giant Growth, targets: [b]}\n- {put: Humility}"
    today, old = look(board), look(board, rules="2008")
    assert ("4/4" in today.context["stepper"].headline, "1/1" in old.context["stepper"].headline) == (True, True)
    assert ("not today’s answer" in today.text, "not today’s answer" in old.text) == (False, True)


def test_a_creature_that_just_died_is_shown_at_its_last_moment(client, look):
    first = look(DEATH)
    assert "just before Llanowar Elves left" in text_of(first)
    assert "<del>1/1</del> <ins>0/0</ins>" in client.get(link(first, "next")).text
    assert "In graveyards" in text_of(look(DEATH, step="result"))


def test_a_card_answers_what_a_clone_would_get_and_whether_it_can_be_turned_up(look):
    board = "- {put: Sagu Mauler, as: m, face_down: morph}\n- {put: Glorious Anthem}"
    assert "Power/toughness 2/2 3/3" in text_of(look(board, on="m", tool="clone"))
    assert "Yes, for 3 G U" in text_of(look(board, on="m", tool="turn-up"))
    assert "Underneath: Sagu Mauler" in text_of(look(board, step="result"))
    assert (
        "Glorious Anthem" in look(board, on="m", why="size").text.partition('class="because"')[2].partition("</ol>")[0]
    )


def test_two_orders_are_compared_by_the_cards_that_differ(look):
    board = "- {put: Grizzly Bears}\n- {put: Forest}\n- {put: Humility}\n- {put: Levitation}"
    cards = look(board, tool="order").text.partition('class="columns')[2]
    assert (cards.count("<ins>Flying</ins>"), cards.count("Grizzly Bears</span>"), cards.count("Forest</span>")) == (
        1,
        2,
        0,
    )


def test_dependency_is_answered_both_ways(look):
    page = text_of(look(MOON, tool="depends"))
    assert "Urborg depends on Blood Moon" in page
    assert "Blood Moon doesn’t depend on Urborg" in page


def test_predicting_hides_the_answer_until_a_guess_is_marked(look):
    asking = look(MOON, predict=1, step="4")
    assert "Your call" in asking.text
    assert 'class="answer"' not in asking.text
    guesses = asking.context["stepper"].prediction.guesses
    for number, guess in enumerate(guesses, 1):
        assert ("<b>Right.</b>" in look(MOON, predict=1, step="4", guess=number).text) == guess.right


def test_an_assumption_is_a_switch_in_the_stepper_and_a_step_in_the_builder(client, opened, look):
    assert 'aria-checked="false"' in look(CUB).text
    assumed = look(CUB, assume1=1)
    assert 'aria-checked="true"' in assumed.text
    assert "3/3" in assumed.context["stepper"].headline
    builder = Builder(client, opened(CUB).key)
    for amount in (1, 0):
        builder.post("timeline", {"assume1": amount})
    assert [step.get("amount") for step in builder.steps] == [0, None]


def test_an_assumption_set_in_the_stepper_goes_with_the_board(client, opened):
    saved = opened(CUB)
    page = client.get(saved.get_absolute_url(), {"assume1": 1}).text
    edit, report, download = (
        client.get(re.search(f'href="([^"]*{route}[^"]*assume1=1)"', page)[1]) for route in ("build", "report", "yaml")
    )
    assert edit.context["desk"].assumptions[0].amount == 1
    assert report.context["board"].steps[0].amount == 1
    assert "assume:" in download.text


def test_the_next_change_saves_an_assumption_brought_from_the_stepper(client, opened):
    builder = Builder(client, opened(CUB).key)
    assert "assume1" not in builder.tap(add="Forest", assume1=1).url
    assert [step.get("amount") for step in builder.steps] == [1, None, None]
    assert "assume1" not in builder.post("timeline", {"assume1": 0}, assume1=1).url
    assert builder.steps[0]["amount"] == 0


def test_unread_text_can_be_restated_in_a_copy(look, stranger):
    stepper = look(CUB).context["stepper"]
    text = "Creatures wobble on Tuesdays."
    page = stranger.post("/boards/open", {"text": stepper.board_text, "restate": text}, follow=True)
    assert f"{text}</textarea>" in page.text


def test_a_printed_star_shows_until_it_is_defined(look):
    board = "- {put: Tarmogoyf}\n- {put: Forest, zone: graveyard}"
    assert 'class="mtg-size">*/1+*<' in look(board).text
    assert "<del>*/1+*</del> <ins>1/2</ins>" in look(board, step="7a").text


def test_identical_cards_on_a_big_table_are_drawn_once(look):
    page = look("\n".join(f"- {{put: Forest, as: f{number}}}" for number in range(12))).text
    assert (page.count('class="mtg-name"'), page.count("×12")) == (1, 1)


def test_any_page_can_host_it_with_pinned_notes(rf, opened):
    board, notes = opened(MOON).board, {"4.2": "Pinned here"}

    def page(step):
        return stepper_response(Stepper(rf.get("/x", {"step": step}), board, base_url="/lesson?n=2", notes=notes))

    assert link(page("4"), "next") == "/lesson?n=2&step=4.2"
    assert ("Pinned here" in page("4").text, "Pinned here" in page("4.2").text) == (False, True)


def test_presenting_keeps_the_answer_for_the_last_step(rf, opened):
    board = opened(MOON).board
    pages = [stepper_response(Stepper(rf.get("/", {"step": it}), board, presenting=True)) for it in ("4", "result")]
    assert ['class="answer"' in page.text for page in pages] == [False, True]


def test_a_situation_gives_no_answer_away(opened):
    page = Template("{% load stepper %}{% situation board %}").render(Context({"board": opened(DEATH).board}))
    assert "Llanowar Elves" in page
    assert not re.search("0/0|graveyard|<ins>", page)


def test_frames_hold_every_step_and_no_link_to_one(opened):
    page = Template("{% load stepper %}{% frames board %}").render(Context({"board": opened(MOON).board}))
    assert page.count('class="frame"') == 4
    assert "step=" not in page


def test_a_run_is_kept_and_an_edit_replays_only_what_follows(opened):
    first, longer = run_of(opened(MOON).board), run_of(opened(f"{MOON}\n- {{put: Island}}").board)
    assert run_of(opened(MOON).board) is first
    assert longer.results[2] is first.results[2]


def test_a_link_preview_owns_up_to_an_assumption(look):
    assert look(CUB).context["stepper"].summary.startswith("Not certain: ")
    assert "Not certain" not in look("- put: Forest").text
