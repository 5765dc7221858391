"""The camera's pose at each moment. It depends on the playhead alone, so a replay and a video look as play did."""

import functools
import math

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.match.commands import Shoot
from qtboard.match.drawing import Box, Material, Rectangle, Table
from qtboard.match.events import Mark
from qtboard.match.transition import Transition, X
from qtboard.replay.intervals import release_of
from qtboard.ui.table.camera import Pose

START = 0.3  # m from the near end of the plank: the camera's subject between shots
SCORING_END = 0.42  # m from the far end of the plank: the furthest that the camera's subject goes
ARRIVAL = 0.04  # m before its first contact that a weight has the camera at rest
IN_VIEW = 0.17  # m before the camera's subject within which a weight is wholly in view
KEPT_IN_VIEW = 1.2  # m from the far end within which every weight is kept in view; the inset shows the others
STOPS_BEHIND = 0.12  # m behind the weight, then, is the camera's subject
SPEEDING_UP, SLOWING = 0.35, 0.13  # shares of the weight's way in which the camera speeds up, and slows down
WALK = 0.7  # s in which the camera moves to the weights that are counted
# The distance from the subject to the far end, how far the eye is behind the subject and above it, and the pitch.
_FOLLOWING = np.array(
    [(SCORING_END, 0.66, 0.8, 45.5), (1.3, 1.15, 0.76, 27.0), (2.6, 1.45, 0.7, 17.5), (5.0, 1.35, 0.6, 14.0)]
)


def surface_of(table: Table) -> Box:
    """Return the plank or the rink."""
    rectangles = (shape for shape in table.drawing.shapes if isinstance(shape, Rectangle))
    return next(
        (each.box for each in rectangles if each.material in (Material.MAPLE, Material.RINK)), table.drawing.bounds
    )


def smoothstep(share: float) -> float:
    """Rise from 0 to 1 as `share` does, starting and ending with no slope."""
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


def _lining_up_pose(start: float) -> Pose:
    """Return the pose behind a weight that waits at this x."""
    _, behind, height, pitch = _FOLLOWING[-1].tolist()
    return Pose(start - behind, height, math.radians(pitch))


def following_pose(subject: float, length: float) -> Pose:
    """Return the pose that watches the place `subject` on a plank of this length."""
    distances, columns = _rounded_keyframes()
    behind, height, pitch = (float(np.interp(length - subject, distances, column)) for column in columns)
    watching = Pose(subject - behind, height, math.radians(pitch))
    # On a short plank the shooter's end is already near the far one.
    return _lining_up_pose(subject).towards(watching, smoothstep((subject - START) / (0.3 * length)))


@functools.cache
def _rounded_keyframes() -> tuple[Floats, list[Floats]]:
    """Return many distances, and the keyframes' other columns at them, averaged so as to round their corners."""
    keys = _FOLLOWING[:, 0]
    distances = np.linspace(keys[0], keys[-1] + 0.35, 400)
    around = distances + np.minimum(distances - keys[0], 0.35) * np.linspace(-1, 1, 15)[:, np.newaxis]
    return distances, [np.interp(around, keys, column).mean(axis=0) for column in _FOLLOWING.T[1:]]


def subject_at(transition: Transition, time: float, length: float) -> float:
    """Return the x that the camera watches at a time in a transition: START, unless a shot is being played."""
    over = time >= transition.end.time and transition.end.state.winner is None
    if not isinstance(transition.command, Shoot) or over:
        return START
    _, row, _ = release_of(transition)
    times, places = transition.times, np.fmax.accumulate(transition.samples[:, row, X])
    lying = [x for x in transition.samples[0, :, X].tolist() if x > length - KEPT_IN_VIEW]
    furthest = min(length - SCORING_END, min(lying, default=length) + IN_VIEW)
    released, arrives = float(places[0]), furthest + STOPS_BEHIND
    if contact := next((event for event in transition.events if event.mark is Mark.CONTACT), None):
        arrives = min(arrives, float(np.interp(contact.time, times, places)) - ARRIVAL)
    progress = (float(np.interp(time, times, places)) - released) / max(arrives - released, 1e-3)
    subject = START + max(arrives - STOPS_BEHIND - START, 0.0) * _eased(min(progress, 1.0))
    if count := next((event for event in transition.events if event.mark is Mark.SCORE and event.bodies), None):
        counted = transition.samples[np.searchsorted(times, count.time) - 1, list(count.bodies), X]
        nearest = min(float(np.nanmin([*counted, length])) + IN_VIEW, furthest)
        subject += (nearest - subject) * smoothstep((time - count.time) / WALK + 0.5)
    return subject


def _eased(share: float) -> float:
    """Return the share of its way that something has gone, if it speeds up evenly, cruises, and slows evenly."""
    early, late = min(share, SPEEDING_UP), max(share - (1 - SLOWING), 0.0)
    gone = share - early + early**2 / (2 * SPEEDING_UP) - late**2 / (2 * SLOWING)
    return gone / (1 - (SPEEDING_UP + SLOWING) / 2)


def goal_pose(rink: Box, far_goal: bool) -> Pose:
    """Return the pose behind one goal from which the whole rink is in view."""
    length = rink.x1 - rink.x0
    behind, height = 0.36 * length, 0.46 * length
    near, far = math.atan2(height, behind - 0.055 * length), math.atan2(height, behind + 1.5 * length)
    focal_length = 0.5 / math.tan((near - far) / 2)
    x, heading = (rink.x1 + behind, math.pi) if far_goal else (rink.x0 - behind, 0.0)
    return Pose(x, height, (near + far) / 2, focal_length, heading=heading)
