"""A script's values, as numbers and as JSON. NumPy and PyTorch are used only if the script has imported them."""

from __future__ import annotations

import dataclasses
import json
import math
import sys
from collections.abc import Iterator, Mapping
from typing import Any

DEEPEST = 32
LONGEST_LIST = 10_000


def is_tensor(value: object) -> bool:
    return isinstance(value, getattr(sys.modules.get("torch"), "Tensor", ()))


def number(value: Any) -> Any:
    """The float that `value` is at present. What is on a device stays there, for float() to fetch in another thread."""
    if is_tensor(value):
        return float(value.item()) if value.is_cpu else value.detach().clone()
    # JAX's arrays cannot change, so they need no copy.
    return value if hasattr(value, "block_until_ready") else fetched(value)


def fetched(value: Any) -> float:
    return float(value.item() if hasattr(value, "item") else value)


def frozen(array: Any) -> Any:
    """A copy that the script cannot change, made without waiting for a device."""
    if is_tensor(array):
        return array.detach().clone()
    if isinstance(array, (list, tuple)):
        return [frozen(item) for item in array]
    return array.copy() if hasattr(array, "copy") else array


def as_array(array: Any) -> Any:
    """A NumPy array if the script has NumPy, and else nested lists."""
    numpy = sys.modules.get("numpy")
    if is_tensor(array):
        array = array.cpu()
        array = array.float() if array.is_floating_point() else array  # NumPy has no bfloat16.
        return array.numpy() if numpy else array.tolist()
    if isinstance(array, list):
        array = [as_array(item) if is_tensor(item) else item for item in array]
    return numpy.asarray(array) if numpy else array


def leaves(items: Any) -> Iterator[Any]:
    for item in items:
        if isinstance(item, (list, tuple)):
            yield from leaves(item)
        else:
            yield item


def on_wire(value: float) -> float | str:
    """JSON has no NaN or infinity."""
    return value if math.isfinite(value) else str(value)


def plain(value: Any, depth: int = 0) -> Any:
    """`value` in JSON's types. What has no such form becomes its text."""
    if value is None or isinstance(value, (bool, int, str)):
        return value
    if isinstance(value, float):
        return on_wire(float(value))
    if depth < DEEPEST:
        if isinstance(value, Mapping):
            return {str(key): plain(item, depth + 1) for key, item in value.items()}
        if isinstance(value, (list, tuple)):
            return [plain(item, depth + 1) for item in value]
        if hasattr(value, "tolist") and math.prod(getattr(value, "shape", ())) <= LONGEST_LIST:
            return plain(value.tolist(), depth + 1)
    return str(value)


def as_mapping(settings: Any) -> dict[str, Any]:
    """Of a mapping, a dataclass, or an object with attributes such as argparse's result."""
    if settings is None:
        return {}
    if hasattr(settings, "keys"):
        return {str(key): settings[key] for key in settings.keys()}  # noqa: SIM118
    if dataclasses.is_dataclass(settings) and not isinstance(settings, type):
        return dataclasses.asdict(settings)
    if hasattr(settings, "_asdict"):
        return dict(settings._asdict())
    if hasattr(settings, "__dict__"):
        return {key: value for key, value in vars(settings).items() if not key.startswith("_")}
    raise TypeError(f"Settings are a dict, a dataclass or an object with attributes, not {type(settings).__name__}.")


def flattened(values: Mapping[Any, Any], joint: str, prefix: str = "", depth: int = 0) -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        if isinstance(value, Mapping) and depth < DEEPEST:
            yield from flattened(value, joint, f"{prefix}{key}{joint}", depth + 1)
        else:
            yield f"{prefix}{key}", value


def encoded(message: Mapping[str, Any]) -> bytes:
    """One line. Lone surrogates, as from a file name, would make it unreadable."""
    text = json.dumps(message, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    return text.encode(errors="replace") + b"\n"
