"""The plain player that the search must beat."""

from qtboard.games.shuffleboard.aiming import angle_to, route_cushions
from qtboard.games.shuffleboard.rules.geometry import plank_of, release_area
from qtboard.games.shuffleboard.rules.hand_error import hand_error
from qtboard.games.shuffleboard.rules.scoring import tally
from qtboard.games.shuffleboard.rules.state import CallName, Position, Stage, Status
from qtboard.match.commands import Command, Delivery, RefereeCall, Shoot
from qtboard.match.players import Side
from qtboard.match.seeded_random import uniform
from qtboard.physics.plank import speed_to_reach


def decide(position: Position) -> Command:
    """Knock off the deepest opposing weight when behind, and otherwise draw as deep as the hand safely allows."""
    regime, state = position.regime, position.state
    side = state.turn or Side.RED
    if state.stage is Stage.CHOICE:
        return RefereeCall(CallName.HAMMER, side)
    start, length = release_area(regime)[1], regime.table.length
    rivals = [w for w in state.weights if w.status is Status.IN_PLAY and w.side is not side]
    if (
        rivals
        and regime.rules.knock_offs
        and tally(regime, state.weights).points[side.other.slot]
        and not state.lagging
    ):
        deepest = max(rivals, key=lambda weight: weight.x)
        target, stop = (deepest.x, deepest.y), 1.3 * length
    else:
        stop = length * (1.0 - 2.5 * hand_error(position, side).speed) - regime.radius
        target = stop, (uniform(position.lineup.seed, "line", state.shots) - 0.5) * regime.table.width / 2
    angle = angle_to(regime, start, target, route_cushions(regime)[0])
    return Shoot(side, Delivery(*start, speed_to_reach(plank_of(regime), *start, angle, 0.0, stop), angle))
