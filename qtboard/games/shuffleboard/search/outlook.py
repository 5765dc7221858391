"""A frame as a player foresees it: the weights that lie there, and the shots to come."""

import threading
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from qtboard.arrays import Floats
from qtboard.games.shuffleboard.board import centres, plank_of, release_area
from qtboard.games.shuffleboard.search.charts import MAX_EVENTS, TOLERANCE, build_aim_table, perceived_plank
from qtboard.games.shuffleboard.search.habits import build_policy
from qtboard.games.shuffleboard.search.kernels.habits import aim_shots, policy_shots
from qtboard.games.shuffleboard.search.kernels.judging import apply_rulings, score_layouts
from qtboard.games.shuffleboard.search.rulebook import build_rulebook
from qtboard.games.shuffleboard.search.threads import in_parallel
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.games.shuffleboard.state import Weight
from qtboard.match.controls import HandError
from qtboard.match.players import Side
from qtboard.physics.plank import Plank, Simulator
from qtboard.physics.plank.world import Records

HandErrors = tuple[HandError, HandError]  # red, blue


@lru_cache(maxsize=128)
def _simulator(plank: Plank, weights: int, thread: int) -> Simulator:
    """Return a cached simulator. `thread` is only part of the cache key, since threads cannot share one."""
    return Simulator(plank, weights, TOLERANCE, MAX_EVENTS)


class Rollout:
    """Runs Monte Carlo rollouts of the rest of a frame from one position.

    `to_come` gives the side of each remaining shot, starting with the one being chosen. `reading` is the share of the
    plank's slopes that the player allows for.
    """

    def __init__(
        self,
        regime: Shuffleboard,
        resting: Sequence[Weight],
        to_come: Sequence[Side],
        hands: HandErrors,
        reading: float = 1,
    ) -> None:
        self.regime, self.resting, self.to_come, self.hands = regime, resting, to_come, hands
        self.layout = centres(resting)
        self.policies = [build_policy(regime, hand) for hand in hands]
        self._plank = perceived_plank(plank_of(regime), reading)
        self._books = build_rulebook(regime, resting, to_come)
        self._aim_tables = self._aim_table(release_area(regime)[1][0])

    @property
    def side(self) -> Side:
        """The side that is choosing a shot."""
        return self.to_come[0]

    @property
    def hand(self) -> HandError:
        """The hand error of the side that is choosing a shot."""
        return self.hands[self.side.slot]

    def aim(self, release_x: float, targets: Floats) -> Floats:
        """Return a shot for each target (x, y, overrun, route pick), by a route clear of weights if there is one."""
        shots = np.empty((len(targets), 5))
        aim_shots(self._books, self._aim_table(release_x), self.layout, targets, shots)
        return shots

    def with_hand_error(self, shots: Floats, noise: Floats) -> Floats:
        """Return each shot with the hand error of each trial applied, as (shots × trials, 5)."""
        actual = np.repeat(shots[:, None], noise.shape[1], axis=1)
        actual[..., 2] *= 1.0 + self.hand.speed * noise[0, :, 0]
        actual[..., 3] += self.hand.aim * noise[0, :, 1]
        return actual.reshape(-1, 5)

    def deliver(self, shots: Floats) -> Floats:
        """Simulate each shot, and return the layout that it leaves after the referee's rulings."""
        return in_parallel(lambda piece: self._play(self.layout[None], shots[piece]), len(shots))

    def score(self, layouts: Floats) -> Records:
        """Return red's and blue's points in each layout."""
        points = np.empty((len(layouts), 2), np.int64)
        score_layouts(self._books, layouts, points)
        return points

    def play_out(self, shots: Floats | None, noise: Floats) -> Records:
        """Return red's and blue's points in rollouts that start with these shots, or with the policy's if None.

        The trials of `noise` are reused in rotation if there are more shots than trials.
        """
        layouts = np.repeat(self.layout[None], noise.shape[1], axis=0) if shots is None else self.deliver(shots)
        return self.play_on(layouts, noise, np.arange(len(layouts)) % noise.shape[1])

    def play_on(self, layouts: Floats, noise: Floats, trials: Records) -> Records:
        """Return the points after the policy plays the remaining shots into each layout.

        `trials` gives, for each layout, the index of the trial of `noise` to use.
        """

        def work(piece: slice) -> Records:
            lying, rows = layouts[piece], trials[piece]
            shots = np.empty((len(rows), 5))
            for turn in range(lying.shape[1] - len(self.layout), len(self.to_come)):
                policies, last = self.policies[self.to_come[turn].slot], turn == len(self.to_come) - 1
                policy_shots(
                    self._books, self._aim_tables, policies, lying, last, noise[turn].take(rows, axis=0), shots
                )
                lying = self._play(lying, shots)
            return self.score(lying)

        return in_parallel(work, len(layouts))

    def _play(self, layouts: Floats, shots: Floats) -> Floats:
        results = _simulator(self._plank, layouts.shape[1], threading.get_ident()).play(layouts, shots)
        apply_rulings(self._books, layouts, results.positions, results.fallen, results.banked)
        return results.positions

    def _aim_table(self, release_x: float) -> Records:
        return build_aim_table(self._plank, release_x, self.regime.foul_x, self.regime.rules.bank_required)
