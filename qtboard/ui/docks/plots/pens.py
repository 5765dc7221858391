"""The pen of each curve. The sides, a what-if and the pinned shots differ in their dashes as well as in colour."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from qtboard.match.players import Side
from qtboard.replay.channels import Total
from qtboard.replay.curves import FIRST_PIN, RECORDED, WHAT_IF, Curve, CurveKey
from qtboard.ui.theme import ThemeColours, side_colour

TOTAL_WIDTH, TOTAL_FADE = 3.0, 0.6  # a total is a wide, pale band, so that a curve that lies on it still shows
PIN_COLOURS = ("#a45fd6", "#109a9e", "#c9720e")  # legible on light and on dark

# For a side's bodies in turn: degrees by which the hue turns towards purple, and a share of the text's colour.
_SHIFTS = ((0, 0.0), (0, 0.75), (48, 0.0), (-30, 0.15), (48, 0.4), (-30, 0.5), (0, 0.35), (0, 1.0))
# In pen widths, for Red or the puck and for Blue.
_DASHES = {
    RECORDED: ([], [4.0, 2.0]),
    WHAT_IF: ([1.0, 1.5], [5.0, 1.5, 1.0, 1.5]),
    FIRST_PIN: ([9.0, 2.0], [5.0, 1.5, 1.0, 1.5, 1.0, 1.5]),
}
_CENTRE_DASHES = [1.0, 0.5]


def pens_for(curves: Sequence[Curve], theme: ThemeColours, width: float) -> dict[CurveKey, QPen]:
    """Return a distinct pen for each curve."""
    pens, earlier = {}, Counter[tuple[int, Side | None]]()
    for curve in curves:
        run, side = curve.key.run, curve.body.side if curve.body else None
        colour = _run_colour(run, side, theme)
        if curve.body:
            turn, fade = _SHIFTS[earlier[run, side] % len(_SHIFTS)]
            earlier[run, side] += 1
            if run == RECORDED:
                colour.setHsv(
                    (colour.hue() + (-turn if side is Side.RED else turn)) % 360, colour.saturation(), colour.value()
                )
            pen = QPen(_mixed(colour, QColor(theme.text), fade), width)
            if dashes := _DASHES[min(run, FIRST_PIN)][side is Side.BLUE]:
                pen.setDashPattern(dashes)
        else:
            pen = QPen(_mixed(colour, QColor(theme.base), TOTAL_FADE), TOTAL_WIDTH * width)
            if curve.key.row is Total.CENTRE_OF_MASS:
                pen.setDashPattern(_CENTRE_DASHES)
        pen.setCosmetic(True)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pens[curve.key] = pen
    return pens


def _run_colour(run: int, side: Side | None, theme: ThemeColours) -> QColor:
    if run == RECORDED:
        return side_colour(side, theme)
    return QColor(theme.good if run == WHAT_IF else PIN_COLOURS[run - FIRST_PIN])


def _mixed(colour: QColor, other: QColor, share: float) -> QColor:
    parts = zip(*((each.redF(), each.greenF(), each.blueF()) for each in (colour, other)), strict=True)
    red, green, blue = (own + (far - own) * share for own, far in parts)
    return QColor.fromRgbF(red, green, blue)
