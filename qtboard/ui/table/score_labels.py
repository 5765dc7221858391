"""What is written on the table about the score: the weights' values, a frame's count, a goal, and the verdict."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from qtboard.core.phrases import Formatter, phrase
from qtboard.match.display import Display
from qtboard.match.drawing import Material
from qtboard.match.events import Event, Mark
from qtboard.match.transition import VX, VY, X, Y
from qtboard.replay.line import Line, Moment
from qtboard.ui.table.body_item import side_material
from qtboard.ui.table.camera_path import smoothstep
from qtboard.ui.table.caption_painting import CAPTION_BACKGROUND, LabelledDisc, label_centres, paint_caption
from qtboard.ui.table.painting import material_colour, scene_point
from qtboard.ui.table.scene import TableScene
from qtboard.ui.table.views import TableViews
from qtboard.ui.theme import DARK

VALUE_LABEL_SCALE = 0.9  # of the usual size of text
COUNT_STEP, COUNT_TIME = 0.45, 1.6  # s between two weights' points in a count, and for all of them at most
GOAL_TIME = 1.2  # s for which a goal is announced


class ScoreLabels:
    """Paints over the views of the window or of an export, so that both look the same. `show` gives it the moment."""

    def __init__(self, scene: TableScene, views: TableViews, formatter: Formatter) -> None:
        self._scene, self._views, self._to_text = scene, views, formatter.format
        self._shown: tuple[Line, Moment, Display] | None = None
        self._verdict = True
        views.add_overlay(lambda: views.scoring, self._paint_values)
        views.add_overlay(lambda: views.main, self._paint_announcements)

    def show(self, line: Line, moment: Moment, display: Display, verdict: bool = True) -> None:
        self._shown, self._verdict = (line, moment, display), verdict

    def _count(self) -> Event | None:
        """Return the frame's count, while the playhead is between it and the next frame."""
        assert self._shown
        line, time = self._shown[0], self._shown[1].time
        transition = line.transitions[line.index_at(time)]
        counts = (event for event in transition.events if event.mark is Mark.SCORE and event.bodies)
        return next((event for event in counts if event.time <= time < transition.end.time), None)

    def _paint_announcements(self, painter: QPainter) -> None:
        if self._shown is None:
            return
        (line, moment, display), view = self._shown, self._views.main
        goals = (
            event for event in line.events_between(moment.time - GOAL_TIME, moment.time) if event.mark is Mark.GOAL
        )
        if count := self._count():
            self._paint_count(painter, count, moment, display)
        if (goal := next(goals, None)) and not moment.state.winner:
            grown, backing = smoothstep((moment.time - goal.time) / 0.15), material_colour(side_material(goal.side))
            centre = QPointF(view.width() / 2, 0.24 * view.height())
            paint_caption(
                painter, centre, self._to_text(phrase("Table", "Goal!")), "white", backing, 1.5 + 1.5 * grown, True
            )
        elif display.verdict and self._verdict:
            large = count is not None and self._views.perspective
            paint_caption(
                painter,
                self._verdict_place(large),
                self._to_text(display.verdict),
                scale=1.7 if large else 1.0,
                bold=True,
            )

    def _verdict_place(self, large: bool) -> QPointF:
        views, line = self._views, self._views.fontMetrics().height()
        if not self._scene.table.ends:
            return QPointF(views.main.width() / 2, views.main.height() - line)
        if not views.perspective:
            return QPointF(0.75 * views.main.width(), 0)
        if views.scoring is views.inset and not large:
            return QPointF(views.inset.geometry().center().x(), views.inset.geometry().bottom() + line)
        return QPointF(views.main.width() / 2, 2 * line)  # beyond the table's end

    def _paint_count(self, painter: QPainter, count: Event, moment: Moment, display: Display) -> None:
        """Raise each counting weight's points over it in turn, the deepest first."""
        view, places = self._views.main, moment.bodies
        rows = sorted((row for row in count.bodies if not math.isnan(places[row, X])), key=lambda row: -places[row, X])
        for index, row in enumerate(rows):
            age = moment.time - count.time - (index + 0.5) * min(COUNT_STEP, COUNT_TIME / len(rows))
            if age > 0:
                body, (x, y), grown = display.bodies[row], places[row, [X, Y]].tolist(), smoothstep(age / 0.2)
                above = view.pixel_at(x, y) - QPointF(0, (1.6 + grown) * body.radius * view.zoom_at(x, y))
                backing = material_colour(side_material(body.side))
                paint_caption(
                    painter, above, f"+{self._to_text(body.value)}", "white", backing, 0.9 + 0.8 * grown, True
                )

    def _paint_values(self, painter: QPainter) -> None:
        """Paint a label with its points beside each weight that is at rest."""
        view = self._views.scoring
        if not (self._shown and any(body.value for body in self._shown[2].bodies)) or (
            self._count() and view is self._views.main
        ):
            return
        metrics, seen, upright = view.fontMetrics(), view.visible_box, view.forward.y() < -0.5
        labels, discs = [], []
        for item, (x, y, vx, vy) in zip(
            self._scene.body_items(), self._shown[1].bodies[:, [X, Y, VX, VY]].tolist(), strict=False
        ):
            # A body that is being dragged in practice is drawn away from its recorded position.
            if item.isVisible() and not (vx or vy) and item.pos() == scene_point(x, y) and seen.contains(x, y):
                text, at = self._to_text(item.body.value), view.pixel_at(x, y)
                width = VALUE_LABEL_SCALE * (metrics.horizontalAdvance(text) + 0.8 * metrics.height()) if text else 0.0
                size = item.body.radius * view.zoom_at(x, y), width, 1.15 * VALUE_LABEL_SCALE * metrics.height()
                labels.append((text, item.body.counts))
                # Towards the centre line, where there is room and the label stays in its weight's zone.
                discs.append(LabelledDisc(at.x(), at.y(), *size, (90 if y > 0 else -90) - 90 * upright))
        for (text, counts), centre in zip(labels, label_centres(tuple(discs)), strict=True):
            if text:
                background = material_colour(Material.HIGHLIGHT).darker(115) if counts else CAPTION_BACKGROUND
                paint_caption(
                    painter,
                    QPointF(*centre),
                    text,
                    "white" if counts else DARK.text,
                    background,
                    VALUE_LABEL_SCALE,
                    counts,
                )
