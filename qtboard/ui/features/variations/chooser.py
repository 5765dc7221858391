"""Names the line that is on show, beside the timeline, once a match has more than one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from qtboard.ui.choice_box import ChoiceBox
from qtboard.ui.features.timeline.bar import ROW
from qtboard.ui.features.variations.branching import Branching
from qtboard.ui.main_window import MainWindow

WIDTH = 14  # characters


class LineChooser(ChoiceBox):
    def __init__(self, window: MainWindow, branching: Branching) -> None:
        super().__init__()
        self._director, self._branching = window.director, branching
        self.setAccessibleName(self.tr("Line of play"))
        self.setToolTip(self.tr("Line of play ([ and ])"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(ROW)
        self.setMinimumContentsLength(WIDTH)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(lambda index: branching.switch(self._director.recording.lines[index]))
        branching.changed.connect(self._show)

    def _show(self) -> None:
        lines = self._director.recording.lines
        self.clear()
        self.addItems([self._branching.title(line) for line in lines])
        self.setCurrentIndex(lines.index(self._director.line))
        self.setVisible(len(lines) > 1)
