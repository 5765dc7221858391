import pytest

from qtboard.replay.format import archive
from tests.replay.matches import played


@pytest.fixture
def saved(tmp_path):
    """Return a function that saves a scripted match, and gives its path."""

    def save(name, seconds=45):
        path = tmp_path / f"{name}.qtreplay"
        archive.save(path, played(name, seconds))
        return path

    return save
