"""What privacy and the robust rules add to a federated round, beside a plain round and NumPy."""

import time
from statistics import median

import numpy as np
from harness import full_fashion_mnist, paceline, print_header, print_row

LINEAR = {"method": "federated", "model.kind": "linear", "federated.rounds": 200, "train.evaluate_every": 200}
POPULATIONS = {
    "10 of 10 clients of the sample": {},
    "100 of 1,000 clients of full Fashion-MNIST": {"federated.clients": 1000, "federated.clients_per_round": 100},
}
# 1,001,710 weights. One step on one row leaves little but the server's work and the copies.
LARGE = {
    "method": "federated",
    "model.hidden": "[1260]",
    "federated.clients": 100,
    "federated.rounds": 6,
    "federated.local_steps": 1,
    "optimizer.batch_size": 1,
    "train.evaluate_every": 6,
}


def numpy_rule(rule: str, updates: np.ndarray) -> np.ndarray:
    if rule == "median":
        return np.median(updates, axis=0)
    if rule == "trimmed-mean":
        return np.sort(updates, axis=0)[20:80].mean(axis=0)
    if rule == "multi-krum":
        products = updates @ updates.T
        distances = np.diag(products)[:, None] + np.diag(products) - 2 * products
        return updates[np.argsort(np.sort(distances)[:, :79].sum(axis=1))[:80]].mean(axis=0)
    if rule == "centred-clipping":
        differences = updates - updates[0] / 2
        lengths = np.linalg.norm(differences, axis=1)
        return updates[0] / 2 + np.minimum(np.median(lengths) / lengths, 1) @ differences / len(updates)
    return updates.mean(axis=0)


def show_privacy() -> None:
    print_header("A linear model", "Plain round, ms", "Private round, ms", "Ratio")
    for name, population in POPULATIONS.items():
        settings = {**LINEAR, **population, **({"data.source": full_fashion_mnist()} if population else {})}
        pairs = [
            [paceline("defaults", {**settings, **case}).results["train_seconds"] for case in ({}, {"privacy.noise": 1})]
            for _ in range(5)
        ]
        plain, private = (1000 * median(seconds) / 200 for seconds in zip(*pairs, strict=True))
        print_row(name, f"{plain:.2f}", f"{private:.2f}", f"{private / plain:.2f}×")


def show_rules() -> None:
    print_header(
        "100 clients, 1,000,000 weights", "Whole round, s", "Peak memory, MB", "NumPy's rule alone, s", "Ratio"
    )
    rules = ("mean", "median", "trimmed-mean", "multi-krum", "centred-clipping")
    # Before the array is made, as a child's peak memory starts from its parent's.
    runs = [paceline("defaults", {**LARGE, "federated.aggregation": rule}) for rule in rules]
    updates = np.random.default_rng(0).standard_normal((100, 1_001_710), dtype=np.float32)
    for rule, done in zip(rules, runs, strict=True):
        ends = [float(point["seconds"]) for point in done.points if point["metric"] == "clients"]
        seconds = median(np.diff(ends))
        started = time.perf_counter()
        numpy_rule(rule, updates)
        peer = time.perf_counter() - started
        print_row(rule, f"{seconds:.2f}", f"{done.peak_megabytes:.0f}", f"{peer:.2f}", f"{seconds / peer:.2f}×")


def run() -> None:
    show_privacy()
    print()
    show_rules()
