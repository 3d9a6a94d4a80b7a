"""What a run keeps of its surroundings. That is never the environment's variables, nor other untracked files."""

from __future__ import annotations

import contextlib
import os
import platform
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

LONGEST_TEXT = 4 << 20


def script_path() -> Path | None:
    """None in a notebook."""
    path = getattr(sys.modules.get("__main__"), "__file__", None)
    return Path(path).absolute() if path and os.path.isfile(path) else None


def script_name() -> str:
    if (script := script_path()) is None:
        return "notebook" if "ipykernel" in sys.modules else "script"
    return script.parent.name if script.stem == "__main__" else script.stem


def command() -> list[str]:
    return [sys.executable, *getattr(sys, "orig_argv", ["", *sys.argv])[1:]]


def code(script: Path | None, folder: Path, with_git: bool) -> dict[str, Any]:
    fields: dict[str, Any] = {"python": platform.python_version(), "packages": _packages()}
    if script:
        with contextlib.suppress(OSError), script.open("rb") as file:
            fields.update(script=script.name, source=file.read(LONGEST_TEXT).decode(errors="replace"))
        if not script.is_relative_to(sys.prefix):  # As an installed tool is, whose user's code is where it runs.
            folder = script.parent
    if with_git and (commit := _git(folder, "rev-parse", "--verify", "--quiet", "HEAD").strip()):
        fields["commit"] = commit
        fields["branch"] = _git(folder, "rev-parse", "--abbrev-ref", "HEAD").strip()
        fields["diff"] = _git(folder, "diff", "--no-color", "--no-ext-diff", "--no-textconv", "HEAD", "--")
    return fields


def _git(folder: Path, *arguments: str) -> str:
    words = ["git", "--no-optional-locks", "-C", str(folder), *arguments]
    nowhere = subprocess.DEVNULL
    try:
        with subprocess.Popen(words, stdin=nowhere, stdout=subprocess.PIPE, stderr=nowhere) as git:
            assert git.stdout
            return git.stdout.read(LONGEST_TEXT).decode(errors="replace")
    except OSError:
        return ""


def _packages() -> dict[str, str]:
    """From the names of their folders. importlib.metadata would parse each README, and slow the script's start."""
    versions: dict[str, str] = {}
    for folder in list(sys.path):
        with contextlib.suppress(OSError):
            for entry in sorted(os.listdir(folder)):
                stem, suffix = os.path.splitext(entry)
                if suffix in (".dist-info", ".egg-info") and "-" in stem:
                    name, version, *_ = stem.split("-")
                    versions.setdefault(name.lower().replace("_", "-"), version)
    return versions


class Usage:
    """This process's use, for a run that goes to a file. Paceline itself measures the others."""

    def __init__(self) -> None:
        self._clock, self._processor = time.monotonic(), time.process_time()

    def since_last(self) -> dict[str, float]:
        clock, processor = time.monotonic(), time.process_time()
        usage = {"cores": (processor - self._processor) / max(clock - self._clock, 1e-3)}
        self._clock, self._processor = clock, processor
        with contextlib.suppress(OSError):
            usage["memory"] = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        cuda = sys.modules.get("torch.cuda")
        if cuda and getattr(cuda, "is_initialized", bool)():
            usage["gpu_memory"] = sum(map(cuda.memory_reserved, range(cuda.device_count())))
        return usage
