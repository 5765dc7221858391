"""What is drawn over the table during play: weights' values, the verdict, clocks, notices and the puck's trail."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QObject, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from qtboard.match.display import BodyKind
from qtboard.match.drawing import Material
from qtboard.match.events import Event, Mark
from qtboard.match.transition import VX, VY, X, Y
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes
from qtboard.ui.modes.turn_based.aim_aids import RING_PREFERENCE
from qtboard.ui.table.body_item import side_material
from qtboard.ui.table.camera_path import smoothstep
from qtboard.ui.table.caption_painting import (
    CAPTION_BACKGROUND,
    LabelledDisc,
    label_centres,
    paint_caption,
    paint_countdown,
    paint_magnifier,
)
from qtboard.ui.table.painting import MM, material_colour, scene_point
from qtboard.ui.table.scene import SCENE_RECT
from qtboard.ui.table.solid_bodies import HOVER_EXAGGERATION
from qtboard.ui.table.view import TableView
from qtboard.ui.theme import DARK, side_colour

VALUE_LABEL_SCALE = 0.9  # of the usual size of text

TRAIL_PREFERENCE = "aids.trail"
TRAIL_TIME = 0.2  # s
COUNT_STEP, COUNT_TIME = 0.45, 1.6  # s between two weights' points in a count, and for all of them at most


class CaptionOverlay(QObject):
    """Paints the captions over the main view of the table."""

    def __init__(self, window: MainWindow, modes: Modes, scoresheet: QWidget) -> None:
        super().__init__(window)
        self._window, self._modes, self._scoresheet = window, modes, scoresheet
        self._controller = window.controller
        self._table_views = window.table_area.table_views
        self._to_text = window.formatter.format
        self._table_views.add_overlay(lambda: self._table_views.scoring, self._paint_values)
        self._table_views.add_overlay(lambda: self._table_views.main, self._paint)
        self._controller.playback_changed.connect(window.table_area.repaint_views)
        self._controller.moment_changed.connect(self._repaint)

    def _repaint(self) -> None:
        for view in (self._table_views.main, self._table_views.scoring):
            view.viewport().update()

    def _paint(self, painter: QPainter) -> None:
        if self._scoresheet.isVisible():
            return
        display, moment, view = self._controller.display, self._controller.moment, self._table_views.main
        aim_model = self._window.aim_model
        scene, counting = self._window.table_area.scene, self._paint_count(painter, view)
        # While a person lines up in the player's view, the last shot's close call has been seen.
        if (call := display.close_call) and not (aim_model.delivery and self._table_views.perspective):
            paint_magnifier(painter, view, scene, call, self._to_text(call.description))
        if view is self._table_views.player and any(body.air_gap for body in display.bodies):
            note = self.tr("Air gap drawn × {times}").format(times=HOVER_EXAGGERATION)
            paint_caption(painter, QPointF(0, view.height()), note, DARK.muted, scale=0.8)
        if display.verdict and not self._person_must_choose:
            self._paint_verdict(painter, self._to_text(display.verdict), counting)
        if aim_model.delivery and aim_model.assisted and self._window.preferences.get(RING_PREFERENCE, True):
            paint_caption(
                painter, QPointF(view.width() / 2, 0), self._to_text(aim_model.preview.description), DARK.accent
            )
        if (clock := display.countdown) and clock.ends >= moment.time:
            left = clock.ends - moment.time
            text = f"{self._to_text(clock.label)}  {self._window.formatter.fixed(left, 1)} s"
            paint_countdown(painter, view.width() / 2, text, left / clock.length)
        if notice := self._notice():
            across, down = self._notice_position()
            paint_caption(painter, QPointF(across * view.width(), down * view.height()), *notice, scale=1.5, bold=True)
        if not self._controller.session.live:
            paint_caption(painter, QPointF(), self.tr("Replay"), DARK.base, QColor(DARK.accent), bold=True)

    def _paint_verdict(self, painter: QPainter, text: str, counting: bool) -> None:
        views = self._table_views
        if views.scoring is views.inset and not counting:  # under the inset, clear of the weight in hand
            foot = views.inset.geometry().adjusted(0, 0, 0, views.fontMetrics().height())
        elif not (views.perspective or counting) and self._window.table_area.scene.table.ends:  # clear of the guide
            foot = QRect(views.main.width() // 2, 0, views.main.width() // 2, 0)
        else:
            foot = views.main.rect().adjusted(0, 0, 0, -(2 if counting else 1) * views.fontMetrics().height())
        paint_caption(
            painter, QPointF(foot.center().x(), foot.bottom()), text, scale=1.7 if counting else 1.0, bold=True
        )

    def _count(self) -> Event | None:
        """Return the frame's count, while the playhead is between it and the next frame."""
        line, time = self._controller.line, self._controller.moment.time
        transition = line.transitions[line.index_at(time)]
        counts = (event for event in transition.events if event.mark is Mark.SCORE and event.bodies)
        return next((event for event in counts if event.time <= time < transition.end.time), None)

    def _paint_count(self, painter: QPainter, view: TableView) -> bool:
        """Raise each counting weight's points over it in turn, the deepest first. Return whether a count is on."""
        if (count := self._count()) is None:
            return False
        bodies, places = self._controller.display.bodies, self._controller.moment.bodies
        rows = sorted((row for row in count.bodies if not math.isnan(places[row, X])), key=lambda row: -places[row, X])
        for index, row in enumerate(rows):
            age = self._controller.moment.time - count.time - (index + 0.5) * min(COUNT_STEP, COUNT_TIME / len(rows))
            if age > 0:
                (x, y), grown = places[row, [X, Y]].tolist(), smoothstep(age / 0.2)
                above = (1.6 + grown) * bodies[row].radius * view.zoom_at(x, y)
                text, backing = f"+{self._to_text(bodies[row].value)}", material_colour(side_material(bodies[row].side))
                paint_caption(
                    painter, view.pixel_at(x, y) - QPointF(0, above), text, "white", backing, 0.9 + 0.8 * grown, True
                )
        return True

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
            text = self.tr("{name} wins").format(name=self._to_text(controller.lineup.name(winner)))
            return text, side_colour(winner, DARK).name()
        if not session.live:
            return None
        if session.paused:
            return (text, DARK.text) if (text := self._modes.current.paused_notice()) else None
        if session.countdown:
            return str(math.ceil(session.countdown * 2)), DARK.text
        if self._person_must_choose and controller.display.verdict:
            return self._to_text(controller.display.verdict), DARK.text
        return None

    def _notice_position(self) -> tuple[float, float]:
        """Return the notice's position, as fractions of the view's width and height."""
        controller = self._controller
        if controller.moment.state.winner and self._window.table_area.scene.table.ends:
            return 0.2, 0.5  # clear of the weights that won
        return self._modes.current.notice_position() if controller.session.paused else (0.5, 0.5)

    def _paint_values(self, painter: QPainter) -> None:
        """Paint a label with its points beside each weight that is at rest."""
        view = self._table_views.scoring
        if not any(body.value for body in self._controller.display.bodies) or (
            self._count() and view is self._table_views.main
        ):
            return
        metrics, seen = view.fontMetrics(), view.visible_box
        rows = self._controller.moment.bodies[:, [X, Y, VX, VY]].tolist()
        at_rest = [
            (item.body, view.pixel_at(x, y), y)
            for item, (x, y, vx, vy) in zip(self._window.table_area.scene.body_items(), rows, strict=False)
            # A body that is being dragged in practice is drawn away from its recorded position.
            if item.isVisible() and not (vx or vy) and item.pos() == scene_point(x, y) and seen.contains(x, y)
        ]
        texts, height = (
            [self._to_text(body.value) for body, _, _ in at_rest],
            1.15 * VALUE_LABEL_SCALE * metrics.height(),
        )
        widths = [
            VALUE_LABEL_SCALE * (metrics.horizontalAdvance(text) + 0.8 * metrics.height()) if text else 0.0
            for text in texts
        ]
        # Labels go on the side nearer the plank's centre line, where there is room.
        discs = (
            LabelledDisc(
                at.x(),
                at.y(),
                body.radius * view.zoom_at(*view.point_at(at)),
                width,
                height,
                y > 0 or view.forward.y() < -0.5,
            )
            for (body, at, y), width in zip(at_rest, widths, strict=True)
        )
        for (body, _, _), text, centre in zip(at_rest, texts, label_centres(tuple(discs)), strict=True):
            if text:
                background = material_colour(Material.HIGHLIGHT).darker(115) if body.counts else CAPTION_BACKGROUND
                text_colour = "white" if body.counts else DARK.muted
                paint_caption(painter, QPointF(*centre), text, text_colour, background, VALUE_LABEL_SCALE, body.counts)


