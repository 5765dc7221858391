"""Shows what follows from the settings: derived values, a side view of the table, and warnings."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from qtboard.match.reports import Readout
from qtboard.ui.drawing_view import DrawingView
from qtboard.ui.features.regime.look import (
    MARGIN,
    SmallLabel,
    ToggleSwitch,
    antialiased_painter,
    app_font,
    theme_colour,
)
from qtboard.ui.voice import LocaleFormatter, plain_tooltip

VALUES_PER_ROW = 2  # gauges in a row
PADDING = 8  # px inside the panel


class ReadoutView(QWidget):
    """Shows a game's Readout: its warnings, derived values and side view."""

    def __init__(self, formatter: LocaleFormatter) -> None:
        super().__init__()
        self._formatter = formatter
        self._readout: Readout | None = None
        self.value_labels: list[tuple[SmallLabel, SmallLabel]] = []
        self.section = DrawingView(formatter)
        self.caption, self.warnings = SmallLabel(), SmallLabel("warning")
        self.true_scale = ToggleSwitch()
        self._grid = QGridLayout()

        scale = SmallLabel()
        scale.setText(self.tr("True scale"))
        scale.setWordWrap(False)
        scale.setMinimumWidth(0)
        self.true_scale.setAccessibleName(scale.text())
        self.true_scale.toggled.connect(self._show_section)
        self.section.setAccessibleName(self.tr("Side view"))
        self.section.setFixedHeight(self.section.sizeHint().height())
        self._grid.setHorizontalSpacing(8)
        self._grid.setVerticalSpacing(0)
        under = QHBoxLayout()
        under.addWidget(self.caption, 1)
        under.addWidget(scale)
        under.addWidget(self.true_scale)
        column = QVBoxLayout(self)
        column.setContentsMargins(MARGIN + PADDING, 4 + PADDING, MARGIN + PADDING, 6 + PADDING)
        column.setSpacing(4)
        column.addWidget(self.warnings)
        column.addLayout(self._grid)
        column.addWidget(self.section)
        column.addLayout(under)

    def show_readout(self, readout: Readout, in_force: Readout | None = None) -> None:
        """Show a readout.

        A value that differs from that of `in_force` is highlighted, with the latter in its tooltip.
        """
        self._readout, now = readout, dict(in_force.values if in_force else ())
        while len(self.value_labels) < len(readout.values):
            self._add_value_labels()
        for index, (label, figure) in enumerate(self.value_labels):
            texts = (
                [self._formatter.format(part) for part in readout.values[index]]
                if index < len(readout.values)
                else ["", ""]
            )
            label.show_text(texts[0])
            figure.show_text(texts[1])
            present = (
                self._formatter.format(now.get(readout.values[index].label, "–")) if in_force and texts[0] else texts[1]
            )
            self._mark_pending(figure, None if present == texts[1] else present)
        self.warnings.show_text("\n".join(self._formatter.format(warning) for warning in readout.warnings))
        self._show_section()

    def paintEvent(self, event: QPaintEvent) -> None:
        with antialiased_painter(self) as painter:
            painter.setBrush(theme_colour("base"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(MARGIN, 4, -MARGIN, -6), 6, 6)

    def _mark_pending(self, figure: SmallLabel, until_then: str | None) -> None:
        figure.set_colour("accent" if until_then else "text")
        tip = self.tr("With the pending changes. Until then: {value}").format(value=until_then) if until_then else ""
        figure.setToolTip(plain_tooltip(tip))

    def _add_value_labels(self) -> None:
        row, column = divmod(len(self.value_labels), VALUES_PER_ROW)
        label, figure = SmallLabel(), SmallLabel("text")
        figure.setFont(app_font(bold=True))
        label.setAlignment(Qt.AlignmentFlag.AlignTop)
        label.setContentsMargins(0, 0, 0, 4)
        self._grid.addWidget(figure, 2 * row, column)
        self._grid.addWidget(label, 2 * row + 1, column)
        self._grid.setColumnStretch(column, 1)
        self.value_labels.append((label, figure))

    def _show_section(self) -> None:
        if self._readout:
            drawing = self._readout.true_section if self.true_scale.isChecked() else self._readout.section
            self.section.set_drawing(drawing)
            self.caption.setText(self._formatter.format(drawing.caption or ""))
