"""Assembles table shuffleboard's parts into the `Game` that the rest of qtboard uses."""

from qtboard.core.phrases import phrase
from qtboard.games.regimes import builtin
from qtboard.games.shuffleboard import aiming, bots, data_tables, drill_goals, puzzles
from qtboard.games.shuffleboard.ai.choose_shot import choose_shot
from qtboard.games.shuffleboard.ai.coach import ShuffleboardCoach
from qtboard.games.shuffleboard.ai.kernels.warm_up import compile_search
from qtboard.games.shuffleboard.levels import STRENGTH_SCALE
from qtboard.games.shuffleboard.presentation.card_diagram import card_diagram
from qtboard.games.shuffleboard.presentation.display import display
from qtboard.games.shuffleboard.presentation.drawing import readout, table
from qtboard.games.shuffleboard.presentation.event_text import describe_event
from qtboard.games.shuffleboard.presentation.report import report
from qtboard.games.shuffleboard.presentation.rules_card import rules_card, simulated_numbers
from qtboard.games.shuffleboard.rules.geometry import plank_of, release_area
from qtboard.games.shuffleboard.rules.match_flow import initial_checkpoint
from qtboard.games.shuffleboard.rules.referee import play
from qtboard.games.shuffleboard.rules.state import State
from qtboard.games.shuffleboard.rules.transition_builder import resting_sample
from qtboard.games.shuffleboard.scenarios import SCENARIOS
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.controls import TurnControls
from qtboard.match.drills import Drills, Puzzles
from qtboard.match.game import Game, Kernels
from qtboard.physics.plank import trace_shot


def _compile_engine() -> None:
    """Simulate one shot, so that numba compiles the engine or loads it from the cache."""
    regime = builtin("knock-off")
    assert isinstance(regime, Shuffleboard)
    trace_shot(plank_of(regime), (), (*release_area(regime).default, 1.0, 0.0, 0.0))


GAME: Game[Shuffleboard, State] = Game(
    title=phrase("Shuffleboard", "Table shuffleboard"),
    schema=Shuffleboard,
    state=State,
    initial_checkpoint=initial_checkpoint,
    play=play,
    bodies=lambda position: resting_sample(position.state),
    controls=TurnControls(
        release_area,
        aiming.routes,
        aiming.aim,
        aiming.reference_speeds,
        aiming.shooter_error,
        aiming.preview,
        choose_shot,
        aiming.shot_clock,
        bots.default_call,
        bots.shoot,
    ),
    engine=Kernels(("qtboard.physics.plank",), _compile_engine),
    strength_scale=STRENGTH_SCALE,
    table=table,
    display=display,
    describe_event=describe_event,
    readout=readout,
    rules_card=rules_card,
    card_diagram=card_diagram,
    simulated_numbers=simulated_numbers,
    report=report,
    scenarios=SCENARIOS,
    observe=bots.observe,
    impulse=data_tables.impulse,
    shot_table=data_tables.shot_table,
    coach=ShuffleboardCoach(),
    drills=Drills(
        drill_goals.read_goal,
        Puzzles(puzzles.random_position, puzzles.is_obvious, puzzles.struck_weights, puzzles.goal_for),
    ),
    search=Kernels(("qtboard.games.shuffleboard",), compile_search),
)
