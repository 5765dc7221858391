"""Each side's chance to win: the frame is played out by habit many times, and the match from each result."""

from qtboard.games.shuffleboard.hands import match_hand_error
from qtboard.games.shuffleboard.search.luck import sample_noise
from qtboard.games.shuffleboard.search.prospects import Upsets, win_model
from qtboard.games.shuffleboard.search.situation import is_solo, rollout_for, shots_to_come
from qtboard.games.shuffleboard.state import Position, Stage
from qtboard.match.players import Level, Side

ROLLOUT_SHOTS = 1500
# The rollout policy models only hand error. Real players beat the hammer more often, and more so for each level that
# they are ahead. Both shares are fitted by `python -m tests.benchmarks.chances --fit`.
UPSET_RATE, UPSET_RATE_PER_LEVEL = 0.22, 0.10
MAX_UPSET_RATE = 0.9


def upsets_between(red: Level, blue: Level, usual: float = UPSET_RATE, each: float = UPSET_RATE_PER_LEVEL) -> Upsets:
    """Return the upset rates between two levels: for red's frames with the hammer, and for blue's.

    An upset is a frame that goes as if the other side had the hammer.
    """
    edge = each * (list(Level).index(red) - list(Level).index(blue))
    return min(max(usual - edge, 0.0), MAX_UPSET_RATE), min(max(usual + edge, 0.0), MAX_UPSET_RATE)


def _level(position: Position, side: Side) -> Level:
    """Return a side's level of play. For a person it is the level whose hand error they have."""
    level = position.lineup.player(side).level or position.regime.players.hand
    return Level.CHAMPION if level == "exact" else Level(level)


def red_win_probability(position: Position) -> float:
    """Return the probability that red wins the match from this position.

    The rest of the frame is estimated by Monte Carlo rollouts, and the rest of the match by `WinModel`.
    """
    state = position.state
    if state.winner:
        return float(state.winner is Side.RED)
    if position.lineup.practice:
        return 0.5
    hands = match_hand_error(position, Side.RED), match_hand_error(position, Side.BLUE)
    upsets = upsets_between(_level(position, Side.RED), _level(position, Side.BLUE))
    model = win_model(position.regime, hands, upsets)
    if state.turn is None or state.lagging or state.stage is Stage.CHOICE:
        openings = [model.before_frame(state.score, hammer) for hammer in Side]
        if state.stage is Stage.CHOICE:
            return max(openings) if state.turn is Side.RED else min(openings)
        return sum(openings) / 2
    if not state.played:
        return model.before_frame(state.score, state.hammer)
    to_come = shots_to_come(position, state.turn)
    noise = sample_noise(ROLLOUT_SHOTS // len(to_come), len(to_come), 0, "chance")
    points = rollout_for(position, to_come, hands).play_out(None, noise)
    waiting = state.turn.other if is_solo(position) and state.in_hand(state.turn.other) else None
    chance = float(model.after_points(state, points, waiting)[:, 0].mean())
    if is_solo(position):
        return chance
    # The room for an upset shrinks with the shots that are left, and the last shot leaves none.
    room = (len(to_come) - 1) / (2 * position.regime.rules.weights_per_side - 1)
    return chance + upsets[state.hammer.slot] * room * (model.after_upset(state) - chance)
