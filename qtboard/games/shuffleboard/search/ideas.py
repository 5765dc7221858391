"""The shots that a search starts from. They are spread over all that a player might try, and none is favoured."""

import math

import numpy as np

from qtboard.arrays import Floats
from qtboard.games.shuffleboard.aiming import HARDEST
from qtboard.games.shuffleboard.board import blast_speed, speed_to_slide
from qtboard.games.shuffleboard.scoring import bands
from qtboard.games.shuffleboard.search.habits import depth_error, planning_hand
from qtboard.games.shuffleboard.search.kernels.habits import LEADS
from qtboard.games.shuffleboard.search.luck import as_normal
from qtboard.games.shuffleboard.search.outlook import Outlook
from qtboard.physics.plank.shots import FASTEST

CHOICES = 5  # numbers that pick one idea
# The shares of the ideas, before those that a position has no use for are left out.
DRAWS, PLACINGS, HITS, BUMPS = 0.28, 0.17, 0.42, 0.13
SURE = 4.0  # standard deviations by which a shot at an empty plank stays under a blast


def ideas(outlook: Outlook, release_x: float, picks: Floats) -> Floats:
    """Return a shot for each row of `picks`, which are CHOICES numbers from 0 up to 1."""
    sides = np.array([weight.side is outlook.side for weight in outlook.resting], np.bool_)
    order = np.argsort(-outlook.layout[:, 0], kind="stable")
    mates, rivals = outlook.layout[order][sides[order]], outlook.layout[order][~sides[order]]
    shares = np.cumsum([DRAWS, PLACINGS, HITS * bool(len(rivals)), BUMPS * bool(len(mates))])
    parts = np.split(picks, np.rint(shares[:-1] / shares[-1] * len(picks)).astype(np.intp))
    regime = outlook.regime
    lead = rivals[0, 0] if len(rivals) and regime.scoring.counts == "leading" else 0.0
    depth = outlook.habits[outlook.side.slot]["draw_x"][0, min(int(lead / regime.table.length * LEADS), LEADS - 1)]
    wishes = [_draws(outlook, depth, parts[0]), _placings(outlook, mates, parts[1])]
    if len(rivals):
        wishes.append(_hits(outlook, rivals, parts[2]))
    if len(mates):
        wishes.append(_bumps(outlook, mates, depth, parts[3]))
    return _lawful(outlook, outlook.line_up(release_x, np.column_stack([np.concatenate(wishes), picks[:, -1]])))


def variations(outlook: Outlook, shots: Floats, picks: Floats) -> Floats:
    """Return these shots, and then a slightly different one for each row of `picks`."""
    varied, hand = shots[np.arange(len(picks)) % len(shots)], planning_hand(outlook.hand)
    # The speed of a hit matters far less than that of a draw, so some steps are long.
    varied[:, 2] *= 1.0 + hand.speed * as_normal(picks[:, 0]) * np.where(picks[:, 2] < 0.3, 3.0, 0.7)
    varied[:, 3] += min(hand.aim, 0.003) * as_normal(picks[:, 1])
    return np.concatenate([shots, _lawful(outlook, varied)])


def throwaway(outlook: Outlook, release_x: float) -> Floats:
    """Return a shot that stops well short of any weight in play."""
    regime = outlook.regime
    return np.array([[release_x, 0.0, speed_to_slide(regime, (regime.foul_x - release_x) / 2), 0.0, 0.0]])


def _lawful(outlook: Outlook, shots: Floats) -> Floats:
    """Keep to the speeds that a person's controls reach, and never blast at an empty plank."""
    regime = outlook.regime
    top = min(0.98 * HARDEST * speed_to_slide(regime, regime.table.length - shots[0, 0]), FASTEST)
    if regime.penalties.blast and not outlook.resting:
        top = min(top, blast_speed(regime) / (1.0 + SURE * outlook.hand.speed))
    shots[:, 2] = np.minimum(shots[:, 2], top)
    return shots


def _across(outlook: Outlook, picks: Floats) -> Floats:
    return (2.0 * picks - 1.0) * (outlook.regime.table.width / 2 - outlook.regime.radius)


def _draws(outlook: Outlook, depth: float, picks: Floats) -> Floats:
    """Stop near the depth that pays best."""
    x = depth + (2.0 * picks[:, 0] - 1.0) * depth_error(outlook.regime, outlook.hand, depth)
    return np.column_stack([x, _across(outlook, picks[:, 1]), np.zeros(len(x))])


def _placings(outlook: Outlook, mates: Floats, picks: Floats) -> Floats:
    """Stop in the middle of a band, on the end or a corner, or anywhere in play, often in front of one's own."""
    regime = outlook.regime
    length, radius, live = regime.table.length, regime.radius, regime.foul_x + regime.radius
    edges = [length - radius, *(max(line + radius, live) for line, _ in bands(regime))]
    marks = np.array([length - radius / 2, *np.convolve(edges, [0.5, 0.5], "valid")])
    marked = picks[:, 2] < 0.4
    x = np.where(marked, marks[(picks[:, 0] * len(marks)).astype(np.intp)], length - picks[:, 0] ** 2 * (length - live))
    y = _across(outlook, picks[:, 1])
    if len(mates):
        y = np.where(picks[:, 2] > 0.55, mates[0, 1] + (2.0 * picks[:, 1] - 1.0) * radius, y)
    if regime.scoring.has_corners:
        y = np.where(x == marks[0], np.copysign(regime.table.width / 2 - radius / 2, y), y)
    return np.column_stack([x, y, np.zeros(len(x))])


def _target(spots: Floats, picks: Floats) -> Floats:
    """Pick among weights, the deepest most often."""
    return spots[(picks**2.5 * len(spots)).astype(np.intp)]


def _hits(outlook: Outlook, rivals: Floats, picks: Floats) -> Floats:
    """Hit an opposing weight, full or thin, from a tap to a blast."""
    x, y = _target(rivals, picks[:, 2]).T
    habit, length = outlook.habits[outlook.side.slot][0], outlook.regime.table.length
    enough = habit["carry"] * (length - x) + habit["spare"]
    gentlest, hardest = (0.4, 4.0) if outlook.regime.rules.knock_offs else (0.02, 0.6)
    overrun = np.minimum(enough * gentlest * np.exp(picks[:, 0] * math.log(hardest / gentlest)), 2.5 * length)
    off = 2.0 * picks[:, 1] - 1.0
    return np.column_stack([x, y + 1.3 * outlook.regime.radius * off * np.abs(off), overrun])


def _bumps(outlook: Outlook, mates: Floats, depth: float, picks: Floats) -> Floats:
    """Send one's own weight deeper."""
    x, y = _target(mates, picks[:, 2]).T
    regime = outlook.regime
    passed = ((1 + regime.weights.restitution) / 2) ** 2
    overrun = np.maximum(depth - x, regime.radius) / passed * (0.6 + 0.7 * picks[:, 0])
    return np.column_stack([x, y + 0.4 * regime.radius * (2.0 * picks[:, 1] - 1.0), overrun])
