"""Whether the rate search ends near guessing, in 300 random set-ups where some swept rate learns.

Work on the search goes by other set-ups, as SEARCH_FROM=1000 gives.
"""

import itertools
import os
import random
import statistics
from concurrent.futures import ProcessPoolExecutor

from harness import print_header, print_row
from search import data, runs
from search.tasks import Task

LONG = True
COUNT = 300
#: The score of guessing, in %.
GUESSING = {"satellite.csv": 24, "satellite-500.csv": 24, "letters.csv": 4, "friedman.csv": 0, "clusters.csv": 20}
#: A run has learnt if it is this many points above guessing, and is near guessing within a third of that.
LEARNT = 15


def random_task(seed: int) -> Task:
    draw = random.Random(seed)
    source, kind = draw.choice(list(GUESSING)), draw.choice(["sgd"] * 5 + ["adam", "adamw", "rmsprop", "adagrad"])
    settings = {
        "model.hidden": ",".join([draw.choice(["8", "16", "32", "64"])] * draw.choice([1, 2, 3, 4, 6, 8])),
        "model.batch_norm": draw.choice(["true"] + ["false"] * 5),
        "optimizer.kind": kind,
        "optimizer.batch_size": draw.choice([8, 16, 32, 64, 128, 256]),
    }
    if kind == "sgd":
        settings["optimizer.momentum"] = draw.choice([0, 0.5, 0.9, 0.9, 0.95, 0.99, 0.99])
    words = " ".join(f"{key}={value}" for key, value in settings.items())
    return Task(
        str(seed), "random", int(100 * 30 ** draw.random()), source, words, "r2" if "fried" in source else "accuracy"
    )


def measure(seed: int) -> tuple[Task, runs.Outcome, float]:
    """With the best score of a sweep that ends at the first rate that learns."""
    task = random_task(seed)
    best = 0.0
    for place in (2, 1, 0, 3, -1, 4, -2, 5):
        best = max(best, runs.on_line(task, seed, runs.usual_rate(task) * 10 ** (place / 2)).test)
        if best > GUESSING[task.source] + LEARNT:
            break
    return task, runs.searched_for(task, seed, task.budget), best


def run() -> None:
    data.prepare()
    learnable: list[tuple[Task, runs.Outcome, float]] = []
    seeds = itertools.count(int(os.environ.get("SEARCH_FROM", "0")))
    with ProcessPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        while len(learnable) < COUNT:
            found = pool.map(measure, list(itertools.islice(seeds, COUNT - len(learnable))))
            learnable += [one for one in found if one[2] > GUESSING[one[0].source] + LEARNT]
    failed = [one for one in learnable if one[1].test < GUESSING[one[0].source] + LEARNT / 3]
    costs = [outcome.computed for _, outcome, _ in learnable]
    print_header("Set-ups", "Near guessing", "Steps computed over kept: median", "Most")
    print_row(COUNT, len(failed), f"{statistics.median(costs):.2f}", f"{max(costs):.2f}")
    for task, outcome, best in failed:
        print(f"\nSeed {task.name}: {outcome.test:.0f} against {best:.0f}.")
        print(f"{task.budget} steps on {task.source}, with {task.settings}")
