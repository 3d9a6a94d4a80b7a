"""Gathers the programs and all that they load into one folder, which runs wherever it lies."""

import os
import re
import shutil
import subprocess
from pathlib import Path

# What is started or loaded by name, so that no library list shows it. Relative to the environment.
MPI_FILES = [
    "bin/mpiexec.hydra",
    "bin/mpiexec.gforker",
    "bin/hydra_pmi_proxy",
    "lib/libmpi.so.12",
    "lib/ucx/libuct_cma.so.0",
]
PARQUET_FILES = ["lib/libduckdb.so"]
WINDOW_FILES = [
    "lib/qt6/plugins/platforms/libqxcb.so",
    "lib/qt6/plugins/platforms/libqoffscreen.so",
    "lib/qt6/plugins/platforms/libqwayland*.so",
    "lib/qt6/plugins/wayland-shell-integration/libxdg-shell.so",
    "lib/qt6/plugins/wayland-decoration-client/*.so",
    "lib/qt6/plugins/platforminputcontexts/*.so",
    "lib/qt6/plugins/platformthemes/libqxdgdesktopportal.so",
    "lib/qt6/plugins/iconengines/*.so",
    "lib/qt6/plugins/imageformats/libqsvg.so",
    "lib/qt6/plugins/imageformats/libqjpeg.so",
    "share/qt6/translations/qtbase_de.qm",
    "share/qt6/translations/qtbase_zh_CN.qm",
]
QT_CONF = "[Paths]\nPrefix = ..\nPlugins = lib/qt6/plugins\nTranslations = share/qt6/translations\n"


class Bundle:
    """A folder that is filled anew each time. Files from elsewhere are hard links where they can be."""

    def __init__(self, folder: Path, environment: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        self.folder = folder
        self.environment = environment
        self.taken: set[str] = set()

    def tool(self, name: str, *arguments: str | Path) -> str:
        return subprocess.check_output([self.environment / "bin" / name, *arguments], text=True)

    def place(self, name: str) -> Path:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        return self.folder / name

    def add(self, source: Path, name: str) -> None:
        try:
            os.link(source.resolve(), self.place(name))
        except OSError:
            shutil.copy2(source, self.place(name))

    def add_tree(self, source: Path, name: str) -> None:
        # Python leaves its caches in the build tree when a script imports the package from there.
        for path in (each for each in source.rglob("*") if "__pycache__" not in each.parts):
            if path.is_file():
                self.add(path, f"{name}/{path.relative_to(source)}")

    def take(self, path: Path) -> None:
        """A file of the environment, in the same place, where its relative search paths still hold."""
        name = str(path.relative_to(self.environment))
        if name in self.taken:
            return
        self.taken.add(name)
        if path.is_symlink():
            self.place(name).symlink_to(os.path.relpath(path.resolve(), path.parent))
            self.take(path.resolve())
        else:
            self.add(path, name)

    def take_libraries_of(self, program: Path) -> None:
        """What the environment lacks is the system's: the C library."""
        for name in self.tool("patchelf", "--print-needed", program).split():
            if (library := self.environment / "lib" / name).exists() and f"lib/{name}" not in self.taken:
                self.take(library)
                self.take_libraries_of(library)

    def add_program(self, program: Path) -> None:
        copy = self.place(f"bin/{program.name}")
        self.tool("strip", "-o", copy, program)
        self.tool("patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/../lib", copy)
        shutil.copystat(program, copy)
        self.take_libraries_of(program)

    def files(self) -> list[Path]:
        return sorted(path for path in self.folder.rglob("*") if not path.is_dir())

    def oldest_glibc(self) -> str:
        """The newest version of the C library that any of the files asks for."""
        binaries = [path for path in self.files() if is_binary(path)]
        needs = re.findall(r"^ +0x\w+ 0x\w+ \d+ GLIBC_([\d.]+)$", self.tool("objdump", "-p", *binaries), re.MULTILINE)
        return str(max(needs, key=lambda version: [int(part) for part in version.split(".")]))


def is_binary(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def gather(build: Path, environment: Path, folder: Path) -> Bundle:
    """A host needs no window, so that is left out if it has not been built."""
    bundle = Bundle(folder, environment)
    bundle.add_program(build / "bin" / "paceline")
    if has_window := (build / "bin" / "paceline-desktop").exists():
        bundle.add_program(build / "bin" / "paceline-desktop")
        bundle.add(build / "bin" / "paceline-install", "bin/paceline-install")
    for pattern in MPI_FILES + PARQUET_FILES + (WINDOW_FILES if has_window else []):
        for path in environment.glob(pattern):
            bundle.take(path)
            if is_binary(path):
                bundle.take_libraries_of(path)
    bundle.place("bin/mpiexec").symlink_to("mpiexec.hydra")
    bundle.place("bin/qt.conf").write_text(QT_CONF)
    bundle.add_tree(build / "share", "share")
    return bundle
