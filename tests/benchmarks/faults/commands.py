"""Kills exports, backups, imports and deletions, and lets the disk run out under them and under runs."""

import json
import os
import random
import shutil
import subprocess
import time
from collections import Counter
from pathlib import Path

from faults.home import Home, run_arguments

EARLIER = b"an earlier file"


class Bench:
    """Two runs in a home and one in a bundle, set up afresh for each fault."""

    def __init__(self, folder: Path) -> None:
        self.disk = folder / "disk"
        self.disk.mkdir()
        self.home, self.out = Home(self.disk / "home"), self.disk / "out"
        self.template, self.bundle = Home(folder / "template"), folder / "runs.paceline"
        table = folder / "table.csv"
        table.write_text("x,y,label\n" + "".join(f"{i % 7},{i * i % 11},{'ab'[i % 7 > 3]}\n" for i in range(60)))
        settings = [f"data.source={table}", "model.hidden=[4]", "threads=1", "schedule.kind=constant"]
        for name in ("kept-run", "doomed-run", "bundled-run"):
            self.template.output(*run_arguments("defaults", [*settings, "train.steps=60000", f"name={name}"]))
        self.whole = self.template.contents()
        self.template.output("export", 3, "--bundle", self.bundle)
        self.template.output("delete", 3, "--forever")
        self.csv = self.template.output("export", 1, "--csv", "-").encode()
        self.commands = {
            "export": ["export", 1, "--csv", self.out / "points.csv"],
            "backup": ["backup", self.out / "backup"],
            "import": ["import", self.bundle],
            "deletion": ["delete", 2, "--forever"],
            "run": run_arguments("defaults", [*settings, "train.steps=6000", "checkpoint_seconds=0.05", "name=new"]),
        }
        self.reset()
        self.weights = json.loads(self.home.output(*self.commands["run"], "--json"))["results"]["weights_sha256"]

    def reset(self) -> None:
        for part in self.disk.iterdir():
            shutil.rmtree(part)
        shutil.copytree(self.template.folder, self.home.folder)
        self.out.mkdir()
        (self.out / "points.csv").write_bytes(EARLIER)

    def seconds_of(self, kind: str) -> float:
        self.reset()
        process = self.home.start_working(*self.commands[kind])
        started = time.perf_counter()
        process.communicate()
        return time.perf_counter() - started

    def check(self, kind: str, succeeded: bool) -> None:
        """All of the command has happened, or none of it, and every other run is as it was."""
        if kind in ("import", "deletion"):
            self.home.output("list")
        if kind == "run" and (status := self.home.query("SELECT max(status) FROM runs WHERE name = 'new'")):
            ended = json.loads(self.home.output("show" if status == "finished" else "resume", 4, "--json"))
            assert ended["results"]["weights_sha256"] == self.weights
        found = self.home.contents()
        found.pop("new", None)
        before = {"kept-run", "doomed-run"}
        after = {"import": before | {"bundled-run"}, "deletion": {"kept-run"}}.get(kind, before)
        assert set(found) == after or (set(found) == before and not succeeded), found
        for name, digest in self.whole.items():
            assert found[name] == digest if name in found else not self.home.holds(name), name
        done = self.csv if kind == "export" else EARLIER
        assert (self.out / "points.csv").read_bytes() in ([done] if succeeded else [done, EARLIER])
        assert {entry.name for entry in self.out.iterdir()} <= {"points.csv", "backup"}, list(self.out.iterdir())
        if kind == "backup":
            backup = Home(self.out / "backup")
            if not backup.file.exists():
                assert not succeeded
                self.home.output(*self.commands[kind])
            assert backup.contents() == found


def kill_commands(folder: Path, dice: random.Random, count: int) -> Counter:
    bench, faults = Bench(folder), Counter()
    seconds = {kind: bench.seconds_of(kind) for kind in ("export", "backup", "import", "deletion")}
    while faults.total() < count:
        kind = min(seconds, key=lambda each: faults[f"Killed: {each}"])
        bench.reset()
        process = bench.home.start_working(*bench.commands[kind])
        time.sleep(dice.uniform(0, seconds[kind]))
        # It counts only while the program still has the history open.
        is_at_work = Path(f"{bench.home.file}-wal").exists()
        process.kill()
        errors = process.communicate()[1]
        assert process.returncode in (0, -9), errors.decode()
        faults[f"Killed: {kind}"] += is_at_work and process.returncode == -9
        bench.check(kind, process.returncode == 0)
    return faults


def mount_small_disk(folder: Path) -> None:
    """Seen by this process and its children alone."""
    user, group = os.geteuid(), os.getegid()
    os.unshare(os.CLONE_NEWUSER | os.CLONE_NEWNS)
    for name, content in (("setgroups", "deny"), ("uid_map", f"0 {user} 1"), ("gid_map", f"0 {group} 1")):
        Path("/proc/self", name).write_text(content)
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=48m", "none", folder], check=True)


def fill_disk(folder: Path, dice: random.Random, count: int) -> Counter:
    bench, faults = Bench(folder), Counter()
    mount_small_disk(bench.disk)
    needed = {"export": len(bench.csv), "backup": 4 << 20, "import": 2 << 20, "deletion": 1 << 16, "run": 1 << 20}
    while faults.total() < count:
        kind = min(needed, key=lambda each: faults[f"Full disk: {each}"])
        bench.reset()
        with open(bench.disk / "filler", "wb") as filler:
            os.posix_fallocate(filler.fileno(), 0, shutil.disk_usage(bench.disk).free - dice.randrange(needed[kind]))
        process = bench.home.start(*bench.commands[kind])
        errors = process.communicate()[1].decode()
        # A deletion has to work all the same.
        assert process.returncode == 0 or ("The disk is full" in errors and kind != "deletion"), (kind, errors)
        (bench.disk / "filler").unlink()
        faults[f"Full disk: {kind}"] += process.returncode != 0 or kind == "deletion"
        bench.check(kind, process.returncode == 0)
    subprocess.run(["umount", bench.disk], check=True)
    return faults
