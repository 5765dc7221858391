"""The kernels' cache, and the linking of one kernel into another."""

import numpy as np
import pytest

from qtboard.physics.compiler import Compiler, NotCachedError, cached_only, reporting_progress
from qtboard.physics.plank.friction import friction_table


@pytest.fixture(autouse=True)
def cache(monkeypatch, tmp_path):
    monkeypatch.setenv("QTBOARD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(Compiler, "declared", [])
    return tmp_path / "cache"


def double(x):
    return 2 * x


def cut_short(path, share):
    data = path.read_bytes()
    path.write_bytes(data[: int(share * len(data))])


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("share", [0, 0.5])
def test_an_empty_or_cut_short_cache_file_is_compiled_again(cache, suffix, share):
    Compiler()(double)(1.0)
    (file,) = cache.rglob(f"*.{suffix}")
    cut_short(file, share)
    with cached_only(), pytest.raises(NotCachedError):
        Compiler()(double)(1.0)
    assert Compiler()(double)(3.0) == 6.0
    with cached_only():
        assert Compiler()(double)(4.0) == 8.0


@pytest.mark.parametrize("share", [0, 0.5])
def test_an_empty_or_cut_short_friction_table_is_worked_out_again(cache, share):
    cache.joinpath("kernels").mkdir(parents=True)
    whole = friction_table.__wrapped__()
    (file,) = cache.rglob("friction-*")
    cut_short(file, share)
    assert np.array_equal(friction_table.__wrapped__(), whole)
    assert file.read_bytes() == whole.tobytes()


def test_kernels_call_each_other_by_two_paths_and_each_is_counted_once():
    kernel, counts = Compiler(), []
    twice = kernel(double)
    four_times = kernel.inline(lambda x: twice(twice(x)))
    six_times = kernel(lambda x: twice(x) + four_times(x))
    with reporting_progress(lambda *count: counts.append(count), __name__):
        assert six_times(1.5) == 9.0
    assert counts == [(1, 3), (2, 3), (3, 3)]
    assert twice(1.5) == 3.0  # Python can still call what other kernels have called
