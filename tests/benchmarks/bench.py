"""Runs the suites in suites/, each of which prints a Markdown table. Started by ./dev bench."""

import argparse
import importlib
import os
import platform
import re
from pathlib import Path


def processor() -> str:
    name = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return name[1] if name else platform.machine()


def main() -> None:
    names = sorted(path.stem for path in (Path(__file__).parent / "suites").glob("*.py"))
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--list", action="store_true", help="name the suites")
    parser.add_argument("suites", nargs="*", choices=names, help="by default, all that are not marked as long")
    arguments = parser.parse_args()
    suites = {name: importlib.import_module(f"suites.{name}") for name in arguments.suites or names}
    if not arguments.list:
        print(f"{processor()}, {len(os.sched_getaffinity(0))} cores")
    for name, suite in suites.items():
        is_long = getattr(suite, "LONG", False)
        summary = suite.__doc__.splitlines()[0]
        if arguments.list:
            print(f"{name}{' (long)' if is_long else ''}: {summary}")
        elif arguments.suites or not is_long:
            print(f"\n## {name}\n\n{summary}\n", flush=True)
            suite.run()


if __name__ == "__main__":
    main()
