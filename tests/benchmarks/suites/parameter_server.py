"""The parameter server's steps a second by workers, and its memory over 100,000 pushes."""

from statistics import median

from harness import paceline, print_header, print_row

REPEATS = 9
# Evaluation would take a share of the cores that the workers are timed on.
TIMED = {"train.steps": 1500, "train.evaluate_every": 1500}
SETUPS = {
    "Method `train`": {"method": "train", "schedule.kind": "constant", "optimizer.momentum": 0},
    "1 worker": {"server.workers": 1},
    "2 workers": {"server.workers": 2},
    "4 workers": {"server.workers": 4},
}


def steps_a_second(settings: dict) -> float:
    results = paceline("parameter-server", TIMED | settings).results
    return results["steps"] / results["train_seconds"]


def scaling() -> None:
    rounds = [{name: steps_a_second(settings) for name, settings in SETUPS.items()} for _ in range(REPEATS)]
    speeds = {name: median(speeds[name] for speeds in rounds) for name in SETUPS}
    print_header("MLP 784-256-128-10, batch 128, 2 shards", "Steps a second", "Over `train`")
    for name, speed in speeds.items():
        ratios = [own[name] / own["Method `train`"] for own in rounds]
        print_row(name, f"{speed:.0f}", f"{median(ratios):.2f}× ({min(ratios):.2f} to {max(ratios):.2f})")


def memory() -> None:
    print_header("Pushes (linear model, batch 8, 4 workers)", "Peak memory, MB")
    for steps in (10_000, 100_000):
        settings = {"model.kind": "linear", "optimizer.batch_size": 8, "optimizer.lr": 0.002, "train.steps": steps}
        done = paceline("parameter-server", settings)
        print_row(f"{done.results['pushes']:,}", f"{done.peak_megabytes:.0f}")


def run() -> None:
    scaling()
    print()
    memory()
