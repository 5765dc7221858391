"""How each body's curve is drawn."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from qtboard.match.display import Body
from qtboard.match.players import Side
from qtboard.ui.features.plots.page import Mover
from qtboard.ui.theme import side_colour, tones

# For a side's bodies in turn: degrees by which the hue turns towards purple, and a share of the text's colour.
_SHIFTS = ((0, 0.0), (0, 0.75), (48, 0.0), (-30, 0.15), (48, 0.4), (-30, 0.5), (0, 0.35), (0, 1.0))
_DASHES = {Side.BLUE: [4.0, 2.0]}  # in pen widths; the sides differ without colour
_DOTS, _DOT_DASHES = [1.0, 1.5], [5.0, 1.5, 1.0, 1.5]  # a what-if's; the second is for blue


def pens_for(movers: Collection[Mover], bodies: Sequence[Body], width: float) -> dict[Mover, QPen]:
    """Return the pens in the legend's order."""
    shades, pens = tones(), dict[Mover, QPen]()
    for mover in sorted(movers):
        side = bodies[mover.row].side
        earlier = sum(other.what_if == mover.what_if and bodies[other.row].side is side for other in pens)
        colour = QColor(shades.good) if mover.what_if else side_colour(side, shades)
        turn, fade = _SHIFTS[earlier % len(_SHIFTS)]
        hue = colour.hue() + (0 if mover.what_if else -turn if side is Side.RED else turn)  # a what-if stays green
        colour.setHsv(hue % 360, colour.saturation(), colour.value())
        pen = pens[mover] = QPen(_mixed(colour, QColor(shades.text), fade), width)
        pen.setCosmetic(True)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        supposed = _DOT_DASHES if side is Side.BLUE else _DOTS
        if dashes := supposed if mover.what_if else _DASHES.get(side) if side else None:
            pen.setDashPattern(dashes)
    return pens


def _mixed(colour: QColor, other: QColor, share: float) -> QColor:
    parts = zip(*((each.redF(), each.greenF(), each.blueF()) for each in (colour, other)), strict=True)
    red, green, blue = (own + (far - own) * share for own, far in parts)
    return QColor.fromRgbF(red, green, blue)
