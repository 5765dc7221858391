"""Renders the scoreboard, the table and a caption off screen, at a fixed size."""

from typing import Self

import shiboken6
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QGraphicsView, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from qtboard.dimensions import TIME
from qtboard.match.display import Display
from qtboard.match.events import Mark
from qtboard.replay.clip import Clip
from qtboard.replay.line import Moment
from qtboard.ui.pictures.trails import trails
from qtboard.ui.scoreboard import Scoreboard
from qtboard.ui.table.cameras import TableViews
from qtboard.ui.table.scene import TableScene
from qtboard.ui.table.view import Tool
from qtboard.ui.theme import DARK, FLOOR, palette_of
from qtboard.ui.voice import LocaleFormatter, plain_label

FRAME_SIZE = QSize(1280, 720)  # px; both even, as video needs
STILL_SCALE = 2
_RULINGS = (Mark.GOAL, Mark.SCORE, Mark.FOUL, Mark.RULING, Mark.REGIME, Mark.RESULT)


class OffscreenRenderer(QWidget):
    """Renders moments of a clip as images. Use it in a `with` block.

    If it is given the window's `scene`, it renders that, with everything that is drawn on it.
    """

    def __init__(self, clip: Clip, formatter: LocaleFormatter, scene: TableScene | None = None) -> None:
        super().__init__()
        self._clip, self._formatter = clip, formatter
        self._shares_scene = scene is not None
        self._scene = scene or TableScene(formatter, self)
        self._shown: tuple[Moment, Display] | None = None
        self._scoreboard = Scoreboard(formatter)
        self._table_views = TableViews(self._scene, Tool())
        self._ruling, self._place = plain_label(wrap=True), plain_label()

        self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setPalette(palette_of(DARK._replace(window=FLOOR.name())))
        self.setAutoFillBackground(True)
        self._ruling.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._place.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 8)
        caption = QHBoxLayout()
        caption.setContentsMargins(10, 0, 10, 0)
        caption.addWidget(self._ruling, 1)
        caption.addWidget(self._place)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._scoreboard)
        column.addWidget(self._table_views, 1)
        column.addLayout(caption)
        self.setFixedSize(FRAME_SIZE)
        self.show()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        shiboken6.delete(self)  # a command has no event loop to delete it later

    def render_still(self, time: float) -> QImage:
        """Return an image at print resolution, with the bodies' paths since the clip began."""
        for view in self._table_views.views:
            view.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self._set_up(time, since=self._clip.start)
        return self._render(STILL_SCALE)

    def render_frame(self, time: float, trail: float) -> QImage:
        """Return a video frame, with the bodies' paths over the last `trail` seconds."""
        self._set_up(time, since=max(self._clip.start, time - trail))
        return self._render(1)

    def _set_up(self, time: float, since: float) -> None:
        moment = self._clip.moment(time)
        display = self._display(moment)
        if not self._shares_scene:
            self._scene.place(moment.bodies, moment.time)
            self._scene.set_shapes("trails", trails(self._clip.recording.line, display.bodies, since, moment.time))
        self._caption(moment, display)
        self._lay_out()
        self._table_views.follow(moment.bodies, None)

    def _display(self, moment: Moment) -> Display:
        recording, before = self._clip.recording, self._shown[0] if self._shown else None
        if self._shown and before and before.regime is moment.regime and before.state is moment.state:
            return self._shown[1]
        display = recording.game.display(moment.regime, recording.lineup, moment.state)
        self._shown = moment, display
        self._scoreboard.show_display(display, moment.state.turn)
        if not self._shares_scene:
            self._scene.show_display(display)
        if not before or before.regime is not moment.regime:
            if not self._shares_scene:
                self._scene.set_table(recording.game.table(moment.regime))
            self._table_views.fit_views()
        return display

    def _caption(self, moment: Moment, display: Display) -> None:
        recording, formatter = self._clip.recording, self._formatter
        events = reversed(recording.line.events_between(self._clip.start, moment.time))
        rulings = (recording.describe_event(event) for event in events if event.mark in _RULINGS)
        self._ruling.setText(formatter.format(next(filter(None, rulings), "")))
        seconds = f"{formatter.fixed(moment.time, 2)} {TIME.si}"
        self._place.setText(f"{formatter.format(display.progress)}  ·  {seconds}")

    def _lay_out(self) -> None:
        """Activate all layouts now, since no event loop will."""
        for widget in (self, *self.findChildren(QWidget)):
            if layout := widget.layout():
                layout.activate()

    def _render(self, scale: int) -> QImage:
        image = QImage(FRAME_SIZE * scale, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(scale)
        self.render(image)
        return image
