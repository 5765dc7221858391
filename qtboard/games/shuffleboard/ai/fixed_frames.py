"""Red's win probability in a match of a fixed number of frames, by dynamic programming over the lead."""

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.games.shuffleboard.ai.kernels.win_table import DEUCE_SWEEPS
from qtboard.physics.plank.model import Records

WIDEST_LEAD = 10  # of the greatest swings in one frame; a greater lead counts as this


class FixedFramesTable:
    """Red's win probability by the frames left, red's lead and the hammer. `results` are FRAME_RESULT records."""

    def __init__(self, frames: int, win_by: int, results: Records) -> None:
        self._frames, self._win_by = frames, win_by
        swings = results["red"] - results["blue"]
        self._swing = int(np.abs(swings).max())
        self._reach = win_by + self._swing * min(frames, WIDEST_LEAD)
        self._shares = np.zeros((2, 2, 2 * self._swing + 1))  # by the hammer, the next hammer and the swing
        np.add.at(self._shares, (results["hammer"], results["next_hammer"], swings + self._swing), results["share"])

        leads = np.arange(-self._reach, self._reach + 1)
        last = np.tile(np.clip(0.5 + 0.5 * leads / win_by, 0.0, 1.0), (2, 1))
        near = last[:, self._reach - win_by : self._reach + win_by + 1]  # the leads that play on, and one more each way
        for _ in range(DEUCE_SWEEPS):
            near[:, 1:-1] = self._before_frame(near)[:, 1:-1]
        self._chances = [last]
        for _ in range(frames - 1):
            self._chances.append(self._before_frame(self._chances[-1]))

    def look_up(self, frame: int, score: tuple[int, int], results: Records) -> Floats:
        """Return, for each result of a frame, red's win probability and 1, −1 or 0 for who has then won."""
        leads, left = score[0] - score[1] + results["red"] - results["blue"], max(self._frames - frame, 0)
        chances = self._chances[left][results["next_hammer"], leads.clip(-self._reach, self._reach) + self._reach]
        return np.column_stack([chances, np.sign(leads) * (np.abs(leads) >= self._win_by) * (left == 0)])

    def _before_frame(self, after: Floats) -> Floats:
        padded = np.pad(after, ((0, 0), (self._swing, self._swing)), "edge")
        return np.array([sum(map(np.correlate, padded, shares)) for shares in self._shares])
