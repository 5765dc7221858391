"""Finds the lines of a recording, and the shots or rallies of a line, as a person names them."""

from qtboard.errors import InputError, quoted
from qtboard.match.commands import Delivery
from qtboard.match.events import Mark
from qtboard.match.players import Side
from qtboard.match.stretch import Stretch
from qtboard.phrases import phrase
from qtboard.replay.line import Line
from qtboard.replay.recording import Recording
from qtboard.replay.variations import title


def line_called(recording: Recording, wanted: int | str) -> Line:
    """Return a line by its number, where 0 is the main line, or else by its name."""
    numbered = {str(number): line for number, line in enumerate(recording.lines)}
    named = {str(title(recording, line)).strip().casefold(): line for line in reversed(recording.lines)}
    line = (named | numbered).get(str(wanted).strip().casefold())
    if line is None:
        message = phrase("Replays", "line is {value}, but must be a line's name or a number from 0 to {last}")
        raise InputError(message.format(value=quoted(wanted), last=len(recording.lines) - 1), "line")
    return line


def passages(line: Line) -> list[tuple[float, float]]:
    """Return when each shot or rally starts and ends."""
    starts = sorted({event.time for event in line.events if event.mark is Mark.START and event.time < line.duration})
    return list(zip(starts, [*starts[1:], line.duration], strict=False))


def release_of(shot: Stretch) -> tuple[Side | None, int, Delivery]:
    """Return who shot a weight, its row in the samples, and its delivery with the hand's error in it."""
    release = next(event for event in shot.events if event.mark is Mark.START)
    return release.side, release.bodies[0], Delivery(*(float(release.values[name]) for name in Delivery._fields))


def numbered_passage(line: Line, number: int) -> tuple[float, float]:
    """Return when a shot or rally starts and ends, counting from 1."""
    spans = passages(line)
    if not spans:
        raise InputError(phrase("Replays", "this line has no shot or rally yet"), "shot")
    if not 1 <= number <= len(spans):
        message = phrase("Replays", "shot is {value}, but must be from 1 to {last}")
        raise InputError(message.format(value=quoted(number), last=len(spans)), "shot")
    return spans[number - 1]
