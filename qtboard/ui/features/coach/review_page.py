"""The coach's Review page: the points that each shot lost, worst first, with a button to try it again."""

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QHeaderView, QPushButton, QTreeView, QVBoxLayout, QWidget

from qtboard.analysis.review import ReviewedShot, blunders
from qtboard.match.players import Side
from qtboard.match.stretch import Transition
from qtboard.phrases import phrase
from qtboard.ui.features.coach.review_table import ReviewColumn, ReviewTableModel
from qtboard.ui.features.coach.reviewer import Reviewer
from qtboard.ui.features.coach.wording import percent
from qtboard.ui.features.timeline.glyphs import TimelineMarker
from qtboard.ui.features.timeline.track import TimelineSlider
from qtboard.ui.main_window import MainWindow
from qtboard.ui.voice import plain_label

MARKER_LAYER = "coach"
SIDE_FILTERS = ((Side.RED,), (Side.BLUE,), tuple(Side))


class ReviewPage(QWidget):
    """Lists the reviewed shots, and marks the worst on the timeline. Selecting one seeks to it."""

    retry_requested = Signal(object)  # the Stretch of a shot to try again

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
