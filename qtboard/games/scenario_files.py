"""Reads and writes scenario files: JSON objects that each give a regime, a position and a shot."""

import contextlib
import functools
import json
import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from qtboard.core.errors import InputError, quoted
from qtboard.core.files import MEGABYTE, file_location, read_stream, read_text, write_text
from qtboard.core.json_reader import JsonValue, read_json_values
from qtboard.core.phrases import phrase, plural
from qtboard.games import game_of
from qtboard.games.regimes import builtin_names, load_regime_near, regime_reference
from qtboard.match.commands import Delivery, PlaceBodies, Scenario
from qtboard.settings.schema import Regime
from qtboard.settings.values import closest_match, line_of, normalize_key, normalize_name, repeated_key, unknown_key

MAX_FILE_SIZE = 100 * MEGABYTE
MAX_ID_LENGTH = 1000  # characters of JSON
STANDARD_INPUT = "standard input"

_REGIME_CACHE_SIZE = 256


@dataclass(frozen=True)
class LoadedScenario:
    """A scenario read from a file, with its place there. Its game checks `fields` when it is simulated or set up."""

    regime: Regime
    fields: Scenario
    echo: Mapping[str, object]  # its id, if it has one
    file: str
    item: JsonValue

    def simulate(self) -> dict[str, Any]:
        with self.located():
            return {**self.echo, **game_of(self.regime).scenarios.simulate(self.regime, self.fields)}

    def set_up(self) -> tuple[PlaceBodies, Delivery | None]:
        """Return the command that places the scenario's bodies in practice, and its shot if it has one."""
        with self.located():
            return game_of(self.regime).scenarios.set_up(self.regime, self.fields)

    def located(self) -> contextlib.AbstractContextManager[None]:
        """Return a context manager that adds this scenario's file and line to any InputError raised inside it."""
        return _located(self.file, self.item)


def read_scenarios(path: Path) -> Iterator[LoadedScenario]:
    """Yield a file's scenarios. Raises InputError if it has none."""
    return _scenarios(read_text(path, MAX_FILE_SIZE), str(path), path.parent)


def one_scenario(source: str | os.PathLike[str] | Mapping[str, Any]) -> LoadedScenario:
    """Return the only scenario of a file, or the one that a dict gives, in which `regime` may also be a Regime."""
    if isinstance(source, str | os.PathLike):
        name, scenarios = str(source), read_scenarios(Path(source))
    else:
        try:
            name, scenarios = "scenario", _scenarios(json.dumps(source, default=_as_json), "scenario", None)
        except (TypeError, ValueError) as error:
            message = phrase("Input", "scenario must hold only what JSON can: {reason}")
            raise InputError(message.format(reason=str(error)), "scenario") from None
    return only_scenario(scenarios, name)


def only_scenario(scenarios: Iterator[LoadedScenario], name: str) -> LoadedScenario:
    """Return the first of a file's scenarios. Raises InputError if there are more."""
    first = next(scenarios)
    if next(scenarios, None):
        raise InputError(phrase("Input", "it has several scenarios, and a match starts from one")).at(name)
    return first


def _as_json(value: object) -> object:
    if isinstance(value, Regime):
        return regime_reference(value)
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    raise TypeError(type(value).__name__)


def stream_scenarios(stream: BinaryIO) -> Iterator[LoadedScenario]:
    """Yield the scenarios of a binary stream, which error messages call standard input."""
    try:
        return _scenarios(read_stream(stream, MAX_FILE_SIZE), STANDARD_INPUT, None)
    except InputError as error:
        raise error.at(STANDARD_INPUT) from None


def save_scenario(path: Path, regime: Regime, fields: Scenario) -> None:
    """Write a scenario file with its regime included, so that the file needs no other."""
    stated = regime_reference(regime)
    write_text(path, json.dumps({"regime": stated, **fields}, indent=2, ensure_ascii=False, allow_nan=False) + "\n")


def _scenarios(text: str, file: str, folder: Path | None) -> Iterator[LoadedScenario]:
    # The lines of a long file mostly share a few regimes.
    regime_for = functools.lru_cache(_REGIME_CACHE_SIZE)(lambda stated: load_regime_near(json.loads(stated), folder))
    item = None
    for item in read_json_values(text, file):
        yield _scenario(item, file, regime_for)
    if item is None:
        raise InputError(phrase("Input", "it has no scenario. Give one JSON object, or one a line")).at(file)


def _scenario(item: JsonValue, file: str, regime_for: Callable[[str], Regime]) -> LoadedScenario:
    with _located(file, item):
        fields = _with_folded_keys(item.value)
        echo = {"id": _checked_id(fields.pop("id"))} if "id" in fields else {}
        if "regime" not in fields:
            raise _missing_regime_error(fields)
    with _located(file, item, "regime"):
        regime = regime_for(json.dumps(fields.pop("regime")))
    return LoadedScenario(regime, fields, echo, file, item)


def _with_folded_keys(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        message = phrase("Input", "a scenario is {value}, but must be a JSON object with a regime")
        raise InputError(message.format(value=quoted(value)))
    fields: dict[str, object] = {}
    for name, field in value.items():
        if normalize_name(name) in fields:
            raise repeated_key(normalize_name(name))
        fields[normalize_name(name)] = field
    return fields


def _checked_id(value: object) -> object:
    with contextlib.suppress(ValueError):
        if len(json.dumps(value, allow_nan=False, ensure_ascii=False)) <= MAX_ID_LENGTH:
            return value
    message = plural(
        "Input",
        "id is {value}, but must be text or a finite number, of at most %n characters",
        "id is {value}, but must be text or a finite number, of at most %n character",
        MAX_ID_LENGTH,
    )
    raise InputError(message.format(value=quoted(value)), "id")


def _missing_regime_error(fields: Mapping[str, object]) -> InputError:
    if misspelt := closest_match("regime", fields, likeness=0.7):
        return unknown_key(misspelt, ["regime"])
    message = phrase("Input", "regime is missing. It must be a file, an object with a base, or one of {names}")
    return InputError(message.format(names=builtin_names()), "regime")


@contextlib.contextmanager
def _located(file: str, item: JsonValue, within: str = "") -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise InputError(phrase("Input", "it is nested too deeply")).at(file_location(file, item.line)) from None
    except InputError as error:
        lines = {normalize_key(key): line for key, line in item.key_lines()} if "\n" in item.text else {}
        key = f"{within}.{error.key}" if within else error.key
        raise error.at(file_location(file, line_of(key, lines) or item.line)) from None
