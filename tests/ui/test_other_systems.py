"""What macOS, or a desktop with no file manager, would do with the window."""

from PySide6.QtGui import QAction, QDesktopServices

from qtboard.games.regimes import regimes_folder
from tests.ui.input_helpers import said
from tests.ui.time_helpers import menu_item


def test_macos_is_left_no_menu_role_to_guess(open_window):
    menus = open_window().menuBar().actions()
    items = [item for menu in menus for item in (menu, *menu.menu().actions()) if not item.isSeparator()]
    roles = {item.text(): item.menuRole() for item in items if item.menuRole() is not QAction.MenuRole.NoRole}
    assert roles == {"&Quit": QAction.MenuRole.QuitRole, "&About qtboard": QAction.MenuRole.AboutRole}


def test_with_no_file_manager_the_regimes_folder_is_named(open_window, monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: False)
    window = open_window()
    menu_item(window, "Open My Regimes Folder").trigger()
    assert str(regimes_folder()) in said(window)
