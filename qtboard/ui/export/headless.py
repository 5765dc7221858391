"""Exports pictures and video for the command line, on a machine that may have no display."""

import sys
from pathlib import Path

import shiboken6
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from qtboard.replay.channels import CHANNELS
from qtboard.replay.event_index import SAME_TIME
from qtboard.replay.export.clip import Clip, ExportSteps
from qtboard.ui.docks.plot_painting import TimeRange
from qtboard.ui.docks.plot_renderer import PlotRenderer
from qtboard.ui.docks.timeline.playback import PlaybackController
from qtboard.ui.export.rendering import OffscreenRenderer, write_png, write_video
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.match_controller import MatchController
from qtboard.ui.theme import apply_theme

PLOTS_SIZE = QSize(1280, 520)  # px
SHORTEST = 0.1  # s that the time axis spans


def render_plots(clip: Clip, formatter: LocaleFormatter) -> QImage:
    """Return an image of every quantity plotted over the clip's last shot or rally."""
    owner = QWidget()
    try:
        controller = MatchController(clip.recording, owner)
        renderer = PlotRenderer(owner, controller, PlaybackController(controller), formatter)
        last = clip.moment(clip.stop).time
        controller.seek(last)
        origin = controller.line.passage(max(clip.start, last - SAME_TIME))[0]
        start = max(origin, clip.start)
        renderer.channels = CHANNELS
        renderer.fixed_range = TimeRange(origin, start, max(clip.stop, start + SHORTEST), last)
        return renderer.render_image(PLOTS_SIZE)
    finally:
        shiboken6.delete(owner)  # a command has no event loop to delete it later


def export_table_png(path: Path, clip: Clip, perspective: bool = False) -> ExportSteps:
    with OffscreenRenderer(clip, start_headless_qt(), perspective) as renderer:
        yield from write_png(path, renderer.render_still(clip.stop))


def export_plots_png(path: Path, clip: Clip) -> ExportSteps:
    return write_png(path, render_plots(clip, start_headless_qt()))


def export_video(path: Path, clip: Clip, speed: float, perspective: bool = False) -> ExportSteps:
    return write_video(path, clip, start_headless_qt(), speed, perspective)


def start_headless_qt() -> LocaleFormatter:
    """Create a QApplication that needs no display, if there is none yet. Return a formatter for metric units."""
    if QApplication.instance() is None:
        # Windows and macOS always have their own platform, and only that one has their fonts.
        QApplication(["qtboard", *([] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"])])
        apply_theme("light")
    return LocaleFormatter(metric=True)
