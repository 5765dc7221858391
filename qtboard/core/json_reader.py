"""Reads a sequence of JSON or JSON5 values from text, and finds the line number of any key in them."""

import contextlib
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from qtboard.core.errors import InputError, quoted
from qtboard.core.files import file_location
from qtboard.core.phrases import phrase

_MAX_INTEGER_DIGITS = 300  # a longer one is read as a float, since int() refuses or crawls
_MAX_JSON5_LENGTH = 50_000  # characters of one value; json5 reads only some 30,000 a second

# A closing quote is optional, so that a line of open quotes is scanned only once.
_STRING = r"""(?:"(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?)"""
_COMMENT = r"//[^\n]*+|/\*(?s:.)*?(?:\*/|\Z)"
_BEYOND_JSON5 = re.compile(
    rf"""[“„”](?P<double>[^"“”\\\n]*+)[“”] | ['‘](?P<single>[^"'‘’\\\n]*+)['’]
      | (?P<blank>(?:[#]|```)[^\n]*+ | \u200b) | \b(?P<word>(?i:true|false|null)|None)\b | {_STRING} | {_COMMENT}""",
    re.VERBOSE,
)
_SEPARATORS = re.compile(rf"(?:[\s,]++|{_COMMENT})*+")
_TOKEN = re.compile(rf"(?P<key>{_STRING}|\b\w++)\s*+:|{_STRING}|{_COMMENT}|[\[\]{{}},]")
_JSON5_POSITION = re.compile(r"^<string>:\d+ | at column \d+$")


class _RepeatedKeyError(Exception):
    pass


@dataclass(frozen=True)
class JsonValue:
    """One top-level JSON value, with its source text and the line on which it starts."""

    value: object
    line: int
    text: str

    def key_lines(self) -> Iterator[tuple[str, int]]:
        """Yield the path and line number of each nested key and list item, such as ("weights[2].x", 7)."""
        trail: list[str | int] = []
        line, counted = self.line, 0
        for token in _TOKEN.finditer(self.text):
            line += self.text.count("\n", counted, token.start())
            counted = token.start()
            if token["key"] and trail:
                trail[-1] = token["key"].strip("\"'")
                yield _path(trail), line
            elif token[0] in "[{":
                if trail and isinstance(trail[-1], int):
                    yield _path(trail), line
                trail.append(0 if token[0] == "[" else "")
            elif token[0] in "]}":
                del trail[-1:]
                if not trail:
                    return
            elif token[0] == "," and trail and isinstance(trail[-1], int):
                trail[-1] += 1


def read_json_values(text: str, name: str) -> Iterator[JsonValue]:
    """Yield each value of a text that holds one value, several in a row, or an array of them.

    Besides JSON5, it accepts curly quotes, # comments, Markdown fences, True, False and None. `name` is the file's
    name, for error messages.
    """
    decoder = json.JSONDecoder(object_pairs_hook=_dict_without_repeats, parse_int=_integer)
    text = _BEYOND_JSON5.sub(_as_json5, text)
    position, line, counted, opened = 0, 1, 0, None
    while (gap := _SEPARATORS.match(text, position)) and (position := gap.end()) < len(text):
        line += text.count("\n", counted, position)
        counted = position
        if text[position] == ("[" if opened is None else "]"):
            position, opened = position + 1, line if opened is None else None
            continue
        value, position = _decode(decoder, text, position, line, name)
        yield JsonValue(value, line, text[counted:position])
    if opened is not None:
        message = phrase("Input", "the list that starts here is never closed with ]")
        raise InputError(message).at(file_location(name, opened))


def _decode(decoder: json.JSONDecoder, text: str, start: int, line: int, name: str) -> tuple[object, int]:
    try:
        return _parse(decoder, text, start)
    except RecursionError:
        raise InputError(phrase("Input", "it is nested too deeply")).at(file_location(name, line)) from None
    except _RepeatedKeyError as error:
        key, at = _first_repeat(JsonValue(None, line, text[start:])) or (str(error), line)
        message = phrase("Input", "{key} is given twice. Keep only one").format(key=key)
        raise InputError(message, key).at(file_location(name, at)) from None
    except json.JSONDecodeError as error:
        raise _syntax_error(error, start, line, name) from None


def _parse(decoder: json.JSONDecoder, text: str, start: int) -> tuple[object, int]:
    """Return the value at `start` and where it ends. Plain JSON goes to `json`, which is a thousand times faster."""
    part = text[start : start + _MAX_JSON5_LENGTH]
    with contextlib.suppress(json.JSONDecodeError):
        value, length = decoder.raw_decode(part)
        return value, start + length
    import json5  # only for text that is not strict JSON

    value, reason, length = json5.parse(part, object_pairs_hook=_dict_without_repeats, consume_trailing=False)
    if length > _MAX_JSON5_LENGTH - len("Infinity"):  # it ran into the end of the part, so only plain JSON will do
        return decoder.raw_decode(text, start)
    if reason:
        raise json.JSONDecodeError(_JSON5_POSITION.sub("", reason), text, start + length)
    return value, start + length


def _syntax_error(error: json.JSONDecodeError, start: int, line: int, name: str) -> InputError:
    rest = error.doc[error.pos : error.pos + 100].partition("\n")[0]
    starts_another = error.colno == 1 and rest.startswith("{") and error.pos > start
    if starts_another or "end of input" in error.msg:
        message = phrase("Input", "what starts here is cut short: a closing bracket is missing")
        return InputError(message).at(file_location(name, line))
    message = phrase("Input", "it is not JSON from column {column}, at {text}. {advice}")
    message = message.format(column=error.colno, text=quoted(rest), advice=repr(error.msg)[1:-1])
    return InputError(message).at(file_location(name, error.lineno))


def _first_repeat(item: JsonValue) -> tuple[str, int] | None:
    seen = set()
    for key, line in item.key_lines():
        if key in seen:
            return key, line
        seen.add(key)
    return None


def _path(trail: list[str | int]) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in trail).removeprefix(".")


def _as_json5(found: re.Match[str]) -> str:
    """Return the JSON5, of the same length, for curly quotes, a # comment, a Markdown fence, True, False or None."""
    match found.lastgroup:
        case None:
            return found[0]
        case "blank":
            return " " * len(found[0])
        case "word":
            return found[0].lower().replace("none", "null")
        case quotes:
            return f'"{found[quotes]}"'


def _dict_without_repeats(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise _RepeatedKeyError(key)
        found[key] = value
    return found


def _integer(digits: str) -> int | float:
    return int(digits) if len(digits) <= _MAX_INTEGER_DIGITS else float(digits)
