"""The stopwatch wizard: a page for each of the game's exercises, then the results."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWizard, QWizardPage

from qtboard.analysis.fitting.findings import Estimate, apply_estimates
from qtboard.analysis.fitting.method import StopwatchExperiment, method_of
from qtboard.analysis.fitting.stopwatch import STOPWATCH_SOURCE, solve_experiments
from qtboard.errors import InputError
from qtboard.phrases import Phrase, phrase
from qtboard.settings.schema import Regime, settings_of
from qtboard.ui.drawing_view import DrawingView
from qtboard.ui.features.measure.results import FindingsTable, save_measured_regime
from qtboard.ui.features.measure.sheet import ReadingsGrid
from qtboard.ui.features.regime.look import SmallLabel
from qtboard.ui.jobs import JobRunner
from qtboard.ui.main_window import MainWindow
from qtboard.ui.voice import LocaleFormatter, plain_label

DIALOG_SIZE = (900, 620)  # px
SKETCH_HEIGHT = 170  # px
ERROR_DELAY = 1200  # ms without typing before a fault is pointed out, since every reading begins as a wrong one


class ExercisePage(QWizardPage):
    """The wizard's page for one exercise. It is complete when it is empty, or has enough valid readings."""

    def __init__(self, formatter: LocaleFormatter, exercise: StopwatchExperiment[Any], typed: list[list[str]]) -> None:
        super().__init__()
        self._formatter, self._exercise = formatter, exercise
        self.grid = ReadingsGrid(formatter, exercise, typed)
        self.status, self.error_label = plain_label(wrap=True), SmallLabel("warning")
        self._error_timer = QTimer(self, singleShot=True, interval=ERROR_DELAY)
        self.setTitle(formatter.format(exercise.title))
        sketch = DrawingView(formatter)
        sketch.set_drawing(exercise.drawing)
        sketch.setAccessibleName(self.tr("What to measure"))
        sketch.setFixedHeight(SKETCH_HEIGHT)
        self.error_label.setFont(self.font())
        hint = SmallLabel()
        hint.show_text(self.tr("Any unit can be typed, such as 14 ft 2 in, 7 1/4 in or 432 cm."))
        beside = QVBoxLayout()
        for widget in (self.status, self.error_label):
            beside.addWidget(widget)
        beside.addStretch()
        beside.addWidget(hint)
        row = QHBoxLayout()
        row.setSpacing(18)
        row.addWidget(self.grid, 1)
        row.addLayout(beside, 1)
        column = QVBoxLayout(self)
        column.addWidget(plain_label(formatter.format(exercise.instructions), wrap=True))
        column.addWidget(sketch)
        column.addLayout(row, 1)
        self.grid.changed.connect(self._edited)
        self._error_timer.timeout.connect(self._show_error)
        self._show_error()

    def isComplete(self) -> bool:
        readings, fault = self.grid.read()
        return fault is None and not 0 < len(readings) < self._exercise.min_readings

    def show_findings(self, regime: Regime, findings: Sequence[Estimate]) -> None:
        lines = [self._formatter.format(_describe_finding(regime, found)) for found in findings]
        needed = self.tr("Give at least {count} readings, or none to skip this step.")
        self.status.setText("\n\n".join(lines) or needed.format(count=self._exercise.min_readings))

    def _edited(self) -> None:
        self.error_label.show_text("")
        self._error_timer.start()
        self.completeChanged.emit()

    def _show_error(self) -> None:
        self.error_label.show_text(self._formatter.format(self.grid.read()[1] or ""))


def _describe_finding(regime: Regime, found: Estimate) -> Phrase:
    if found.accepted:
        message = phrase("Measuring", "{setting}: {value}\n95 % interval: {interval}")
    else:
        message = phrase("Measuring", "{setting} is {verdict}.\n95 % interval: {interval}")
    label, value = (
        settings_of(type(regime))[found.key].label,
        found.kind.show(found.value_to_save if found.accepted else 0.0),
    )
    return message.format(setting=label, value=value, interval=found.interval, verdict=found.verdict)


