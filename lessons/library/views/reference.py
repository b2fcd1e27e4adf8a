"""The rules that we cite, and the glossary."""

import re
from http import HTTPStatus
from itertools import groupby

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from lessons.core.visitors import known_visitor
from lessons.library import rule_numbers
from lessons.library.glossary import terms
from lessons.library.mentions import RULE_NUMBER
from lessons.library.models import Lesson, OfficialRule
from lessons.library.progress import with_progress
from lessons.library.search import citing_rule
from rulings.state.ruleset import CURRENT

_LESSONS_SHOWN = 12


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    sections = [(key, list(group)) for key, group in groupby(rule_numbers.summarized(), lambda rule: rule.part)]
    return render(request, "library/rules.html", {"sections": sections, "layers": CURRENT.layers})


@require_safe
def rule(request: HttpRequest, number: str) -> HttpResponse:
    number = number.lower().rstrip(".")
    if not re.fullmatch(RULE_NUMBER, number):
        raise Http404
    lessons = citing_rule(Lesson.objects.listed().in_brief(), number)
    context = {
        "rule": rule_numbers.Rule(number),
        "official": OfficialRule.objects.filter(number=number).first(),
        "rows": with_progress(lessons[:_LESSONS_SHOWN], known_visitor(request)),
        "lesson_count": lessons.count(),
        "terms": [term for term in terms() if number in term.rules],
        "related": rule_numbers.related(number),
    }
    known = rule_numbers.Rule(number).summary or context["official"] or context["rows"] or context["related"]
    return render(request, "library/rule.html", context, status=HTTPStatus.OK if known else HTTPStatus.NOT_FOUND)


@require_safe
def glossary(request: HttpRequest) -> HttpResponse:
    letters = [(letter, list(group)) for letter, group in groupby(terms(), lambda term: term.initial)]
    return render(request, "library/glossary.html", {"letters": letters})
