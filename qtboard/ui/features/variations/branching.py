"""Makes, switches, names, promotes and deletes lines of play."""

import math
from collections.abc import Hashable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QInputDialog, QLineEdit

from qtboard.errors import InputError
from qtboard.replay import variations
from qtboard.replay.line import Line
from qtboard.ui.features.timeline.glyphs import Glyph, Pin
from qtboard.ui.features.timeline.track import Track
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.questions import ask

GROUP = 30  # of the Replay menu


class Branching(QObject):
    """`changed` is for the lines, their order, names and notes, and which is current: not for a line that grows."""

    changed = Signal()

    def __init__(self, window: MainWindow, track: Track) -> None:
        super().__init__(window)
        self._window, self._track = window, track
        self._director = director = window.director
        self._outline: Hashable = None
        add, menu = window.menus.add, Menu.REPLAY
        self.fork = add(menu, GROUP, self.tr("Play from &Here"), self._fork, "Ctrl+B")
        self.take_back = add(menu, GROUP, self.tr("&Take Back the Shot or Rally"), self._take_back, "Ctrl+Z")
        self.previous = add(menu, GROUP + 1, self.tr("Previous Line"), lambda: self._step(-1), "[")
        self.next = add(menu, GROUP + 1, self.tr("Next Line"), lambda: self._step(1), "]")
        self.rename = add(menu, GROUP + 1, self.tr("&Rename the Line…"), self._ask_name, "F2")
        self.promote = add(menu, GROUP + 1, self.tr("Make It the &Main Line"), self._promote)
        self.delete = add(menu, GROUP + 1, self.tr("&Delete the Line…"), self._ask_to_delete)
        director.recording_changed.connect(self._follow)
        director.mode_changed.connect(self._enable)

    def title(self, line: Line) -> str:
        return " ".join(self._window.voice.say(variations.title(self._director.recording, line)).split())

    def switch(self, line: Line) -> None:
        """Show the same moment of another line, or its end if the playhead is at this one's."""
        director = self._director
        if line is not director.line:
            time = math.inf if director.session.live else director.moment.time
            director.recording.line = line
            self._show(time)

    def _show(self, time: float) -> None:
        director = self._director
        director.edited(time)
        # Looking at a line must not make the computer play on in it.
        turn = director.session.turn
        if turn and turn not in director.lineup.people:
            director.pause()

    def _fork(self) -> None:
        self._director.play_from_here()
        self._window.stage.setFocus()

    def _take_back(self) -> None:
        director = self._director
        try:
            shot = variations.take_back(director.recording, math.inf if director.session.live else director.moment.time)
        except InputError as error:
            self._window.tell(error.message)
            return
        self._show(math.inf)
        if shot and shot.side in director.lineup.people:
            self._window.stance.propose(shot.delivery)
        self._window.stage.setFocus()
        self._window.tell(self.tr("Taken back. What was played is kept as a variation."))

    def _step(self, direction: int) -> None:
        lines = self._director.recording.lines
        self.switch(lines[(lines.index(self._director.line) + direction) % len(lines)])

    def _ask_name(self) -> None:
        line = self._director.line
        dialog = QInputDialog(self._window)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(self.tr("Rename the Line"))
        dialog.setLabelText(self.tr("&Name of this line:"))
        dialog.setTextValue(line.name)
        if field := dialog.findChild(QLineEdit):
            field.setMaxLength(variations.LONGEST_NAME)
        dialog.textValueSelected.connect(lambda name: variations.rename(line, name))
        dialog.textValueSelected.connect(self._director.annotated)
        dialog.open()

    def _promote(self) -> None:
        variations.promote(self._director.recording, self._director.line)
        self._director.annotated()

    def _ask_to_delete(self) -> None:
        line = self._director.line
        text = self.tr("Delete “{name}”? The play and the notes that no other line has will be gone.")
        answers = {self.tr("&Delete"): lambda: self._delete(line)}
        ask(self._window, text.format(name=self.title(line)), answers, self.tr("Cancel"))

    def _delete(self, line: Line) -> None:
        director = self._director
        if line not in director.recording.lines or len(director.recording.lines) == 1:
            return  # the match, or its lines, changed while the question was open
        variations.delete(director.recording, line)
        self._show(min(director.moment.time, variations.parting(line, director.line).time))

    def _follow(self) -> None:
        """Called on every frame of a rally."""
        recording = self._director.recording
        outline = recording.line, tuple((line, line.name, tuple(line.notes)) for line in recording.lines)
        if outline != self._outline:
            self._outline = outline
            self._pin()
            self._enable()
            self.changed.emit()

    def _pin(self) -> None:
        recording, words = self._director.recording, self.tr("“{name}” goes another way here")
        pins = [
            Pin(variations.parting(recording.line, line).time, words.format(name=self.title(line)), Glyph.FORK, "text")
            for line in recording.lines
            if line is not recording.line
        ]
        self._track.set_pins("variations", pins)

    def _enable(self) -> None:
        director = self._director
        self.fork.setEnabled(director.ready and not director.session.live)
        self.take_back.setEnabled(director.ready)
        self.promote.setEnabled(director.line is not director.recording.lines[0])
        for action in (self.previous, self.next, self.delete):
            action.setEnabled(len(director.recording.lines) > 1)
