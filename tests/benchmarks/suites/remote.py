"""How soon a host's points are in this machine's history, through a real sshd on loopback."""

from harness import figures, print_header, print_row


def run() -> None:
    times = figures("remote_bench")
    print_header("One point, median of 40, s", "Slowest, s", "1,000,000 points, with signing in, s")
    print_row(*(f"{times[name]:.2f}" for name in ("median_seconds", "slowest_seconds", "catch_up_seconds")))
