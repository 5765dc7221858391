"""Fouls, technical fouls and misconduct, and the calls made from the Referee menu, time-outs included."""

from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import phrase
from qtboard.games.air_hockey.rules import restarts
from qtboard.games.air_hockey.rules.restarts import give_puck, stop_play
from qtboard.games.air_hockey.rules.scoring import win_game, win_match
from qtboard.games.air_hockey.rules.state import Defence, Foul, Phase, Restart, RulingContext, State, increment
from qtboard.match.commands import RefereeCall
from qtboard.match.events import Mark
from qtboard.match.players import Side

# Where the number of a rule is not known, its section is given.
RULES = {
    "seven_seconds": "I.10",
    "reaching": "VI.9",
    "over_the_line": "VI.13",
    "topping": "I.8",
    "off_table": "VI",
    "charging": "VI.15",
    "palming": "I.13",
    "second_mallet": "I.6",
    "lost_mallet": "VI.7",
    "conduct_foul": "VII.1",
}

TIME_OUT, PLAY_ON, GOAL_TENDING, MISCONDUCT = "time_out", "play_on", "goal_tending", "misconduct"
CALLED_FOULS = ("palming", "second_mallet", "lost_mallet")
CALLS = (TIME_OUT, PLAY_ON, *CALLED_FOULS, GOAL_TENDING, MISCONDUCT)


def call_foul(context: RulingContext, code: str, side: Side) -> None:
    """Call a foul on a side. If the puck is live, play runs on briefly, so that the offender gains nothing."""
    pending = context.state.foul
    if pending and (pending.side is side or pending.answered):
        return
    context.log(Mark.FOUL, code, side, RULES[code])
    if pending:
        context.update(foul=Foul(side=pending.side, ends=pending.ends, answered=True))
    elif context.state.live:
        context.update(foul=Foul(side=side, ends=context.time + context.regime.clocks.run_on))
    else:
        give_puck(context, Restart.SERVE, side.other)


def judge_off_table(context: RulingContext) -> None:
    """Rule on a puck that left the table: whose foul it is, if anyone's, and who gets the puck."""
    state = context.state
    attacker = state.attacker or state.last_touch or state.server
    restart = Restart.SERVE
    if context.lineup.practice:
        server = attacker
    elif state.foul:
        server = state.foul.side.other
    elif state.half is None:
        context.log(Mark.RULING, "face_off_again", rule="III.2")
        restart, server = Restart.FACE_OFF, state.server
    elif state.defence is Defence.NONE:
        context.log(Mark.FOUL, "off_table", attacker, RULES["off_table"])
        server = attacker.other
    elif state.defence is Defence.CHARGE:
        context.log(Mark.FOUL, "charging", attacker.other, RULES["charging"])
        server = attacker
    else:
        server = attacker if context.regime.rules.after_block == "attacker" else attacker.other
        context.log(Mark.RULING, "blocked_off", server, "VI.15")
    stop_play(context, restart, server)


def technical_foul(context: RulingContext, code: str, side: Side, rule: str) -> None:
    """Call a technical foul on a side, which gives its opponent a free shot at the open goal."""
    context.log(Mark.FOUL, code, side, rule)
    give_puck(context, Restart.FREE_SHOT, side.other)


def misconduct(context: RulingContext, side: Side) -> None:
    """Apply a side's next penalty for misconduct: a warning, a foul, a technical foul, the game, the match (VII.1)."""
    context.update(conduct=increment(context.state.conduct, side))
    match context.state.conduct[side.slot]:
        case 1:
            context.log(Mark.RULING, "conduct_warning", side, "VII.1")
        case 2:
            call_foul(context, "conduct_foul", side)
        case 3:
            technical_foul(context, "conduct_technical", side, "VII.1")
        case 4:
            context.log(Mark.FOUL, "conduct_game", side, "VII.1")
            win_game(context, side.other, "VII.1")
        case _:
            context.log(Mark.FOUL, "conduct_match", side, "VII.1")
            win_match(context, side.other, "VII.1")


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
