"""Checks the caller's arguments, and converts them to what the engine takes."""

import numbers
import os
from typing import Any, Mapping, Optional, Sequence, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _engine

Source = Union[None, str, bytes, "os.PathLike[str]", ArrayLike]
MOST_GENERATIONS = 2**90
FURTHEST = 2**62


def whole(name: str, value: object, low: int, high: int) -> int:
    """The value as an int. A float will do if it is a whole number, such as 1e9."""
    number = int(value) if isinstance(value, (float, np.floating)) and float(value).is_integer() else value
    if isinstance(number, bool) or not isinstance(number, (int, np.integer)) or not low <= int(number) <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {value!r}")
    return int(number)


def real(name: str, value: Any, low: float, high: float) -> float:
    if not isinstance(value, numbers.Real) or not low <= float(value) <= high:
        raise ValueError(f"{name} must be a number from {low:g} to {high:g}, not {value!r}")
    return float(value)


def pair(name: str, value: Any, example: str) -> tuple[Any, Any]:
    if isinstance(value, (str, bytes)) or not isinstance(value, (Sequence, np.ndarray)) or len(value) != 2:
        raise ValueError(f"{name} must be a pair such as {example}, not {value!r}")
    return value[0], value[1]


def thread_count(threads: Optional[int]) -> int:
    """0 stands for all cores."""
    return 0 if threads is None else min(whole("threads", threads, 1, 1024), os.cpu_count() or 1)


def text(value: object) -> bytes:
    """A setting as the command line would spell it."""
    if isinstance(value, (bool, np.bool_)):
        return b"true" if value else b"false"
    spelt = os.fsencode(value if isinstance(value, (str, os.PathLike)) else str(value))
    if b"\0" in spelt:
        raise ValueError(f"{value!r} has a null character in it")
    return spelt


def numeric_array(name: str, values: object) -> NDArray[Any]:
    array = np.asarray(values)
    if array.dtype.kind not in "biuf":
        raise ValueError(f"{name} must hold bools, integers or floats, not {array.dtype}")
    if array.size == 0:
        raise ValueError(f"{name} is empty")
    return array


def cells(values: object) -> NDArray[Any]:
    """States as uint8 or, if there is any fraction among them, values as float32; in C order."""
    array = numeric_array("the array", values)
    if array.ndim not in (2, 3):
        raise ValueError(f"the array must be [y, x] or [z, y, x], and its shape is {array.shape}")
    lowest, highest = array.min(), array.max()
    fractions = array.dtype.kind == "f" and not np.array_equal(array, np.floor(array))
    if not (lowest >= 0 and highest <= (1 if fractions else 255)):
        wrong = highest if lowest >= 0 else lowest
        raise ValueError(f"cells must be values from 0 to 1, or whole states up to 255, and the array holds {wrong}")
    return np.ascontiguousarray(array, np.float32 if fractions else np.uint8)


def request(source: Source, options: Mapping[str, Any], swept: Sequence[str] = ()) -> _engine.Request:
    given = {name: value for name, value in options.items() if value is not None}
    betas = None
    if not isinstance(given.get("beta_map", ""), (str, os.PathLike)):
        betas = np.ascontiguousarray(numeric_array("beta_map", given.pop("beta_map")), np.float32)
        if betas.ndim != 2:
            raise ValueError(f"beta_map must be [y, x], and its shape is {betas.shape}")
    if "beta_range" in given:
        given["beta"], given["beta_end"] = pair("beta_range", given.pop("beta_range"), "(200, 10)")
    if isinstance(given.get("grid"), (tuple, list, np.ndarray)):
        given["grid"] = "x".join(map(str, given["grid"]))

    start: Union[None, bytes, NDArray[Any]]
    if isinstance(source, (str, os.PathLike)):
        start = text(source)
    else:
        start = source if source is None or isinstance(source, bytes) else cells(source)
    spelt = [(name, text(value)) for name, value in given.items()]
    return _engine.Request(start, isinstance(source, bytes), spelt, betas, swept)
