"""The Regime menu."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence

from qtboard.settings.editing import changed_keys
from qtboard.ui.features.regime.card import RulesCardDialog
from qtboard.ui.features.regime.editor import RegimeEditor
from qtboard.ui.features.regime.shelf import RegimeLibrary
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.questions import SingleDialog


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
