"""A sweep's plot as a file, for the command."""

from collections.abc import Sequence
from pathlib import Path

from qtboard.analysis.sweep import Point, Sweep
from qtboard.ui.features.experiments.chart import picture
from qtboard.ui.pictures.headless import start
from qtboard.ui.pictures.png import write_png


def export_plot(path: Path, plan: Sweep, points: Sequence[Point], measure: str) -> None:
    list(write_png(path, picture(start(), plan, points, measure)))
