"""The tasks that are PyTorch scripts, and the rivals of the search in PyTorch."""

import functools
import itertools
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from search.tasks import Task

Rows = tuple[torch.Tensor, torch.Tensor]


@dataclass
class Script:
    model: nn.Module
    optimizer: torch.optim.Optimizer
    train: Rows
    validation: Rows
    test: Rows
    batch: int
    scale: float = 1
    offset: float = 0
    validates: bool = True

    def loss(self, rows: Rows) -> torch.Tensor:
        return self.scale * functional.cross_entropy(self.model(rows[0]), rows[1]) + self.offset

    def batches(self, seed: int) -> Iterator[Rows]:
        generator = torch.Generator().manual_seed(seed)
        while True:
            for rows in torch.randperm(len(self.train[1]), generator=generator).split(self.batch)[:-1]:
                yield self.train[0][rows], self.train[1][rows]

    def gradient(self, rows: Rows) -> torch.Tensor:
        self.model.zero_grad()
        loss = self.loss(rows)
        loss.backward()
        return loss

    @torch.no_grad()
    def scores(self) -> dict[str, float]:
        """As the results of a built-in method."""
        results = {}
        for split, (inputs, labels) in {"validation": self.validation, "test": self.test}.items():
            logits = self.model(inputs)
            results[f"{split}_loss"] = functional.cross_entropy(logits, labels).item()
            results[f"{split}_accuracy"] = (logits.argmax(1) == labels).float().mean().item()
        return results


@functools.cache
def images(folder: Path) -> tuple[Rows, Rows]:
    arrays = np.load(folder / "fashion-14.npz")
    train, test = (
        (torch.tensor(arrays[f"x_{split}"]).flatten(1) / 80 - 0.9, torch.tensor(arrays[f"y_{split}"]).long())
        for split in ("train", "test")
    )
    return train, test


def part(rows: Rows, which: slice | torch.Tensor) -> Rows:
    return rows[0][which], rows[1][which]


def layers(*widths: int) -> nn.Sequential:
    return nn.Sequential(*(each for a, b in itertools.pairwise(widths) for each in (nn.Linear(a, b), nn.ReLU())))


def perceptron(folder: Path, scale: str, offset: str, validates: str = "1") -> Script:
    train, test = images(folder)
    model = layers(196, 64, 32, 32, 10)[:-1]
    optimizer = torch.optim.SGD(model.parameters(), 0.01, momentum=0.9)
    splits = part(train, slice(2000, None)), part(train, slice(2000)), test
    return Script(model, optimizer, *splits, 64, float(scale), float(offset), validates == "1")


@functools.cache
def pretrained(folder: Path) -> dict[str, torch.Tensor]:
    """On the classes 5 to 9, which are mostly shoes."""
    with torch.random.fork_rng():
        torch.manual_seed(0)
        rows = part(images(folder)[0], images(folder)[0][1] >= 5)
        model = nn.Sequential(layers(196, 128, 64), nn.Linear(64, 10))
        script = Script(model, torch.optim.Adam(model.parameters()), rows, rows, rows, 64)
        for batch in itertools.islice(script.batches(0), 1500):
            script.gradient(batch)
            script.optimizer.step()
    return model[0].state_dict()


def fine_tuning(folder: Path, kind: str, rows: str) -> Script:
    train, test = (part(split, split[1] < 5) for split in images(folder))
    body, head = layers(196, 128, 64), nn.Linear(64, 5)
    body.load_state_dict(pretrained(folder))
    rate = 1e-3 if kind == "adamw" else 0.01
    groups = [{"params": body.parameters(), "lr": rate / 3}, {"params": head.parameters()}]
    optimizer = torch.optim.AdamW(groups, rate) if kind == "adamw" else torch.optim.SGD(groups, rate, momentum=0.9)
    splits = part(train, slice(500, 500 + int(rows))), part(train, slice(500)), test
    return Script(nn.Sequential(body, head), optimizer, *splits, 32)


