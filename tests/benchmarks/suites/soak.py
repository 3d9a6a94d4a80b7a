"""Kills runs and the window at 200 random moments; the history must stay sound and each run resume to the same end."""

import csv
import json
import os
import random
import sqlite3
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from harness import BUILD, print_header, print_row

LONG = True
KILLS = int(os.environ.get("KILLS", "200"))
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


class Home:
    def __init__(self, folder: str) -> None:
        self.file = Path(folder) / "history.sqlite"
        self.environment = {**os.environ, "PACELINE_HOME": folder, "QT_QPA_PLATFORM": "offscreen"}
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"

    def start(self, program: str, *arguments: str) -> subprocess.Popen:
        command = [BUILD / "bin" / program, *arguments]
        return subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def output(self, *arguments: str) -> str:
        return subprocess.check_output([BUILD / "bin" / "paceline", *arguments], env=self.environment, text=True)

    def query(self, sql: str) -> object:
        with closing(sqlite3.connect(self.file, timeout=60)) as database:
            return database.execute(sql).fetchone()[0]

    def outcome(self, run: int, name: str) -> tuple:
        """The final weights, and which points the run has."""
        results = json.loads(self.output("show", str(run), "--json"))["results"]
        rows = csv.DictReader(self.output("export", str(run), "--csv", "-").splitlines())
        if name in ASYNCHRONOUS:
            return (sorted(int(row["step"]) for row in rows if row["metric"] == "train_loss"),)
        points = Counter((row["metric"], row["step"], row["stage"], row["trial"], row["client"]) for row in rows)
        return results.get("weights_sha256"), results.get("test_accuracy"), points


def run_arguments(name: str) -> list[str]:
    return ["run", name, *(word for setting in EXPERIMENTS[name] for word in ("--set", setting))]


def survive(home: Home, name: str, dice: random.Random, kills: Counter) -> int:
    """Kills one run, or the window that watches it, until the run has finished. Returns its number."""
    run = home.query("SELECT max(id) + 1 FROM runs")
    while (status := home.query(f"SELECT max(status) FROM runs WHERE id = {run}")) != "finished":
        window = home.start("paceline-desktop")
        process = home.start("paceline", *(["resume", str(run)] if status else run_arguments(name)))
        for victim, kind in dice.sample([(window, "window"), (process, name)], 2):
            time.sleep(dice.uniform(0.05, 1.2))
            if victim.poll() is None:
                kills[kind] += 1
            victim.kill()
            errors = victim.communicate()[1]
            assert victim.returncode in (0, -9), errors.decode()
            assert home.query("PRAGMA integrity_check") == "ok"
    return run


def run() -> None:
    dice, kills, finished = random.Random(0), Counter(), Counter()
    with tempfile.TemporaryDirectory() as folder:
        home = Home(folder)
        expected = {}
        for number, name in enumerate(EXPERIMENTS, 1):
            errors = home.start("paceline", *run_arguments(name)).communicate()[1]
            assert home.query(f"SELECT max(status) FROM runs WHERE id = {number}") == "finished", errors.decode()
            expected[name] = home.outcome(number, name)
        while kills.total() < KILLS:
            name = min(EXPERIMENTS, key=kills.__getitem__)
            assert home.outcome(survive(home, name, dice, kills), name) == expected[name], name
            finished[name] += 1
    print_header("Killed", "Times", "Runs that ended as without kills")
    for kind, count in kills.items():
        print_row(kind, count, finished.get(kind, ""))
