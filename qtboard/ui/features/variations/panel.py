"""The contents of the Variations dock."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QToolButton, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from qtboard.replay.line import Line, Note
from qtboard.replay.variations import branch_time
from qtboard.replay.wording import format_clock_time
from qtboard.ui.features.timeline.glyphs import Glyph, glyph_pixmap
from qtboard.ui.features.variations.branching import VariationsController
from qtboard.ui.features.variations.notes import LONGEST_PREVIEW, NotesController
from qtboard.ui.main_window import MainWindow
from qtboard.ui.theme import theme_colours
from qtboard.ui.voice import plain_tooltip

NAME, WHEN, SCORE = range(3)


class VariationsPanel(QWidget):
    """Lists the match's lines, with the current one's notes.

    Selecting an item shows it, and double-clicking edits it.
    """

    def __init__(self, window: MainWindow, branching: VariationsController, notes: NotesController) -> None:
        super().__init__()
        self._window, self._branching, self._notes = window, branching, notes
        self._controller = window.controller
        self._rows: list[tuple[QTreeWidgetItem, Line | Note]] = []
        self.tree = QTreeWidget()
        self.tree.setAccessibleName(self.tr("Lines and notes"))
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

        buttons = QHBoxLayout()
        buttons.setSpacing(0)
        for text, action in (
            (self.tr("Branch"), branching.fork),
            (self.tr("Note"), notes.edit_action),
            (self.tr("Rename"), branching.rename),
            (self.tr("Promote"), branching.promote),
            (self.tr("Delete"), branching.delete),
        ):
            buttons.addWidget(_button(text, action))
        buttons.addStretch(1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.tree, 1)
        column.addLayout(buttons)

        self.tree.itemSelectionChanged.connect(self._show_chosen, Qt.ConnectionType.QueuedConnection)
        self.tree.itemClicked.connect(self._show_chosen, Qt.ConnectionType.QueuedConnection)
        self.tree.itemActivated.connect(self._edit)
        delete = QShortcut(QKeySequence.StandardKey.Delete, self.tree, context=Qt.ShortcutContext.WidgetShortcut)
        delete.activated.connect(self._delete)
        branching.changed.connect(self._fill)
        self._controller.display_changed.connect(self._update_columns)
        window.add_dock("variations", self.tr("Variations"), self, Qt.DockWidgetArea.RightDockWidgetArea, behind="log")

    def sizeHint(self) -> QSize:
        return QSize(260, 120)

    def showEvent(self, event: QShowEvent) -> None:
        self._update_columns()

    def _chosen(self) -> Line | Note | None:
        return next((subject for item, subject in self._rows if item is self.tree.currentItem()), None)

    def _show_chosen(self) -> None:
        match self._chosen():
            case Line() as line if line in self._controller.recording.lines:
                self._branching.switch_to(line)
            case Note(time):
                self._controller.seek(time)

    def _edit(self) -> None:
        self._show_chosen()
        (self._notes.edit_action if isinstance(self._chosen(), Note) else self._branching.rename).trigger()

    def _delete(self) -> None:
        if isinstance(chosen := self._chosen(), Note):
            self._notes.remove(chosen)
        else:
            self._branching.delete.trigger()

    def _fill(self) -> None:
        self.tree.blockSignals(True)
        self._rows.clear()
        self.tree.clear()
        for line in self._controller.recording.lines:
            item = QTreeWidgetItem(self.tree, [self._branching.title(line)])
            item.setToolTip(NAME, plain_tooltip(item.text(NAME)))
            self._rows.append((item, line))
            if line is self._controller.line:
                font = item.font(NAME)
                font.setBold(True)
                item.setFont(NAME, font)
                self._rows += [(self._note_item(item, note), note) for note in line.notes]
                self.tree.setCurrentItem(item)
        self.tree.expandAll()
        self.tree.blockSignals(False)
        self._update_columns()

    def _note_item(self, parent: QTreeWidgetItem, note: Note) -> QTreeWidgetItem:
        item = QTreeWidgetItem(parent, [" ".join(note.text[:LONGEST_PREVIEW].split()), format_clock_time(note.time)])
        item.setIcon(
            NAME, glyph_pixmap(Glyph.NOTE, theme_colours().accent, "", theme_colours().base, self.devicePixelRatioF())
        )
        item.setToolTip(NAME, plain_tooltip(note.text[: 5 * LONGEST_PREVIEW]))
        return item

    def _update_columns(self) -> None:
        """Fill in each line's start and score.

        The current line's score is the latest shown, so as not to reveal a shot.
        """
        controller = self._controller
        for item, line in self._rows if self.isVisible() else ():
            if isinstance(line, Line) and line in controller.recording.lines:
                leaves = branch_time(controller.recording, line)
                state = line.moment(controller.reveal_limit).state if line is controller.line else line.end.state
                item.setText(WHEN, "" if leaves is None else format_clock_time(leaves))
                item.setText(SCORE, "" if controller.lineup.practice else "{}–{}".format(*state.score))


def _button(text: str, action: QAction) -> QToolButton:
    button = QToolButton(autoRaise=True)
    action.setIconText(text)
    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    words = action.text().replace("&", "").removesuffix("…")
    action.setToolTip(f"{words} ({keys})" if keys else words)
    button.setDefaultAction(action)
    button.setAccessibleName(words)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button
