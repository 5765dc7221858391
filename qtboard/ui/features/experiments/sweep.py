"""One shot across a range of one or two settings. The plot follows every change of the fields or the regime."""

import time

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QShowEvent

from qtboard.analysis.sweep import MOST_CURVES, Point, Sweep
from qtboard.analysis.sweep_axes import USUAL_STEPS, axes_of, usual_axes
from qtboard.csvtext import write_csv
from qtboard.errors import InputError
from qtboard.match.game import Scenario
from qtboard.phrases import phrase
from qtboard.ui.features.experiments.chart import Chart, picture
from qtboard.ui.features.experiments.frame import Experiment, narrow_box
from qtboard.ui.features.experiments.ranges import Range
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.mode import Modes
from qtboard.ui.pictures.png import write_png

MOST_STEPS, USUAL_CURVES = 500, 3
SLICE = 0.005  # s of work between looks at the mouse
CALM = 150  # ms without a change before the sweep starts again
TYPICAL, LINED_UP = range(2)


class SweepDialog(Experiment):
    """Most of a point's work is Python, which would stall the window from a thread, so it is done in slices."""

    def __init__(self, window: MainWindow, modes: Modes) -> None:
        self._modes = modes
        super().__init__(window)
        self.describe(
            self.tr("Sweep a Shot"),
            self.tr("One shot is played again and again, under the regime on the table, while a setting changes."),
        )
        self.plan: Sweep | None = None
        self.points: list[Point] = []
        self._game = ""
        self._lined_up: Scenario | None = None
        self.shot, self.measure = narrow_box(), narrow_box()
        self.shot.addItems([self.tr("A typical shot"), self.tr("The shot that is lined up")])
        self.add_field(self.tr("S&hot"), self.shot)
        self.add_field(self.tr("&Measure"), self.measure)
        self.along = Range(self, self.tr("&Vary"), USUAL_STEPS, MOST_STEPS)
        self.each = Range(self, self.tr("For &each"), USUAL_CURVES, MOST_CURVES, optional=True)
        self.chart = Chart(window.voice)
        self.results.addWidget(self.chart)
        self._savers = (
            self.add_saver(self.tr("Save as &CSV…"), self._save_sheet),
            self.add_saver(self.tr("Save as &PNG…"), self._save_picture),
        )
        self._calm = QTimer(self, singleShot=True, interval=CALM)
        self._calm.timeout.connect(self._begin)
        self._worker = QTimer(self, interval=1)
        self._worker.timeout.connect(self._work)
        self.finished.connect(self._halt)
        self.measure.activated.connect(self._draw)
        for signal in (self.shot.activated, self.along.changed, self.each.changed):
            signal.connect(self._begin)
        for signal in (window.director.regime_changed, window.units_changed):
            signal.connect(self._begin_soon)
        window.stance.changed.connect(self._follow_stance)

    @property
    def complete(self) -> bool:
        return self.plan is not None and len(self.points) == self.plan.size

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self._begin()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._draw()

    def _follow_stance(self) -> None:
        if self.main.stance.delivery and self.shot.currentIndex() == LINED_UP:
            self._begin_soon()

    def _begin_soon(self) -> None:
        if self.isVisible():
            self._calm.start()

    def _halt(self) -> None:
        self._calm.stop()
        self._worker.stop()

    def _begin(self) -> None:
        self._halt()
        self.plan, self.points = None, []
        for saver in self._savers:
            saver.setEnabled(False)
        if not self.main.director.ready:
            self.status.setText(self.tr("Getting the physics ready…"))
            self._calm.start()
            return
        try:
            self.plan = self._planned()
        except InputError as error:
            self.chart.clear()
            self.status.setText(self.tr("Nothing to plot. {reason}.").format(reason=self.say(error.message)))
        else:
            self._worker.start()

    def _planned(self) -> Sweep:
        director = self.main.director
        regime, scenarios = director.moment.wanted, director.game.scenarios
        scenario: Scenario | None = scenarios.example(regime)
        if regime.game != self._game:
            self._game, self._lined_up = regime.game, None
            self.shot.setCurrentIndex(TYPICAL)
            self.form.setRowVisible(self.shot, self._modes.current.lines_up_shots)
            self.measure.clear()
            known = axes_of(regime, scenarios.example(regime))
            first, *second = usual_axes(known)
            self.along.offer(known, first)
            self.each.offer(known, second[0] if second else None)
        if self.shot.currentIndex() == LINED_UP:
            if delivery := self.main.stance.delivery:
                self._lined_up = scenarios.describe(director.line.end, delivery)
            scenario = self._lined_up
        if scenario is None:
            raise InputError(phrase("Experiments", "No shot is lined up on the table"))
        axes = tuple(filter(None, (self.along.axis(), self.each.axis())))
        if len({axis.key for axis in axes}) < len(axes):
            raise InputError(phrase("Experiments", "“{setting}” is chosen twice").format(setting=axes[0].label))
        plan = Sweep(regime, scenario, axes)
        plan.check_plot()
        measures = plan.measures
        if not self.measure.count():
            for name, measure in measures.items():
                self.measure.addItem(self.say(measure.label), name)
        return plan

    def _work(self) -> None:
        assert self.plan
        until = time.monotonic() + SLICE
        while not self.complete and time.monotonic() < until:
            self.points.append(self.plan.play(len(self.points)))
        text = self.tr("{done} of {shots} shots.").format(done=len(self.points), shots=self.plan.size)
        if self.complete:
            self._worker.stop()
            self._draw()
            for saver in self._savers:
                saver.setEnabled(True)
            if refusals := [point.refusal for point in self.points if point.refusal]:
                text = self.tr("{count} of {shots} shots cannot be played. In the first, {reason}.")
                text = text.format(count=len(refusals), shots=self.plan.size, reason=self.say(refusals[0]))
        self.status.setText(text)

    def _draw(self) -> None:
        if self.plan and self.complete:
            self.chart.draw(self.plan, self.points, self.measure.currentData())

    def _save_sheet(self) -> None:
        assert self.plan
        rows = list(self.plan.rows(self.points))
        self.save(self.chart.accessibleDescription(), ".csv", lambda path: write_csv(path, rows))

    def _save_picture(self) -> None:
        assert self.plan
        image = picture(self.main.voice, self.plan, self.points, self.measure.currentData())
        self.save(self.chart.accessibleDescription(), ".png", lambda path: list(write_png(path, image)))
