"""Which part of the match the timeline shows, and how times are written."""

import math
from dataclasses import dataclass

from qtboard.ui.voice import WindowVoice

LEAST_WHOLE = 30.0  # s that the timeline spans before there is that much play
GROWTH = 1.15  # the whole grows in steps, so that the marks stand still between them
NARROWEST = 0.25  # s
PAGE_LEAD = 0.1  # of the view lies behind a playhead that has just come into it
_STEPS = (0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)  # s


def clock_text(time: float, voice: WindowVoice, decimals: int = 2) -> str:
    """Write a match time, such as "12:03.41" or "1:02:03"."""
    minutes, seconds = divmod(round(time, decimals), 60)
    hours, minutes = divmod(int(minutes), 60)
    tail = voice.fixed(seconds, decimals).rjust(3 + decimals if decimals else 2, "0")
    return f"{hours}:{minutes:02}:{tail}" if hours else f"{minutes}:{tail}"


@dataclass
class Ruler:
    """The view is `span` seconds from `start`, out of a `whole` that is a little longer than the match."""

    whole: float = LEAST_WHOLE
    start: float = 0.0
    span: float = LEAST_WHOLE

    @property
    def zoomed(self) -> bool:
        return self.span < self.whole

    def cover(self, duration: float) -> None:
        zoomed = self.zoomed
        self.whole = LEAST_WHOLE * GROWTH ** math.ceil(math.log(max(duration / LEAST_WHOLE, 1.0), GROWTH))
        self.show(self.start, self.span if zoomed else self.whole)

    def show(self, start: float, span: float) -> None:
        self.span = min(max(span, NARROWEST), self.whole)
        self.start = min(max(start, 0.0), self.whole - self.span)

    def zoom(self, factor: float, about: float) -> None:
        """Magnify, keeping one time in its place."""
        span = min(max(self.span / factor, NARROWEST), self.whole)
        self.show(about - (about - self.start) * span / self.span, span)

    def reveal(self, time: float) -> None:
        """Turn the page if a time is out of view."""
        if time > self.start + self.span:
            self.show(time - PAGE_LEAD * self.span, self.span)
        elif time < self.start:
            self.show(time - (1 - PAGE_LEAD) * self.span, self.span)

    def ticks(self, most: int) -> tuple[list[float], int]:
        """Return at most about so many round times in view, and the decimals that tell them apart."""
        least = self.span / max(most, 1)
        step = next((step for step in _STEPS if step >= least), math.ceil(least / _STEPS[-1]) * _STEPS[-1])
        counts = range(math.ceil(self.start / step), math.floor((self.start + self.span) / step) + 1)
        return [count * step for count in counts], max(0, -math.floor(math.log10(step)))
