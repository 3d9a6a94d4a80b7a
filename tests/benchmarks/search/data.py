"""Writes the tasks' files, from Debian's dataset-fashion-mnist, bible-kjv and r-cran-mlbench, and from scikit-learn.

The open tasks and the sealed ones have a folder each, whose held-out rows are disjoint.
"""

import gzip
import io
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from harness import CACHE, full_fashion_mnist
from sklearn import datasets

FOLDER = CACHE / "search-data"


def output_of(package: str, *command: str) -> bytes:
    done = shutil.which(command[0]) and subprocess.run(command, capture_output=True, check=False)
    if not done or done.returncode != 0:
        sys.exit(f"Install Debian's {package}.")
    return done.stdout


def mlbench(name: str, label: str) -> pd.DataFrame:
    code = f"data({name}, package='mlbench'); write.csv({name}, row.names=FALSE)"
    return pd.read_csv(io.BytesIO(output_of("r-cran-mlbench", "Rscript", "-e", code))).rename(columns={label: "label"})


def write_table(folder: Path, name: str, rows: pd.DataFrame, train: int) -> None:
    """The rest are test rows, so that even a small table has a score that can be trusted."""
    rows = rows.sample(frac=1, random_state=0)
    rows[:train].to_csv(folder / f"{name}.csv", index=False)
    rows[train + (folder.name == "sealed") :: 2].to_csv(folder / f"{name}-test.csv", index=False)


def write_images(folder: Path) -> None:
    def read(name: str, header: int) -> np.ndarray:
        return np.frombuffer(gzip.decompress((full_fashion_mnist() / name).read_bytes()), np.uint8, offset=header)

    def halved(images: np.ndarray) -> np.ndarray:
        return images.reshape(-1, 14, 2, 14, 2).mean(axis=(2, 4)).round().astype(np.uint8)

    x, x_test = (read(f"{split}-images-idx3-ubyte.gz", 16).reshape(-1, 28, 28) for split in ("train", "t10k"))
    y, y_test = (read(f"{split}-labels-idx1-ubyte.gz", 8) for split in ("train", "t10k"))
    if folder.name == "open":
        x_test, y_test = x[50000:], y[50000:]
    np.savez(folder / "fashion.npz", x_train=x[:20000], y_train=y[:20000], x_test=x_test, y_test=y_test)
    np.savez(
        folder / "fashion-14.npz", x_train=halved(x[:20000]), y_train=y[:20000], x_test=halved(x_test), y_test=y_test
    )


def write_tables(folder: Path) -> None:
    def frame(x: np.ndarray, y: np.ndarray) -> pd.DataFrame:
        return pd.DataFrame(x).add_prefix("x").assign(label=y).round(5)

    letters, satellite = mlbench("LetterRecognition", "lettr"), mlbench("Satellite", "classes")
    edges = letters.drop(columns="label").rename(columns={"x.ege": "label"})
    write_table(folder, "letters", letters, 11000)
    write_table(folder, "letters-800", letters, 800)
    write_table(folder, "satellite", satellite, 2400)
    write_table(folder, "satellite-500", satellite, 500)
    write_table(folder, "dna-400", mlbench("DNA", "Class"), 400)
    write_table(folder, "edges", edges, 11000)
    write_table(folder, "edges-600", edges, 600)
    write_table(folder, "friedman", frame(*datasets.make_friedman1(26000, noise=1, random_state=0)), 10000)
    write_table(folder, "friedman-400", frame(*datasets.make_friedman1(16400, noise=3, random_state=1)), 400)
    clusters = datasets.make_classification(
        36000, 30, n_informative=12, n_classes=5, n_clusters_per_class=4, flip_y=0.05, random_state=0
    )
    write_table(folder, "clusters", frame(*clusters), 20000)


def prepare() -> None:
    if FOLDER.is_dir():
        return
    partial = FOLDER.with_suffix(".partial")
    text = output_of("bible-kjv", "bible", "-l100000", "gen1:1-rev22:21")
    for name, start in {"open": 0, "sealed": 1_000_000}.items():
        (partial / name).mkdir(parents=True, exist_ok=True)
        write_images(partial / name)
        write_tables(partial / name)
        (partial / name / "kjv.txt").write_bytes(text[start : start + 600_000])
    partial.rename(FOLDER)
