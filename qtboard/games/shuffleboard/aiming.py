"""Aiming aids for a delivery: the angle to a target, reference speeds, a preview of the shot and the shot clock."""

import math

from qtboard.core.phrases import Phrase, phrase
from qtboard.games.shuffleboard.rules.geometry import blast_speed, delivery_limits, plank_of, speed_to_slide
from qtboard.games.shuffleboard.rules.hand_error import hand_error
from qtboard.games.shuffleboard.rules.scoring import is_corner, is_hanger, scoring_lines, value_of
from qtboard.games.shuffleboard.rules.shot import JudgedShot, rows_in_shot, simulate_delivery
from qtboard.games.shuffleboard.rules.state import CallName, Position, Stage, Status
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.commands import Delivery, RefereeCall
from qtboard.match.controls import HandError, Preview, ReferenceSpeeds
from qtboard.match.drawing import Point
from qtboard.match.players import Side
from qtboard.physics.plank import speed_to_reach
from qtboard.physics.plank.simulator import MAX_SPEED

APPROACH_SHARE = 0.06  # of the plank: how far before the scoring bands the finest control of speed begins
MAX_SPEED_FACTOR = 1.4  # times the speed that reaches the end
STEEPEST_BANK = 1.5  # across over along
_BISECTIONS = 40

_ROUTES = {
    0: phrase("Shuffleboard", "Straight"),
    1: phrase("Shuffleboard", "Off the left cushion"),
    -1: phrase("Shuffleboard", "Off the right cushion"),
}


def route_cushions(regime: Shuffleboard) -> tuple[int, ...]:
    """Return the cushion used by each route (straight or bank): 1 for the left, -1 for the right, 0 for none."""
    if not regime.cushions.fitted:
        return (0,)
    return (1, -1, 0) if regime.rules.bank_required else (0, 1, -1)


def routes(regime: Shuffleboard) -> tuple[Phrase, ...]:
    return tuple(_ROUTES[cushion] for cushion in route_cushions(regime))


def angle_to(regime: Shuffleboard, start: Point, target: Point, cushion: int) -> float:
    """Return the angle that takes a weight with no spin to a target on a level plank, straight or off one cushion."""
    along = max(target[0] - start[0], regime.radius)
    if not cushion:
        return math.atan2(target[1] - start[1], along)
    reach = regime.table.width / 2 - regime.radius
    out, back = max(reach - cushion * start[1], 0.0), max(reach - cushion * target[1], 0.0)
    restitution, friction = regime.cushions.restitution, regime.cushions.friction
    low, high = 0.0, STEEPEST_BANK
    for _ in range(_BISECTIONS):
        slope = (low + high) / 2
        # The cushion's friction takes at most a third of the speed along it, which leaves the weight rolling on it.
        rebound = restitution * slope / (1.0 - min(friction * (1.0 + restitution) * slope, 1 / 3))
        low, high = (slope, high) if (along - out / slope) * rebound < back else (low, slope)
    return cushion * math.atan(high)


def aim(position: Position, delivery: Delivery, target: Point, route: int) -> float:
    """Return the angle from the delivery's release point to `target`, assuming no spin and a level plank.

    `route` is an index into `routes(regime)`: straight, or off the left or right cushion.
    """
    return angle_to(position.regime, (delivery.x, delivery.y), target, route_cushions(position.regime)[route])


def reference_speeds(position: Position, delivery: Delivery) -> ReferenceSpeeds:
    """Return the speeds that reach the foul line, the scoring bands' approach and the end, and the top speed."""
    regime, length = position.state.as_played(position.regime), position.regime.table.length
    live = regime.foul_x + regime.radius
    scoring = scoring_lines(regime)[-1] - APPROACH_SHARE * length
    plank, found = plank_of(regime), [0.0]
    for x in (live, scoring, length):
        speed = speed_to_reach(plank, delivery.x, delivery.y, delivery.angle, delivery.spin, x)
        found.append(max(min(speed, MAX_SPEED / MAX_SPEED_FACTOR / 1.1), found[-1] * 1.01 + 0.01))
    plain = min(speed_to_slide(regime, length - delivery.x), MAX_SPEED / MAX_SPEED_FACTOR / 1.1)
    most = MAX_SPEED_FACTOR * max(found[-1], plain if delivery.spin else 0.0)  # spin does not weaken the hardest hit
    if regime.penalties.blast:
        most = max(min(most, 0.95 * blast_speed(regime)), 1.05 * found[-1])  # a full pull is no foul
    return ReferenceSpeeds(found[1], found[2], found[3], most)


def shooter_error(position: Position) -> HandError:
    return hand_error(position, position.state.turn or Side.RED)


def preview(position: Position, delivery: Delivery) -> Preview:
    """Simulate a delivery without hand error, and return the weights' paths and the predicted result."""
    state, side = position.state, position.state.turn or Side.RED
    slide, judged, samples = simulate_delivery(position.regime, state, side, delivery)
    rows = rows_in_shot(state, side)
    fallen = {row for row, fell in zip(rows, slide.fallen, strict=True) if fell}
    gone = tuple(row in fallen for row in range(len(state.weights)))
    return Preview(slide.times, samples, rows[-1], gone, _describe_outcome(position, delivery, judged))


def _describe_outcome(position: Position, delivery: Delivery, judged: JudgedShot) -> Phrase:
    regime, shot = position.regime, judged.stopped[-1]
    max_speed, max_spin = delivery_limits(regime, not position.state.resting)
    if delivery.speed > max_speed:
        return phrase("Shuffleboard", "A blast: penalty")
    if abs(delivery.spin) > max_spin:
        return phrase("Shuffleboard", "Too much spin: penalty")
    if judged.knocked_off and not regime.rules.knock_offs:
        return phrase("Shuffleboard", "Knock-off: not allowed")
    if shot.status is Status.NO_BANK:
        return phrase("Shuffleboard", "No bank")
    if shot.status is Status.FALLEN:
        words = phrase("Shuffleboard", "Falls off")
    elif shot.status is Status.SHORT:
        words = phrase("Shuffleboard", "Short")
    elif is_corner(regime, shot.x, shot.y):
        words = phrase("Shuffleboard", "Corner, worth {value}")
    elif is_hanger(regime, shot.x):
        words = phrase("Shuffleboard", "Hanger, worth {value}")
    else:
        words = phrase("Shuffleboard", "Stops, worth {value}")
    words = words.format(value=value_of(regime, shot))
    knock_off = judged.knocked_off and not judged.put_back
    return phrase("Shuffleboard", "Knock-off. {result}").format(result=words) if knock_off else words


def shot_clock(position: Position) -> tuple[float, RefereeCall] | None:
    """Return the seconds allowed for this shot and the call to make when they run out, or None if no clock runs."""
    penalties, state = position.regime.penalties, position.state
    running = penalties.shot_clock and state.stage is Stage.SHOT and not state.late and not position.lineup.practice
    return (penalties.shot_time, RefereeCall(CallName.LATE, state.turn)) if running else None
