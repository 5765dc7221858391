"""The Replay menu's items that create, switch, rename, promote and delete lines of play."""

import math
from collections.abc import Hashable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QInputDialog, QLineEdit

from qtboard.errors import InputError
from qtboard.replay import variations
from qtboard.replay.line import Line
from qtboard.ui.features.timeline.glyphs import Glyph, TimelineMarker
from qtboard.ui.features.timeline.track import TimelineSlider
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.questions import ask_question

LINES_MENU_GROUP = 30  # of the Replay menu


class VariationsController(QObject):
    """The actions on lines of play, including taking back (undoing) a shot.

    `changed` is emitted when the lines, their order, names or notes, or the current line change, but not when one
    grows.
    """

    changed = Signal()

    def __init__(self, window: MainWindow, track: TimelineSlider) -> None:
        super().__init__(window)
        self._window, self._track = window, track
        self._controller = controller = window.controller
        self._outline: Hashable = None
        add, menu = window.menus.add, Menu.REPLAY
        self.fork = add(menu, LINES_MENU_GROUP, self.tr("Play from &Here"), self._fork, "Ctrl+B")
        self.take_back = add(menu, LINES_MENU_GROUP, self.tr("&Take Back the Shot or Rally"), self._take_back, "Ctrl+Z")
        self.previous = add(menu, LINES_MENU_GROUP + 1, self.tr("Previous Line"), lambda: self._step(-1), "[")
        self.next = add(menu, LINES_MENU_GROUP + 1, self.tr("Next Line"), lambda: self._step(1), "]")
        self.rename = add(menu, LINES_MENU_GROUP + 1, self.tr("&Rename the Line…"), self._ask_name, "F2")
        self.promote = add(menu, LINES_MENU_GROUP + 1, self.tr("Make It the &Main Line"), self._promote)
        self.delete = add(menu, LINES_MENU_GROUP + 1, self.tr("&Delete the Line…"), self._ask_to_delete)
        controller.recording_changed.connect(self._check_for_changes)
        controller.playback_changed.connect(self._update_actions)

    def title(self, line: Line) -> str:
        return " ".join(self._window.formatter.format(variations.line_title(self._controller.recording, line)).split())

    def switch_to(self, line: Line) -> None:
        """Make another line current, at the same time, or at its end if play was live."""
        controller = self._controller
        if line is not controller.line:
            time = math.inf if controller.session.live else controller.moment.time
            controller.recording.line = line
            self._show_line_at(time)

    def _show_line_at(self, time: float) -> None:
        controller = self._controller
        controller.notify_edited(time)
        # Looking at a line must not make the computer play on in it.
        turn = controller.session.turn
        if turn and turn not in controller.lineup.people:
            controller.pause()

    def _fork(self) -> None:
        self._controller.play_from_here()
        self._window.table_area.setFocus()

    def _take_back(self) -> None:
        controller = self._controller
        try:
            shot = variations.take_back(
                controller.recording, math.inf if controller.session.live else controller.moment.time
            )
        except InputError as error:
            self._window.show_message(error.message)
            return
        self._show_line_at(math.inf)
        if shot and shot.side in controller.lineup.people:
            self._window.aim_model.propose(shot.delivery)
        self._window.table_area.setFocus()
        self._window.show_message(self.tr("Taken back. What was played is kept as a variation."))

    def _step(self, direction: int) -> None:
        lines = self._controller.recording.lines
        self.switch_to(lines[(lines.index(self._controller.line) + direction) % len(lines)])

    def _ask_name(self) -> None:
        line = self._controller.line
        dialog = QInputDialog(self._window)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(self.tr("Rename the Line"))
        dialog.setLabelText(self.tr("&Name of this line:"))
        dialog.setTextValue(line.name)
        if field := dialog.findChild(QLineEdit):
            field.setMaxLength(variations.MAX_NAME_LENGTH)
        dialog.textValueSelected.connect(lambda name: variations.rename(line, name))
        dialog.textValueSelected.connect(self._controller.notify_annotated)
        dialog.open()

    def _promote(self) -> None:
        variations.promote(self._controller.recording, self._controller.line)
        self._controller.notify_annotated()

    def _ask_to_delete(self) -> None:
        line = self._controller.line
        text = self.tr("Delete “{name}”? The play and the notes that no other line has will be gone.")
        answers = {self.tr("&Delete"): lambda: self._delete(line)}
        ask_question(self._window, text.format(name=self.title(line)), answers, self.tr("Cancel"))

    def _delete(self, line: Line) -> None:
        controller = self._controller
        if line not in controller.recording.lines or len(controller.recording.lines) == 1:
            return  # the match, or its lines, changed while the question was open
        variations.delete(controller.recording, line)
        self._show_line_at(min(controller.moment.time, variations.divergence(line, controller.line).time))

    def _check_for_changes(self) -> None:
        """Emit `changed` if the lines or their notes have changed. It runs in every frame of a rally."""
        recording = self._controller.recording
        outline = recording.line, tuple((line, line.name, tuple(line.notes)) for line in recording.lines)
        if outline != self._outline:
            self._outline = outline
            self._update_markers()
            self._update_actions()
            self.changed.emit()

    def _update_markers(self) -> None:
        recording, words = self._controller.recording, self.tr("“{name}” goes another way here")
        markers = [
            TimelineMarker(
                variations.divergence(recording.line, line).time,
                words.format(name=self.title(line)),
                Glyph.FORK,
                "text",
            )
            for line in recording.lines
            if line is not recording.line
        ]
        self._track.set_markers("variations", markers)

    def _update_actions(self) -> None:
        controller = self._controller
        self.fork.setEnabled(controller.ready and not controller.session.live)
        self.take_back.setEnabled(controller.ready)
        self.promote.setEnabled(controller.line is not controller.recording.lines[0])
        for action in (self.previous, self.next, self.delete):
            action.setEnabled(len(controller.recording.lines) > 1)
