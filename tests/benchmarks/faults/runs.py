"""Kills runs of every method, and the window that watches them. Each must end as it does in peace."""

import csv
import json
import random
import time
from collections import Counter
from pathlib import Path

from faults.home import Home, run_arguments

SMALL = ["model.kind=mlp", "model.hidden=[32]", "threads=1", "checkpoint_seconds=0.1"]
EXPERIMENTS = {
    "quickstart": [*SMALL, "train.steps=3000"],
    "federated": [*SMALL, "federated.rounds=12", "federated.algorithm=scaffold", "compression.kind=top-k"],
    "ensemble": [*SMALL, "federated.local_epochs=2", "ensemble.fens_rounds=20"],
    "sparse-sgd": ["threads=1", "checkpoint_seconds=0.1", "sparse.epochs=30"],
    "federated-tuning": [*SMALL, "tuning.local_iterations=3", "tuning.iterations=3"],
    "parameter-server": [*SMALL, "train.steps=3000"],
}
ASYNCHRONOUS = {"parameter-server"}


def outcome(home: Home, run: int, name: str) -> tuple:
    """The final weights, and which points the run has."""
    results = json.loads(home.query(f"SELECT results FROM runs WHERE id = {run}"))
    rows = csv.DictReader(home.output("export", run, "--csv", "-").splitlines())
    if name in ASYNCHRONOUS:
        return (sorted(int(row["step"]) for row in rows if row["metric"] == "train_loss"),)
    points = Counter((row["metric"], row["step"], row["stage"], row["trial"], row["client"]) for row in rows)
    return results.get("weights_sha256"), results.get("test_accuracy"), points


def survive(home: Home, name: str, dice: random.Random, faults: Counter) -> int:
    """Kills one run, or the window that watches it, until the run has finished. Returns its number."""
    run = home.query("SELECT max(id) + 1 FROM runs")
    while (status := home.query(f"SELECT max(status) FROM runs WHERE id = {run}")) != "finished":
        window = home.start(program="paceline-desktop")
        process = home.start_working(*(["resume", run] if status else run_arguments(name, EXPERIMENTS[name])))
        for victim, kind in dice.sample([(window, "window"), (process, name)], 2):
            time.sleep(dice.uniform(0, 0.8))
            if victim.poll() is None:
                faults[f"Killed: {kind}"] += 1
            victim.kill()
            errors = victim.communicate()[1]
            assert victim.returncode in (0, -9), errors.decode()
            assert home.query("PRAGMA integrity_check") == "ok"
    return run


def kill_runs(folder: Path, dice: random.Random, count: int) -> Counter:
    home, faults, expected = Home(folder / "home"), Counter(), {}
    for number, (name, settings) in enumerate(EXPERIMENTS.items(), 1):
        home.output(*run_arguments(name, settings))
        expected[name] = outcome(home, number, name)
    while faults.total() < count:
        name = min(EXPERIMENTS, key=lambda each: faults[f"Killed: {each}"])
        assert outcome(home, survive(home, name, dice, faults), name) == expected[name], name
    return faults
