"""A time range of a match that is chosen for export."""

from collections.abc import Generator
from dataclasses import dataclass

from qtboard.replay.line import Line, Moment
from qtboard.replay.recording import Recording

# An export that runs a step at a time. Each step yields the fraction done, and closing it early leaves no file.
ExportSteps = Generator[float, None, None]

_EPSILON = 1e-7  # s


@dataclass(frozen=True)
class Clip:
    """A time range of one line of play. `recording` holds a copy of the line, which later play does not change."""

    recording: Recording
    start: float
    stop: float

    @classmethod
    def of(cls, line: Line, start: float, stop: float) -> "Clip":
        return cls(Recording([Line(line.transitions, line.name, line.notes)]), start, stop)

    @classmethod
    def around(cls, line: Line, time: float) -> "Clip":
        """Return the clip of the shot or rally at a time, or of the one before if this one has only just started."""
        start, stop = line.passage(time)
        return cls.of(line, *(line.passage(start - _EPSILON) if start == stop > 0 else (start, stop)))

    def moment(self, time: float) -> Moment:
        """Return the match at a time. At the clip's end, it is the end of this shot and not the start of the next."""
        line = self.recording.line
        return line.moment(max(self.start, self.stop - _EPSILON) if self.stop <= time < line.duration else time)

    def progress_at(self, time: float) -> float:
        return min(max((time - self.start) / (self.stop - self.start), 0.0), 1.0) if self.stop > self.start else 1.0
