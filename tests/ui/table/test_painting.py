"""Painting a table's shapes."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from qtboard.match.drawing import Box
from qtboard.ui.table import scene
from qtboard.ui.table.painting import scene_rect


def render_image(table, box, width):
    """Return part of the table as an image of this width. Its height is rounded to an even number."""
    source = scene_rect(box)
    height = 2 * max(1, round(width * source.height() / source.width() / 2))
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        table.render(painter, QRectF(image.rect()), source, Qt.AspectRatioMode.IgnoreAspectRatio)
    return image


def levels(image):
    return np.array(image.constBits(), int)


@pytest.mark.parametrize("regime", ["knock-off", "corner", "air-hockey"])
def test_leaving_out_the_shapes_beside_a_strip_does_not_change_it(open_window, monkeypatch, regime):
    table = open_window(regime).table_area.scene
    x0, y0, x1, y1 = table.table.drawing.bounds
    strips = [Box(x1 - 0.02 * (n + 1), y0, x1 - 0.02 * n, y1) for n in range(min(round((x1 - x0) / 0.02), 60))]
    lean = [render_image(table, strip, 8) for strip in strips]
    monkeypatch.setattr(scene, "shapes_between", lambda shapes, left, right: shapes)
    for image, strip in zip(lean, strips, strict=True):
        # Two paints of the very same shapes can differ by one level of 255.
        assert np.abs(levels(image) - levels(render_image(table, strip, 8))).max() <= 1, strip
