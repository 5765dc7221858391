"""The Referee menu, for calls such as fouls that no input at the table can cause."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from qtboard.ui.formatter import plain_menu_text
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu


class RefereeMenu(QObject):
    """Fills the Referee menu with the calls that the game offers in its current state."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._menu = window.menus.menu(Menu.REFEREE)
        self._actions: list[QAction] = []
        self._shown: object = None
        window.controller.display_changed.connect(self._refresh)
        window.controller.playback_changed.connect(self._refresh)

    def _refresh(self) -> None:
        controller = self._window.controller
        offers, open_ = controller.display.calls, controller.session.settled and controller.ready
        if (offers, open_) == self._shown:
            return
        self._shown = offers, open_
        for index in range(len(self._actions), len(offers)):
            self._add_action(index)
        for action in self._actions[len(offers) :]:
            action.setVisible(False)
        for action, offer in zip(self._actions, offers, strict=False):
            action.setText(plain_menu_text(self._window.formatter.format(offer.label)))
            action.setShortcut(offer.key)
            action.setVisible(True)
            action.setEnabled(offer.enabled and open_)
        self._menu.setEnabled(bool(offers))

    def _add_action(self, index: int) -> None:
        controller = self._window.controller
        action = QAction(self._window)
        action.triggered.connect(lambda: controller.send(controller.display.calls[index].call))
        self._window.menus.add_action(Menu.REFEREE, 0, action)
        self._actions.append(action)
