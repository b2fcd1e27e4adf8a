"""The `seven-layers` command and manage.py."""

import os
import sys


def manage(argv: list[str]) -> None:
    """Run one management command."""
    from django.core.management import execute_from_command_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "lessons.settings")
    execute_from_command_line(argv)


def main() -> None:
    """With no arguments, serve the site; otherwise run the management command they name."""
    manage(["seven-layers", *(sys.argv[1:] or ["serve"])])
