"""`qtboard advise`: prints the coach's best ideas for a shuffleboard scenario."""

import json
import textwrap
from pathlib import Path
from typing import Annotated

import typer

WIDTH = 100  # characters


def advise(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A shuffleboard scenario, in JSON.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list in place of the text.")] = False,
) -> None:
    """Give the coach's best ideas for a shuffleboard position."""
    from qtboard.cli.scenario_file import scenarios_in
    from qtboard.core.errors import InputError
    from qtboard.core.phrases import Formatter, phrase
    from qtboard.games import game_of
    from qtboard.games.scenario_files import only_scenario
    from qtboard.match.players import Lineup, Side
    from qtboard.replay.recording import Recording

    scenario = only_scenario(scenarios_in(file), str(file))
    game = game_of(scenario.regime)
    with scenario.located():
        if game.coach is None:
            message = phrase("Commands", "its regime is {name}, but there is advice only for shuffleboard")
            raise InputError(message.format(name=scenario.regime.base), "regime")
        position = Recording.begin(scenario.regime, Lineup(), scenario.fields).line.end
    side, formatter = position.state.turn or Side.RED, Formatter()
    best = game.coach.suggest(position, game.turn_controls.release_area(position.regime).default[0])
    if as_json:
        ideas = [
            {"text": each.text(formatter), "win": each.win, "shot": {"side": side.value, **each.delivery._asdict()}}
            for each in best
        ]
        print(json.dumps(ideas, allow_nan=False))
        return
    red, blue = position.state.score
    print(f"{side.label} to shoot. Red has {red}, and Blue {blue}.")
    for number, each in enumerate(best, 1):
        print(f"\n{number}. {each.idea}: {each.win:.0%} to win")
        print(textwrap.fill(" ".join(map(str, each.sentences)), WIDTH, initial_indent="   ", subsequent_indent="   "))
