"""The time from a click on the quickstart card to the first drawn point, and stalls under 1,000 clients."""

from harness import figures, print_header, print_row


def run() -> None:
    times = figures("first_point_bench")
    print_header("Median of five, s", "Slowest, s")
    print_row(f"{times['first_point_seconds']:.2f}", f"{times['slowest_first_point_seconds']:.2f}")
    print()
    print_header("Tab", "Longest stall, ms")
    for tab, milliseconds in figures("stall_bench").items():
        print_row(tab, milliseconds)
