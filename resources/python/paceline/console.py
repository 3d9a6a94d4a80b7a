"""Copies what the script prints."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Callable
from typing import Any

_listeners: list[Callable[[str], None]] = []


def listen(listener: Callable[[str], None]) -> None:
    _tap_both()
    _listeners.append(listener)
    if (notebook := sys.modules.get("IPython")) and (shell := notebook.get_ipython()):
        shell.events.register("pre_run_cell", _tap_both)  # IPython puts its own `write` back after each cell.


def stop_listening(listener: Callable[[str], None]) -> None:
    with contextlib.suppress(ValueError):
        _listeners.remove(listener)


def _tap_both(*unused: object) -> None:
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(AttributeError):
            _tap(stream)


def _tap(stream: Any) -> None:
    """Changes the stream itself, which logging's handlers and progress bars may hold already."""
    write = stream.write
    if hasattr(write, "is_tapped"):
        return

    def tapped(text: str) -> Any:
        written = write(text)
        if isinstance(text, str):
            for listener in _listeners:
                with contextlib.suppress(Exception):
                    listener(text)
        return written

    vars(tapped)["is_tapped"] = True
    stream.write = tapped
