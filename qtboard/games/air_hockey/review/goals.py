"""Why a goal went in: where the defender stood, where a mallet would have stopped it, and the habit behind it."""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import INCH, ROUGH_LENGTH, TIME, Quantity
from qtboard.games.air_hockey.presentation.display import MATERIALS
from qtboard.games.air_hockey.review.flight import Flight
from qtboard.games.air_hockey.rules.geometry import mallet_area
from qtboard.games.air_hockey.shots import Shot
from qtboard.match.drawing import Circle, Material, Point, Polygon, Polyline, Shape
from qtboard.match.events import Event
from qtboard.match.players import Lineup, Side
from qtboard.match.rally_review import GoalReview, Habit
from qtboard.match.transition import X, Y

SOLID_BLOCK = 0.4  # of the distance at which they touch: a puck further off a mallet's centre may glance in
LAST_CHANCE = 0.25  # s before a slow shot arrives: where the mallet stood until then did not matter
SMALLEST_MOVE_TOLD = 0.6 * INCH  # along or across: a smaller one is not mentioned
DEFENDING_RANGE = 0.2  # of the table's length: a mallet further than this from its goal is not defending
LEAST_GUARD_DEPTH = 7 * INCH  # from the goal: a mallet that is nearer defends too deep
PATH_WIDTH = 0.006  # m
WAY_IN_POINTS = 200
LANE_OPACITY = 0.35

OUT_FOR_BANKS = Habit(
    phrase("GoalReview", "staying out when a bank comes"),
    phrase("GoalReview", "Pull back to the corner of the goal on the side of the rail."),
)
BACK_FOR_OVERS = Habit(
    phrase("GoalReview", "pulling too far to one corner"),
    phrase("GoalReview", "Stop at the corner of the goal, so that a bank cannot pass in front."),
)
TOO_DEEP = Habit(
    phrase("GoalReview", "defending too close to the goal"),
    phrase("GoalReview", "Stand about two mallets out, where one covers both corners."),
)
OFF_LINE = Habit(
    phrase("GoalReview", "standing to one side of the shot"),
    phrase("GoalReview", "Shift with the puck, and stay between it and the middle of the goal."),
)
MOVING = Habit(
    phrase("GoalReview", "moving out of the shot's way"),
    phrase("GoalReview", "Hold still through the wind-up, and move only for a bank."),
)
CAUGHT_AWAY = Habit(
    phrase("GoalReview", "being caught away from the goal"),
    phrase("GoalReview", "Go straight back after each shot, before the rebound comes."),
)
OWN_GOALS = Habit(
    phrase("GoalReview", "own goals and deflections"),
    phrase("GoalReview", "Let a wide shot go, and never pull back onto a puck that is behind the mallet."),
)


def _defender_at_passing(flight: Flight) -> tuple[float, Floats]:
    """Return when the puck comes level with the defender's mallet, and where that is then."""
    depth = flight.defender[X]
    for _ in range(2):
        time = flight.time + float(np.interp(depth, flight.path[:, X], flight.times))
        mallet = flight.bodies(time)[2]
        depth = mallet[X]
    return time, mallet


def _is_away(flight: Flight, mallet: Floats) -> bool:
    length = flight.regime.table.length
    return math.hypot(length - mallet[X], mallet[Y]) > DEFENDING_RANGE * length


def passes_behind(flight: Flight) -> bool:
    """True if a bank goes round the rail's side of the defender's mallet, and so into the goal behind it.

    With no mallet near the goal, that is a bank to its own rail's corner.
    """
    if np.isnan(flight.defender[X]) or _is_away(flight, flight.defender):
        return bool(flight.rails[-1] * flight.path[-1, Y] > 0)
    mallet = _defender_at_passing(flight)[1]
    return bool(flight.rails[-1] * (np.interp(mallet[X], flight.path[:, X], flight.path[:, Y]) - mallet[Y]) > 0)


def _blocking_place(flight: Flight, stood: Floats) -> Floats:
    """Return the nearest place to where the mallet stood at which it would have met the shot squarely."""
    area = mallet_area(flight.regime, -1.0)
    # A mallet that is met before the last rail, or far up the table, would leave the goal to the next shot.
    path = flight.path[(flight.bounces(flight.path) or [0])[-1] :, : Y + 1]
    path = path[path[:, X] >= min((1.0 - DEFENDING_RANGE) * flight.regime.table.length, path[-1, X])]
    points = np.clip(path, (area.x0, area.y0), (area.x1, area.y1))
    spare = SOLID_BLOCK * flight.contact_distance - np.hypot(*(points - path).T)
    distances = flight.distances(stood, points)
    best = int(np.argmin(np.where(spare >= min(0.0, spare.max()), distances - spare, np.inf)))
    place: Floats = stood + (points[best] - stood) * max(0.0, 1.0 - max(spare[best], 0.0) / max(distances[best], 1e-9))
    return place


