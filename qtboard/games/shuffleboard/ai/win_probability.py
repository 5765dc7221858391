"""Win probability: red's chance to win the match, from a score (`WinModel`) or from a position within a frame."""

from functools import lru_cache

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.games.shuffleboard.ai.fixed_frames import FixedFramesTable
from qtboard.games.shuffleboard.ai.kernels.win_table import FRAME_RESULT, RACE, look_up_win_table, solve_win_table
from qtboard.games.shuffleboard.ai.rollout import HandErrors, Rollout, Utility, is_solo, rollout_for, shots_to_come
from qtboard.games.shuffleboard.ai.sampling import sample_noise
from qtboard.games.shuffleboard.levels import hand_error_at, search_skill_at
from qtboard.games.shuffleboard.rules.hand_error import expected_hand_error, match_hand_error
from qtboard.games.shuffleboard.rules.match_flow import next_hammer
from qtboard.games.shuffleboard.rules.state import Position, Stage, State
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.games.shuffleboard.settings.rules import Rules
from qtboard.match.players import Level, Side
from qtboard.physics.plank.model import Records

# Shots simulated to sample frame results. With equal hand errors the sample is mirrored, so it favours neither side.
EVEN_SHOTS, UNEVEN_SHOTS = 8192, 49152
EXACT_FINISH_RATE = 0.6  # how often a player who could overshoot an exact finish hits it instead

Upsets = tuple[float, float]  # see `upsets_between`

ROLLOUT_SHOTS = 1500
# The rollout policy models only hand error. Real players beat the hammer more often, and more so with twists that
# the other side lacks. Both shares are fitted by `python -m tests.benchmarks.strengths --fit`.
UPSET_RATE, UPSET_RATE_FOR_FINESSE = 0.08, 0.10
POINTS_WEIGHT = 0.02  # the most that points add to a win probability, so that a search still tries in a one-sided match


class RaceTable:
    """Red's win probability in a race to a target, by the score and the hammer. `results` are FRAME_RESULT records."""

    def __init__(self, rules: Rules, results: Records) -> None:
        self._races = np.array([(rules.target, rules.win_by, rules.exact_finish)], RACE)
        size = rules.target + rules.win_by
        lead = np.subtract.outer(np.arange(size), np.arange(size))
        self._chances = np.repeat(np.clip(0.5 + 0.5 * lead / rules.win_by, 0.0, 1.0)[..., None], 2, axis=2)
        solve_win_table(self._races, results, self._chances)

    def look_up(self, frame: int, score: tuple[int, int], results: Records) -> Floats:
        """Return, for each result of a frame, red's win probability and 1, −1 or 0 for who has then won."""
        found = np.empty((len(results), 2))
        look_up_win_table(self._races, self._chances, *score, results, found)
        return found


