"""A model's weights as a dict of NumPy arrays, and as the bytes that they travel in."""

from __future__ import annotations

import json
import math
import pickle
from collections.abc import Mapping
from typing import Any

import numpy as np

from paceline.faults import Error

Weights = dict[str, np.ndarray]

#: As safetensors names them.
TYPES = {"float64": "F64", "float32": "F32", "float16": "F16", "int64": "I64", "int32": "I32", "int16": "I16",
         "int8": "I8", "uint64": "U64", "uint32": "U32", "uint16": "U16", "uint8": "U8", "bool": "BOOL"}  # fmt: skip
LONGEST_NAME = 200


class MisuseError(Error):
    """A function of the user's has returned what it may not. The traceback would show none of their lines."""


def array_of(value: Any) -> np.ndarray:
    """A copy, as a state_dict() shares its memory with a model that the next client may train."""
    if hasattr(value, "detach"):
        value = value.detach().cpu()
        value = (value.float() if "bfloat16" in str(value.dtype) else value).numpy()
    return np.array(value, order="C")


def copy_of(weights: Weights) -> Weights:
    return {name: array.copy() for name, array in weights.items()}


def weights_in(returned: Any, source: str) -> Weights:
    if not isinstance(returned, Mapping) or not all(isinstance(name, str) for name in returned):
        hint = " dict(zip(names, arrays)) makes one of a list." if isinstance(returned, list) else ""
        raise MisuseError(
            f"{source} must return the weights as a dict by name, not as {type(returned).__name__}.{hint}"
        )
    weights = {name: array_of(value) for name, value in returned.items()}
    for name, array in weights.items():
        if array.dtype.name not in TYPES:
            raise MisuseError(
                f"{source} returned {name!r} with the type {array.dtype}, which is no array of real numbers."
            )
    return weights


def require_fit(weights: Weights, model: Weights, source: str) -> None:
    for name, array in weights.items():
        if name not in model:
            raise MisuseError(f"{source} returned {name!r}, which the model does not have.")
        if array.shape != model[name].shape:
            raise MisuseError(f"{source} returned {name!r} with the shape {array.shape}, not {model[name].shape}.")


def merged(model: Weights, changed: Weights) -> Weights:
    """In the model's order and types. An array that is left out stays as it was."""

    def like(array: np.ndarray, old: np.ndarray) -> np.ndarray:
        is_rounded = array.dtype.kind == "f" and old.dtype.kind != "f"
        return np.asarray(np.rint(array) if is_rounded else array, old.dtype)

    return {name: like(changed.get(name, old), old) for name, old in model.items()}


def numbers_in(returned: Any, source: str) -> dict[str, float]:
    if not isinstance(returned, Mapping):
        raise MisuseError(f"{source} must give its metrics as a dict, not as {type(returned).__name__}.")
    numbers = {}
    for name, value in returned.items():
        if not isinstance(name, str) or not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
            raise MisuseError(
                f"{source} gave a metric the name {name!r:.60}. A name is a text of 1 to {LONGEST_NAME} characters."
            )
        try:
            numbers[name] = float(value.item() if hasattr(value, "item") else value)
        except (TypeError, ValueError, RuntimeError):
            raise MisuseError(f"{source} gave the metric {name!r} as {value!r:.60}, which is not one number.") from None
    return numbers


def size_of(value: Any) -> int:
    """The bytes that it would take on a wire. Names are not counted, as they are not for the built-in algorithms."""
    if isinstance(value, Mapping):
        return sum(map(size_of, value.values()))
    if isinstance(value, (list, tuple)):
        return sum(map(size_of, value))
    if hasattr(value, "nbytes"):
        return int(value.nbytes)
    if isinstance(value, (bytes, bytearray, str)):
        return len(value.encode() if isinstance(value, str) else value)
    return 8 if isinstance(value, (int, float)) else 0 if value is None else len(pickle.dumps(value))


def to_safetensors(weights: Weights) -> bytes:
    # The widest types go first, which aligns them all. The header keeps the model's order.
    ordered = sorted(weights, key=lambda name: -weights[name].itemsize)
    header: dict[str, Any] = dict.fromkeys(weights)
    start = 0
    for name in ordered:
        array = weights[name]
        header[name] = {
            "dtype": TYPES[array.dtype.name],
            "shape": array.shape,
            "data_offsets": [start, start + array.nbytes],
        }
        start += array.nbytes
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    parts = (np.asarray(weights[name], weights[name].dtype.name).tobytes() for name in ordered)
    return b"".join([len(text).to_bytes(8, "little"), text, *parts])


def from_safetensors(content: bytearray) -> Weights:
    start = 8 + int.from_bytes(content[:8], "little")
    types = {short: name for name, short in TYPES.items()}
    return {
        name: np.frombuffer(
            content, types[entry["dtype"]], math.prod(entry["shape"]), start + entry["data_offsets"][0]
        ).reshape(entry["shape"])
        for name, entry in json.loads(content[8:start]).items()
    }


class FlatLayout:
    """Where the tensors of a built-in model lie in its one vector. A convolution's kernel is there channels-last."""

    def __init__(self, slots: list[dict[str, Any]]) -> None:
        self._slots = slots

    def views(self, flat: np.ndarray) -> Weights:
        """In PyTorch's order of dimensions. They share the vector's memory."""
        weights = {}
        for slot in self._slots:
            shape = slot["shape"]
            part = flat[slot["start"] : slot["start"] + math.prod(shape)]
            is_turned = slot["channels_last"]
            weights[slot["name"]] = (
                part.reshape(shape[0], *shape[2:], shape[1]).transpose(0, 3, 1, 2) if is_turned else part.reshape(shape)
            )
        return weights
