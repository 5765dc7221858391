"""Lays out the views of the table, and decides where each one looks."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from qtboard.match.commands import Shoot
from qtboard.match.drawing import Box
from qtboard.match.players import Lineup, Side
from qtboard.match.transition import VX, VY, Transition, X
from qtboard.replay.intervals import release_of
from qtboard.replay.line import Line, sample_at
from qtboard.ui.table.camera_path import START, following_pose, goal_pose, smoothstep, subject_at
from qtboard.ui.table.scene import TableScene
from qtboard.ui.table.view import PlayerView, TableView, Tool
from qtboard.ui.theme import FLOOR

MARGIN = 5  # px around a table that is shown whole
PULL_ROOM = 0.55  # m left free behind a whole plank, to pull a weight back into
LEAD = 0.42  # of the close view lies behind a sliding weight
CLOSE_SPAN = 1.2  # m that the close view shows at least
WIDEST_ZOOM, CLOSEST_ZOOM = 0.3, 1.6  # times the close view's usual scale
INSET_WIDTH, INSET_LENGTHS = 0.7, (1.1, 2.1)  # m of the table in the inset; it takes more to show every weight
INSET_HEIGHT, INSET_MARGIN = 0.54, 12  # of the view's height; px
INSET_UNTIL = 1.35  # m between the camera's subject and the far end, within which the inset is not needed
RETURN_DELAY, RETURN_TIME = 300, 700  # ms before, and for, the camera's way back to the shooter's end
# Each clockwise from up.
_DIRECTION_KEYS: tuple[tuple[int, ...], ...] = (
    (Qt.Key.Key_Up, Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Left),
    (Qt.Key.Key_W, Qt.Key.Key_D, Qt.Key.Key_S, Qt.Key.Key_A),
)


class TableViews(QWidget):
    """Shows the table in the player's view with an inset of the scoring end, or from above.

    From above, a long table is shown `whole` over a `close_up` of one part, which pans with the shot.
    """

    changed = Signal()  # between the player's view and the view from above

    def __init__(self, scene: TableScene, tool: Tool) -> None:
        super().__init__()
        self._scene = scene
        self.player = PlayerView(scene, tool, self.tr("The player's view"))
        self.inset = TableView(scene, tool, self.tr("The scoring end"), upright=True)
        self.whole = TableView(scene, tool, self.tr("The whole table"))
        self.close_up = TableView(scene, tool, self.tr("The scoring end"))
        self.views = (self.player, self.inset, self.whole, self.close_up)
        self.perspective = False
        self.camera_follows = True
        self._far_goal = False
        self._subject = START
        self._followed: float | None = None
        self._nearest_weight = math.inf
        self._close_zoom = 1.0
        self._return = QVariantAnimation(self, duration=RETURN_DELAY + RETURN_TIME, startValue=0.0, endValue=1.0)
        self._return_from = START
        self._return.valueChanged.connect(self._aim_player_view)
        for view in (self.player, self.whole, self.close_up):
            view.setParent(self)
        self.inset.setParent(self.player)
        self.setMinimumSize(420, 200)
        self.whole.overlays.append(self._outline_close_view)
        self.inset.overlays.append(self._frame_inset)
        self.close_up.zoomed.connect(self._zoom_close_view)

    @property
    def main(self) -> TableView:
        """The largest view, which carries the captions."""
        return self.player if self.perspective else self.close_up if self._scene.table.ends else self.whole

    @property
    def shooter(self) -> TableView:
        """The view that shows the weight in hand."""
        return self.player if self.perspective else self.whole

    @property
    def scoring(self) -> TableView:
        """The view in which the scoring end is seen best."""
        return self.inset if self.perspective and not self.inset.isHidden() else self.main

    def add_overlay(self, wanted: Callable[[], TableView], paint: Callable[[QPainter], None]) -> None:
        """Paint over whichever view `wanted` returns at the time."""
        for view in self.views:
            view.overlays.append(partial(lambda view, painter: paint(painter) if view is wanted() else None, view))

    def choose_view(self, perspective: bool, lineup: Lineup) -> None:
        """Use the player's view if it is wanted, unless two people share a rink, of whom one would face their goal."""
        shared = not self._scene.table.ends and len(lineup.people) == 2 and not lineup.practice
        before = self.perspective
        self.perspective, self._far_goal = perspective and not shared, lineup.people == (Side.BLUE,)
        self.fit_views()
        if self.perspective != before:
            self.changed.emit()

    def fit_views(self) -> None:
        """Size the views, and aim each at the table."""
        table, room = self._scene.table, self.rect()
        bounds, long = table.drawing.bounds, table.ends is not None
        self.player.setVisible(self.perspective)
        self.whole.setVisible(not self.perspective)
        self.close_up.setVisible(long and not self.perspective)
        self.player.setGeometry(room)
        if long:
            bounds = bounds._replace(x0=bounds.x0 - PULL_ROOM)
            strip = round(
                min(room.width() * (bounds.y1 - bounds.y0) / (bounds.x1 - bounds.x0) + 2 * MARGIN, 0.4 * room.height())
            )
            self.close_up.setGeometry(room.adjusted(0, strip + MARGIN, 0, 0))
            room.setHeight(strip)
        self.whole.setGeometry(room)
        self.whole.fit(bounds, MARGIN)
        self._aim_player_view()
        self._aim_close_view()

    def follow(self, line: Line, time: float, playing: bool = False) -> None:
        """Aim the views at a moment. While `playing`, the camera travels back after a shot, and does not cut."""
        if not self._scene.table.ends:
            return
        transition = line.transitions[line.index_at(time)]
        subject = subject_at(transition, time, self._scene.model.surface.x1) if self.camera_follows else START
        if not playing:
            self._return.stop()
        elif subject == START and self._subject > START + 0.5 and self.perspective and self.isVisible():
            self._return_from = self._subject
            self._return.start()
        self._subject = subject
        lying = transition.samples[-1 if time >= transition.end.time else 0, :, X].tolist()
        self._nearest_weight = min((x for x in lying if x > self._scene.model.surface.x1 / 2), default=math.inf)
        self._followed = None if self.perspective else _followed_x(transition, time)
        self._aim_player_view()
        self._aim_close_view()

    def finish_return(self) -> bool:
        """Bring the camera back to the shooter's end at once. Return whether it was still on its way."""
        returning = self._return.state() is QVariantAnimation.State.Running
        self._return.stop()
        self._aim_player_view()
        return returning

    def key_from_above(self, key: int) -> int:
        """Return the arrow or W, A, S, D key that points the same way along the table in the view from above."""
        for keys in _DIRECTION_KEYS:
            if key in keys and self.perspective:
                return keys[(keys.index(key) + (-1 if self._far_goal and not self._scene.table.ends else 1)) % 4]
        return key

    def _zoom_close_view(self, notches: float) -> None:
        self._close_zoom = min(max(self._close_zoom * 1.2**notches, WIDEST_ZOOM), CLOSEST_ZOOM)
        self._aim_close_view()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_views()

    def _aim_player_view(self) -> None:
        if not self.perspective:
            return
        surface, subject = self._scene.model.surface, self._subject
        if not self._scene.table.ends:
            self.inset.hide()
            self.player.set_pose(goal_pose(surface, self._far_goal))
            return
        if self._return.state() is QVariantAnimation.State.Running:
            left = 1 - smoothstep((self._return.currentTime() - RETURN_DELAY) / RETURN_TIME)
            subject += (self._return_from - subject) * left
        self.player.set_pose(following_pose(subject, surface.x1))
        misses_a_weight = (
            self._nearest_weight - 0.05 < self.player.point_at(QPointF(self.width() / 2, self.height()))[0]
        )
        self.inset.setVisible(surface.x1 - subject > INSET_UNTIL or misses_a_weight or not self.camera_follows)
        self._aim_inset(surface)

    def _aim_inset(self, surface: Box) -> None:
        height = round(INSET_HEIGHT * self.height())
        across = max(INSET_WIDTH, surface.y1 - surface.y0 + 0.19)
        width = min(round(height * across / INSET_LENGTHS[0]), self.width() // 3)
        self.inset.setGeometry(self.width() - width - INSET_MARGIN, INSET_MARGIN, width, height)
        end = surface.x1 + 0.2
        length = min(max(end - self._nearest_weight + 0.12, INSET_LENGTHS[0]), INSET_LENGTHS[1])
        zoom = min(height / length, width / across)
        self.inset.set_camera(end - height / zoom / 2, 0.0, zoom)

    def _aim_close_view(self) -> None:
        if self.perspective or not (ends := self._scene.table.ends):
            return
        view, end = self.close_up, ends[1]
        zoom = self._close_zoom * max(1.0, min(view.height() / (end.y1 - end.y0), view.width() / CLOSE_SPAN))
        span = view.width() / zoom
        x = end.x1 + MARGIN / zoom - span / 2
        if self._followed is not None and self.camera_follows:
            # A smooth minimum, so that the view eases to a stop at the end.
            ease = span / 12
            x -= ease * math.log1p(math.exp(min((x - self._followed - (0.5 - LEAD) * span) / ease, 500.0)))
        view.set_camera(x, 0.0, zoom)
        self.whole.viewport().update()

    def _outline_close_view(self, painter: QPainter) -> None:
        if self._scene.table.ends:
            bounds, seen = self._scene.table.drawing.bounds, self.close_up.visible_box
            corners = (max(seen.x0, bounds.x0), bounds.y1), (min(seen.x1, bounds.x1), bounds.y0)
            outline = QRectF(*(self.whole.pixel_at(*corner) for corner in corners))
            painter.setPen(QPen(QColor(255, 255, 255, 120), 1.0))
            painter.drawRoundedRect(outline.adjusted(-2.5, -2.5, 2.5, 2.5), 4, 4)

    def _frame_inset(self, painter: QPainter) -> None:
        for colour, width in ((FLOOR, 5.0), (QColor(255, 225, 170, 110), 2.0)):
            painter.setPen(QPen(colour, width, j=Qt.PenJoinStyle.MiterJoin))
            painter.drawRect(self.inset.rect())


def _followed_x(transition: Transition, time: float) -> float | None:
    """Return the x of the hindmost sliding weight, or else of the weight just shot, until its shot is over."""
    if not isinstance(transition.command, Shoot) or not transition.start.time < time < transition.end.time:
        return None
    bodies = sample_at(transition.times, transition.samples, time)
    sliding = np.nan_to_num(bodies[:, [VX, VY]]).any(axis=1)
    x = float(bodies[sliding, X].min() if sliding.any() else bodies[release_of(transition)[1], X])
    return None if math.isnan(x) else x