class WinModel:
    """Red's win probability from any score, treating a match as independent frames played by the rollout policy."""

    def __init__(self, regime: Shuffleboard, hands: HandErrors, upsets: Upsets = (0.0, 0.0)) -> None:
        rules = regime.rules
        # By the hammer, and by the sign of red's lead in the frame, less one.
        leads = ((0, 1), (0, 0), (1, 0))
        self._hammers = np.array([[next_hammer(regime, side, lead).slot for lead in leads] for side in Side])
        self._frame_counts = _frame_counts(regime, hands)
        parts = []
        for hammer in Side:
            for side, share in ((hammer, 1.0 - upsets[hammer.slot]), (hammer.other, upsets[hammer.slot])):
                points, times = self._frame_counts[side.slot]
                parts.append(self._results(hammer, points, (0, 0)))
                parts[-1]["share"] = share * times / times.sum()
        results = np.concatenate(parts)
        results = results[results["share"] > 0.0]
        if rules.exact_finish:
            results = np.repeat(results, 2)
            results["measured"][::2] = True
            results["share"] *= np.where(results["measured"], EXACT_FINISH_RATE, 1.0 - EXACT_FINISH_RATE)
        table = FixedFramesTable(rules.frames, rules.win_by, results) if rules.frames else RaceTable(rules, results)
        self._look_up, self._frame_results = table.look_up, results

    def before_frame(self, score: tuple[int, int], hammer: Side, frame: int = 1) -> float:
        results = self._frame_results[self._frame_results["hammer"] == hammer.slot]
        return float(np.average(self._look_up(frame, score, results)[:, 0], weights=results["share"]))

    def after_upset(self, state: State) -> float:
        """Return red's win probability if this frame goes as if the other side had the hammer."""
        points, times = self._frame_counts[state.hammer.other.slot]
        return float(np.average(self.after_points(state, points)[:, 0], weights=times))

    def after_points(self, state: State, points: Records, waiting: Side | None = None) -> Floats:
        """Return, for each row of points scored now, red's win probability and 1, −1 or 0 for who has already won.

        `waiting` is a side whose solo turn in this frame is still to come.
        """
        if waiting is None:
            return self._look_up(state.frame, state.score, self._results(state.hammer, points, state.earned))
        outcomes, times = self._frame_counts[state.hammer.slot]
        theirs = np.bincount(outcomes[:, waiting.slot], times)
        mine, rows = np.unique(points[:, waiting.other.slot], return_inverse=True)
        pairs = np.empty((len(mine), np.count_nonzero(theirs), 2), np.int64)
        pairs[..., waiting.other.slot], pairs[..., waiting.slot] = mine[:, None], np.flatnonzero(theirs)
        results = self._results(state.hammer, pairs.reshape(-1, 2), state.earned)
        found = self._look_up(state.frame, state.score, results)[:, 0]
        chances = np.average(found.reshape(len(mine), -1), axis=1, weights=theirs[theirs > 0])[rows]
        return np.column_stack([chances, np.zeros(len(chances))])

    def _results(self, hammer: Side, points: Records, earned: tuple[int, int]) -> Records:
        results = np.zeros(len(points), FRAME_RESULT)
        results["red"], results["blue"], results["hammer"] = points[:, 0], points[:, 1], hammer.slot
        lead = points[:, 0] - points[:, 1] + (earned[0] - earned[1])
        results["next_hammer"] = self._hammers[hammer.slot, np.sign(lead) + 1]
        return results


@lru_cache(maxsize=16)
def win_model(regime: Shuffleboard, hands: HandErrors, upsets: Upsets = (0.0, 0.0)) -> WinModel:
    return WinModel(regime, hands, upsets)


@lru_cache(maxsize=32)
def _frame_counts(regime: Shuffleboard, hands: HandErrors) -> list[tuple[Records, Records]]:
    """Return, for each side having the hammer, the distinct (red, blue) points of sampled frames and their counts."""
    return [np.unique(points, axis=0, return_counts=True) for points in _sample_frames(regime, hands)]


