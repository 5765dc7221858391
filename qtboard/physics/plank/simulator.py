"""The Python interface to the shuffleboard engine: batches of shots for their results, or one shot traced in time."""

import math

import numpy as np
from numpy.typing import ArrayLike

from qtboard.core.arrays import Bools, Floats
from qtboard.core.units import GRAVITY
from qtboard.physics.plank.model import (
    CUSHION,
    GUTTER,
    IMPACT,
    PRECISE,
    SEGMENT,
    Accuracy,
    Impact,
    Masses,
    Plank,
    Records,
    ShotResults,
    ShotTrace,
    make_world,
    set_edges,
)
from qtboard.physics.plank.shot_events import RESTING_SPEED, run_shots

MAX_SPEED = 15.0  # m/s
STOP_TOLERANCE = 1e-6  # m
MAX_GUESSES = 60

INITIAL_LOG_LENGTH = 256  # segments or impacts; a shot that needs more is simulated again


def as_floats(values: ArrayLike, *shape: int) -> Floats:
    """Return `values` as a contiguous float64 array of this shape, the only type that the engine is compiled for."""
    array = np.ascontiguousarray(values, np.float64)
    return (array if array.flags.behaved else array.copy()).reshape(shape)


class Simulator:
    """Simulates batches of shots into `weights` resting weights on one plank. Use it from one thread at a time."""

    def __init__(self, plank: Plank, weights: int, accuracy: Accuracy = PRECISE, masses: Masses = ()) -> None:
        self._weights = weights
        self._worlds = make_world(plank, weights + 1, accuracy, masses)
        self._no_log = np.zeros(0, SEGMENT), np.zeros(0, IMPACT)

    @property
    def bodies(self) -> Records:
        """The weights' BODY records at the end of the last shot."""
        bodies: Records = self._worlds["bodies"][0, : self._weights + 1]
        return bodies

    @property
    def events(self) -> int:
        """How many steps, contacts and falls the last shot took."""
        return int(self._worlds["events"][0])

    def set_edges(self, length: float, width: float) -> None:
        """Move the edges at which weights fall. A weight's fall then shows where it crosses that line."""
        set_edges(self._worlds[0], length, width)

    def play(self, layouts: ArrayLike, shots: ArrayLike) -> ShotResults:
        """Simulate shots into one layout (n, 2), or equally into several (k, n, 2). A weight at NaN has fallen."""
        return self.play_logged(layouts, shots, *self._no_log)[0]

    def play_logged(
        self, layouts: ArrayLike, shots: ArrayLike, segments: Records, impacts: Records
    ) -> tuple[ShotResults, int, int]:
        """Simulate shots, logging their segments and impacts. Return the results and the length that each log needs."""
        shots = as_floats(shots, -1, 5)
        layouts = as_floats(layouts, -1 if self._weights else 1, self._weights, 2)
        if len(shots) % len(layouts):
            raise ValueError(f"{len(shots)} shots cannot be shared equally among {len(layouts)} layouts")
        shape = len(shots), self._weights + 1
        results = ShotResults(np.empty((*shape, 2)), np.empty(shape, np.bool_), np.empty(len(shots), np.bool_))
        needed = run_shots(
            self._worlds, layouts, shots, results.positions, results.fallen, results.banked, segments, impacts
        )
        return results, *needed


def play_shots(
    plank: Plank, weights: ArrayLike, shots: ArrayLike, masses: Masses = (), accuracy: Accuracy = PRECISE
) -> ShotResults:
    """Simulate each shot (x, y, speed, angle, spin) into the same resting weights (n, 2). Nothing is validated."""
    weights = as_floats(weights, -1, 2)
    return Simulator(plank, len(weights), accuracy, masses).play(weights, shots)


def speed_to_reach(plank: Plank, x: float, y: float, angle: float, spin: float, stop_x: float) -> float:
    """Return the speed, up to 15 m/s, that stops a lone weight at `stop_x`, as if level wax lay beyond the edges."""
    if stop_x <= x:
        return 0.0
    simulator, braking = Simulator(plank, 0), plank.friction * GRAVITY

    def overshoot(square: float) -> float:
        simulator.play((), (x, y, math.sqrt(square), angle, spin))
        body = simulator.bodies[0]
        return float(body["x"] + body["vx"] * math.hypot(body["vx"], body["vy"]) / (2.0 * braking)) - stop_x

    # Distance is nearly in proportion to the square of the speed, so secants converge at once. A cushion's end can
    # break that, and then the bracket is halved instead.
    low, high = 0.0, MAX_SPEED**2
    before, missed_before = 0.0, x - stop_x
    square = min(2.0 * braking * (stop_x - x), high)
    for _ in range(MAX_GUESSES):
        missed = overshoot(square)
        low, high = (square, high) if missed < 0.0 else (low, square)
        if abs(missed) < STOP_TOLERANCE or high - low < 1e-9:
            break
        slope = (missed - missed_before) / (square - before)
        before, missed_before = square, missed
        square = square - missed / slope if slope > 0.0 else math.inf
        if not low < square < high:
            square = min(0.5 * (low + high), 2.0 * before)
    return math.sqrt(square)


