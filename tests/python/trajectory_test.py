"""The arrays of `betalife step --every`, as NumPy reads them."""

import os
import signal
import subprocess
import time

import numpy as np
import pytest

import betalife


@pytest.mark.parametrize("shape, options", [((9, 70), {}), ((9, 70), {"beta": 24}), ((4, 5, 6), {"rule": "3D4,5/5"})])
def test_each_frame_is_its_generation(cli, tmp_path, shape, options):
    start = np.random.default_rng(4).random(shape) < 0.3
    np.save(tmp_path / "start.npy", start)
    flags = [word for name, value in options.items() for word in (f"--{name}", value)]
    cli("step", "start.npy", "-n", 14, "--every", 4, "--engine", "cpu", "-o", "run.npy", *flags)
    assert np.array_equal(np.load(tmp_path / "run.npy"), [betalife.step(start, n, **options) for n in (0, 4, 8, 12)])


def test_on_the_plane_all_frames_share_one_box(cli, tmp_path):
    cli("step", "glider", "-n", 40, "--every", 20, "-o", "run.npy")
    frames = np.load(tmp_path / "run.npy")
    assert frames.shape == (3, 13, 13) and frames[0].sum() == 5
    assert np.array_equal(frames[2], np.roll(frames[0], (10, 10), (0, 1)))


def test_a_film_that_melts_is_floats_throughout(cli, tmp_path):
    cli("step", "melt", "-n", 200, "--every", 50, "--engine", "cpu", "-o", "run.npy")
    frames = np.load(tmp_path / "run.npy")
    assert frames.dtype == np.float32 and frames[0].sum() == 36
    assert np.array_equal(frames[4], betalife.Universe("melt").advance(200).read())


def test_an_interrupted_array_opens(tmp_path):
    arguments = "step --grid 64x64 --beta 24 -n 10000000 --every 1000 --engine cpu -o run.npy".split()
    with subprocess.Popen([os.environ["BETALIFE_BINARY"], *arguments], cwd=tmp_path) as process:
        while process.poll() is None and sum(file.stat().st_size for file in tmp_path.iterdir()) < 50_000:
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
    frames = np.load(tmp_path / "run.part.npy")
    assert process.returncode == 1 and len(frames) >= 3
    assert np.array_equal(frames[-1], betalife.step(frames[-2], 1000, beta=24, edges="wrap"))
