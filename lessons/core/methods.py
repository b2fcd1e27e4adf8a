"""For a page that shows a form and takes it."""

from django.http import HttpRequest, QueryDict
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods

read_or_write = require_http_methods(["GET", "HEAD", "POST"])  # The companion to `require_safe` and `require_POST`.


def posted(request: HttpRequest) -> QueryDict | None:
    """A form's data, or None if the form is only being shown."""
    return request.POST if request.method == "POST" else None


def next_path(request: HttpRequest) -> str:
    """Where the request asks to go afterwards, if that is a path on this site."""
    target = request.POST.get("next") or request.GET.get("next", "")
    return target if target.startswith("/") and url_has_allowed_host_and_scheme(target, None) else ""
