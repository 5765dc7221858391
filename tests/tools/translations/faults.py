"""What can be known to be wrong with a translation without knowing its language."""

import re
import string

_MNEMONIC = re.compile(r"&[^&\s]")
_PATTERN = re.compile(r"\*\.\w+")  # of a file dialog's filter
_TAG = re.compile(r"</?\w+[^>]*>")


def fault(source: str, text: str) -> str | None:
    """Say why `text` cannot stand for `source`."""
    if _fields(text) != _fields(source):
        return f"its fields must be {' '.join(sorted(_fields(source) or ())) or 'none'}, spelt as in the source"
    if len(_mnemonics(text)) != len(_mnemonics(source)):
        return 'it needs one "&" before a letter' if _mnemonics(source) else 'it must have no "&" before a letter'
    if sorted(_PATTERN.findall(text) + _TAG.findall(text)) != sorted(_PATTERN.findall(source) + _TAG.findall(source)):
        return "it must keep the source's tags and file patterns"
    if text.count("\n") != source.count("\n"):
        return "it must keep the source's line breaks"
    return None


def _fields(text: str) -> set[str] | None:
    """Return None for braces that do not pair."""
    try:
        parts = list(string.Formatter().parse(text))
    except ValueError:
        return None
    return {
        f"{{{name}{f'!{conversion}' if conversion else ''}{f':{spec}' if spec else ''}}}"
        for _, name, spec, conversion in parts
        if name is not None
    }


def _mnemonics(text: str) -> list[str]:
    return _MNEMONIC.findall(text.replace("&&", ""))
