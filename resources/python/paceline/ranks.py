"""The processes of one job, which share a search through torch.distributed."""

from __future__ import annotations

import itertools
import time
import uuid
from typing import Any

import torch

from paceline.faults import SearchError

_searches = itertools.count()


def _meet(size: int, patience: float) -> None:
    """A collective call would block for good if some ranks never came."""
    store = torch.distributed.distributed_c10d._get_default_store()
    key, deadline = f"paceline/search/{next(_searches)}", time.monotonic() + patience
    present = store.add(key, 1)
    while present < size:
        if time.monotonic() > deadline:
            raise SearchError(
                f"Only {present} of {size} ranks have made a RateSearch within {patience:g} s. Every rank must make "
                "one, since each rewinds its own model. For a model that this rank trains alone, pass ranks=1; for "
                "ranks that are slow to start, raise rank_timeout."
            )
        time.sleep(0.01)
        present = store.add(key, 0)


class Ranks:
    def __init__(self, rank: int | None, size: int | None, patience: float) -> None:
        """With a `size`, torch.distributed is left alone."""
        self.rank, self.size = rank or 0, size or 1
        self._group = None
        if size is None and torch.distributed.is_available() and torch.distributed.is_initialized():
            self.rank, self.size = torch.distributed.get_rank(), torch.distributed.get_world_size()
            if self.size > 1:
                _meet(self.size, patience)
                # A group of its own, on the processor, can be used in a thread beside training.
                self._group = torch.distributed.new_group(backend="gloo")

    @property
    def are_joined(self) -> bool:
        return self._group is not None

    def mean(self, values: list[float]) -> list[float]:
        if self._group is None or not values:
            return values
        total = torch.tensor(values, dtype=torch.float64, device="cpu")
        torch.distributed.all_reduce(total, group=self._group)
        return list((total / self.size).tolist())

    def leaders(self, value: Any) -> Any:
        """Rank 0's `value`."""
        box = [value]
        if self._group is not None:
            torch.distributed.broadcast_object_list(box, src=0, group=self._group, device=torch.device("cpu"))
        return box[0]

    def job(self, given: str) -> str:
        return str(self.leaders(uuid.uuid4().hex)) if self.are_joined else given
