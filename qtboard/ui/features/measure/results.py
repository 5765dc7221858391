"""Shows findings, and keeps the regime that follows from them."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHeaderView, QSizePolicy, QTableWidget, QTableWidgetItem

from qtboard.analysis.fitting.findings import Finding, measured_name, renamed, report
from qtboard.files import make_folder
from qtboard.games.regimes import builtin
from qtboard.match.commands import Amend
from qtboard.phrases import Voice, phrase
from qtboard.settings.schema import Regime
from qtboard.settings.writing import save_regime
from qtboard.ui.features.regime.save_dialog import SaveDialog
from qtboard.ui.main_window import MainWindow
from qtboard.ui.voice import plain_tip

GAP = "\u2003"  # keeps the columns apart
NOW = 2  # the column of the new values


class FindingsTable(QTableWidget):
    """As tall as its rows, so that it never scrolls."""

    def __init__(self, voice: Voice) -> None:
        super().__init__()
        self._voice = voice
        self.setAccessibleName(self.tr("Findings"))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setWordWrap(False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setMinimumSectionSize(6 * self.fontMetrics().height())
        self.horizontalHeader().setStretchLastSection(True)

    def show_findings(self, regime: Regime, findings: Sequence[Finding]) -> None:
        headings, *rows = ([self._voice.say(cell) for cell in row] for row in report(regime, findings))
        self.setColumnCount(len(headings))
        self.setRowCount(len(rows))
        self.setHorizontalHeaderLabels(headings)
        for row, (cells, found) in enumerate(zip(rows, findings, strict=True)):
            for column, text in enumerate(cells):
                item = QTableWidgetItem(text + GAP)
                item.setToolTip(plain_tip(text))
                font = item.font()
                font.setBold(found.settled and column == NOW)
                item.setFont(font)
                self.setItem(row, column, item)
        heights = self.horizontalHeader().sizeHint().height(), self.verticalHeader().length(), 2 * self.frameWidth()
        self.setFixedHeight(sum(heights))


def offer_to_save(window: MainWindow, dialog: QDialog, regime: Regime) -> None:
    """Ask for a name, save the regime, bring it into the match and close the dialog."""

    def write(path: Path, name: str) -> None:
        named = renamed(regime, name)
        make_folder(path.parent)
        save_regime(path, named, builtin(regime.base))
        saved = phrase("Measuring", "Saved “{name}” as {path}.")
        if window.director.session.live and window.director.send(Amend(named)):
            saved = phrase("Measuring", "Saved “{name}” as {path}. This match now uses it.")
        window.tell(saved.format(name=named.name, path=str(path)))

    asking = SaveDialog(window, window.voice.say(measured_name(regime)), write)
    asking.setParent(dialog, asking.windowFlags())
    asking.accepted.connect(lambda: dialog.done(QDialog.DialogCode.Accepted))
    asking.open()
