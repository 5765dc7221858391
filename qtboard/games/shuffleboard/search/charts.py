"""What a player knows of a plank: the aim and speed that take a lone weight to each spot, by each route."""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from qtboard.arrays import Bools, Floats
from qtboard.games.shuffleboard.search.kernels.habits import CHART, DEPTHS, LANES, OVERRUNS
from qtboard.physics.plank import Plank, Simulator
from qtboard.physics.plank.shots import FASTEST
from qtboard.physics.plank.world import Records
from qtboard.units import GRAVITY

# m a step. Stops are then right to a few hundredths of a millimetre, far finer than any hand.
TOLERANCE = 1e-5
MOST_EVENTS = 600  # in a trial, which needs a few dozen unless it creeps along a cushion on a steep plank
FAN = 32  # angles tried at each depth
CORRECTIONS = 5
DEEPEST = 0.97  # of the plank; a trial must have room to overshoot

# Each route is a release, as a share of the lane's half width, and a cushion.
STRAIGHT = ((0.0, 0), (0.9, 0), (-0.45, 0), (0.45, 0), (-0.9, 0))
BANKS = ((-0.8, 1), (0.8, -1), (0.0, 1), (0.0, -1), (0.6, 1), (-0.6, -1))


def as_read(plank: Plank, reading: float) -> Plank:
    """Return the plank as it is believed to be by a player who sees this share of its slopes."""
    return plank._replace(**{name: reading * getattr(plank, name) for name in ("crown", "sway", "lean", "warp")})


@lru_cache(maxsize=64)
def chart_of(plank: Plank, release_x: float, live_x: float, bank_required: bool) -> Records:
    """Return an array of one chart, which the engine fills in by fans of trial shots."""
    cushioned = plank.cushion_start < plank.cushion_end
    routes = np.array(BANKS if bank_required else STRAIGHT + BANKS[:2] if cushioned else STRAIGHT)
    charts = np.zeros(1, CHART)
    chart, reach, far = charts[0], plank.width / 2 - plank.radius, DEEPEST * plank.length
    near = max(live_x, release_x + 0.2 * (far - release_x))
    near = min(near, far - plank.radius)
    chart["release_x"], chart["near_x"], chart["far_x"], chart["reach"] = release_x, near, far, reach
    chart["braking"], chart["fastest"], chart["routes"] = plank.friction * GRAVITY, FASTEST, len(routes)
    starts, cushions = routes[:, :1] * reach, routes[:, 1:]
    chart["release_y"][: len(routes)], chart["cushion"][: len(routes)] = starts[:, 0], cushions[:, 0]
    survey, lanes = _Survey(plank, release_x, starts, cushions), np.linspace(-reach, reach, LANES)
    for depth, x in enumerate(np.linspace(near, far, DEPTHS)):
        asides = survey.fan(x)
        slides = survey.draw(x, asides)
        for power, overrun in enumerate(OVERRUNS):
            harder = slides * (1.0 + overrun * plank.length / max(x - release_x, plank.radius))
            crossings, good = survey.cross(x, asides, harder, stops=not overrun)
            for route in range(len(routes)):
                run = _steady_run(crossings[route], good[route])
                aims = chart["aims"][route, power, depth]
                if len(run) > 1:
                    aims[:] = _fit(lanes, crossings[route, run], asides[route, run], harder[route, run])
                else:
                    aims[:] = 0.0, x - release_x + overrun * plank.length, plank.width
                    aims[:, 0] = lanes - starts[route]
    return charts


def _fit(lanes: Floats, crossings: Floats, asides: Floats, slides: Floats) -> Floats:
    """Return the chart's entries for these lanes. Beyond the trials, the aim goes on in a straight line."""
    beyond = lanes - np.clip(lanes, crossings[0], crossings[-1])
    rate = (asides[-1] - asides[0]) / max(crossings[-1] - crossings[0], lanes[1] - lanes[0])
    outside = np.maximum(crossings[0] - lanes, lanes - crossings[-1])
    aside = np.interp(lanes, crossings, asides) + rate * beyond
    return np.column_stack([aside, np.interp(lanes, crossings, slides), outside])


