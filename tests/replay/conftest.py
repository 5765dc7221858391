import pytest

from qtboard.cli import main
from qtboard.replay import archive
from tests.replay.matches import played


@pytest.fixture
def saved(tmp_path):
    """Return a function that saves a scripted match, and gives its path."""

    def save(name, seconds=45):
        path = tmp_path / f"{name}.qtreplay"
        archive.save(path, played(name, seconds))
        return path

    return save


@pytest.fixture
def command(capsys):
    """Return a function that runs `qtboard`, and gives its exit status, its output and its errors."""

    def run(*arguments):
        try:
            main([str(argument) for argument in arguments])
            status = 0
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
