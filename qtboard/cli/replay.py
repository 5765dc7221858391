"""`qtboard replay`: describes a saved match, checks it, or exports it."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from qtboard.cli.output import print_columns, printable
from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import phrase, plain_number
from qtboard.core.quantities import read_quantity
from qtboard.core.units import TIME

if TYPE_CHECKING:
    from qtboard.match.players import Player
    from qtboard.replay.export.clip import Clip, ExportSteps
    from qtboard.replay.line import Line
    from qtboard.replay.recording import Recording

DIFFERS = 1  # exit status
MAX_FAULTS_SHOWN = 10
EXPORT_SUFFIXES = (".csv", ".png", ".mp4", ".svg", ".pdf")
ROW_KINDS = ("samples", "events", "shots")
MIN_SPEED, MAX_SPEED = 0.1, 8.0

File = Annotated[Path, typer.Argument(metavar="FILE", help="A .qtreplay file.", readable=False)]


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Describe, check or export a saved match.", no_args_is_help=True, rich_markup_mode=None)
    for command in (info, verify, export):
        group.command()(command)
    app.add_typer(group, name="replay")


def info(file: File) -> None:
    """Show who played what, how it stands, and its lines and notes."""
    from qtboard.match.events import Mark
    from qtboard.match.regime_changes import REGIME_APPLIED
    from qtboard.replay.descriptions import format_clock_time
    from qtboard.replay.format.archive import load_with_manifest

    recording, manifest = load_with_manifest(file)
    main = recording.lines[0]
    state, lineup = main.end.state, recording.lineup
    result = "practice" if lineup.practice else f"{state.winner} won" if state.winner else "unfinished"
    print_columns(
        [
            ("game", str(recording.game.title)),
            ("regime", f"{main.end.regime.name} (base: {main.end.regime.base})"),
            ("red", _described(lineup.red)),
            ("blue", _described(lineup.blue)),
            ("score", f"red {state.score[0]}, blue {state.score[1]} ({result})"),
            ("length", format_clock_time(main.duration)),
            ("regime changes", str(sum(e.mark is Mark.REGIME and e.code != REGIME_APPLIED for e in main.events))),
            ("seed", str(lineup.seed)),
            ("format", f"{manifest.format}, written by qtboard {manifest.written_by}"),
        ]
    )
    print()
    _print_lines(recording)


def _described(player: "Player") -> str:
    role = ("" if player.level is None else "computer, ") + str(player.role).lower()
    names = " and ".join(filter(None, (player.name, player.partner)))
    return f"{names} ({role})" if names else role


def _print_lines(recording: "Recording") -> None:
    from qtboard.replay.intervals import passages
    from qtboard.replay.variations import line_title

    rows = [("line", "shots or rallies", "seconds", "score", "name")]
    notes = [("line", "at (s)", "note")]
    for number, line in enumerate(recording.lines):
        score = "{}-{}".format(*line.end.state.score)
        rows.append(
            (str(number), str(len(passages(line))), f"{line.duration:.2f}", score, str(line_title(recording, line)))
        )
        notes += [(str(number), f"{note.time:.2f}", note.text) for note in line.notes]
    print_columns(rows)
    if len(notes) > 1:
        print()
        print_columns(notes)


def verify(file: File) -> None:
    """Play the match again from its recorded states and commands. Exit with 1 on a difference above 0.1 mm."""
    from qtboard.replay import verify as checking
    from qtboard.replay.format.archive import load
    from qtboard.replay.format.records import StoredTransition
    from qtboard.version import __version__

    findings = list(checking.verify(load(file)))
    faults = [finding for finding in findings if finding.fault]
    for finding in faults[:MAX_FAULTS_SHOWN]:
        print(printable(f"line {finding.line}, at {finding.transition.start.time:.2f} s: {finding.fault}"))
    if not faults:
        gap = plain_number(1000 * max(finding.gap for finding in findings), 3)
        print(printable(f"{file}: all {len(findings)} stretches play as recorded (largest difference {gap} mm)"))
        return
    print(printable(f"{file}: {len(faults)} of {len(findings)} stretches differ"))
    engines = {fault.transition.engine for fault in faults if isinstance(fault.transition, StoredTransition)}
    if others := sorted(engines - {__version__}):
        print(printable(f"qtboard {others[0]} played them, and this is qtboard {__version__}"))
    raise typer.Exit(DIFFERS)


def export(
    file: File,
    out: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            metavar="OUT",
            readable=False,
            help="Ends in .csv, .png or .mp4; with --plots, also .svg or .pdf.",
        ),
    ],
    line: Annotated[str, typer.Option(metavar="N|NAME", help="The line of play; 0 is the main line.")] = "0",
    shot: Annotated[int | None, typer.Option(metavar="N", help="One shot or rally, counting from 1.")] = None,
    start: Annotated[str | None, typer.Option(metavar="TIME", help="From this time, such as 75.5 or 1:15.5.")] = None,
    stop: Annotated[str | None, typer.Option(metavar="TIME", help="Up to this time; a picture shows it.")] = None,
    plots: Annotated[bool, typer.Option("--plots", help="The plots in place of the table or the states.")] = False,
    rows: Annotated[str, typer.Option(metavar="|".join(ROW_KINDS), help="What a CSV file has a row for.")] = "samples",
    speed: Annotated[float, typer.Option(help="Of a video, from 0.1 to 8.")] = 1.0,
    player_view: Annotated[bool, typer.Option("--player-view", help="The table in perspective.")] = False,
) -> None:
    """Write states, events or shots to CSV, the table or the plots as a picture, or play to MP4.

    Unless told otherwise, a CSV file has the whole line, and a picture or a video has its last shot or rally.
    """
    from rich.console import Console
    from rich.progress import Progress

    from qtboard.replay.format.archive import load
    from qtboard.replay.variations import find_line

    suffix = _checked_suffix(out, plots, speed)
    _check_rows(rows, suffix, plots)
    if player_view and (plots or suffix == ".csv"):
        raise InputError(phrase("Commands", "--player-view is for a picture or a video of the table"))
    span = _seconds("start", start), _seconds("stop", stop)
    clip = _clip(find_line(load(file), line), shot, *span, whole=suffix == ".csv")
    steps = _steps(out, suffix, clip, plots, rows, speed, player_view)
    try:
        with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
            task = progress.add_task("Exporting", total=1.0)
            for share in steps:
                progress.update(task, completed=share)
    finally:
        steps.close()


def _checked_suffix(out: Path, plots: bool, speed: float) -> str:
    suffix = out.suffix.lower()
    if suffix not in EXPORT_SUFFIXES:
        message = phrase("Commands", "the output is {value}, but must end in one of {endings}")
        raise InputError(message.format(value=quoted(out.name), endings=EXPORT_SUFFIXES))
    if plots and suffix == ".mp4":
        raise InputError(phrase("Commands", "--plots is for .csv and pictures, not for .mp4"))
    if not plots and suffix in (".svg", ".pdf"):
        raise InputError(phrase("Commands", "{ending} is for --plots. The table can be a .png").format(ending=suffix))
    _check_range("speed", speed, MIN_SPEED, MAX_SPEED)
    return suffix


def _check_rows(rows: str, suffix: str, plots: bool) -> None:
    if rows not in ROW_KINDS:
        message = phrase("Commands", "--rows is {value}, but must be one of {choices}")
        raise InputError(message.format(value=quoted(rows), choices=ROW_KINDS))
    if rows != "samples" and (plots or suffix != ".csv"):
        raise InputError(phrase("Commands", "--rows is for a .csv file, without --plots"))


def _seconds(option: str, text: str | None) -> float | None:
    """Return an option's time in seconds, from text such as 75.5 or 1:15.5, or None if it was not given."""
    if text is None:
        return None
    try:
        return read_quantity(text, TIME, decimal_comma=True)
    except InputError:
        message = phrase("Commands", "--{option} is {value}, but must be a time in the match, such as 75.5 or 1:15.5")
        raise InputError(message.format(option=option, value=quoted(text))) from None


