"""Looking up a card, and how its text is read."""

from http import HTTPStatus

from django.conf import settings
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from lessons.catalog.source import SiteCards, site_cards
from lessons.core.visitors import known_visitor
from lessons.library.models import Lesson, Tag
from lessons.library.progress import with_progress
from lessons.library.search import using_card
from rulings.teaching.card_text import read_sentences

_SHOWN = 15


@require_safe
def search(request: HttpRequest) -> HttpResponse:
    return _results(request, site_cards(), request.GET.get("q", "").strip()[:150])


@require_safe
def card(request: HttpRequest, name: str) -> HttpResponse:
    cards = site_cards()
    found = cards.find(name)
    if "popup" in request.GET:
        return render(request, "library/card_popup.html", {"card": found, "name": name})
    if found is None:
        return _results(request, cards, name[:150], HTTPStatus.NOT_FOUND)
    lessons = using_card(Lesson.objects.listed().in_brief(), found)
    context = {"card": found, "cards": cards, "lesson_count": lessons.count()}
    rows = with_progress(lessons[:_SHOWN], known_visitor(request))
    return render(request, "library/card.html", context | {"rows": rows})


def _results(request: HttpRequest, cards: SiteCards, text: str, status: int = HTTPStatus.OK) -> HttpResponse:
    names = cards.suggest(text, _SHOWN) if text else _most_taught(cards)
    context = {
        "query": text,
        "found": list(dict.fromkeys(filter(None, map(cards.find, names)))),
        "may_be_missing": text and cards.starter_only and cards.find(text) is None,
        "command": settings.COMMAND_NAME,
    }
    return render(request, "library/cards.html", context, status=status)


def _most_taught(cards: SiteCards) -> list[str]:
    """The cards that most lessons use, but for the bystanders whose text has no part in any layer."""
    tags = Tag.objects.filter(kind="card", lesson__in=Lesson.objects.listed())
    ranked = tags.values("value").annotate(uses=Count("pk")).order_by("-uses", "value")
    found = filter(None, (cards.find(row["value"]) for row in ranked[: _SHOWN * 3]))
    return [card.name for card in found if any(each.layers for each in read_sentences(card.faces[0]))][:_SHOWN]
