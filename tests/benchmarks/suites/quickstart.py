"""The quickstart preset over three seeds, beside the same network on a cosine schedule."""

from harness import paceline, print_header, print_row


def run() -> None:
    print_header("Preset", "Seed", "Test accuracy, %", "Stages", "Trials", "Steps computed", "Seconds")
    for preset in ("quickstart", "cosine"):
        for seed in range(3):
            done = paceline(preset, {"seed": seed})
            trials = [point["stage"] for point in done.points if point["metric"] == "trial_score"]
            accuracy, steps = 100 * done.results["test_accuracy"], done.results["total_steps"]
            print_row(preset, seed, f"{accuracy:.2f}", len(set(trials)), len(trials), steps, f"{done.wall_seconds:.1f}")