def _check_range(option: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        message = phrase("Commands", "--{option} is {value}, but must be from {least} to {most}")
        raise InputError(message.format(option=option, value=value, least=least, most=most))


def _clip(line: "Line", shot: int | None, start: float | None, stop: float | None, whole: bool) -> "Clip":
    from qtboard.replay.export.clip import Clip
    from qtboard.replay.intervals import numbered_passage

    if shot is not None:
        if (start, stop) != (None, None):
            raise InputError(phrase("Commands", "give either --shot, or --start and --stop"))
        return Clip.of(line, *numbered_passage(line, shot))
    last = line.duration if stop is None else stop
    _check_range("stop", last, 0.0, round(line.duration + 0.005, 2))  # as `info` shows it
    last = min(last, line.duration)
    if start is None:
        start = 0.0 if whole else Clip.around(line, last).start
    _check_range("start", start, 0.0, last)
    return Clip.of(line, start, last)


def _steps(
    out: Path, suffix: str, clip: "Clip", plots: bool, rows: str, speed: float, player_view: bool
) -> "ExportSteps":
    if suffix == ".csv":
        from qtboard.replay.export.csv_export import write_events, write_plots, write_shots, write_states

        writers = {"samples": write_plots if plots else write_states, "events": write_events, "shots": write_shots}
        return writers[rows](out, clip)
    try:
        from qtboard.ui.export import headless
    except ImportError as error:
        message = phrase("Commands", "pictures need Qt, which does not load: {reason}")
        raise InputError(message.format(reason=str(error))) from None
    if suffix == ".mp4":
        return headless.export_video(out, clip, speed, player_view)
    return headless.export_plots(out, clip) if plots else headless.export_table_png(out, clip, player_view)
