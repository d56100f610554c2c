"""Questions about patterns and rules. Each answer is plain data, with the keys of the command line's --json."""

import json
from typing import Any, Mapping, Optional, Sequence, Union

from . import _engine, _inputs
from ._universe import Universe

Subject = Union[Universe, _inputs.Source]
Parameters = Union[None, str, Sequence[str], Mapping[str, Optional[tuple[float, float]]]]


def _universe_of(source: Subject, options: dict[str, Any], swept: Sequence[str] = ()) -> Universe:
    if not isinstance(source, Universe):
        return Universe._for_sweep(source, options, swept)
    if options:
        raise ValueError(f"{next(iter(options))} cannot go with a Universe, which has its own")
    return source


def _share(part: object) -> tuple[int, int]:
    number, parts = _inputs.pair("part", part, "(3, 8)")
    parts = _inputs.whole("the number of parts", parts, 1, 10**9)
    return _inputs.whole("the part", number, 1, parts), parts


def _data(report: str) -> dict[str, Any]:
    return dict(json.loads(report))


def identify(source: Subject, **options: Any) -> dict[str, Any]:
    """Finds out what a pattern is: its kind, period, speed, lifespan, apgcode and so on, with a `summary` in words.

    `source` and the options are those of a Universe. It may also be a Universe, which is left as it is.
    """
    with _universe_of(source, options)._held() as native:
        return _data(_engine.identify(native))


def census(
    source: Subject = None,
    *,
    soups: Optional[int] = None,
    generations: int = 100_000,
    part: tuple[int, int] = (1, 1),
    threads: Optional[int] = None,
    **options: Any,
) -> dict[str, Any]:
    """Counts the `objects` that a pattern leaves within `generations`, or that this many random 16x16 `soups` leave.

    Soups take the options rule, seed and symmetry (by Catagolue's names), and part=(k, n) runs the kth of n shares of
    them. Raises RuntimeError if a pattern does not settle.
    """
    cores = _inputs.thread_count(threads)
    if soups is None:
        if (source is None and "soup" not in options) or _share(part) != (1, 1):
            raise ValueError("give a pattern to count, or soups=10000, which a part needs too")
        with _universe_of(source, options)._held() as native:
            return _data(_engine.count_ash(native, _inputs.whole("generations", generations, 1, 2**62), cores))
    rule, seed, symmetry = options.pop("rule", "B3/S23"), options.pop("seed", 1), options.pop("symmetry", "C1")
    if source is not None or options:
        raise ValueError(f"soups make their own starts, and so cannot go with {next(iter(options), 'a source')}")
    report = _engine.count_soups(
        _inputs.text(rule),
        _inputs.whole("soups", soups, 1, 10**15),
        str(seed),
        _inputs.text(symmetry),
        _share(part),
        _inputs.whole("generations", generations, 1, 10**7),
        cores,
    )
    return _data(report)


def sweep(
    source: Subject = None,
    parameters: Parameters = None,
    *,
    steps: Optional[int] = None,
    generations: Optional[int] = None,
    seeds: int = 1,
    part: tuple[int, int] = (1, 1),
    threads: Optional[int] = None,
    **options: Any,
) -> dict[str, Any]:
    """Runs one start at many values of one parameter, or of two, and returns a dict with a list of `runs`.

    `parameters` is a name, two names, or a dict such as {"beta": (5, 100), "dt": None}, where None means the slider's
    range. It defaults to the rule's first, which is beta. A sweep of beta alone also finds the `threshold` at which the
    start stops following the discrete rule. Two make a map, which classifies each run, may take several `seeds` of a
    soup, and can be shared out with part=(k, n).
    """
    names = [parameters or ""] if parameters is None or isinstance(parameters, str) else parameters
    if not isinstance(names, (Sequence, Mapping)) or len(names) not in (1, 2):
        raise ValueError(f"parameters must be one name or two, not {parameters!r}")
    if len(names) == 1 and (seeds != 1 or _share(part) != (1, 1)):
        raise ValueError("seeds and part go with a map of two parameters")
    axes: list[tuple[str, Optional[float], Optional[float]]] = []
    for name in names:
        ends = names[name] if isinstance(names, Mapping) else None
        low, high = (None, None) if ends is None else _inputs.pair(f"the range of {name}", ends, "(5, 100)")
        low, high = (None if end is None else _inputs.real(name, end, -1e9, 1e9) for end in (low, high))
        axes.append((str(name), low, high))
    with _universe_of(source, options, [axis[0] for axis in axes])._held() as native:
        report = _engine.sweep(
            native,
            axes,
            None if steps is None else _inputs.whole("steps", steps, 2, 256),
            None if generations is None else _inputs.whole("generations", generations, 1, 2**62),
            _inputs.whole("seeds", seeds, 1, 100),
            _share(part),
            _inputs.thread_count(threads),
            "grid" in options or isinstance(source, Universe),
        )
    return _data(report)


def grow(
    target: _inputs.Source,
    generations: int = 16,
    *,
    goal: str = "picture",
    time: Optional[float] = None,
    effort: Optional[float] = None,
    seed: int = 1,
    threads: Optional[int] = None,
    **options: Any,
) -> dict[str, Any]:
    """Searches for a `start` that becomes the target, a picture or an array of shades, after some generations.

    `goal` is "picture", "exact" for a match cell for cell, or "still" for a still life. The search takes up to `time`
    seconds, 10 by default; one by `effort`, of which 1 is about a second of one core, repeats exactly. The result has
    the arrays `start` and `end`, the `rule` and `edges` that lead from one to the other, and the likenesses.
    """
    if target is None:
        raise ValueError("there is nothing to grow; give a picture, a pattern or an array")
    return _engine.grow(
        _inputs.request(target, options),
        _inputs.text(goal),
        _inputs.whole("generations", generations, 1, 128),
        None if time is None else _inputs.real("time", time, 0.01, 1e7),
        None if effort is None else _inputs.real("effort", effort, 0.001, 1e7),
        _inputs.whole("seed", seed, 0, 2**63 - 1),
        _inputs.thread_count(threads),
    )
