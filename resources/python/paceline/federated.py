"""What the functions of a federated algorithm of your own are given. Its file may define these:

    aggregate(weights, updates, server) -> weights

and, to bring a model and data of its own:

    initialize(server) -> weights
    fit(weights, client) -> weights, rows, metrics
    validate(weights, server) -> metrics
    evaluate(weights, server) -> metrics
    evaluate_client(weights, client) -> metrics
    describe(client) -> {"name": ..., "labels": {...}}

Weights are a dict of NumPy arrays, by the names of the model's state_dict(). The file need not import this module.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from paceline.named_arrays import Weights, numbers_in

__all__ = ["Client", "Server", "Update", "Weights", "average", "params"]

#: The run's [params]. It is filled before the file is imported.
params: dict[str, Any] = {}


@dataclass
class Server:
    #: From 1, and 0 before the first.
    round: int
    #: The schedule's rate in this round.
    lr: float
    clients: int
    seed: int
    params: dict[str, Any]
    #: Kept from round to round, and in checkpoints.
    state: dict[str, Any] = field(default_factory=dict)
    #: The same, but each client of a round gets a copy, which counts as traffic.
    broadcast: dict[str, Any] = field(default_factory=dict)
    logged: dict[str, float] = field(default_factory=dict, repr=False)

    def log(self, metrics: Mapping[str, Any] | None = None, **more: Any) -> None:
        """Adds a point of this round to the chart server_NAME of each metric."""
        numbers = numbers_in({**(metrics or {}), **more}, "server.log()")
        self.logged.update({"server_" + name: value for name, value in numbers.items()})


@dataclass
class Client:
    #: From 0.
    id: int
    round: int
    lr: float
    clients: int
    seed: int
    params: dict[str, Any]
    #: This client's own. It is kept until its next round, and in checkpoints.
    state: dict[str, Any]
    broadcast: dict[str, Any]
    #: What is put here reaches aggregate() as update.extras, and counts as traffic.
    extras: dict[str, Any] = field(default_factory=dict)


@dataclass
class Update:
    client: int
    weights: Weights
    #: How much it counts: the rows that the client has trained on.
    rows: float
    metrics: dict[str, float]
    extras: dict[str, Any]
    start: Weights = field(repr=False)
    #: aggregate() may say here what part the update has had in its result, from 0 to 1. The charts show it.
    share: float | None = None

    @cached_property
    def change(self) -> Weights:
        """Its weights less those that the round began with."""
        return {
            name: np.asarray(np.subtract(self.weights[name], start, dtype=np.result_type(start, np.float32)))
            for name, start in self.start.items()
            if name in self.weights
        }


def average(updates: Iterable[Update]) -> Weights:
    """FedAvg: each array's mean over the updates that have it, weighed by their rows."""
    sums: Weights = {}
    rows: dict[str, float] = {}
    for update in updates:
        for name, array in update.weights.items():
            sums[name] = sums.get(name, 0) + np.multiply(array, update.rows, dtype=np.float64)
            rows[name] = rows.get(name, 0) + update.rows
    return {name: np.asarray(total / rows[name]) for name, total in sums.items()}
