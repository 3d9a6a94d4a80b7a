"""Calls the functions of a user's federated algorithm. It keeps nothing between requests, as Paceline has the state."""

from __future__ import annotations

import importlib.util
import math
import pickle
import random
import sys
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from paceline import federated
from paceline.federated import Client, Server, Update, average
from paceline.named_arrays import (
    FlatLayout,
    MisuseError,
    Weights,
    copy_of,
    from_safetensors,
    merged,
    numbers_in,
    require_fit,
    size_of,
    to_safetensors,
    weights_in,
)

#: The fields of a request or of its answer, and the bytes that follow them.
Fields = dict[str, Any]
Answer = tuple[Fields, list[Any]]

SERVER = -1


def seed_everything(*key: object) -> None:
    """So that a resume repeats the draws of an algorithm that uses the global generators."""
    seed = random.Random(repr(key)).getrandbits(32)
    random.seed(seed)
    np.random.seed(seed)
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)


def import_file(file: Path) -> ModuleType:
    """Under its own name, by which its classes are pickled, and past the cache, which can miss a quick edit."""
    name = file.stem if file.stem not in sys.modules else "paceline_strategy"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file)
    exec(compile(importlib.util.decode_source(file.read_bytes()), file, "exec", dont_inherit=True), vars(module))
    return module


def packed(state: Any, name: str) -> bytes:
    try:
        return pickle.dumps(state, 5)
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        raise MisuseError(f"{name} holds something that cannot be pickled for a checkpoint: {error}") from None


def unpacked(content: bytes | bytearray, otherwise: Any) -> Any:
    return pickle.loads(content) if content else otherwise


def as_json(metrics: Mapping[str, float]) -> dict[str, float | None]:
    return {name: value if math.isfinite(value) else None for name, value in metrics.items()}


def shares_of(updates: list[Update]) -> list[tuple[int, float]]:
    """By client. Empty unless aggregate() has told them."""
    if all(update.share is None for update in updates):
        return []
    shares = [(update.client, float(update.share or 0)) for update in updates]
    if not all(math.isfinite(share) for _, share in shares):
        raise MisuseError("aggregate() set an update's share to a number that is not finite.")
    return shares


def is_sound(update: Update) -> bool:
    """An array that was not finite before, such as a mask, may stay so."""
    return math.isfinite(update.metrics.get("loss", 0)) and all(
        np.isfinite(array).all()
        or (name in update.start and not np.isfinite(update.start[name]).all() and not np.isnan(array).any())
        for name, array in update.weights.items()
    )


