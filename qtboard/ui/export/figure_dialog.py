"""The dialog that asks how to export the plots."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QLineEdit, QSpinBox, QWidget

from qtboard.ui.dialogs.prompts import Button, button_box
from qtboard.ui.widgets.controls import named
from qtboard.ui.widgets.layouts import column, row

FIRST_WIDTH, PLOT_HEIGHT = 680, 240  # px; the width is that of the text on an A4 or letter page
SIZES = (300, 4000)  # px
MAX_CAPTION = 500  # characters
CAPTION_WIDTH = 70  # characters


class FigureDialog(QDialog):
    """Asks for a figure's format, size and caption. It keeps the answers from one export to the next."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Export the Plots"))
        self.format = QComboBox()
        self.format.addItem(self.tr("SVG drawing"), ".svg")
        self.format.addItem(self.tr("PDF page"), ".pdf")
        self.format.addItem(self.tr("PNG picture"), ".png")
        self.format.addItem(self.tr("CSV table of the curves"), ".csv")
        self._width, self._height = (
            named(QSpinBox(minimum=SIZES[0], maximum=SIZES[1], singleStep=20, suffix=" px"), name)
            for name in (self.tr("Width"), self.tr("Height"))
        )
        self._width.setValue(FIRST_WIDTH)
        self.caption = QLineEdit(maxLength=MAX_CAPTION, clearButtonEnabled=True)
        self.caption.setMinimumWidth(CAPTION_WIDTH * self.fontMetrics().averageCharWidth())
        self.light = QCheckBox(self.tr("&Light colours, for paper"))
        self.light.setChecked(True)
        self.readouts = QCheckBox(self.tr("With the &readouts and measurements"))
        self._suggested: tuple[int, str] = 0, ""

        form = QFormLayout()
        form.addRow(self.tr("&Format"), self.format)
        form.addRow(self.tr("Width and height"), row(self._width, self._height))
        form.addRow(self.tr("&Caption"), self.caption)
        column(form, self.light, self.readouts, button_box(self, Button.Save | Button.Cancel), parent=self)
        self.format.currentIndexChanged.connect(self._enable_options)

    @property
    def figure_size(self) -> QSize:
        return QSize(self._width.value(), self._height.value())

    def ask(self, plots: int, caption: str) -> None:
        """Open the dialog. If the number of plots or the caption on offer has changed, suggest a height and that."""
        if (plots, caption) != self._suggested:
            self._suggested = plots, caption
            self._height.setValue(PLOT_HEIGHT * max(plots if plots <= 3 else (plots + 1) // 2, 1) + PLOT_HEIGHT // 4)
            self.caption.setText(caption)
            self.caption.setCursorPosition(0)
        self.open()

    def _enable_options(self) -> None:
        for widget in (self._width, self._height, self.caption, self.light, self.readouts):
            widget.setEnabled(self.format.currentData() != ".csv")
