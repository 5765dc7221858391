"""The plots of a clip, with no window."""

import shiboken6
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from qtboard.replay.channels import CHANNELS
from qtboard.replay.clip import Clip
from qtboard.replay.landmarks import SAME_TIME
from qtboard.ui.director import Director
from qtboard.ui.features.plots.drafter import Drafter
from qtboard.ui.features.plots.page import Page
from qtboard.ui.features.timeline.transport import Transport
from qtboard.ui.voice import WindowVoice

SIZE = QSize(1280, 520)  # px
SHORTEST = 0.1  # s that the time axis spans


def chart(clip: Clip, voice: WindowVoice) -> QImage:
    """Plot every quantity over the clip's last shot or rally."""
    owner = QWidget()
    try:
        director = Director(clip.recording, owner)
        drafter = Drafter(owner, director, Transport(director), voice)
        last = clip.moment(clip.stop).time
        director.seek(last)
        origin = director.line.passage(max(clip.start, last - SAME_TIME))[0]
        start = max(origin, clip.start)
        drafter.channels = CHANNELS
        drafter.held = Page(origin, start, max(clip.stop, start + SHORTEST), last)
        return drafter.picture(SIZE)
    finally:
        shiboken6.delete(owner)  # a command has no event loop to delete it later
