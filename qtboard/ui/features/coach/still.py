"""A picture that is painted again only when what it shows has changed, so that a frame costs one copy."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget


class Still:
    def __init__(self, widget: QWidget, paint: Callable[[QPainter], None]) -> None:
        self._widget, self._paint = widget, paint
        self._picture = QPixmap()
        self._shown: object = None

    def draw(self, painter: QPainter, *shown: object) -> None:
        """`shown` is all that the picture depends on, other than the widget's size and font."""
        size, ratio, font = self._widget.size(), self._widget.devicePixelRatioF(), self._widget.font()
        if (wanted := (size, ratio, font.key(), *shown)) != self._shown:
            self._shown, self._picture = wanted, QPixmap(size * ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            self._picture.setDevicePixelRatio(ratio)
            with QPainter(self._picture) as own:
                own.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
                own.setFont(font)
                self._paint(own)
        painter.drawPixmap(0, 0, self._picture)
