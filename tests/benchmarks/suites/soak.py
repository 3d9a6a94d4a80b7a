"""Kills runs, the window and commands, and fills the disk, at 1,000 random moments; nothing may be lost."""

import multiprocessing
import os
import random
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from faults.commands import fill_disk, kill_commands
from faults.runs import kill_runs
from harness import print_header, print_row

LONG = True
FAULTS = int(os.environ.get("FAULTS", "1000"))
SHARES = {kill_runs: 0.25, kill_commands: 0.5, fill_disk: 0.25}


def deal(faults: Callable[[Path, random.Random, int], Counter]) -> Counter:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        return faults(Path(folder).resolve(), random.Random(0), round(FAULTS * SHARES[faults]))


def run() -> None:
    with multiprocessing.Pool(2, maxtasksperchild=1) as pool:
        counts = sum(pool.map(deal, SHARES, chunksize=1), Counter())
    print_header("Fault", "Times")
    for kind, count in counts.items():
        print_row(kind, count)
    print_row("In all, with nothing lost", counts.total())
