"""The dialog that fits a regime to a file of filmed tracks, and compares the real paths with the simulated ones."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QProgressBar,
    QWidget,
)

from qtboard.analysis.calibration.forecasts import Overlay
from qtboard.analysis.calibration.track_fit import TrackFit, fit_tracks
from qtboard.analysis.calibration.track_table import TrackTable
from qtboard.core.arrays import Floats
from qtboard.core.errors import InputError
from qtboard.core.units import MARGIN, SIZE, SPEED, SPIN, Dimension
from qtboard.games import game_of
from qtboard.match.drawing import Circle, Material, Polyline, Shape, Table
from qtboard.settings.schema import Regime
from qtboard.ui.background_jobs import JobRunner
from qtboard.ui.dialogs.measure.findings import FindingsTable, StatusLabel, save_measured_regime
from qtboard.ui.dialogs.measure.track_import import TrackImportPage
from qtboard.ui.dialogs.prompts import Button, ButtonRole, ask_question, button_box, label_for, set_up_dialog
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.main_window import MainWindow
from qtboard.ui.theme import theme_colours
from qtboard.ui.widgets.controls import SmallLabel, named
from qtboard.ui.widgets.drawing_view import DrawingView
from qtboard.ui.widgets.layouts import Stretch, column, row

Y, SPEED_COLUMN, SPIN_COLUMN = 1, 2, 3  # an overlay's columns
LINE_WIDTH = 0.002  # of the table's length

DIALOG_SIZE = (1120, 660)  # px


class PathComparisonWidget(QWidget):
    """Shows one filmed path with its simulations before and after the fit, on the table and in plots."""

    def __init__(self, formatter: LocaleFormatter, table: Table) -> None:
        super().__init__()
        self._formatter, self._table = formatter, table
        self._overlays: Sequence[Overlay] = ()
        self.choice = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.view = named(DrawingView(formatter), self.tr("Real and simulated paths on the table"))
        self.plots = named(pg.GraphicsLayoutWidget(), self.tr("Plots of the real and simulated motion"))
        self.plots.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.plots.setMinimumHeight(130)
        top = row(label_for(self.choice, self.tr("&Path")), self.choice, Stretch())
        legend = {"good": self.tr("▬ real"), "blue": self.tr("— fitted"), "red": self.tr("- - before")}
        for colour_name, text in legend.items():
            key = SmallLabel(colour_name, text, wrap=False)
            key.setFont(self.font())
            top.addSpacing(12)
            top.addWidget(key)
        # A long table lies above a row of plots, and a short one beside a column of them.
        plots = Stretch(self.plots, 3)
        body = column(Stretch(self.view, 2), plots) if table.ends else row(Stretch(self.view, 3), plots)
        column(top, Stretch(body), parent=self, margins=0)
        self.choice.currentIndexChanged.connect(self._draw)

    def show_overlays(self, overlays: Sequence[Overlay]) -> None:
        self._overlays = overlays
        words, fixed = self.tr("Track {name}, {start} to {end} s"), self._formatter.fixed
        self.choice.clear()
        self.choice.addItems(
            [words.format(name=o.name, start=fixed(o.times[0], 1), end=fixed(o.times[-1], 1)) for o in overlays]
        )

    def _draw(self, index: int) -> None:
        if index < 0:
            return
        overlay, drawing = self._overlays[index], self._table.drawing
        line = LINE_WIDTH * (drawing.bounds.x1 - drawing.bounds.x0) * (0.7 if self._table.ends else 1.5)
        paths = (
            *_path_shapes(overlay.real, Material.HIGHLIGHT, 3 * line),
            *_path_shapes(overlay.before, Material.RED, line, dashed=True),
            *_path_shapes(overlay.fitted, Material.BLUE, line),
        )
        self.view.set_drawing(replace(drawing, shapes=(*drawing.shapes, *paths)))
        self.plots.clear()
        self.plots.setBackground(theme_colours().base)
        rows = overlay.real, overlay.before, overlay.fitted
        self._plot(overlay, self.tr("Speed"), SPEED, [each[:, SPEED_COLUMN] for each in rows])
        if np.isfinite(overlay.real[:, SPIN_COLUMN]).any():
            self._plot(overlay, self.tr("Spin"), SPIN, [each[:, SPIN_COLUMN] for each in rows])
        else:
            self._plot(overlay, self.tr("Offset"), SIZE, [each[:, Y] for each in rows])
        self._plot(overlay, self.tr("Miss"), MARGIN, [np.hypot(*(each - overlay.real)[:, :2].T) for each in rows])

    def _plot(self, overlay: Overlay, title: str, dimension: Dimension, curves: Sequence[Floats]) -> None:
        theme, (symbol, size) = theme_colours(), self._formatter.unit(dimension)
        plot = self.plots.addPlot(enableMenu=False)
        if not self._table.ends:
            self.plots.nextRow()
        plot.setMouseEnabled(False, False)
        plot.hideButtons()
        for name in ("left", "bottom"):
            axis = plot.getAxis(name)
            axis.setPen(theme.line)
            axis.setTextPen(theme.muted)
            axis.enableAutoSIPrefix(False)
        plot.getAxis("left").setWidth(58)
        plot.setLabel("left", f"{title} ({symbol})")
        if self._table.ends or dimension is MARGIN:
            plot.setLabel("bottom", self.tr("Time (s)"))
        pens = (
            pg.mkPen(theme.good, width=4),
            pg.mkPen(theme.red, width=1.5, style=Qt.PenStyle.DashLine),
            pg.mkPen(theme.blue, width=1.5),
        )
        for curve, pen in zip(curves, pens, strict=True):
            plot.plot(overlay.times - overlay.times[0], curve / size, pen=pen, connect="finite", antialias=True)


def _path_shapes(rows: Floats, material: Material, width: float, dashed: bool = False) -> tuple[Shape, Shape]:
    """Return the shapes of a path: a line, and a dot at its end."""
    points = tuple((x, y) for x, y in rows[:, :2].tolist())
    return Polyline(points, material, width, dashed), Circle(*points[-1], 1.2 * width + 0.008, material)


class _FitCancelledError(Exception):
    """Raised in the fitting thread to stop a fit whose result is no longer wanted."""


class TrackFitDialog(QDialog):
    """Has a track file's columns confirmed, fits the regime to it on a background thread, and offers to save that."""

    _progress_changed = Signal(int)  # per cent, from the fit's thread

    def __init__(self, window: MainWindow, regime: Regime, table: TrackTable, file: str) -> None:
        super().__init__(window)
        self._window, self._regime, self._file = window, regime, file
        self._jobs, self._cancelled = JobRunner(self), threading.Event()
        self.fit: TrackFit | None = None
        self.columns = TrackImportPage(window.formatter, regime, table)
        self.progress = named(QProgressBar(), self.tr("Progress of the fit"))
        self.status, self.table = StatusLabel(), FindingsTable(window.formatter)
        self.overlays = PathComparisonWidget(window.formatter, game_of(regime).table(regime))
        buttons = button_box(self, Button.Cancel, self._save)
        self.back = buttons.addButton(self.tr("&Back"), ButtonRole.ResetRole)
        self.start = buttons.addButton(self.tr("&Fit"), ButtonRole.ActionRole)
        self.save = buttons.addButton(self.tr("&Save Regime…"), ButtonRole.AcceptRole)

        set_up_dialog(self, self.tr("Fit to Tracks: {file}").format(file=file), DIALOG_SIZE)
        self.status.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._results = QWidget()
        results = self.table, self.status, self.progress, Stretch(self.overlays, 1000)
        column(*results, Stretch(), parent=self._results, margins=0)
        column(Stretch(self.columns), Stretch(self._results), buttons, parent=self)
        self.columns.changed.connect(lambda: self.start.setEnabled(bool(self.columns.tracks)))
        self.back.clicked.connect(lambda: self._show_step(fitting=False))
        self.start.clicked.connect(self._start)
        self._progress_changed.connect(self.progress.setValue)
        self.finished.connect(self._stop)
        window.closing.connect(self._stop)
        self.start.setEnabled(False)
        self._show_step(fitting=False)

    @property
    def _worse_warning(self) -> str:
        return self.tr("This fit forecasts worse than the regime it began from. A column or a unit may be wrong.")

    def _show_step(self, fitting: bool) -> None:
        self._cancelled.set()
        self._jobs.cancel()
        self.columns.setVisible(not fitting)
        self.start.setVisible(not fitting)
        for widget in (self._results, self.back, self.save):
            widget.setVisible(fitting)
        (self.save if fitting else self.start).setDefault(True)

    def _start(self) -> None:
        self._show_step(fitting=True)
        self._cancelled = cancelled = threading.Event()
        tracks, regime = self.columns.tracks, self._regime

        def advance(share: float) -> None:
            if cancelled.is_set():
                raise _FitCancelledError
            self._progress_changed.emit(int(100 * share))

        def work() -> TrackFit | InputError:
            try:
                return replace(fit_tracks(tracks, regime, advance), file=self._file)
            except InputError as error:
                return error.at(self._file)

        self._show_status(None, self.tr("Fitting “{name}” to the tracks…").format(name=regime.name))
        self.progress.setValue(0)
        self.progress.show()
        self._jobs.start(work, self._on_fit_finished)

    def _on_fit_finished(self, result: TrackFit | InputError) -> None:
        to_text = self._window.formatter.format
        self.progress.hide()
        if isinstance(result, InputError):
            self._show_status(None, "", to_text(result.message) + ".")
            return
        self.table.show_findings(self._regime, result.estimates)
        self.overlays.show_overlays(result.overlays)
        warning = self._worse_warning if result.forecasts_worse else ""
        self._show_status(result, " ".join(to_text(line) for line in result.summary), warning)
        self.overlays.choice.setFocus()

    def _show_status(self, fit: TrackFit | None, words: str, warning: str = "") -> None:
        self.fit = fit
        self.status.show_status(words, warning)
        self.save.setEnabled(fit is not None)
        self.table.setVisible(fit is not None)
        self.overlays.setVisible(fit is not None)

    def _save(self) -> None:
        if self.fit is None:
            return
        save = partial(save_measured_regime, self._window, self, self.fit.regime(self._window.formatter))
        if not self.fit.forecasts_worse:
            save()
            return
        answers: dict[str, Callable[[], object]] = {
            self.tr("&Check the Columns"): self.back.click,
            self.tr("&Save Anyway"): save,
        }
        ask_question(self, self._worse_warning, answers, self.tr("Cancel"))

    def _stop(self) -> None:
        self._cancelled.set()
        self._jobs.stop()
        self.columns.stop()
