"""The search for the best shot on a budget, by successive halving: better candidates get more rollouts."""

import math
from typing import NamedTuple

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.games.shuffleboard.ai.candidate_shots import PICKS_PER_SHOT, candidate_shots, variations
from qtboard.games.shuffleboard.ai.reply_search import REPLIES, points_after_best_reply
from qtboard.games.shuffleboard.ai.rollout import Rollout, Utility
from qtboard.games.shuffleboard.ai.sampling import quasi_random, sample_noise
from qtboard.physics.plank.model import Records

ENDGAME_SHOTS = 2  # the last of a frame
ENDGAME_EFFORT = 4  # times the usual budget, since a rare double can then be worth the match
SURVEY_SHARE = 0.6  # of a budget goes on comparing candidates, and the rest on refining the best
REDUCTION = 3  # one shot in this many goes on to the next round


class Schedule(NamedTuple):
    """How a search spreads its rollouts."""

    breadth: int  # the most candidates, over the square root of the rollouts
    first_trials: int  # the fewest rollouts that a candidate gets
    rounds: int
    refined: tuple[int, ...]  # how many of the best shots are varied, in each pass


# With few shots to come a rollout says more, so more candidates can be told apart.
USUAL, ENDGAME = Schedule(4, 4, 3, (3,)), Schedule(20, 2, 4, (12, 4))


class SuccessiveHalving:
    """Ranks shots by rollouts with common random numbers, keeping the best third after each round.

    `finesse` is as in `Skill`. A shot with spin must be better by `spin_cost` to rank above one without.
    """

    def __init__(self, rollout: Rollout, utility: Utility, seed: int, finesse: float, spin_cost: float = 0.0) -> None:
        self.rollout, self._utility, self._seed = rollout, utility, seed
        self._finesse, self._spin_cost = finesse, spin_cost
        self._endgame = finesse >= 0.5 and len(rollout.to_come) <= ENDGAME_SHOTS
        self._searches_reply = self._endgame and len(rollout.to_come) == 2
        self._schedule = ENDGAME if self._endgame else USUAL

    def trials_for(self, budget: int) -> int:
        """Return how many rollouts a budget of simulated shots allows."""
        shots = 1 + REPLIES if self._searches_reply else len(self.rollout.to_come)
        return max(budget * (ENDGAME_EFFORT if self._endgame else 1) // shots, 1)

    def play_out(self, actual: Floats, noise: Floats) -> Records:
        """Return the points of rollouts that start with these shots, which already include hand error."""
        if self._searches_reply:
            return points_after_best_reply(self.rollout, self.rollout.deliver(actual), noise, self._utility)
        return self.rollout.play_out(actual, noise)

    def values(self, shots: Floats, noise: Floats) -> Floats:
        """Return each shot's mean utility over the trials of `noise`."""
        points = self.play_out(self.rollout.with_hand_error(shots, noise), noise)
        means = self._utility(points).reshape(len(shots), -1).mean(axis=1)
        return np.asarray(means - self._spin_cost * (shots[:, 4] != 0))

    def best(self, release_x: float, budget: int) -> Floats:
        shots, passes = self.survey(release_x, int(SURVEY_SHARE * budget)), self._schedule.refined
        for number, count in enumerate(passes):
            shots = self._varied(shots[:count], int((1 - SURVEY_SHARE) * budget) // len(passes), number)
        return np.asarray(shots[0])

    def survey(self, release_x: float, budget: int) -> Floats:
        """Generate a wide range of candidate shots, and return them ranked with the best first."""
        trials, (breadth, first_trials, rounds, _) = self.trials_for(budget), self._schedule
        candidates = min(max(trials // (rounds * first_trials), 8), int(breadth * math.sqrt(trials)))
        picks = quasi_random(candidates, PICKS_PER_SHOT, self._seed, "ideas")
        return self._ranked(candidate_shots(self.rollout, release_x, picks, self._finesse), trials, rounds, "survey")

    def refine(self, shots: Floats, budget: int) -> Floats:
        """Return the best of these shots and of small variations on them."""
        return np.asarray(self._varied(shots, budget, 0)[0])

    def noise(self, trials: int, purpose: str) -> Floats:
        """Return the noise for this many rollouts. Each `purpose` gives an independent sequence."""
        return sample_noise(trials, len(self.rollout.to_come), self._seed, purpose)

    def _varied(self, shots: Floats, budget: int, number: int) -> Floats:
        """Return these shots and small variations on them, best first. Each pass's `number` gives other variations."""
        trials, rounds = self.trials_for(budget), 2
        picks = quasi_random(int(0.6 * math.sqrt(trials)), 3, self._seed, "variations", number)
        return self._ranked(variations(self.rollout, shots, picks), trials, rounds, f"refine {number}")

    def _ranked(self, shots: Floats, trials: int, rounds: int, purpose: str) -> Floats:
        """Return the shots, best first, after `rounds` rounds that share a budget of `trials` rollouts."""
        round_sizes = [max(math.ceil(len(shots) / REDUCTION**number), min(len(shots), 2)) for number in range(rounds)]
        shares = [max(trials // (rounds * size), 1) for size in round_sizes]
        noise, used = self.noise(sum(shares), purpose), 0
        order, totals = np.arange(len(shots)), np.zeros(len(shots))
        for size, share in zip(round_sizes, shares, strict=True):
            left = order[:size]
            totals[left] += share * self.values(shots[left], noise[:, used : used + share])
            order[:size] = left[np.argsort(-totals[left].round(9), kind="stable")]  # rounding error breaks no tie
            used += share
        return shots[order]
