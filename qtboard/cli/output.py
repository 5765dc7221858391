"""Terminal output for the commands: aligned columns, and progress on standard error."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator, Sequence

PROGRESS_LINE_INTERVAL = 10.0  # s between lines, where there is no terminal to draw a bar on


def printable(text: str) -> str:
    """Return text with line breaks and control characters replaced by spaces, so that it is safe to print."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def print_columns(rows: Sequence[Sequence[str]], indent: str = "") -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        print(printable(indent + "  ".join(cells)).rstrip())


@contextlib.contextmanager
def progress(what: str, total: int) -> Iterator[Callable[[int], None]]:
    """Show progress on standard error during the block. Yields a function to call with the number done so far."""
    last = time.monotonic()

    def print_line(done: int) -> None:
        nonlocal last
        if time.monotonic() - last >= PROGRESS_LINE_INTERVAL:
            last = time.monotonic()
            print(f"{what}: {done} of {total}", file=sys.stderr)

    if not (sys.stderr and sys.stderr.isatty()):
        yield print_line
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = what, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(what, total=total)
        yield lambda done: bar.update(task, completed=done)
