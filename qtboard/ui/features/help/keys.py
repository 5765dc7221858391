"""Help's list of keyboard shortcuts: the table's keys, and those read from the menus."""

from collections.abc import Iterator

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from qtboard.phrases import phrase
from qtboard.ui.main_window import MainWindow

KEYS_TITLE = phrase("Help", "Keys")

# Each key as QKeySequence reads it. A test holds these to the keys that the table takes.
TURN_BASED_KEYS = (
    ("Left Right", phrase("Help", "Slower, faster")),
    ("Up Down", phrase("Help", "Aim left, right")),
    ("W A S D", phrase("Help", "Move the weight")),
    ("Q E", phrase("Help", "Spin anticlockwise, clockwise")),
    ("R", phrase("Help", "Aim by another route, such as a cushion")),
    ("Shift", phrase("Help", "Hold for finer steps")),
    ("Return", phrase("Help", "Shoot")),
    ("Space", phrase("Help", "Skip to the end of the shot")),
    ("Esc", phrase("Help", "Call off a drag")),
    ("1 2 3", phrase("Help", "Answer a question, or line up a shot of the coach's")),
)
REAL_TIME_KEYS = (
    ("Left Right Up Down W A S D", phrase("Help", "Move the mallet")),
    ("Shift", phrase("Help", "Hold to strike")),
    ("F Q", phrase("Help", "Hold to tilt the pointer's mallet, or the keys' mallet")),
    ("+ -", phrase("Help", "Turn the blower up, down")),
    ("Space", phrase("Help", "Pause, or go on")),
    ("Return", phrase("Help", "Go on, or launch the puck in practice")),
)
_KEY_GROUPS = (
    (phrase("Help", "Shooting a weight"), TURN_BASED_KEYS),
    (phrase("Help", "Playing with a mallet"), REAL_TIME_KEYS),
)
_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
_NAMED = {"Shift": phrase("Help", "Shift"), "Return": phrase("Help", "Enter")}

KeyRow = tuple[list[str], str]  # keys, and what they do


def key_tables(window: MainWindow) -> Iterator[tuple[str, list[KeyRow]]]:
    """Yield a heading and its rows of keys for each way of playing, and for each menu that has shortcuts."""
    say = window.formatter.format

    def name(key: str) -> str:
        return say(_NAMED.get(key) or _ARROWS.get(key) or _native(QKeySequence(key)))

    for heading, rows in _KEY_GROUPS:
        yield say(heading), [([name(key) for key in keys.split()], say(words)) for keys, words in rows]
    listed: set[QAction] = set()
    for title in window.menuBar().actions():
        keyed = [action for action in menu_items(title) if action.shortcuts() and action not in listed]
        listed.update(keyed)
        if keyed:
            yield _label(title), [([_native(keys) for keys in each.shortcuts()], _label(each)) for each in keyed]


def menu_items(action: QAction) -> Iterator[QAction]:
    """Yield every action in a menu and its submenus, except separators."""
    if isinstance(menu := action.menu(), QMenu):
        for item in menu.actions():
            yield from menu_items(item)
    elif not action.isSeparator():
        yield action


def _native(keys: QKeySequence) -> str:
    return keys.toString(QKeySequence.SequenceFormat.NativeText)


def _label(action: QAction) -> str:
    return "&".join(part.replace("&", "") for part in action.text().split("&&")).removesuffix("…")
