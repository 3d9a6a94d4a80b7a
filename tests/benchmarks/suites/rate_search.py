"""The rate search at the cost of one run, beside a sweep, no tuning, Schedule-Free and Prodigy.

It runs the open tasks, or those in SEARCH_TASKS=lenet,lstm. SEARCH_TASKS=sealed runs the sealed ones, which must not
guide any choice.
"""

import os
import statistics
from concurrent.futures import ProcessPoolExecutor

from harness import print_header, print_row
from search import data, runs
from search.tasks import MARGINS, TASKS, Task

LONG = True
SEEDS = range(5)
RIVALS = ("No tuning", "Schedule-Free", "Prodigy")


def measure(task: Task) -> tuple[float, runs.Outcome, dict[str, list[runs.Outcome]]]:
    method = task.options.get("method", "train")
    found = {"Search": [runs.searched(task, seed) for seed in SEEDS]}
    found["No tuning"] = [runs.on_line(task, seed, runs.usual_rate(task)) for seed in SEEDS]
    if method != "parameter-server":
        found["Schedule-Free"] = [runs.schedule_free(task, seed) for seed in SEEDS]
    if method == "train":
        found["Prodigy"] = [runs.prodigy(task, seed) for seed in SEEDS]
    return *runs.swept(task, SEEDS), found


def summarise(gaps: dict[Task, dict[str, float]]) -> None:
    print()
    print_header("", "Tasks", "Level with the sweep", "Far behind", "Mean gap", "The search's, on the same tasks")
    for name in ("Search", *RIVALS):
        tasks = [task for task in gaps if name in gaps[task]]
        level, far = ([gaps[task][name] >= -MARGINS[task.score][which] for task in tasks] for which in (0, 1))
        # In units of the wider margin, which are points of accuracy.
        means = (statistics.mean(gaps[task][of] / MARGINS[task.score][1] for task in tasks) for of in (name, "Search"))
        if tasks:
            print_row(name, len(tasks), sum(level), far.count(False), *(f"{mean:+.2f}" for mean in means))


def run() -> None:
    data.prepare()
    wanted = os.environ.get("SEARCH_TASKS", "open").split(",")
    tasks = [task for task in TASKS if task.name in wanted or ("sealed" if task.is_sealed else "open") in wanted]
    print_header("Task", "Score", "Sweep's best", "At the rate", "Search", "Its steps", *RIVALS)
    gaps = {}
    with ProcessPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for task, (rate, best, found) in zip(tasks, pool.map(measure, tasks), strict=True):
            gap = gaps[task] = {name: runs.mean_of(outcomes).test - best.test for name, outcomes in found.items()}
            error = statistics.stdev(one.test for one in found["Search"]) / len(SEEDS) ** 0.5
            search = f"{gap['Search']:+.2f} ± {error:.2f}", f"{runs.mean_of(found['Search']).computed:.2f}×"
            rivals = (f"{gap[name]:+.2f}" if name in gap else "" for name in RIVALS)
            print_row(task.name, task.score, f"{best.test:.2f}", f"{rate:.1g}", *search, *rivals)
    summarise(gaps)
