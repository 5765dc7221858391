"""The two lines of text under the table: the referee's latest ruling, and a hint on what to do next."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QPalette, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from qtboard.ui.formatter import plain_label, plain_menu_text, plain_tooltip
from qtboard.ui.theme import DARK

MESSAGE_TIME = 4000, 45  # ms, and ms more for each character

ButtonSpec = tuple[str, Callable[[], object]]


def set_text_colour(label: QLabel, colour: str) -> None:
    palette = label.palette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
    label.setPalette(palette)


class Banner(QWidget):
    """Shows the latest ruling or a temporary message, a hint, and buttons for what the player can do next.

    Its height is fixed, so the table does not move under the pointer. A long ruling hides the hint.
    """

    def __init__(self) -> None:
        super().__init__()
        self.ruling = plain_label(wrap=True)
        self.hint = plain_label()
        self.buttons: list[QPushButton] = []
        self.floating = False
        self._ruling = self._cited = self._message = self._hint = ""
        self._foul = False
        self._actions: Sequence[ButtonSpec] = ()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.clear_message)
        self.ruling.setAccessibleName(self.tr("Latest ruling"))
        self.hint.setAccessibleName(self.tr("Hint"))
        set_text_colour(self.hint, DARK.muted)

        lines = QVBoxLayout()
        lines.setSpacing(0)
        for label in (self.ruling, self.hint):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            label.setAlignment(Qt.AlignmentFlag.AlignVCenter)
            lines.addWidget(label)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(10, 2, 6, 2)
        self._row.addLayout(lines, 1)
        self.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 10)

    def set_floating(self, floating: bool) -> None:
        """While it floats over the table, the banner shows only if it has a message or a button."""
        self.floating = floating
        self.setAutoFillBackground(floating)
        self._refresh()

    def set_ruling(self, text: str, cited: str, foul: bool) -> None:
        """Show a ruling. `cited` is the same with its rule numbers, for the tooltip."""
        if (text, cited, foul) != (self._ruling, self._cited, self._foul):
            self._ruling, self._cited, self._foul = text, cited, foul
            self._refresh()

    def show_message(self, text: str) -> None:
        """Show a message in place of the ruling for a few seconds."""
        self._message = text
        self._timer.start(MESSAGE_TIME[0] + MESSAGE_TIME[1] * len(text))
        self._refresh()

    def clear_message(self) -> None:
        self._message = ""
        self._refresh()

    def set_hint(self, hint: str, actions: Sequence[ButtonSpec] = ()) -> None:
        """Set the hint and the buttons beside it."""
        self._hint, self._actions = hint, actions
        while len(self.buttons) < len(actions):
            self._add_button(len(self.buttons))
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(actions))
            button.setText(plain_menu_text(actions[index][0]) if index < len(actions) else "")
        self._row.activate()
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _add_button(self, index: int) -> None:
        button = QPushButton()
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(lambda: self._actions[index][1]())
        self._row.addWidget(button)
        self.buttons.append(button)

    def _refresh(self) -> None:
        text, metrics, width = self._message or self._ruling, self.fontMetrics(), self.ruling.width()
        set_text_colour(self.ruling, DARK.accent if self._message else DARK.warning if self._foul else DARK.text)
        # Two lines hold about 1.8 widths, because wrapping leaves some of each empty.
        self.ruling.setText(metrics.elidedText(text, Qt.TextElideMode.ElideRight, max(round(1.8 * width), 400)))
        self.hint.setText(metrics.elidedText(self._hint, Qt.TextElideMode.ElideRight, max(width, 200)))
        self.hint.setVisible(metrics.horizontalAdvance(text) <= width)
        self.setToolTip(plain_tooltip(f"{self._message or self._cited}\n{self._hint}".strip()))
        if self.parent():
            self.setVisible(not self.floating or bool(self._message or self._actions))
