"""Measures a player's set shots and holds from a replay's samples and events, knowing nothing of what it meant."""

import math
from typing import NamedTuple

import numpy as np

from qtboard.games.air_hockey.rules.geometry import rink_of
from qtboard.match.events import Mark
from qtboard.physics.rink.free_puck import free_path

SLOW, FAST = 1.5, 2.5  # m/s: a set shot is struck from a slower puck, and leaves faster
LINE_UP = 0.1  # s before the strike


class SetShot(NamedTuple):
    """In the shooter's coordinates, with the goal that it attacks at x = length."""

    time: float
    drift: float  # m/s before the strike
    cut: float  # degrees between the stroke and the puck's departure
    lined_up: float  # y on the goal line, or its mirror image, at which the mallet pointed through the puck
    arrives: float  # y at which the shot would reach the far end
    bank: bool


def set_shots(line, side):
    regime, found, touch = line.end.regime, [], None
    rink, length = rink_of(regime), regime.table.length
    for event in line.events:
        if event.mark is Mark.CONTACT:
            touch = event
        elif event.code == "shot" and event.side is side and touch and event.values["speed"] > FAST:
            facing = line.moment(touch.time).state.facing(side)

            def own(time, facing=facing):
                bodies = line.moment(time).bodies[[0, 1 + side.slot], :5].astype(float)
                return bodies if facing > 0 else bodies * (-1, -1, -1, -1, 1) + (length, 0, 0, 0, 0)

            step = math.floor(touch.time * 120) / 120
            early, before, after = own(touch.time - LINE_UP), own(step), own(touch.time + 1e-6)[0]
            drift = math.hypot(*before[0, 2:4])
            if drift < SLOW and after[2] > 0:
                turn = math.atan2(after[3], after[2]) - math.atan2(before[1, 3], before[1, 2])
                (x, y), (dx, dy) = early[0, :2], early[0, :2] - early[1, :2]
                path = free_path(rink._replace(length=100.0), after, np.linspace(0, 2 * length / after[2], 200))
                arrives = np.interp(length, path[:, 0], path[:, 1])
                bank = bool((path[path[:, 0] < length, 3] * after[3] < 0).any())
                found.append(
                    SetShot(touch.time, drift, abs(math.degrees(turn)), y + (length - x) * dy / dx, arrives, bank)
                )
    return found


def holds(line, side):
    """Return how long the puck stayed in a side's half, each time that the side then shot it out."""
    found, since = [], None
    for event in line.events:
        if event.code == "shot" and event.side is side and since is not None:
            found.append(event.time - since)
        elif event.code in ("half", "serve", "face_off"):
            since = event.time if event.side is side else None
    return np.array(found)


def corner_told(shots):
    """Return the share of straight shots on target whose corner the line-up tells, by the best threshold."""
    straights = sorted(
        (shot.lined_up, shot.arrives > 0) for shot in shots if not shot.bank and abs(shot.arrives) < 0.15
    )
    left = np.array([corner for _, corner in straights])
    right_calls = np.cumsum(~left) + left.sum() - np.cumsum(left)
    return max(right_calls.max(), len(left) - right_calls.min()) / len(left)
