"""The ways in which editors and systems save the same text."""

import codecs
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"

SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "Notepad's Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no last line end": lambda text: text.rstrip().encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "copied from a message": lambda text: f"```text\n{text}```\n".encode(),
    "indented, with trailing spaces": lambda text: text.replace("\n", "  \n\t").encode(),
}


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")
