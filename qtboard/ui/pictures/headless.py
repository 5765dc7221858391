"""Exports pictures and video for the command line, on a machine that may have no display."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from qtboard.replay.clip import Clip, ExportSteps
from qtboard.ui.pictures.charts import render_plots
from qtboard.ui.pictures.png import write_png
from qtboard.ui.pictures.studio import OffscreenRenderer
from qtboard.ui.pictures.video import write_video
from qtboard.ui.theme import apply_theme
from qtboard.ui.voice import LocaleFormatter


def export_table_png(path: Path, clip: Clip) -> ExportSteps:
    with OffscreenRenderer(clip, start_headless_qt()) as renderer:
        yield from write_png(path, renderer.render_still(clip.stop))


def export_plots_png(path: Path, clip: Clip) -> ExportSteps:
    return write_png(path, render_plots(clip, start_headless_qt()))


def export_video(path: Path, clip: Clip, speed: float) -> ExportSteps:
    return write_video(path, clip, start_headless_qt(), speed)


def start_headless_qt() -> LocaleFormatter:
    """Create a QApplication that needs no display, if there is none yet. Return a formatter for metric units."""
    if QApplication.instance() is None:
        # Windows and macOS always have their own platform, and only that one has their fonts.
        QApplication(["qtboard", *([] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"])])
        apply_theme("light")
    return LocaleFormatter(metric=True)
