"""The tutorial, which teaches shooting over a person's first four turns."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from qtboard.core.phrases import phrase
from qtboard.match.commands import Shoot
from qtboard.match.drawing import Point
from qtboard.ui.formatter import plain_label
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.table.banner import set_text_colour
from qtboard.ui.theme import DARK

GUIDE_PREFERENCE = "guide"
WIDEST = 780  # px

AIM, PULL = 0, 1
LESSONS = (
    phrase("Guide", "Aim first: click the far end of the table, where you want the weight to go."),
    phrase("Guide", "Now press on the weight, pull it back to the green part of the scale, and let go."),
    phrase("Guide", "Drag the weight up or down to start from another line. Hold Shift in a pull to make it finer."),
    phrase("Guide", "To knock a weight off, click it and pull back into the orange. Esc calls a pull off."),
    phrase("Guide", "The wheel adds spin, and Space skips ahead. That is all: F1 has the rules and the keys."),
)


class GuideCard(QWidget):
    """The card that shows the current lesson.

    It lies over the near gutter, clear of the plank, and never blocks play.
    """

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window.table_area.table_views)
        self._window = window
        self._aim_model = window.aim_model
        self._table_views = window.table_area.table_views
        self._lesson = AIM
        self._first_target: Point | None = None
        self._last_shot = window.controller.line.transitions[-1]
        self.count, self.text = plain_label(), plain_label(wrap=True)
        self.end = QPushButton(self.tr("End the Guide"))
        self.end.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.end.clicked.connect(self._finish)
        self.setAccessibleName(self.tr("Guide"))
        set_text_colour(self.count, DARK.accent)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 6, 8, 6)
        row.setSpacing(12)
        for widget, stretch in ((self.count, 0), (self.text, 1), (self.end, 0)):
            row.addWidget(widget, stretch)
        self.hide()

        window.menus.add_switch(Menu.HELP, 20, self.tr("&Guide Me Through a Frame"), GUIDE_PREFERENCE, True)
        window.preferences.changed.connect(self._on_preference_changed)
        window.controller.match_changed.connect(self._on_match_changed)
        window.controller.recording_changed.connect(self._advance_after_shot)
        self._aim_model.changed.connect(self._refresh)
        self._table_views.installEventFilter(self)
        self._table_views.shooter.overlays.append(self._point_at_pull)
        self._table_views.scoring.overlays.append(self._point_at_target)

    @property
    def _enabled(self) -> bool:
        return self._window.preferences.get(GUIDE_PREFERENCE, True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._update_geometry()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(DARK.accent), 1.5))
            painter.setBrush(QColor(DARK.base))
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 9, 9)

    def _finish(self) -> None:
        if self.end.hasFocus():
            self._window.table_area.setFocus()
        self._window.preferences.set(GUIDE_PREFERENCE, False)

    def _on_preference_changed(self, key: str) -> None:
        if key == GUIDE_PREFERENCE:
            self._lesson, self._first_target = AIM, None
            self._refresh()
            if self._enabled and self._aim_model.delivery is None:
                self._window.show_message(self.tr("The guide starts when you next have a weight to shoot."))

    def _on_match_changed(self) -> None:
        self._last_shot, self._first_target = self._window.controller.line.transitions[-1], None

    def _advance_after_shot(self) -> None:
        last = self._window.controller.line.transitions[-1]
        # The card is still visible, because the aim model learns of a shot after the recording does.
        if last is not self._last_shot and isinstance(last.command, Shoot) and not self.isHidden():
            self._lesson = max(self._lesson, PULL) + 1
            if self._lesson == len(LESSONS):
                self._finish()
        self._last_shot = last

    def _refresh(self) -> None:
        due = self._enabled and self._aim_model.delivery is not None
        if due and self._lesson == AIM:
            self._first_target = self._first_target or self._aim_model.target
            if self._aim_model.target != self._first_target:
                self._lesson = PULL
        text = self._window.formatter.format(LESSONS[self._lesson]) if due else ""
        if text != self.text.text():
            self.count.setText(f"{self._lesson + 1}/{len(LESSONS)}")
            self.text.setText(text)
            self._update_geometry()
            self.setVisible(due)
            self._window.table_area.repaint_views()

    def _update_geometry(self) -> None:
        width = min(WIDEST, self._table_views.width() - 16)
        height = max(self.heightForWidth(width), self.end.sizeHint().height() + 16)
        self.setGeometry((self._table_views.width() - width) // 2, self._table_views.height() - height, width, height)
        self._table_views.covered_height = height if self.text.text() else 0

    def _point_at_target(self, painter: QPainter) -> None:
        if not self.isHidden() and self._lesson == AIM and self._aim_model.target:
            for colour, width in (("black", 6), (DARK.accent, 3)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawEllipse(self._table_views.scoring.pixel_at(*self._aim_model.target), 30, 30)

    def _point_at_pull(self, painter: QPainter) -> None:
        if not self.isHidden() and self._lesson == PULL and self._aim_model.delivery:
            weight = self._table_views.shooter.pixel_at(self._aim_model.delivery.x, self._aim_model.delivery.y)
            outline = ((0, -4), (-70, -4), (-70, -11), (-92, 0), (-70, 11), (-70, 4), (0, 4))
            painter.setPen(QPen(QColor("black"), 1.5))
            painter.setBrush(QColor(DARK.accent))
            painter.drawPolygon(QPolygonF([weight + QPointF(x, y + 32) for x, y in outline]))
