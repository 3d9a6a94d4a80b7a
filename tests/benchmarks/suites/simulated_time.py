"""The simulated time to 80% validation accuracy on full Fashion-MNIST: FedBuff beside waiting for the slowest.

50 of 500 clients work at once, at the default speeds. Neither side is tuned.
"""

import math

from harness import full_fashion_mnist, paceline, print_header, print_row

TARGET = 0.8
SETTINGS = {
    "method": "federated",
    "data.validation": 3000,
    "federated.clients": 500,
    "federated.clients_per_round": 50,
    "optimizer.batch_size": 32,
}


def seconds_to_target(settings: dict) -> float:
    done = paceline("defaults", {**SETTINGS, "data.source": full_fashion_mnist(), **settings})
    clock = [0.0, *done.values("simulated_seconds")]
    scores = (point for point in done.points if point["metric"] == "validation_accuracy")
    return next((clock[int(point["step"])] for point in scores if float(point["value"]) >= TARGET), math.inf)


def run() -> None:
    print_header("Seed", "FedAvg, s", "FedBuff, s", "Ratio")
    for seed in range(3):
        # Both are scored after every 50 updates, and get as many of them.
        waiting = seconds_to_target({"seed": seed, "federated.rounds": 120, "train.evaluate_every": 1})
        buffered = seconds_to_target(
            {"seed": seed, "federated.rounds": 600, "train.evaluate_every": 5, "federated.algorithm": "fedbuff"}
        )
        print_row(seed, f"{waiting:.1f}", f"{buffered:.1f}", f"{buffered / waiting:.2f}")
