"""Open, Save, recent files, and the recovery of autosaved matches after a crash."""

import secrets
from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QEvent, QLocale, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QDropEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QHeaderView, QTreeWidget, QTreeWidgetItem

from qtboard.core.phrases import plural
from qtboard.games.regimes import load_regime
from qtboard.games.scenario_files import read_scenarios
from qtboard.match.players import LARGEST_SEED, Lineup
from qtboard.play.drills import is_drill_file, load_drill
from qtboard.play.practice import PracticePosition
from qtboard.replay.autosave import recovery
from qtboard.replay.autosave.journal import MatchSummary, read_summary
from qtboard.replay.autosave.match_store import OpenMatch
from qtboard.replay.autosave.recovery import RecentMatch
from qtboard.replay.descriptions import format_clock_time, match_title
from qtboard.replay.file_types import FileType, detect_file_type
from qtboard.replay.format.records import SUFFIX
from qtboard.replay.recording import Recording
from qtboard.ui.dialogs.prompts import (
    Button,
    ask_question,
    ask_to_open,
    ask_to_save,
    button_box,
    safe_file_name,
    set_up_dialog,
    showing_errors,
)
from qtboard.ui.document_controller import FILE_MENU_GROUP, DocumentController, wait_cursor
from qtboard.ui.formatter import LocaleFormatter, plain_label, plain_menu_text, plain_tooltip
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.widgets.layouts import column

MOST_RECENT = 9  # each has a digit as its key
WIDEST = 40  # ems
_KEY = "files.recent"

DIALOG_SIZE = (760, 400)  # px


class FileOpener(QObject):
    """Opens a file of any supported kind. It is read in full first, so a bad file leaves the current match as it is."""

    opened = Signal(object)  # a Path

    def __init__(self, window: MainWindow, document: DocumentController) -> None:
        super().__init__(window)
        self._window = window
        self._document = document
        window.menus.add(
            Menu.GAME, FILE_MENU_GROUP, self.tr("&Open…"), self._choose_file, QKeySequence.StandardKey.Open
        )
        window.file_requested.connect(self._open)
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):  # entering and moving are drop events too
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not paths:
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            # The program that the file came from waits until this returns.
            QTimer.singleShot(0, self, lambda: self._window.file_requested.emit(paths[0]))
        return True

    def _choose_file(self) -> None:
        filters = (
            self.tr("Replays, regimes and scenarios") + " (*.qtreplay *.toml *.json *.jsonl)",
            self.tr("Replays") + " (*.qtreplay)",
            self.tr("All files") + " (*)",
        )
        ask_to_open(self._window, self.tr("Open"), filters, self._window.file_requested.emit)

    def _open(self, path: Path) -> None:
        openers = {
            FileType.REPLAY: self._open_replay,
            FileType.REGIME: self._open_regime,
            FileType.SCENARIO: self._open_scenario,
        }
        with showing_errors(self._window), wait_cursor():
            if path.suffix == recovery.RECENT_SUFFIX and path.parent == recovery.autosave_folder():
                self._document.open(OpenMatch.from_journal(RecentMatch(path, read_summary(path), 0.0)))
            else:
                openers[detect_file_type(path)](path)
                self.opened.emit(path)

    def _open_replay(self, path: Path) -> None:
        self._document.open(OpenMatch.from_file(path))

    def _open_regime(self, path: Path) -> None:
        if is_drill_file(path):
            self._document.drill_requested.emit(load_drill(path))
            return
        regime, controller = load_regime(path), self._window.controller
        red, blue = controller.lineup.red, controller.lineup.blue
        controller.start_match(regime, Lineup(red=red, blue=blue, seed=secrets.randbelow(LARGEST_SEED)))
        self._window.show_message(self.tr("A new match of {name}.").format(name=regime.name))

    def _open_scenario(self, path: Path) -> None:
        scenario = next(read_scenarios(path))
        position = PracticePosition(scenario.regime, *scenario.set_up())
        with scenario.located():
            position.recording()  # so that an invalid scenario raises here, where the error can name the file
            if scenario.fields.get("match") is not None:
                position = PracticePosition.of(
                    Recording.begin(position.regime, Lineup(), scenario.fields).line.end, position.delivery
                )
        self._document.practice_requested.emit(position)


