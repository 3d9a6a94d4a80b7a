"""The search, as a training loop sees it."""

import os
import sys
import uuid
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, SupportsFloat, TypeVar

import torch

from paceline.connection import PROTOCOL, Connection, SearchError, on_wire
from paceline.state import Average, Snapshot, Stateful, size_in_bytes

Batch = TypeVar("Batch")


def _can_name_metric(name: str) -> bool:
    is_taken = name in {"train_loss", "lr", "steps", "total_steps", "train_seconds"} or name.startswith("trial_")
    return 0 < len(name) <= 64 and name.isascii() and name.isprintable() and not is_taken


def _number(value: SupportsFloat) -> float | str:
    return on_wire(float(value.detach() if isinstance(value, torch.Tensor) else value))


def _place_in_job(rank: int | None, ranks: int | None, job: str) -> dict[str, Any]:
    if ranks is not None or not (torch.distributed.is_available() and torch.distributed.is_initialized()):
        return {"rank": rank or 0, "ranks": ranks or 1, "job": job}
    shared = [uuid.uuid4().hex]
    torch.distributed.broadcast_object_list(shared)
    return {"rank": torch.distributed.get_rank(), "ranks": torch.distributed.get_world_size(), "job": shared[0]}


def _endless(loader: Iterable[Batch]) -> Iterator[Batch]:
    epoch = 0
    while True:
        if set_epoch := getattr(getattr(loader, "sampler", None), "set_epoch", None):
            set_epoch(epoch)  # Or a DistributedSampler would repeat its order.
        is_empty = True
        for batch in loader:
            is_empty = False
            yield batch
        if is_empty:
            raise ValueError("The loader has no more batches. Pass one that can be iterated again, not a generator.")
        epoch += 1


