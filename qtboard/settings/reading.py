"""Reads the TOML of a regime file, and says on which line a fault is."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qtboard.errors import InputError, quoted
from qtboard.files import MEGABYTE, file_location, read_text
from qtboard.phrases import phrase
from qtboard.settings.fields import line_of, repeated_key
from qtboard.settings.statements import Statement, correct_slips, split_statements

MAX_REGIME_BYTES = MEGABYTE
MAX_STATEMENTS = 1000  # lines other than comments; a regime with every setting and source has under 300
MAX_NESTING = 100  # dots and brackets on one line; tomllib's work grows with the square of a key's depth
MAX_STATEMENT_LENGTH = 10_000  # characters, comment apart

_TOML_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


@dataclass(frozen=True)
class RegimeFile:
    """A parsed regime file.

    `text` is valid TOML with the file's own lines and comments, and `lines` maps each normalized key to its line
    number.
    """

    path: Path
    text: str
    tables: dict[str, Any]
    lines: Mapping[str, int]

    def locate(self, error: InputError, key: str | None = None) -> InputError:
        """Return the error prefixed with this file's name and the line of `key`, or else of the error's own key."""
        return error.at(file_location(self.path, line_of(key or error.key, self.lines)))


def read_tables(path: Path) -> dict[str, Any]:
    return read_regime_file(path).tables


def read_regime_file(path: Path) -> RegimeFile:
    """Parse a regime file, correcting typing slips if need be, or raise an InputError that names the line."""
    text = read_text(path, MAX_REGIME_BYTES)
    _check_limits(path, text)
    try:
        tables = tomllib.loads(text)
    except (ValueError, RecursionError):
        text = correct_slips(text)
        tables = _parse(path, text)
    return RegimeFile(path, text, tables, {statement.key: statement.line for statement in split_statements(text)})


def _check_limits(path: Path, text: str) -> None:
    """Raise InputError if the text has too many statements, or one that is too long or too deeply nested."""
    for count, statement in enumerate(split_statements(text), 1):
        skeleton = statement.bare_text
        if count > MAX_STATEMENTS:
            message = phrase("Input", "a regime has at most {count} lines of settings").format(count=MAX_STATEMENTS)
        elif len(statement.text.partition("#")[0].strip()) > MAX_STATEMENT_LENGTH:
            message = phrase("Input", "a setting has at most {count} characters").format(count=MAX_STATEMENT_LENGTH)
        elif sum(map(skeleton.count, ".[{")) > MAX_NESTING:
            message = phrase("Input", "it is nested too deeply")
        else:
            continue
        raise InputError(message).at(file_location(path, statement.line))


def _parse(path: Path, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise InputError(phrase("Input", "it is nested too deeply")).at(str(path)) from None
    except ValueError as error:
        raise _syntax_error(path, text, str(error)) from None


def _syntax_error(path: Path, text: str, reason: str) -> InputError:
    """Return tomllib's message with the file, the line and the statement at fault."""
    position = _TOML_POSITION.search(reason)
    line = int(position[1]) if position and position[1] else text.count("\n") + 1
    *earlier, last = [Statement(line, "", ""), *(each for each in split_statements(text) if each.line <= line)]
    if last.line + last.text.count("\n") < line and position and position[1]:  # the fault is in a comment
        last = Statement(line, text.split("\n")[line - 1], "")
    if last.key and any(statement.key == last.key for statement in earlier):
        return repeated_key(last.key).at(file_location(path, last.line))
    message = phrase("Input", "{text} cannot be read. {advice}")
    message = message.format(text=quoted(last.text.strip()), advice=_TOML_POSITION.sub("", reason))
    return InputError(message, last.key).at(file_location(path, last.line))
