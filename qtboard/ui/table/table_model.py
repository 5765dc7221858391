"""Paints a table as a solid in its room, from the same drawing that shows it from above.

The drawing's rectangles become the frame, the gutter, the playing surface, the cushions and the goals. Their heights
are for looks alone: the physics is flat.
"""

import functools
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise, product

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPainterPath, QPen, QTransform

from qtboard.core.phrases import Formatter, phrase
from qtboard.match.drawing import Box, HeightMap, Label, Material, Polyline, Rectangle, Shape, Table
from qtboard.ui.table.camera import Camera, Vector, fill_face, level, texture_brush
from qtboard.ui.table.camera_path import smoothstep, surface_of
from qtboard.ui.table.painting import MM, material_brush, material_colour, paint_shapes, scene_rect, shapes_between
from qtboard.ui.table.room import FLOOR_Z, LAMP_Z, canvas, glow, lamp_positions, paint_lamps, paint_room
from qtboard.ui.widgets.controls import small_font

GUTTER_Z, APRON_Z = -0.06, -0.2  # m from the playing surface: the gutter's floor, and the frame's lower edge
TOP_Z = {Material.CRADLE: -0.006, Material.RAIL: 0.02, Material.CUSHION: 0.026}
LEG = 0.07  # m, half a leg's width
ROOM_PIXELS = 50_000  # in motion the room is painted this small and enlarged, which is quick and looks out of focus
TEXEL = 1.0, 1.5  # mm a pixel of the plank's picture, across and along
BEADS = 5000  # grains of wax that are drawn on a square metre
SMALLER_COPIES = 4