def trace_shot(
    plank: Plank, weights: ArrayLike, shot: ArrayLike, rate: float = 120.0, masses: Masses = ()
) -> ShotTrace:
    """Simulate one shot, then sample its log at multiples of 1/rate, on both sides of each impact and at the end."""
    weights = as_floats(weights, -1, 2)
    simulator = Simulator(plank, len(weights), masses=masses)
    segment_count = impact_count = INITIAL_LOG_LENGTH
    segments, log = np.zeros(0, SEGMENT), np.zeros(0, IMPACT)
    while segment_count > len(segments) or impact_count > len(log):
        segments, log = np.zeros(segment_count, SEGMENT), np.zeros(impact_count, IMPACT)
        results, segment_count, impact_count = simulator.play_logged(weights, shot, segments, log)
    segments, impacts = segments[:segment_count], _impacts(log[:impact_count])

    duration = float(segments["start"][-1])
    times, before = _sample_times(duration, rate, impacts)
    states = np.zeros((len(times), len(weights) + 1, 6))
    states[:, :-1, :2] = weights
    for index in np.unique(segments["weight"]):
        _sample(segments[segments["weight"] == index], times, before, states[:, index])
    if before[0]:
        x, y, speed, angle, spin = as_floats(shot, 5)
        states[0, -1] = x, y, speed * np.cos(angle), speed * np.sin(angle), spin, 0.0
    states[-1, :, :2] = results.positions[0]
    struck = simulator.bodies["struck"].copy()
    return ShotTrace(
        times, states, impacts, results.positions[0], results.fallen[0], struck, bool(results.banked[0]), duration
    )


def _impacts(log: Records) -> tuple[Impact, ...]:
    """Convert the engine's impact log, leaving out the slow collisions that only renew a resting contact."""
    impacts, met = [], set()
    for time, speed, first, second, state in log.tolist():
        if state == GUTTER:
            impacts.append(Impact(time, "fall", first, -1, speed))
        elif speed >= RESTING_SPEED or (first, second) not in met:
            cushion = state == CUSHION
            impacts.append(Impact(time, "cushion" if cushion else "contact", first, -1 if cushion else second, speed))
        met.add((first, second))
    return tuple(impacts)


def _sample_times(duration: float, rate: float, impacts: tuple[Impact, ...]) -> tuple[Floats, Bools]:
    """Return the sample times, and a mask of those that stand for the instant just before an impact."""
    instants = np.unique([impact.time for impact in impacts])
    regular = np.arange(np.ceil(duration * rate)) / rate
    after = np.unique(np.concatenate([regular[regular < duration], instants, [duration]]))
    times = np.concatenate([instants, after])
    order = np.argsort(times, kind="stable")
    return times[order], order < len(instants)


def _sample(segments: Records, times: Floats, before: Bools, states: Floats) -> None:
    """Fill in one weight's `states` by evaluating its segments at `times`, from its first segment on."""
    starts, paths = segments["start"], segments["paths"]
    current = np.where(before, np.searchsorted(starts, times, "left"), np.searchsorted(starts, times, "right")) - 1
    begun = current >= 0
    current = current[begun]
    exponents = np.arange(6)
    elapsed = (times[begun] - starts[current])[:, None]
    powers = np.vander(elapsed[:, 0], 6, increasing=True)
    values = np.einsum("kap,kp->ka", paths[current], powers)
    turning = paths[:, 2] / (exponents + 1)
    turned = np.cumsum((turning[:-1] * np.diff(starts)[:, None] ** (exponents + 1)).sum(axis=1))
    states[begun, :2] = values[:, :2]
    states[begun, 2:4] = np.einsum("kap,kp->ka", paths[current, :2, 1:], powers[:, :5] * exponents[1:])
    states[begun, 4] = values[:, 2]
    states[begun, 5] = np.append(0.0, turned)[current] + (turning[current] * powers * elapsed).sum(axis=1)
