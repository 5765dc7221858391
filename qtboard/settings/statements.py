"""Cuts TOML into its statements, to tell which line a key is on and to mend what people type by hand."""

import json
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass

from qtboard.settings.values import normalize_key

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


@dataclass(frozen=True)
class Statement:
    """One TOML section header or key-value pair. `key` is its full, normalized dotted key, or empty if it has none."""

    line: int
    text: str
    key: str

    @property
    def bare_text(self) -> str:
        """The statement's text without its strings and its comment."""
        return _STRING_OR_COMMENT.sub("", self.text)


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
