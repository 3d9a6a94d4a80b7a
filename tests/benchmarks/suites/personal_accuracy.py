"""Personalisation on full Fashion-MNIST, with 20 Dirichlet(0.1) clients, beside PFLlib's figures."""

from statistics import mean

from harness import full_fashion_mnist, paceline, print_header, print_row

SEEDS = (0, 1, 2)
PUBLISHED = {"none": 85.9, "fine-tune": "", "fedper": 97.4, "ditto": 97.5}
SETTINGS = {
    "method": "federated",
    "data.validation": 0,
    "federated.clients": 20,
    "federated.alpha": 0.1,
    "federated.client_validation": 0.25,
    "federated.rounds": 20,
    "optimizer.lr": 0.005,
    "optimizer.batch_size": 32,
    "train.evaluate_every": 20,
}


def run() -> None:
    print_header(
        "Personalisation", "Mean over clients, %", "Lowest seed", "Shared model's worst client, %", "Published"
    )
    for kind, published in PUBLISHED.items():
        settings = {**SETTINGS, "data.source": full_fashion_mnist(), "federated.personalisation": kind}
        runs = [paceline("defaults", {**settings, "seed": seed}).results for seed in SEEDS]
        scores = [100 * results.get("personal_accuracy", results["mean_client_accuracy"]) for results in runs]
        worst = 100 * mean(results["worst_client_accuracy"] for results in runs)
        print_row(kind, f"{mean(scores):.1f}", f"{min(scores):.1f}", f"{worst:.1f}", published)
