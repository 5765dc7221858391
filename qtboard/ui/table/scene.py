"""The QGraphicsScene that every view of the table shows."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from qtboard.core.arrays import Floats, Floats32
from qtboard.core.phrases import Formatter
from qtboard.match.display import Body, Display
from qtboard.match.drawing import Box, Drawing, Material, Rectangle, Shape, Table
from qtboard.match.transition import ANGLE, X, Y
from qtboard.replay.line import Moment
from qtboard.ui.table.body_item import BodyItem
from qtboard.ui.table.camera import Camera
from qtboard.ui.table.painting import MM, paint_shapes, shapes_between, table_point
from qtboard.ui.table.solid_bodies import paint_solid
from qtboard.ui.table.table_model import TableModel
from qtboard.ui.theme import FLOOR

SCENE_RECT = QRectF(-20_000, -10_000, 50_000, 20_000)  # mm; any view can scroll to any part of any table
MATCH_LAYER = "match"  # the layer of the match's own bodies and marks


class ShapesItem(QGraphicsItem):
    """A layer of shapes that lie flat on the table. Unless it is the match's own, the magnifier leaves it out."""

    def __init__(self, scene: "TableScene", magnified: bool = False) -> None:
        super().__init__()
        self._scene, self._magnified = scene, magnified
        self.shapes: tuple[Shape, ...] = ()

    def boundingRect(self) -> QRectF:
        return SCENE_RECT

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        if self._scene.magnifying and not self._magnified:
            return
        if camera := self._scene.camera:
            self._scene.model.paint_flat(painter, camera, self.shapes)
        else:
            seen = painter.worldTransform().inverted()[0].mapRect(QRectF(painter.viewport()))
            paint_shapes(
                painter, shapes_between(self.shapes, seen.left() / MM, seen.right() / MM), self._scene.formatter
            )


class SolidBodiesItem(QGraphicsItem):
    """Paints every body in the player's view, the furthest first, in place of the bodies' own items."""

    def __init__(self, scene: "TableScene") -> None:
        super().__init__()
        self._scene = scene
        self.setZValue(10)

    def boundingRect(self) -> QRectF:
        return SCENE_RECT

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        if camera := self._scene.camera:
            painter.resetTransform()
            shown = (item for items in self._scene.bodies.values() for item in items if item.isVisible())
            for item in sorted(shown, key=lambda item: -camera.depth(*table_point(item.pos()))):
                paint_solid(painter, camera, item, self._scene.model.surface)


class TableScene(QGraphicsScene):
    """The scene: the table is its background, and shapes and bodies lie on it in named layers."""

    def __init__(self, formatter: Formatter, parent: QObject | None = None) -> None:
        super().__init__(SCENE_RECT, parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.table = Table(Drawing(Box(0, 0, 1, 1), (Rectangle(Box(0, 0, 1, 1), Material.RAIL),)))
        self.formatter = formatter
        self.camera: Camera | None = None  # of the player's view, while that is being painted
        self.magnifying = False  # true while the magnifier is being painted
        self._shape_items: dict[str, ShapesItem] = {}
        self.bodies: dict[str, list[BodyItem]] = {}
        self.model = TableModel(self.table, formatter)
        self.addItem(SolidBodiesItem(self))

    def set_table(self, table: Table) -> bool:
        """Set the table to draw. Return True if it differs from the previous one."""
        if table == self.table:
            return False
        self.table, self.model = table, TableModel(table, self.formatter)
        self.invalidate(SCENE_RECT, QGraphicsScene.SceneLayer.BackgroundLayer)
        return True

    def show_display(self, display: Display) -> None:
        self.set_bodies(MATCH_LAYER, display.bodies)
        self.set_shapes(MATCH_LAYER, display.overlays)

    def set_shapes(self, layer: str, shapes: Sequence[Shape], above: bool = False) -> None:
        """Replace a layer's shapes. They are drawn under the bodies, unless `above` is true."""
        if layer not in self._shape_items:
            self._shape_items[layer] = ShapesItem(self, layer == MATCH_LAYER)
            self.addItem(self._shape_items[layer])
        item = self._shape_items[layer]
        if tuple(shapes) != item.shapes:
            item.shapes = tuple(shapes)
            item.update()
        item.setVisible(bool(shapes))
        item.setZValue(20 if above else 1)

    def shapes(self, layer: str) -> tuple[Shape, ...]:
        return self._shape_items[layer].shapes if layer in self._shape_items else ()

    def set_bodies(self, layer: str, bodies: Sequence[Body], opacity: float = 1.0) -> None:
        """Replace a layer's bodies. Call `place` to position them."""
        body_items = self.bodies.setdefault(layer, [])
        if [(p.body.kind, p.body.side) for p in body_items] != [(body.kind, body.side) for body in bodies]:
            while body_items:
                self.removeItem(body_items.pop())
            body_items += [BodyItem(body, partial(self._hides_bodies, layer)) for body in bodies]
            for item in body_items:
                item.hide()
                self.addItem(item)
        for item, body in zip(body_items, bodies, strict=True):
            item.setOpacity(opacity)
            if item.body != body:
                item.body = body
                item.update()

    def place(self, rows: Floats | Floats32, time: float = -math.inf, layer: str = MATCH_LAYER) -> None:
        """Move a layer's bodies to the positions in one sample."""
        places = np.asarray(rows)[:, [X, Y, ANGLE]].tolist()
        for index, item in enumerate(self.bodies.get(layer, ())):
            x, y, angle = places[index] if index < len(places) else (math.nan,) * 3
            item.place(x, y, angle, time)

    def place_at(self, moment: Moment) -> None:
        """Move the match's bodies to a moment. A match ends as the puck crosses the line, so it then drops at once."""
        self.place(moment.bodies, math.inf if moment.state.winner else moment.time)

    def body_items(self, layer: str = MATCH_LAYER) -> Sequence[BodyItem]:
        return self.bodies.get(layer, ())

    def _hides_bodies(self, layer: str) -> bool:
        return self.camera is not None or (self.magnifying and layer != MATCH_LAYER)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, FLOOR)
        # A view that follows a weight asks for a new strip, a few pixels wide, in every frame.
        paint_shapes(
            painter, shapes_between(self.table.drawing.shapes, rect.left() / MM, rect.right() / MM), self.formatter
        )
