from http import HTTPStatus

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lessons import __version__
from lessons.core.models import Visitor


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    """For load balancers: 200 when this worker can read its database."""
    try:
        Visitor.objects.exists()
    except Error:
        return JsonResponse({"status": "database unavailable"}, status=HTTPStatus.SERVICE_UNAVAILABLE)
    return JsonResponse({"status": "ok", "version": __version__})
