"""The window's central widget: the scoreboard, the table and the banner."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtboard.core.phrases import phrase
from qtboard.play.session import LONGEST_FRAME
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.match_controller import MatchController
from qtboard.ui.preferences import Preferences
from qtboard.ui.table.banner import Banner
from qtboard.ui.table.scene import TableScene
from qtboard.ui.table.scoreboard import Scoreboard
from qtboard.ui.table.tool_dispatcher import ToolDispatcher
from qtboard.ui.table.views import TableViews
from qtboard.ui.theme import DARK, FLOOR, palette_of

PERSPECTIVE_PREFERENCE, STILL_CAMERA_PREFERENCE = "view.perspective", "view.still_camera"


class TableArea(QWidget):
    """Shows the match at the playhead.

    Draw on `scene`, take input through `dispatcher`, and add bars with `add_bar`.
    """

    focus_lost = Signal()

    def __init__(self, controller: MatchController, formatter: LocaleFormatter, preferences: Preferences) -> None:
        super().__init__()
        self._controller, self._preferences = controller, preferences
        self._time = 0.0
        self.scene = TableScene(formatter, self)
        self.dispatcher = ToolDispatcher(self, controller.clock)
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
        self.table_views.installEventFilter(self)

        controller.match_changed.connect(self.dispatcher.cancel)
        self.table_views.changed.connect(self.dispatcher.cancel)
        self.table_views.changed.connect(self.focus_lost)  # a key that is held would mean another direction
        controller.match_changed.connect(self._show_table)
        controller.match_changed.connect(self._choose_view)
        controller.display_changed.connect(self._show_table)  # a new regime, or a change of ends
        preferences.changed.connect(self._choose_view)
        controller.display_changed.connect(self.refresh_display)
        controller.moment_changed.connect(self._show_moment)

    def repaint_views(self) -> None:
        for view in self.table_views.views:
            view.viewport().update()

    def add_bar(self, bar: QWidget) -> None:
        """Add a row of controls under the banner."""
        self._column.addWidget(bar)

    def set_banner_floating(self, floating: bool) -> None:
        """Let the banner lie over the table's foot, and show only with a message or a button; or put it back."""
        if floating:
            self._column.removeWidget(self.banner)
        elif self.banner.floating:
            self._column.insertWidget(self._column.indexOf(self.table_views) + 1, self.banner)
        self.banner.set_floating(floating)
        self._column.activate()
        self._place_banner()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place_banner()
        return False

    def _place_banner(self) -> None:
        if self.banner.floating:
            views = self.table_views.geometry()
            self.banner.setGeometry(views.adjusted(0, views.height() - self.banner.height(), 0, 0))

    def refresh_display(self) -> None:
        """Show the match's current display on the table and the scoreboard."""
        display = self._controller.display
        self.scene.show_display(display)
        if number := self._controller.try_number:
            # The target matters only in a drill that starts from a score.
            rest = display.headline[1:] if any(self._controller.line.transitions[0].end.state.score) else ()
            display = replace(display, headline=(phrase("Drills", "Try {number}").format(number=number), *rest))
        self.scoreboard.show_display(display, self._controller.moment.state.turn)
        self.scene.update()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(self.dispatcher.overrides_shortcut(event.key()))
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._offer_key(event, pressed=True))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._offer_key(event, pressed=False))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.dispatcher.cancel()
        self.focus_lost.emit()

    def _offer_key(self, event: QKeyEvent, pressed: bool) -> bool:
        key = self.table_views.key_from_above(event.key())
        return self.dispatcher.key(key, pressed, event.isAutoRepeat(), event.modifiers())

    def _show_table(self) -> None:
        moment = self._controller.moment
        if self.scene.set_table(self._controller.game.table(moment.state.as_played(moment.regime))):
            self._choose_view()

    def _choose_view(self, key: str = PERSPECTIVE_PREFERENCE) -> None:
        if key in (PERSPECTIVE_PREFERENCE, STILL_CAMERA_PREFERENCE):
            self.table_views.camera_follows = not self._preferences.get(STILL_CAMERA_PREFERENCE, False)
            self.table_views.choose_view(self._preferences.get(PERSPECTIVE_PREFERENCE, True), self._controller.lineup)
            self.table_views.follow(self._controller.line, self._controller.moment.time)

    def _show_moment(self) -> None:
        moment, session = self._controller.moment, self._controller.session
        self.scene.place_at(moment)
        playing, self._time = session.live and 0 <= moment.time - self._time <= LONGEST_FRAME + 1e-6, moment.time
        self.table_views.follow(self._controller.line, moment.time, playing)
