"""Aim tables, built from trial shots: the angle and speed that take a lone weight to each spot, straight or banked."""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from qtboard.core.arrays import Bools, Floats
from qtboard.core.units import GRAVITY
from qtboard.games.shuffleboard.ai.kernels.rollout_policy import AIM_TABLE, DEPTHS, LANES, OVERRUNS
from qtboard.physics.plank import Plank, Simulator
from qtboard.physics.plank.model import Accuracy, Records
from qtboard.physics.plank.simulator import MAX_SPEED

# Stops are right to a few tenths of a millimetre, far less than any hand error. A trial needs a few dozen events,
# unless it creeps along a cushion.
TRIAL_ACCURACY = Accuracy(tolerance=1e-5, stop_tolerance=3e-4, tick=0.06, max_events=400)
TRIAL_ANGLES = 32  # angles tried at each depth
CORRECTIONS = 5
LEAST_REBOUND = 0.25  # the restitution by which a deader cushion is aimed at
DEEPEST = 0.97  # of the plank; a trial must have room to overshoot

# Each route is a release point, as a share of the release area's half width, and the number of cushions that it meets,
# which is negative if the first is on the right.
Routes = tuple[tuple[float, int], ...]
STRAIGHT = ((0.0, 0), (0.9, 0), (-0.45, 0), (0.45, 0), (-0.9, 0))
BANKS = ((-0.8, 1), (0.8, -1), (0.0, 1), (0.0, -1), (0.6, 1), (-0.6, -1))
DOUBLE_BANKS = ((0.0, 2), (0.0, -2), (-0.8, 2), (0.8, -2))


def usual_routes(plank: Plank, bank_required: bool) -> Routes:
    return BANKS if bank_required else STRAIGHT + BANKS[:2] if plank.cushion_start < plank.cushion_end else STRAIGHT


@lru_cache(maxsize=64)
def build_aim_table(plank: Plank, release_x: float, live_x: float, routes: Routes, spin: float) -> Records:
    """Return a one-element AIM_TABLE array for shots released at `release_x`, built from trial shots.

    A bank is given the `spin` that rolls it along its first cushion.
    """
    tables = np.zeros(1, AIM_TABLE)
    table, reach, far = tables[0], plank.width / 2 - plank.radius, DEEPEST * plank.length
    near = max(live_x, release_x + 0.2 * (far - release_x))
    near = min(near, far - plank.radius)
    table["release_x"], table["near_x"], table["far_x"], table["reach"] = release_x, near, far, reach
    table["braking"], table["fastest"], table["routes"] = plank.friction * GRAVITY, MAX_SPEED, len(routes)
    table["rebound"] = max(plank.cushion_restitution, LEAST_REBOUND)
    starts, banks = np.array(routes).T[..., None] * [[[reach]], [[1.0]]]
    spins = np.where(np.where(banks, banks, starts) < 0, 0.0 - spin, spin)
    for name, values in (("release_y", starts), ("banks", np.abs(banks)), ("spin", spins)):
        table[name][: len(routes)] = values[:, 0]
    trials, lanes = _TrialShots(plank, release_x, starts, banks, spins), np.linspace(-reach, reach, LANES)
    for depth, x in enumerate(np.linspace(near, far, DEPTHS)):
        offsets = trials.fan(x)
        slides = trials.draw(x, offsets)
        for power, overrun in enumerate(OVERRUNS):
            harder = slides * (1.0 + overrun * plank.length / max(x - release_x, plank.radius))
            crossings, good = trials.cross(x, offsets, harder, stops=not overrun)
            for route in range(len(routes)):
                run = _monotonic_run(crossings[route], good[route])
                aims = table["aims"][route, power, depth]
                if len(run) > 1:
                    aims[:] = _table_entries(lanes, crossings[route, run], offsets[route, run], harder[route, run])
                else:
                    aims[:] = 0.0, x - release_x + overrun * plank.length, plank.width
                    aims[:, 0] = lanes - starts[route]
    return tables


def _table_entries(lanes: Floats, crossings: Floats, offsets: Floats, slides: Floats) -> Floats:
    """Return the table's entries for these lanes, interpolated between the trials and extrapolated beyond them."""
    beyond = lanes - np.clip(lanes, crossings[0], crossings[-1])
    rate = (offsets[-1] - offsets[0]) / max(crossings[-1] - crossings[0], lanes[1] - lanes[0])
    outside = np.maximum(crossings[0] - lanes, lanes - crossings[-1])
    offset = np.interp(lanes, crossings, offsets) + rate * beyond
    return np.column_stack([offset, np.interp(lanes, crossings, slides), outside])


