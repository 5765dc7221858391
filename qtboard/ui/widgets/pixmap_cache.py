"""A cached pixmap of a widget's slow painting."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget


class PixmapCache:
    """Keeps what `paint` draws as a pixmap, and paints it again only when its inputs change."""

    def __init__(self, widget: QWidget, paint: Callable[[QPainter], None]) -> None:
        self._widget, self._paint = widget, paint
        self._pixmap = QPixmap()
        self._key: object = None

    def draw(self, painter: QPainter, *inputs: object) -> None:
        """Draw the pixmap, repainting it first if `inputs` or the widget's size or font have changed."""
        size, ratio, font = self._widget.size(), self._widget.devicePixelRatioF(), self._widget.font()
        if (key := (size, ratio, font.key(), *inputs)) != self._key:
            self._key, self._pixmap = key, QPixmap(size * ratio)
            self._pixmap.fill(Qt.GlobalColor.transparent)
            self._pixmap.setDevicePixelRatio(ratio)
            with QPainter(self._pixmap) as own:
                own.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
                own.setFont(font)
                self._paint(own)
        painter.drawPixmap(0, 0, self._pixmap)
