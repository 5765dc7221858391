"""`qtboard regime`: lists regimes, and shows one with the source of each value."""

import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from qtboard.cli.output import print_columns, printable
from qtboard.core.errors import InputError
from qtboard.core.phrases import Formatter

if TYPE_CHECKING:
    from qtboard.settings.schema import Regime


def list_regimes() -> None:
    """List the built-in regimes, then your own. --regime takes the first column, or the name."""
    from qtboard.games.regimes import builtin, builtin_names, user_regimes

    print_columns([(name, builtin(name).name) for name in builtin_names()])
    for path, regime in user_regimes():
        if isinstance(regime, InputError):
            print(f"qtboard: {regime}", file=sys.stderr)
        else:
            print_columns([(str(path), f"{regime.name} (from {regime.base})")])


def show(
    name: Annotated[str, typer.Argument(metavar="NAME|FILE", help="A built-in or saved regime, or a file.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print every setting in SI, nested as in the file.")] = False,
) -> None:
    """Show every setting of a regime, and where its value comes from."""
    from qtboard.games.regimes import load_regime, resolve_user_regime
    from qtboard.settings.document import to_tables

    regime = load_regime(resolve_user_regime(name))
    if as_json:
        print(json.dumps(to_tables(regime), indent=2))
    else:
        _print_settings(regime)


def _print_settings(regime: "Regime") -> None:
    from qtboard.games.regimes import builtin, source_of
    from qtboard.settings.editing import changed_keys
    from qtboard.settings.schema import sections_of, settings_of
    from qtboard.settings.toml_writer import value_text

    changed, formatter = changed_keys(regime, builtin(regime.base)), Formatter()
    print(printable(regime.name), f"(base: {regime.base}{'; * differs from it' if changed else ''})")
    for section in sections_of(type(regime)):
        rows = []
        for key, setting in settings_of(type(regime)).items():
            if key.startswith(f"{section}."):
                source, mark = source_of(regime, key), "* " if key in changed else "  "
                value = value_text(regime.value(key), setting.kind)
                rows.append((mark + key.partition(".")[2], value, source.kind.value, formatter.format(source.note)))
        print(f"\n[{section}]")
        print_columns(rows)
