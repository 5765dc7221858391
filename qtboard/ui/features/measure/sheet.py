"""A grid in which readings are typed, one a row."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QScrollArea, QWidget

from qtboard.analysis.fitting.method import Exercise, Field, Reading
from qtboard.errors import InputError, quoted
from qtboard.phrases import Phrase, phrase
from qtboard.quantities import LONGEST
from qtboard.ui.voice import WindowVoice, plain_label

FIRST_ROWS = 6
MOST_ROWS = 30


class Sheet(QScrollArea):
    """It grows by a row when its last is begun. Enter moves on, like Tab."""

    changed = Signal()

    def __init__(self, voice: WindowVoice, exercise: Exercise[Any], typed: list[list[str]]) -> None:
        super().__init__()
        self._voice, self._exercise = voice, exercise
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
        """The rows that are begun, with the unit after each bare number, since the window's units may change."""
        fields = self._exercise.fields
        rows = [[self._with_unit(edit.text(), f) for edit, f in zip(row, fields, strict=True)] for row in self.rows]
        return [row for row in rows if any(row)]

    def read(self) -> tuple[list[Reading], Phrase | None]:
        """Return the good readings, and what is wrong with the first row that is not."""
        readings, faults = [], []
        for number, row in enumerate(self.rows, 1):
            if any(edit.text().strip() for edit in row):
                try:
                    readings.append(self._reading(row))
                except InputError as error:
                    faults.append(phrase("Measuring", "Row {row}: {fault}.").format(row=number, fault=error.message))
        return readings, next(iter(faults), None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QLineEdit) and isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:  # noqa: SIM102
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and watched.text().strip():
                self.focusNextChild()
                return True
        return super().eventFilter(watched, event)

    def _symbol(self, field: Field) -> str:
        return self._voice.unit(field.kind.dimension).symbol

    def _heading(self, field: Field) -> str:
        return f"{self._voice.say(field.label)} ({self._symbol(field)})"

    def _with_unit(self, text: str, field: Field) -> str:
        try:
            value = self._voice.read(text, field.kind.dimension)
            longer = f"{text.strip()} {self._symbol(field)}"
            return longer if self._voice.read(longer, field.kind.dimension) == value else text.strip()
        except InputError:
            return text.strip()

    def _reading(self, row: list[QLineEdit]) -> Reading:
        reading = tuple(self._value(edit.text(), field) for edit, field in zip(row, self._exercise.fields, strict=True))
        if fault := self._exercise.fault(reading):
            raise InputError(fault)
        return reading

    def _value(self, text: str, field: Field) -> float:
        if not text.strip():
            raise InputError(phrase("Measuring", "{field} is missing").format(field=field.label))
        try:
            value = field.kind.parse(self._voice.read(text, field.kind.dimension))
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
            edit = QLineEdit(maxLength=LONGEST)
            name = self.tr("{field} in {unit}, row {row}")
            edit.setAccessibleName(
                name.format(field=self._voice.say(field.label), unit=self._symbol(field), row=number)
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
