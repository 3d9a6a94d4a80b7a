"""A logger and the rate search for PyTorch Lightning, under either of its package names."""

from __future__ import annotations

import contextlib
import copy
import importlib
import importlib.util
import itertools
import math
import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import torch

from paceline import tracking
from paceline.faults import SearchError
from paceline.hidden_trials import Batches, HiddenTrials
from paceline.images import Image
from paceline.live_run import Run, ending_of
from paceline.media import Table
from paceline.state import own_randomness, set_random_state


def _lightning() -> Any:
    """The two packages refuse each other's classes, so it is the one that the script has imported."""
    names = [name for name in ("lightning.pytorch", "pytorch_lightning") if name in sys.modules]
    names.append("lightning.pytorch" if importlib.util.find_spec("lightning") else "pytorch_lightning")
    return importlib.import_module(names[0])


pl = _lightning()


class PacelineLogger(pl.loggers.Logger):  # type: ignore[misc, name-defined]
    """Logs to the open run, or opens one with the arguments of `paceline.init`. Checkpoints go to the run's folder."""

    def __init__(self, name: str | None = None, **arguments: Any) -> None:
        super().__init__()
        self._arguments = {"name": name, **arguments}
        self._run: Run | None = None

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_run": None}

    @property
    def experiment(self) -> Run:
        if self._run is None:
            silence = {"mode": "disabled"} if pl.utilities.rank_zero_only.rank != 0 else {}
            self._run = tracking.joined("lightning", **{**self._arguments, **silence})
        return self._run

    @property
    def name(self) -> str:
        return "lightning"

    @property
    def version(self) -> str:
        return ""

    @property
    def save_dir(self) -> str | None:
        return None if self.experiment.disabled else self.experiment.dir

    def log_hyperparams(self, params: Any, *unused: Any, **more: Any) -> None:
        self.experiment.config.update(params)

    def log_metrics(self, metrics: Mapping[str, Any], step: int | None = None) -> None:
        self.experiment.log(metrics, step)

    def log_image(
        self, key: str, images: Sequence[Any], step: int | None = None, caption: Any = (), **more: Any
    ) -> None:
        captions = itertools.chain(caption, itertools.repeat(None))
        self.experiment.log({key: [Image(image, caption=text) for image, text in zip(images, captions)]}, step, False)

    def log_table(self, key: str, *arguments: Any, step: int | None = None, **named: Any) -> None:
        self.experiment.log({key: Table(*arguments, **named)}, step, False)

    log_text = log_table

    def watch(self, *unused: Any, **more: Any) -> None:
        """As `paceline.watch`."""


class RateSearchCallback(pl.Callback):  # type: ignore[misc, name-defined]
    """Searches the rate over all of the trainer's steps.

    monitor: What `validation_step` logs that ranks the trials. By default its result, or else its first loss.
    Other arguments are those of RateSearch.
    """

    def __init__(self, monitor: str | None = None, **arguments: Any) -> None:
        self._monitor, self._arguments = monitor, arguments
        self._saved: dict[str, Any] = {}
        self._losses: list[Any] = []
        self._last_loss: Any = 0.0
        self._steps_seen = 0
        self.search: HiddenTrials | None = None

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "search": None}

    def state_dict(self) -> dict[str, Any]:
        return self.search.state_dict() if self.search else self._saved

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self._saved = state_dict
        if state_dict.get("rank") == tracking.rank():
            set_random_state(state_dict["random"])  # Lightning does not, and is about to shuffle.

    def on_train_start(self, trainer: Any, module: Any) -> None:
        _check(trainer, module)
        for logger in trainer.loggers:
            if isinstance(logger, PacelineLogger):
                logger.experiment  # noqa: B018 (opens the run that the search is to join)
        saved, self._saved = self._saved, {}
        if trainer.global_step > 0 and not saved:
            raise SearchError("The trainer has taken steps without this search. Start it from the weights alone.")
        arguments = {**self._arguments, "also": [trainer.precision_plugin, *self._arguments.get("also", ())]}
        if sum(trainer.num_val_batches) > 0:
            arguments.setdefault("validate", lambda: _validation(trainer, module, self._monitor))
        steps = int(trainer.estimated_stepping_batches)
        self.search = HiddenTrials(module, trainer.optimizers[0], steps, **arguments)
        if saved:
            self.search.load_state_dict(saved)
        self._steps_seen = trainer.global_step
        self._catch_up(self.search, trainer, module)

    def on_train_batch_end(self, trainer: Any, module: Any, outputs: Any, batch: Any, index: int) -> None:
        if outputs and outputs.get("loss") is not None:
            self._losses.append(outputs["loss"])  # Lightning has divided it by the batches of a step.
        if self.search is None or trainer.global_step == self._steps_seen or self.search.done:
            return
        self._steps_seen = trainer.global_step
        if self._losses:
            self._last_loss = sum(self._losses) * (trainer.accumulate_grad_batches / len(self._losses))
        self._losses = []
        self.search.step(self._last_loss)
        self._catch_up(self.search, trainer, module)

    def on_fit_end(self, trainer: Any, module: Any) -> None:
        if self.search:
            self.search.close()

    def on_exception(self, trainer: Any, module: Any, exception: BaseException) -> None:
        if self.search:
            self.search._close(ending_of(exception))

    def _catch_up(self, search: HiddenTrials, trainer: Any, module: Any) -> None:
        if search.lags(trainer.global_step):
            loader = Batches(lambda: _training_batches(trainer))
            with _out_of_sight(trainer, module):
                count = trainer.accumulate_grad_batches
                search.catch_up(trainer.global_step, loader, count, lambda batches: self._train(trainer, batches))

    def _train(self, trainer: Any, batches: list[Any]) -> Any:
        module, optimizer, losses = trainer.lightning_module, trainer.optimizers[0], []

        def closure(index: int) -> Any:
            with torch.enable_grad():
                arguments = _arguments_of(module.training_step, _on_device(trainer, batches[index], 0), index)
                output = trainer.strategy.training_step(*arguments)
                trainer.strategy.post_training_step()
                if index == 0:
                    optimizer.zero_grad()
                if (loss := _loss_in(output)) is not None:
                    losses.append(loss.detach())
                    trainer.strategy.backward(loss / len(batches), optimizer)
                return loss

        last = len(batches) - 1
        for index in range(last):
            closure(index)
        module.optimizer_step(trainer.current_epoch, last, module.optimizers(), lambda: closure(last))
        return sum(losses) / len(losses) if losses else self._last_loss


