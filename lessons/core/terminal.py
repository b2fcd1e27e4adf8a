"""Asking the person who ran a command."""

import sys


def at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def agrees(question: str) -> bool:
    try:
        return input(f"{question} [y/N] ").strip().lower() in {"y", "yes"}
    except EOFError:
        return False
