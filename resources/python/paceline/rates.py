"""Sets the rates of an optimiser's groups, and sees to it that nothing else does."""

from __future__ import annotations

import gc
from collections.abc import Callable
from typing import Any

import torch

from paceline.faults import SearchError

KINDS = ("adamw", "adamax", "adam", "rmsprop", "adagrad", "adadelta")


def unwrapped(optimizer: Any) -> Any:
    """Accelerate and Lightning hand out wrappers, whose steps call no hooks."""
    while isinstance(getattr(optimizer, "optimizer", None), torch.optim.Optimizer):
        optimizer = optimizer.optimizer
    return optimizer


def settings_of(optimizer: torch.optim.Optimizer) -> dict[str, Any]:
    """Of the built-in optimiser that it is most like, which decide the default rates."""
    kind = next((kind for kind in KINDS if kind in type(optimizer).__name__.lower()), "sgd")
    momentum = optimizer.param_groups[0].get("momentum", 0.9)
    return {"optimizer.kind": kind} | ({"optimizer.momentum": momentum} if kind == "sgd" and momentum < 1 else {})


def _own_rate(group: dict[str, Any]) -> float:
    # A scheduler keeps it there, and a warm-up leaves 0 in its place.
    return float(group.get("initial_lr", group["lr"]))


class Rates:
    def __init__(self, optimizer: torch.optim.Optimizer, on_new_groups: Callable[[], None]) -> None:
        self._optimizer, self._on_new_groups = optimizer, on_new_groups
        self.own_rate = max(map(_own_rate, optimizer.param_groups))
        self.ratios = [self._ratio_of(group) for group in optimizer.param_groups]
        self._rate = 0.0
        self._schedulers: list[Any] = []
        self._scheduler_steps: list[int] = []

    def _ratio_of(self, group: dict[str, Any]) -> float:
        return _own_rate(group) / self.own_rate if self.own_rate > 0 else 1.0

    def set(self, rate: float) -> None:
        self._rate = rate
        for group, ratio in zip(self._optimizer.param_groups, self.ratios):
            group["lr"] = ratio * rate
        if self._schedulers:
            self._scheduler_steps = [scheduler.last_epoch for scheduler in self._schedulers]

    def find_schedulers(self) -> None:
        """One that only drops the rate now and then would otherwise be noticed hours later."""
        if any("initial_lr" in group for group in self._optimizer.param_groups):
            kinds = (torch.optim.lr_scheduler.LRScheduler, torch.optim.lr_scheduler.ReduceLROnPlateau)
            found = [item for item in gc.get_objects() if issubclass(type(item), kinds)]
            self._schedulers = [item for item in found if unwrapped(vars(item).get("optimizer")) is self._optimizer]
            self._scheduler_steps = [scheduler.last_epoch for scheduler in self._schedulers]

    def take_new_groups(self) -> None:
        groups = self._optimizer.param_groups
        if len(groups) > len(self.ratios):
            # One that copies the present rate of another is meant to go with that one.
            present = {ratio * self._rate: ratio for ratio in self.ratios if ratio * self._rate > 0}
            for group in groups[len(self.ratios) :]:
                is_copy = group["lr"] in present and group["lr"] != self._optimizer.defaults.get("lr")
                self.ratios.append(present[group["lr"]] if is_copy else self._ratio_of(group))
                group["lr"] = self.ratios[-1] * self._rate
            self._on_new_groups()

    def check(self) -> None:
        """Before each step of the optimiser."""
        self.take_new_groups()
        for scheduler, steps in zip(self._schedulers, self._scheduler_steps):
            if scheduler.last_epoch != steps:
                raise SearchError(
                    f"The scheduler {type(scheduler).__name__} has stepped, and would override the rates of the "
                    "search. Remove its step(). For a warm-up, pass warmup= to RateSearch."
                )
        for group, ratio in zip(self._optimizer.param_groups, self.ratios):
            if group["lr"] != ratio * self._rate:
                raise SearchError(
                    f"The search set the rate {ratio * self._rate:g}, but a scheduler or the script has changed it to "
                    f"{float(group['lr']):g}. Remove what does so. To resume, load the search's state_dict as well as "
                    "the optimiser's."
                )
