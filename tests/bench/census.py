#!/usr/bin/env python3
"""Races the census against QuickLife on the same soups, and against apgsearch. Prints the median of each ratio.

Needs bgolly. See docs/performance.md.
"""
import argparse
import os
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from peers import seconds

GENERATIONS = 4000
GOLLY_SOUPS = 400
SOUPS = 50_000


def write_soups(binary: str, path: Path) -> None:
    """The first soups of seed 1 in one column, so far apart that their ships cannot meet."""
    bodies = []
    for number in range(1, GOLLY_SOUPS + 1):
        rle = subprocess.run([binary, "step", f"soup:C1:1:{number}", "-n", "0", "--engine", "cpu"],
                             check=True, capture_output=True, text=True).stdout
        bodies.append("".join(line for line in rle.splitlines() if line[0] not in "#x").rstrip("!"))
    path.write_text("x = 0, y = 0, rule = B3/S23\n" + f"{GENERATIONS + 100}$\n".join(bodies) + "!\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--apgsearch", help="an apgluxe that was built for b3s23 and C1; it is told to upload nothing")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()

    def ours(threads: int) -> float:
        return SOUPS / seconds(arguments.binary, "census", "--soups", SOUPS, "--threads", threads)

    def apgsearch(threads: int) -> float:
        return SOUPS / seconds(arguments.apgsearch, "-n", SOUPS, "-t", 1, "-v", 0, "-p", threads, "-s", "bench")

    with tempfile.TemporaryDirectory() as folder:
        soups = Path(folder, "soups.rle")
        write_soups(arguments.binary, soups)

        def quicklife(_threads: int) -> float:
            run, load = (seconds("bgolly", "-q", "-q", "-a", "QuickLife", "-m", count, soups) for count in (GENERATIONS, 0))
            return GOLLY_SOUPS / (run - load)

        contests: list[tuple[str, Callable[[int], float], int, float]] = [("QuickLife", quicklife, 1, 5)]
        if arguments.apgsearch:
            contests += [("apgsearch", apgsearch, threads, 1) for threads in sorted({1, os.cpu_count() or 1})]
        for name, peer, threads, target in contests:
            rounds = [(ours(threads), peer(threads)) for _ in range(arguments.rounds)]
            ratios = [mine / theirs for mine, theirs in rounds]
            ratio = statistics.median(ratios)
            print(f"{threads} thread(s): {statistics.median(mine for mine, _ in rounds):,.0f} soups a second, "
                  f"{ratio:.2f}x {name} ({min(ratios):.2f} to {max(ratios):.2f}), target {target}x"
                  f"{'' if ratio >= target else ', MISSED'}", flush=True)


if __name__ == "__main__":
    main()
