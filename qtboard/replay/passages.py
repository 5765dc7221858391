"""Finds the shots or rallies of a line."""

from qtboard.errors import InputError, quoted
from qtboard.match.commands import Delivery
from qtboard.match.events import Mark
from qtboard.match.players import Side
from qtboard.match.stretch import Transition
from qtboard.phrases import phrase
from qtboard.replay.line import Line


def passages(line: Line) -> list[tuple[float, float]]:
    """Return the start and end time of each shot or rally of a line."""
    starts = sorted({event.time for event in line.events if event.mark is Mark.START and event.time < line.duration})
    return list(zip(starts, [*starts[1:], line.duration], strict=False))


def release_of(shot: Transition) -> tuple[Side | None, int, Delivery]:
    """Return a shot's side, its weight's row in the samples, and its delivery including the hand's error."""
    release = next(event for event in shot.events if event.mark is Mark.START)
    return release.side, release.bodies[0], Delivery(*(float(release.values[name]) for name in Delivery._fields))


def numbered_passage(line: Line, number: int) -> tuple[float, float]:
    """Return the start and end time of the shot or rally with this number, counting from 1."""
    spans = passages(line)
    if not spans:
        raise InputError(phrase("Replays", "this line has no shot or rally yet"), "shot")
    if not 1 <= number <= len(spans):
        message = phrase("Replays", "shot is {value}, but must be from 1 to {last}")
        raise InputError(message.format(value=quoted(number), last=len(spans)), "shot")
    return spans[number - 1]
