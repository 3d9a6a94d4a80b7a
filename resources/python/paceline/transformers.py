"""Tracking and the rate search for Hugging Face's Trainer."""

from __future__ import annotations

import inspect
from typing import Any

import transformers

from paceline import tracking
from paceline.faults import SearchError
from paceline.hidden_trials import Batches, HiddenTrials
from paceline.live_run import Run
from paceline.state import own_randomness

TOTALS = {"train_runtime", "train_samples_per_second", "train_steps_per_second", "train_loss", "total_flos"}


class PacelineCallback(transformers.TrainerCallback):  # type: ignore[misc]
    """Logs to the open run, or opens one with the arguments of `paceline.init`."""

    def __init__(self, **arguments: Any) -> None:
        self._arguments = arguments
        self.run: Run | None = None

    def opened(self, args: Any, state: Any, model: Any) -> Run:
        if self.run is None or self.run.is_finished:
            silence = {} if state.is_world_process_zero else {"mode": "disabled"}
            self.run = tracking.joined("transformers", **{"name": args.run_name, **self._arguments, **silence})
            self.run.config.setdefaults(args.to_dict())  # Which masks access tokens.
            if hasattr(getattr(model, "config", None), "to_diff_dict"):
                self.run.config.setdefaults({"model": model.config.to_diff_dict()})
        return self.run

    def on_train_begin(self, args: Any, state: Any, control: Any, model: Any = None, **unused: Any) -> None:
        self.opened(args, state, model)

    def on_log(self, args: Any, state: Any, control: Any, logs: Any = None, model: Any = None, **unused: Any) -> None:
        run = self.opened(args, state, model)
        run.summary.update({_grouped(name): value for name, value in logs.items() if name in TOTALS})
        run.log({_grouped(name): value for name, value in logs.items() if name not in TOTALS}, state.global_step)

    def on_predict(self, args: Any, state: Any, control: Any, metrics: Any, model: Any = None, **unused: Any) -> None:
        self.on_log(args, state, control, metrics, model)


def _grouped(name: str) -> str:
    group, _, rest = name.partition("_")
    if name == "train_loss":
        return "train/mean_loss"
    return f"{group}/{rest}" if group in ("train", "eval", "test") and rest else f"train/{name}"


