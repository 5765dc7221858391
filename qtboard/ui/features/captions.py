"""What is written over the table: values, the verdict, clocks, close calls, and the state of play."""

import math

from PySide6.QtCore import QObject, QPointF
from PySide6.QtGui import QColor, QPainter

from qtboard.match.scene import Material
from qtboard.match.stretch import VX, VY, X, Y
from qtboard.ui.features.shooting.aids import RING
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.mode import Modes
from qtboard.ui.table.lens import paint_lens
from qtboard.ui.table.materials import colour
from qtboard.ui.table.pills import BACKING, paint_countdown, paint_pill
from qtboard.ui.table.space import scene_point
from qtboard.ui.table.tags import Tagged, tag_centres
from qtboard.ui.theme import DARK, side_colour

TAG = 0.9  # of the usual size of text


class Captions(QObject):
    def __init__(self, window: MainWindow, modes: Modes) -> None:
        super().__init__(window)
        self._window, self._modes = window, modes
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
        stance = self._window.stance
        self._paint_values(painter)
        if display.close_call:
            paint_lens(painter, view, display.close_call, self._say(display.close_call.words))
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
            across, down = self._notice_place()
            paint_pill(painter, QPointF(across * view.width(), down * view.height()), *notice, scale=1.5, bold=True)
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
        if not session.live:
            return None
        if session.paused:
            return (text, DARK.text) if (text := self._modes.current.paused_notice()) else None
        if session.countdown:
            return str(math.ceil(session.countdown * 2)), DARK.text
        if self._choosing and director.display.verdict:
            return self._say(director.display.verdict), DARK.text
        return None

    def _notice_place(self) -> tuple[float, float]:
        """Return where the notice stands, as shares of the view's width and height."""
        director, view = self._director, self._cameras.main
        if director.moment.state.winner and view is self._cameras.scoring:
            return 0.22, 0.5  # clear of the weights that won
        return self._modes.current.notice_position() if director.session.paused else (0.5, 0.5)

    def _paint_values(self, painter: QPainter) -> None:
        view = self._cameras.main
        metrics, seen = view.fontMetrics(), view.seen
        rows = self._director.moment.bodies[:, [X, Y, VX, VY]].tolist()
        lying = [
            (piece.body, view.pixel_at(x, y), y)
            for piece, (x, y, vx, vy) in zip(self._window.stage.scene.pieces(), rows, strict=False)
            # Its place tells that it is not being carried.
            if piece.isVisible() and not (vx or vy) and piece.pos() == scene_point(x, y) and seen.holds(x, y)
        ]
        texts, height = [self._say(body.value) for body, _, _ in lying], 1.15 * TAG * metrics.height()
        widths = [TAG * (metrics.horizontalAdvance(text) + 0.8 * metrics.height()) if text else 0.0 for text in texts]
        # Tags lean towards the middle of the plank, where there is room.
        discs = (
            Tagged(at.x(), at.y(), body.radius * view.zoom, width, height, y > 0)
            for (body, at, y), width in zip(lying, widths, strict=True)
        )
        for (body, _, _), text, centre in zip(lying, texts, tag_centres(tuple(discs)), strict=True):
            if text:
                backing = colour(Material.HIGHLIGHT).darker(115) if body.counts else BACKING
                ink = "white" if body.counts else DARK.muted
                paint_pill(painter, QPointF(*centre), text, ink, backing, TAG, body.counts)
