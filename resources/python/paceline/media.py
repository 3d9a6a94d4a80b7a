"""What can be logged beside numbers. Each copies its data at once, and is encoded later in another thread."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from paceline.values import as_array, frozen, leaves

MOST_BINS = 512
LONGEST_TEXT = 1 << 20


class Media:
    def size(self) -> int:
        """About how many bytes it holds."""
        raise NotImplementedError

    def fields(self) -> dict[str, Any]:
        """Its part of a `media` line."""
        raise NotImplementedError


def size_of(data: Any) -> int:
    if isinstance(data, list):
        return len(data) * size_of(data[0]) if data else 0
    return len(data) if isinstance(data, bytes) else int(getattr(data, "nbytes", 32))


class Text(Media):
    def __init__(self, text: str) -> None:
        self._text = text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"

    def size(self) -> int:
        return len(self._text)

    def fields(self) -> dict[str, Any]:
        return {"kind": "text", "text": self._text}


class Html(Text):
    """Is shown as its source."""

    def __init__(self, data: Any, inject: bool = True) -> None:
        super().__init__(data.read() if hasattr(data, "read") else str(data))


class Table:
    """Is shown as text, with a line for each row."""

    def __init__(
        self,
        columns: Sequence[Any] | None = None,
        data: Any = None,
        rows: Any = None,
        dataframe: Any = None,
        **unused: Any,
    ) -> None:
        given: Any = next((table for table in (dataframe, data, rows) if table is not None), ())
        if hasattr(given, "itertuples"):
            columns, given = given.columns, given.itertuples(index=False)
        self.columns = [] if columns is None else list(columns)
        self.data = [list(row) for row in given]

    def add_data(self, *cells: Any) -> None:
        self.data.append(list(cells))

    def add_column(self, name: Any, data: Iterable[Any], optional: bool = False) -> None:
        self.columns.append(name)
        for index, cell in enumerate(data):
            if index == len(self.data):
                self.data.append([])
            self.data[index].append(cell)

    def __str__(self) -> str:
        return "\n".join("\t".join(map(str, row)) for row in (self.columns, *self.data))


class Histogram(Media):
    """Of `sequence`, in bins of equal width and without what is not finite; or the result of numpy.histogram."""

    def __init__(self, sequence: Any = None, np_histogram: Any = None, num_bins: int = 64) -> None:
        self._data = frozen(sequence if np_histogram is None else np_histogram)
        self._is_counted = np_histogram is not None
        self._bins = num_bins

    def size(self) -> int:
        return size_of(self._data)

    def fields(self) -> dict[str, Any]:
        if self._is_counted:
            counts, edges = ([float(item) for item in as_array(part)] for part in self._data)
            if len(edges) != len(counts) + 1:
                raise ValueError("np_histogram needs one more edge than counts")
        else:
            counts, edges = _counted(as_array(self._data), min(max(int(self._bins), 1), MOST_BINS))
        return {"kind": "histogram", "edges": edges, "counts": counts}


def _counted(array: Any, bins: int) -> tuple[list[float], list[float]]:
    if numpy := sys.modules.get("numpy"):
        array = numpy.asarray(array, dtype=float)
        found, bounds = numpy.histogram(array[numpy.isfinite(array)], bins)
        return found.tolist(), bounds.tolist()
    values = [float(value) for value in leaves(array) if math.isfinite(value)]
    low, high = min(values, default=0.0), max(values, default=1.0)
    if low == high:
        low, high = low - 0.5, high + 0.5
    counts: list[float] = [0] * bins
    for value in values:
        counts[min(int((value - low) / (high - low) * bins), bins - 1)] += 1
    return counts, [low + (high - low) * edge / bins for edge in range(bins + 1)]
