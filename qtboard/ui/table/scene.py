"""The one scene that every view of the table shows."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QObject, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from qtboard.arrays import Floats, Floats32
from qtboard.match.display import Body, Display
from qtboard.match.scene import Box, Drawing, Shape, Table
from qtboard.match.stretch import ANGLE, X, Y
from qtboard.phrases import Voice
from qtboard.ui.table.pieces import Piece
from qtboard.ui.table.shapes import between, paint_shapes
from qtboard.ui.table.space import MM, scene_rect
from qtboard.ui.theme import FLOOR

ROOM = QRectF(-20_000, -10_000, 50_000, 20_000)  # mm; any view can scroll to any part of any table
MATCH = "match"  # the layer of the match's own bodies and marks


class Overlay(QGraphicsItem):
    def __init__(self, voice: Voice) -> None:
        super().__init__()
        self._voice = voice
        self.shapes: tuple[Shape, ...] = ()

    def boundingRect(self) -> QRectF:
        return ROOM

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        seen = painter.worldTransform().inverted()[0].mapRect(QRectF(painter.viewport()))
        paint_shapes(painter, between(self.shapes, seen.left() / MM, seen.right() / MM), self._voice)


class TableScene(QGraphicsScene):
    """The table is the background. Shapes and bodies lie on it in named layers, which any feature can add."""

    def __init__(self, voice: Voice, parent: QObject | None = None) -> None:
        super().__init__(ROOM, parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.table = Table(Drawing(Box(0, 0, 1, 1), ()))
        self._voice = voice
        self._overlays: dict[str, Overlay] = {}
        self._pieces: dict[str, list[Piece]] = {}

    def set_table(self, table: Table) -> bool:
        """Return whether it differs from the table that was there."""
        if table == self.table:
            return False
        self.table = table
        self.invalidate(ROOM, QGraphicsScene.SceneLayer.BackgroundLayer)
        return True

    def show_display(self, display: Display) -> None:
        self.set_bodies(MATCH, display.bodies)
        self.set_shapes(MATCH, display.marks)

    def set_shapes(self, layer: str, shapes: Sequence[Shape], above: bool = False) -> None:
        """Replace a layer's shapes, under the bodies or above them."""
        if layer not in self._overlays:
            self._overlays[layer] = Overlay(self._voice)
            self.addItem(self._overlays[layer])
        overlay = self._overlays[layer]
        if tuple(shapes) != overlay.shapes:
            overlay.shapes = tuple(shapes)
            overlay.update()
        overlay.setVisible(bool(shapes))
        overlay.setZValue(20 if above else 1)

    def shapes(self, layer: str) -> tuple[Shape, ...]:
        return self._overlays[layer].shapes if layer in self._overlays else ()

    def set_bodies(self, layer: str, bodies: Sequence[Body], opacity: float = 1.0) -> None:
        """Replace a layer's bodies. `place` then says where they are."""
        pieces = self._pieces.setdefault(layer, [])
        if [(p.body.look, p.body.side) for p in pieces] != [(body.look, body.side) for body in bodies]:
            while pieces:
                self.removeItem(pieces.pop())
            pieces += [Piece(body) for body in bodies]
            for piece in pieces:
                piece.hide()
                self.addItem(piece)
        for piece, body in zip(pieces, bodies, strict=True):
            piece.setOpacity(opacity)
            if piece.body != body:
                piece.body = body
                piece.update()

    def place(self, rows: Floats | Floats32, time: float = -math.inf, layer: str = MATCH) -> None:
        """Move a layer's bodies to one sample."""
        places = np.asarray(rows)[:, [X, Y, ANGLE]].tolist()
        for index, piece in enumerate(self._pieces.get(layer, ())):
            x, y, angle = places[index] if index < len(places) else (math.nan,) * 3
            piece.place(x, y, angle, time)

    def pieces(self, layer: str = MATCH) -> Sequence[Piece]:
        return self._pieces.get(layer, ())

    def picture(self, box: Box, width: int) -> QImage:
        """Return a part of the table as an image of this width, and an even height."""
        source = scene_rect(box)
        image = QImage(
            width, 2 * max(1, round(width * source.height() / source.width() / 2)), QImage.Format.Format_RGB32
        )
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.render(painter, QRectF(image.rect()), source, Qt.AspectRatioMode.IgnoreAspectRatio)
        return image

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, FLOOR)
        # A view that follows a weight asks for a new strip, a few pixels wide, in every frame.
        paint_shapes(painter, between(self.table.drawing.shapes, rect.left() / MM, rect.right() / MM), self._voice)
