#!/usr/bin/env python3
"""Times a map against one large world, and the Python module against `betalife bench`. Prints the median of each ratio.

The module is whichever `import betalife` finds. See docs/performance.md.
"""
import argparse
import json
import statistics
import subprocess
import time
from collections.abc import Callable

import numpy as np
from peers import seconds

import betalife

MAP_UPDATES = 32 * 32 * 64 * 64 * 500


def bench_rate(binary: str, workload: str) -> float:
    report = subprocess.run([binary, "bench", "--only", workload, "--json"], check=True, capture_output=True).stdout
    return 1e9 * float(json.loads(report)["results"][0]["value"])


def module_rate(side: int, generations: int, beta: float | None, with_arrays: bool = False) -> float:
    """Like `bench`, it times only the stepping, unless it is to go from one array to the next."""
    start = np.random.default_rng(1).random((side, side)) < 0.5
    times = []
    for _ in range(5):
        world = betalife.Universe(start, beta=beta, edges="wrap")
        began = time.perf_counter()
        if with_arrays:
            betalife.step(start, generations, beta=beta, edges="wrap")
        else:
            world.advance(generations)
        times.append(time.perf_counter() - began)
    return side * side * generations / statistics.median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    binary = arguments.binary

    ratios: dict[str, Callable[[], float]] = {
        "map / one large world": lambda: seconds(binary, "sweep", "--parameter", "beta", "--parameter", "dt")
        * bench_rate(binary, "continuous_cpu") / MAP_UPDATES,
        "module / bench, melted": lambda: bench_rate(binary, "continuous_cpu") / module_rate(1024, 400, 24),
        "module / bench, Life": lambda: bench_rate(binary, "discrete_cpu") / module_rate(4096, 1024, None),
        "the same, with arrays": lambda: bench_rate(binary, "discrete_cpu") / module_rate(4096, 1024, None, True),
    }
    print("the module is", betalife.__file__)
    for name, ratio in ratios.items():
        found = sorted(ratio() for _ in range(arguments.rounds))
        print(f"{name:24} {statistics.median(found):.2f} times as long ({found[0]:.2f} to {found[-1]:.2f})")


if __name__ == "__main__":
    main()
