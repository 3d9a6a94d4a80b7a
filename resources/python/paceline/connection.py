"""Lines of JSON to and from the service."""

import contextlib
import json
import math
import socket
from typing import Any

PROTOCOL = 1


class SearchError(RuntimeError):
    """The service is out of reach, or has ended the run."""


def on_wire(number: float) -> float | str:
    """JSON has no NaN or infinity."""
    return number if math.isfinite(number) else str(number)


class Connection:
    def __init__(self, host: str, port: int) -> None:
        try:
            self._socket = socket.create_connection((host, port), timeout=10)
        except OSError as error:
            raise SearchError(
                f"No Paceline service answers at {host}:{port} ({error}). Start one from the window, or with: "
                f"paceline serve-autolrs --min_lr 1e-4 --max_lr 1 --port {port}"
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

    def ask(self, message: dict[str, Any]) -> dict[str, Any]:
        self.send(message)
        if (reply := self._receive()) is None:
            raise SearchError("The Paceline service has closed the connection.")
        return reply

    def close(self) -> None:
        """Returns once the service has stored the run."""
        try:
            self._socket.shutdown(socket.SHUT_WR)
            self._socket.settimeout(30)
            self._receive()
        except OSError:
            pass
        finally:
            self._release()

    def _release(self) -> None:
        self._lines.close()
        self._socket.close()

    def _receive(self) -> dict[str, Any] | None:
        try:
            line = self._lines.readline()
        except (OSError, ValueError):  # The latter once the socket is released.
            return None
        reply: dict[str, Any] | None = json.loads(line) if line else None
        if reply is not None and "error" in reply:
            self._release()
            raise SearchError(reply["error"])
        return reply
