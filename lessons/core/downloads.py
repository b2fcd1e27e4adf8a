"""Responses that a browser saves as a file."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header

_TYPES = {"csv": "text/csv", "html": "text/html", "json": "application/json", "yaml": "application/yaml"}


def download(content: str, file_name: str) -> HttpResponse:
    """The name's extension gives the content type."""
    headers = {"Content-Disposition": content_disposition_header(as_attachment=True, filename=file_name)}
    return HttpResponse(content, f"{_TYPES[file_name.rpartition('.')[2]]}; charset=utf-8", headers=headers)
