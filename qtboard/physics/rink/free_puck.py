"""Simulates the puck alone, without mallets: for scenarios, calibration and the computer's predictions."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.physics.rink.collision_detection import next_wall_collision
from qtboard.physics.rink.collision_response import resolve_wall_collision
from qtboard.physics.rink.model import PUCK, SAMPLE_FIELDS, EventKind, Record, Records, Rink, kernel
from qtboard.physics.rink.trajectory import coast, time_to_slow

MAX_BANKS = 10_000  # in a prediction: with no drag and no loss, a puck can cross the table for ever


class FreeRun(NamedTuple):
    """How, when and where a free puck's run ended. The outcome NOTHING means that it is still moving."""

    outcome: EventKind
    duration: float
    x: float
    y: float


def free_run(rink: Rink, start: Sequence[float] | Floats, until: float = math.inf) -> FreeRun:
    """Simulate a puck from (x, y, vx, vy, spin) until it rests, scores or leaves the table, or time `until`."""
    puck = _make_puck(start)[0]
    outcome, duration = advance_free(rink, puck, float(until))
    return FreeRun(outcome, duration, float(puck["x"]), float(puck["y"]))


def free_path(rink: Rink, start: Sequence[float] | Floats, times: Floats) -> Floats:
    """Return (x, y, vx, vy, spin, angle) at each rising time after `start`. A puck that leaves play stays as it was."""
    rows = np.empty((len(times), len(SAMPLE_FIELDS)))
    _sample_path(rink, _make_puck(start), np.ascontiguousarray(times, dtype=np.float64), rows)
    return rows


def predict_goal(rink: Rink, start: Sequence[float] | Floats) -> tuple[bool, int]:
    """Return whether a puck from (x, y, vx, vy, spin) would score before it turns back, and its number of banks."""
    return _predict_goal(rink, _make_puck(start))


def _make_puck(start: Sequence[float] | Floats) -> Records:
    x, y, vx, vy, spin = start
    return np.array([(x, y, vx, vy, spin, 0.0, 1.0, 0.0, 0.0)], dtype=PUCK)


@kernel
def advance_free(rink: Rink, puck: Record, until: float) -> tuple[EventKind, float]:
    """Move the puck until it rests, scores or leaves the table, or time `until`. Return the outcome and its time."""
    elapsed = 0.0
    while True:
        speed = math.hypot(puck["vx"], puck["vy"])
        to_rest = time_to_slow(rink, speed, rink.stop_speed) if speed > rink.stop_speed else 0.0
        left = max(0.0, until - elapsed)
        time, kind, nx, ny = next_wall_collision(rink, puck, min(to_rest, left))
        coast(rink, puck, time)
        elapsed += time
        if kind == EventKind.NOTHING or to_rest == 0.0:
            if left < to_rest:
                return EventKind.NOTHING, until
            puck["vx"] = puck["vy"] = 0.0
            return EventKind.REST, elapsed
        kind = resolve_wall_collision(rink, puck, kind, nx, ny)
        if not puck["live"]:
            return kind, elapsed


@kernel
def _predict_goal(rink: Rink, pucks: Records) -> tuple[bool, int]:
    puck, banks = pucks[0], 0
    onwards = puck["vx"]
    while puck["vx"] * onwards > 0.0 and math.hypot(puck["vx"], puck["vy"]) > rink.stop_speed and banks < MAX_BANKS:
        to_rest = time_to_slow(rink, math.hypot(puck["vx"], puck["vy"]), rink.stop_speed)
        time, kind, nx, ny = next_wall_collision(rink, puck, to_rest)
        if kind == EventKind.NOTHING:
            break
        coast(rink, puck, time)
        kind = resolve_wall_collision(rink, puck, kind, nx, ny)
        if not puck["live"]:
            return kind != EventKind.OFF_TABLE, banks
        if kind == EventKind.RAIL and ny:
            banks += 1
    return False, banks


@kernel
def write_sample(puck: Record, row: Floats) -> None:
    row[0], row[1], row[2], row[3] = puck["x"], puck["y"], puck["vx"], puck["vy"]
    row[4], row[5] = puck["spin"], puck["angle"]


@kernel
def _sample_path(rink: Rink, pucks: Records, times: Floats, rows: Floats) -> None:
    puck, now = pucks[0], 0.0
    for index in range(len(times)):
        interval, now = times[index] - now, times[index]
        if puck["live"]:
            outcome, flown = advance_free(rink, puck, interval)
            if outcome == EventKind.REST:
                coast(rink, puck, interval - flown)  # it spins on
        write_sample(puck, rows[index])
