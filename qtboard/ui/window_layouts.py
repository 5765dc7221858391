"""The Play and Study layouts, each of which remembers its docks and its view of the table."""

from enum import StrEnum
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QObject, Qt, Signal
from PySide6.QtWidgets import QDockWidget, QLayout, QMainWindow, QTabBar

from qtboard.ui.preferences import Preferences
from qtboard.ui.table.table_area import PERSPECTIVE_PREFERENCE, TableArea

LAYOUT_PREFERENCE, LAYOUT_SHORTCUT = "layout", "F4"
STATE_VERSION = 1
STUDY_WIDTH = 340  # px of the right column, in a window 720 high
PLAY_WIDTH = 22  # lines of text
PLAY_PLOTS_HEIGHT = 220  # px
ANY_HEIGHT = 2**24 - 1  # px; Qt's QWIDGETSIZE_MAX


class Layout(StrEnum):
    PLAY = "play"
    STUDY = "study"


# Study has the key under which earlier versions kept their only layout.
_STATE_PREFERENCES = {Layout.PLAY: "window.play_layout", Layout.STUDY: "window.layout"}


class DockEntry(NamedTuple):
    """A dock, its height in Study in a window 720 high (0 for any), and whether it is too large for Play."""

    dock: QDockWidget
    height: int
    study_only: bool


class WindowLayouts(QObject):
    """Switches the window between Play and Study as the preference changes. Docks follow `changed`."""

    changed = Signal()

    def __init__(self, window: QMainWindow, table_area: TableArea, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._table_area, self._preferences = window, table_area, preferences
        self.docks: dict[str, DockEntry] = {}
        self._as_built = QByteArray()
        self._table_alone = False
        used_before = preferences.get(_STATE_PREFERENCES[Layout.STUDY], "")
        self.current = self._preferred(Layout.STUDY if used_before else Layout.PLAY)
        preferences.set(LAYOUT_PREFERENCE, self.current.value)
        preferences.set(PERSPECTIVE_PREFERENCE, preferences.get(PERSPECTIVE_PREFERENCE, self.in_play))

    @property
    def in_play(self) -> bool:
        return self.current is Layout.PLAY

    def choose(self, layout: Layout) -> None:
        self._preferences.set(LAYOUT_PREFERENCE, layout.value)

    def toggle(self) -> None:
        self.choose(Layout.STUDY if self.in_play else Layout.PLAY)

    def start(self) -> None:
        """Take the docks as they were added for Study's default, and show the current layout."""
        self._as_built = self._window.saveState(STATE_VERSION)
        self._preferences.changed.connect(self._on_preference_changed)
        self.changed.emit()
        self._restore()

    def save(self) -> None:
        if not self._table_alone:
            self._preferences.set(_STATE_PREFERENCES[self.current], encode_state(self._window.saveState(STATE_VERSION)))

    def reset(self) -> None:
        """Put the current layout's docks back as they were at first."""
        self._preferences.set(_STATE_PREFERENCES[self.current], "")
        self._restore()

    def follow_full_screen(self) -> None:
        """Hide all but the table and the score if Play has gone full screen, or bring the rest back."""
        if not self._as_built.isEmpty() and self._table_alone != (self.in_play and self._window.isFullScreen()):
            self.save()
            self._restore()

    def size_new_layout(self) -> None:
        """Size the docks for the window's present height, unless their sizes were stored."""
        if not self._preferences.get(_STATE_PREFERENCES[self.current], ""):
            self._size_docks()

    def _size_docks(self) -> None:
        window, line = self._window, self._window.fontMetrics().height()
        # A taller window gives part of its room to the docks.
        growth = max(1.0, (window.height() / 720) ** 0.8)
        if self.in_play:
            heights = {"regime": window.height() - PLAY_PLOTS_HEIGHT, "plots": PLAY_PLOTS_HEIGHT, "timeline": 1}
        else:
            heights = {name: round(entry.height * growth) for name, entry in self.docks.items() if entry.height}
        window.resizeDocks([self.docks[name].dock for name in heights], [*heights.values()], Qt.Orientation.Vertical)
        right = Qt.DockWidgetArea.RightDockWidgetArea
        side = [entry.dock for entry in self.docks.values() if window.dockWidgetArea(entry.dock) == right]
        width = round((PLAY_WIDTH * line if self.in_play else STUDY_WIDTH) * growth**0.5)
        window.resizeDocks(side, [width] * len(side), Qt.Orientation.Horizontal)

    def update_least_sizes(self) -> None:
        """Work out the least sizes now. Qt would wait, and hold the window and its docks to the old ones."""
        for layout in reversed(self._window.findChildren(QLayout)):
            layout.invalidate()
            layout.activate()

    def _preferred(self, default: Layout) -> Layout:
        name = self._preferences.get(LAYOUT_PREFERENCE, "")
        return next((layout for layout in Layout if layout == name), default)

    def _on_preference_changed(self, key: str) -> None:
        preferences = self._preferences
        if key != LAYOUT_PREFERENCE or (wanted := self._preferred(self.current)) is self.current:
            return
        self._table_area.setFocus()  # first, so that a field that is about to be hidden applies its text
        self.save()
        preferences.set(f"{PERSPECTIVE_PREFERENCE}.{self.current}", preferences.get(PERSPECTIVE_PREFERENCE, True))
        self.current = wanted
        preferences.set(PERSPECTIVE_PREFERENCE, preferences.get(f"{PERSPECTIVE_PREFERENCE}.{wanted}", self.in_play))
        self.changed.emit()
        self._restore()

    def _restore(self) -> None:
        window = self._window
        self._table_alone = self.in_play and window.isFullScreen()
        self._table_area.set_banner_floating(self._table_alone)
        # A hidden menu bar would lose its shortcuts.
        window.menuBar().setMaximumHeight(0 if self._table_alone else ANY_HEIGHT)
        if self._table_alone:
            for entry in self.docks.values():
                entry.dock.hide()
            return
        self.update_least_sizes()
        stored = decode_state(self._preferences.get(_STATE_PREFERENCES[self.current], ""))
        if not self._restore_state(stored):
            self._restore_state(self._as_built)
            if self.in_play:
                self._arrange_for_play()
            self._size_docks()
            self.update_least_sizes()  # which also lays the docks out, before anything is painted

    def _restore_state(self, state: QByteArray) -> bool:
        # Qt would leave the old layout's tab bars showing, to be painted beneath the table in every frame.
        for child in self._window.children():
            if isinstance(child, QTabBar):
                child.hide()
        return self._window.restoreState(state, STATE_VERSION)

    def _arrange_for_play(self) -> None:
        """Stack the regime and the plots on the right, over closed docks that open as tabs of the plots."""
        window, plots = self._window, self.docks["plots"].dock
        others = [entry.dock for name, entry in self.docks.items() if name not in ("regime", "plots", "timeline")]
        window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, plots, Qt.Orientation.Vertical)
        for dock in others:
            window.tabifyDockWidget(plots, dock)
            dock.hide()


def encode_state(state: QByteArray) -> str:
    """Encode a window's saved state or geometry for the preferences."""
    return bytes(state.toBase64().data()).decode()


def decode_state(text: str) -> QByteArray:
    return QByteArray.fromBase64(text.encode(errors="ignore"))
