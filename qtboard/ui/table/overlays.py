"""The captions over the table during play: the magnifier, clocks, the preview and notices such as "Paused"."""

import math

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.mode import Modes
from qtboard.ui.modes.turn_based.aim_aids import RING_PREFERENCE
from qtboard.ui.people.drill_controller import DrillController
from qtboard.ui.table.caption_painting import (
    CAPTION_BACKGROUND,
    paint_caption,
    paint_countdown,
    paint_magnifier,
)
from qtboard.ui.table.score_labels import ScoreLabels
from qtboard.ui.table.view import TableView
from qtboard.ui.theme import DARK, side_colour


class CaptionOverlay(QObject):
    """Paints the captions over the main view of the table."""

    def __init__(self, window: MainWindow, modes: Modes, scoresheet: QWidget, drills: DrillController) -> None:
        super().__init__(window)
        self._drills = drills
        self._window, self._modes, self._scoresheet = window, modes, scoresheet
        self._controller = window.controller
        self._table_views = window.table_area.table_views
        self._to_text = window.formatter.format
        self._scores = ScoreLabels(window.table_area.scene, self._table_views, window.formatter)
        scoresheet.installEventFilter(self)
        for view in self._table_views.views:
            view.overlays.append(self._dim_behind_scoresheet)
        self._table_views.add_overlay(lambda: self._table_views.main, self._paint)
        self._controller.playback_changed.connect(window.table_area.repaint_views)
        self._controller.moment_changed.connect(self._repaint)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide):
            self._repaint()
            self._window.table_area.repaint_views()
        return False

    def _dim_behind_scoresheet(self, painter: QPainter) -> None:
        if self._scoresheet.isVisible():
            painter.fillRect(self._table_views.rect(), QColor(0, 0, 0, 130))

    def _repaint(self) -> None:
        controller, verdict = self._controller, not (self._person_must_choose or self._scoresheet.isVisible())
        self._scores.show(controller.line, controller.moment, controller.display, verdict)
        for view in (self._table_views.main, self._table_views.scoring):
            view.viewport().update()

    def _paint(self, painter: QPainter) -> None:
        if self._scoresheet.isVisible():
            return
        display, moment, view = self._controller.display, self._controller.moment, self._table_views.main
        aim_model = self._window.aim_model
        scene = self._window.table_area.scene
        # While a person lines up in the player's view, the last shot's close call has been seen.
        if (call := display.close_call) and not (aim_model.delivery and self._table_views.perspective):
            paint_magnifier(painter, view, scene, call, self._to_text(call.description))
        if aim_model.delivery and aim_model.assisted and self._window.preferences.get(RING_PREFERENCE, True):
            paint_caption(
                painter, QPointF(view.width() / 2, 0), self._to_text(aim_model.preview.description), DARK.accent
            )
        if (clock := display.countdown) and clock.ends >= moment.time:
            left = clock.ends - moment.time
            whose = f"{self._to_text(self._controller.lineup.name(clock.side))} · " if clock.side else ""
            text = f"{whose}{self._to_text(clock.label)}  {self._window.formatter.fixed(left, 1)} s"
            paint_countdown(painter, view.width() / 2, text, left / clock.length)
        if progress := self._controller.compile_progress:
            self._paint_progress(painter, view, *progress)
        if notice := self._notice():
            across, down = self._notice_position()
            paint_caption(painter, QPointF(across * view.width(), down * view.height()), *notice, scale=1.5, bold=True)
        if not self._controller.session.live:
            paint_caption(painter, QPointF(), self.tr("Replay"), DARK.base, QColor(DARK.accent), bold=True)

    def _paint_progress(self, painter: QPainter, view: TableView, done: int, total: int) -> None:
        if self._controller.can_shoot:
            text = self.tr("Getting the computer player ready, this once")
        else:
            text = self.tr("Setting up the table, this once")
        if total:
            text = self.tr("{task}: step {done} of {total}").format(task=text, done=done, total=total)
        box = paint_caption(painter, QPointF(view.width() / 2, 0.12 * view.height()), text, scale=1.25, bold=True)
        bar = QRectF(box.left() + 6, box.bottom() + 4, box.width() - 12, 5)
        painter.fillRect(bar, CAPTION_BACKGROUND)
        bar.setWidth(bar.width() * done / max(total, 1))
        painter.fillRect(bar, QColor(DARK.accent))

    @property
    def _person_must_choose(self) -> bool:
        session = self._controller.session
        return bool(self._controller.display.choices) and session.turn in self._controller.lineup.people

    def _notice(self) -> tuple[str, str] | None:
        """Return the large text to show over the table, such as "Paused", and its colour, or None."""
        controller, session = self._controller, self._controller.session
        if not controller.ready:
            return None
        if session.live and (verdict := self._drills.notice):
            return verdict
        if winner := controller.moment.state.winner:
            text = self._to_text(controller.lineup.wins(winner).format(name=controller.lineup.team(winner)))
            return text, side_colour(winner, DARK).name()
        if not session.live:
            return None
        if session.paused:
            return (text, DARK.text) if (text := self._modes.current.paused_notice()) else None
        if session.countdown:
            return str(math.ceil(session.countdown * 2)), DARK.text
        if self._person_must_choose and controller.display.verdict:
            return self._to_text(controller.display.verdict), DARK.text
        return None

    def _notice_position(self) -> tuple[float, float]:
        """Return the notice's position, as fractions of the view's width and height."""
        controller = self._controller
        if (controller.moment.state.winner or self._drills.notice) and self._window.table_area.scene.table.ends:
            return 0.2, 0.5  # clear of the weights that won
        return self._modes.current.notice_position() if controller.session.paused else (0.5, 0.5)
