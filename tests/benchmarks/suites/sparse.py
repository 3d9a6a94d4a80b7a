"""Steps of sparse-sgd beside scikit-learn's averaged SGDClassifier, on the same generated rows."""

import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import scipy.sparse
import sklearn
from harness import BUILD, print_header, print_row
from sklearn.linear_model import SGDClassifier

EPOCHS = 3
REPEATS = 5
TOP_10 = "compression.kind=top-k compression.k=10"


@dataclass(frozen=True)
class Case:
    name: str
    settings: str
    lock_free: bool = False
    # A case whose steps cost as much as the rows are wide is timed on its first steps only.
    steps: int | None = None


ONE_THREAD = [
    Case("Plain, averaged", ""),
    Case("Top-10 with memory", TOP_10),
    Case("Random-10 with memory", "compression.kind=random-k compression.k=10"),
    Case("QSGD, 16 levels", "compression.kind=qsgd", steps=3000),
]
# As in the paper's parallel studies, these report the last weights.
THREADED = {"Top-10 with memory": f"{TOP_10} sparse.estimate=final", "Hogwild": "sparse.estimate=final"}


def threaded_cases(name: str) -> list[Case]:
    settings = THREADED[name]
    return [Case(name, settings), Case(name, settings, True), Case(name, f"{settings} threads=2", True)]


class Shape:
    """The rows of one shape, held both by the benchmark program and here."""

    def __init__(self, rows: int, features: int, non_zeros: int) -> None:
        self.rows = rows
        with tempfile.TemporaryDirectory() as folder:
            command = [str(part) for part in (BUILD / "tests" / "sparse_bench", rows, features, non_zeros, folder)]
            self.program = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
            self.program.stdout.readline()
            parts = sorted(Path(folder).iterdir())
            self.y = 2 * np.fromfile(parts[0], np.int32) - 1
            values = np.fromfile(parts[-1], np.float32)
            if non_zeros == features:
                self.x = values.reshape(rows, features)
            else:
                starts, columns = np.fromfile(parts[1], np.int64).astype(np.int32), np.fromfile(parts[2], np.int32)
                self.x = scipy.sparse.csr_matrix((values, columns, starts), shape=(rows, features))

    def paceline(self, case: Case) -> tuple[float, float]:
        """Microseconds a step, and the objective."""
        print(case.steps or EPOCHS * self.rows, int(case.lock_free), case.settings, file=self.program.stdin, flush=True)
        microseconds, objective = map(float, self.program.stdout.readline().split())
        return microseconds, objective

    def peer(self, dtype: type) -> tuple[float, float]:
        x, l2 = self.x.astype(dtype, copy=False), 1 / self.rows
        model = SGDClassifier("log_loss", alpha=l2, fit_intercept=False, average=True, max_iter=EPOCHS, tol=None)
        model.set_params(learning_rate="constant", eta0=1.0, random_state=0)
        with sklearn.config_context(assume_finite=True):
            started = time.perf_counter()
            model.fit(x, self.y)
            seconds = time.perf_counter() - started
        w = model.coef_[0]
        return 1e6 * seconds / (EPOCHS * self.rows), np.logaddexp(0, -self.y * (x @ w)).mean() + l2 * (w @ w) / 2


def measure(shape: Shape) -> dict[object, tuple[float, float]]:
    """Medians. Each repeat runs every case, so that a slow spell of the machine touches them all."""
    cases = ONE_THREAD + [case for name in THREADED for case in threaded_cases(name)]
    timings: dict[object, list[tuple[float, float]]] = {}
    for _ in range(REPEATS):
        for dtype in (np.float32, np.float64):
            timings.setdefault(dtype, []).append(shape.peer(dtype))
        for case in cases:
            timings.setdefault(case, []).append(shape.paceline(case))
    shape.program.communicate()
    return {key: statistics.median_low(results) for key, results in timings.items()}


def run() -> None:
    sizes = {"Dense, 2,000 features": (30_000, 2000, 2000), "73 of 47,236 features": (100_000, 47_236, 73)}
    shapes = {name: measure(Shape(*size)) for name, size in sizes.items()}

    print_header("Shape", "One thread", "µs a row", "Speed over scikit-learn", "Objective")
    for shape, results in shapes.items():
        peer, objective = min(results[np.float32], results[np.float64])
        print_row(shape, f"scikit-learn {sklearn.__version__}, averaged", f"{peer:.2f}", "", f"{objective:.4f}")
        for case in ONE_THREAD:
            micros, objective = results[case]
            print_row(
                shape, case.name, f"{micros:.2f}", f"{peer / micros:.2f}×", "" if case.steps else f"{objective:.4f}"
            )
    print()
    print_header("Shape", "µs a row", "Fastest, 1 thread", "Lock-free, 1 thread", "Lock-free, 2 threads", "Speed-up")
    for shape, results in shapes.items():
        for name in THREADED:
            fastest, one, two = (results[case][0] for case in threaded_cases(name))
            print_row(shape, name, f"{fastest:.2f}", f"{one:.2f}", f"{two:.2f}", f"{one / two:.2f}×")
