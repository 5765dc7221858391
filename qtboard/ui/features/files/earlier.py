"""The matches that were left without saving, and the offer of one that a crash cut short."""

from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale, QObject, Qt, QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHeaderView, QTreeWidget, QTreeWidgetItem, QVBoxLayout

from qtboard.errors import InputError
from qtboard.replay import shelf
from qtboard.replay.journal import Label
from qtboard.replay.keeper import Match
from qtboard.replay.shelf import KeptMatch
from qtboard.replay.wording import clock_time, pairing
from qtboard.ui.features.files.desk import GROUP, Desk, waiting
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.questions import ask
from qtboard.ui.voice import plain_label

SIZE = (760, 400)  # px


def _when(kept: KeptMatch) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(kept.written)), QLocale.FormatType.ShortFormat)


def _score(label: Label) -> str:
    return "" if label.lineup.practice else f"{label.score[0]} – {label.score[1]}"


class Earlier(QObject):
    def __init__(self, window: MainWindow, desk: Desk) -> None:
        super().__init__(window)
        self._window = window
        self._desk = desk
        window.menus.add(Menu.GAME, GROUP, self.tr("&Earlier Matches…"), self.show, "Ctrl+Shift+O")
        QTimer.singleShot(0, self, self._offer_orphan)

    def show(self) -> None:
        self._window.director.interrupt()
        keeper = self._desk.keeper
        on_shelf = [kept for kept in shelf.recent_matches() if kept.journal != keeper.match.journal]
        dialog = EarlierDialog(self._window, [*reversed(keeper.stranded), *on_shelf])
        dialog.accepted.connect(lambda: self._open(dialog.chosen()))
        dialog.open()

    def _offer_orphan(self) -> None:
        if not (orphans := shelf.claim_orphans()):
            return
        kept = orphans[0]
        text = self.tr(
            "qtboard did not close properly, but your match is safe.\n\n{regime}, {players}  {score}\n{when}\n\n"
            "You can also open it later, from Earlier Matches in the Game menu."
        ).format(
            regime=kept.label.regime,
            players=self._window.voice.say(pairing(kept.label.lineup)),
            score=_score(kept.label),
            when=_when(kept),
        )
        ask(self._window, text, {self.tr("&Carry On"): lambda: self._open(kept)}, self.tr("&Not Now"))

    def _open(self, chosen: Match | KeptMatch) -> None:
        try:
            with waiting():
                self._desk.open(chosen if isinstance(chosen, Match) else Match.from_shelf(chosen))
        except InputError as error:
            self._window.complain(error)


class EarlierDialog(QDialog):
    def __init__(self, window: MainWindow, matches: Sequence[Match | KeptMatch]) -> None:
        super().__init__(window)
        self._matches = matches
        self.setWindowTitle(self.tr("Earlier Matches"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(*SIZE)

        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setAlternatingRowColors(True)
        self.list.setAllColumnsShowFocus(True)
        self.list.setAccessibleName(self.windowTitle())
        headings = self.tr("Last played"), self.tr("Regime"), self.tr("Players"), self.tr("Score"), self.tr("Length")
        self.list.setHeaderLabels(headings)
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        for column in (1, 2):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        for match in matches:
            if isinstance(match, Match):
                when, label = self.tr("Only in memory"), Label.of(match.recording.line.end, match.origin)
            else:
                when, label = _when(match), match.label
            cells = when, label.regime, window.voice.say(pairing(label.lineup)), _score(label)
            QTreeWidgetItem(self.list, [*(" ".join(cell.split()) for cell in cells), clock_time(label.duration)])
        self.list.setCurrentIndex(self.list.model().index(0, 0))
        self.list.itemDoubleClicked.connect(self.accept)

        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Open | QDialogButtonBox.StandardButton.Cancel)
        buttons.button(QDialogButtonBox.StandardButton.Open).setEnabled(bool(matches))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        about = self.tr(
            "The last {count} matches that you left without saving are kept here. Save one to keep it for good."
        )
        layout = QVBoxLayout(self)
        for widget in (plain_label(about.format(count=shelf.MOST_KEPT), wrap=True), self.list, buttons):
            layout.addWidget(widget)

    def chosen(self) -> Match | KeptMatch:
        return self._matches[self.list.currentIndex().row()]
