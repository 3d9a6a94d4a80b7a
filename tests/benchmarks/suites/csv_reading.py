"""Reading a CSV file of 1 GB, with 100 columns of numbers and a text label, against pandas."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import paceline, print_header, print_row

ROWS, COLUMNS, DISTINCT_ROWS = 1_060_000, 100, 2000
PANDAS = """
import collections, sys, pandas
pandas.read_csv(sys.argv[1], dtype=collections.defaultdict(lambda: "float32", kind="category"))
"""


def write_table(path: Path) -> None:
    draw = random.Random(0)
    rows = (
        "".join(f"{draw.gauss(0, 1):.6f}," for _ in range(COLUMNS)) + draw.choice(["cat", "dog", "bird"]) + "\n"
        for _ in range(DISTINCT_ROWS)
    )
    block = "".join(rows).encode()
    with path.open("wb") as file:
        file.write(("".join(f"x{column}," for column in range(COLUMNS)) + "kind\n").encode())
        file.writelines(block for _ in range(ROWS // DISTINCT_ROWS))


def pandas(path: Path) -> tuple[float, float]:
    started = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", PANDAS, path]) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - started, usage.ru_maxrss * 1024


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "rows.csv"
        write_table(path)
        size = path.stat().st_size
        settings = {"data.source": path, "model.kind": "linear", "schedule.kind": "constant", "train.steps": 1}
        done = paceline("defaults", settings)
        peer = pandas(path)
    numbers = 4 * ROWS * COLUMNS
    print(f"{size / 1e9:.2f} GB of text hold {numbers / 1e6:.0f} MB of 32-bit numbers.\n")
    print_header("Whole process", "Seconds", "Peak memory, MB", "Over the numbers")
    own = (done.wall_seconds, done.peak_megabytes * 2**20)
    for name, (seconds, peak) in (("Paceline: read, split, scale, one step, test", own), ("pandas: read", peer)):
        print_row(name, f"{seconds:.1f}", f"{peak / 1e6:.0f}", f"{peak / numbers:.2f}×")
