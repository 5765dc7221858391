"""Saves a sweep's plot as a PNG file, for the command line."""

from collections.abc import Sequence
from pathlib import Path

from qtboard.analysis.sweep import Sweep, SweepPoint
from qtboard.ui.features.experiments.chart import render_sweep_plot
from qtboard.ui.pictures.headless import start_headless_qt
from qtboard.ui.pictures.png import write_png


def export_plot(path: Path, plan: Sweep, points: Sequence[SweepPoint], measure: str) -> None:
    list(write_png(path, render_sweep_plot(start_headless_qt(), plan, points, measure)))
