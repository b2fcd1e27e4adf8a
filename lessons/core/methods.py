"""The companion to Django's `require_safe` and `require_POST`, for a page that shows a form and takes it."""

from django.views.decorators.http import require_http_methods

read_or_write = require_http_methods(["GET", "HEAD", "POST"])
