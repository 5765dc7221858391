"""Air hockey scoring: goals, and the games, sets and matches that they win."""

from qtboard.games.air_hockey.rules.restarts import SET_GAMES, start_next_game, stop_play, win_face_off
from qtboard.games.air_hockey.rules.state import Restart, RulingContext, increment
from qtboard.match.events import Mark
from qtboard.match.players import Side

BREAK = 4.0  # s between games
SETS_TO_WIN = {"game": 0, "set": 1, "challenge_5": 3, "challenge_7": 4}


def judge_goal(context: RulingContext, side: Side, speed: float, y: float) -> None:
    """Rule on a puck in the goal that `side` attacks: score it, unless a pending foul by `side` cancels it."""
    foul = context.state.foul
    if foul and (foul.side is side or foul.answered):
        context.log(Mark.RULING, "no_goal", side, "I.2")
        stop_play(context, Restart.SERVE, foul.side.other)
        return
    if foul:
        context.log(Mark.RULING, "waved_off", foul.side, "VI")
    stop_play(context, Restart.SERVE, side.other)
    if context.lineup.practice:
        context.log(Mark.GOAL, "practice_goal", side, speed=speed, y=y)
        return
    win_face_off(context, side)
    red, blue = score = increment(context.state.score, side)
    context.update(score=score)
    context.log(Mark.GOAL, "goal", side, "I.2", red=red, blue=blue, speed=speed, y=y)
    # A lowered target may find both sides past it. Then the leader wins, and a tie plays on.
    if max(score) >= context.regime.rules.target and red != blue:
        win_game(context, Side.RED if red > blue else Side.BLUE, "I.1")


def win_game(context: RulingContext, side: Side, rule: str) -> None:
    """Award a side the game, and the set or the match if that decides it. Otherwise arrange the next game."""
    start_next_game(context)
    score, games = context.state.score, increment(context.state.games, side)
    context.update(games=games, game_over=True)
    context.log(Mark.RESULT, "game", side, rule, won=score[side.slot], lost=score[side.other.slot])
    sets_to_win = SETS_TO_WIN[context.regime.rules.format]
    set_over = games[side.slot] >= SET_GAMES
    if set_over:
        context.update(sets=increment(context.state.sets, side))
        context.log(Mark.RESULT, "set", side, "Challenge 3.1", won=games[side.slot], lost=games[side.other.slot])
    if context.state.sets[side.slot] >= sets_to_win:
        win_match(context, side, "Challenge 3.1", announce=sets_to_win > 1)
    elif set_over or (first := context.state.face_off_winner) is None:
        stop_play(context, Restart.FACE_OFF, side.other, BREAK)
    else:
        # The face-off's loser serves first in games 2, 4 and 6 (III.1).
        stop_play(context, Restart.SERVE, first.other if sum(games) % 2 else first, BREAK)


def win_match(context: RulingContext, side: Side, rule: str, announce: bool = True) -> None:
    stop_play(context, Restart.SERVE, side.other)
    context.update(winner=side)
    if announce:
        context.log(Mark.RESULT, "match", side, rule)
