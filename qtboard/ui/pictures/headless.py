"""Pictures and video for a command, on a machine that may have no display."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from qtboard.replay.clip import Clip, Steps
from qtboard.ui.pictures.charts import chart
from qtboard.ui.pictures.png import write_png
from qtboard.ui.pictures.studio import Studio
from qtboard.ui.pictures.video import write_video
from qtboard.ui.theme import apply_theme
from qtboard.ui.voice import WindowVoice


def draw_table(path: Path, clip: Clip) -> Steps:
    with Studio(clip, start()) as studio:
        yield from write_png(path, studio.still(clip.stop))


def draw_plots(path: Path, clip: Clip) -> Steps:
    return write_png(path, chart(clip, start()))


def film(path: Path, clip: Clip, speed: float) -> Steps:
    return write_video(path, clip, start(), speed)


def start() -> WindowVoice:
    if QApplication.instance() is None:
        # Windows and macOS always have their own platform, and only that one has their fonts.
        QApplication(["qtboard", *([] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"])])
        apply_theme("light")
    return WindowVoice(metric=True)
