"""Shuffleboard as a bot plays it: what it is shown, and the command for its answer."""

from qtboard.core.units import LENGTH
from qtboard.games.shuffleboard.rules.geometry import check_shot, release_area
from qtboard.games.shuffleboard.rules.scoring import tally, value_of
from qtboard.games.shuffleboard.rules.state import CallName, Position, Stage
from qtboard.match.bots import Shot, ShuffleboardState, Weight
from qtboard.match.commands import Delivery, RefereeCall, Shoot
from qtboard.match.players import Side
from qtboard.settings.values import Number


def observe(position: Position, side: Side) -> ShuffleboardState:
    regime, state = position.regime, position.state
    resting = sorted(state.resting, key=lambda weight: -weight.x)
    return ShuffleboardState(
        regime=state.as_played(regime),
        side=side.value,
        time=position.time,
        scores=state.score,
        winner=state.winner.value if state.winner else None,
        frame=state.frame,
        turn=state.turn.value if state.turn else None,
        hammer=state.hammer.value,
        weights=tuple(Weight(w.side.value, w.x, w.y, value_of(regime, w), w.protected) for w in resting),
        in_hand=(state.in_hand(Side.RED), state.in_hand(Side.BLUE)),
        points=tally(regime, () if state.lagging else state.weights).points,
    )


def default_call(position: Position) -> RefereeCall | None:
    """The winner of the toss or the lag takes the hammer."""
    return RefereeCall(CallName.HAMMER, position.state.turn) if position.state.stage is Stage.CHOICE else None


def shoot(position: Position, shot: Shot) -> Shoot:
    area, (usual, _) = release_area(position.regime)
    x = float(Number(area.x0, area.x1, LENGTH).read(usual if shot.x is None else shot.x, "Shot.x"))
    delivery = Delivery(x, shot.y, shot.speed, shot.angle, shot.spin)
    check_shot(position.regime, delivery, "Shot", [(weight.x, weight.y) for weight in position.state.resting])
    return Shoot(position.state.turn or Side.RED, delivery)
