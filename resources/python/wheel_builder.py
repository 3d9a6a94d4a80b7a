"""Builds the package for pip and for ./dev package, by PEP 517.

It needs nothing beyond Python and writes nothing into this folder, so that pip can install from a read-only
installation, and on a cluster without a network.
"""

from __future__ import annotations

import base64
import hashlib
import io
import re
import tarfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VERSION = re.findall(r'^__version__ = "(.*)"', (ROOT / "paceline" / "__init__.py").read_text("utf-8"), re.MULTILINE)[0]
NAME = f"paceline-{VERSION}"
METADATA = f"""Metadata-Version: 2.1
Name: paceline
Version: {VERSION}
Summary: Tracks a script's runs in Paceline, and searches the learning rate of a PyTorch loop
Requires-Python: >=3.9
Provides-Extra: search
Requires-Dist: torch>=2.0; extra == "search"
Provides-Extra: pandas
Requires-Dist: pandas; extra == "pandas"
"""
WHEEL = "Wheel-Version: 1.0\nGenerator: paceline\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def _sources() -> list[Path]:
    return [*sorted((ROOT / "paceline").glob("*.py")), ROOT / "paceline" / "py.typed"]


def _wheel(folder: str, files: dict[str, bytes]) -> str:
    files = {**files, f"{NAME}.dist-info/METADATA": METADATA.encode(), f"{NAME}.dist-info/WHEEL": WHEEL.encode()}
    digests = {name: base64.urlsafe_b64encode(hashlib.sha256(data).digest()) for name, data in files.items()}
    record = "".join(f"{name},sha256={digests[name].decode().rstrip('=')},{len(files[name])}\n" for name in files)
    files[f"{NAME}.dist-info/RECORD"] = f"{record}{NAME}.dist-info/RECORD,,\n".encode()
    path = Path(folder) / f"{NAME}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return path.name


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    return _wheel(wheel_directory, {f"paceline/{path.name}": path.read_bytes() for path in _sources()})


def build_editable(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    return _wheel(wheel_directory, {"paceline.pth": f"{ROOT}\n".encode()})


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    path = Path(sdist_directory) / f"{NAME}.tar.gz"
    with tarfile.open(path, "w:gz") as archive:
        for source in [*_sources(), ROOT / "pyproject.toml", ROOT / "wheel_builder.py"]:
            archive.add(source, f"{NAME}/{source.relative_to(ROOT)}")
        entry = tarfile.TarInfo(f"{NAME}/PKG-INFO")
        entry.size = len(METADATA)
        archive.addfile(entry, io.BytesIO(METADATA.encode()))
    return path.name
