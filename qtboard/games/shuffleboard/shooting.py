"""One shot: its penalties, its slide and the rulings on it."""

from dataclasses import replace

import numpy as np

from qtboard.arrays import Floats
from qtboard.errors import InputError
from qtboard.games.shuffleboard.board import delivery_limits, lane, layout, plank_of
from qtboard.games.shuffleboard.codes import HANGER_RULE, LINE_RULE, Code
from qtboard.games.shuffleboard.frames import added, pass_turn
from qtboard.games.shuffleboard.hands import strayed
from qtboard.games.shuffleboard.outcome import Outcome, judge
from qtboard.games.shuffleboard.placing import OVERLAP, SPEEDS, check_shot
from qtboard.games.shuffleboard.proceedings import Proceedings, rows_of
from qtboard.games.shuffleboard.scoring import is_corner, is_hanger, touches_line, value_of
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.games.shuffleboard.state import DEAD, Stage, State, Status, Weight
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.events import Event, Mark
from qtboard.match.players import Side
from qtboard.match.stretch import ANGLE
from qtboard.phrases import phrase
from qtboard.physics.plank import Slide, trace_shot
from qtboard.settings.values import Value

SETTLING = 0.35  # s after all has stopped, which lets a fallen weight land
RULING = 1.3  # s for which a dead weight stays where it stopped

_IMPACTS = {
    "contact": (Mark.CONTACT, Code.CONTACT),
    "cushion": (Mark.WALL, Code.CUSHION),
    "fall": (Mark.FALL, Code.FALL),
}


def rows_in_shot(state: State, side: Side) -> list[int]:
    """Return the rows of the weights that take part in a side's shot, in the engine's order."""
    return [row for row, weight in enumerate(state.weights) if weight.on_plank] + [state.next_row(side)]


def play_out(regime: Shuffleboard, state: State, side: Side, delivery: Delivery) -> tuple[Slide, Outcome, Floats]:
    """Return a shot's slide, what the rules make of it, and its samples by the match's rows."""
    resting = state.resting
    slide = trace_shot(plank_of(regime), layout(resting), delivery)
    samples = np.repeat(rows_of(state)[np.newaxis], len(slide.times), axis=0)
    rows = rows_in_shot(state, side)
    samples[:, rows] = slide.states
    samples[:, rows[:-1], ANGLE] += [weight.angle for weight in resting]
    return slide, judge(regime, resting, side, slide), samples


def shoot(record: Proceedings, command: Shoot) -> None:
    side, meant = command.side, command.delivery
    _check(record, command)
    delivery = meant if command.exact else strayed(record.position, side, meant)
    delivery = delivery._replace(speed=min(delivery.speed, SPEEDS.high))
    rows = rows_in_shot(record.state, side)
    _announce(record, side, rows[-1], meant, delivery)
    _penalise_delivery(record, side, delivery)
    record.change(shots=record.state.shots + 1, played=record.state.played + 1, last=rows[-1], before=None)
    found, released = record.state, record.position.time

    slide, outcome, samples = play_out(record.regime, found, side, delivery)
    fell = {}
    for impact in slide.impacts:
        mark, code = _IMPACTS[impact.kind]
        bodies = tuple(rows[index] for index in (impact.first, impact.second) if index >= 0)
        owner = found.weights[bodies[0]].side
        record.events.append(Event(released + impact.time, mark, code.value, owner, bodies, {"speed": impact.speed}))
        if code is Code.FALL:
            fell[bodies[0]] = released + impact.time

    def placed(weights: tuple[Weight, ...]) -> tuple[Weight, ...]:
        moved = dict(zip(rows, weights, strict=True))
        dated = {row: w.but(fell=fell[row]) if w.status is Status.FALLEN else w for row, w in moved.items()}
        return tuple(dated.get(row, weight) for row, weight in enumerate(found.weights))

    stopped = placed(outcome.stopped)
    sliding = tuple(now.but(protected=then.protected) for now, then in zip(stopped, found.weights, strict=True))
    record.change(stage=Stage.SLIDING, weights=sliding)
    record.show(slide.times, samples)
    record.change(stage=Stage.STILL, weights=stopped)
    _rule(record, found, rows, outcome, slide.banked)
    record.wait(RULING if outcome.put_back or any(w.status in DEAD for w in stopped) else SETTLING)
    record.change(weights=without_dead(placed(outcome.ruled)), before=found)
    pass_turn(record, side, outcome.knocked_off)


def lose_shot(record: Proceedings) -> None:
    """8.2.2: the latest shot's weight is removed, and all that it moved is put back."""
    found = record.state.before
    if found is None or found.last is None:
        raise InputError(phrase("Shuffleboard", "There is no shot to call lost."))
    side = found.weights[found.last].side
    weights = (w.but(status=Status.CLEARED) if row == found.last else w for row, w in enumerate(found.weights))
    record.position = replace(record.position, state=found.but(weights=without_dead(tuple(weights))))
    record.note(Mark.FOUL, Code.LOST, side, (found.last,))
    pass_turn(record, side, knocked_off=False)


