"""Generates the candidate shots that a search starts from: draws, placements, go-arounds, hits and bumps."""

import itertools
import math

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.games.shuffleboard.ai.aim_table import DOUBLE_BANKS
from qtboard.games.shuffleboard.ai.kernels.rollout_policy import LEADS, MAX_ROUTES
from qtboard.games.shuffleboard.ai.rollout import Rollout, depth_error, planning_error, top_speed
from qtboard.games.shuffleboard.ai.sampling import as_normal
from qtboard.games.shuffleboard.rules.geometry import blast_speed, delivery_limits, passed_share, speed_to_slide
from qtboard.games.shuffleboard.rules.scoring import bands

PICKS_PER_SHOT = 5  # random numbers that define one candidate
# The share of each kind of candidate, before the kinds that a position has no use for are left out.
DRAWS, PLACINGS, GO_AROUNDS, HITS, BUMPS = 0.26, 0.16, 0.08, 0.38, 0.12
TWIST = 45.0  # rad/s, chosen. Spin makes a slide's length depend a little less on its speed
SPUN_DRAWS, SPUN_HITS, DOUBLE_BANKED = 0.7, 0.2, 0.12  # shares of the candidates
COMBINED, WIDEST_CUT = 5, 0.7  # weights, and rad
BLAST_MARGIN = 4.0  # standard deviations by which a shot at an empty plank stays under a blast


def candidate_shots(rollout: Rollout, release_x: float, picks: Floats, finesse: float = 0.0) -> Floats:
    """Return a candidate shot for each row of `picks`, which holds PICKS_PER_SHOT numbers in [0, 1).

    `finesse` is as in `Skill`.
    """
    regime, styles = rollout.regime, picks[:, 3]
    targets = np.column_stack([_targets(rollout, picks), picks[:, 4]])
    shots = rollout.aim(release_x, targets)
    if finesse:
        spun = styles < np.where(targets[:, 2], SPUN_HITS, SPUN_DRAWS)
        shots[spun] = rollout.aim(release_x, targets[spun], finesse * _twist(rollout))
    if finesse >= 0.5 and regime.cushions.fitted:
        doubled = styles > 1.0 - DOUBLE_BANKED
        shots[doubled] = rollout.aim(release_x, targets[doubled], routes=DOUBLE_BANKS)
    return _limit_speed(rollout, shots)


def _targets(rollout: Rollout, picks: Floats) -> Floats:
    """Return a target (x, y, overrun) for each row of `picks`."""
    sides = np.array([weight.side is rollout.side for weight in rollout.resting], np.bool_)
    order = np.argsort(-rollout.layout[:, 0], kind="stable")
    own, opposing = rollout.layout[order][sides[order]], rollout.layout[order][~sides[order]]
    shares = np.cumsum(
        [DRAWS, PLACINGS, GO_AROUNDS * bool(len(sides)), HITS * bool(len(opposing)), BUMPS * bool(len(own))]
    )
    parts = np.split(picks, np.rint(shares[:-1] / shares[-1] * len(picks)).astype(np.intp))
    regime = rollout.regime
    lead = opposing[0, 0] if len(opposing) and regime.scoring.counts == "leading" else 0.0
    depth = rollout.policies[rollout.side.slot]["draw_x"][0, min(int(lead / regime.table.length * LEADS), LEADS - 1)]
    targets = [_draws(rollout, depth, parts[0]), _placings(rollout, own, parts[1])]
    if len(sides):
        targets.append(_go_arounds(rollout, depth, parts[2]))
    if len(opposing):
        targets.append(_hits(rollout, opposing, parts[3]))
    if len(own):
        targets.append(_bumps(rollout, own, depth, parts[4]))
    return np.concatenate(targets)


def combinations(rollout: Rollout, release_x: float) -> Floats:
    """Return hard shots, by every route and spin, that drive one weight into an opposing one beyond it."""
    regime, targets = rollout.regime, []
    deepest = sorted(rollout.resting, key=lambda weight: -weight.x)[:COMBINED]
    for far, near in itertools.combinations(deepest, 2):
        angle = math.atan2(far.y - near.y, far.x - near.x)
        if far.side is not rollout.side and abs(angle) < WIDEST_CUT:
            y = near.y - regime.weights.diameter * math.sin(angle)
            targets += [(near.x, y, regime.table.length, (route + 0.5) / MAX_ROUTES) for route in range(MAX_ROUTES)]
    rows = np.reshape(targets, (-1, 4))
    shots = np.concatenate([rollout.aim(release_x, rows, spin) for spin in (0.0, _twist(rollout))])
    return _limit_speed(rollout, shots) if targets else shots


def _twist(rollout: Rollout) -> float:
    return min(TWIST, delivery_limits(rollout.regime, empty=False)[1])