def _steady_run(crossings: Floats, good: Bools) -> Records:
    """Return the trials of the widest stretch of a fan over which the crossing moves one way, from right to left."""
    ways = (np.sign(np.diff(crossings)) * (good[1:] & good[:-1])).tolist()
    ends = [0, *(index for index in range(1, len(ways)) if ways[index] != ways[index - 1]), len(ways)]
    runs = [(abs(ways[a] * (crossings[b] - crossings[a])), a, b) for a, b in pairwise(ends)]
    width, first, last = max(runs)
    return np.arange(first, last + 1)[:: int(ways[first])] if width else np.arange(0)


class _Survey:
    """Trial shots on an empty plank. Arrays are (routes, FAN)."""

    def __init__(self, plank: Plank, release_x: float, starts: Floats, cushions: Floats) -> None:
        self._plank, self._x, self._starts, self._cushions = plank, release_x, starts, cushions
        self._simulator = Simulator(plank, 0, TOLERANCE, MOST_EVENTS)

    def fan(self, x: float) -> Floats:
        """Return lines of aim, as how far aside each is at this depth. A bank aims at a mirror image of the plank."""
        plank, spread = self._plank, np.linspace(0.0, 1.0, FAN)
        reach = plank.width / 2 - plank.radius
        mirrored = reach + spread * 2.4 * reach / max(plank.cushion_restitution, 0.25)
        return np.where(self._cushions, self._cushions * mirrored, (spread - 0.5) * 1.5 * plank.width) - self._starts

    def draw(self, x: float, asides: Floats) -> Floats:
        """Return the slides on level wax whose speeds stop a weight at this depth."""
        along = max(x - self._x, self._plank.radius)
        slides = np.hypot(along, asides)
        self._simulator.set_edges(self._plank.length, self._plank.width)
        for _ in range(CORRECTIONS):
            ends, fallen, _ = self._play(x, asides, slides)
            ratios = np.clip(along / np.maximum(ends[..., 0] - self._x, 1e-3), 0.5, 2.0)
            slides *= np.where(fallen, np.minimum(ratios, 1.0), ratios)
        return slides

    def cross(self, x: float, asides: Floats, slides: Floats, stops: bool) -> tuple[Floats, Bools]:
        """Return the y at which each trial comes to this depth, and whether it came there by its route."""
        self._simulator.set_edges(self._plank.length if stops else x, self._plank.width)
        ends, fallen, banked = self._play(x, asides, slides)
        arrived = (np.abs(ends[..., 0] - x) < self._plank.radius / 2) & ~(fallen & stops)
        on_plank = np.abs(ends[..., 1]) < self._plank.width / 2 - 1e-6
        return ends[..., 1], arrived & on_plank & np.where(
            self._cushions, banked & self._meets_face(x, asides), ~banked
        )

    def _meets_face(self, x: float, asides: Floats) -> Bools:
        """Tell which lines of aim meet the face of their cushion. Its ends scatter a weight too finely to aim with."""
        plank = self._plank
        across = plank.width / 2 - plank.radius - self._cushions * self._starts
        meeting = self._x + (x - self._x) * across / np.maximum(np.abs(asides), 1e-9)
        return (meeting > plank.cushion_start + plank.radius) & (meeting < plank.cushion_end - plank.radius)

    def _play(self, x: float, asides: Floats, slides: Floats) -> tuple[Floats, Bools, Bools]:
        shots = np.zeros((*asides.shape, 5))
        shots[..., 0], shots[..., 1] = self._x, self._starts
        shots[..., 2] = np.minimum(np.sqrt(2 * self._plank.friction * GRAVITY * slides), FASTEST)
        shots[..., 3] = np.arctan2(asides, max(x - self._x, self._plank.radius))
        results = self._simulator.play((), shots)
        shape = asides.shape
        return results.positions.reshape(*shape, 2), results.fallen.reshape(shape), results.banked.reshape(shape)
