"""Reads the TOML of a regime file, and says on which line a fault is."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qtboard.errors import InputError, quoted
from qtboard.files import MEGABYTE, place, read_text
from qtboard.phrases import Phrase, phrase
from qtboard.settings.fields import line_of, repeated_key
from qtboard.settings.statements import Statement, mended, statements

LARGEST_REGIME = MEGABYTE
MOST_STATEMENTS = 1000  # lines other than comments; a regime with every setting and source has under 300
MOST_NESTING = 100  # dots and brackets on one line; tomllib's work grows with the square of a key's depth
LONGEST_STATEMENT = 10_000  # characters, comment apart

_TOML_LINE = re.compile(r"at line (\d+)")


@dataclass(frozen=True)
class RegimeFile:
    """`text` is valid TOML, with the lines and comments of the file. `lines` has the line of each folded key."""

    path: Path
    text: str
    tables: dict[str, Any]
    lines: Mapping[str, int]

    def locate(self, error: InputError, key: str | None = None) -> InputError:
        """Put this file in front of an error, with the line of `key` or else of the error's own."""
        return error.at(place(self.path, line_of(key or error.key, self.lines)))


def read_tables(path: Path) -> dict[str, Any]:
    return read_regime_file(path).tables


def read_regime_file(path: Path) -> RegimeFile:
    text = read_text(path, LARGEST_REGIME)
    _refuse_excess(path, text)
    try:
        tables = tomllib.loads(text)
    except (ValueError, RecursionError):
        text = mended(text)
        tables = _parse(path, text)
    return RegimeFile(path, text, tables, {statement.key: statement.line for statement in statements(text)})


def _refuse_excess(path: Path, text: str) -> None:
    for count, statement in enumerate(statements(text), 1):
        skeleton = statement.skeleton
        if count > MOST_STATEMENTS:
            message = phrase("Input", "a regime has at most {count} lines of settings").format(count=MOST_STATEMENTS)
        elif len(statement.text.partition("#")[0].strip()) > LONGEST_STATEMENT:
            message = phrase("Input", "a setting has at most {count} characters").format(count=LONGEST_STATEMENT)
        elif sum(map(skeleton.count, ".[{")) > MOST_NESTING:
            message = phrase("Input", "it is nested too deeply")
        else:
            continue
        raise InputError(message).at(place(path, statement.line))


def _parse(path: Path, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise InputError(phrase("Input", "it is nested too deeply")).at(str(path)) from None
    except ValueError as error:
        raise _fault(path, text, str(error)) from None


def _fault(path: Path, text: str, reason: str) -> InputError:
    """Reword tomllib's complaint. It names no line for a fault at the very end."""
    stated = _TOML_LINE.search(reason)
    line = int(stated[1]) if stated else text.count("\n") + 1
    read = [statement for statement in statements(text) if statement.line <= line]
    if not read or (stated and read[-1].line + read[-1].text.count("\n") < line):
        return InputError(phrase("Input", "a comment has a control character in it")).at(place(path, line))
    *earlier, culprit = read
    if culprit.key and any(statement.key == culprit.key for statement in earlier):
        return repeated_key(culprit.key).at(place(path, culprit.line))
    message = phrase("Input", "{text} cannot be read. {advice}")
    fault = InputError(message.format(text=quoted(culprit.text.strip()), advice=_advice(culprit)), culprit.key)
    return fault.at(place(path, culprit.line))


def _advice(statement: Statement) -> Phrase:
    text = statement.text.strip()
    if text.startswith("["):
        return phrase("Input", "A section's name goes in square brackets on a line of its own, as in [rules]")
    if text.startswith("{"):
        return phrase("Input", 'A regime file is TOML, not JSON. It starts with a line such as base = "knock-off"')
    if not statement.key:
        return phrase("Input", "Write a setting as key = value, and begin a comment with #")
    if "=" in text and not text.partition("=")[2].partition("#")[0].strip():
        return phrase("Input", "Give it a value, or remove the line")
    if "\\" in text:
        return phrase("Input", "Write a backslash twice, or put the text in single quotes")
    return phrase("Input", "Give one value on a line, and close each quote and bracket that you open")
