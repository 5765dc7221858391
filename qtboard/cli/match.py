"""`qtboard match`: the computer or a bot against the computer or a bot."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from qtboard.cli.output import print_columns, printable, progress
from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import Formatter, phrase, plural

if TYPE_CHECKING:
    from qtboard.analysis.tournament import Entrant, Standings, Tournament
    from qtboard.settings.schema import Regime

_REGIME = typer.Option(metavar="NAME|FILE", help="A built-in or saved regime, or a file.")
_LEVEL = typer.Option(
    metavar="LEVEL",
    help="novice, club, league, champion, 0 to 100, or a bot as FILE.py:NAME. In air hockey, add -blaster, -banker or"
    " -trickster for a style.",
)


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
    """Play the computer or bots against each other, and report how each did."""
    from qtboard.analysis.parallel import MAX_PROCESSES, ProcessBatch
    from qtboard.analysis.tournament import MAX_GAMES, Standings, Tournament
    from qtboard.core.files import make_folder
    from qtboard.core.performance import cpu_count
    from qtboard.games.regimes import load_regime, resolve_user_regime
    from qtboard.match.players import LARGEST_SEED
    from qtboard.settings.values import Count

    loaded = load_regime(resolve_user_regime(regime))
    tournament = Tournament(
        loaded,
        _read_entrant(red, loaded, "--red"),
        _read_entrant(blue, loaded, "--blue"),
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


def _read_entrant(text: str, regime: "Regime", option: str) -> "Entrant":
    from qtboard.bots.process import BotFile, bots_in
    from qtboard.games import game_of
    from qtboard.match.players import Level, read_computer

    if (player := read_computer(text, game_of(regime).styles, option)) and player.level is not None:
        return player if player.style else player.level
    file, _, name = text.rpartition(":")
    if file.lower().endswith(".py") and name.isidentifier():
        return BotFile(Path(file), name)
    if text.lower().endswith(".py"):
        message = phrase("Bots", "{key} is {value}, but must also name the bot, as in {example}")
        raise InputError(message.format(key=option, value=quoted(text), example=str(bots_in(Path(text))[0])), option)
    message = phrase("Bots", "{key} is {value}, but must be one of {levels}, a strength from 0 to 100, or FILE.py:NAME")
    raise InputError(message.format(key=option, value=quoted(text), levels=tuple(Level)), option)


def _as_data(tournament: "Tournament", standings: "Standings") -> dict[str, Any]:
    from qtboard.analysis.tournament import entrant_name, value_of
    from qtboard.match.players import Player, Side

    named = (entrant_name(each) if isinstance(each, Player) else each for each in (tournament.red, tournament.blue))
    rates, entrants = standings.rates(), zip(Side, named, strict=True)
    return {
        "regime": tournament.regime.name,
        "levels": {side: each if isinstance(each, float) else str(each) for side, each in entrants},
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
    from qtboard.analysis.tournament import entrant_name

    formatter, red, blue = Formatter(), entrant_name(tournament.red), entrant_name(tournament.blue)
    games = plural("Experiments", "%n games", "%n game", tournament.games)
    print(f"{printable(tournament.regime.name)}: {games}, seed {tournament.seed}\n")
    rows = [(formatter.format(row.label), *map(formatter.format, row.figures)) for row in standings.rows()]
    print_columns([("", f"Red ({red})", f"Blue ({blue})"), *(r for r in rows if len(r) == 3)])
    print()
    print_columns([row for row in rows if len(row) == 2])
    print(f"\n{standings.verdict()}")
