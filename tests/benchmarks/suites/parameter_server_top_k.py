"""Top-k at 1% with memory against uncompressed pushes, on full Fashion-MNIST."""

from harness import full_fashion_mnist, paceline, print_header, print_row

LONG = True
STEPS = 10_000


def run() -> None:
    print_header("Schedule", "Pushes", "Bytes up, MB", "Fewer by", "Validation accuracy, %", "Test accuracy, %")
    for schedule in ("constant", "cosine"):
        common = {"data.source": full_fashion_mnist(), "train.steps": STEPS, "train.evaluate_every": STEPS}
        runs = {
            kind: paceline("parameter-server", common | {"schedule.kind": schedule, "compression.kind": kind}).results
            for kind in ("none", "top-k")
        }
        for kind, results in runs.items():
            saving = runs["none"]["bytes_up"] / results["bytes_up"]
            scores = (f"{100 * results[f'{split}_accuracy']:.2f}" for split in ("validation", "test"))
            print_row(schedule, kind, f"{results['bytes_up'] / 1e6:,.0f}", f"{saving:.0f}×", *scores)
