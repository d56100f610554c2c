"""Finds the lowest β at which a glider still flies as it does under the discrete rule."""

import numpy as np

import betalife

start = betalife.Universe("glider", grid=(24, 24)).read()
expected = betalife.step(start, 1000, edges="wrap")

low, high = 1.0, 200.0
while high - low > 0.01:
    beta = (low + high) / 2
    flies = np.array_equal(betalife.step(start, 1000, beta=beta, edges="wrap") > 0.5, expected)
    low, high = (low, beta) if flies else (beta, high)
print(f"The glider needs β {high:.1f}")
