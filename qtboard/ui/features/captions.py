"""The text painted over the table: weights' values, the verdict, clocks, close calls and the state of play."""

import math

from PySide6.QtCore import QObject, QPointF
from PySide6.QtGui import QColor, QPainter

from qtboard.match.scene import Material
from qtboard.match.stretch import VX, VY, X, Y
from qtboard.ui.features.shooting.aids import RING_PREFERENCE
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.mode import Modes
from qtboard.ui.table.lens import paint_magnifier
from qtboard.ui.table.materials import material_colour
from qtboard.ui.table.pills import CAPTION_BACKGROUND, paint_caption, paint_countdown
from qtboard.ui.table.space import scene_point
from qtboard.ui.table.tags import LabelledDisc, label_centres
from qtboard.ui.theme import DARK, side_colour

VALUE_LABEL_SCALE = 0.9  # of the usual size of text


class CaptionOverlay(QObject):
    """Paints the captions over the main view of the table."""

    def __init__(self, window: MainWindow, modes: Modes) -> None:
        super().__init__(window)
        self._window, self._modes = window, modes
        self._controller = window.controller
        self._table_views = window.table_area.table_views
        self._say = window.formatter.format
        self._table_views.scoring.overlays.append(self._paint)
        self._table_views.whole.overlays.append(self._paint_if_single_view)
        self._controller.playback_changed.connect(window.table_area.repaint_views)
        self._controller.moment_changed.connect(lambda: self._table_views.main.viewport().update())

    def _paint_if_single_view(self, painter: QPainter) -> None:
        if self._table_views.main is self._table_views.whole:
            self._paint(painter)

    def _paint(self, painter: QPainter) -> None:
        display, moment, view = self._controller.display, self._controller.moment, self._table_views.main
        aim_model = self._window.aim_model
        self._paint_values(painter)
        if display.close_call:
            paint_magnifier(painter, view, display.close_call, self._say(display.close_call.description))
        if display.verdict and not self._person_must_choose:
            foot = view.height() - self._table_views.covered_height - 0.75 * view.fontMetrics().height()
            paint_caption(painter, QPointF(view.width() / 2, foot), self._say(display.verdict), bold=True)
        if aim_model.delivery and self._window.preferences.get(RING_PREFERENCE, True):
            paint_caption(painter, QPointF(view.width() / 2, 0), self._say(aim_model.preview.description), DARK.accent)
        if (clock := display.countdown) and clock.ends >= moment.time:
            left = clock.ends - moment.time
            text = f"{self._say(clock.label)}  {self._window.formatter.fixed(left, 1)} s"
            paint_countdown(painter, view.width() / 2, text, left / clock.length)
        if notice := self._notice():
            across, down = self._notice_position()
            paint_caption(painter, QPointF(across * view.width(), down * view.height()), *notice, scale=1.5, bold=True)
        if not self._controller.session.live:
            paint_caption(painter, QPointF(), self.tr("Replay"), DARK.base, QColor(DARK.accent), bold=True)

    @property
    def _person_must_choose(self) -> bool:
        session = self._controller.session
        return bool(self._controller.display.choices) and session.turn in self._controller.lineup.people

    def _notice(self) -> tuple[str, str] | None:
        """Return the large text to show over the table, such as "Paused", and its colour, or None."""
        controller, session = self._controller, self._controller.session
        if not controller.ready:
            return self.tr("Warming up…"), DARK.text
        if winner := controller.moment.state.winner:
            text = self.tr("{name} wins").format(name=self._say(controller.lineup.name(winner)))
            return text, side_colour(winner, DARK).name()
        if not session.live:
            return None
        if session.paused:
            return (text, DARK.text) if (text := self._modes.current.paused_notice()) else None
        if session.countdown:
            return str(math.ceil(session.countdown * 2)), DARK.text
        if self._person_must_choose and controller.display.verdict:
            return self._say(controller.display.verdict), DARK.text
        return None

    def _notice_position(self) -> tuple[float, float]:
        """Return the notice's position, as fractions of the view's width and height."""
        controller, view = self._controller, self._table_views.main
        if controller.moment.state.winner and view is self._table_views.scoring:
            return 0.22, 0.5  # clear of the weights that won
        return self._modes.current.notice_position() if controller.session.paused else (0.5, 0.5)

    def _paint_values(self, painter: QPainter) -> None:
        """Paint a label with its points beside each weight that is at rest."""
        view = self._table_views.main
        metrics, seen = view.fontMetrics(), view.visible_box
        rows = self._controller.moment.bodies[:, [X, Y, VX, VY]].tolist()
        at_rest = [
            (item.body, view.pixel_at(x, y), y)
            for item, (x, y, vx, vy) in zip(self._window.table_area.scene.body_items(), rows, strict=False)
            # Its place tells that it is not being carried.
            if item.isVisible() and not (vx or vy) and item.pos() == scene_point(x, y) and seen.contains(x, y)
        ]
        texts, height = [self._say(body.value) for body, _, _ in at_rest], 1.15 * VALUE_LABEL_SCALE * metrics.height()
        widths = [
            VALUE_LABEL_SCALE * (metrics.horizontalAdvance(text) + 0.8 * metrics.height()) if text else 0.0
            for text in texts
        ]
        # Tags lean towards the middle of the plank, where there is room.
        discs = (
            LabelledDisc(at.x(), at.y(), body.radius * view.zoom, width, height, y > 0)
            for (body, at, y), width in zip(at_rest, widths, strict=True)
        )
        for (body, _, _), text, centre in zip(at_rest, texts, label_centres(tuple(discs)), strict=True):
            if text:
                background = material_colour(Material.HIGHLIGHT).darker(115) if body.counts else CAPTION_BACKGROUND
                text_colour = "white" if body.counts else DARK.muted
                paint_caption(painter, QPointF(*centre), text, text_colour, background, VALUE_LABEL_SCALE, body.counts)
