"""`qtboard fit`: fits a regime to tracks from a video."""

import os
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
    length_unit: Annotated[str, typer.Option(help="The unit of x and y, where the header gives none.")] = "m",
    time_unit: Annotated[str, typer.Option(help="The unit of t, where the header gives none.")] = "s",
    fps: Annotated[float | None, typer.Option(help="The frame rate, for a file that counts frames.")] = None,
) -> None:
    """Fit a regime's friction and shape, or a puck's losses, to real tracks (up to 10 MB and 300,000 samples)."""
    from qtboard.analysis.calibration.estimates import calibrated_name, estimates_table, renamed
    from qtboard.analysis.calibration.track_fit import fit_file
    from qtboard.analysis.calibration.track_reader import DefaultUnits
    from qtboard.games.regimes import builtin, load_regime, resolve_user_regime
    from qtboard.settings.toml_writer import save_regime

    source = resolve_user_regime(source)
    regime, formatter = load_regime(source), Formatter()
    if os.path.realpath(output) == os.path.realpath(tracks) or output.suffix.lower() != ".toml":
        message = phrase("Fitting", "--output is {value}, but must be a file of its own that ends in .toml")
        raise InputError(message.format(value=quoted(output.name)))
    with progress("Fitting", 100) as report_progress:
        units = DefaultUnits(length_unit, time_unit, fps)
        result = fit_file(tracks, regime, units, lambda share: report_progress(int(100 * share)))
    fitted = renamed(result.regime(), name or formatter.format(calibrated_name(regime)))
    base = builtin(regime.base)
    save_regime(output, fitted, base, None if regime is base else Path(source))
    print_columns([[formatter.format(cell) for cell in row] for row in estimates_table(regime, result.estimates)])
    print()
    for line in result.summary:
        print(printable(formatter.format(line)))
    print(printable(f"Wrote {output}"))