def _sample_frames(regime: Shuffleboard, hands: HandErrors) -> list[Records]:
    """Return the points of many frames in which red has the hammer, and of many in which blue has."""
    each, even = regime.rules.weights_per_side, hands[0] == hands[1] and len(set(regime.extra_points)) == 1
    # A shot into a crowded plank costs more.
    trials = (EVEN_SHOTS if even else UNEVEN_SHOTS) // (2 * each * max(1, each // 4))

    def played(to_come: list[Side]) -> Records:
        return Rollout(regime, (), to_come, hands).play_out(None, sample_noise(trials, len(to_come), 0, "frames"))

    if regime.rules.turns == "solo":
        red, blue = (played([side] * each)[:, side.slot] for side in Side)
        points = np.column_stack([red, np.roll(blue, trials // 3)])
        return [np.concatenate([points, points[:, ::-1]]) if even else points] * 2
    red_hammer = played([Side.BLUE, Side.RED] * each)
    return [red_hammer, red_hammer[:, ::-1] if even else played([Side.RED, Side.BLUE] * each)]


def upsets_between(
    red: Level | float, blue: Level | float, usual: float = UPSET_RATE, extra: float = UPSET_RATE_FOR_FINESSE
) -> Upsets:
    """Return the shares of red's and of blue's frames with the hammer that go as if the other side had it."""
    edge = extra * (search_skill_at(red).finesse - search_skill_at(blue).finesse)
    return max(usual - edge, 0.0), max(usual + edge, 0.0)


def match_utility(position: Position, side: Side, model: WinModel | None, final: bool) -> Utility:
    """Return what the search maximises: the win probability, plus a little for points. Only a `final` win is 1."""
    state, scale = position.state, 2.0 * position.regime.best_value

    def greed(points: Records) -> Floats:
        return np.asarray(POINTS_WEIGHT * np.tanh((points[:, side.slot] - points[:, side.other.slot]) / scale))

    if model is None:
        return greed
    waiting = side.other if is_solo(position) and state.in_hand(side.other) else None

    def worth(points: Records) -> Floats:
        chances, won = model.after_points(state, points, waiting).T
        mine = chances if side is Side.RED else 1.0 - chances
        estimate: Floats = 2 * POINTS_WEIGHT + (1.0 - 4 * POINTS_WEIGHT) * mine + greed(points)
        return np.where(won != 0, mine + (1.0 - mine) * POINTS_WEIGHT * greed(points), estimate) if final else estimate

    return worth


class MatchOdds:
    """The chance to win between a position's two players. One whose strength is not known is taken to be an equal."""

    def __init__(self, position: Position) -> None:
        self._position = position
        known = [strength for side in Side if (strength := position.lineup.player(side).strength) is not None]
        if known:
            red, blue = known[0], known[-1]
            hands, self._upsets = (hand_error_at(red), hand_error_at(blue)), upsets_between(red, blue)
        else:
            hands, self._upsets = (match_hand_error(position, Side.RED),) * 2, (UPSET_RATE, UPSET_RATE)
        self.model = win_model(position.regime, hands, self._upsets)

    def after(self, points: Records, shots: int) -> float:
        """Return red's win probability, from the points of rollouts in which the policy stood in for so many shots."""
        position, state = self._position, self._position.state
        solo, other = is_solo(position), (state.turn or Side.RED).other
        chance = float(
            self.model.after_points(state, points, other if solo and state.in_hand(other) else None)[:, 0].mean()
        )
        if solo:
            return chance
        # The room for an upset shrinks with the shots that are left, and the last shot leaves none.
        room = max(shots - 1, 0) / (2 * position.regime.rules.weights_per_side - 1)
        return chance + self._upsets[state.hammer.slot] * room * (self.model.after_upset(state) - chance)


def red_win_probability(position: Position) -> float:
    """Return the probability that red wins: by rollouts to the end of this frame, and by `WinModel` after that."""
    state = position.state
    if state.winner:
        return float(state.winner is Side.RED)
    if position.lineup.practice:
        return 0.5
    odds = MatchOdds(position)
    if state.turn is None or state.lagging or state.stage is Stage.CHOICE:
        openings = [odds.model.before_frame(state.score, hammer) for hammer in Side]
        if state.stage is Stage.CHOICE:
            return max(openings) if state.turn is Side.RED else min(openings)
        return sum(openings) / 2
    if not state.played:
        return odds.model.before_frame(state.score, state.hammer, state.frame)
    to_come = shots_to_come(position, state.turn)
    hands = expected_hand_error(position, Side.RED), expected_hand_error(position, Side.BLUE)
    noise = sample_noise(ROLLOUT_SHOTS // len(to_come), len(to_come), 0, "chance")
    return odds.after(rollout_for(position, to_come, hands).play_out(None, noise), len(to_come))
