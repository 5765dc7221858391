"""The Open Recent submenu."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt

from qtboard.ui.features.files.desk import FILE_MENU_GROUP
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.voice import plain_menu_text, plain_tooltip

MOST_RECENT = 9  # each has a digit as its key
WIDEST = 40  # ems
_KEY = "files.recent"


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
