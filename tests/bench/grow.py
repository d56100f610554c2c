#!/usr/bin/env python3
"""Prints how good a grown start is against the time that it took. NumPy runs each start and judges it.

See docs/performance.md.
"""
import argparse
import subprocess
import tempfile
from pathlib import Path

import numpy as np

LETTERS = ("111100111100111", "101101111101101", "111101101101111", "111100111001111")


def life(cells: np.ndarray, generations: int) -> np.ndarray:
    """On a torus."""
    for _ in range(generations):
        rows = cells + np.roll(cells, 1, 0) + np.roll(cells, -1, 0)
        total = rows + np.roll(rows, 1, 1) + np.roll(rows, -1, 1)
        cells = ((total == 3) | ((total == 4) & (cells == 1))).astype(np.uint8)
    return cells


def likeness(cells: np.ndarray, picture: np.ndarray) -> float:
    """Their correlation, after a Gaussian blur of two cells."""
    down, across = np.fft.fftfreq(cells.shape[0])[:, None], np.fft.fftfreq(cells.shape[1])[None, :]
    blur = np.exp(-8 * np.pi**2 * (down**2 + across**2))
    return float(np.corrcoef([np.fft.ifft2(np.fft.fft2(one) * blur).real.ravel() for one in (cells, picture)])[0, 1])


def word() -> np.ndarray:
    """Four letters with strokes of 14 cells, on 256x144."""
    picture = np.zeros((144, 256), np.uint8)
    for index, code in enumerate(LETTERS):
        glyph = np.array([int(digit) for digit in code]).reshape(5, 3).repeat(14, 0).repeat(14, 1)
        picture[37:107, 23 + 56 * index:65 + 56 * index] = glyph
    return picture


def contest_boards(count: int) -> list[tuple[np.ndarray, int]]:
    """Targets with their generations, by the recipe of Kaggle's Reverse Game of Life 2020."""
    random = np.random.default_rng(2020)
    boards: list[tuple[np.ndarray, int]] = []
    while len(boards) < count:
        generations = len(boards) % 5 + 1
        target = life((random.random((25, 25)) < random.uniform(0.01, 0.99)).astype(np.uint8), 5 + generations)
        if target.any():
            boards.append((target, generations))
    return boards


def grown(binary: str, target: np.ndarray, generations: int, seconds: float, *flags: str) -> np.ndarray:
    with tempfile.TemporaryDirectory() as folder:
        source, start = Path(folder, "target.npy"), Path(folder, "start.npy")
        np.save(source, target)
        command = [binary, "grow", source, "-n", generations, "--edges", "wrap", "--time", seconds, "-o", start, *flags]
        subprocess.run([str(part) for part in command], check=True, capture_output=True)
        return np.load(start).astype(np.uint8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--boards", type=int, default=100, help="how many boards to trace back")
    arguments = parser.parse_args()
    picture = word()
    for generations in (16, 32, 64):
        for seconds in (1, 4, 20):
            start = grown(arguments.binary, picture, generations, seconds)
            print(f"word, generation {generations}, {seconds} s: likeness {likeness(start, picture):+.2f} at the start, "
                  f"{likeness(life(start, generations), picture):.3f} at the end", flush=True)
    for seconds in (0.2, 2):
        wrong = [(life(grown(arguments.binary, target, back, seconds, "--exact"), back) != target).mean()
                 for target, back in contest_boards(arguments.boards)]
        print(f"reverse Life, {seconds} s a board: {np.mean(wrong):.4f} of cells wrong, "
              f"{np.mean(np.equal(wrong, 0)):.0%} of boards solved", flush=True)


if __name__ == "__main__":
    main()
