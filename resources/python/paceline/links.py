"""The two ways to the controller of a search: through a run's own stream, or through a service."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Mapping
from typing import Any

from paceline import tracking
from paceline.connection import Connection
from paceline.faults import SearchError, say
from paceline.live_run import Run
from paceline.ranks import Ranks
from paceline.rows import sorted_out
from paceline.values import fetched, on_wire

SERVICE_PROTOCOL = 1
MOST_SERVICE_METRICS = 198
LONGEST_TRACEBACK = 5000
RECENT_ROWS = 20_000

Order = dict[str, Any]
#: A loss as `values.number` gives it, and its seconds. For a kept step also its number and rate, or else 0.
Loss = tuple[Any, float, int, float]
LOST: Order = {"lost": True}


class Link:
    """Once the controller is gone, it answers LOST, and logs the search's points as a script would."""

    #: Whether orders give the rates of further steps, so that training need not wait for them.
    looks_ahead = False
    run: Run | None = None

    def __init__(self, ranks: Ranks) -> None:
        self.ranks = ranks
        self._is_lost = False
        # What the controller may not have stored yet.
        self._recent: deque[tuple[dict[str, Any], int, float]] = deque(maxlen=RECENT_ROWS)

    def open(self, settings: dict[str, Any], state: str | None = None) -> Order:
        raise NotImplementedError

    def tell(self, epoch: int, losses: list[Loss]) -> Order:
        raise NotImplementedError

    def tell_last(self, epoch: int, losses: list[Loss]) -> Order:
        """Needs no other rank."""
        return self.tell(epoch, losses)

    def log(self, data: Mapping[str, Any], step: int | None, last_step: int) -> None:
        raise NotImplementedError

    def log_kept(self, name: str, value: float, step: int) -> None:
        """A measure of the kept weights, which every rank takes."""
        raise NotImplementedError

    def leave_run(self) -> None:
        if self.run:
            self.run.leave_search()

    def give_up(self) -> None:
        self._is_lost = True

    def save(self) -> str | None:
        raise NotImplementedError

    def seconds(self) -> float:
        raise NotImplementedError

    def close(self, ending: dict[str, str], is_early: bool) -> None:
        raise NotImplementedError

    def _remember(self, losses: list[Loss], values: list[float]) -> None:
        for (_, seconds, step, rate), value in zip(losses, values):
            if step:
                self._recent.append(({"train_loss": value, "lr": rate}, step, seconds))

    def _heard(self, answer: Order | None) -> Order:
        if answer is not None:
            if {"restore", "snapshot"} & set(answer.get("do", ())):
                self._recent.clear()
            return answer
        self._is_lost = True
        while self._recent and self.run:
            numbers, step, seconds = self._recent.popleft()
            self.run.write(numbers, {}, step, seconds)
        return LOST


class RunLink(Link):
    """Rank 0 speaks for all."""

    looks_ahead = True
    run: Run

    def __init__(self, ranks: Ranks, name: str | None) -> None:
        super().__init__(ranks)
        run = tracking.own_run()
        if run and run.before_finish and run.opener != "search":
            run.before_finish()
        elif run and run.opener == "search" and run.place is None:
            run.finish()  # Or a script of many searches would keep a process for each.
        # Each search counts its steps from 0, so it needs a run of its own.
        if run is None or run.has_search:
            run = tracking.for_search(name, is_kept=ranks.rank == 0)
        self.run = run

    def _ask(self, request: str, content: Any) -> Order | None:
        outbox = self.run.outbox
        return None if outbox is None or self.run.is_finished else outbox.ask(request, content).result()

    def open(self, settings: dict[str, Any], state: str | None = None) -> Order:
        answer = None
        if self.ranks.rank == 0:
            answer = self._ask("search", {"settings": settings, "state": state}) or {
                "error": "The search needs Paceline, but this run is disabled or goes to a file."
            }
        return dict(self.ranks.leaders(answer))

    def tell(self, epoch: int, losses: list[Loss]) -> Order:
        values = self.ranks.mean([fetched(loss[0]) for loss in losses])
        return dict(self.ranks.leaders(self._tell(epoch, losses, values)))

    def tell_last(self, epoch: int, losses: list[Loss]) -> Order:
        return self._tell(epoch, losses, [fetched(loss[0]) for loss in losses])

    def _tell(self, epoch: int, losses: list[Loss], values: list[float]) -> Order:
        if self.ranks.rank != 0:
            return LOST
        self._remember(losses, values)
        content = {"epoch": epoch, "values": list(map(on_wire, values)), "seconds": [loss[1] for loss in losses]}
        answer = None if self._is_lost else self._ask("losses", content)
        if answer and {"snapshot", "adopt"} & set(answer.get("do", ())) and not self._ask("flush", True):
            answer = None
        return self._heard(answer)

    def log(self, data: Mapping[str, Any], step: int | None, last_step: int) -> None:
        self.run.log(data, last_step if step is None and self.run.place is None else step)

    def log_kept(self, name: str, value: float, step: int) -> None:
        self.run.write({name: self.ranks.mean([value])[0]}, {}, step, self.seconds())

    def save(self) -> str | None:
        answer = self._ask("save_search", True) if self.ranks.rank == 0 and not self._is_lost else None
        # A checkpoint must not be ahead of the points on disk.
        return answer.get("state") if answer and self._ask("flush", True) else None

    def seconds(self) -> float:
        return self.run.seconds()

    def close(self, ending: dict[str, str], is_early: bool) -> None:
        if self._recent and not self._ask("flush", True):
            self._heard(None)
        if is_early:
            self.run.summary["stopped_early"] = True
        self.leave_run()
        self.run.before_finish = None
        if self.run.opener == "search" and ending:
            self.run.end(ending)


