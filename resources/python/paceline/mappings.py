"""A run's config and summary: dicts that also take attributes, and pass each change on."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from typing import Any

from paceline.faults import say
from paceline.values import as_mapping, flattened, plain

Listener = Callable[[dict[str, Any]], None]


class _Recorded(MutableMapping[str, Any]):
    _values: dict[str, Any]
    _listener: Listener | None

    def __init__(self, values: Mapping[str, Any] | None = None, listener: Listener | None = None) -> None:
        vars(self).update(_values=dict(values or {}), _listener=listener)

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.update({key: value})

    def __delitem__(self, key: str) -> None:
        del self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._values))

    def __len__(self) -> int:
        return len(self._values)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._values:
            raise AttributeError(f"The {type(self).__name__.lower()} has no {name!r}.")
        return self[name]

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value

    def __repr__(self) -> str:
        return repr(self.as_dict())

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy, as in a checkpoint or a worker, is not tied to the run."""
        return type(self), (self.as_dict(),)

    def as_dict(self) -> dict[str, Any]:
        return dict(self)

    def update(self, values: Any = None, /, allow_val_change: Any = None, **named: Any) -> None:
        changes = self._settled({**as_mapping(dict(values) if isinstance(values, list) else values), **named})
        self._values.update(changes)
        try:
            if self._listener and changes:
                self._listener(changes)
        except Exception as error:
            say(f"A change of the {type(self).__name__.lower()} is not kept: {error}")

    def _settled(self, changes: dict[str, Any]) -> dict[str, Any]:
        return changes


def setting(value: Any) -> Any:
    """A number, a text or a boolean, which is all that a run's parameters hold."""
    value = plain(value)
    return value if isinstance(value, (bool, int, float, str)) else json.dumps(value, ensure_ascii=False)


def flat_settings(values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: setting(value) for name, value in flattened(values, ".")}


class Config(_Recorded):
    """The run's settings. Those that Paceline gives, as in a study, win over the script's."""

    _given: dict[str, Any]

    def __init__(self, values: Mapping[str, Any] | None = None, listener: Listener | None = None) -> None:
        super().__init__(values, listener)
        vars(self)["_given"] = {}

    def setdefaults(self, values: Any) -> None:
        self.update({key: value for key, value in as_mapping(values).items() if key not in self})

    def _impose(self, given: Mapping[str, Any]) -> None:
        self._given.update(flattened(given, "."))
        for name, value in self._given.items():
            _put(self._values, name, value)

    def _settled(self, changes: dict[str, Any]) -> dict[str, Any]:
        for name, value in self._given.items():
            if any(name == key or name.startswith(f"{key}.") for key in changes):
                _put(changes, name, value)
        return changes


def _put(values: dict[str, Any], name: str, value: Any) -> None:
    """Sets a dotted name, in copies of the script's nested dicts."""
    head, dot, rest = name.partition(".")
    if dot and name not in values and isinstance(values.get(head, {}), Mapping):
        values[head] = dict(values.get(head, {}))
        _put(values[head], rest, value)
    elif name not in values:
        values[name] = value
    elif type(own := setting(values[name])) is not type(value) or own != value:
        if isinstance(value, str) and (values[name] is None or isinstance(values[name], (list, tuple))):
            with contextlib.suppress(ValueError):
                value = json.loads(value)
        values[name] = value


class Summary(_Recorded):
    """The run's results: each metric's last value, and what the script sets."""

    def __getitem__(self, key: str) -> Any:
        value = self._values[key]
        return value.item() if getattr(value, "shape", None) == () else value
