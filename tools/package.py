"""Packs the built programs, their libraries and their licences into an archive that runs wherever it is unpacked.

Started by ./dev package, which also asks for a .deb and the Python package's wheel, and by the program itself to set
up a host. It prints the paths.
"""

import argparse
import fcntl
import platform
import runpy
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from installers.bundle import gather
from installers.debian import ARCHITECTURE, write_deb
from installers.licences import add_licences
from installers.tarball import Packer


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_suffix(".partial").open("wb") as output:
        yield output
    path.with_suffix(".partial").rename(path)
    print(path)


def write_wheel(folder: Path) -> Path:
    builder = runpy.run_path(str(Path(__file__).resolve().parents[1] / "resources" / "python" / "wheel_builder.py"))
    return folder / str(builder["build_wheel"](str(folder)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--environment", type=Path, required=True)
    parser.add_argument("--version", required=True)
    parser.add_argument("--output", type=Path, help="write the archive, a .deb and a wheel here, for others to install")
    arguments = parser.parse_args()
    name = f"paceline-{arguments.version}-linux-{platform.machine()}"
    work = arguments.build / "package"
    work.mkdir(exist_ok=True)
    with (work / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        bundle = gather(arguments.build, arguments.environment.resolve(), work / name)
        if (unlicensed := add_licences(bundle)) and arguments.output:
            sys.exit(
                f"No licence was found for {', '.join(unlicensed)}. If conda's package cache was cleaned, delete "
                f"{arguments.environment} and try again. Otherwise add installer/notices/NAME.txt."
            )
        packer = Packer(work / "compressed")
        with whole_file((arguments.output or work) / f"{name}.tar.gz") as output:
            packer.write(bundle.folder, name, output)
        if arguments.output:
            with whole_file(arguments.output / f"paceline_{arguments.version}_{ARCHITECTURE}.deb") as output:
                write_deb(bundle, arguments.version, packer, output)
            print(write_wheel(arguments.output))
        packer.forget_unused()


if __name__ == "__main__":
    main()
