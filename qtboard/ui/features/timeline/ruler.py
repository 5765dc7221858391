"""The range of time that the timeline shows, and the format of match times."""

import math
from dataclasses import dataclass

from qtboard.ui.voice import LocaleFormatter

MIN_TOTAL = 30.0  # s that the timeline spans before there is that much play
GROWTH = 1.15  # the whole grows in steps, so that the marks stand still between them
NARROWEST = 0.25  # s
PAGE_LEAD = 0.1  # of the view lies behind a playhead that has just come into it
_STEPS = (0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)  # s


def format_match_time(time: float, formatter: LocaleFormatter, decimals: int = 2) -> str:
    """Format a match time, such as "12:03.41" or "1:02:03"."""
    minutes, seconds = divmod(round(time, decimals), 60)
    hours, minutes = divmod(int(minutes), 60)
    tail = formatter.fixed(seconds, decimals).rjust(3 + decimals if decimals else 2, "0")
    return f"{hours}:{minutes:02}:{tail}" if hours else f"{minutes}:{tail}"


@dataclass
class VisibleRange:
    """The visible part of the timeline: `span` seconds from `start`, of a `total` a little longer than the match."""

    total: float = MIN_TOTAL
    start: float = 0.0
    span: float = MIN_TOTAL

    @property
    def zoomed(self) -> bool:
        return self.span < self.total

    def extend_to(self, duration: float) -> None:
        """Grow the total to contain a match of this duration, keeping any zoom."""
        zoomed = self.zoomed
        self.total = MIN_TOTAL * GROWTH ** math.ceil(math.log(max(duration / MIN_TOTAL, 1.0), GROWTH))
        self.set_range(self.start, self.span if zoomed else self.total)

    def set_range(self, start: float, span: float) -> None:
        self.span = min(max(span, NARROWEST), self.total)
        self.start = min(max(start, 0.0), self.total - self.span)

    def zoom(self, factor: float, about: float) -> None:
        """Zoom by a factor, keeping the time `about` at the same place."""
        span = min(max(self.span / factor, NARROWEST), self.total)
        self.set_range(about - (about - self.start) * span / self.span, span)

    def scroll_to(self, time: float) -> None:
        """Scroll by a page if this time is out of view."""
        if time > self.start + self.span:
            self.set_range(time - PAGE_LEAD * self.span, self.span)
        elif time < self.start:
            self.set_range(time - (1 - PAGE_LEAD) * self.span, self.span)

    def ticks(self, most: int) -> tuple[list[float], int]:
        """Return up to about `most` round times in view, and the number of decimals needed to tell them apart."""
        least = self.span / max(most, 1)
        step = next((step for step in _STEPS if step >= least), math.ceil(least / _STEPS[-1]) * _STEPS[-1])
        counts = range(math.ceil(self.start / step), math.floor((self.start + self.span) / step) + 1)
        return [count * step for count in counts], max(0, -math.floor(math.log10(step)))
