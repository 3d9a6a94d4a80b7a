"""A home folder, and the programs that work on it."""

import hashlib
import os
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path

from harness import BUILD


class Home:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.file = folder / "history.sqlite"
        self.environment = {**os.environ, "PACELINE_HOME": str(folder), "QT_QPA_PLATFORM": "offscreen"}
        self.environment |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "PACELINE_LANGUAGE": "en"}

    def start(self, *arguments: object, program: str = "paceline") -> subprocess.Popen:
        command = [BUILD / "bin" / program, *map(str, arguments)]
        return subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def start_working(self, *arguments: object) -> subprocess.Popen:
        """Returns once the program has opened the history, as most of its life goes into loading libraries."""
        process = self.start(*arguments)
        while process.poll() is None:
            with suppress(OSError):
                if any(link.readlink() == self.file for link in Path(f"/proc/{process.pid}/fd").iterdir()):
                    break
            time.sleep(0.002)
        return process

    def output(self, *arguments: object) -> str:
        process = self.start(*arguments)
        output, errors = process.communicate()
        assert process.returncode == 0, (arguments, errors.decode())
        return output.decode()

    def rows(self, sql: str, *values: object) -> list[tuple]:
        with closing(sqlite3.connect(self.file, timeout=60)) as database:
            return database.execute(sql, values).fetchall()

    def query(self, sql: str) -> object:
        return self.rows(sql)[0][0]

    def contents(self) -> dict[str, str]:
        """A digest of each run's results, events and files, by its name. Nothing else may be stored."""
        assert self.query("PRAGMA integrity_check") == "ok"
        runs = self.rows("SELECT id, name, results FROM runs WHERE NOT purged")
        assert self.query("SELECT count(*) FROM events JOIN runs ON id = run WHERE purged") == 0
        assert {int(folder.name) for folder in self.folder.glob("runs/*")} == {run[0] for run in runs}, runs
        found = {}
        for run, name, results in runs:
            digest = hashlib.sha256(results.encode())
            for (data,) in self.rows("SELECT data FROM events WHERE run = ? ORDER BY number", run):
                digest.update(data)
            for file in sorted((self.folder / "runs" / str(run)).iterdir()):
                digest.update(file.read_bytes())
            found[name] = digest.hexdigest()
        assert len(found) == len(runs)
        return found

    def holds(self, word: str) -> bool:
        return any(word.encode() in file.read_bytes() for file in self.folder.rglob("*") if file.is_file())


def run_arguments(preset: str, settings: list[str]) -> list[str]:
    return ["run", preset, *(word for setting in settings for word in ("--set", setting))]
