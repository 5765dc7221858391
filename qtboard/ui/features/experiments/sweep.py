"""The Sweep dialog: one shot played over a range of one or two settings, plotted again after every change."""

import time

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QShowEvent

from qtboard.analysis.sweep import MAX_CURVES, Sweep, SweepPoint
from qtboard.analysis.sweep_axes import DEFAULT_STEPS, axes_of, default_axes
from qtboard.csvtext import write_csv
from qtboard.errors import InputError
from qtboard.match.game import Scenario
from qtboard.phrases import phrase
from qtboard.ui.features.experiments.chart import SweepPlot, render_sweep_plot
from qtboard.ui.features.experiments.frame import ExperimentDialog, narrow_combo_box
from qtboard.ui.features.experiments.ranges import AxisEditor
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.mode import Modes
from qtboard.ui.pictures.png import write_png

MOST_STEPS, USUAL_CURVES = 500, 3
TIME_SLICE = 0.005  # s of work between looks at the mouse
RESTART_DELAY = 150  # ms without a change before the sweep starts again
TYPICAL, LINED_UP = range(2)


class SweepDialog(ExperimentDialog):
    """Plays one shot for every value of the chosen settings, and plots a measure of the results.

    The work is mostly Python, which would stall the window from a thread, so a timer runs it in short slices.
    """

    def __init__(self, window: MainWindow, modes: Modes) -> None:
        self._modes = modes
        super().__init__(window)
        self.set_heading(
            self.tr("Sweep a Shot"),
            self.tr("One shot is played again and again, under the regime on the table, while a setting changes."),
        )
        self.plan: Sweep | None = None
        self.points: list[SweepPoint] = []
        self._game = ""
        self._lined_up: Scenario | None = None
        self.shot, self.measure = narrow_combo_box(), narrow_combo_box()
        self.shot.addItems([self.tr("A typical shot"), self.tr("The shot that is lined up")])
        self.add_field(self.tr("S&hot"), self.shot)
        self.add_field(self.tr("&Measure"), self.measure)
        self.along = AxisEditor(self, self.tr("&Vary"), DEFAULT_STEPS, MOST_STEPS)
        self.each = AxisEditor(self, self.tr("For &each"), USUAL_CURVES, MAX_CURVES, optional=True)
        self.chart = SweepPlot(window.formatter)
        self.results.addWidget(self.chart)
        self._save_buttons = (
            self.add_save_button(self.tr("Save as &CSV…"), self._save_csv),
            self.add_save_button(self.tr("Save as &PNG…"), self._save_png),
        )
        self._restart_timer = QTimer(self, singleShot=True, interval=RESTART_DELAY)
        self._restart_timer.timeout.connect(self._restart)
        self._slice_timer = QTimer(self, interval=1)
        self._slice_timer.timeout.connect(self._run_slice)
        self.finished.connect(self._stop)
        self.measure.activated.connect(self._draw)
        for signal in (self.shot.activated, self.along.changed, self.each.changed):
            signal.connect(self._restart)
        for signal in (window.controller.regime_changed, window.units_changed):
            signal.connect(self._restart_soon)
        window.aim_model.changed.connect(self._on_aim_changed)

    @property
    def complete(self) -> bool:
        return self.plan is not None and len(self.points) == self.plan.size

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self._restart()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._draw()

    def _on_aim_changed(self) -> None:
        if self.main_window.aim_model.delivery and self.shot.currentIndex() == LINED_UP:
            self._restart_soon()

    def _restart_soon(self) -> None:
        if self.isVisible():
            self._restart_timer.start()

    def _stop(self) -> None:
        self._restart_timer.stop()
        self._slice_timer.stop()

    def _restart(self) -> None:
        self._stop()
        self.plan, self.points = None, []
        for button in self._save_buttons:
            button.setEnabled(False)
        if not self.main_window.controller.ready:
            self.status.setText(self.tr("Getting the physics ready…"))
            self._restart_timer.start()
            return
        try:
            self.plan = self._build_sweep()
        except InputError as error:
            self.chart.clear()
            self.status.setText(self.tr("Nothing to plot. {reason}.").format(reason=self.say(error.message)))
        else:
            self._slice_timer.start()

    def _build_sweep(self) -> Sweep:
        controller = self.main_window.controller
        regime, scenarios = controller.moment.requested, controller.game.scenarios
        scenario: Scenario | None = scenarios.example(regime)
        if regime.game != self._game:
            self._game, self._lined_up = regime.game, None
            self.shot.setCurrentIndex(TYPICAL)
            self.form.setRowVisible(self.shot, self._modes.current.lines_up_shots)
            self.measure.clear()
            known = axes_of(regime, scenarios.example(regime))
            first, *second = default_axes(known)
            self.along.set_axes(known, first)
            self.each.set_axes(known, second[0] if second else None)
        if self.shot.currentIndex() == LINED_UP:
            if delivery := self.main_window.aim_model.delivery:
                self._lined_up = scenarios.describe(controller.line.end, delivery)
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

    def _run_slice(self) -> None:
        assert self.plan
        until = time.monotonic() + TIME_SLICE
        while not self.complete and time.monotonic() < until:
            self.points.append(self.plan.play(len(self.points)))
        text = self.tr("{done} of {shots} shots.").format(done=len(self.points), shots=self.plan.size)
        if self.complete:
            self._slice_timer.stop()
            self._draw()
            for button in self._save_buttons:
                button.setEnabled(True)
            if refusals := [point.refusal for point in self.points if point.refusal]:
                text = self.tr("{count} of {shots} shots cannot be played. In the first, {reason}.")
                text = text.format(count=len(refusals), shots=self.plan.size, reason=self.say(refusals[0]))
        self.status.setText(text)

    def _draw(self) -> None:
        if self.plan and self.complete:
            self.chart.draw(self.plan, self.points, self.measure.currentData())

    def _save_csv(self) -> None:
        assert self.plan
        rows = list(self.plan.rows(self.points))
        self.save(self.chart.accessibleDescription(), ".csv", lambda path: write_csv(path, rows))

    def _save_png(self) -> None:
        assert self.plan
        image = render_sweep_plot(self.main_window.formatter, self.plan, self.points, self.measure.currentData())
        self.save(self.chart.accessibleDescription(), ".png", lambda path: list(write_png(path, image)))
