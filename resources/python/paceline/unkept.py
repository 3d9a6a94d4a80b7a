"""Calls of Weights & Biases that have no counterpart. They do nothing, so that a script which makes them still runs."""

from __future__ import annotations

import os
from types import SimpleNamespace
from typing import Any

from paceline.faults import say


class Unkept:
    """Takes any call, and says once that nothing comes of it."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __call__(self, *arguments: Any, **named: Any) -> Unkept:
        say(f"{self._name} has no counterpart in Paceline, so it is not kept.")
        return self

    def __getattr__(self, name: str) -> Unkept:
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __setitem__(self, key: Any, value: Any) -> None:
        self()


UNKEPT = {
    name: Unkept(name)
    for name in (
        *("Artifact", "log_artifact", "log_model", "link_artifact", "AlertLevel"),
        *("Audio", "Video", "Object3D", "Molecule", "Plotly", "plot", "plot_table", "sklearn"),
    )
}


def generate_id(length: int = 12) -> str:
    """Not from `random`, which scripts seed."""
    return os.urandom(length).hex()[:length]


def login(*arguments: Any, **named: Any) -> bool:
    """There is no account."""
    return True


def watch(*arguments: Any, **named: Any) -> None:
    """Log a Histogram of the weights or gradients that you want to see."""


unwatch = require = watch
Settings = SimpleNamespace
util = SimpleNamespace(generate_id=generate_id)
