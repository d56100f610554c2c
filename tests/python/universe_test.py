import copy
import json
import multiprocessing
import os
import pickle
import re
import signal
import struct
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import betalife
from betalife import Universe

ROOT = Path(__file__).parents[2]
WORLDS = [
    ("acorn", {}),
    ("acorn", {"engine": "hashlife"}),
    ("melt", {}),
    ("logo", {}),
    ("orbium", {}),
    ("glider-3d", {}),
    (None, {"rule": "WireWorld", "grid": (20, 10), "edges": "klein"}),
    (None, {"beta": 24, "grid": (20, 10), "dt": 0.5}),
]


def test_hashlife_counts_past_64_bits():
    gun = Universe("gosper-gun").advance(30 * 2**55)
    assert (gun.generation, gun.population) == (30 * 2**55, 36 + 5 * 2**55)
    assert gun.read((-18, -4, 36, 9)).sum() == 36
    with pytest.raises(ValueError, match="limit"):
        gun.read()
    assert Universe("blinker").advance(2**80 + 1).generation == 2**80 + 1


def test_cells_are_written_where_they_are_read():
    plane = Universe.parse("o!").write([[1, 1], [1, 1]], 10**12, -5)
    assert plane.advance().bounds == (10**12, -5, 2, 2)
    volume = Universe(np.zeros((4, 5, 6)))
    block = np.random.default_rng(5).random((3, 2, 2)) < 0.5
    volume.write(block, x=-3, y=0, z=1).write([[1]])
    expected = np.zeros((4, 5, 6))
    expected[1:, 2:4, :2], expected[0, 0, 0] = block, 1
    assert np.array_equal(volume.read(), expected)
    assert not Universe(soup=1, grid=(3, 3)).write(np.zeros((3, 3))).population
    for cells, place in [([[1]], {"x": 3}), (block, {"z": 2}), ([[0.5]], {}), ([[2]], {})]:
        with pytest.raises(ValueError):
            volume.write(cells, **place)
    assert np.array_equal(volume.read(), expected)


def test_the_rule_changes_on_the_way():
    world = Universe(grid=(16, 16))
    expected = betalife.step(world.read(), 3, rule="B36/S23", beta=20, dt=0.5, edges="wrap")
    assert np.array_equal(world.set(rule="HighLife", beta=20, dt=0.5).advance(3).read(), expected)
    assert (world.rule, world.parameters["dt"]) == ("B36/S23", 0.5)
    assert repr(world) == "<Universe: B36/S23 at β 20, 16x16 torus, generation 3>"
    with pytest.raises(ValueError, match="keyframes"):
        Universe("melt").set(beta=3)
    with pytest.raises(ValueError, match="dt"):
        world.set(beta=50, dt=7)
    assert world.parameters["beta"] == 20


def test_melting_bounds_the_plane_and_takes_a_beta_map():
    world = Universe("glider").advance(40).set(beta=150)
    assert "torus" in repr(world) and (world.advance(4).read() > 0.5).sum() == 5 and world.generation == 44
    expected = betalife.step(world.read(), 2, beta_map="x", edges="wrap")
    assert np.array_equal(world.set(beta_map="x").advance(2).read(), expected)


@pytest.mark.parametrize("work", ["world.advance(10**12)", "[world.read() is None for _ in iter(int, 1)]"])
def test_python_exits_cleanly_while_a_daemon_thread_works(work):
    script = f"""if True:
        import betalife, threading, time
        world = betalife.Universe(beta=20)
        threading.Thread(target=lambda: {work}, daemon=True).start()
        time.sleep(0.1)"""
    ended = subprocess.run([sys.executable, "-B", "-c", script], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, b"")


@pytest.mark.parametrize("source, options", WORLDS)
@pytest.mark.parametrize("first", [0, 90])
def test_a_pickle_goes_on_exactly(source, options, first):
    world = Universe(source, **options).advance(first)
    twin = pickle.loads(pickle.dumps(world.write([[1, 1]])))
    assert np.array_equal(twin.advance(40).read(), world.advance(40).read())
    assert (twin.generation, twin.bounds) == (world.generation, world.bounds)


