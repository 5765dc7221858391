"""The coach's page for a real-time game: every shot, why each goal went in, and the costliest habit."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QHeaderView, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from qtboard.analysis.rally_review import RallyReviews, costliest_habits
from qtboard.core.units import SPEED, TIME
from qtboard.match.drawing import Shape
from qtboard.match.events import Event, Mark
from qtboard.match.rally_review import ShotReview
from qtboard.replay.event_index import common_prefix_length
from qtboard.replay.line import Line
from qtboard.ui.formatter import plain_label, plain_tooltip
from qtboard.ui.main_window import MainWindow
from qtboard.ui.theme import side_colour
from qtboard.ui.widgets.controls import SmallLabel, app_font, focus_by_tab, named
from qtboard.ui.widgets.layouts import Stretch, column, row

LANES_LAYER = "lanes"
SLOW_RATE = 0.2
LEAD_IN, RUN_ON = 0.4, 0.1  # s of a slow replay before the strike, and after the flight
LONGEST_SLOW_FLIGHT = 0.6  # s; a longer one is replayed faster, so that it takes no longer to watch


class GoalsPage(QWidget):
    """Lists the goals, or all the shots. The chosen one is shown on the table at its strike, and can be replayed."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._window, self._controller = window, window.controller
        self._reviews = RallyReviews(goals_only=True)
        self._reviewed: tuple[Line, int] | None = None  # with its number of events
        self.listed: list[ShotReview] = []
        self.chosen: ShotReview | None = None
        self._shapes: tuple[Shape, ...] = ()
        self._replaying = False
        self.habits, self.why = SmallLabel("text"), plain_label(wrap=True)
        self.key = SmallLabel(text=self.tr("Green lanes were open at the strike. A mallet in the ring stops the shot."))
        self.replay = focus_by_tab(QPushButton(self.tr("Slow Replay")))
        self.all_shots = focus_by_tab(QCheckBox(self.tr("All shots")))
        self.list = named(QTreeWidget(), self.tr("Shots of the match"))
        self.list.setRootIsDecorated(False)
        self.list.setUniformRowHeights(True)
        self.list.setHeaderLabels([self.tr("Time"), self.tr("Shot"), self.tr("Speed"), self.tr("Flight"), ""])
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.list.header().setStretchLastSection(False)
        self.list.header().setResizeContentsPrecision(0)
        self.why.setFont(app_font(bold=True))
        self.why.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.why.setMinimumSize(1, 4 * self.why.fontMetrics().lineSpacing())  # so that the list stays put
        controls = row(self.all_shots, Stretch(), self.replay)
        column(self.why, controls, Stretch(self.list), self.key, self.habits, parent=self, margins=4, spacing=4)

        self.list.currentItemChanged.connect(self._on_row_chosen)
        self.list.itemClicked.connect(self._on_row_chosen)
        self.list.itemActivated.connect(self.replay_slowly)
        self.replay.clicked.connect(self.replay_slowly)
        self.all_shots.toggled.connect(self._rewrite)
        window.units_changed.connect(self._rewrite)
        self._controller.moment_changed.connect(self._follow_playhead)
        self._controller.events_passed.connect(self._on_events_passed)
        self._choose(None)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        self._follow_playhead()

    def hideEvent(self, event: QHideEvent) -> None:
        self._window.table_area.scene.set_shapes(LANES_LAYER, ())

    def show_goal(self, time: float) -> None:
        """Choose the goal that was scored at this time, and replay it slowly."""
        self._refresh()
        for number, shot in enumerate(self.listed):
            if shot.goal and shot.goal.time == time:
                self._select(number)
                self.replay_slowly()

    def replay_slowly(self) -> None:
        """Play the chosen shot in slow motion, and then go back to its strike."""
        if shot := self.chosen:
            self._replaying = False
            self._controller.seek(shot.time - LEAD_IN)
            self._controller.replay(min(1.0, SLOW_RATE * max(1.0, shot.flight / LONGEST_SLOW_FLIGHT)))
            self._replaying = True

    def _on_events_passed(self, events: Sequence[Event]) -> None:
        """Explain a goal as soon as it is scored, without stopping play."""
        goal = any(event.mark is Mark.GOAL for event in events)
        if goal and self.isVisible() and self._controller.session.live:
            self._refresh()
            if self.listed:
                self._select(len(self.listed) - 1)

    def _follow_playhead(self) -> None:
        session, shot = self._controller.session, self.chosen
        if self._replaying and shot and (session.live or session.time > shot.time + shot.flight + RUN_ON):
            self._replaying = False
            if session.time < shot.time + shot.flight + LEAD_IN:  # and not because the user went elsewhere
                self._controller.seek(shot.time)
        self._replaying &= session.rate > 0
        if not self.isVisible():
            return
        same_line = self._reviewed and self._reviewed[0] is session.line
        if not (session.live and session.moving and same_line):  # a rally's frames are left alone
            self._refresh()
        shot = self.chosen
        near = shot and not session.live and -2 * LEAD_IN < session.time - shot.time < shot.flight + LEAD_IN
        if shot and shot.goal and near and not self._shapes:
            self._shapes = tuple(shot.goal.draw())
        self._window.table_area.scene.set_shapes(LANES_LAYER, self._shapes if near else ())
        self.key.setVisible(bool(near and shot and shot.goal and shot.goal.place))

    def _rewrite(self) -> None:
        self._reviews = RallyReviews(goals_only=not self.all_shots.isChecked())
        self._reviewed, self.listed = None, []
        with QSignalBlocker(self.list):
            self.list.clear()
        self._refresh()
        self._choose(self.chosen)

    def _refresh(self) -> None:
        line, to_text = self._controller.line, self._window.formatter.format
        if not (self._controller.ready and self.isVisible()) or self._reviewed == (line, len(line.events)):
            return
        self._reviewed, listed = (line, len(line.events)), self._reviews.shots(line)
        self.habits.show_text("\n".join(map(to_text, costliest_habits(listed, self._controller.lineup))))
        kept = common_prefix_length(listed, self.listed)
        self.listed = listed
        with QSignalBlocker(self.list):
            while self.list.topLevelItemCount() > kept:
                self.list.takeTopLevelItem(self.list.topLevelItemCount() - 1)
            self.list.addTopLevelItems([self._item(shot) for shot in listed[kept:]])
        self.list.setColumnHidden(4, not self.all_shots.isChecked())
        chosen = self.chosen and (self.chosen.time, self.chosen.flight)
        self._select(next((n for n, shot in enumerate(listed) if (shot.time, shot.flight) == chosen), None))

    def _item(self, shot: ShotReview) -> QTreeWidgetItem:
        formatter = self._window.formatter
        speed = f"{formatter.fixed(shot.speed, 1)} {formatter.unit(SPEED).symbol}"
        flight = f"{formatter.fixed(shot.flight, 2)} {formatter.unit(TIME).symbol}"
        name, kind = formatter.format(self._controller.lineup.name(shot.side)), formatter.format(shot.kind)
        item = QTreeWidgetItem([formatter.match_time(shot.time, 0), kind, speed, flight, formatter.format(shot.result)])
        item.setForeground(1, side_colour(shot.side))
        item.setToolTip(1, plain_tooltip(f"{name}: {kind}"))
        item.setData(1, Qt.ItemDataRole.AccessibleTextRole, f"{name}: {kind}")
        for number in (0, 2, 3):
            item.setTextAlignment(number, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return item

    def _select(self, number: int | None) -> None:
        with QSignalBlocker(self.list):
            self.list.setCurrentIndex(self.list.model().index(-1 if number is None else number, 0))
        self._choose(None if number is None else self.listed[number])

    def _on_row_chosen(self) -> None:
        if (number := self.list.currentIndex().row()) >= 0:
            shot, self._replaying = self.listed[number], False
            self._choose(shot)
            self._controller.seek(shot.time)

    def _choose(self, shot: ShotReview | None) -> None:
        if shot is not self.chosen:
            self.chosen, self._shapes = shot, ()
        if shot and shot.goal:
            self.why.setText(" ".join(map(self._window.formatter.format, shot.goal.sentences)))
        else:
            self.why.setText(self.tr("Choose a goal to see why it went in."))
        self.replay.setEnabled(shot is not None)
