#!/usr/bin/env python3
"""Runs betalife beside its peers in interleaved rounds, and prints the median of each ratio with its target.

betalife, llvmpipe and NumPy are held to AVX2, as on most users' processors, unless --avx512 is given. Needs the build of `./run test`,
NumPy, bgolly, ffmpeg, Xvfb and xdotool. See docs/performance.md.
"""
import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

SIDE = 4096
# Patterns of Golly's collection, each with the power of two that it is run to.
HASHLIFE_RACES = (("HashLife/metapixel-galaxy.mc.gz", 20), ("HashLife/metacatacryst.mc", 30), ("HashLife/gotts-dots.mc", 30),
                  ("HashLife/metapixel-p216-gun.mc.gz", 19), ("HashLife/unlimited-novelty.mc", 17),
                  ("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 24))

TABLE_RACES = (("WireWorld/primes.mc", 20), ("Loops/Evoloop.rle", 14))


@dataclass
class Contest:
    name: str
    work: str
    ratio: Callable[[], float]
    target: float
    at_most: bool = False


def seconds(*command: object) -> float:
    start = time.perf_counter()
    subprocess.run([str(word) for word in command], check=True, capture_output=True)
    return time.perf_counter() - start


def time_and_memory(*command: object) -> tuple[float, int]:
    """Of a whole process: its seconds, and its peak resident memory."""
    start = time.perf_counter()
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise RuntimeError(f"{command} failed")
    return time.perf_counter() - start, usage.ru_maxrss


def numpy_rate(step: Callable[[np.ndarray], np.ndarray], side: int) -> float:
    return rate_from(step, np.random.default_rng(1).random((side, side), dtype=np.float32))


def numpy_volume_rate() -> float:
    return rate_from(volume_step, (np.random.default_rng(1).random((256, 256, 256), dtype=np.float32) < 0.3).astype(np.uint8))


def rate_from(step: Callable[[np.ndarray], np.ndarray], cells: np.ndarray) -> float:
    """In billions of cells a second."""
    cells = step(cells)
    start, steps = time.perf_counter(), 0
    while time.perf_counter() - start < 1:
        cells, steps = step(cells), steps + 1
    return steps * cells.size / (time.perf_counter() - start) / 1e9


def volume_step(cells: np.ndarray) -> np.ndarray:
    """3D5..9/6..9, with the cube's sum taken an axis at a time."""
    total = cells
    for axis in range(3):
        total = total + np.roll(total, 1, axis) + np.roll(total, -1, axis)
    return ((total >= 6) & (total <= 9 + cells)).astype(np.uint8)


def melt_step(cells: np.ndarray) -> np.ndarray:
    rows = cells + np.roll(cells, 1, 0) + np.roll(cells, -1, 0)
    total = rows + np.roll(rows, 1, 1) + np.roll(rows, -1, 1) - cells
    survival, birth = (0.39894228 * np.exp(-0.5 * (total - centre) ** 2) for centre in (2.5, 3))
    return 1 / (1 + np.exp(-24 * (cells * survival + (1 - cells) * birth - 0.3)))


def lenia_stepper(side: int) -> Callable[[np.ndarray], np.ndarray]:
    """With real FFTs, and the kernel's made once."""
    away = np.minimum(np.arange(side), side - np.arange(side))
    r = np.hypot(away[:, None], away[None, :]) / 13
    kernel = np.where(r < 1, (4 * r * (1 - r)) ** 4, 0)
    spectrum = np.fft.rfft2(kernel / kernel.sum()).real

    def step(cells: np.ndarray) -> np.ndarray:
        mean = np.fft.irfft2(np.fft.rfft2(cells) * spectrum).astype(np.float32)
        bump = np.square(np.square(np.maximum(0, 1 - np.square(mean - 0.15) / (9 * 0.015**2))))
        return np.clip(cells + 0.1 * (2 * bump - 1), 0, 1)

    return step


class Arena:
    def __init__(self, binary: str, folder: Path, lifealg: str | None, patterns: Path) -> None:
        self.binary, self.folder, self.lifealg, self.patterns = binary, folder, lifealg, patterns
        self.soup, self.gun = folder / "soup.rle", folder / "gun.rle"
        seconds(binary, "step", "--soup", 0.5, "--grid", f"{SIDE}x{SIDE}", "--edges", "infinite", "-n", 0, "--engine", "cpu", "-o", self.soup)
        seconds(binary, "step", "gosper-gun", "-n", 0, "--engine", "cpu", "-o", self.gun)

    def report(self, *names: str) -> dict:
        command = [self.binary, "bench", "--json", "--only", ",".join(names)]
        return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)

    def ours(self, name: str) -> float:
        return self.report(name)["results"][0]["value"]

    def own_ratio(self, first: str, second: str) -> float:
        results = self.report(first, second)["results"]
        return results[0]["value"] / results[1]["value"]

    def quicklife(self, source: Path, generations: int) -> float:
        """Unbounded, its fastest mode, and without the time to load."""
        return seconds("bgolly", "-q", "-q", "-m", generations, source) - seconds("bgolly", "-q", "-q", "-m", 0, source)

    def quicklife_rate(self) -> float:
        return 1000 * SIDE * SIDE / self.quicklife(self.soup, 1000) / 1e9

    def golly_rate(self, rule: str, algorithm: str) -> float:
        """On a smaller soup for fewer generations, since the Generations algorithm would not fit a large one in memory."""
        side, generations = (SIDE, 300) if algorithm == "QuickLife" else (1024, 100)
        soup = self.folder / "other.rle"
        seconds(self.binary, "step", "--rule", rule, "--soup", 0.5, "--grid", f"{side}x{side}", "--edges", "infinite", "-n", 0, "--engine", "cpu", "-o", soup)
        whole, loading = (seconds("bgolly", "-q", "-q", "-a", algorithm, "-M", 2000, "-m", count, soup) for count in (generations, 0))
        return generations * side * side / (whole - loading) / 1e9

    def step_race(self, source: Path, generations: int, algorithm: str) -> tuple[float, float]:
        """Golly's time over ours, and our memory over Golly's. Both load, run and save."""
        saved = self.folder / ("raced.rle" if algorithm == "QuickLife" else "raced.mc")
        ours = time_and_memory(self.binary, "step", source, "-n", generations, "-o", saved)
        theirs = time_and_memory("bgolly", "-q", "-q", "-a", algorithm, "-s", f"{self.patterns.parent}/Rules/",
                                 "-M", 2000, "-m", generations, "-o", saved, source)
        return theirs[0] / ours[0], ours[1] / theirs[1]

    def hashlife_races(self) -> list[tuple[float, float]]:
        return [self.step_race(self.patterns / name, 1 << power, "HashLife") for name, power in HASHLIFE_RACES]

    def avx23_rate(self, between_counts: int) -> float:
        """It counts the population after each generation, unless told to do so more rarely."""
        command = [str(self.lifealg), "-w", str(SIDE), "-h", str(SIDE), "-r", "-m", "3000", "-i", str(between_counts), "avx23"]
        return float(re.findall(r"cgps (\S+)", subprocess.run(command, check=True, capture_output=True, text=True).stdout)[0]) / 1e9

    def export_ratio(self, pixels: str) -> float:
        """The raw frames take 3.7 GB as rgb24."""
        film, raw = self.folder / "zoom.mp4", self.folder / "frames.raw"
        render = (self.binary, "render", "gosper-gun", "--animate", "zoom=16:1", "--seconds", 20, "-o")
        exact = self.folder / "zoom.mov"
        if not exact.exists():
            seconds(*render, exact)
        to_709 = ("-vf", "scale=out_color_matrix=bt709:out_range=tv")
        seconds("ffmpeg", "-y", "-i", exact, *(() if pixels == "rgb24" else to_709), "-pix_fmt", pixels, "-f", "rawvideo", raw)
        os.sync()
        alone = seconds("ffmpeg", "-y", "-f", "rawvideo", "-pix_fmt", pixels, "-s", "1920x1080", "-r", 30, "-i", raw,
                        *(to_709 if pixels == "rgb24" else ()), "-pix_fmt", "yuv420p", "-c:v", "libx264", "-preset", "veryfast",
                        "-crf", 18, "-g", 30, self.folder / "alone.mp4")
        raw.unlink()
        return seconds(*render, film) / alone

    def first_frame(self) -> float:
        """With no shader cache. The window gets its scene's name in its first frame."""
        with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1360x800x24"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            assert server.stdout is not None
            environment = {**os.environ, "DISPLAY": f":{int(server.stdout.readline())}", "MESA_SHADER_CACHE_DISABLE": "true",
                           "XDG_CONFIG_HOME": tempfile.mkdtemp(dir=self.folder), "XDG_STATE_HOME": tempfile.mkdtemp(dir=self.folder)}
            start = time.perf_counter()
            with subprocess.Popen([self.binary], env=environment) as window:
                while window.poll() is None and subprocess.run(["xdotool", "search", "--name", "Welcome"], env=environment, capture_output=True).returncode:
                    time.sleep(0.03)
                waited = time.perf_counter() - start if window.poll() is None else float("inf")
                window.terminate()
            server.terminate()
        return waited


def contests(arena: Arena) -> list[Contest]:
    found = [
        Contest("gpu", "discrete shaders / QuickLife", lambda: arena.ours("discrete_gpu") / arena.quicklife_rate(), 4),
        Contest("cpu", "discrete CPU, 2 threads / QuickLife", lambda: arena.ours("discrete_cpu_2") / arena.quicklife_rate(), 35),
        Contest("hensel_cpu", "a Hensel rule, CPU / QuickLife", lambda: arena.ours("hensel_cpu") / arena.golly_rate("B3/S2-i34q", "QuickLife"), 2),
        Contest("generations_cpu", "a Generations rule, CPU / Golly", lambda: arena.ours("generations_cpu") / arena.golly_rate("345/2/4", "Generations"), 10),
        Contest("spacetime", "space-time's frame rate / terrain's", lambda: arena.own_ratio("spacetime", "terrain"), 0.67),
        Contest("melt_gpu", "continuous shaders / a cell to a texel", lambda: arena.own_ratio("continuous_gpu", "one_cell_shader"), 3),
        Contest("melt_cpu", "continuous CPU / NumPy", lambda: arena.ours("continuous_cpu") / numpy_rate(melt_step, 1024), 30),
        Contest("export", "export's time / ffmpeg's on its RGB frames", lambda: arena.export_ratio("rgb24"), 1.5, True),
        Contest("export_yuv", "export's time / ffmpeg's on ready YUV frames", lambda: arena.export_ratio("yuv420p"), 1.25, True),
        Contest("lenia_cpu", "Lenia, CPU / NumPy", lambda: arena.ours("lenia_13_cpu") / numpy_rate(lenia_stepper(512), 512), 3),
        Contest("lenia_gpu", "Lenia at 256x256, shaders, steps a second", lambda: arena.ours("lenia_small_gpu"), 30),
        *(Contest(f"{kind}_bits_{engine}", f"bits a cell, {kind}, {engine}", lambda n=f"{kind}_memory_{engine}": arena.ours(n), most, True)
          for kind, most in (("discrete", 3), ("volume", 3), ("continuous", 80)) for engine in ("gpu", "cpu")),
        Contest("volume_cpu", "a volume of 256³, CPU / NumPy", lambda: arena.ours("volume_cpu") / numpy_volume_rate(), 100),
        Contest("volume_gpu", "a volume of 256³, shaders / NumPy", lambda: arena.ours("volume_gpu") / numpy_volume_rate(), 10),
        Contest("volume_window", "a volume of 128³ in the window, frames a second", lambda: arena.ours("volume_window"), 15),
        Contest("start", "seconds to the first frame", arena.first_frame, 1, True),
        Contest("hashlife", "step / Golly's HashLife, geometric mean", lambda: statistics.geometric_mean(race[0] for race in arena.hashlife_races()), 2),
        Contest("hashlife_least", "the same, on the worst pattern", lambda: min(race[0] for race in arena.hashlife_races()), 1),
        Contest("hashlife_memory", "peak memory / Golly's, on the worst pattern", lambda: max(race[1] for race in arena.hashlife_races()), 2, True),
        *(Contest(f"table_{Path(name).stem.lower()}", f"step / Golly's RuleLoader, {Path(name).stem}",
                  lambda n=name, p=power: arena.step_race(arena.patterns / n, 1 << p, "RuleLoader")[0], 1) for name, power in TABLE_RACES),
        Contest("step_soup", "step / QuickLife, 2,000 generations of soup", lambda: arena.step_race(arena.soup, 2000, "QuickLife")[0], 1),
    ]
    if arena.lifealg:
        found += [
            Contest("avx23", "discrete CPU, 1 thread / avx23", lambda: arena.ours("discrete_cpu_1") / arena.avx23_rate(1), 2),
            Contest("avx23_rare", "the same, with avx23 counting rarely", lambda: arena.ours("discrete_cpu_1") / arena.avx23_rate(100), 2),
        ]
    for engine, slack in (("gpu", 20), ("cpu", 2)):
        found += [
            Contest(f"rule_{engine}", f"the worst B/S rule / Life, {engine}", lambda e=engine: arena.own_ratio(f"other_rule_{e}", f"discrete_{e}"), 0.6),
            Contest(f"settled_{engine}", f"a mostly settled world / a soup, {engine}", lambda e=engine: arena.own_ratio(f"settled_{e}", f"discrete_{e}"), 2),
            Contest(f"large_{engine}", f"rate at 16384 / at 4096, {engine}", lambda e=engine: arena.own_ratio(f"large_{e}", f"discrete_{e}"), 0.5),
            Contest(f"gun_{engine}", f"the gun's time / QuickLife's, {engine}", lambda e=engine: arena.ours(f"gun_{e}") / arena.quicklife(arena.gun, 20000), slack, True),
        ]
        found += [
            Contest(f"{family}_r_{engine}", f"{family}, cost at radius 52 / at 13, {engine}",
                    lambda e=engine, f=family: arena.own_ratio(f"{f}_13_{e}", f"{f}_52_{e}"), 2, True)
            for family in ("lenia", "smoothlife", "larger")
        ]
    return found


def hold_to_avx2(binary: str) -> None:
    """Starts this script again with each library's own switch, since NumPy and the C library read theirs as they load."""
    library = Path(binary).resolve().parent / "tests" / "libhighway_avx2.so"
    if os.environ.get("LD_PRELOAD") == str(library):
        return
    if not library.exists():
        sys.exit(f"{library} is missing; `./run test` builds it")
    features = np.core._multiarray_umath
    settings = {
        "LD_PRELOAD": str(library),
        "GALLIUM_OVERRIDE_CPU_CAPS": "avx",  # in Mesa's terms, everything before AVX-512
        "LP_NATIVE_VECTOR_WIDTH": "256",
        "NPY_DISABLE_CPU_FEATURES": " ".join(name for name in features.__cpu_dispatch__ if "512" in name and features.__cpu_features__[name]),
        "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX512F,-AVX512VL,-AVX512BW",
    }
    os.execve(sys.executable, [sys.executable, *sys.argv], {**os.environ, **settings})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("names", nargs="*", help="only these contests")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--lifealg", help="a build of rokicki/lifealg, to race its avx23")
    parser.add_argument("--patterns", type=Path, default=Path("/usr/share/golly/Patterns"), help="Golly's collection")
    parser.add_argument("--avx512", action="store_true", help="allow AVX-512, if the processor has it")
    options = parser.parse_intermixed_args()
    if not options.avx512:
        hold_to_avx2(options.binary)
    with tempfile.TemporaryDirectory() as folder:
        arena = Arena(options.binary, Path(folder), options.lifealg, options.patterns)
        chosen = [one for one in contests(arena) if not options.names or one.name in options.names]
        print("{renderer}; {cpu}, {simd}, {threads} threads".format(**arena.report("one_cell_shader")), flush=True)
        rounds = [[one.ratio() for one in chosen] for _ in range(options.rounds)]
    missed = 0
    for one, ratios in zip(chosen, zip(*rounds)):
        median = statistics.median(ratios)
        met = median <= one.target if one.at_most else median >= one.target
        missed += not met
        print(f"{one.name:21}{one.work:48}{median:7.2f}  ({min(ratios):.2f} to {max(ratios):.2f})  "
              f"target {'at most' if one.at_most else 'at least'} {one.target}{'' if met else '  MISSED'}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
