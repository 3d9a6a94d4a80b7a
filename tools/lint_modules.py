"""Checks that keep methods, algorithms, placements and the history to themselves. Each returns its complaints."""

import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
METHODS = ROOT / "backend" / "methods"
# Presets have names of their own, some of which are those of methods.
METHOD_REGISTRIES = ["backend/engine/methods.cpp", "ui/methods/registry.cpp", "backend/experiment/presets.cpp"]
DECLARED_NAME = re.compile(r'(?:\.name = |Algorithm(?:<\w+>)?\()"([a-z][a-z-]*)"')
SQL = re.compile(r'"[^"]*\b(SELECT|INSERT|UPDATE|DELETE|PRAGMA|WHERE)\b|\bStatement\b|\.update\([^,(]+, "')
# Hosts and their flags are what the user sets up, under names that are fixed.
HOST_SETUP = ["ui/hosts/", "app/cli/host_commands.", "app/cli/placement_arguments."]
# What only a placement's own folder and the registry may name, and the further files that may, by their beginning.
PLACEMENT_NAMES = {
    r"placement/local/|localPlacement": ["backend/placement/local/", "app/cli/rank_commands."],
    # MPI reaches its other machines through the program of that name.
    r"(?<![a-z])ssh|Ssh": ["backend/placement/ssh/", "backend/placement/local/mpiexec.cpp", *HOST_SETUP],
    # A host may be a cluster. The user's choice has sbatch's options, and is stored with the run's state.
    r"[Ss]lurm|[Ss]batch": [
        *(f"backend/placement/{part}" for part in ("slurm/", "ssh/", "choice.", "remote_state.cpp")),
        *HOST_SETUP,
    ],
    r"RemoteState|remoteJson": ["backend/placement/", "backend/history/history.", "backend/history/run_"],
}
PROSE = re.compile(r'//.*|\btr\((?:\s*"(?:[^"\\]|\\.)*")+')
INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)


def lines_naming(name: str, path: Path) -> list[int]:
    """A plain word such as "train" is also a table's or a split's name, so it counts only beside `method`."""
    literal = re.compile(rf'["=]{name}"')
    is_plain_word = name in ("train", "federated", "ensemble")
    return [
        number
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if literal.search(line) and (not is_plain_word or "method" in line.lower())
    ]


def stray_names(sources: list[Path]) -> list[str]:
    homes: dict[str, list[Path]] = {}
    for description in METHODS.glob("*/description/method.cpp"):
        folder = description.parent.parent
        for name in DECLARED_NAME.findall(description.read_text()):
            homes[name] = [folder, ROOT / "ui" / "methods" / folder.name, *(ROOT / each for each in METHOD_REGISTRIES)]
    # The window needs this part of the method too, so it is a library of its own.
    homes["script"].append(ROOT / "backend" / "user_code")
    algorithms = METHODS / "federated" / "description"
    # An algorithm has the same name.
    homes["script"].append(algorithms / "algorithms" / "script.cpp")
    for file in [algorithms / "algorithm.cpp", *algorithms.glob("algorithms/*.cpp")]:
        homes |= {name: [file] for name in DECLARED_NAME.findall(file.read_text())}
    return [
        f"{path.relative_to(ROOT)}:{number}: ask the description of “{name}”, not for its name"
        for name, places in homes.items()
        for path in sources
        if not any(path.is_relative_to(place) for place in [*places, ROOT / "tests"])
        for number in lines_naming(name, path)
    ]


def stray_placements(sources: list[Path]) -> list[str]:
    """Comments, the user's words and the man page may name any."""
    faults = []
    for path in sources:
        file = str(path.relative_to(ROOT))
        code = PROSE.sub(lambda prose: "\n" * prose[0].count("\n"), path.read_text())
        faults += [
            f"{file}:{number}: “{found[0]}” is a placement's own; ask placementOf(run)"
            for name, places in PLACEMENT_NAMES.items()
            if not file.startswith((*places, "backend/placement/registry.cpp", "app/cli/man_page.cpp", "tests/"))
            for number, line in enumerate(code.splitlines(), 1)
            if (found := re.search(name, line))
        ]
    return faults


def stray_sql(sources: list[Path]) -> list[str]:
    return [
        f"{path.relative_to(ROOT)}:{number}: SQL belongs in backend/history"
        for path in sources
        if not any(
            path.is_relative_to(ROOT / place) for place in ("backend/history", "backend/data/formats/parquet", "tests")
        )
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if SQL.search(line)
    ]


def include_cycles(sources: list[Path]) -> list[str]:
    """Among the headers, and among the backend's libraries and the layers of its data."""
    files: dict[str, set[str]] = {}
    folders: dict[str, set[str]] = {}
    for path in sources:
        name = str(path.relative_to(ROOT)).removeprefix("backend/")
        files[name] = set(INCLUDE.findall(path.read_text()))
        if path.is_relative_to(ROOT / "backend"):
            folders.setdefault(library_of(name), set()).update({*map(library_of, files[name])} - {library_of(name)})
    faults = []
    for graph in (files, folders):
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            faults.append("These include each other: " + " ← ".join(error.args[1]))
    return faults


def library_of(name: str) -> str:
    parts = name.split("/")
    if "description" in parts or name == "methods/registry.cpp":
        return "experiment"
    return "/".join(parts[: 2 if parts[0] in ("data", "learning", "methods", "updates") and len(parts) > 2 else 1])
