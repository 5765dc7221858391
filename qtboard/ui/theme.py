"""Light and dark palettes, and the colours that mean something."""

from typing import Any, NamedTuple, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from qtboard.match.players import Side


class Tones(NamedTuple):
    """Each reads as text on its theme's window and base colours."""

    window: str
    base: str
    button: str
    text: str
    muted: str
    line: str
    accent: str
    red: str
    blue: str
    good: str
    warning: str


LIGHT = Tones(
    "#f2f0ec",
    "#ffffff",
    "#e9e6e0",
    "#1f2024",
    "#62646b",
    "#c9c5bd",
    "#9a5b00",
    "#c0262d",
    "#1a5fc4",
    "#1d7a3c",
    "#a84a00",
)
DARK = Tones(
    "#25272c",
    "#1a1c20",
    "#34373e",
    "#ecebe8",
    "#a3a6ad",
    "#484c55",
    "#f0b446",
    "#ff7b76",
    "#74b2ff",
    "#6fd08c",
    "#ffa657",
)

# The table stands in a dim room in both themes.
FLOOR = QColor("#15171b")


def tones() -> Tones:
    """Return the colours of the theme in use. A widget asks again on QEvent.PaletteChange."""
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def side_colour(side: Side | None, of: Tones | None = None) -> QColor:
    shades = of or tones()
    return QColor({Side.RED: shades.red, Side.BLUE: shades.blue, None: shades.text}[side])


def palette_of(shades: Tones) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(shades.button), QColor(shades.window))
    for colour, roles in (
        (shades.base, (role.Base, role.ToolTipBase, role.HighlightedText)),
        (shades.window, (role.AlternateBase,)),
        (shades.text, (role.Text, role.WindowText, role.ButtonText, role.ToolTipText)),
        (shades.muted, (role.PlaceholderText,)),
        (shades.line, (role.Mid,)),
        (shades.accent, (role.Highlight, role.Accent)),
        (shades.blue, (role.Link, role.LinkVisited)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    faded = QColor(shades.muted)
    faded.setAlpha(190)
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    palette.setColor(QPalette.ColorGroup.Disabled, role.Base, QColor(shades.window))
    return palette


def apply_theme(name: str) -> None:
    """Use "system", "light" or "dark". A system that states no preference gets the dark one."""
    light = name == "light" or (name != "dark" and QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light)
    if QApplication.style().name() != "fusion":
        QApplication.setStyle("fusion")
    palette = palette_of(LIGHT if light else DARK)
    if palette != QApplication.palette():
        QApplication.setPalette(palette)
        if not light:  # Fusion outlines a box in a darker shade, which cannot be seen on a dark window
            palette.setColor(QPalette.ColorRole.Base, QColor(DARK.line))
        QApplication.setPalette(palette, cast(Any, "QCheckBox"))  # the stub asks for bytes, which Qt refuses
