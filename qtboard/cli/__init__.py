"""The `qtboard` command. Each command is a module here.

A module imports what it needs inside its command, so that `--help` and `--version` do not wait for numpy or Qt.
"""

import ctypes
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from qtboard.cli.window import open_window
from qtboard.core.errors import InputError
from qtboard.core.system_libraries import DRAWING, find_missing

# Any other word opens the window, without typer.
COMMANDS = ("advise", "fit", "match", "regime", "replay", "simulate", "sweep")

# Exit statuses.
FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130

MB_ICONERROR = 0x10


def main(arguments: Sequence[str] | None = None) -> None:
    _escape_unencodable_output()
    try:
        try:
            _dispatch(list(sys.argv[1:] if arguments is None else arguments))
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except InputError as error:
        _report(f"qtboard: {error}")
        sys.exit(BAD_INPUT)
    except ImportError as error:
        missing = find_missing(DRAWING) if sys.platform == "linux" and (error.name or "").startswith("Qt") else None
        cure = "The installation is incomplete: install qtboard again, or delete the .venv beside run.py."
        _report(missing.advice if missing else f"qtboard: {error}. {cure}")
        sys.exit(FAILED)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        _exit_on_os_error(error)


def opens_window(arguments: Sequence[str]) -> bool:
    return not arguments or not (arguments[0] in (*COMMANDS, "help") or arguments[0].startswith("-"))


def _report(message: str) -> None:
    """Print an error, or show it in a box if Windows' launcher has started the program without a console."""
    if sys.platform == "win32" and sys.stderr is None:
        ctypes.windll.user32.MessageBoxW(None, message, "qtboard", MB_ICONERROR)
    else:
        print(message, file=sys.stderr)


def _dispatch(arguments: list[str]) -> None:
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:], "--help"]
    if opens_window(arguments):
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
        _report(f"qtboard: {error}")
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        # Python flushes again as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(FAILED)
