"""The plots' dock. Dragging in it moves the playhead."""

from PySide6.QtCore import QEvent, QPointF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QMenu, QToolButton, QToolTip, QWidget

from qtboard.dimensions import Quantity
from qtboard.replay.channels import CHANNELS
from qtboard.replay.landmarks import SAME_TIME
from qtboard.ui.features.plots.drafter import Drafter, Rival
from qtboard.ui.features.plots.page import SPANS
from qtboard.ui.features.plots.sheet import LEGEND, MARGINS, MARKED, Plot
from qtboard.ui.features.timeline.glyphs import describe
from qtboard.ui.features.timeline.transport import Transport
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes
from qtboard.ui.table.view import WHEEL_NOTCH
from qtboard.ui.theme import tones
from qtboard.ui.voice import plain_tip

HEIGHT, LEAST_HEIGHT = 126, 80  # px
LOAD_DELAY = 60  # ms after the first paint
NEAR = 5  # px from an event that still point at it
PICTURE_SIZE = QSize(900, 260)  # px, at least
FIRST_CHANNELS = ("speed", "spin")
ZOOMS = (0.25, 0.5, 1.0, 2.0, 4.0, SPANS[-1])  # s that a page may span


class Plots(QWidget):
    def __init__(self, window: MainWindow, modes: Modes, transport: Transport) -> None:
        super().__init__()
        self.drafter = Drafter(self, window.director, transport, window.voice)
        self.menu = QMenu(self.tr("&Plotted Quantities"), self)
        self._window, self._modes = window, modes
        self._transport = transport
        self._dragged: Plot | None = None
        self._notches = 0.0
        self._loader = QTimer(self, singleShot=True, interval=LOAD_DELAY)
        self._loader.timeout.connect(self._load)
        self._button = QToolButton(self, autoRaise=True)
        self._button.setText(self.tr("Quantities"))
        self._button.setMenu(self.menu)
        self._button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self._button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._button.setAccessibleName(self.tr("Plotted quantities"))
        self.setAccessibleName(self.tr("Plots"))
        self.setAccessibleDescription(self.tr("Left and Right step by a tick, and with Shift by an event."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(2 * LEGEND, LEAST_HEIGHT)

        for channel in CHANNELS:
            action = self.menu.addAction(window.voice.say(channel.label))
            action.setCheckable(True)
            action.setChecked(window.preferences.get(f"plots.{channel.key}", channel.key in FIRST_CHANNELS))
            action.toggled.connect(lambda on, key=channel.key: window.preferences.set(f"plots.{key}", on))
            action.toggled.connect(self._choose)
        self._choose()
        window.director.moment_changed.connect(self.update)
        window.units_changed.connect(self.update)
        window.closing.connect(self._loader.stop)
        window.director.match_changed.connect(self._follow_mode)
        window.add_dock("plots", self.tr("Plots"), self, Qt.DockWidgetArea.BottomDockWidgetArea, HEIGHT)
        window.menus.place(Menu.VIEW, 15, self.menu.menuAction())

    def compare(self, rival: Rival | None) -> None:
        self.drafter.rival = rival
        self.update()

    def picture(self) -> QImage:
        """Return the plots with their legend, whether or not they are on show."""
        self.update()
        return self.drafter.picture(self.size().expandedTo(PICTURE_SIZE))

    def tip_at(self, point: QPointF) -> str:
        """Return the events near a point, or else the values at the cursor."""
        sheet, say = self.drafter.sheet, self._window.voice.say
        if not sheet:
            return ""
        plot = sheet.plot_near(point)
        start, stop = (sheet.time_at(plot, point.x() + shift) for shift in (-NEAR, NEAR))
        events = self._transport.landmarks().between(start, stop, MARKED)
        words = [describe(self._window.director.recording, event) for event in events]
        values = self.drafter.readings()[sheet.plots.index(plot)].items()
        readings = [
            f"{self.drafter.name(mover)}: {say(Quantity(value, plot.channel.dimension, 4))}"
            for mover, value in values
            if value == value
        ]
        return "\n".join(dict.fromkeys([say(each) for each in words if each] or readings))

    def sizeHint(self) -> QSize:
        return QSize(600, HEIGHT)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), plain_tip(self.tip_at(QPointF(event.pos()))), self)
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._button.setGeometry(self.width() - LEGEND, 1, LEGEND - 2, MARGINS[1] - 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.drafter.loaded:
                self.drafter.paint(painter, self.size())
            else:
                painter.fillRect(self.rect(), QColor(tones().base))
                if not self._loader.isActive():
                    self._loader.start()
            if self.hasFocus():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                painter.setPen(QColor(tones().accent))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        sheet = self.drafter.sheet
        if sheet and event.button() == Qt.MouseButton.LeftButton and event.position().x() < self.width() - LEGEND:
            self._dragged, self.drafter.held = sheet.plot_near(event.position()), sheet.page
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        sheet, rival = self.drafter.sheet, self.drafter.shown_rival
        if not (sheet and self._dragged):
            return
        page = sheet.page
        time = min(max(sheet.time_at(self._dragged, event.position().x()), page.start), page.stop - SAME_TIME)
        end = self.drafter.recorded_end(page.origin)
        if rival:
            rival.seek(time)
        else:  # the very end of a passage belongs to the next one, if there is a next
            stays = self._window.director.line.passage(end)[0] == page.origin
            self._transport.seek(min(time, end if stays else max(end - SAME_TIME, page.origin)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragged = self.drafter.held = None
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        steps, self._notches = divmod(self._notches + event.angleDelta().y() / WHEEL_NOTCH, 1)
        index = ZOOMS.index(self.drafter.longest) - int(steps)
        self.drafter.longest = ZOOMS[min(max(index, 0), len(ZOOMS) - 1)]
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._transport.arrow(event))

    def _load(self) -> None:
        self.drafter.load()
        self.update()

    def _follow_mode(self) -> None:
        self.drafter.thin_curves = self._modes.current.thin_curves

    def _choose(self) -> None:
        """The last quantity cannot be switched off."""
        actions = self.menu.actions()
        if not any(action.isChecked() for action in actions):
            actions[0].setChecked(True)
        self.drafter.channels = [channel for channel, on in zip(CHANNELS, actions, strict=True) if on.isChecked()]
        for action in actions:
            action.setEnabled(len(self.drafter.channels) > 1 or not action.isChecked())
        self.update()
