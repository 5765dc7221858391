"""The search for the best shot on a budget, by successive halving: better candidates get more rollouts."""

import math
from collections.abc import Callable

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.games.shuffleboard.ai.candidate_shots import PICKS_PER_SHOT, candidate_shots, variations
from qtboard.games.shuffleboard.ai.rollout import Rollout
from qtboard.games.shuffleboard.ai.sampling import quasi_random, sample_noise
from qtboard.physics.plank.model import Records

Utility = Callable[[Records], Floats]  # maps each row of (red, blue) points to its value for the shooter

SURVEY_SHARE = 0.6  # of a budget goes on comparing candidates, and the rest on refining the best
FIRST_TRIALS = 4
REDUCTION = 3  # one shot in this many goes on to the next round


class SuccessiveHalving:
    """Ranks shots by rollouts with common random numbers, keeping the best third after each round."""

    def __init__(self, rollout: Rollout, utility: Utility, seed: int) -> None:
        self.rollout, self._utility, self._seed = rollout, utility, seed

    def best(self, release_x: float, budget: int) -> Floats:
        return self.refine(self.survey(release_x, int(SURVEY_SHARE * budget))[:3], int((1 - SURVEY_SHARE) * budget))

    def survey(self, release_x: float, budget: int) -> Floats:
        """Generate a wide range of candidate shots, and return them ranked with the best first."""
        trials, rounds = budget // len(self.rollout.to_come), 3
        candidates = min(max(trials // (rounds * FIRST_TRIALS), 8), int(4 * math.sqrt(trials)))
        shots = candidate_shots(self.rollout, release_x, quasi_random(candidates, PICKS_PER_SHOT, self._seed, "ideas"))
        return self._ranked(shots, trials, rounds, "survey")

    def refine(self, shots: Floats, budget: int) -> Floats:
        """Return the best of these shots and of small variations on them."""
        trials, rounds = budget // len(self.rollout.to_come), 2
        others = int(0.6 * math.sqrt(trials))
        varied = variations(self.rollout, shots, quasi_random(others, 3, self._seed, "variations"))
        return np.asarray(self._ranked(varied, trials, rounds, "refine")[0])

    def noise(self, trials: int, purpose: str) -> Floats:
        """Return the noise for this many rollouts. Each `purpose` gives an independent sequence."""
        return sample_noise(trials, len(self.rollout.to_come), self._seed, purpose)

    def _ranked(self, shots: Floats, trials: int, rounds: int, purpose: str) -> Floats:
        """Return the shots, best first, after `rounds` rounds that share a budget of `trials` rollouts."""
        round_sizes = [max(math.ceil(len(shots) / REDUCTION**number), min(len(shots), 2)) for number in range(rounds)]
        shares = [max(trials // (rounds * size), 1) for size in round_sizes]
        noise, used = self.noise(sum(shares), purpose), 0
        order, totals = np.arange(len(shots)), np.zeros(len(shots))
        for size, share in zip(round_sizes, shares, strict=True):
            left = order[:size]
            errors = noise[:, used : used + share]
            points = self.rollout.play_out(self.rollout.with_hand_error(shots[left], errors), errors)
            totals[left] += self._utility(points).reshape(len(left), -1).sum(axis=1)
            order[:size] = left[np.argsort(-totals[left], kind="stable")]
            used += share
        return shots[order]
