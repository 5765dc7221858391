"""The `qtboard` command. Each command is a module here.

A module imports what it needs inside its command, so that `--help` and `--version` do not wait for numpy or Qt.
"""

import io
import os
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from qtboard.cli import fit, match, regime, replay, simulate, sweep
from qtboard.cli.output import printable
from qtboard.cli.window import open_window
from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.version import __version__

# Exit statuses.
FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130


def _show_version(asked: bool) -> None:
    if asked:
        print(f"qtboard {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Table shuffleboard and air hockey.

    `qtboard` opens the window. `qtboard FILE` opens it on a replay, regime or scenario, and `qtboard GAME` on a
    built-in game, such as corner or air-hockey, or on a regime that you have saved.
    """


def build_app() -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    app.command()(simulate.simulate)
    regimes = typer.Typer(help="List regimes, or show every setting of one.", rich_markup_mode=None)
    regimes.command("list")(regime.list_regimes)
    regimes.command()(regime.show)
    app.add_typer(regimes, name="regime")
    app.command()(match.match)
    replay.register(app)
    app.command(epilog=sweep.EXAMPLE)(sweep.sweep)
    app.command()(fit.fit)
    return app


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
    command = typer.main.get_command(build_app())
    names = sorted(getattr(command, "commands", ()))
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:], "--help"]
    if not arguments or not (arguments[0] in names or arguments[0].startswith("-")):
        sys.exit(open_window(arguments, names))
    try:
        status = command(arguments, prog_name="qtboard", standalone_mode=False)
    except typer.TyperException as error:
        raise _usage_error(error) from None
    if status:
        sys.exit(status)


def _usage_error(error: typer.TyperException) -> InputError:
    context = getattr(error, "ctx", None)
    message = phrase("Commands", "{complaint} (see {command} --help)")
    complaint = printable(error.format_message()).rstrip(".")
    return InputError(message.format(complaint=complaint, command=context.command_path if context else "qtboard"))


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