def variations(rollout: Rollout, shots: Floats, picks: Floats) -> Floats:
    """Return these shots, and then a slightly different one for each row of `picks`."""
    varied, hand = shots[np.arange(len(picks)) % len(shots)], planning_error(rollout.hand)
    # The speed of a hit matters far less than that of a draw, so some steps are long.
    varied[:, 2] *= 1.0 + hand.speed * as_normal(picks[:, 0]) * np.where(picks[:, 2] < 0.3, 3.0, 0.7)
    varied[:, 3] += min(hand.aim, 0.003) * as_normal(picks[:, 1])
    return np.concatenate([shots, _limit_speed(rollout, varied)])


def throwaway(rollout: Rollout, release_x: float) -> Floats:
    """Return a harmless shot that stops well short of any weight in play, as an array (1, 5)."""
    regime = rollout.regime
    return np.array([[release_x, 0.0, speed_to_slide(regime, (regime.foul_x - release_x) / 2), 0.0, 0.0]])


def _limit_speed(rollout: Rollout, shots: Floats) -> Floats:
    """Cap the shots at the speed that a person's controls reach, and below a blast if the plank is empty."""
    regime = rollout.regime
    top = top_speed(regime, shots[0, 0])
    if regime.penalties.blast and not rollout.resting:
        top = min(top, blast_speed(regime) / (1.0 + BLAST_MARGIN * rollout.hand.speed))
    shots[:, 2] = np.minimum(shots[:, 2], top)
    return shots


def _across(rollout: Rollout, picks: Floats) -> Floats:
    return (2.0 * picks - 1.0) * (rollout.regime.table.width / 2 - rollout.regime.radius)


def _draws(rollout: Rollout, depth: float, picks: Floats) -> Floats:
    """Return targets (x, y, overrun) that stop near `depth`, the best depth for a draw."""
    x = depth + (2.0 * picks[:, 0] - 1.0) * depth_error(rollout.regime, rollout.hand, depth)
    return np.column_stack([x, _across(rollout, picks[:, 1]), np.zeros(len(x))])


def _placings(rollout: Rollout, own: Floats, picks: Floats) -> Floats:
    """Return targets in the middle of a band, on the end or a corner, or anywhere in play, often as guards."""
    regime = rollout.regime
    length, radius, live = regime.table.length, regime.radius, regime.foul_x + regime.radius
    edges = [length - radius, *(max(line + radius, live) for line, _ in bands(regime))]
    marks = np.array([length - radius / 2, *np.convolve(edges, [0.5, 0.5], "valid")])
    marked = picks[:, 2] < 0.4
    x = np.where(marked, marks[(picks[:, 0] * len(marks)).astype(np.intp)], length - picks[:, 0] ** 2 * (length - live))
    y = _across(rollout, picks[:, 1])
    if len(own):
        y = np.where(picks[:, 2] > 0.55, own[0, 1] + (2.0 * picks[:, 1] - 1.0) * radius, y)
    if regime.scoring.has_corners:
        y = np.where(x == marks[0], np.copysign(regime.table.width / 2 - radius / 2, y), y)
    return np.column_stack([x, y, np.zeros(len(x))])


def _go_arounds(rollout: Rollout, depth: float, picks: Floats) -> Floats:
    """Return targets that stop near `depth` in line behind a weight. Aiming finds a route that passes it."""
    targets = _draws(rollout, depth, picks)
    lanes = rollout.layout[(picks[:, 2] * len(rollout.layout)).astype(np.intp), 1]
    targets[:, 1] = lanes + (2.0 * picks[:, 1] - 1.0) * rollout.regime.radius
    return targets


def _pick_weights(spots: Floats, picks: Floats) -> Floats:
    """Pick one of `spots` (deepest first) for each number in [0, 1), the deepest most often."""
    return spots[(picks**2.5 * len(spots)).astype(np.intp)]


def _hits(rollout: Rollout, opposing: Floats, picks: Floats) -> Floats:
    x, y = _pick_weights(opposing, picks[:, 2]).T
    policy, length = rollout.policies[rollout.side.slot][0], rollout.regime.table.length
    enough = policy["carry"] * (length - x) + policy["spare"]
    gentlest, hardest = (0.4, 4.0) if rollout.regime.rules.knock_offs else (0.02, 0.6)
    overrun = np.minimum(enough * gentlest * np.exp(picks[:, 0] * math.log(hardest / gentlest)), 2.5 * length)
    off = 2.0 * picks[:, 1] - 1.0
    return np.column_stack([x, y + 1.3 * rollout.regime.radius * off * np.abs(off), overrun])


def _bumps(rollout: Rollout, own: Floats, depth: float, picks: Floats) -> Floats:
    x, y = _pick_weights(own, picks[:, 2]).T
    regime = rollout.regime
    passed = passed_share(regime, rollout.side, rollout.side) ** 2
    overrun = np.maximum(depth - x, regime.radius) / passed * (0.6 + 0.7 * picks[:, 0])
    return np.column_stack([x, y + 0.4 * regime.radius * (2.0 * picks[:, 1] - 1.0), overrun])
