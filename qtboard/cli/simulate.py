"""`qtboard simulate`: plays scenarios, and prints their results."""

import io
import json
import sys
from pathlib import Path
from typing import Annotated

import typer


def simulate(
    file: Annotated[str, typer.Argument(metavar="FILE", help="One JSON scenario, or one a line; - is standard input.")],
) -> None:
    """Play scenarios, and print one JSON result a line."""
    from qtboard.cli.scenario_file import scenarios_in
    from qtboard.games.scenario_files import stream_scenarios

    stdin = sys.stdin.buffer if sys.stdin else io.BytesIO()
    for scenario in stream_scenarios(stdin) if file == "-" else scenarios_in(Path(file)):
        print(json.dumps(scenario.simulate(), allow_nan=False))
