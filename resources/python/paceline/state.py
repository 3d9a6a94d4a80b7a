"""Copies of the training state, in memory."""

import copy
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

import torch


class Stateful(Protocol):
    """A model, an optimiser, a gradient scaler: whatever a trial changes."""

    def state_dict(self) -> Any: ...
    def load_state_dict(self, state_dict: Any, /) -> Any: ...


def _copied(value: Any) -> Any:
    """A deep copy whose tensors are in main memory, where they take no room from training."""
    if isinstance(value, torch.Tensor):
        return value.detach().to("cpu", copy=True)
    if isinstance(value, dict):
        result = copy.copy(value)  # Keeps the type, and the version numbers that a module attaches.
        result.update((key, _copied(item)) for key, item in value.items())
        return result
    if isinstance(value, list):
        return [_copied(item) for item in value]
    return copy.deepcopy(value)


class Snapshot:
    def __init__(self, parts: Sequence[Stateful]) -> None:
        self._states = [(part, _copied(part.state_dict())) for part in parts]

    def restore(self) -> None:
        for part, state in self._states:
            # An optimiser takes over the tensors that it is given, and would train on in them.
            part.load_state_dict(state if isinstance(part, torch.nn.Module) else _copied(state))


class Average:
    """The running mean of a model's parameters and floating-point buffers."""

    def __init__(self, model: torch.nn.Module) -> None:
        self._model = model
        self._means: list[Any] = []
        self._count = 0

    def _tensors(self) -> list[Any]:
        return [t.detach() for t in (*self._model.parameters(), *self._model.buffers()) if t.is_floating_point()]

    def add(self) -> None:
        self._count += 1
        if self._count == 1:
            self._means = [t.to(torch.promote_types(t.dtype, torch.float32), copy=True) for t in self._tensors()]
            return
        for mean, tensor in zip(self._means, self._tensors(), strict=True):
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
        for tensor, value in zip(self._tensors(), values, strict=True):
            tensor.copy_(value)


def size_in_bytes(batch: Any) -> int:
    if isinstance(batch, torch.Tensor):
        return int(batch.numel() * batch.element_size())
    if hasattr(batch, "values") and hasattr(batch, "keys"):
        return sum(map(size_in_bytes, batch.values()))
    if isinstance(batch, list | tuple):
        return sum(map(size_in_bytes, batch))
    return int(getattr(batch, "nbytes", 0))
