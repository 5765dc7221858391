"""What the rules make of a shot once all has stopped."""

from collections.abc import Sequence
from typing import NamedTuple

from qtboard.games.shuffleboard.scoring import is_live
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.games.shuffleboard.state import Status, Weight
from qtboard.match.players import Side
from qtboard.physics.plank import ShotTrace


class Outcome(NamedTuple):
    """The result of a shot under the rules. Both tuples of weights have the shot weight last."""

    stopped: tuple[Weight, ...]  # where each stopped or fell
    ruled: tuple[Weight, ...]  # the same, once the referee has put back what must be
    put_back: bool  # something that moved was put back
    knocked_off: bool  # an opposing weight fell, whether or not it was put back


def judge_resting(regime: Shuffleboard, weight: Weight) -> Weight:
    """Return a weight on the plank marked as in play, or as short if it is not past the foul line (9.33)."""
    return weight.updated(status=Status.IN_PLAY if is_live(regime, weight.x) else Status.SHORT)


def judge_shot(regime: Shuffleboard, resting: Sequence[Weight], side: Side, trace: ShotTrace) -> Outcome:
    """Apply the rules on foul lines, banks and knock-offs to a simulated shot by `side` into the resting weights."""
    rules, stopped = regime.rules, []
    ends = zip(trace.positions.tolist(), trace.states[-1, :, -1].tolist(), trace.fallen, trace.struck, strict=True)
    for weight, ((x, y), turned, fallen, struck) in zip((*resting, Weight(side=side)), ends, strict=True):
        moved = weight.updated(x=x, y=y, angle=weight.angle + turned, protected=weight.protected and not struck)
        stopped.append(moved.updated(status=Status.FALLEN) if fallen else judge_resting(regime, moved))

    *others, shot = stopped
    unbanked = rules.bank_required and not trace.banked
    knocked_off = any(other.status is Status.FALLEN and other.side is not side for other in others)
    forbidden = knocked_off and not rules.knock_offs
    if unbanked and shot.status is not Status.FALLEN:
        shot = shot.updated(status=Status.NO_BANK)
    elif forbidden and shot.status is Status.IN_PLAY:
        shot = shot.updated(status=Status.REMOVED)
    put_back = (forbidden or (unbanked and rules.put_back_unbanked)) and bool(trace.struck[:-1].any())
    return Outcome((*others, shot), (*(resting if put_back else others), shot), put_back, knocked_off)
