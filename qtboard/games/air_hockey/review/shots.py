"""Names each shot of a rally, and gives its speed, its time in flight and its result."""

import math
from collections.abc import Callable, Sequence
from enum import Enum

import numpy as np

from qtboard.core.phrases import phrase
from qtboard.games.air_hockey.review.flight import Flight
from qtboard.games.air_hockey.review.goals import explain_goal, explain_own_goal, passes_behind
from qtboard.games.air_hockey.shots import Shot, shots_of
from qtboard.match.events import Event, Mark
from qtboard.match.players import Lineup, Side
from qtboard.match.rally_review import RecordedMoment, ShotReview
from qtboard.match.transition import VX, VY, X, Y

# No exact definitions are published, so these are chosen.
CUT_ANGLE = math.radians(10)  # between the stroke and the puck's departure
DELAY_TIMES = (0.12, 0.25, 0.38)  # s before the strike: in a time delay, the mallet is wound up and waiting at each
WIND_UP_GAP = (0.06, 0.35)  # m
MOST_DELAY_MOVEMENT = 0.03  # m by which the waiting mallet may move, relative to the puck


class Kind(Enum):
    STRAIGHT = phrase("ShotReview", "Straight shot")
    CROSS = phrase("ShotReview", "Cross")
    CUT = phrase("ShotReview", "Cut")
    UNDER = phrase("ShotReview", "Under bank")
    OVER = phrase("ShotReview", "Over bank")
    DOUBLE = phrase("ShotReview", "Double bank")
    REBOUND = phrase("ShotReview", "Rebound")


def kind_of(flight: Flight, scored: bool) -> Kind:
    """Return a shot's kind. A bank that did not get past is an under if it was going to its own rail's corner."""
    if np.hypot(*flight.puck_before[[VX, VY]]) > flight.speed:
        return Kind.REBOUND
    if len(flight.rails) > 1:
        return Kind.DOUBLE
    if flight.rails:
        under = passes_behind(flight) if scored else flight.rails[0] * flight.path[-1, Y] > 0
        return Kind.UNDER if under else Kind.OVER
    turn = math.atan2(flight.puck[VY], flight.puck[VX]) - math.atan2(flight.stroke[VY], flight.stroke[VX])
    if abs(math.remainder(turn, math.tau)) > CUT_ANGLE:
        return Kind.CUT
    return Kind.CROSS if flight.puck[Y] * flight.path[-1, Y] < 0 else Kind.STRAIGHT


def is_delayed(flight: Flight) -> bool:
    """True if the shooter wound up, waited, and then struck."""
    first: tuple[float, float] | None = None
    for before in DELAY_TIMES:
        puck, mallet, _ = flight.bodies(flight.time - before)
        offset = puck[X] - mallet[X], puck[Y] - mallet[Y]
        first = first or offset
        gap = math.hypot(*offset) - flight.contact_distance
        wound_up = WIND_UP_GAP[0] < gap < WIND_UP_GAP[1] and offset[X] > 0
        if not (wound_up and math.dist(first, offset) < MOST_DELAY_MOVEMENT):
            return False
    return True


def review_rally(
    events: Sequence[Event], moment: Callable[[float], RecordedMoment], lineup: Lineup, goals_only: bool
) -> list[ShotReview]:
    """Review the shots and own goals among the events of one passage of play."""
    if not events:
        return []
    shots = shots_of(moment(events[0].time).regime, events)
    # A puck that comes back off the end rails crosses the centreline again without being struck again.
    strikes = {shot.struck: shot for shot in shots}.values()
    reviews = [_review_shot(shot, moment, lineup) for shot in strikes if shot.goal or not goals_only]
    touch = None
    for event in events:
        if event.mark is Mark.CONTACT:
            touch = event
        elif event.mark is Mark.GOAL and touch and touch.side and not any(shot.goal is event for shot in shots):
            reviews = [review for review in reviews if review.time != touch.time]
            reviews.append(_review_own_goal(Flight(moment, touch.side, touch.time), event, lineup))
    return reviews


def _review_shot(shot: Shot, moment: Callable[[float], RecordedMoment], lineup: Lineup) -> ShotReview:
    flight = Flight(moment, shot.side, shot.struck)
    kind = kind_of(flight, shot.scored)
    delayed = kind is not Kind.REBOUND and is_delayed(flight)
    name = phrase("ShotReview", "{shot}, delayed").format(shot=kind.value) if delayed else kind.value
    if shot.goal:
        time = shot.goal.time - shot.struck
        goal = explain_goal(flight, kind.value, delayed, shot, lineup)
        return ShotReview(shot.struck, shot.side, name, flight.speed, time, phrase("ShotReview", "Goal"), goal)
    time = min(float(flight.times[-1]), math.inf if shot.met is None else shot.met - shot.struck)
    if shot.void:
        result = phrase("ShotReview", "No goal")
    elif not flight.on_target:
        result = phrase("ShotReview", "Wide")
    else:
        result = phrase("ShotReview", "On target") if shot.met is None else phrase("ShotReview", "Saved")
    return ShotReview(shot.struck, shot.side, name, flight.speed, time, result)


def _review_own_goal(flight: Flight, goal: Event, lineup: Lineup) -> ShotReview:
    side: Side = flight.side
    kind, result = phrase("ShotReview", "Own goal"), phrase("ShotReview", "Goal")
    why = explain_own_goal(flight, goal, lineup)
    return ShotReview(flight.time, side, kind, flight.speed, goal.time - flight.time, result, why)
