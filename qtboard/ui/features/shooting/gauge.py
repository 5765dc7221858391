"""The scale of speed that is painted behind the weight."""

from itertools import pairwise

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from qtboard.play.strokes import EDGE, LIVE, SCORING, SLACK, pull_for
from qtboard.ui.features.shooting.pointer import ShotPointerTool
from qtboard.ui.stage import TableArea
from qtboard.ui.stance import AimModel
from qtboard.ui.table.pills import paint_caption
from qtboard.ui.theme import DARK

THICKNESS = 9.0  # px
_BOUNDS = (SLACK, LIVE, SCORING, EDGE, 1.0)
_COLOURS = ("#5b5f68", "#b9bcc2", "#35b866", "#f08c2e")  # short, in play, the scoring bands, knock-offs


class PullScale(QObject):
    """Paints the coloured scale along which the weight is pulled back, with the current and the last shot's speeds."""

    def __init__(self, table_area: TableArea, aim_model: AimModel, pointer: ShotPointerTool) -> None:
        super().__init__(table_area)
        self._aim_model = aim_model
        self._pointer = pointer
        self._view = table_area.table_views.shooter
        self._view.overlays.append(self._paint)
        self._aim_model.changed.connect(self._view.viewport().update)

    def _paint(self, painter: QPainter) -> None:
        aim_model = self._aim_model
        if aim_model.delivery is None or aim_model.side is None:
            return
        origin, reach, speeds = self._view.pixel_at(*aim_model.delivery[:2]), self._pointer.full_pull, aim_model.speeds

        def at(share: float, down: float = 0.0) -> QPointF:
            return origin + QPointF(-share * reach, down)

        painter.setPen(QPen(QColor(0, 0, 0, 170), THICKNESS + 5, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(at(SLACK + 0.02), at(1.0))
        for (near, far), colour in zip(pairwise(_BOUNDS), _COLOURS, strict=True):
            painter.fillRect(QRectF(at(far, -THICKNESS / 2), at(near + 0.006, THICKNESS / 2)), QColor(colour))
        # Above the scale, or below it when the weight is near the top of the view.
        side = -1 if origin.y() > 44 else 1
        for share, text in (((SCORING + EDGE) / 2, self.tr("score")), ((EDGE + 1) / 2, self.tr("knock"))):
            paint_caption(painter, at(share, side * 24), text, DARK.muted, scale=0.85)
        if aim_model.side in aim_model.last_speeds:
            last = pull_for(aim_model.last_speeds[aim_model.side], speeds)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(DARK.accent))
            painter.drawPolygon(QPolygonF([at(last, 7), at(last, 16) + QPointF(5, 0), at(last, 16) - QPointF(5, 0)]))
        pulled = self._pointer.pull_fraction
        handle = at(pull_for(aim_model.delivery.speed, speeds) if pulled is None else max(pulled, 0.0))
        painter.setPen(QPen(QColor("black"), 1))
        painter.setBrush(QColor("white"))
        painter.drawRoundedRect(QRectF(handle - QPointF(2.5, 11), handle + QPointF(2.5, 11)), 2, 2)
