"""Starts runs, knows which are open, and ends them with the process."""

from __future__ import annotations

import atexit
import contextlib
import os
import sys
import threading
from collections.abc import Iterable, Mapping
from typing import Any, NoReturn

from paceline.faults import say
from paceline.live_run import Run, ending_of
from paceline.program import claim_launch
from paceline.values import as_mapping

RESUMES = {None: "allow", True: "allow", "auto": "allow", "allow": "allow", "must": "must", "never": "never"}

_runs: list[Run] = []
_latest: Run | None = None
_watched_process = 0
_exit: SystemExit | None = None


def init(
    entity: str | None = None,
    project: str | None = None,
    *,
    id: str | None = None,
    name: str | None = None,
    notes: str | None = None,
    tags: Iterable[str] | None = None,
    config: Any = None,
    config_exclude_keys: Iterable[str] | None = None,
    config_include_keys: Iterable[str] | None = None,
    group: str | None = None,
    mode: str | None = None,
    reinit: bool | str | None = None,
    resume: bool | str | None = None,
    _opener: str = "script",
    **unused: Any,
) -> Run:
    """Starts a run, and finishes the one that is open. Under torchrun, only rank 0's is kept.

    config: A dict, a dataclass or argparse's result.
    id, resume: With "allow", a run that has this id goes on; "must" also refuses to start a new one.
    mode: "disabled" keeps nothing.
    reinit: "return_previous" gives the open run, and "create_new" leaves it open.
    Other arguments of wandb.init are taken and have no effect.
    """
    if (previous := own_run()) and reinit == "return_previous":
        return previous
    if unused.get("sync_tensorboard"):
        say("sync_tensorboard has no effect. Add the event files later, with: paceline import --tensorboard FOLDER")
    values = as_mapping(config)
    included = set(values if config_include_keys is None else config_include_keys) - set(config_exclude_keys or ())
    values = {key: value for key, value in values.items() if key in included}
    labels = (tags,) if isinstance(tags, str) else tuple(map(str, tags or ()))
    if previous and previous.opener == "search" and previous.place and previous.place.step == 0:
        # The search was made first, and this is meant to be its run.
        previous.opener, previous.name, previous.notes = _opener, name or previous.name, notes
        previous.tags = labels
        previous.config.update(values)
        return previous
    if resume not in (False, *RESUMES):  # W&B's older way to give the id.
        id, resume = id or str(resume), "allow"
    texts = {"id": id, "name": name, "project": project, "group": group, "notes": notes}
    return _start(
        {
            **{key: None if text is None else str(text) for key, text in texts.items()},
            "tags": labels,
            "resume": RESUMES.get(resume, "never") if id or resume == "must" else "never",
        },
        values,
        is_kept=mode != "disabled" and rank() == 0,
        is_beside=reinit == "create_new",
        opener=_opener,
    )


def _start(description: Mapping[str, Any], config: dict[str, Any], is_kept: bool, is_beside: bool, opener: str) -> Run:
    global _latest
    if (previous := own_run()) and not is_beside:
        previous.finish()
    if is_kept:
        claim_launch(description.get("id"))
    if _latest and _latest.opener == "nobody":
        config = {**_latest.config, **config}
    run = Run(description, config, opener)
    if is_kept:
        run.start(can_resume=description["resume"] != "never")
        _watch_process()
    _runs[:] = [*(other for other in _runs if not other.is_finished), run]
    _latest = run
    # A script's own `paceline.config = …` would hide those of later runs.
    vars(sys.modules["paceline"]).pop("config", None)
    return run


def joined(opener: str, **arguments: Any) -> Run:
    """The open run, for a part such as a logger, or else a new one. No two of a kind share a run that one opened."""
    if (run := own_run()) is None or run.opener == opener:
        return init(**arguments, _opener=opener)
    run.config.update(arguments.get("config"))
    return run


def for_search(name: str | None, is_kept: bool) -> Run:
    description = {"id": None, "name": name, "resume": "never"}
    return _start(description, {}, is_kept, is_beside=True, opener="search")


def rank() -> int:
    distributed = sys.modules.get("torch.distributed")
    if distributed and distributed.is_available() and distributed.is_initialized():
        return int(distributed.get_rank())
    # Lightning's own launcher sets no RANK.
    for names in (["RANK"], ["NODE_RANK", "LOCAL_RANK"]):
        if ranks := [int(text) for name in names if (text := os.environ.get(name, "")).isdecimal()]:
            return max(ranks)
    return 0


def open_run() -> Run | None:
    for run in reversed(_runs):
        if not run.is_finished:
            return run
    return None


def own_run() -> Run | None:
    """The open run, unless this process has it from a fork."""
    run = open_run()
    return None if run and run.outbox and run.outbox.is_forked else run


def latest_run() -> Run:
    global _latest
    _latest = _latest or Run({}, {}, opener="nobody")
    return open_run() or _latest


def log(
    data: Mapping[str, Any] | None = None, step: int | None = None, commit: bool | None = None, **unused: Any
) -> None:
    """Run.log, for the open run."""
    if (run := open_run()) is not None:
        run.log(data, step, commit)
    elif rank() == 0:
        say("No run is open, so nothing is logged. Call paceline.init() first.")


def finish(exit_code: int | None = None, quiet: bool | None = None) -> None:
    if run := open_run():
        run.finish(exit_code)


def define_metric(name: str, *arguments: Any, **named: Any) -> None:
    latest_run().define_metric(name, *arguments[:1], **named)


def alert(title: str, text: str = "", *unused: Any, **more: Any) -> None:
    latest_run().alert(title, text)


def save(glob_str: str | os.PathLike[str] | None = None, *unused: Any, **more: Any) -> None:
    latest_run().save(glob_str)


def _watch_process() -> None:
    global _watched_process
    if _watched_process == os.getpid():
        return
    if not _watched_process:
        os.register_at_fork(before=_before_fork, after_in_child=_after_fork)
        _watch_exit()
    _watched_process = os.getpid()
    earlier_error = getattr(sys, "last_value", None)
    atexit.register(_end_all, earlier_error)
    if (processes := sys.modules.get("multiprocessing")) and processes.parent_process():
        # Its children end without calling atexit's functions.
        sys.modules["multiprocessing.util"].Finalize(None, _end_all, (earlier_error,), exitpriority=0)


def _watch_exit() -> None:
    """Python tells atexit's functions nothing of the exit status."""
    leave = sys.exit

    def exit(status: Any = None, /) -> NoReturn:
        global _exit
        try:
            leave(status)
        except SystemExit as request:
            if threading.current_thread() is threading.main_thread():
                _exit = request
            raise

    sys.exit = exit


def _end_all(earlier_error: BaseException | None) -> None:
    error = getattr(sys, "last_value", None)
    # At a prompt or in a notebook, an error does not end the run.
    is_interactive = hasattr(sys, "ps1")
    cause = None if is_interactive else (error if error is not earlier_error else sys.exc_info()[1] or _exit)
    for run in reversed(_runs):
        run.end(ending_of(cause))


def _before_fork() -> None:
    for run in _runs:
        if run.outbox:
            with contextlib.suppress(OSError):
                run.outbox.prepare_fork()


def _after_fork() -> None:
    for run in _runs:
        run.place = run.before_finish = None
        if run.outbox:
            run.outbox.enter_fork()