def _where_it_stood(flight: Flight, move: Floats, lineup: Lineup) -> Phrase:
    """Say how far the defender stood from the right place. `move` leads there, in the shooter's coordinates."""
    side = flight.side.other
    along = phrase("GoalReview", "{gap} too far out") if move[X] > 0 else phrase("GoalReview", "{gap} too far back")
    leftwards = move[Y] * _viewpoint(flight, lineup) < 0
    across = phrase("GoalReview", "{gap} too far left") if leftwards else phrase("GoalReview", "{gap} too far right")
    parts = [
        words.format(gap=Quantity(abs(float(gap)), ROUGH_LENGTH, 1 if abs(gap) < 0.1 else 2))
        for words, gap in zip((along, across), move, strict=True)
        if abs(gap) >= min(SMALLEST_MOVE_TOLD, np.abs(move).max())
    ]
    place = phrase("GoalReview", "{one} and {other}").format(one=parts[0], other=parts[1]) if parts[1:] else parts[0]
    you, named = phrase("GoalReview", "You stood {place}."), phrase("GoalReview", "{name} stood {place}.")
    return you.format(place=place) if lineup.people == (side,) else named.format(name=lineup.name(side), place=place)


def _viewpoint(flight: Flight, lineup: Lineup) -> float:
    """Return 1 if left and right are the shooter's, or else -1. The review takes the first person's side, or red's."""
    return 1.0 if (*lineup.people, Side.RED)[0] is flight.side else -1.0


def _habit(flight: Flight, stood: Floats) -> Habit:
    if _is_away(flight, stood):
        return CAUGHT_AWAY
    if flight.rails:
        return OUT_FOR_BANKS if passes_behind(flight) else BACK_FOR_OVERS
    return TOO_DEEP if flight.regime.table.length - stood[X] < LEAST_GUARD_DEPTH else OFF_LINE


def explain_goal(flight: Flight, kind: Phrase, delayed: bool, shot: Shot, lineup: Lineup) -> GoalReview:
    assert shot.goal
    side, time = shot.side.other, Quantity(shot.goal.time - shot.struck, TIME, 2)
    opening = phrase("GoalReview", "{shot}, {time} in flight.")
    if len(flight.rails) == 1:
        left = phrase("GoalReview", "{shot} off the left rail, {time} in flight.")
        right = phrase("GoalReview", "{shot} off the right rail, {time} in flight.")
        opening = left if flight.rails[0] * _viewpoint(flight, lineup) > 0 else right
    sentences, place, stood = [opening.format(shot=kind, time=time)], None, None
    if delayed:
        sentences.append(phrase("GoalReview", "It came after a time delay."))
    if np.isnan(flight.defender[X]):
        sentences.append(phrase("GoalReview", "The goal was open for a free shot."))
        habit = None
    elif not flight.on_target:
        glanced = phrase("GoalReview", "It was going wide, and went in off the defender's mallet.")
        sentences.append(phrase("GoalReview", "It came back off the end rail.") if shot.met is None else glanced)
        habit = None if shot.met is None else OWN_GOALS
    else:
        stood = flight.bodies(max(flight.time, _defender_at_passing(flight)[0] - LAST_CHANCE))[2, : Y + 1]
        place = _blocking_place(flight, stood)
        if np.abs(place - stood).max() < 0.002:
            sentences.append(phrase("GoalReview", "The mallet was in its way, and moved."))
            habit = MOVING
        else:
            sentences.append(_where_it_stood(flight, place - stood, lineup))
            habit = _habit(flight, stood)
        if shot.met is not None:
            sentences.append(phrase("GoalReview", "The mallet only clipped it."))
    draw = partial(_draw, flight, stood, place, shot.goal.time)
    return GoalReview(
        shot.goal.time, side, tuple(sentences), habit, place if place is None else flight.table_point(place), draw
    )


def explain_own_goal(flight: Flight, goal: Event, lineup: Lineup) -> GoalReview:
    time = Quantity(goal.time - flight.time, TIME, 2)
    words = phrase("GoalReview", "Own goal by {name}, {time} after the last touch.")
    sentence = words.format(name=lineup.name(flight.side), time=time)
    return GoalReview(goal.time, flight.side, (sentence,), OWN_GOALS, None, lambda: [_way_in(flight, goal.time)])


def _corners(flight: Flight, path: Floats) -> tuple[Point, ...]:
    return tuple(flight.table_point(path[row]) for row in (0, *flight.bounces(path), -1))


def _lanes(flight: Flight) -> Iterator[Shape]:
    for one, other in flight.open_lanes():
        edges = _corners(flight, one), _corners(flight, other)
        for leg in range(len(edges[0]) - 1):
            yield Polygon((*edges[0][leg : leg + 2], *edges[1][leg : leg + 2][::-1]), Material.HIGHLIGHT, LANE_OPACITY)
        yield from (Polyline(edge, Material.HIGHLIGHT) for edge in edges)


def _way_in(flight: Flight, scored: float) -> Shape:
    """Return the path that the puck really took, from the touch to the goal."""
    times = np.linspace(flight.time, scored, WAY_IN_POINTS).tolist()
    points = tuple(flight.table_point(flight.bodies(time)[0]) for time in times)
    return Polyline(points, MATERIALS[flight.side], PATH_WIDTH, dashed=True)


def _draw(flight: Flight, stood: Floats | None, place: Floats | None, scored: float) -> list[Shape]:
    shapes = [*_lanes(flight), Polyline(_corners(flight, flight.path), MATERIALS[flight.side], PATH_WIDTH)]
    if not flight.on_target:
        shapes.append(_way_in(flight, scored))
    if stood is not None and place is not None:
        material, centre = MATERIALS[flight.side.other], flight.table_point(place)
        shapes.append(Polyline((flight.table_point(stood), centre), material, PATH_WIDTH, dashed=True))
        shapes.append(Circle(*centre, flight.regime.mallet.diameter / 2, material, PATH_WIDTH))
    return shapes
