"""Stops play, and starts it again with a face-off, a serve or a free shot."""

from qtboard.games.air_hockey.rules.state import Defence, Phase, Restart, RulingContext, increment
from qtboard.match import seeded_random
from qtboard.match.events import Mark
from qtboard.match.players import Side
from qtboard.settings.schema import Applies

PAUSE = 1.0  # s for which a dead puck lies, and for which players line up
RELEASE = (1.0, 4.0)  # s after the ready call (III.2)
SET_GAMES = 4  # to win a best of 7


def stop_play(context: RulingContext, restart: Restart, server: Side, pause: float = PAUSE) -> None:
    """Make the puck dead, and record how play will restart. A running time-out is not cut short."""
    if context.state.phase is not Phase.TIME_OUT:
        context.update(phase=Phase.DEAD, until=context.time + pause)
    context.update(restart=restart, server=server, foul=None, open_goal=False)


def give_puck(context: RulingContext, restart: Restart, side: Side) -> None:
    """Award a side a serve or a free shot: at once if play was going on, or else when the stoppage ends."""
    state = context.state
    if state.phase is Phase.SERVE or not state.live:
        owed = state.restart is Restart.FREE_SHOT and state.server is side
        restart = Restart.FREE_SHOT if owed else restart
    context.update(restart=restart, server=side)
    if state.phase not in (Phase.DEAD, Phase.TIME_OUT):
        resume(context)


def resume(context: RulingContext) -> None:
    """Restart play with the face-off, serve or free shot that is due, after applying the settings waiting for it."""
    context.apply_pending(Applies.NEXT_SERVE)
    start_next_game(context)
    context.restarted = True
    context.update(foul=None, exit=None, last_touch=None, attacker=None, defence=Defence.NONE, false_starts=(0, 0))
    state = context.state
    if state.restart is Restart.FACE_OFF:
        context.update(half=None, on_line=True, in_possession=False, open_goal=False)
        context.update(phase=Phase.LINE_UP, until=context.time + PAUSE)
        context.log(Mark.START, "face_off", rule="III.1")
        return
    free = state.restart is Restart.FREE_SHOT
    context.update(half=state.server, on_line=False, in_possession=True, open_goal=free)
    context.update(phase=Phase.SERVE, until=context.time + context.regime.clocks.serve)
    context.log(Mark.START, state.restart.value, state.server)


def start_next_game(context: RulingContext) -> None:
    """If a game has just ended, reset the score and the time-outs, and change ends."""
    state = context.state
    if state.game_over:
        context.update(game_over=False, score=(0, 0), time_outs=(0, 0), changed_ends=not state.changed_ends)
        if max(state.games) >= SET_GAMES:
            context.update(games=(0, 0), face_off_winner=None)
        context.log(Mark.RULING, "change_ends", rule="I.3")


def call_ready(context: RulingContext) -> None:
    soonest, latest = RELEASE
    wait = soonest + (latest - soonest) * seeded_random.uniform(context.lineup.seed, "release", f"{context.time:.3f}")
    context.update(phase=Phase.FACE_OFF, until=context.time + wait)
    context.log(Mark.DETAIL, "ready")


def release(context: RulingContext) -> None:
    context.update(phase=Phase.RALLY, until=context.time + context.regime.clocks.stall)
    context.log(Mark.DETAIL, "release")


def false_start(context: RulingContext, side: Side) -> None:
    """Rule on a false start: repeat the face-off, or give the opponent the serve after too many (III.2)."""
    context.update(false_starts=increment(context.state.false_starts, side))
    if context.state.false_starts[side.slot] <= context.regime.rules.free_false_starts:
        context.log(Mark.RULING, "false_start", side, "III.2")
        context.update(phase=Phase.LINE_UP, until=context.time + PAUSE)
    else:
        context.log(Mark.FOUL, "false_start_again", side, "III.2")
        stop_play(context, Restart.SERVE, side.other)


def win_face_off(context: RulingContext, side: Side) -> None:
    """Record the winner of the face-off that opens a set, which decides who serves first in each of its games."""
    if context.state.face_off_winner is None and not context.lineup.practice:
        context.update(face_off_winner=side)
        context.log(Mark.RULING, "face_off_won", side, "III.3")
