"""Each side's chance to win: the frame is played out by habit many times, and the match from each result."""

from qtboard.games.shuffleboard.hands import match_hand
from qtboard.games.shuffleboard.search.luck import luck_for
from qtboard.games.shuffleboard.search.prospects import Upsets, prospects_of
from qtboard.games.shuffleboard.search.situation import is_solo, outlook_of, shots_to_come
from qtboard.games.shuffleboard.state import Position, Stage
from qtboard.match.players import Level, Side

SHOTS = 1500
# Habit knows only the hands. Players who think take more frames from the hammer, and more still for each level that
# they are ahead. Both shares are fitted by `python -m tests.benchmarks.chances --fit`.
UPSETS, UPSETS_A_LEVEL = 0.22, 0.10
MOST_UPSETS = 0.9


def upsets_between(red: Level, blue: Level, usual: float = UPSETS, each: float = UPSETS_A_LEVEL) -> Upsets:
    """Return the share of red's frames with the hammer, and of blue's, that go as if the other side had it."""
    edge = each * (list(Level).index(red) - list(Level).index(blue))
    return min(max(usual - edge, 0.0), MOST_UPSETS), min(max(usual + edge, 0.0), MOST_UPSETS)


def _level(position: Position, side: Side) -> Level:
    """A person is taken to think as well as the level whose hand they have."""
    level = position.lineup.player(side).level or position.regime.players.hand
    return Level.CHAMPION if level == "exact" else Level(level)


def chance_of_red(position: Position) -> float:
    state = position.state
    if state.winner:
        return float(state.winner is Side.RED)
    if position.lineup.practice:
        return 0.5
    hands = match_hand(position, Side.RED), match_hand(position, Side.BLUE)
    upsets = upsets_between(_level(position, Side.RED), _level(position, Side.BLUE))
    prospects = prospects_of(position.regime, hands, upsets)
    if state.turn is None or state.lagging or state.stage is Stage.CHOICE:
        openings = [prospects.before_frame(state.score, hammer) for hammer in Side]
        if state.stage is Stage.CHOICE:
            return max(openings) if state.turn is Side.RED else min(openings)
        return sum(openings) / 2
    if not state.played:
        return prospects.before_frame(state.score, state.hammer)
    to_come = shots_to_come(position, state.turn)
    luck = luck_for(SHOTS // len(to_come), len(to_come), 0, "chance")
    points = outlook_of(position, to_come, hands).play_out(None, luck)
    waiting = state.turn.other if is_solo(position) and state.in_hand(state.turn.other) else None
    chance = float(prospects.after(state, points, waiting)[:, 0].mean())
    if is_solo(position):
        return chance
    # The room for an upset shrinks with the shots that are left, and the last shot leaves none.
    room = (len(to_come) - 1) / (2 * position.regime.rules.weights_per_side - 1)
    return chance + upsets[state.hammer.slot] * room * (prospects.after_upset(state) - chance)
