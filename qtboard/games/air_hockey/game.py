"""Assembles air hockey's parts into the `Game` that the rest of qtboard uses."""

import numpy as np

from qtboard.core.phrases import phrase
from qtboard.games.air_hockey import bots, data_tables, drill_goals, scenarios
from qtboard.games.air_hockey.levels import FEEDERS, STRENGTH_SCALE
from qtboard.games.air_hockey.presentation.display import display
from qtboard.games.air_hockey.presentation.drawing import readout, table
from qtboard.games.air_hockey.presentation.event_text import describe_event
from qtboard.games.air_hockey.presentation.report import report
from qtboard.games.air_hockey.presentation.rules_card import rules_card, simulated_numbers
from qtboard.games.air_hockey.rally import current_sample
from qtboard.games.air_hockey.review.shots import review_rally
from qtboard.games.air_hockey.rules.geometry import rink_of
from qtboard.games.air_hockey.rules.referee import initial_checkpoint, play, reach, serving_area
from qtboard.games.air_hockey.rules.state import State, mallet_row
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.match.commands import BeginMatch, StepRally
from qtboard.match.controls import RealTimeControls
from qtboard.match.drills import Drills
from qtboard.match.game import Game, Kernels, Scenarios
from qtboard.match.players import Lineup, Style
from qtboard.physics.rink.free_puck import predict_goal
from qtboard.physics.rink.mallets import legal_reach
from qtboard.settings.schema import defaults_of


def _compile_engine() -> None:
    """Call each kernel once, so that numba compiles it or loads it from the cache."""
    regime = defaults_of(AirHockey, "air-hockey", "")
    assert isinstance(regime, AirHockey)
    play(play(initial_checkpoint(regime, Lineup()), BeginMatch()).end, StepRally(np.zeros((1, 2, 3), np.float32)))
    predict_goal(rink_of(regime), (1.0, 0.0, 1.0, 0.0, 0.0))
    legal_reach(rink_of(regime))
    scenarios.measure(regime, scenarios.example(regime))


GAME = Game(
    title=phrase("AirHockey", "Air hockey"),
    schema=AirHockey,
    state=State,
    initial_checkpoint=initial_checkpoint,
    play=play,
    bodies=current_sample,
    controls=RealTimeControls(
        mallet_row, reach, serving_area, scenarios.practice_position, "air.pressure", bots.target
    ),
    engine=Kernels(("qtboard.physics.rink", "qtboard.games.air_hockey"), _compile_engine),
    strength_scale=STRENGTH_SCALE,
    table=table,
    display=display,
    describe_event=describe_event,
    readout=readout,
    rules_card=rules_card,
    card_diagram=lambda regime: table(regime).drawing,
    simulated_numbers=simulated_numbers,
    report=report,
    review_rally=review_rally,
    styles=(Style.BLASTER, Style.BANKER, Style.TRICKSTER),
    partners=(Style.KEEPER, *FEEDERS),
    scenarios=Scenarios(scenarios.simulate, scenarios.set_up, scenarios.describe, scenarios.example, scenarios.measure),
    drills=Drills(drill_goals.read_goal),
    observe=bots.observe,
    impulse=data_tables.impulse,
    shot_table=data_tables.shot_table,
)
