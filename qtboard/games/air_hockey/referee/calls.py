"""What a referee or a player calls aloud, since a pointer cannot do it."""

from qtboard.errors import InputError, quoted
from qtboard.games.air_hockey.referee import restarts
from qtboard.games.air_hockey.referee.fouls import foul, misconduct, technical_foul
from qtboard.games.air_hockey.referee.sheet import Sheet
from qtboard.games.air_hockey.state import Phase, Restart, State, one_more
from qtboard.match.commands import Call
from qtboard.match.events import Mark
from qtboard.match.players import Side
from qtboard.phrases import phrase

TIME_OUT, PLAY_ON, GOAL_TENDING, MISCONDUCT = "time_out", "play_on", "goal_tending", "misconduct"
CALLED_FOULS = ("palming", "second_mallet", "lost_mallet")
CALLS = (TIME_OUT, PLAY_ON, *CALLED_FOULS, GOAL_TENDING, MISCONDUCT)


def may_take_time_out(state: State, side: Side) -> bool:
    """IV.3: in possession, or with the puck out of play."""
    return state.foul is None and (state.phase is not Phase.RALLY or (state.in_possession and state.half is side))


def hear(sheet: Sheet, call: Call) -> None:
    if call.name not in CALLS:
        message = phrase("AirHockey", "{name} is not a call in air hockey. The calls are {calls}.")
        raise InputError(message.format(name=quoted(call.name), calls=CALLS))
    if sheet.lineup.practice:
        raise InputError(phrase("AirHockey", "There is no referee in practice."))
    if call.name == PLAY_ON:
        if sheet.state.phase is not Phase.TIME_OUT:
            raise InputError(phrase("AirHockey", "There is no time-out to end."))
        restarts.resume(sheet)
    elif call.side is None:
        raise InputError(phrase("AirHockey", "That call must name a side."))
    elif call.name == TIME_OUT:
        _time_out(sheet, call.side)
    elif call.name == GOAL_TENDING:
        technical_foul(sheet, GOAL_TENDING, call.side, "VI")
    elif call.name == MISCONDUCT:
        misconduct(sheet, call.side)
    else:
        foul(sheet, call.name, call.side)


def _time_out(sheet: Sheet, side: Side) -> None:
    state = sheet.state
    if not may_take_time_out(state, side):
        raise InputError(phrase("AirHockey", "A time-out needs possession of the puck, or a dead puck (IV.3)."))
    if state.time_outs[side.slot] >= sheet.regime.rules.time_outs:
        sheet.say(Mark.RULING, "extra_time_out", side, "IV.4")
        misconduct(sheet, side)
        return
    if state.phase is Phase.RALLY:
        sheet.set(restart=Restart.SERVE, server=side)
    start = state.until if state.phase is Phase.TIME_OUT else sheet.time
    sheet.set(phase=Phase.TIME_OUT, until=start + sheet.regime.clocks.time_out, open_goal=False)
    sheet.set(time_outs=one_more(state.time_outs, side))
    sheet.say(Mark.RULING, TIME_OUT, side, "IV.3")
