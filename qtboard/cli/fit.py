"""`qtboard fit`: fits a regime to tracks from a video."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from qtboard.cli.output import print_columns, printable, progress
from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import Formatter, phrase


def fit(
    tracks: Annotated[Path, typer.Argument(metavar="TRACKS.csv", help="Columns t, x and y; track and angle if known.")],
    source: Annotated[str, typer.Option("--regime", metavar="NAME|FILE", help="A regime with your table's size.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT.toml", help="The regime file to write.")],
    name: Annotated[str, typer.Option(help="The new regime's name.", show_default=False)] = "",
    columns: Annotated[
        str,
        typer.Option(
            metavar="t=NAME,x=NAME,y=NAME",
            help="The columns, by title or by number from 1. Add track=NAME and angle=NAME if the file has them.",
        ),
    ] = "",
    length_unit: Annotated[str, typer.Option(help="The unit of x and y, where the header gives none; else m.")] = "",
    time_unit: Annotated[str, typer.Option(help="s or ms, where the header gives none; or frames, with --fps.")] = "",
    fps: Annotated[float | None, typer.Option(help="The frame rate. The time then comes from frame numbers.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Save a fit even if it forecasts worse.")] = False,
) -> None:
    """Fit a regime's friction and shape, or a puck's losses, to real tracks (up to 10 MB and 300,000 samples)."""
    from qtboard.analysis.calibration.estimates import calibrated_name, estimates_table, renamed
    from qtboard.analysis.calibration.track_fit import fit_tracks
    from qtboard.analysis.calibration.track_table import read_table
    from qtboard.cli.fit_columns import ColumnFlags, read_with_flags, refusal, with_cure
    from qtboard.games.regimes import builtin, load_regime, resolve_user_regime
    from qtboard.settings.schema import settings_of
    from qtboard.settings.toml_writer import save_regime

    source = resolve_user_regime(source)
    regime, formatter = load_regime(source), Formatter()
    if os.path.realpath(output) == os.path.realpath(tracks) or output.suffix.lower() != ".toml":
        message = phrase("Fitting", "--output is {value}, but must be a file of its own that ends in .toml")
        raise InputError(message.format(value=quoted(output.name)))
    table, flags = read_table(tracks), ColumnFlags(columns, length_unit, time_unit, fps)
    try:
        found = read_with_flags(table, flags, lambda line: print(printable(line)))
        with progress("Fitting", 100) as report_progress:
            result = fit_tracks(found, regime, lambda share: report_progress(int(100 * share)))
    except InputError as error:
        raise with_cure(
            error if error.key in settings_of(type(regime)) else error.at(str(tracks)), table, flags
        ) from None
    print()
    print_columns([[formatter.format(cell) for cell in row] for row in estimates_table(regime, result.estimates)])
    print()
    for line in result.summary:
        print(printable(formatter.format(line)))
    if result.forecasts_worse and not force:
        raise refusal(
            "the fit forecasts worse than the regime it began from, so nothing was written. "
            "Check the columns and units above, or save it anyway with --force"
        )
    fitted = renamed(replace(result, file=tracks.name).regime(), name or formatter.format(calibrated_name(regime)))
    base = builtin(regime.base)
    save_regime(output, fitted, base, None if regime is base else Path(source))
    print(printable(f"Wrote {output}"))
