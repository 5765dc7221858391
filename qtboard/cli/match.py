"""`qtboard match`: computer against computer."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from qtboard.cli.output import print_columns, printable, progress
from qtboard.core.phrases import Formatter, plural

if TYPE_CHECKING:
    from qtboard.analysis.tournament import Standings, Tournament

_REGIME = typer.Option(metavar="NAME|FILE", help="A built-in or saved regime, or a file.")
_LEVEL = typer.Option(metavar="LEVEL", help="novice, club, league or champion.")


def match(
    regime: Annotated[str, _REGIME] = "knock-off",
    red: Annotated[str, _LEVEL] = "league",
    blue: Annotated[str, _LEVEL] = "league",
    games: Annotated[str, typer.Option(metavar="N", help="How many to play.")] = "20",
    seed: Annotated[str, typer.Option(metavar="S", help="The same seed plays the same games.")] = "0",
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Write one .qtreplay a game here.")] = None,
    jobs: Annotated[str | None, typer.Option(metavar="N", help="Games at a time. [default: one a core]")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as one JSON object.")] = False,
) -> None:
    """Play computer against computer, and report how each did."""
    from qtboard.analysis.parallel import MAX_PROCESSES, ProcessBatch
    from qtboard.analysis.tournament import MAX_GAMES, Standings, Tournament
    from qtboard.core.files import make_folder
    from qtboard.core.performance import cpu_count
    from qtboard.games.regimes import load_regime, resolve_user_regime
    from qtboard.match.players import LARGEST_SEED, Level
    from qtboard.settings.values import Choice, Count, Option

    levels = Choice({level.value: Option(level.label) for level in Level})
    tournament = Tournament(
        load_regime(resolve_user_regime(regime)),
        Level(str(levels.read(red, "--red"))),
        Level(str(levels.read(blue, "--blue"))),
        int(Count(1, MAX_GAMES).read(games, "--games")),
        int(Count(0, LARGEST_SEED - 1).read(seed, "--seed")),
        save,
    )
    processes = cpu_count() if jobs is None else int(Count(1, MAX_PROCESSES).read(jobs, "--jobs"))
    if save:
        make_folder(save)
    batch = ProcessBatch(tournament.play, tournament.games, processes)
    try:
        with progress("Games", tournament.games) as report_progress:
            while batch.collect():
                report_progress(batch.done)
    finally:
        batch.stop()
    standings = Standings(batch.results())
    if as_json:
        print(json.dumps(_as_data(tournament, standings), allow_nan=False))
    else:
        _print(tournament, standings)


def _as_data(tournament: "Tournament", standings: "Standings") -> dict[str, Any]:
    from qtboard.analysis.tournament import value_of
    from qtboard.match.players import Side

    rates = standings.rates()
    return {
        "regime": tournament.regime.name,
        "levels": {"red": tournament.red, "blue": tournament.blue},
        "seed": tournament.seed,
        "games": tournament.games,
        "wins": {side: standings.wins(side) for side in Side},
        "unfinished": standings.wins(None),
        "win_rate": {side: standings.win_rate(side)._asdict() for side in Side},
        "opener_win_rate": opener._asdict() if (opener := standings.opener_rate()) else None,
        "mean_score": {side: standings.mean_score(side) for side in Side},
        "mean_duration": standings.mean_duration(),
        "rates": {key: {side or "both": value_of(rate) for side, rate in rates[key].items()} for key in rates},
        "margins": {key: {side or "both": standings.margin(key, side) for side in rates[key]} for key in rates},
    }


def _print(tournament: "Tournament", standings: "Standings") -> None:
    formatter = Formatter()
    games = plural("Experiments", "%n games", "%n game", tournament.games)
    print(f"{printable(tournament.regime.name)}: {games}, seed {tournament.seed}\n")
    rows = [(formatter.format(row.label), *map(formatter.format, row.figures)) for row in standings.rows()]
    print_columns([("", f"Red ({tournament.red})", f"Blue ({tournament.blue})"), *(r for r in rows if len(r) == 3)])
    print()
    print_columns([row for row in rows if len(row) == 2])
    print(f"\n{standings.verdict()}")
