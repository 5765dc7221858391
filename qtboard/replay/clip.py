"""The part of a match that is exported."""

from collections.abc import Generator
from dataclasses import dataclass

from qtboard.replay.line import Line, Moment
from qtboard.replay.recording import Recording

# Long work, done a little at a time. Each step gives the share that is done, and closing it early leaves no file.
Steps = Generator[float, None, None]

_BLINK = 1e-7  # s


@dataclass(frozen=True)
class Clip:
    """`recording` has one line, a copy that stays as it is while the match goes on."""

    recording: Recording
    start: float
    stop: float

    @classmethod
    def of(cls, line: Line, start: float, stop: float) -> "Clip":
        return cls(Recording([Line(line.stretches, line.name, line.notes)]), start, stop)

    @classmethod
    def around(cls, line: Line, time: float) -> "Clip":
        """Return the shot or rally at a time. One that has not yet lasted any time gives way to the one before."""
        start, stop = line.passage(time)
        return cls.of(line, *(line.passage(start - _BLINK) if start == stop > 0 else (start, stop)))

    def moment(self, time: float) -> Moment:
        """The clip's last moment is its own, and not the first of the shot that follows."""
        line = self.recording.line
        return line.moment(max(self.start, self.stop - _BLINK) if self.stop <= time < line.duration else time)

    def share(self, time: float) -> float:
        return min(max((time - self.start) / (self.stop - self.start), 0.0), 1.0) if self.stop > self.start else 1.0
