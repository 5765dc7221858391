"""The goals of air hockey drills: a person's first shot, a save, or keeping the puck in a ring.

A try begins from a scenario, with red at the near end, and the person is red.
"""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from qtboard.core.arrays import Floats32
from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.core.units import LENGTH, SIZE, SPEED, TIME, Quantity
from qtboard.games.air_hockey.review.flight import Flight
from qtboard.games.air_hockey.review.shots import Kind, kind_of
from qtboard.games.air_hockey.rules.state import PUCK_ROW, State
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.games.air_hockey.shots import DEFLECTION, Shot, shots_of
from qtboard.match.drawing import Box, Circle, Material, Rectangle
from qtboard.match.drills import DrillGoal, Verdict
from qtboard.match.events import Event, Mark
from qtboard.match.players import Side
from qtboard.match.transition import Transition, X, Y
from qtboard.settings.values import Choice, Count, Fields, Number, Option, Switch

CORNER = 0.5  # of the room for the puck's centre in each half of the mouth: the outer part is the corner
MARK_DEPTH, RING_WIDTH = 0.12, 0.006  # m
LONGEST_FLIGHT = 3.0  # s

_SHOT_KEYS, _HOLD_KEYS = ("shot", "corner", "speed", "score"), ("hold", "x", "y", "radius", "shrink", "touches")
_SHOTS = {
    "straight": phrase("Drills", "Shoot straight."),
    "under": phrase("Drills", "Bank off one rail, to pass behind the other mallet."),
    "over": phrase("Drills", "Bank off one rail, to pass in front of the other mallet."),
}
_KINDS = {"straight": (Kind.STRAIGHT, Kind.CROSS, Kind.CUT), "under": (Kind.UNDER,), "over": (Kind.OVER,)}


class _Moment(NamedTuple):
    regime: AirHockey
    state: State
    bodies: Floats32


class _Wanted(NamedTuple):
    """The conditions on a shot. Each is false or empty if there is none."""

    kind: str
    corner: bool
    speed: float
    score: bool


class _Ring(NamedTuple):
    x: float
    y: float
    radius: float
    time: float
    touches: int


def read_goal(regime: AirHockey, raw: object, number: int) -> DrillGoal:
    """Read a drill file's goal for the try of this number, from 1."""
    fields = Fields(raw, (*_SHOT_KEYS, "save", *_HOLD_KEYS), "goal")
    shot, hold = (any(fields.raw(key) is not None for key in keys) for keys in (_SHOT_KEYS, _HOLD_KEYS))
    save = bool(fields.read("save", Switch(), False))
    if shot + save + hold != 1:
        message = phrase("Drills", "goal must ask for one of these: a shot ({shot}), a save, or a hold ({hold})")
        raise InputError(message.format(shot=_SHOT_KEYS, hold=_HOLD_KEYS), "goal")
    if save:
        return DrillGoal((phrase("Drills", "Stop the first shot on target."),), _judge_save)
    return _shot_goal(regime, fields) if shot else _hold_goal(regime, fields, number)


def _shot_goal(regime: AirHockey, fields: Fields) -> DrillGoal:
    wanted = _Wanted(
        str(fields.read("shot", Choice({name: Option(words) for name, words in _SHOTS.items()}), "")),
        bool(fields.read("corner", Switch(), False)),
        fields.number("speed", Number(0.0, 30.0, SPEED), 0.0),
        bool(fields.read("score", Switch(), False)),
    )
    fast = phrase("Drills", "Reach {speed}.").format(speed=Quantity(wanted.speed, SPEED))
    sentences = (
        _SHOTS.get(wanted.kind),
        phrase("Drills", "Aim for a green corner.") if wanted.corner else None,
        fast if wanted.speed else None,
        phrase("Drills", "Score.") if wanted.score else phrase("Drills", "A saved shot counts."),
    )
    length, edges = regime.table.length, (_corner_edge(regime), regime.table.goal_width / 2)
    boxes = (Box(length - MARK_DEPTH, low, length, high) for low, high in (edges, (-edges[1], -edges[0])))
    marks = tuple(Rectangle(box, Material.HIGHLIGHT) for box in boxes if wanted.corner)
    return DrillGoal(tuple(filter(None, sentences)), partial(_judge_shot, wanted), marks)


