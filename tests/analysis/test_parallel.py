import functools
import math
import multiprocessing
import os
import time

import pytest

from qtboard.analysis.parallel import ProcessBatch
from qtboard.core.errors import InputError
from qtboard.settings.values import Count


def finish(batch):
    try:
        while batch.collect():
            pass
    finally:
        batch.stop()
    return batch.results()


def test_results_come_in_the_order_of_their_numbers():
    assert finish(ProcessBatch(math.factorial, 7, 3)) == [1, 1, 2, 6, 24, 120, 720]


def test_the_works_own_refusal_reaches_the_caller():
    with pytest.raises(InputError, match="n is 3") as refusal:
        finish(ProcessBatch(functools.partial(Count(0, 2).read, key="n"), 5, 1))
    assert refusal.value.key == "n"


def test_a_child_that_dies_is_an_error_and_not_a_wait():
    with pytest.raises(ChildProcessError):
        finish(ProcessBatch(os._exit, 2, 1))


def test_stopping_leaves_no_process_and_keeps_what_has_come():
    batch = ProcessBatch(time.sleep, 1000, 1)
    batch.collect()
    batch.stop()
    assert (batch.results(), batch.running, multiprocessing.active_children()) == ([None], False, [])
