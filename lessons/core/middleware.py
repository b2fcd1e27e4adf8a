"""Headers, compression and limits that hold for every request."""

from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

from lessons.core.capacity import FullError
from lessons.core.errors import error_page
from lessons.core.throttle import ThrottledError, content_length

Handler = Callable[[HttpRequest], HttpResponseBase]
_TEXT_TYPES = ("text/", "application/json", "application/yaml", "image/svg")


class TextCompressionMiddleware(GZipMiddleware):
    """Compress text only: fonts and images are compressed already, and a byte range must stay as it is."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code == HTTPStatus.PARTIAL_CONTENT:
            return response
        if not response.get("Content-Type", "").startswith(_TEXT_TYPES):
            return response
        return super().process_response(request, response)


class PolicyHeadersMiddleware:
    """Set the Content-Security-Policy, and keep caches from taking an htmx fragment for its whole page."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response
        self.policy = "; ".join(f"{name} {sources}" for name, sources in settings.CONTENT_SECURITY_POLICY.items())

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if not (settings.DEBUG and response.status_code == HTTPStatus.INTERNAL_SERVER_ERROR):  # Inline styles.
            response.setdefault("Content-Security-Policy", self.policy)
        if not request.path.startswith(settings.STATIC_URL):
            patch_vary_headers(response, ["HX-Request"])
        return response


class LimitsMiddleware:
    """Refuse oversized or unstorable requests before reading them, and explain one that meets a limit later."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if content_length(request) > settings.MAX_REQUEST_BYTES:
            limit = settings.MAX_REQUEST_BYTES // 2**20
            advice = f"The most this site takes at once is {limit} MB. Go back and send something smaller."
            return error_page(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That's too large", advice)
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):  # PostgreSQL can't compare NUL.
            advice = "The address has a null character (%00) in it. Check that the link was copied correctly."
            return error_page(request, HTTPStatus.BAD_REQUEST, "That address can't be read", advice)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, FullError):
            advice = "This site has no room left for anonymous work. What you saved is safe, and moves into an account."
            return error_page(request, HTTPStatus.INSUFFICIENT_STORAGE, "You need an account to go on", advice)
        if not isinstance(exception, ThrottledError):
            return None
        advice = f"{exception} Everything you saved before this is safe."
        response = error_page(request, HTTPStatus.TOO_MANY_REQUESTS, "Time for a short break", advice)
        response["Retry-After"] = exception.seconds
        return response
