"""Paints over a view, in pixels: captions, countdowns, labels beside bodies, and the magnifier for a close call."""

import functools
import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from qtboard.match.display import CloseCall
from qtboard.match.drawing import Box
from qtboard.ui.table.painting import MM, scene_point, scene_rect
from qtboard.ui.table.scene import TableScene
from qtboard.ui.table.view import TableView
from qtboard.ui.theme import DARK

CAPTION_BACKGROUND = QColor(16, 18, 22, 215)
EDGE_MARGIN = 4.0  # px that a pill keeps from the edges of its view

GAP = 1.5  # px between a piece and its tag
# Degrees from the side that is preferred, in order of preference.
_LABEL_ANGLES = (0, 180, 90, -90, 45, -45, 135, -135)

MAGNIFIED_SPAN = 0.09  # m across the lens


def scaled_font(font: QFont, factor: float, bold: bool = False) -> QFont:
    scaled = QFont(font)
    scaled.setPointSizeF(max(font.pointSizeF(), 6.0) * factor)
    scaled.setBold(bold)
    return scaled


def paint_caption(
    painter: QPainter,
    centre: QPointF,
    text: str,
    ink: str = DARK.text,
    background: QColor = CAPTION_BACKGROUND,
    scale: float = 1.0,
    bold: bool = False,
) -> QRectF:
    """Paint text on a rounded background, as near to `centre` as the view's edges allow. Return its rectangle."""
    font = scaled_font(painter.font(), scale, bold)
    metrics = QFontMetricsF(font)
    pad = 0.4 * metrics.height()
    device = painter.device()
    room = QRectF(0, 0, device.width(), device.height()).adjusted(EDGE_MARGIN, EDGE_MARGIN, -EDGE_MARGIN, -EDGE_MARGIN)
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    box = metrics.boundingRect(room.adjusted(pad, 0, -pad, 0), flags, text).adjusted(-pad, -pad / 4, pad, pad / 4)
    box.moveCenter(centre)
    box.moveTo(
        max(min(box.left(), room.right() - box.width()), room.left()),
        max(min(box.top(), room.bottom() - box.height()), room.top()),
    )
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(background)
    painter.drawRoundedRect(box, 1.2 * pad, 1.2 * pad)
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(box.adjusted(pad - 1, 0, 1 - pad, 0), flags, text)
    painter.restore()
    return box


def paint_countdown(painter: QPainter, x: float, text: str, share: float) -> None:
    """Paint a countdown at the top of a view, with a bar for the fraction of time that is left."""
    ink = DARK.warning if share < 0.3 else DARK.text
    box = paint_caption(painter, QPointF(x, 0), text, ink, bold=True).adjusted(6, 0, -6, 0)
    bar = QRectF(box.left(), box.bottom() - 2, box.width() * min(max(share, 0), 1), 2)
    painter.fillRect(bar, QColor(DARK.warning if share < 0.3 else DARK.accent))


class LabelledDisc(NamedTuple):
    """A body's disc on screen and the size of its label. `width` is 0 if it has no label."""

    x: float
    y: float
    radius: float
    width: float
    height: float
    direction: float  # degrees clockwise from the right, in which the label goes if there is room


_LabelBox = tuple[float, float, float, float]  # a centre, a half width and a half height


@functools.lru_cache(maxsize=4)  # the pieces lie still for hundreds of frames
def label_centres(discs: tuple[LabelledDisc, ...]) -> tuple[tuple[float, float], ...]:
    """Return a centre for each label, chosen to overlap the discs and the earlier labels least."""
    taken: list[_LabelBox] = []
    centres = []
    for disc in discs:
        box = (
            min(_candidate_boxes(disc), key=lambda box: _overlap_cost(box, disc, discs, taken)) if disc.width else None
        )
        centres.append(box[:2] if box else (disc.x, disc.y))
        taken += [box] if box else []
    return tuple(centres)


def _candidate_boxes(disc: LabelledDisc) -> list[_LabelBox]:
    across, up = disc.width / 2, disc.height / 2
    angles = (math.radians(turn + disc.direction) for turn in _LABEL_ANGLES)
    reach = disc.radius + GAP
    return [
        (disc.x + (reach + across) * math.cos(angle), disc.y + (reach + up) * math.sin(angle), across, up)
        for angle in angles
    ]


def _overlap_cost(box: _LabelBox, own: LabelledDisc, discs: tuple[LabelledDisc, ...], taken: list[_LabelBox]) -> float:
    """Return the pixels by which a label overlaps other things, plus a little for being close to another disc."""
    x, y, across, up = box
    cost = 0.0
    for disc in discs:
        if disc is not own:
            clear = math.hypot(max(abs(disc.x - x) - across, 0), max(abs(disc.y - y) - up, 0)) - disc.radius
            cost += 2 * max(-clear, 0) + 0.1 * max(disc.radius - clear, 0)
    for other_x, other_y, other_across, other_up in taken:
        cost += max(min(across + other_across - abs(x - other_x), up + other_up - abs(y - other_y)), 0)
    return cost


def magnifier_rect(view: TableView, call: CloseCall) -> QRectF:
    """Return the magnifier's rectangle: at the view's left, unless that would cover the call."""
    size, across = min(0.36 * view.height(), 190.0), view.pixel_at(call.x, call.y).x()
    top = view.height() - size - 40 if view.forward.y() < -0.5 else (view.height() - size) / 2
    return QRectF(across + 50 if 0 < across < size + 40 else 14, top, size, size)


def paint_magnifier(painter: QPainter, view: TableView, scene: TableScene, call: CloseCall, words: str) -> None:
    """Paint a close call magnified.

    For two weights it shows half of each, so that their leading edges can be compared.
    """
    magnifier, half = magnifier_rect(view, call), MAGNIFIED_SPAN / 2
    lower, upper = sorted((call.y, call.y if call.rival_y is None else call.rival_y))
    painter.setPen(QPen(QColor(255, 255, 255, 220), 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for y in {lower, upper}:
        ring = QPainterPath()
        ring.addEllipse(scene_point(call.x, y), half * MM, half * MM)
        painter.drawPath(view.table_transform().map(ring))
    outline = QPainterPath()
    outline.addEllipse(magnifier)
    parts = [(magnifier, upper - half, upper + half)]
    if call.rival_y is not None:
        top = magnifier.adjusted(0, 0, 0, -magnifier.height() / 2)
        parts = [(top, upper, upper + half), (top.translated(0, top.height()), lower - half, lower)]
    painter.save()
    painter.setClipPath(outline)
    painter.translate(magnifier.center())
    painter.rotate(math.degrees(math.atan2(view.forward.y(), view.forward.x())))
    painter.translate(-magnifier.center())
    scene.magnifying = True
    for part, y0, y1 in parts:
        scene.render(painter, part, scene_rect(Box(call.x - half, y0, call.x + half, y1)))
    scene.magnifying = False
    if call.rival_y is not None:
        middle = magnifier.center()
        painter.setPen(QPen(QColor("white"), 1.0))
        painter.drawLine(QPointF(magnifier.left(), middle.y()), QPointF(magnifier.right(), middle.y()))
        painter.drawLine(QPointF(middle.x(), magnifier.top()), QPointF(middle.x(), magnifier.bottom()))
    painter.restore()
    painter.setPen(QPen(QColor(DARK.text), 3))
    painter.drawEllipse(magnifier)
    paint_caption(painter, QPointF(magnifier.center().x(), magnifier.bottom() + 8), words, scale=0.9)