class FindingsPage(QWizardPage):
    """The wizard's last page, which shows the measured settings and holds the regime to save."""

    def __init__(self, formatter: LocaleFormatter) -> None:
        super().__init__()
        self._formatter = formatter
        self.regime: Regime | None = None  # the one to save
        self.table, self.status = FindingsTable(formatter), plain_label(wrap=True)
        self.setTitle(self.tr("Your table"))
        column = QVBoxLayout(self)
        column.addWidget(self.table)
        column.addWidget(self.status)
        column.addStretch()

    def isComplete(self) -> bool:
        return self.regime is not None

    def show_busy(self) -> None:
        self._set_result(None, self.tr("Working it out…"))

    def show_findings(self, regime: Regime, findings: Sequence[Estimate]) -> None:
        self.table.show_findings(regime, findings)
        self.table.setVisible(bool(findings))
        if not any(found.accepted for found in findings):
            self._set_result(None, self.tr("Nothing is settled yet. Go back, and add some readings."))
            return
        try:
            result = apply_estimates(regime, findings, STOPWATCH_SOURCE, self._formatter)
        except InputError as error:
            self._set_result(None, self._formatter.format(error.message))
            return
        words = self.tr(
            "The saved regime marks these values as measured, and keeps all else from “{name}”. The intervals come "
            "from how your readings scatter, so they cannot show a habit such as always stopping the watch late."
        )
        self._set_result(result, words.format(name=regime.name))

    def _set_result(self, regime: Regime | None, words: str) -> None:
        self.regime = regime
        self.status.setText(words)
        self.completeChanged.emit()


class StopwatchWizard(QWizard):
    """Measures a real table from stopwatch readings. `typed` keeps each exercise's text between openings."""

    def __init__(self, window: MainWindow, regime: Regime, typed: dict[str, list[list[str]]]) -> None:
        exercises = method_of(regime).experiments(regime)
        super().__init__(window)
        self._window, self._regime, self._exercises, self._typed = window, regime, exercises, typed
        self._jobs = JobRunner(self)
        self.pages = [ExercisePage(window.formatter, each, typed.get(each.title.source, [])) for each in exercises]
        self.findings_page = FindingsPage(window.formatter)
        self.setWindowTitle(self.tr("Measure with a Stopwatch"))
        self.setWizardStyle(QWizard.WizardStyle.ClassicStyle)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setOption(QWizard.WizardOption.NoBackButtonOnStartPage)
        self.setButtonText(QWizard.WizardButton.FinishButton, self.tr("&Save Regime…"))
        for page in self.pages:
            self.addPage(page)
            page.grid.changed.connect(self._solve)
            page.show_findings(regime, ())
        self.addPage(self.findings_page)
        self.resize(*DIALOG_SIZE)
        self.finished.connect(self._finish)
        window.closing.connect(self._jobs.stop)
        self._solve()

    def accept(self) -> None:
        if self.findings_page.regime is not None:
            save_measured_regime(self._window, self, self.findings_page.regime)

    def _solve(self) -> None:
        regime, exercises, readings = self._regime, self._exercises, [page.grid.read()[0] for page in self.pages]
        self.findings_page.show_busy()
        self._jobs.start(lambda: solve_experiments(regime, exercises, readings), self._show_findings)

    def _show_findings(self, findings: list[list[Estimate]]) -> None:
        for page, own in zip(self.pages, findings, strict=True):
            page.show_findings(self._regime, own)
        self.findings_page.show_findings(self._regime, [found for own in findings for found in own])

    def _finish(self) -> None:
        self._jobs.stop()
        for exercise, page in zip(self._exercises, self.pages, strict=True):
            self._typed[exercise.title.source] = page.grid.typed
