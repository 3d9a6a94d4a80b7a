"""Cuts the built-in sample from Fashion-MNIST: the first 1,000 training and 200 test images of each class."""

import argparse
import gzip
import struct
from collections import Counter
from pathlib import Path

SIDE = 28
PIXELS = SIDE * SIDE
ROWS_PER_CLASS = {"train": 1000, "t10k": 200}


def cut(source: Path, target: Path, split: str) -> None:
    images_name, labels_name = f"{split}-images-idx3-ubyte.gz", f"{split}-labels-idx1-ubyte.gz"
    images = gzip.decompress((source / images_name).read_bytes())[16:]
    labels = gzip.decompress((source / labels_name).read_bytes())[8:]
    seen: Counter[int] = Counter()
    rows = []
    for row, label in enumerate(labels):
        seen[label] += 1
        if seen[label] <= ROWS_PER_CLASS[split]:
            rows.append(row)
    contents = {
        images_name: struct.pack(">4I", 0x803, len(rows), SIDE, SIDE)
        + b"".join(images[row * PIXELS : (row + 1) * PIXELS] for row in rows),
        labels_name: struct.pack(">2I", 0x801, len(rows)) + bytes(labels[row] for row in rows),
    }
    for name, content in contents.items():
        (target / name).write_bytes(gzip.compress(content, mtime=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="the folder of the four gzipped IDX files")
    parser.add_argument("target", type=Path)
    arguments = parser.parse_args()
    for split in ROWS_PER_CLASS:
        cut(arguments.source, arguments.target, split)


if __name__ == "__main__":
    main()
