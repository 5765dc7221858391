"""The light and dark themes."""

from typing import TYPE_CHECKING, Any, NamedTuple, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

if TYPE_CHECKING:  # the first screen must not wait for pydantic
    from qtboard.match.players import Side


class ThemeColours(NamedTuple):
    """A theme's named colours. Those used for text are legible on its `window` and `base`."""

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


LIGHT = ThemeColours(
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
DARK = ThemeColours(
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

# The background around the table, which is dark in both themes.
FLOOR = QColor("#15171b")


def theme_colours() -> ThemeColours:
    """Return the current theme's colours. Widgets call this again on QEvent.PaletteChange."""
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def side_colour(side: "Side | None", of: ThemeColours | None = None) -> QColor:
    """Return a side's text colour in the theme `of`, which defaults to the current one."""
    theme = of or theme_colours()
    return QColor(getattr(theme, side or "text"))


def palette_of(theme: ThemeColours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.button), QColor(theme.window))
    for colour, roles in (
        (theme.base, (role.Base, role.ToolTipBase, role.HighlightedText)),
        (theme.window, (role.AlternateBase,)),
        (theme.text, (role.Text, role.WindowText, role.ButtonText, role.ToolTipText)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.line, (role.Mid,)),
        (theme.accent, (role.Highlight, role.Accent)),
        (theme.blue, (role.Link, role.LinkVisited)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    faded = QColor(theme.muted)
    faded.setAlpha(190)
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    palette.setColor(QPalette.ColorGroup.Disabled, role.Base, QColor(theme.window))
    return palette


def apply_theme(name: str) -> None:
    """Apply the theme "system", "light" or "dark". A system with no preference gets the dark one."""
    light = name == "light" or (name != "dark" and QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light)
    if QApplication.style().name() != "fusion":
        QApplication.setStyle("fusion")
    palette = palette_of(LIGHT if light else DARK)
    if palette != QApplication.palette():
        QApplication.setPalette(palette)
        if not light:  # Fusion outlines a box in a darker shade, which cannot be seen on a dark window
            palette.setColor(QPalette.ColorRole.Base, QColor(DARK.line))
        QApplication.setPalette(palette, cast(Any, "QCheckBox"))  # the stub asks for bytes, which Qt refuses
