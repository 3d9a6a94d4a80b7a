"""Has TensorBoard's own reader load an exported run, and compares what it finds with the CSV export."""

import csv
import json
import os
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy
from harness import BUILD, ROOT, print_header, print_row, python_with_tensorboard


def tag_of(row: dict) -> str:
    parts = ["client"] if row["client"] else ["stage", "trial"] if row["trial"] else []
    return "/".join([row["metric"], *(f"{part}_{row[part]}" for part in parts)])


def read_with_tensorboard(folder: Path) -> dict:
    reader = ROOT / "tests" / "benchmarks" / "read_events.py"
    return json.loads(subprocess.check_output([python_with_tensorboard(), reader, folder]))


def run() -> None:
    with tempfile.TemporaryDirectory() as home:

        def paceline(*arguments: str) -> str:
            command, environment = [BUILD / "bin" / "paceline", *arguments], {**os.environ, "PACELINE_HOME": home}
            return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout

        paceline("run", "quickstart", "--set", "train.steps=1000")
        paceline("export", "--tensorboard", f"{home}/logs")
        expected = defaultdict(list)
        for row in csv.DictReader(paceline("export", "--csv", "-").splitlines()):
            expected[tag_of(row)].append([int(row["step"]), float(numpy.float32(float(row["value"])))])
        found = read_with_tensorboard(next(Path(home, "logs").iterdir()))
    numpy.testing.assert_equal(found["scalars"], dict(expected))
    assert found["settings"]["train"]["steps"] == 1000
    print_header("Series that agree", "Points")
    print_row(len(expected), sum(map(len, expected.values())))
