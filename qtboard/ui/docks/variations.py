"""The Variations dock, and the actions that create, switch, rename, promote and delete lines of play."""

import math
from collections.abc import Hashable

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QInputDialog, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from qtboard.core.errors import InputError
from qtboard.match.transition import MatchState
from qtboard.replay import variations
from qtboard.replay.descriptions import format_clock_time
from qtboard.replay.line import Line, Note
from qtboard.replay.variations import branch_times, line_titles
from qtboard.ui.dialogs.prompts import ask_question, set_up_dialog
from qtboard.ui.docks.timeline.markers import Glyph, TimelineMarker, glyph_pixmap
from qtboard.ui.docks.timeline.notes import LONGEST_PREVIEW, NotesController
from qtboard.ui.docks.timeline.panel import ROW_HEIGHT
from qtboard.ui.docks.timeline.slider import TimelineSlider
from qtboard.ui.formatter import plain_tooltip
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.theme import theme_colours
from qtboard.ui.widgets.controls import action_button, app_font, named
from qtboard.ui.widgets.input_boxes import ElidingComboBox
from qtboard.ui.widgets.layouts import Stretch, column, row

LINES_MENU_GROUP = 30  # of the Replay menu

CHOOSER_WIDTH = 14  # characters

NAME, WHEN, SCORE = range(3)


class VariationsController(QObject):
    """The actions on lines of play, including taking back (undoing) a shot.

    `changed` is emitted when the lines, their order, names or notes, or the current line change; not as one grows.
    """

    changed = Signal()

    def __init__(self, window: MainWindow, slider: TimelineSlider) -> None:
        super().__init__(window)
        self._window, self._slider = window, slider
        self._controller = controller = window.controller
        self._outline: Hashable = None
        self.titles: dict[Line, str] = {}  # in the order of the lines
        add, menu = window.menus.add, Menu.REPLAY
        self.fork = add(menu, LINES_MENU_GROUP, self.tr("Play from &Here"), self._fork, "Ctrl+B")
        self.take_back = add(menu, LINES_MENU_GROUP, self.tr("&Take Back the Shot or Rally"), self._take_back, "Ctrl+Z")
        self.previous = add(Menu.LINES, 0, self.tr("Previous Line"), lambda: self._step(-1), "[")
        self.next = add(Menu.LINES, 0, self.tr("Next Line"), lambda: self._step(1), "]")
        self.rename = add(Menu.LINES, 0, self.tr("&Rename the Line…"), self._ask_name, "F2")
        self.promote = add(Menu.LINES, 0, self.tr("Make It the &Main Line"), self._promote)
        self.delete = add(Menu.LINES, 0, self.tr("&Delete the Line…"), self._ask_to_delete)
        controller.recording_changed.connect(self._check_for_changes)
        controller.playback_changed.connect(self._update_actions)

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
        time = math.inf if controller.session.live else controller.moment.time
        try:
            shot = variations.take_back(controller.recording, time)
        except InputError as error:
            self._window.show_message(error.message)
            return
        self._show_line_at(math.inf)
        # A proposed shot is always assisted, so one who shoots by Touch gets only the turn back.
        if shot and shot.side in controller.lineup.people and self._window.aim_model.prefers_assisted(shot.side):
            self._window.aim_model.propose(shot.delivery)
        self._window.table_area.setFocus()
        self._window.show_message(self.tr("Taken back. What was played is kept as a variation."))

    def _step(self, direction: int) -> None:
        lines = self._controller.recording.lines
        self.switch_to(lines[(lines.index(self._controller.line) + direction) % len(lines)])

    def _ask_name(self) -> None:
        line = self._controller.line
        dialog = QInputDialog(self._window)
        set_up_dialog(dialog, self.tr("Rename the Line"))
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
        ask_question(self._window, text.format(name=self.titles[line]), answers, self.tr("Cancel"))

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
            titles = (" ".join(self._window.formatter.format(each).split()) for each in line_titles(recording))
            self.titles = dict(zip(recording.lines, titles, strict=True))
            self._update_markers()
            self._update_actions()
            self.changed.emit()

    def _update_markers(self) -> None:
        recording, words = self._controller.recording, self.tr("“{name}” goes another way here")
        markers = []
        for line in recording.lines:
            if line is not recording.line:
                time = variations.divergence(recording.line, line).time
                markers.append(TimelineMarker(time, words.format(name=self.titles[line]), Glyph.FORK, "text"))
        self._slider.set_markers("variations", markers)

    def _update_actions(self) -> None:
        controller = self._controller
        self.fork.setEnabled(controller.ready and not controller.session.live)
        self.take_back.setEnabled(controller.ready)
        self.promote.setEnabled(controller.line is not controller.recording.lines[0])
        for action in (self.previous, self.next, self.delete):
            action.setEnabled(len(controller.recording.lines) > 1)


