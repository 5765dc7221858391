"""The middle of the window: the scoreboard, the table and the banner, showing the director's moment."""

import math

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtboard.match.commands import Shoot
from qtboard.match.events import Mark
from qtboard.match.stretch import X
from qtboard.ui.banner import Banner
from qtboard.ui.director import Director
from qtboard.ui.scoreboard import Scoreboard
from qtboard.ui.table.cameras import Cameras
from qtboard.ui.table.scene import TableScene
from qtboard.ui.table.toolbox import Toolbox
from qtboard.ui.theme import DARK, FLOOR, palette_of
from qtboard.ui.voice import WindowVoice


class Stage(QWidget):
    """Features draw on `scene`, take input through `toolbox.tools`, and add bars with `add_bar`."""

    focus_lost = Signal()

    def __init__(self, director: Director, voice: WindowVoice) -> None:
        super().__init__()
        self._director = director
        self.scene = TableScene(voice, self)
        self.toolbox = Toolbox(self)
        self.scoreboard = Scoreboard(voice)
        self.cameras = Cameras(self.scene, self.toolbox)
        self.banner = Banner()

        self.setAccessibleName(self.tr("Table"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setPalette(palette_of(DARK._replace(window=FLOOR.name())))
        self.setAutoFillBackground(True)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self.scoreboard)
        self._column.addWidget(self.cameras, 1)
        self._column.addWidget(self.banner)

        director.match_changed.connect(self.toolbox.cancel)
        director.regime_changed.connect(self._show_table)
        director.display_changed.connect(self.reword)
        director.moment_changed.connect(self._show_moment)

    def repaint_views(self) -> None:
        for view in self.cameras.views:
            view.viewport().update()

    def add_bar(self, bar: QWidget) -> None:
        """Add a row of controls under the banner."""
        self._column.addWidget(bar)

    def reword(self) -> None:
        self.scene.show_display(self._director.display)
        self.scoreboard.show_display(self._director.display, self._director.moment.state.turn)
        self.scene.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.toolbox.key(event.key(), True, event.isAutoRepeat(), event.modifiers()))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.toolbox.key(event.key(), False, event.isAutoRepeat(), event.modifiers()))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.toolbox.cancel()
        self.focus_lost.emit()

    def _show_table(self) -> None:
        game, regime = self._director.game, self._director.moment.regime
        if self.scene.set_table(game.table(regime)):
            self.cameras.aim()

    def _show_moment(self) -> None:
        moment = self._director.moment
        self.scene.place(moment.bodies, moment.time)
        line = self._director.line
        # At the instant of release, what matters is the position that the shot is played into.
        releasing = moment.time == line.stretches[line.index_at(moment.time)].start.time
        self.cameras.follow(moment.bodies[:0] if releasing else moment.bodies, self._resting_place())

    def _resting_place(self) -> float | None:
        """Return where the weight just shot lies, until its shot has been ruled on."""
        line, moment = self._director.line, self._director.moment
        stretch = line.stretches[line.index_at(moment.time)]
        if not isinstance(stretch.command, Shoot) or not stretch.start.time < moment.time < stretch.end.time:
            return None
        rows = [row for event in stretch.events if event.mark is Mark.START for row in event.bodies]
        x = float(moment.bodies[rows[0], X]) if rows else math.nan
        return None if math.isnan(x) else x
