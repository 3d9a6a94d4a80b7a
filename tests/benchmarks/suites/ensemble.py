"""The six rules on full Fashion-MNIST: an MLP, 20 clients, α 0.1, 10 local epochs at rate 0.01, batch 64."""

from harness import full_fashion_mnist, paceline, print_header, print_row

LONG = True
SETTINGS = {
    "method": "ensemble",
    "data.validation": 0,
    "federated.clients": 20,
    "federated.alpha": 0.1,
    "federated.local_epochs": 10,
    "optimizer.lr": 0.01,
    "optimizer.batch_size": 64,
}


def run() -> None:
    cases = {"Seed 0": {"seed": 0}, "Seed 1": {"seed": 1}, "Seed 0, INT8": {"ensemble.int8": True}}
    runs = [
        paceline("defaults", {**SETTINGS, "data.source": full_fashion_mnist(), **case}).results
        for case in cases.values()
    ]
    print_header("Test accuracy, % (traffic, MB)", *cases)
    print_row("Best client", *(f"{100 * results['best_client_accuracy']:.1f}" for results in runs))
    for rule in runs[0]["ensemble"]:
        print_row(rule, *(f"{100 * r['ensemble'][rule]:.1f} ({r['ensemble_bytes'][rule] / 1e6:.0f})" for r in runs))
