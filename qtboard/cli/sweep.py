"""`qtboard sweep`: one shot across ranges of settings, to CSV and a plot."""

import itertools
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from qtboard.cli.output import progress
from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import phrase
from qtboard.match.commands import Scenario

if TYPE_CHECKING:
    from qtboard.settings.schema import Regime

_VARY = (
    "A setting or a part of the shot, with FROM..TO, FROM..TO:STEPS or A,B,C; the key alone takes its whole range."
    " Give it again to vary more. The first runs along the plot, and the others make its curves."
)
_REGIME = typer.Option(metavar="NAME|FILE", help="[default: the scenario's, or else knock-off]")
_SCENARIO = typer.Option(metavar="FILE", help="The position and the shot. [default: a typical shot]")
_MEASURE = typer.Option(metavar="NAME", help="The CSV column to plot. [default: the first one measured]")
_OUTPUT = "A .csv or a .png; give it twice for both. [default: print]"
EXAMPLE = "Example: qtboard sweep --vary surface.crown=-1..1mm --vary surface.wax --measure drift -o drift.png"


def sweep(
    vary: Annotated[list[str], typer.Option(metavar="KEY=VALUES", help=_VARY)],
    regime: Annotated[str | None, _REGIME] = None,
    scenario: Annotated[Path | None, _SCENARIO] = None,
    measure: Annotated[str | None, _MEASURE] = None,
    outputs: Annotated[list[Path] | None, typer.Option("--output", "-o", metavar="OUT", help=_OUTPUT)] = None,
) -> None:
    """Play one shot across ranges of settings, to CSV and a plot."""
    from qtboard.analysis.sweep import Sweep, axes_of, read_axis
    from qtboard.core.csv_writer import write_csv, write_rows
    from qtboard.settings.values import normalize_key

    pictures = [path for path in outputs or () if _is_picture(path)]
    rules, shot = _starting_point(regime, scenario)
    known = axes_of(rules, shot)
    for key in (normalize_key(text.partition("=")[0]) for text in vary):
        if key not in known:
            _refuse_if_of_another_game(key, rules)
    plan = Sweep(rules, shot, tuple(read_axis(text, known) for text in vary))
    plotted = plan.measure_named(measure or next(iter(plan.measures)), "--measure")
    if pictures:
        plan.check_plot()
    points = []
    with progress("Shots", plan.size) as report_progress:
        for number in range(plan.size):
            points.append(plan.play(number))
            report_progress(len(points))
    refusals = [point.refusal for point in points if point.refusal]
    if len(refusals) == len(points):
        raise InputError(refusals[0])
    if not outputs:
        write_rows(sys.stdout, plan.rows(points))
    for path in outputs or ():
        if path in pictures:
            from qtboard.ui.dialogs.experiments.sweep_plot import export_plot

            export_plot(path, plan, points, plotted)
        else:
            write_csv(path, plan.rows(points))
    if refusals:
        print(f"qtboard: {len(refusals)} of {len(points)} points are left empty: {refusals[0]}", file=sys.stderr)


def _refuse_if_of_another_game(key: str, regime: "Regime") -> None:
    from qtboard.games.regimes import builtin, builtin_names
    from qtboard.settings.schema import settings_of

    if owner := next((name for name in builtin_names() if key in settings_of(type(builtin(name)))), None):
        message = phrase("Commands", "{key} is not a setting of {regime}, but of another game. Try --regime {owner}")
        raise InputError(message.format(key=key, regime=regime.name, owner=owner))


def _is_picture(path: Path) -> bool:
    if path.suffix.lower() not in (".csv", ".png"):
        message = phrase("Commands", "--output is {value}, but must end in .csv or .png")
        raise InputError(message.format(value=quoted(path.name)))
    return path.suffix.lower() == ".png"


def _starting_point(regime: str | None, file: Path | None) -> "tuple[Regime, Scenario]":
    from qtboard.analysis.sweep import measures_of
    from qtboard.cli.scenario_file import scenarios_in
    from qtboard.games import game_of
    from qtboard.games.regimes import DEFAULT_REGIME, load_regime, resolve_user_regime

    if file is None:
        rules = load_regime(DEFAULT_REGIME if regime is None else resolve_user_regime(regime))
        return rules, game_of(rules).scenarios.example(rules)
    first, *others = itertools.islice(scenarios_in(file), 2)
    for second in others:
        with second.located():
            raise InputError(phrase("Commands", "a second scenario starts here, but a sweep takes only one"))
    rules = first.regime if regime is None else load_regime(resolve_user_regime(regime))
    with first.located():
        measures_of(rules, first.fields)
    return rules, first.fields
