import pytest

from lessons.library.markdown import render, without_markup


def test_cards_symbols_and_rules_become_pop_ups_symbols_and_links():
    html = render("[[Urborg, Tomb of Yawgmoth|Urborg]] adds {B} (305.7).")
    assert 'href="/cards/Urborg,%20Tomb%20of%20Yawgmoth" data-card="Urborg, Tomb of Yawgmoth">Urborg</a>' in html
    assert 'aria-label="black"' in html
    assert 'href="/rules/305.7"' in html


@pytest.mark.parametrize("text", ["It is */* and then */*.", "A */1+* and a 2/* and a */2.", "1+*/1+* or 1+*/1+*"])
def test_a_starred_size_is_not_emphasis(text):
    assert render(text, inline=True) == text


def test_emphasis_still_works():
    assert render("*so* and **2/2**", inline=True) == "<em>so</em> and <strong>2/2</strong>"


@pytest.mark.parametrize("text", ["$100.50", "version 1.613.2", "99.5", "100.5%", "`613.8a`", "[613.8a](/x)"])
def test_other_numbers_are_not_rules(text):
    assert "rule-chip" not in render(text)


def test_an_old_number_is_linked_only_if_we_know_it():
    assert render("418.99z, now 613.1", known_rules_only=True).count("rule-chip") == 1


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "[[<script>alert(1)</script>]]",
        '[[x" onmouseover="alert(1)]]',
        "[x](javascript:alert(1))",
        "![x](/tracker.png)",
        '[x](/a"onmouseover="alert(1))',
    ],
)
def test_markup_from_an_author_stays_text(text):
    html = render(text)
    assert not any(live in html for live in ("<script", "<img", 'href="javascript', '" onmouseover', '"onmouseover'))


def test_a_card_inside_a_link_is_not_a_second_link():
    assert render("[see [[Clone]] here](/x)").count("<a ") == 1


def test_the_words_alone_serve_for_a_link_preview():
    assert without_markup("You cast **[[Clone]]**\nat once.") == "You cast Clone at once."
