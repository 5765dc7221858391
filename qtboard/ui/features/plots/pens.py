"""The colour and dash pattern of each body's curve."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from qtboard.match.display import Body
from qtboard.match.players import Side
from qtboard.ui.features.plots.page import TraceKey
from qtboard.ui.theme import side_colour, theme_colours

# For a side's bodies in turn: degrees by which the hue turns towards purple, and a share of the text's colour.
_SHIFTS = ((0, 0.0), (0, 0.75), (48, 0.0), (-30, 0.15), (48, 0.4), (-30, 0.5), (0, 0.35), (0, 1.0))
_DASHES = {Side.BLUE: [4.0, 2.0]}  # in pen widths; the sides differ without colour
_DOTS, _DOT_DASHES = [1.0, 1.5], [5.0, 1.5, 1.0, 1.5]  # a what-if's; the second is for blue


def pens_for(trace_keys: Collection[TraceKey], bodies: Sequence[Body], width: float) -> dict[TraceKey, QPen]:
    """Return a distinct pen for each curve, in the legend's order."""
    theme, pens = theme_colours(), dict[TraceKey, QPen]()
    for trace_key in sorted(trace_keys):
        side = bodies[trace_key.row].side
        earlier = sum(other.what_if == trace_key.what_if and bodies[other.row].side is side for other in pens)
        colour = QColor(theme.good) if trace_key.what_if else side_colour(side, theme)
        turn, fade = _SHIFTS[earlier % len(_SHIFTS)]
        hue = colour.hue() + (0 if trace_key.what_if else -turn if side is Side.RED else turn)  # a what-if stays green
        colour.setHsv(hue % 360, colour.saturation(), colour.value())
        pen = pens[trace_key] = QPen(_mixed(colour, QColor(theme.text), fade), width)
        pen.setCosmetic(True)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        supposed = _DOT_DASHES if side is Side.BLUE else _DOTS
        if dashes := supposed if trace_key.what_if else _DASHES.get(side) if side else None:
            pen.setDashPattern(dashes)
    return pens


def _mixed(colour: QColor, other: QColor, share: float) -> QColor:
    parts = zip(*((each.redF(), each.greenF(), each.blueF()) for each in (colour, other)), strict=True)
    red, green, blue = (own + (far - own) * share for own, far in parts)
    return QColor.fromRgbF(red, green, blue)
