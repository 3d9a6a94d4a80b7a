"""A newcomer's best loss so far, as the mean of 20 seeds, with five other clients' vectors and without."""

import math
from concurrent.futures import ThreadPoolExecutor
from statistics import mean, stdev

import optuna
from harness import figures, print_header, print_row

LONG = True
SEEDS = 20
EVALUATIONS = 20
SMALL_TRIALS = ("model.hidden=[32]", "federated.local_epochs=2")
FAMILIES = {"related": "Related wells", "unrelated": "Unrelated wells", "images": "Built-in images"}


def optuna_curve(wells: list, seed: int) -> list[float]:
    def loss(trial: optuna.Trial) -> float:
        x = [trial.suggest_float(name, 0, 1) for name in "xyz"]
        return -sum(depth * math.exp(-((math.dist(x, centre) / width) ** 2) / 2) for centre, width, depth in wells)

    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed))
    study.optimize(loss, n_trials=EVALUATIONS)
    return [min(trial.value for trial in study.trials[: count + 1]) for count in range(EVALUATIONS)]


def curves(family: str, *preset: str) -> list[dict]:
    return figures("tuning_bench", family, "0", str(SEEDS), *preset, *SMALL_TRIALS)["seeds"]


def summary(seeds: list[list], evaluation: int) -> str:
    values = [curve[evaluation - 1] for curve in seeds if curve[evaluation - 1] is not None]
    return f"{mean(values):.3f} ± {stdev(values) / math.sqrt(len(values)):.3f}"


def run() -> None:
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    times = figures("tuning_bench", "time")
    print(f"A proposal takes {times['default']:.0f} ms, or {times['published']:.0f} ms with the published settings.\n")
    with ThreadPoolExecutor(2) as pool:
        jobs = {name: (pool.submit(curves, name), pool.submit(curves, name, "published")) for name in FAMILIES}
    print_header("Family", "Sampler", "After 5", "After 10", "After 20")
    for family, title in FAMILIES.items():
        ours, published = (job.result() for job in jobs[family])
        rows = {
            "Federated, defaults": [seed["federated"] for seed in ours],
            "Alone, defaults": [seed["alone"] for seed in ours],
            "Federated, as published": [seed["federated"] for seed in published],
            "Federated, as published with 1 − 1/√t": [seed["inverse_root"] for seed in published],
            "Alone, as published": [seed["alone"] for seed in published],
            "Random search": [seed["random"] for seed in ours],
        }
        if family != "images":
            rows["Optuna's default (TPE)"] = [optuna_curve(seed["wells"], i) for i, seed in enumerate(ours)]
        for name, seeds in rows.items():
            print_row(title, name, *(summary(seeds, count) for count in (5, 10, 20)))