def test_a_pickle_of_version_1_opens_whole():
    world = pickle.loads((ROOT / "tests/fixtures/universe-1.pickle").read_bytes())
    assert (world.generation, world.parameters["dt"], world.bounds) == (10, 0.5, (-4, -3, 8, 6))
    assert world.parameters["beta"] == pytest.approx(20) and world.advance(10).parameters["beta"] == pytest.approx(4)
    with pytest.raises(ValueError, match="version is 2"):
        Universe.__new__(Universe).__setstate__((2, *world.__getstate__()[1:]))


@pytest.mark.parametrize("source, options", WORLDS)
def test_a_universe_saves_and_shows_itself(source, options, tmp_path):
    world = Universe(source, **options).advance(5)
    for name in ("saved.toml", "saved.npy"):
        world.save(tmp_path / name)
    assert np.array_equal(Universe(tmp_path / "saved.toml").read(), world.read())
    assert np.array_equal(np.load(tmp_path / "saved.npy"), world.read())
    picture = world._repr_png_()
    assert picture.startswith(b"\x89PNG") and max(struct.unpack(">II", picture[16:24])) == 480


INHERITED = Universe(beta=24, grid=(400, 400))


def later_population(world):
    return (world or INHERITED).advance(10).population


def test_other_processes_take_pickled_and_inherited_universes():
    INHERITED.advance(2)  # which starts its threads
    expected = later_population(copy.copy(INHERITED))
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.map_async(later_population, [INHERITED, None]).get(60) == [expected] * 2


def test_threads_take_turns_with_one_universe():
    world = Universe(beta=24, grid=(64, 64))
    expected = copy.deepcopy(world).advance(400).read()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(world.advance, [10] * 40))
    assert np.array_equal(world.read(), expected)


@pytest.mark.parametrize(
    "work",
    [
        lambda: betalife.step(np.ones((64, 64)), 10**15, beta=24),
        lambda: Universe(grid=(2000, 2000), edges="infinite", rule="B34/S34").advance(10**15),
        lambda: betalife.census(soups=10**12),
        lambda: betalife.sweep(generations=10**15),
        lambda: betalife.sweep(None, ["beta", "dt"], generations=10**15),
        lambda: betalife.grow(np.tri(40), time=10**6),
    ],
)
def test_endless_work_lets_other_threads_run_and_obeys_ctrl_c(work):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background starts with it ignored
    # The timer's thread can send the signal only if the GIL is free.
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        work()


def test_the_studies_give_what_the_program_prints(cli):
    glider = betalife.identify(Universe("glider").advance(3))
    assert (glider["apgcode"], glider["speed"], glider["period"]) == ("xq4_153", "c/4 diagonal", 4)
    assert betalife.census("r-pentomino") == json.loads(cli("census", "r-pentomino", "--json"))
    assert betalife.census(soups=40, seed=3, part=(2, 2)) == json.loads(cli(*"census --soups 40 --seed 3 --part 2/2 --json".split()))
    swept = betalife.sweep("glider", {"beta": (60, 80)}, steps=3, grid=(24, 24))
    assert swept == json.loads(cli(*"sweep glider --parameter beta=60:80 --steps 3 --grid 24x24 --json".split()))
    mapped = betalife.sweep(None, ["beta", "dt"], steps=3, generations=30, seeds=2)
    assert mapped == json.loads(cli(*"sweep --parameter beta --parameter dt --steps 3 -n 30 --seeds 2 --json".split()))
    with pytest.raises(RuntimeError, match="not settled"):
        betalife.census("gosper-gun", generations=500)


def test_a_grown_start_becomes_its_end():
    target = np.zeros((40, 48))
    target[10:30, 12:36] = 1
    grown = betalife.grow(target, 4, effort=0.1)
    assert np.array_equal(betalife.step(grown["start"], 4, grown["rule"], edges=grown["edges"]), grown["end"])
    assert grown["likeness_at_end"] > 0.7


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.DOTALL)
    assert len(blocks) >= 3
    exec("\n".join(blocks), {})
