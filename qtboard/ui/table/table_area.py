"""The window's central widget: the scoreboard, the table and the banner."""

import math

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtboard.match.commands import Shoot
from qtboard.match.events import Mark
from qtboard.match.transition import X
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.match_controller import MatchController
from qtboard.ui.table.banner import Banner
from qtboard.ui.table.scene import TableScene
from qtboard.ui.table.scoreboard import Scoreboard
from qtboard.ui.table.tool_dispatcher import ToolDispatcher
from qtboard.ui.table.views import TableViews
from qtboard.ui.theme import DARK, FLOOR, palette_of


class TableArea(QWidget):
    """Shows the match at the playhead.

    Draw on `scene`, take input through `dispatcher`, and add bars with `add_bar`.
    """

    focus_lost = Signal()

    def __init__(self, controller: MatchController, formatter: LocaleFormatter) -> None:
        super().__init__()
        self._controller = controller
        self.scene = TableScene(formatter, self)
        self.dispatcher = ToolDispatcher(self)
        self.scoreboard = Scoreboard(formatter)
        self.table_views = TableViews(self.scene, self.dispatcher)
        self.banner = Banner()

        self.setAccessibleName(self.tr("Table"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setPalette(palette_of(DARK._replace(window=FLOOR.name())))
        self.setAutoFillBackground(True)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self.scoreboard)
        self._column.addWidget(self.table_views, 1)
        self._column.addWidget(self.banner)

        controller.match_changed.connect(self.dispatcher.cancel)
        controller.regime_changed.connect(self._show_table)
        controller.display_changed.connect(self.refresh_display)
        controller.moment_changed.connect(self._show_moment)

    def repaint_views(self) -> None:
        for view in self.table_views.views:
            view.viewport().update()

    def add_bar(self, bar: QWidget) -> None:
        """Add a row of controls under the banner."""
        self._column.addWidget(bar)

    def refresh_display(self) -> None:
        """Show the match's current display on the table and the scoreboard."""
        self.scene.show_display(self._controller.display)
        self.scoreboard.show_display(self._controller.display, self._controller.moment.state.turn)
        self.scene.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.dispatcher.key(event.key(), True, event.isAutoRepeat(), event.modifiers()))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.dispatcher.key(event.key(), False, event.isAutoRepeat(), event.modifiers()))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.dispatcher.cancel()
        self.focus_lost.emit()

    def _show_table(self) -> None:
        game, regime = self._controller.game, self._controller.moment.regime
        if self.scene.set_table(game.table(regime)):
            self.table_views.fit_views()

    def _show_moment(self) -> None:
        moment = self._controller.moment
        self.scene.place(moment.bodies, moment.time)
        line = self._controller.line
        # At the instant of release, show the scoring end and do not follow the weight.
        releasing = moment.time == line.transitions[line.index_at(moment.time)].start.time
        self.table_views.follow(moment.bodies[:0] if releasing else moment.bodies, self._shot_weight_x())

    def _shot_weight_x(self) -> float | None:
        """Return the x of the weight just shot, until its shot has been ruled on. Otherwise return None."""
        line, moment = self._controller.line, self._controller.moment
        transition = line.transitions[line.index_at(moment.time)]
        if not isinstance(transition.command, Shoot) or not transition.start.time < moment.time < transition.end.time:
            return None
        rows = [row for event in transition.events if event.mark is Mark.START for row in event.bodies]
        x = float(moment.bodies[rows[0], X]) if rows else math.nan
        return None if math.isnan(x) else x