class LineComboBox(ElidingComboBox):
    """Shows and switches the current line of play. It is hidden while the match has only one."""

    def __init__(self, window: MainWindow, line_actions: VariationsController) -> None:
        super().__init__()
        self._controller, self._line_actions = window.controller, line_actions
        self.setAccessibleName(self.tr("Line of play"))
        self.setToolTip(self.tr("Line of play ([ and ])"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(ROW_HEIGHT)
        self.setMinimumContentsLength(CHOOSER_WIDTH)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(lambda index: line_actions.switch_to(self._controller.recording.lines[index]))
        line_actions.changed.connect(self._refresh)

    def _refresh(self) -> None:
        lines = self._controller.recording.lines
        self.clear()
        self.addItems(list(self._line_actions.titles.values()))
        self.setCurrentIndex(lines.index(self._controller.line))
        self.setVisible(len(lines) > 1)


class VariationsPanel(QWidget):
    """Lists the match's lines, with the current one's notes. Selecting an item shows it; a double click edits it."""

    def __init__(self, window: MainWindow, line_actions: VariationsController, notes: NotesController) -> None:
        super().__init__()
        self._window, self._line_actions, self._notes = window, line_actions, notes
        self._controller = window.controller
        self._rows: list[tuple[QTreeWidgetItem, Line | Note]] = []
        self._current_item: QTreeWidgetItem | None = None
        self.tree = named(QTreeWidget(), self.tr("Lines and notes"))
        self.tree.setHeaderLabels([self.tr("Line"), self.tr("From"), self.tr("Score")])
        self.tree.setRootIsDecorated(False)
        self.tree.setItemsExpandable(False)
        self.tree.setAllColumnsShowFocus(True)
        self.tree.setUniformRowHeights(True)
        self.tree.setIndentation(10)
        self.tree.setMinimumHeight(2 * self.fontMetrics().height())
        self.tree.setFrameShape(QTreeWidget.Shape.NoFrame)
        header = self.tree.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)

        actions = {
            self.tr("Branch"): line_actions.fork,
            self.tr("Note"): notes.edit_action,
            self.tr("Rename"): line_actions.rename,
            self.tr("Promote"): line_actions.promote,
            self.tr("Delete"): line_actions.delete,
        }
        for text, action in actions.items():
            action.setToolTip(action.toolTip().removesuffix("…"))
            action.setIconText(text)
        buttons = row(*map(action_button, actions.values()), Stretch())
        column(Stretch(self.tree), buttons, parent=self, margins=0, spacing=0)

        self.tree.itemSelectionChanged.connect(self._show_chosen, Qt.ConnectionType.QueuedConnection)
        self.tree.itemClicked.connect(self._show_chosen, Qt.ConnectionType.QueuedConnection)
        self.tree.itemActivated.connect(self._edit)
        delete = QShortcut(QKeySequence.StandardKey.Delete, self.tree, context=Qt.ShortcutContext.WidgetShortcut)
        delete.activated.connect(self._delete)
        line_actions.changed.connect(self._fill)
        self._controller.display_changed.connect(self._update_score)
        window.add_dock("variations", self.tr("Variations"), self, Qt.DockWidgetArea.RightDockWidgetArea, behind="log")

    def sizeHint(self) -> QSize:
        return QSize(260, 120)

    def showEvent(self, event: QShowEvent) -> None:
        self._update_score()

    def _chosen(self) -> Line | Note | None:
        return next((subject for item, subject in self._rows if item is self.tree.currentItem()), None)

    def _show_chosen(self) -> None:
        match self._chosen():
            case Line() as line if line in self._controller.recording.lines:
                self._line_actions.switch_to(line)
            case Note(time):
                self._controller.seek(time)

    def _edit(self) -> None:
        self._show_chosen()
        (self._notes.edit_action if isinstance(self._chosen(), Note) else self._line_actions.rename).trigger()

    def _delete(self) -> None:
        if isinstance(chosen := self._chosen(), Note):
            self._notes.remove(chosen)
        else:
            self._line_actions.delete.trigger()

    def _fill(self) -> None:
        self.tree.blockSignals(True)
        self._rows.clear()
        self.tree.clear()
        for (line, title), time in zip(
            self._line_actions.titles.items(), branch_times(self._controller.recording), strict=True
        ):
            cells = title, "" if time is None else format_clock_time(time), self._score(line.end.state)
            item = QTreeWidgetItem(cells)
            item.setToolTip(NAME, plain_tooltip(item.text(NAME)))
            self._rows.append((item, line))
            if line is self._controller.line:
                item.setFont(NAME, app_font(bold=True))
                self._rows += [(self._note_item(item, note), note) for note in line.notes]
                self._current_item = item
        # All at once, since the columns are measured again after each change.
        self.tree.addTopLevelItems([item for item, subject in self._rows if isinstance(subject, Line)])
        if self._current_item:
            self.tree.setCurrentItem(self._current_item)
            self._current_item.setExpanded(True)
        self.tree.blockSignals(False)
        self._update_score()

    def _note_item(self, parent: QTreeWidgetItem, note: Note) -> QTreeWidgetItem:
        item = QTreeWidgetItem(parent, [" ".join(note.text[:LONGEST_PREVIEW].split()), format_clock_time(note.time)])
        theme = theme_colours()
        item.setIcon(NAME, glyph_pixmap(Glyph.NOTE, theme.accent, "", theme.base, self.devicePixelRatioF()))
        item.setToolTip(NAME, plain_tooltip(note.text[: 5 * LONGEST_PREVIEW]))
        return item

    def _update_score(self) -> None:
        """Show the current line's score as far as the table has shown it, so as not to reveal a shot."""
        controller = self._controller
        if self._current_item and self.isVisible():
            self._current_item.setText(SCORE, self._score(controller.line.moment(controller.reveal_limit).state))

    def _score(self, state: MatchState) -> str:
        return "" if self._controller.lineup.practice else "{}–{}".format(*state.score)
