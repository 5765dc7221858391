"""Finds the best of many shots on a budget, by successive halving: the better a shot looks, the more it is tried."""

import math
from collections.abc import Callable

import numpy as np

from qtboard.arrays import Floats
from qtboard.games.shuffleboard.search.ideas import CHOICES, ideas, variations
from qtboard.games.shuffleboard.search.luck import luck_for, spread
from qtboard.games.shuffleboard.search.outlook import Outlook
from qtboard.physics.plank.world import Records

Worth = Callable[[Records], Floats]  # what each row of red's and blue's points is worth to the shooter

OPENING = 0.6  # of a budget goes on comparing ideas, and the rest on refining the best
FIRST_TRIALS = 4
THINNING = 3  # one shot in this many goes on to the next round


class Contest:
    """Every shot of a round meets the same luck, so that differences between them are their own."""

    def __init__(self, outlook: Outlook, worth: Worth, seed: int) -> None:
        self.outlook, self._worth, self._seed = outlook, worth, seed

    def best(self, release_x: float, budget: int) -> Floats:
        """Return the best shot that this many simulated shots can find."""
        return self.refine(self.survey(release_x, int(OPENING * budget))[:3], int((1 - OPENING) * budget))

    def survey(self, release_x: float, budget: int) -> Floats:
        """Return a wide choice of shots, the best first."""
        trials, rounds = budget // len(self.outlook.to_come), 3
        entrants = min(max(trials // (rounds * FIRST_TRIALS), 8), int(4 * math.sqrt(trials)))
        shots = ideas(self.outlook, release_x, spread(entrants, CHOICES, self._seed, "ideas"))
        return self._ranked(shots, trials, rounds, "survey")

    def refine(self, shots: Floats, budget: int) -> Floats:
        """Return the best of these shots and of others like them."""
        trials, rounds = budget // len(self.outlook.to_come), 2
        others = int(0.6 * math.sqrt(trials))
        varied = variations(self.outlook, shots, spread(others, 3, self._seed, "variations"))
        return np.asarray(self._ranked(varied, trials, rounds, "refine")[0])

    def luck(self, trials: int, purpose: str) -> Floats:
        return luck_for(trials, len(self.outlook.to_come), self._seed, purpose)

    def worths(self, shots: Floats, luck: Floats) -> Floats:
        """Return each shot's worth in each trial."""
        return self._worth(self.outlook.play_out(self.outlook.strayed(shots, luck), luck)).reshape(len(shots), -1)

    def _ranked(self, shots: Floats, trials: int, rounds: int, purpose: str) -> Floats:
        fields = [max(math.ceil(len(shots) / THINNING**number), min(len(shots), 2)) for number in range(rounds)]
        shares = [max(trials // (rounds * field), 1) for field in fields]
        luck, used = self.luck(sum(shares), purpose), 0
        order, totals = np.arange(len(shots)), np.zeros(len(shots))
        for field, share in zip(fields, shares, strict=True):
            left = order[:field]
            totals[left] += self.worths(shots[left], luck[:, used : used + share]).sum(axis=1)
            order[:field] = left[np.argsort(-totals[left], kind="stable")]
            used += share
        return shots[order]
