"""The coach's Review page: the points that each shot lost, worst first, with a button to try it again."""

from collections.abc import Callable, Collection, Sequence
from enum import IntEnum
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QHeaderView, QPushButton, QTreeView, QVBoxLayout, QWidget

from qtboard.analysis.review import ReviewedShot, blunders
from qtboard.core.phrases import phrase
from qtboard.match.players import Side
from qtboard.match.transition import Transition
from qtboard.ui.docks.coach.advice import percent
from qtboard.ui.docks.coach.reviewer import Reviewer
from qtboard.ui.docks.timeline.markers import TimelineMarker
from qtboard.ui.docks.timeline.slider import TimelineSlider
from qtboard.ui.formatter import plain_label, plain_tooltip
from qtboard.ui.main_window import MainWindow
from qtboard.ui.theme import side_colour, theme_colours

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

MARKER_LAYER = "coach"
SIDE_FILTERS = ((Side.RED,), (Side.BLUE,), tuple(Side))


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


class ReviewPage(QWidget):
    """Lists the reviewed shots, and marks the worst on the timeline. Selecting one seeks to it."""

    retry_requested = Signal(object)  # the Transition of a shot to try again

    def __init__(self, window: MainWindow, reviewer: Reviewer, track: TimelineSlider) -> None:
        super().__init__()
        self._window, self._reviewer, self._track = window, reviewer, track
        self._shot: Transition | None = None  # at the playhead
        self._following = False
        self.side_filter = QComboBox()
        self.side_filter.addItems([self.tr("Red's shots"), self.tr("Blue's shots"), self.tr("All shots")])
        self.side_filter.setAccessibleName(self.tr("Whose shots to review"))
        self.button = QPushButton(self.tr("Try It Again"))
        self.summary, self.detail = plain_label(wrap=True), plain_label(wrap=True)
        self.table = ReviewTableModel(window, self)
        self.view = view = QTreeView(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        view.setAccessibleName(self.tr("Points lost on each shot"))
        view.setModel(self.table)
        view.setSortingEnabled(True)
        view.sortByColumn(ReviewColumn.LOST, Qt.SortOrder.DescendingOrder)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._size_columns(view.header())
        for control in (self.side_filter, self.button):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        row, column = QHBoxLayout(), QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 4)
        column.setSpacing(3)
        row.addWidget(self.side_filter, 1)
        row.addWidget(self.button, 1)
        for widget in (self.summary, view, self.detail):
            column.addWidget(widget, widget is view)
        column.addLayout(row)
        for label in (self.summary, self.detail):
            label.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
            label.setAlignment(Qt.AlignmentFlag.AlignTop)
        reviewer.changed.connect(self._fill)
        self.side_filter.activated.connect(self._fill)
        self.button.clicked.connect(lambda: self.retry_requested.emit(self._shot))
        view.selectionModel().selectionChanged.connect(self._seek)
        view.clicked.connect(self._on_clicked)
        self.table.modelReset.connect(self._sync_selection)
        window.controller.match_changed.connect(self._reset_side_filter)

    def select_shot(self, shot: Transition | None) -> None:
        """Select a shot's row and scroll to it."""
        if shot is not self._shot:
            self._shot = shot
            self._sync_selection()
            self.view.scrollTo(self.view.currentIndex())

    def _size_columns(self, header: QHeaderView) -> None:
        header.setStretchLastSection(False)
        header.setSortIndicatorShown(False)
        header.setSectionsMovable(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        header.setMinimumSectionSize(0)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(ReviewColumn.SHOT, QHeaderView.ResizeMode.Stretch)
        for column in list(ReviewColumn)[1:]:
            words = (
                self.table.headerData(column, Qt.Orientation.Horizontal),
                "↻" if column is ReviewColumn.AGAIN else "−0.00",
            )
            header.resizeSection(column, max(map(self.fontMetrics().horizontalAdvance, words)) + 12)

    def _reset_side_filter(self) -> None:
        self.side_filter.setCurrentIndex(SIDE_FILTERS.index(self._window.controller.lineup.people or tuple(Side)))

    def _fill(self) -> None:
        sides, fixed = SIDE_FILTERS[self.side_filter.currentIndex()], self._window.formatter.fixed
        rows = [each for each in self._reviewer.reviewed if each.side in sides]
        marked = blunders(rows, sides)
        self._track.set_markers(MARKER_LAYER, map(self._marker_for, marked))
        if rows or self.table.rows:
            scrolled = self.view.verticalScrollBar().value()
            self.table.set_rows(rows, {each.shot for each in marked})
            self.view.verticalScrollBar().setValue(scrolled)
        choice, execution = sum(each.loss.choice for each in rows), sum(each.loss.execution for each in rows)
        text = self.tr("Shots: {count}. Points lost: {choice} in choice and {execution} in execution.")
        text = text.format(count=len(rows), choice=fixed(choice, 1), execution=fixed(execution, 1))
        if left := self._reviewer.unreviewed_count:
            text += " " + self.tr("Still to judge: {count}.").format(count=left)
        self.summary.setText(text if rows or left else self.tr("Each shot is judged when it comes to rest."))
        self._sync_selection()

    def _marker_for(self, reviewed: ReviewedShot) -> TimelineMarker:
        words = phrase("Coach", "{name} lost {points} points here. Best: {idea}.").format(
            name=self._window.controller.lineup.name(reviewed.side),
            points=self._window.formatter.fixed(reviewed.lost, 1),
            idea=reviewed.loss.best.idea,
        )
        return TimelineMarker(reviewed.shot.start.time, words, colour_name="warning", letter="?")

    def _sync_selection(self) -> None:
        row = next((row for row, each in enumerate(self.table.rows) if each.shot is self._shot), -1)
        if row != next((index.row() for index in self.view.selectedIndexes()), -1):
            self._following = True
            self.view.setAutoScroll(False)
            self.view.clearSelection()
            self.view.setCurrentIndex(self.table.index(row, 0))
            self.view.setAutoScroll(True)
            self._following = False
        self.button.setEnabled(self._shot is not None)
        words = phrase("Coach", "Click a shot to see it, or ↻ to try it again.")
        if loss := self._reviewer.loss_of(self._shot):
            words = phrase("Coach", "Best: {idea}, which works {odds} of the time.")
            words = words.format(idea=loss.best.idea, odds=percent(loss.best.odds))
        self.detail.setText(self._window.formatter.format(words))

    def _seek(self) -> None:
        if (chosen := self.view.selectedIndexes()) and not self._following:
            self._window.controller.seek(self.table.rows[chosen[0].row()].shot.start.time)

    def _on_clicked(self, index: QModelIndex) -> None:
        if index.column() == ReviewColumn.AGAIN:
            self.retry_requested.emit(self.table.rows[index.row()].shot)
        else:
            self._seek()
