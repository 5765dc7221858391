"""The coach's review of a match, run in the background, and the page that lists the points each shot lost."""

import functools
from collections.abc import Callable, Collection, Sequence
from enum import IntEnum
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QComboBox, QHeaderView, QPushButton, QTreeView, QWidget

from qtboard.analysis.review import MatchReview, ReviewedShot, blunders
from qtboard.core.phrases import phrase
from qtboard.match.coach import Coach, ShotLoss
from qtboard.match.players import Side
from qtboard.match.transition import Transition
from qtboard.ui.background_jobs import JobRunner
from qtboard.ui.docks.coach.advice import percent
from qtboard.ui.docks.timeline.markers import TimelineMarker
from qtboard.ui.docks.timeline.slider import TimelineSlider
from qtboard.ui.formatter import place_in_match, plain_label, plain_tooltip
from qtboard.ui.main_window import MainWindow
from qtboard.ui.match_controller import MatchController
from qtboard.ui.theme import side_colour
from qtboard.ui.widgets.controls import focus_by_tab, named, theme_colour
from qtboard.ui.widgets.layouts import Stretch, column, row

BATCH_TIME = 0.1  # s spent computing win probabilities before a batch is shown
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

MARKER_LAYER = "coach"
SIDE_FILTERS = ((Side.RED,), (Side.BLUE,), tuple(Side))


class Reviewer(QObject):
    """Computes win probabilities and shot losses on a background thread, and caches them by transition.

    Only results for play that the table has already shown are exposed, so a sliding shot is not given away.
    """

    changed = Signal()

    def __init__(self, controller: MatchController, search_running: Callable[[], bool]) -> None:
        super().__init__(controller)
        self.probabilities: list[tuple[float, float]] = []  # (match time, red's win probability)
        self.reviewed: list[ReviewedShot] = []
        self.unreviewed_count = 0
        self._controller, self._search_running = controller, search_running
        self._coach: Coach | None = None
        self._seen = 0  # transitions that the table has shown
        self._review = MatchReview()
        self._jobs = JobRunner(self)
        controller.recording_changed.connect(self._refresh)
        controller.moment_changed.connect(self._follow_playhead)

    @property
    def busy(self) -> bool:
        return self._jobs.busy

    def set_coach(self, coach: Coach | None) -> None:
        """Start reviewing with this coach, or stop if it is None."""
        if coach is not self._coach:
            self._coach = coach
            self._jobs.cancel()
            self._emit_visible_results()
            self.start_next_job()

    def loss_of(self, shot: Transition | None) -> ShotLoss | None:
        """Return a shot's loss, or None if it is not reviewed yet or has not been seen to stop."""
        return self._review.loss_of(shot) if shot and shot.end.time <= self._controller.reveal_limit else None

    def stop(self) -> None:
        self._coach = None
        self._jobs.stop()

    def start_next_job(self) -> None:
        """Start the next background job, if idle: win probabilities before shot losses, and the latest play first."""
        if self._coach is None or self._jobs.busy:
            return
        transitions = self._controller.line.transitions[::-1]
        review = self._review
        if review.unevaluated(transitions):
            self._jobs.start(functools.partial(review.evaluate, self._coach, transitions, BATCH_TIME), self._refresh)
        elif not self._search_running() and (shots := review.unreviewed(transitions)):
            self._jobs.start(functools.partial(review.review_shot, self._coach, shots[0]), self._refresh)

    def _count_seen(self) -> int:
        line, until = self._controller.line, self._controller.reveal_limit
        index = line.index_at(until)
        return index + (line.transitions[index].end.time <= until)

    def _follow_playhead(self) -> None:
        if self._coach and self._count_seen() != self._seen:
            self._emit_visible_results()

    def _refresh(self, _: None = None) -> None:
        if self._coach:
            self._emit_visible_results()
            self.start_next_job()

    def _emit_visible_results(self) -> None:
        self._seen = self._count_seen() if self._coach else 0
        seen = self._controller.line.transitions[: self._seen]
        self.probabilities = self._review.win_probabilities(seen)
        self.reviewed = self._review.reviewed(seen)
        self.unreviewed_count = len(self._review.unreviewed(seen))
        self.changed.emit()


class ReviewColumn(IntEnum):
    SHOT = 0
    CHOICE = 1
    EXECUTION = 2
    LOST = 3
    AGAIN = 4


