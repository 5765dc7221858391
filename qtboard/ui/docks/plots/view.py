"""The figure in the dock. It follows the model, and turns the mouse into zooms, seeks and measurements."""

import math
from functools import partial
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QWheelEvent

from qtboard.match.display import BodyKind
from qtboard.replay.curves import REBOUNDS
from qtboard.ui.docks.plots.channel_plot import MARK_DROP, ChannelPlot
from qtboard.ui.docks.plots.figure import Figure, FigureStyle
from qtboard.ui.docks.plots.model import PlotMark, PlotModel
from qtboard.ui.docks.timeline.markers import event_tooltip
from qtboard.ui.formatter import plain_tooltip
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.mode import Modes
from qtboard.ui.theme import theme_colours

NEAR = 7  # px within which the pointer counts as on a mark


class PlotView(Figure):
    menu_requested = Signal(QPoint)  # on the screen
    contents_changed = Signal()

    def __init__(self, window: MainWindow, modes: Modes, model: PlotModel) -> None:
        super().__init__(window.formatter)
        self._window, self._modes, self._model = window, modes, model
        self._pointed: float | None = None  # the time under the crosshair
        self._box_zoom = self._moving_region = False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scene().sigMouseMoved.connect(self._point_at)
        self.scene().sigMouseClicked.connect(self._click)
        model.measuring_changed.connect(self._follow_region)

    def follow_model(self) -> None:
        """Show the model as it is now. In most frames this moves only the playhead."""
        model, in_play = self._model, self._window.layouts.in_play
        jagged = in_play or any(curve.body and curve.body.kind is BodyKind.MALLET for curve in model.plotted.curves)
        thin = jagged and self._modes.current.thin_curves
        style = FigureStyle(theme_colours(), self.devicePixelRatioF(), thin, not in_play)
        if model.plotted is not self.plotted or style != self.figure_style:
            self.show_plotted(model.plotted, style)
            self._follow_region()
            self.contents_changed.emit()
        self.show_playhead(model.cursor)
        for plot in self.plots:
            plot.cover.set_time(model.revealed if model.covered else math.inf)
        self._read_values()

    def lay_out(self) -> None:
        """Also make the dock scroll, if it has more plots than can be read in its height."""
        super().lay_out()
        self.setMinimumHeight(0 if self._window.layouts.in_play else self.needed_height)

    def set_box_zoom(self, on: bool) -> None:
        self._box_zoom = on
        for plot in self.plots:
            plot.vb.setMouseMode(pg.ViewBox.RectMode if on else pg.ViewBox.PanMode)

    def plot_added(self, plot: ChannelPlot) -> None:
        plot.vb.setMouseMode(pg.ViewBox.RectMode if self._box_zoom else pg.ViewBox.PanMode)
        plot.vb.sigRangeChangedManually.connect(partial(self._zoom, plot))
        plot.playhead.sigDragged.connect(lambda line: self._model.seek(line.value()))
        plot.region.sigRegionChanged.connect(self._drag_region)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Zoom as pyqtgraph does, but bring the curves back if that would leave them all above or below the plot."""
        super().wheelEvent(event)
        if plot := self._plot_at(self.mapToScene(event.position().toPoint())):
            span, (bottom, top) = self.plotted.span, plot.viewRange()[1]
            low, high = plot.extent(span)
            if high < bottom or low > top:
                margin = max(high - low, top - bottom) * 0.6
                self._model.zoom(span, {plot.channel.key: ((low + high) / 2 - margin, (low + high) / 2 + margin)})

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._point_at(QPointF(-1, -1))

    def _zoom(self, plot: ChannelPlot, axes: list[bool]) -> None:
        span, limits = map(tuple, plot.viewRange())
        self._model.zoom(span, {plot.channel.key: limits} if axes[1] else {})

    def _drag_region(self, region: Any) -> None:
        if not self._moving_region:
            self._model.set_region(region.getRegion())

    def _follow_region(self) -> None:
        self._moving_region = True
        self.show_region(None if self._window.layouts.in_play else self._model.region)
        self._moving_region = False

    def _read_values(self) -> None:
        model, controller = self._model, self._window.controller
        if self._pointed is not None:
            self.show_values(min(self._pointed, model.revealed) if model.covered else self._pointed)
        elif self._window.layouts.in_play and controller.session.moving:
            self.show_values(None)  # nobody reads them while playing, and the table needs the time
        else:
            loaded = max((curve.times[-1] for curve in self.plotted.curves), default=0.0)
            self.show_values(min(model.cursor, loaded))

    def _plot_at(self, point: QPointF) -> ChannelPlot | None:
        return next((plot for plot in self.plots if plot.vb.sceneBoundingRect().contains(point)), None)

    def _mark_at(self, plot: ChannelPlot, point: QPointF) -> PlotMark | None:
        if point.y() > plot.vb.sceneBoundingRect().top() + MARK_DROP + NEAR:
            return None
        time, reach = plot.vb.mapSceneToView(point).x(), NEAR * plot.vb.viewPixelSize()[0]
        near = [mark for mark in self.plotted.marks if abs(mark.time - time) <= reach]
        return min(near, key=lambda mark: abs(mark.time - time), default=None)

    def _point_at(self, point: QPointF) -> None:
        pointed = self._plot_at(point)
        place = pointed.vb.mapSceneToView(point) if pointed else QPointF()
        self._pointed = place.x() if pointed else None
        for plot in self.plots:
            for line, shown in zip(plot.crosshair, (pointed is not None, plot is pointed), strict=True):
                line.setPos(place)
                line.setVisible(shown)
        mark = self._mark_at(pointed, point) if pointed else None
        words = event_tooltip(self._window.controller.recording, mark.event) if mark else None
        self.setToolTip(plain_tooltip(self.formatter.format(words or "")))
        clickable = mark or (self.legend.isVisible() and self.legend.key_at(point))
        self.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)
        self._read_values()

    def _click(self, event: Any) -> None:
        point = event.scenePos()
        if event.button() == Qt.MouseButton.RightButton:
            self.menu_requested.emit(event.screenPos().toPoint())
        elif plot := self._plot_at(point):
            mark = self._mark_at(plot, point)
            if event.double():
                self._model.reset_ranges()
            self._model.seek(mark.time if mark else plot.vb.mapSceneToView(point).x())
            if mark and mark.event.mark in REBOUNDS:
                self._model.choose_contact(mark)
        elif self.legend.isVisible() and (key := self.legend.key_at(point)):
            self._model.toggle_curve(key)
