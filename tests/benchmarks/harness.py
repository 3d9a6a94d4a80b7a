"""What the suites share: running Paceline, finding data, printing tables."""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
PROGRAM = BUILD / "bin" / "paceline"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "paceline"


@dataclass
class Run:
    results: dict
    points: list[dict]
    wall_seconds: float
    peak_megabytes: float

    def values(self, metric: str) -> list[float]:
        return [float(point["value"]) for point in self.points if point["metric"] == metric]


def run_in(home: str, experiment: str, settings: dict | None) -> subprocess.CompletedProcess:
    assignments = [word for key, value in (settings or {}).items() for word in ("--set", f"{key}={value}")]
    command = [PROGRAM, "run", experiment, "--json", *assignments]
    return subprocess.run(
        command, env={**os.environ, "PACELINE_HOME": home}, capture_output=True, text=True, check=False
    )


def paceline(experiment: str, settings: dict | None = None) -> Run:
    """Runs an experiment in a history of its own."""
    with tempfile.TemporaryDirectory() as home:
        started = time.perf_counter()
        done = run_in(home, experiment, settings)
        seconds = time.perf_counter() - started
        if done.returncode != 0:
            raise RuntimeError(done.stderr)
        environment = {**os.environ, "PACELINE_HOME": home}
        exported = subprocess.check_output([PROGRAM, "export", "--csv", "-"], env=environment, text=True)
    points = list(csv.DictReader(exported.splitlines()))
    results = json.loads(done.stdout)["results"]
    return Run(results, points, seconds, results["peak_memory_bytes"] / 2**20)


def figures(program: str, *arguments: str) -> dict:
    """The JSON object that a benchmark program prints."""
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ}
    return json.loads(subprocess.check_output([BUILD / "tests" / program, *arguments], env=environment))


def python_with_tensorboard() -> Path:
    """That of the tests. The peers' PyTorch is too new for TensorBoard's protobuf."""
    script = 'source "$1"; ensure_environment "$2" "${XDG_CACHE_HOME:-$HOME/.cache}/paceline"'
    files = [ROOT / "tools" / "environment.sh", ROOT / "tests" / "pytorch" / "environment.yml"]
    return Path(subprocess.check_output(["bash", "-c", script, "-", *files], text=True).strip()) / "bin" / "python"


def full_fashion_mnist() -> Path:
    folder = Path(os.environ.get("FASHION_MNIST", "/usr/share/datasets/fashion-mnist"))
    if not folder.is_dir():
        sys.exit("Install Debian's dataset-fashion-mnist, or set FASHION_MNIST to a folder of its IDX files.")
    return folder


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(*names: str) -> None:
    print_row(*names)
    print("|" + "---|" * len(names))
