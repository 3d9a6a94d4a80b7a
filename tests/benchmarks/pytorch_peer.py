"""Paceline's built-in models, and their training loops, as one would write them in Python."""

import gzip
import time
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.functional import cross_entropy
from torch.utils.flop_counter import FlopCounterMode


def normalised_convolution(inputs: int, outputs: int, size: int, stride: int) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
    nn.init.kaiming_normal_(convolution.weight, mode="fan_out")
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs))


class Block(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        first, second = (
            normalised_convolution(inputs, outputs, 3, stride),
            normalised_convolution(outputs, outputs, 3, 1),
        )
        self.body = nn.Sequential(first, nn.ReLU(True), second)
        self.shortcut = nn.Identity() if stride == 1 else normalised_convolution(inputs, outputs, 1, stride)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return (self.body(x) + self.shortcut(x)).relu_()


class Characters(nn.Module):
    def __init__(self, characters: int) -> None:
        super().__init__()
        self.embedding, self.lstm = nn.Embedding(characters, 32), nn.LSTM(32, 128, batch_first=True)
        self.fc = nn.Linear(128, characters)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.fc(self.lstm(self.embedding(x))[0])


def perceptron(inputs: int, first: int, second: int) -> list[nn.Module]:
    hidden = [nn.Linear(inputs, first), nn.ReLU(True), nn.Linear(first, second), nn.ReLU(True)]
    return [nn.Flatten(), *hidden, nn.Linear(second, 10)]


def build(kind: str, classes: int = 10) -> nn.Module:
    if kind == "lstm":
        return Characters(classes)
    if kind == "mlp":
        return nn.Sequential(*perceptron(784, 256, 128))
    if kind == "lenet":
        blocks = [nn.Sequential(nn.Conv2d(i, o, 5), nn.ReLU(True), nn.MaxPool2d(2)) for i, o in ((1, 6), (6, 16))]
        return nn.Sequential(*blocks, *perceptron(256, 120, 84))
    blocks = [normalised_convolution(1, 16, 3, 1), nn.ReLU(True), Block(16, 16), Block(16, 32), Block(32, 64)]
    return nn.Sequential(*blocks, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(64, 10))


def read_training_rows(folder: Path) -> tuple[torch.Tensor, torch.Tensor]:
    def cells(name: str, header: int) -> torch.Tensor:
        return torch.tensor(np.frombuffer(gzip.decompress((folder / name).read_bytes()), np.uint8, offset=header))

    images = cells("train-images-idx3-ubyte.gz", 16).float().view(-1, 1, 28, 28)
    return (images - images.mean()) / images.std(), cells("train-labels-idx1-ubyte.gz", 8).long()


def text_rows(text: str, length: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Rows of characters, and the character that follows each."""
    indices = torch.tensor(list(text.encode())).unique(return_inverse=True)[1]
    end = (len(indices) - 1) // length * length
    return indices[:end].view(-1, length), indices[1 : end + 1].view(-1, length)


class Peer:
    """With `tuned`, it uses channels-last and the fused optimiser."""

    def __init__(self, kind: str, rows: tuple[torch.Tensor, torch.Tensor], batch_size: int, tuned: bool) -> None:
        self.kind = kind
        self.images, self.labels = rows
        self.batch_size = batch_size
        self.tuned = tuned
        self.rate = 0.01
        self.restart()

    def restart(self) -> None:
        torch.manual_seed(0)
        self.model = build(self.kind, int(self.labels.max()) + 1)
        self.model.to(memory_format=torch.channels_last if self.tuned else torch.contiguous_format)

    def make_optimizer(self) -> torch.optim.Optimizer:
        return torch.optim.SGD(self.model.parameters(), self.rate, 0.9, weight_decay=5e-4, fused=self.tuned)

    def train(self, batches: list[torch.Tensor], optimizer: torch.optim.Optimizer) -> float:
        """Returns the mean loss."""
        total = 0.0
        for batch in batches:
            optimizer.zero_grad()
            loss = cross_entropy(self.model(self.images[batch]).flatten(0, -2), self.labels[batch].flatten())
            loss.backward()
            optimizer.step()
            total += loss.item()
        return total / len(batches)

    def draw_batches(self, count: int) -> list[torch.Tensor]:
        return list(torch.randint(len(self.labels), (count, self.batch_size)))

    def operations_in_step(self) -> int:
        """Those of the matrix products and convolutions, forward and back."""
        # The counter does not look into oneDNN's LSTM.
        with FlopCounterMode(display=False) as counter, torch.backends.mkldnn.flags(enabled=False, allow_tf32=None):
            self.train(self.draw_batches(1), self.make_optimizer())
        return counter.get_total_flops()

    def time_steps(self, untimed: int, steps: int) -> tuple[float, float]:
        """The seconds a step, and the mean loss of the timed steps."""
        self.restart()
        optimizer = self.make_optimizer()
        self.train(self.draw_batches(untimed), optimizer)
        batches = self.draw_batches(steps)
        started = time.perf_counter()
        loss = self.train(batches, optimizer)
        return (time.perf_counter() - started) / steps, loss

    def time_rounds(self, rounds: int, clients: int, per_round: int) -> tuple[float, float]:
        """The seconds of FedAvg over equal clients with one local epoch, and the mean loss of its last round."""
        self.restart()
        shares = torch.randperm(len(self.labels)).chunk(clients)
        started = time.perf_counter()
        shared = {name: value.clone() for name, value in self.model.state_dict().items()}
        for _ in range(rounds):
            average = {name: torch.zeros_like(value) for name, value in shared.items()}
            loss = 0.0
            for client in torch.randperm(clients)[:per_round]:
                self.model.load_state_dict(shared)
                batches = list(shares[client][torch.randperm(len(shares[client]))].split(self.batch_size))
                loss += self.train(batches, self.make_optimizer()) / per_round
                for name, value in self.model.state_dict().items():
                    average[name].add_(value, alpha=1 / per_round)
            shared = average
        return time.perf_counter() - started, loss
