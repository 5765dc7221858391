"""Painting a table's shapes."""

import pytest

from qtboard.match.scene import Box
from qtboard.ui.table import scene


@pytest.mark.parametrize("regime", ["knock-off", "corner", "air-hockey"])
def test_leaving_out_the_shapes_beside_a_strip_changes_no_pixel_of_it(open_window, monkeypatch, regime):
    table = open_window(regime).stage.scene
    x0, y0, x1, y1 = table.table.drawing.bounds
    strips = [Box(x1 - 0.02 * (n + 1), y0, x1 - 0.02 * n, y1) for n in range(min(round((x1 - x0) / 0.02), 60))]
    lean = [table.picture(strip, 8) for strip in strips]
    monkeypatch.setattr(scene, "between", lambda shapes, left, right: shapes)
    assert lean == [table.picture(strip, 8) for strip in strips]
