"""The coach, in expected points: suggested shots, the value map and the review of a shot. See docs/opponents.md."""

import math
from dataclasses import replace

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.games.shuffleboard.ai.candidate_shots import throwaway
from qtboard.games.shuffleboard.ai.rollout import (
    Rollout,
    free_release_x,
    is_solo,
    limit_depth,
    rollout_for,
    shots_to_come,
)
from qtboard.games.shuffleboard.ai.shot_intents import IntentClassifier
from qtboard.games.shuffleboard.ai.successive_halving import SuccessiveHalving
from qtboard.games.shuffleboard.ai.win_probability import red_win_probability
from qtboard.games.shuffleboard.aiming import angle_to, reference_speeds
from qtboard.games.shuffleboard.rules.geometry import delivery_limits
from qtboard.games.shuffleboard.rules.hand_error import apply_hand_error, match_hand_error
from qtboard.games.shuffleboard.rules.scoring import bands
from qtboard.games.shuffleboard.rules.state import Position
from qtboard.match.coach import Advice, ShotLoss, Suggestion
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Side
from qtboard.match.seeded_random import bits
from qtboard.match.transition import Transition
from qtboard.physics.plank.model import Records

DEPTH, SOLO_DEPTH = 3, 7  # shots simulated after this one
SUGGESTIONS = 3
SURVEY, REFINING, EVALUATING = 0.4, 0.35, 0.25  # shares of a budget
ODDS_TRIALS = 200

COLUMNS, BANK_COLUMNS = 1.0, 2.5  # for each row
MIN_BLUR = 0.7  # cells; a grid cannot show a finer hand than this
GRID_SHARE = 0.3  # of the budget; the rest plays on from where the grid's shots leave the weights
LANES = 5

# For each level of effort: the value map's rows, and the budgets of shots for the map and for the suggestions.
EFFORTS = ((56, 40_000, 15_000), (80, 90_000, 40_000), (112, 180_000, 100_000))
REVIEW_SHOTS = 12_000


