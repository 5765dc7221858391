"""Renders a clip off screen, and writes it as a PNG picture or an H.264 video in an MP4 file."""

import importlib
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType
from typing import NamedTuple, Self

import numpy as np
import shiboken6
from numpy.typing import NDArray
from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtWidgets import QGraphicsView, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from qtboard.core.errors import InputError
from qtboard.core.files import replacing
from qtboard.core.phrases import phrase
from qtboard.core.units import TIME
from qtboard.match.display import Body, BodyKind, Display
from qtboard.match.drawing import Polyline
from qtboard.match.events import Mark
from qtboard.match.transition import X, Y
from qtboard.play.what_if import RecordedShot, ShotRun
from qtboard.replay.export.clip import Clip, ExportSteps
from qtboard.replay.line import Line, Moment
from qtboard.ui.formatter import LocaleFormatter, plain_label
from qtboard.ui.table.body_item import side_material
from qtboard.ui.table.motion_aids import MotionAids, show_motion_aids
from qtboard.ui.table.scene import TableScene
from qtboard.ui.table.score_labels import ScoreLabels
from qtboard.ui.table.scoreboard import Scoreboard
from qtboard.ui.table.view import TableView, Tool
from qtboard.ui.table.views import TableViews
from qtboard.ui.table.what_if_overlay import WhatIfOverlay
from qtboard.ui.theme import DARK, FLOOR, palette_of

LONGEST_TRAIL = 8.0  # s; more of a rally than this is a tangle
TRAIL_WIDTH = 0.12  # of the body's radius

FRAME_SIZE = QSize(1280, 720)  # px; both even, as video needs
STILL_SCALE = 2
_RULINGS = (Mark.GOAL, Mark.SCORE, Mark.FOUL, Mark.RULING, Mark.REGIME, Mark.RESULT)

FRAME_RATE = 60  # Hz
LAST_FRAME_TIME = 0.5  # s for which the last frame stays
TRAIL = 0.4  # s of match time
_ENCODER = {"preset": "veryfast", "crf": "20"}
_BT_601 = 6  # FFmpeg's number for the matrix that it converts with; untagged, players guess another at this size


class VideoOverlays(NamedTuple):
    """What the window draws on the table besides the match, for a video to draw too."""

    aids: MotionAids = MotionAids()
    what_if: tuple[RecordedShot, ShotRun] | None = None


NO_OVERLAYS = VideoOverlays()


def trails(line: Line, bodies: Sequence[Body], since: float, until: float) -> list[Polyline]:
    """Return each weight's or puck's path between two times, starting no earlier than when it was last placed."""
    times, samples = line.samples(max(since, until - LONGEST_TRAIL), until)
    paths = []
    for row, body in enumerate(bodies[: samples.shape[1]]):
        points = samples[:, row, X : Y + 1]
        moves = np.diff(points, axis=0)
        breaks = np.flatnonzero(np.isnan(moves[:, 0]) | ((np.diff(times) == 0) & (np.abs(moves).sum(axis=1) > 1e-4)))
        points = points[breaks[-1] + 1 :] if len(breaks) else points
        if body.kind is not BodyKind.MALLET and len(points) > 1 and np.ptp(points, axis=0).any():
            paths.append(
                Polyline(tuple(map(tuple, points.tolist())), side_material(body.side), TRAIL_WIDTH * body.radius)
            )
    return paths


def write_png(path: Path, image: QImage) -> ExportSteps:
    """Write an image as a PNG file, atomically. Python does the writing, because Qt does not say why a write failed."""
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    with replacing(path) as scratch:
        scratch.write_bytes(buffer.data().data())
    yield 1.0


