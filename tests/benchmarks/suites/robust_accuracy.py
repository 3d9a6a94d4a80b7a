"""The robust rules on full Fashion-MNIST with 20 hostile clients of 100, beside Flower's FLANDERS baseline.

Each cell is 50 passes over the rows.
"""

import tempfile
from pathlib import Path

import torch
from harness import full_fashion_mnist, paceline, print_header, print_row
from torch import nn

LONG = True
ATTACKS = ("gaussian", "little")
PUBLISHED = {
    "mean": (25, 17),
    "median": (66, 65),
    "trimmed-mean": (69, 54),
    "multi-krum": (74, 65),
    "centred-clipping": ("", ""),
}
SETTINGS = {
    "method": "federated",
    "threads": 1,
    "data.validation": 0,
    "federated.clients": 100,
    "federated.rounds": 50,
    "federated.alpha": 0.5,
    "attack.clients": 20,
    "optimizer.kind": "adam",
    "optimizer.lr": 1e-3,
    "optimizer.weight_decay": 0,
    "optimizer.batch_size": 32,
    "train.evaluate_every": 50,
    "model.kind": "torchscript",
}


def network() -> nn.Module:
    torch.manual_seed(0)
    layers: list[nn.Module] = [nn.Flatten()]
    for inputs, outputs in ((784, 256), (256, 128), (128, 64)):
        layers += [nn.Linear(inputs, outputs), nn.ReLU(), nn.Dropout(0.2)]
    return nn.Sequential(*layers, nn.Linear(64, 10))


def accuracy(model: Path, rule: str, attack: str) -> str:
    case = {"model.file": model, "federated.aggregation": rule, "attack.kind": attack}
    try:
        done = paceline("defaults", {**SETTINGS, "data.source": full_fashion_mnist(), **case})
    except RuntimeError as error:
        if "diverged" not in str(error):
            raise
        return "diverges"
    return f"{100 * done.results['test_accuracy']:.1f}"


def run() -> None:
    print_header("Rule", *(title for attack in ATTACKS for title in (f"{attack}, %", "Published")))
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder) / "model.pt"
        torch.jit.script(network()).save(model)
        for rule, figures in PUBLISHED.items():
            pairs = [(accuracy(model, rule, attack), figure) for attack, figure in zip(ATTACKS, figures, strict=True)]
            print_row(rule, *(cell for pair in pairs for cell in pair))