class ShotEvaluator:
    """Evaluates one side's possible shots in expected points, by rollouts of the next few shots."""

    def __init__(self, position: Position, side: Side) -> None:
        self.position, self.side = position, side
        to_come = shots_to_come(position, side) or [side]
        hands = match_hand_error(position, Side.RED), match_hand_error(position, Side.BLUE)
        self.rollout = rollout_for(position, limit_depth(to_come, SOLO_DEPTH if is_solo(position) else DEPTH), hands)
        seed = bits(position.lineup.seed, "coach", position.state.shots)
        self.search = SuccessiveHalving(self.rollout, self.utility, seed, 1.0, 0.08)
        self._intents = IntentClassifier(self.rollout, position.state.lagging)

    @property
    def points_to_win(self) -> int | None:
        """The points with which the shooter would win now, or None unless `utility` caps points at that number."""
        if not self._capped:
            return None
        return int(self._needed(np.zeros((1, 2), np.int64))[0, self.side.slot]) or None

    def utility(self, points: Records) -> Floats:
        """Return the shooter's points less the other side's, for each row. Points beyond a win count for nothing."""
        if self._capped:
            points = np.minimum(points, self._needed(points))
        elif self._counts_for_match and self.position.regime.rules.exact_finish:
            points = np.where(points > self._needed(points), 0, points)
        return np.asarray(points[:, self.side.slot] - points[:, self.side.other.slot], np.float64)

    @property
    def _counts_for_match(self) -> bool:
        """True if this frame's points count towards a match, which they do not in practice or in the opening lag."""
        return not (self.position.lineup.practice or self.position.state.lagging)

    @property
    def _capped(self) -> bool:
        """True if points beyond those needed to win count for nothing.

        False in practice, in the opening lag, under the exact-finish rule, or when each side shoots all its weights in
        one turn and the opponent has yet to shoot.
        """
        answered = is_solo(self.position) and self.position.state.in_hand(self.side.other)
        return self._counts_for_match and not (self.position.regime.rules.exact_finish or answered)

    def _needed(self, points: Records) -> Records:
        """Return the points that each side needs to win, given the other's."""
        rules, score = self.position.regime.rules, np.array(self.position.state.score)
        return np.asarray(np.maximum(np.maximum(rules.target, (score + points)[:, ::-1] + rules.win_by) - score, 0))

    def values(self, actual: Floats, noise: Floats) -> Floats:
        """Return the utility of one rollout of each shot, less its penalties. `actual` already includes hand error."""
        return self.utility(self.rollout.play_out(actual, noise)) - self.penalties(actual)

    def penalties(self, actual: Floats) -> Floats:
        """Return the points that each shot loses for a blast or for too much spin."""
        position, penalties = self.position, self.position.regime.penalties
        max_speed, max_spin = delivery_limits(position.regime, not self.rollout.resting)
        fouls = np.zeros(len(actual))
        fouls += actual[:, 2] > max_speed
        fouls += np.abs(actual[:, 4]) > max_spin
        held = np.inf if position.lineup.practice else position.state.score[self.side.slot]
        return np.minimum(fouls * penalties.points, held)

    def suggestions(self, promising: Delivery, budget: int) -> tuple[Suggestion, ...]:
        """Return the best shots of a few intents, released at the depth of `promising`, which competes too."""
        shots = self._finalists(promising.x, budget, SUGGESTIONS + 1)
        if shots[0, 0] == promising.x:
            shots = np.concatenate([shots, [self.search.refine(np.array([promising]), budget // 10)]])
        values = self._trials(shots, self._noise(int(EVALUATING * budget) // len(shots))).mean(axis=1)
        order = np.argsort(-values, kind="stable")
        best = order[self._intents.distinct(shots[order], SUGGESTIONS)]
        return tuple(self._suggest(shots[index], values[index]) for index in best)

    def loss(self, meant: Delivery, actual: Delivery, budget: int) -> ShotLoss:
        """Return the expected points lost against the best shot found: by the choice `meant`, and by the hand error."""
        shots = np.concatenate([self._finalists(meant.x, budget, 2), [meant]])
        # The best shot is picked and valued with independent noise, so that an overestimate is not taken for a loss.
        picking = self._noise(budget // 3 // len(shots), "picking")
        picked = int(self._trials(shots, picking).mean(axis=1).argmax())
        noise = self._noise(budget // 4)
        trials = self._trials(shots[[picked, -1]], noise)
        best, chosen = trials.mean(axis=1)
        played = trials[1] if actual == meant else self.values(np.repeat([actual], noise.shape[1], axis=0), noise)
        suggestion = self._suggest(shots[picked if best > chosen else -1], max(best, chosen))
        uncertainty = 2.0 * float(np.std(trials[0 if best > chosen else 1] - played)) / len(played) ** 0.5
        slipped = 0.0 if actual == meant else float(chosen - played.mean())
        return ShotLoss(max(float(best - chosen), 0.0), slipped, suggestion, uncertainty)

    def _finalists(self, release_x: float, budget: int, intents: int) -> Floats:
        """Return the best shot of each of a few intents, both refined and as first found."""
        release_x = free_release_x(self.position, release_x)
        ranked = self.search.survey(release_x, int(SURVEY * budget))
        leaders = ranked[self._intents.distinct(ranked, intents, purposeful=True)]
        shots = [self.search.refine(shot[None], int(REFINING * budget) // len(leaders)) for shot in leaders]
        shots.extend(leaders)
        if self.side.other not in self.rollout.to_come and self.utility(self.rollout.points_now())[0] > 0:
            shots.insert(0, throwaway(self.rollout, release_x)[0])
        return np.array(shots)

    def _noise(self, shots: int, purpose: str = "weighing") -> Floats:
        """Return the noise for as many rollouts as a budget of simulated shots allows."""
        return self.search.noise(max(shots // len(self.rollout.to_come), 1), purpose)

    def _trials(self, shots: Floats, noise: Floats) -> Floats:
        return self.values(self.rollout.with_hand_error(shots, noise), noise).reshape(len(shots), -1)

    def _suggest(self, shot: Floats, value: float) -> Suggestion:
        trials = self.rollout.with_hand_error(shot[None], self.search.noise(ODDS_TRIALS, "odds"))
        idea, odds = self._intents.describe(shot, trials)
        return Suggestion(Delivery(*shot.tolist()), idea, float(value), odds)


def value_map(evaluator: ShotEvaluator, origin: Delivery, rows: int, budget: int) -> tuple[Floats, Floats, Floats]:
    """Return angles, speeds, and expected points as (speeds, angles): a grid of exact shots, blurred by hand error."""
    rollout = evaluator.rollout
    useful = reference_speeds(evaluator.position, origin._replace(angle=0.0))
    columns = int(rows * (BANK_COLUMNS if rollout.regime.cushions.fitted else COLUMNS)) | 1
    angles, grid_speeds = np.linspace(*_angle_range(rollout, origin), columns), np.linspace(useful[0], useful[-1], rows)
    layers = max(round(GRID_SHARE * budget / (rows * columns)), 1)
    shots = np.empty((layers, rows, columns, 5))
    shots[:] = origin
    # Each layer tries another spot within the cell, so that a narrow window is not missed.
    steps = (np.arange(layers) + 0.5) / layers - 0.5
    within = np.column_stack([steps, np.concatenate([steps[1::2], steps[::2]])])
    shots[..., 2] = grid_speeds[:, None] + within[:, 0, None, None] * (grid_speeds[1] - grid_speeds[0])
    shots[..., 3] = angles + within[:, 1, None, None] * (angles[1] - angles[0])
    values = _pooled_values(evaluator, shots.reshape(-1, 5), int((1 - GRID_SHARE) * budget))
    means = values.reshape(layers, rows, columns).mean(axis=0)
    along = np.einsum("ij,jk->ik", _blur_matrix(grid_speeds, rollout.hand.speed * grid_speeds), means)
    return angles, grid_speeds, np.einsum("ik,jk->ij", along, _blur_matrix(angles, np.full(columns, rollout.hand.aim)))


def _pooled_values(evaluator: ShotEvaluator, shots: Floats, budget: int) -> Floats:
    """Return each shot's expected points. One rollout is mostly noise, so similar layouts share their rollouts."""
    rollout = evaluator.rollout
    layouts = rollout.deliver(shots)
    points = rollout.score(layouts)
    if len(rollout.to_come) == 1:
        return evaluator.utility(points) - evaluator.penalties(shots)
    _, groups, sizes = np.unique(_layout_groups(rollout, layouts, points), return_inverse=True, return_counts=True)
    shares = np.sqrt(sizes)
    counts = np.ceil(shares / shares.sum() * budget / (len(rollout.to_come) - 1)).astype(np.intp)
    group = np.repeat(np.arange(len(sizes)), counts)
    trials = np.arange(len(group)) - (np.cumsum(counts) - counts)[group]
    members = (np.cumsum(sizes) - sizes)[group] + (trials + 0.5) * sizes[group] // counts[group]
    tried = layouts[np.argsort(groups, kind="stable")[members.astype(np.intp)]]
    worths = evaluator.utility(rollout.play_on(tried, evaluator.search.noise(int(counts.max()), "map"), trials))
    return np.asarray((np.bincount(group, worths) / counts)[groups] - evaluator.penalties(shots))


def _layout_groups(rollout: Rollout, layouts: Floats, points: Records) -> Records:
    """Number the layouts alike if they share the score, each weight's range of depth and the shot weight's lane."""
    regime = rollout.regime
    lines = [line for line, _ in bands(regime)]
    before_bands = lines[1] - (lines[1] - regime.foul_x) * np.array([0.05, 0.15, 0.4])
    edges = np.sort([*lines, *before_bands]) + regime.radius
    depth_ranges = np.searchsorted([*edges, regime.table.length - regime.radius, np.inf], layouts[..., 0])
    depth_ranges[:, :-1][layouts[:, :-1, 0] == rollout.layout[:, 0]] = -1
    lanes = np.floor((np.nan_to_num(layouts[:, -1, 1]) / regime.table.width + 0.5) * LANES).astype(np.int64)
    numbers = np.zeros(len(layouts), np.int64)
    for column in (*depth_ranges.T, lanes, *points.T):
        numbers = numbers * 1_000_003 + column  # a hash, which may wrap round
    return numbers


def _angle_range(rollout: Rollout, origin: Delivery) -> tuple[float, float]:
    """Return the lowest and highest angles of a range that covers the scoring end and every weight, by every route."""
    regime, start = rollout.regime, (origin.x, origin.y)
    depth = max(0.85 * regime.table.length, origin.x + regime.table.width)
    edges = [(depth, way * regime.table.width / 2) for way in (-1, 1)]
    for x, y in rollout.layout.tolist():
        edges += [(x, y + way * regime.weights.diameter) for way in (-1, 1) if x > origin.x + regime.table.width]
    found = [math.atan2(y - origin.y, x - origin.x) for x, y in edges]
    if regime.cushions.fitted:
        found += [angle_to(regime, start, edge, cushion) for edge in edges for cushion in (-1, 1)]
    return min(found), max(found)


def _blur_matrix(axis: Floats, errors: Floats) -> Floats:
    """Return the matrix whose entry (i, j) is the probability of playing `axis[j]` when `axis[i]` is intended."""
    widths = np.maximum(errors, MIN_BLUR * (axis[1] - axis[0]))[:, None]
    weights = np.exp(-0.5 * ((axis - axis[:, None]) / widths) ** 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


class ShuffleboardCoach:
    """Advises on the next shot, estimates the win probability and reviews shots already played."""

    effort_levels = len(EFFORTS)

    def advise(self, checkpoint: Position, origin: Delivery, effort: int) -> Advice:
        """Return a value map over aim and speed from `origin`'s release point, and the best few shots."""
        rows, map_shots, search_shots = EFFORTS[effort]
        evaluator = ShotEvaluator(checkpoint, checkpoint.state.turn or Side.RED)
        angles, speeds, values = value_map(evaluator, origin, rows, map_shots)
        row, column = divmod(int(values.argmax()), len(angles))
        peak = origin._replace(speed=float(speeds[row]), angle=float(angles[column]))
        return Advice(
            origin, angles, speeds, values, evaluator.suggestions(peak, search_shots), evaluator.points_to_win
        )

    def win_probability(self, checkpoint: Position) -> float:
        return red_win_probability(checkpoint)

    def review(self, shot: Transition) -> ShotLoss | None:
        """Return the expected points that a played shot lost against the best one. None for a lag or a non-shot."""
        command, start = shot.command, shot.start
        if not isinstance(command, Shoot) or start.state.lagging:
            return None
        meant = command.delivery
        actual = meant if command.exact else apply_hand_error(start, command.side, meant)
        return replace(ShotEvaluator(start, command.side).loss(meant, actual, REVIEW_SHOTS), split=not command.exact)
