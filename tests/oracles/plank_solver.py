"""A slow and plain solver of shuffleboard shots that shares no code with the engine.

Friction is integrated over the disc by quadrature, each slide by scipy's DOP853 right to its stop, and contacts are
found by scanning the gaps every 0.2 ms. It has no lasting contact, and raises `Rattle` where one begins.
"""

import itertools
import math
from functools import cache
from types import SimpleNamespace

import numpy as np
from scipy.integrate import solve_ivp
from scipy.interpolate import CubicSpline
from scipy.optimize import brentq

G = 9.80665
SCAN = 2e-4
STOPPED = 1e-6
MOST_IMPACTS = 60


class Rattle(Exception):
    pass


def disc_friction(ratio):
    """Return F and T, integrating along rays from the point of the disc's plane that does not slip."""
    nodes, shares = _gauss()
    if ratio < 1:
        angle, step = nodes * math.pi / 2, shares * math.pi / 2
        near, far = 0.0, -ratio * np.sin(angle) + np.sqrt(1 - (ratio * np.cos(angle)) ** 2)
        sine = np.sin(angle)
    else:
        across = (nodes + 1) * math.pi / 4
        sine = -np.sqrt(1 - (np.sin(across) / ratio) ** 2)
        step = shares * math.pi / 4 * np.cos(across) / (-ratio * sine)
        near, far = -ratio * sine - np.cos(across), -ratio * sine + np.cos(across)
    area, moment = (far**2 - near**2) / 2, (far**3 - near**3) / 3
    return 2 / math.pi * step @ (-sine * area), 2 / math.pi * step @ (moment + ratio * sine * area)


@cache
def _gauss():
    return np.polynomial.legendre.leggauss(120)


@cache
def _friction_spline():
    angles = np.linspace(0, math.pi / 2, 1201)
    return CubicSpline(angles, [*(disc_friction(math.tan(angle)) for angle in angles[:-1]), (1.0, 0.0)])


def rates(plank, state):
    """Return the rate of change of (x, y, vx, vy, spin) for a weight that touches nothing."""
    x, y, vx, vy, spin = state
    u, v = 2 * x / plank.length - 1, 2 * y / plank.width
    slope_x = (2 * plank.sway * u - plank.warp * v / 2) * 2 / plank.length
    slope_y = (-2 * plank.crown * v - plank.lean / 2 - plank.warp * u / 2) * 2 / plank.width
    speed = math.hypot(vx, vy)
    force, torque = _friction_spline()(math.atan2(speed, plank.radius * abs(spin))) if spin else (1.0, 0.0)
    braking = plank.friction * G * force / speed if speed else 0.0
    turning = -math.copysign(2 * plank.friction * G * torque / plank.radius, spin)
    return vx, vy, -G * slope_x - braking * vx, -G * slope_y - braking * vy, turning


class Course:
    """One weight left to itself from some instant until it stops or falls."""

    def __init__(self, plank, start, state):
        self.start = self.end = start
        self.last, self.falls, self._path = np.array(state, float), False, None

        def moving(_, s):
            return math.hypot(s[2], s[3], plank.radius * s[4]) - STOPPED

        def on_plank(_, s):
            return min(s[0], plank.length - s[0], plank.width / 2 - abs(s[1])) + 1e-12

        moving.terminal = on_plank.terminal = True
        if moving(0, state) > 0:
            found = solve_ivp(
                lambda _, s: rates(plank, s), (start, start + 1e3), state, "DOP853",
                dense_output=True, events=[moving, on_plank], rtol=1e-10, atol=1e-12, max_step=0.1,
            )  # fmt: skip
            self.end, self.falls, self._path = found.t[-1], len(found.t_events[1]) > 0, found.sol
            self.last = found.y[:, -1] * [1, 1, 0, 0, 0]

    def at(self, time):
        if self._path is None:
            return np.multiply.outer(self.last, np.ones_like(time))
        state = self._path(np.minimum(time, self.end))
        state[2:] *= time < self.end
        return state


def _normal_and_gap(plank, state, other):
    """`other` is a weight's state, or the side (±1) of a cushion."""
    if np.ndim(other):
        offset, reach = state[:2] - other[:2], 2 * plank.radius
    else:
        along = state[0] - np.clip(state[0], plank.cushion_start, plank.cushion_end)
        offset, reach = np.array([along, state[1] - other * plank.width / 2]), plank.radius
    distance = np.hypot(*offset)
    return offset / distance, distance - reach


def _pairs(plank, courses):
    yield from itertools.combinations(range(len(courses)), 2)
    if plank.cushion_start < plank.cushion_end:
        yield from itertools.product(range(len(courses)), ("left", "right"))


def _next_impact(plank, courses, now):
    end = max(course.end for course in courses)
    times = np.append(np.arange(now + 1e-9, end, SCAN), end)
    sides = {"left": 1, "right": -1}
    states = dict(enumerate(course.at(times) for course in courses)) | sides
    found = []
    for first, second in _pairs(plank, courses):
        pair = [courses[index] for index in (first, second) if index not in sides]
        if all(course.end <= now for course in pair):
            continue
        inside = _normal_and_gap(plank, states[first], states[second])[1] < 0
        inside &= times <= min((course.end for course in pair if course.falls), default=math.inf)
        if inside[0]:
            raise Rattle
        if inside.any():

            def gap(time, pair=pair, second=second):
                return _normal_and_gap(plank, pair[0].at(time), sides.get(second) or pair[1].at(time))[1]

            index = inside.argmax()
            found.append((brentq(gap, times[index - 1], times[index], xtol=1e-14), first, second))
    return min(found, key=lambda impact: impact[0], default=None)


def _off_cushion(plank, state, side):
    normal = _normal_and_gap(plank, state, side)[0]
    tangent = np.array([-normal[1], normal[0]])
    push = -(1 + plank.cushion_restitution) * (state[2:4] @ normal)
    slip = state[2:4] @ tangent - plank.radius * state[4]
    drag = -np.sign(slip) * min(plank.cushion_friction * push, abs(slip) / 3)
    state[2:4] += push * normal + drag * tangent
    state[4] -= 2 * drag / plank.radius


def solve_shot(plank, weights, shot):
    """Return the positions, fallen, banked, duration and number of impacts of one shot."""
    x, y, speed, angle, spin = shot
    courses = [Course(plank, 0.0, [*weight, 0, 0, 0]) for weight in weights]
    courses.append(Course(plank, 0.0, [x, y, speed * math.cos(angle), speed * math.sin(angle), spin]))
    now, banked, impacts = 0.0, False, 0
    while impact := _next_impact(plank, courses, now):
        now, first, second = impact
        impacts += 1
        if impacts > MOST_IMPACTS:
            raise Rattle
        state = courses[first].at(now)
        if second in ("left", "right"):
            _off_cushion(plank, state, 1 if second == "left" else -1)
            banked |= first == len(weights)
        else:
            other = courses[second].at(now)
            normal = _normal_and_gap(plank, state, other)[0]
            change = (1 + plank.restitution) / 2 * ((other[2:4] - state[2:4]) @ normal) * normal
            state[2:4] += change
            other[2:4] -= change
            courses[second] = Course(plank, now, other)
        courses[first] = Course(plank, now, state)
    return SimpleNamespace(
        positions=np.array([course.last[:2] for course in courses]),
        fallen=np.array([course.falls for course in courses]),
        banked=banked,
        duration=max(course.end for course in courses),
        impacts=impacts,
    )
