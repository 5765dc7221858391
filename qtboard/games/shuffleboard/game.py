"""Assembles table shuffleboard's parts into the `Game` that the rest of qtboard uses."""

from qtboard.games.regimes import builtin
from qtboard.games.shuffleboard import aiming
from qtboard.games.shuffleboard.board import lane, plank_of
from qtboard.games.shuffleboard.card import rules_card
from qtboard.games.shuffleboard.coach import ShuffleboardCoach
from qtboard.games.shuffleboard.display import display
from qtboard.games.shuffleboard.drawing import table
from qtboard.games.shuffleboard.frames import rack
from qtboard.games.shuffleboard.opponent import decide
from qtboard.games.shuffleboard.proceedings import rows_of
from qtboard.games.shuffleboard.readout import readout
from qtboard.games.shuffleboard.referee import play
from qtboard.games.shuffleboard.report import report
from qtboard.games.shuffleboard.scenarios import SCENARIOS
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.games.shuffleboard.state import State
from qtboard.games.shuffleboard.wording import word
from qtboard.match.controls import Delivering
from qtboard.match.game import Game
from qtboard.match.players import Lineup
from qtboard.phrases import phrase
from qtboard.physics.plank import trace_shot


def compile_kernels() -> None:
    """Simulate one shot and choose another, so that numba compiles every kernel or loads it from the cache."""
    regime = builtin("knock-off")
    assert isinstance(regime, Shuffleboard)
    trace_shot(plank_of(regime), (), (*lane(regime)[1], 1.0, 0.0, 0.0))
    decide(rack(regime, Lineup()))


GAME: Game[Shuffleboard, State] = Game(
    title=phrase("Shuffleboard", "Table shuffleboard"),
    schema=Shuffleboard,
    state=State,
    rack=rack,
    play=play,
    bodies=lambda position: rows_of(position.state),
    controls=Delivering(
        lane, aiming.routes, aiming.aim, aiming.speeds, aiming.hand, aiming.preview, decide, aiming.shot_clock
    ),
    warm_up=compile_kernels,
    table=table,
    display=display,
    word=word,
    readout=readout,
    rules_card=rules_card,
    report=report,
    scenarios=SCENARIOS,
    coach=ShuffleboardCoach(),
)
