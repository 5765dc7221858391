"""The rulings during a rally: on each clock that runs out, and on each event that the physics reports."""

import math
from typing import NamedTuple

from qtboard.games.air_hockey.rules import fouls, restarts, scoring
from qtboard.games.air_hockey.rules.fouls import call_foul
from qtboard.games.air_hockey.rules.geometry import rink_of
from qtboard.games.air_hockey.rules.state import PUCK_ROW, Defence, Exit, Phase, Restart, RulingContext, mallet_row
from qtboard.match.commands import STEP_RATE
from qtboard.match.events import Event, Mark
from qtboard.match.players import Side
from qtboard.physics.rink.free_puck import predict_goal
from qtboard.physics.rink.model import EventKind

NEVER = 2**62

CHARGE_SPEED = 0.05  # m/s forwards; a hand is never quite still
SIDES = tuple(Side)


def next_deadline(context: RulingContext) -> int:
    """Return the number of the step at whose end the next clock runs out, or NEVER."""
    state = context.state
    if state.winner:
        return NEVER
    if state.foul:
        time = state.foul.ends
    elif state.live and context.lineup.practice:
        return NEVER
    else:
        time = state.shoot_by if state.phase is Phase.RALLY and not state.on_line else state.until
    return math.ceil(time * STEP_RATE - 1e-6)


def judge_deadline(context: RulingContext, mallets_clear: bool) -> None:
    """Rule on the clock that has run out. A face-off's ready call waits until `mallets_clear` of the puck and line."""
    state = context.state
    if state.foul:
        restarts.give_puck(context, Restart.SERVE, state.foul.side.other)
    elif state.phase is Phase.LINE_UP:
        if mallets_clear:
            restarts.call_ready(context)
    elif state.phase is Phase.FACE_OFF:
        restarts.release(context)
    elif state.phase is Phase.SERVE:
        start_possession_clock(context)
        context.log(Mark.RULING, "slow_serve", state.server, "I.10")
    elif state.phase is not Phase.RALLY:
        restarts.resume(context)
    elif state.on_line or state.half is None:
        context.log(Mark.RULING, "stalled")
        context.update(restart=Restart.FACE_OFF)
        restarts.resume(context)
    else:
        call_foul(context, "seven_seconds", state.half)


def start_possession_clock(context: RulingContext) -> None:
    context.update(phase=Phase.RALLY, shoot_by=context.time + context.regime.clocks.possession)


class RinkEvent(NamedTuple):
    kind: float
    time: float
    mallet: float
    x: float
    y: float
    vx: float
    vy: float
    spin: float
    angle: float
    zone: float
    impact: float
    advance: float
    tilt: float

    @property
    def speed(self) -> float:
        return math.hypot(self.vx, self.vy)


def judge_event(context: RulingContext, event: RinkEvent) -> None:
    """Apply the rules to one event from the physics: a touch, a line crossing, a rail, a goal or a jump."""
    if event.kind == EventKind.STRAY:
        _judge_stray_mallet(context, SIDES[int(event.mallet)])
    if not context.state.live:
        return
    match event.kind:
        case EventKind.TOUCH:
            _judge_touch(context, SIDES[int(event.mallet)], event)
        case EventKind.ZONE:
            _judge_crossing(context, event)
        case EventKind.RAIL | EventKind.POST:
            code = "post" if event.kind == EventKind.POST else "rail"
            values = {"speed": event.impact, "x": event.x, "y": event.y}
            context.events.append(Event(context.time, Mark.WALL, code, None, (PUCK_ROW,), values))
            _end_free_shot(context)
        case EventKind.REST:
            _end_free_shot(context)
        case EventKind.GOAL_NEAR | EventKind.GOAL_FAR:
            end = 1.0 if event.kind == EventKind.GOAL_FAR else -1.0
            context.update(exit=Exit(time=context.time, x=event.x + end * context.regime.radius, y=event.y))
            scoring.judge_goal(context, context.state.defender(end).other, event.speed, event.y)
        case EventKind.OFF_TABLE:
            flight = 2.5 * context.regime.radius / event.speed
            context.update(exit=Exit(time=context.time, x=event.x + event.vx * flight, y=event.y + event.vy * flight))
            context.events.append(Event(context.time, Mark.FALL, "jumped", None, (PUCK_ROW,), {"speed": event.impact}))
            fouls.judge_off_table(context)


def _judge_stray_mallet(context: RulingContext, side: Side) -> None:
    state = context.state
    lifted = state.open_goal and side is not state.server
    if state.phase is Phase.FACE_OFF:
        restarts.false_start(context, side)
    elif state.live and not lifted and not context.lineup.practice:
        fouls.call_foul(context, "over_the_line", side)


def _judge_touch(context: RulingContext, side: Side, event: RinkEvent) -> None:
    values = {"speed": event.impact, "x": event.x, "y": event.y}
    context.events.append(Event(context.time, Mark.CONTACT, "touch", side, (PUCK_ROW, mallet_row(side)), values))
    if context.state.phase is Phase.SERVE:
        start_possession_clock(context)
    defence = Defence.CHARGE if event.advance > CHARGE_SPEED else Defence.BLOCK
    context.update(last_touch=side, defence=defence if context.state.attacker is side.other else Defence.NONE)
    half = context.state.defender(event.zone) if event.zone else None
    if not context.lineup.practice:
        if event.tilt:
            fouls.call_foul(context, "topping", side)
        elif half is side.other:
            fouls.call_foul(context, "reaching", side)
    if half is None:
        context.update(until=context.time + context.regime.clocks.stall)
    elif half is side:
        if context.state.on_line:  # the rink reports the crossing only at the end of the tick
            _enter_half(context, side, fresh=context.state.half is not side)
        context.update(in_possession=True)
        if not (context.state.foul and context.state.foul.side is side):
            restarts.win_face_off(context, side)


def _judge_crossing(context: RulingContext, event: RinkEvent) -> None:
    state = context.state
    if not event.zone:
        context.update(on_line=True, in_possession=False, until=context.time + context.regime.clocks.stall)
        return
    half = state.defender(event.zone)
    if half is state.half and not state.on_line:
        return
    sent = state.last_touch is half.other
    if context.statistics and sent and (state.attacker is not half.other or state.half is not half):
        on_target, banks = predict_goal(rink_of(context.regime), (event.x, event.y, event.vx, event.vy, event.spin))
        context.log(Mark.DETAIL, "shot", half.other, speed=event.speed, on_target=on_target, banks=banks)
    # A puck that only reaches the line and comes back has not crossed it, so the same clock runs on (I.10).
    _enter_half(context, half, fresh=half is not state.half or sent)


def _enter_half(context: RulingContext, half: Side, fresh: bool) -> None:
    """Record that the puck is wholly in a side's half. If `fresh`, its possession clock starts again."""
    state = context.state
    context.update(half=half, on_line=False, in_possession=False)
    if fresh:
        start_possession_clock(context)
        context.log(Mark.DETAIL, "half", half)
        if state.last_touch is half.other:
            context.update(attacker=half.other, defence=Defence.NONE)


def _end_free_shot(context: RulingContext) -> None:
    if context.state.open_goal and context.state.last_touch:
        context.update(open_goal=False)
        context.log(Mark.RULING, "free_shot_over", context.state.server.other)