class Strategy:
    """Each public method answers the request of its name."""

    def __init__(self, file: Path, fields: Fields) -> None:
        self._seed, self._clients, self._own_clients = fields["seed"], fields["clients"], fields["own_clients"]
        self._layout = FlatLayout(fields.get("layout", []))
        federated.params.update(fields["params"])
        seed_everything(self._seed)
        self._module = import_file(file)
        if self.has("fit") != self._own_clients:
            verb, value = ("defines", "true") if self.has("fit") else ("does not define", "false")
            raise MisuseError(f"It {verb} fit(weights, client), so set federated.own_clients to {value}.")
        if self._own_clients and not self.has("initialize"):
            raise MisuseError("It defines fit(), so it needs initialize(server), which returns the first weights.")
        if not self._own_clients and not self.has("aggregate"):
            raise MisuseError("It defines neither aggregate(weights, updates, server) nor fit(weights, client).")

    def has(self, function: str) -> bool:
        return callable(getattr(self._module, function, None))

    def initialize(self, fields: Fields, _blobs: list[bytearray]) -> Answer:
        server = self._server(fields, b"")
        weights = weights_in(self._call("initialize", 0, SERVER, server), "initialize()")
        if not weights:
            raise MisuseError("initialize() returned no array.")
        described = [
            self._described(self._client(fields, number, b"", b""))
            for number in range(self._clients)
            if self.has("describe")
        ]
        answer = {
            "metrics": as_json(server.logged),
            "clients": described,
            "parameters": sum(array.size for array in weights.values()),
        }
        return answer, [to_safetensors(weights), self._kept(server)]

    def round(self, fields: Fields, blobs: list[bytearray]) -> Answer:
        """The blobs are the weights, the server's state, and that of each client that is to train."""
        weights, server = from_safetensors(blobs[0]), self._server(fields, blobs[1])
        download, broadcast = size_of(weights) + size_of(server.broadcast), packed(server.broadcast, "server.broadcast")
        updates, reports, states = [], [], []
        for number, state in zip(fields["clients"], blobs[2:]):
            client = self._client(fields, number, state, broadcast)
            update = self._fit(weights, client)
            counts = is_sound(update)
            updates += [update] if counts else []
            states.append(packed(client.state, "client.state") if counts and client.state else b"" if counts else state)
            size = size_of(update.weights) + size_of(update.extras)
            reports.append({"rows": update.rows, "bytes": size, "counts": counts, "metrics": as_json(update.metrics)})
        weights = self._aggregated(weights, updates, server) if updates else weights
        answer = {
            "metrics": as_json(server.logged),
            "clients": reports,
            "download": download,
            "shares": shares_of(updates),
        }
        return answer, [to_safetensors(weights), self._kept(server), *states]

    def aggregate(self, fields: Fields, blobs: list[bytearray]) -> Answer:
        """For built-in clients. The blobs are the flat weights, the server's state, and each update's flat weights."""
        flat, server = np.frombuffer(blobs[0], np.float32), self._server(fields, blobs[1])
        start = self._layout.views(flat)
        updates = [
            Update(
                told["client"],
                self._layout.views(np.frombuffer(blob, np.float32)),
                told["rows"],
                told["metrics"],
                {},
                start,
            )
            for told, blob in zip(fields["updates"], blobs[2:])
        ]
        for name, array in self._aggregated(start, sorted(updates, key=lambda update: update.client), server).items():
            start[name][...] = array
        if server.broadcast:
            raise MisuseError("server.broadcast is for clients of your own. The built-in ones get only the weights.")
        return {"metrics": as_json(server.logged), "shares": shares_of(updates)}, [blobs[0], self._kept(server)]

    def score(self, fields: Fields, blobs: list[bytearray]) -> Answer:
        """The blobs are the weights, the server's state, and the states of all clients if each is to score them."""
        weights, server = from_safetensors(blobs[0]), self._server(fields, blobs[1])
        scores = {}
        for function, prefix in (("validate", "validation_"), ("evaluate", "test_")):
            if fields[function] and self.has(function):
                metrics = numbers_in(
                    self._call(function, server.round, SERVER, copy_of(weights), server), function + "()"
                )
                scores.update({prefix + name: value for name, value in metrics.items()})
        by_client = []
        broadcast = packed(server.broadcast, "server.broadcast")
        for number, state in enumerate(blobs[2:]):
            client = self._client(fields, number, state, broadcast)
            metrics = self._call("evaluate_client", server.round, number, copy_of(weights), client)
            by_client.append(as_json(numbers_in(metrics, "evaluate_client()")))
        return {"metrics": as_json(server.logged), "scores": as_json(scores), "clients": by_client}, []

    def _call(self, function: str, round_number: int, client: int, *arguments: Any) -> Any:
        seed_everything(self._seed, function, round_number, client)
        return getattr(self._module, function)(*arguments)

    def _server(self, fields: Fields, kept: bytes | bytearray) -> Server:
        state, broadcast = unpacked(kept, ({}, {}))
        return Server(
            fields["round"], fields["rate"], self._clients, self._seed, dict(federated.params), state, broadcast
        )

    def _client(self, fields: Fields, number: int, state: bytes | bytearray, broadcast: bytes) -> Client:
        return Client(
            number,
            fields["round"],
            fields["rate"],
            self._clients,
            self._seed,
            dict(federated.params),
            unpacked(state, {}),
            unpacked(broadcast, {}),
        )

    @staticmethod
    def _kept(server: Server) -> bytes:
        return packed((server.state, server.broadcast), "server.state or server.broadcast")

    def _described(self, client: Client) -> Fields:
        told = self._call("describe", 0, client.id, client)
        if not isinstance(told, Mapping) or not isinstance(told.get("labels", {}), Mapping):
            raise MisuseError(
                'describe() must return a dict such as {"name": "Oslo", "labels": {"cat": 30, "dog": 2}}.'
            )
        labels = numbers_in({str(label): rows for label, rows in told.get("labels", {}).items()}, "describe()")
        if not all(0 <= rows < 2**53 for rows in labels.values()):
            raise MisuseError("describe() must give each label a number of rows.")
        return {"name": str(told.get("name", "")), "labels": {label: int(rows) for label, rows in labels.items()}}

    def _fit(self, weights: Weights, client: Client) -> Update:
        returned = self._call("fit", client.round, client.id, copy_of(weights), client)
        if not isinstance(returned, tuple) or len(returned) != 3:
            raise MisuseError('fit() must return three things: weights, rows and metrics, as in {"loss": 0.3}.')
        trained = weights_in(returned[0], "fit()")
        # An aggregation of the user's may take anything, such as the indices and values of a sparse update.
        if not self.has("aggregate"):
            require_fit(trained, weights, "fit()")
        rows = numbers_in({"rows": returned[1]}, "fit()")["rows"]
        if not 0 < rows < math.inf:
            raise MisuseError(f"fit() returned {rows} rows for client {client.id}. They are its weight, so above 0.")
        metrics = numbers_in(returned[2], "fit()")
        for name in {"weight", "dropped", "late", "non_finite"} & metrics.keys():
            raise MisuseError(f"fit() gave a metric the name {name!r}, but client_{name} is one of Paceline's own.")
        extras = pickle.loads(packed(client.extras, "client.extras"))
        return Update(client.id, trained, int(rows) if rows.is_integer() else rows, metrics, extras, weights)

    def _aggregated(self, weights: Weights, updates: list[Update], server: Server) -> Weights:
        if not self.has("aggregate"):
            return merged(weights, average(updates))
        changed = weights_in(
            self._call("aggregate", server.round, SERVER, copy_of(weights), list(updates), server), "aggregate()"
        )
        require_fit(changed, weights, "aggregate()")
        return merged(weights, changed)
