"""Peak memory of 1,000 LeNet clients, 20 a round, over enough rounds for nearly all to have state."""

from harness import full_fashion_mnist, paceline, print_header, print_row

SETTINGS = {
    "method": "federated",
    "model.kind": "lenet",
    "federated.clients": 1000,
    "federated.clients_per_round": 20,
    "federated.rounds": 200,
    "train.evaluate_every": 50,
}
CASES = {
    "FedAvg": {},
    "SCAFFOLD": {"federated.algorithm": "scaffold"},
    "SCAFFOLD, top-k with memory": {"federated.algorithm": "scaffold", "compression.kind": "top-k"},
}


def run() -> None:
    print_header("Algorithm", "Peak memory, MB", "Against 10 FedAvg clients", "Seconds")
    base = {**SETTINGS, "data.source": full_fashion_mnist()}
    few = paceline(
        "defaults", {**base, "federated.clients": 10, "federated.clients_per_round": 10, "federated.rounds": 1}
    )
    for name, case in CASES.items():
        done = paceline("defaults", {**base, **case})
        ratio = done.peak_megabytes / few.peak_megabytes
        print_row(name, f"{done.peak_megabytes:.0f}", f"{ratio:.1f}×", f"{done.wall_seconds:.0f}")
