"""A course as one HTML file that needs no network."""

import base64
import re
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.templatetags.static import static

from lessons.catalog.source import site_cards
from lessons.library.chapters import ChapterPage, drawn, pages_of
from lessons.library.documents import CourseText
from lessons.library.mentions import cards_in
from rulings.cards import Card, Overlay

_SCRIPTS = ("theme", "controls", "card-links", "offline")


def offline_page(request: HttpRequest, course: CourseText) -> str:
    lessons = [(lesson, pages_of(lesson)) for lesson in course.lessons]
    sheets = re.findall(r"css/[\w-]+\.css", render_to_string("library/base.html"))  # Those of a lesson's page.
    style = "\n".join(_asset(name).decode() for name in [*sheets, "css/handout.css"])
    style = re.sub(r"url\(\.\./(fonts/[\w.-]+)\)", lambda url: f"url({_data_url('font/woff2', _asset(url[1]))})", style)
    script = b"\n".join(_asset(f"js/{name}.js") for name in _SCRIPTS)
    context = {
        "course": course,
        "lessons": lessons,
        "cards": _cards([page for _, pages in lessons for page in pages]),
        "style": _data_url("text/css;charset=utf-8", style.encode()),
        "script": _data_url("text/javascript;charset=utf-8", script),
        "icons": _asset("img/icons.svg").decode(),
    }
    page = render_to_string("authoring/offline.html", context).replace(f'href="{static("img/icons.svg")}#', 'href="#')
    return page.replace(' href="/', f' href="{request.build_absolute_uri("/")}')


def _cards(pages: list[ChapterPage]) -> dict[str, Card]:
    """Every card that the prose names, for its pop-up."""
    site = site_cards()
    found = {name: Overlay(page.board.cards, site).find(name) for page in pages for name in cards_in(page.text)}
    return {name: drawn(card) for name, card in found.items() if card}


def _asset(name: str) -> bytes:
    return Path(str(finders.find(name))).read_bytes()


def _data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
