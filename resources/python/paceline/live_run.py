"""A run that this script is making."""

from __future__ import annotations

import concurrent.futures
import contextlib
import glob
import json
import os
import shutil
import threading
import time
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from paceline import console, provenance
from paceline.faults import Error, say
from paceline.mappings import Config, Summary, flat_settings
from paceline.media import Media
from paceline.outbox import MOST_METRICS, Outbox, can_name
from paceline.program import is_launched, open_stream, output_of
from paceline.rows import sorted_out
from paceline.run_file import RunFile, next_step
from paceline.sender import Sender
from paceline.unkept import UNKEPT, generate_id, watch
from paceline.values import flattened, frozen, plain

PROTOCOL = 1
PATIENCE = 60
SECONDS_BETWEEN_USAGES = 5
LAST_STEP = 1 << 53
SEARCH_METRICS = frozenset({"train_loss", "lr", "trial_loss", "trial_validation_loss"})

Row = tuple[dict[str, Any], dict[str, Media], int, float]


@dataclass
class Place:
    """Where a search is. While `held` is a list, the script's rows wait there for the end of the trial."""

    step: int = 0
    held: list[Row] | None = None


def ending_of(error: BaseException | None) -> dict[str, str]:
    if error is None or (isinstance(error, SystemExit) and not error.code):
        return {"status": "finished"}
    if isinstance(error, KeyboardInterrupt) or (
        isinstance(error, SystemExit) and isinstance(error.__context__, KeyboardInterrupt)
    ):
        return {"status": "stopped"}
    text = "".join(traceback.format_exception(type(error), error, error.__traceback__))
    return {"status": "failed", "traceback": text}


