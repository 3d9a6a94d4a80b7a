"""The page of a study of 1,000 runs."""

import json
import tempfile

from harness import BUILD, print_header, print_row
from suites.workbench import start

BENCH = BUILD / "tests" / "study_bench"


def run() -> None:
    with tempfile.TemporaryDirectory() as home:
        start(home, BENCH, "generate", 2000).communicate()
        figures = json.loads(start(home, BENCH, "open").communicate()[0])
    print_header("", "ms")
    print_row("From the click to the drawn curves", f"{1000 * figures['open_seconds']:.0f}")
    for name, seconds in figures["stalls"].items():
        print_row(f"Longest stall: {name[0].lower()}{name[1:]}", f"{1000 * seconds:.0f}")
