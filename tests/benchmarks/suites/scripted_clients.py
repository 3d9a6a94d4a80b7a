"""Rounds of 50 of 1,000 clients with 50 rows each, at batch 10, with LeNet as TorchScript beside a loop in PyTorch."""

import tempfile
from pathlib import Path

import torch
from harness import full_fashion_mnist, print_header
from pytorch_peer import Peer, read_training_rows
from suites.training_speed import COLUMNS, paceline_rounds, race, with_threads

LONG = True
ROUNDS = 10
RATE = 0.1


def run() -> None:
    images, labels = read_training_rows(full_fashion_mnist())
    peers = [Peer("lenet", (images[:50_000], labels[:50_000]), 10, tuned) for tuned in (False, True)]
    for peer in peers:
        peer.rate = RATE
    with tempfile.TemporaryDirectory() as folder:
        torch.jit.script(peers[0].model).save(Path(folder) / "lenet.pt")
        settings = {"model.kind": "torchscript", "model.file": Path(folder) / "lenet.pt", "optimizer.batch_size": 10}
        settings |= {"data.source": full_fashion_mnist(), "data.validation": 10_000, "federated.rounds": ROUNDS}
        settings |= {"federated.clients": 1000, "federated.clients_per_round": 50, "optimizer.lr": RATE}
        print("Times are in ms: median (range; threads).\n")
        print_header(*COLUMNS)
        timings = [with_threads(peer.time_rounds, ROUNDS, 1000, 50) for peer in peers]
        race(f"{ROUNDS} rounds", [paceline_rounds(settings), *timings], [1])
