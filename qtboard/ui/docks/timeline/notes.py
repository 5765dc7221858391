"""Notes on moments of a match: editing them, marking them on the timeline, and showing them in a replay."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QPlainTextEdit

from qtboard.replay.event_index import SAME_TIME
from qtboard.replay.line import Note
from qtboard.replay.variations import MAX_NOTE_LENGTH, annotate, note_at
from qtboard.ui.dialogs.prompts import Button, button_box, set_up_dialog
from qtboard.ui.docks.timeline.markers import Glyph, TimelineMarker
from qtboard.ui.docks.timeline.slider import TimelineSlider
from qtboard.ui.formatter import plain_label
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.widgets.controls import named
from qtboard.ui.widgets.layouts import column

NOTES_MENU_GROUP = 40  # of the Replay menu
DIALOG_SIZE = (440, 220)  # px
LONGEST_PREVIEW = 300  # characters


class NotesController(QObject):
    """Adds the menu items for notes, keeps their timeline markers up to date, and shows a note when it is reached."""

    def __init__(self, window: MainWindow, slider: TimelineSlider) -> None:
        super().__init__(window)
        self._window, self._slider = window, slider
        self._controller = controller = window.controller
        self._marked: list[Note] | None = None
        self._time = 0.0
        add, menu = window.menus.add, Menu.REPLAY
        self.edit_action = add(menu, NOTES_MENU_GROUP, self.tr("&Note on This Moment…"), self._edit_note, "N")
        self._steps = (
            add(Menu.GO_TO, 10, self.tr("Previous Note"), lambda: self._step(-1), "Ctrl+PgUp"),
            add(Menu.GO_TO, 10, self.tr("Next Note"), lambda: self._step(1), "Ctrl+PgDown"),
        )
        controller.match_changed.connect(self._reset)
        controller.recording_changed.connect(self._update_markers)
        controller.moment_changed.connect(self._show_reached_note)

    def remove(self, note: Note) -> None:
        self._set_note(note.time, "")

    def _edit_note(self) -> None:
        controller = self._controller
        if controller.session.moving:
            controller.pause()
        time, formatter = controller.moment.time, self._window.formatter
        place = f"{formatter.match_time(time)} · {formatter.format(controller.display.progress)}"
        dialog = NoteDialog(self._window, place, note_at(controller.line, time))
        dialog.accepted.connect(lambda: self._set_note(time, dialog.text.toPlainText()))
        dialog.open()

    def _set_note(self, time: float, text: str) -> None:
        annotate(self._controller.recording, time, text)
        self._controller.notify_annotated()

    def _step(self, direction: int) -> None:
        now = self._controller.moment.time
        ahead = [note.time for note in self._controller.line.notes if (note.time - now) * direction > SAME_TIME]
        if ahead:
            self._controller.seek(min(ahead) if direction > 0 else max(ahead))

    def _reset(self) -> None:
        self._marked, self._time = None, self._controller.moment.time

    def _update_markers(self) -> None:
        notes = self._controller.line.notes
        if notes != self._marked:
            self._marked = list(notes)
            self._slider.set_markers("notes", [TimelineMarker(note.time, note.text, Glyph.NOTE) for note in notes])
            for action in self._steps:
                action.setEnabled(bool(notes))

    def _show_reached_note(self) -> None:
        """Show a note in the banner when the playhead plays through it or lands on it, but not on a jump over it."""
        controller = self._controller
        before, self._time = self._time, controller.moment.time
        if before == self._time or not controller.line.notes:
            return
        since = before if controller.session.rate > 0 else self._time - SAME_TIME
        if passed := [note for note in controller.line.notes if since < note.time <= self._time + SAME_TIME]:
            text = " ".join(passed[-1].text[:LONGEST_PREVIEW].split())
            self._window.show_message(self.tr("Note: {text}").format(text=text))


class NoteDialog(QDialog):
    """Edits the text of one note."""

    def __init__(self, window: MainWindow, place: str, note: Note | None) -> None:
        super().__init__(window)
        set_up_dialog(self, self.tr("Note"), DIALOG_SIZE)
        self.text = named(QPlainTextEdit(note.text if note else "", tabChangesFocus=True), self.tr("Note"))
        self.text.setPlaceholderText(self.tr("Ctrl+Enter keeps the note. An empty note is removed."))
        self.text.moveCursor(self.text.textCursor().MoveOperation.End)
        self._place, self._label = place, plain_label(place, wrap=True)
        buttons = button_box(self, Button.Ok | Button.Cancel)
        self._ok = buttons.button(Button.Ok)
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self._ok.click)
        column(self._label, self.text, buttons, parent=self)
        self.text.textChanged.connect(self._check_length)
        self._check_length()

    def _check_length(self) -> None:
        fits = len(self.text.toPlainText()) <= MAX_NOTE_LENGTH
        self._ok.setEnabled(fits)
        too_long = self.tr("A note can have at most {count} characters.").format(count=MAX_NOTE_LENGTH)
        self._label.setText(self._place if fits else too_long)
