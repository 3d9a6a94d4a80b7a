"""Finds Paceline's command line, and opens a private stream to it."""

from __future__ import annotations

import os
import shutil
import socket
import subprocess
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

from paceline.faults import Error

NOT_FOUND = "Paceline was not found. Put `paceline` on the PATH, or name it in PACELINE_PROGRAM."


_launch = SimpleNamespace(is_taken=False)


def program() -> str | None:
    return shutil.which(os.environ.get("PACELINE_PROGRAM") or "paceline")


def is_launched() -> bool:
    """Whether the newest run is the one as which Paceline has started this script."""
    return bool(os.environ.get("PACELINE_SOCKET")) and not _launch.is_taken


def claim_launch(run_id: str | None) -> None:
    """That run is the first `init`'s, in any of the script's processes. Only its `id` leads into it again."""
    if place := os.environ.get("PACELINE_SOCKET"):
        claim, own = Path(f"{place}.claim"), os.environ.get("PACELINE_RUN", "")
        try:
            with claim.open("x", encoding="utf-8") as file:
                file.write(run_id or own)
            _launch.is_taken = False
        except FileExistsError:
            _launch.is_taken = run_id != claim.read_text(encoding="utf-8")
        except OSError:  # The launch has ended.
            _launch.is_taken = True


def output_of(*arguments: object) -> bytes:
    if (path := program()) is None:
        raise Error(NOT_FOUND)
    done = subprocess.run([path, *map(str, arguments)], stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode != 0:
        raise Error(done.stderr.decode(errors="replace").strip())
    return done.stdout


@dataclass
class Stream:
    end: socket.socket
    child: subprocess.Popen[bytes] | None = None


def open_stream() -> Stream:
    """To the Paceline that has launched the script, or else to a child process. Raises OSError if there is neither."""
    if is_launched():
        ours = socket.socket(socket.AF_UNIX)
        ours.settimeout(None)
        try:
            ours.connect(os.environ["PACELINE_SOCKET"])
        except OSError:
            ours.close()
            raise
        return Stream(ours)
    if (path := program()) is None:
        raise FileNotFoundError(NOT_FOUND)
    ours, theirs = socket.socketpair()
    with theirs:
        for end in (ours, theirs):
            end.settimeout(None)
        # A session of its own spares it the script's Ctrl-C, so that it can record the end.
        ends = theirs.fileno()
        child = subprocess.Popen(
            [path, "track"], stdin=ends, stdout=ends, stderr=subprocess.DEVNULL, start_new_session=True
        )
    return Stream(ours, child)
