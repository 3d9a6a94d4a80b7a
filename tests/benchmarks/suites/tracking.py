"""What the Python package costs a script: `init`, `log` beside TensorBoard's writer, `search.step`, and memory."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from harness import BUILD, ROOT, print_header, print_row, python_with_tensorboard

CALLS = 100_000
POINTS = 10_000_000
SEARCH_STEPS = 10_000
STARTS = 5


def starting() -> list[float]:
    """Seconds for the import and `init`, and until Paceline has made the run."""
    started = time.perf_counter()
    import paceline

    run = paceline.init(config={"width": 128})
    returned = time.perf_counter()
    assert run.number
    return [returned - started, time.perf_counter() - started]


def cost(log: Callable[[int], object], close: Callable[[], object]) -> list[float]:
    """Microseconds a call in a loop of nothing else, which includes the writing thread's share; and with the end."""
    started = time.perf_counter()
    for step in range(CALLS):
        log(step)
    logged = time.perf_counter()
    close()
    return [1e6 * (moment - started) / CALLS for moment in (logged, time.perf_counter())]


def logging() -> dict[str, list[float]]:
    import paceline
    import torch
    from torch.utils.tensorboard import SummaryWriter

    costs, tensor, names = {}, torch.tensor(0.25, requires_grad=True), [f"train/m{index}" for index in range(5)]
    rows = {
        "One float": lambda step: {"loss": 1 / (step + 1)},
        "One tensor": lambda step: {"loss": tensor},
        "Five floats": lambda step: dict.fromkeys(names, 1 / (step + 1)),
    }
    for title, row in rows.items():
        run, writer = paceline.init(), SummaryWriter("events")
        assert run.number
        costs[title] = cost(lambda step, row=row: paceline.log(row(step)), run.finish)

        def write(step: int, row: Callable = row, writer: SummaryWriter = writer) -> None:
            for name, value in row(step).items():
                writer.add_scalar(name, value, step)

        costs[title] += cost(write, writer.close)
    return costs


def searching() -> list[float]:
    """Microseconds in `search.step` outside trials, while a small network trains."""
    import paceline
    import torch

    torch.set_num_threads(1)
    torch.manual_seed(0)
    inputs = torch.randn(64, 32)
    model = torch.nn.Sequential(torch.nn.Linear(32, 128), torch.nn.ReLU(), torch.nn.Linear(128, 1))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01, momentum=0.9)

    def loss() -> torch.Tensor:
        return (model(inputs) - inputs[:, :1].sin()).square().mean()

    times = []
    with paceline.RateSearch(model, optimizer, SEARCH_STEPS, loss, validate_every=0) as search:
        while not search.done:
            optimizer.zero_grad()
            (value := loss()).backward()
            optimizer.step()
            is_kept, started = not search.in_trial, time.perf_counter()
            search.step(value)
            times += [1e6 * (time.perf_counter() - started)] * is_kept
    return [statistics.median(times), statistics.mean(times), statistics.quantiles(times, n=100)[-1]]


def megabytes(process: int) -> float:
    return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def growing() -> list[list[float]]:
    import paceline

    rows = []
    with paceline.init() as run:
        program = run.outbox.sender._stream.child.pid
        for step in range(1, POINTS + 1):
            run.log({"loss": 1 / step})
            if step % (POINTS // 5) == 0 or step == POINTS // 10:
                run.outbox.ask("flush", True).result()
                rows.append([step, megabytes(os.getpid()), megabytes(program)])
    assert paceline.runs()[0].results["loss"] == 1 / POINTS
    return rows


def measured(function: Callable) -> list | dict:
    """In a new process, with a history of its own."""
    with tempfile.TemporaryDirectory() as folder:
        paths = os.pathsep.join(map(str, (ROOT / "resources" / "python", Path(__file__).parents[1])))
        environment = {"PACELINE_PROGRAM": BUILD / "bin" / "paceline", "PACELINE_HOME": f"{folder}/home"}
        command = [python_with_tensorboard(), "-m", "suites.tracking", function.__name__]
        return json.loads(subprocess.check_output(command, cwd=folder, env={**environment, "PYTHONPATH": paths}))


def run() -> None:
    returned, made = map(statistics.median, zip(*(measured(starting) for _ in range(STARTS)), strict=True))
    print_header("Import and `init`, s", "Until the run is in the history, s")
    print_row(f"{returned:.3f}", f"{made:.3f}")
    print()
    print_header("A call logs", "`log`, µs", "With `finish`", "TensorBoard's `add_scalar`, µs", "With `close`")
    for title, costs in measured(logging).items():
        print_row(title, *(f"{value:.1f}" for value in costs))
    print()
    print_header("`search.step` outside trials: median, µs", "Mean", "99th percentile")
    print_row(*(f"{value:.1f}" for value in measured(searching)))
    print()
    print_header("Points logged", "The script, MB", "Paceline, MB")
    for count, script, program in measured(growing):
        print_row(f"{count:,}", f"{script:.0f}", f"{program:.0f}")


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]]()))
