"""The combo box beside the timeline that chooses the line of play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from qtboard.ui.choice_box import ElidingComboBox
from qtboard.ui.features.timeline.bar import ROW_HEIGHT
from qtboard.ui.features.variations.branching import VariationsController
from qtboard.ui.main_window import MainWindow

CHOOSER_WIDTH = 14  # characters


class LineComboBox(ElidingComboBox):
    """Shows and switches the current line of play. It is hidden while the match has only one."""

    def __init__(self, window: MainWindow, branching: VariationsController) -> None:
        super().__init__()
        self._controller, self._branching = window.controller, branching
        self.setAccessibleName(self.tr("Line of play"))
        self.setToolTip(self.tr("Line of play ([ and ])"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(ROW_HEIGHT)
        self.setMinimumContentsLength(CHOOSER_WIDTH)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(lambda index: branching.switch_to(self._controller.recording.lines[index]))
        branching.changed.connect(self._refresh)

    def _refresh(self) -> None:
        lines = self._controller.recording.lines
        self.clear()
        self.addItems([self._branching.title(line) for line in lines])
        self.setCurrentIndex(lines.index(self._controller.line))
        self.setVisible(len(lines) > 1)
