"""The first step of fitting tracks: shows the file's first rows, and has a person confirm what each column holds."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QHeaderView, QTableWidgetItem, QWidget

from qtboard.analysis.calibration.track_columns import FRAMES, Column, Role, guess_roles
from qtboard.analysis.calibration.track_fit import place_tracks
from qtboard.analysis.calibration.track_reader import FRAME_RATE, needs_frame_rate, read_tracks, time_repeating_frame
from qtboard.analysis.calibration.track_table import TrackTable
from qtboard.analysis.calibration.tracks import Track
from qtboard.core.errors import MAX_QUOTED_LENGTH, InputError
from qtboard.games import game_of
from qtboard.match.drawing import Circle, Material, Polyline, Shape
from qtboard.settings.schema import Regime
from qtboard.ui.background_jobs import JobRunner
from qtboard.ui.dialogs.measure.findings import StatusLabel
from qtboard.ui.dialogs.prompts import label_for
from qtboard.ui.formatter import LocaleFormatter, plain_label
from qtboard.ui.widgets.controls import named
from qtboard.ui.widgets.drawing_view import DrawingView
from qtboard.ui.widgets.layouts import Stretch, column, row
from qtboard.ui.widgets.statistics_table import ReadOnlyTable

ROLE_ROW, UNIT_ROW, FIRST_DATA_ROW = range(3)
PREVIEW_ROWS, PREVIEW_COLUMNS = 5, 200
COLUMN_WIDTH = 130  # px
DRAWN_TRACKS, DRAWN_POINTS = 60, 400  # at most; the points are those of each track
PATH_WIDTH = 0.002  # of the table's length
PATH_MATERIALS = Material.RED, Material.BLUE, Material.HIGHLIGHT
UNIT_CHOICES = {
    Role.TIME: ("s", "ms", "frames"),
    Role.X: ("m", "cm", "mm", "in", "ft"),
    Role.Y: ("m", "cm", "mm", "in", "ft"),
    Role.ANGLE: ("", "rad", "deg"),
}


class _Reading(NamedTuple):
    tracks: Sequence[Track] = ()
    placed: Sequence[Track] = ()  # on the table
    words: str = ""
    warning: str = ""


class TrackImportPage(QWidget):
    """Shows a role and a unit over each column, and the paths that they give. `tracks` is empty if they give none."""

    changed = Signal()

    def __init__(self, formatter: LocaleFormatter, regime: Regime, table: TrackTable) -> None:
        super().__init__()
        self._formatter, self._regime, self._table = formatter, regime, table
        self._drawing = game_of(regime).table(regime).drawing
        self._jobs = JobRunner(self)
        by_frames = time_repeating_frame(table, guess_roles(table.columns)) is not None
        self.columns = guess_roles(table.columns, prefer_frames=by_frames)
        self.tracks: Sequence[Track] = ()
        self.roles: list[QComboBox] = []
        self.units: list[QComboBox] = []
        self.preview = named(ReadOnlyTable(), self.tr("The file's first rows"))
        self.rate = QDoubleSpinBox(maximum=FRAME_RATE.high, decimals=2)
        self.rate.setKeyboardTracking(False)
        self.rate.setSpecialValueText(self.tr("unknown"))
        self.status = StatusLabel()
        self.view = named(DrawingView(formatter), self.tr("The file's paths on the table"))
        self._rate_label = label_for(self.rate, self.tr("Frames a &second"))
        self._fill_preview()
        heading = plain_label(self.tr("Check what each column holds, and that the paths lie where they should."))
        top = row(heading, Stretch(), self._rate_label, self.rate)
        column(top, self.preview, self.status, Stretch(self.view), parent=self, margins=0)
        self.rate.valueChanged.connect(self._read)
        self._read()

    def stop(self) -> None:
        self._jobs.stop()

    def _fill_preview(self) -> None:
        preview, shown = self.preview, self.columns[:PREVIEW_COLUMNS]
        rows = list(islice((each for each in self._table.rows if each.numeric), PREVIEW_ROWS))
        preview.setRowCount(FIRST_DATA_ROW + len(rows))
        preview.setColumnCount(len(shown))
        preview.setHorizontalHeaderLabels([each.title or str(each.index + 1) for each in shown])
        preview.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        preview.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        preview.horizontalHeader().setMinimumSectionSize(COLUMN_WIDTH)
        preview.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        preview.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 9)
        for each in shown:
            self._add_choices(each)
            for number, cells in enumerate(rows, FIRST_DATA_ROW):
                preview.setItem(number, each.index, QTableWidgetItem(cells.cell(each)[:MAX_QUOTED_LENGTH]))
            self._show_column(each)
        preview.setFixedHeight(preview.height_of_rows() + preview.horizontalScrollBar().sizeHint().height())

    def _add_choices(self, shown: Column) -> None:
        role = named(QComboBox(), self.tr("What column {column} holds").format(column=shown.label))
        unit = named(QComboBox(), self.tr("Unit of column {column}").format(column=shown.label))
        role.addItems([self.tr("Leave out"), self.tr("Time"), "x", "y", self.tr("Track"), self.tr("Angle")])
        role.activated.connect(lambda choice: self._set_role(shown.index, (None, *Role)[choice]))
        unit.activated.connect(lambda: self._set_unit(shown.index, unit.currentData()))
        self.preview.setCellWidget(ROLE_ROW, shown.index, role)
        self.preview.setCellWidget(UNIT_ROW, shown.index, unit)
        self.roles.append(role)
        self.units.append(unit)

    def _show_column(self, shown: Column) -> None:
        self.roles[shown.index].setCurrentIndex((None, *Role).index(shown.role))
        box, choices = self.units[shown.index], UNIT_CHOICES.get(shown.role, ()) if shown.role else ()
        words = {"": self.tr("as it wraps"), "frames": self.tr("frames")}
        own = "frames" if shown.unit in FRAMES else shown.unit
        box.clear()
        for unit in dict.fromkeys((*choices, own or choices[0]) if choices else ()):
            box.addItem(words.get(unit, unit), unit)
        box.setCurrentIndex(max(box.findData(own), 0))
        box.setEnabled(bool(choices))

    def _set_role(self, index: int, role: Role | None) -> None:
        self.columns[index] = replace(self.columns[index], role=role)
        self._show_column(self.columns[index])
        self._read()

    def _set_unit(self, index: int, unit: str) -> None:
        """Set a column's unit, and that of the others of its kind for which the file gives none."""
        choices = UNIT_CHOICES.get(self.columns[index].role or Role.TRACK)
        for each, as_read in zip(self.columns, self._table.columns, strict=True):
            if each.index == index or (not as_read.unit and each.role and UNIT_CHOICES.get(each.role) == choices):
                self.columns[each.index] = replace(each, unit=unit)
        for each in self.columns[:PREVIEW_COLUMNS]:
            self._show_column(each)
        self._read()

    def _read(self) -> None:
        columns, to_text = list(self.columns), self._formatter.format
        by_frames = needs_frame_rate(self._table, columns)
        rate = self.rate.value() if by_frames and self.rate.value() >= FRAME_RATE.low else None
        self.rate.setEnabled(by_frames)
        self._rate_label.setEnabled(by_frames)

        def work() -> _Reading:
            try:
                reading = read_tracks(self._table, columns, rate)
                placed = place_tracks(reading.tracks, self._regime)[0]
            except InputError as error:
                words = to_text(error.message)
                return _Reading(warning=words[0].upper() + words[1:] + ("" if words.endswith("?") else "."))
            doubts = [f"{to_text(doubt)}." for doubt in (self._table.doubt, reading.doubt) if doubt]
            summary = " ".join(map(to_text, (reading.summary, *placed.notes)))
            return _Reading(reading.tracks, placed.tracks, summary, " ".join(doubts))

        self._show(_Reading(words=self.tr("Reading…")))
        self._jobs.start(work, self._show)

    def _show(self, result: _Reading) -> None:
        self.tracks, placed, words, warning = result
        self.status.show_status(words, warning)
        width = PATH_WIDTH * (self._drawing.bounds.x1 - self._drawing.bounds.x0)
        paths: list[Shape] = []
        for track in placed[:DRAWN_TRACKS]:
            points = tuple((x, y) for x, y in track.points[:: len(track) // DRAWN_POINTS + 1].tolist())
            material = PATH_MATERIALS[track.number % len(PATH_MATERIALS)]
            paths += Polyline(points, material, width), Circle(*points[-1], 2 * width, material)
        self.view.set_drawing(replace(self._drawing, shapes=(*self._drawing.shapes, *paths)))
        self.changed.emit()
