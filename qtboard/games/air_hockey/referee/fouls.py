"""Fouls, technical fouls and conduct."""

from qtboard.games.air_hockey.referee.restarts import give_puck, stop
from qtboard.games.air_hockey.referee.scoring import win_game, win_match
from qtboard.games.air_hockey.referee.sheet import Sheet
from qtboard.games.air_hockey.state import Defence, Foul, Restart, one_more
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


def foul(context: Sheet, code: str, side: Side) -> None:
    """Call a foul on a side. If the puck is live, play runs on briefly, so that the offender gains nothing."""
    pending = context.state.foul
    if pending and (pending.side is side or pending.answered):
        return
    context.say(Mark.FOUL, code, side, RULES[code])
    if pending:
        context.set(foul=Foul(side=pending.side, ends=pending.ends, answered=True))
    elif context.state.live:
        context.set(foul=Foul(side=side, ends=context.time + context.regime.clocks.run_on))
    else:
        give_puck(context, Restart.SERVE, side.other)


def off_table(context: Sheet) -> None:
    """Rule on a puck that left the table: whose foul it is, if anyone's, and who gets the puck."""
    state = context.state
    attacker = state.attacker or state.last_touch or state.server
    restart = Restart.SERVE
    if context.lineup.practice:
        server = attacker
    elif state.foul:
        server = state.foul.side.other
    elif state.half is None:
        context.say(Mark.RULING, "face_off_again", rule="III.2")
        restart, server = Restart.FACE_OFF, state.server
    elif state.defence is Defence.NONE:
        context.say(Mark.FOUL, "off_table", attacker, RULES["off_table"])
        server = attacker.other
    elif state.defence is Defence.CHARGE:
        context.say(Mark.FOUL, "charging", attacker.other, RULES["charging"])
        server = attacker
    else:
        server = attacker if context.regime.rules.after_block == "attacker" else attacker.other
        context.say(Mark.RULING, "blocked_off", server, "VI.15")
    stop(context, restart, server)


def technical_foul(context: Sheet, code: str, side: Side, rule: str) -> None:
    """Call a technical foul on a side, which gives its opponent a free shot at the open goal."""
    context.say(Mark.FOUL, code, side, rule)
    give_puck(context, Restart.FREE_SHOT, side.other)


def misconduct(context: Sheet, side: Side) -> None:
    """Apply a side's next penalty for misconduct: a warning, a foul, a technical foul, the game, the match (VII.1)."""
    context.set(conduct=one_more(context.state.conduct, side))
    match context.state.conduct[side.slot]:
        case 1:
            context.say(Mark.RULING, "conduct_warning", side, "VII.1")
        case 2:
            foul(context, "conduct_foul", side)
        case 3:
            technical_foul(context, "conduct_technical", side, "VII.1")
        case 4:
            context.say(Mark.FOUL, "conduct_game", side, "VII.1")
            win_game(context, side.other, "VII.1")
        case _:
            context.say(Mark.FOUL, "conduct_match", side, "VII.1")
            win_match(context, side.other, "VII.1")
