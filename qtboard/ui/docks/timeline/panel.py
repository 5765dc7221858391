"""The contents of the timeline's dock: playback buttons, the time, and the slider."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QPainter, QPainterPath, QPaintEvent, QPixmap, QPolygonF
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from qtboard.core.phrases import Phrase, phrase
from qtboard.ui.docks.timeline.playback import SPEEDS, PlaybackController
from qtboard.ui.docks.timeline.slider import TimelineSlider
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.main_window import MainWindow
from qtboard.ui.match_controller import MatchController
from qtboard.ui.menus import Menu
from qtboard.ui.theme import theme_colours
from qtboard.ui.widgets.controls import ICON_SIZE, action_button, focus_by_tab, named, theme_colour
from qtboard.ui.widgets.layouts import Stretch, column, row

OVERSAMPLING = 4  # drawn large, so that it is sharp at any scale factor

ROW_HEIGHT, DOCK_HEIGHT = 22, 61  # px
KEY_ZOOM = 2.0


def _triangle(left: float, right: float, half: float) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(left, -half), QPointF(right, 0), QPointF(left, half)]))
    return path


def _forward_icon_path(name: str) -> QPainterPath:
    match name:
        case "play":
            return _triangle(-4.5, 6, 6)
        case "pause":
            path = QPainterPath()
            path.addRect(QRectF(-5, -5.5, 3.5, 11))
            path.addRect(QRectF(1.5, -5.5, 3.5, 11))
        case "passage":
            path = _triangle(-5.5, 3, 5)
            path.addRect(QRectF(3, -5, 2, 10))
        case "event":
            path = _triangle(-6.5, 0.5, 4.5)
            path.addEllipse(QPointF(4, 0), 2.5, 2.5)
        case _:
            path = _triangle(-1, 5, 3.5)
            path.addRect(QRectF(-4.5, -3.5, 1.5, 7))
    return path


def playback_icon(name: str, direction: int) -> QIcon:
    """Return the icon "play", "pause", "passage", "event" or "tick", mirrored if `direction` is -1."""
    picture = QPixmap(ICON_SIZE * OVERSAMPLING, ICON_SIZE * OVERSAMPLING)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(QRectF(picture.rect()).center())
        painter.scale(direction * OVERSAMPLING, OVERSAMPLING)
        painter.fillPath(_forward_icon_path(name), QColor(theme_colours().text))
    return QIcon(picture)


class PlaybackButton(NamedTuple):
    """The action, icon and direction of one playback button."""

    action: QAction
    icon: str
    direction: int


class PlayheadLabel(QWidget):
    """Shows the playhead's time and place in the match. A QLabel would lay out the row again in every frame."""

    def __init__(self, controller: MatchController, formatter: LocaleFormatter) -> None:
        super().__init__()
        self._controller = controller
        self._formatter = formatter
        self.setAccessibleName(self.tr("Time and place in the match"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        controller.moment_changed.connect(self.update)

    def text(self) -> str:
        controller = self._controller
        time = self._formatter.match_time(controller.moment.time)
        return f"{time}  ·  {self._formatter.format(controller.display.progress)}"

    def minimumSizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance("0:00:00.00"), ROW_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().window())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


class TimelinePanel(QWidget):
    """The playback buttons above the slider. Add markers with `slider.set_markers`, and widgets with `add_control`."""

    def __init__(
        self,
        controller: MatchController,
        playback: PlaybackController,
        formatter: LocaleFormatter,
        buttons: Sequence[PlaybackButton],
        go_live: QAction,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._playback = playback
        self._buttons = buttons
        self.slider = TimelineSlider(controller, self._playback, formatter)
        self.playhead_label = PlayheadLabel(controller, formatter)
        self.live = action_button(go_live)
        self.live.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.speed = focus_by_tab(named(QComboBox(), self.tr("Replay speed")))
        self.speed.addItems([f"{formatter.number(speed, 2)}×" for speed in SPEEDS])
        self.speed.setToolTip(self.tr("Replay speed"))
        self.speed.activated.connect(lambda index: self._playback.set_speed(SPEEDS[index]))

        steps = [action_button(each.action) for each in buttons]
        for each, button in zip(buttons, steps, strict=True):
            each.action.setIconVisibleInMenu(False)
            button.setAutoRepeat(each.icon != "play")
        for control in (*steps, self.speed, self.live):
            control.setFixedHeight(ROW_HEIGHT)
        details = QWidget()
        self._details = row(4, self.speed, 10, Stretch(self.playhead_label), parent=details, margins=0, spacing=1)
        self._extras = [details, *(step for each, step in zip(buttons, steps, strict=True) if each[1:] != ("play", 1))]
        self._row = row(*steps, Stretch(details), self.live, spacing=1)
        self._column = column(self._row, Stretch(self.slider), parent=self, margins=(0, 0, 2, 0), spacing=1)

        self._playback.speed_changed.connect(self._show_speed)
        controller.playback_changed.connect(self._show_playback_state)
        self._show_speed()

    def add_control(self, control: QWidget) -> None:
        self._details.addWidget(control)

    def set_slim(self, slim: bool) -> None:
        """Show only Play, the slider and Live, in one row; or else all the controls, above the slider."""
        for widget in self._extras:
            widget.setVisible(not slim)
        (self._column if slim else self._row).removeWidget(self.slider)
        if slim:
            self._row.insertWidget(self._row.indexOf(self.live), self.slider, 1)
        elif self._column.indexOf(self.slider) < 0:
            self._column.addWidget(self.slider, 1)
        # The words on Live change, and the slider beside it must not shift under the pointer.
        widest = max(map(self.fontMetrics().horizontalAdvance, self._live_texts()))
        self.live.setMinimumWidth(widest + ROW_HEIGHT if slim else 0)

    def _live_texts(self) -> tuple[str, str, str]:
        return self.tr("● Live"), self.tr("Resume"), self.tr("○ Live")

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._show_playback_state()

    def _show_speed(self) -> None:
        self.speed.setCurrentIndex(SPEEDS.index(self._playback.speed))

    def _show_playback_state(self) -> None:
        session = self._controller.session
        heading = (-1 if session.rate < 0 else 1) if session.moving else 0
        for each in self._buttons:
            playing = each.icon == "play" and each.direction == heading
            each.action.setIcon(playback_icon("pause" if playing else each.icon, each.direction))
        running = session.live and not session.paused
        live, resume, away = self._live_texts()
        self.live.defaultAction().setIconText(live if running else resume if session.live else away)
        palette = self.palette()
        palette.setColor(palette.ColorRole.ButtonText, theme_colour("good" if running else "accent"))
        self.live.setPalette(palette)
        self.live.setAutoRaise(running)


def add_timeline(window: MainWindow, playback: PlaybackController) -> TimelinePanel:
    """Add the timeline's dock and its items of the Replay menu to the window."""
    controller = window.controller

    def add(menu: Menu, text: Phrase, slot: Callable[[], object], *shortcuts: str) -> QAction:
        return window.menus.add(menu, 0, window.formatter.format(text), slot, *shortcuts)

    def step(text: Phrase, icon: str, move: Callable[[int], None], direction: int, shortcut: str) -> PlaybackButton:
        return PlaybackButton(add(Menu.GO_TO, text, lambda: move(direction), shortcut), icon, direction)

    play = add(Menu.REPLAY, phrase("Timeline", "&Play or Pause the Replay"), playback.toggle_play, "K")
    backwards = add(Menu.REPLAY, phrase("Timeline", "Play &Backwards"), playback.play_backwards, "J")
    add(Menu.REPLAY, phrase("Timeline", "Show This Shot or Rally &Again"), playback.play_again, "L")
    add(Menu.REPLAY, phrase("Timeline", "S&lower"), lambda: playback.step_speed(-1), "<")
    add(Menu.REPLAY, phrase("Timeline", "&Faster"), lambda: playback.step_speed(1), ">")
    add(Menu.GO_TO, phrase("Timeline", "Go to the &Start"), lambda: playback.seek(0.0), "Home")
    buttons = (
        step(phrase("Timeline", "Previous Shot or Rally"), "passage", playback.step_passage, -1, "PgUp"),
        step(phrase("Timeline", "Previous Event"), "event", playback.step_event, -1, "Ctrl+Left"),
        step(phrase("Timeline", "Previous Tick"), "tick", playback.step_tick, -1, ","),
        PlaybackButton(backwards, "play", -1),
        PlaybackButton(play, "play", 1),
        step(phrase("Timeline", "Next Tick"), "tick", playback.step_tick, 1, "."),
        step(phrase("Timeline", "Next Event"), "event", playback.step_event, 1, "Ctrl+Right"),
        step(phrase("Timeline", "Next Shot or Rally"), "passage", playback.step_passage, 1, "PgDown"),
    )
    go_live = add(Menu.REPLAY, phrase("Timeline", "Back to Li&ve"), controller.resume, "End")
    go_live.triggered.connect(lambda: window.table_area.setFocus())
    timeline = TimelinePanel(controller, playback, window.formatter, buttons, go_live)
    add(
        Menu.ZOOM,
        phrase("Timeline", "Zoom &In on the Timeline"),
        lambda: timeline.slider.zoom(KEY_ZOOM),
        "Ctrl++",
        "Ctrl+=",
    )
    add(Menu.ZOOM, phrase("Timeline", "Zoom &Out"), lambda: timeline.slider.zoom(1 / KEY_ZOOM), "Ctrl+-")
    add(Menu.ZOOM, phrase("Timeline", "Show the &Whole Match"), lambda: timeline.slider.zoom(math.ulp(1.0)), "Ctrl+0")
    title = window.formatter.format(phrase("Timeline", "Timeline"))
    window.add_dock("timeline", title, timeline, Qt.DockWidgetArea.BottomDockWidgetArea, DOCK_HEIGHT)
    window.layouts.changed.connect(lambda: timeline.set_slim(window.layouts.in_play))
    return timeline
