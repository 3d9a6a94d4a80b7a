"""Errors, and the notices that take their place where training must go on."""

from __future__ import annotations

import contextlib
import sys

MOST_NOTICES = 100
_said: set[str] = set()


class Error(RuntimeError):
    """Paceline has refused a request, or is out of reach."""


class SearchError(Error):
    """The search cannot go on."""


def say(notice: str) -> None:
    """Prints a notice once. It is no warning, since a filter can turn those into errors."""
    if notice not in _said and len(_said) < MOST_NOTICES:
        _said.add(notice)
        with contextlib.suppress(Exception):
            sys.stderr.write(f"paceline: {notice}\n")