class FileSaver(QObject):
    """Saves the match as a replay file. It also stops the window closing if a match could not be autosaved."""

    saved = Signal(object)  # a Path
    earlier_matches_requested = Signal()

    def __init__(self, window: MainWindow, document: DocumentController) -> None:
        super().__init__(window)
        self._window = window
        self._document = document
        self._quitting_anyway = False
        window.menus.add(Menu.GAME, FILE_MENU_GROUP, self.tr("&Save"), self._save, QKeySequence.StandardKey.Save)
        window.menus.add(Menu.GAME, FILE_MENU_GROUP, self.tr("Save &As…"), self._save_as, "Ctrl+Shift+S")
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close or self._quitting_anyway or self._document.keeper.write_pending():
            return False
        event.ignore()
        if self._document.keeper.memory_only:
            text = self.tr("An earlier match could not be saved automatically, and will be lost if you quit.")
            rescue = {self.tr("&Earlier Matches…"): self.earlier_matches_requested.emit}
        else:
            text = self.tr("This match could not be saved automatically, and will be lost if you quit.")
            rescue = {self.tr("Save &As…"): self._save_as}
        ask_question(self._window, text, {**rescue, self.tr("&Quit Anyway"): self._quit}, self.tr("Cancel"))
        return True

    def _quit(self) -> None:
        self._quitting_anyway = True
        self._window.close()

    def _save(self) -> None:
        origin = self._document.keeper.match.origin
        if origin is None:
            self._save_as()
        elif origin.overwritten():
            text = self.tr("Another window or program has changed {file}. Saving over it would lose those changes.")
            answers = {self.tr("Save &As…"): self._save_as, self.tr("&Replace It"): lambda: self._write(origin.file)}
            ask_question(self._window, text.format(file=origin.file.name), answers, self.tr("Cancel"))
        else:
            self._write(origin.file)

    def _save_as(self) -> None:
        origin = self._document.keeper.match.origin
        unnamed = safe_file_name(f"{date.today()} {self._window.controller.line.end.regime.name}", SUFFIX)
        suggested = origin.file.with_suffix(SUFFIX) if origin else unnamed
        ask_to_save(self._window, self.tr("Save the Match"), self.tr("Replays"), suggested, self._write)

    def _write(self, path: Path) -> None:
        with showing_errors(self._window), wait_cursor():
            self._document.keeper.save(path)
            self._document.update_title()
            self._window.show_message(self.tr("Saved as {file}.").format(file=path.name))
            self.saved.emit(path)


class RecentFilesMenu(QObject):
    """The submenu of recently opened or saved files, which are kept in the preferences."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._menu = window.menus.add_submenu(Menu.GAME, FILE_MENU_GROUP, self.tr("Open &Recent"))
        self._menu.setToolTipsVisible(True)
        self._menu.aboutToShow.connect(self._fill)
        self._store(self._paths())

    def add(self, path: Path) -> None:
        self._store(list(dict.fromkeys([str(path.absolute()), *self._paths()])))

    def _paths(self) -> list[str]:
        stored: list[object] = self._window.preferences.get(_KEY, [])
        return [path for path in stored if isinstance(path, str)][:MOST_RECENT]

    def _store(self, paths: list[str]) -> None:
        if paths != self._paths():
            self._window.preferences.set(_KEY, paths[:MOST_RECENT])
        self._menu.menuAction().setEnabled(bool(paths))

    def _fill(self) -> None:
        self._menu.clear()
        metrics = self._menu.fontMetrics()
        for number, path in enumerate(map(Path, self._paths()), 1):
            words = " ".join(f"{path.name} — {path.parent}".split())
            shown = metrics.elidedText(words, Qt.TextElideMode.ElideRight, WIDEST * metrics.horizontalAdvance("m"))
            action = self._menu.addAction(f"&{number}  {plain_menu_text(shown)}")
            action.setToolTip(plain_tooltip(str(path)))
            action.triggered.connect(partial(self._open, path))
        self._menu.addSeparator()
        self._menu.addAction(self.tr("&Clear the List")).triggered.connect(lambda: self._store([]))

    def _open(self, path: Path) -> None:
        self._window.file_requested.emit(path)


def _last_played_text(kept: RecentMatch) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(kept.written)), QLocale.FormatType.ShortFormat)


def _score_text(label: MatchSummary) -> str:
    return "" if label.lineup.practice else f"{label.score[0]} – {label.score[1]}"


def describe_match(kept: RecentMatch) -> str:
    """Return an autosaved match's regime, players and score, and on a second line when it was last played."""
    players = LocaleFormatter().format(match_title(kept.summary.lineup))
    return (
        " ".join(f"{kept.summary.regime}, {players}, {_score_text(kept.summary)}".split()).rstrip(",")
        + f"\n{_last_played_text(kept)}"
    )


