"""The judged shots as rows."""

from collections.abc import Callable, Collection, Sequence
from enum import IntEnum
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from qtboard.analysis.review import JudgedShot
from qtboard.match.stretch import Stretch
from qtboard.phrases import phrase
from qtboard.ui.main_window import MainWindow
from qtboard.ui.theme import side_colour, tones
from qtboard.ui.voice import plain_tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class Column(IntEnum):
    SHOT = 0
    CHOICE = 1
    EXECUTION = 2
    LOST = 3
    AGAIN = 4


_HEADINGS = {
    Column.SHOT: (phrase("Coach", "Shot"), phrase("Coach", "A click shows the shot on the table.")),
    Column.CHOICE: (phrase("Coach", "Choice"), phrase("Coach", "Points by which the best shot beats the one meant.")),
    Column.EXECUTION: (
        phrase("Coach", "Hand"),
        phrase("Coach", "Points lost in execution, by the hand's error. Below zero, it was lucky."),
    ),
    Column.LOST: (phrase("Coach", "Lost"), phrase("Coach", "Points lost in all.")),
    Column.AGAIN: ("", phrase("Coach", "Try it again")),
}
_FIGURES: dict[int, Callable[[JudgedShot], float]] = {
    Column.CHOICE: lambda each: each.loss.choice,
    Column.EXECUTION: lambda each: each.loss.execution,
    Column.LOST: lambda each: each.lost,
}


class ReviewTable(QAbstractTableModel):
    def __init__(self, window: MainWindow, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[JudgedShot] = []
        self._window = window
        self._marked: Collection[Stretch] = ()
        self._order = int(Column.LOST), Qt.SortOrder.DescendingOrder

    def fill(self, rows: Sequence[JudgedShot], marked: Collection[Stretch]) -> None:
        column, order = self._order
        key = _FIGURES.get(column, lambda each: each.shot.start.time)
        self.beginResetModel()
        self.rows, self._marked = sorted(rows, key=key, reverse=order == Qt.SortOrder.DescendingOrder), marked
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = column, order
        self.fill(self.rows, self._marked)

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        heading, tip = map(self._window.voice.say, _HEADINGS[Column(section)])
        return {int(Role.DisplayRole): heading, int(Role.ToolTipRole): plain_tip(tip)}.get(role)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        row, column, voice = self.rows[index.row()], index.column(), self._window.voice
        if role == Role.DisplayRole:
            if column in _FIGURES:
                return voice.fixed(_FIGURES[column](row), 2)
            return self._place(row) if column == Column.SHOT else "↻"
        if role == Role.TextAlignmentRole and column != Column.SHOT:
            return Qt.AlignmentFlag.AlignCenter
        if role == Role.ForegroundRole:
            if column == Column.SHOT:
                return side_colour(row.side)
            marked = column == Column.LOST and row.shot in self._marked
            return QColor(tones().warning) if marked else QColor(tones().accent) if column == Column.AGAIN else None
        if role == Role.ToolTipRole:
            words = phrase("Coach", "{place}: {name}. Best: {idea}.").format(
                place=self._place(row), name=self._window.director.lineup.name(row.side), idea=row.loss.best.idea
            )
            return plain_tip(voice.say(_HEADINGS[Column.AGAIN][1] if column == Column.AGAIN else words))
        return (
            voice.say(_HEADINGS[Column.AGAIN][1]) if (role, column) == (Role.AccessibleTextRole, Column.AGAIN) else None
        )

    def _place(self, row: JudgedShot) -> str:
        start = row.shot.start
        return self._window.voice.say(self._window.director.game.display(start.regime, start.lineup, start.state).place)
