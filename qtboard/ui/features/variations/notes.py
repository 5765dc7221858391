"""Notes on moments: writing them, marking them on the timeline, and saying them as the playhead reaches them."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QVBoxLayout

from qtboard.replay.landmarks import SAME_TIME
from qtboard.replay.line import Note
from qtboard.replay.variations import LONGEST_NOTE, annotate, note_at
from qtboard.ui.features.timeline.glyphs import Glyph, Pin
from qtboard.ui.features.timeline.ruler import clock_text
from qtboard.ui.features.timeline.track import Track
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.voice import plain_label

GROUP = 40  # of the Replay menu
SIZE = (440, 220)  # px
LONGEST_SAID = 300  # characters


class Notes(QObject):
    def __init__(self, window: MainWindow, track: Track) -> None:
        super().__init__(window)
        self._window, self._track = window, track
        self._director = director = window.director
        self._pinned: list[Note] | None = None
        self._time = 0.0
        add, menu = window.menus.add, Menu.REPLAY
        self.write = add(menu, GROUP, self.tr("&Note on This Moment…"), self._ask, "N")
        self._steps = (
            add(menu, GROUP, self.tr("Previous Note"), lambda: self._step(-1), "Ctrl+PgUp"),
            add(menu, GROUP, self.tr("Next Note"), lambda: self._step(1), "Ctrl+PgDown"),
        )
        director.match_changed.connect(self._forget)
        director.recording_changed.connect(self._pin)
        director.moment_changed.connect(self._say)

    def remove(self, note: Note) -> None:
        self._keep(note.time, "")

    def _ask(self) -> None:
        director = self._director
        if director.session.moving:
            director.pause()
        time = director.moment.time
        note, voice = note_at(director.line, time), self._window.voice
        dialog = NoteDialog(self._window, f"{clock_text(time, voice)} · {voice.say(director.display.place)}", note)
        dialog.accepted.connect(lambda: self._keep(time, dialog.text.toPlainText()))
        dialog.open()

    def _keep(self, time: float, text: str) -> None:
        annotate(self._director.recording, time, text)
        self._director.annotated()

    def _step(self, direction: int) -> None:
        now = self._director.moment.time
        ahead = [note.time for note in self._director.line.notes if (note.time - now) * direction > SAME_TIME]
        if ahead:
            self._director.seek(min(ahead) if direction > 0 else max(ahead))

    def _forget(self) -> None:
        self._pinned, self._time = None, self._director.moment.time

    def _pin(self) -> None:
        notes = self._director.line.notes
        if notes != self._pinned:
            self._pinned = list(notes)
            self._track.set_pins("notes", [Pin(note.time, note.text, Glyph.NOTE) for note in notes])
            for action in self._steps:
                action.setEnabled(bool(notes))

    def _say(self) -> None:
        """A note is said when it is played through or landed on, and not when it is jumped over."""
        director = self._director
        before, self._time = self._time, director.moment.time
        if before == self._time or not director.line.notes:
            return
        since = before if director.session.rate > 0 else self._time - SAME_TIME
        if passed := [note for note in director.line.notes if since < note.time <= self._time + SAME_TIME]:
            text = " ".join(passed[-1].text[:LONGEST_SAID].split())
            self._window.tell(self.tr("Note: {text}").format(text=text))


class NoteDialog(QDialog):
    def __init__(self, window: MainWindow, place: str, note: Note | None) -> None:
        super().__init__(window)
        self.setWindowTitle(self.tr("Note"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(*SIZE)
        self.text = QPlainTextEdit(note.text if note else "")
        self.text.setAccessibleName(self.tr("Note"))
        self.text.setPlaceholderText(self.tr("Ctrl+Enter keeps the note. An empty note is removed."))
        self.text.setTabChangesFocus(True)
        self.text.moveCursor(self.text.textCursor().MoveOperation.End)
        self._place, self._label = place, plain_label(place, wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        self._ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self._ok.click)
        column = QVBoxLayout(self)
        for widget in (self._label, self.text, buttons):
            column.addWidget(widget)
        self.text.textChanged.connect(self._check_length)
        self._check_length()

    def _check_length(self) -> None:
        fits = len(self.text.toPlainText()) <= LONGEST_NOTE
        self._ok.setEnabled(fits)
        too_long = self.tr("A note can have at most {count} characters.").format(count=LONGEST_NOTE)
        self._label.setText(self._place if fits else too_long)
