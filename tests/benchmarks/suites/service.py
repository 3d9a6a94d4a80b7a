"""How long a client of serve-autolrs waits for a reply, over five stages of noisy, generated losses."""

import math
import os
import random
import socket
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict

from harness import BUILD, print_header, print_row

STAGES = 5


def waits(port: int) -> dict[str, list[float]]:
    """Milliseconds from sending a loss to having the reply, by the kind of reply."""
    draw, by_kind = random.Random(0), defaultdict(list)
    with socket.create_connection(("127.0.0.1", port)) as connection:

        def ask(message: str) -> str:
            connection.sendall(message.encode())
            return connection.recv(1024).decode()

        rate = float(ask("startBO,2.3").split(",")[1])
        progress = saved = 0.0
        while len(by_kind["save"]) < STAGES:
            progress += rate
            loss = 0.3 + 2 * math.exp(-progress / 2000) + draw.gauss(0, 0.02)
            started = time.perf_counter()
            kind, _, argument = ask(f"loss,{loss}").partition(",")
            by_kind[kind if kind.isalpha() else "rate"].append(1000 * (time.perf_counter() - started))
            rate = float(argument or rate)
            saved = progress if kind == "ckpt" else saved
            progress = saved if kind == "restore" else progress
            if kind == "evaluate":
                ask(f"val_loss,{loss}")
    return by_kind


def run() -> None:
    command = [BUILD / "bin" / "paceline", "serve-autolrs", "--min_lr", "1e-4", "--max_lr", "1", "--port", "0"]
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "PACELINE_HOME": home, "LC_ALL": "C"}
        with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as service:
            try:
                by_kind = waits(int(service.stderr.readline().rsplit(":", 1)[1].strip(".\n")))
            finally:
                service.terminate()
    print_header("Reply", "Times", "Median, ms", "Slowest, ms")
    for name, kind in (("A decision: forecast, Gaussian process, next rate", "restore"), ("The same rate", "rate")):
        times = by_kind[kind]
        print_row(name, len(times), f"{statistics.median(times):.2f}", f"{max(times):.2f}")