class PuckTrailItem(QGraphicsObject):
    """The scene item that paints the puck's last fifth of a second as a fading line."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._window = window
        self.setZValue(5)
        window.menus.add_switch(Menu.VIEW, 20, self.tr("Puck's &Trail"), TRAIL_PREFERENCE, True)
        window.preferences.changed.connect(lambda key: self.update() if key == TRAIL_PREFERENCE else None)

    def boundingRect(self) -> QRectF:
        return SCENE_RECT

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        controller = self._window.controller
        pucks = [(row, body) for row, body in enumerate(controller.display.bodies) if body.kind is BodyKind.PUCK]
        if not pucks or not self._window.preferences.get(TRAIL_PREFERENCE, True):
            return
        (row, puck), now = pucks[0], controller.moment.time
        times, samples = controller.line.samples(max(now - TRAIL_TIME, 0.0), now)
        points = samples[:, row, [X, Y]] * (MM, -MM)
        steps = np.hypot(*np.diff(points, axis=0).T)
        ink = QColor(material_colour(Material.PUCK))
        if camera := self._window.table_area.scene.camera:
            painter.setTransform(camera.plane())
        # Two samples at one time are a jump, as when the puck is placed by hand.
        for index in np.flatnonzero((np.diff(times) > 0) & (steps > 0)).tolist():
            fresh = 1 - (now - times[index + 1]) / TRAIL_TIME
            ink.setAlphaF(0.45 * max(fresh, 0.0))
            painter.setPen(QPen(ink, puck.radius * MM * (0.3 + 1.2 * fresh), c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(QLineF(*points[index].tolist(), *points[index + 1].tolist()))
