"""Small models for the tests of the search. As a script, it trains one that saves checkpoints and is then killed."""

import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

import paceline
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

torch.set_num_threads(1)
INPUTS = torch.linspace(-1, 1, 32).view(16, 2)
TARGETS = INPUTS.sum(dim=1, keepdim=True).sin()


class Trainer:
    """Has one batch, so that its path follows from its rates alone."""

    def __init__(self) -> None:
        self.model = nn.Sequential(nn.Linear(2, 4), nn.BatchNorm1d(4), nn.Linear(4, 1))
        for parameter in self.model.parameters():
            parameter.data = torch.linspace(-0.5, 0.7, parameter.numel()).view_as(parameter).clone()
        self.optimizer = torch.optim.SGD(self.model.parameters(), lr=0.01, momentum=0.9)

    def loss(self) -> torch.Tensor:
        return nn.functional.mse_loss(self.model(INPUTS), TARGETS)

    def step(self) -> torch.Tensor:
        self.optimizer.zero_grad()
        loss = self.loss()
        loss.backward()
        self.optimizer.step()
        return loss

    def replayed(self, rates: list[float]) -> "Trainer":
        for rate in rates:
            self.optimizer.param_groups[0]["lr"] = rate
            self.step()
        return self


def assert_same_weights(first: nn.Module, second: nn.Module) -> None:
    torch.testing.assert_close(first.state_dict(), second.state_dict(), atol=0, rtol=0)


def assert_on_path(model: nn.Module, rates: list[float]) -> None:
    """It has the weights that these rates end with, or earlier ones that are better by the validation."""
    replay = Trainer()
    for rate in [None, *rates]:
        replay.replayed([] if rate is None else [rate])
        if all(map(torch.equal, model.state_dict().values(), replay.model.state_dict().values())):
            losses = (
                nn.functional.mse_loss(one.eval()(INPUTS), TARGETS) for one in (model, Trainer().replayed(rates).model)
            )
            assert next(losses) <= next(losses)
            return
    raise AssertionError("The model is nowhere on the path of the rates.")


class Shuffled:
    """Draws on every source of chance that a resume must restore, and has ten losses that make the search retreat."""

    STEPS = 400
    DIVERGES_AT = 300

    def __init__(self) -> None:
        torch.manual_seed(0)
        inputs = torch.randn(100, 2)
        self.loader = DataLoader(TensorDataset(inputs, inputs.sum(1, keepdim=True).sin()), batch_size=8, shuffle=True)
        self.model = nn.Sequential(nn.Linear(2, 8), nn.Dropout(0.1), nn.Tanh(), nn.Linear(8, 1))
        self.optimizer = torch.optim.Adam(self.model.parameters())
        self.search = paceline.RateSearch(self.model, self.optimizer, self.STEPS, lambda: self.loss(INPUTS, TARGETS))
        self.computed = 0

    def loss(self, inputs: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        return nn.functional.mse_loss(self.model(inputs), targets)

    def train(self, after_step: Callable[[], object] = lambda: False) -> None:
        for inputs, targets in self.search.batches(self.loader):
            self.optimizer.zero_grad()
            loss = self.loss(inputs, targets)
            loss.backward()
            self.optimizer.step()
            self.computed += 1
            self.search.step(loss * (torch.inf if 0 <= self.computed - self.DIVERGES_AT < 10 else 1))
            paceline.log({"own": loss})
            if after_step():
                break

    def save(self, path: Path) -> None:
        parts = {name: getattr(self, name).state_dict() for name in ("model", "optimizer", "search")}
        torch.save({**parts, "computed": self.computed}, path)

    def load(self, path: Path) -> None:
        saved = torch.load(path)
        for name in ("model", "optimizer", "search"):
            getattr(self, name).load_state_dict(saved[name])
        self.computed = saved["computed"]


def main(saved_at: int, killed_at: int) -> None:
    run = paceline.init(id="killed", resume="allow")
    training = Shuffled()

    def after_step() -> None:
        if training.computed == saved_at:
            training.save(run.folder / "checkpoint.pt")
        if training.computed == killed_at:
            training.search.state_dict()  # So that Paceline has points from after the checkpoint.
            os.kill(os.getpid(), signal.SIGKILL)

    training.train(after_step)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
