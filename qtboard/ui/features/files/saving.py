"""Save and Save As, and the warning on quitting when autosave has failed."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeySequence

from qtboard.errors import InputError
from qtboard.replay.records import SUFFIX
from qtboard.ui.features.files.desk import FILE_MENU_GROUP, DocumentController, wait_cursor
from qtboard.ui.file_dialogs import ask_to_save, safe_file_name
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.questions import ask_question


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
        try:
            with wait_cursor():
                self._document.keeper.save(path)
        except InputError as error:
            self._window.show_error(error)
            return
        self._document.update_title()
        self._window.show_message(self.tr("Saved as {file}.").format(file=path.name))
        self.saved.emit(path)
