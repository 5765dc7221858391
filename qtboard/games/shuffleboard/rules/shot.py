"""Plays one shot of a match: its penalties, its simulation and the referee's rulings on the result."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.games.shuffleboard.rules import geometry
from qtboard.games.shuffleboard.rules.hand_error import apply_hand_error
from qtboard.games.shuffleboard.rules.match_flow import add_points, pass_turn
from qtboard.games.shuffleboard.rules.scoring import is_corner, is_hanger, is_live, touches_line, value_of
from qtboard.games.shuffleboard.rules.state import DEAD, HANGER_RULE, LINE_RULE, Code, Stage, State, Status, Weight
from qtboard.games.shuffleboard.rules.transition_builder import TransitionBuilder, resting_sample
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.events import Event, Mark
from qtboard.match.players import Side
from qtboard.match.transition import ANGLE
from qtboard.physics.plank import ShotTrace
from qtboard.settings.values import Value

SETTLING_PAUSE = 0.35  # s after all has stopped, which lets a fallen weight land
RULING_PAUSE = 1.3  # s for which a dead weight stays where it stopped

_IMPACTS = {
    "contact": (Mark.CONTACT, Code.CONTACT),
    "cushion": (Mark.WALL, Code.CUSHION),
    "fall": (Mark.FALL, Code.FALL),
}


class JudgedShot(NamedTuple):
    """The result of a shot under the rules. Both tuples of weights have the shot weight last."""

    stopped: tuple[Weight, ...]  # where each stopped or fell
    ruled: tuple[Weight, ...]  # the same, once the referee has put back what must be
    put_back: bool  # something that moved was put back
    knocked_off: bool  # an opposing weight fell, whether or not it was put back


def judge_resting(regime: Shuffleboard, weight: Weight) -> Weight:
    """Return a weight on the plank marked as in play, or as short if it is not past the foul line (9.33)."""
    return weight.updated(status=Status.IN_PLAY if is_live(regime, weight.x) else Status.SHORT)


def judge_shot(regime: Shuffleboard, resting: Sequence[Weight], side: Side, trace: ShotTrace) -> JudgedShot:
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
    return JudgedShot((*others, shot), (*(resting if put_back else others), shot), put_back, knocked_off)


def rows_in_shot(state: State, side: Side) -> list[int]:
    """Return the rows of the weights that take part in a side's shot, in the engine's order."""
    return [row for row, weight in enumerate(state.weights) if weight.on_plank] + [state.next_row(side)]


def simulate_delivery(
    regime: Shuffleboard, state: State, side: Side, delivery: Delivery
) -> tuple[ShotTrace, JudgedShot, Floats]:
    """Simulate a shot. Return its trace, its outcome under the rules, and samples with a row for every weight."""
    resting = state.resting
    trace = geometry.trace_delivery(state.as_played(regime), resting, side, delivery)
    samples = np.repeat(resting_sample(state)[np.newaxis], len(trace.times), axis=0)
    rows = rows_in_shot(state, side)
    samples[:, rows] = trace.states
    samples[:, rows[:-1], ANGLE] += [weight.angle for weight in resting]
    return trace, judge_shot(regime, resting, side, trace), samples


def shoot(builder: TransitionBuilder, command: Shoot) -> None:
    """Play one shot: add hand error, apply penalties, simulate it, rule on the result and pass the turn."""
    side, meant = command.side, command.delivery
    _check_shoot(builder, command)
    delivery = meant if command.exact else apply_hand_error(builder.position, side, meant)
    delivery = delivery._replace(speed=min(delivery.speed, geometry.SPEED_RANGE.high))
    rows = rows_in_shot(builder.state, side)
    _log_shot(builder, side, rows[-1], meant, delivery)
    _penalise_delivery(builder, side, delivery)
    builder.update(shots=builder.state.shots + 1, played=builder.state.played + 1, last=rows[-1], before=None)
    found, released = builder.state, builder.position.time

    trace, judged, samples = simulate_delivery(builder.regime, found, side, delivery)
    fell = {}
    for impact in trace.impacts:
        mark, code = _IMPACTS[impact.kind]
        bodies = tuple(rows[index] for index in (impact.first, impact.second) if index >= 0)
        owner = found.weights[bodies[0]].side
        builder.events.append(Event(released + impact.time, mark, code.value, owner, bodies, {"speed": impact.speed}))
        if code is Code.FALL:
            fell[bodies[0]] = released + impact.time

    def placed(weights: tuple[Weight, ...]) -> tuple[Weight, ...]:
        moved = dict(zip(rows, weights, strict=True))
        dated = {row: w.updated(fell=fell[row]) if w.status is Status.FALLEN else w for row, w in moved.items()}
        return tuple(dated.get(row, weight) for row, weight in enumerate(found.weights))

    stopped = placed(judged.stopped)
    sliding = tuple(now.updated(protected=then.protected) for now, then in zip(stopped, found.weights, strict=True))
    builder.update(stage=Stage.SLIDING, weights=sliding)
    builder.add_samples(trace.times, samples)
    builder.update(stage=Stage.STILL, weights=stopped)
    _log_rulings(builder, found, rows, judged, trace.banked)
    builder.wait(RULING_PAUSE if judged.put_back or any(w.status in DEAD for w in stopped) else SETTLING_PAUSE)
    builder.update(weights=without_dead(placed(judged.ruled)), before=found)
    pass_turn(builder, side, judged.knocked_off)


def lose_shot(builder: TransitionBuilder) -> None:
    """Cancel the latest shot for a release past the line: remove its weight, and put back all it moved (8.2.2)."""
    found = builder.state.before
    if found is None or found.last is None:
        raise InputError(phrase("Shuffleboard", "There is no shot to call lost."))
    side = found.weights[found.last].side
    weights = (w.updated(status=Status.CLEARED) if row == found.last else w for row, w in enumerate(found.weights))
    builder.position = replace(builder.position, state=found.updated(weights=without_dead(tuple(weights))))
    builder.log(Mark.FOUL, Code.LOST, side, (found.last,))
    pass_turn(builder, side, knocked_off=False)


def penalise(builder: TransitionBuilder, code: Code, side: Side, **values: Value) -> None:
    score = builder.state.score
    builder.update(score=add_points(score, side, -builder.regime.penalties.points))
    builder.log(Mark.FOUL, code, side, (), None, points=score[side.slot] - builder.state.score[side.slot], **values)


def without_dead(weights: tuple[Weight, ...]) -> tuple[Weight, ...]:
    """Return the weights with the dead ones (short, unbanked or removed) cleared from the plank."""
    return tuple(weight.updated(status=Status.CLEARED) if weight.status in DEAD else weight for weight in weights)


def _check_shoot(builder: TransitionBuilder, command: Shoot) -> None:
    state, lineup = builder.state, builder.position.lineup
    if state.stage is not Stage.SHOT or state.turn is None:
        over = phrase("Shuffleboard", "The match is over.")
        raise InputError(over if state.winner else phrase("Shuffleboard", "First choose who has the hammer."))
    if command.side is not state.turn and not (lineup.practice and state.in_hand(command.side)):
        raise InputError(
            phrase("Shuffleboard", "{name} is to shoot.").format(name=builder.position.shooter(state.turn))
        )
    delivery = command.delivery
    geometry.check_shot(builder.regime, delivery, "shot", [(weight.x, weight.y) for weight in state.resting])
    if not lineup.practice and delivery.x > geometry.release_area(builder.regime).box.x1 + geometry.MAX_OVERLAP:
        raise InputError(phrase("Shuffleboard", "A shot must be released wholly behind the line."))


def _log_shot(builder: TransitionBuilder, side: Side, row: int, meant: Delivery, delivery: Delivery) -> None:
    values: dict[str, Value] = {name: float(value) for name, value in delivery._asdict().items()}
    if delivery != meant:
        values |= {"meant_speed": float(meant.speed), "meant_angle": float(meant.angle)}
    if builder.state.partners_play(builder.regime):
        values["partner"] = True
    builder.log(Mark.START, Code.SHOT, side, (row,), None, **values)


def _penalise_delivery(builder: TransitionBuilder, side: Side, delivery: Delivery) -> None:
    max_speed, max_spin = geometry.delivery_limits(builder.regime, not builder.state.resting)
    if delivery.speed > max_speed:
        penalise(builder, Code.BLAST, side, limit=max_speed)
    if abs(delivery.spin) > max_spin:
        penalise(builder, Code.SPIN, side, limit=max_spin)


def _log_rulings(builder: TransitionBuilder, found: State, rows: list[int], judged: JudgedShot, banked: bool) -> None:
    regime, row, shot = builder.regime, rows[-1], judged.stopped[-1]
    if shot.status is Status.IN_PLAY:
        hanger, on_line = is_hanger(regime, shot.x), touches_line(regime, shot.x)
        rule = HANGER_RULE if hanger else LINE_RULE if on_line else None
        values = {"hanger": hanger, "corner": is_corner(regime, shot.x, shot.y), "on_line": on_line, "banked": banked}
        builder.log(Mark.RULING, Code.RESTS, shot.side, (row,), rule, value=value_of(regime, shot), **values)
    elif shot.status is Status.FALLEN:
        builder.log(Mark.RULING, Code.GONE, shot.side, (row,), banked=banked)
    elif shot.status is Status.NO_BANK:
        builder.log(Mark.FOUL, Code.NO_BANK, shot.side, (row,))
    elif shot.status is Status.SHORT:
        _log_short(builder, row, shot, banked=banked)
    if judged.knocked_off and not regime.rules.knock_offs:
        builder.log(Mark.FOUL, Code.NO_KNOCK_OFF, shot.side, (row,))
    elif judged.put_back:
        builder.log(Mark.RULING, Code.PUT_BACK, shot.side, (row,))
    if judged.put_back:
        return
    for side in Side:
        others = zip(rows[:-1], judged.stopped[:-1], strict=True)
        if gone := tuple(other for other, w in others if w.side is side and w.status is Status.FALLEN):
            builder.log(Mark.RULING, Code.KNOCKED_OFF, side, gone, opposing=side is not shot.side)
    for other, weight in zip(rows[:-1], judged.stopped[:-1], strict=True):
        if weight.status is Status.SHORT:
            _log_short(builder, other, weight)
        elif weight.status is Status.IN_PLAY and found.weights[other].protected and not weight.protected:
            builder.log(Mark.RULING, Code.UNPROTECTED, weight.side, (other,))


def _log_short(builder: TransitionBuilder, row: int, weight: Weight, **values: Value) -> None:
    regime = builder.regime
    margin = max(0.0, regime.foul_x + regime.radius - weight.x)
    centre = regime.rules.foul_line == "centre"
    builder.log(Mark.FOUL, Code.SHORT, weight.side, (row,), None, margin=margin, centre=centre, **values)
