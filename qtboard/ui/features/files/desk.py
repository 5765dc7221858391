"""Keeps the director's match safe as it changes, and names it in the window's title."""

import contextlib
from collections.abc import Iterator

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from qtboard.errors import InputError
from qtboard.replay.keeper import Keeper, Match
from qtboard.ui.main_window import MainWindow

GROUP = 10  # of the Game menu


@contextlib.contextmanager
def waiting() -> Iterator[None]:
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QGuiApplication.restoreOverrideCursor()


class Desk(QObject):
    drill_requested = Signal(object)  # a Drill from a file, for practice to open
    _failed = Signal(object)

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._director = director = window.director
        self._arriving: Match | None = None
        self._warned = False
        self.keeper = Keeper(Match(director.recording), self._failed.emit)
        self._failed.connect(self._warn, Qt.ConnectionType.QueuedConnection)
        director.match_leaving.connect(self._leave)
        director.match_changed.connect(self._arrive)
        director.recording_changed.connect(self._follow)
        director.regime_changed.connect(self.show_title)
        director.mode_changed.connect(self._follow_pause)
        window.closing.connect(self._close)

    def open(self, match: Match) -> None:
        """Show a match at its end. Two computers wait, so that looking at a file does not change it."""
        self._arriving = match
        self._director.open(match.recording, paused=not match.recording.lineup.people)

    def show_title(self) -> None:
        match = self.keeper.match
        name = match.origin.file.name if match.origin else self._director.line.end.regime.name
        # Qt takes "[*]" for the place of the mark of unsaved changes, and a doubled one for itself.
        name = " ".join(name.split()).replace("[*]", "[*][*]")
        self._window.setWindowTitle(f"{name}[*] — qtboard")
        self._window.setWindowModified(match.unsaved)

    def _leave(self) -> None:
        self.keeper.leave()

    def _arrive(self) -> None:
        if self._arriving or self._director.recording is not self.keeper.match.recording:
            self.keeper.take(self._arriving or Match(self._director.recording))
        self._arriving = None
        self.show_title()

    def _follow(self) -> None:
        self.keeper.follow()
        self._window.setWindowModified(self.keeper.match.unsaved)

    def _follow_pause(self) -> None:
        if self._director.session.paused:
            self.keeper.follow(exactly=True)

    def _close(self) -> None:
        self.keeper.close()

    def _warn(self, error: InputError) -> None:
        """A box the first time, since a passing message is easily missed."""
        if self._warned:
            self._window.tell(error.message)
        elif self._window.isVisible():
            self._warned = True
            self._window.complain(error)
