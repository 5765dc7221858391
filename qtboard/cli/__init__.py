"""The `qtboard` command. Each command is a module here with a `register(app)` function."""

import importlib
import pkgutil
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from qtboard.errors import InputError
from qtboard.version import __version__

BAD_INPUT = 2  # exit status


def _show_version(asked: bool) -> None:
    if asked:
        print(f"qtboard {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Table shuffleboard and air hockey. `qtboard [FILE]` opens the window, with a replay, regime or scenario."""


def build_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_options)
    for module in pkgutil.iter_modules(__path__):
        if register := getattr(importlib.import_module(f"{__name__}.{module.name}"), "register", None):
            register(app)
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    try:
        build_app()(list(sys.argv[1:] if arguments is None else arguments), prog_name="qtboard")
    except InputError as error:
        print(f"qtboard: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
