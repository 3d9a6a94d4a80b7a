"""The history and the window at scale, and again at a tenth of it."""

import json
import os
import subprocess
import tempfile
import time

from harness import BUILD, paceline, print_header, print_row

BENCH = BUILD / "tests" / "history_bench"


def start(home: str, *command: object) -> subprocess.Popen:
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "PACELINE_HOME": home}
    environment["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
    return subprocess.Popen(list(map(str, command)), env=environment, stdout=subprocess.PIPE, text=True)


def bench(home: str, command: str, number: int) -> dict:
    return json.loads(start(home, BENCH, command, number).communicate()[0])


def many_runs(home: str, tenths: int) -> dict:
    bench(home, "generate-runs", 1000 * tenths)
    started = time.perf_counter()
    window = start(home, BENCH, "open", 0)
    window.stdout.readline()
    opened = time.perf_counter() - started
    figures = json.loads(window.stdout.read())
    window.wait()
    return {
        "Runs": f"{1000 * tenths:,}",
        "Process start to the drawn list, s": f"{opened:.2f}",
        "Slowest of eight filters, ms": f"{1000 * figures['filter_seconds']:.0f}",
    }


def long_run(home: str, tenths: int) -> dict:
    points = 1_000_000 * tenths
    bench(home, "generate-long", points)
    figures = bench(home, "long", points)
    started = time.perf_counter()
    export = start(home, BUILD / "bin" / "paceline", "export", "--csv", f"{home}/points.csv")
    usage = os.wait4(export.pid, 0)[2]
    seconds = time.perf_counter() - started
    return {
        "Points of one run": f"{points:,}",
        "All of them drawn, s": f"{figures['draw_seconds']:.2f}",
        "Frames a second while zooming": f"{figures['frames_a_second']:.0f}",
        "Slowest frame, ms": f"{1000 * figures['slowest_frame_seconds']:.0f}",
        "Peak memory of the window, MB": f"{figures['peak_megabytes']:.0f}",
        "One-point spike in every frame": "yes" if figures["spike_seen"] else "no",
        "CSV rows a second, start-up included": f"{points / seconds:,.0f}",
        "Peak memory of the export, MB": f"{usage.ru_maxrss * 1024 / 1e6:.0f}",
    }


def live_runs(home: str, tenths: int) -> dict:
    runs, rate = 8, 625 * tenths
    senders = [start(home, BENCH, "send", rate) for _ in range(runs)]
    figures = bench(home, "live", runs)
    seconds = max(json.loads(sender.communicate()[0])["seconds"] for sender in senders)
    stored = start(home, BUILD / "bin" / "paceline", "export", "--csv", "-").communicate()[0].count("\n") - 1
    return {
        "Points a second from 8 live runs": f"{runs * rate * 10 / seconds:,.0f}",
        "Points lost": runs * rate * 10 - stored,
        "Longest stall of the window, ms": f"{1000 * figures['stall_seconds']:.0f}",
    }


def run() -> None:
    print_header("", "Full size", "A tenth")
    for measure in (many_runs, long_run, live_runs):
        with tempfile.TemporaryDirectory() as full, tempfile.TemporaryDirectory() as tenth:
            columns = measure(full, 10), measure(tenth, 1)
        for name in columns[0]:
            print_row(name, *(column[name] for column in columns))
    print()
    print_header("Model", "Steps a second", "Processor time of recording at that pace, share of the run's time")
    for kind in ("mlp", "linear"):
        settings = {"model.kind": kind, "schedule.kind": "constant", "train.steps": 2000}
        pace = round(paceline("quickstart", settings).results["steps_per_second"])
        with tempfile.TemporaryDirectory() as home:
            print_row(kind, pace, f"{bench(home, 'record', pace)['share']:.2%}")
