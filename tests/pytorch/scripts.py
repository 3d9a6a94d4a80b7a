"""A user's surroundings: an empty folder, a history of its own, Paceline to be found, and no service."""

import contextlib
import io
import json
import os
import subprocess
import sys
import tempfile
import textwrap
import time
import unittest
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest import mock

import paceline
from paceline import faults

PATIENCE = 120


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)


@contextlib.contextmanager
def notices() -> Iterator[io.StringIO]:
    faults._said.clear()
    with contextlib.redirect_stderr(io.StringIO()) as printed:
        yield printed


class ScriptCase(unittest.TestCase):
    def setUp(self) -> None:
        scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder = scratch / "work"
        self.folder.mkdir()
        self.enterContext(contextlib.chdir(self.folder))
        variables = {"PACELINE_HOME": str(scratch / "home"), "PACELINE_PROGRAM": os.environ["PACELINE"]}
        self.enterContext(mock.patch.dict(os.environ, {**variables, "OMP_NUM_THREADS": "1"}))
        os.environ.pop("PACELINE_PORT", None)
        self.addCleanup(paceline.finish)

    def without_paceline(self) -> contextlib.AbstractContextManager:
        return mock.patch.dict(os.environ, {"PACELINE_PROGRAM": str(self.folder / "absent")})

    def write(self, source: str, name: str = "train.py") -> Path:
        (self.folder / name).write_text(textwrap.dedent(source))
        return self.folder / name

    def python(self, *arguments: object, status: int = 0) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, "-B", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=2 * PATIENCE)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def file_lines(self, kind: str) -> list:
        """What the lines of that kind hold, in the files of runs without Paceline."""
        files = sorted(self.folder.glob("paceline-runs/*.paceline.jsonl"))
        lines = [json.loads(line) for file in files for line in file.read_bytes().splitlines()]
        return [line[kind] for line in lines if kind in line]
