"""Stops play, and starts it again with a face-off, a serve or a free shot."""

from qtboard.games.air_hockey.referee.sheet import Sheet
from qtboard.games.air_hockey.state import Defence, Phase, Restart, one_more
from qtboard.match import chance
from qtboard.match.events import Mark
from qtboard.match.players import Side
from qtboard.settings.schema import Applies

PAUSE = 1.0  # s for which a dead puck lies, and for which players line up
RELEASE = (1.0, 4.0)  # s after the ready call (III.2)
SET_GAMES = 4  # to win a best of 7


def stop(sheet: Sheet, restart: Restart, server: Side, pause: float = PAUSE) -> None:
    """Kill the puck, and say how play is to go on. A time-out that is running is not cut short."""
    if sheet.state.phase is not Phase.TIME_OUT:
        sheet.set(phase=Phase.DEAD, until=sheet.time + pause)
    sheet.set(restart=restart, server=server, foul=None, open_goal=False)


def give_puck(sheet: Sheet, restart: Restart, side: Side) -> None:
    """Hand a side the puck: at once if play was going on, or else when the stoppage ends."""
    state = sheet.state
    if state.phase is Phase.SERVE or not state.live:
        owed = state.restart is Restart.FREE_SHOT and state.server is side
        restart = Restart.FREE_SHOT if owed else restart
    sheet.set(restart=restart, server=side)
    if state.phase not in (Phase.DEAD, Phase.TIME_OUT):
        resume(sheet)


def resume(sheet: Sheet) -> None:
    """Put the puck in play in the way that is due."""
    sheet.bring_in(Applies.NEXT_SERVE)
    open_next_game(sheet)
    sheet.restarted = True
    sheet.set(foul=None, exit=None, last_touch=None, attacker=None, defence=Defence.NONE, false_starts=(0, 0))
    state = sheet.state
    if state.restart is Restart.FACE_OFF:
        sheet.set(half=None, on_line=True, in_possession=False, open_goal=False)
        sheet.set(phase=Phase.LINE_UP, until=sheet.time + PAUSE)
        sheet.say(Mark.START, "face_off", rule="III.1")
        return
    free = state.restart is Restart.FREE_SHOT
    sheet.set(half=state.server, on_line=False, in_possession=True, open_goal=free)
    sheet.set(phase=Phase.SERVE, until=sheet.time + sheet.regime.clocks.serve)
    sheet.say(Mark.START, state.restart.value, state.server)


def open_next_game(sheet: Sheet) -> None:
    state = sheet.state
    if state.game_over:
        sheet.set(game_over=False, score=(0, 0), time_outs=(0, 0), changed_ends=not state.changed_ends)
        if max(state.games) >= SET_GAMES:
            sheet.set(games=(0, 0), face_off_winner=None)
        sheet.say(Mark.RULING, "change_ends", rule="I.3")


def call_ready(sheet: Sheet) -> None:
    soonest, latest = RELEASE
    wait = soonest + (latest - soonest) * chance.uniform(sheet.lineup.seed, "release", f"{sheet.time:.3f}")
    sheet.set(phase=Phase.FACE_OFF, until=sheet.time + wait)
    sheet.say(Mark.DETAIL, "ready")


def release(sheet: Sheet) -> None:
    sheet.set(phase=Phase.RALLY, until=sheet.time + sheet.regime.clocks.stall)
    sheet.say(Mark.DETAIL, "release")


def false_start(sheet: Sheet, side: Side) -> None:
    sheet.set(false_starts=one_more(sheet.state.false_starts, side))
    if sheet.state.false_starts[side.slot] <= sheet.regime.rules.free_false_starts:
        sheet.say(Mark.RULING, "false_start", side, "III.2")
        sheet.set(phase=Phase.LINE_UP, until=sheet.time + PAUSE)
    else:
        sheet.say(Mark.FOUL, "false_start_again", side, "III.2")
        stop(sheet, Restart.SERVE, side.other)


def win_face_off(sheet: Sheet, side: Side) -> None:
    """Only the face-off that opens a set decides who serves first in its games."""
    if sheet.state.face_off_winner is None and not sheet.lineup.practice:
        sheet.set(face_off_winner=side)
        sheet.say(Mark.RULING, "face_off_won", side, "III.3")
