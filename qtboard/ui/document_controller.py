"""Connects the match on the table to autosave, and shows its name in the window's title."""

import contextlib
from collections.abc import Iterator

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from qtboard.core.errors import InputError
from qtboard.replay.autosave.match_store import MatchStore, OpenMatch
from qtboard.ui.main_window import MainWindow

FILE_MENU_GROUP = 10  # of the Game menu


@contextlib.contextmanager
def wait_cursor() -> Iterator[None]:
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QGuiApplication.restoreOverrideCursor()


class DocumentController(QObject):
    """Autosaves the open match as it changes, and keeps the window's title and modified mark up to date."""

    practice_requested = Signal(object)  # a PracticePosition from a file, for practice to open
    drill_requested = Signal(object)  # a Drill from a file
    _autosave_failed = Signal(object)

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._controller = controller = window.controller
        self._opening: OpenMatch | None = None
        self._warned = False
        self.keeper = MatchStore(OpenMatch(controller.recording), self._autosave_failed.emit)
        self._autosave_failed.connect(self._warn, Qt.ConnectionType.QueuedConnection)
        controller.match_about_to_change.connect(self.keeper.leave)
        controller.match_changed.connect(self._on_match_changed)
        controller.recording_changed.connect(self._autosave)
        controller.regime_changed.connect(self.update_title)
        controller.playback_changed.connect(self._autosave_if_paused)
        window.closing.connect(self.keeper.close)

    def open(self, match: OpenMatch) -> None:
        """Open a match at its end. One between two computers is paused, so that viewing a file does not change it."""
        self._opening = match
        self._controller.open(match.recording, paused=not match.recording.lineup.people)

    def update_title(self) -> None:
        match = self.keeper.match
        name = match.origin.file.name if match.origin else self._controller.line.end.regime.name
        # Qt takes "[*]" for the place of the mark of unsaved changes, and a doubled one for itself.
        name = " ".join(name.split()).replace("[*]", "[*][*]")
        self._window.setWindowTitle(f"{name}[*] — qtboard")
        self._window.setWindowModified(match.unsaved)

    def _on_match_changed(self) -> None:
        if self._opening or self._controller.recording is not self.keeper.match.recording:
            self.keeper.switch_to(self._opening or OpenMatch(self._controller.recording))
        self._opening = None
        self.update_title()

    def _autosave(self) -> None:
        self.keeper.autosave()
        if self._window.isWindowModified() != self.keeper.match.unsaved:  # Qt would set the title again in every frame
            self._window.setWindowModified(self.keeper.match.unsaved)

    def _autosave_if_paused(self) -> None:
        if self._controller.session.paused:
            self.keeper.autosave(exactly=True)

    def _warn(self, error: InputError) -> None:
        """Report a failed autosave: in a message box the first time, and after that in the banner."""
        if self._warned:
            self._window.show_message(error.message)
        elif self._window.isVisible():
            self._warned = True
            self._window.show_error(error)
