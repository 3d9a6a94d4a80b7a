"""The same 24 random settings as a study with pruning and without: the steps computed, and the best validation loss."""

import csv
import json
import os
import random
import subprocess
import tempfile
from pathlib import Path

import optuna
from harness import BUILD, print_header, print_row

LONG = True
SETTINGS = 24
SEEDS = 3
EXAMPLE = BUILD / "share" / "paceline" / "python" / "examples" / "fit_curve.py"
SCRIPT = f"""method = "script"
script.command = ["python3", {json.dumps(str(EXAMPLE))}, "--lr", "{{lr}}", "--steps", "360"]
"""
NETWORK = """method = "train"
schedule.kind = "cosine"
train.steps = 900
"""

Curve = list[tuple[int, float]]


def script_variant(draw: random.Random) -> str:
    return f"params.lr = {10 ** draw.uniform(-4, 0)}"


def network_variant(draw: random.Random) -> str:
    return f"optimizer.lr = {10 ** draw.uniform(-4, 0)}\noptimizer.weight_decay = {10 ** draw.uniform(-6, -1)}"


def study(base: str, metric: str, variants: list[str], prunes: bool) -> tuple[list[dict], list[Curve]]:
    program = BUILD / "bin" / "paceline"
    text = base + "[study]\nparallel = 1\n" + (f'prune = true\nmetric = "{metric}"\n' if prunes else "")
    text += "".join(f'[[study.variants]]\nname = "{number}"\n{each}\n' for number, each in enumerate(variants))
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder) / "study.toml").write_text(text)
        environment = {**os.environ, "PACELINE_HOME": f"{folder}/home"}
        done = subprocess.run([program, "run", file, "--json"], env=environment, capture_output=True, check=False)
        exported = subprocess.check_output([program, "export", "--csv", "-"], env=environment, text=True)
    runs = json.loads(done.stdout)
    curves: dict[str, Curve] = {str(each["id"]): [] for each in runs}
    for point in csv.DictReader(exported.splitlines()):
        curves[point["run"]] += [(int(point["step"]), float(point["value"]))] * (point["metric"] == metric)
        if point["metric"] == "train_loss":  # Steps after the last validation count too.
            runs[int(point["run"]) - 1]["results"]["steps"] = int(point["step"])
    for each, curve in zip(runs, curves.values(), strict=True):
        each["results"].setdefault("steps", curve[-1][0] if curve else 0)
    return runs, list(curves.values())


def outcome(runs: list[dict], metric: str) -> tuple[int, float]:
    scores = [each["results"].get(metric) for each in runs if each["status"] == "finished"]
    return sum(each["results"]["steps"] for each in runs), min(score for score in scores if score is not None)


def optuna_outcome(curves: list[Curve]) -> tuple[int, float]:
    """Its successive halving, with the same rungs, on the whole curves."""
    length = max(curve[-1][0] for curve in curves if curve)
    pruner = optuna.pruners.SuccessiveHalvingPruner(min_resource=length // 9, reduction_factor=3)
    peer, steps, scores = optuna.create_study(pruner=pruner), 0, []
    for curve in filter(None, curves):
        trial = peer.ask()
        for step, value in curve:
            trial.report(value, step)
            if step < length and trial.should_prune():
                break
        steps += step
        scores += [value] * (step == length and value == value)
        peer.tell(trial, state=optuna.trial.TrialState.PRUNED)
    return steps, min(scores)


def run() -> None:
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    print_header("Task", "Seed", "Best of all", "Best with pruning", "Its steps", "Optuna's best", "Its steps")
    tasks = (("A script", SCRIPT, "val_loss", script_variant), ("An MLP", NETWORK, "validation_loss", network_variant))
    for name, base, metric, variant in tasks:
        for seed in range(SEEDS):
            draw = random.Random(seed)
            variants = [variant(draw) for _ in range(SETTINGS)]
            whole, curves = study(base, metric, variants, prunes=False)
            all_steps, best = outcome(whole, metric)
            cells = []
            for steps, score in (outcome(study(base, metric, variants, True)[0], metric), optuna_outcome(curves)):
                cells += [f"{score:.4f}", f"{steps / all_steps:.0%}"]
            print_row(name, seed, f"{best:.4f}", *cells)
