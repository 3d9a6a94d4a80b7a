"""Images from arrays, files, Pillow and Matplotlib."""

from __future__ import annotations

import base64
import io
import os
import struct
import sys
import zlib
from collections.abc import Sequence
from typing import Any

from paceline.media import Media, size_of
from paceline.values import as_array, frozen, is_tensor, leaves

PNG, JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
COLOUR_TYPES = {1: 0, 2: 4, 3: 2, 4: 6}  # PNG's, by the number of channels.
SHEET_COLUMNS = 8


def is_picture(value: object) -> bool:
    return hasattr(value, "savefig") or isinstance(value, getattr(sys.modules.get("PIL.Image"), "Image", ()))


class Image(Media):
    """An array of height × width (× channels), a tensor with its channels first or a batch of those, a PNG or JPEG
    file, a Pillow image or a Matplotlib figure. Floats from 0 or -1 to 1 are scaled to fit."""

    def __init__(self, data_or_path: Any, mode: str | None = None, caption: object = None, **unused: Any) -> None:
        self.caption = "" if caption is None else str(caption)
        try:
            self._data = _taken(data_or_path)
        except Exception as error:  # It is part of a call to log, which reports it.
            self._data = error

    def size(self) -> int:
        return 4 * self._data.width * self._data.height if is_picture(self._data) else size_of(self._data)

    def fields(self) -> dict[str, Any]:
        return Images([self]).fields()

    def entry(self) -> dict[str, str]:
        file = _as_file(self._data)
        kind = "png" if file.startswith(PNG) else "jpg"
        return {"format": kind, "data": base64.b64encode(file).decode(), "caption": self.caption}

    def __str__(self) -> str:
        return f"[image {self.caption}]" if self.caption else "[image]"


class Images(Media):
    def __init__(self, images: Sequence[Image]) -> None:
        self._images = list(images)

    def size(self) -> int:
        return sum(image.size() for image in self._images)

    def fields(self) -> dict[str, Any]:
        return {"kind": "image", "images": [image.entry() for image in self._images]}


def _taken(source: Any) -> Any:
    if isinstance(source, Image):
        return source._data
    if isinstance(source, (str, os.PathLike)):
        with open(source, "rb") as file:
            return file.read()
    figure = getattr(source, "figure", source)  # Of axes. In pyplot, that name is a function.
    for drawn in (source, figure):
        if hasattr(drawn, "savefig"):
            output = io.BytesIO()
            drawn.savefig(output, format="png")
            return output.getvalue()
    return frozen(source)


def _as_file(data: Any) -> bytes:
    if isinstance(data, Exception):
        raise data
    if isinstance(data, bytes):
        if not data.startswith((PNG, JPEG)):
            raise ValueError("the file is neither PNG nor JPEG")
        return data
    if is_picture(data):
        output = io.BytesIO()
        (data if data.mode in ("1", "L", "P", "RGB", "RGBA", "I;16") else data.convert("RGBA")).save(output, "png")
        return output.getvalue()
    if is_tensor(data):
        data = _sheet(data) if data.dim() == 4 else data
        data = data.permute(1, 2, 0) if data.dim() == 3 and data.shape[0] in COLOUR_TYPES else data
    array = as_array(data)
    return _png(*(_pixels_of_lists(array) if isinstance(array, list) else _pixels(array)))


def _sheet(batch: Any) -> Any:
    count, channels, height, width = batch.shape
    columns = min(count, SHEET_COLUMNS)
    rows = -(-count // columns)
    cells = batch.new_full((rows * columns, channels, height, width), batch.min().item())
    cells[:count] = batch
    cells = cells.view(rows, columns, channels, height, width).permute(2, 0, 3, 1, 4)
    return cells.reshape(channels, rows * height, columns * width)


def _range(low: float, high: float, is_whole: bool) -> tuple[float, float]:
    """The values that show as black and as white."""
    usual = [(0, 255)] if is_whole else [(0, 1), (-1, 1), (0, 255)]
    return next(((black, white) for black, white in usual if black <= low and high <= white), (low, max(high, low + 1)))


def _pixels(array: Any) -> tuple[bytes, int, int]:
    numpy = sys.modules["numpy"]
    if array.ndim == 3 and array.shape[2] not in COLOUR_TYPES and array.shape[0] in COLOUR_TYPES:
        array = array.transpose(1, 2, 0)
    if array.ndim not in (2, 3) or array.size == 0:
        raise ValueError(f"an array of the shape {array.shape} is no image")
    if array.dtype != numpy.uint8:
        is_whole = array.dtype.kind in "iu"
        array = numpy.nan_to_num(array.astype(numpy.float32), posinf=0, neginf=0)
        black, white = _range(float(array.min()), float(array.max()), is_whole)
        array = ((array - black) * (255 / (white - black))).round().astype(numpy.uint8)
    return array.tobytes(), array.shape[0], array.shape[1]


def _pixels_of_lists(rows: list[Any]) -> tuple[bytes, int, int]:
    values = list(leaves(rows))
    black, white = _range(min(values), max(values), all(type(value) is int for value in values))
    return bytes(round((value - black) * 255 / (white - black)) for value in values), len(rows), len(rows[0])


def _png(pixels: bytes, height: int, width: int) -> bytes:
    channels, rest = divmod(len(pixels), height * width)
    if rest or channels not in COLOUR_TYPES:
        raise ValueError("an image has rows of one length, and from 1 to 4 channels")
    stride = width * channels
    rows = b"".join(b"\0" + pixels[start : start + stride] for start in range(0, len(pixels), stride))
    header = struct.pack(">IIBBBBB", width, height, 8, COLOUR_TYPES[channels], 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND")
    return PNG + b"".join(struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
