import doctest
import itertools

import numpy as np
import pytest

import betalife


def neighbours(cells, edges):
    padded = np.pad(cells.astype(float), 1, "wrap" if edges == "wrap" else "constant")
    windows = itertools.product(*[[slice(at, at + side) for at in range(3)] for side in cells.shape])
    return sum(padded[window] for window in windows) - cells


def plain_step(cells, edges, birth=(3,), survival=(2, 3)):
    count = neighbours(cells, edges)
    return np.where(cells, np.isin(count, survival), np.isin(count, birth))


def soup(*shape):
    return np.random.default_rng(1).random(shape) < 0.35


@pytest.mark.parametrize("edges", ["dead", "wrap"])
@pytest.mark.parametrize("shape", [(1, 1), (3, 70), (65, 9), (40, 129)])
def test_a_step_is_conways(shape, edges):
    expected = start = soup(*shape)
    for _ in range(5):
        expected = plain_step(expected, edges)
    later = betalife.step(start, 5, edges=edges)
    assert later.dtype == np.uint8 and np.array_equal(later, expected)


@pytest.mark.parametrize("edges", ["dead", "wrap"])
def test_a_volume_steps(edges):
    start = soup(5, 6, 7)
    assert np.array_equal(betalife.step(start, rule="3D4,5/5", edges=edges), plain_step(start, edges, (5,), (4, 5)))


@pytest.mark.parametrize("dtype", ["?", "u1", "i1", ">i2", "u8", "f2", ">f4", "f8", "g"])
def test_any_dtype_and_strides_will_do(dtype):
    whole = soup(30, 40).astype(dtype)
    kept = whole.copy()
    for view in (whole.T, whole[::-2, 1::3], np.asfortranarray(whole), np.broadcast_to(whole[0], (4, 40))):
        assert np.array_equal(betalife.step(view), plain_step(view.astype(bool), "dead"))
    assert np.array_equal(whole, kept)


def test_melted_cells_and_a_beta_map_are_the_programs(cli, tmp_path):
    random = np.random.default_rng(2)
    start, betas = random.random((20, 33), np.float32), random.uniform(5, 150, (20, 33))
    np.save(tmp_path / "start.npy", start)
    np.save(tmp_path / "betas.npy", betas)
    for options, flags in [
        ({"beta": 24, "dt": 0.5}, ["--beta", 24, "--set", "dt=0.5"]),
        ({"beta_map": betas}, ["--beta-map", "betas.npy"]),
        ({"beta_map": "y", "beta_range": (9, 90)}, ["--beta-map", "y", "--beta-range", "9:90"]),
    ]:
        cli("step", "start.npy", "-n", 20, "--engine", "cpu", "-o", "later.npy", *flags)
        later = betalife.step(start, 20, **options)
        assert later.dtype == np.float32 and np.array_equal(later, np.load(tmp_path / "later.npy"))


def test_a_rules_suffix_gives_the_edges():
    assert np.array_equal(betalife.step(soup(20, 30), rule="B3/S23:T30,20"), plain_step(soup(20, 30), "wrap"))


@pytest.mark.parametrize("options", [{"dt": 0.5}, {"beta_range": (5, 9)}])
def test_a_parameter_that_does_nothing_gives_a_warning(options):
    with pytest.warns(UserWarning, match="does nothing without beta"):
        betalife.step([[1]], **options)


def test_states_pass_both_ways():
    states = np.random.default_rng(3).integers(0, 200, (9, 77))
    assert np.array_equal(betalife.step(states, 0, rule="2/13/200"), states)


def test_on_the_plane_the_array_is_a_window():
    start = np.pad(soup(5, 6), [(1, 0), (3, 0)])
    wide = betalife.step(np.pad(start, 20), 9)
    assert np.array_equal(betalife.step(start, 9, edges="infinite"), wide[20:-20, 20:-20])


@pytest.mark.parametrize(
    "array, options, cause",
    [
        ([1, 0], {}, "shape is"),
        ([[]], {}, "empty"),
        ([["a"]], {}, "must hold"),
        ([[1j]], {}, "complex"),
        ([[np.nan]], {}, "nan"),
        ([[np.inf]], {}, "inf"),
        ([[-1]], {}, "holds -1"),
        ([[256]], {}, "holds 256"),
        ([[2]], {}, "from 0 to 1"),
        ([[0.5]], {}, "give beta for"),
        ([[1]], {"n": -1}, "n must be"),
        ([[1]], {"n": 1.5}, "n must be"),
        ([[1]], {"rule": "B9"}, "^rule: "),
        ([[1]], {"rule": "B3/S23\0"}, "null"),
        ([[1]], {"beta": -2}, "beta"),
        ([[1]], {"betta": 2}, "did you mean beta"),
        ([[1]], {"edges": "torn"}, "^edges: "),
        ([[1]], {"beta_map": [[1, 2]]}, "one β for each cell"),
        ([[1]], {"beta_range": 1}, "must be a pair"),
        ([[1, 1]], {"edges": "sphere"}, "2x2 sphere"),
        ([[1]], {"rule": "3D4,5/5"}, "shape is"),
        ([[1]], {"grid": (4, 4)}, "shape is"),
        ([[1]], {"engine": "gpu"}, "^engine: "),
        ([[[1]]], {"rule": "B3/S23"}, "volume"),
    ],
)
def test_bad_input_is_a_value_error(array, options, cause):
    with pytest.raises(ValueError, match=cause) as raised:
        betalife.step(array, **options)
    assert "--" not in str(raised.value)


def test_the_packages_own_example():
    assert doctest.testmod(betalife) == (0, 2)
