"""The suggested shots on the table: a path for each, and a tag with its odds that lines it up."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from qtboard.arrays import Floats
from qtboard.match.coach import Suggestion
from qtboard.match.scene import Lettering, Material, Ring, Shape, Stripe
from qtboard.match.stretch import Checkpoint, X, Y
from qtboard.phrases import phrase
from qtboard.ui.features.coach.still import Still
from qtboard.ui.features.coach.wording import percent
from qtboard.ui.features.shooting.aids import thinned, track_of
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.lens import lens_for
from qtboard.ui.table.materials import colour
from qtboard.ui.table.pills import paint_pill
from qtboard.ui.table.scene import Overlay
from qtboard.ui.table.view import TableView, Tool, Touch

FIRST_TAG, TAG_PITCH = 5.0, 5.2  # lines of text from the view's left edge, and between tags, which so never overlap


class Paths(Overlay):
    """The paths stay as they are while a person aims, and painting them would double the cost of a frame.

    So each view keeps a picture of them. An item's own cache is shared among views, and grows with a lens's zoom.
    """

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window.voice)
        self._stills: dict[QWidget | None, tuple[TableView, Still]] = {
            view.viewport(): (view, Still(view, partial(self._paint_for, view))) for view in window.stage.cameras.views
        }

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        if widget not in self._stills:
            super().paint(painter, option, widget)
            return
        view, still = self._stills[widget]
        painter.save()
        painter.resetTransform()
        still.draw(painter, self.shapes, view.seen)
        painter.restore()

    def _paint_for(self, view: TableView, painter: QPainter) -> None:
        painter.setTransform(view.viewportTransform())
        super().paint(painter, QStyleOptionGraphicsItem())


class Hints(Tool):
    def __init__(self, window: MainWindow, choose: Callable[[Suggestion], None]) -> None:
        self.best: Sequence[Suggestion] = ()
        self.tags: list[QRectF] = []  # in the scoring view, as last painted
        self._window, self._choose = window, choose
        self._position: Checkpoint | None = None
        self._tracks: list[Floats] = []
        self._view = window.stage.cameras.scoring
        self._still = Still(self._view, self._paint_tags)
        self._view.overlays.append(self._draw_tags)
        self.paths = Paths(window)
        self.paths.hide()
        window.stage.scene.addItem(self.paths)

    def show(self, position: Checkpoint | None, best: Sequence[Suggestion] = ()) -> None:
        if not best:
            position, best = None, ()
        if position is self._position and best == self.best:
            return
        self._position, self.best, self._tracks = position, best, []
        director, paths, discs = self._window.director, list[Shape](), list[Shape]()
        for number, suggestion in enumerate(best, 1):
            assert position
            preview = director.game.turn_controls.preview(position, suggestion.delivery)
            radius = director.game.display(position.regime, position.lineup, position.state).bodies[preview.shot].radius
            self._tracks.append(track_of(preview, preview.shot))
            path = thinned(self._tracks[-1])
            paths.append(Stripe(path, Material.HIGHLIGHT, 0.007 if number == 1 else 0.004, dashed=number > 1))
            if not preview.fallen[preview.shot]:  # a numeral here would be taken for a weight's value
                paths.append(Ring(*path[-1], radius, Material.HIGHLIGHT, 0.006))
            numeral = Lettering(*path[0], str(number), 0.8 * radius, Material.RINK)
            discs[:0] = Ring(*path[0], 0.75 * radius, Material.HIGHLIGHT), numeral  # the better lies on top
        self.paths.shapes = (*paths, *discs)
        self.paths.setVisible(bool(best))
        self._window.stage.repaint_views()

    def press(self, touch: Touch) -> bool:
        if touch.view is self._view and touch.button == Qt.MouseButton.LeftButton:
            for tag, suggestion in zip(self.tags, self.best, strict=False):
                if tag.contains(touch.pixel):
                    self._choose(suggestion)
                    return True
        return False

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        index = key - Qt.Key.Key_1
        if not (pressed and 0 <= index < len(self.best) and self._window.stance.delivery):
            return False
        self._choose(self.best[index])
        return True

    def _draw_tags(self, painter: QPainter) -> None:
        if self.best:
            self._still.draw(
                painter, self._position, self.best, self._view.seen, self._window.director.display.close_call
            )

    def _paint_tags(self, painter: QPainter) -> None:
        view, self.tags = self._view, []
        call, line = self._window.director.display.close_call, view.fontMetrics().height()
        reach = TAG_PITCH * line / 2
        lens = lens_for(view, call).adjusted(-reach, -line, reach, 2 * line) if call else QRectF()  # with its caption
        for index, (suggestion, track) in enumerate(zip(self.best, self._tracks, strict=True)):
            across = (FIRST_TAG + index * TAG_PITCH) * line
            onward = track[: int(track[:, X].argmax()) + 1]
            x = view.point_at(QPointF(across, 0))[0]
            at = view.pixel_at(x, float(np.interp(x, onward[:, X], onward[:, Y])))
            if lens.contains(at):
                at.setY(lens.top())
            words = phrase("Coach", "{number} · {odds}").format(number=index + 1, odds=percent(suggestion.odds))
            backing = colour(Material.HIGHLIGHT).darker(125)
            self.tags.append(paint_pill(painter, at, self._window.voice.say(words), "white", backing, 0.95, True))