def _hold_goal(regime: AirHockey, fields: Fields, number: int) -> DrillGoal:
    table, size = regime.table, Number(0.0, regime.table.width, SIZE)
    ring = _Ring(
        fields.number("x", Number(0.0, table.length / 2, LENGTH), table.length / 4),
        fields.number("y", Number(-table.width / 2, table.width / 2, LENGTH), 0.0),
        max(fields.number("radius", size) - (number - 1) * fields.number("shrink", size, 0.0), regime.puck.diameter),
        fields.number("hold", Number(0.1, regime.clocks.possession - 0.1, TIME)),
        int(fields.read("touches", Count(0, 99), 0)),
    )
    words = phrase("Drills", "Keep the puck's centre in the ring for {time}. Touches needed: {touches}.")
    sentence = words.format(time=Quantity(ring.time, TIME), touches=ring.touches)
    return DrillGoal((sentence,), partial(_judge_hold, ring), (Circle(*ring[:3], Material.HIGHLIGHT, RING_WIDTH),))


def _corner_edge(regime: AirHockey) -> float:
    return (1.0 - CORNER) * (regime.table.goal_width / 2 - regime.radius)


def _events(transitions: Sequence[Transition]) -> list[Event]:
    return [event for transition in transitions for event in transition.events]


def _stoppage(events: Sequence[Event]) -> Event | None:
    return next((event for event in events if event.mark in (Mark.GOAL, Mark.FOUL, Mark.FALL)), None)


def _over_at(shot: Shot, events: Sequence[Event]) -> float:
    """Return when a shot can no longer score, as far as the events tell."""
    back = (event.time for event in events if event.code == "half" and event.side is shot.side)
    ends = [time for time in back if time > shot.crossing.time] + [shot.struck + LONGEST_FLIGHT]
    return min(ends + ([] if shot.met is None else [shot.met + DEFLECTION]))


def _moment(transitions: Sequence[Transition], time: float) -> _Moment:
    """Return the latest sample up to a time."""
    rally = next((each for each in transitions if each.end.time > time), transitions[-1])
    row = max(int(np.searchsorted(rally.times, time, "right")) - 1, 0)
    return _Moment(rally.start.regime, rally.start.state, rally.samples[row])


def _is_as_wanted(wanted: _Wanted, transitions: Sequence[Transition], shot: Shot) -> bool:
    if not (shot.scored if wanted.score else shot.on_target) or shot.speed < wanted.speed:
        return False
    flight = Flight(partial(_moment, transitions), shot.side, shot.struck)
    if wanted.kind and kind_of(flight, shot.scored) not in _KINDS[wanted.kind]:
        return False
    return not wanted.corner or bool(abs(flight.path[-1, Y]) >= _corner_edge(flight.regime))


def _judge_shot(wanted: _Wanted, transitions: Sequence[Transition], side: Side) -> Verdict | None:
    events, end = _events(transitions), transitions[-1].end
    shot = next((shot for shot in shots_of(end.regime, events) if shot.side is side), None)
    stoppage = _stoppage(events)
    time = min(stoppage.time if stoppage else math.inf, _over_at(shot, events) if shot else math.inf)
    if time > end.time:
        return None
    return Verdict(bool(shot and shot.struck < time and _is_as_wanted(wanted, transitions, shot)), time)


def _judge_save(transitions: Sequence[Transition], side: Side) -> Verdict | None:
    events, end = _events(transitions), transitions[-1].end
    against = (Mark.GOAL, side.other), (Mark.FOUL, side)
    lost = next((event.time for event in events if (event.mark, event.side) in against), math.inf)
    shot = next((shot for shot in shots_of(end.regime, events) if shot.side is side.other and shot.on_target), None)
    saved = _over_at(shot, events) if shot else math.inf
    return Verdict(saved < lost, min(saved, lost)) if min(saved, lost) <= end.time else None


def _judge_hold(ring: _Ring, transitions: Sequence[Transition], side: Side) -> Verdict | None:
    times = np.concatenate([transition.times for transition in transitions])
    puck = np.concatenate([transition.samples[:, PUCK_ROW] for transition in transitions])
    events = [event for event in _events(transitions) if event.time <= ring.time]
    outside = times[(np.hypot(puck[:, X] - ring.x, puck[:, Y] - ring.y) > ring.radius) & (times <= ring.time)]
    if failures := [*outside[:1].tolist(), *(event.time for event in events if event.mark is Mark.FOUL)]:
        return Verdict(False, min(failures))
    touches = sum(event.mark is Mark.CONTACT and event.side is side for event in events)
    return Verdict(touches >= ring.touches, ring.time) if times[-1] >= ring.time else None
