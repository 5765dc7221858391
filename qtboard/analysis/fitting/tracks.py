"""The recorded path of one puck or weight."""

from dataclasses import dataclass, replace

from qtboard.arrays import Bools, Floats, Ints


@dataclass(frozen=True, eq=False)
class Track:
    """The tracked path of one puck or weight: samples in order of time, in SI units."""

    name: str
    times: Floats  # (n,)
    points: Floats  # (n, 2)
    angles: Floats | None = None  # (n,), wrapped or not; NaN where one is missing
    number: int = 0  # its place in the file, which its parts keep

    def __len__(self) -> int:
        return len(self.times)

    def __getitem__(self, samples: slice | Bools | Ints) -> "Track":
        angles = None if self.angles is None else self.angles[samples]
        return replace(self, times=self.times[samples], points=self.points[samples], angles=angles)

    @property
    def duration(self) -> float:
        return float(self.times[-1] - self.times[0])
