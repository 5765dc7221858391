"""Draws the coach's suggested shots on the table: a path for each, and a clickable label with its chance."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from qtboard.core.arrays import Floats
from qtboard.core.phrases import phrase
from qtboard.match.coach import Suggestion
from qtboard.match.drawing import Circle, Label, Material, Polyline, Shape
from qtboard.match.transition import VX, VY, Checkpoint, Transition, X, Y
from qtboard.ui.docks.coach.advice import percent
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.turn_based.aim_aids import body_samples, simplify_path
from qtboard.ui.table.body_item import side_material
from qtboard.ui.table.caption_painting import paint_caption
from qtboard.ui.table.painting import material_colour
from qtboard.ui.table.scene import ShapesItem
from qtboard.ui.table.view import PointerEvent, TableView, Tool
from qtboard.ui.widgets.pixmap_cache import PixmapCache

LABEL_PLACES = (0.42, 0.3, 0.18, 0.06)  # shares of the way along the table in view, so that labels never overlap


class SuggestedPathsItem(ShapesItem):
    """The scene item that draws the suggested paths, from a cached pixmap for each view.

    Painting them anew would double the cost of a frame. Qt's item cache is shared by views, and grows with zoom.
    """

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window.table_area.scene)
        self._caches: dict[QWidget | None, tuple[TableView, PixmapCache]] = {
            view.viewport(): (view, PixmapCache(view, partial(self._paint_for, view)))
            for view in window.table_area.table_views.views
        }

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        if widget not in self._caches:
            super().paint(painter, option, widget)
            return
        view, cache = self._caches[widget]
        painter.save()
        painter.resetTransform()
        cache.draw(painter, self.shapes, view.visible_box)
        painter.restore()

    def _paint_for(self, view: TableView, painter: QPainter) -> None:
        painter.setTransform(view.table_transform())
        super().paint(painter, QStyleOptionGraphicsItem())


class SuggestionTool(Tool):
    """Shows the suggested shots on the table. Clicking one's label, or pressing its number, calls `choose`."""

    def __init__(self, window: MainWindow, choose: Callable[[Suggestion], None]) -> None:
        self.best: Sequence[Suggestion] = ()
        self.label_rects: list[QRectF] = []  # in the scoring view, as last painted
        self._window, self._choose = window, choose
        self._position: Checkpoint | None = None
        self._played: Transition | None = None
        self._tracks: list[Floats] = []  # of the suggestions, and then of the shot that was played
        window.table_area.table_views.add_overlay(lambda: self._view, self._paint_labels)
        self.paths = SuggestedPathsItem(window)
        self.paths.hide()
        window.table_area.scene.addItem(self.paths)

    @property
    def _view(self) -> TableView:
        return self._window.table_area.table_views.scoring

    def set_suggestions(
        self, position: Checkpoint | None, best: Sequence[Suggestion] = (), played: Transition | None = None
    ) -> None:
        """Draw these suggestions for a position, and beside them the shot that was `played` from it."""
        if not best:
            position, best, played = None, (), None
        if position is self._position and best == self.best and played is self._played:
            return
        self._position, self.best, self._played, self._tracks = position, best, played, []
        controller, paths, discs = self._window.controller, list[Shape](), list[Shape]()
        for number, suggestion in enumerate(best, 1):
            assert position
            preview = controller.game.turn_controls.preview(position, suggestion.delivery)
            radius = (
                controller.game.display(position.regime, position.lineup, position.state).bodies[preview.shot].radius
            )
            self._tracks.append(body_samples(preview, preview.shot))
            path = simplify_path(self._tracks[-1])
            paths.append(Polyline(path, Material.HIGHLIGHT, 0.007 if number == 1 else 0.004, dashed=number > 1))
            if not preview.fallen[preview.shot]:  # a numeral here would be taken for a weight's value
                paths.append(Circle(*path[-1], radius, Material.HIGHLIGHT, 0.006))
            numeral = Label(*path[0], str(number), 0.8 * radius, Material.RINK)
            discs[:0] = Circle(*path[0], 0.75 * radius, Material.HIGHLIGHT), numeral  # the better lies on top
        if played:
            self._tracks.append(_shot_track(played, preview.shot))
            path, colour = simplify_path(self._tracks[-1]), side_material(played.start.state.turn)
            paths[:0] = Polyline(path, colour, 0.007), Circle(*path[-1], radius, colour, 0.006)
        self.paths.shapes = (*paths, *discs)
        self.paths.setVisible(bool(best))
        self._window.table_area.repaint_views()

    def press(self, event: PointerEvent) -> bool:
        if event.view is self._view and event.button == Qt.MouseButton.LeftButton:
            for rect, suggestion in zip(self.label_rects, self.best, strict=False):
                if rect.contains(event.pixel):
                    self._choose(suggestion)
                    return True
        return False

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        index = key - Qt.Key.Key_1
        if not (pressed and 0 <= index < len(self.best) and self._window.aim_model.delivery):
            return False
        self._choose(self.best[index])
        return True

    def paint_labels(self, view: TableView, painter: QPainter) -> list[QRectF]:
        """Paint a label on each path in a view, and return their rectangles."""
        numbered = phrase("Coach", "{number} · {odds}")
        labels = [
            (numbered.format(number=number, odds=percent(each.headline)), Material.HIGHLIGHT)
            for number, each in enumerate(self.best, 1)
        ]
        if self._played:
            labels.append((phrase("Coach", "Played"), side_material(self._played.start.state.turn)))
        rects = []
        for (words, material), track, place in zip(labels, self._tracks, LABEL_PLACES, strict=False):
            near, far = view.visible_box.x0, min(view.visible_box.x1, self._window.table_area.scene.model.surface.x1)
            onward = track[: int(track[:, X].argmax()) + 1]
            x = min(near + place * (far - near), float(onward[-1, X]))
            at = view.pixel_at(x, float(np.interp(x, onward[:, X], onward[:, Y])))
            text, background = self._window.formatter.format(words), material_colour(material).darker(125)
            rects.append(paint_caption(painter, at, text, "white", background, 0.95, True))
        return rects

    def _paint_labels(self, painter: QPainter) -> None:
        self.label_rects = self.paint_labels(self._view, painter)


def _shot_track(shot: Transition, row: int) -> Floats:
    """Return the samples of a played shot's own weight, until it stops or falls."""
    moving = np.flatnonzero(np.nan_to_num(shot.samples[:, row, [VX, VY]]).any(axis=1))
    track = shot.samples[: moving[-1] + 2 if len(moving) else 1, row].astype(np.float64)
    return track[~np.isnan(track[:, X])]
