"""The grid of text fields for stopwatch readings."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QScrollArea, QWidget

from qtboard.analysis.fitting.method import Reading, ReadingField, StopwatchExperiment
from qtboard.errors import InputError, quoted
from qtboard.phrases import Phrase, phrase
from qtboard.quantities import MAX_QUANTITY_LENGTH
from qtboard.ui.voice import LocaleFormatter, plain_label

FIRST_ROWS = 6
MOST_ROWS = 30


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
        for column, field in enumerate(exercise.fields, 1):
            self._grid.addWidget(plain_label(self._heading(field)), 0, column)
        for _ in range(min(max(FIRST_ROWS, len(typed) + 1), MOST_ROWS)):
            self._add_row()
        for row, texts in zip(self.rows, typed, strict=False):
            for edit, text in zip(row, texts, strict=True):
                edit.setText(text)

    @property
    def typed(self) -> list[list[str]]:
        """The text of the rows that are not empty.

        Bare numbers gain their unit, since the window's units may change.
        """
        fields = self._exercise.fields
        rows = [[self._with_unit(edit.text(), f) for edit, f in zip(row, fields, strict=True)] for row in self.rows]
        return [row for row in rows if any(row)]

    def read(self) -> tuple[list[Reading], Phrase | None]:
        """Return the valid readings, and the error in the first invalid row, or None."""
        readings, errors = [], []
        for number, row in enumerate(self.rows, 1):
            if any(edit.text().strip() for edit in row):
                try:
                    readings.append(self._parse_row(row))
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
        for column, field in enumerate(self._exercise.fields, 1):
            edit = QLineEdit(maxLength=MAX_QUANTITY_LENGTH)
            name = self.tr("{field} in {unit}, row {row}")
            edit.setAccessibleName(
                name.format(field=self._formatter.format(field.label), unit=self._symbol(field), row=number)
            )
            if number > FIRST_ROWS:  # the headings may have scrolled away
                edit.setPlaceholderText(self._heading(field))
            edit.installEventFilter(self)
            edit.textEdited.connect(self._edited)
            self._grid.addWidget(edit, number, column)
            edit.show()  # at once, or the focus would pass it by
            if last:
                QWidget.setTabOrder(last, edit)
            row.append(last := edit)
        self.rows.append(row)

    def _edited(self) -> None:
        if len(self.rows) < MOST_ROWS and any(edit.text() for edit in self.rows[-1]):
            self._add_row()
        self.changed.emit()
