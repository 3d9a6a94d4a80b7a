"""Delivers lines to Paceline in a thread of its own, and to a file once Paceline is gone."""

from __future__ import annotations

import contextlib
import json
import os
import queue
import socket
import tempfile
import threading
from concurrent.futures import Future
from dataclasses import dataclass
from typing import IO, Any, Optional

from paceline.faults import say
from paceline.program import Stream
from paceline.run_file import RunFile
from paceline.values import encoded

MOST_BYTES_IN_MEMORY = 16 << 20

Answer = Optional[dict[str, Any]]  # None where there is no Paceline to answer.


@dataclass
class _Parcel:
    lines: bytes
    size: int
    spilled_at: int | None = None
    request: str = ""
    answer: Future[Answer] | None = None


class Sender:
    """Keeps each line until Paceline has said that it is on disk. A backlog waits in a temporary file."""

    def __init__(self, stream: Stream | None, file: RunFile, greeting: dict[str, Any]) -> None:
        self._stream, self._file = stream, file
        self._greeting = encoded({"init": greeting})
        self._parcels: queue.SimpleQueue[_Parcel] = queue.SimpleQueue()
        self._unconfirmed: list[_Parcel] = []
        self._lock = threading.RLock()
        self._in_memory = self._spilled = 0
        self._spill: IO[bytes] | None = None
        self._received = b""
        self.is_connected = stream is not None
        self.delivered = 0
        self.welcome: Future[Answer] = Future()
        self.thread = threading.Thread(target=self._work, name="paceline-sender", daemon=True)
        self.thread.start()

    def send(self, lines: bytes) -> None:
        self._parcels.put(self._stored(lines))

    def ask(self, request: str, content: Any) -> Future[Answer]:
        line = encoded({request: content})
        answer: Future[Answer] = Future()
        self._parcels.put(_Parcel(line, 0, request=request, answer=answer))
        return answer

    def hang_up(self) -> None:
        """Gives up on a Paceline that does not answer."""
        if self._stream:
            with contextlib.suppress(OSError):
                self._stream.end.shutdown(socket.SHUT_RDWR)

    def leave_to_parent(self) -> None:
        """In a forked process, whose copy of the stream would hide the script's death from Paceline."""
        if self._stream:
            self._stream.end.close()

    def _stored(self, lines: bytes) -> _Parcel:
        with self._lock:
            if self._in_memory < MOST_BYTES_IN_MEMORY:
                self._in_memory += len(lines)
                return _Parcel(lines, len(lines))
            self._spill = self._spill or tempfile.TemporaryFile()  # noqa: SIM115
            place = self._spill.seek(0, os.SEEK_END)
            self._spill.write(lines)
            self._spill.flush()
            self._spilled += 1
            return _Parcel(b"", len(lines), spilled_at=place)

    def _lines_of(self, parcel: _Parcel) -> bytes:
        if parcel.spilled_at is None or self._spill is None:
            return parcel.lines
        return os.pread(self._spill.fileno(), parcel.size, parcel.spilled_at)

    def _confirm(self) -> None:
        with self._lock:
            for parcel in self._unconfirmed:
                if parcel.spilled_at is None:
                    self._in_memory -= parcel.size
                else:
                    self._spilled -= 1
            self._unconfirmed.clear()
            if self._spill and self._spilled == 0:
                self._spill.close()
                self._spill = None

    def _work(self) -> None:
        answer = self._exchange(self._greeting, True)
        if answer and "error" in answer:
            say(answer["error"])
            self.is_connected = False
        self.welcome.set_result(answer)
        is_on_file = False
        while True:
            parcel = self._parcels.get()
            if parcel.request in ("", "finish"):
                self._unconfirmed.append(parcel)
            answer = self._exchange(self._lines_of(parcel), parcel.answer is not None)
            if parcel.request in ("flush", "finish") and answer and "error" in answer:
                say(answer["error"])
                self.is_connected = False
            if not self.is_connected:
                for unconfirmed in self._unconfirmed:
                    if not is_on_file:
                        self.hang_up()
                        self._file.write(self._greeting)
                        is_on_file = True
                    self._file.write(self._lines_of(unconfirmed))
            if not self.is_connected or parcel.request in ("flush", "finish"):
                self._confirm()
            self.delivered += 1
            if parcel.answer:
                parcel.answer.set_result(answer)
            if parcel.request in ("finish", "abandon"):
                return self._close()

    def _exchange(self, lines: bytes, is_answered: bool) -> Answer:
        if not (self._stream and self.is_connected):
            return None
        try:
            self._stream.end.sendall(lines, getattr(socket, "MSG_NOSIGNAL", 0))
            if not is_answered:
                return None
            while b"\n" not in self._received:
                if not (more := self._stream.end.recv(1 << 16)):
                    raise ConnectionResetError
                self._received += more
            line, _, self._received = self._received.partition(b"\n")
            return dict(json.loads(line))
        except (OSError, ValueError, TypeError):
            self.is_connected = False
            return None

    def _close(self) -> None:
        self._file.close()
        if self._stream:
            self.hang_up()
            self._stream.end.close()
            if self._stream.child:
                self._stream.child.wait()
