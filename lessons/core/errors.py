"""Error pages that say what happened and what to do next."""

from http import HTTPStatus

from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string


def error_page(request: HttpRequest, status: HTTPStatus, heading: str, advice: str) -> HttpResponse:
    """A whole page; or, for htmx, one line of plain text that the page can show without losing its place."""
    if request.headers.get("HX-Request") and not request.headers.get("HX-Boosted"):
        return HttpResponse(f"{heading}. {advice}", status=status, content_type="text/plain; charset=utf-8")
    return render(request, "core/error.html", {"status": status, "heading": heading, "advice": advice}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        advice = "Whoever runs it can add this host name to SEVEN_LAYERS_HOSTS."
        return _bare_page(HTTPStatus.BAD_REQUEST, "This site isn't set up for that address", advice)
    advice = "Go back, reload the page and try again."
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        advice = "It held more than this site takes at once. Go back and send less."
    return error_page(request, HTTPStatus.BAD_REQUEST, "That request couldn't be read", advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = str(exception) or "It belongs to someone else. If it's yours, sign in to the account that made it."
    return error_page(request, HTTPStatus.FORBIDDEN, "You can't open this", advice)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = (
        "Nothing was saved. This happens after signing in from another tab, or when cookies are blocked. "
        "Go back, copy anything you typed, reload the page and send it again."
    )
    return error_page(request, HTTPStatus.FORBIDDEN, "That form has expired", advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = "The link may be cut short or mistyped, or its owner may have deleted what it led to."
    return error_page(request, HTTPStatus.NOT_FOUND, "There's nothing at this address", advice)


def server_error(request: HttpRequest) -> HttpResponse:
    advice = "The fault is ours, and it has been logged. What you had saved is safe: go back and try again."
    return _bare_page(HTTPStatus.INTERNAL_SERVER_ERROR, "Something went wrong", advice)


def _bare_page(status: HTTPStatus, heading: str, advice: str) -> HttpResponse:
    """Rendered without the request, whose session or database may be the thing that failed."""
    page = render_to_string("core/error.html", {"status": status, "heading": heading, "advice": advice})
    return HttpResponse(page, status=status)
