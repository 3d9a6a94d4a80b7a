"""Runs the formatters, linters and type checkers. Started by ./dev lint and ./dev format."""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from lint_layout import broken_links, stray_platform_code
from lint_modules import include_cycles, stray_names, stray_placements, stray_sql
from lint_translations import translation_faults

ROOT = Path(__file__).resolve().parent.parent
SOURCE_FOLDERS = ["app", "backend", "ui", "tests", "tools", "resources", "installer"]
# An exception that ends a test is its failure report, and a test's allocations do not matter.
NOT_FOR_TESTS = ["bugprone-exception-escape", "performance-inefficient-vector-operation"]
PROJECT_INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)


def files(*suffixes: str) -> list[Path]:
    return sorted(path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in suffixes)


def passes(title: str, *command: str | Path) -> bool:
    print(f"==> {title}", flush=True)
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def has_no_faults(title: str, faults: list[str]) -> bool:
    print(f"==> {title}", *faults, sep="\n", flush=True)
    return not faults


@cache
def direct_includes(path: Path) -> list[Path]:
    candidates = (
        base / name for name in PROJECT_INCLUDE.findall(path.read_text()) for base in (ROOT, ROOT / "backend")
    )
    return [candidate for candidate in candidates if candidate.is_file()]


def fingerprint(source: Path, command: str, build: Path) -> str:
    """Covers all that clang-tidy's verdict depends on, but not where the clone lies."""
    inputs, pending = {ROOT / ".clang-tidy", ROOT / "environment.yml"}, [source]
    while pending:
        if (path := pending.pop()) not in inputs:
            inputs.add(path)
            pending += direct_includes(path)
    arguments = [word.replace(str(build), "").replace(str(ROOT), "") for word in shlex.split(command)]
    digest = hashlib.sha256(" ".join(arguments).encode())
    for path in sorted(inputs):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def batch_key(command: str) -> tuple[str, ...]:
    """The files of a library are checked as one unit, as they are compiled; any other file is checked alone."""
    *arguments, _, output, _, source = shlex.split(command)
    target = output.partition(".dir/")[0]
    return (target if target.endswith("_files") else source, *arguments)


def tidy_together(sources: list[Path], compile_command: tuple[str, ...]) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as folder:
        unit = Path(folder) / "unit.cpp"
        unit.write_text("".join(f'#include "{path}" // NOLINT(bugprone-suspicious-include)\n' for path in sources))
        entry = {"directory": folder, "file": str(unit), "arguments": [*compile_command, "-c", str(unit)]}
        (Path(folder) / "compile_commands.json").write_text(json.dumps([entry]))
        options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}", "--extra-arg=-w"]
        if sources[0].is_relative_to(ROOT / "tests"):
            options.append("--checks=" + ",".join(f"-{check}" for check in NOT_FOR_TESTS))
        return subprocess.run(["clang-tidy", *options, "-p", folder, unit], capture_output=True, text=True, check=False)


def clang_tidy(build: Path, passed: Path, only: list[Path]) -> bool:
    """Checks the files that have not passed in their present form."""
    passed.mkdir(parents=True, exist_ok=True)
    entries = json.loads((build / "compile_commands.json").read_text())
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in entries}
    sources = [path for path in files(".cpp") if not only or any(path.is_relative_to(part) for part in only)]
    if unbuilt := [str(path) for path in sources if path not in commands]:
        print("No target builds", ", ".join(unbuilt))
        return False
    stamps = {path: passed / fingerprint(path, commands[path], build) for path in sources}
    stale = [path for path, stamp in stamps.items() if not stamp.exists()]
    print(f"==> clang-tidy: {len(stale)} of {len(sources)} files are new or changed", flush=True)

    batches: dict[tuple[str, ...], list[Path]] = defaultdict(list)
    for path in stale:
        batches[batch_key(commands[path])].append(path)

    def check(key: tuple[str, ...]) -> bool:
        result = tidy_together(batches[key], key[1:])
        if result.returncode == 0:
            for path in batches[key]:
                stamps[path].touch()
        else:
            print(result.stdout or result.stderr, flush=True)
        return result.returncode == 0

    with ThreadPoolExecutor(int(os.environ.get("PACELINE_JOBS", len(os.sched_getaffinity(0))))) as pool:
        return all(list(pool.map(check, batches)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", action="store_true", help="rewrite the sources instead of checking them")
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--cache", type=Path, default=ROOT / "build" / "lint", help="remembers what has passed")
    parser.add_argument("paths", nargs="*", type=Path, help="limit clang-tidy to these files or folders")
    arguments = parser.parse_args()

    cpp, python = files(".cpp", ".h"), files(".py")
    if arguments.format:
        results = [passes("clang-format", "clang-format", "-i", *cpp), passes("ruff", "ruff", "format", *python)]
    else:
        typed = [path for path in python if not path.is_relative_to(ROOT / "tests")]
        results = [
            passes("clang-format", "clang-format", "--dry-run", "-Werror", *cpp),
            passes("ruff format", "ruff", "format", "--check", *python),
            passes("ruff", "ruff", "check", *python),
            passes("mypy", "mypy", *typed),
            passes("shellcheck", "shellcheck", "--external-sources", "dev", ".ci/run", *files(".sh", ".bash")),
            has_no_faults("links", broken_links()),
            has_no_faults("translations", translation_faults(arguments.build / "translations" / "visible_strings.ts")),
            has_no_faults("platform code", stray_platform_code(cpp)),
            has_no_faults("names of modules", stray_names(cpp) + stray_placements(cpp)),
            has_no_faults("SQL", stray_sql(cpp)),
            has_no_faults("include cycles", include_cycles(cpp)),
            clang_tidy(arguments.build.resolve(), arguments.cache, [path.resolve() for path in arguments.paths]),
        ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
