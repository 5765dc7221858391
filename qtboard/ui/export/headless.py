"""Exports pictures and video for the command line, on a machine that may have no display."""

import sys
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from qtboard.replay.channels import EXPORTED_CHANNELS
from qtboard.replay.curves import PlottedRun, curves_of
from qtboard.replay.event_index import SAME_TIME
from qtboard.replay.export.clip import Clip, ExportSteps
from qtboard.ui.docks.plots.model import SHORTEST_SPAN, Plotted, marks_of
from qtboard.ui.export.rendering import OffscreenRenderer, write_png, write_video
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.theme import apply_theme

PLOTS_SIZE = QSize(1280, 520)  # px


def export_table_png(path: Path, clip: Clip, perspective: bool = False) -> ExportSteps:
    with OffscreenRenderer(clip, start_headless_qt(), perspective) as renderer:
        yield from write_png(path, renderer.render_still(clip.stop))


def export_plots(path: Path, clip: Clip) -> ExportSteps:
    """Write a figure of the clip's last shot or rally."""
    from qtboard.ui.export.figure_export import FigurePage, write_figure

    formatter, line = start_headless_qt(), clip.recording.line
    origin = line.passage(max(clip.start, clip.moment(clip.stop).time - SAME_TIME))[0]
    run = PlottedRun(line, origin, max(origin, clip.start), clip.stop)
    span = run.start - origin, max(run.stop, run.start + SHORTEST_SPAN) - origin
    plotted = Plotted(EXPORTED_CHANNELS, curves_of(run, EXPORTED_CHANNELS), marks_of(run, *span), span)
    return write_figure(path, FigurePage(plotted, PLOTS_SIZE), formatter)


def export_video(path: Path, clip: Clip, speed: float, perspective: bool = False) -> ExportSteps:
    return write_video(path, clip, start_headless_qt(), speed, perspective)


def start_headless_qt() -> LocaleFormatter:
    """Create a QApplication that needs no display, if there is none yet. Return a formatter for metric units."""
    if QApplication.instance() is None:
        # Windows and macOS always have their own platform, and only that one has their fonts.
        QApplication(["qtboard", *([] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"])])
        apply_theme("light")
    return LocaleFormatter(metric=True)
