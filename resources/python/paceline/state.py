"""Copies of the training state, in memory."""

from __future__ import annotations

import copy
import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

import torch


class Stateful(Protocol):
    """A model, an optimiser, a gradient scaler: whatever a trial changes."""

    def state_dict(self) -> Any: ...
    def load_state_dict(self, state_dict: Any, /) -> Any: ...


def copied(value: Any) -> Any:
    """A deep copy whose tensors are in main memory, where they take no room from training."""
    if isinstance(value, torch.Tensor):
        return value.detach().to("cpu", copy=True)
    if isinstance(value, dict):
        result = copy.copy(value)  # Keeps the type, and the version numbers that a module attaches.
        result.update((key, copied(item)) for key, item in value.items())
        return result
    if isinstance(value, list):
        return [copied(item) for item in value]
    return copy.deepcopy(value)


class Trained:
    """All that a trial changes. A snapshot of it is a dict that torch.save takes."""

    def __init__(self, model: torch.nn.Module, optimizer: torch.optim.Optimizer, also: Sequence[Stateful]) -> None:
        self._model, self._optimizer, self._also = model, optimizer, also

    def _loose(self) -> list[Any]:
        """Parameters that are trained beside the model, such as those of a loss."""
        own = {id(parameter) for parameter in self._model.parameters()}
        return [p.detach() for group in self._optimizer.param_groups for p in group["params"] if id(p) not in own]

    def snapshot(self) -> dict[str, Any]:
        states = {"model": self._model.state_dict(), "optimizer": self._optimizer.state_dict(), "loose": self._loose()}
        return dict(copied({**states, "also": [part.state_dict() for part in self._also]}))

    def restore_weights(self, snapshot: dict[str, Any]) -> None:
        self._model.load_state_dict(snapshot["model"])
        for parameter, value in zip(self._loose(), snapshot["loose"]):
            parameter.copy_(value)

    def restore(self, snapshot: dict[str, Any]) -> None:
        self.restore_weights(snapshot)
        # An optimiser takes over the tensors that it is given, and would train on in them.
        self._optimizer.load_state_dict(copied(snapshot["optimizer"]))
        for part, state in zip(self._also, snapshot["also"]):
            part.load_state_dict(copied(state))

    def widen(self, snapshot: dict[str, Any]) -> None:
        """Adds the parameters that have come since it was taken, as they are before their first step."""
        for name, value in self._model.state_dict().items():
            if name not in snapshot["model"]:
                snapshot["model"][name] = copied(value)
        groups = snapshot["optimizer"]["param_groups"]
        groups += copied(self._optimizer.state_dict()["param_groups"][len(groups) :])
        snapshot["loose"] += copied(self._loose()[len(snapshot["loose"]) :])


class Average:
    """The running mean of a model's parameters and floating-point buffers."""

    def __init__(self, model: torch.nn.Module) -> None:
        self._model = model
        self._means: list[Any] = []
        self._count = 0

    def _tensors(self) -> list[Any]:
        return [t.detach() for t in (*self._model.parameters(), *self._model.buffers()) if t.is_floating_point()]

    def add(self) -> None:
        tensors = self._tensors()
        if len(tensors) != len(self._means):  # The first step, or the model has grown.
            self._means = [t.to(torch.promote_types(t.dtype, torch.float32), copy=True) for t in tensors]
            self._count = 1
            return
        self._count += 1
        for mean, tensor in zip(self._means, tensors):
            # Not lerp, which would turn the infinities of a mask into NaN.
            mean.mul_(1 - 1 / self._count).add_(tensor, alpha=1 / self._count)

    @contextmanager
    def in_model(self) -> Iterator[None]:
        own = [tensor.clone() for tensor in self._tensors()]
        self._assign(self._means)
        try:
            yield
        finally:
            self._assign(own)

    def _assign(self, values: list[Any]) -> None:
        for tensor, value in zip(self._tensors(), values):
            tensor.copy_(value)

    def state_dict(self) -> dict[str, Any]:
        return {"means": copied(self._means), "count": self._count}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self._means = [mean.to(tensor.device, copy=True) for mean, tensor in zip(state["means"], self._tensors())]
        self._count = state["count"]


def random_state() -> dict[str, Any]:
    """Of the generators that shuffle, augment and drop out, in types that torch.load takes by default."""
    state = {"python": random.getstate(), "torch": torch.get_rng_state()}
    if numpy := sys.modules.get("numpy"):
        kind, keys, *rest = numpy.random.get_state()
        state["numpy"] = (kind, keys.tolist(), *rest)
    if torch.cuda.is_initialized():
        state["cuda"] = torch.cuda.get_rng_state()
    return state


def set_random_state(state: dict[str, Any]) -> None:
    version, words, gauss = state["python"]
    random.setstate((version, tuple(words), gauss))
    torch.set_rng_state(state["torch"].cpu())
    if "numpy" in state and (numpy := sys.modules.get("numpy")):
        numpy.random.set_state(tuple(state["numpy"]))
    if "cuda" in state and torch.cuda.is_available():
        torch.cuda.set_rng_state(state["cuda"].cpu())


@contextmanager
def own_randomness() -> Iterator[None]:
    """What is drawn within leaves no trace outside."""
    state = random_state()
    try:
        yield
    finally:
        set_random_state(state)


@contextmanager
def modes_kept(model: torch.nn.Module) -> Iterator[None]:
    modes = [(module, module.training) for module in model.modules()]
    try:
        yield
    finally:
        for module, mode in modes:
            module.training = mode