def _check(trainer: Any, module: Any) -> None:
    if not module.automatic_optimization or len(trainer.optimizers) != 1:
        raise SearchError("The rate search needs automatic optimisation, with one optimiser.")
    if trainer.lr_scheduler_configs:
        raise SearchError("configure_optimizers gives a scheduler, which would override the search. Leave it out.")
    if not isinstance(trainer.strategy, (pl.strategies.SingleDeviceStrategy, pl.strategies.DDPStrategy)) or (
        isinstance(trainer.strategy, pl.strategies.DeepSpeedStrategy)
    ):
        raise SearchError("The rate search needs the whole model on each device, as with one device or DDP.")
    if not 0 < trainer.estimated_stepping_batches < math.inf:
        raise SearchError("The rate search needs the length of the run. Give the Trainer max_steps.")


def _apart(loader: Any) -> Any:
    """A loader with persistent workers has one iterator, which a second pass would reset."""
    if getattr(loader, "persistent_workers", False):
        loader = copy.copy(loader)
        loader._iterator = None
    return loader


def _training_batches(trainer: Any) -> Iterator[Any]:
    combined = copy.copy(trainer.fit_loop._combined_loader)
    combined._iterator = None
    combined.flattened = [_apart(loader) for loader in combined.flattened]
    return (batch for batch, _, _ in combined)


def _on_device(trainer: Any, batch: Any, loader: int) -> Any:
    batch = trainer.lightning_module._on_before_batch_transfer(trainer.precision_plugin.convert_input(batch), loader)
    return trainer.strategy.batch_to_device(batch, dataloader_idx=loader)


def _arguments_of(hook: Any, batch: Any, *indexes: int) -> list[Any]:
    takes_index = pl.utilities.signature_utils.is_param_in_hook_signature(hook, "batch_idx", min_args=2)
    return [batch, *indexes[0 if takes_index else 1 :]]


def _loss_in(output: Any) -> Any:
    return output.get("loss") if isinstance(output, Mapping) else output


def _validation(trainer: Any, module: Any, monitor: str | None) -> float:
    """The mean over the batches of the first validation loader."""
    loaders = trainer.fit_loop.epoch_loop.val_loop._combined_loader.flattened
    limit = trainer.num_val_batches[0]
    scores: list[Any] = []
    with own_randomness(), _out_of_sight(trainer, module) as logged:
        trainer.validating = True
        for metric in _metrics(module):
            metric.reset()
        for index, batch in enumerate(itertools.islice(loaders[0], None if limit == math.inf else limit)):
            logged.clear()
            indexes = (index, 0) if len(loaders) > 1 else (index,)
            arguments = _arguments_of(module.validation_step, _on_device(trainer, batch, 0), *indexes)
            result = _loss_in(trainer.strategy.validation_step(*arguments))
            if monitor is None and isinstance(result, torch.Tensor) and result.numel() == 1:
                scores.append(result)
            elif names := [name for name in logged if (name == monitor if monitor else "loss" in name)]:
                scores.append(logged[names[0]])
            else:
                raise SearchError(
                    f"validation_step logs {sorted(logged)}, but not {monitor or 'a loss'!r}. Pass one of those to "
                    "RateSearchCallback as monitor=, or a function as validate=."
                )
        return float(scores[-1].compute() if hasattr(scores[-1], "compute") else sum(scores) / len(scores))


def _metrics(module: Any) -> list[Any]:
    return [part for part in module.modules() if isinstance(part, sys.modules["torchmetrics"].Metric)]


@contextlib.contextmanager
def _out_of_sight(trainer: Any, module: Any) -> Iterator[dict[str, Any]]:
    """Keeps steps from the callbacks, the loggers, the module's metrics, and the lists where it gathers outputs."""
    logged: dict[str, Any] = {}
    lists = [(items, list(items)) for items in vars(module).values() if type(items) is list]
    counters = ("_update_count", "_computed")
    states = [(m, {k: copy.deepcopy(getattr(m, k)) for k in (*m._defaults, *counters)}) for m in _metrics(module)]
    callbacks, stage, outer = trainer.callbacks, trainer.state.stage, vars(module).get("log")
    trainer.callbacks = []
    module.log = lambda name, value, *unused, **more: logged.__setitem__(name, value)
    try:
        yield logged
    finally:
        del module.log
        if outer:
            module.log = outer
        trainer.callbacks, trainer.state.stage = callbacks, stage
        for items, before in lists:
            items[:] = before
        for metric, state in states:
            for key, value in state.items():
                setattr(metric, key, value)
