"""The subcommands and their options, parsed by typer. Each command is a module beside this one."""

from typing import Annotated

import typer

from qtboard.cli import advise, fit, match, regime, replay, simulate, sweep
from qtboard.cli.output import printable
from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.version import __version__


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

    `qtboard` offers the games by picture. `qtboard FILE` opens a replay, regime or scenario, and `qtboard GAME` a
    built-in game, such as corner or air-hockey, or a regime that you have saved.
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
    app.command()(advise.advise)
    regimes = typer.Typer(help="List regimes, or show every setting of one.", rich_markup_mode=None)
    regimes.command("list")(regime.list_regimes)
    regimes.command()(regime.show)
    app.add_typer(regimes, name="regime")
    app.command()(match.match)
    replay.register(app)
    app.command(epilog=sweep.EXAMPLE)(sweep.sweep)
    app.command()(fit.fit)
    return app


def run_command(arguments: list[str]) -> int | None:
    """Run a subcommand, and return its exit status if it has one."""
    try:
        status: int | None = typer.main.get_command(build_app())(arguments, prog_name="qtboard", standalone_mode=False)
    except typer.TyperException as error:
        raise _usage_error(error) from None
    return status


def _usage_error(error: typer.TyperException) -> InputError:
    context = getattr(error, "ctx", None)
    message = phrase("Commands", "{complaint} (see {command} --help)")
    complaint = printable(error.format_message()).rstrip(".")
    return InputError(message.format(complaint=complaint, command=context.command_path if context else "qtboard"))
