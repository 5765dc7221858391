"""Reopens autosaved matches: the Earlier Matches dialog, and recovery after a crash."""

from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale, QObject, Qt, QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHeaderView, QTreeWidget, QTreeWidgetItem, QVBoxLayout

from qtboard.errors import InputError
from qtboard.replay import shelf
from qtboard.replay.journal import MatchSummary
from qtboard.replay.keeper import OpenMatch
from qtboard.replay.shelf import RecentMatch
from qtboard.replay.wording import format_clock_time, match_title
from qtboard.ui.features.files.desk import FILE_MENU_GROUP, DocumentController, wait_cursor
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.questions import ask_question
from qtboard.ui.voice import plain_label

DIALOG_SIZE = (760, 400)  # px


def _last_played_text(kept: RecentMatch) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(kept.written)), QLocale.FormatType.ShortFormat)


def _score_text(label: MatchSummary) -> str:
    return "" if label.lineup.practice else f"{label.score[0]} – {label.score[1]}"


class MatchRecovery(QObject):
    """Opens the Earlier Matches dialog, and at start-up offers to recover a match that a crash interrupted."""

    def __init__(self, window: MainWindow, document: DocumentController) -> None:
        super().__init__(window)
        self._window = window
        self._document = document
        window.menus.add(Menu.GAME, FILE_MENU_GROUP, self.tr("&Earlier Matches…"), self.show_dialog, "Ctrl+Shift+O")
        QTimer.singleShot(0, self, self._offer_crash_recovery)

    def show_dialog(self) -> None:
        self._window.controller.interrupt()
        keeper = self._document.keeper
        autosaved = [kept for kept in shelf.recent_matches() if kept.journal != keeper.match.journal]
        dialog = EarlierMatchesDialog(self._window, [*reversed(keeper.memory_only), *autosaved])
        dialog.accepted.connect(lambda: self._open(dialog.chosen()))
        dialog.open()

    def _offer_crash_recovery(self) -> None:
        if not (orphans := shelf.recover_crashed()):
            return
        kept = orphans[0]
        text = self.tr(
            "qtboard did not close properly, but your match is safe.\n\n{regime}, {players}  {score}\n{when}\n\n"
            "You can also open it later, from Earlier Matches in the Game menu."
        ).format(
            regime=kept.summary.regime,
            players=self._window.formatter.format(match_title(kept.summary.lineup)),
            score=_score_text(kept.summary),
            when=_last_played_text(kept),
        )
        ask_question(self._window, text, {self.tr("&Carry On"): lambda: self._open(kept)}, self.tr("&Not Now"))

    def _open(self, chosen: OpenMatch | RecentMatch) -> None:
        try:
            with wait_cursor():
                self._document.open(chosen if isinstance(chosen, OpenMatch) else OpenMatch.from_journal(chosen))
        except InputError as error:
            self._window.show_error(error)


class EarlierMatchesDialog(QDialog):
    """Lists the matches that were left without saving, for one to be opened."""

    def __init__(self, window: MainWindow, matches: Sequence[OpenMatch | RecentMatch]) -> None:
        super().__init__(window)
        self._matches = matches
        self.setWindowTitle(self.tr("Earlier Matches"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(*DIALOG_SIZE)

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
            if isinstance(match, OpenMatch):
                when, label = self.tr("Only in memory"), MatchSummary.of(match.recording.line.end, match.origin)
            else:
                when, label = _last_played_text(match), match.summary
            cells = when, label.regime, window.formatter.format(match_title(label.lineup)), _score_text(label)
            QTreeWidgetItem(self.list, [*(" ".join(cell.split()) for cell in cells), format_clock_time(label.duration)])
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
        for widget in (plain_label(about.format(count=shelf.MAX_RECENT), wrap=True), self.list, buttons):
            layout.addWidget(widget)

    def chosen(self) -> OpenMatch | RecentMatch:
        return self._matches[self.list.currentIndex().row()]
