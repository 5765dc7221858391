"""The timeline's dock: the transport's buttons, the place and time, and the track."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QColor, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from qtboard.phrases import Phrase, phrase
from qtboard.ui.director import Director
from qtboard.ui.features.timeline.icons import transport_icon
from qtboard.ui.features.timeline.ruler import clock_text
from qtboard.ui.features.timeline.track import Track
from qtboard.ui.features.timeline.transport import SPEEDS, Transport
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.theme import tones
from qtboard.ui.voice import WindowVoice

ROW, DOCK_HEIGHT = 22, 61  # px
KEY_ZOOM = 2.0


class Key(NamedTuple):
    """One of the transport's buttons."""

    action: QAction
    icon: str
    direction: int


def action_button(action: QAction) -> QToolButton:
    """Return a button that names its shortcut, and leaves the keyboard with the table when it is clicked."""
    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    action.setToolTip(f"{action.toolTip()} ({keys})" if keys else action.toolTip())
    button = QToolButton(autoRaise=True)
    button.setDefaultAction(action)
    button.setAccessibleName(action.iconText())
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setFixedHeight(ROW)
    return button


class Whereabouts(QWidget):
    """The time and the place. A label would lay out the whole row again at every frame."""

    def __init__(self, director: Director, voice: WindowVoice) -> None:
        super().__init__()
        self._director = director
        self._voice = voice
        self.setAccessibleName(self.tr("Time and place in the match"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        director.moment_changed.connect(self.update)

    def text(self) -> str:
        director = self._director
        return f"{clock_text(director.moment.time, self._voice)}  ·  {self._voice.say(director.display.place)}"

    def minimumSizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance("0:00:00.00"), ROW)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().window())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


class Timeline(QWidget):
    """Other features mark the track with `track.set_pins`, and add controls with `add_control`."""

    def __init__(
        self, director: Director, transport: Transport, voice: WindowVoice, keys: Sequence[Key], go_live: QAction
    ) -> None:
        super().__init__()
        self._director = director
        self._transport = transport
        self._keys = keys
        self.track = Track(director, self._transport, voice)
        self.whereabouts = Whereabouts(director, voice)
        self.live = action_button(go_live)
        self.live.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.speed = QComboBox()
        self.speed.addItems([f"{voice.number(speed, 2)}×" for speed in SPEEDS])
        self.speed.setAccessibleName(self.tr("Replay speed"))
        self.speed.setToolTip(self.tr("Replay speed"))
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.speed.setFixedHeight(ROW)
        self.speed.activated.connect(lambda index: self._transport.set_speed(SPEEDS[index]))

        self._row = QHBoxLayout()
        self._row.setSpacing(1)
        for key in keys:
            key.action.setIconVisibleInMenu(False)
            button = action_button(key.action)
            button.setAutoRepeat(key.icon != "play")
            self._row.addWidget(button)
        self._row.addSpacing(4)
        self._row.addWidget(self.speed)
        self._row.addSpacing(10)
        self._row.addWidget(self.whereabouts, 1)
        self._row.addWidget(self.live)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 2, 0)
        column.setSpacing(1)
        column.addLayout(self._row)
        column.addWidget(self.track, 1)

        self._transport.speed_changed.connect(self._show_speed)
        director.mode_changed.connect(self._show_mode)
        self._show_speed()

    def add_control(self, control: QWidget) -> None:
        self._row.insertWidget(self._row.indexOf(self.live), control)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._show_mode()

    def _show_speed(self) -> None:
        self.speed.setCurrentIndex(SPEEDS.index(self._transport.speed))

    def _show_mode(self) -> None:
        session = self._director.session
        heading = (-1 if session.rate < 0 else 1) if session.moving else 0
        for key in self._keys:
            playing = key.icon == "play" and key.direction == heading
            key.action.setIcon(transport_icon("pause" if playing else key.icon, key.direction))
        running = session.live and not session.paused
        self.live.defaultAction().setIconText(
            self.tr("● Live") if running else self.tr("Resume") if session.live else self.tr("Back to Live")
        )
        palette = self.palette()
        palette.setColor(palette.ColorRole.ButtonText, QColor(tones().good if running else tones().accent))
        self.live.setPalette(palette)
        self.live.setAutoRaise(running)


def add_timeline(window: MainWindow, transport: Transport) -> Timeline:
    """Add the timeline's dock and its items of the Replay menu to the window."""
    director = window.director

    def add(group: int, text: Phrase, slot: Callable[[], object], *shortcuts: str) -> QAction:
        return window.menus.add(Menu.REPLAY, group, window.voice.say(text), slot, *shortcuts)

    def step(text: Phrase, icon: str, move: Callable[[int], None], direction: int, shortcut: str) -> Key:
        return Key(add(10, text, lambda: move(direction), shortcut), icon, direction)

    play = add(0, phrase("Timeline", "&Play or Pause the Replay"), transport.play, "K")
    backwards = add(0, phrase("Timeline", "Play &Backwards"), transport.play_backwards, "J")
    add(0, phrase("Timeline", "Show This Shot or Rally &Again"), transport.play_again, "L")
    add(0, phrase("Timeline", "S&lower"), lambda: transport.step_speed(-1), "<")
    add(0, phrase("Timeline", "&Faster"), lambda: transport.step_speed(1), ">")
    add(10, phrase("Timeline", "Go to the &Start"), lambda: transport.seek(0.0), "Home")
    keys = (
        step(phrase("Timeline", "Previous Shot or Rally"), "passage", transport.step_passage, -1, "PgUp"),
        step(phrase("Timeline", "Previous Event"), "event", transport.step_event, -1, "Ctrl+Left"),
        step(phrase("Timeline", "Previous Tick"), "tick", transport.step_tick, -1, ","),
        Key(backwards, "play", -1),
        Key(play, "play", 1),
        step(phrase("Timeline", "Next Tick"), "tick", transport.step_tick, 1, "."),
        step(phrase("Timeline", "Next Event"), "event", transport.step_event, 1, "Ctrl+Right"),
        step(phrase("Timeline", "Next Shot or Rally"), "passage", transport.step_passage, 1, "PgDown"),
    )
    go_live = add(10, phrase("Timeline", "Back to Li&ve"), director.resume, "End")
    go_live.triggered.connect(lambda: window.stage.setFocus())
    timeline = Timeline(director, transport, window.voice, keys, go_live)
    add(20, phrase("Timeline", "Zoom &In on the Timeline"), lambda: timeline.track.zoom(KEY_ZOOM), "Ctrl++", "Ctrl+=")
    add(20, phrase("Timeline", "Zoom &Out"), lambda: timeline.track.zoom(1 / KEY_ZOOM), "Ctrl+-")
    add(20, phrase("Timeline", "Show the &Whole Match"), lambda: timeline.track.zoom(math.ulp(1.0)), "Ctrl+0")
    title = window.voice.say(phrase("Timeline", "Timeline"))
    window.add_dock("timeline", title, timeline, Qt.DockWidgetArea.BottomDockWidgetArea, DOCK_HEIGHT)
    return timeline
