"""A combo box that elides long text."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QStyle, QStyleOptionComboBox

from qtboard.phrases import phrase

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
