"""What the plots show: the shot or rally at the playhead, any what-if and pinned shots, and the ranges in view."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from qtboard.core.phrases import Text, phrase
from qtboard.match.events import Event, Mark
from qtboard.replay.channels import Channel
from qtboard.replay.curves import (
    FIRST_PIN,
    REBOUNDS,
    RECORDED,
    WHAT_IF,
    Curve,
    CurveKey,
    PlottedRun,
    Span,
    curves_of,
    end_of_motion,
)
from qtboard.replay.event_index import SAME_TIME
from qtboard.replay.line import Line
from qtboard.ui.docks.timeline.markers import GLYPHS
from qtboard.ui.docks.timeline.playback import PlaybackController
from qtboard.ui.match_controller import MatchController

FIRST_SPAN = 6.0  # s of the time axis while a shot is live, so that its length does not tell how the shot ends
PAGE_SPAN = 12.0  # s of a long rally
LONGEST_FIT = 30.0  # s; a longer rally is shown a page at a time
SHORTEST_SPAN = 0.1  # s
LOADED_MARGIN = 30.0  # s of samples that are loaded on each side of the view
GROWTH_STEP = 0.1  # s by which a live rally's curves grow, on a page; redrawing them in every frame is too slow
REST_TIME = 2.0  # s for which a live puck must rest before its run counts as over
MAX_PINS = 3
MARKED = (*REBOUNDS, Mark.FALL, *GLYPHS)


@dataclass
class WhatIfCurves:
    """A what-if, to be plotted over the passage in which it starts. `changes` names what it changes.

    If it outlasts the recorded passage, `seek` stops the playhead there and shows it `overtime` seconds further on.
    """

    line: Line
    start: float
    stop: float
    changes: Text
    seek: Callable[[float], None]
    overtime: float = 0.0


class PlotMark(NamedTuple):
    run: PlottedRun
    event: Event

    @property
    def time(self) -> float:
        """The mark's place on the time axis."""
        return self.event.time - self.run.origin


@dataclass(frozen=True)
class Plotted:
    """The contents of a figure. `limits` has the vertical ranges that the user has chosen, by channel key."""

    channels: Sequence[Channel] = ()
    curves: Sequence[Curve] = ()
    marks: Sequence[PlotMark] = ()
    span: Span = (0.0, FIRST_SPAN)
    limits: Mapping[str, Span] = field(default_factory=dict)
    hidden: frozenset[CurveKey] = frozenset()

    @property
    def shown_curves(self) -> list[Curve]:
        return [curve for curve in self.curves if curve.key not in self.hidden]


def marks_of(run: PlottedRun, start: float, stop: float) -> list[PlotMark]:
    """Return the marks of a run's events between two times on the time axis."""
    events = run.line.events_between(max(run.start, run.origin + start) - SAME_TIME, min(run.stop, run.origin + stop))
    return [PlotMark(run, event) for event in events if event.mark in MARKED]


