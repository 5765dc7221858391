"""Tracks and stopwatch readings made by the engine, with the faults of real ones."""

import math
from typing import NamedTuple

import numpy as np

from qtboard.analysis.calibration.tracks import Track
from qtboard.games.air_hockey.rules.geometry import rink_of
from qtboard.games.regimes import load_regime
from qtboard.games.shuffleboard.rules.geometry import plank_of
from qtboard.physics.plank import speed_to_reach, trace_shot
from qtboard.physics.rink.free_puck import free_path

FINE = 1 / 1000  # s between the true states


class Camera(NamedTuple):
    rate: float = 60.0
    noise: float = 0.001  # m
    jitter: float = 0.0005  # s
    dropped: float = 0.08
    strays: float = 0.005
    angle_noise: float | None = 0.02  # rad; None for a file without angles


PHONE = Camera(30.0, angle_noise=None)
MARKED = Camera()


def some_plank(rng):
    surface = {
        "friction": rng.uniform(0.03, 0.11),
        "crown": rng.uniform(-6e-4, 3e-4),
        "sway": rng.uniform(-3e-3, 3e-3),
        "lean": rng.uniform(-5e-4, 5e-4),
        "warp": rng.uniform(-1e-3, 1e-3),
    }
    return load_regime("knock-off", {"surface": surface})


def some_rink(rng):
    puck = {"drag": rng.uniform(0.12, 0.35), "spin_decay": rng.uniform(0.1, 0.6)}
    rails = {"restitution": rng.uniform(0.7, 0.9), "friction": rng.uniform(0.06, 0.2)}
    return load_regime("air-hockey", {"puck": puck, "rails": rails})


def film(rng, name, states, camera):
    """Sample rows of (x, y, angle), which are FINE apart."""
    clock = np.arange(len(states)) * FINE
    stamps = np.arange(0.01, clock[-1] - 0.01, 1 / camera.rate)
    stamps = stamps[rng.random(len(stamps)) > camera.dropped]
    taken = stamps + rng.normal(0, camera.jitter, len(stamps))
    x, y, angles = (np.interp(taken, clock, column) for column in states.T)
    noise = np.where(rng.random(len(stamps)) < camera.strays, 0.05, camera.noise)
    points = np.column_stack([x, y]) + rng.normal(size=(len(stamps), 2)) * noise[:, None]
    if camera.angle_noise is None:
        return Track(name, stamps, points)
    angles += rng.normal(0, camera.angle_noise, len(stamps))
    return Track(name, stamps, points, (angles + math.pi) % math.tau - math.pi)


def pushed(x, y, vx, vy, reach):
    """A rest, then a hand's push over `reach` metres that ends at this place and velocity."""
    span = 2 * reach / math.hypot(vx, vy)
    elapsed = np.maximum(np.arange(-0.4, span, FINE) + (span + 0.4) % FINE, 0.0)
    behind = (span**2 - elapsed**2) / (2 * span)
    return np.column_stack([x - vx * behind, y - vy * behind, 0 * behind])


def weight_tracks(regime, rng, count=14, camera=PHONE, spin=0.0):
    plank, tracks = plank_of(regime), []
    for number in range(count):
        y, angle = rng.uniform(-0.17, 0.17), rng.normal(0, 0.01)
        speed = speed_to_reach(plank, 0.4, y, angle, 0.0, rng.uniform(0.6, 0.98) * plank.length)
        slide = trace_shot(plank, (), (0.4, y, speed, angle, spin * rng.uniform(-1, 1)), 200.0)
        clock = np.arange(0, slide.duration + (0.0 if slide.fallen[0] else 0.5), FINE)
        path = np.column_stack([np.interp(clock, slide.times, slide.states[:, 0, n]) for n in (0, 1, 5)])
        push = pushed(0.4, y, speed * math.cos(angle), speed * math.sin(angle), 0.3)
        tracks.append(film(rng, str(number), np.vstack([push, path]), camera))
    return tracks


def puck_tracks(regime, rng, count=12, camera=MARKED):
    """Each puck is pushed off, and hit again in mid-flight."""
    rink, tracks = rink_of(regime), []
    for number in range(count):
        state = np.array([rng.uniform(0.3, 0.7) * rink.length, rng.uniform(-0.5, 0.5) * rink.half_width, 0, 0, 0, 0])
        segments = []
        for _ in range(2):
            speed, angle = rng.uniform(1.5, 4.0), rng.uniform(0, math.tau)
            launch = (*state[:2], speed * math.cos(angle), speed * math.sin(angle), rng.normal(0, 8))
            if not segments:
                segments.append(pushed(*launch[:4], 0.15))
            states = free_path(rink, launch, np.arange(0, rng.uniform(2.0, 3.5), FINE))
            states[:, 5] += state[5]
            on_table = (states[:, 0] > 0) & (states[:, 0] < rink.length)
            segments.append(states[on_table][:, [0, 1, 5]])
            state = states[-1]
            if not on_table.all():
                break
        tracks.append(film(rng, str(number), np.vstack(segments), camera))
    return tracks


def as_csv(tracks):
    lines = ["track,t,x,y" + ",angle" * (tracks[0].angles is not None)]
    for track in tracks:
        columns = [track.times, *track.points.T, *([] if track.angles is None else [track.angles])]
        lines += [",".join([track.name, *(f"{value:.5f}" for value in row)]) for row in zip(*columns, strict=True)]
    return "\n".join(lines) + "\n"


def timed_slides(regime, rng, count=6, watch=0.07):
    """Each press of the watch errs by `watch` seconds, and the tape by 5 mm."""
    plank, readings = plank_of(regime), []
    for _ in range(count):
        speed = speed_to_reach(plank, 0.5, 0.0, 0.0, 0.0, rng.uniform(0.5, 0.95) * plank.length)
        slide = trace_shot(plank, (), (0.5, 0.0, speed, 0.0, 0.0))
        late = rng.normal(0, watch, 2)
        readings.append((slide.positions[0, 0] - 0.5 + rng.normal(0, 0.005), slide.duration + late[1] - late[0]))
    return readings


def straight_shots(regime, rng, count=8, aim=0.004):
    """The aim errs by `aim` radians, and the tape by 2 mm."""
    plank, readings = plank_of(regime), []
    while len(readings) < count:
        y = (-1) ** len(readings) * rng.uniform(0.05, 0.15)
        speed = speed_to_reach(plank, 0.3, y, 0.0, 0.0, rng.uniform(0.5, 0.95) * plank.length)
        slide = trace_shot(plank, (), (0.3, y, speed, rng.normal(0, aim), 0.0))
        if not slide.fallen[0]:
            stop_x, stop_y = slide.positions[0]
            exact = np.array([stop_x - 0.3, plank.width / 2 - y, plank.width / 2 - stop_y])
            readings.append(tuple(exact + rng.normal(0, 0.002, 3)))
    return readings


def timed_glides(regime, rng, count=8, watch=0.07, spacing=1.0):
    rink, readings, clock = rink_of(regime), [], np.arange(0, 30, 0.005)
    for _ in range(count):
        speed = 2 * spacing * regime.linear_drag * rng.uniform(1.3, 1.9)
        x = np.maximum.accumulate(free_path(rink, (0.1, 0.0, speed, 0.0, 0.0), clock)[:, 0])
        presses = np.interp(0.1 + spacing * np.arange(3), x, clock) + rng.normal(0, watch, 3)
        readings.append((spacing, *(presses[1:] - presses[0])))
    return readings
