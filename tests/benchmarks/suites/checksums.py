"""What looking for damage adds to the processor time of recording and of a CSV export."""

import os
import tempfile

from harness import figures, print_header, print_row


def run() -> None:
    print_header("Points in an event", "Events", "Recording", "Export")
    for points, events in ((10, 50_000), (100, 20_000), (4096, 500)):
        with tempfile.TemporaryDirectory() as home:
            os.environ["PACELINE_HOME"] = home
            shares = figures("checksum_bench", str(events), str(points))
        print_row(f"{points:,}", f"{events:,}", f"{shares['recording']:.1%}", f"{shares['export']:.1%}")
