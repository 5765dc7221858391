"""Reads the scenarios that a command is given."""

from collections.abc import Iterator
from pathlib import Path

from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.games.scenario_files import LoadedScenario, read_scenarios
from qtboard.replay.file_types import FileType, detect_file_type

_OTHER_KINDS = {
    FileType.REGIME: phrase(
        "Commands", 'it is a regime, not a scenario. A scenario is JSON, and can name this file as its "regime"'
    ),
    FileType.REPLAY: phrase("Commands", "it is a replay, not a scenario. `qtboard replay` reads it"),
}


def scenarios_in(path: Path) -> Iterator[LoadedScenario]:
    """Yield the scenarios in a file with any name. If it is a regime or a replay instead, the error says so."""
    try:
        scenarios = read_scenarios(path)
        first = next(scenarios)
    except InputError as error:
        raise _wrong_kind(path) or error from None
    yield first
    yield from scenarios


def _wrong_kind(path: Path) -> InputError | None:
    try:
        message = _OTHER_KINDS.get(detect_file_type(path)) if path.is_file() else None
    except (InputError, OSError):
        return None
    return InputError(message).at(str(path)) if message else None
