"""What a referee or a player calls aloud, since a pointer cannot do it."""

from qtboard.errors import InputError, quoted
from qtboard.games.air_hockey.referee import restarts
from qtboard.games.air_hockey.referee.fouls import call_foul, misconduct, technical_foul
from qtboard.games.air_hockey.referee.sheet import RulingContext
from qtboard.games.air_hockey.state import Phase, Restart, State, increment
from qtboard.match.commands import RefereeCall
from qtboard.match.events import Mark
from qtboard.match.players import Side
from qtboard.phrases import phrase

TIME_OUT, PLAY_ON, GOAL_TENDING, MISCONDUCT = "time_out", "play_on", "goal_tending", "misconduct"
CALLED_FOULS = ("palming", "second_mallet", "lost_mallet")
CALLS = (TIME_OUT, PLAY_ON, *CALLED_FOULS, GOAL_TENDING, MISCONDUCT)


def may_take_time_out(state: State, side: Side) -> bool:
    """Return True if a side may take a time-out: in possession or with the puck dead, and no foul pending (IV.3)."""
    return state.foul is None and (state.phase is not Phase.RALLY or (state.in_possession and state.half is side))


def apply_call(context: RulingContext, call: RefereeCall) -> None:
    """Apply a call from the Referee menu: a time-out, its end, a foul or misconduct. Raises InputError if invalid."""
    if call.name not in CALLS:
        message = phrase("AirHockey", "{name} is not a call in air hockey. The calls are {calls}.")
        raise InputError(message.format(name=quoted(call.name), calls=CALLS))
    if context.lineup.practice:
        raise InputError(phrase("AirHockey", "There is no referee in practice."))
    if call.name == PLAY_ON:
        if context.state.phase is not Phase.TIME_OUT:
            raise InputError(phrase("AirHockey", "There is no time-out to end."))
        restarts.resume(context)
    elif call.side is None:
        raise InputError(phrase("AirHockey", "That call must name a side."))
    elif call.name == TIME_OUT:
        _time_out(context, call.side)
    elif call.name == GOAL_TENDING:
        technical_foul(context, GOAL_TENDING, call.side, "VI")
    elif call.name == MISCONDUCT:
        misconduct(context, call.side)
    else:
        call_foul(context, call.name, call.side)


def _time_out(context: RulingContext, side: Side) -> None:
    """Start a side's time-out, or treat the request as misconduct if it has none left (IV.4)."""
    state = context.state
    if not may_take_time_out(state, side):
        raise InputError(phrase("AirHockey", "A time-out needs possession of the puck, or a dead puck (IV.3)."))
    if state.time_outs[side.slot] >= context.regime.rules.time_outs:
        context.log(Mark.RULING, "extra_time_out", side, "IV.4")
        misconduct(context, side)
        return
    if state.phase is Phase.RALLY:
        context.update(restart=Restart.SERVE, server=side)
    start = state.until if state.phase is Phase.TIME_OUT else context.time
    context.update(phase=Phase.TIME_OUT, until=start + context.regime.clocks.time_out, open_goal=False)
    context.update(time_outs=increment(state.time_outs, side))
    context.log(Mark.RULING, TIME_OUT, side, "IV.3")
