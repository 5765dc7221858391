"""The Variations dock: every line of the match, with the current one's notes under it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QToolButton, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from qtboard.replay.line import Line, Note
from qtboard.replay.variations import origin
from qtboard.replay.wording import clock_time
from qtboard.ui.features.timeline.glyphs import Glyph, glyph_picture
from qtboard.ui.features.variations.branching import Branching
from qtboard.ui.features.variations.notes import LONGEST_SAID, Notes
from qtboard.ui.main_window import MainWindow
from qtboard.ui.theme import tones
from qtboard.ui.voice import plain_tip

NAME, WHEN, SCORE = range(3)


class VariationsPanel(QWidget):
    """Choosing a line shows it, and choosing a note goes to its moment. Double-clicking edits either."""

    def __init__(self, window: MainWindow, branching: Branching, notes: Notes) -> None:
        super().__init__()
        self._window, self._branching, self._notes = window, branching, notes
        self._director = window.director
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
            (self.tr("Note"), notes.write),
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

        self.tree.itemSelectionChanged.connect(self._go, Qt.ConnectionType.QueuedConnection)
        self.tree.itemClicked.connect(self._go, Qt.ConnectionType.QueuedConnection)
        self.tree.itemActivated.connect(self._edit)
        delete = QShortcut(QKeySequence.StandardKey.Delete, self.tree, context=Qt.ShortcutContext.WidgetShortcut)
        delete.activated.connect(self._delete)
        branching.changed.connect(self._fill)
        self._director.display_changed.connect(self._show_figures)
        window.add_dock("variations", self.tr("Variations"), self, Qt.DockWidgetArea.RightDockWidgetArea, behind="log")

    def sizeHint(self) -> QSize:
        return QSize(260, 120)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_figures()

    def _chosen(self) -> Line | Note | None:
        return next((subject for item, subject in self._rows if item is self.tree.currentItem()), None)

    def _go(self) -> None:
        match self._chosen():
            case Line() as line if line in self._director.recording.lines:
                self._branching.switch(line)
            case Note(time):
                self._director.seek(time)

    def _edit(self) -> None:
        self._go()
        (self._notes.write if isinstance(self._chosen(), Note) else self._branching.rename).trigger()

    def _delete(self) -> None:
        if isinstance(chosen := self._chosen(), Note):
            self._notes.remove(chosen)
        else:
            self._branching.delete.trigger()

    def _fill(self) -> None:
        self.tree.blockSignals(True)
        self._rows.clear()
        self.tree.clear()
        for line in self._director.recording.lines:
            item = QTreeWidgetItem(self.tree, [self._branching.title(line)])
            item.setToolTip(NAME, plain_tip(item.text(NAME)))
            self._rows.append((item, line))
            if line is self._director.line:
                font = item.font(NAME)
                font.setBold(True)
                item.setFont(NAME, font)
                self._rows += [(self._note_item(item, note), note) for note in line.notes]
                self.tree.setCurrentItem(item)
        self.tree.expandAll()
        self.tree.blockSignals(False)
        self._show_figures()

    def _note_item(self, parent: QTreeWidgetItem, note: Note) -> QTreeWidgetItem:
        item = QTreeWidgetItem(parent, [" ".join(note.text[:LONGEST_SAID].split()), clock_time(note.time)])
        item.setIcon(NAME, glyph_picture(Glyph.NOTE, tones().accent, "", tones().base, self.devicePixelRatioF()))
        item.setToolTip(NAME, plain_tip(note.text[: 5 * LONGEST_SAID]))
        return item

    def _show_figures(self) -> None:
        """A line's score is the latest that the table has shown, so that a shot in progress is not given away."""
        director = self._director
        for item, line in self._rows if self.isVisible() else ():
            if isinstance(line, Line) and line in director.recording.lines:
                leaves = origin(director.recording, line)
                state = line.moment(director.reveal_limit).state if line is director.line else line.end.state
                item.setText(WHEN, "" if leaves is None else clock_time(leaves))
                item.setText(SCORE, "" if director.lineup.practice else "{}–{}".format(*state.score))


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
