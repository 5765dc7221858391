"""A recorded strike as the shooter sees it, with the goal that it attacks at x = length, and the lanes open to it."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import groupby

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.games.air_hockey.rules.geometry import rink_of
from qtboard.games.air_hockey.rules.state import PUCK_ROW, mallet_row
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.match.commands import STEP_RATE
from qtboard.match.drawing import Point
from qtboard.match.players import Side
from qtboard.match.rally_review import RecordedMoment
from qtboard.match.transition import SPIN, VX, VY, X, Y
from qtboard.physics.rink.free_puck import free_path, predict_goal

JUST_AFTER = 1e-7  # s: a contact has a sample of its own
PATH_SPACING = 0.01  # m
LONGEST_PATH = 3.0  # lengths of the table, at the speed with which the puck sets out
HEADINGS = np.radians(np.arange(-65.0, 65.0, 0.2))  # that are tried for an open lane


class Flight:
    """The puck's flight from a side's touch at `time`, if no mallet were to meet it."""

    def __init__(self, moment: Callable[[float], RecordedMoment], side: Side, time: float) -> None:
        self.side, self.time, self._moment = side, time, moment
        struck = moment(time + JUST_AFTER)
        self.regime: AirHockey = struck.regime
        self.facing: float = struck.state.facing(side)
        self.contact_distance = self.regime.radius + self.regime.mallet.diameter / 2
        self.puck, _, self.defender = self.bodies(time + JUST_AFTER)
        # The last whole step before the touch, since the samples around it blend the velocities before and after.
        self.puck_before, self.stroke, _ = self.bodies(math.floor(time * STEP_RATE - 1e-3) / STEP_RATE)
        self.speed = math.hypot(self.puck[VX], self.puck[VY])
        self.times, self.path = self._run(self.puck)

    def bodies(self, time: float) -> Floats:
        """Return the puck, the shooter's mallet and the defender's, each as x, y, vx, vy and spin."""
        rows = self._moment(time).bodies[[PUCK_ROW, mallet_row(self.side), mallet_row(self.side.other)], : SPIN + 1]
        turned: Floats = rows.astype(np.float64) * (self.facing, self.facing, self.facing, self.facing, 1.0)
        turned[:, X] += self.regime.table.length if self.facing < 0 else 0.0
        return turned

    def table_point(self, point: Floats | Point) -> Point:
        """Convert a point from the shooter's coordinates to the table's."""
        x, y = float(point[X]), float(point[Y])
        return (x, y) if self.facing > 0 else (self.regime.table.length - x, -y)

    @cached_property
    def on_target(self) -> bool:
        return bool(self.path[-1, X] >= self.regime.table.length - JUST_AFTER)

    @cached_property
    def rails(self) -> list[float]:
        """The side rails that it meets on its way: 1 for the shooter's left, and -1 for the right."""
        return [math.copysign(1.0, self.path[index, Y]) for index in self.bounces(self.path)]

    def bounces(self, path: Floats) -> list[int]:
        """Return the rows of a path at which it comes off a side rail, and not off a post."""
        turns = (path[1:, VY] * path[:-1, VY] < 0) & (np.abs(path[1:, Y]) > self.regime.table.goal_width / 2)
        return [int(row) + 1 for row in np.flatnonzero(turns)]

    def distances(self, point: Floats, path: Floats | None = None) -> Floats:
        """Return how far a point is from each point of the path."""
        offsets = (self.path if path is None else path)[:, : Y + 1] - point[: Y + 1]
        distances: Floats = np.hypot(offsets[:, X], offsets[:, Y])
        return distances

    def open_lanes(self) -> Iterator[tuple[Floats, Floats]]:
        """Yield the two edges of each fan of paths, straight or off one rail, that would have scored at this speed."""
        paths = (self._open_path(heading) for heading in HEADINGS.tolist())
        for banks, fan in groupby(paths, lambda path: None if path is None else len(self.bounces(path))):
            if banks is not None:
                edges = [path for path in fan if path is not None]
                yield edges[0], edges[-1]

    def _open_path(self, heading: float) -> Floats | None:
        start = np.array([*self.puck[: Y + 1], self.speed * math.cos(heading), self.speed * math.sin(heading), 0.0])
        scores, banks = predict_goal(rink_of(self.regime), start)
        if not scores or banks > 1:
            return None
        path = self._run(start)[1]
        return None if self.distances(self.defender, path).min() < self.contact_distance else path

    def _run(self, start: Floats) -> tuple[Floats, Floats]:
        """Return the times and rows of the puck's free run, until it scores, turns back or stops."""
        reach = LONGEST_PATH * self.regime.table.length
        times = np.linspace(0.0, reach / max(self.speed, 0.5), round(reach / PATH_SPACING))
        path = free_path(rink_of(self.regime), start, times)
        onwards = np.append(np.diff(path[:, X]) > 0, False)
        first = int(onwards.argmax())  # it may come off its own end rail first
        count = first + int(onwards[first:].argmin()) + 1
        return times[:count], path[:count]
