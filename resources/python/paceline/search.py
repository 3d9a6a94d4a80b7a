"""The search, as a training loop sees it."""

from __future__ import annotations

import contextlib
import os
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, SupportsFloat, TypeVar

import torch

from paceline import provenance
from paceline.courier import Courier
from paceline.faults import SearchError, say
from paceline.feed import Feed
from paceline.links import Link, Order, RunLink, ServiceLink
from paceline.live_run import Place, Row, ending_of
from paceline.program import is_launched, program
from paceline.ranks import Ranks
from paceline.rates import Rates, settings_of, unwrapped
from paceline.state import Average, Stateful, Trained, copied, modes_kept, random_state, set_random_state
from paceline.values import fetched, number

Batch = TypeVar("Batch")

STATE_VERSION = 1
VALIDATIONS = 20
NEVER = 1 << 62
SECONDS_TO_SEND = 0.25
STEPS_TO_SEND = 8

_searches: weakref.WeakValueDictionary[int, RateSearch] = weakref.WeakValueDictionary()


class RateSearch:
    """Sets an optimiser's learning rate, and rewinds the model and the optimiser between trials.

        search = RateSearch(model, optimizer, steps=5000, validate=validation_loss)
        for inputs, labels in search.batches(loader):
            ...
            search.step(loss)

    It joins the open run, or opens one. If the model ends clearly worse by `validate` than it once was, it gets those
    weights back.

    steps: How many steps to keep. The trials' steps come on top.
    validate: Returns the validation loss or score. It is called in evaluation mode and without gradients.
    mode: "max" if a higher result of `validate` is better.
    validate_every: Kept steps between the points of the validation curve. 0 draws none.
    accumulate: The batches of one step. With it, `step` may also be called after each batch.
    controller: "search" is the default. "autolrs" is the published method.
    min_lr, max_lr: By default, a wide range for the optimiser, or a service's. With several parameter groups they
        are the rates of the fastest group, and the groups keep their ratios.
    warmup: Steps over which the rate first rises to the optimiser's own.
    also: Other things to rewind, such as a gradient scaler.
    settings: Further keys of an experiment's [schedule] table, without the prefix.
    host, port: Of a service to use instead. By default PACELINE_HOST and PACELINE_PORT.
    rank, ranks, job: Taken from torch.distributed if that is initialised. Ranks with the same `job` form one run of a
        service.
    rank_timeout: Seconds to wait for the other ranks to make their search.
    replay_bytes: How much of a trial's batches `batches` may keep, for the stage's other trials to see the same.
    """

    #: Whether kept steps go on while their losses are on the way.
    _runs_ahead = True

    def __init__(
        self,
        model: torch.nn.Module,
        optimizer: torch.optim.Optimizer,
        steps: int,
        validate: Callable[[], SupportsFloat] | None = None,
        *,
        mode: Literal["min", "max"] = "min",
        validate_every: int | None = None,
        accumulate: int = 1,
        controller: Literal["search", "autolrs"] | None = None,
        min_lr: float | None = None,
        max_lr: float | None = None,
        warmup: int = 0,
        name: str | None = None,
        seed: int = 0,
        also: Sequence[Stateful] = (),
        settings: Mapping[str, float | str | bool] | None = None,
        host: str | None = None,
        port: int | None = None,
        rank: int | None = None,
        ranks: int | None = None,
        job: str = "",
        rank_timeout: float = 60,
        replay_bytes: int = 1 << 30,
    ) -> None:
        if mode not in ("min", "max"):
            raise ValueError(f'mode is "min" or "max", not {mode!r}.')
        if accumulate < 1 or (validate_every or 0) < 0:
            raise ValueError("accumulate is at least 1, and validate_every at least 0.")
        schedule: dict[str, Any] = {"kind": controller or "search", "warmup": warmup}
        schedule |= {"min_lr": min_lr, "max_lr": max_lr, **(settings or {})}
        if validate is None and schedule["kind"] == "autolrs":
            schedule["training_loss_stages"] = 1_000_000

        optimizer = unwrapped(optimizer)
        if earlier := _searches.get(id(optimizer)):  # As when a notebook's cell is run again.
            earlier._release_optimizer()
        self._model, self._optimizer, self._validate = model, optimizer, validate
        self._steps, self._warmup, self._accumulate = int(steps), schedule["warmup"], accumulate
        self._sign, self._metric = (1, "validation_loss") if mode == "min" else (-1, "validation_score")
        self._validate_every = max(self._steps // VALIDATIONS, 1) if validate_every is None else validate_every
        if validate is None:
            self._validate_every = 0
        # Answers are read a block late, and at steps that do not depend on the clock.
        self._block = min(max(self._steps // 50, 16), 256)

        self._trained, self._average, self._feed = Trained(model, optimizer, also), Average(model), Feed(replay_bytes)
        self._rates = Rates(optimizer, self._widen_snapshots)
        self._snapshot: dict[str, Any] | None = None
        self._leader: dict[str, Any] | None = None
        self._parked: dict[str, Any] | None = None
        self._best: dict[str, Any] | None = None
        self._trial_rows: list[Row] = []
        self._leader_rows: list[Row] = []
        self._place = Place()
        self._kept = self._stage_start = self._into_trial = self._leader_steps = self._epoch = 0
        self._next, self._rate, self._is_averaged = "start", 0.0, False
        # The rates of the kept steps from `_rates_from` on.
        self._rates_ahead: list[float] = []
        self._rates_from = 0
        # The last kept step whose rate the search chose, and that rate.
        self._chosen: tuple[int, float] | None = None
        self._is_alone = self._is_closed = self._is_led = self._has_stepped = False
        self._first_score: float | None = None
        # The last score of the kept weights, after so many calls of `step`.
        self._checked: tuple[int, float] | None = None
        self._next_validation = self._validate_every or NEVER
        self._partial_losses: list[Any] = []
        self._calls = self._batches_in_step = 0
        self._sent_at = 0.0
        self._hook: Any = None
        self._last_state: dict[str, Any] | None = None

        self._link = _link(Ranks(rank, ranks, rank_timeout), name, host, port, job)
        self._settings = {f"schedule.{key}": value for key, value in schedule.items() if value is not None}
        self._settings |= {"name": name or provenance.script_name(), "seed": seed, "train.steps": self._steps}
        if self._warmup > 0:
            self._settings["optimizer.lr"] = self._rates.own_rate
        self._settings |= settings_of(optimizer)
        if validate is None and schedule["kind"] == "search":
            self._settings["data.validation"] = 0
        if validate and isinstance(self._link, RunLink):
            self._link.run.define_metric(self._metric, goal=mode)
        self._courier, self._are_joined = Courier(self._link), self._link.ranks.are_joined
        try:
            order = _checked(self._link.open(self._settings))
            self._run, self._total_steps = int(order["run"]), order.get("steps_left")
            self._epoch = order.get("epoch", 0)
            self._follow(order)
        except BaseException as error:
            self._is_closed = True
            self._courier.close()
            self._link.close(ending_of(error), is_early=False)
            raise
        self._hook = optimizer.register_step_pre_hook(self._before_optimizer_step)
        _searches[id(optimizer)] = self
        if isinstance(self._link, RunLink):
            self._link.run.enter_search(self._place, lambda: self._close({}))

    @property
    def run(self) -> int:
        """The run's number in Paceline's history."""
        return self._run

    @property
    def rate(self) -> float:
        """The rate of the next step."""
        return self._rate

    @property
    def kept(self) -> int:
        """The steps that have been kept so far."""
        return self._kept

    @property
    def in_trial(self) -> bool:
        """Whether the next step may be taken back."""
        return self._next == "trial_step"

    @property
    def done(self) -> bool:
        self._is_led = True
        return self._next == "finish"

    def step(self, loss: Any) -> None:
        """Call it after each optimizer.step(), with that step's loss."""
        if self._next == "finish":
            raise SearchError("The search has ended. Loop over search.batches(), or until search.done.")
        value = loss.item() if type(loss) is torch.Tensor and loss.is_cpu else number(loss)
        if self._accumulate > 1:
            self._partial_losses.append(value)
            count = len(self._partial_losses)
            if not self._has_stepped and max(count, self._batches_in_step) < self._accumulate:
                return
            value, self._partial_losses = sum(self._partial_losses) / count, []
        if not self._has_stepped:
            self._begin_step()
        self._has_stepped, self._batches_in_step = False, 0
        self._calls += 1
        if self._calls <= 2:
            self._look_at_loop()
        if self._next == "step":
            self._keep(value)
        else:
            self._try(value)
        if self._kept >= self._next_validation:
            self._draw_validation()

    def batches(self, loader: Iterable[Batch]) -> Iterator[Batch]:
        """Goes through `loader` again and again, until the search is done. Do not change a batch in place."""
        self._unpark()
        fresh, calls = self._feed.endless(loader), self._calls
        try:
            while not self.done:
                batch = self._feed.take(fresh, self.in_trial)
                self._batches_in_step += 1
                self._begin_step()
                yield batch
        finally:
            # What follows a `break` or an exception may save the model, so it must find the kept weights.
            if self._calls > calls:
                self._park()

    def log(self, metrics: Mapping[str, Any] | None = None, /, step: int | None = None, **named: Any) -> None:
        """Adds values to the run, by default at the last step. Those of a trial that loses are dropped with it."""
        try:
            self._link.log({**(metrics or {}), **named}, step, self._place.step)
        except Exception as error:
            say(f"A call of log is left out. It takes a dict of names and values. ({error})")

    def close(self) -> None:
        """Ends the search, with the kept weights in the model, and ends the run if the search opened it."""
        self._close(ending_of(None))

    def __enter__(self) -> RateSearch:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self._close(ending_of(error))

    def state_dict(self) -> dict[str, Any]:
        """To save beside the model's and the optimiser's, after any `step`. One rank may call it alone."""
        if self._last_state:
            return self._last_state
        if self._courier.unsent and not self._are_joined:
            self._courier.send(self._epoch)
        courier = self._courier.state_dict()
        return {
            "version": STATE_VERSION,
            "steps": self._steps,
            "rank": self._link.ranks.rank,
            "controller": self._link.save(),
            "courier": courier,
            "counts": [self._kept, self._stage_start, self._into_trial, self._leader_steps, self._next_validation],
            "order": [self._next, self._rate, self._is_averaged, list(self._rates_ahead), self._rates_from],
            "chosen": self._chosen,
            "ratios": [self._rates.own_rate, list(self._rates.ratios)],
            "snapshots": [self._snapshot, self._leader, self._parked, self._best],
            "average": self._average.state_dict(),
            "rows": [_saved_rows(self._trial_rows), _saved_rows(self._leader_rows)],
            "feed": self._feed.state_dict(self.in_trial),
            "random": random_state(),
        }

    def load_state_dict(self, state: Mapping[str, Any]) -> None:
        """Call it on every rank, after the model's and the optimiser's, and before `batches`."""
        if state.get("version") != STATE_VERSION:
            raise SearchError("This is not the state_dict of a RateSearch, or it is from a newer Paceline.")
        if state["steps"] != self._steps:
            raise SearchError(f"The saved search has {state['steps']} steps, but this one has {self._steps}.")
        self._courier.answers()
        self._is_alone = self._link.ranks.leaders(state["controller"] is None)
        if not self._is_alone:
            epoch = _checked(self._link.open(self._settings, state["controller"]))["epoch"]
            # A retreat that the saved search had not heard of yet makes the losses up to then stale.
            self._epoch = epoch - any(_is_retreat(order) for _, order in state["courier"]["answers"])
        else:
            self._link.give_up()
        self._courier.load_state_dict(state["courier"])
        self._kept, self._stage_start, self._into_trial, self._leader_steps, self._next_validation = state["counts"]
        self._next, self._rate, self._is_averaged, self._rates_ahead, self._rates_from = state["order"]
        self._chosen, self._first_score = state["chosen"], None
        self._rates.own_rate, self._rates.ratios = state["ratios"][0], list(state["ratios"][1])
        self._snapshot, self._leader, self._parked, self._best = copied(list(state["snapshots"]))
        self._average.load_state_dict(state["average"])
        self._trial_rows, self._leader_rows = (_loaded_rows(rows, self._link.seconds()) for rows in state["rows"])
        self._place.step = self._kept + self._into_trial
        self._place.held = self._trial_rows if self._into_trial else None
        is_own = state["rank"] == self._link.ranks.rank
        self._feed.load_state_dict(state["feed"], is_own)
        if is_own:
            set_random_state(state["random"])
        self._unpark()
        self._rates.set(self._rate)
        if self._next in ("validate", "validate_average", "finish"):
            self._follow({"do": [], "next": self._next})

    def _before_optimizer_step(self, *unused: object) -> None:
        if self._parked is None:
            self._rates.check()
        self._has_stepped = True
        self._begin_step()

    def _begin_step(self) -> None:
        """What the script logs from here on belongs to the coming step."""
        if self._next == "trial_step":
            if self._trial_rows is self._leader_rows:  # This trial goes on from the leader's end.
                self._trial_rows = list(self._trial_rows)
            self._place.step, self._place.held = self._kept + self._into_trial + 1, self._trial_rows
        else:
            self._place.step, self._place.held = self._kept + (self._next == "step"), None

    def _look_at_loop(self) -> None:
        if self._calls == 1:
            self._rates.find_schedulers()
            # Logged only here, since in a run that is about to be resumed it would supersede the whole curve.
            if self._first_score is not None and self._validate_every:
                self._link.log_kept(self._metric, self._first_score, 0)
        elif not self._is_led:
            needed = f"about {self._total_steps}" if self._total_steps else "more than that"
            say(
                f"This loop follows neither search.batches() nor search.done. To keep {self._steps} steps, the search "
                f"computes {needed}, so a loop of {self._steps} batches would end before the rate has come down."
            )

    def _keep(self, loss: Any) -> None:
        kept = self._kept = self._kept + 1
        seconds, courier = self._link.seconds(), self._courier
        courier.unsent.append((loss, seconds, kept, self._rate))
        if kept > self._warmup:
            self._chosen = (kept, self._rate)
        if kept - self._rates_from >= len(self._rates_ahead):
            return self._hear(courier.all_answers(self._epoch))
        if kept % self._block == 0:
            courier.send(self._epoch)
            if answers := courier.answers(kept - self._block):
                return self._hear(answers)
        elif kept % STEPS_TO_SEND == 0 if self._are_joined else seconds > self._sent_at + SECONDS_TO_SEND:
            courier.send(self._epoch)
            self._sent_at = seconds
        self._rate = self._rates_ahead[kept - self._rates_from]
        self._rates.set(self._rate)

    def _hear(self, answers: list[Order]) -> None:
        """Of kept steps, of which the last few may still be unanswered."""
        order = next((order for order in answers if order.get("do") or "error" in order), answers[-1])
        if _is_retreat(order) and self._link.looks_ahead:
            self._courier.all_answers(self._epoch)
            self._begin_epoch()
        self._follow(order)

    def _begin_epoch(self) -> None:
        self._epoch += 1
        self._link.tell(self._epoch, [])  # Marks the end of the points of the dropped steps.

    def _try(self, loss: Any) -> None:
        self._unpark()
        if self._is_averaged:
            self._average.add()
        self._into_trial += self.in_trial
        self._follow(self._tell(loss))

    def _tell(self, loss: Any) -> Order:
        order = self._link.tell(self._epoch, [(loss, self._link.seconds(), 0, 0.0)])
        if order.get("epoch", self._epoch) > self._epoch:
            self._begin_epoch()
        return order

    def _follow(self, order: Order) -> None:
        try:
            while True:
                order = self._own_order() if order.get("lost") else _checked(order)
                for deed in order["do"]:
                    self._do(deed)
                if order.get("best"):
                    self._best = self._snapshot
                self._next = order["next"]
                if self._next == "validate_average":
                    with self._average.in_model():
                        score = self._score()
                elif self._next == "validate":
                    score = self._score()
                    self._checked = None if self._into_trial else (self._calls, score)
                elif self._next == "start" and self._validate:
                    score = self._first_score = self._score()
                else:
                    break
                order = self._tell(self._sign * score)
        except BaseException:
            self._park()
            raise
        if self._next == "finish":
            self._release_optimizer()
            if order.get("deliver_best") and self._best:
                self._trained.restore_weights(self._best)
                self._checked = None
                if self._link.ranks.rank == 0:
                    say("The model was clearly better by `validate` before the end, so it gets those weights back.")
            self._snapshot = self._leader = self._best = None
            if self._validate_every:
                self._next_validation = self._kept
            self._link.leave_run()
            return
        self._rate, self._is_averaged = order["rate"], order["average"]
        self._rates_ahead = order.get("rates", []) if self._runs_ahead else []
        self._rates_from = order.get("kept", self._kept)
        if self._rates_from < self._kept:
            self._rate = self._rates_ahead[self._kept - self._rates_from]
        # Without `validate`, a first step at the rate 0 measures the starting loss.
        self._rates.set(self._rate)

    def _own_order(self) -> Order:
        """With no controller, the rate falls in a straight line to zero, which is also all that a cool-down does."""
        if self._chosen is None:
            raise SearchError("Paceline has gone before the search had chosen a rate.")
        if not self._is_alone:
            say("Paceline has gone. Training goes on, with the rate falling in a straight line to zero.")
        self._is_alone = True
        self._park()
        self._into_trial, self._parked = 0, None
        step, rate = self._chosen
        rate *= (self._steps - self._kept) / (self._steps - step + 1)
        return {"do": [], "next": "step" if self._kept < self._steps else "finish", "rate": rate, "average": False}

    def _do(self, deed: str) -> None:
        self._rates.take_new_groups()
        if deed == "snapshot":
            self._snapshot, self._stage_start = self._trained.snapshot(), self._kept
            self._feed.begin_stage()
        elif deed == "hold":
            self._leader, self._leader_steps = self._trained.snapshot(), self._into_trial
            self._leader_rows = self._trial_rows
            return
        elif deed == "restore":
            self._rewind()
        elif deed == "adopt" and self._leader:
            self._adopt(self._leader)
        self._average, self._trial_rows, self._into_trial = Average(self._model), [], 0
        self._feed.begin_trial()

    def _rewind(self) -> None:
        self._checked = None
        if self._snapshot:
            self._trained.restore(self._snapshot)
            self._optimizer.zero_grad()
        if self._kept > self._stage_start:
            self._kept = self._place.step = self._stage_start
            self._place.held = []  # What is logged of the step just taken is dropped with it.
            if self._validate_every:
                self._next_validation = (self._kept // self._validate_every + 1) * self._validate_every

    def _adopt(self, leader: dict[str, Any]) -> None:
        self._trained.restore(leader)
        self._kept += self._leader_steps
        if isinstance(self._link, RunLink):
            for row in self._leader_rows:
                self._link.run.write(*row)
        if self._place.held is self._leader_rows:
            self._place.held = None
        self._leader, self._leader_rows = None, []

    def _park(self) -> None:
        """Sets the trial's weights aside, for the kept ones."""
        if (self.in_trial or self._into_trial) and self._snapshot and not self._parked:
            self._rates.take_new_groups()
            self._parked = self._trained.snapshot()
            self._trained.restore(self._snapshot)
            self._place.step, self._place.held = self._kept, None

    def _unpark(self) -> None:
        if self._parked:
            self._trained.restore(self._parked)
            self._rates.set(self._rate)
            self._parked = None

    def _widen_snapshots(self) -> None:
        for snapshot in (self._snapshot, self._leader, self._parked, self._best):
            if snapshot:
                self._trained.widen(snapshot)

    def _score(self) -> float:
        assert self._validate is not None
        with modes_kept(self._model), torch.no_grad():
            self._model.eval()
            return fetched(self._validate())

    def _draw_validation(self) -> None:
        if answers := self._courier.all_answers(self._epoch):
            self._hear(answers)
        if self._kept >= self._next_validation:
            self._next_validation = (self._kept // self._validate_every + 1) * self._validate_every
            is_known = self._checked and self._checked[0] == self._calls
            score = self._checked[1] if self._checked and is_known else self._score()
            self._link.log_kept(self._metric, score, self._kept)

    def _release_optimizer(self) -> None:
        if self._hook:
            self._hook.remove()

    def _close(self, ending: dict[str, str]) -> None:
        """With no `ending`, the run is being ended by other means."""
        if self._is_closed:
            return
        self._is_closed = True
        is_early = self._next != "finish"
        self._release_optimizer()
        try:
            self._park()
            with contextlib.suppress(SearchError):  # A service saves nothing.
                self._last_state = self.state_dict()
            answers = self._courier.answers()
            if self._courier.unsent:
                answers.append(self._link.tell_last(self._epoch, self._courier.unsent))
            if any(map(_is_retreat, answers)):
                self._rewind()
        finally:
            self._next, self._snapshot, self._leader, self._parked, self._best = "finish", None, None, None, None
            self._place.step, self._place.held = self._kept, None
            self._courier.close()
            if is_early and self._link.ranks.rank == 0:
                say(f"The search ends early, with {self._kept} of its {self._steps} steps kept.")
            self._link.close(ending, is_early)


def _checked(order: Order) -> Order:
    if "error" in order:
        raise SearchError(order["error"])
    return order


def _is_retreat(order: Order) -> bool:
    """Of an answer to kept steps."""
    return "restore" in order.get("do", ())


def _saved_rows(rows: list[Row]) -> list[tuple[dict[str, float], int]]:
    return [({name: fetched(value) for name, value in numbers.items()}, step) for numbers, _, step, _ in rows]


def _loaded_rows(rows: list[tuple[dict[str, float], int]], seconds: float) -> list[Row]:
    return [(numbers, {}, step, seconds) for numbers, step in rows]


def _link(ranks: Ranks, name: str | None, host: str | None, port: int | None, job: str) -> Link:
    host, port = host or os.environ.get("PACELINE_HOST"), port or int(os.environ.get("PACELINE_PORT") or 0)
    # Only a service can join ranks that know nothing of each other.
    needs_service = bool(host or port) or (ranks.size > 1 and not ranks.are_joined)
    if ranks.leaders(needs_service or not (is_launched() or program())):
        return ServiceLink(ranks, host or "localhost", port or 12315, job)
    return RunLink(ranks, name)