class RateSearchCallback(transformers.TrainerCallback):  # type: ignore[misc]
    """Searches the rate over all of the Trainer's steps, in place of its scheduler. Takes RateSearch's arguments."""

    def __init__(self, **arguments: Any) -> None:
        self._arguments = arguments
        self._trainer: Any = None
        self._loader: Any = None
        self._loss: Any = 0.0
        self.search: HiddenTrials | None = None

    def on_train_begin(self, args: Any, state: Any, control: Any, **unused: Any) -> None:
        trainer = self._trainer = _calling_trainer()
        if trainer.is_deepspeed_enabled or trainer.is_fsdp_enabled:
            raise SearchError("The rate search needs the whole model on each device, as with one device or DDP.")
        # The Trainer has loaded the checkpoint's scheduler into one of its own, which takes any attribute.
        saved = vars(trainer.lr_scheduler).pop("rate_search", None)
        if state.global_step > 0 and saved is None:
            raise SearchError("The checkpoint is from a run without the rate search. Start from its weights alone.")
        for callback in trainer.callback_handler.callbacks:
            if isinstance(callback, PacelineCallback):
                callback.opened(args, state, trainer.model)
        arguments = {"warmup": args.get_warmup_steps(state.max_steps), "name": args.run_name, **self._arguments}
        if trainer.accelerator.scaler:
            arguments["also"] = [trainer.accelerator.scaler, *arguments.get("also", ())]
        if trainer.eval_dataset is not None and "validate" not in arguments:
            name = next(iter(trainer.eval_dataset)) if isinstance(trainer.eval_dataset, dict) else None
            loader = trainer.get_eval_dataloader(name)
            arguments["validate"] = lambda: self._validation(loader)
        self.search = HiddenTrials(trainer.model, trainer.optimizer, state.max_steps, **arguments)
        if saved:
            self.search.load_state_dict(saved)
        trainer.lr_scheduler = trainer.callback_handler.lr_scheduler = _Scheduler(self.search, trainer.optimizer)
        self._loader = trainer.get_train_dataloader()
        self._listen_for_losses()
        self._catch_up(self.search, state.global_step)

    def on_step_end(self, args: Any, state: Any, control: Any, **unused: Any) -> None:
        if self.search and not self.search.done:
            self.search.step(self._taken_loss())
            self._catch_up(self.search, state.global_step)

    def on_train_end(self, args: Any, state: Any, control: Any, **unused: Any) -> None:
        if self.search:
            self.search.close()

    def _listen_for_losses(self) -> None:
        """No callback is told the loss."""
        training_step = getattr(self._trainer.training_step, "original", self._trainer.training_step)

        def listening(*arguments: Any, **named: Any) -> Any:
            loss = training_step(*arguments, **named)
            self._loss = self._loss + loss  # The Trainer has divided it by the batches of a step.
            return loss

        vars(listening)["original"] = training_step
        self._trainer.training_step, self._loss = listening, 0.0

    def _taken_loss(self) -> Any:
        loss, self._loss = self._loss, 0.0
        return loss

    def _catch_up(self, search: HiddenTrials, steps: int) -> None:
        if search.lags(steps):
            if hasattr(self._loader, "set_epoch"):
                self._loader.set_epoch(steps + 1)  # Or each stage would try the same rows.
            count = self._trainer.args.gradient_accumulation_steps
            search.catch_up(steps, Batches(lambda: iter(self._loader)), count, self._train)

    def _train(self, batches: list[Any]) -> Any:
        trainer = self._trainer
        batches, items = trainer.get_batch_samples(iter(batches), len(batches), trainer.args.device)
        trainer.current_gradient_accumulation_steps = len(batches)
        trainer.accelerator.sync_gradients = True
        for batch in batches:
            trainer.training_step(trainer.model_wrapped, batch, items)
        if trainer.args.max_grad_norm:
            trainer.accelerator.clip_grad_norm_(trainer.model.parameters(), trainer.args.max_grad_norm)
        trainer.optimizer.step()
        trainer.model.zero_grad()
        return self._taken_loss()

    def _validation(self, loader: Any) -> float:
        trainer = self._trainer
        with own_randomness():
            losses = [trainer.prediction_step(trainer.model, batch, True)[0] for batch in loader]
        if not losses or losses[0] is None:
            raise SearchError("The evaluation data gives no loss. Pass RateSearchCallback a function as validate=.")
        return float(sum(losses) / len(losses))


class _Scheduler:
    """Gives the Trainer the search's rate to log, and its state to save."""

    def __init__(self, search: HiddenTrials, optimizer: Any) -> None:
        self._search, self.optimizer = search, optimizer

    def step(self, *unused: Any) -> None:
        """The callback has the search take the step."""

    def get_last_lr(self) -> list[float]:
        return [group["lr"] for group in self.optimizer.param_groups]

    def state_dict(self) -> dict[str, Any]:
        # The Trainer's usual scheduler, which will load this, insists on its own key.
        return {"rate_search": self._search.state_dict(), "lr_lambdas": [None] * len(self.optimizer.param_groups)}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        vars(self).update(state)


def _calling_trainer() -> Any:
    """Trials need the Trainer's own way to take a step, and a callback is not given the Trainer."""
    frame = inspect.currentframe()
    while frame and not isinstance(frame.f_locals.get("self"), transformers.Trainer):
        frame = frame.f_back
    if frame is None:
        raise SearchError("RateSearchCallback works only as a callback of a transformers.Trainer.")
    return frame.f_locals["self"]
