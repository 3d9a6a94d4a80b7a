"""Runs from the history, for analysis in Python."""

from __future__ import annotations

import io
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from paceline.program import output_of


@dataclass
class StoredRun:
    id: int
    name: str
    status: str
    #: A script's config, or a built-in method's experiment.
    config: dict[str, Any] = field(repr=False)
    results: dict[str, Any] = field(repr=False)
    tags: list[str] = field(repr=False)
    #: All that `paceline list --json` says of it.
    details: dict[str, Any] = field(repr=False)

    @property
    def summary(self) -> dict[str, Any]:
        return self.results

    def history(self, keys: Iterable[str] | None = None) -> Any:
        """A pandas frame with a row for each step and a column for each metric, without trials and single clients."""
        import pandas

        points = pandas.read_csv(
            io.BytesIO(output_of("export", self.id, "--csv", "-")),
            usecols=["step", "metric", "value", "trial", "client"],
            dtype={"metric": str, "trial": str, "client": str},
            keep_default_na=False,  # A metric may be called NA.
            na_values={"value": ["", "nan", "NaN"]},
            float_precision="round_trip",
        )
        points = points[(points["trial"] == "") & (points["client"] == "")]
        # The export guards spreadsheets against names that look like formulas.
        points = points.assign(metric=points["metric"].str.replace(r"^'(?=[-=+@\t\r])", "", regex=True))
        if keys is not None:
            points = points[points["metric"].isin(list(keys))]
        points = points.drop_duplicates(["step", "metric"], keep="last")
        frame = points.pivot(index="step", columns="metric", values="value").astype(float)
        return frame.rename_axis(columns=None)


def runs(filter: str = "") -> list[StoredRun]:
    """The runs that match a filter such as "tag:paper val/loss < 0.3", as `paceline list` finds them."""
    found = []
    for run in json.loads(output_of("list", "--json", *([f"--filter={filter}"] if filter else []))):
        experiment = run["experiment"]
        config = experiment.get("params", {}) if experiment["method"] == "script" else experiment
        found.append(StoredRun(run["id"], run["name"], run["status"], config, run["results"] or {}, run["tags"], run))
    return found
