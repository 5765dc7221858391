"""The `qtboard` command. Each command is a module here.

A module imports what it needs inside its command, so that `--help` and `--version` do not wait for numpy or Qt.
"""

import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from qtboard.cli.window import open_window
from qtboard.core.errors import InputError

COMMANDS = ("fit", "match", "regime", "replay", "simulate", "sweep")  # any other word opens the window, without typer

# Exit statuses.
FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> None:
    _escape_unencodable_output()
    try:
        try:
            _dispatch(list(sys.argv[1:] if arguments is None else arguments))
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except InputError as error:
        print(f"qtboard: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        _exit_on_os_error(error)


def _dispatch(arguments: list[str]) -> None:
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:], "--help"]
    if not arguments or not (arguments[0] in COMMANDS or arguments[0].startswith("-")):
        sys.exit(open_window(arguments, COMMANDS))
    from qtboard.cli.commands import run_command

    if status := run_command(arguments):
        sys.exit(status)


def _escape_unencodable_output() -> None:
    """Make standard output and error write an escape for any character, such as µ, that the terminal lacks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _exit_on_os_error(error: OSError) -> NoReturn:
    if not isinstance(error, BrokenPipeError):
        print(f"qtboard: {error}", file=sys.stderr)
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes again as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(FAILED)
