"""Judges what the rink reports."""

import math
from typing import NamedTuple

from qtboard.games.air_hockey.geometry import rink_of
from qtboard.games.air_hockey.referee import fouls, restarts, scoring
from qtboard.games.air_hockey.referee.clocks import start_possession_clock
from qtboard.games.air_hockey.referee.sheet import Sheet
from qtboard.games.air_hockey.state import PUCK_ROW, Defence, Exit, Phase, mallet_row
from qtboard.match.events import Event, Mark
from qtboard.match.players import Side
from qtboard.physics.rink.free import forecast
from qtboard.physics.rink.model import Happening

CHARGE = 0.05  # m/s forwards; a hand is never quite still
SIDES = tuple(Side)


class Seen(NamedTuple):
    """One of the rink's EVENT records."""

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


def judge(sheet: Sheet, seen: Seen) -> None:
    if seen.kind == Happening.STRAY:
        _stray(sheet, SIDES[int(seen.mallet)])
    if not sheet.state.live:
        return
    match seen.kind:
        case Happening.TOUCH:
            _touch(sheet, SIDES[int(seen.mallet)], seen)
        case Happening.ZONE:
            _cross(sheet, seen)
        case Happening.RAIL | Happening.POST:
            code = "post" if seen.kind == Happening.POST else "rail"
            values = {"speed": seen.impact, "x": seen.x, "y": seen.y}
            sheet.events.append(Event(sheet.time, Mark.WALL, code, None, (PUCK_ROW,), values))
            _end_free_shot(sheet)
        case Happening.REST:
            _end_free_shot(sheet)
        case Happening.GOAL_NEAR | Happening.GOAL_FAR:
            end = 1.0 if seen.kind == Happening.GOAL_FAR else -1.0
            sheet.set(exit=Exit(time=sheet.time, x=seen.x + end * sheet.regime.radius, y=seen.y))
            scoring.goal(sheet, sheet.state.defender(end).other, seen.speed, seen.y)
        case Happening.OFF_TABLE:
            flight = 2.5 * sheet.regime.radius / seen.speed
            sheet.set(exit=Exit(time=sheet.time, x=seen.x + seen.vx * flight, y=seen.y + seen.vy * flight))
            sheet.events.append(Event(sheet.time, Mark.FALL, "jumped", None, (PUCK_ROW,), {"speed": seen.impact}))
            fouls.off_table(sheet)


def _stray(sheet: Sheet, side: Side) -> None:
    state = sheet.state
    lifted = state.open_goal and side is not state.server
    if state.phase is Phase.FACE_OFF:
        restarts.false_start(sheet, side)
    elif state.live and not lifted and not sheet.lineup.practice:
        fouls.foul(sheet, "over_the_line", side)


def _touch(sheet: Sheet, side: Side, seen: Seen) -> None:
    values = {"speed": seen.impact, "x": seen.x, "y": seen.y}
    sheet.events.append(Event(sheet.time, Mark.CONTACT, "touch", side, (PUCK_ROW, mallet_row(side)), values))
    if sheet.state.phase is Phase.SERVE:
        start_possession_clock(sheet)
    defence = Defence.CHARGE if seen.advance > CHARGE else Defence.BLOCK
    sheet.set(last_touch=side, defence=defence if sheet.state.attacker is side.other else Defence.NONE)
    half = sheet.state.defender(seen.zone) if seen.zone else None
    if not sheet.lineup.practice:
        if seen.tilt:
            fouls.foul(sheet, "topping", side)
        elif half is side.other:
            fouls.foul(sheet, "reaching", side)
    if half is None:
        sheet.set(until=sheet.time + sheet.regime.clocks.stall)
    elif half is side:
        if sheet.state.on_line:  # the rink reports the crossing only at the end of the tick
            _enter(sheet, side, fresh=sheet.state.half is not side)
        sheet.set(in_possession=True)
        if not (sheet.state.foul and sheet.state.foul.side is side):
            restarts.win_face_off(sheet, side)


def _cross(sheet: Sheet, seen: Seen) -> None:
    state = sheet.state
    if not seen.zone:
        sheet.set(on_line=True, in_possession=False, until=sheet.time + sheet.regime.clocks.stall)
        return
    half = state.defender(seen.zone)
    if half is state.half and not state.on_line:
        return
    sent = state.last_touch is half.other
    if sent and (state.attacker is not half.other or state.half is not half):
        on_target, banks = forecast(rink_of(sheet.regime), (seen.x, seen.y, seen.vx, seen.vy, seen.spin))
        sheet.say(Mark.DETAIL, "shot", half.other, speed=seen.speed, on_target=on_target, banks=banks)
    # A puck that only reaches the line and comes back has not crossed it, so the same clock runs on (I.10).
    _enter(sheet, half, fresh=half is not state.half or sent)


def _enter(sheet: Sheet, half: Side, fresh: bool) -> None:
    state = sheet.state
    sheet.set(half=half, on_line=False, in_possession=False)
    if fresh:
        start_possession_clock(sheet)
        sheet.say(Mark.DETAIL, "half", half)
        if state.last_touch is half.other:
            sheet.set(attacker=half.other, defence=Defence.NONE)


def _end_free_shot(sheet: Sheet) -> None:
    if sheet.state.open_goal and sheet.state.last_touch:
        sheet.set(open_goal=False)
        sheet.say(Mark.RULING, "free_shot_over", sheet.state.server.other)
