"""Reading a dense LIBSVM file of 400,000 rows and 2,000 features, then training on it for an epoch."""

import gzip
import random
import tempfile
from pathlib import Path

from harness import paceline, print_header, print_row

LONG = True
ROWS, FEATURES, DISTINCT_ROWS = 400_000, 2000, 200


def run() -> None:
    draw = random.Random(0)
    values = [f"{draw.gauss(0, FEATURES**-0.5):.6f}" for _ in range(16)]
    lines = (
        f"{row % 2} " + " ".join(f"{index + 1}:{draw.choice(values)}" for index in range(FEATURES)) + "\n"
        for row in range(DISTINCT_ROWS)
    )
    text = "".join(lines).encode()
    # Gzip members can be joined, so one block is compressed and repeated.
    block, repeats = gzip.compress(text), ROWS // DISTINCT_ROWS
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "rows.gz"
        with path.open("wb") as file:
            file.writelines(block for _ in range(repeats))
        settings = {"method": "sparse-sgd", "data.source": path, "sparse.epochs": 1, "sparse.find_optimum": False}
        done = paceline("defaults", settings)
    reading = done.wall_seconds - done.results["train_seconds"]
    print_header("Text, GB", "Numbers, GB", "Peak memory, GB", "Seconds before training")
    sizes = (len(text) * repeats, 4 * ROWS * FEATURES, done.peak_megabytes * 2**20)
    print_row(*(f"{size / 1e9:.2f}" for size in sizes), f"{reading:.0f}")
