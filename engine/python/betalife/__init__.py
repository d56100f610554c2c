"""The Game of Life, melted or not, and its relatives, on NumPy arrays.

    >>> import betalife
    >>> betalife.step([[0, 1, 0], [0, 1, 0], [0, 1, 0]]).tolist()
    [[0, 0, 0], [1, 1, 1], [0, 0, 0]]

step() advances an array, and a Universe keeps a world between calls. identify(), census(), sweep() and grow() return
plain data. All of them release the GIL, stop on Ctrl+C, and raise ValueError for bad input.
"""

from ._engine import version as __version__
from ._studies import census, grow, identify, sweep
from ._universe import Universe, step

__all__ = ["Universe", "__version__", "census", "grow", "identify", "step", "sweep"]

# Pickles and help() then name the public place, which will not move.
for _public in (Universe, census, grow, identify, step, sweep):
    _public.__module__ = __name__
