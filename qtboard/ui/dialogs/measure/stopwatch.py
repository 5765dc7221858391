"""The stopwatch wizard: a page of readings for each of the game's exercises, then the results."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QScrollArea, QWidget, QWizard, QWizardPage

from qtboard.analysis.calibration.estimates import Estimate, apply_estimates
from qtboard.analysis.calibration.method import (
    STOPWATCH_SOURCE,
    Reading,
    ReadingField,
    StopwatchExperiment,
    method_of,
    solve_experiments,
)
from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import Phrase, phrase, plural
from qtboard.core.quantities import MAX_QUANTITY_LENGTH
from qtboard.settings.schema import Regime, settings_of
from qtboard.ui.background_jobs import JobRunner
from qtboard.ui.dialogs.measure.findings import FindingsTable, save_measured_regime
from qtboard.ui.dialogs.prompts import set_up_dialog
from qtboard.ui.formatter import LocaleFormatter, plain_label
from qtboard.ui.main_window import MainWindow
from qtboard.ui.widgets.controls import SmallLabel, named
from qtboard.ui.widgets.drawing_view import DrawingView
from qtboard.ui.widgets.layouts import Stretch, column, row

FIRST_ROWS = 6
MOST_ROWS = 30

DIALOG_SIZE = (900, 620)  # px
SKETCH_HEIGHT = 170  # px
ERROR_DELAY = 1200  # ms without typing before a fault is pointed out, since every reading begins as a wrong one


class ReadingsGrid(QScrollArea):
    """A grid with one reading a row. It gains a row when the last is typed in. Enter moves to the next field."""

    changed = Signal()

    def __init__(self, formatter: LocaleFormatter, exercise: StopwatchExperiment[Any], typed: list[list[str]]) -> None:
        super().__init__()
        self._formatter, self._exercise = formatter, exercise
        self.rows: list[list[QLineEdit]] = []
        self._grid = QGridLayout(inner := QWidget())
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._grid.setContentsMargins(0, 0, 6, 0)
        self._grid.setVerticalSpacing(4)
        self.setWidget(inner)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for place, field in enumerate(exercise.fields, 1):
            self._grid.addWidget(plain_label(self._heading(field)), 0, place)
        for _ in range(min(max(FIRST_ROWS, len(typed) + 1), MOST_ROWS)):
            self._add_row()
        for edits, texts in zip(self.rows, typed, strict=False):
            for edit, text in zip(edits, texts, strict=True):
                edit.setText(text)

    @property
    def typed(self) -> list[list[str]]:
        """The text of the rows that are not empty. Bare numbers gain their unit, since the units may change."""
        fields = self._exercise.fields
        rows = [[self._with_unit(edit.text(), f) for edit, f in zip(row, fields, strict=True)] for row in self.rows]
        return [row for row in rows if any(row)]

    def read(self) -> tuple[list[Reading], Phrase | None]:
        """Return the valid readings, and the error in the first invalid row, or None."""
        readings, errors = [], []
        for number, edits in enumerate(self.rows, 1):
            if any(edit.text().strip() for edit in edits):
                try:
                    readings.append(self._parse_row(edits))
                except InputError as error:
                    errors.append(phrase("Measuring", "Row {row}: {fault}.").format(row=number, fault=error.message))
        return readings, next(iter(errors), None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QLineEdit) and isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:  # noqa: SIM102
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and watched.text().strip():
                self.focusNextChild()
                return True
        return super().eventFilter(watched, event)

    def _symbol(self, field: ReadingField) -> str:
        return self._formatter.unit(field.kind.dimension).symbol

    def _heading(self, field: ReadingField) -> str:
        return f"{self._formatter.format(field.label)} ({self._symbol(field)})"

    def _with_unit(self, text: str, field: ReadingField) -> str:
        try:
            value = self._formatter.read(text, field.kind.dimension)
            longer = f"{text.strip()} {self._symbol(field)}"
            return longer if self._formatter.read(longer, field.kind.dimension) == value else text.strip()
        except InputError:
            return text.strip()

    def _parse_row(self, row: list[QLineEdit]) -> Reading:
        reading = tuple(
            self._parse_field(edit.text(), field) for edit, field in zip(row, self._exercise.fields, strict=True)
        )
        if fault := self._exercise.fault(reading):
            raise InputError(fault)
        return reading

    def _parse_field(self, text: str, field: ReadingField) -> float:
        if not text.strip():
            raise InputError(phrase("Measuring", "{field} is missing").format(field=field.label))
        try:
            value = field.kind.parse(self._formatter.read(text, field.kind.dimension))
        except InputError as error:
            message = phrase("Measuring", "{field} is {value}, but {reason}")
            raise InputError(message.format(field=field.label, value=quoted(text), reason=error.message)) from None
        if value is None:
            message = phrase("Measuring", "{field} is {value}, but must be {allowed}")
            shown = self._with_unit(text, field)
            raise InputError(message.format(field=field.label, value=shown, allowed=field.kind.allowed))
        return value

    def _add_row(self) -> None:
        number, row = len(self.rows) + 1, []
        last = self.rows[-1][-1] if self.rows else None
        self._grid.addWidget(plain_label(str(number)), number, 0)
        for place, field in enumerate(self._exercise.fields, 1):
            edit = QLineEdit(maxLength=MAX_QUANTITY_LENGTH)
            name, label = self.tr("{field} in {unit}, row {row}"), self._formatter.format(field.label)
            edit.setAccessibleName(name.format(field=label, unit=self._symbol(field), row=number))
            if number > FIRST_ROWS:  # the headings may have scrolled away
                edit.setPlaceholderText(self._heading(field))
            edit.installEventFilter(self)
            edit.textEdited.connect(self._edited)
            self._grid.addWidget(edit, number, place)
            edit.show()  # at once, or the focus would pass it by
            if last:
                QWidget.setTabOrder(last, edit)
            row.append(last := edit)
        self.rows.append(row)

    def _edited(self) -> None:
        if len(self.rows) < MOST_ROWS and any(edit.text() for edit in self.rows[-1]):
            self._add_row()
        self.changed.emit()


class ExercisePage(QWizardPage):
    """The wizard's page for one exercise. It is complete when it is empty, or has enough valid readings."""

    def __init__(self, formatter: LocaleFormatter, exercise: StopwatchExperiment[Any], typed: list[list[str]]) -> None:
        super().__init__()
        self._formatter, self._exercise = formatter, exercise
        self.grid = ReadingsGrid(formatter, exercise, typed)
        self.status, self.error_label = plain_label(wrap=True), SmallLabel("warning")
        self._error_timer = QTimer(self, singleShot=True, interval=ERROR_DELAY)
        self.setTitle(formatter.format(exercise.title))
        sketch = named(DrawingView(formatter), self.tr("What to measure"))
        sketch.set_drawing(exercise.drawing)
        sketch.setFixedHeight(SKETCH_HEIGHT)
        self.error_label.setFont(self.font())
        hint = SmallLabel(text=self.tr("Any unit can be typed, such as 14 ft 2 in, 7 1/4 in or 432 cm."))
        beside = column(self.status, self.error_label, Stretch(factor=0), hint)
        body = row(Stretch(self.grid), Stretch(beside), spacing=18)
        column(plain_label(formatter.format(exercise.instructions), wrap=True), sketch, Stretch(body), parent=self)
        self.grid.changed.connect(self._edited)
        self._error_timer.timeout.connect(self._show_error)
        self._show_error()

    def isComplete(self) -> bool:
        readings, fault = self.grid.read()
        return fault is None and not 0 < len(readings) < self._exercise.min_readings

    def show_findings(self, regime: Regime, findings: Sequence[Estimate]) -> None:
        lines = [self._formatter.format(_describe_finding(regime, found)) for found in findings]
        needed = plural(
            "Measuring",
            "Give at least %n readings, or none to skip this step.",
            "Give at least %n reading, or none to skip this step.",
            self._exercise.min_readings,
        )
        self.status.setText("\n\n".join(lines) or self._formatter.format(needed))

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
    label = settings_of(type(regime))[found.key].label
    value = found.kind.show(found.value_to_save if found.accepted else 0.0)
    return message.format(setting=label, value=value, interval=found.interval, verdict=found.verdict)


class FindingsPage(QWizardPage):
    """The wizard's last page, which shows the measured settings and holds the regime to save."""

    def __init__(self, formatter: LocaleFormatter) -> None:
        super().__init__()
        self._formatter = formatter
        self.regime: Regime | None = None  # the one to save
        self.table, self.status = FindingsTable(formatter), plain_label(wrap=True)
        self.setTitle(self.tr("Your table"))
        column(self.table, self.status, Stretch(), parent=self)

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
        set_up_dialog(self, self.tr("Measure with a Stopwatch"), DIALOG_SIZE)
        self.setWizardStyle(QWizard.WizardStyle.ClassicStyle)
        self.setOption(QWizard.WizardOption.NoBackButtonOnStartPage)
        self.setButtonText(QWizard.WizardButton.FinishButton, self.tr("&Save Regime…"))
        for page in self.pages:
            self.addPage(page)
            page.grid.changed.connect(self._solve)
            page.show_findings(regime, ())
        self.addPage(self.findings_page)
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