class RateSearch:
    """Sets an optimiser's learning rate, and rewinds the model and the optimiser between trials.

        search = RateSearch(model, optimizer, steps=5000, validate=validation_loss)
        for inputs, labels in search.batches(loader):
            ...
            search.step(loss)

    steps: How many steps to keep. The trials' steps come on top.
    validate: Returns the validation loss. It is called in evaluation mode and without gradients.
    controller: "search" needs `validate`, and is the default if that is given. "autolrs" is the published method.
    min_lr, max_lr: By default, those of the service. With several parameter groups they are the rates of the fastest
        group, and the groups keep their ratios.
    warmup: Steps over which the rate first rises to the optimiser's own.
    also: Other things to rewind, such as a gradient scaler.
    settings: Further keys of an experiment's [schedule] table, without the prefix.
    host, port: By default PACELINE_HOST and PACELINE_PORT, or else localhost and 12315.
    rank, ranks, job: Taken from torch.distributed if that is initialised. Ranks with the same `job` form one run.
    replay_bytes: How much of a trial's batches `batches` may keep, for the stage's other trials to see the same.
    """

    def __init__(
        self,
        model: torch.nn.Module,
        optimizer: torch.optim.Optimizer,
        steps: int,
        validate: Callable[[], SupportsFloat] | None = None,
        *,
        controller: Literal["search", "autolrs"] | None = None,
        min_lr: float | None = None,
        max_lr: float | None = None,
        warmup: int = 0,
        name: str | None = None,
        seed: int = 0,
        also: Sequence[Stateful] = (),
        settings: Mapping[str, float | str | bool] | None = None,
        host: str | None = None,
        port: int | None = None,
        rank: int | None = None,
        ranks: int | None = None,
        job: str = "",
        replay_bytes: int = 1 << 30,
    ) -> None:
        self._model, self._optimizer, self._validate = model, optimizer, validate
        self._parts: list[Stateful] = [model, optimizer, *also]
        rates = [float(group["lr"]) for group in optimizer.param_groups]
        self._ratios = [rate / max(rates) if max(rates) > 0 else 1.0 for rate in rates]
        self._snapshot: Snapshot | None = None
        self._leader: Snapshot | None = None
        self._average = Average(model)
        self._replay_bytes = replay_bytes
        self._stages = self._into_trial = self._steps_taken = 0

        schedule: dict[str, Any] = {"kind": controller or ("search" if validate else "autolrs"), "warmup": warmup}
        schedule |= {"min_lr": min_lr, "max_lr": max_lr, **(settings or {})}
        if validate is None:
            if schedule.get("score", "forecast" if schedule["kind"] == "autolrs" else "average") != "forecast":
                raise ValueError('The controller "search" ranks its trials by `validate`, so pass that too.')
            schedule["training_loss_stages"] = 1_000_000
        chosen: dict[str, Any] = {f"schedule.{key}": value for key, value in schedule.items() if value is not None}
        chosen |= {"name": name or Path(sys.argv[0]).stem or "script", "seed": seed, "train.steps": steps}
        if warmup > 0:
            chosen["optimizer.lr"] = max(rates)

        greeting = {"protocol": PROTOCOL, "settings": chosen, **_place_in_job(rank, ranks, job)}
        self._is_leader = greeting["rank"] == 0
        self._connection = Connection(
            host or os.environ.get("PACELINE_HOST", "localhost"), port or int(os.environ.get("PACELINE_PORT", "12315"))
        )
        self._order = self._connection.ask(greeting)
        self._follow_orders()

    @property
    def run(self) -> int:
        """The run's number in Paceline's history."""
        return int(self._order["run"])

    @property
    def rate(self) -> float:
        """The rate of the next step."""
        return float(self._order["rate"])

    @property
    def in_trial(self) -> bool:
        """Whether the next step may be taken back. Save checkpoints only while this is false."""
        return bool(self._order["next"] == "trial_step")

    @property
    def done(self) -> bool:
        return bool(self._order["next"] == "finish")

    def step(self, loss: SupportsFloat) -> None:
        """Call it after each optimizer.step(), with that step's loss."""
        if self.done:
            raise SearchError("The search has taken all its steps. Loop over search.batches(), or until search.done.")
        if self._order["average"]:
            self._average.add()
        self._steps_taken += 1
        self._into_trial += self.in_trial
        self._order = self._connection.ask({"loss": _number(loss)})
        self._follow_orders()

    def batches(self, loader: Iterable[Batch]) -> Iterator[Batch]:
        """Goes through `loader` again and again, until the search is done. Do not change a batch in place."""
        fresh = _endless(loader)
        replayed: list[Batch] = []
        stage, room = 0, 0
        while not self.done:
            if stage != self._stages or not self.in_trial:
                replayed, stage, room = [], self._stages, self._replay_bytes
            if self.in_trial and self._into_trial < len(replayed):
                batch = replayed[self._into_trial]
            else:
                batch = next(fresh)
                if self.in_trial and (room := room - size_in_bytes(batch)) >= 0:
                    replayed.append(batch)
            steps_before = self._steps_taken
            yield batch
            if self._steps_taken == steps_before and self.in_trial:
                replayed, room = [], 0  # A step takes several batches, as when gradients accumulate.

    def log(self, metrics: Mapping[str, SupportsFloat] | None = None, /, **named: SupportsFloat) -> None:
        """Adds points to the run, at the last step. Those of a trial that loses are dropped with it."""
        values = {name: _number(value) for name, value in {**(metrics or {}), **named}.items()}
        for name in [name for name in values if not _can_name_metric(name)]:
            # The service would end the run, and a slip in logging is not worth hours of training.
            warnings.warn(f"{name!r} cannot name a metric, so it is not logged.", stacklevel=2)
            del values[name]
        if self._is_leader:
            self._connection.send({"metrics": values})

    def close(self) -> None:
        """Ends the run, and returns once it is stored. The end of the process ends it too."""
        self._connection.close()

    def _follow_orders(self) -> None:
        while True:
            for deed in self._order["do"]:
                self._do(deed)
            wanted = self._order["next"]
            if wanted == "validate_average":
                with self._average.in_model():
                    loss = self._validation_loss()
            elif wanted == "validate" or (wanted == "start" and self._validate):
                loss = self._validation_loss()
            else:
                break
            self._order = self._connection.ask({"loss": loss})
        if not self.done:
            # Without `validate`, a first step at the rate 0 measures the starting loss.
            for group, ratio in zip(self._optimizer.param_groups, self._ratios, strict=True):
                group["lr"] = ratio * self.rate

    def _do(self, deed: str) -> None:
        if deed == "snapshot":
            self._snapshot = Snapshot(self._parts)
            self._stages += 1
        elif deed == "hold":
            self._leader = Snapshot(self._parts)
        elif deed == "restore" and self._snapshot:
            self._snapshot.restore()
            self._optimizer.zero_grad()
        elif deed == "adopt" and self._leader:
            self._leader.restore()
            self._leader = None
        self._average = Average(self._model)
        self._into_trial = 0

    def _validation_loss(self) -> float | str:
        assert self._validate is not None
        modes = [(module, module.training) for module in self._model.modules()]
        self._model.eval()
        try:
            with torch.no_grad():
                return _number(self._validate())
        finally:
            for module, mode in modes:
                module.training = mode
