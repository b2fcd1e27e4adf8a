"""What an instructor changes: the class, its assignments and its learners."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from lessons.classroom.access import taught_class
from lessons.classroom.forms import ASSIGNMENT_FORMS, NewClassForm, SettingsForm
from lessons.classroom.models import Assignment, Classroom, new_code
from lessons.classroom.views.learning import class_list
from lessons.core.methods import posted, read_or_write
from lessons.core.throttle import throttle
from lessons.core.visitors import visitor_for

_CLASSES_AN_HOUR = 30


@read_or_write
@login_required
def create(request: HttpRequest) -> HttpResponse:
    form = NewClassForm(posted(request))
    if not form.is_valid():
        return class_list(request, form)
    throttle(request, "new class", limit=_CLASSES_AN_HOUR)
    taught, name = visitor_for(request).classes_taught, form.cleaned_data["class_name"]
    unused_twin = taught.filter(name=name, members=None, assignments=None).first()  # The button was pressed twice.
    return redirect(unused_twin or taught.create(name=name))


@read_or_write
def assign(request: HttpRequest, key: str, kind: str) -> HttpResponse:
    classroom = taught_class(request, key)
    if kind not in ASSIGNMENT_FORMS:
        raise Http404
    form = ASSIGNMENT_FORMS[kind](classroom, posted(request), request.GET.dict())
    if not form.is_valid():
        kinds = [(each, Assignment.Kind(each).label) for each in ASSIGNMENT_FORMS]
        context = {"classroom": classroom, "form": form, "kind": kind, "kinds": kinds}
        return render(request, "classroom/assign.html", context, status=422 if form.is_bound else 200)
    throttle(request, "assign")
    details = form.details()
    unused_twin = classroom.assignments.filter(kind=kind, submissions=None, **details).first()
    messages.success(request, f"Assigned: {unused_twin or classroom.assignments.create(kind=kind, **details)}.")
    return redirect(classroom)


@require_POST
def unassign(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    classroom = taught_class(request, key)
    get_object_or_404(classroom.assignments, pk=pk).delete()
    messages.success(request, "The assignment has been removed.")
    return redirect(classroom)


@read_or_write
def settings(request: HttpRequest, key: str) -> HttpResponse:
    classroom = taught_class(request, key)
    form = SettingsForm(posted(request), instance=Classroom.objects.get(key=key))
    if form.is_valid():
        form.save()
        messages.success(request, "Saved.")
        return redirect("classroom:settings", key)
    context = {"classroom": classroom, "form": form}
    return render(request, "classroom/settings.html", context, status=422 if form.is_bound else 200)


@require_POST
def renew_code(request: HttpRequest, key: str) -> HttpResponse:
    classroom = taught_class(request, key)
    classroom.code = new_code()
    classroom.save(update_fields=["code"])
    messages.success(request, f"The new code is {classroom.spaced_code}. The old one no longer works.")
    return redirect("classroom:settings", key)


@require_POST
def remove(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    member = get_object_or_404(taught_class(request, key).members, pk=pk)
    member.delete()
    messages.success(request, f"{member.name} is no longer in the class.")
    return redirect("classroom:settings", key)


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    taught_class(request, key).delete()
    messages.success(request, "The class has been deleted. Its learners keep their own results.")
    return redirect("classroom:home")
