"""The process in which Paceline runs a federated algorithm's file: python -m paceline.strategy_host FILE.

A request and its answer are each a line of JSON, and then as many pieces of raw bytes as its "sizes" lists.
"""

from __future__ import annotations

import importlib.util
import io
import json
import os
import socket
import sys
import traceback
from pathlib import Path
from typing import Any

from paceline.faults import Error

#: Of a traceback that is shown as the reason of a failure.
LINES_AT_EACH_END = 6
LONGEST_LINE = 1000


def receive(stream: io.BufferedIOBase) -> tuple[dict[str, Any], list[bytearray]] | None:
    line = stream.readline()
    if not line.endswith(b"\n"):
        return None
    fields = json.loads(line)
    blobs = [bytearray(size) for size in fields["sizes"]]
    return (fields, blobs) if all(stream.readinto(blob) == len(blob) for blob in blobs if blob) else None


def send(channel: socket.socket, fields: dict[str, Any], blobs: list[Any]) -> None:
    channel.sendall(json.dumps({**fields, "sizes": [len(blob) for blob in blobs]}).encode() + b"\n")
    for blob in blobs:
        channel.sendall(blob)


def explained(error: BaseException) -> str:
    """The traceback from the user's first line on."""
    frames = error.__traceback__
    while frames is not None and Path(frames.tb_frame.f_code.co_filename).parent == Path(__file__).parent:
        frames = frames.tb_next
    if frames is None and isinstance(error, Error):
        return str(error)
    text = "".join(traceback.format_exception(type(error), error, frames)).encode(errors="replace").decode()
    lines = [line[:LONGEST_LINE] for line in text.splitlines() if line.strip(" ~^")]
    if len(lines) <= 2 * LINES_AT_EACH_END + 1:
        return "\n".join(lines)
    print(text, file=sys.stderr)
    return "\n".join([*lines[:LINES_AT_EACH_END], "  ... (the log has all of it)", *lines[-LINES_AT_EACH_END:]])


def serve(file: Path, channel: socket.socket) -> None:
    strategy = None
    stream = channel.makefile("rb")
    while request := receive(stream):
        try:
            if strategy is None:
                if importlib.util.find_spec("numpy") is None:
                    raise Error(
                        f"{sys.executable} has no NumPy. Install it, or set federated.python to another Python."
                    )
                from paceline.strategy import Strategy

                strategy = Strategy(file, request[0])
                answer: tuple[dict[str, Any], list[Any]] = (
                    {"functions": [name for name in ("validate", "evaluate_client") if strategy.has(name)]},
                    [],
                )
            else:
                answer = getattr(strategy, request[0]["request"])(*request)
        except (Exception, SystemExit) as error:
            send(channel, {"error": explained(error)}, [])
            return
        send(channel, *answer)


def main() -> None:
    file = Path(sys.argv[1])
    sys.argv[:] = [str(file)]
    sys.path[0] = str(file.parent)
    with socket.socket(socket.AF_UNIX) as channel:
        # The channel is taken, so a paceline.init() in the file begins a run of its own.
        channel.connect(os.environ.pop("PACELINE_SOCKET"))
        os.environ.pop("PACELINE_RUN")
        serve(file, channel)


if __name__ == "__main__":
    main()
