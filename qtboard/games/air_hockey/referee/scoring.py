"""Goals, games, sets and matches."""

from qtboard.games.air_hockey.referee.restarts import SET_GAMES, open_next_game, stop, win_face_off
from qtboard.games.air_hockey.referee.sheet import Sheet
from qtboard.games.air_hockey.state import Restart, one_more
from qtboard.match.events import Mark
from qtboard.match.players import Side

BREAK = 4.0  # s between games
SETS_TO_WIN = {"game": 0, "set": 1, "challenge_5": 3, "challenge_7": 4}


def goal(sheet: Sheet, side: Side, speed: float, y: float) -> None:
    """Judge a puck that has gone into the goal that `side` attacks."""
    foul = sheet.state.foul
    if foul and (foul.side is side or foul.answered):
        sheet.say(Mark.RULING, "no_goal", side, "I.2")
        stop(sheet, Restart.SERVE, foul.side.other)
        return
    if foul:
        sheet.say(Mark.RULING, "waved_off", foul.side, "VI")
    stop(sheet, Restart.SERVE, side.other)
    if sheet.lineup.practice:
        sheet.say(Mark.GOAL, "practice_goal", side, speed=speed, y=y)
        return
    win_face_off(sheet, side)
    red, blue = score = one_more(sheet.state.score, side)
    sheet.set(score=score)
    sheet.say(Mark.GOAL, "goal", side, "I.2", red=red, blue=blue, speed=speed, y=y)
    # A lowered target may find both sides past it. Then the leader wins, and a tie plays on.
    if max(score) >= sheet.regime.rules.target and red != blue:
        win_game(sheet, Side.RED if red > blue else Side.BLUE, "I.1")


def win_game(sheet: Sheet, side: Side, rule: str) -> None:
    open_next_game(sheet)
    score, games = sheet.state.score, one_more(sheet.state.games, side)
    sheet.set(games=games, game_over=True)
    sheet.say(Mark.RESULT, "game", side, rule, won=score[side.slot], lost=score[side.other.slot])
    sets_to_win = SETS_TO_WIN[sheet.regime.rules.format]
    set_over = games[side.slot] >= SET_GAMES
    if set_over:
        sheet.set(sets=one_more(sheet.state.sets, side))
        sheet.say(Mark.RESULT, "set", side, "Challenge 3.1", won=games[side.slot], lost=games[side.other.slot])
    if sheet.state.sets[side.slot] >= sets_to_win:
        win_match(sheet, side, "Challenge 3.1", announce=sets_to_win > 1)
    elif set_over or (first := sheet.state.face_off_winner) is None:
        stop(sheet, Restart.FACE_OFF, side.other, BREAK)
    else:
        # The face-off's loser serves first in games 2, 4 and 6 (III.1).
        stop(sheet, Restart.SERVE, first.other if sum(games) % 2 else first, BREAK)


def win_match(sheet: Sheet, side: Side, rule: str, announce: bool = True) -> None:
    stop(sheet, Restart.SERVE, side.other)
    sheet.set(winner=side)
    if announce:
        sheet.say(Mark.RESULT, "match", side, rule)
