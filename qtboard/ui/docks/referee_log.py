"""The referee's log dock."""

import re
from bisect import bisect_right
from operator import attrgetter

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QResizeEvent, QTextCharFormat, QTextCursor, QTextFormat
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QTextEdit

from qtboard.match.events import Event, Mark
from qtboard.ui.formatter import ruling_text
from qtboard.ui.main_window import MainWindow
from qtboard.ui.theme import side_colour
from qtboard.ui.widgets.controls import theme_colour

_BOLD_MARKS = (Mark.SCORE, Mark.GOAL, Mark.RESULT)
_BEFORE_UNIT = re.compile(r"(?<=\d) (?=\S{1,6}(\s|$))")  # a line is not broken there
_SIDE_SYMBOLS = {"red": "▶ ", "blue": "▬ ", None: "· "}


class RefereeLog(QPlainTextEdit):
    """Lists the referee's rulings. Clicking one seeks to it, and those after the playhead are faint.

    `entries` holds each line's event. QPlainTextEdit lays out only visible lines, so a long log stays fast.
    """

    goal_clicked = Signal(float)  # its time

    def __init__(self, window: MainWindow) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self._window = window
        self._controller = window.controller
        self.entries: list[Event] = []
        self.current = -1
        self._known: list[Event] = []
        self.setAccessibleName(self.tr("Referee's log"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._controller.moment_changed.connect(self._follow_playhead)
        window.units_changed.connect(self._rewrite)
        window.add_dock("log", self.tr("Referee"), self, Qt.DockWidgetArea.RightDockWidgetArea, 150)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = self.cursorForPosition(event.position().toPoint()).blockNumber()
        self._seek(row)
        self._offer_goal(row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        time = self._controller.moment.time
        if event.key() == Qt.Key.Key_Up:
            self._seek(next((row for row in range(self.current, 0, -1) if self.entries[row].time < time), 0))
        elif event.key() == Qt.Key.Key_Down:
            self._seek(self.current + 1)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._offer_goal(self.current)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.ensureCursorVisible()  # the lines wrap anew, and the present one would drift out of sight

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self._known:
            self._rewrite()

    def _seek(self, row: int) -> None:
        if row < len(self.entries):
            self._controller.seek(self.entries[row].time)

    def _offer_goal(self, row: int) -> None:
        if 0 <= row < len(self.entries) and self.entries[row].mark is Mark.GOAL:
            self.goal_clicked.emit(self.entries[row].time)

    def _rewrite(self) -> None:
        self._truncate(0)
        self._follow_playhead()

    def _follow_playhead(self) -> None:
        line, time, known = self._controller.line, self._controller.moment.time, self._known
        # A live shot's rulings are recorded at once, and are not told before their time.
        count = line.count_events(time) if self._controller.session.live else len(line.events)
        changed = count != len(known) or (known and known[-1] is not line.events[count - 1])
        if changed:
            common = min(count, len(known))
            while common and known[common - 1] is not line.events[common - 1]:
                common -= 1
            self._truncate(common)
            self._append(line.events[common:count])
        current = bisect_right(self.entries, time, key=attrgetter("time")) - 1
        if current != self.current or (changed and current < len(self.entries) - 1):
            self.current = current
            self._highlight()

    def _truncate(self, kept: int) -> None:
        gone = {id(event) for event in self._known[kept:]}
        del self._known[kept:]
        rows = len(self.entries)
        while self.entries and id(self.entries[-1]) in gone:
            self.entries.pop()
        if len(self.entries) < rows:
            cursor = QTextCursor(self.document())
            cursor.setPosition(max(0, self.document().findBlockByNumber(len(self.entries)).position() - 1))
            cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()
            self.current = -2  # so that the highlight is set again

    def _append(self, events: list[Event]) -> None:
        self._known += events
        texts = [(event, ruling_text(self._controller.recording, event, self._window.formatter)) for event in events]
        if not any(text for _, text in texts):
            return
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for event, text in texts:
            if not text:
                continue
            if self.entries:
                cursor.insertBlock()
            sign, words = QTextCharFormat(), QTextCharFormat()
            sign.setForeground(side_colour(event.side))
            words.setFontWeight(QFont.Weight.Bold if event.mark in _BOLD_MARKS else QFont.Weight.Normal)
            if event.mark in (Mark.FOUL, Mark.REGIME):
                words.setForeground(theme_colour("warning" if event.mark is Mark.FOUL else "accent"))
            cursor.insertText(_SIDE_SYMBOLS[event.side], sign)
            cursor.insertText(_BEFORE_UNIT.sub("\N{NO-BREAK SPACE}", text), words)
            self.entries.append(event)
        cursor.endEditBlock()

    def _highlight(self) -> None:
        now, later = QTextEdit.ExtraSelection(), QTextEdit.ExtraSelection()
        block = self.document().findBlockByNumber(max(self.current, 0))
        cursor = QTextCursor(block)
        self.setTextCursor(cursor)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        now.cursor = QTextCursor(cursor)
        now.format.setBackground(theme_colour("accent", 0 if self.current < 0 else 45))
        now.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        cursor.setPosition(cursor.position() if self.current >= 0 else 0)
        self.setTextCursor(cursor)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        later.cursor = cursor
        later.format.setForeground(theme_colour("muted", 150))
        self.setExtraSelections([now, later])