class TableModel:
    def __init__(self, table: Table, formatter: Formatter) -> None:
        self.table, self._formatter = table, formatter
        shapes = table.drawing.shapes
        self._parts = [shape for shape in shapes if isinstance(shape, Rectangle)]
        self._frame, self.surface = self._parts[0], surface_of(table)
        self._gutter = next(iter(self._boxes(Material.GUTTER)), None)
        self._markings = [shape for shape in shapes if not isinstance(shape, Rectangle | HeightMap)]

    def paint(self, painter: QPainter, camera: Camera, moving: bool = False) -> None:
        """Paint the room and the table from back to front.

        A `moving` camera gets fewer smooth edges, and each pixel's nearest texel, which is four times as quick.
        """
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform, not moving)
        painter.setPen(Qt.PenStyle.NoPen)
        self._paint_room(painter, camera, moving)
        self._paint_legs(painter, camera)
        well, top = self._gutter or self.surface, TOP_Z[self._frame.material]
        if self._gutter:
            self._paint_gutter(painter, camera, self._gutter)
            self._paint_plank(painter, camera)
        else:
            self._paint_rink(painter, camera)
        self._paint_reflections(painter, camera)
        for box in self._boxes(Material.CUSHION):
            self._paint_cushion(painter, camera, box)
        self._paint_frame(painter, camera, well, top)
        paint_lamps(painter, camera, self._frame.box)
        if not self._gutter:
            self._paint_scale_note(painter, camera)
        painter.restore()

    def _boxes(self, material: Material) -> list[Box]:
        return [part.box for part in self._parts if part.material is material]

    def _paint_room(self, painter: QPainter, camera: Camera, moving: bool) -> None:
        scale = min(math.sqrt(ROOM_PIXELS * (1 if moving else 8) / (camera.width * camera.height)), 1.0)
        image = QImage(math.ceil(scale * camera.width), math.ceil(scale * camera.height), QImage.Format.Format_RGB32)
        target = QRectF(0, 0, image.width() / scale, image.height() / scale)
        with canvas(image, scale, scale) as small:
            small.setRenderHint(QPainter.RenderHint.Antialiasing, not moving)
            uncovered = QPainterPath()
            uncovered.addRect(target)
            uncovered.addPolygon(camera.polygon(level(self._gutter or self.surface)))
            small.setClipPath(uncovered)
            paint_room(small, camera, self._frame.box)
        if moving:  # smoothing all the way to the view's size would take longer than the rest of the frame
            image = image.scaled(image.size() * 2, mode=Qt.TransformationMode.SmoothTransformation)
        painter.drawImage(target, image)

    def _paint_legs(self, painter: QPainter, camera: Camera) -> None:
        frame = self._frame.box
        if abs(camera.pose.y) < frame.y1:
            return  # the table hides them
        along = np.linspace(frame.x0 + 0.3, frame.x1 - 0.3, 2 if frame.x1 < 4.5 else 3).tolist()
        feet = sorted(product(along, (frame.y0 + 2 * LEG, frame.y1 - 2 * LEG)), key=lambda at: -camera.depth(*at))
        for x, y in feet:
            colour = material_colour(self._frame.material).darker(170 if self._gutter else 420)
            _paint_sides(painter, camera, Box(x - LEG, y - LEG, x + LEG, y + LEG), FLOOR_Z, APRON_Z, colour)

    def _paint_gutter(self, painter: QPainter, camera: Camera, gutter: Box) -> None:
        cloth = material_colour(Material.GUTTER).lighter(150)
        shadow = Box(*np.add(self.surface, (-0.012, -0.045, 0.1, 0.045)).tolist())
        _fill_border(painter, camera, gutter, shadow, GUTTER_Z, _lit(camera, cloth))
        _fill_border(painter, camera, shadow, self.surface, GUTTER_Z, _lit(camera, cloth.darker(118)))
        _paint_sides(painter, camera, gutter, GUTTER_Z, TOP_Z[self._frame.material], cloth.darker(165), inside=True)
        plank, end_grain = self.surface, QColor("#b98d52")
        _paint_sides(painter, camera, plank, GUTTER_Z, 0.0, end_grain)
        if camera.pose.x < plank.x0 - 0.5:  # the ends of the strips that the plank is glued from
            edges = np.linspace(plank.y0, plank.y1, 17).tolist()
            for index, (y0, y1) in enumerate(pairwise(edges)):
                face = _upright(plank.x0, y0, y1, GUTTER_Z, 0.0)
                fill_face(painter, camera, face, end_grain.darker(112 + index * 7 % 5 * 5))

    def _paint_plank(self, painter: QPainter, camera: Camera) -> None:
        """Paint the wood in bands of depth, each from a copy of its picture with about one texel a pixel."""
        plank, near = self.surface, self.surface.x0
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # or seams would show between the bands
        sharpness = camera.zoom_at(camera.pose.x + 1, 0.0, camera.pose.height) * painter.device().devicePixelRatioF()
        for index, image in enumerate(self._plank_pictures):
            reach = camera.pose.x + 1.35 * 2**index * sharpness * TEXEL[0] / MM
            far = plank.x1 if index == SMALLER_COPIES else min(max(reach, near), plank.x1)
            if far > near:
                across, along = (plank.y1 - plank.y0) / image.width(), (plank.x1 - plank.x0) / image.height()
                mapping = camera.mapping((plank.x1, plank.y1, 0.0), (0.0, -across, 0.0), (-along, 0.0, 0.0))
                fill_face(painter, camera, level(plank._replace(x0=near, x1=far)), texture_brush(image, mapping))
            near = far
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for line in shapes_in_view(self._markings, camera):
            if isinstance(line, Polyline):  # drawn anew, since the referee measures from its edge
                (x, y0), (_, y1) = line.points
                width = max(line.width, 0.45 * camera.depth(x, 0.0) / (camera.pose.height * camera.zoom_at(x, 0.0)))
                far_edge = x + line.width / 2
                fill_face(
                    painter, camera, level(Box(far_edge - width, y0, far_edge, y1)), material_colour(line.material)
                )
        _outline(painter, camera, plank, 0.0, material_colour(Material.MAPLE))
        painter.restore()

    @functools.cached_property
    def _plank_pictures(self) -> list[QImage]:
        """The wood with its shape, numerals, wax and lamplight, and then smaller and smaller copies of it."""
        rect, plank = scene_rect(self.surface), self.surface
        image = QImage(round(rect.height() / TEXEL[0]), round(rect.width() / TEXEL[1]), QImage.Format.Format_RGB32)
        with canvas(image, image.width() / rect.height(), image.height() / rect.width()) as painter:
            painter.rotate(-90)  # the far end is at the top, as it is on screen
            painter.translate(-rect.topRight())
            painter.fillRect(rect, material_brush(Material.MAPLE, rect))
            paint_shapes(
                painter, [s for s in self.table.drawing.shapes if isinstance(s, HeightMap | Label)], self._formatter
            )
            light, lamps = QLinearGradient(rect.topLeft(), rect.topRight()), np.array(lamp_positions(self._frame.box))
            for share in np.linspace(0, 1, 40).tolist():
                away = float(np.abs(lamps - share * plank.x1).min())
                light.setColorAt(share, QColor(70, 30, 0, round(46 * smoothstep(away / 1.1))))
            painter.fillRect(rect, light)
        pixels = np.frombuffer(image.bits(), np.uint32)
        beads = np.random.default_rng(3).integers(pixels.size, size=round(BEADS * plank.x1 * (plank.y1 - plank.y0)))
        pixels[beads] = 0xFFFFEFCC
        copies, smooth = [image], Qt.TransformationMode.SmoothTransformation
        for _ in range(SMALLER_COPIES):
            size = QSize(max(copies[-1].width() // 2, 1), max(copies[-1].height() // 4, 1))
            copies.append(copies[-1].scaled(size, mode=smooth))
        return copies

    def _paint_rink(self, painter: QPainter, camera: Camera) -> None:
        rink, white = self.surface, material_colour(Material.RINK)
        light = QLinearGradient(camera.pixel_at(rink.x0, 0.0), camera.pixel_at(rink.x1, 0.0))
        light.setStops([(0.0, QColor("#c9d8ea")), (0.5, white), (1.0, QColor("#cddbec"))])
        fill_face(painter, camera, level(rink), QBrush(light))
        for inset in np.linspace(0.005, 0.06, 10).tolist():  # the rails' shadow
            _fill_border(
                painter,
                camera,
                rink,
                Box(*np.add(rink, (inset, inset, -inset, -inset)).tolist()),
                0.0,
                QBrush(QColor(20, 40, 80, 5)),
            )
        painter.save()
        painter.setTransform(camera.plane())
        painter.setClipRect(scene_rect(rink))
        glow(painter, MM * rink.x1 / 2, 0.0, 0.42 * MM * rink.x1, 1.3 * MM * rink.y1, QColor(70, 150, 235), 0.3)
        painter.restore()
        self.paint_flat(painter, camera, [each for each in self._markings if not isinstance(each, Label)])
        rail = material_colour(self._frame.material)
        _paint_sides(painter, camera, rink, 0.0, TOP_Z[self._frame.material], rail.darker(190), inside=True)

    def paint_flat(self, painter: QPainter, camera: Camera, shapes: Sequence[Shape]) -> None:
        """Paint shapes flat on the playing surface, or on the rail if they lie beyond a rink's ends."""
        painter.save()
        for on_frame, group in groupby(shapes_in_view(shapes, camera), self._is_on_frame):
            painter.setTransform(camera.plane(TOP_Z[self._frame.material] if on_frame else 0.0))
            paint_shapes(painter, group, self._formatter)
        painter.restore()

    def _is_on_frame(self, shape: Shape) -> bool:
        match shape:
            case Rectangle(Box(x, _, _, _)) | Polyline(((x, _), (_, _))) if not self._gutter:
                return not self.surface.x0 <= x <= self.surface.x1
        return False

    def _paint_reflections(self, painter: QPainter, camera: Camera) -> None:
        """Paint each lamp's streak in the lacquer, which moves with the eye."""
        surface, share = self.surface, camera.pose.height / (camera.pose.height + LAMP_Z)
        for lamp in lamp_positions(self._frame.box):
            x, y = camera.pose.x + share * (lamp - camera.pose.x), (1 - share) * camera.pose.y
            reach = min(0.25 * abs(x - camera.pose.x), x - surface.x0, surface.x1 - x)
            if reach > 0 and camera.depth(x, y) > 0.8 and abs(y) < 0.05:
                corners = camera.pixel_at(x + reach, y), camera.pixel_at(x - reach, y)
                half = QPointF(0.4 * surface.y1 * camera.zoom_at(x + reach, y), 0)
                painter.drawImage(QRectF(corners[0] - half, corners[1] + half).normalized(), _highlight())

    def _paint_cushion(self, painter: QPainter, camera: Camera, box: Box) -> None:
        rubber, top = material_colour(Material.CUSHION), TOP_Z[Material.CUSHION]
        _paint_sides(painter, camera, box, 0.0, top, rubber.darker(135))
        fill_face(painter, camera, level(box, top), _lit(camera, rubber.lighter(112)))
        _outline(painter, camera, box, top, rubber.lighter(135))

    def _paint_frame(self, painter: QPainter, camera: Camera, well: Box, top: float) -> None:
        frame, colour = self._frame.box, material_colour(self._frame.material)
        if self._gutter:
            grain = camera.mapping((0.0, 0.0, top), (0.0, 0.002, 0.0), (0.012, 0.0, 0.0))
            _paint_sides(painter, camera, frame, APRON_Z, top, colour.darker(120))
            _fill_border(painter, camera, frame, well, top, texture_brush(_walnut(), grain))
            for edge, shine in ((well, 170), (frame, 140)):
                _outline(painter, camera, edge, top, colour.lighter(shine))
        else:
            self._paint_cabinet(painter, camera, top)
        for slot in self._boxes(Material.SLOT):
            self._paint_goal(painter, camera, slot, top)

    def _paint_cabinet(self, painter: QPainter, camera: Camera, top: float) -> None:
        """Paint a rink's blue cabinet with rounded corners, and its rail, which is polished in a rounded profile."""
        frame, rounding, aluminium = self._frame.box, self._frame.rounding, material_colour(self._frame.material)
        for bottom, upper, colour in ((APRON_Z, -0.012, QColor("#1d4f94")), (-0.012, top, aluminium.darker(150))):
            _paint_sides(painter, camera, frame, bottom, upper, colour, rounding=rounding)
        for share, shade in ((0.0, 150), (0.1, 118), (0.24, 97), (0.4, 84), (0.58, 100), (0.78, 122), (0.92, 92)):
            edge = Box(*(np.array(frame) + share * np.subtract(self.surface, frame)).tolist())
            _fill_border(
                painter,
                camera,
                edge,
                self.surface,
                top,
                _lit(camera, aluminium.darker(shade + 14)),
                rounding * (1 - share),
            )

    def _paint_scale_note(self, painter: QPainter, camera: Camera) -> None:
        note = self._formatter.format(phrase("Table", "The air gap and the holes are drawn oversize"))
        painter.setFont(small_font())
        painter.setPen(QColor(255, 240, 220, 120))
        corner = QRectF(
            0.8 * camera.width - 8, 6, 0.2 * camera.width, camera.height
        )  # the room's wall, beside the far end
        painter.drawText(corner, Qt.AlignmentFlag.AlignRight | Qt.TextFlag.TextWordWrap, note)

    def _paint_goal(self, painter: QPainter, camera: Camera, slot: Box, top: float) -> None:
        """Paint a goal as a pit in the rail, with the tray that returns the puck in the end of the cabinet."""
        dark, near = material_colour(Material.SLOT), slot.x0 < self.surface.x0
        mouth, outside = (slot.x1, self._frame.box.x0) if near else (slot.x0, self._frame.box.x1)
        fill_face(painter, camera, level(slot, top), dark)
        _paint_sides(painter, camera, slot, top - 0.014, top, QColor("#4b5058"), inside=True)
        if (camera.pose.x > mouth) == near:
            fill_face(painter, camera, _upright(mouth, slot.y0, slot.y1, 0.0, top), dark)
        else:
            fill_face(painter, camera, _upright(outside, slot.y0, slot.y1, -0.14, -0.05), dark)


def shapes_in_view(shapes: Iterable[Shape], camera: Camera) -> Iterator[Shape]:
    """Leave out the shapes that lie behind the bottom edge of a camera's view."""
    nearest = camera.point_at(QPointF(camera.width / 2, camera.height))[0]
    looks_along = math.cos(camera.pose.heading) > 0.99
    return shapes_between(shapes, nearest if looks_along else -math.inf, math.inf)


def _upright(x: float, y0: float, y1: float, bottom: float, top: float) -> list[Vector]:
    return [(x, y0, bottom), (x, y1, bottom), (x, y1, top), (x, y0, top)]


def _lit(camera: Camera, colour: QColor) -> QBrush:
    """Return a colour that is brightest near the middle of the view, where the lamps' light glances off it."""
    light = QLinearGradient(0, 0, 0, camera.height)
    light.setStops([(0.0, colour.darker(115)), (0.42, colour.lighter(112)), (1.0, colour.darker(128))])
    return QBrush(light)


def _fill_border(
    painter: QPainter, camera: Camera, outer: Box, inner: Box, z: float, brush: QBrush, rounding: float = 0.0
) -> None:
    """Fill the ring between two boxes."""
    ring = QPainterPath()
    for corners in (level(outer, z, rounding), level(inner, z)):
        ring.addPolygon(camera.polygon(corners))
    painter.fillPath(ring, brush)


def _outline(painter: QPainter, camera: Camera, box: Box, z: float, colour: QColor) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour, 0))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPolygon(camera.polygon(level(box, z)))
    painter.restore()


