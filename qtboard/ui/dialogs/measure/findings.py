"""Shows the results of a calibration, and saves the regime that has them."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHeaderView, QSizePolicy, QTableWidgetItem

from qtboard.analysis.calibration.estimates import Estimate, calibrated_name, estimates_table, renamed
from qtboard.core.files import make_folder
from qtboard.core.phrases import Formatter, phrase
from qtboard.games.regimes import builtin
from qtboard.match.commands import ChangeRegime
from qtboard.settings.schema import Regime
from qtboard.settings.toml_writer import save_regime
from qtboard.ui.dialogs.save_regime import SaveRegimeDialog
from qtboard.ui.formatter import plain_tooltip
from qtboard.ui.main_window import MainWindow
from qtboard.ui.widgets.controls import SmallLabel, app_font
from qtboard.ui.widgets.statistics_table import ReadOnlyTable

GAP = "\u2003"  # keeps the columns apart
NEW_VALUE_COLUMN = 2  # the column of the new values


class StatusLabel(SmallLabel):
    """Says how a step went. A warning comes first, and gives the label its colour."""

    def __init__(self) -> None:
        super().__init__("text")
        self.setFont(app_font())

    def show_status(self, words: str, warning: str = "") -> None:
        self.set_colour("warning" if warning else "text")
        self.setText(f"⚠ {warning}\n{words}".rstrip() if warning else words)


class FindingsTable(ReadOnlyTable):
    """A read-only table of the measured settings. It is as tall as its rows, so it never scrolls."""

    def __init__(self, formatter: Formatter) -> None:
        super().__init__()
        self._formatter = formatter
        self.setAccessibleName(self.tr("Findings"))
        self.setWordWrap(False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setMinimumSectionSize(6 * self.fontMetrics().height())
        self.horizontalHeader().setStretchLastSection(True)

    def show_findings(self, regime: Regime, findings: Sequence[Estimate]) -> None:
        headings, *rows = ([self._formatter.format(cell) for cell in row] for row in estimates_table(regime, findings))
        self.setColumnCount(len(headings))
        self.setRowCount(len(rows))
        self.setHorizontalHeaderLabels(headings)
        for row, (cells, found) in enumerate(zip(rows, findings, strict=True)):
            for column, text in enumerate(cells):
                item = QTableWidgetItem(text + GAP)
                item.setToolTip(plain_tooltip(text))
                item.setFont(app_font(bold=found.accepted and column == NEW_VALUE_COLUMN))
                self.setItem(row, column, item)
        self.setFixedHeight(self.height_of_rows())


def save_measured_regime(window: MainWindow, dialog: QDialog, regime: Regime) -> None:
    """Ask for a name, save the regime, apply it to the live match, and close `dialog`."""

    def write(path: Path, name: str) -> None:
        named = renamed(regime, name)
        make_folder(path.parent)
        save_regime(path, named, builtin(regime.base))
        saved = phrase("Measuring", "Saved “{name}” as {path}.")
        if window.controller.session.live and window.controller.send(ChangeRegime(named)):
            saved = phrase("Measuring", "Saved “{name}” as {path}. This match now uses it.")
        window.show_message(saved.format(name=named.name, path=str(path)))

    save_dialog = SaveRegimeDialog(window, window.formatter.format(calibrated_name(regime)), write)
    save_dialog.setParent(dialog, save_dialog.windowFlags())
    save_dialog.accepted.connect(lambda: dialog.done(QDialog.DialogCode.Accepted))
    save_dialog.open()
