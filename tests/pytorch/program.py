"""Runs the command line that end_to_end/own_work_test names in PACELINE."""

import csv
import json
import os
import subprocess
from collections import defaultdict


def attempt(*arguments: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([os.environ["PACELINE"], *map(str, arguments)], capture_output=True, text=True, check=False)


def paceline(*arguments: object) -> str:
    done = attempt(*arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def run_arguments(settings: dict[str, object]) -> list[str]:
    return ["run", "defaults", "--json", *(f"--set={key}={value}" for key, value in settings.items())]


def show(run: int) -> dict:
    return json.loads(paceline("show", run, "--json"))


def values(run: int, metric: str) -> list[float]:
    return [value for _, value in points(run)[metric]]


def points(run: int) -> dict[str, list[tuple[int, float]]]:
    """Each metric's steps and values."""
    found = defaultdict(list)
    rows = csv.DictReader(paceline("export", run, "--csv", "-").splitlines())
    for row in sorted(rows, key=lambda row: int(row["step"])):
        found[row["metric"]].append((int(row["step"]), float(row["value"])))
    return found


def last_run() -> dict:
    return max(json.loads(paceline("list", "--json")), key=lambda run: run["id"])