_TRY_AGAIN = phrase("Coach", "Try it again")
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
    ReviewColumn.AGAIN: ("", _TRY_AGAIN),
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
        section, order = self._order
        key = _NUMERIC_COLUMNS.get(section, lambda each: each.shot.start.time)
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
        reviewed, formatter = self.rows[index.row()], self._window.formatter
        match role, index.column():
            case Role.DisplayRole, ReviewColumn.SHOT:
                return formatter.format(place_in_match(reviewed.shot.start))
            case Role.DisplayRole, ReviewColumn.AGAIN:
                return "↻"
            case Role.DisplayRole, ReviewColumn.CHOICE | ReviewColumn.EXECUTION if not reviewed.loss.split:
                return "–"
            case Role.DisplayRole, section:
                return formatter.fixed(_NUMERIC_COLUMNS[section](reviewed), 2)
            case Role.TextAlignmentRole, section if section != ReviewColumn.SHOT:
                return Qt.AlignmentFlag.AlignCenter
            case Role.ForegroundRole, ReviewColumn.SHOT:
                return side_colour(reviewed.side)
            case Role.ForegroundRole, ReviewColumn.LOST if reviewed.shot in self._marked:
                return theme_colour("warning")
            case Role.ForegroundRole, ReviewColumn.AGAIN:
                return theme_colour("accent")
            case Role.AccessibleTextRole, ReviewColumn.AGAIN:
                return formatter.format(_TRY_AGAIN)
            case Role.ToolTipRole, ReviewColumn.AGAIN:
                return plain_tooltip(formatter.format(_TRY_AGAIN))
            case Role.ToolTipRole, _:
                place, name = place_in_match(reviewed.shot.start), reviewed.shot.start.shooter(reviewed.side)
                words = phrase("Coach", "{place}: {name}. Best: {idea}.")
                return plain_tooltip(
                    formatter.format(words.format(place=place, name=name, idea=reviewed.loss.best.idea))
                )
        return None


class ReviewPage(QWidget):
    """Lists the reviewed shots, and marks the worst on the timeline. Selecting one seeks to it."""

    retry_requested = Signal(object)  # the Transition of a shot to try again

    def __init__(self, window: MainWindow, reviewer: Reviewer, slider: TimelineSlider) -> None:
        super().__init__()
        self._window, self._reviewer, self._slider = window, reviewer, slider
        self._shot: Transition | None = None  # at the playhead
        self._following = False
        self.side_filter = focus_by_tab(named(QComboBox(), self.tr("Whose shots to review")))
        self.side_filter.addItems([self.tr("Red's shots"), self.tr("Blue's shots"), self.tr("All shots")])
        self.button = focus_by_tab(QPushButton(self.tr("Try It Again")))
        self.summary, self.detail = plain_label(wrap=True), plain_label(wrap=True)
        self.table = ReviewTableModel(window, self)
        self.view = view = QTreeView(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        view.setAccessibleName(self.tr("Points lost on each shot"))
        view.setModel(self.table)
        view.setSortingEnabled(True)
        view.sortByColumn(ReviewColumn.LOST, Qt.SortOrder.DescendingOrder)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._size_columns(view.header())
        controls = row(Stretch(self.side_filter), Stretch(self.button))
        column(self.summary, Stretch(view), self.detail, controls, parent=self, margins=4, spacing=3)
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
        for section in list(ReviewColumn)[1:]:
            heading = self.table.headerData(section, Qt.Orientation.Horizontal)
            widest = "↻" if section is ReviewColumn.AGAIN else "−0.00"
            header.resizeSection(section, max(map(self.fontMetrics().horizontalAdvance, (heading, widest))) + 12)

    def _reset_side_filter(self) -> None:
        self.side_filter.setCurrentIndex(SIDE_FILTERS.index(self._window.controller.lineup.people or tuple(Side)))

    def _fill(self) -> None:
        sides, fixed = SIDE_FILTERS[self.side_filter.currentIndex()], self._window.formatter.fixed
        rows = [each for each in self._reviewer.reviewed if each.side in sides]
        marked = blunders(rows, sides)
        self._slider.set_markers(MARKER_LAYER, map(self._marker_for, marked))
        if rows or self.table.rows:
            scrolled = self.view.verticalScrollBar().value()
            self.table.set_rows(rows, {each.shot for each in marked})
            self.view.verticalScrollBar().setValue(scrolled)
        choice, execution = sum(each.loss.choice for each in rows), sum(each.loss.execution for each in rows)
        text = self.tr("Shots: {count}. Points lost: {choice} in choice and {execution} in execution.")
        text = text.format(count=len(rows), choice=fixed(choice, 1), execution=fixed(execution, 1))
        if not all(each.loss.split for each in rows):
            text = self.tr("Shots: {count}. Points lost: {points}.").format(
                count=len(rows), points=fixed(choice + execution, 1)
            )
        if left := self._reviewer.unreviewed_count:
            text += " " + self.tr("Still to judge: {count}.").format(count=left)
        self.summary.setText(text if rows or left else self.tr("Each shot is judged when it comes to rest."))
        self._sync_selection()

    def _marker_for(self, reviewed: ReviewedShot) -> TimelineMarker:
        words = phrase("Coach", "{name} lost {points} points here. Best: {idea}.").format(
            name=reviewed.shot.start.shooter(reviewed.side),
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
            if loss.best.win is not None:
                words = phrase("Coach", "Best: {idea}, with a chance of {odds} to win.")
            words = words.format(idea=loss.best.idea, odds=percent(loss.best.headline))
        self.detail.setText(self._window.formatter.format(words))

    def _seek(self) -> None:
        if (chosen := self.view.selectedIndexes()) and not self._following:
            self._window.controller.seek(self.table.rows[chosen[0].row()].shot.start.time)

    def _on_clicked(self, index: QModelIndex) -> None:
        if index.column() == ReviewColumn.AGAIN:
            self.retry_requested.emit(self.table.rows[index.row()].shot)
        else:
            self._seek()
