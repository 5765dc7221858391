"""The kernels' cache, and the linking of one kernel into another."""

import os
import subprocess
import sys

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


def test_a_cache_that_cannot_be_written_is_done_without(cache):
    cache.write_text("a file, so that no folder can be made here, even by root")
    assert Compiler()(double)(3.0) == 6.0
    assert np.array_equal(friction_table.__wrapped__(), friction_table())


def test_kernels_run_though_numba_is_told_to_compile_nothing():
    program = """
import numba, numpy
from qtboard.physics.compiler import Compiler
kernel = Compiler()
def inner(record): return min(record.x, 2.0)
inner = kernel.inline(inner)
def outer(records): return inner(records[0]) + records[:1].x.sum()
outer.__code__ = outer.__code__.replace(co_filename=numpy.__file__)  # a cache needs a file
print(kernel(outer)(numpy.ones(1, [("x", "f8")])), numba.config.DISABLE_JIT)
"""
    environment = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    assert subprocess.check_output([sys.executable, "-c", program], env=environment).split() == [b"2.0", b"1"]
