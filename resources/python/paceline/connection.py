"""Lines of JSON to and from the service."""

from __future__ import annotations

import contextlib
import json
import socket
from typing import Any

from paceline.faults import SearchError


class Connection:
    def __init__(self, host: str, port: int) -> None:
        try:
            self._socket = socket.create_connection((host, port), timeout=10)
        except OSError as error:
            raise SearchError(
                f"No Paceline service answers at {host}:{port} ({error}). Start one from the window, or with: "
                f"paceline serve-autolrs --min_lr 1e-4 --max_lr 1 --port {port}. A script that is given no host or "
                "port needs none, if `paceline` is on the PATH or named in PACELINE_PROGRAM."
            ) from error
        # A reply waits for the slowest rank, and for as long as the run is paused.
        self._socket.settimeout(None)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        self._lines = self._socket.makefile("rb")

    def send(self, message: dict[str, Any]) -> None:
        # If the service has hung up, the next reply says why.
        with contextlib.suppress(OSError):
            self._socket.sendall(json.dumps(message).encode() + b"\n")

    def ask(self, message: dict[str, Any]) -> dict[str, Any] | None:
        """None if the service has gone without a word."""
        self.send(message)
        return self._receive()

    def close(self) -> None:
        """Returns once the service has stored the run."""
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_WR)
            self._socket.settimeout(30)
            self._receive()
        self._lines.close()
        self._socket.close()

    def _receive(self) -> dict[str, Any] | None:
        try:
            return dict(json.loads(self._lines.readline()))
        except (OSError, ValueError):
            return None
