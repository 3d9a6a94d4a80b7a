"""DP-SGD on full Fashion-MNIST, as one client for each row, beside Tramèr and Boneh's figure.

It is 2.4 million steps of one row each.
"""

import tempfile
from pathlib import Path

import torch
from harness import full_fashion_mnist, paceline, print_header, print_row
from torch import nn

LONG = True
PUBLISHED = 86.0
SETTINGS = {
    "method": "federated",
    "data.validation": 0,
    "federated.partition": "iid",
    "federated.clients": 60000,
    "federated.clients_per_round": 2048,
    "federated.rounds": 1172,
    "federated.server_lr": 4,
    "federated.server_momentum": 0.9,
    "optimizer.lr": 1,
    "optimizer.momentum": 0,
    "optimizer.weight_decay": 0,
    "privacy.clip": 0.1,
    "privacy.noise": 2.15,
    "model.kind": "torchscript",
}


def network() -> nn.Module:
    torch.manual_seed(0)
    return nn.Sequential(
        *(nn.Conv2d(1, 16, 8, 2, padding=2), nn.Tanh(), nn.MaxPool2d(2, 1)),
        *(nn.Conv2d(16, 32, 4, 2), nn.Tanh(), nn.MaxPool2d(2, 1)),
        *(nn.Flatten(), nn.Linear(512, 32), nn.Tanh(), nn.Linear(32, 10)),
    )


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder) / "model.pt"
        torch.jit.script(network()).save(model)
        results = paceline("defaults", {**SETTINGS, "data.source": full_fashion_mnist(), "model.file": model}).results
    print_header("Test accuracy, %", "Published, %", "ε", "Processor seconds")
    accuracy = 100 * results["test_accuracy"]
    print_row(f"{accuracy:.2f}", PUBLISHED, f"{results['epsilon']:.3f}", f"{results['cpu_seconds']:.0f}")
