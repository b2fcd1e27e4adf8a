"""The list of one's classes, and what a learner does: join, see what is set, start it, leave."""

from itertools import chain, count

from django.contrib import messages
from django.db import transaction
from django.db.models import Count, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from lessons.classroom.access import membership
from lessons.classroom.forms import JoinForm, NewClassForm
from lessons.classroom.gradebook import Gradebook
from lessons.classroom.models import LONGEST_NAME, Assignment, Classroom, Member, Submission
from lessons.core.methods import read_or_write
from lessons.core.throttle import throttle
from lessons.core.visitors import known_visitor, visitor_for
from lessons.library.returning import forget_class, remember_class
from lessons.quiz import plans, sittings

_JOINS_AN_HOUR = 30  # Wrong codes count too, so that codes can't be found by trying.


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return class_list(request, NewClassForm())


def class_list(request: HttpRequest, new_class: NewClassForm) -> HttpResponse:
    visitor = known_visitor(request)
    context = {
        "taught": Classroom.objects.filter(instructor=visitor).annotate(learners=Count("members")).order_by("-pk"),
        "joined": Member.objects.filter(visitor=visitor).select_related("classroom__instructor__user"),
        "join_form": JoinForm(initial={"name": request.user.get_username()}),
        "new_class": new_class,
    }
    return render(request, "classroom/home.html", context, status=422 if new_class.errors else 200)


@read_or_write
def join(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        form = JoinForm(initial={"code": request.GET.get("code", ""), "name": request.user.get_username()})
        return render(request, "classroom/join.html", {"form": form})
    throttle(request, "join class", limit=_JOINS_AN_HOUR)
    form = JoinForm(request.POST)
    if not form.is_valid():
        return render(request, "classroom/join.html", {"form": form}, status=422)
    classroom, visitor = form.cleaned_data["code"], visitor_for(request)
    if classroom.instructor_id == visitor.pk:
        messages.info(request, "You teach this class, so there is no need to join it.")
    else:
        name = _distinct_name(form.cleaned_data["name"], classroom.members.exclude(visitor=visitor))
        classroom.members.update_or_create(visitor=visitor, defaults={"name": name})
        if name != form.cleaned_data["name"]:
            advice = "If that was you on another device, tell your instructor. An account keeps your place on them all."
            messages.info(request, f"Someone has already joined with that name, so you are “{name}”. {advice}")
    return redirect(classroom)


def _distinct_name(wanted: str, others: QuerySet[Member]) -> str:
    taken = {name.casefold() for name in others.values_list("name", flat=True)}
    numbered = (f"{wanted[: LONGEST_NAME - len(f' ({n})')]} ({n})" for n in count(2))
    return next(name for name in chain([wanted], numbered) if name.casefold() not in taken)


def learner_page(request: HttpRequest, member: Member) -> HttpResponse:
    book = Gradebook(member.classroom, [member])
    standings = [own for (own,) in book.standings.values()]
    context = {"classroom": member.classroom, "member": member, "book": book, "standings": standings}
    return render(request, "classroom/learner.html", context)


@require_POST
def start(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    """A learner has one go at a drill or an exam: starting again resumes it, or shows its result."""
    member = membership(request, key)
    assignment = get_object_or_404(member.classroom.assignments, pk=pk)
    if assignment.kind == Assignment.Kind.LESSON:
        if assignment.lesson:
            remember_class(request, assignment.lesson, member.classroom.get_absolute_url())
        return redirect(assignment.lesson or member.classroom)
    if begun := assignment.submissions.filter(visitor=member.visitor).first():
        return redirect(begun.sitting)
    if assignment.kind == Assignment.Kind.EXAM:
        plan = plans.exam(assignment.exam)
    else:
        plan = plans.drill(member.visitor, assignment.skill, assignment.level, assignment.length)
    plan = replace(plan, slot=f"assignment {key} {pk}", once=True, return_to=member.classroom.get_absolute_url())
    with transaction.atomic():
        if (sitting := sittings.begin(member.visitor, plan)) is None:
            raise Http404
        Submission.objects.get_or_create(assignment=assignment, visitor=member.visitor, defaults={"sitting": sitting})
    return redirect(sitting)


@require_POST
def leave(request: HttpRequest, key: str) -> HttpResponse:
    membership(request, key).delete()
    forget_class(request)
    messages.success(request, "You have left the class. Its instructor no longer sees your results.")
    return redirect("classroom:home")
