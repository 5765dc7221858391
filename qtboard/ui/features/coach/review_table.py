"""The table model of the reviewed shots."""

from collections.abc import Callable, Collection, Sequence
from enum import IntEnum
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from qtboard.analysis.review import ReviewedShot
from qtboard.match.stretch import Transition
from qtboard.phrases import phrase
from qtboard.ui.main_window import MainWindow
from qtboard.ui.theme import side_colour, theme_colours
from qtboard.ui.voice import plain_tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class ReviewColumn(IntEnum):
    SHOT = 0
    CHOICE = 1
    EXECUTION = 2
    LOST = 3
    AGAIN = 4


_HEADINGS = {
    ReviewColumn.SHOT: (phrase("Coach", "Shot"), phrase("Coach", "A click shows the shot on the table.")),
    ReviewColumn.CHOICE: (
        phrase("Coach", "Choice"),
        phrase("Coach", "Points by which the best shot beats the one meant."),
    ),
    ReviewColumn.EXECUTION: (
        phrase("Coach", "Hand"),
        phrase("Coach", "Points lost in execution, by the hand's error. Below zero, it was lucky."),
    ),
    ReviewColumn.LOST: (phrase("Coach", "Lost"), phrase("Coach", "Points lost in all.")),
    ReviewColumn.AGAIN: ("", phrase("Coach", "Try it again")),
}
_NUMERIC_COLUMNS: dict[int, Callable[[ReviewedShot], float]] = {
    ReviewColumn.CHOICE: lambda each: each.loss.choice,
    ReviewColumn.EXECUTION: lambda each: each.loss.execution,
    ReviewColumn.LOST: lambda each: each.lost,
}


class ReviewTableModel(QAbstractTableModel):
    """A sortable table with a row for each reviewed shot, giving the points lost in choice and in execution."""

    def __init__(self, window: MainWindow, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[ReviewedShot] = []
        self._window = window
        self._marked: Collection[Transition] = ()
        self._order = int(ReviewColumn.LOST), Qt.SortOrder.DescendingOrder

    def set_rows(self, rows: Sequence[ReviewedShot], marked: Collection[Transition]) -> None:
        column, order = self._order
        key = _NUMERIC_COLUMNS.get(column, lambda each: each.shot.start.time)
        self.beginResetModel()
        self.rows, self._marked = sorted(rows, key=key, reverse=order == Qt.SortOrder.DescendingOrder), marked
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = column, order
        self.set_rows(self.rows, self._marked)

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(ReviewColumn)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        heading, tip = map(self._window.formatter.format, _HEADINGS[ReviewColumn(section)])
        return {int(Role.DisplayRole): heading, int(Role.ToolTipRole): plain_tooltip(tip)}.get(role)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        row, column, formatter = self.rows[index.row()], index.column(), self._window.formatter
        if role == Role.DisplayRole:
            if column in _NUMERIC_COLUMNS:
                return formatter.fixed(_NUMERIC_COLUMNS[column](row), 2)
            return self._position_in_match(row) if column == ReviewColumn.SHOT else "↻"
        if role == Role.TextAlignmentRole and column != ReviewColumn.SHOT:
            return Qt.AlignmentFlag.AlignCenter
        if role == Role.ForegroundRole:
            if column == ReviewColumn.SHOT:
                return side_colour(row.side)
            marked = column == ReviewColumn.LOST and row.shot in self._marked
            return (
                QColor(theme_colours().warning)
                if marked
                else QColor(theme_colours().accent)
                if column == ReviewColumn.AGAIN
                else None
            )
        if role == Role.ToolTipRole:
            words = phrase("Coach", "{place}: {name}. Best: {idea}.").format(
                place=self._position_in_match(row),
                name=self._window.controller.lineup.name(row.side),
                idea=row.loss.best.idea,
            )
            return plain_tooltip(
                formatter.format(_HEADINGS[ReviewColumn.AGAIN][1] if column == ReviewColumn.AGAIN else words)
            )
        return (
            formatter.format(_HEADINGS[ReviewColumn.AGAIN][1])
            if (role, column) == (Role.AccessibleTextRole, ReviewColumn.AGAIN)
            else None
        )

    def _position_in_match(self, row: ReviewedShot) -> str:
        start = row.shot.start
        return self._window.formatter.format(
            self._window.controller.game.display(start.regime, start.lineup, start.state).progress
        )
