import math
from itertools import combinations
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QScrollArea, QTabBar, QWidget

from qtboard.match.players import Side
from qtboard.replay.curves import RECORDED, CurveKey
from qtboard.ui.docks.plots.pens import pens_for
from qtboard.ui.theme import DARK, LIGHT
from tests.ui.dialog_helpers import tour


def luminance(name):
    """As WCAG 2 defines it."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(name).getRgbF()[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def spoken_name(widget):
    # Keep no interface. Qt frees it with its widget and does not tell PySide, which would then hand out the
    # old wrapper for whatever is made next at that address.
    return widget.accessibleName() or QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


@pytest.mark.parametrize("tones", [LIGHT, DARK], ids=["light", "dark"])
def test_every_ink_has_the_contrast_that_wcag_asks_of_text(tones):
    for ink in ("text", "muted", "accent", "red", "blue", "good", "warning"):
        for ground in (tones.window, tones.base):
            assert contrast(getattr(tones, ink), ground) >= 4.5, (ink, ground)


@pytest.mark.parametrize("tones", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize("side", Side)
def test_the_curves_of_a_sides_four_weights_stand_out_and_differ(tones, side):
    curves = [SimpleNamespace(key=CurveKey(RECORDED, row), body=SimpleNamespace(side=side)) for row in range(4)]
    colours = [pen.color() for pen in pens_for(curves, tones, 1.0).values()]
    assert min(contrast(colour, tones.base) for colour in colours) >= 3  # what WCAG asks of graphics
    assert min(math.dist(a.getRgb(), b.getRgb()) for a, b in combinations(colours, 2)) >= 60


@pytest.mark.parametrize("regime", ["knock-off", "air-hockey"])
def test_every_control_that_tab_reaches_has_a_name(open_window, regime):
    nameless = set()
    for top in tour(open_window(regime)):
        for widget in top.findChildren(QWidget):
            reached = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.focusProxy() is None
            # These are named by what they hold, or by what holds them.
            part = isinstance(widget, QTabBar | QScrollArea) or isinstance(
                widget.parent(), QAbstractSpinBox | QComboBox
            )
            if reached and not part and widget.window() is top and not spoken_name(widget):
                nameless.add(f"{type(widget).__name__} in {type(widget.parent()).__name__} of {type(top).__name__}")
    assert nameless == set()
