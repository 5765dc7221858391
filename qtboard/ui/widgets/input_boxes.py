"""A combo box that elides long text, and a spin box for a physical quantity."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QStyle, QStyleOptionComboBox

from qtboard.core.phrases import phrase
from qtboard.core.units import Unit

# For a preset of which a value has been changed: "Concave" could by then be a dome.
CUSTOM = phrase("RegimeDock", "Custom")


class ElidingComboBox(QComboBox):
    """A combo box that ends long text with an ellipsis, and paints its placeholder in the normal text colour."""

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        whole, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        text_width = self.style().subControlRect(whole, option, field, self).width() - 2
        text = self.placeholderText() if self.currentIndex() < 0 else self.currentText()
        option.currentText = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, text_width)
        with QPainter(self) as painter:
            self.style().drawComplexControl(whole, option, painter, self)
            self.style().drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option, painter, self)


class QuantitySpinBox(QDoubleSpinBox):
    """A spin box that displays `unit`, but takes and emits SI values. The wheel works only while it has the focus."""

    edited = Signal(float)

    def __init__(self, name: str, unit: Unit, low: float, high: float, decimals: int) -> None:
        super().__init__()
        self._size = unit.size
        self.setAccessibleName(name)
        self.setDecimals(decimals)
        self.setRange(low / unit.size, high / unit.size)
        self.setSingleStep(10.0**-decimals)
        self.setSuffix(unit.symbol if unit.symbol in ("", "°") else f" {unit.symbol}")
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setKeyboardTracking(False)
        self.setCorrectionMode(QDoubleSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.valueChanged.connect(lambda shown: self.edited.emit(shown * unit.size))

    def show_value(self, value: float) -> None:
        """Set the value without emitting `edited`."""
        with QSignalBlocker(self):
            self.setValue(value / self._size)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()
