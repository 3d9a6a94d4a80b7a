"""How the time of an ensemble grows with its clients, beside the products that its rules need."""

import timeit

import torch
from harness import paceline, print_header, print_row

ROUNDS = 10
SETTINGS = {"method": "ensemble", "model.kind": "linear", "federated.local_epochs": 1, "data.validation": 0}
SETTINGS |= {"ensemble.fens_rounds": ROUNDS, "ensemble.pooled_steps": ROUNDS, "threads": 1}
TRAINING_ROWS, TEST_ROWS, PROXY_ROWS, CLASSES = 10_000, 2000, 1000, 10


def operations(clients: int) -> float:
    """For the final and the best models: their logits, then the two networks' first layers in training and testing."""
    logits = clients * (PROXY_ROWS + TEST_ROWS) * 784 * CLASSES
    fens = 2 * clients * clients * CLASSES * (2 * ROUNDS * PROXY_ROWS + TEST_ROWS)
    neural = 4 * clients * clients * CLASSES * (2 * ROUNDS * 128 + TEST_ROWS)
    return 2 * (2 * TRAINING_ROWS * 784 * CLASSES + 2 * (logits + fens + neural))


def run() -> None:
    torch.set_num_threads(1)
    matrix = torch.rand(1024, 1024)
    rate = 2 * 1024**3 / min(timeit.repeat(lambda: matrix @ matrix, number=1, repeat=10))
    print_header("Clients", "Seconds", "Its products alone, at the rate of large ones", "Test accuracy of FENS, %")
    for clients in (30, 150, 300):
        results = paceline("defaults", {**SETTINGS, "federated.clients": clients}).results
        least = operations(clients) / rate
        print_row(clients, f"{results['train_seconds']:.2f}", f"{least:.2f}", f"{100 * results['test_accuracy']:.1f}")
