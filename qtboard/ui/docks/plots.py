"""The dock that plots the shot or rally at the playhead."""

import math

from PySide6.QtCore import QPointF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QMenu, QToolButton

from qtboard.core.units import Quantity
from qtboard.replay.channels import CHANNELS
from qtboard.replay.event_index import SAME_TIME
from qtboard.ui.docks.plot_painting import LEGEND_WIDTH, MARGINS, MARKED, SPANS, Plot, legend_width
from qtboard.ui.docks.plot_renderer import PlotRenderer, WhatIfCurves
from qtboard.ui.docks.timeline.markers import event_tooltip
from qtboard.ui.docks.timeline.playback import PlaybackController
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes
from qtboard.ui.table.view import WHEEL_NOTCH
from qtboard.ui.theme import theme_colours
from qtboard.ui.widgets.controls import ChartWidget, focus_by_tab, named

HEIGHT, LEAST_HEIGHT = 126, 80  # px
LOAD_DELAY = 60  # ms after the first paint
NEAR = 5  # px within which the pointer counts as on an event
PICTURE_SIZE = QSize(900, 260)  # px, at least
FIRST_CHANNELS = ("speed", "spin")
ZOOMS = (0.25, 0.5, 1.0, 2.0, 4.0, SPANS[-1])  # s that the time axis may span


class PlotsPanel(ChartWidget):
    """Plots the shot or rally at the playhead. Dragging moves the playhead, and the wheel zooms."""

    def __init__(self, window: MainWindow, modes: Modes, playback: PlaybackController) -> None:
        super().__init__()
        self.renderer = PlotRenderer(self, window.controller, playback, window.formatter)
        self.menu = QMenu(self.tr("&Plotted Quantities"), self)
        self._window, self._modes = window, modes
        self._playback = playback
        self._dragged: Plot | None = None
        self._notches = 0.0
        self._loader = QTimer(self, singleShot=True, interval=LOAD_DELAY)
        self._loader.timeout.connect(self._load)
        self._button = focus_by_tab(named(QToolButton(self, autoRaise=True), self.tr("Plotted quantities")))
        self._button.setText(self.tr("Quantities"))
        self._button.setMenu(self.menu)
        self._button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setAccessibleName(self.tr("Plots"))
        self.setAccessibleDescription(self.tr("Left and Right step by a tick, and with Shift by an event."))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(2 * LEGEND_WIDTH, LEAST_HEIGHT)

        for channel in CHANNELS:
            action = self.menu.addAction(window.formatter.format(channel.label))
            action.setCheckable(True)
            action.setChecked(window.preferences.get(f"plots.{channel.key}", channel.key in FIRST_CHANNELS))
            action.toggled.connect(lambda on, key=channel.key: window.preferences.set(f"plots.{key}", on))
            action.toggled.connect(self._update_channels)
        self._update_channels()
        window.controller.moment_changed.connect(self.update)
        window.units_changed.connect(self.update)
        window.layouts.changed.connect(self._update_channels)
        window.closing.connect(self._loader.stop)
        window.controller.match_changed.connect(self._follow_mode)
        window.add_dock("plots", self.tr("Plots"), self, Qt.DockWidgetArea.BottomDockWidgetArea, HEIGHT)
        window.menus.add_action(Menu.VIEW, 15, self.menu.menuAction())

    def set_what_if(self, what_if_curves: WhatIfCurves | None) -> None:
        self.renderer.what_if_curves = what_if_curves
        self.update()

    def render_image(self) -> QImage:
        """Return an image of the plots and their legend, even if the dock is hidden."""
        self.update()
        return self.renderer.render_image(self.size().expandedTo(PICTURE_SIZE))

    def tooltip_at(self, point: QPointF) -> str:
        """Return the tooltip for a point: the events near it, or else the values at the cursor."""
        rendered, to_text = self.renderer.rendered, self._window.formatter.format
        if not rendered:
            return ""
        plot = rendered.plot_near(point)
        start, stop = (rendered.time_at(plot, point.x() + shift) for shift in (-NEAR, NEAR))
        events = self._playback.landmarks().between(start, stop, MARKED)
        words = [event_tooltip(self._window.controller.recording, event) for event in events]
        values = self.renderer.readings()[rendered.plots.index(plot)].items()
        readings = [
            f"{self.renderer.name(trace_key)}: {to_text(Quantity(value, plot.channel.dimension, 4))}"
            for trace_key, value in values
            if not math.isnan(value)
        ]
        return "\n".join(dict.fromkeys([to_text(each) for each in words if each] or readings))

    def sizeHint(self) -> QSize:
        return QSize(600, HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._button.setGeometry(self.width() - LEGEND_WIDTH, 1, LEGEND_WIDTH - 2, MARGINS[1] - 1)
        self._button.setVisible(legend_width(self.size()) > 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.renderer.loaded:
                self.renderer.paint(painter, self.size())
            else:
                painter.fillRect(self.rect(), QColor(theme_colours().base))
                if not self._loader.isActive():
                    self._loader.start()
            if self.hasFocus():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                painter.setPen(QColor(theme_colours().accent))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        rendered, on_legend = self.renderer.rendered, event.position().x() >= self.width() - legend_width(self.size())
        if rendered and event.button() == Qt.MouseButton.LeftButton and not on_legend:
            self._dragged, self.renderer.fixed_range = rendered.plot_near(event.position()), rendered.time_range
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        rendered, what_if_curves = self.renderer.rendered, self.renderer.visible_what_if
        if not (rendered and self._dragged):
            return
        time_range, pointed = rendered.time_range, rendered.time_at(self._dragged, event.position().x())
        time = min(max(pointed, time_range.start), time_range.stop - SAME_TIME)
        end = self.renderer.recorded_end(time_range.origin)
        if what_if_curves:
            what_if_curves.seek(time)
        else:  # the very end of a passage belongs to the next one, if there is a next
            stays = self._window.controller.line.passage(end)[0] == time_range.origin
            self._playback.seek(min(time, end if stays else max(end - SAME_TIME, time_range.origin)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragged = self.renderer.fixed_range = None
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        steps, self._notches = divmod(self._notches + event.angleDelta().y() / WHEEL_NOTCH, 1)
        index = ZOOMS.index(self.renderer.max_span) - int(steps)
        self.renderer.max_span = ZOOMS[min(max(index, 0), len(ZOOMS) - 1)]
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._playback.handle_arrow_key(event))

    def _load(self) -> None:
        self.renderer.load()
        self.update()

    def _follow_mode(self) -> None:
        self.renderer.thin_curves = self._modes.current.thin_curves

    def _update_channels(self) -> None:
        """Plot the quantities that are checked in the menu, or in Play the first two. One must stay checked."""
        actions = self.menu.actions()
        if not any(action.isChecked() for action in actions):
            actions[0].setChecked(True)
        checked = [channel for channel, on in zip(CHANNELS, actions, strict=True) if on.isChecked()]
        in_play = self._window.layouts.in_play
        self.renderer.channels = [each for each in CHANNELS if each.key in FIRST_CHANNELS] if in_play else checked
        self.menu.menuAction().setEnabled(not in_play)
        for action in actions:
            action.setEnabled(len(checked) > 1 or not action.isChecked())
        self.update()
