"""What happens when a time runs out."""

import math

from qtboard.games.air_hockey.referee import restarts
from qtboard.games.air_hockey.referee.fouls import call_foul
from qtboard.games.air_hockey.referee.sheet import RulingContext
from qtboard.games.air_hockey.state import Phase, Restart
from qtboard.match.commands import STEP_RATE
from qtboard.match.events import Mark

NEVER = 2**62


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
