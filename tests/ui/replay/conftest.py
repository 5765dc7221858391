import pytest

from tests.replay.matches import played


@pytest.fixture
def open_match(open_window):
    """Return a function that opens the window at the end of a scripted match."""
    return lambda name="knock-off", seconds=45: open_window(recording=played(name, seconds))
