"""Tracks a script's runs in Paceline, with the calls of Weights & Biases, and searches a PyTorch loop's rate."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from paceline import tracking
from paceline.faults import Error, SearchError
from paceline.images import Image
from paceline.live_run import Run
from paceline.mappings import Config, Summary
from paceline.media import Histogram, Html, Table
from paceline.reading import StoredRun, runs
from paceline.tracking import alert, define_metric, finish, init, log, save
from paceline.unkept import UNKEPT, Settings, login, require, unwatch, util, watch

if TYPE_CHECKING:
    from paceline.search import RateSearch

    run: Run | None
    config: Config
    summary: Summary

__version__ = "0.2.0"
__all__ = [
    "Config",
    "Error",
    "Histogram",
    "Html",
    "Image",
    "RateSearch",
    "Run",
    "SearchError",
    "Settings",
    "StoredRun",
    "Summary",
    "Table",
    "alert",
    "define_metric",
    "finish",
    "init",
    "log",
    "login",
    "require",
    "runs",
    "save",
    "unwatch",
    "util",
    "watch",
]


def __getattr__(name: str) -> Any:
    if name == "RateSearch":  # Only it needs PyTorch.
        from paceline.search import RateSearch

        return RateSearch
    if name == "run":
        return tracking.open_run()
    if name in ("config", "summary"):
        return getattr(tracking.latest_run(), name)
    if name in UNKEPT:
        return UNKEPT[name]
    raise AttributeError(f"module 'paceline' has no attribute {name!r}")