class ServiceLink(Link):
    """Each rank has a connection, and each step a reply."""

    def __init__(self, ranks: Ranks, host: str, port: int, job: str) -> None:
        super().__init__(ranks)
        self._job = ranks.job(job)
        self._connection = Connection(host, port)
        self._names: set[str] = set()
        self._name = ""
        self._origin = time.monotonic()

    def open(self, settings: dict[str, Any], state: str | None = None) -> Order:
        if self._name:
            self.save()
        self._name = settings["name"]
        place = {"rank": self.ranks.rank, "ranks": self.ranks.size, "job": self._job}
        answer = self._connection.ask({"protocol": SERVICE_PROTOCOL, "settings": settings, **place})
        return answer or {"error": "The Paceline service has closed the connection."}

    def tell(self, epoch: int, losses: list[Loss]) -> Order:
        value = fetched(losses[0][0])
        self._remember(losses, [value])
        answer = None if self._is_lost else self._connection.ask({"loss": on_wire(value)})
        if answer is None and self.run is None and self._recent and self.ranks.rank == 0:
            self.run = tracking.for_search(self._name, is_kept=True)
        return self._heard(answer)

    def log(self, data: Mapping[str, Any], step: int | None, last_step: int) -> None:
        if self.ranks.rank != 0:
            return
        if self.run:
            return self.run.log(data, last_step if step is None else step)
        numbers, media = sorted_out(data)
        for name in media:
            say(f"{name!r} is not logged: a service takes only numbers.")
        if step is not None:
            say("A service puts each point at the last step, whatever `step` says.")
        values = {name: fetched(value) for name, value in numbers.items() if self._can_name(name)}
        self._recent.append((values, last_step, self.seconds()))
        for name, value in values.items():  # One line for all could be over the service's limit.
            self._connection.send({"metrics": {name: on_wire(value)}})

    def log_kept(self, name: str, value: float, step: int) -> None:
        self.log({name: value}, None, step)

    def _can_name(self, name: str) -> bool:
        """The service would end the run, and a slip in logging is not worth hours of training."""
        is_taken = name in {"train_loss", "lr", "steps", "total_steps", "train_seconds"} or name.startswith("trial_")
        if is_taken or not (0 < len(name) <= 64 and name.isascii() and name.isprintable()):
            say(f"{name!r} cannot name a metric of a service's run, so it is not logged.")
        elif name not in self._names and len(self._names) >= MOST_SERVICE_METRICS:
            say(f"A service takes {MOST_SERVICE_METRICS} metrics from a script, so further names are not logged.")
        else:
            self._names.add(name)
        return name in self._names

    def save(self) -> str | None:
        raise SearchError("A search through a service cannot be saved or loaded. Give RateSearch no host or port.")

    def seconds(self) -> float:
        return time.monotonic() - self._origin

    def close(self, ending: dict[str, str], is_early: bool) -> None:
        if ending and not self._is_lost:
            # The end of a traceback says most, and a line has a limit.
            self._connection.send({"finish": {key: text[-LONGEST_TRACEBACK:] for key, text in ending.items()}})
        self._connection.close()
        if self.run and ending:
            self.run.end(ending)
