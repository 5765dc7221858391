"""Renders a clip's plots without a window."""

import shiboken6
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from qtboard.replay.channels import CHANNELS
from qtboard.replay.clip import Clip
from qtboard.replay.landmarks import SAME_TIME
from qtboard.ui.director import MatchController
from qtboard.ui.features.plots.drafter import PlotRenderer
from qtboard.ui.features.plots.page import TimeRange
from qtboard.ui.features.timeline.transport import PlaybackController
from qtboard.ui.voice import LocaleFormatter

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
