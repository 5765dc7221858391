"""Reads the TOML of a regime file, corrects common typing slips, and finds the line number of each key and error."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qtboard.core.errors import InputError, quoted
from qtboard.core.files import MEGABYTE, file_location, read_text
from qtboard.core.phrases import phrase, plural
from qtboard.settings.values import line_of, normalize_key, repeated_key

CURLY_QUOTES = "“”„‟‘’‚«»"

# A closing quote is optional, so that a line of open quotes is scanned only once.
_STRING = r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\Z)|\'\'\'.*?(?:'{3,5}|\Z)|"(?:\\[^\n]|[^"\\\n])*+"?|'[^'\n]*+'?'''
_STATEMENT = re.compile(rf"(?:{_STRING}|#[^\n]*+|[^\n])++", re.DOTALL)
_STRING_OR_COMMENT = re.compile(rf"{_STRING}|#[^\n]*+", re.DOTALL)
_HEADER = re.compile(r"\s*+\[++(?P<key>[^\[\]#]++)\]++(?P<rest>.*)", re.DOTALL)
_PAIR = re.compile(r"\s*+(?P<key>[^=:#\[\n]++)[=:](?P<rest>.*)", re.DOTALL)
_FOREIGN_COMMENT = re.compile(r"\s*+(?:;|//|(?=```))(.*)")  # a fence comes with text copied from a message
_QUOTES = "\"'" + CURLY_QUOTES
_QUOTED = re.compile(rf"[{_QUOTES}](?P<value>[^=\\\n]*?)[{_QUOTES}](?P<comment>\s*+#.*)?")
_INVISIBLE = str.maketrans("", "", "\u200b\u200e\u200f\u2060")

MAX_REGIME_BYTES = MEGABYTE
MAX_STATEMENTS = 1000  # lines other than comments; a regime with every setting and source has under 300
MAX_NESTING = 100  # dots and brackets on one line; tomllib's work grows with the square of a key's depth
MAX_STATEMENT_LENGTH = 10_000  # characters, comment apart

_TOML_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


@dataclass(frozen=True)
class Statement:
    """One TOML section header or key-value pair. `key` is its full, normalized dotted key, or empty if it has none."""

    line: int
    text: str
    key: str


def split_statements(text: str) -> Iterator[Statement]:
    """Yield the statements of a TOML text, leaving out blank lines and comments."""
    section, line, counted = "", 1, 0
    for found in _STATEMENT.finditer(text):
        line += text.count("\n", counted, found.start())
        counted, key = found.start(), ""
        if found[0].lstrip()[:1] in ("", "#"):
            continue
        if header := _HEADER.match(found[0]):
            key = _normalized_key(header["key"])
            section = key + "."
        elif pair := _PAIR.match(found[0]):
            key = section + _normalized_key(pair["key"])
        yield Statement(line, found[0], key)


def correct_slips(text: str) -> str:
    """Return the text with typing slips corrected, line for line, so that tomllib can parse it.

    The slips are missing or curly quotes, ":" for "=", spaces in keys, ";" or "//" comments, and Markdown fences.
    """
    return _STATEMENT.sub(lambda found: _correct_statement(found[0]), text)


def toml_string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def _key_parts(key: str) -> list[str]:
    return [part.strip().strip(_QUOTES) for part in key.split(".")]


def _normalized_key(key: str) -> str:
    return normalize_key(".".join(_key_parts(key)))


def _is_toml(text: str) -> bool:
    try:
        tomllib.loads(text)
    except ValueError:
        return False
    return True


def _correct_statement(text: str) -> str:
    if text.startswith("#") or _is_toml(text):
        return text
    tidy = text.translate(_INVISIBLE).strip()
    if comment := _FOREIGN_COMMENT.fullmatch(tidy):
        tidy = "#" + comment[1]
    elif header := _HEADER.fullmatch(tidy):
        tidy = f"[{_correct_key(header['key'])}] {header['rest'].strip()}".strip()
    elif pair := _PAIR.fullmatch(tidy):
        tidy = f"{_correct_key(pair['key'])} = {_correct_value(pair['rest'].strip())}"
    return tidy if _is_toml(tidy) else text


def _correct_key(key: str) -> str:
    parts = ("_".join(part.split()) for part in _key_parts(key))
    return ".".join(part if part.isascii() else toml_string(part) for part in parts)


def _correct_value(text: str) -> str:
    if not text or text[0] in "[{=#" or _is_toml(f"value = {text}"):
        return text
    if text[0] in _QUOTES:
        quoted = _QUOTED.fullmatch(text.rstrip(",;"))
        return toml_string(quoted["value"]) + (quoted["comment"] or "") if quoted else text
    value, mark, comment = text.partition("#")
    return text if "=" in value else f"{toml_string(value.strip())} {mark}{comment}".strip()


@dataclass(frozen=True)
class RegimeFile:
    """A parsed regime file. `text` is valid TOML with the file's own lines, and `lines` has each key's line number."""

    path: Path
    text: str
    tables: dict[str, Any]
    lines: Mapping[str, int]

    def locate(self, error: InputError, key: str | None = None) -> InputError:
        """Return the error prefixed with this file's name and the line of `key`, or else of the error's own key."""
        return error.at(file_location(self.path, line_of(key or error.key, self.lines)))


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
    for count, statement in enumerate(split_statements(text), 1):
        skeleton = _STRING_OR_COMMENT.sub("", statement.text)
        if count > MAX_STATEMENTS:
            message = plural(
                "Input",
                "a regime has at most %n lines of settings",
                "a regime has at most %n line of settings",
                MAX_STATEMENTS,
            )
        elif len(statement.text.partition("#")[0].strip()) > MAX_STATEMENT_LENGTH:
            message = plural(
                "Input",
                "a setting has at most %n characters",
                "a setting has at most %n character",
                MAX_STATEMENT_LENGTH,
            )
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