class MatchRecovery(QObject):
    """Opens the Earlier Matches dialog, and offers a crashed match unless the first screen has already found it."""

    def __init__(self, window: MainWindow, document: DocumentController) -> None:
        super().__init__(window)
        self._window = window
        self._document = document
        window.menus.add(Menu.GAME, FILE_MENU_GROUP, self.tr("&Earlier Matches…"), self.show_dialog, "Ctrl+Shift+O")
        QTimer.singleShot(0, self, self._offer_crash_recovery)

    def show_dialog(self) -> None:
        self._window.controller.interrupt()
        keeper = self._document.keeper
        autosaved = [kept for kept in recovery.recent_matches() if kept.journal != keeper.match.journal]
        dialog = EarlierMatchesDialog(self._window, [*reversed(keeper.memory_only), *autosaved])
        dialog.accepted.connect(lambda: self._open(dialog.chosen()))
        dialog.open()

    def _offer_crash_recovery(self) -> None:
        if not (orphans := recovery.recover_crashed()):
            return
        kept = orphans[0]
        text = self.tr(
            "qtboard did not close properly, but your match is safe.\n\n{match}\n\n"
            "You can also open it later, from Earlier Matches in the Game menu."
        ).format(match=describe_match(kept))
        ask_question(self._window, text, {self.tr("&Carry On"): lambda: self._open(kept)}, self.tr("&Not Now"))

    def _open(self, chosen: OpenMatch | RecentMatch) -> None:
        with showing_errors(self._window), wait_cursor():
            self._document.open(chosen if isinstance(chosen, OpenMatch) else OpenMatch.from_journal(chosen))


class EarlierMatchesDialog(QDialog):
    """Lists the matches that were finished, or left without saving, for one to be opened."""

    def __init__(self, window: MainWindow, matches: Sequence[OpenMatch | RecentMatch]) -> None:
        super().__init__(window)
        self._matches = matches
        set_up_dialog(self, self.tr("Earlier Matches"), DIALOG_SIZE)
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setAllColumnsShowFocus(True)
        self.list.setAlternatingRowColors(True)
        self.list.setAccessibleName(self.windowTitle())
        headings = self.tr("Last played"), self.tr("Regime"), self.tr("Players"), self.tr("Score"), self.tr("Length")
        self.list.setHeaderLabels(headings)
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        for section in (1, 2):
            header.setSectionResizeMode(section, QHeaderView.ResizeMode.Stretch)
        for match in matches:
            if isinstance(match, OpenMatch):
                when, label = self.tr("Only in memory"), MatchSummary.of(match.recording.line.end, match.origin)
            else:
                when, label = _last_played_text(match), match.summary
            cells = when, label.regime, window.formatter.format(match_title(label.lineup)), _score_text(label)
            QTreeWidgetItem(self.list, [*(" ".join(cell.split()) for cell in cells), format_clock_time(label.duration)])
        self.list.setCurrentIndex(self.list.model().index(0, 0))
        self.list.itemDoubleClicked.connect(self.accept)

        buttons = button_box(self, Button.Open | Button.Cancel)
        buttons.button(Button.Open).setEnabled(bool(matches))
        about = plural(
            "EarlierMatchesDialog",
            "The last %n matches that you finished or left unsaved are kept here. Save one to keep it for good.",
            "The last %n match that you finished or left unsaved is kept here. Save it to keep it for good.",
            recovery.MAX_RECENT,
        )
        column(plain_label(window.formatter.format(about), wrap=True), self.list, buttons, parent=self)

    def chosen(self) -> OpenMatch | RecentMatch:
        return self._matches[self.list.currentIndex().row()]
