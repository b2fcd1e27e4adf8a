"""Quick answer: card names in, a ruling out."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from lessons.sandbox.quick import Enquiry
from lessons.sandbox.stepper import Stepper, stepper_response, wants_stepper


@require_safe
def answer(request: HttpRequest) -> HttpResponse:
    enquiry = Enquiry(request.GET)
    stepper = None
    if enquiry.board:
        stepper = Stepper(request, enquiry.board, base_url=enquiry.url(), with_order=True, board_form="quick-board")
        if wants_stepper(request):
            return stepper_response(stepper)
    return render(request, "sandbox/quick.html", {"enquiry": enquiry, "stepper": stepper})