def _paint_sides(
    painter: QPainter,
    camera: Camera,
    box: Box,
    bottom: float,
    top: float,
    colour: QColor,
    inside: bool = False,
    rounding: float = 0.0,
) -> None:
    """Paint the upright faces of a box that are turned to the eye: the outer ones, or those `inside` it."""
    corners = level(box, rounding=rounding)
    for (x0, y0, _), (x1, y1, _) in pairwise([*corners, corners[0]]):
        outside = (camera.pose.x - x0) * (y1 - y0) > (camera.pose.y - y0) * (x1 - x0)
        if outside != inside:
            face = [(x0, y0, bottom), (x1, y1, bottom), (x1, y1, top), (x0, y0, top)]
            shade = colour.darker(round(100 + 25 * abs(y1 - y0) / math.hypot(x1 - x0, y1 - y0)))
            painter.setPen(QPen(shade, 0) if rounding else Qt.PenStyle.NoPen)  # which closes the seams between facets
            fill_face(painter, camera, face, shade)
    painter.setPen(Qt.PenStyle.NoPen)


@functools.cache
def _walnut() -> QImage:
    """Return the frame's wood, coarse enough not to flicker in the distance, with its grain running down."""
    wood = material_brush(Material.CRADLE, QRectF()).textureImage().transformed(QTransform(0, 1, 1, 0, 0, 0))
    small = wood.scaled(wood.width() // 2, wood.height() // 4, mode=Qt.TransformationMode.SmoothTransformation)
    with QPainter(small) as painter:
        painter.fillRect(small.rect(), QColor(200, 110, 40, 40))  # lamplight
    return small


@functools.cache
def _highlight() -> QImage:
    image = QImage(64, 64, QImage.Format.Format_ARGB32_Premultiplied)
    with canvas(image, 32, 32) as painter:
        glow(painter, 1.0, 1.0, 1.0, 1.0, QColor(255, 250, 235), 0.42)
    return image
