"""Worlds that advance: the Universe class, and step()."""

import os
import threading
import warnings
from contextlib import contextmanager
from typing import Any, Iterator, Optional, Sequence, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _engine, _inputs

PICKLE_VERSION = 1

# A forked process has none of an engine's threads, so it must neither use nor destroy the engines that it inherits.
_inherited: list[_engine.Universe] = []


class Universe:
    """A world under any of betalife's rules, on the fast CPU engine or on HashLife.

    `source` is what the command line takes: a file, an apgcode, or a built-in name such as "glider". It may also be a
    file's contents as bytes, an array [y, x] or [z, y, x], or None for a soup.

    The options are named after the command line's flags: rule, grid=(width, height), edges, soup, seed, ball, symmetry,
    entry, invert, beta_map (a name or an array of β values), beta_range=(a, b), and any parameter, such as beta or dt.
    `engine` is "cpu", "hashlife" or "reference"; by default a world changes between the first two as suits it.
    `threads` limits the cores.

    A universe can be pickled and copied, and used from several threads, which take turns.
    """

    def __init__(
        self,
        source: _inputs.Source = None,
        *,
        engine: Optional[str] = None,
        threads: Optional[int] = None,
        **options: Any,
    ) -> None:
        self._open(_inputs.request(source, options), engine, threads)

    @classmethod
    def parse(cls, text: Union[str, bytes], **options: Any) -> "Universe":
        """Opens the contents of a file, such as the RLE "bo$2bo$3o!"."""
        if not isinstance(text, (str, bytes)):
            raise ValueError(f"the text must be str or bytes, not {type(text).__name__}")
        return cls(text.encode() if isinstance(text, str) else text, **options)

    @classmethod
    def _for_sweep(cls, source: _inputs.Source, options: dict[str, Any], swept: Sequence[str]) -> "Universe":
        """If β is swept, the start is set up as for a continuous rule."""
        universe = cls.__new__(cls)
        universe._open(_inputs.request(source, options, swept=swept), None, None)
        return universe

    def _open(self, request: _engine.Request, engine: Optional[str], threads: Optional[int]) -> None:
        self._machinery = (str(engine or ""), _inputs.thread_count(threads))
        self._adopt(_engine.Universe(request, *self._machinery))
        for warning in self._native.warnings():
            warnings.warn(warning, stacklevel=3)

    def _adopt(self, native: _engine.Universe) -> None:
        self._native = native
        self._process = os.getpid()
        self._lock = threading.RLock()

    @contextmanager
    def _held(self) -> Iterator[_engine.Universe]:
        if self._process != os.getpid():
            _inherited.append(self._native)
            self._adopt(_engine.Universe.restored(*self._native.saved(), *self._machinery))
        with self._lock:
            yield self._native

    @property
    def generation(self) -> int:
        """The number of the present generation."""
        with self._held() as native:
            return int(native.generation())

    @property
    def population(self) -> Union[int, float]:
        """The exact number of cells that are not dead or, under a continuous rule, the sum of all values."""
        with self._held() as native:
            digits = native.population()
        return int(digits) if digits.isdigit() else float(digits)

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """(x, y, width, height) of a bounded world or, on the plane, of the box around the cells. y grows downwards."""
        with self._held() as native:
            return native.bounds()

    @property
    def rule(self) -> str:
        """The rule's notation, such as "B3/S23"."""
        with self._held() as native:
            return native.rule()

    @property
    def parameters(self) -> dict[str, Union[float, str]]:
        """The values that the rule uses, by name. A discrete rule's beta is infinite."""
        with self._held() as native:
            return native.parameters()

    def advance(self, n: int = 1) -> "Universe":
        """Runs `n` generations, up to 2**90, and returns this universe. A scene's keyframes apply on the way.

        After Ctrl+C the universe is whole, at whichever generation it had reached.
        """
        count = _inputs.whole("n", n, 0, _inputs.MOST_GENERATIONS)
        with self._held() as native:
            native.advance(str(count))
        return self

    def read(self, bounds: Optional[tuple[int, int, int, int]] = None) -> NDArray[Any]:
        """A copy of the cells within (x, y, width, height), which defaults to `bounds`.

        The array is [y, x], or [z, y, x] with all planes of a volume. It holds uint8 states or float32 values. Cells
        outside the world read as 0.
        """
        if bounds is not None and (not isinstance(bounds, (tuple, list, np.ndarray)) or len(bounds) != 4):
            raise ValueError(f"bounds must be (x, y, width, height), not {bounds!r}")
        with self._held() as native:
            x, y, width, height = native.bounds() if bounds is None else bounds
            return native.read(
                _inputs.whole("x", x, -_inputs.FURTHEST, _inputs.FURTHEST),
                _inputs.whole("y", y, -_inputs.FURTHEST, _inputs.FURTHEST),
                _inputs.whole("the width", width, 0, _inputs.FURTHEST),
                _inputs.whole("the height", height, 0, _inputs.FURTHEST),
            )

    def write(self, cells: ArrayLike, x: Optional[int] = None, y: Optional[int] = None, z: int = 0) -> "Universe":
        """Overwrites the cells from (x, y) on, and returns this universe.

        The corner defaults to that of `bounds`, so write(read()) changes nothing. In a volume, `z` is the index of the
        first plane that is written.
        """
        array = _inputs.cells(cells)
        with self._held() as native:
            left, top, _, _ = native.bounds()
            native.write(
                array,
                _inputs.whole("x", left if x is None else x, -_inputs.FURTHEST, _inputs.FURTHEST),
                _inputs.whole("y", top if y is None else y, -_inputs.FURTHEST, _inputs.FURTHEST),
                _inputs.whole("z", z, 0, 1023),
            )
        return self

    def set(self, **settings: Any) -> "Universe":
        """Changes the rule, its parameters or its beta_map, as in set(beta=24, dt=0.5), and returns this universe.

        If the new rule cannot run on the infinite plane, the world becomes a torus with room around the cells.
        """
        for name in settings.keys() & {"grid", "edges", "soup", "seed", "ball", "symmetry", "entry", "invert"}:
            raise ValueError(f"{name} cannot be changed; open another Universe from read()")
        request = _inputs.request(None, settings)
        with self._held() as native:
            native.set(request)
        return self

    def save(self, path: Union[str, "os.PathLike[str]"]) -> None:
        """Saves the cells in the format that the extension names. A .toml scene also keeps the rule's parameters."""
        with self._held() as native:
            warning = native.save(_inputs.text(path))
        if warning:
            warnings.warn(warning, stacklevel=2)

    def picture(self, size: int = 480) -> bytes:
        """All the cells as the contents of a PNG file, whose longer side has `size` pixels."""
        with self._held() as native:
            return native.picture(_inputs.whole("size", size, 16, 4096))

    def _repr_png_(self) -> bytes:
        return self.picture()

    def __repr__(self) -> str:
        with self._held() as native:
            beta = native.parameters().get("beta", float("inf"))
            rule = native.rule() + ("" if beta == float("inf") else f" at β {beta:g}")
            return f"<Universe: {rule}, {native.world()}, generation {self.generation:,}>"

    def __getstate__(self) -> tuple[Any, ...]:
        with self._held() as native:
            return (PICKLE_VERSION, *native.saved(), *self._machinery)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        if state[0] > PICKLE_VERSION:
            raise ValueError(f"the pickle's version is {state[0]}, and this betalife reads up to {PICKLE_VERSION}")
        self._machinery = state[5], state[6]
        self._adopt(_engine.Universe.restored(*state[1:]))