class Run:
    """What `init` returns. A run that is not started takes every call and keeps nothing."""

    def __init__(self, description: Mapping[str, Any], config: Mapping[str, Any], opener: str = "script") -> None:
        self._description = {**description}
        self.id: str = description.get("id") or (is_launched() and os.environ.get("PACELINE_RUN")) or generate_id()
        self.name: str = description.get("name") or provenance.script_name()
        self.project: str | None = description.get("project")
        self.group: str | None = description.get("group")
        self.notes: str | None = description.get("notes")
        self.tags: tuple[str, ...] = tuple(description.get("tags", ()))
        self.entity = self.url = self.sweep_id = None
        self.resumed = False
        self.config = Config(config, self._send_config)
        self.summary = Summary(None, self._send_summary)
        self.config._impose(json.loads(os.environ.get("PACELINE_PARAMS") or "{}"))

        self.opener = opener
        self.is_finished = self.has_search = False
        self.outbox: Outbox | None = None
        self.place: Place | None = None
        self.before_finish: Callable[[], None] | None = None
        self._file = RunFile(self.id)
        self._origin = time.monotonic_ns()
        self._step = 0
        self._last_values = self.summary._values
        self._to_save: list[Path] = []
        self._surveyed, self._ended = threading.Event(), threading.Event()

    def start(self, can_resume: bool) -> None:
        """Waits for Paceline only where its answer can change the config or the step."""
        self._description.update(name=self.name, notes=self.notes, tags=list(self.tags))
        greeting = {**self._description, "protocol": PROTOCOL, "key": generate_id(32), "pid": os.getpid()}
        greeting.update(command=provenance.command(), folder=os.getcwd(), started=time.time())
        greeting.update(config=flat_settings(self.config), id=greeting.get("id") if is_launched() else self.id)
        try:
            stream = open_stream()
        except OSError as error:
            say(str(error))
            stream = None
        attempts = self._file.earlier_attempts() if can_resume else []
        outbox = self.outbox = Outbox(Sender(stream, self._file, greeting))
        if can_resume or is_launched():
            welcome = self._welcome() or {"resumed": bool(attempts), "step": next_step(attempts)}
            if "error" in welcome or (greeting["resume"] == "must" and not welcome["resumed"]):
                outbox.abandon()
                raise Error(welcome.get("error", f"There is no run with the id {self.id!r} to resume."))
            self.resumed, self._step = welcome["resumed"], welcome["step"]
            self.name = self._description["name"] = welcome.get("name", self.name)
            self.config._impose(welcome.get("config", {}))
        if not is_launched():
            console.listen(outbox.add_output)
        surroundings = (outbox, provenance.script_path(), Path.cwd())
        threading.Thread(target=self._survey, args=surroundings, name="paceline-survey", daemon=True).start()

    @property
    def step(self) -> int:
        """The step that the next `log` writes to."""
        return self.place.step if self.place else self._step

    @property
    def number(self) -> int | None:
        """The run's number in Paceline's history. None if it goes to a file."""
        return self._welcome().get("run")

    @property
    def folder(self) -> Path:
        """For the run's checkpoints, which are kept with it."""
        folder = os.environ.get("PACELINE_RUN_FOLDER") if is_launched() else self._welcome().get("folder")
        return Path(folder) if folder else self._file.folder()

    @property
    def dir(self) -> str:
        return str(self.folder)

    @property
    def disabled(self) -> bool:
        return self.outbox is None

    def seconds(self) -> float:
        return (time.monotonic_ns() - self._origin) // 1000 / 1e6

    def log(
        self, data: Mapping[str, Any] | None = None, step: int | None = None, commit: bool | None = None, **unused: Any
    ) -> None:
        """Adds values at `step`, or else at the current step, which then advances unless `commit` is false."""
        try:
            if step is not None and (type(step) is not int or not 0 <= step < LAST_STEP):
                step = _whole_step(step)
            at = self._step if step is None else step
            following = at + (1 if commit or (commit is None and step is None) else 0)
            if following > self._step:
                self._step = following
            if data is None or self.outbox is None:
                return
            if self.is_finished:
                say("The run has finished, so nothing more is logged. Start another with paceline.init().")
                return
            numbers: Any = data
            media: dict[str, Media] = {}
            for name, value in data.items():
                if type(value) is not float or type(name) is not str:
                    numbers, media = sorted_out(data)
                    break
            if self.has_search:
                # A copy, in which the search's own series keep their names.
                numbers = {f"script/{n}" if n in SEARCH_METRICS else n: value for n, value in numbers.items()}
            if (place := self.place) is not None:
                at = place.step if step is None else at
                if place.held is not None:
                    place.held.append((numbers, media, at, self.seconds()))
                    return
            self.write(numbers, media, at, self.seconds())
        except Exception as error:
            say(f"A call of log is left out. It takes a dict of names and values. ({error})")

    def write(self, numbers: dict[str, Any], media: dict[str, Media], step: int, seconds: float) -> None:
        if self.outbox is None:
            return
        self.outbox.add_points(numbers, step, seconds)
        if len(self._last_values) <= 2 * MOST_METRICS:
            self._last_values.update(numbers)
        for name, item in media.items():
            if can_name(name):
                self.outbox.add("media", _media_line(name, item, step, seconds), item.size())

    def enter_search(self, place: Place, close: Callable[[], None]) -> None:
        self.place, self.before_finish, self.has_search = place, close, True

    def leave_search(self) -> None:
        if self.place:
            self._step = self.place.step
        self.place = None

    def define_metric(
        self, name: str, step_metric: Any = None, *, summary: str | None = None, goal: str | None = None, **unused: Any
    ) -> None:
        """Says whether the metric is best at its lowest or its highest."""
        wish = goal or summary or ""
        if ("min" in wish) != ("max" in wish):
            self._send("metric", {"name": name, "goal": "min" if "min" in wish else "max"})

    def alert(self, title: str, text: str = "", *unused: Any, **more: Any) -> None:
        """Adds a note to the run's log."""
        self._send("note", f"{title}: {text}" if text else str(title))

    def save(self, glob_str: str | os.PathLike[str] | None = None, *unused: Any, **more: Any) -> None:
        """Has the files that match copied into the run's folder when it finishes."""
        if glob_str is not None and self.outbox:
            self._to_save.append(Path(glob_str).absolute())

    watch = unwatch = log_code = staticmethod(watch)
    log_artifact, log_model, link_artifact = UNKEPT["log_artifact"], UNKEPT["log_model"], UNKEPT["link_artifact"]

    def finish(self, exit_code: int | None = None, quiet: bool | None = None) -> None:
        """Ends the run, and returns once it is stored."""
        self.end(ending_of(SystemExit(exit_code)))

    def get_url(self) -> None:
        """A run has no address."""

    def __deepcopy__(self, memo: object) -> Run:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """In another process, it has the config and keeps nothing."""
        return Run, ({**self._description, "id": self.id}, dict(self.config))

    def __enter__(self) -> Run:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self.end(ending_of(error))

    def end(self, ending: dict[str, str]) -> None:
        outbox = self.outbox
        if self.is_finished or (outbox and outbox.is_forked):
            return
        if (leave := self.before_finish) is not None:
            self.before_finish = None
            try:
                leave()
            except Exception as error:
                say(f"The search could not be closed: {error}")
        self.is_finished = True
        if outbox is None:
            return
        self._copy_saved()
        self._surveyed.wait(PATIENCE)
        self._ended.set()
        console.stop_listening(outbox.add_output)
        answer, sender, delivered = outbox.ask("finish", ending), outbox.sender, -1
        while not answer.done():
            if sender.delivered == delivered:
                sender.hang_up()
                break
            delivered = sender.delivered
            concurrent.futures.wait([answer], PATIENCE)
        sender.thread.join(PATIENCE)
        if sender.is_connected and not is_launched():
            self._describe_again()

    def _welcome(self) -> dict[str, Any]:
        if self.outbox is None:
            return {}
        welcome = self.outbox.sender.welcome
        with contextlib.suppress(concurrent.futures.TimeoutError):
            return welcome.result(0 if self.outbox.is_forked else PATIENCE) or {}
        return {}

    def _send(self, kind: str, content: Any) -> None:
        if self.outbox and not self.is_finished:
            self.outbox.add(kind, lambda: content)

    def _send_config(self, changes: dict[str, Any]) -> None:
        self._send("config", flat_settings(changes))

    def _send_summary(self, changes: dict[str, Any]) -> None:
        values = {name: frozen(value) for name, value in flattened(changes, "/")}
        if self.outbox and not self.is_finished:
            self.outbox.add("summary", lambda: plain(values))

    def _survey(self, outbox: Outbox, script: Path | None, folder: Path) -> None:
        usage = provenance.Usage()
        try:
            fields = provenance.code(script, folder, with_git=not is_launched())
            outbox.add("code", lambda: fields)
        finally:
            self._surveyed.set()
        while not self._ended.wait(SECONDS_BETWEEN_USAGES):
            if not outbox.sender.is_connected:
                self._send("usage", {"seconds": self.seconds(), **usage.since_last()})

    def _copy_saved(self) -> None:
        for pattern in self._to_save:
            for path in map(Path, [pattern] if pattern.exists() else glob.glob(str(pattern))):
                try:
                    if path.is_file() and not path.is_relative_to(self.folder):
                        is_below = path.is_relative_to(Path.cwd()) and ".." not in path.parts
                        copy = self.folder / "saved" / (path.relative_to(Path.cwd()) if is_below else path.name)
                        copy.parent.mkdir(parents=True, exist_ok=True)
                        shutil.copyfile(path, copy)
                except OSError as error:
                    say(f"{path} is not saved: {error.strerror}.")

    def _describe_again(self) -> None:
        """Stores what the script has assigned to `name`, `notes` and `tags`."""
        try:
            if self.name != self._description["name"]:
                output_of("rename", self.number, self.name)
            if self.notes != self._description["notes"]:
                output_of("note", self.number, self.notes or "")
            if added := [f"--add={tag}" for tag in self.tags if tag not in self._description["tags"]]:
                output_of("tag", self.number, *added)
        except (Error, OSError, ValueError) as error:
            say(str(error))


def _whole_step(step: Any) -> int | None:
    with contextlib.suppress(Exception):
        if 0 <= int(step) < LAST_STEP:
            return int(step)
    say("A step is a whole number from 0 up. Values with another one are logged at the current step.")
    return None


def _media_line(name: str, item: Media, step: int, seconds: float) -> Callable[[], dict[str, Any]]:
    def content() -> dict[str, Any]:
        try:
            return {"name": name, "step": step, "seconds": seconds, **item.fields()}
        except Exception as error:
            raise ValueError(f"{name!r}: {error}") from error

    return content
