"""The Regime menu: switching between built-in and saved regimes, saving, undo and the rules card."""

import contextlib
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QAction, QDesktopServices, QKeySequence
from PySide6.QtWidgets import QMenu

from qtboard.core.errors import InputError
from qtboard.core.files import make_folder
from qtboard.core.folders import shipped
from qtboard.core.phrases import phrase
from qtboard.games.regimes import builtin, builtin_names, load_regime, regimes_folder, user_regimes
from qtboard.settings.editing import changed_keys
from qtboard.settings.schema import Regime
from qtboard.ui.dialogs.prompts import SingleDialog, showing_errors
from qtboard.ui.dialogs.rules_card import RulesCardDialog
from qtboard.ui.dialogs.save_regime import SaveRegimeDialog
from qtboard.ui.docks.regime.editor import RegimeEditor
from qtboard.ui.formatter import plain_menu_text, plain_tooltip
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu


class RegimeLibrary(QObject):
    """Fills the Switch To menu with the built-in and the user's regimes, and handles Save and Save As."""

    def __init__(self, window: MainWindow, editor: RegimeEditor, menu: QMenu) -> None:
        super().__init__(window)
        self._window, self._editor, self._menu = window, editor, menu
        self._recent: list[Path] = []  # opened or saved in this run, the latest first
        self._listed: list[tuple[Path | None, Regime]] = []
        menu.setToolTipsVisible(True)
        menu.aboutToShow.connect(self._fill_menu)
        menu.triggered.connect(self._switch)
        window.file_requested.connect(self._remember)

    def save(self) -> None:
        if path := self._source_file():
            with showing_errors(self._window):
                self._write(path, self._editor.requested.name)
        else:
            self.save_as()

    def save_as(self) -> None:
        wanted = self._editor.requested
        name = self.tr("My {base}").format(base=wanted.name) if wanted.name == self._editor.base.name else wanted.name
        SaveRegimeDialog(self._window, name, self._write).open()

    def open_folder(self) -> None:
        folder = regimes_folder()
        with showing_errors(self._window):
            make_folder(folder)
            QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder)))
            self._window.show_message(phrase("RegimeDock", "Your regimes are in {folder}.").format(folder=str(folder)))

    def _write(self, path: Path, name: str) -> None:
        from qtboard.settings.toml_writer import save_regime  # tomlkit is not needed to start

        editor = self._editor
        make_folder(path.parent)
        save_regime(path, editor.requested.model_copy(update={"name": name}), editor.base, self._source_file())
        editor.rename(name)
        self._remember(path)
        self._window.show_message(phrase("RegimeDock", "Saved “{name}” as {path}.").format(name=name, path=str(path)))

    def _remember(self, path: Path) -> None:
        # A built-in's own file can be opened, but Save must not go back to it.
        if path.suffix.lower() == ".toml" and path.resolve().parent != shipped("resources", "regimes").resolve():
            self._recent = [path, *(other for other in self._recent if other != path)]

    def _files(self) -> dict[Path, Regime | InputError]:
        files: dict[Path, Regime | InputError] = {}
        for path in self._recent:
            with contextlib.suppress(InputError):
                files[path] = load_regime(path)
        return files | dict(user_regimes())

    def _source_file(self) -> Path | None:
        """Return the file that the current regime came from, or None.

        It must equal a version that this match has used, because a regime in a friend's replay may have the same name.
        """
        wanted = self._editor.requested
        versions = {id(each.end.requested): each.end.requested for each in self._window.controller.line.transitions}
        for path, regime in self._files().items():
            if isinstance(regime, Regime) and (regime.name, regime.base) == (wanted.name, wanted.base):  # noqa: SIM102
                if any(not changed_keys(regime, version) for version in versions.values()):
                    return path
        return None

    def _fill_menu(self) -> None:
        menu = self._menu
        menu.clear()
        self._listed = []
        for name in builtin_names():
            self._add_menu_item(None, builtin(name))
        menu.addSeparator()
        for path, regime in sorted(self._files().items(), key=lambda item: item[0].name.casefold()):
            if isinstance(regime, Regime):
                self._add_menu_item(path, regime)
            else:
                action = menu.addAction(plain_menu_text(self.tr("{file} (cannot be read)").format(file=path.name)))
                action.setToolTip(plain_tooltip(self._window.formatter.format(regime.message)))
                action.setEnabled(False)

    def _add_menu_item(self, path: Path | None, regime: Regime) -> None:
        if regime.game == self._editor.requested.game:
            action = self._menu.addAction(plain_menu_text(" ".join(regime.name.split())))
            action.setData(len(self._listed))
            action.setCheckable(True)
            action.setChecked((regime.name, regime.base) == (self._editor.requested.name, self._editor.requested.base))
            action.setEnabled(self._editor.live)
            action.setToolTip(plain_tooltip(str(path) if path else self.tr("Built in")))
            self._listed.append((path, regime))

    def _switch(self, action: QAction) -> None:
        path, regime = self._listed[action.data()]
        if path:
            self._remember(path)
        self._editor.replace_regime(regime)


class RegimeActions(QObject):
    """Adds the Regime menu's items. `buttons` holds those that the dock also shows, by icon name."""

    search_requested = Signal()

    def __init__(self, window: MainWindow, editor: RegimeEditor) -> None:
        super().__init__(window)
        self._editor = editor
        self.title = self.tr("Regime")
        add, menu = window.menus.add, Menu.REGIME
        self.regimes = window.menus.add_submenu(menu, 0, self.tr("S&witch To"))
        library = RegimeLibrary(window, editor, self.regimes)
        add(menu, 0, self.tr("&Find a Setting"), self.search_requested.emit, QKeySequence.StandardKey.Find)
        card = SingleDialog(lambda: RulesCardDialog(window, editor))
        self.buttons = {
            "undo": add(menu, 10, self.tr("&Undo Regime Change"), editor.undo, "Ctrl+Alt+Z"),
            "redo": add(menu, 10, self.tr("&Redo Regime Change"), editor.redo, "Ctrl+Alt+Y"),
            "save": add(menu, 20, self.tr("&Save Regime"), library.save, "Ctrl+Alt+S"),
            "card": add(menu, 30, self.tr("Rules &Card…"), card.show, "Ctrl+Alt+C"),
        }
        self._reset = add(menu, 10, self.tr("Reset A&ll to the Base"), editor.reset_all)
        self._apply = add(menu, 10, self.tr("Apply &Now"), editor.apply_now)
        add(menu, 20, self.tr("Save Regime &As…"), library.save_as)
        add(menu, 20, self.tr("Open &My Regimes Folder"), library.open_folder)
        editor.changed.connect(self._update_actions)

    def _update_actions(self) -> None:
        editor = self._editor
        self.buttons["undo"].setEnabled(editor.can_undo)
        self.buttons["redo"].setEnabled(editor.can_redo)
        self._reset.setEnabled(editor.live and bool(changed_keys(editor.requested, editor.base)))
        self._apply.setEnabled(editor.live and bool(editor.pending))
