"""Checks of the repository that no outside linter makes. Each returns its complaints."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# All that a port to another system replaces. docs/architecture.md says what each does.
PLATFORM_FILES = [
    "app/cli/signals.cpp",
    "backend/base/platform",
    "backend/data/formats/parquet/duckdb_library.cpp",
    "backend/transport/mpi_library.cpp",
    "ui/shell/notifier.cpp",
]
PLATFORM_HEADER = re.compile(
    r"#include <((?:sys|netinet|arpa|linux)/.*|(?:unistd|fcntl|dlfcn|glob|malloc|netdb|poll|pwd|sched|spawn|termios)\.h"
    r"|csignal|QDBus\w*)>"
)
CODE_BLOCK = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\(([^)\s]+)\)")


def stray_platform_code(sources: list[Path]) -> list[str]:
    return [
        f"{path.relative_to(ROOT)}: <{header}> belongs in backend/base/platform"
        for path in sources
        if not any(path.is_relative_to(ROOT / place) for place in [*PLATFORM_FILES, "tests"])
        for header in PLATFORM_HEADER.findall(path.read_text())
    ]


def prose(page: Path) -> str:
    return CODE_BLOCK.sub("", page.read_text())


def anchors(page: Path) -> list[str]:
    """As GitHub and the window's Help name them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def link_fault(page: Path, link: str) -> str | None:
    name, _, anchor = link.partition("#")
    target = (page.parent / name).resolve() if name else page
    if not target.exists():
        return "leads nowhere"
    if page.parent == ROOT / "docs" and not target.is_relative_to(page.parent):
        return "leaves docs/, which is all that the window's Help has"
    if anchor and anchor not in anchors(target):
        return "names no heading there"
    return None


def broken_links() -> list[str]:
    pages = sorted((ROOT / "docs").glob("*.md"))
    indexes = [ROOT / "README.md", ROOT / "docs" / "README.md"]
    links = {page: [link for link in LINK.findall(prose(page)) if "://" not in link] for page in [*pages, indexes[0]]}
    faults = [
        f"{page.relative_to(ROOT)}: {link} {fault}"
        for page in links
        for link in links[page]
        if (fault := link_fault(page, link))
    ]
    for index in indexes:
        listed = {index.parent / link for link in links[index]}
        faults += [f"{index.relative_to(ROOT)} does not list {page.name}" for page in set(pages) - listed - {*indexes}]
    return faults
