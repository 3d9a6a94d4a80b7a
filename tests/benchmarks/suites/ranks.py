"""The speed of two MPI ranks against one process, and how soon a lost rank fails its run."""

import json
import os
import signal
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from harness import BUILD, print_header, print_row

SETUPS = {
    "`train`, MLP, batch 128": ["schedule.kind=constant", "train.steps=500"],
    "`train`, ResNet-8, batch 128": ["schedule.kind=constant", "train.steps=20", "model.kind=resnet8"],
    "`federated`, MLP, 10 clients": ["method=federated", "federated.rounds=5", "federated.local_steps=20"],
}


def start(home: str, settings: list[str], ranks: int) -> subprocess.Popen[bytes]:
    words = [word for setting in [*settings, "threads=1", "data.validation=100"] for word in ("--set", setting)]
    command = [str(BUILD / "bin" / "paceline"), "run", "defaults", "--json", "--ranks", str(ranks), *words]
    environment = {**os.environ, "PACELINE_HOME": home}
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def train_seconds(settings: list[str], ranks: int) -> float:
    with tempfile.TemporaryDirectory() as home:
        return float(json.loads(start(home, settings, ranks).communicate()[0])["results"]["train_seconds"])


def last_descendant(process: int) -> int:
    children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
    return last_descendant(int(children[-1])) if children else process


def seconds_to_fail(fate: signal.Signals) -> float:
    with tempfile.TemporaryDirectory() as home:
        run = start(home, ["method=federated", "federated.rounds=100000", "checkpoint_seconds=0.1"], 2)
        while run.poll() is None and not (Path(home) / "runs/1/checkpoint").exists():
            time.sleep(0.05)
        os.kill(last_descendant(run.pid), fate)
        started = time.perf_counter()
        if "was lost" not in (error := json.loads(run.communicate()[0])["error"]):
            raise RuntimeError(error)
        return time.perf_counter() - started


def run() -> None:
    print_header("Setup", "One process, s", "Two ranks, s", "Speed-up")
    for name, settings in SETUPS.items():
        pairs = [(train_seconds(settings, 1), train_seconds(settings, 2)) for _ in range(3)]
        one, two = (statistics.median(times) for times in zip(*pairs, strict=True))
        print_row(name, f"{one:.2f}", f"{two:.2f}", f"{one / two:.2f}×")
    print()
    print_header("A rank is", "Seconds until the command has failed")
    print_row("Killed", f"{seconds_to_fail(signal.SIGKILL):.1f}")
    print_row("Frozen", f"{seconds_to_fail(signal.SIGSTOP):.1f}")
