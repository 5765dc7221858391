"""Air hockey as a bot plays it: what it is shown from its own end, and where its answer sends the mallet."""

from typing import Literal

from qtboard.games.air_hockey.rally import Motion
from qtboard.games.air_hockey.rules.geometry import x_from_goal
from qtboard.games.air_hockey.rules.judging import next_deadline
from qtboard.games.air_hockey.rules.state import Phase, Position, RulingContext
from qtboard.match.bots import AirHockeyState, Body, Move
from qtboard.match.commands import STEP_RATE
from qtboard.match.drawing import Point
from qtboard.match.players import Side
from qtboard.physics.rink.model import Record

FACE_OFF_MARGIN = 0.01  # m more than the rules ask
_PHASES: dict[Phase, Literal["face_off", "serve", "rally"]] = {
    Phase.LINE_UP: "face_off",
    Phase.FACE_OFF: "face_off",
    Phase.SERVE: "serve",
    Phase.RALLY: "rally",
}


def observe(position: Position, side: Side) -> AirHockeyState:
    regime, state, motion = position.regime, position.state, Motion(position.motion)
    facing = state.facing(side)

    def seen(body: Record, spin: float = 0.0) -> Body:
        # The far player's view is the table turned by half a turn, which leaves a spin as it is.
        x, y, vx, vy = body.item()[:4]
        return Body(x_from_goal(regime, facing, x), y * facing + 0.0, vx * facing + 0.0, vy * facing + 0.0, spin)

    return AirHockeyState(
        regime=regime,
        side=side.value,
        time=position.time,
        scores=state.score,
        winner=state.winner.value if state.winner else None,
        puck=seen(motion.puck, float(motion.puck["spin"])),
        mallet=seen(motion.mallets[side.slot]),
        opponent=seen(motion.mallets[side.other.slot]),
        phase=_PHASES.get(state.phase, "dead"),
        # When a face-off will be released is the referee's secret.
        clock=next_deadline(RulingContext(position)) / STEP_RATE - position.time if state.live else None,
        games=state.games,
        sets=state.sets,
    )


def target(position: Position, side: Side, move: Move) -> Point:
    """Return a move's point on the table. A face-off waits for the mallets to stand off, so it holds them back."""
    regime, facing, depth = position.regime, position.state.facing(side), move.x
    if _PHASES.get(position.state.phase) == "face_off":
        gap = max(regime.rules.face_off_gap, regime.table.centreline / 2) + FACE_OFF_MARGIN
        depth = min(depth, (regime.table.length - regime.puck.diameter - regime.mallet.diameter) / 2 - gap)
    return x_from_goal(regime, facing, depth), move.y * facing
