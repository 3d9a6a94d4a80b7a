"""Has TensorBoard's own reader load an exported run, and compares what it finds with the CSV export."""

import csv
import os
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy
from harness import BUILD, print_header, print_row
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator


def tag_of(row: dict) -> str:
    parts = ["client"] if row["client"] else ["stage", "trial"] if row["trial"] else []
    return "/".join([row["metric"], *(f"{part}_{row[part]}" for part in parts)])


def run() -> None:
    with tempfile.TemporaryDirectory() as home:

        def paceline(*arguments: str) -> str:
            command, environment = [BUILD / "bin" / "paceline", *arguments], {**os.environ, "PACELINE_HOME": home}
            return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout

        paceline("run", "quickstart", "--set", "train.steps=1000")
        paceline("export", "--tensorboard", f"{home}/logs")
        expected = defaultdict(list)
        for row in csv.DictReader(paceline("export", "--csv", "-").splitlines()):
            expected[tag_of(row)].append((int(row["step"]), numpy.float32(float(row["value"]))))
        reader = EventAccumulator(str(next(Path(home, "logs").iterdir())), {"scalars": 0}).Reload()
        assert sorted(reader.Tags()["scalars"]) == sorted(expected)
        for tag, points in expected.items():
            numpy.testing.assert_array_equal([(event.step, event.value) for event in reader.Scalars(tag)], points)
        assert b'"steps": 1000' in reader.Tensors("settings")[0].tensor_proto.string_val[0]
    print_header("Series that agree", "Points")
    print_row(len(expected), sum(map(len, expected.values())))