def step(
    array: ArrayLike,
    n: int = 1,
    rule: Optional[str] = None,
    beta: Optional[float] = None,
    edges: str = "dead",
    **options: Any,
) -> NDArray[Any]:
    """Returns the array `n` generations later, and leaves the given one alone.

    The array is [y, x], or [z, y, x] for a volume, with any strides and any real dtype. The result has its shape, and
    holds uint8 states or, under a continuous rule, float32 values. `rule` is Life, or 3D5..7/6 in a volume, unless it is
    given, and a `beta` melts it. `edges` is "dead", "wrap", "klein", "cross" or "sphere"; with "infinite", the array is
    a window on the plane. The other options are those of a Universe, such as dt=0.5 or beta_map="x".
    """
    cells = _inputs.cells(array)
    # A suffix such as :T30,20 says what the edges are.
    stated = None if edges == "dead" and ":" in str(rule) else edges
    universe = Universe(cells, rule=rule, beta=beta, edges=stated, **options)
    height, width = cells.shape[-2:]
    window = (-(width // 2), -(height // 2), width, height) if edges == "infinite" else None
    with universe._held() as native:
        depth = native.depth()
        if (window or native.bounds())[2:] != (width, height) or depth != (cells.shape[0] if cells.ndim == 3 else 0):
            raise ValueError(f"these options ask for a {native.world()}, and the array's shape is {cells.shape}")
    return universe.advance(n).read(window)
