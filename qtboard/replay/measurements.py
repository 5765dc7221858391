"""Measurements on recorded motion: a curve's change, mean and slope over a span, and a contact's before and after."""

import math
from typing import NamedTuple

import numpy as np

from qtboard.core.arrays import Floats, Floats32
from qtboard.core.units import GRAVITY
from qtboard.match.display import Body, BodyKind
from qtboard.match.events import Event, Mark
from qtboard.match.transition import SPIN, VX, VY, X, Y
from qtboard.replay.channels import MIN_INTERVAL
from qtboard.replay.curves import Curve, PlottedRun, Span, bodies_at, rebounds_between, samples_with_impacts
from qtboard.replay.event_index import SAME_TIME

FIT_POINTS = 400  # evenly spaced, so that the extra samples at impacts do not weight a fit
LEAD_IN = 0.05  # s of samples from which a puck's velocity before an impact is found
MIN_SPEED = 1e-4  # m/s; a slower body has no direction


class SpanMeasurement(NamedTuple):
    """A curve over a span. If it is the speed of a body that nothing disturbs, it gives a friction or a drag rate."""

    change: float
    mean: float
    slope: float  # by least squares
    friction: float | None = None  # deceleration over g
    drag: float | None = None  # 1/s: deceleration over speed


def measure_span(curve: Curve, channel: str, span: Span) -> SpanMeasurement | None:
    """Measure one of a curve's channels. Return None unless it has values over the whole span."""
    if span[1] - span[0] < MIN_INTERVAL or math.isnan(curve.value_at(channel, span[1])):
        return None
    times = np.linspace(*span, FIT_POINTS)
    values = np.interp(times, curve.times, curve.values[channel], left=math.nan)
    if np.isnan(values).any():
        return None
    mean = float(np.trapezoid(values, times)) / (span[1] - span[0])
    found = SpanMeasurement(float(values[-1] - values[0]), mean, float(np.polyfit(times - span[0], values, 1)[0]))
    run, row = curve.run, curve.key.row
    if channel != "speed" or curve.samples is None or not isinstance(row, int):
        return found
    body = bodies_at(run.line, max(run.origin + span[0], run.start))[row]
    events = run.line.events_between(run.origin + span[0], run.origin + span[1])
    impacts = (Mark.CONTACT, Mark.WALL, Mark.FALL)
    disturbed = any(event.mark is Mark.REGIME or (event.mark in impacts and row in event.bodies) for event in events)
    if disturbed or values.min() <= 0 or body.kind is BodyKind.MALLET:
        return found
    if body.air_gap:
        return found._replace(drag=-found.change / (mean * (span[1] - span[0])))
    # Spin takes a share of a weight's friction, so that it slows by less than μg.
    spins = body.kind is BodyKind.WEIGHT and curve.samples[curve.within(span), SPIN].any()
    return found if spins else found._replace(friction=-found.slope / GRAVITY)


class ContactMeasurement(NamedTuple):
    """The weights or the puck in a contact, with their samples just before it and just after."""

    bodies: list[Body]
    samples: Floats32  # (2, bodies, COLUMNS)
    impulse: float  # N·s; the largest on any of the bodies
    restitution: float | None  # None if a mallet struck, or several contacts came at once
    parting_angle: float | None  # between the paths of two weights that both move on


def measure_contact(run: PlottedRun, event: Event) -> ContactMeasurement:
    """Measure a contact or a rebound from the samples round it, together with any others at the same instant."""
    events = rebounds_between(run.line, event.time, event.time)
    rows = sorted({row for each in events for row in each.bodies if run.bodies[row].kind is not BodyKind.MALLET})
    times, samples = samples_with_impacts(run, max(event.time - LEAD_IN, run.start), event.time + SAME_TIME)
    states = samples[[int(np.searchsorted(times, event.time - SAME_TIME)), -1]][:, rows]
    bodies = [run.bodies[row] for row in rows]
    before, after = states[..., [VX, VY]].astype(np.float64)
    impulse = max(body.mass * math.hypot(*change) for body, change in zip(bodies, after - before, strict=True))
    restitution = angle = None
    if len(events) == 1 and len(rows) == 2:
        normal = (states[0, 1] - states[0, 0])[[X, Y]]
        closing = float((before[0] - before[1]) @ normal)
        restitution = float((after[1] - after[0]) @ normal) / closing if closing > 0 else None
        if np.hypot(*after.T).min() > MIN_SPEED:
            angle = abs(float(np.angle(complex(*after[0]) / complex(*after[1]))))
    elif len(events) == 1 and event.mark is Mark.WALL:
        restitution = _wall_restitution(before[0], after[0], float(event.values["speed"]))
    return ContactMeasurement(bodies, states, impulse, restitution, angle)


def _wall_restitution(before: Floats, after: Floats, closing: float) -> float | None:
    """Return the share of the closing speed that came back.

    A wall may be a post or a cushion's end. Its normal is one of the two that give this closing speed: the one nearer
    to the change in velocity.
    """
    speed = math.hypot(*before)
    if min(speed, closing) < MIN_SPEED:
        return None
    back, aside = -before / speed, np.array([-before[1], before[0]]) / speed
    cosine = min(closing / speed, 1.0)
    normal = cosine * back + math.copysign(math.sqrt(1 - cosine**2), (after - before) @ aside) * aside
    return float(after @ normal) / closing
