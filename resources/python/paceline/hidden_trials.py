"""The search under a framework, which takes only the kept steps. Trials run between two of them, out of its sight."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from paceline.feed import Feed
from paceline.search import RateSearch
from paceline.state import modes_kept, own_randomness
from paceline.values import fetched


class Batches:
    """Hides a loader's sampler, whose epoch is the framework's to set."""

    def __init__(self, start: Callable[[], Iterator[Any]]) -> None:
        self._start = start

    def __iter__(self) -> Iterator[Any]:
        return self._start()


class HiddenTrials(RateSearch):
    # A step that diverges must be taken back before the framework validates or saves it.
    _runs_ahead = False
    _has_diverged = False

    def __init__(self, *arguments: Any, settings: Any = None, **named: Any) -> None:
        # The framework could not count a winning trial's steps, so it takes them again.
        settings = {**(settings or {}), "keep_winner": False}
        with own_randomness():
            super().__init__(*arguments, settings=settings, validate_every=0, **named)

    def load_state_dict(self, state: Mapping[str, Any]) -> None:
        with own_randomness():  # The framework may have drawn from the restored generators already.
            super().load_state_dict(state)

    def step(self, loss: Any) -> None:
        super().step(loss)
        # The search takes the first few such losses for skipped batches. The weights tell the two apart.
        (shared,) = self._link.ranks.mean([fetched(loss)])
        self._has_diverged = not math.isfinite(shared) and not all(
            parameter.isfinite().all() for parameter in self._model.parameters()
        )

    def lags(self, steps: int) -> bool:
        """Whether there is work to do before the step that follows the framework's `steps`."""
        return not self.done and (self._next != "step" or self.kept < steps or self._has_diverged)

    def catch_up(self, steps: int, loader: Iterable[Any], batches: int, train: Callable[[list[Any]], Any]) -> None:
        """Runs trials, and after a retreat takes the dropped steps again. `train` takes a step and gives its loss."""
        with own_randomness(), modes_kept(self._model):
            fresh = self._feed.endless(loader)
            while self.lags(steps):
                self._begin_step()
                self.step(train([self._feed.take(fresh, self.in_trial) for _ in range(batches)]))
        self._optimizer.zero_grad()
        self._feed = Feed(self._feed.most_bytes)
        self._place.step, self._place.held = self.kept, None
