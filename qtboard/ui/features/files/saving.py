"""Save and Save As, and the only question on quitting: when nothing could be written."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeySequence

from qtboard.errors import InputError
from qtboard.replay.records import SUFFIX
from qtboard.ui.features.files.desk import GROUP, Desk, waiting
from qtboard.ui.file_dialogs import ask_to_write, file_name
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.questions import ask


class Saver(QObject):
    saved = Signal(object)  # a Path
    stranded_wanted = Signal()

    def __init__(self, window: MainWindow, desk: Desk) -> None:
        super().__init__(window)
        self._window = window
        self._desk = desk
        self._quitting_anyway = False
        window.menus.add(Menu.GAME, GROUP, self.tr("&Save"), self._save, QKeySequence.StandardKey.Save)
        window.menus.add(Menu.GAME, GROUP, self.tr("Save &As…"), self._save_as, "Ctrl+Shift+S")
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close or self._quitting_anyway or self._desk.keeper.secure():
            return False
        event.ignore()
        if self._desk.keeper.stranded:
            text = self.tr("An earlier match could not be saved automatically, and will be lost if you quit.")
            rescue = {self.tr("&Earlier Matches…"): self.stranded_wanted.emit}
        else:
            text = self.tr("This match could not be saved automatically, and will be lost if you quit.")
            rescue = {self.tr("Save &As…"): self._save_as}
        ask(self._window, text, {**rescue, self.tr("&Quit Anyway"): self._quit}, self.tr("Cancel"))
        return True

    def _quit(self) -> None:
        self._quitting_anyway = True
        self._window.close()

    def _save(self) -> None:
        origin = self._desk.keeper.match.origin
        if origin is None:
            self._save_as()
        elif origin.overwritten():
            text = self.tr("Another window or program has changed {file}. Saving over it would lose those changes.")
            answers = {self.tr("Save &As…"): self._save_as, self.tr("&Replace It"): lambda: self._write(origin.file)}
            ask(self._window, text.format(file=origin.file.name), answers, self.tr("Cancel"))
        else:
            self._write(origin.file)

    def _save_as(self) -> None:
        origin = self._desk.keeper.match.origin
        unnamed = file_name(f"{date.today()} {self._window.director.line.end.regime.name}", SUFFIX)
        suggested = origin.file.with_suffix(SUFFIX) if origin else unnamed
        ask_to_write(self._window, self.tr("Save the Match"), self.tr("Replays"), suggested, self._write)

    def _write(self, path: Path) -> None:
        try:
            with waiting():
                self._desk.keeper.save(path)
        except InputError as error:
            self._window.complain(error)
            return
        self._desk.show_title()
        self._window.tell(self.tr("Saved as {file}.").format(file=path.name))
        self.saved.emit(path)