class OffscreenRenderer(QWidget):
    """Renders moments of a clip as images. Use it in a `with` block.

    If it is given the window's `scene`, it renders that, with everything that is drawn on it.
    """

    def __init__(
        self,
        clip: Clip,
        formatter: LocaleFormatter,
        perspective: bool,
        scene: TableScene | None = None,
        overlays: VideoOverlays = NO_OVERLAYS,
    ) -> None:
        super().__init__()
        self._clip, self._formatter, self._perspective = clip, formatter, perspective
        self._shares_scene = scene is not None
        self._scene = scene or TableScene(formatter, self)
        self._overlays, self._what_if = overlays, WhatIfOverlay(self._scene)
        if overlays.what_if:
            self._what_if.draw(*overlays.what_if)
        self._shown: tuple[Moment, Display] | None = None
        self._scoreboard = Scoreboard(formatter)
        self._table_views = TableViews(self._scene, Tool())
        self._table_views.player.quick_in_motion = False
        self._scores = ScoreLabels(self._scene, self._table_views, formatter)
        self._ruling, self._place = plain_label(wrap=True), plain_label()

        self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setPalette(palette_of(DARK._replace(window=FLOOR.name())))
        self.setAutoFillBackground(True)
        self._ruling.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._place.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 8)
        caption = QHBoxLayout()
        caption.setContentsMargins(10, 0, 10, 0)
        caption.addWidget(self._ruling, 1)
        caption.addWidget(self._place)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._scoreboard)
        column.addWidget(self._table_views, 1)
        column.addLayout(caption)
        self.setFixedSize(FRAME_SIZE)
        self.show()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        shiboken6.delete(self)  # a command has no event loop to delete it later

    def add_overlay(self, paint: Callable[[TableView, QPainter], object]) -> None:
        """Paint over the view of the scoring end."""
        views = self._table_views

        def overlay(painter: QPainter) -> None:
            paint(views.scoring, painter)

        views.add_overlay(lambda: views.scoring, overlay)

    def render_still(self, time: float) -> QImage:
        """Return an image at print resolution, with the bodies' paths since the clip began."""
        for view in self._table_views.views:
            view.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self._set_up(time, since=self._clip.start)
        return self._render(STILL_SCALE)

    def render_frame(self, time: float, trail: float) -> QImage:
        """Return a video frame, with the bodies' paths over the last `trail` seconds.

        If a what-if outlasts the clip, the table waits for it.
        """
        self._what_if.show_at(time)
        self._set_up(min(time, self._clip.stop), since=max(self._clip.start, time - trail))
        return self._render(1)

    def _set_up(self, time: float, since: float) -> None:
        moment = self._clip.moment(time)
        display = self._display(moment)
        if not self._shares_scene:
            self._scene.place_at(moment)
            self._scene.set_shapes("trails", trails(self._clip.recording.line, display.bodies, since, moment.time))
            show_motion_aids(self._scene, self._overlays.aids, self._clip.recording.line, moment, display.bodies)
        self._scores.show(self._clip.recording.line, moment, display)
        self._caption(moment, display)
        self._lay_out()
        self._table_views.follow(self._clip.recording.line, moment.time)

    def _display(self, moment: Moment) -> Display:
        recording, before = self._clip.recording, self._shown[0] if self._shown else None
        if self._shown and before and before.regime is moment.regime and before.state is moment.state:
            return self._shown[1]
        display = recording.game.display(moment.regime, recording.lineup, moment.state)
        self._shown = moment, display
        self._scoreboard.show_display(display, moment.state.turn)
        if not self._shares_scene:
            self._scene.show_display(display)
            self._scene.set_table(recording.game.table(moment.state.as_played(moment.regime)))
        if not before or before.regime is not moment.regime:
            self._table_views.choose_view(self._perspective, recording.lineup)
        return display

    def _caption(self, moment: Moment, display: Display) -> None:
        recording, formatter = self._clip.recording, self._formatter
        events = reversed(recording.line.events_between(self._clip.start, moment.time))
        rulings = (recording.describe_event(event) for event in events if event.mark in _RULINGS)
        self._ruling.setText(formatter.format(next(filter(None, rulings), "")))
        seconds = f"{formatter.fixed(moment.time, 2)} {TIME.si}"
        self._place.setText(f"{formatter.format(display.progress)}  ·  {seconds}")

    def _lay_out(self) -> None:
        """Activate all layouts now, since no event loop will."""
        for widget in (self, *self.findChildren(QWidget)):
            if layout := widget.layout():
                layout.activate()
        self._table_views.fit_views()

    def _render(self, scale: int) -> QImage:
        image = QImage(FRAME_SIZE * scale, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(scale)
        self.render(image)
        return image


def video_library() -> ModuleType:
    """Import and return PyAV. Raises an InputError that says how to install it, if it is missing."""
    try:
        return importlib.import_module("av")
    except ImportError:
        message = phrase("Export", "Video needs the optional package av. Add it with: {command}")
        raise InputError(message.format(command="python -m pip install av")) from None


def write_video(
    path: Path,
    clip: Clip,
    formatter: LocaleFormatter,
    speed: float = 1.0,
    perspective: bool = False,
    overlays: VideoOverlays = NO_OVERLAYS,
) -> ExportSteps:
    """Write a clip as an MP4 file, yielding the fraction done. A `speed` of 0.25 is slow motion."""
    av = video_library()
    stop = max(clip.stop, overlays.what_if[1].landed) if overlays.what_if else clip.stop
    moving = math.ceil((stop - clip.start) / speed * FRAME_RATE - 1e-6)
    total = moving + round(LAST_FRAME_TIME * FRAME_RATE)
    # Python's own file gives the true reason for a failed write, and FFmpeg would take "a:b.mp4" for a protocol.
    with (
        OffscreenRenderer(clip, formatter, perspective, overlays=overlays) as renderer,
        replacing(path) as scratch,
        scratch.open("wb") as file,
        av.open(file, "w", format="mp4") as container,
    ):
        stream = container.add_stream("libx264", FRAME_RATE, _ENCODER)
        codec = stream.codec_context
        codec.width, codec.height, codec.pix_fmt = renderer.width(), renderer.height(), "yuv420p"
        codec.colorspace = _BT_601
        for number in range(total):
            if number <= moving:
                image = renderer.render_frame(min(clip.start + number * speed / FRAME_RATE, stop), TRAIL)
                frame = av.VideoFrame.from_ndarray(image_pixels(image), format="rgba").reformat(format="yuv420p")
            frame.pts = number
            container.mux(stream.encode(frame))
            yield (number + 1) / total
        container.mux(stream.encode())


def image_pixels(image: QImage) -> NDArray[np.uint8]:
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4).copy()
