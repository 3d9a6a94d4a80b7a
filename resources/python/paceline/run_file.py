"""Where a run goes while there is no Paceline: a file for `paceline import`."""

from __future__ import annotations

import contextlib
import itertools
import json
import os
from pathlib import Path
from urllib.parse import quote

from paceline.faults import say

FOLDER = "paceline-runs"
SUFFIX = ".paceline.jsonl"


class RunFile:
    """Each attempt at the run `identity` gets a file, and all share a folder for checkpoints."""

    def __init__(self, identity: str) -> None:
        self._root = Path(FOLDER).absolute()
        self._stem = quote(identity, safe="", errors="replace").replace(".", "%2E")[:200]
        self._descriptor: int | None = None
        self.path: Path | None = None

    def _attempt(self, number: int) -> Path:
        return self._root / (f"{self._stem}.{number}{SUFFIX}" if number > 1 else self._stem + SUFFIX)

    def _make_root(self) -> None:
        if not self._root.is_dir():
            self._root.mkdir(mode=0o700, exist_ok=True)
            (self._root / ".gitignore").write_text("*\n")

    def folder(self) -> Path:
        self._make_root()
        (self._root / self._stem).mkdir(exist_ok=True)
        return self._root / self._stem

    def earlier_attempts(self) -> list[Path]:
        return list(itertools.takewhile(Path.exists, map(self._attempt, itertools.count(1))))

    def write(self, lines: bytes) -> None:
        try:
            if self._descriptor is None:
                self._open()
            assert self._descriptor is not None
            while lines:
                lines = lines[os.write(self._descriptor, lines) :]
        except OSError as error:
            say(f"The run cannot be written to {self._root}: {error.strerror}.")

    def _open(self) -> None:
        self._make_root()
        for path in map(self._attempt, itertools.count(1)):
            with contextlib.suppress(FileExistsError):
                self._descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
                self.path = path
                say(f"This run goes to a file. Add it to the history with: paceline import {path}")
                return

    def close(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None


def next_step(attempts: list[Path]) -> int:
    """The step after the last point in those files."""
    for path in reversed(attempts):
        last = -1
        with path.open("rb") as lines:
            for line in lines:
                if line.startswith(b'{"points"') and line.endswith(b"\n"):  # A kill may cut the last line.
                    last = max(last, *(max(points["step"]) for points in json.loads(line)["points"].values()))
        if last >= 0:
            return last + 1
    return 0