class Transformer(nn.Module):
    WIDTH, CONTEXT = 32, 16

    def __init__(self, characters: int, depth: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(characters, self.WIDTH)
        self.places = nn.Parameter(torch.randn(self.CONTEXT, self.WIDTH))
        self.blocks = nn.ModuleList(
            nn.TransformerEncoderLayer(self.WIDTH, 2, 2 * self.WIDTH, 0, batch_first=True, norm_first=True)
            for _ in range(depth)
        )
        self.head = nn.Sequential(nn.LayerNorm(self.WIDTH), nn.Linear(self.WIDTH, characters))
        self.mask = nn.Transformer.generate_square_subsequent_mask(self.CONTEXT)

    def forward(self, text: torch.Tensor) -> torch.Tensor:
        hidden = self.embedding(text) + self.places
        for block in self.blocks:
            hidden = block(hidden, self.mask, is_causal=True)
        return self.head(hidden).transpose(1, 2)


def transformer(folder: Path, layers: str, batch: str) -> Script:
    alphabet, codes = np.unique(np.fromfile(folder / "kjv.txt", np.uint8), return_inverse=True)
    text = torch.tensor(codes).unfold(0, Transformer.CONTEXT + 1, Transformer.CONTEXT + 1)
    text = text[torch.randperm(len(text), generator=torch.Generator().manual_seed(0))]
    model = Transformer(len(alphabet), int(layers))
    splits = ((rows[:, :-1], rows[:, 1:]) for rows in (text[2400:], text[:400], text[400:2400]))
    return Script(model, torch.optim.AdamW(model.parameters()), *splits, int(batch))


def on_line(script: Script, steps: int, seed: int, rate: float) -> None:
    """A warm-up over a twentieth, then a straight fall."""
    groups, warmup = script.optimizer.param_groups, steps // 20
    ratios = [group["lr"] / script.optimizer.defaults["lr"] for group in groups]
    for step, batch in zip(range(steps), script.batches(seed), strict=False):
        for group, ratio in zip(groups, ratios, strict=True):
            group["lr"] = ratio * rate * min((step + 1) / warmup, (steps - step) / (steps - warmup))
        script.gradient(batch)
        script.optimizer.step()


def gradient_at(script: Script, weights: torch.Tensor, batch: Rows) -> torch.Tensor:
    nn.utils.vector_to_parameters(weights, script.model.parameters())
    script.gradient(batch)
    return nn.utils.parameters_to_vector(parameter.grad for parameter in script.model.parameters())


def schedule_free(script: Script, steps: int, seed: int) -> None:
    """Its AdamW, with the settings of AlgoPerf's self-tuning track."""
    x = z = nn.utils.parameters_to_vector(script.model.parameters()).detach()
    square, total, highest = torch.zeros_like(x), 0.0, 0.0
    for step, batch in zip(range(1, steps + 1), script.batches(seed), strict=False):
        y = x.lerp(z, 0.1)
        gradient = gradient_at(script, y, batch)
        square.lerp_(gradient**2, 1 - 0.9955)
        rate = 0.0025 * min(step / max(steps // 50, 1), 1) * math.sqrt(1 - 0.9955**step)
        z = z - rate * (gradient / (square.sqrt() + 1e-8) + 0.081 * y)
        highest = max(highest, rate)
        total += highest**2
        x = x.lerp(z, highest**2 / total)
    nn.utils.vector_to_parameters(x, script.model.parameters())


def prodigy(script: Script, steps: int, seed: int) -> None:
    x = start = nn.utils.parameters_to_vector(script.model.parameters()).detach()
    m = v = s = torch.zeros_like(x)
    d, r, decay = 1e-6, 0.0, math.sqrt(0.999)
    for step, batch in zip(range(steps), script.batches(seed), strict=False):
        g, rate = gradient_at(script, x, batch), (1 + math.cos(math.pi * step / steps)) / 2
        m, v = m.lerp(d * g, 0.1), v.lerp((d * g) ** 2, 0.001)
        r, s = decay * r + rate * d * d * g.dot(start - x).item(), decay * s + rate * d * d * g
        x = x - rate * d * m / (v.sqrt() + d * 1e-8)
        d = max(d, r / s.abs().sum().item())
    nn.utils.vector_to_parameters(x, script.model.parameters())


def searched(script: Script, steps: int, seed: int) -> int:
    """Returns the steps that were computed."""
    from paceline import RateSearch  # noqa: PLC0415

    validate: Callable[[], torch.Tensor] | None = (lambda: script.loss(script.validation)) if script.validates else None
    computed = 0
    with RateSearch(script.model, script.optimizer, steps, validate, seed=seed) as search:
        for batch in search.batches(script.batches(seed)):
            loss = script.gradient(batch)
            script.optimizer.step()
            search.step(loss)
            computed += 1
    return computed


def make(task: Task, seed: int) -> Script:
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    return {"perceptron": perceptron, "transformer": transformer, "fine_tuning": fine_tuning}[task.source](
        task.folder, **task.options
    )
