"""Records a shot: the engine logs its legs, and they are sampled afterwards, so recording cannot change a result."""

import numpy as np
from numpy.typing import ArrayLike

from qtboard.arrays import Bools, Floats
from qtboard.physics.plank.events import RESTING_SPEED
from qtboard.physics.plank.model import Impact, Plank, ShotTrace
from qtboard.physics.plank.shots import Simulator, as_floats
from qtboard.physics.plank.world import CUSHION, GUTTER, IMPACT, SEGMENT, Records

INITIAL_LOG_LENGTH = 256  # segments or impacts; a shot that needs more is simulated again


def trace_shot(plank: Plank, weights: ArrayLike, shot: ArrayLike, rate: float = 120.0) -> ShotTrace:
    """Simulate one shot, and sample it at multiples of 1/rate, on both sides of each impact, and at the end.

    The samples are taken afterwards from the logged segments, so tracing cannot change a result.
    """
    weights = as_floats(weights, -1, 2)
    simulator = Simulator(plank, len(weights))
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
