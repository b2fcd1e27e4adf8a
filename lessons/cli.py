"""The `seven-layers` command and manage.py."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def manage(argv: list[str]) -> None:
    """Run one management command. A bad setting gets a message, not a traceback."""
    try:
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "lessons.settings"))
        execute_from_command_line(argv)
    except ImproperlyConfigured as error:
        sys.exit(str(error))


def main() -> None:
    """With no arguments, serve the site; otherwise run the management command they name."""
    manage(["seven-layers", *(sys.argv[1:] or ["serve"])])
