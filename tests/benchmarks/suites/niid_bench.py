"""LeNet on full Fashion-MNIST with 10 Dirichlet(0.5) clients, beside the NIID-Bench table of Flower's baselines.

Each algorithm is about 470,000 steps. NIID_ALGORITHMS=fedavg,scaffold runs only some.
"""

import os

from harness import full_fashion_mnist, paceline, print_header, print_row

LONG = True
PUBLISHED = {"fedavg": 88.09, "scaffold": 88.44, "fedprox": 88.15, "fednova": 88.22}
SETTINGS = {
    "method": "federated",
    "data.validation": 0,
    "federated.clients": 10,
    "federated.rounds": 50,
    "federated.local_epochs": 10,
    "federated.alpha": 0.5,
    "model.kind": "lenet",
    "optimizer.lr": 0.01,
    "optimizer.momentum": 0.9,
    "optimizer.weight_decay": 1e-5,
    "optimizer.batch_size": 64,
}


def run() -> None:
    print_header("Algorithm", "Last round, %", "Best test round, %", "Published best round, %", "Local steps")
    for algorithm in os.environ.get("NIID_ALGORITHMS", ",".join(PUBLISHED)).split(","):
        done = paceline("defaults", {**SETTINGS, "data.source": full_fashion_mnist(), "federated.algorithm": algorithm})
        last, best = 100 * done.results["test_accuracy"], 100 * max(done.values("test_accuracy"))
        print_row(algorithm, f"{last:.2f}", f"{best:.2f}", PUBLISHED[algorithm], done.results["local_steps"])
