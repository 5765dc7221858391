"""The part of a match that is exported."""

from collections.abc import Generator
from dataclasses import dataclass

from qtboard.replay.line import Line
from qtboard.replay.recording import Recording

# Long work, done a little at a time. Each step gives the share that is done, and closing it early leaves no file.
Steps = Generator[float, None, None]


@dataclass(frozen=True)
class Clip:
    """`recording` has one line, a copy that stays as it is while the match goes on."""

    recording: Recording
    start: float
    stop: float

    @classmethod
    def of(cls, line: Line, start: float, stop: float) -> "Clip":
        return cls(Recording([Line(line.stretches, line.name, line.notes)]), start, stop)

    def share(self, time: float) -> float:
        return min(max((time - self.start) / (self.stop - self.start), 0.0), 1.0) if self.stop > self.start else 1.0
