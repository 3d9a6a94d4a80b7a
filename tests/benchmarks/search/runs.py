"""One run of a task, under the search or a rival. The rivals' results are cached."""

import functools
import hashlib
import json
import math
import os
import statistics
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from harness import BUILD, CACHE, PROGRAM, run_in

from search.tasks import Task

#: What a run scores that diverged.
WORST = {"accuracy": 0, "r2": 0, "language": -150}
SCHEDULE_FREE = {"kind": "schedule-free-adamw", "lr": 0.0025, "beta2": 0.9955, "weight_decay": 0.081}


@dataclass
class Outcome:
    validation: float
    test: float
    computed: float


def outcome_of(task: Task, results: dict) -> Outcome:
    def score(split: str) -> float:
        value = results.get(f"{split}_{'loss' if task.score == 'language' else task.score}")
        if not isinstance(value, float | int) or not math.isfinite(value):
            return WORST[task.score]
        return max(-100 * math.log(value) if task.score == "language" else 100 * value, WORST[task.score])

    return Outcome(score("validation"), score("test"), results.get("total_steps", task.budget) / task.budget)


def mean_of(outcomes: Sequence[Outcome]) -> Outcome:
    return Outcome(*(statistics.mean(values) for values in zip(*(vars(one).values() for one in outcomes), strict=True)))


def built_in(task: Task, seed: int, steps: int, settings: dict) -> dict:
    source = task.folder / task.source
    length = "federated.rounds" if "federated" in task.options.get("method", "") else "train.steps"
    common = {"seed": seed, "threads": 1, "data.source": source, length: steps}
    if source.suffix == ".csv":
        common["data.test"] = source.with_stem(source.stem + "-test")
    with tempfile.TemporaryDirectory() as home:
        done = run_in(home, "defaults", common | task.options | settings)
    # A run that diverges fails, which is a result too.
    if done.returncode not in (0, 1):
        raise RuntimeError(done.stderr)
    return json.loads(done.stdout)["results"] if done.returncode == 0 else {}


def scripted(task: Task, seed: int, train: Callable) -> dict:
    from search import scripts  # noqa: PLC0415

    script = scripts.make(task, seed)
    computed = train(scripts, script)
    return script.scores() | {"total_steps": computed or task.budget}


def cached(run: Callable[..., dict]) -> Callable[..., Outcome]:
    @functools.wraps(run)
    def wrapped(task: Task, *arguments: float) -> Outcome:
        file = CACHE / "search-rivals" / hashlib.sha256(repr((run.__name__, task, arguments)).encode()).hexdigest()
        if not file.exists():
            file.parent.mkdir(exist_ok=True)
            file.write_text(json.dumps(run(task, *arguments)))
        return outcome_of(task, json.loads(file.read_text()))

    return wrapped


def usual_rate(task: Task) -> float:
    """The default of the task's optimiser."""
    if task.options.get("method") == "parameter-server":
        return 1e-4 if "server.rule" in task.options else 0.05
    kind = task.options.get("optimizer.kind") or task.options.get(
        "kind", "adamw" if "layers" in task.options else "sgd"
    )
    return 0.01 if kind in ("sgd", "adagrad") else 0.001


@cached
def on_line(task: Task, seed: int, rate: float) -> dict:
    if task.is_script:
        return scripted(task, seed, lambda scripts, script: scripts.on_line(script, task.budget, seed, rate))
    key = "server.lr" if "server.rule" in task.options else "optimizer.lr"
    return built_in(task, seed, task.budget, {"schedule.kind": "linear", key: rate})


@cached
def schedule_free(task: Task, seed: int) -> dict:
    if task.is_script:
        return scripted(task, seed, lambda scripts, script: scripts.schedule_free(script, task.budget, seed))
    settings = {f"optimizer.{key}": value for key, value in SCHEDULE_FREE.items()}
    return built_in(
        task, seed, task.budget, settings | {"schedule.kind": "constant", "schedule.warmup": task.budget // 50}
    )


@cached
def prodigy(task: Task, seed: int) -> dict:
    if task.is_script:
        return scripted(task, seed, lambda scripts, script: scripts.prodigy(script, task.budget, seed))
    return built_in(task, seed, task.budget, {"optimizer.kind": "prodigy", "schedule.kind": "cosine"})


def searched_for(task: Task, seed: int, steps: int) -> Outcome:
    if not task.is_script:
        return outcome_of(task, built_in(task, seed, steps, {"schedule.kind": "search"}))
    sys.path.append(str(BUILD / "share" / "paceline" / "python"))
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(PACELINE_HOME=home, PACELINE_PROGRAM=str(PROGRAM))
        return outcome_of(task, scripted(task, seed, lambda scripts, script: scripts.searched(script, steps, seed)))


def searched(task: Task, seed: int) -> Outcome:
    """Keeps as many steps as leave room for its trials. Only their cost, never a score, has it run again."""
    steps = round(task.budget / (1.08 if task.budget > 1800 else 1.04))
    for _ in range(3):
        outcome = searched_for(task, seed, steps)
        if outcome.computed <= 1.005:
            break
        steps = int(steps / outcome.computed)
    return outcome


def swept(task: Task, seeds: range) -> tuple[float, Outcome]:
    """The best by validation of five or more rates, √10 apart, of which it is at neither end."""
    outcomes: dict[int, Outcome] = {}

    def add(place: int) -> None:
        outcomes[place] = mean_of([on_line(task, seed, usual_rate(task) * 10 ** (place / 2)) for seed in seeds])

    for place in range(-1, 4):
        add(place)
    while (best := max(outcomes, key=lambda place: outcomes[place].validation)) in (min(outcomes), max(outcomes)):
        if len(outcomes) == 12:
            break
        add(best - 1 if best == min(outcomes) else best + 1)
    return usual_rate(task) * 10 ** (best / 2), outcomes[best]
