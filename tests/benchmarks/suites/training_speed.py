"""A training step of four models, and ten federated rounds, beside Python PyTorch."""

import os
import statistics
import tempfile
import timeit
from collections.abc import Callable
from pathlib import Path
from pydoc_data.topics import topics

import torch
from harness import ROOT, paceline, print_header, print_row
from pytorch_peer import Peer, read_training_rows, text_rows

REPEATS = 3
CORES = len(os.sched_getaffinity(0))
THREADS = sorted({1 << power for power in range(CORES.bit_length())} | {CORES})
# Model, batch size, and timed steps.
MODELS = (("mlp", 128, 400), ("lenet", 64, 150), ("resnet8", 128, 10), ("lstm", 32, 40))
COLUMNS = ("Work", "Paceline", "PyTorch", "PyTorch, tuned", "Paceline's lead", "Training losses")
FIXED = {
    "schedule.kind": "constant",
    "data.validation": 0,
    "train.monitor_test": "false",
    "train.evaluate_every": 10**6,
    "optimizer.lr": 0.01,
    "optimizer.momentum": 0.9,
    "optimizer.weight_decay": 5e-4,
}

# From a thread count to the seconds and the training loss.
Timing = Callable[[int], tuple[float, float]]


def paceline_step(settings: dict, untimed: int, steps: int) -> Timing:
    """From the run's own points, so drawing the batch and recording the step are included."""

    def timing(threads: int) -> tuple[float, float]:
        run = paceline("defaults", {**FIXED, **settings, "train.steps": untimed + steps, "threads": threads})
        times = [float(point["seconds"]) for point in run.points if point["metric"] == "train_loss"]
        return (times[-1] - times[untimed - 1]) / steps, statistics.mean(run.values("train_loss")[untimed:])

    return timing


def paceline_rounds(settings: dict) -> Timing:
    def timing(threads: int) -> tuple[float, float]:
        fedavg = {"method": "federated", "federated.partition": "iid", "federated.local_epochs": 1}
        run = paceline("defaults", {**FIXED, **fedavg, **settings, "threads": threads})
        last = [point for point in run.points if point["metric"] == "train_loss"][-1]
        began = max((float(point["seconds"]) for point in run.points if point["step"] == "0"), default=0)
        return float(last["seconds"]) - began, float(last["value"])

    return timing


def with_threads(measure: Callable[..., tuple[float, float]], *arguments: int) -> Timing:
    def timing(threads: int) -> tuple[float, float]:
        torch.set_num_threads(threads)
        return measure(*arguments)

    return timing


def matrix_product_rate() -> float:
    """Operations a second of the library that both sides use, on large matrices and all cores."""
    side = 1536
    torch.set_num_threads(CORES)
    matrix = torch.rand(side, side)
    return 2 * side**3 / min(timeit.repeat(lambda: matrix @ matrix, number=1, repeat=20))


def race(name: str, timings: list[Timing], thread_counts: list[int], least_seconds: float | None = None) -> None:
    """Each side has its best thread count. The sides take turns, to share any slow spell."""
    found = [{threads: [] for threads in thread_counts} for _ in timings]
    for _ in range(REPEATS):
        for threads in thread_counts:
            for timing, own in zip(timings, found, strict=True):
                own[threads].append(timing(threads))
    sides = [min(own.items(), key=lambda entry: statistics.median_low(entry[1])) for own in found]
    medians, losses = zip(*(statistics.median_low(runs) for _, runs in sides), strict=True)
    cells = [
        f"{1e3 * median:.4g} ({1e3 * min(runs)[0]:.4g} to {1e3 * max(runs)[0]:.4g}; {threads})"
        for median, (threads, runs) in zip(medians, sides, strict=True)
    ]
    leads = ", ".join(f"{peer / medians[0]:.2f}×" for peer in medians[1:])
    shares = [", ".join(f"{least_seconds / median:.0%}" for median in medians)] if least_seconds else []
    print_row(name, *cells, leads, ", ".join(f"{loss:.2f}" for loss in losses), *shares)


def run() -> None:
    images = read_training_rows(ROOT / "resources" / "data" / "fashion-sample")
    product_rate = matrix_product_rate()
    print(
        f"Matrix products on all cores: {product_rate / 1e9:.0f} GFLOP/s. Times are in ms: median (range; threads).\n"
    )
    print_header(*COLUMNS, "Share of the matrix-product rate")
    with tempfile.TemporaryDirectory() as folder:
        text = "".join(topics.values()).encode("ascii", "ignore").decode()[:200_000]
        (Path(folder) / "text.txt").write_text(text)
        for kind, batch_size, steps in MODELS:
            settings = {"model.kind": kind, "optimizer.batch_size": batch_size}
            if kind == "lstm":
                settings |= {"data.source": Path(folder) / "text.txt", "data.context": 64, "model.hidden": "[128]"}
            rows = text_rows(text, 64) if kind == "lstm" else images
            peers = [Peer(kind, rows, batch_size, tuned) for tuned in (False, True)]
            timings = [with_threads(peer.time_steps, steps // 3, steps) for peer in peers]
            least = peers[0].operations_in_step() / product_rate
            race(f"{kind}, batch {batch_size}", [paceline_step(settings, steps // 3, steps), *timings], THREADS, least)
    peers = [Peer("lenet", images, 64, tuned) for tuned in (False, True)]
    ours = paceline_rounds(
        {"model.kind": "lenet", "optimizer.batch_size": 64, "federated.clients": 10, "federated.rounds": 10}
    )
    least = 10 * len(images[1]) / 64 * peers[0].operations_in_step() / product_rate
    race("Ten federated rounds", [ours, *(with_threads(p.time_rounds, 10, 10, 10) for p in peers)], THREADS, least)
