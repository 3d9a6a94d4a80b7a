"""Fits a small network to a noisy wave. It needs only Python, and Paceline charts the numbers that it prints."""

from __future__ import annotations

import argparse
import math
import random
import time

UNITS = 16
BATCH = 16
STEP_SECONDS = 0.01

Point = tuple[float, float]


def wave(count: int, draw: random.Random) -> list[Point]:
    places = [draw.uniform(-3, 3) for _ in range(count)]
    return [(x, math.sin(2 * x) + draw.gauss(0, 0.1)) for x in places]


class Network:
    """A sum of tanh units, each with a slope, an offset and a height."""

    def __init__(self, draw: random.Random) -> None:
        self.units = [[draw.gauss(0, 1), draw.gauss(0, 2), draw.gauss(0, 0.1)] for _ in range(UNITS)]

    def __call__(self, x: float) -> float:
        return sum(height * math.tanh(slope * x + offset) for slope, offset, height in self.units)

    def loss(self, points: list[Point]) -> float:
        errors = [self(x) - y for x, y in points]
        return sum(error * error for error in errors) / len(points)

    def descend(self, points: list[Point], rate: float) -> None:
        pulls = [(x, 2 * rate * (self(x) - y) / len(points)) for x, y in points]
        for unit in self.units:
            slope, offset, height = unit
            for x, pull in pulls:
                output = math.tanh(slope * x + offset)
                inner = pull * height * (1 - output * output)
                unit[:] = unit[0] - inner * x, unit[1] - inner, unit[2] - pull * output


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lr", type=float, default=0.05, help="the learning rate")
    parser.add_argument("--steps", type=int, default=1000)
    arguments = parser.parse_args()

    draw = random.Random(0)
    training, validation, network = wave(500, draw), wave(200, draw), Network(draw)
    started = time.monotonic()
    for step in range(1, arguments.steps + 1):
        batch = draw.sample(training, BATCH)
        if step % 10 == 0 or step == arguments.steps:
            losses = f"loss={network.loss(batch):.4g} val_loss={network.loss(validation):.4g}"
            print(f"step {step} {losses}", flush=True)
        network.descend(batch, arguments.lr)
        # Slowly enough to watch.
        time.sleep(max(started + step * STEP_SECONDS - time.monotonic(), 0))


if __name__ == "__main__":
    main()