class PlotModel(QObject):
    """Works out what is plotted. Times count from the start of the shot or rally.

    A shot is recorded whole at its release, so its curves are made once, and the plot hides them after `revealed`.
    """

    changed = Signal()  # call `refresh` before reading
    measuring_changed = Signal()  # the region or the chosen contact

    def __init__(self, controller: MatchController, playback: PlaybackController) -> None:
        super().__init__(controller)
        self._controller, self._playback = controller, playback
        self.plotted = Plotted()
        self.cursor = self.revealed = 0.0
        self.covered = False  # the curves go on beyond `revealed`
        self.pins: tuple[PlottedRun, ...] = ()
        self.region: Span | None = None
        self.contact: PlotMark | None = None
        self._options: tuple[tuple[Channel, ...], bool, bool] = (), True, True
        self._what_if: WhatIfCurves | None = None
        self._recorded = PlottedRun(controller.line, 0.0, 0.0, 0.0)
        self._motion: dict[float, tuple[float, float | None]] = {}  # by origin: how far it is searched, and its end
        self._zoomed = self._whole = False
        self._loaded: Span = 0.0, 0.0
        self._loaded_for: object = None
        controller.moment_changed.connect(self.changed)

    @property
    def what_if(self) -> WhatIfCurves | None:
        """The what-if, if it starts in the plotted shot or rally."""
        what_if, recorded = self._what_if, self._recorded
        return what_if if what_if and recorded.line.passage(what_if.start)[0] == recorded.origin else None

    def set_options(self, channels: Sequence[Channel], totals: bool, mallets: bool) -> None:
        self._options = tuple(channels), totals, mallets
        self.changed.emit()

    def set_what_if(self, what_if: WhatIfCurves | None) -> None:
        self._what_if = what_if
        if self.contact and self.contact.run.number == WHAT_IF:
            self.choose_contact(None)
        self.changed.emit()

    def set_region(self, region: Span | None) -> None:
        self.region = region
        self.measuring_changed.emit()

    def choose_contact(self, contact: PlotMark | None) -> None:
        self.contact = contact
        self.measuring_changed.emit()

    def zoom(self, span: Span, limits: Mapping[str, Span]) -> None:
        """Hold these ranges until another shot or rally is plotted."""
        self._zoomed = True
        self.plotted = replace(self.plotted, span=span, limits={**self.plotted.limits, **limits})
        self.changed.emit()

    def reset_ranges(self, whole: bool = False) -> None:
        """Return to automatic ranges. With `whole`, even a long rally is shown from its start to its end."""
        self._zoomed, self._whole = False, whole
        self.plotted = replace(self.plotted, limits={})
        self.changed.emit()

    def toggle_curve(self, key: CurveKey) -> None:
        self.plotted = replace(self.plotted, hidden=self.plotted.hidden ^ {key})
        self.changed.emit()

    def pin(self, what_if: bool = False) -> None:
        """Keep the recorded run or the what-if in the plots, in place of the oldest pin if there is no room."""
        self.refresh()
        kept = self.pins[1 - MAX_PINS :]
        number = min({*range(FIRST_PIN, FIRST_PIN + MAX_PINS)} - {pin.number for pin in kept})
        label = phrase("Plots", "pin {number}").format(number=number - FIRST_PIN + 1)
        run = replace(self._recorded, stop=min(self._recorded.stop, self._recorded.origin + self.revealed))
        if what_if and self.what_if:
            run = self._what_if_run(self.what_if)
            label = phrase("Plots", "{pin}: {changes}").format(pin=label, changes=self.what_if.changes)
        self.pins = (*kept, replace(run, line=Line(run.line.transitions), number=number, label=label))
        self.changed.emit()

    def unpin(self) -> None:
        self.pins = ()
        self.changed.emit()

    def seek(self, time: float) -> None:
        """Move the playhead to a time on the axis, without leaving the plotted shot or rally."""
        line, origin = self._recorded.line, self._recorded.origin
        end, time = line.passage(origin)[1], origin + max(time, 0.0)
        if self.what_if:
            self.what_if.seek(time)
        else:  # the very end of a passage belongs to the next one, if there is a next
            self._playback.seek(min(time, end if line.passage(end)[0] == origin else max(end - SAME_TIME, origin)))

    def refresh(self) -> None:
        """Follow the playhead. `plotted` stays the same object unless the figure must change."""
        controller = self._controller
        over = self._follow_passage()
        recorded, what_if = self._recorded, self.what_if
        runs = (recorded, *([self._what_if_run(what_if)] if what_if else []), *self.pins)
        self.covered = controller.reveal_limit < recorded.stop
        self.revealed = min(controller.reveal_limit, recorded.stop) - recorded.origin
        end = max(self.revealed, what_if.stop - recorded.origin if what_if else 0.0)
        self.cursor = min(controller.moment.time + (what_if.overtime if what_if else 0.0) - recorded.origin, end)
        if not self._zoomed:
            pinned = (min(pin.stop - pin.origin, LONGEST_FIT) for pin in self.pins)
            if (span := self._automatic_span(max([end, *pinned]), over)) != self.plotted.span:
                self.plotted = replace(self.plotted, span=span)
        self._load(runs)

    def snapshot(self) -> Plotted:
        """Return what is on screen for an export, which has no cover to hide the rest of a live shot."""
        self.refresh()
        if not self.covered:
            return self.plotted
        channels, totals, mallets = self._options
        shown = curves_of(self._recorded, channels, (0.0, self.revealed), self.revealed, totals, mallets)
        return replace(self.plotted, curves=[*shown, *(c for c in self.plotted.curves if c.key.run != RECORDED)])

    def _follow_passage(self) -> bool:
        """Find the recorded run to plot, and return whether its motion is over."""
        controller, line, before = self._controller, self._controller.line, self._recorded
        if line is not before.line:
            self._motion.clear()
        origin, end = line.passage(controller.moment.time)
        still = self._end_of_motion(origin, end)
        if still is None and origin > 0 and end == line.duration:  # until a serve is struck, the last rally stays
            origin, end = line.passage(origin - SAME_TIME)
            still = self._end_of_motion(origin, end)
        if (line, origin) != (before.line, before.origin):
            self._zoomed = self._whole = False
            self.plotted = replace(self.plotted, span=(0.0, FIRST_SPAN), limits={}, hidden=frozenset())
            if self.contact:
                self.choose_contact(None)
        rested = min(end, controller.reveal_limit) - (math.inf if still is None else still)
        ended = line.passage(end)[0] != origin
        over = (ended and rested >= 0) or rested >= (REST_TIME if controller.session.calls_engine else 0.0)
        if (recorded := PlottedRun(line, origin, origin, still if over and still else end)) != before:
            self._recorded = recorded  # an equal one has its bodies already
        return over

    def _end_of_motion(self, origin: float, end: float) -> float | None:
        searched, still = self._motion.get(origin, (origin, None))
        if searched < end:
            controller = self._controller
            still = end_of_motion(controller.line, searched, end, controller.display.bodies) or still
            self._motion[origin] = end, still
        return still

    def _what_if_run(self, what_if: WhatIfCurves) -> PlottedRun:
        label = phrase("Plots", "what if")
        return PlottedRun(what_if.line, self._recorded.origin, what_if.start, what_if.stop, WHAT_IF, label)

    def _automatic_span(self, end: float, over: bool) -> Span:
        session = self._controller.session
        stopped = over or (session.real_time and not session.moving and end > SHORTEST_SPAN)
        if stopped and (end <= LONGEST_FIT or self._whole):
            return 0.0, max(end, SHORTEST_SPAN)
        if end <= PAGE_SPAN or self._whole:
            return 0.0, FIRST_SPAN * 2 ** math.ceil(math.log2(max(end / FIRST_SPAN, 1.0)))
        first, last = self.plotted.span
        if math.isclose(last - first, PAGE_SPAN) and first <= self.cursor <= last:
            return first, last
        # The page turns by a third, so that it is never blank.
        latest = math.inf if session.live and not over else end - PAGE_SPAN
        first = max(min(math.ceil(self.cursor - PAGE_SPAN * 2 / 3), latest), 0.0)
        return first, first + PAGE_SPAN

    def _load(self, runs: Sequence[PlottedRun]) -> None:
        """Make the curves again, if the runs have changed or the view has left the samples that are loaded."""
        recorded, (first, last) = self._recorded, self.plotted.span
        step = GROWTH_STEP * max((last - first) / PAGE_SPAN, 1.0) if self._controller.session.moving else SAME_TIME
        # Each event of a live shot may bring in another weight and a mark.
        events = recorded.line.count_events(self._controller.reveal_limit) if self.covered else None
        wanted = recorded.line, recorded.origin, recorded.stop // step, events, runs[1:], self._options
        if self.region:
            first, last = min(first, self.region[0]), max(last, self.region[1])
        if wanted == self._loaded_for and self._loaded[0] <= first and last <= self._loaded[1]:
            return
        self._loaded_for, self._loaded = wanted, (first - LOADED_MARGIN, last + LOADED_MARGIN)
        channels, totals, mallets = self._options
        curves, marks = [], []
        for run in runs:
            revealed = self.revealed if run is recorded else math.inf
            curves += curves_of(run, channels, self._loaded, revealed, totals, mallets)
            if run.number < FIRST_PIN:
                marks += marks_of(run, self._loaded[0], min(self._loaded[1], revealed + SAME_TIME))
        self.plotted = replace(self.plotted, channels=channels, curves=curves, marks=marks)
