"""Prints rows of text in columns."""

from collections.abc import Sequence


def printable(text: str) -> str:
    """Return text with line breaks and control characters replaced by spaces, so that it is safe to print."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def print_columns(rows: Sequence[Sequence[str]], indent: str = "") -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        print(printable(indent + "  ".join(cells)).rstrip())