def penalise(record: Proceedings, code: Code, side: Side, **values: Value) -> None:
    score = record.state.score
    record.change(score=added(score, side, -record.regime.penalties.points))
    record.note(Mark.FOUL, code, side, (), None, points=score[side.slot] - record.state.score[side.slot], **values)


def without_dead(weights: tuple[Weight, ...]) -> tuple[Weight, ...]:
    return tuple(weight.but(status=Status.CLEARED) if weight.status in DEAD else weight for weight in weights)


def _check(record: Proceedings, command: Shoot) -> None:
    state, lineup = record.state, record.position.lineup
    if state.stage is not Stage.SHOT or state.turn is None:
        over = phrase("Shuffleboard", "The match is over.")
        raise InputError(over if state.winner else phrase("Shuffleboard", "First choose who has the hammer."))
    if command.side is not state.turn and not (lineup.practice and state.in_hand(command.side)):
        raise InputError(phrase("Shuffleboard", "{name} is to shoot.").format(name=lineup.name(state.turn)))
    delivery = command.delivery
    check_shot(record.regime, delivery, "shot", [(weight.x, weight.y) for weight in state.resting])
    if not lineup.practice and delivery.x > lane(record.regime)[0].x1 + OVERLAP:
        raise InputError(phrase("Shuffleboard", "A shot must be released wholly behind the line."))


def _announce(record: Proceedings, side: Side, row: int, meant: Delivery, delivery: Delivery) -> None:
    values: dict[str, Value] = {name: float(value) for name, value in delivery._asdict().items()}
    if delivery != meant:
        values |= {"meant_speed": float(meant.speed), "meant_angle": float(meant.angle)}
    if partner_plays(record.regime, record.state):
        values["partner"] = True
    record.note(Mark.START, Code.SHOT, side, (row,), None, **values)


def partner_plays(regime: Shuffleboard, state: State) -> bool:
    """Whether the second of each doubles team shoots this frame."""
    return regime.players.doubles and not state.lagging and state.frame % 2 == 0


def _penalise_delivery(record: Proceedings, side: Side, delivery: Delivery) -> None:
    most_speed, most_spin = delivery_limits(record.regime, not record.state.resting)
    if delivery.speed > most_speed:
        penalise(record, Code.BLAST, side, limit=most_speed)
    if abs(delivery.spin) > most_spin:
        penalise(record, Code.SPIN, side, limit=most_spin)


def _rule(record: Proceedings, found: State, rows: list[int], outcome: Outcome, banked: bool) -> None:
    """Say what became of the shot weight, and then of those that it moved."""
    regime, row, shot = record.regime, rows[-1], outcome.stopped[-1]
    if shot.status is Status.IN_PLAY:
        hanger, on_line = is_hanger(regime, shot.x), touches_line(regime, shot.x)
        rule = HANGER_RULE if hanger else LINE_RULE if on_line else None
        values = {"hanger": hanger, "corner": is_corner(regime, shot.x, shot.y), "on_line": on_line, "banked": banked}
        record.note(Mark.RULING, Code.RESTS, shot.side, (row,), rule, value=value_of(regime, shot), **values)
    elif shot.status is Status.FALLEN:
        record.note(Mark.RULING, Code.GONE, shot.side, (row,), banked=banked)
    elif shot.status is Status.NO_BANK:
        record.note(Mark.FOUL, Code.NO_BANK, shot.side, (row,))
    elif shot.status is Status.SHORT:
        _call_short(record, row, shot, banked=banked)
    if outcome.knocked_off and not regime.rules.knock_offs:
        record.note(Mark.FOUL, Code.NO_KNOCK_OFF, shot.side, (row,))
    elif outcome.put_back:
        record.note(Mark.RULING, Code.PUT_BACK, shot.side, (row,))
    if outcome.put_back:
        return
    for side in Side:
        others = zip(rows[:-1], outcome.stopped[:-1], strict=True)
        if gone := tuple(other for other, w in others if w.side is side and w.status is Status.FALLEN):
            record.note(Mark.RULING, Code.KNOCKED_OFF, side, gone, opposing=side is not shot.side)
    for other, weight in zip(rows[:-1], outcome.stopped[:-1], strict=True):
        if weight.status is Status.SHORT:
            _call_short(record, other, weight)
        elif weight.status is Status.IN_PLAY and found.weights[other].protected and not weight.protected:
            record.note(Mark.RULING, Code.UNPROTECTED, weight.side, (other,))


def _call_short(record: Proceedings, row: int, weight: Weight, **values: Value) -> None:
    regime = record.regime
    margin = max(0.0, regime.foul_x + regime.radius - weight.x)
    centre = regime.rules.foul_line == "centre"
    record.note(Mark.FOUL, Code.SHORT, weight.side, (row,), None, margin=margin, centre=centre, **values)
