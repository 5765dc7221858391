"""What is written over the table: values, the verdict, clocks, close calls, and the state of play."""

import math

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from qtboard.match.display import CloseCall
from qtboard.match.scene import Box, Material
from qtboard.match.stretch import VX, VY, X, Y
from qtboard.ui.features.shooting.aids import RING
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.materials import colour
from qtboard.ui.table.pills import BACKING, paint_countdown, paint_pill
from qtboard.ui.table.space import scene_point, scene_rect
from qtboard.ui.table.view import TableView
from qtboard.ui.theme import DARK, side_colour

LENS_SPAN = 0.09  # m across a close call's lens


def lens_for(view: TableView, call: CloseCall) -> QRectF:
    """Place a close call's lens at the view's left, unless the call itself is there."""
    size, across = min(0.5 * view.height(), 190.0), view.pixel_at(call.x, call.y).x()
    return QRectF(across + 50 if 0 < across < size + 40 else 10, (view.height() - size) / 2, size, size)


class Captions(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._director = window.director
        self._cameras = window.stage.cameras
        self._say = window.voice.say
        self._cameras.scoring.overlays.append(self._paint)
        self._cameras.whole.overlays.append(self._paint_if_alone)
        self._director.mode_changed.connect(window.stage.repaint_views)
        self._director.moment_changed.connect(lambda: self._cameras.main.viewport().update())

    def _paint_if_alone(self, painter: QPainter) -> None:
        if self._cameras.main is self._cameras.whole:
            self._paint(painter)

    def _paint(self, painter: QPainter) -> None:
        display, moment, view = self._director.display, self._director.moment, self._cameras.main
        stance = self._window.stage.stance
        self._paint_values(painter)
        if display.close_call:
            self._paint_lens(painter, display.close_call)
        if display.verdict and not self._choosing:
            foot = view.height() - self._cameras.covered - 0.75 * view.fontMetrics().height()
            paint_pill(painter, QPointF(view.width() / 2, foot), self._say(display.verdict), bold=True)
        if stance.delivery and self._window.preferences.get(RING, True):
            paint_pill(painter, QPointF(view.width() / 2, 0), self._say(stance.preview.words), DARK.accent)
        if (clock := display.clock) and clock.ends >= moment.time:
            left = clock.ends - moment.time
            text = f"{self._say(clock.label)}  {self._window.voice.fixed(left, 1)} s"
            paint_countdown(painter, view.width() / 2, text, left / clock.length)
        if notice := self._notice():
            # At a plank's scoring end, the winner's name stands clear of the weights that won.
            across = 0.22 if moment.state.winner and view is self._cameras.scoring else 0.5
            paint_pill(painter, QPointF(across * view.width(), view.height() / 2), *notice, scale=1.5, bold=True)
        if not self._director.session.live:
            paint_pill(painter, QPointF(), self.tr("Replay"), DARK.base, QColor(DARK.accent), bold=True)

    @property
    def _choosing(self) -> bool:
        session = self._director.session
        return bool(self._director.display.choices) and session.turn in self._director.lineup.people

    def _notice(self) -> tuple[str, str] | None:
        director, session = self._director, self._director.session
        if not director.ready:
            return self.tr("Warming up…"), DARK.text
        if winner := director.moment.state.winner:
            text = self.tr("{name} wins").format(name=self._say(director.lineup.name(winner)))
            return text, side_colour(winner, DARK).name()
        # In practice a rally is paused to set the puck up, which a notice would hide.
        if not session.live or (session.paused and session.real_time and director.lineup.practice):
            return None
        if session.paused:
            return self.tr("Click to play") if session.needs_hands else self.tr("Paused"), DARK.text
        if session.countdown:
            return str(math.ceil(session.countdown * 2)), DARK.text
        if self._choosing and director.display.verdict:
            return self._say(director.display.verdict), DARK.text
        return None

    def _paint_values(self, painter: QPainter) -> None:
        view = self._cameras.main
        rows = self._director.moment.bodies[:, [X, Y, VX, VY]].tolist()
        for piece, (x, y, vx, vy) in zip(self._window.stage.scene.pieces(), rows, strict=False):
            body = piece.body
            lying = piece.isVisible() and not (vx or vy) and piece.pos() == scene_point(x, y)  # and not being carried
            if body.value and lying and view.seen.holds(x, y):
                away = body.radius * view.zoom + 0.65 * view.fontMetrics().height()
                backing = colour(Material.HIGHLIGHT).darker(115) if body.counts else BACKING
                # Towards the middle of the plank, where there is room.
                at = view.pixel_at(x, y) + QPointF(0, away if y > 0 else -away)
                ink = "white" if body.counts else DARK.muted
                paint_pill(painter, at, self._say(body.value), ink, backing, 0.9, body.counts)

    def _paint_lens(self, painter: QPainter, call: CloseCall) -> None:
        view = self._cameras.main
        spot, lens = view.pixel_at(call.x, call.y), lens_for(view, call)
        half = LENS_SPAN / 2
        painter.setPen(QPen(QColor(255, 255, 255, 220), 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(spot, half * view.zoom, half * view.zoom)
        outline = QPainterPath()
        outline.addEllipse(lens)
        painter.save()
        painter.setClipPath(outline)
        source = scene_rect(Box(call.x - half, call.y - half, call.x + half, call.y + half))
        self._window.stage.scene.render(painter, lens, source)
        painter.restore()
        painter.setPen(QPen(QColor(DARK.text), 3))
        painter.drawEllipse(lens)
        paint_pill(painter, QPointF(lens.center().x(), lens.bottom() + 8), self._say(call.words), scale=0.9)


def install(window: MainWindow) -> None:
    Captions(window)
