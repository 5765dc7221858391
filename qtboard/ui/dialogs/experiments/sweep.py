"""The Sweep dialog: one shot played over a range of one or two settings, plotted again after every change."""

import time
from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from qtboard.analysis.sweep import DEFAULT_STEPS, MAX_CURVES, Axis, Sweep, SweepPoint, axes_of, default_axes
from qtboard.core.csv_writer import write_csv
from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import phrase, plural
from qtboard.match.commands import Scenario
from qtboard.settings.values import Count, Number, Value
from qtboard.ui.dialogs.experiments.base_dialog import ExperimentDialog, narrow_combo_box
from qtboard.ui.dialogs.experiments.sweep_plot import SweepPlot, render_sweep_plot
from qtboard.ui.export.rendering import write_png
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.mode import Modes

MOST_STEPS, USUAL_CURVES = 500, 3
TIME_SLICE = 0.005  # s of work before returning to the event loop
RESTART_DELAY = 150  # ms without a change before the sweep starts again
TYPICAL, LINED_UP = range(2)


class AxisEditor(QObject):
    """The fields for one axis: a setting, and for a number its two ends and its steps. A choice takes all values."""

    changed = Signal()

    def __init__(
        self, dialog: ExperimentDialog, label: str, steps: int, most_steps: int, optional: bool = False
    ) -> None:
        super().__init__(dialog)
        self._form, self._formatter, self._optional = dialog.form, dialog.main_window.formatter, optional
        self._known: Mapping[str, Axis] = {}
        self._exact: list[Value] = [0.0, 0.0]  # the exact ends; the fields show them rounded
        self.box = narrow_combo_box()
        self.ends = QLineEdit(), QLineEdit()
        self.steps = QSpinBox(minimum=2, maximum=most_steps, value=steps)
        self.steps.setKeyboardTracking(False)
        self._fields: tuple[QWidget, ...] = *self.ends, self.steps
        dialog.add_field(label, self.box)
        for text, field in zip((self.tr("from"), self.tr("to"), self.tr("steps")), self._fields, strict=True):
            dialog.add_field(text, field)
            field.setAccessibleName(f"{self.box.accessibleName()}: {text}")
        self.box.activated.connect(self._choose)
        self.steps.valueChanged.connect(self.changed)
        for end in self.ends:
            end.editingFinished.connect(lambda end=end: self.changed.emit() if end.isModified() else None)

    @property
    def _chosen(self) -> Axis | None:
        return self._known.get(self.box.currentData() or "")

    def set_axes(self, known: Mapping[str, Axis], first: Axis | None) -> None:
        """List the axes that can be swept, and select `first`."""
        self._known = known
        self.box.clear()
        if self._optional:
            self.box.addItem(self.tr("Nothing else"), "")
        named = phrase("Experiments", "{group}: {setting}")
        for key, axis in known.items():
            self.box.addItem(self._formatter.format(named.format(group=axis.group, setting=axis.label)), key)
        self.box.setCurrentIndex(self.box.findData(first.key) if first else 0)
        self._show_axis(first)

    def axis(self) -> Axis | None:
        """Return the axis that the fields describe, or None if none is chosen. Raises InputError for bad text."""
        axis = self._chosen
        if axis is None or not axis.numeric:
            return axis and axis.full_range()
        for index, end in enumerate(self.ends):
            if end.isModified():
                self._exact[index] = self._parse_end(axis, end.text())
        self._show_ends()
        return axis.between(self._exact[0], self._exact[1], self.steps.value())

    def _show_ends(self) -> None:
        if (axis := self._chosen) and axis.numeric:
            for end, value in zip(self.ends, self._exact, strict=True):
                end.setText(self._formatter.format(axis.kind.show(value)))

    def _choose(self) -> None:
        self._show_axis(self._chosen and self._chosen.full_range())
        self.changed.emit()

    def _show_axis(self, axis: Axis | None) -> None:
        for field in self._fields:
            self._form.setRowVisible(field, bool(axis and axis.numeric))
        if axis:
            self._exact = [axis.values[0], axis.values[-1]]
            self._show_ends()

    def _parse_end(self, axis: Axis, text: str) -> Value:
        """Parse the text of one end. A number without a unit is in the displayed unit."""
        assert isinstance(axis.kind, Number | Count)
        try:
            value = axis.kind.parse(self._formatter.read(text, axis.dimension))
        except InputError:
            value = None
        if value is None:
            message = phrase("Experiments", "“{setting}” cannot be {text}. It must be {allowed}")
            raise InputError(message.format(setting=axis.label, text=quoted(text), allowed=axis.kind.allowed))
        return value


class SweepDialog(ExperimentDialog):
    """Plays one shot for every value of the chosen settings, and plots a measure of the results.

    The work is mostly Python, which would stall the window from a thread, so a timer runs it in short slices.
    """

    def __init__(self, window: MainWindow, modes: Modes) -> None:
        super().__init__(window)
        self._modes = modes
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
            self.status.setText(self.tr("Nothing to plot. {reason}.").format(reason=self.to_text(error.message)))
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
        if not self.measure.count():
            for name, measure in plan.measures.items():
                self.measure.addItem(self.to_text(measure.label), name)
        return plan

    def _run_slice(self) -> None:
        assert self.plan
        until = time.monotonic() + TIME_SLICE
        while not self.complete and time.monotonic() < until:
            self.points.append(self.plan.play(len(self.points)))
        progress = plural("Experiments", "{done} of %n shots.", "{done} of %n shot.", self.plan.size)
        text = self.to_text(progress.format(done=len(self.points)))
        if self.complete:
            self._slice_timer.stop()
            self._draw()
            for button in self._save_buttons:
                button.setEnabled(True)
            if refusals := [point.refusal for point in self.points if point.refusal]:
                words = plural(
                    "Experiments",
                    "{count} of %n shots cannot be played. In the first, {reason}.",
                    "{count} of %n shot cannot be played. In the first, {reason}.",
                    self.plan.size,
                )
                text = self.to_text(words.format(count=len(refusals), reason=refusals[0]))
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
