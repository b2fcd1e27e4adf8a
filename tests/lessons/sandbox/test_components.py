import pytest
from django.template import Context, Template
from msgspec.structs import replace

from lessons.sandbox.markup import lit, relisted, with_symbols
from rulings.cards import starter_cards


def render(source, **context):
    return Template("{% load ui %}" + source).render(Context(context))


@pytest.mark.parametrize(("symbol", "spoken"), [("{G}", "green"), ("{2/W}", "2 or white"), ("{T}", "tap")])
def test_a_symbol_has_a_spoken_name(symbol, spoken):
    assert f'aria-label="{spoken}"' in with_symbols(symbol)


def test_text_is_escaped_around_symbols_and_lit_phrases():
    assert lit('<b> get +1/+1 {"x"}', ["+1/+1"]) == "&lt;b&gt; get <mark>+1/+1</mark> {&quot;x&quot;}"


def test_a_text_change_marks_only_its_word():
    assert relisted(["All Swamps are 1/1 creatures.", "Flying"], ["All Forests are 1/1 creatures.", "Flying"]) == [
        "All <del>Swamps</del> <ins>Forests</ins> are 1/1 creatures.",
        "Flying",
    ]


def test_a_card_is_drawn_unless_the_site_shows_images(settings):
    card = replace(starter_cards().find("Grizzly Bears"), image="https://cards.example/bears.jpg")
    assert "<img" not in render("{% card it %}", it=card)
    settings.CARD_IMAGES = True
    assert 'src="https://cards.example/bears.jpg"' in render("{% card it %}", it=card)


def test_chips_carry_a_label_and_a_summary():
    assert "Set size" in render('{% layer_chip "7b" %}')
    assert "data-summary" in render('{% rule_chip "613.8a" %}')
    assert ">418.5a (2008)<" in render('{% rule_chip "2008:418.5a" %}')
