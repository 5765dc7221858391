"""What follows from the settings: the game's gauges, its side view and its warnings."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from qtboard.match.reports import Readout
from qtboard.ui.drawing_view import DrawingView
from qtboard.ui.features.regime.look import MARGIN, Note, Toggle, font_of, smooth_painter, tone
from qtboard.ui.voice import WindowVoice, plain_tip

ACROSS = 2  # gauges in a row
PADDING = 8  # px inside the panel


class ReadoutView(QWidget):
    def __init__(self, voice: WindowVoice) -> None:
        super().__init__()
        self._voice = voice
        self._readout: Readout | None = None
        self.gauges: list[tuple[Note, Note]] = []
        self.section = DrawingView(voice)
        self.caption, self.warnings = Note(), Note("warning")
        self.true_scale = Toggle()
        self._grid = QGridLayout()

        scale = Note()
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
        """A figure that differs from the one `in_force` is marked as pending, and tells that one in its tooltip."""
        self._readout, now = readout, dict(in_force.gauges if in_force else ())
        while len(self.gauges) < len(readout.gauges):
            self._add_gauge()
        for index, (label, figure) in enumerate(self.gauges):
            texts = (
                [self._voice.say(part) for part in readout.gauges[index]] if index < len(readout.gauges) else ["", ""]
            )
            label.say(texts[0])
            figure.say(texts[1])
            present = self._voice.say(now.get(readout.gauges[index].label, "–")) if in_force and texts[0] else texts[1]
            self._mark(figure, None if present == texts[1] else present)
        self.warnings.say("\n".join(self._voice.say(warning) for warning in readout.warnings))
        self._show_section()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.setBrush(tone("base"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(MARGIN, 4, -MARGIN, -6), 6, 6)

    def _mark(self, figure: Note, until_then: str | None) -> None:
        figure.set_shade("accent" if until_then else "text")
        tip = self.tr("With the pending changes. Until then: {value}").format(value=until_then) if until_then else ""
        figure.setToolTip(plain_tip(tip))

    def _add_gauge(self) -> None:
        row, column = divmod(len(self.gauges), ACROSS)
        label, figure = Note(), Note("text")
        figure.setFont(font_of(bold=True))
        label.setAlignment(Qt.AlignmentFlag.AlignTop)
        label.setContentsMargins(0, 0, 0, 4)
        self._grid.addWidget(figure, 2 * row, column)
        self._grid.addWidget(label, 2 * row + 1, column)
        self._grid.setColumnStretch(column, 1)
        self.gauges.append((label, figure))

    def _show_section(self) -> None:
        if self._readout:
            drawing = self._readout.true_section if self.true_scale.isChecked() else self._readout.section
            self.section.set_drawing(drawing)
            self.caption.setText(self._voice.say(drawing.caption or ""))
