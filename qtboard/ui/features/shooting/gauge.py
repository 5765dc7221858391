"""The scale behind the weight, along which it is pulled."""

from itertools import pairwise

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from qtboard.play.strokes import EDGE, LIVE, SCORING, SLACK, pull_for
from qtboard.ui.features.shooting.pointer import ShotPointer
from qtboard.ui.stage import Stage
from qtboard.ui.stance import Stance
from qtboard.ui.table.pills import paint_pill
from qtboard.ui.theme import DARK

THICKNESS = 9.0  # px
_BOUNDS = (SLACK, LIVE, SCORING, EDGE, 1.0)
_COLOURS = ("#5b5f68", "#b9bcc2", "#35b866", "#f08c2e")  # short, in play, the scoring bands, knock-offs


class Gauge(QObject):
    def __init__(self, stage: Stage, stance: Stance, pointer: ShotPointer) -> None:
        super().__init__(stage)
        self._stance = stance
        self._pointer = pointer
        self._view = stage.cameras.shooter
        self._view.overlays.append(self._paint)
        self._stance.changed.connect(self._view.viewport().update)

    def _paint(self, painter: QPainter) -> None:
        stance = self._stance
        if stance.delivery is None or stance.side is None:
            return
        origin, reach, speeds = self._view.pixel_at(*stance.delivery[:2]), self._pointer.reach, stance.speeds

        def at(share: float, down: float = 0.0) -> QPointF:
            return origin + QPointF(-share * reach, down)

        painter.setPen(QPen(QColor(0, 0, 0, 170), THICKNESS + 5, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(at(SLACK + 0.02), at(1.0))
        for (near, far), colour in zip(pairwise(_BOUNDS), _COLOURS, strict=True):
            painter.fillRect(QRectF(at(far, -THICKNESS / 2), at(near + 0.006, THICKNESS / 2)), QColor(colour))
        # Above the scale, or below it when the weight is near the top of the view.
        side = -1 if origin.y() > 44 else 1
        for share, text in (((SCORING + EDGE) / 2, self.tr("score")), ((EDGE + 1) / 2, self.tr("knock"))):
            paint_pill(painter, at(share, side * 24), text, DARK.muted, scale=0.85)
        if stance.side in stance.last_speeds:
            last = pull_for(stance.last_speeds[stance.side], speeds)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(DARK.accent))
            painter.drawPolygon(QPolygonF([at(last, 7), at(last, 16) + QPointF(5, 0), at(last, 16) - QPointF(5, 0)]))
        pulled = self._pointer.share
        handle = at(pull_for(stance.delivery.speed, speeds) if pulled is None else max(pulled, 0.0))
        painter.setPen(QPen(QColor("black"), 1))
        painter.setBrush(QColor("white"))
        painter.drawRoundedRect(QRectF(handle - QPointF(2.5, 11), handle + QPointF(2.5, 11)), 2, 2)
