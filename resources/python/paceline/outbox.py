"""Gathers what a run logs, and turns it into lines a few times a second, in a thread of its own."""

from __future__ import annotations

import os
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from typing import IO, Any

from paceline.faults import say
from paceline.sender import Answer, Sender
from paceline.values import encoded, fetched, on_wire

SECONDS_TO_PACK = 0.2
SECONDS_TO_FLUSH = 2.0
MOST_METRICS = 10_000
LONGEST_NAME = 200
MOST_POINTS_A_LINE = 100_000
LONGEST_LINE = 64 << 20
MOST_BYTES_WAITING = 1 << 30
BYTES_A_POINT = 100


def can_name(name: str) -> bool:
    if 0 < len(name.encode(errors="replace")) <= LONGEST_NAME:
        return True
    say(f"{name[:40]!r} is not logged: a name has from 1 to {LONGEST_NAME} bytes.")
    return False


class Outbox:
    """The methods that add to it take no lock, so that they neither wait nor mind a signal handler or a fork."""

    def __init__(self, sender: Sender) -> None:
        self.sender = sender
        # Each has step, seconds and value, in turn.
        self._columns: dict[str, list[Any]] = {}
        self._messages: deque[tuple[str, Callable[[], Any]]] = deque()
        self._output: deque[str] = deque()
        self._waiting = 0
        self._packing = threading.RLock()
        self._has_unflushed = False
        self._closed = threading.Event()
        # Forked processes append their lines to this file.
        self._relay: IO[bytes] | None = None
        self._relayed = 0
        self.is_forked = False
        threading.Thread(target=self._work, name="paceline-outbox", daemon=True).start()

    def add_points(self, values: dict[str, Any], step: int, seconds: float) -> None:
        if not self._has_room(BYTES_A_POINT * len(values)):
            return
        columns = self._columns
        for name, value in values.items():
            column = columns.get(name)
            if column is None and (column := self._new_column(name)) is None:
                continue
            column += (step, seconds, value)
        if self.is_forked:
            self._pass_to_parent()

    def add(self, kind: str, content: Callable[[], Any], size: int = 0) -> None:
        """`content` is called in another thread."""
        if self._has_room(size + 500):
            self._messages.append((kind, content))
            if self.is_forked:
                self._pass_to_parent()

    def add_output(self, text: str) -> None:
        if self._has_room(len(text) + 60):
            self._output.append(text)
            if self.is_forked:
                self._pass_to_parent()

    def ask(self, request: str, content: Any) -> Future[Answer]:
        """Sends the request after all that was added before."""
        with self._packing:
            self._pack()
            if request == "finish":
                self._closed.set()
                if self._relay:
                    self._relay.close()
                    self._relay = None
            return self.sender.ask(request, content)

    def abandon(self) -> None:
        """Leaves no trace of a run that Paceline has refused."""
        self._closed.set()
        self.sender.ask("abandon", True)

    def prepare_fork(self) -> None:
        if self._relay is None and not self._closed.is_set():
            self._relay = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115

    def enter_fork(self) -> None:
        self.is_forked = True
        self._columns, self._messages, self._output = {}, deque(), deque()
        self.sender.leave_to_parent()

    def _has_room(self, size: int) -> bool:
        self._waiting += size
        if self._waiting > MOST_BYTES_WAITING:
            say("1 GiB of what was logged waits to be written, so further values are dropped until it has been.")
            return False
        return True

    def _new_column(self, name: str) -> list[Any] | None:
        if len(self._columns) >= MOST_METRICS:
            say(f"A run has at most {MOST_METRICS:,} metrics, so further names are not logged.")
            return None
        return self._columns.setdefault(name, []) if can_name(name) else None

    def _pass_to_parent(self) -> None:
        # A worker may end without a word, so nothing can wait for later.
        for line in self._lines():
            if self._relay:
                self._relay.write(line)

    def _work(self) -> None:
        flushed = time.monotonic()
        while not self._closed.wait(SECONDS_TO_PACK):
            with self._packing:
                if self._closed.is_set():
                    return
                self._pack()
                if self._has_unflushed and time.monotonic() > flushed + SECONDS_TO_FLUSH:
                    self.sender.ask("flush", True)
                    flushed, self._has_unflushed = time.monotonic(), False

    def _pack(self) -> None:
        try:
            for source in (self._lines(), self._relayed_lines()):
                for lines in source:
                    self.sender.send(lines)
                    self._has_unflushed = True
        except OSError as error:
            say(f"Values are dropped, as Paceline is behind and no temporary file takes them: {error.strerror}.")

    def _relayed_lines(self) -> Iterator[bytes]:
        if self._relay is None:
            return
        end = os.fstat(self._relay.fileno()).st_size
        while self._relayed < end:
            lines = os.pread(self._relay.fileno(), min(end - self._relayed, LONGEST_LINE), self._relayed)
            if not (whole := lines.rfind(b"\n") + 1):
                return
            self._relayed += whole
            yield lines[:whole]

    def _lines(self) -> Iterator[bytes]:
        self._waiting = 0
        yield from self._point_lines()
        text = "".join([self._output.popleft() for _ in range(len(self._output))])
        for start in range(0, len(text), 1 << 20):
            yield encoded({"output": text[start : start + (1 << 20)]})
        for _ in range(len(self._messages)):
            kind, content = self._messages.popleft()
            try:
                if len(line := encoded({kind: content()})) > LONGEST_LINE:
                    raise ValueError("it takes over 64 MiB")
            except Exception as error:
                say(f"A value is not logged: {error}")
            else:
                yield line

    def _point_lines(self) -> Iterator[bytes]:
        taken = []
        for name, column in list(self._columns.items()):
            if count := len(column):
                taken.append((name, column[:count]))
                del column[:count]
        line: dict[str, dict[str, list[Any]]] = {}
        room = MOST_POINTS_A_LINE
        for name, items in taken:
            for start in range(0, len(items), 3 * MOST_POINTS_A_LINE):
                part = items[start : start + 3 * MOST_POINTS_A_LINE]
                if len(part) // 3 > room:
                    yield _points_line(line)
                    line, room = {}, MOST_POINTS_A_LINE
                line[name] = {"step": part[0::3], "seconds": part[1::3], "value": part[2::3]}
                room -= len(part) // 3
        if line:
            yield _points_line(line)


def _points_line(points: dict[str, dict[str, list[Any]]]) -> bytes:
    try:
        return encoded({"points": points})
    except (TypeError, ValueError):  # Some value is on a device, or is not finite.
        for name, column in points.items():
            column["value"] = [_readable(name, value) for value in column["value"]]
        return encoded({"points": points})


def _readable(name: str, value: Any) -> float | str:
    try:
        return on_wire(fetched(value))
    except Exception as error:
        say(f"A value of {name!r} cannot be read: {error}")
        return "nan"
