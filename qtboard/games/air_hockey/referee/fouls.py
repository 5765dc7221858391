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


def foul(sheet: Sheet, code: str, side: Side) -> None:
    """Call a foul. A live puck runs on, so that the offender cannot gain by stopping play."""
    pending = sheet.state.foul
    if pending and (pending.side is side or pending.answered):
        return
    sheet.say(Mark.FOUL, code, side, RULES[code])
    if pending:
        sheet.set(foul=Foul(side=pending.side, ends=pending.ends, answered=True))
    elif sheet.state.live:
        sheet.set(foul=Foul(side=side, ends=sheet.time + sheet.regime.clocks.run_on))
    else:
        give_puck(sheet, Restart.SERVE, side.other)


def off_table(sheet: Sheet) -> None:
    state = sheet.state
    attacker = state.attacker or state.last_touch or state.server
    restart = Restart.SERVE
    if sheet.lineup.practice:
        server = attacker
    elif state.foul:
        server = state.foul.side.other
    elif state.half is None:
        sheet.say(Mark.RULING, "face_off_again", rule="III.2")
        restart, server = Restart.FACE_OFF, state.server
    elif state.defence is Defence.NONE:
        sheet.say(Mark.FOUL, "off_table", attacker, RULES["off_table"])
        server = attacker.other
    elif state.defence is Defence.CHARGE:
        sheet.say(Mark.FOUL, "charging", attacker.other, RULES["charging"])
        server = attacker
    else:
        server = attacker if sheet.regime.rules.after_block == "attacker" else attacker.other
        sheet.say(Mark.RULING, "blocked_off", server, "VI.15")
    stop(sheet, restart, server)


def technical_foul(sheet: Sheet, code: str, side: Side, rule: str) -> None:
    sheet.say(Mark.FOUL, code, side, rule)
    give_puck(sheet, Restart.FREE_SHOT, side.other)


def misconduct(sheet: Sheet, side: Side) -> None:
    """Take a side one rung up the ladder of VII.1."""
    sheet.set(conduct=one_more(sheet.state.conduct, side))
    match sheet.state.conduct[side.slot]:
        case 1:
            sheet.say(Mark.RULING, "conduct_warning", side, "VII.1")
        case 2:
            foul(sheet, "conduct_foul", side)
        case 3:
            technical_foul(sheet, "conduct_technical", side, "VII.1")
        case 4:
            sheet.say(Mark.FOUL, "conduct_game", side, "VII.1")
            win_game(sheet, side.other, "VII.1")
        case _:
            sheet.say(Mark.FOUL, "conduct_match", side, "VII.1")
            win_match(sheet, side.other, "VII.1")
