"""What happens when a time runs out."""

import math

from qtboard.games.air_hockey.referee import restarts
from qtboard.games.air_hockey.referee.fouls import foul
from qtboard.games.air_hockey.referee.sheet import Sheet
from qtboard.games.air_hockey.state import Phase, Restart
from qtboard.match.commands import STEP_RATE
from qtboard.match.events import Mark

NEVER = 2**62


def next_deadline(sheet: Sheet) -> int:
    """Return the step at whose end a clock next runs out."""
    state = sheet.state
    if state.winner:
        return NEVER
    if state.foul:
        time = state.foul.ends
    elif state.live and sheet.lineup.practice:
        return NEVER
    else:
        time = state.shoot_by if state.phase is Phase.RALLY and not state.on_line else state.until
    return math.ceil(time * STEP_RATE - 1e-6)


def time_is_up(sheet: Sheet, mallets_clear: bool) -> None:
    """Act on the deadline. The ready call of a face-off waits until both mallets stand off."""
    state = sheet.state
    if state.foul:
        restarts.give_puck(sheet, Restart.SERVE, state.foul.side.other)
    elif state.phase is Phase.LINE_UP:
        if mallets_clear:
            restarts.call_ready(sheet)
    elif state.phase is Phase.FACE_OFF:
        restarts.release(sheet)
    elif state.phase is Phase.SERVE:
        start_possession_clock(sheet)
        sheet.say(Mark.RULING, "slow_serve", state.server, "I.10")
    elif state.phase is not Phase.RALLY:
        restarts.resume(sheet)
    elif state.on_line or state.half is None:
        sheet.say(Mark.RULING, "stalled")
        sheet.set(restart=Restart.FACE_OFF)
        restarts.resume(sheet)
    else:
        foul(sheet, "seven_seconds", state.half)


def start_possession_clock(sheet: Sheet) -> None:
    sheet.set(phase=Phase.RALLY, shoot_by=sheet.time + sheet.regime.clocks.possession)
