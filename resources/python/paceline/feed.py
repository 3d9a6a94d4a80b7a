"""The batches of a search: round and round a loader, with the same ones for each trial of a stage."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

import torch

from paceline.faults import say
from paceline.state import own_randomness, random_state, set_random_state


def size_in_bytes(batch: Any) -> int:
    if isinstance(batch, torch.Tensor):
        return int(batch.numel() * batch.element_size())
    if hasattr(batch, "values") and hasattr(batch, "keys"):
        return sum(map(size_in_bytes, batch.values()))
    if isinstance(batch, (list, tuple)):
        return sum(map(size_in_bytes, batch))
    return int(getattr(batch, "nbytes", 0))


def _generators(loader: Any) -> list[Any]:
    owners: tuple[Any, Any] = (loader, getattr(loader, "sampler", None))
    return [owner.generator for owner in owners if isinstance(getattr(owner, "generator", None), torch.Generator)]


class Feed:
    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = self._room = most_bytes
        self._replayed: list[Any] = []
        self._into_trial = 0
        # The epoch, the batches drawn in it, and the generators as it began.
        self._position: dict[str, Any] | None = None
        self._is_resuming = False

    def begin_stage(self) -> None:
        self._replayed, self._room, self._into_trial = [], self.most_bytes, 0

    def begin_trial(self) -> None:
        self._into_trial = 0

    def take(self, fresh: Iterator[Any], in_trial: bool) -> Any:
        if not in_trial:
            if self._replayed:
                self.begin_stage()
            return next(fresh)
        self._into_trial += 1
        if self._into_trial <= len(self._replayed):
            return self._replayed[self._into_trial - 1]
        batch = next(fresh)
        self._room -= size_in_bytes(batch)
        if self._room >= 0:
            self._replayed.append(batch)
        else:
            say("A trial's batches take more than replay_bytes, so the trials share only the first of them.")
        return batch

    def endless(self, loader: Iterable[Any]) -> Iterator[Any]:
        epoch = 0
        if self._is_resuming and (position := self._position):
            self._is_resuming = False
            with own_randomness():
                batches = self._resumed(loader, position)
            for batch in batches:
                position["drawn"] += 1
                yield batch
            epoch = position["epoch"] + 1
        while True:
            states = [generator.get_state() for generator in _generators(loader)]
            position = self._position = {"epoch": epoch, "drawn": 0, "random": random_state(), "generators": states}
            for batch in _epoch(loader, epoch):
                position["drawn"] += 1
                yield batch
            if position["drawn"] == 0:
                raise ValueError(
                    "The loader has no more batches. Pass one that can be iterated again, not a generator."
                )
            epoch += 1

    @staticmethod
    def _resumed(loader: Iterable[Any], position: dict[str, Any]) -> Iterator[Any]:
        if "random" in position:
            set_random_state(position["random"])
            for generator, state in zip(_generators(loader), position["generators"]):
                generator.set_state(state.cpu())
        batches = _epoch(loader, position["epoch"])
        for _ in range(position["drawn"]):
            next(batches, None)
        return batches

    def state_dict(self, in_trial: bool) -> dict[str, Any]:
        replayed = list(self._replayed) if in_trial else []
        return {"position": self._position and {**self._position}, "replayed": replayed, "into_trial": self._into_trial}

    def load_state_dict(self, state: dict[str, Any], is_own: bool) -> None:
        """Another rank's batches and generators would make this one a copy of it."""
        self.begin_stage()
        self._position, self._is_resuming = state["position"] and {**state["position"]}, True
        if is_own:
            self._replayed, self._into_trial = list(state["replayed"]), state["into_trial"]
            self._room -= size_in_bytes(self._replayed)
        elif self._position:
            self._position.pop("random", None)


def _epoch(loader: Iterable[Any], epoch: int) -> Iterator[Any]:
    if set_epoch := getattr(getattr(loader, "sampler", None), "set_epoch", None):
        set_epoch(epoch)  # Or a DistributedSampler would repeat its order.
    return iter(loader)
