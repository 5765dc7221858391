"""The guide: a card that teaches shooting over a person's first turns, one thing at a time."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QPushButton, QWidget

from qtboard.core.phrases import Phrase, phrase
from qtboard.match.commands import Shoot
from qtboard.match.drawing import Point
from qtboard.ui.formatter import plain_label
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.turn_based.touch import CALIBRATION_STROKES, TouchTool
from qtboard.ui.table.banner import set_text_colour
from qtboard.ui.theme import DARK

GUIDE_PREFERENCE = "guide"
NARROW, WIDE, MARGIN = 320, 860, 12  # px
AIM, PULL = 0, 1
_SPIN = phrase("Guide", "The wheel adds spin, and Space skips ahead. That is all: F1 has the rules and the keys.")
ASSISTED_LESSONS = (
    phrase("Guide", "Aim first: click the far end of the table, where you want the weight to go."),
    phrase("Guide", "Now press on the weight, pull it back to the green part of the scale, and let go."),
    phrase("Guide", "Drag the weight sideways to start from another line. Hold Shift in a pull to make it finer."),
    phrase("Guide", "To knock a weight off, click it and pull back into the orange. Esc calls a pull off."),
    _SPIN,
)
TOUCH_LESSONS = (
    phrase("Guide", "Now a real shot. Push the weight and let go. The nearer it stops to the end, the more it scores."),
    phrase("Guide", "To aim, click the scoring end. To start from another line, drag the weight sideways."),
    phrase("Guide", "To knock a weight off, click it, and push about twice as fast."),
    _SPIN,
)
_CALIBRATION = phrase(
    "Guide",
    "Warm up with three easy strokes, which fit the game to your mouse. "
    "Press on the weight, push it along the table, and let go as you push.",
)


class GuideCard(QWidget):
    """A card over the room or the near gutter, where it hides no weight. It also leads Touch's calibration."""

    def __init__(self, window: MainWindow, touch: TouchTool) -> None:
        super().__init__(window.table_area.table_views)
        self._window, self._touch, self._aim_model = window, touch, window.aim_model
        self._views = views = window.table_area.table_views
        self._lesson = 0
        self._first_target: Point | None = None
        self._last_shot = window.controller.line.transitions[-1]
        self.count, self.text = plain_label(), plain_label(wrap=True)
        self.end = QPushButton()
        self.end.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.end.clicked.connect(self._dismiss)
        self.setAccessibleName(self.tr("Guide"))
        set_text_colour(self.count, DARK.accent)
        self._box, foot = QBoxLayout(QBoxLayout.Direction.TopToBottom, self), QHBoxLayout()
        self._box.setContentsMargins(14, 4, 8, 4)
        self._box.addWidget(self.text, 1)
        self._box.addLayout(foot)
        foot.addWidget(self.count)
        foot.addWidget(self.end, 0, Qt.AlignmentFlag.AlignRight)
        self.hide()

        window.menus.add_switch(Menu.HELP, 20, self.tr("&Guide Me Through a Frame"), GUIDE_PREFERENCE, True)
        window.preferences.changed.connect(self._follow_preference)
        window.controller.match_changed.connect(self._start_match)
        window.controller.recording_changed.connect(self._count_shot)
        self._aim_model.changed.connect(self._show)
        touch.calibration_changed.connect(self._show)
        views.changed.connect(self._fit)
        views.installEventFilter(self)
        views.add_overlay(lambda: views.shooter, self._point_along_stroke)
        views.add_overlay(lambda: views.scoring, self._point_at_target)

    @property
    def _wanted(self) -> bool:
        return self._window.preferences.get(GUIDE_PREFERENCE, True)

    @property
    def _lessons(self) -> tuple[Phrase, ...]:
        return ASSISTED_LESSONS if self._aim_model.assisted else TOUCH_LESSONS

    @property
    def _trial_strokes(self) -> list[float] | None:
        return self._touch.trial_strokes if self._touch.active else None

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

    def _dismiss(self) -> None:
        if self.end.hasFocus():
            self._window.table_area.setFocus()
        if self._trial_strokes is None:
            self._window.preferences.set(GUIDE_PREFERENCE, False)
        else:
            self._touch.end_calibration()

    def _follow_preference(self, key: str) -> None:
        if key == GUIDE_PREFERENCE:
            self._lesson, self._first_target = 0, None
            self._show()
            if self._wanted and self._aim_model.delivery is None:
                self._window.show_message(self.tr("The guide starts when you next have a weight to shoot."))

    def _start_match(self) -> None:
        self._last_shot, self._first_target = self._window.controller.line.transitions[-1], None

    def _count_shot(self) -> None:
        last = self._window.controller.line.transitions[-1]
        # The card is still up: the aim model learns of a shot after the recording does.
        if last is not self._last_shot and isinstance(last.command, Shoot) and not self.isHidden():
            self._lesson = max(self._lesson, 0 if last.command.exact else PULL) + 1
            if self._lesson >= len(self._lessons):
                self._window.preferences.set(GUIDE_PREFERENCE, False)
        self._last_shot = last

    def _show(self) -> None:
        if self._touch.active and not self._touch.calibrated and self._touch.trial_strokes is None:
            self._touch.start_calibration()  # which comes back here
            return
        trials, lessons = self._trial_strokes, self._lessons
        # Following the guide would spoil a scenario's or the coach's shot, and a drill sets its own task.
        teaching = self._wanted and not self._window.controller.try_number
        free = self._aim_model.delivery is not None and not self._aim_model.shot_proposed
        due = free and (teaching or trials is not None)
        if due and self._aim_model.assisted and self._lesson == AIM:
            self._first_target = self._first_target or self._aim_model.target
            self._lesson = AIM if self._aim_model.target == self._first_target else PULL
        lesson = min(self._lesson, len(lessons) - 1)
        if trials is None:
            words, count, button = lessons[lesson], f"{lesson + 1}/{len(lessons)}", self.tr("End the Guide")
        else:
            words, count, button = (
                _CALIBRATION,
                " ".join(("●" * len(trials)).ljust(CALIBRATION_STROKES, "○")),
                self.tr("Skip"),
            )
        text = self._window.formatter.format(words) if due else ""
        if (text, count) != (self.text.text(), self.count.text()):
            for widget, label in ((self.count, count), (self.text, text), (self.end, button)):
                widget.setText(label)
            self._fit()
            self.setVisible(due)
            self.raise_()
            self._window.table_area.repaint_views()

    def _fit(self) -> None:
        room, narrow = self._views.rect(), self._views.perspective
        self._box.setDirection(QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight)
        width = min(NARROW, round(0.38 * room.width())) if narrow else min(WIDE, room.width() - 2 * MARGIN)
        height = max(self.heightForWidth(width), self.end.sizeHint().height() + 8)
        self.setGeometry(*((MARGIN, MARGIN) if narrow else (MARGIN, room.height() - height)), width, height)

    def _point_at_target(self, painter: QPainter) -> None:
        aiming = AIM if self._aim_model.assisted else 1
        if not self.isHidden() and self._trial_strokes is None and self._lesson == aiming and self._aim_model.target:
            for colour, width in (("black", 5), (DARK.accent, 2.5)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawEllipse(self._views.scoring.pixel_at(*self._aim_model.target), 22, 22)

    def _point_along_stroke(self, painter: QPainter) -> None:
        """Draw an arrow beside the weight: backwards for a pull, and forwards for a push."""
        view, delivery, pulls = self._views.shooter, self._aim_model.delivery, self._aim_model.assisted
        if self.isHidden() or not delivery or (self._trial_strokes is None and self._lesson != (PULL if pulls else 0)):
            return
        along, aside = view.forward * (-1 if pulls else 1), QPointF(view.forward.y(), -view.forward.x())
        aside *= 1 if self._views.perspective else -1  # the side that has no labels
        start = view.pixel_at(delivery.x, delivery.y) + aside * (18 + 0.045 * view.zoom_at(delivery.x, delivery.y))
        outline = ((0, -4), (70, -4), (70, -11), (92, 0), (70, 11), (70, 4), (0, 4))
        painter.setPen(QPen(QColor("black"), 1.5))
        painter.setBrush(QColor(DARK.accent))
        painter.drawPolygon([start + along * x + aside * y for x, y in outline])
