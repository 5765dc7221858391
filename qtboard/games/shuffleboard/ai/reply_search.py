"""The search for the frame's last shot, in reply to each outcome of the one before it."""

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.games.shuffleboard.ai.kernels.rollout_policy import LEADS
from qtboard.games.shuffleboard.ai.rollout import Rollout, Utility, depth_error
from qtboard.games.shuffleboard.rules.geometry import passed_share
from qtboard.games.shuffleboard.rules.scoring import bands
from qtboard.physics.plank.model import Records

HITS = ((0.0, 0.55), (0.0, 3.0), (0.6, 2.0), (-0.6, 2.0))  # radii off centre, and times the policy's overrun
DRAWS = (-1.2, 0.0, 0.8)  # standard deviations beyond the policy's depth
REPLIES = len(HITS) + len(DRAWS) + 3  # with a hit on the second weight, a bump, and the policy's own shot
MARGIN = 0.5  # standard errors by which another reply must beat the policy's
LANES = 5


def points_after_best_reply(rollout: Rollout, layouts: Floats, noise: Floats, utility: Utility) -> Records:
    """Play every kind of reply into each layout, and return the points after the one that is best for its shooter.

    A layout's reply is the one that did best in the *other* layouts like it, so nobody chooses with hindsight.
    """
    trials = np.arange(len(layouts)) % noise.shape[1]
    targets = _targets(rollout, layouts, noise[1, trials, 2])
    errors = np.tile(noise[1, trials], (len(targets), 1))
    replied = rollout.play_at(np.tile(layouts, (len(targets), 1, 1)), np.concatenate(targets), errors)
    unanswered = rollout.score(layouts)  # the weight is thrown away
    points = np.concatenate([rollout.play_on(layouts, noise, trials), unanswered, rollout.score(replied)])
    gains = utility(points).reshape(-1, len(layouts)) * (1.0 if rollout.to_come[1] is rollout.side else -1.0)
    gains -= gains[0]
    groups, sizes = layout_groups(rollout, layouts, unanswered)
    elsewhere = np.array([np.bincount(groups, each)[groups] for each in gains]) - gains
    elsewhere[0] += MARGIN * gains.std(axis=1).mean() * np.sqrt(sizes[groups])
    return np.asarray(points[elsewhere.argmax(axis=0) * len(layouts) + np.arange(len(layouts))])


def _targets(rollout: Rollout, layouts: Floats, picks: Floats) -> list[Floats]:
    """Return each kind of reply's target (x, y, overrun) in each layout. With no weight to hit, it is a draw."""
    regime, side = rollout.regime, rollout.to_come[1]
    policy, length, radius = rollout.policies[side.slot][0], regime.table.length, regime.radius
    own = np.array([*(weight.side is side for weight in rollout.resting), rollout.side is side])
    leader, second = _deepest(layouts, ~own)
    mate = _deepest(layouts, own)[0]
    lead = np.nan_to_num(leader[:, 0]) * (regime.scoring.counts == "leading")
    depth = policy["draw_x"][np.minimum((lead / length * LEADS).astype(np.intp), LEADS - 1)]
    lanes = (picks * 7 % 1.0 - 0.5) * 0.7 * (regime.table.width - 2 * radius)  # apart from the pick of a route
    error = depth_error(regime, rollout.hands[side.slot], depth)
    draws = [np.column_stack([depth + beyond * error, lanes, np.zeros(len(depth))]) for beyond in DRAWS]

    def hit(spots: Floats, off_centre: float, power: float) -> Floats:
        overrun = power * (policy["carry"] * (length - spots[:, 0]) + policy["spare"])
        return np.column_stack([spots[:, 0], spots[:, 1] + off_centre * radius, overrun])

    bump = np.column_stack([mate, np.maximum(depth - mate[:, 0], radius) / passed_share(regime, side, side) ** 2])
    others = [*(hit(leader, *each) for each in HITS), hit(second, 0.0, 2.0), bump]
    return [*draws, *(np.where(np.isnan(each[:, :1]), draws[1], each) for each in others)]


def _deepest(layouts: Floats, among: Records) -> Floats:
    """Return the centres (2, layouts, 2) of the two deepest of these weights, with NaN where there are fewer."""
    spots = np.concatenate([layouts[:, among], np.full((len(layouts), 2, 2), np.nan)], axis=1)
    order = np.argsort(-spots[..., 0], axis=1)[:, :2, None]  # NaN sorts last
    return np.take_along_axis(spots, order, axis=1).transpose(1, 0, 2)


def layout_groups(rollout: Rollout, layouts: Floats, points: Records) -> tuple[Records, Records]:
    """Return each layout's group, and the groups' sizes.

    Layouts are in one group if they share the score, each weight's range of depth and the shot weight's lane.
    """
    regime = rollout.regime
    lines = [line for line, _ in bands(regime)]
    before_bands = lines[-2] - (lines[-2] - regime.foul_x) * np.array([0.05, 0.15, 0.4])
    edges = np.sort([*lines, *before_bands]) + regime.radius
    depth_ranges = np.searchsorted([*edges, regime.table.length - regime.radius, np.inf], layouts[..., 0])
    depth_ranges[:, :-1][layouts[:, :-1, 0] == rollout.layout[:, 0]] = -1
    lanes = np.floor((np.nan_to_num(layouts[:, -1, 1]) / regime.table.width + 0.5) * LANES).astype(np.int64)
    numbers = np.zeros(len(layouts), np.int64)
    for column in (*depth_ranges.T, lanes, *points.T):
        numbers = numbers * 1_000_003 + column  # a hash, which may wrap round
    _, groups, sizes = np.unique(numbers, return_inverse=True, return_counts=True)
    return groups, sizes
