"""Reads a run of JSON values as people write them, and finds the line of any key in them."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from qtboard.errors import InputError, quoted
from qtboard.files import place
from qtboard.phrases import phrase

_LONGEST_INTEGER = 300  # digits; a longer one is read as a float, since int() refuses or crawls

_STRING = r'"(?:\\.|[^"\\\n])*+"?'
_COMMENT = r"(?://|[#]|```)[^\n]*+|/\*(?s:.)*?(?:\*/|\Z)"
_SLIP = re.compile(
    rf"""{_STRING}
      | (?P<blank>{_COMMENT} | [\xa0\u200b\u202f] | ,(?=(?:\s|(?://|[#])[^\n]*+)*+[\]}}]))
      | [“„”](?P<curly>[^"“”\\\n]*+)[“”] | ['‘](?P<single>[^"'‘’\\\n]*+)['’]
      | \b(?P<word>(?i:true|false|null)|None)\b""",
    re.VERBOSE,
)
_GAP = re.compile(r"[\s,]*+")
_TOKEN = re.compile(rf"(?P<key>{_STRING})\s*+:|{_STRING}|[\[\]{{}},]")


class _RepeatedKeyError(Exception):
    pass


@dataclass(frozen=True)
class Item:
    """One value, with the line where it starts and its own text."""

    value: object
    line: int
    text: str

    def key_lines(self) -> Iterator[tuple[str, int]]:
        """Yield the path of each key and object inside, such as "weights[2].x", with its line."""
        trail: list[str | int] = []
        line, counted = self.line, 0
        for token in _TOKEN.finditer(self.text):
            line += self.text.count("\n", counted, token.start())
            counted = token.start()
            if token["key"] and trail:
                trail[-1] = token["key"][1:-1]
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


def read_items(text: str, name: str) -> Iterator[Item]:
    """Yield the values of a text that has one, one after another, or an array of them. `name` is the file's.

    Comments, trailing commas, curly or single quotes, and True, False and None are read for what they mean.
    """
    decoder = json.JSONDecoder(object_pairs_hook=_unique, parse_int=_integer)
    text = _SLIP.sub(_mend, text)
    position, line, counted, opened = 0, 1, 0, None
    while (position := _skip(text, position)) < len(text):
        line += text.count("\n", counted, position)
        counted = position
        if text[position] == ("[" if opened is None else "]"):
            position, opened = position + 1, line if opened is None else None
            continue
        value, position = _decode(decoder, text, position, line, name)
        yield Item(value, line, text[counted:position])
    if opened is not None:
        raise InputError(phrase("Input", "the list that starts here is never closed with ]")).at(place(name, opened))


def _skip(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _decode(decoder: json.JSONDecoder, text: str, start: int, line: int, name: str) -> tuple[object, int]:
    try:
        return decoder.raw_decode(text, start)
    except RecursionError:
        raise InputError(phrase("Input", "it is nested too deeply")).at(place(name, line)) from None
    except _RepeatedKeyError as error:
        key, at = _first_repeat(Item(None, line, text[start:])) or (str(error), line)
        message = phrase("Input", "{key} is given twice. Keep only one").format(key=key)
        raise InputError(message, key).at(place(name, at)) from None
    except json.JSONDecodeError as error:
        raise _not_json(error, start, line, name) from None


def _not_json(error: json.JSONDecodeError, start: int, line: int, name: str) -> InputError:
    rest = error.doc[error.pos : error.pos + 100].partition("\n")[0]
    starts_another = error.colno == 1 and rest.startswith("{") and error.pos > start
    if starts_another or not error.doc[error.pos :].strip():
        message = phrase("Input", "what starts here is cut short: a closing bracket is missing")
        return InputError(message).at(place(name, line))
    if "delimiter" in error.msg or "property name" in error.msg:
        advice = phrase("Input", 'Put keys in double quotes, commas between items, and units in quotes: "x": "20 in"')
    else:
        advice = phrase("Input", "A value must be a number such as 0.5, text in double quotes, true or false")
    message = phrase("Input", "it is not JSON from column {column}, at {text}. {advice}")
    return InputError(message.format(column=error.colno, text=quoted(rest), advice=advice)).at(
        place(name, error.lineno)
    )


def _first_repeat(item: Item) -> tuple[str, int] | None:
    seen = set()
    for key, line in item.key_lines():
        if key in seen:
            return key, line
        seen.add(key)
    return None


def _path(trail: list[str | int]) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in trail).removeprefix(".")


def _mend(slip: re.Match[str]) -> str:
    """Return the JSON for a slip, in as many characters and lines."""
    if slip.lastgroup is None:
        return slip[0]
    if slip.lastgroup == "blank":
        return re.sub(r"[^\n]", " ", slip[0])
    if slip.lastgroup == "word":
        return slip[0].lower().replace("none", "null")
    return f'"{slip[slip.lastgroup]}"'


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise _RepeatedKeyError(key)
        found[key] = value
    return found


def _integer(digits: str) -> int | float:
    return int(digits) if len(digits) <= _LONGEST_INTEGER else float(digits)