def _monotonic_run(crossings: Floats, good: Bools) -> Records:
    """Return the indices of the widest run of good trials whose crossings are monotonic, in order of rising y."""
    ways = (np.sign(np.diff(crossings)) * (good[1:] & good[:-1])).tolist()
    ends = [0, *(index for index in range(1, len(ways)) if ways[index] != ways[index - 1]), len(ways)]
    runs = [(abs(ways[a] * (crossings[b] - crossings[a])), a, b) for a, b in pairwise(ends)]
    width, first, last = max(runs)
    return np.arange(first, last + 1)[:: int(ways[first])] if width else np.arange(0)


class _TrialShots:
    def __init__(self, plank: Plank, release_x: float, starts: Floats, banks: Floats, spins: Floats) -> None:
        self._plank, self._x, self._starts, self._spins = plank, release_x, starts, spins
        self._cushions, self._double = np.sign(banks), np.abs(banks) > 1
        self._simulator = Simulator(plank, 0, TRIAL_ACCURACY)

    def fan(self, x: float) -> Floats:
        """Return a fan of aim lines, as sideways offsets at depth `x`. Banks aim at the plank's mirror image."""
        plank, spread = self._plank, np.linspace(0.0, 1.0, TRIAL_ANGLES)
        reach, rebound = plank.width / 2 - plank.radius, max(plank.cushion_restitution, LEAST_REBOUND)
        mirrored = reach + reach / rebound * np.where(self._double, 2.0 + 2.4 * spread / rebound, 2.4 * spread)
        return np.where(self._cushions, self._cushions * mirrored, (spread - 0.5) * 1.5 * plank.width) - self._starts

    def draw(self, x: float, offsets: Floats) -> Floats:
        """Return the speeds that stop each trial at depth `x`, each given as its sliding distance on a level plank."""
        along = max(x - self._x, self._plank.radius)
        slides = np.hypot(along, offsets)
        self._simulator.set_edges(self._plank.length, self._plank.width)
        for _ in range(CORRECTIONS):
            ends, fallen, _ = self._play(x, offsets, slides)
            ratios = np.clip(along / np.maximum(ends[..., 0] - self._x, 1e-3), 0.5, 2.0)
            slides *= np.where(fallen, np.minimum(ratios, 1.0), ratios)
        return slides

    def cross(self, x: float, offsets: Floats, slides: Floats, stops: bool) -> tuple[Floats, Bools]:
        """Return the y at which each trial reaches depth `x`, and whether it got there by its intended route."""
        self._simulator.set_edges(self._plank.length if stops else x, self._plank.width)
        ends, fallen, banked = self._play(x, offsets, slides)
        arrived = (np.abs(ends[..., 0] - x) < self._plank.radius / 2) & ~(fallen & stops)
        on_plank = np.abs(ends[..., 1]) < self._plank.width / 2 - 1e-6
        by_route = np.where(self._cushions, banked & self._meets_face(x, offsets), ~banked)
        return ends[..., 1], arrived & on_plank & by_route

    def _meets_face(self, x: float, offsets: Floats) -> Bools:
        """Return which aim lines hit the face of their cushion. A rebound off its ends is too sensitive to aim with."""
        plank = self._plank
        across = plank.width / 2 - plank.radius - self._cushions * self._starts
        meeting = self._x + (x - self._x) * across / np.maximum(np.abs(offsets), 1e-9)
        return (meeting > plank.cushion_start + plank.radius) & (meeting < plank.cushion_end - plank.radius)

    def _play(self, x: float, offsets: Floats, slides: Floats) -> tuple[Floats, Bools, Bools]:
        shots = np.zeros((*offsets.shape, 5))
        shots[..., 0], shots[..., 1], shots[..., 4] = self._x, self._starts, self._spins
        shots[..., 2] = np.minimum(np.sqrt(2 * self._plank.friction * GRAVITY * slides), MAX_SPEED)
        shots[..., 3] = np.arctan2(offsets, max(x - self._x, self._plank.radius))
        results = self._simulator.play((), shots)
        shape = offsets.shape
        return results.positions.reshape(*shape, 2), results.fallen.reshape(shape), results.banked.reshape(shape)
