"""Tunes the rollout policy, the rule of thumb for a rollout's later shots: how deep to draw and how hard to hit."""

import math
from functools import lru_cache

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.games.shuffleboard.ai.kernels.rollout_policy import LEADS, POLICY
from qtboard.games.shuffleboard.rules.geometry import release_area
from qtboard.games.shuffleboard.rules.scoring import is_live, value_at
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.controls import HandError
from qtboard.physics.plank.model import Records

STOPS = 4 * LEADS  # depths at which a draw is evaluated
MIN_PLANNING_ERROR = HandError(0.002, 0.0004)  # even a player with no hand error plans for this much
IN_PLAY_BONUS = 0.25  # points added for any weight in play, since the opponent must beat it


def planning_error(hand: HandError) -> HandError:
    """Return the hand error that a player allows for, which is never below MIN_PLANNING_ERROR."""
    return HandError(max(hand.speed, MIN_PLANNING_ERROR.speed), max(hand.aim, MIN_PLANNING_ERROR.aim))


def depth_error(regime: Shuffleboard, hand: HandError, x: Floats | float) -> Floats:
    """Return the standard deviation of where a draw to `x` stops. Distance grows as the square of the speed."""
    return np.asarray(2 * planning_error(hand).speed * np.maximum(x - release_area(regime)[1][0], regime.radius))


@lru_cache(maxsize=64)
def build_policy(regime: Shuffleboard, hand: HandError) -> Records:
    """Return a one-element POLICY array: the best draw depths, and when a draw is better than a knock-off."""
    length, radius, restitution = regime.table.length, regime.radius, regime.weights.restitution
    policies = np.zeros(1, POLICY)
    policy = policies[0]
    policy["speed"], policy["aim"] = hand
    # A full hit gives the struck weight (1 + e)/2 of the speed. The rest allows for a thinner hit and a weak shot.
    policy["carry"] = 1.3 / ((1 + restitution) / 2) ** 2
    policy["spare"] = 0.05 * length + 2.5 * depth_error(regime, hand, length)

    stops = (np.arange(STOPS) + 0.5) * length / STOPS
    live = np.array([is_live(regime, x) for x in stops])
    values = live * np.array([value_at(regime, x, 0.0) for x in stops])
    spread = np.maximum(depth_error(regime, hand, stops), length / STOPS)[:, None]
    landing = np.exp(-0.5 * ((stops - stops[:, None]) / spread) ** 2) * length / STOPS / (spread * math.sqrt(math.tau))

    def beyond_each_lead(worth: Floats) -> Floats:
        """Return the expected worth of stopping past a weight at each depth, by the depth aimed at and that one."""
        return np.cumsum((landing * worth)[:, ::-1], axis=1)[:, ::-1][:, STOPS // LEADS // 2 :: STOPS // LEADS]

    leads, beaten = stops[STOPS // LEADS // 2 :: STOPS // LEADS], values[STOPS // LEADS // 2 :: STOPS // LEADS]
    gains = beyond_each_lead(values + IN_PLAY_BONUS * live) + beaten * beyond_each_lead(1.0 * live)
    policy["draw_x"] = stops[gains.argmax(axis=0)]
    off_line = planning_error(hand).aim * np.maximum(leads - release_area(regime)[1][0], radius) * math.sqrt(2)
    hits, sticks = (np.array([math.erf(window * radius / error) for error in off_line]) for window in (1.6, 0.6))
    sticks *= leads < length - 0.05 * policy["spare"] - 2 * radius
    policy["outdraws"] = gains.max(axis=0) > hits * beaten + sticks * (beaten + IN_PLAY_BONUS)
    return policies
