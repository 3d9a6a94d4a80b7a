"""Packs the built programs, their libraries and their licences into an archive that runs wherever it is unpacked.

Started by ./dev package, and by the program itself to set up a host. It prints the archive's path.
"""

import argparse
import fcntl
import gzip
import hashlib
import json
import os
import platform
import shutil
import subprocess
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# What is started or loaded by name, so that no library list shows it. Relative to the environment.
MPI_FILES = [
    "bin/mpiexec.hydra",
    "bin/mpiexec.gforker",
    "bin/hydra_pmi_proxy",
    "lib/libmpi.so.12",
    "lib/ucx/libuct_cma.so.0",
]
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
        self.patchelf = environment / "bin" / "patchelf"
        self.taken: set[str] = set()

    def place(self, name: str) -> Path:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        return self.folder / name

    def add(self, source: Path, name: str) -> None:
        try:
            os.link(source.resolve(), self.place(name))
        except OSError:
            shutil.copy2(source, self.place(name))

    def add_tree(self, source: Path, name: str) -> None:
        for path in source.rglob("*"):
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
        for name in subprocess.check_output([self.patchelf, "--print-needed", program], text=True).split():
            if (library := self.environment / "lib" / name).exists() and f"lib/{name}" not in self.taken:
                self.take(library)
                self.take_libraries_of(library)

    def add_program(self, program: Path) -> None:
        copy = self.place(f"bin/{program.name}")
        shutil.copy(program, copy)
        subprocess.run([self.patchelf, "--force-rpath", "--set-rpath", "$ORIGIN/../lib", copy], check=True)
        shutil.copystat(program, copy)
        self.take_libraries_of(program)

    def add_licences(self) -> None:
        folder = "share/paceline/licences"
        self.add(ROOT / "LICENSE", f"{folder}/paceline/LICENSE")
        lines = ["Paceline is under GPL-3.0-only. It carries files of these conda-forge packages:", ""]
        for record in sorted((self.environment / "conda-meta").glob("*.json")):
            package = json.loads(record.read_text())
            if not self.taken.isdisjoint(package["files"]):
                lines.append(f"{package['name']} {package['version']} ({package['build']}): {package.get('license')}")
                source = package.get("extracted_package_dir") or package["link"]["source"]
                self.add_tree(Path(source) / "info" / "licenses", f"{folder}/{package['name']}")
                for name in package["files"]:
                    if name.startswith("share/licenses/"):
                        self.add(self.environment / name, f"{folder}/{package['name']}/{Path(name).name}")
        self.place(f"{folder}/README.txt").write_text("\n".join(lines) + "\n")


def gather(build: Path, environment: Path, folder: Path) -> None:
    bundle = Bundle(folder, environment)
    programs = sorted((build / "bin").glob("paceline*"))
    for program in programs:
        bundle.add_program(program)
    has_window = any(program.name == "paceline-desktop" for program in programs)
    for pattern in MPI_FILES + (WINDOW_FILES if has_window else []):
        for path in environment.glob(pattern):
            bundle.take(path)
            if path.suffix != ".qm":
                bundle.take_libraries_of(path)
    bundle.place("bin/mpiexec").symlink_to("mpiexec.hydra")
    bundle.place("bin/qt.conf").write_text(QT_CONF)
    bundle.add_tree(build / "share" / "paceline", "share/paceline")
    bundle.add(ROOT / "installer" / "paceline.desktop", "share/applications/paceline.desktop")
    bundle.add(ROOT / "resources" / "icons" / "paceline.svg", "share/icons/hicolor/scalable/apps/paceline.svg")
    bundle.add_licences()


def compressed_entry(path: Path, name: str, cache: Path) -> Path:
    """One file's part of the archive. Gzip streams can be joined, so only what has changed is compressed again."""
    status = path.lstat()
    entry = tarfile.TarInfo(name)
    entry.mode = 0o755 if status.st_mode & 0o100 else 0o644
    if path.is_symlink():
        entry.type, entry.linkname = tarfile.SYMTYPE, str(path.readlink())
    else:
        entry.size, entry.mtime = status.st_size, int(status.st_mtime)
    header = entry.tobuf(tarfile.GNU_FORMAT)
    member = cache / hashlib.sha256(header + str(status.st_mtime_ns).encode()).hexdigest()
    if not member.exists():
        with gzip.GzipFile(member.with_suffix(".partial"), "wb", compresslevel=5, mtime=0) as output:
            output.write(header)
            if entry.isfile():
                with path.open("rb") as content:
                    shutil.copyfileobj(content, output, 1 << 20)
            output.write(bytes(-entry.size % tarfile.BLOCKSIZE))
        member.with_suffix(".partial").rename(member)
    return member


def pack(folder: Path, cache: Path, archive: Path) -> None:
    cache.mkdir(exist_ok=True)
    files = sorted((path for path in folder.rglob("*") if not path.is_dir()), key=lambda path: -path.lstat().st_size)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        members = list(pool.map(lambda f: compressed_entry(f, str(f.relative_to(folder.parent)), cache), files))
    for stale in set(cache.iterdir()) - set(members):
        stale.unlink()
    archive.parent.mkdir(parents=True, exist_ok=True)
    with archive.with_suffix(".partial").open("wb") as output:
        for member in members:
            with member.open("rb") as content:
                shutil.copyfileobj(content, output, 1 << 20)
        output.write(gzip.compress(bytes(2 * tarfile.BLOCKSIZE), mtime=0))
    archive.with_suffix(".partial").rename(archive)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--environment", type=Path, required=True)
    parser.add_argument("--version", required=True)
    parser.add_argument("--output", type=Path, help="the archive's folder; by default one in the build folder")
    arguments = parser.parse_args()
    name = f"paceline-{arguments.version}-linux-{platform.machine()}"
    work = arguments.build / "package"
    work.mkdir(exist_ok=True)
    archive = (arguments.output or work) / f"{name}.tar.gz"
    with (work / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        gather(arguments.build, arguments.environment.resolve(), work / name)
        pack(work / name, work / "compressed", archive)
    print(archive)


if __name__ == "__main__":
    main()
