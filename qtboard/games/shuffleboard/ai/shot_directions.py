"""Tells a player how to play a shot on a real table: where to start, what to aim at, and how hard."""

import math
from collections.abc import Callable

import numpy as np

from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import GRAVITY, LENGTH, PLAIN, SIZE, TIME, Quantity
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.commands import Delivery
from qtboard.physics.plank import ShotTrace

NEGLIGIBLE = 0.005  # m
CURVE_WORTH_SAYING = 0.01  # m

# By the free slide's length, as a share of the way to the far end.
_PACES = (
    (0.8, phrase("Advice", "Play it softly: a free slide would take {time}.")),
    (1.0, phrase("Advice", "Play it at lag speed: a free slide would take {time}.")),
    (1.4, phrase("Advice", "Play it firmly: a free slide would take {time}.")),
    (math.inf, phrase("Advice", "Play it hard: a free slide would take {time}.")),
)
# By how far the line of the shot is from the struck weight's centre, in diameters.
_THICKNESSES = (
    (0.125, phrase("Advice", "Hit {weight} full.")),
    (0.375, phrase("Advice", "Hit {weight} a quarter {way}.")),
    (0.625, phrase("Advice", "Hit {weight} half {way}.")),
    (math.inf, phrase("Advice", "Hit {weight} thinly, {way} of its centre.")),
)


def directions(
    regime: Shuffleboard, shot: Delivery, trace: ShotTrace, weight_name: Callable[[int], Phrase]
) -> list[Phrase]:
    """Return the sentences for a shot, given its trace without hand error."""
    return [_start(regime, shot), *_aim(regime, shot, trace, weight_name), *_pace(regime, shot)]


def bank_name(name: Phrase, shot: Delivery, trace: ShotTrace) -> Phrase:
    """Return a shot's name, with the cushions that it comes off."""
    banks = len(_banks(trace))
    if banks > 1:
        return phrase("Advice", "{idea}, off both cushions").format(idea=name)
    left, right = phrase("Advice", "{idea}, off the left cushion"), phrase("Advice", "{idea}, off the right cushion")
    return (left if shot.angle > 0 else right).format(idea=name) if banks else name


def _way(y: float) -> Phrase:
    return phrase("Advice", "left") if y > 0 else phrase("Advice", "right")


def _start(regime: Shuffleboard, shot: Delivery) -> Phrase:
    if abs(shot.y) < NEGLIGIBLE:
        return phrase("Advice", "Start in the middle.")
    left = phrase("Advice", "Start {gap} from the left edge.")
    words = left if shot.y > 0 else phrase("Advice", "Start {gap} from the right edge.")
    return words.format(gap=Quantity(regime.table.width / 2 - regime.radius - abs(shot.y), SIZE, 2))


def _first_hit(trace: ShotTrace) -> tuple[float, int] | None:
    """Return when the shot weight first hits another, and which."""
    return next(((each.time, min(each.first, each.second)) for each in trace.impacts if each.kind == "contact"), None)


def _banks(trace: ShotTrace) -> list[tuple[float, float]]:
    """Return where the shot weight is as it comes off each cushion in turn, before it hits a weight."""
    until, _ = _first_hit(trace) or (math.inf, 0)
    times = [each.time for each in trace.impacts if each.kind == "cushion" and each.time <= until]
    spots = trace.states[np.searchsorted(trace.times, times), -1, :2].tolist()
    return [(x, y) for index, (x, y) in enumerate(spots) if not index or y * spots[index - 1][1] < 0]


def _aim(regime: Shuffleboard, shot: Delivery, trace: ShotTrace, weight_name: Callable[[int], Phrase]) -> list[Phrase]:
    sentences, banks, hit = [], _banks(trace), _first_hit(trace)
    if banks:
        left = phrase("Advice", "Meet the left cushion {distance} from your end.")
        words = left if banks[0][1] > 0 else phrase("Advice", "Meet the right cushion {distance} from your end.")
        sentences.append(words.format(distance=Quantity(banks[0][0], LENGTH, 3)))
    if hit:
        states = trace.states[np.searchsorted(trace.times, hit[0])]
        (x, y, vx, vy), (at_x, at_y) = states[-1, :4].tolist(), states[hit[1], :2].tolist()
        off_centre = (vx * (y - at_y) - vy * (x - at_x)) / math.hypot(vx, vy) / regime.weights.diameter
        words = next(words for most, words in _THICKNESSES if abs(off_centre) < most)
        sentences.append(words.format(weight=weight_name(hit[1]), way=_way(off_centre)))
        allowance = shot.y + math.tan(shot.angle) * (x - shot.x) - y
        if not banks and abs(allowance) > CURVE_WORTH_SAYING:
            words = phrase("Advice", "Aim {offset} further {way}, for the plank's curve.")
            sentences.append(words.format(offset=Quantity(abs(allowance), SIZE, 2), way=_way(allowance)))
    elif not banks:
        y = shot.y + math.tan(shot.angle) * (regime.table.length - shot.x)
        words = phrase("Advice", "Aim {offset} {way} of the middle of the far end.")
        words = words.format(offset=Quantity(abs(y), SIZE, 2), way=_way(y))
        sentences.append(words if abs(y) > NEGLIGIBLE else phrase("Advice", "Aim at the middle of the far end."))
    return sentences


def _pace(regime: Shuffleboard, shot: Delivery) -> list[Phrase]:
    time = shot.speed / (regime.surface.friction * GRAVITY)
    share = shot.speed * time / 2 / max(regime.table.length - shot.x, regime.radius)
    pace = next(words for most, words in _PACES if share < most).format(time=Quantity(time, TIME, 2))
    if not shot.spin:
        return [pace]
    anticlockwise = phrase("Advice", "Twist it anticlockwise, {turns} turns a second.")
    twist = anticlockwise if shot.spin > 0 else phrase("Advice", "Twist it clockwise, {turns} turns a second.")
    return [pace, twist.format(turns=Quantity(abs(shot.spin) / math.tau, PLAIN, 2))]
