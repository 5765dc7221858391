"""Teaches the shot over a person's first four turns, one thing at a time."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from qtboard.match.commands import Shoot
from qtboard.match.scene import Point
from qtboard.phrases import phrase
from qtboard.ui.banner import tint
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.theme import DARK
from qtboard.ui.voice import plain_label

WANTED = "guide"
WIDEST = 780  # px

AIM, PULL = 0, 1
LESSONS = (
    phrase("Guide", "Aim first: click the far end of the table, where you want the weight to go."),
    phrase("Guide", "Now press on the weight, pull it back to the green part of the scale, and let go."),
    phrase("Guide", "Drag the weight up or down to start from another line. Hold Shift in a pull to make it finer."),
    phrase("Guide", "To knock a weight off, click it and pull back into the orange. Esc calls a pull off."),
    phrase("Guide", "The wheel adds spin, and Space skips ahead. That is all: F1 has the rules and the keys."),
)


class Guide(QWidget):
    """A card over the near gutter, where it hides neither the plank nor the whole table. It never blocks play."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window.stage.cameras)
        self._window = window
        self._stance = window.stance
        self._cameras = window.stage.cameras
        self._lesson = AIM
        self._first_target: Point | None = None
        self._last_shot = window.director.line.stretches[-1]
        self.count, self.text = plain_label(), plain_label(wrap=True)
        self.end = QPushButton(self.tr("End the Guide"))
        self.end.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.end.clicked.connect(self._finish)
        self.setAccessibleName(self.tr("Guide"))
        tint(self.count, DARK.accent)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 6, 8, 6)
        row.setSpacing(12)
        for widget, stretch in ((self.count, 0), (self.text, 1), (self.end, 0)):
            row.addWidget(widget, stretch)
        self.hide()

        window.menus.add_switch(Menu.HELP, 20, self.tr("&Guide Me Through a Frame"), WANTED, True)
        window.preferences.changed.connect(self._follow_choice)
        window.director.match_changed.connect(self._note_match)
        window.director.recording_changed.connect(self._count_shot)
        self._stance.changed.connect(self._show)
        self._cameras.installEventFilter(self)
        self._cameras.shooter.overlays.append(self._point_at_pull)
        self._cameras.scoring.overlays.append(self._point_at_target)

    @property
    def _wanted(self) -> bool:
        return self._window.preferences.get(WANTED, True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(DARK.accent), 1.5))
            painter.setBrush(QColor(DARK.base))
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 9, 9)

    def _finish(self) -> None:
        if self.end.hasFocus():
            self._window.stage.setFocus()
        self._window.preferences.set(WANTED, False)

    def _follow_choice(self, key: str) -> None:
        if key == WANTED:
            self._lesson, self._first_target = AIM, None
            self._show()
            if self._wanted and self._stance.delivery is None:
                self._window.tell(self.tr("The guide starts when you next have a weight to shoot."))

    def _note_match(self) -> None:
        self._last_shot, self._first_target = self._window.director.line.stretches[-1], None

    def _count_shot(self) -> None:
        last = self._window.director.line.stretches[-1]
        # The card is still up: the stance learns of a shot after the recording does.
        if last is not self._last_shot and isinstance(last.command, Shoot) and not self.isHidden():
            self._lesson = max(self._lesson, PULL) + 1
            if self._lesson == len(LESSONS):
                self._finish()
        self._last_shot = last

    def _show(self) -> None:
        due = self._wanted and self._stance.delivery is not None
        if due and self._lesson == AIM:
            self._first_target = self._first_target or self._stance.target
            if self._stance.target != self._first_target:
                self._lesson = PULL
        text = self._window.voice.say(LESSONS[self._lesson]) if due else ""
        if text != self.text.text():
            self.count.setText(f"{self._lesson + 1}/{len(LESSONS)}")
            self.text.setText(text)
            self._fit()
            self.setVisible(due)
            self._window.stage.repaint_views()

    def _fit(self) -> None:
        width = min(WIDEST, self._cameras.width() - 16)
        height = max(self.heightForWidth(width), self.end.sizeHint().height() + 16)
        self.setGeometry((self._cameras.width() - width) // 2, self._cameras.height() - height, width, height)
        self._cameras.covered = height if self.text.text() else 0

    def _point_at_target(self, painter: QPainter) -> None:
        if not self.isHidden() and self._lesson == AIM and self._stance.target:
            for colour, width in (("black", 6), (DARK.accent, 3)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawEllipse(self._cameras.scoring.pixel_at(*self._stance.target), 30, 30)

    def _point_at_pull(self, painter: QPainter) -> None:
        if not self.isHidden() and self._lesson == PULL and self._stance.delivery:
            weight = self._cameras.shooter.pixel_at(self._stance.delivery.x, self._stance.delivery.y)
            outline = ((0, -4), (-70, -4), (-70, -11), (-92, 0), (-70, 11), (-70, 4), (0, 4))
            painter.setPen(QPen(QColor("black"), 1.5))
            painter.setBrush(QColor(DARK.accent))
            painter.drawPolygon(QPolygonF([weight + QPointF(x, y + 32) for x, y in outline]))
