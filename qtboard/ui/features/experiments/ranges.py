"""The form fields that choose one axis of a sweep."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLineEdit, QSpinBox

from qtboard.analysis.sweep_axes import Axis
from qtboard.errors import InputError, quoted
from qtboard.phrases import phrase
from qtboard.settings.values import Count, Number, Value
from qtboard.ui.features.experiments.frame import ExperimentDialog, narrow_combo_box


class AxisEditor(QObject):
    """The fields for one axis: a setting, and for a number its two ends and its steps.

    A choice takes all its values.
    """

    changed = Signal()

    def __init__(
        self, dialog: ExperimentDialog, label: str, steps: int, most_steps: int, optional: bool = False
    ) -> None:
        super().__init__(dialog)
        self._form, self._formatter, self._optional = dialog.form, dialog.main_window.formatter, optional
        self._known: Mapping[str, Axis] = {}
        self._exact: list[Value] = [0.0, 0.0]  # the ends, of which the fields show a rounding
        self.box = narrow_combo_box()
        self.ends = QLineEdit(), QLineEdit()
        self.steps = QSpinBox(minimum=2, maximum=most_steps, value=steps)
        self.steps.setKeyboardTracking(False)
        dialog.add_field(label, self.box)
        for text, field in zip((self.tr("from"), self.tr("to"), self.tr("steps")), self._fields, strict=True):
            dialog.add_field(text, field)
            field.setAccessibleName(f"{self.box.accessibleName()}: {text}")
        self.box.activated.connect(self._choose)
        self.steps.valueChanged.connect(self.changed)
        for end in self.ends:
            end.editingFinished.connect(lambda end=end: self.changed.emit() if end.isModified() else None)

    @property
    def _fields(self) -> tuple[QLineEdit | QSpinBox, ...]:
        return *self.ends, self.steps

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
        self.show_ends()
        return axis.between(self._exact[0], self._exact[1], self.steps.value())

    def show_ends(self) -> None:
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
            self.show_ends()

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
